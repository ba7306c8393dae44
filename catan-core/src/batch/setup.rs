//! What a batch is made from.

use alloc::{collections::BTreeMap, sync::Arc, vec, vec::Vec};

use crate::{Error, Game, agents::Lineup, encode::OptionalPart};

/// A [`Lineup`], and what else a [`Batch`](super::Batch) is to do.
///
/// ```
/// # use catan_core::{*, agents::*, batch::*, encode::*};
/// let start = Game::new(Config::new(3).board(Board::Beginner))?;
/// let setup = Setup::new(Lineup::new(start.config(), &[None; 3])?)
///     .agents([&[None, Some("random"), None][..], &[None, None, Some("search:500")]])?
///     .starts(vec![start.clone()])
///     .parts(&[OptionalPart::CardCounts])
///     .history(true);
/// let mut batch = Batch::new(setup, &[7, 8], &Serial)?;
/// assert_eq!(batch.game(1).key(), start.key());
///
/// batch.apply(&[Some(Action::Roll), None], &Serial)?;
/// assert_eq!(batch.history(0).unwrap().moves()[0].action, Action::Roll);
/// assert!(matches!(batch.events(0).unwrap()[0], Event::Rolled { .. }));
///
/// batch.set_games(&[(0, start.clone())], &Serial)?;
/// assert!(*batch.game(0) == start && batch.last_history(0).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Setup {
    /// They differ only in their agents.
    pub(super) lineups: Vec<Lineup>,
    /// The number of each game's lineup, unless all have the first.
    pub(super) seating: Option<Vec<usize>>,
    pub(super) starts: Arc<[Game]>,
    pub(super) parts: Vec<OptionalPart>,
    pub(super) keeps_history: bool,
}

/// The type's example shows each of these.
impl Setup {
    /// Every game is dealt anew and has the lineup's agents.
    pub fn new(lineup: Lineup) -> Self {
        let (lineups, starts) = (vec![lineup], Arc::default());
        Self { lineups, seating: None, starts, parts: Vec::new(), keeps_history: false }
    }

    /// Gives each game its own agents, as for [`Lineup::new`], in place of the lineup's.
    ///
    /// # Errors
    /// An unknown name, or the wrong number of them.
    pub fn agents<'a>(
        mut self,
        by_game: impl IntoIterator<Item = &'a [Option<&'a str>]>,
    ) -> Result<Self, Error> {
        let (mut numbers, mut lineups, mut seating) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (game, names) in by_game.into_iter().enumerate() {
            let number = *numbers.entry(names).or_insert(lineups.len());
            if number == lineups.len() {
                let lineup = self.lineups[0].with_agents(names);
                lineups.push(lineup.map_err(|error| error.at_index(game).at("agents"))?);
            }
            seating.push(number);
        }
        if !lineups.is_empty() {
            self.lineups = lineups;
        }
        Ok(Self { seating: Some(seating), ..self })
    }

    /// Every game goes on from one of these, with the dice of its own seed. They are taken in turn:
    /// of `n` games, game `i` starts from number `i`, then from `i + n`, and so on round the list.
    pub fn starts(self, starts: Vec<Game>) -> Self {
        Self { starts: starts.into(), ..self }
    }

    /// The optional parts of the encoding. The batch keeps the trackers and drafts that they need.
    pub fn parts(self, parts: &[OptionalPart]) -> Self {
        Self { parts: parts.into(), ..self }
    }

    /// Whether to keep each game's moves and events, and the moves of the last game that ended in
    /// its place.
    pub fn history(self, keeps_history: bool) -> Self {
        Self { keeps_history, ..self }
    }
}

impl From<Lineup> for Setup {
    fn from(lineup: Lineup) -> Self {
        Self::new(lineup)
    }
}
