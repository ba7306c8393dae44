//! One agent against a table of another, and how sure the result is.

use std::{error::Error, fmt};

use catan_core::{Config, Counter, Events, Game, agents::Agent};

/// A game that has had so many turns is lost for everybody.
const TURN_LIMIT: i32 = 1000;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
pub struct Tally {
    games: u32,
    wins: u32,
    undecided: u32,
}

/// Plays so many games from `first_seed` on. The challenger's seat moves on with each, and `seat`
/// makes it or one of the others from a seed.
pub fn challenge(
    config: &Config,
    first_seed: u64,
    games: u32,
    seat: impl Fn(bool, u64) -> Fallible<Box<dyn Agent>>,
) -> Fallible<Tally> {
    let (mut tally, mut legal, mut events) = (Tally::default(), Vec::new(), Events::default());
    for seed in (0..games).map(|number| first_seed.wrapping_add(number.into())) {
        let mut game = Game::new(config.clone().seed(seed))?;
        let players = u64::from(game.players());
        let agents = (0..players).map(|at| seat(at == seed % players, seed.wrapping_mul(8) + at));
        let mut agents = agents.collect::<Fallible<Vec<_>>>()?;
        while let Some(mover) = game.to_move()
            && game.counter(None, Counter::TurnNumber) <= Some(TURN_LIMIT)
        {
            game.legal_actions_into(&mut legal);
            let action = agents[mover.index()].choose(&game.view(mover), &legal);
            game.apply_into(action.ok_or("an agent made no move")?, &mut events)?;
            for (seat, agent) in game.seats().into_iter().zip(&mut agents) {
                events.iter().for_each(|event| agent.observe(event.seen_by(seat)));
            }
        }
        tally.games += 1;
        tally.wins +=
            u32::from(game.winner().is_some_and(|it| it.index() as u64 == seed % players));
        tally.undecided += u32::from(game.winner().is_none());
    }
    Ok(tally)
}

/// The cells of a table: games, the share of wins, its 95% Wilson interval, and undecided games.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, wins, z) = (f64::from(self.games.max(1)), f64::from(self.wins), 1.96_f64);
        let middle = wins + z * z / 2.0;
        let spread = z * (wins * (games - wins) / games + z * z / 4.0).sqrt();
        let [low, high] = [-spread, spread].map(|it| 100.0 * (middle + it) / (games + z * z));
        let share = 100.0 * wins / games;
        write!(f, "{} | {share:.1}% | {low:.1} to {high:.1} | {}", self.games, self.undecided)
    }
}
