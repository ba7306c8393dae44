//! The robber and theft (BASE-49 to BASE-54).

use super::{bank, places};
use crate::rules::prelude::*;

/// The seat on turn must move the robber and steal.
#[inline]
pub(crate) fn summon<W: Width>(state: &mut State<W>, log: &mut Events) {
    if let Some(rule) = hooks::summon_robber(state) {
        return rule(state, log);
    }
    if hooks::robber_is_dormant(state) {
        return;
    }
    if !hooks::robber_must_leave(state) {
        state.agenda.ask(state.turn.seat, Question::MoveRobber);
    } else if state.robber.is_some() {
        put(state, None, log);
    }
}

/// Where the robber can stand.
#[inline]
pub(crate) fn land<W: Width>(state: &State<W>) -> HexSet<W> {
    if W::MODULAR && !state.rules.has_robber {
        return HexSet::<W>::new();
    }
    let mut hexes = state.layout.land().clone();
    hooks::robber_land(state, &mut hexes);
    hexes
}

/// The robber must move to another land hex (BASE-49).
#[inline]
pub(crate) fn targets<W: Width>(state: &State<W>) -> HexSet<W> {
    let mut hexes = land(state);
    if let Some(hex) = state.robber {
        hexes.remove(hex);
    }
    if W::MODULAR && state.rules.plan.map_rules.robber_avoids_deserts {
        hexes -= &state.layout.all(Terrain::Desert);
    }
    hooks::robber_targets(state, &mut hexes);
    hexes
}

#[inline(always)]
pub(crate) fn list_moves<W: Width>(state: &State<W>, out: &mut impl Sink) {
    list::hexes(state, targets(state), |hex| Action::MoveRobber { hex }, out);
}

/// The players with a building on `hex`.
#[inline]
pub(crate) fn neighbors<W: Width>(state: &State<W>, hex: HexId) -> Seats {
    BySeat::of(state.rules.players, |seat| state.claims(hex).of(seat)).seats()
}

pub(crate) fn move_to<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    hex: Hex,
    log: &mut Events,
) -> Verdict {
    let id = places::hex_id(state, hex)?;
    if !targets(state).contains(id) {
        require!(state.robber != Some(id), RobberMustMove { hex });
        return Err(IllegalAction::NotAChoice { seat, question: Question::MoveRobber });
    }
    land_on(state, seat, id, log);
    Ok(())
}

#[inline]
pub(crate) fn land_on<W: Width>(state: &mut State<W>, thief: Seat, hex: HexId, log: &mut Events) {
    put(state, Some(hex), log);
    ask_victim(state, thief, victims(state, thief, hex));
}

/// Whom `thief` may rob at `hex` (BASE-50).
#[inline]
pub(crate) fn victims<W: Width>(state: &State<W>, thief: Seat, hex: HexId) -> Seats {
    neighbors(state, hex).without(thief).outside(hooks::protected_seats(state).unwrap_or_default())
}

#[inline]
pub(crate) fn ask_victim<W: Width>(state: &mut State<W>, thief: Seat, victims: Seats) {
    if has_loot(state, victims) {
        state.agenda.ask(thief, Question::Steal { victims });
    }
}

/// Puts the robber on a hex, or takes it off the board.
pub(crate) fn put<W: Width>(state: &mut State<W>, hex: Option<HexId>, log: &mut Events) {
    state.robber = hex;
    log.push(Event::RobberMoved {
        seat: state.turn.seat,
        hex: hex.map(|id| state.topology().hex(id)),
    });
}

/// An empty hand may be chosen, but only if some candidate has a card (BASE-52, BASE-53).
#[inline]
pub(crate) fn has_loot<W: Width>(state: &State<W>, victims: Seats) -> bool {
    victims.into_iter().any(|victim| !state.seats[victim].hand.is_empty())
}

#[inline]
pub(crate) fn list_victims(victims: Seats, thief: Seat, out: &mut impl Sink) {
    victims.without(thief).clockwise(thief).for_each(|victim| out.add(Action::Steal { victim }));
}

pub(crate) fn steal<W: Width>(
    state: &mut State<W>,
    thief: Seat,
    victims: Seats,
    victim: Seat,
) -> Verdict {
    require!(victims.without(thief).contains(victim), NotAVictim { victim, victims });
    state.agenda.draw(Question::StolenCard { thief, victim });
    Ok(())
}

/// Chance has picked the card (BASE-51).
pub(crate) fn take<W: Width>(
    state: &mut State<W>,
    thief: Seat,
    victim: Seat,
    resource: Resource,
    log: &mut Events,
) {
    bank::transfer(state, victim, thief, Hand::one(resource));
    log.push(Event::Stole { seat: thief, victim, resource: Some(resource) });
}
