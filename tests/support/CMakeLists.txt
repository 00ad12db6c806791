adoube_library(adoube_test_support adoube_notation Qt6::Test)
target_compile_definitions(adoube_test_support PRIVATE
    ADOUBE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ADOUBE_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set_source_files_properties(default_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
