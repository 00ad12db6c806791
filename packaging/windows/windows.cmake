# An NSIS installer and a ZIP, as build.sh makes them. Qt and the other libraries are linked statically.
enable_language(RC)
set_target_properties(adoube PROPERTIES WIN32_EXECUTABLE ON)
configure_file(windows/adoube.rc.in adoube.rc @ONLY)
add_library(adoube_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/adoube.rc)
foreach(program ${programs})
    target_link_libraries(${program} PRIVATE adoube_windows_resources)
endforeach()

install(TARGETS ${programs} RUNTIME DESTINATION bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
set(ADOUBE_LICENSES "" CACHE PATH "The folder of the licences of the libraries that are linked in")
install(DIRECTORY ${ADOUBE_LICENSES}/ DESTINATION share/licenses)
install(FILES /usr/share/doc/fonts-inter/copyright DESTINATION share/licenses RENAME fonts-inter.txt)
install(DIRECTORY /usr/share/fonts/opentype/inter/ DESTINATION share/adoube/fonts
        FILES_MATCHING REGEX "/Inter-(Regular|Italic|Medium|SemiBold|Bold)\\.otf$")
install(DIRECTORY /usr/share/qt6/translations/ DESTINATION translations FILES_MATCHING PATTERN "qtbase_*.qm")
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix=..\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION bin)

set(CPACK_SYSTEM_NAME windows-x86_64)
set(CPACK_GENERATOR NSIS ZIP)
# The installer is 64-bit. CPack puts a dash before these arguments, so one without a space must come first.
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[V2 "-XTarget amd64-unicode"]])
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
