//! Oversized and deeply nested input is refused in bounded memory, and long records scale.
//! `cargo bench -- input` shows the times.

use allocation_counter::measure;
use catan_core::{Record, limits::MAX_TEXT_BYTES};
use catan_harness::inputs::{READERS, USUAL_STEPS, hostile, record_of};

#[test]
fn text_beyond_the_limit_is_refused_unread() {
    let text = format!("{{}}{}", " ".repeat(MAX_TEXT_BYTES - 1));
    for read in READERS {
        let used = measure(|| assert_eq!(read(&text).unwrap_err().code(), "too_large"));
        assert!(used.bytes_total < 4096, "{used:?}");
    }
}

#[test]
fn deep_nesting_is_refused_before_its_end() {
    for text in ["[", r#"{"position":"#].map(|open| open.repeat(500_000)) {
        for read in READERS {
            let used = measure(|| assert!(read(&text).is_err()));
            assert!(used.bytes_total < 1 << 16, "{used:?}");
        }
    }
}

#[test]
fn hostile_text_is_refused_in_a_few_words_within_a_gibibyte() {
    for (shape, read, text) in hostile() {
        assert!((MAX_TEXT_BYTES - 256..=MAX_TEXT_BYTES).contains(&text.len()), "{shape}");
        let mut words = String::new();
        let used = measure(|| words = read(&text).expect_err(shape).to_string());
        println!("{:4} MiB for {shape}", used.bytes_max >> 20);
        assert!(words.len() < 4096, "{shape}: an error of {} bytes", words.len());
        assert!(used.bytes_max < 1 << 30, "{shape}: {used:?}");
    }
}

#[test]
fn a_record_ten_times_as_long_allocates_about_ten_times_as_much() {
    let [usual, long] = [USUAL_STEPS, 10 * USUAL_STEPS].map(|steps| {
        let text = record_of(steps);
        let load = || Record::from_json(&text).unwrap().replay().unwrap();
        measure(|| assert_eq!(load().moves().len(), steps))
    });
    assert!(long.count_total < 11 * usual.count_total, "{usual:?}, then {long:?}");
    assert!(long.bytes_total < 12 * usual.bytes_total, "{usual:?}, then {long:?}");
}
