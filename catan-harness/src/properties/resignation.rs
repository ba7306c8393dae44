//! A seat can resign at any step.

use catan_core::{Action, Game, Seat, View};
use fastrand::Rng;

use crate::{Property, Step};

/// The game never waits on a seat that has resigned, and that seat never wins. Wherever all but one
/// resign, the last wins, and each game on the way is sound and can be saved.
pub struct Resignations;

impl Property for Resignations {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        check(step.after);
        if !step.is_spot_check {
            return;
        }
        let mut game = step.after.clone();
        let mut seats: Vec<Seat> =
            game.seats().iter().filter(|&it| !game.resigned().contains(it)).collect();
        random.shuffle(&mut seats);
        while !game.is_over() {
            let seat = seats.pop().expect("the last seat has won");
            game.apply_as(seat, Action::Resign)
                .unwrap_or_else(|refusal| panic!("{seat}: {refusal}"));
            check(&game);
            game.check_invariants().unwrap_or_else(|error| panic!("{seat} resigned: {error}"));
            assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(&game), "{seat} resigned");
            let view = game.view(random.choice(game.seats().iter().collect::<Vec<_>>()));
            assert_eq!(View::from_json(&view.to_json()).as_ref(), Ok(&view), "{seat} resigned");
            if let [last] = seats[..] {
                assert_eq!(game.winner(), Some(last));
            }
        }
    }
}

fn check(game: &Game) {
    assert!((game.waiting_on() & game.resigned()).is_empty(), "it waits on {}", game.resigned());
    assert!(
        game.winner().is_none_or(|seat| !game.resigned().contains(seat)),
        "the winner resigned"
    );
}
