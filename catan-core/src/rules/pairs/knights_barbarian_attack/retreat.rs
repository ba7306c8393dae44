//! An active knight displaces a weaker one, and both lie down (MIX-19).

use crate::rules::{
    modules::barbarian_attack::{
        knights,
        ranks::{self, Rank},
    },
    prelude::*,
};

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    let edges = match question {
        Question::MoveCastleKnight { edge } => knights::displaceable(state, state.edge(edge)),
        Question::CastleRetreat { edge, strength } if can_stand(state, seat, strength) => {
            knights::nearest_free(state, state.edge(edge))
        }
        _ => return,
    };
    list::edges(state, edges, choose::EDGE, out);
}

/// The question may come from a file.
fn can_stand<W: Width>(state: &State<W>, seat: Seat, strength: u8) -> bool {
    (1..=3).contains(&strength) && ranks::left(state, seat, strength) > 0
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    let Action::ChooseEdge { edge: to } = action else { return };
    let id = state.edge(to);
    match question {
        Question::MoveCastleKnight { edge } => {
            let Some((owner, rank)) = knights::remove(state, id, log) else { return };
            knights::march(state, seat, edge, to, log);
            state.agenda.ask(owner, Question::CastleRetreat { edge: to, strength: rank.strength });
        }
        Question::CastleRetreat { strength, .. } => {
            knights::put(state, seat, id, Rank { strength, active: false }, log);
        }
        _ => {}
    }
}
