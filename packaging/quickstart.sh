#!/usr/bin/env bash
# Builds Adoube, and then runs it or its tests. On Debian and Ubuntu it first installs what is missing. On other
# systems it names the packages.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/packaging/debian/install.sh"

test_packages=(stockfish fairy-stockfish ethereal-chess toga2 glaurung gnuchess gnuchess-book pgn-extract xvfb xdotool dbus-daemon poppler-utils openssl)
lint_packages=(clang-format-19 clang-tidy-22 python3)
screen_reader_packages=(orca at-spi2-core)
packaging_packages=(lintian desktop-file-utils appstream man-db zsh fish librsvg2-bin)

# Prints the command that installs the compiler and the libraries on a system.
packages_for() {
    case $1 in
    debian | ubuntu) echo "sudo apt-get install ${build_tools[*]} ${build_libraries[*]}" ;;
    fedora)
        echo "sudo dnf install gcc-c++ cmake ninja-build pkgconf qt6-qtbase-devel qt6-qtsvg-devel qt6-qtmultimedia-devel" \
            "qt6-qttools-devel qt6-qttranslations qt6-qtwayland qtkeychain-qt6-devel libarchive-devel uchardet-devel xxhash-devel" \
            "zlib-devel bzip2-devel xz-devel libzstd-devel utf8proc-devel giflib-devel rsms-inter-fonts dejavu-sans-fonts"
        ;;
    arch)
        echo "sudo pacman -S --needed gcc cmake ninja pkgconf qt6-base qt6-svg qt6-multimedia qt6-tools qt6-translations qt6-wayland" \
            "qtkeychain-qt6 libarchive uchardet xxhash zlib bzip2 xz zstd libutf8proc giflib inter-font ttf-dejavu"
        ;;
    homebrew) echo "brew install cmake ninja pkgconf qt qtkeychain libarchive uchardet xxhash xz zstd utf8proc giflib" ;;
    *)
        echo "The packages are known for debian, ubuntu, fedora, arch and homebrew. docs/installing.md lists the libraries." >&2
        return 2
        ;;
    esac
}

this_system() {
    if command -v dpkg-query >/dev/null; then echo debian
    elif command -v dnf >/dev/null; then echo fedora
    elif command -v pacman >/dev/null; then echo arch
    elif command -v brew >/dev/null; then echo homebrew
    fi
}

# Installs what the build needs, and any further Debian packages.
prepare() {
    if [[ $(this_system) == debian ]]; then
        install_missing "${build_tools[@]}" "${build_libraries[@]}" "$@"
    else
        echo "Nothing is installed automatically on this system. If the build misses something, run:" >&2
        packages_for "$(this_system)" >&2 || true
    fi
}

build() {
    (cd "$root" && cmake --preset release --log-level=WARNING && cmake --build --preset release -j "$(processors)" "$@")
}

processors() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

case "${1:-}" in
run)
    prepare
    build --target adoube adoube-cli adoube-engine
    exec "$root/build/release/bin/adoube" "${@:2}"
    ;;
test)
    prepare "${test_packages[@]}"
    build
    cd "$root" && ctest --preset release -j "$(processors)"
    ;;
tools)
    prepare "${test_packages[@]}" "${lint_packages[@]}" "${packaging_packages[@]}" "${screen_reader_packages[@]}"
    ;;
packages)
    packages_for "${2:-$(this_system)}"
    ;;
*)
    cat >&2 <<USAGE
Usage: $0 run [ARGUMENT...]   build Adoube and open its window
       $0 test                build and run the tests
       $0 tools               install all that the tests, the linters, the screen reader test and packaging/check.sh need
       $0 packages [SYSTEM]   name the packages for debian, ubuntu, fedora, arch or homebrew
USAGE
    exit 2
    ;;
esac
