//! What every file of exported functions needs.

pub(crate) use std::{ffi::c_char, sync::atomic::AtomicBool};

pub(crate) use crate::{flat::*, guard::*, pointers::*, status::*, words::read_word};
