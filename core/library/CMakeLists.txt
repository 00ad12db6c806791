find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

adoube_library(adoube_library adoube_insight Threads::Threads)
target_include_directories(adoube_library SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(adoube_library PRIVATE ${XXHASH_LIBRARY})
