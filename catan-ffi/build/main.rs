//! Generates from the schema what would otherwise be written for each kind by hand.

mod actions;
#[cfg(feature = "header")]
mod constants;
#[cfg(feature = "header")]
mod header;
#[path = "../src/flat/layout.rs"]
mod layout;

use std::{env, fs, path::PathBuf};

use catan_core::schema::VOCABULARIES;

include!("../src/abi.rs");

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let write = |name, text: String| fs::write(out.join(name), text).expect("OUT_DIR is writable");
    write("actions.rs", actions::conversions());
    write("names.rs", names());
    println!("cargo::rerun-if-changed=build");

    #[cfg(feature = "header")]
    {
        write("catan.h", header::generate());
        println!("cargo::rerun-if-changed=src\ncargo::rerun-if-changed=cbindgen.toml");
    }

    // The fuzzers build this source under another name, and not as a shared library.
    let is_shared = env!("CARGO_PKG_NAME") == "catan-ffi";
    if is_shared && env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libcatan.so.{CATAN_ABI_VERSION}");
    }
}

/// The name of each word of each vocabulary, as C strings.
fn names() -> String {
    let lists = VOCABULARIES.iter().map(|vocabulary| {
        let names = vocabulary.words.iter().map(|word| format!("c{:?},", word.name));
        format!("&[{}],\n", names.collect::<String>())
    });
    format!("&[{}]", lists.collect::<String>())
}
