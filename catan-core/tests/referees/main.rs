//! Replays games that other programs refereed. Every move must be accepted, and the hands, awards,
//! points and winner must equal the source's.
//!
//! The games are not the project's to publish. They are read from `CATAN_GAMES`, or else from
//! `shared/games` beside the checkout. `docs/testing.md` gives their format.

mod replay;
mod source;

use catan_harness::outside::{folder, skip};
use source::Source;

fn replay_all(ruleset: &str) {
    let Some(folder) = folder("games", &format!("the {ruleset} games")) else { return };
    let paths = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let paths =
        paths.filter(|path| path.to_string_lossy().trim_end_matches(".gz").ends_with(".jsonl"));
    let (mut games, mut moves, mut failures) = (0, 0, Vec::new());
    for path in paths {
        let source = Source::read(&path);
        if source.ruleset() == ruleset {
            (games, moves) = (games + 1, moves + source.moves.len());
            let failure = replay::check(&source).err();
            failures.extend(failure.map(|cause| format!("{}: {cause}", path.display())));
        }
    }
    assert!(failures.is_empty(), "{} of {games} failed:\n{}", failures.len(), failures.join("\n"));
    match games {
        0 => skip(&format!("{} has no {ruleset} game", folder.display())),
        _ => println!("{games} {ruleset} games of {moves} moves agree"),
    }
}

#[test]
fn base_games_replay() {
    replay_all("base");
}

#[test]
fn games_of_five_and_six_replay() {
    replay_all("base_5_6");
}

#[test]
fn seafarers_games_replay() {
    replay_all("seafarers");
}
