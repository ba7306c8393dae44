#!/usr/bin/env bash
# What `make install` runs, in the root of the checkout, with its variables in the environment.
set -euo pipefail

prefix=${PREFIX/#\~/$HOME}
libdir=${LIBDIR/#\~/$HOME}
libdir=${libdir#"${prefix%/}/"}
if [[ -z $libdir || $libdir == /* || /$libdir/ == */../* ]]; then
    echo "LIBDIR must be a folder inside PREFIX, such as lib64, and is '$LIBDIR'" >&2
    exit 1
fi
# No installed file names the prefix, so DESTDIR is only a part of it.
to=$DESTDIR$prefix/
[[ $to == /* ]] || to=$PWD/$to
unset DESTDIR MAKEFLAGS MAKELEVEL
built=${CARGO_TARGET_DIR:-target}
[[ $built == /* ]] || built=$PWD/$built
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

grep '^cmake_minimum_required' CMakeLists.txt >"$work/version.cmake"
if "$CMAKE" -P "$work/version.cmake" 2>/dev/null; then
    "$CMAKE" -S . -B "$work" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_LIBDIR:PATH="$libdir" \
        -DCATAN_CARGO_PROFILE="$PROFILE" -DCATAN_CARGO_TARGET_DIR="$built" \
        -DCMAKE_INSTALL_SO_NO_EXE=OFF >/dev/null
    "$CMAKE" --build "$work" --config Release
    "$CMAKE" --install "$work" --config Release --prefix "$to"
else
    catan-ffi/package/without-cmake/install.sh "$PROFILE" "$built" "$work" "$to" "$libdir"
fi
