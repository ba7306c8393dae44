#!/usr/bin/env bash
# Usage: package.sh PREFIX. Moves a copy of an installation out of the checkout, and uses it there.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -a "$1" "$work/prefix"
cp -r "$root/examples/c" "$root/examples/cpp" "$work"
cd "$work"

plays() { "$@" 7 | tail -1 | grep -E '^seat [0-3] won'; }

echo "Each library exports the header's functions and nothing else."
cc -E -P prefix/include/catan.h | grep -oE '\bcatan_\w+\(' | tr -d '(' | sort >declared
nm --dynamic --defined-only --format=just-symbols prefix/lib/libcatan.so | sort | diff declared -
nm --extern-only --defined-only --format=just-symbols prefix/lib/libcatan.a | sort | diff declared -

echo "Each function states its ownership and thread safety."
test "$(grep -c '^ \* Ownership: ' prefix/include/catan.h)" = "$(wc -l <declared)"
test "$(grep -c '^ \* Threads: ' prefix/include/catan.h)" = "$(wc -l <declared)"

echo "The C++ wrapper reaches each function."
grep -oE '\bcatan_\w+' prefix/include/catan.hpp | sort -u | comm -23 declared - | diff /dev/null -

echo "pkg-config, shared and static."
export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
read -ra flags <<<"$(pkg-config --cflags --libs catan)"
cc c/play.c "${flags[@]}" -o shared
LD_LIBRARY_PATH=prefix/lib plays ./shared
read -ra flags <<<"$(pkg-config --static --cflags --libs catan)"
cc -static c/play.c "${flags[@]}" -o static
plays ./static

echo "find_package, shared and static."
for example in c cpp; do
    cmake -S $example -B $example/build -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
    cmake --build $example/build >/dev/null
done
plays c/build/play
cpp/build/terminal 7 <<<quit | grep -F 'place a settlement'
