#!/bin/sh
# Usage: hide-runtime.sh LD OBJCOPY AR ARCHIVE OUT, with the tools of GNU binutils.
# Cargo's archive exports all of Rust's runtime, which would clash with any other Rust library in
# the same program. So it becomes one object, in which only the header's functions are global.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

sed -n 's/^[a-z].*\(catan_[a-z0-9_]*\)(.*/\1/p' "$(dirname "$0")/../../include/catan.h" >"$work/symbols"
sed 's/^/--undefined=/' "$work/symbols" >"$work/roots"
"$1" -r --gc-sections --force-group-allocation "@$work/roots" "$4" -o "$work/catan.o"
"$2" --keep-global-symbols="$work/symbols" --strip-unneeded \
    --remove-section=.llvmbc --remove-section=.llvmcmd "$work/catan.o"
rm -f "$5"
"$3" crsD "$5" "$work/catan.o"
