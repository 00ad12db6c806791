adoube_library(adoube_trainer adoube_storage adoube_engines Qt6::Concurrent)
add_executable(adoube-trainer main.cpp)
target_link_libraries(adoube-trainer PRIVATE adoube_trainer)
# -ffast-math lets the compiler reorder sums of floats, so that it can vectorise them. At link time it also
# has tiny numbers count as zero, which is much faster.
target_compile_options(adoube_trainer PUBLIC -fopenmp-simd PRIVATE -ffast-math -Wno-psabi)
target_link_options(adoube-trainer PRIVATE -ffast-math)
# The trainer is never installed, so it may use everything that this processor has.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(adoube_trainer PRIVATE -march=native -mprefer-vector-width=512)
endif()
