//! The knights from the castle (BARB-18 to BARB-20, BARB-24 to BARB-27).

use crate::rules::{
    modules::{
        common::{self, choose},
        pairs, traders,
    },
    prelude::*,
};

/// BARB-25.
const STEPS: u8 = 3;
const STEPS_WITH_GRAIN: u8 = 5;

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
    state
        .rules
        .owners
        .into_iter()
        .fold(EdgeSet::<W>::new(), |all, seat| all | &state.modules.siege.knights[seat])
}

pub(super) fn owner_at<W: Width>(state: &State<W>, edge: EdgeId) -> Option<Seat> {
    state.rules.owners.into_iter().find(|&seat| state.modules.siege.knights[seat].contains(edge))
}

/// BARB-25, BARB-26: where the knight on `edge` could end within so many steps.
fn destinations<W: Width>(state: &State<W>, edge: EdgeId, steps: u8) -> EdgeSet<W> {
    let (siege, topology) = (&state.modules.siege, state.topology());
    let mut front = EdgeSet::<W>::new().with(edge);
    let mut reached = front.clone();
    for _ in 0..steps {
        front = (topology.edges_at::<W>(topology.ends_of::<W>(&front)) & &siege.field) - &reached;
        reached |= &front;
    }
    (reached - &siege.castle) - &all(state)
}

fn range<W: Width>(state: &State<W>) -> u8 {
    if state.modules.siege.is_fed { STEPS_WITH_GRAIN } else { STEPS }
}

fn can_move<W: Width>(state: &State<W>, edge: EdgeId, steps: u8) -> bool {
    [1, steps].into_iter().any(|steps| !destinations(state, edge, steps).is_empty())
}

/// BARB-27: those of `knights` that must leave the castle.
fn summoned<W: Width>(state: &State<W>, knights: &EdgeSet<W>) -> EdgeSet<W> {
    (knights & &state.modules.siege.castle).filter(|edge| can_move(state, edge, STEPS))
}

/// BARB-24, MIX-10, MIX-40: the knights that the seat on turn may still move.
fn unmoved<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let siege = &state.modules.siege;
    let mut knights = &siege.knights[state.turn.seat] - &siege.moved;
    if !state.turn.rights.maneuver {
        knights &= &siege.castle;
    } else if let Some(foreign) = pairs::foreign_knight(&state.rules)
        && summoned(state, &knights).is_empty()
    {
        knights |= &(&siege.knights[foreign] - &siege.moved);
    }
    knights
}

pub(super) fn list_answers<W: Width>(state: &State<W>, question: Question, out: &mut dyn Sink) {
    let siege = &state.modules.siege;
    match question {
        Question::PlaceCastleKnight { owner, anywhere }
            if siege.knights[owner].len() < supply(&state.rules, owner) =>
        {
            let edges = if anywhere { &siege.field } else { &siege.castle };
            common::list_edges(state, edges - &all(state), choose::EDGE, out);
        }
        Question::March => {
            let knights = unmoved(state).filter(|edge| can_move(state, edge, STEPS_WITH_GRAIN));
            if !knights.is_empty() {
                common::list_pass(summoned(state, &knights).is_empty(), out);
                if !siege.is_fed {
                    traders::list_grain(state, out);
                }
                let in_range = knights.filter(|edge| can_move(state, edge, range(state)));
                common::list_edges(
                    state,
                    in_range,
                    |edge| Action::MoveCastleKnight { edge, to: None },
                    out,
                );
            }
        }
        Question::MoveCastleKnight { edge } if all(state).contains(state.edge(edge)) => {
            common::list_edges(
                state,
                destinations(state, state.edge(edge), range(state)),
                choose::EDGE,
                out,
            );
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
