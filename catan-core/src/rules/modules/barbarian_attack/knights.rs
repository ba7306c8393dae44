//! The knights from the castle (BARB-18 to BARB-20, BARB-24 to BARB-27).

use crate::rules::{
    modules::{
        common::{self, choose},
        pairs, traders,
    },
    prelude::*,
};

/// BARB-4, MIX-10: how many knights a color has.
pub(super) fn supply(rules: &Ruleset, seat: Seat) -> usize {
    if rules.players.contains(seat) {
        6
    } else {
        (pairs::foreign_knight(rules) == Some(seat)).into()
    }
}

#[inline]
pub(super) fn all<W: Width>(state: &State<W>) -> EdgeSet<W> {
    state.modules.siege.knights.0.iter().fold(EdgeSet::<W>::new(), |all, knights| all | knights)
}

pub(super) fn owner_at<W: Width>(state: &State<W>, edge: EdgeId) -> Option<Seat> {
    state.rules.owners.into_iter().find(|&seat| state.modules.siege.knights[seat].contains(edge))
}

/// BARB-26: the edges on which a knight may end its move.
#[inline]
fn resting_places<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let siege = &state.modules.siege;
    (&siege.field - &siege.castle) - &all(state)
}

/// Those of `knights` that can get to a `free` edge.
#[inline]
fn mobile<W: Width>(
    state: &State<W>,
    knights: &EdgeSet<W>,
    free: &EdgeSet<W>,
    is_fed: bool,
) -> EdgeSet<W> {
    knights.filter(|edge| state.rules.modules.island.range::<W>(edge, is_fed).meets(free))
}

/// BARB-27: whether one of `knights` must leave the castle.
#[inline]
fn is_summoned<W: Width>(state: &State<W>, knights: &EdgeSet<W>, free: &EdgeSet<W>) -> bool {
    !mobile(state, &(knights & &state.modules.siege.castle), free, false).is_empty()
}

/// BARB-24, MIX-10, MIX-40: the knights that the seat on turn may still move.
#[inline]
fn unmoved<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let siege = &state.modules.siege;
    let mut knights = &siege.knights[state.turn.seat] - &siege.moved;
    if !state.turn.rights.maneuver {
        knights &= &siege.castle;
    } else if let Some(foreign) = pairs::foreign_knight(&state.rules)
        && !is_summoned(state, &knights, &resting_places(state))
    {
        knights |= &(&siege.knights[foreign] - &siege.moved);
    }
    knights
}

fn list_marches<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (knights, is_fed) = (unmoved(state), state.modules.siege.is_fed);
    if knights.is_empty() {
        return;
    }
    let free = resting_places(state);
    let in_range = mobile(state, &knights, &free, is_fed);
    if !in_range.is_empty() || !mobile(state, &knights, &free, true).is_empty() {
        common::list_pass(!is_summoned(state, &knights, &free), out);
        if !is_fed {
            traders::list_grain(state, out);
        }
        common::list_edges(
            state,
            in_range,
            |edge| Action::MoveCastleKnight { edge, to: None },
            out,
        );
    }
}

pub(super) fn list_answers<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let siege = &state.modules.siege;
    match question {
        Question::PlaceCastleKnight { owner, anywhere }
            if siege.knights[owner].len() < supply(&state.rules, owner) =>
        {
            let edges = if anywhere { &siege.field } else { &siege.castle };
            common::list_edges(state, edges - &all(state), choose::EDGE, out);
        }
        Question::March => list_marches(state, out),
        Question::MoveCastleKnight { edge } if all(state).contains(state.edge(edge)) => {
            let range = state.rules.modules.island.range::<W>(state.edge(edge), siege.is_fed);
            common::list_edges(state, range & &resting_places(state), choose::EDGE, out);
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
            let id = state.edge(edge);
            state.modules.siege.knights[owner].insert(id);
            log.push(Event::Built { seat: owner, piece: Piece::CastleKnight, place: edge.into() });
            // MIX-10.
            if let Some(owner) = pairs::foreign_knight(&state.rules)
                && state.modules.siege.knights[owner].is_empty()
            {
                state.agenda.ask(seat, Question::PlaceCastleKnight { owner, anywhere: false });
            }
        }
        (Question::March, Action::PayGrain | Action::SpendFish { .. }) => {
            traders::pay_grain(state, action, log);
            state.modules.siege.is_fed = true;
            state.agenda.ask(seat, Question::March);
        }
        (Question::March, Action::MoveCastleKnight { edge, .. }) => {
            state.agenda.ask(seat, Question::MoveCastleKnight { edge })
        }
        (Question::MoveCastleKnight { edge }, Action::ChooseEdge { edge: to }) => {
            march(state, seat, edge, to, log);
            state.agenda.ask(seat, Question::March);
        }
        _ => {}
    }
}

fn march<W: Width>(state: &mut State<W>, seat: Seat, from: Edge, to: Edge, log: &mut Events) {
    let (old, new) = (state.edge(from), state.edge(to));
    let Some(owner) = owner_at(state, old) else { return };
    let siege = &mut state.modules.siege;
    siege.knights[owner].remove(old);
    siege.knights[owner].insert(new);
    siege.moved.insert(new);
    siege.is_fed = false;
    // The foreign knight moves after the player's own.
    if owner != seat {
        siege.moved |= &siege.knights[seat];
    }
    common::tell_move(owner, Piece::CastleKnight, Some(from), Some(to), log);
}
