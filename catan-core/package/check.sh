#!/usr/bin/env bash
# Usage: check.sh packaged|git. Uses catan-core from a new crate outside the checkout.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}/crate
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Starts a crate with these dependencies, at the versions that the checkout has locked.
new_crate() {
    mkdir src
    cp "$root/Cargo.lock" .
    printf '%s\n' '[package]' 'name = "outside"' 'edition = "2024"' \
        '[profile.dev]' 'debug = false' 'incremental = false' '[dependencies]' "$@" >Cargo.toml
}

packaged() {
    rm -f "$CARGO_TARGET_DIR"/package/*.crate
    (cd "$root" && cargo package --quiet -p catan-core --allow-dirty --no-verify)
    mkdir core
    tar -xmf "$CARGO_TARGET_DIR"/package/*.crate -C core --strip-components 1
    for file in LICENSE-APACHE LICENSE-MIT; do cmp "core/$file" "$root/$file"; done
    sed -n 's/.*](\([^)#]*\).*/\1/p' core/README.md | while read -r link; do ls "core/$link"; done

    new_crate 'catan-core = { path = "core", default-features = false }'
    # `std` has a panic handler too, so this fails to compile if anything links it.
    cat >src/lib.rs <<'END'
#![no_std]
pub use catan_core::Game;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
END
    RUSTFLAGS='-D warnings' cargo check --quiet
    RUSTFLAGS='-D warnings' cargo check --quiet --features catan-core/default
}

from_git() {
    local dependency
    dependency=$(grep '^catan-core = ' "$root/docs/rust.md")
    new_crate "${dependency/\/path\/to\/checkout/$root}" 'fastrand = "2"'
    sed -n '/^```rust/,/^```/{/^```/!p}' "$root/README.md" >src/main.rs
    cargo run --quiet | tail -1 | grep -E '^seat [0-3] wins'
}

case $1 in
packaged) packaged ;;
git) from_git ;;
*) exit 2 ;;
esac
