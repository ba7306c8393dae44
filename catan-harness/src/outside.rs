//! Data that is not the project's to publish.

use std::{env, io::Write, path::PathBuf};

/// The folder that `CATAN_<NAME>` gives, or else `shared/<name>` beside the checkout. If there is
/// no such folder, this says that `test` is skipped.
pub fn folder(name: &str, test: &str) -> Option<PathBuf> {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(name);
    let chosen = env::var_os(format!("CATAN_{}", name.to_uppercase()));
    let folder = chosen.map_or_else(beside, PathBuf::from);
    if !folder.is_dir() {
        skip(&format!("{test}, for there is no {}", folder.display()));
        return None;
    }
    Some(folder)
}

/// Says that a test is skipped, and why. The test runner would hide what `eprintln!` says.
pub fn skip(reason: &str) {
    writeln!(std::io::stderr(), "SKIPPED: {reason}").expect("standard error is open");
}
