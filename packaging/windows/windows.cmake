# An NSIS installer and a ZIP. Untested.
include(deploy_qt.cmake)

set_target_properties(adoube PROPERTIES WIN32_EXECUTABLE ON)
configure_file(windows/adoube.rc.in adoube.rc @ONLY)
target_sources(adoube PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/adoube.rc)

# The libraries that the programs link, with what they need in turn. Qt is left to windeployqt.
list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE dll_folders)
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
install(TARGETS ${programs}
        RUNTIME_DEPENDENCIES
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^[Qq]t6"
        POST_EXCLUDE_REGEXES "[Ss]ystem32"
        DIRECTORIES ${dll_folders} ${compiler_folder}
        RUNTIME DESTINATION bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
include(InstallRequiredSystemLibraries)
adoube_deploy_qt(bin/adoube.exe bin/adoube-cli.exe translations)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Adoube)
set(CPACK_PACKAGE_EXECUTABLES adoube Adoube)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/windows/adoube.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\adoube.exe]])
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
# Adoube joins the programs that open PGN files, and leaves the choice among them to the user.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX 'Software\Classes\Adoube.pgn' '' 'Chess games (PGN)'
  WriteRegStr SHCTX 'Software\Classes\Adoube.pgn\DefaultIcon' '' '$INSTDIR\bin\adoube.exe,0'
  WriteRegStr SHCTX 'Software\Classes\Adoube.pgn\shell\open\command' '' '"$INSTDIR\bin\adoube.exe" "%1"'
  WriteRegStr SHCTX 'Software\Classes\.pgn\OpenWithProgids' 'Adoube.pgn' ''
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegValue SHCTX 'Software\Classes\.pgn\OpenWithProgids' 'Adoube.pgn'
  DeleteRegKey SHCTX 'Software\Classes\Adoube.pgn'
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
]])
