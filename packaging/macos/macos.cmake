# Adoube.app in a disk image, with the other two programs inside the bundle. Untested, and not signed.
configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(adoube PROPERTIES MACOSX_BUNDLE ON OUTPUT_NAME Adoube
                      MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

set(contents Adoube.app/Contents)
install(TARGETS ${programs} BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
install(FILES macos/adoube.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${contents}/Resources)
# macdeployqt leaves these out, and useLanguage() asks for them.
install(DIRECTORY ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/ DESTINATION ${contents}/translations
        FILES_MATCHING PATTERN "qtbase_*.qm")

set(script ${CMAKE_CURRENT_BINARY_DIR}/deploy_qt_$<CONFIG>.cmake)
file(GENERATE OUTPUT ${script} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE Adoube.app ADDITIONAL_EXECUTABLES ${contents}/MacOS/adoube-cli GENERATE_QT_CONF)
")
install(SCRIPT ${script})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Adoube)
