# For Windows and macOS, whose packages carry their own Qt. Untested.

# Has windeployqt or macdeployqt copy in what the installed programs need. Paths are relative to the prefix.
function(adoube_deploy_qt window command_line translations)
    # The tools leave these out or merge them under another name, and useLanguage asks for qtbase_*.qm.
    list(TRANSFORM languages REPLACE "^.+$" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_\\0.qm"
         OUTPUT_VARIABLE catalogues)
    install(FILES ${catalogues} DESTINATION ${translations} OPTIONAL)

    set(script ${CMAKE_CURRENT_BINARY_DIR}/deploy_qt_$<CONFIG>.cmake)
    file(GENERATE OUTPUT ${script} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE \"${window}\" ADDITIONAL_EXECUTABLES \"${command_line}\" GENERATE_QT_CONF)
")
    install(SCRIPT ${script})
endfunction()
