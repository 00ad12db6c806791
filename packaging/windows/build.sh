#!/usr/bin/env bash
# On Debian 12, cross-builds Adoube for Windows into a ZIP file and an installer in FOLDER, and runs the core's tests under
# Wine. If it is interrupted, run it again and it resumes.
set -euo pipefail

(($# == 1)) || { echo "Usage: $0 FOLDER" >&2; exit 2; }
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/packaging/debian/install.sh"
install_missing "${build_tools[@]}" g++-mingw-w64-x86-64-posix make tcl nsis wine wine64
"$root/packaging/windows/libraries.sh" "$1"
work=$(realpath "$1")

cd "$root"
suites=(rules notation game pgn chaturanga oldbooks search uci library storage)
cmake --preset release -B "$work/adoube" --toolchain packaging/windows/mingw.cmake --log-level=WARNING \
    -DCMAKE_FIND_ROOT_PATH="$work/windows" -DCMAKE_PREFIX_PATH="$work/windows" -DQT_HOST_PATH="$work/host" \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DADOUBE_LICENSES="$work/licenses"
cmake --build "$work/adoube" -j "$(nproc)" --target adoube adoube-cli adoube-engine "${suites[@]/%/_tests}"
cpack --config "$work/adoube/CPackConfig.cmake" -B "$work"

# Without the last setting, Qt Test sends its report to a debugger.
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEQT_FORCE_STDERR_LOGGING=1
wine "$work/adoube/bin/adoube-engine.exe" bench
ctest --test-dir "$work/adoube" -j "$(nproc)" --output-on-failure -R "^($(IFS='|'; echo "${suites[*]}"))\."
