# What cpack makes: one package of the component "programs".
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} inarow programs /)
set(CPACK_PACKAGE_CONTACT "The In a Row project <maintainers@inarow.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "K-in-a-row board games, from tic-tac-toe to Gomoku")
set(CPACK_PACKAGE_DESCRIPTION
"In a Row plays tic-tac-toe, Gomoku, Renju, Caro, Connect6 and games with
gravity, for 2 to 8 players, on boards of up to 1000 a side. Opponents are at
the same screen, online, or the computer at eight levels. It saves every game,
reviews mistakes, and opens SGF, Piskvork and RenLib files.

The package holds the window (inarow), a command line and server (inarow-cli),
and an engine for the Gomocup protocol (pbrain-inarow).")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianDocs.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" asks for /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see plugins. Those for X11, SVG and TLS come with the libraries that it finds.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "hicolor-icon-theme, libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
# Debian's Qt plays only through one of these, and a game should not choose a system's sound server.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pipewire-pulse | pulseaudio")

include(CPack)
