//! What the spice farms give (EXP-16, EXP-76 to EXP-79).

use super::{discovery::Region, state::own_fleet};
use crate::rules::{
    base::{bank, maritime},
    mechanics::gold,
    prelude::*,
};

/// The farms of one kind on which the seat on turn has a crew.
#[inline]
pub(super) fn farms_of<W: Width>(state: &State<W>, kind: Terrain) -> impl Iterator<Item = HexId> {
    own_fleet(state).crews.iter().copied().filter(move |&hex| state.layout.terrain(hex) == kind)
}

/// The face that the Pirate Bonus farm on a hex shows.
pub(super) fn bonus_face(farm: Hex) -> u8 {
    if Region::of(farm) == Region::North { 5 } else { 4 }
}

/// Each Fast Gold farm buys one card in an action phase.
#[inline(always)]
fn check_fast_gold<W: Width>(state: &State<W>) -> Verdict {
    let used = state.modules.explorers.fast_gold_used.into();
    require!(
        farms_of(state, Terrain::FastGoldFarm).count() > used,
        NoFastGold { seat: state.turn.seat }
    );
    maritime::check_open(state, ActionKind::UseFastGold)
}

#[inline]
pub(super) fn list_fast_gold<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if !own_fleet(state).crews.is_empty() && check_fast_gold(state).is_ok() {
        state.seats[state.turn.seat]
            .hand
            .kinds()
            .for_each(|resource| out.add(Action::UseFastGold { resource }));
    }
}

pub(super) fn use_fast_gold<W: Width>(
    state: &mut State<W>,
    resource: Resource,
    log: &mut Events,
) -> Verdict {
    check_fast_gold(state)?;
    let (seat, card) = (state.turn.seat, bank::in_play(state, Cards::of(resource, 1))?);
    bank::check_holds(state, seat, card)?;
    bank::pay(state, seat, card, log);
    gold::add(state, seat, 1, log);
    state.modules.explorers.fast_gold_used += 1;
    Ok(())
}
