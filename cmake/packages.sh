# Sourced by ./dev and .ci/run.

basics=(g++ cmake ninja-build libglm-dev catch2)
last_release=7f89615 # 0.2.0

lacking() { # a reason, then packages
    echo "$1. Install these, or what your system calls them, and try again: ${*:2}" >&2
    exit 1
}

# Where there is no apt, only programs are looked for. CMake names a library that it lacks.
need_programs() {
    local missing=() package program
    for package in "$@"; do
        case $package in
        g++) program=${CXX:-c++} ;;
        ninja-build) program=ninja ;;
        emscripten) program=emcmake ;;
        nodejs) program=node ;;
        mono-mcs) program=mcs ;;
        mono-runtime) program=mono ;;
        cmake | make | git | python3 | clang-*) program=$package ;;
        *) continue ;;
        esac
        command -v "${program%% *}" >/dev/null || missing+=("$package")
    done
    ((${#missing[@]} == 0)) || lacking "Some programs are missing" "${missing[@]}"
}

# Installs whichever of these Debian packages are missing, or says what to install.
need() {
    command -v apt-get >/dev/null || { need_programs "$@"; return; }
    local missing=() as_root=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            command -v "$package" >/dev/null || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    ((EUID == 0)) || command -v sudo >/dev/null || lacking "Installing packages needs root" "${missing[@]}"
    echo "installing the missing packages: ${missing[*]}"
    { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    } || lacking "apt could not install the packages" "${missing[@]}"
}
