# shellcheck shell=bash
# Debian's source packages, for the libraries of a cross build. The other scripts source this file.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/inarow

# apt-get with the source packages of this system's own archives, and lists of its own, so that it
# needs no root and changes nothing outside the cache.
apt_get_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@" >&2
}

# Usage: debian_source PACKAGE
# Prints the folder of a source package, which it fetches and unpacks the first time.
debian_source() (
    set -e
    local folder=$cache/sources/$1 download=$cache/apt/download
    mkdir -p "$cache/sources" "$cache/apt/lists/partial"
    exec 9>"$cache/apt/turn"
    flock 9
    if [[ ! -d $folder ]]; then
        echo "Fetching the source of $1" >&2
        # shellcheck disable=SC2016 # These are apt's variables.
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Created-By: Packages' 'Origin: Debian' | sort -u >"$cache/apt/sources.list"
        if [[ ! -s $cache/apt/sources.list ]]; then
            echo "apt knows of no Debian archive. As root, run: apt-get update" >&2
            exit 1
        fi
        apt_get_sources update
        rm -rf "$download"
        mkdir "$download"
        cd "$download"
        apt_get_sources source --only-source "$1" || {
            echo "The source of $1 is not in this system's archives. Unpack it as $folder." >&2
            exit 1
        }
        mv ./*/ "$folder"
    fi
    echo "$folder"
)

# Usage: cross_library TOOLCHAIN PACKAGE [CMAKE_OPTION]...
# Builds a source package with cmake/toolchains/TOOLCHAIN.cmake, the first time, and installs its
# static library in $cache/TOOLCHAIN.
cross_library() {
    local prefix=$cache/$1 tree=$cache/$1-build/$2 source
    [[ ! -f $prefix/$2.installed ]] || return 0
    source=$(debian_source "$2")
    cmake --fresh -S "$source" -B "$tree" -G Ninja -Wno-dev --install-prefix "$prefix" \
        --toolchain "$PWD/cmake/toolchains/$1.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_SHARED_LIBS=OFF "${@:3}" >/dev/null
    cmake --build "$tree" >&2
    cmake --install "$tree" >/dev/null
    touch "$prefix/$2.installed"
}

# Usage: cross_highway TOOLCHAIN
cross_highway() {
    cross_library "$1" highway -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF -DBUILD_TESTING=OFF
}
