#!/usr/bin/env bash
# Usage: build.sh dev|release. Builds the package into catan-js/dist.
set -euo pipefail

cd "$(dirname "$0")/.."
profile=$1
target=wasm32-unknown-unknown
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-../target}/js
export PATH=$PWD/../node_modules/.bin:$PATH

# Where rustup cannot fetch the target, conda-forge has it with a Rust of its own. That toolchain
# outlives `cargo clean`, and serves every checkout.
version=1.94.0
conda=${XDG_CACHE_HOME:-$HOME/.cache}/catan/rust-$version-wasm
if [[ ! -d $(rustc --print target-libdir --target $target) ]] &&
    { [[ -x $conda/bin/cargo ]] || ! timeout 300 rustup target add $target; }; then
    [[ -x $conda/bin/cargo ]] || micromamba create --quiet --yes --prefix "$conda" \
        --override-channels --channel conda-forge "rust=$version" "rust-std-$target=$version"
    PATH=$conda/bin:$PATH
fi

cargo build --locked --profile "$profile" --target $target
built=$CARGO_TARGET_DIR/$target/${profile/dev/debug}
if [[ ! $built/bound/catan_bg.wasm -nt $built/catan_js.wasm ]]; then
    cargo run --locked --quiet -p catan-bindgen -- "$built/catan_js.wasm" "$built/bound"
    if [[ $profile == release ]]; then
        wasm-opt -Oz "$built/bound/catan_bg.wasm" -o "$built/bound/catan_bg.wasm"
    fi
fi

rm -rf dist
mkdir -p dist lib/generated
cp "$built/bound/catan_bg.wasm" dist/catan.wasm
cp ../LICENSE-* dist
# Each call of this function makes an instance with a memory of its own. See lib/instances.ts.
{
    echo 'export default function glue() {'
    cat "$built/bound/catan.js"
    echo 'return wasm_bindgen; }'
} >dist/glue.js

tsx scripts/types.ts >lib/generated/words.ts
tsc
tsx scripts/schemas.ts
