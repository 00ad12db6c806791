set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/stage.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education) # "games" would want the programs in /usr/games, off root's path
# Debian requires an address, and the project has none. This domain is reserved, so the mail reaches no stranger.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Adoube project <adoube@adoube.example>")

# The linked libraries bring the plugins for X11, SVG, sound and printing with them.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time besides: Wayland and Qt's other platforms, its own dialogs' translations, and the fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, libqt6sql6-sqlite, qt6-translations-l10n, fonts-inter, fonts-dejavu-core")
# The window is silent without a sound server, and shared-mime-info is what tells a desktop that a file is PGN.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "stockfish, pipewire-pulse | pulseaudio, shared-mime-info, hicolor-icon-theme")
# P052, the face of printed games.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-urw-base35)
