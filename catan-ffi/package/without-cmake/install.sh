#!/usr/bin/env bash
# Usage: install.sh PROFILE TARGET_DIR WORK PREFIX LIBDIR, in the root of the checkout.
# Installs what CMakeLists.txt would, on a Linux machine that lacks CMake. That includes a CMake
# package, since the tree may be used on another machine, or after CMake is installed.
set -euo pipefail

profile=$1 built=$2/debug work=$3 prefix=$4 libdir=$5
[[ $profile == dev ]] || built=$2/$profile
if [[ $(uname) != Linux ]]; then
    echo "On $(uname), installing needs CMake 3.22 or later" >&2
    exit 1
fi
package=catan-ffi/package
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
abi=$(sed -n 's/^#define CATAN_ABI_VERSION //p' include/catan.h)
system_libraries=(-lpthread -ldl -lm)
up=$(realpath --canonicalize-missing --no-symlinks --relative-to="/$libdir/pkgconfig" /)

cargo rustc --locked --package catan-ffi --lib --crate-type staticlib --profile "$profile" --target-dir "$2"
$package/hide-runtime.sh ld objcopy ar "$built/libcatan.a" "$work/libcatan.a"
cc -shared -Wl,-soname,"libcatan.so.$abi" -o "$work/libcatan.so.$abi" \
    -Wl,--whole-archive "$work/libcatan.a" -Wl,--no-whole-archive "${system_libraries[@]}"

for template in $package/catan.pc.in "$package"/without-cmake/*.in; do
    sed "s|@VERSION@|$version|g; s|@ABI@|$abi|g; s|@POINTER_SIZE@|$(($(getconf LONG_BIT) / 8))|g
        s|@UP@|$up|g; s|@LIBDIR@|$libdir|g; s|@INCLUDEDIR@|include|g; s|@LIBRARY@|catan|g
        s|@SYSTEM_LIBRARIES@|${system_libraries[*]}|g" "$template" >"$work/$(basename "$template" .in)"
done

install -D -m 644 -t "$prefix/include" include/catan.h include/catan.hpp
install -D -m 644 -t "$prefix/$libdir" "$work/libcatan.a"
install -m 755 -t "$prefix/$libdir" "$work/libcatan.so.$abi"
ln -sf "libcatan.so.$abi" "$prefix/$libdir/libcatan.so"
install -D -m 644 -t "$prefix/$libdir/pkgconfig" "$work/catan.pc"
install -D -m 644 -t "$prefix/$libdir/cmake/catan" "$work"/catan-*.cmake
