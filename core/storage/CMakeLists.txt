find_package(LibArchive REQUIRED)
find_package(Iconv REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)

adoube_library(adoube_storage adoube_books adoube_library Qt6::Core)
target_include_directories(adoube_storage SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(adoube_storage PRIVATE LibArchive::LibArchive Iconv::Iconv ${UCHARDET_LIBRARY})
