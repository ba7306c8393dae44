//! What all games of a batch share.

use alloc::{sync::Arc, vec, vec::Vec};

use super::{
    Outputs, Setup,
    job::{LARGEST, Task},
};
use crate::{
    Action, Error, Game,
    agents::Lineup,
    encode::{Encoding, OptionalPart},
    error::{ensure, invalid},
    game::with_state,
};

/// How many groups the games of a step are sorted into.
const KINDS: usize = 32;

#[derive(Clone)]
pub(super) struct Plan {
    /// They differ only in their agents.
    pub(super) lineups: Vec<Arc<Lineup>>,
    pub(super) encoding: Encoding,
    pub(super) players: usize,
    pub(super) starts: Arc<[Game]>,
    pub(super) auto_reset: bool,
    pub(super) keeps_history: bool,
    /// Whether forced moves are played here, since a lineup would overlook that a draft is a choice.
    pub(super) plays_forced: bool,
    has_agents: bool,
    has_slow_agents: bool,
    /// The number of each index's block.
    kinds: Vec<u8>,
    /// The index of `end_turn`.
    pub(super) end_turn: usize,
}

impl Plan {
    pub(super) fn new(setup: Setup) -> Result<Self, Error> {
        let Setup { lineups, starts, parts, keeps_history, .. } = setup;
        if lineups.iter().any(|lineup| lineup.callers().is_empty()) {
            return Err(invalid!("leave the caller a seat").at("agents").coded("invalid_value"));
        }
        let game = lineups[0].template().clone();
        let encoding = Encoding::with_parts(&game, &parts).map_err(|error| error.at("parts"))?;
        let plays_forced = parts.contains(&OptionalPart::Draft) && lineups[0].plays_forced();
        let blocks = encoding.action_blocks().iter().enumerate();
        let mut plan = Self {
            kinds: blocks.flat_map(|(number, it)| it.range().map(move |_| number as u8)).collect(),
            end_turn: encoding.index(&game.view(None), Action::EndTurn).unwrap_or_default(),
            players: game.seats().len(),
            has_agents: lineups.iter().any(|lineup| lineup.callers() != game.seats()),
            has_slow_agents: lineups.iter().any(Lineup::has_slow_agents),
            lineups: Vec::from_iter(
                lineups
                    .into_iter()
                    .map(|it| Arc::new(if plays_forced { it.play_forced(false) } else { it })),
            ),
            starts: Arc::default(),
            auto_reset: true,
            encoding,
            keeps_history,
            plays_forced,
        };
        let starts = starts.iter().enumerate();
        let starts =
            starts.map(|(at, game)| plan.admit(game).map_err(|it| it.at_index(at).at("starts")));
        plan.starts = starts.collect::<Result<_, _>>()?;
        Ok(plan)
    }

    /// A game by the batch's rules.
    pub(super) fn template(&self) -> &Game {
        self.lineups[0].template()
    }

    /// The caller's game as one of the batch.
    pub(super) fn admit(&self, game: &Game) -> Result<Game, Error> {
        self.encoding.check_rules(game, "batch")?;
        ensure!(!game.is_over(), "the game is over");
        let usual = self.template();
        if game.rules().revision != usual.rules().revision {
            return Game::read_beside(&game.write_beside(usual), usual);
        }
        let mut game = game.clone();
        if game.rules() == usual.rules() {
            // One ruleset for all stays in the cache.
            with_state!(game.state_mut(), state => state.rules.clone_from(usual.rules()));
        }
        Ok(game)
    }

    /// The length of a row of bits.
    #[inline]
    pub(super) fn words(&self) -> usize {
        self.encoding.action_count().div_ceil(64)
    }

    /// How many games are worth waking a thread for.
    pub(super) fn job_size(&self) -> usize {
        if self.has_agents { 16 } else { LARGEST }
    }

    /// Whether the task may take more than some tenths of a second. Only such a task can be
    /// stopped, since the backup that this needs would slow a quick one.
    pub(super) fn may_take_long(&self, task: Task<'_>, games: usize, out: &Outputs<'_>) -> bool {
        // These are rough nanoseconds. The work on a game grows with its board, as `size` does.
        let size = self.encoding.observation_size();
        let step = if self.template().rules().has_extensions() { size / 8 } else { size / 16 };
        let step = step * (1 + self.encoding.parts().len() + usize::from(self.keeps_history));
        let each = match task {
            Task::Observe => 0,
            _ if self.has_slow_agents => return true,
            Task::Step(_) | Task::Apply(_) if self.has_agents => 16 * step,
            Task::Step(_) | Task::Apply(_) => step,
            Task::Start(_) | Task::Reset(_) | Task::Set(_) => 16 * size,
        };
        let writing = out.masks.len() / 8 + out.observations.len();
        games.saturating_mul(each).saturating_add(writing) > 400_000_000
    }

    /// The rows of a job, with those that play the same kind of action together. They then take the
    /// same branches, which the processor can predict.
    pub(super) fn order(&self, indices: &[i64]) -> Vec<usize> {
        let kind = |index: i64| usize::from(*self.kinds.get(index as usize).unwrap_or(&0)) % KINDS;
        let (mut starts, mut order, mut total) = ([0; KINDS], vec![0; indices.len()], 0);
        indices.iter().for_each(|&index| starts[kind(index)] += 1);
        starts.iter_mut().for_each(|start| (*start, total) = (total, total + *start));
        for (row, &index) in indices.iter().enumerate() {
            order[starts[kind(index)]] = row;
            starts[kind(index)] += 1;
        }
        order
    }
}
