adoube_library(adoube_tablebase adoube_rules Threads::Threads)

# Fathom has no CMake or pkg-config file. Few systems package it, so it can also be compiled from its source.
find_path(FATHOM_INCLUDE_DIR tbprobe.h HINTS ENV FATHOM_SOURCE PATH_SUFFIXES src)
if(NOT FATHOM_INCLUDE_DIR)
    message(FATAL_ERROR "The Fathom library, which reads endgame tables, is missing. Install it, or download its source "
                        "and set the environment variable FATHOM_SOURCE to that folder.")
elseif(EXISTS ${FATHOM_INCLUDE_DIR}/tbprobe.c)
    enable_language(C)
    add_library(fathom STATIC ${FATHOM_INCLUDE_DIR}/tbprobe.c)
    target_include_directories(fathom PRIVATE ${FATHOM_INCLUDE_DIR})
    target_compile_options(fathom PRIVATE -w)
    set(FATHOM_LIBRARY fathom)
else()
    find_library(FATHOM_LIBRARY fathom REQUIRED)
endif()
target_include_directories(adoube_tablebase SYSTEM PRIVATE ${FATHOM_INCLUDE_DIR})
target_link_libraries(adoube_tablebase PRIVATE ${FATHOM_LIBRARY})
