find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

# One executable from every source file in a folder and below. Each test class registers itself with
# ADOUBE_TEST; `NAME_tests CLASS [FUNCTION...]` runs one.
function(adoube_tests name folder)
    cmake_parse_arguments(arg "" "" "LINK;PROGRAMS;PRECOMPILE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE adoube_test_support ${arg_LINK})
    set_target_properties(${name}_tests PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    adoube_use_qt(${name}_tests <QTest> ${arg_PRECOMPILE})
    if(arg_PROGRAMS)
        add_dependencies(${name}_tests ${arg_PROGRAMS})
    endif()
    add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

adoube_tests(rules core/rules LINK adoube_notation)
adoube_tests(notation core/notation LINK adoube_notation)
adoube_tests(game core/game LINK adoube_game)
adoube_tests(search core/search LINK adoube_search)
adoube_tests(uci core/uci LINK adoube_uci)
add_subdirectory(fake_engine)
adoube_tests(engines core/engines LINK adoube_engines PROGRAMS adoube-engine fake-engine)
adoube_tests(engine_program app/engine PROGRAMS adoube-engine)
adoube_tests(board app/board LINK adoube_board adoube_resources PRECOMPILE <QWidget>)
