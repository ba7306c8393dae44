#!/usr/bin/env bash
# Usage: routes.sh ROUTE..., each a function below. Gets the C library as a user would, and plays
# with it. All build in the dev profile, and all but one in the checkout's own target folder.
set -euo pipefail

cd "$(dirname "$0")/../.."
built=$(realpath -m "${CARGO_TARGET_DIR:-target}")
dev=(-DCATAN_CARGO_PROFILE=dev -DCATAN_CARGO_TARGET_DIR="$built")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS

plays() { "$@" 7 | tail -1 | grep -E '^seat [0-3] won'; }

configure_user() { cmake -S catan-ffi/tests/cmake/user -B "$work/user" "$@" >/dev/null; }

# Usage: user_plays [CONFIGURATION]. Builds the user's project, and runs its program for each target.
user_plays() {
    local programs=$work/user/${1:-}
    cmake --build "$work/user" ${1:+--config "$1"} >/dev/null
    plays "$programs/with_catan"
    plays "$programs/with_static"
    "$programs/with_cpp"
    "$programs/with_cpp_static"
    for library in catan cpp; do readelf -d "$programs/with_$library" | grep -F libcatan.so >/dev/null; done
    for library in static cpp_static; do readelf -d "$programs/with_$library" | grep -F libcatan && return 1; done
    return 0
}

# Usage: refuses WORDS COMMAND...
refuses() {
    "${@:2}" >"$work/said" 2>&1 && return 1
    tr -s ' \n' ' ' <"$work/said" | grep -oF "$1"
}

fetch_content() {
    configure_user -DROUTE=FetchContent "${dev[@]}"
    user_plays
    # The user's own install takes nothing of ours, unless it asks.
    cmake --install "$work/user" --prefix "$work/prefix" >/dev/null
    test ! -e "$work/prefix"
}

# A clone of HEAD, with its own target folder. A change to its source reaches each program.
git_url() {
    local -x CARGO_PROFILE_DEV_OPT_LEVEL=0
    configure_user -DROUTE=git -DCOMMIT="$(git rev-parse HEAD)" -DCMAKE_BUILD_TYPE=Debug
    user_plays
    sed -i 's/env!("CARGO_PKG_VERSION")/"a changed version"/' "$work/user/_deps/catan-src/catan-ffi/src/lib.rs"
    user_plays
    for file in _deps/catan-build/libcatan.so with_static; do grep -qF 'a changed version' "$work/user/$file"; done
}

# The project of docs/c.md, which enables only C++.
manual() {
    sed -n '/^cmake_minimum_required/,/^END$/{/^END$/!p}' docs/c.md >"$work/CMakeLists.txt"
    cp catan-ffi/tests/cmake/user/main.cpp "$work"
    cmake -S "$work" -B "$work/build" -DFETCHCONTENT_SOURCE_DIR_CATAN="$PWD" "${dev[@]}" >/dev/null
    cmake --build "$work/build" >/dev/null
    "$work/build/game"
}

multi_config() {
    configure_user -G 'Ninja Multi-Config' -DROUTE=add_subdirectory
    cmake --build "$work/user" --config Debug -- -t commands | grep -oF -- -DPROFILE=dev
    cmake --build "$work/user" --config Release -- -t commands | grep -oF -- -DPROFILE=release
    configure_user "${dev[@]}"
    for config in Debug Release; do
        user_plays $config
        # With nothing changed, nothing is linked again.
        cmake --build "$work/user" --config $config | grep Linking && return 1
    done
    return 0
}

cmake_install() {
    cmake -S . -B "$work/build" -G Ninja "${dev[@]}" >/dev/null
    cmake --build "$work/build" >/dev/null
    cmake --install "$work/build" --prefix "$work/prefix" >/dev/null
    rm -r "$work/build"
    configure_user -DCMAKE_PREFIX_PATH="$work/prefix"
    user_plays
}

# Usage: make_install [VARIABLE...]. As a distribution does it.
make_install() {
    local libdir
    libdir=lib/$(cc -print-multiarch)
    make install PROFILE=dev PREFIX=/usr LIBDIR="/usr/$libdir" DESTDIR="$work/root" "$@" >/dev/null
    catan-ffi/tests/package.sh "$work/root/usr" "$libdir"
    configure_user -DCMAKE_PREFIX_PATH="$work/root/usr"
    user_plays
}

without_cmake() { make_install CMAKE=no-such-program; }

cargo_alone() {
    cargo build --locked -p catan-ffi
    cc examples/c/play.c -Iinclude -L"$built/debug" -lcatan -Wl,-rpath,"$built/debug" -o "$work/play"
    plays "$work/play"
}

mistakes() {
    refuses 'LIBDIR must be a folder inside PREFIX' make install PREFIX="$work/a" LIBDIR="$work/b"
    refuses 'Set CATAN_RUST_TARGET' cmake -S . -B "$work/1" -DCMAKE_SYSTEM_NAME=Linux
    refuses 'target "nonsense"' cmake -S . -B "$work/2" -DCATAN_RUST_TARGET=nonsense
    refuses 'builds for 64 bits' cmake -S . -B "$work/3" -DCATAN_RUST_TARGET=i686-unknown-linux-gnu
    refuses 'cargo was not found' cmake -S . -B "$work/4" -DCATAN_CARGO=OFF
}

for route; do
    echo "The C library by $route."
    # The space is one more thing that can go wrong.
    work="$scratch/by $route"
    mkdir "$work"
    $route
done
