# Needs Clang, and the whole tree compiled with -fsanitize=fuzzer-no-link: docs/files.md has the commands.
option(ADOUBE_FUZZ "Build the libFuzzer targets" OFF)
if(ADOUBE_FUZZ)
    foreach(reader pgn fen book chaturanga)
        add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
        target_link_libraries(${reader}_fuzzer PRIVATE adoube_storage)
        target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
