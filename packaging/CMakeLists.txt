# What `cmake --install` and `cpack` lay down. Nothing here is built: whatever is generated is written while
# installing, so a folder in which only the three programs were built is enough.
include(GNUInstallDirs)

set(programs adoube adoube-cli adoube-engine)
set(app_id org.adoube.Adoube)
set(release_date 2027-01-02) # also in debian/changelog
file(GLOB languages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM languages REPLACE "^adoube_(.*)\\.ts$" "\\1")

set(CPACK_PACKAGE_NAME Adoube)
set(CPACK_PACKAGE_VENDOR "The Adoube project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess program for playing, studying and giving odds")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/description.txt)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
# With the one component named, CPack leaves install_manifest.txt alone, by which `cmake --install` is undone.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Adoube Unspecified /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/build/")

if(WIN32)
    include(windows/windows.cmake)
elseif(APPLE)
    include(macos/macos.cmake)
else()
    include(linux/linux.cmake)
    include(debian/debian.cmake)
endif()

include(CPack)
