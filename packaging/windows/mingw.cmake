# The CMake toolchain for 64-bit Windows, with Debian's mingw-w64. The compilers with POSIX threads are the
# ones that have std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
# Otherwise GCC relies on which registers its own copy of an inline function uses, although the linker may keep another copy.
set(CMAKE_CXX_FLAGS_INIT -fno-ipa-ra)

list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Debian's Qt leaves its plugins out unless asked, and a static program cannot load them later.
set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)
