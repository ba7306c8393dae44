//! Digests of what the rulebooks print on the Seafarers boards, for 3 to 6 players.
//!
//! They are made from a transcript of the pictures, never from the engine: `tests/referees` checks
//! them against the transcript, and `printed.rs` checks the engine against them. Both list the
//! same facts, one to a line, such as a hex with its terrain and number. A `*` is dealt at random.

use catan_core::Board;

/// Each topic, and the CRC-32 of its sorted lines.
pub const DIGESTS: [(&str, u32); 8] = [
    ("hexes", 0xeab9_25e7),
    ("harbors", 0xaa03_7d5f),
    ("starts", 0x9e59_378a),
    ("gifts", 0x8765_3d4f),
    ("villages", 0xef77_d4e8),
    ("colors", 0xc476_9e7d),
    ("circuit", 0x21a2_2504),
    ("wonders", 0x179f_25bf),
];

/// Asserts that these facts, by board and number of players, are the pinned ones. A failure lists
/// them, to be compared with those of the transcript or of an earlier commit.
#[track_caller]
pub fn assert_pinned(topic: &str, boards: impl Iterator<Item = (Board, u8, Vec<String>)>) {
    let mut lines = Vec::new();
    for (board, players, facts) in boards {
        lines.extend(facts.iter().map(|fact| format!("{board} for {players}: {fact}\n")));
    }
    lines.sort();
    let (text, mut crc) = (lines.concat(), flate2::Crc::new());
    crc.update(text.as_bytes());
    assert!(!text.is_empty(), "nothing is listed for the {topic}");
    assert!(
        DIGESTS.contains(&(topic, crc.sum())),
        "{text}the digest of the {topic} is {:#010x}",
        crc.sum()
    );
}

/// A place by its coordinates.
pub fn coordinates(place: impl Into<catan_core::Place>) -> String {
    serde_json::to_string(&place.into()).unwrap()
}
