//! The parser of Pioneers' files. Whatever loads must play on.

#![no_main]

use catan_core::Config;
use fastrand::Rng;

/// A file with every keyword and every form of cell.
const FILE: &str = "title T\ndesc D\n# note\nvariant islands\nrandom-terrain\ndomestic-trade\n\
    strict-trade\nuse-pirate\ncheck-victory-at-end-of-turn\nuse-dice-deck\nsevens-rule 1\n\
    num-players 3\nvictory-points 7\nnum-roads 15\nnum-ships 15\nnum-settlements 5\nnum-cities 4\n\
    num-bridges 1\nnum-city-walls 1\nresource-count 19\ndevelop-soldier 9\ndevelop-road 2\n\
    develop-monopoly 2\ndevelop-plenty 2\ndevelop-chapel 1\nisland-discovery-bonus 1,-2\n\
    chits 5,9,6,4,8\nmap\nsw0,h0,t1,sR,g3+\n-,p2,f6,s?2+,d4\nm7,s8,h10,s,sm3\n.\nnosetup 1 0 1\n";

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(import) = Config::from_pioneers(text) {
        assert_eq!(Config::from_json(&import.config.to_json()).as_ref(), Ok(&import.config));
        catan_fuzz::play_config(&import.config.to_json());
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let is_lost = !bytes[..size].starts_with(b"title") || Rng::with_seed(seed.into()).u8(..64) == 0;
    if is_lost && FILE.len() <= most.min(bytes.len()) {
        bytes[..FILE.len()].copy_from_slice(FILE.as_bytes());
        return FILE.len();
    }
    libfuzzer_sys::fuzzer_mutate(bytes, size, most)
});
