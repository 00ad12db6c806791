adoube_library(adoube_training adoube_storage adoube_engines)
add_executable(adoube-trainer main.cpp)
target_link_libraries(adoube-trainer PRIVATE adoube_training)
# Sums of floats may be taken in any order, which lets the compiler use vectors.
if(NOT MSVC)
    target_compile_options(adoube_training PRIVATE -ffast-math)
endif()
