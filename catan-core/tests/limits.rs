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

#[test]
fn a_record_beyond_the_limit_of_a_text_loads_in_little_memory() {
    let text = record_of(160_000);
    assert!(text.len() > MAX_TEXT_BYTES);
    let mut record = None;
    let used = measure(|| record = Record::from_json(&text).ok());
    assert!(used.bytes_max < 4 * text.len() as u64, "{used:?}");
    assert!(record.unwrap().to_json() == text);

    let loose = format!("\u{feff} {}", text.replace("\"moves\":[", "\"Moves\" : [\n"));
    assert_eq!(Record::from_json(&loose).unwrap().moves().len(), 160_000);
    let cut = Record::from_json(&text[..MAX_TEXT_BYTES + 1]).unwrap_err();
    assert!(cut.code() == "invalid_record" && cut.path().starts_with("moves["), "{cut}");
}

#[test]
fn only_true_moves_may_make_a_record_long() {
    let long = |unit: &str| unit.repeat(2 * MAX_TEXT_BYTES / unit.len());
    for (text, code) in [
        (format!(r#"{{"moves":[{}"#, long("[")), "invalid_record"),
        (format!(r#"{{"moves":[{}0]}}"#, long("0,")), "invalid_record"),
        (format!(r#"{{"moves":[[{}0]]}}"#, long("0,")), "too_large"),
        (format!(r#"{{"moves":["{}"]}}"#, long("x")), "too_large"),
        (format!(r#"{{"moves":[],"end":[{}0]}}"#, long("0,")), "too_large"),
        (format!(r#"{{"start":[{}0],"moves":[]}}"#, long("0,")), "too_large"),
    ] {
        let used = measure(|| assert_eq!(Record::from_json(&text).unwrap_err().code(), code));
        assert!(used.bytes_max < 4 << 20, "{}: {used:?}", &text[..20]);
    }
}
