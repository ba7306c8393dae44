//! The knights from the castle (BARB-18 to BARB-20, BARB-24 to BARB-27).

use super::ranks::{self, Rank};
use crate::rules::{base::bank, prelude::*};

/// How many knights a color has (BARB-4, MIX-10).
pub(super) fn supply(rules: &Ruleset, seat: Seat) -> usize {
    if rules.players.contains(seat) {
        6
    } else {
        (rules.params.barbarian_attack.foreign_knight == Some(seat)).into()
    }
}

#[inline]
pub(crate) fn all<W: Width>(state: &State<W>) -> EdgeSet<W> {
    state
        .modules
        .barbarian_attack
        .knights
        .0
        .iter()
        .fold(EdgeSet::<W>::new(), |all, knights| all | knights)
}

pub(super) fn owner_at<W: Width>(state: &State<W>, edge: EdgeId) -> Option<Seat> {
    state
        .rules
        .owners
        .into_iter()
        .find(|&seat| state.modules.barbarian_attack.knights[seat].contains(edge))
}

/// Whether `edge` is on the island, and has no knight.
pub(crate) fn is_free<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
    state.modules.barbarian_attack.island_edges.contains(edge) && !all(state).contains(edge)
}

/// What each player's active knights add up to.
pub(crate) fn strengths<W: Width>(state: &State<W>) -> BySeat<u8> {
    let module = &state.modules.barbarian_attack;
    BySeat::of(state.rules.players, |seat| module.ranks.strength_of(&module.knights[seat]))
}

/// The rank counts only where knights have ranks.
pub(crate) fn put<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    edge: EdgeId,
    rank: Rank,
    log: &mut Events,
) {
    state.modules.barbarian_attack.knights[seat].insert(edge);
    let place = state.topology().edge(edge).into();
    log.push(Event::Built { seat, piece: Piece::CastleKnight, place });
    ranks::change(state, edge, rank, log);
}

/// Gives the owner and the rank of the knight that stood there.
pub(crate) fn remove<W: Width>(
    state: &mut State<W>,
    edge: EdgeId,
    log: &mut Events,
) -> Option<(Seat, Rank)> {
    let (seat, place) = (owner_at(state, edge)?, state.topology().edge(edge).into());
    state.modules.barbarian_attack.knights[seat].remove(edge);
    log.push(Event::Removed { seat, piece: Piece::CastleKnight, place });
    Some((seat, state.modules.barbarian_attack.ranks.take(edge)))
}

/// The edges on which a knight may end its move (BARB-26).
#[inline]
fn free_destinations<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let module = &state.modules.barbarian_attack;
    (&module.island_edges - &module.castle_edges) - &all(state)
}

/// Where the knight on `edge` can walk. With ranks it goes far if it is active, and not for grain
/// (BARB-25, MIX-19).
#[inline]
fn range<W: Width>(state: &State<W>, edge: EdgeId, grain_paid: bool) -> EdgeSet<W> {
    let (module, params) = (&state.modules.barbarian_attack, &state.rules.params.barbarian_attack);
    let goes_far =
        if params.has_ranks { !module.ranks.inactive.contains(edge) } else { grain_paid };
    params.tables.range::<W>(edge, goes_far)
}

/// The weaker opposing knights within 3 steps of the one on `edge`, if that is active (MIX-19).
#[inline(never)]
fn displaceable<W: Width>(state: &State<W>, edge: EdgeId) -> EdgeSet<W> {
    let (module, params) = (&state.modules.barbarian_attack, &state.rules.params.barbarian_attack);
    let rank = module.ranks.at(edge);
    let Some(owner) = owner_at(state, edge)
        .filter(|_| rank.active && rank.strength > 1 && state.turn.rights.maneuver)
    else {
        return EdgeSet::<W>::new();
    };
    let others = (all(state) - &module.knights[owner]) - &module.castle_edges;
    (others & &params.tables.range::<W>(edge, false))
        .filter(|other| module.ranks.at(other).strength < rank.strength)
}

/// The edges on which a knight may stop that are the fewest steps from `edge` (MIX-19).
#[inline(never)]
fn nearest_free<W: Width>(state: &State<W>, edge: EdgeId) -> EdgeSet<W> {
    let (topology, free) = (state.topology(), free_destinations(state));
    let mut reached = EdgeSet::<W>::new().with(edge);
    loop {
        let further = topology.edges_at::<W>(topology.ends_of::<W>(&reached));
        if further.meets(&free) || further == reached {
            return further & &free;
        }
        reached = further;
    }
}

/// Whether the knight on `edge` can get to a `free` edge, or to a knight that it displaces.
#[inline]
fn can_move<W: Width>(state: &State<W>, edge: EdgeId, free: &EdgeSet<W>, grain_paid: bool) -> bool {
    range(state, edge, grain_paid).meets(free) || !displaceable(state, edge).is_empty()
}

/// Whether one of `knights` must leave the castle (BARB-27).
#[inline]
fn must_leave_castle<W: Width>(state: &State<W>, knights: &EdgeSet<W>, free: &EdgeSet<W>) -> bool {
    let in_castle = knights & &state.modules.barbarian_attack.castle_edges;
    in_castle.into_iter().any(|edge| can_move(state, edge, free, false))
}

/// The knights that the seat on turn may still move (BARB-24, MIX-10, MIX-40).
#[inline(always)]
fn unmoved<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let module = &state.modules.barbarian_attack;
    let mut knights = &module.knights[state.turn.seat] - &module.moved;
    if !state.turn.rights.maneuver {
        knights &= &module.castle_edges;
    } else if let Some(foreign) = state.rules.params.barbarian_attack.foreign_knight
        && !must_leave_castle(state, &knights, &free_destinations(state))
    {
        knights |= &(&module.knights[foreign] - &module.moved);
    }
    knights
}

pub(super) fn begin_marches<W: Width>(state: &mut State<W>, _: &mut Events) {
    if !unmoved(state).is_empty() {
        state.agenda.ask(state.turn.seat, Question::March);
    }
}

/// Whether grain could take the next knight further, and has not yet been paid.
pub(crate) fn can_use_grain<W: Width>(state: &State<W>) -> bool {
    let free = free_destinations(state);
    !state.modules.barbarian_attack.grain_paid
        && unmoved(state).into_iter().any(|edge| can_move(state, edge, &free, true))
}

/// The seat on turn has paid for the next knight's longer move.
pub(crate) fn use_grain<W: Width>(state: &mut State<W>) {
    state.modules.barbarian_attack.grain_paid = true;
    state.agenda.ask(state.turn.seat, Question::March);
}

fn list_marches<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (knights, grain_paid) = (unmoved(state), state.modules.barbarian_attack.grain_paid);
    let free = free_destinations(state);
    if !knights.iter().any(|edge| can_move(state, edge, &free, true)) {
        return;
    }
    list::pass(!must_leave_castle(state, &knights, &free), out);
    let takes_grain = !grain_paid && !state.rules.params.barbarian_attack.has_ranks;
    if takes_grain && bank::can_afford(state, state.turn.seat, Purchase::LongMove) {
        out.add(Action::PayGrain);
    }
    for edge in list::wanted_edges(state, knights, out) {
        if out.room() > 0 && can_move(state, edge, &free, grain_paid) {
            out.add(Action::MoveCastleKnight { edge: state.topology().edge(edge), to: None });
        }
    }
}

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    let module = &state.modules.barbarian_attack;
    match question {
        Question::PlaceCastleKnight { owner, anywhere }
            if module.knights[owner].len() < supply(&state.rules, owner)
                && !state.rules.params.barbarian_attack.has_ranks =>
        {
            let edges = if anywhere { &module.island_edges } else { &module.castle_edges };
            list::many_edges(state, edges - &all(state), choose::EDGE, out);
        }
        Question::March if seat == state.turn.seat => list_marches(state, out),
        Question::CastleRetreat { edge, strength: strength @ 1..=3 }
            if state.rules.params.barbarian_attack.has_ranks
                && ranks::left(state, seat, strength) > 0 =>
        {
            list::edges(state, nearest_free(state, state.edge(edge)), choose::EDGE, out);
        }
        Question::MoveCastleKnight { edge } if all(state).contains(state.edge(edge)) => {
            let range = range(state, state.edge(edge), module.grain_paid);
            let mut ends = range & &free_destinations(state);
            if state.rules.params.barbarian_attack.has_ranks {
                ends |= &displaceable(state, state.edge(edge));
            }
            list::many_edges(state, ends, choose::EDGE, out);
        }
        _ => {}
    }
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    match (question, action) {
        (Question::PlaceCastleKnight { owner, .. }, Action::ChooseEdge { edge }) => {
            put(state, owner, state.edge(edge), Rank { strength: 1, active: true }, log);
            // The foreign knight enters with the first knight of any player (MIX-10).
            if let Some(owner) = state.rules.params.barbarian_attack.foreign_knight
                && state.modules.barbarian_attack.knights[owner].is_empty()
            {
                state.agenda.ask(seat, Question::PlaceCastleKnight { owner, anywhere: false });
            }
        }
        (Question::March, Action::PayGrain) => {
            bank::pay(state, seat, bank::price(state, seat, Purchase::LongMove), log);
            use_grain(state);
        }
        (Question::March, Action::MoveCastleKnight { edge, .. }) => {
            state.agenda.ask(seat, Question::MoveCastleKnight { edge })
        }
        (Question::MoveCastleKnight { edge }, Action::ChooseEdge { edge: to }) => {
            let has_ranks = state.rules.params.barbarian_attack.has_ranks;
            let displaced = if has_ranks { remove(state, state.edge(to), log) } else { None };
            march(state, seat, edge, to, log);
            if let Some((owner, Rank { strength, .. })) = displaced {
                state.agenda.ask(owner, Question::CastleRetreat { edge: to, strength });
            }
        }
        // The displaced knight lies down too (MIX-19).
        (Question::CastleRetreat { strength, .. }, Action::ChooseEdge { edge }) => {
            put(state, seat, state.edge(edge), Rank { strength, active: false }, log);
        }
        _ => {}
    }
}

/// The knight lies down if it has a rank, and the next may move (MIX-19).
fn march<W: Width>(state: &mut State<W>, seat: Seat, from: Edge, to: Edge, log: &mut Events) {
    let (old, new) = (state.edge(from), state.edge(to));
    let Some(owner) = owner_at(state, old) else { return };
    let module = &mut state.modules.barbarian_attack;
    module.knights[owner].remove(old);
    module.knights[owner].insert(new);
    module.moved.insert(new);

    module.grain_paid = false;
    // The foreign knight moves after the player's own.
    if owner != seat {
        module.moved |= &module.knights[seat];
    }
    tell::moved(owner, Piece::CastleKnight, Some(from), Some(to), log);
    if state.rules.params.barbarian_attack.has_ranks {
        let ranks = &mut state.modules.barbarian_attack.ranks;
        let rank = ranks.take(old);
        ranks.set(new, rank);
        ranks::set_active(state, new, false, log);
    }
    begin_marches(state, log);
}
