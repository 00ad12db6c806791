# Adoube.app in a disk image, with the other two programs inside the bundle. Untested, and not signed.
include(deploy_qt.cmake)

configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(adoube PROPERTIES MACOSX_BUNDLE ON OUTPUT_NAME Adoube
                      MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

set(contents Adoube.app/Contents)
install(TARGETS ${programs} BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
install(FILES macos/adoube.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${contents}/Resources)
adoube_deploy_qt(Adoube.app ${contents}/MacOS/adoube-cli ${contents}/translations)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Adoube)
