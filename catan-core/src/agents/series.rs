//! Many games between the agents of a pool: which deal each has, and who sits where.

use alloc::{string::String, sync::Arc, vec::Vec};

use super::{Failure, Guests, Lineup, MatchRules, Referee, Spec, nth_seed};
use crate::{
    Chance, Config, Counter, Error, Game, History, Record, Seat,
    error::ensure,
    random::{Random, Stream},
};

const MOST_AGENTS: usize = 255;

/// Who sits where in the games of a [`Series`], whose example shows the use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seating {
    /// The pool's order is that of the seats, and each game has a deal of its own.
    Fixed,
    /// Each game has a deal of its own. So many games are split into a share for each seat, and
    /// after each share the agents move on by one.
    Shares(u64),
    /// Each deal, with its dice, is played once for each seat, and after each game the agents move
    /// on by one. From a pool larger than the table, all agents get equally many deals.
    Rotated,
}

/// Numbered games. Each depends only on the series and its number, so they may be played in any
/// order and on any machine.
///
/// ```
/// # use catan_core::{*, agents::*};
/// let pool = [Some("heuristic"), Some("random"), Some("random")];
/// let series = Series::new(Config::new(3), &pool, Seating::Rotated, 7, MatchRules::default())?;
/// let series = series.with_records(["Ada", "Bo", "Cy"].map(String::from).into())?;
/// assert_eq!(series.seated(1), [2, 0, 1]);
///
/// let Played::Finished(row) = series.play(1, &mut Vec::new(), || false)? else { panic!() };
/// assert_eq!(row.winner, Some(Seat::new(1)));
/// let record = row.record.unwrap();
/// assert_eq!(record.agents(), ["Cy", "Ada", "Bo"]);
///
/// let playouts = series.starting_from(record.start().clone())?;
/// # Ok::<(), Error>(())
/// ```
pub struct Series {
    config: Config,
    lineup: Arc<Lineup>,
    start: Option<Game>,
    pool: Vec<Option<Spec>>,
    seating: Seating,
    seed: u64,
    rules: MatchRules,
    /// The pool's names, if there are records.
    names: Option<Vec<String>>,
}

/// What became of one game of a [`Series`].
#[non_exhaustive]
#[allow(clippy::large_enum_variant)] // The large one is the usual one.
pub enum Played {
    /// It was played to its end, or to the turn limit.
    Finished(Row),
    /// A guest failed, and the rules stop at that.
    Failed(Failure),
    /// It was called off.
    Stopped,
}

/// A finished game of a [`Series`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The seed of its deal, its dice and its built-in agents.
    pub seed: u64,
    /// For each seat, its agent's position in the pool.
    pub agents: Vec<u8>,
    /// As by [`Referee::winner`].
    pub winner: Option<Seat>,
    /// For each seat, with its hidden points.
    pub points: Vec<i32>,
    /// The number of its last turn.
    pub turns: u32,
    /// How many steps were played.
    pub steps: u32,
    /// As by [`Referee::failures`].
    pub failures: Vec<Failure>,
    /// Its record, if the series keeps them.
    pub record: Option<Record>,
}

/// The type's example shows each of these.
impl Series {
    /// `pool` has built-in agents, as for [`Lineup::new`], and `None` for each guest. Chance is
    /// seeded, whatever the config says.
    ///
    /// # Errors
    /// Those of [`Game::new`], an unknown name, or a pool that does not fill the table. Only
    /// [`Seating::Rotated`] takes a larger one, of up to 255.
    pub fn new(
        config: Config,
        pool: &[Option<&str>],
        seating: Seating,
        seed: u64,
        rules: MatchRules,
    ) -> Result<Self, Error> {
        let config = config.chance(Chance::Seeded);
        let lineup = Arc::new(Lineup::limiting(&Game::new(config.clone())?, rules.turn_limit));
        let (players, named) = (lineup.template().seats().len(), pool.len());
        let hint = if named > players { "; a larger pool needs rotation" } else { "" };
        ensure!(
            named == players || named > players && seating == Seating::Rotated,
            "expected an agent for each of {players} seats, found {named}{hint}"
        );
        ensure!(named <= MOST_AGENTS, "a pool has up to {MOST_AGENTS} agents, not {named}");
        let pool = Spec::parse_all(pool)?;
        Ok(Self { config, lineup, start: None, pool, seating, seed, rules, names: None })
    }

    /// Makes every game a playout of this one, with its own dice and draws to come.
    ///
    /// # Errors
    /// The game has another number of players.
    pub fn starting_from(self, start: Game) -> Result<Self, Error> {
        let (players, found) = (self.lineup.template().players(), start.players());
        ensure!(players == found, "expected a game of {players} players, found {found}");
        Ok(Self { start: Some(start), ..self })
    }

    /// Keeps each game's record, which calls the pool's agents by these names.
    ///
    /// # Errors
    /// The wrong number of names.
    pub fn with_records(self, names: Vec<String>) -> Result<Self, Error> {
        let (agents, named) = (self.pool.len(), names.len());
        ensure!(agents == named, "expected a name for each of {agents} agents, found {named}");
        Ok(Self { names: Some(names), ..self })
    }

    /// For each seat of a game, its agent's position in the pool.
    pub fn seated(&self, number: u64) -> Vec<u8> {
        let (players, agents) = (self.players(), self.pool.len() as u64);
        let mut table = Vec::from_iter(0..agents as u8);
        if agents > players {
            // In a round of as many deals as agents, the table slides along one shuffled order.
            let deal = self.deal(number);
            Random::new(nth_seed(!self.seed, deal / agents), Stream::Sample).shuffle(&mut table);
            table.rotate_left((deal % agents) as usize);
            table.truncate(players as usize);
        }
        let shift = match self.seating {
            Seating::Fixed => 0,
            Seating::Shares(games) => {
                (u128::from(number) * u128::from(players) / u128::from(games.max(1))) as u64
            }
            Seating::Rotated => number,
        };
        table.rotate_right((shift % players) as usize);
        table
    }

    /// Plays one game, with the guests that [`seated`](Self::seated) names. It ends soon after
    /// `stop` has become true.
    ///
    /// # Errors
    /// Those of [`Game::new`].
    pub fn play(
        &self,
        number: u64,
        guests: &mut dyn Guests,
        stop: impl Fn() -> bool,
    ) -> Result<Played, Error> {
        let (seed, agents) = (nth_seed(self.seed, self.deal(number)), self.seated(number));
        let game = self.first_state(seed)?;
        let first_step = game.step();
        let mut history = self.names.is_some().then(|| History::new(game.clone()));
        let specs = agents.iter().map(|&at| self.pool[usize::from(at)]);
        let mut referee = Referee::seated(game, self.lineup.clone(), specs, seed, self.rules);
        let verdict = referee.play(guests, stop, |_, action, _| {
            if let Some(history) = &mut history {
                history.apply(action).expect("the same game has accepted it");
            }
        });
        if let Err(failure) = verdict {
            return Ok(Played::Failed(failure));
        } else if !referee.is_over() {
            return Ok(Played::Stopped);
        }
        let record = history.zip(self.names.as_ref()).map(|(history, names)| {
            history.record().with_agents(agents.iter().map(|&at| names[usize::from(at)].clone()))
        });
        let game = referee.game();
        Ok(Played::Finished(Row {
            seed,
            winner: referee.winner(),
            points: game.seats().into_iter().map(|seat| game.victory_points(seat)).collect(),
            turns: game.counter(None, Counter::TurnNumber).unwrap_or_default().unsigned_abs(),
            steps: game.step().saturating_sub(first_step),
            failures: referee.failures().into(),
            record: record.transpose()?,
            agents,
        }))
    }

    fn players(&self) -> u64 {
        self.lineup.template().players().into()
    }

    fn deal(&self, number: u64) -> u64 {
        if self.seating == Seating::Rotated { number / self.players() } else { number }
    }

    fn first_state(&self, seed: u64) -> Result<Game, Error> {
        let mut game = self.start.as_ref().unwrap_or(self.lineup.template()).clone();
        if self.start.is_some() {
            game.reseed(seed);
            game.set_chance(Chance::Seeded);
        } else {
            game.reset(&self.config.clone().seed(seed))?;
        }
        Ok(game)
    }
}
