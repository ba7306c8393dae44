#!/usr/bin/env bash
# Usage: package.sh PREFIX [LIBDIR]. Moves a copy of an installation out of the checkout, and uses
# it there.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
libdir=${2:-lib}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -a "$1" "$work/prefix"
cp -r "$root/examples/c" "$root/examples/cpp" "$work"
cd "$work"

plays() { "$@" 7 | tail -1 | grep -E '^seat [0-3] won'; }

echo "Each library exports the header's functions and nothing else."
cc -E -P prefix/include/catan.h | grep -oE '\bcatan_\w+\(' | tr -d '(' | sort >declared
nm --dynamic --defined-only --format=just-symbols "prefix/$libdir/libcatan.so" | sort | diff declared -
nm --extern-only --defined-only --format=just-symbols "prefix/$libdir/libcatan.a" | sort | diff declared -

echo "The shared library has the ABI version in its name."
abi=$(sed -n 's/^#define CATAN_ABI_VERSION //p' prefix/include/catan.h)
readelf --dynamic "prefix/$libdir/libcatan.so" | grep -F "soname: [libcatan.so.$abi]"

echo "Each function states its ownership and thread safety."
test "$(grep -c '^ \* Ownership: ' prefix/include/catan.h)" = "$(wc -l <declared)"
test "$(grep -c '^ \* Threads: ' prefix/include/catan.h)" = "$(wc -l <declared)"

echo "The C++ wrapper reaches each function."
grep -oE '\bcatan_\w+' prefix/include/catan.hpp | sort -u | comm -23 declared - | diff /dev/null -

echo "An older C++ gets one error, which says what to do."
c++ -std=c++14 -fsyntax-only -xc++ prefix/include/catan.hpp 2>errors && exit 1
test "$(grep -c 'error: ' errors)" = 1
grep -qF 'needs C++17' errors

echo "pkg-config, shared and static."
export PKG_CONFIG_PATH=$work/prefix/$libdir/pkgconfig
read -ra flags <<<"$(pkg-config --cflags --libs catan)"
cc c/play.c "${flags[@]}" -o shared
LD_LIBRARY_PATH=prefix/$libdir plays ./shared
read -ra flags <<<"$(pkg-config --static --cflags --libs catan)"
cc -static c/play.c "${flags[@]}" -o static
plays ./static

echo "find_package, shared and static."
for example in c cpp; do
    cmake -S $example -B $example/build -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
    cmake --build $example/build >/dev/null
done
plays c/build/play
cpp/build/client --seed 7 <<<quit | grep -F 'place a settlement'

echo "find_package heeds versions, components and the size of a pointer."
finds() {
    cmake -S "$root/catan-ffi/tests/cmake/find" -B "$(mktemp -d -p .)" -DCMAKE_PREFIX_PATH="$work/$1" \
        -DPOINTER_SIZE=$(($(getconf LONG_BIT) / 8)) -DCMAKE_LIBRARY_ARCHITECTURE="${libdir#lib/}" >/dev/null
}
finds prefix

echo "Both packages work where lib is a link to usr/lib, and CMake's where it leads elsewhere."
mkdir sysroot linked
mv prefix sysroot/usr
ln -s usr/lib sysroot/lib
finds sysroot
read -ra flags <<<"$(PKG_CONFIG_PATH=$work/sysroot/$libdir/pkgconfig pkg-config --cflags --libs catan)"
cc c/play.c "${flags[@]}" -o shared
mv sysroot/usr/include linked
ln -s ../sysroot/usr/lib linked/lib
finds linked
