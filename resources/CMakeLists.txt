# An object library, so that the linker cannot drop the resources as unused.
add_library(adoube_resources OBJECT)
target_link_libraries(adoube_resources PRIVATE Qt6::Core)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.pgn *.qss)
qt_add_resources(adoube_resources adoube PREFIX / FILES ${files})
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(adoube_resources TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(adoube_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
set_target_properties(adoube_resources PROPERTIES UNITY_BUILD OFF)
