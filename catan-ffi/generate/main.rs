//! Generates from the schema what would otherwise be written for each kind by hand.
//!
//! The files are checked in. A build script would make every user compile the core twice.

mod actions;
mod constants;
mod header;
#[path = "../src/flat/layout.rs"]
mod layout;

use std::{env, fs, path::Path};

use catan_core::schema::VOCABULARIES;

const FFI: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/catan-ffi");
const NOTICE: &str = "// `make header` generates this file.\n";

/// Each path, from `catan-ffi`, with its text.
fn files() -> [(&'static str, String); 3] {
    [
        ("src/generated/actions.rs", format!("{NOTICE}\n{}\n", actions::conversions())),
        ("src/generated/names.rs", format!("{NOTICE}\n{}\n", names())),
        ("../include/catan.h", header::generate()),
    ]
}

/// The name of each word of each vocabulary, as C strings.
fn names() -> String {
    let lists = VOCABULARIES.iter().map(|vocabulary| {
        let names = vocabulary.words.iter().map(|word| format!("        c{:?},\n", word.name));
        format!("    // {}\n    &[\n{}    ],\n", vocabulary.name, names.collect::<String>())
    });
    format!("&[\n{}]", lists.collect::<String>())
}

#[test]
fn the_generated_files_are_current() {
    for (path, fresh) in files() {
        let file = Path::new(FFI).join(path);
        if env::var_os("CATAN_WRITE_HEADER").is_some() {
            fs::write(&file, &fresh).unwrap();
        }
        let checked_in = fs::read_to_string(file).unwrap();
        assert!(checked_in == fresh, "{path} is stale: run `make header`");
    }
}
