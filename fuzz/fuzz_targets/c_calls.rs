//! Arbitrary sequences of C calls.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = catan_fuzz::c_calls::run(arbitrary::Unstructured::new(bytes));
});
