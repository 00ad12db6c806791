#!/usr/bin/env bash
# Cross-builds Qt and the other libraries that Adoube needs on Windows, as static libraries in FOLDER/windows,
# from Debian's source packages. If it is interrupted, run it again and it resumes.
set -euo pipefail

(($# == 1)) || { echo "Usage: $0 FOLDER" >&2; exit 2; }
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$1"/{apt/lists/partial,source,done,licenses,windows/{include,lib}}
work=$(realpath "$1")
prefix=$work/windows
# Debian 13 has Qt 6.8, which follows the dark mode of Windows. Debian 12's Qt does not.
suite=trixie

# Runs apt-get on the source packages of that suite, from this system's mirror, and changes nothing outside FOLDER.
source_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$work/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::status=/dev/null -o Dir::State::lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

source_list() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n "1s|.*|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & $suite main|p" \
        >"$work/apt/sources.list"
    source_apt update
}

# Enters the unpacked source of a Debian package, which it fetches if need be.
enter() {
    local folder=$work/source/$1
    if [[ ! -d $folder ]]; then
        rm -rf "$folder.part" && mkdir "$folder.part" && cd "$folder.part"
        source_apt source --only-source "$1" >/dev/null
        mv ./*/ "$folder" && cd "$folder" && rm -rf "$folder.part"
    fi
    cd "$folder"
    cp debian/copyright "$work/licenses/$1.txt"
}

# archive NAME ARGUMENT...: compiles C files, with any compiler options, into a static library.
archive() {
    rm -f ./*.o
    x86_64-w64-mingw32-gcc-posix -O2 -DNDEBUG -w -c "${@:2}"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

headers() { cp "$@" "$prefix/include"; }

# cross OPTION...: builds and installs the CMake project in the current folder.
cross() {
    cmake -G Ninja -B windows-build --log-level=WARNING -Wno-dev --toolchain "$here/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF \
        -DBUILD_TESTING=OFF "$@"
    cmake --build windows-build -j "$(nproc)" -- -k 0
    cmake --install windows-build >/dev/null
}

cross_qt() { cross -DQT_HOST_PATH="$work/host" -DQT_UNITY_BUILD=ON -DFEATURE_optimize_size=ON -DQT_GENERATE_SBOM=OFF "$@"; }

zlib() {
    enter zlib
    archive z adler32.c compress.c crc32.c deflate.c gz*.c inf*.c trees.c uncompr.c zutil.c
    headers zlib.h zconf.h
}
bzip2() {
    enter bzip2
    archive bz2 blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
    headers bzlib.h
}
xz() {
    enter xz-utils
    cross -DXZ_NLS=OFF -DXZ_DOC=OFF -DXZ_TOOL_{XZ,XZDEC,LZMADEC,LZMAINFO}=OFF
}
zstd() {
    enter libzstd
    archive zstd -DZSTD_DISABLE_ASM lib/{common,compress,decompress}/*.c
    headers lib/zstd.h lib/zstd_errors.h
}
libarchive() {
    enter libarchive
    cross -DENABLE_{TEST,TAR,CPIO,CAT,UNZIP,OPENSSL,LIBB2,LZ4,LIBXML2,EXPAT,ICONV,PCREPOSIX,PCRE2POSIX,WERROR}=OFF -DPOSIX_REGEX_LIB=NONE
}
uchardet() {
    enter uchardet
    cross -DBUILD_BINARY=OFF -DCHECK_SSE2=OFF
}
xxhash() {
    enter xxhash
    archive xxhash xxhash.c
    headers xxhash.h
}
utf8proc() {
    enter utf8proc
    archive utf8proc -DUTF8PROC_STATIC utf8proc.c
    headers utf8proc.h
}
giflib() {
    enter giflib
    archive gif dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c
    headers gif_lib.h
}
fathom() {
    enter fathom
    archive fathom -Isrc src/tbprobe.c
    headers src/tbprobe.h src/tbconfig.h
}
sqlite() {
    enter sqlite3
    ./configure >/dev/null && make sqlite3.c >/dev/null
    archive sqlite3 -Os -DSQLITE_ENABLE_COLUMN_METADATA sqlite3.c
    headers sqlite3.h
}

# Qt's code generators must be of the same version as its libraries. They are used from their build folder.
qt_tools() {
    enter qt6-base
    cmake -G Ninja -B "$work/host" --log-level=WARNING -Wno-dev -DCMAKE_INSTALL_PREFIX="$work/host" -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_CXX_FLAGS_DEBUG= -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DINPUT_opengl=no \
        -DFEATURE_{dbus,sql,glib,icu,xcb,vulkan,qmake,androiddeployqt}=OFF
    cmake --build "$work/host" -j "$(nproc)" --target host_tools
}
# Debian's source lacks the headers for graphics tablets. Protection against stack clashes crashes this compiler.
qt_base() {
    # Qt needs newer headers for screen readers than Debian 12's mingw-w64 has.
    enter mingw-w64
    cp mingw-w64-headers/include/uiautomation*.h "$work/source/qt6-base/src/plugins/platforms/windows"
    enter qt6-base
    cross_qt -DINPUT_opengl=no -DFEATURE_{tabletevent,dbus,vulkan,direct2d1_1,xml,zstd,freetype,sql_odbc,openssl,qmake,androiddeployqt,windeployqt,stack_clash_protection}=OFF \
        -DFEATURE_system_{sqlite,zlib}=ON
}
qt_svg() {
    enter qt6-svg
    cross_qt
}
qt_multimedia() {
    enter qt6-multimedia
    # Adoube plays only samples. That needs no plugins, no spatial audio, and not Qt's compiler for the shaders of video.
    sed -i -E '/add_subdirectory\((plugins|resonance-audio|spatialaudio)\)/d' src/CMakeLists.txt
    sed -i 's/^find_package(Qt6 COMPONENTS ShaderTools)/function(qt_internal_add_shaders)\nendfunction()/' src/multimedia/CMakeLists.txt
    sed -i '/Q_INIT_RESOURCE(qtmultimedia_shaders)/d' src/multimedia/video/qvideoframeformat.cpp
    cross_qt -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON
}
qt_keychain() {
    enter qtkeychain
    # It passes this option of Microsoft's compiler to any other too.
    sed -i 's| /utf-8||' qtkeychain/CMakeLists.txt
    cross -DQT_HOST_PATH="$work/host" -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TEST_APPLICATION=OFF
}

for step in source_list zlib bzip2 xz zstd libarchive uchardet xxhash utf8proc giflib fathom sqlite \
    qt_tools qt_base qt_svg qt_multimedia qt_keychain; do
    [[ ! -e $work/done/$step ]] || continue
    echo "== $step"
    "$step"
    touch "$work/done/$step"
done
