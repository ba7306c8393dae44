//! The engine beside data that others made, and that is not the project's to publish.
//!
//! Each test looks for its data when it runs, and is reported as ignored if that is missing.
//! `docs/maintainers/testing.md` says where the data is read from.

#[path = "../rules/seafarers/digests.rs"]
mod digests;
mod games;
mod pioneers;
mod replay;
mod source;
mod transcript;

use std::{env, path::PathBuf, process::ExitCode};

use libtest_mimic::{Arguments, Trial};

/// The folder that `CATAN_<NAME>` gives, or else `shared/<name>` beside the checkout.
fn folder(name: &str) -> PathBuf {
    let variable = format!("CATAN_{}", name.to_uppercase());
    let Some(chosen) = env::var_os(&variable).map(PathBuf::from) else {
        return PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(name);
    };
    assert!(chosen.is_dir(), "{variable} is {}, which is no folder", chosen.display());
    chosen
}

/// A test of `data`, which is ignored if there is none.
fn trial<T: Send + 'static>(
    name: String,
    data: Option<T>,
    test: impl FnOnce(T) + Send + 'static,
) -> Trial {
    let is_missing = data.is_none();
    let run = || data.map(test).ok_or("its outside data is missing".into());
    Trial::test(name, run).with_ignored_flag(is_missing)
}

/// The text of a file, if it exists.
fn read(path: PathBuf) -> Option<String> {
    path.exists().then(|| std::fs::read_to_string(path).unwrap())
}

fn main() -> ExitCode {
    let trials = [games::trials(), pioneers::trials(), transcript::trials()];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}
