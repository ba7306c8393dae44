//! The three barbarians on the paths (WAG-6, WAG-11, WAG-13, WAG-24).

use crate::rules::{self, base::longest_road, prelude::*};

pub(super) fn ask_where<W: Width>(state: &mut State<W>, edge: Edge, steals: bool, off_road: bool) {
    state.agenda.ask(state.turn.seat, Question::PlaceBarbarian { edge, steals, off_road });
}

/// The edges that a barbarian could move to.
pub(crate) fn free_edges<W: Width>(state: &State<W>, off_road: bool) -> EdgeSet<W> {
    let wagons = &state.modules.wagons;
    let edges =
        (EdgeSet::<W>::below(state.topology().edges().len()) - &wagons.closed) - &wagons.barbarians;
    if off_road { edges - &longest_road::taken(state) } else { edges }
}

pub(super) fn list_answers<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let barbarians = &state.modules.wagons.barbarians;
    let edges = match question {
        _ if !state.rules.params.wagons.has_own_barbarians => return,
        Question::PickBarbarian { near: None, .. } => barbarians.clone(),
        Question::PickBarbarian { near: Some(corner), .. } => {
            state.topology().edges_of::<W>(state.corner(corner)) & barbarians
        }
        Question::PlaceBarbarian { edge, off_road, .. }
            if barbarians.contains(state.edge(edge)) =>
        {
            free_edges(state, off_road)
        }
        _ => return,
    };
    list::many_edges(state, edges, choose::EDGE, out);
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    chosen: Edge,
    log: &mut Events,
) {
    match question {
        Question::PickBarbarian { steals, .. } => ask_where(state, chosen, steals, !steals),
        Question::PlaceBarbarian { edge, steals, .. } => {
            let (from, to) = (state.edge(edge), state.edge(chosen));
            let wagons = &mut state.modules.wagons;
            for set in [&mut wagons.barbarians, &mut wagons.tried] {
                set.set(to, set.contains(from));
                set.remove(from);
            }
            tell::moved(None, Piece::Barbarian, Some(edge), Some(chosen), log);
            if state.options().barbarians_block_roads() {
                rules::recount(state, log);
            }
            if let Some(victim) = longest_road::owner(state, to)
                .filter(|&owner| steals && state.opponents(seat).contains(owner))
            {
                state.agenda.draw(Question::StolenCard { thief: seat, victim });
            }
        }
        _ => {}
    }
}
