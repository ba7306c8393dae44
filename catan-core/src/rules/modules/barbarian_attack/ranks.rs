//! How strong the knights are. Each is basic and always active, unless another module gives them
//! ranks (MIX-19).

use super::knights;
use crate::rules::prelude::*;

/// How many knights of each strength a player has, where they have ranks.
pub(crate) const PIECES: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Rank {
    pub(crate) strength: u8,
    pub(crate) active: bool,
}

impl Rank {
    /// As the level of a piece.
    pub(crate) fn level(self) -> u8 {
        self.strength + 4 * u8::from(self.active)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ranks<W: Width> {
    /// Those of strength 2 or more.
    strong: EdgeSet<W>,
    mighty: EdgeSet<W>,
    pub(crate) inactive: EdgeSet<W>,
    /// Promoted this turn.
    pub(crate) promoted: EdgeSet<W>,
}

impl<W: Width> Ranks<W> {
    pub(crate) fn at(&self, edge: EdgeId) -> Rank {
        let strength =
            1 + u8::from(self.strong.contains(edge)) + u8::from(self.mighty.contains(edge));
        Rank { strength, active: !self.inactive.contains(edge) }
    }

    pub(crate) fn set(&mut self, edge: EdgeId, rank: Rank) {
        self.strong.set(edge, rank.strength >= 2);
        self.mighty.set(edge, rank.strength >= 3);
        self.inactive.set(edge, !rank.active);
    }

    /// Forgets the knight on `edge`, and says what it was.
    pub(super) fn take(&mut self, edge: EdgeId) -> Rank {
        let rank = self.at(edge);
        self.set(edge, Rank { strength: 1, active: true });
        self.promoted.remove(edge);
        rank
    }

    /// What the active ones among `knights` add up to.
    #[inline]
    pub(crate) fn strength_of(&self, knights: &EdgeSet<W>) -> u8 {
        let active = knights - &self.inactive;
        if !active.meets(&self.strong) {
            return active.len() as u8;
        }
        active.iter().map(|edge| self.at(edge).strength).sum()
    }
}

/// The knights of one strength in the supply of `seat`. It is negative if there are too many out.
pub(crate) fn left<W: Width>(state: &State<W>, seat: Seat, strength: u8) -> i32 {
    let module = &state.modules.barbarian_attack;
    let placed = module.knights[seat].iter().filter(|&it| module.ranks.at(it).strength == strength);
    PIECES as i32 - placed.count() as i32
}

/// The greatest strength, up to `most`, of which `seat` has a piece left.
pub(super) fn strongest_left<W: Width>(state: &State<W>, seat: Seat, most: u8) -> Option<u8> {
    (1..=most).rev().find(|&strength| left(state, seat, strength) > 0)
}

/// Gives the knight on `edge` another rank, where knights have ranks.
pub(crate) fn change<W: Width>(state: &mut State<W>, edge: EdgeId, rank: Rank, log: &mut Events) {
    if state.rules.params.barbarian_attack.has_ranks {
        state.modules.barbarian_attack.ranks.set(edge, rank);
        let (owner, place) = (knights::owner_at(state, edge), state.topology().edge(edge));
        tell::level(owner, Piece::CastleKnight, place, rank.level(), log);
    }
}

pub(crate) fn set_active<W: Width>(
    state: &mut State<W>,
    edge: EdgeId,
    active: bool,
    log: &mut Events,
) {
    let rank = state.modules.barbarian_attack.ranks.at(edge);
    if rank.active != active {
        change(state, edge, Rank { active, ..rank }, log);
    }
}
