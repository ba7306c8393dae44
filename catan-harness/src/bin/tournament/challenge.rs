//! One agent against a table of another, and how sure the result is.

use std::{
    error::Error,
    fmt,
    time::{Duration, Instant},
};

use catan_core::{Action, Config, Counter, Events, Game, Seat, agents::Agent};
use catan_harness::GreedyTrader;

/// A game that has had so many turns is lost for everybody.
const TURN_LIMIT: i32 = 1000;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
pub struct Tally {
    games: u32,
    wins: u32,
    undecided: u32,
    /// The challenger's time for the moves in which it had a choice, and how many those were.
    time: Duration,
    moves: u32,
    offers: u32,
    trades: u32,
}

/// Plays so many games from `first_seed` on. The challenger's seat moves on with each, and `seat`
/// makes it or one of the others from a seed. `is_greedy` adds the habit of [`GreedyTrader`].
pub fn challenge(
    config: &Config,
    first_seed: u64,
    games: u32,
    is_greedy: bool,
    seat: impl Fn(bool, u64) -> Fallible<Box<dyn Agent>>,
) -> Fallible<Tally> {
    let (mut tally, mut legal, mut events) = (Tally::default(), Vec::new(), Events::default());
    for seed in (0..games).map(|number| first_seed.wrapping_add(number.into())) {
        let mut game = Game::new(config.clone().seed(seed))?;
        let players = u64::from(game.players());
        let agents = (0..players).map(|at| seat(at == seed % players, seed.wrapping_mul(8) + at));
        let mut agents = agents.collect::<Fallible<Vec<_>>>()?;
        let challenger = Seat::new((seed % players) as u8);
        let mut greedy = GreedyTrader::default();
        while let Some(mover) = game.to_move()
            && game.counter(None, Counter::TurnNumber) <= Some(TURN_LIMIT)
        {
            game.legal_actions_into(&mut legal);
            let start = Instant::now();
            let habit = (is_greedy && mover == challenger).then(|| greedy.choose(&game, mover));
            let action =
                habit.flatten().or_else(|| agents[mover.index()].choose(&game.view(mover), &legal));
            let action = action.ok_or("an agent made no move")?;
            if mover == challenger && (legal.len() > 1 || action != legal[0]) {
                (tally.time, tally.moves) = (tally.time + start.elapsed(), tally.moves + 1);
            }
            match action {
                Action::OfferTrade { .. } if mover == challenger => tally.offers += 1,
                Action::ConfirmTrade { partner } if [mover, partner].contains(&challenger) => {
                    tally.trades += 1;
                }
                _ => {}
            }
            game.apply_into(action, &mut events)?;
            for (seat, agent) in game.seats().into_iter().zip(&mut agents) {
                events.iter().for_each(|event| agent.observe(event.seen_by(seat)));
            }
        }
        tally.games += 1;
        tally.wins += u32::from(game.winner() == Some(challenger));
        tally.undecided += u32::from(game.winner().is_none());
    }
    Ok(tally)
}

/// The first lines of a table of tallies, each after its ruleset. Offers and trades are the
/// challenger's, for each game.
pub const HEADING: &str = "\
| Ruleset | Games | Wins | 95% interval | Undecided | Offers | Trades | ms a move |
|---|---|---|---|---|---|---|---|";

/// The cells of a row under [`HEADING`]. The interval of the wins is Wilson's.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, wins, z) = (f64::from(self.games.max(1)), f64::from(self.wins), 1.96_f64);
        let middle = wins + z * z / 2.0;
        let spread = z * (wins * (games - wins) / games + z * z / 4.0).sqrt();
        let [low, high] = [-spread, spread].map(|it| 100.0 * (middle + it) / (games + z * z));
        let share = 100.0 * wins / games;
        write!(f, "{} | {share:.1}% | {low:.1} to {high:.1} | ", self.games)?;
        let [offers, trades] = [self.offers, self.trades].map(|it| f64::from(it) / games);
        let time = 1000.0 * self.time.as_secs_f64() / f64::from(self.moves.max(1));
        write!(f, "{} | {offers:.1} | {trades:.1} | {time:.2}", self.undecided)
    }
}
