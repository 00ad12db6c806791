# An object library, so that the linker cannot drop the resources as unused.
add_library(adoube_resources OBJECT)
target_link_libraries(adoube_resources PRIVATE Qt6::Core)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.pgn *.qss *.css *.js)
qt_add_resources(adoube_resources adoube PREFIX / FILES ${files})
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(adoube_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${pages})
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
# Any Qt's lrelease will do, which spares a cross-build from building the Linguist tools.
find_program(LRELEASE NAMES lrelease-qt6 lrelease NAMES_PER_DIR REQUIRED
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM stem)
    add_custom_command(OUTPUT ${stem}.qm COMMAND ${LRELEASE} -silent ${catalogue} -qm ${stem}.qm DEPENDS ${catalogue} VERBATIM)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm)
endforeach()
qt_add_resources(adoube_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
set_target_properties(adoube_resources PROPERTIES UNITY_BUILD OFF)
