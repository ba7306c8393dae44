//! The C ABI. Each function converts, calls `catan-core` and converts back, and its doc comment
//! goes into `include/catan.h`.
//!
//! # Safety
//! One contract covers every function. A pointer is null, or else is aligned and valid for its
//! type: a handle is live, a buffer has its `capacity`, and text ends in a NUL. Nothing else uses
//! what a `*mut` points to during the call, and nothing changes what a `*const` points to. Each
//! `unsafe` block only hands those pointers to the helpers in `pointers` and `guard`, which refuse
//! null.

#![allow(non_camel_case_types, reason = "the types bear their C names")]
#![allow(clippy::missing_safety_doc, reason = "the crate has one contract, above")]

mod abi;
mod accounts;
mod agents;
mod analysis;
mod board;
mod config;
mod encoding;
mod flat;
mod game;
mod geometry;
mod guard;
mod history;
mod messages;
mod options;
mod pictures;
mod pointers;
mod prelude;
mod reasons;
mod secrets;
mod status;
mod table;
mod tracker;
mod view;
mod wording;
mod words;

/// The library's ABI version. A program that loads it at run time should compare this with
/// CATAN_ABI_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn catan_abi_version() -> u32 {
    abi::CATAN_ABI_VERSION
}

/// The library's release, such as "0.2.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn catan_version() -> *const std::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[test]
fn the_header_states_who_frees_and_who_may_share() {
    let header = include_str!("../../include/catan.h");
    let terms = |function: &str| {
        let (before, _) = header.split_once(&format!(" {function}(")).unwrap();
        before.rsplit_once("/**").unwrap().1
    };
    assert!(terms("catan_game_new").contains("the caller frees `*out` with `catan_game_free`"));
    assert!(terms("catan_game_free").contains("takes `game`"));
    assert!(terms("catan_game_apply").contains("no other may use `game` meanwhile"));
    assert!(terms("catan_game_to_json").contains("others may read `game` meanwhile"));
}
