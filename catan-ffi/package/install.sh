#!/usr/bin/env bash
# Usage: install.sh BUILT PREFIX [DESTDIR]. Installs the libraries that cargo put into BUILT, with
# the headers and the package files. It needs an ELF system and GNU binutils.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
built=$1
to=${3:-}${2/#\~/$HOME}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
abi=$(sed -n 's/^#define CATAN_ABI_VERSION //p' "$root/include/catan.h")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Cargo's archive exports all of Rust's runtime, which would clash with any other Rust library in
# the same program. So it becomes one object, in which only our own symbols are global.
nm --dynamic --defined-only --format=just-symbols "$built/libcatan.so" >"$work/symbols"
sed 's/^/--undefined=/' "$work/symbols" >"$work/roots"
ld -r --gc-sections --force-group-allocation "@$work/roots" "$built/libcatan.a" -o "$work/catan.o"
objcopy --keep-global-symbols="$work/symbols" --strip-unneeded \
    --remove-section=.llvmbc --remove-section=.llvmcmd "$work/catan.o"
ar crsD "$work/libcatan.a" "$work/catan.o"

for file in catan.pc catan-config.cmake catan-config-version.cmake; do
    sed "s/@VERSION@/$version/g; s/@ABI@/$abi/g" "$root/catan-ffi/package/$file.in" >"$work/$file"
done

install -D -m 644 -t "$to/include" "$root/include/catan.h" "$root/include/catan.hpp"
install -D -m 644 -t "$to/lib" "$work/libcatan.a"
install -m 755 "$built/libcatan.so" "$to/lib/libcatan.so.$abi"
ln -sf "libcatan.so.$abi" "$to/lib/libcatan.so"
install -D -m 644 -t "$to/lib/pkgconfig" "$work/catan.pc"
install -D -m 644 -t "$to/lib/cmake/catan" "$work"/*.cmake
