//! The parser of records. One that loads may replay, and is then undone to its start.

#![no_main]

use catan_core::Record;

fn read(text: &str) -> Option<()> {
    let record = Record::from_json(text).ok()?;
    assert_eq!(Record::from_json(&record.to_json()).as_ref(), Ok(&record));
    catan_fuzz::play_on(record.end().clone());
    let mut history = record.replay().ok()?;
    while history.undo().is_some() {
        history.check_invariants().unwrap();
    }
    assert!(history.key() == record.start().key());
    Some(())
}

catan_fuzz::parser!(write: |game| game.record().to_json(), read: read);
