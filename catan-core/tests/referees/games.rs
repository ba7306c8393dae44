//! Replays games that other programs refereed. Every move must be accepted, and the hands, awards,
//! points and winner must equal the source's. `docs/maintainers/testing.md` gives their format.

use std::path::PathBuf;

use libtest_mimic::Trial;

use crate::{folder, replay, source::Source, trial};

pub fn trials() -> Vec<Trial> {
    let paths = folder("games").read_dir().into_iter().flatten().map(|file| file.unwrap().path());
    let paths =
        paths.filter(|path| path.to_string_lossy().trim_end_matches(".gz").ends_with(".jsonl"));
    let mut unclaimed = Vec::from_iter(paths.map(|path| (Source::read(&path), path)));
    let of_ruleset = |ruleset| {
        let games = Vec::from_iter(unclaimed.extract_if(.., |(game, _)| game.ruleset() == ruleset));
        trial(format!("{ruleset}_games_replay"), (!games.is_empty()).then_some(games), replay_all)
    };
    ["base", "base_5_6", "seafarers"].map(of_ruleset).into()
}

fn replay_all(games: Vec<(Source, PathBuf)>) {
    let failure = |(game, path): &(Source, PathBuf)| {
        replay::check(game).err().map(|cause| format!("{}: {cause}", path.display()))
    };
    let failures = Vec::from_iter(games.iter().filter_map(failure));
    let (failed, all) = (failures.len(), games.len());
    assert!(failures.is_empty(), "{failed} of {all} failed:\n{}", failures.join("\n"));
}
