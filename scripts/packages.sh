# shellcheck shell=bash
# What the project needs from the system. The other scripts source this file.

# Needed for | Debian package | command that it brings, if any | what it is
packages='
run   | g++                | c++          | a C++20 compiler
run   | cmake              | cmake        | CMake 3.25 or later
run   | ninja-build        | ninja        | Ninja
run   | qt6-base-dev       |              | Qt 6.4 or later, with Widgets
run   | qt6-svg-dev        |              | Qt SVG
run   | qt6-websockets-dev |              | Qt WebSockets
run   | qt6-multimedia-dev |              | Qt Multimedia, for the sounds
run   | libqt6sql6-sqlite  |              | the SQLite driver of Qt SQL
run   | qt6-qpa-plugins    |              | the Qt platform plugins
run   | qt6-l10n-tools     |              | the Qt Linguist tools
run   | qt6-translations-l10n |           | the translations of Qt
run   | libhwy-dev         |              | Highway, for vector instructions
run   | libuchardet-dev    |              | uchardet, to tell character sets apart
run   | libgl-dev          |              | the OpenGL headers
run   | fonts-dejavu-core  |              | a font
test  | librapidcheck-dev  |              | RapidCheck
test  | qt6-base-private-dev |            | the private headers of Qt
test  | fonts-wqy-microhei |              | a Chinese font
test  | openssl            | openssl      | OpenSSL, to make a test certificate
package | dpkg-dev         | dpkg-shlibdeps | the Debian packaging tools
package | file             | file         | file
check | clang              | clang++      | Clang
check | libclang-rt-dev    |              | the Clang sanitizer runtimes
check | clang-format       | clang-format | clang-format
check | clang-tidy-22      | run-clang-tidy-22 | clang-tidy 22
check | shellcheck         | shellcheck   | ShellCheck
check | git                | git          | Git
check | lintian            | lintian      | Lintian
check | appstream          | appstreamcli | AppStream
check | desktop-file-utils | desktop-file-validate | desktop-file-utils
check | shared-mime-info   | update-mime-database | shared-mime-info
check | libglib2.0-bin     | gio          | the GLib tools
ports | clang              | clang++      | Clang
ports | lld                | ld.lld       | LLD
ports | g++-mingw-w64-x86-64-posix | x86_64-w64-mingw32-g++-posix | MinGW-w64
ports | wine               | wine         | Wine
ports | wine64             |              | the 64-bit loader of Wine
ports | g++-aarch64-linux-gnu | aarch64-linux-gnu-g++ | g++ for 64-bit Arm
ports | qemu-user          | qemu-aarch64 | QEMU
ports | dpkg-dev           | dpkg-source  | the Debian packaging tools
bench | bovo               |              | Bovo, to compare with
bench | dbus-daemon        | dbus-daemon  | the D-Bus daemon
bench | xvfb               | Xvfb         | Xvfb
bench | libxcb1-dev        |              | the XCB headers
reader | at-spi2-core      |              | the accessibility bus
reader | python3-pyatspi   |              | its Python bindings
reader | dbus-daemon       | dbus-daemon  | the D-Bus daemon
reader | xvfb              | xvfb-run     | Xvfb
reader | xauth             | xauth        | xauth
reader | xdotool           | xdotool      | xdotool
pictures | xvfb            | Xvfb         | Xvfb
pictures | openbox         | openbox      | Openbox
pictures | xdotool         | xdotool      | xdotool
pictures | imagemagick     | import       | ImageMagick
windows | clang            | clang++      | Clang
windows | lld              | ld.lld       | LLD
windows | g++-mingw-w64-x86-64-posix | x86_64-w64-mingw32-g++-posix | MinGW-w64
windows | dpkg-dev         | dpkg-source  | the Debian packaging tools
windows | qmake6           | qmake6       | qmake, to find the tools of Qt
windows | make             | make         | Make, for SQLite
windows | tcl              | tclsh        | Tcl, for SQLite
windows | nsis             | makensis     | NSIS
wine  | wine               | wine         | Wine
wine  | wine64             |              | the 64-bit loader of Wine
wine  | fonts-wine         |              | the fonts of Wine
wine  | xvfb               | xvfb-run     | Xvfb
wine  | xauth              | xauth        | xauth
'

# Prints "package|command|description" for each package of the named groups.
packages_for() {
    local group rest
    while IFS='|' read -r group rest; do
        if [[ -n $group && " $* " == *" $group "* ]]; then
            echo "$rest"
        fi
    done < <(sed -E 's/ *\| */|/g' <<<"$packages")
}

install_with_apt() {
    local package missing=() as_root=()
    while IFS='|' read -r package _; do
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done < <(packages_for "$@")
    ((${#missing[@]} > 0)) || return 0

    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

name_missing_commands() {
    local program description status=0
    while IFS='|' read -r _ program description; do
        if [[ -n $program ]] && ! command -v "$program" >/dev/null; then
            echo "Please install $description: '$program' was not found." >&2
            status=1
        fi
    done < <(packages_for "$@")
    return "$status"
}

# Usage: require GROUP...
# Installs what is missing where there is apt. Elsewhere it names the missing programs, and CMake
# names the missing libraries.
require() {
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_with_apt "$@"
    else
        name_missing_commands "$@"
    fi
}
