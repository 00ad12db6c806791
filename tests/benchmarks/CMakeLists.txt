add_executable(frames-benchmark frames.cpp)
target_link_libraries(frames-benchmark PRIVATE adoube_test_driver adoube_resources)
set_target_properties(frames-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(books-benchmark books.cpp)
target_link_libraries(books-benchmark PRIVATE adoube_storage adoube_test_support)
set_target_properties(books-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
