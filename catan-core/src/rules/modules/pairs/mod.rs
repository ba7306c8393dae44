//! Where two modules meet. A module reads another's state only through this folder, but for the
//! parts that several share.

mod allowed;
mod knights;
mod scenarios;
mod two;

pub(crate) use allowed::{SCENARIOS, check};
pub(crate) use knights::*;
pub(crate) use scenarios::*;
pub(crate) use two::*;

use super::{barbarian_attack, cities_and_knights, friendly_robber, seafarers, traders};
use crate::{
    Error, Incident,
    Module::*,
    rules::{base::development, hooks::Rules, prelude::*},
};

/// MIX-2, CK-121: each module raises the target by itself, and some pairs by less than the sum.
pub(crate) struct Targets;

impl Rules for Targets {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has_modules()
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        for (one, other, less) in [
            (CitiesAndKnights, Seafarers, 1),
            (CitiesAndKnights, TradersAndBarbarians, 1),
            (BarbarianAttack, Caravans, 2),
            (BarbarianAttack, Seafarers, 2),
        ] {
            rules.target -= less * u8::from(rules.setup.has(one) && rules.setup.has(other));
        }
        Ok(())
    }
}

/// MIX-6, MIX-13: what Conflict and Tournament compare.
pub(super) fn armies<W: Width>(state: &State<W>) -> BySeat<u8> {
    if state.rules.setup.has(CitiesAndKnights) {
        cities_and_knights::knights::active_strengths(state)
    } else if barbarian_attack::BarbarianAttack::is_on(&state.rules) {
        BySeat::of(state.rules.players, |seat| state.modules.siege.knights[seat].len() as u8)
    } else {
        development::armies(state)
    }
}

/// MIX-13: under an Epidemic a city gets no commodity, and only one pick from gold.
#[inline]
pub(super) fn cities_yield_one<W: Width>(state: &State<W>) -> bool {
    state.rules.setup.has(EventCards)
        && state.modules.event_cards.incident() == Some(Incident::Epidemic)
}

/// MIX-6, MIX-13: the roads that lead to a bridge, and that the Diplomat can take.
pub(super) fn intact_roads<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    &state.seats[seat].roads - &state.modules.event_cards.damaged
}

#[inline]
pub(super) fn is_damaged<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
    state.modules.event_cards.damaged.contains(edge)
}

/// MIX-21: the players whose ships the pirate spares.
pub(super) fn protected<W: Width>(state: &State<W>) -> Seats {
    if state.rules.setup.has(FriendlyRobber) {
        friendly_robber::protected(state)
    } else {
        Seats::NONE
    }
}

/// CK-93, MIX-20: what the Merchant on `hex` trades. A trade hex with no number is like a desert.
pub(super) fn merchant_kind<W: Width>(state: &State<W>, hex: HexId) -> Option<Resource> {
    let terrain = state.layout.terrain(hex);
    let is_idle = traders::is_trade_hex(terrain) && !state.layout.with_numbers().contains(hex);
    terrain.resource().filter(|_| !is_idle)
}

/// CK-123: a pick from gold rules the Aqueduct out.
pub(super) fn gold_picks<W: Width>(state: &State<W>, roll: u8) -> BySeat<u8> {
    if state.rules.has_sea { seafarers::gold_picks(state, roll) } else { BySeat::default() }
}
