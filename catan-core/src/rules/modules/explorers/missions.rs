//! The missions' tracks and bonuses, and deliveries to the Council (EXP-61, EXP-62, EXP-72, EXP-75).

use super::{
    ships,
    state::{own_fleet, scenario, surroundings},
};
use crate::{
    Counter, Freight, ShipNumber,
    rules::{base::score, prelude::*},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mission {
    Lairs,
    Fish,
    Spices,
}

/// The most that one mission is worth, with its bonus.
pub(super) const MOST_POINTS: u8 = 4;

impl Mission {
    /// The points of each space of its track, from the start on.
    const fn points(self) -> &'static [u8] {
        match self {
            Self::Lairs | Self::Fish => &[0, 1, 1, 2, 2, 2, 3, 3],
            Self::Spices => &[0, 1, 1, 2, 2, 3, 3],
        }
    }

    pub(super) const fn last_space(self) -> u8 {
        self.points().len() as u8 - 1
    }

    pub(super) const fn counter(self) -> Counter {
        [Counter::LairMission, Counter::FishMission, Counter::SpiceMission][self as usize]
    }

    pub(super) const fn award(self) -> Award {
        [Award::PirateScourge, Award::BestFisher, Award::SpiceMerchant][self as usize]
    }

    const fn source(self) -> PointSource {
        [PointSource::LairMission, PointSource::FishMission, PointSource::SpiceMission]
            [self as usize]
    }

    pub(super) fn spaces<W: Width>(self, state: &State<W>) -> BySeat<u8> {
        BySeat::of(state.rules.players, |seat| {
            state.modules.explorers.fleets[seat].spaces[self as usize]
        })
    }
}

pub(super) fn add_points<W: Width>(state: &State<W>, seat: Seat, points: &mut impl Tally) {
    let explorers = &state.modules.explorers;
    for &mission in scenario(&state.rules).missions {
        let space = explorers.fleets[seat].spaces[mission as usize];
        let bonus = u8::from(explorers.leaders[mission as usize] == Some(seat));
        points.add(mission.source(), mission.points()[usize::from(space)] + bonus);
    }
}

/// `seat` moves 1 space, unless it is on the last. Whoever came first keeps the bonus in a tie.
pub(super) fn advance<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    mission: Mission,
    log: &mut Events,
) {
    let space = &mut state.modules.explorers.fleets[seat].spaces[mission as usize];
    if *space < mission.last_space() {
        *space += 1;
        tell::counter(seat, mission.counter(), *space, log);
        let before = state.modules.explorers.leaders[mission as usize];
        let after = score::leader(before, mission.spaces(state), 1);
        state.modules.explorers.leaders[mission as usize] = after;
        score::hand_over(state, mission.award(), before, after, log);
        score::update(state, seat, log);
    }
}

/// The mission that a delivery from this freight is for, and what is left aboard.
#[inline]
fn delivery(freight: Freight) -> Option<(Mission, Freight)> {
    let of = |mission, piece| Some((mission, freight.without(piece)?));
    of(Mission::Fish, Freight::FishHaul).or_else(|| of(Mission::Spices, Freight::Sack))
}

#[inline]
pub(super) fn list_deliveries<W: Width>(state: &State<W>, out: &mut impl Sink) {
    for (number, ship) in own_fleet(state).afloat() {
        if surroundings(&state.rules, ship.edge).is_at_dock && delivery(ship.freight).is_some() {
            out.add(Action::Deliver { ship: number });
        }
    }
}

pub(super) fn deliver<W: Width>(state: &mut State<W>, number: ShipNumber, log: &mut Events) {
    if let Some((mission, rest)) =
        ships::find(state, number).ok().and_then(|it| delivery(it.freight))
    {
        ships::load(state, number, rest, log);
        advance(state, state.turn.seat, mission, log);
    }
}
