#!/usr/bin/env bash
# Builds Adoube on Debian, and makes in FOLDER an archive that brings its own Qt, libraries and fonts. It runs where it is
# unpacked, on any Linux whose C library is at least as new as this system's.
set -euo pipefail

(($# == 1)) || { echo "Usage: $0 FOLDER" >&2; exit 2; }
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/packaging/debian/install.sh"
install_missing "${build_tools[@]}" "${build_libraries[@]}" patchelf xz-utils
mkdir -p "$1"
folder=$(realpath "$1")

cd "$root"
cmake --preset release --log-level=WARNING
cmake --build --preset release -j "$(nproc)" --target adoube adoube-cli adoube-engine
version=$(build/release/bin/adoube-engine --version)
name=adoube-${version##* }-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
top=$work/$name
cmake --install build/release --strip --prefix "$top" >/dev/null
# The completion scripts name the folder in which they were installed, which the archive does not have.
rm -r "$top"/share/{bash-completion,zsh,fish,adoube}
cp LICENSE "$top"
ln -s bin/adoube "$top/adoube"

# bundle DESTINATION FILE...: copies files of this system, with the licences of their packages.
bundle() {
    local file package
    mkdir -p "$top/$1" "$top/share/licenses"
    for file in "${@:2}"; do
        cp -L --no-preserve=mode "$file" "$top/$1"
        package=$(dpkg-query -S "*$(realpath "$file" | sed 's|^/usr||')" | sed -n '1s/:.*//p')
        cp "/usr/share/doc/$package/copyright" "$top/share/licenses/$package"
    done
}

qt_path() { /usr/lib/qt6/bin/qtpaths --query "$1"; }
# Under Wayland, Qt draws a title bar only if it has the EGL plugin.
plugins=(platforms/libq{xcb,wayland-generic,offscreen} wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
         platforminputcontexts/lib{compose,ibus}platforminputcontextplugin iconengines/libqsvgicon imageformats/libq{svg,jpeg}
         wayland-graphics-integration-client/libqt-plugin-wayland-egl sqldrivers/libqsqlite tls/libqopensslbackend printsupport/libcupsprintersupport)
for plugin in "${plugins[@]}"; do
    bundle "plugins/${plugin%/*}" "$(qt_path QT_INSTALL_PLUGINS)/$plugin.so"
done
bundle translations "$(qt_path QT_INSTALL_TRANSLATIONS)"/qtbase_*.qm
bundle share/adoube/fonts /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold}.otf \
    /usr/share/fonts/truetype/dejavu/DejaVu{Sans,Serif,Serif-Bold,SansMono}.ttf
printf '[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n' >"$top/bin/qt.conf"

# Qt opens OpenSSL only at run time, so ldd would not list it. The C, C++ and Wayland libraries must be the
# system's own, because its graphics driver may need newer ones than ours.
ssl=$(qt_path QT_INSTALL_LIBS)/libssl.so.3
mapfile -t libraries < <(ldd "$top"/bin/adoube* "$top"/plugins/*/*.so "$ssl" | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -vE '/lib(c|m|mvec|dl|pthread|rt|resolv|gcc_s|stdc\+\+|wayland-[a-z]+)\.so')
bundle lib "$ssl" "${libraries[@]}"
# shellcheck disable=SC2016
{
    patchelf --set-rpath '$ORIGIN/../lib' "$top"/bin/adoube*
    patchelf --set-rpath '$ORIGIN/../../lib' "$top"/plugins/*/*.so
    patchelf --set-rpath '$ORIGIN' "$top"/lib/*
}

tar -C "$work" --owner=0 --group=0 -cf - "$name" | xz -T0 -3 >"$folder/$name.tar.xz"
echo "$folder/$name.tar.xz"
