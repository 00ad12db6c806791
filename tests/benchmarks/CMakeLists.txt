add_executable(frames-benchmark frames.cpp)
target_link_libraries(frames-benchmark PRIVATE adoube_test_driver adoube_resources)
set_target_properties(frames-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
