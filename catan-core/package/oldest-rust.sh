#!/usr/bin/env bash
# Compiles the three crates with the Rust that Cargo.toml names as the oldest.
set -euo pipefail

cd "$(dirname "$0")/../.."
version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The toolchain outlives `cargo clean`, and serves every checkout.
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/catan/rust-$version

from_rustup() {
    local compiler
    compiler=$(RUSTUP_AUTO_INSTALL=0 rustup which --toolchain "$version" rustc 2>/dev/null) || return
    prefix=${compiler%/bin/rustc}
}

from_conda_forge() {
    command -v micromamba >/dev/null &&
        micromamba create --quiet --yes --prefix "$prefix" --override-channels \
            --channel conda-forge "rust=$version"
}

through_rustup() {
    command -v rustup >/dev/null &&
        rustup toolchain install "$version" --profile minimal --no-self-update && from_rustup
}

if ! { [[ -x $prefix/bin/cargo ]] || from_rustup || from_conda_forge || through_rustup; }; then
    echo "SKIPPED: the build with Rust $version, which neither micromamba nor rustup can fetch" >&2
    exit
fi

export RUSTC=$prefix/bin/rustc CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/oldest-rust
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_OPT_LEVEL=0
"$RUSTC" --version | grep -F "rustc $version."
"$prefix/bin/cargo" check --quiet --locked -p catan-core -p catan-ffi -p catan-py
