find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_package(LibLZMA REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_package(Iconv REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)

adoube_library(adoube_storage adoube_chaturanga adoube_oldbooks adoube_library Qt6::Core)
target_include_directories(adoube_storage SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR})
target_link_libraries(adoube_storage PRIVATE LibArchive::LibArchive ZLIB::ZLIB BZip2::BZip2 LibLZMA::LibLZMA ${ZSTD_LIBRARY}
                      Iconv::Iconv ${UCHARDET_LIBRARY})
