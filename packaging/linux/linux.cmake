# The programs, with what a freedesktop.org desktop, man and the shells look for.
set(data ${CMAKE_INSTALL_DATADIR})
# Where zsh looks under /usr/local. Under /usr Debian has another folder, to which debian/stage.cmake moves it.
set(zsh_folder ${data}/zsh/site-functions)

install(TARGETS ${programs})
configure_file(linux/${app_id}.metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
# shared-mime-info already defines the type of PGN files, so the entry alone makes the association.
install(FILES linux/${app_id}.desktop DESTINATION ${data}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/adoube.svg DESTINATION ${data}/icons/hicolor/scalable/apps
        RENAME ${app_id}.svg)

list(JOIN languages " " language_codes)
# The prefix is known only while installing, and the programs that give the help exist only by then.
install(CODE "
block(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
    set(version ${PROJECT_VERSION})
    set(release_date ${release_date})
    set(language_codes \"${language_codes}\")
    set(built \"$<TARGET_FILE_DIR:adoube>\")
    set(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
    set(data \"${data}\")
    set(zsh_folder \"${zsh_folder}\")
    set(man_folder \"${CMAKE_INSTALL_MANDIR}/man1\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/generate.cmake\")
endblock()")
