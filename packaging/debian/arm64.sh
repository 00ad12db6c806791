#!/usr/bin/env bash
# On Debian for x86-64, cross-builds the package for ARM64 in build/arm64, and runs the core's tests under qemu.
# It adds the arm64 architecture to this system, to install the libraries.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/debian/install.sh

[[ $(dpkg --print-foreign-architectures) == *arm64* ]] || as_root dpkg --add-architecture arm64
install_missing "${build_tools[@]}" "${build_libraries[@]/%/:amd64}" "${build_libraries[@]/%/:arm64}" pkgconf:arm64 g++-aarch64-linux-gnu qemu-user

# The other suites start other programs, which QProcess cannot do under qemu 7.2.
suites=(rules notation game pgn chaturanga oldbooks search uci review library storage)
cmake --preset release -B build/arm64 --toolchain packaging/debian/arm64.cmake --log-level=WARNING
cmake --build build/arm64 -j "$(nproc)" --target adoube adoube-cli adoube-engine "${suites[@]/%/_tests}"
dpkg-architecture -a arm64 -c cpack --config build/arm64/CPackConfig.cmake
qemu-aarch64 build/arm64/bin/adoube-engine bench
ADOUBE_TESTS_UNDER_QEMU=1 QTEST_FUNCTION_TIMEOUT=900000 ctest --test-dir build/arm64 -j "$(nproc)" --output-on-failure -R "^($(IFS='|'; echo "${suites[*]}"))\."
