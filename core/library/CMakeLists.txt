find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

adoube_library(adoube_library adoube_openings adoube_pgn Threads::Threads)
target_include_directories(adoube_library SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(adoube_library PRIVATE ${XXHASH_LIBRARY} ${UTF8PROC_LIBRARY})
