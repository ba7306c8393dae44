//! What Cities & Knights keeps.

use super::progress::{Decks, ProgressCards};
use crate::{Track, rules::prelude::*};

/// The level that gives a track's ability (CK-27 to CK-29).
pub(super) const ABILITY_LEVEL: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CitiesAndKnightsState<W: Width> {
    pub(crate) knights: Knights<W>,
    pub(super) walls: CornerSet<W>,
    /// The settlements that are city pieces (CK-68).
    pub(super) reduced: CornerSet<W>,
    pub(super) levels: BySeat<[u8; 3]>,
    pub(crate) metropolises: [Option<CornerId>; 3],
    pub(crate) merchant: Option<(Seat, HexId)>,

    /// How many steps the barbarians have come.
    pub(super) barbarians: u8,
    pub(crate) has_been_attacked: bool,
    pub(super) defenders: BySeat<u8>,

    pub(crate) decks: Decks,
    pub(super) held: BySeat<ProgressCards>,
    /// Printer and Constitution.
    pub(super) laid: BySeat<ProgressCards>,
    /// One of each kind that a Merchant Fleet has named this turn.
    pub(super) fleet: Hand,
    /// Once a Commercial Harbor is played this turn: who has not had its offer.
    pub(super) harbor_offers: Option<Seats>,
    /// The face-down card of such an offer. It is still in its owner's hand.
    pub(super) put_up: Option<Resource>,
    /// The neutral color that the Deserter has named, until one of its knights is picked.
    pub(super) deserted_color: Option<Seat>,
}

impl<W: Width> CitiesAndKnightsState<W> {
    #[inline]
    pub(super) fn level(&self, seat: Seat, track: Track) -> u8 {
        self.levels[seat][track as usize]
    }

    /// Who has reached `level`.
    #[inline]
    pub(super) fn at_level(&self, track: Track, level: u8) -> Seats {
        self.levels.seats_with(|levels| levels[track as usize] >= level)
    }

    #[inline]
    pub(crate) fn has_ability(&self, seat: Seat, track: Track) -> bool {
        self.level(seat, track) >= ABILITY_LEVEL
    }

    #[inline]
    pub(crate) fn metropolis_corners(&self) -> CornerSet<W> {
        self.metropolises.into_iter().flatten().collect()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Knight {
    pub(crate) strength: u8,
    pub(crate) active: bool,
}

impl Knight {
    pub(crate) const BASIC: Self = Self { strength: 1, active: false };

    /// As a [`Piece::Knight`].
    pub(super) fn level(self) -> u8 {
        self.strength + 4 * u8::from(self.active)
    }

    pub(super) fn from_level(level: u8) -> Option<Self> {
        matches!(level, 1..=3 | 5..=7).then_some(Self { strength: level % 4, active: level > 4 })
    }
}

/// Everybody's knights. The seats' `corner_pieces` say whose each one is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Knights<W: Width> {
    pub(crate) all: CornerSet<W>,
    /// Those of strength 2 or more.
    strong: CornerSet<W>,
    mighty: CornerSet<W>,
    pub(super) active: CornerSet<W>,
    /// Activated this turn.
    pub(super) just_activated: CornerSet<W>,
    /// Promoted this turn.
    pub(super) promoted: CornerSet<W>,
    /// Sent against the barbarians so far (CK-137).
    pub(super) sent: CornerSet<W>,
}

impl<W: Width> Knights<W> {
    #[inline]
    pub(crate) fn at(&self, corner: CornerId) -> Knight {
        let strength =
            1 + u8::from(self.strong.contains(corner)) + u8::from(self.mighty.contains(corner));
        Knight { strength, active: self.active.contains(corner) }
    }

    pub(super) fn set(&mut self, corner: CornerId, knight: Knight) {
        self.all.insert(corner);
        self.strong.set(corner, knight.strength >= 2);
        self.mighty.set(corner, knight.strength >= 3);
        self.active.set(corner, knight.active);
    }

    pub(super) fn clear(&mut self, corner: CornerId) {
        let Self { all, strong, mighty, active, just_activated, promoted, sent } = self;
        [all, strong, mighty, active, just_activated, promoted, sent]
            .into_iter()
            .for_each(|set| set.remove(corner));
    }

    /// The knights of exactly this strength.
    #[inline]
    pub(crate) fn of_strength(&self, strength: u8) -> CornerSet<W> {
        match strength {
            1 => &self.all - &self.strong,
            2 => &self.strong - &self.mighty,
            _ => self.mighty.clone(),
        }
    }

    #[inline]
    pub(super) fn weaker_than(&self, strength: u8) -> CornerSet<W> {
        &self.all - [&self.all, &self.strong, &self.mighty][usize::from(strength) - 1]
    }

    pub(super) fn strength_of(&self, knights: &CornerSet<W>) -> u8 {
        knights.iter().map(|corner| self.at(corner).strength).sum()
    }
}
