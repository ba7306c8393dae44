#!/usr/bin/env bash
# Checks that the C library compiles for other systems, and runs the engine on an emulated aarch64.
set -euo pipefail

cd "$(dirname "$0")/../.."
arm=aarch64-unknown-linux-gnu
mingw=x86_64-pc-windows-gnu
others=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-apple-ios aarch64-linux-android)
native=$(realpath -m "${CARGO_TARGET_DIR:-target}")
built=$native/platforms
mkdir -p "$built"

# conda-forge has this version for all those targets but MinGW's, whose library is built from source.
# The toolchain outlives `cargo clean`, and serves every checkout.
version=1.93.1
conda=${XDG_CACHE_HOME:-$HOME/.cache}/catan/rust-$version-platforms

has() { [[ -d $(rustc --print target-libdir --target "$1") ]]; }

from_conda_forge() {
    [[ -x $conda/bin/cargo ]] || {
        command -v micromamba >/dev/null &&
            micromamba create --quiet --yes --prefix "$conda" --override-channels \
                --channel conda-forge "rust=$version" rust-src "rust-std-$arm" "${others[@]/#/rust-std-}"
    }
}

# Puts a Rust for the target first on the path: the user's own, if it has that target.
use_rust_for() {
    if has "$1"; then
        return
    elif from_conda_forge; then
        PATH=$conda/bin:$PATH
        has "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    else
        rustup target add "$1"
    fi
}

for target in "${others[@]}" $mingw; do (
    use_rust_for "$target"
    echo "$target: checked with $(rustc --version)"
    RUSTFLAGS='-D warnings' CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_OPT_LEVEL=0 \
        cargo check --quiet --locked -p catan-ffi --target "$target" --target-dir "$built/check"
) done

cargo run --quiet --locked -p catan-harness --bin agent_moves >"$built/moves.txt"

use_rust_for $arm
echo "$arm: run with $(rustc --version)"
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export QEMU_LD_PREFIX=${QEMU_LD_PREFIX:-/usr/aarch64-linux-gnu}
cargo build --quiet --locked -p catan-harness --bin stored_games --bin agent_moves \
    --target $arm --target-dir "$built"

for file in compat/stored/*.xz; do
    [[ $file != *.helpers.* ]] || continue # These are Python's pickles.
    echo -n "$file: "
    xz -dc "$file" | qemu-aarch64 "$built/$arm/debug/stored_games"
done

qemu-aarch64 "$built/$arm/debug/agent_moves" | cmp "$built/moves.txt" -
echo "The agents make the same $(wc -l <"$built/moves.txt") moves as on this machine."

echo "A cross build with CMake installs, and its libraries play."
cross=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake -S . -B "$work/build" "${cross[@]}" -DCATAN_RUST_TARGET=$arm -DCATAN_CARGO_PROFILE=dev \
    -DCATAN_CARGO_TARGET_DIR="$built" >/dev/null
cmake --build "$work/build" >/dev/null
cmake --install "$work/build" --prefix "$work/prefix" >/dev/null
cmake -S catan-ffi/tests/cmake/user -B "$work/user" "${cross[@]}" -DLANGUAGES=C \
    -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build "$work/user" >/dev/null
for library in catan static; do
    qemu-aarch64 "$work/user/with_$library" 7 | tail -1 | grep -E '^seat [0-3] won'
done
