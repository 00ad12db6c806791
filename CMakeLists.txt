cmake_minimum_required(VERSION 3.25)
project(Adoube VERSION 0.2.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(ADOUBE_PRECOMPILE_QT "Precompile Qt's headers, for quick rebuilds of single files" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 40)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wnon-virtual-dtor
                        -Wno-missing-field-initializers -fno-semantic-interposition)
endif()
# At -O3 this compiler sees an overlap in every "text" + std::string.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)
endif()
if(WIN32)
    add_compile_definitions(WIN32_LEAN_AND_MEAN NOGDI NOMINMAX LIBARCHIVE_STATIC UTF8PROC_STATIC)
    # Threads get as much stack as on Linux, which the search needs.
    add_link_options(LINKER:--stack,8388608)
    # The static libarchive and Qt need these, and do not say so.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lbcrypt -lssp")
    # GCC does not align the stack for AVX on Windows.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move>)
endif()
add_compile_definitions(ADOUBE_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Sql Widgets Svg Multimedia PrintSupport
             OPTIONAL_COMPONENTS DBus)

# A library of every source file in the calling folder and below, included as "folder/file.h".
function(adoube_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    # The macros of windows.h, such as `near`, must not reach other files through a unity build.
    foreach(source ${sources})
        file(STRINGS ${source} windows_header REGEX "^#include <windows.h>")
        if(windows_header)
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
    target_include_directories(${name} PUBLIC ${parent})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Runs moc on a target; the further arguments are the Qt headers worth precompiling.
function(adoube_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(ADOUBE_PRECOMPILE_QT)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
