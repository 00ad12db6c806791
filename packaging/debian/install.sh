# Sourced by the packaging scripts. The Debian packages that Adoube is built with, and a way to install packages.

build_tools=(g++ cmake ninja-build pkgconf qt6-l10n-tools qt6-translations-l10n fonts-inter fonts-dejavu-core dpkg-dev file)
build_libraries=(qt6-base-dev qt6-svg-dev qt6-multimedia-dev qt6-qpa-plugins qt6-wayland libqt6sql6-sqlite libgl-dev
                 libarchive-dev libuchardet-dev libxxhash-dev zlib1g-dev libbz2-dev liblzma-dev libzstd-dev libutf8proc-dev
                 libfathom-dev libgif-dev qtkeychain-qt6-dev)

as_root() {
    if ((EUID == 0)); then
        env DEBIAN_FRONTEND=noninteractive "$@"
    else
        command -v sudo >/dev/null || { echo "Run this as root, and then try again: $*" >&2; exit 1; }
        sudo env DEBIAN_FRONTEND=noninteractive "$@"
    fi
}

install_missing() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}"
    as_root apt-get update -qq
    as_root apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
