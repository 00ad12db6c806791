function(adoube_benchmark name)
    add_executable(${name}-benchmark ${name}.cpp)
    target_link_libraries(${name}-benchmark PRIVATE ${ARGN})
    set_target_properties(${name}-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

adoube_benchmark(frames adoube_test_driver adoube_resources)
adoube_benchmark(review adoube_test_driver adoube_resources)
adoube_benchmark(books adoube_storage adoube_test_support)
