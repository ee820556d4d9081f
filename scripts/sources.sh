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
        apt_get_sources update
        rm -rf "$download"
        mkdir "$download"
        cd "$download"
        apt_get_sources source --only-source "$1"
        mv ./*/ "$folder"
    fi
    echo "$folder"
)
