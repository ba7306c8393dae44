//! The two neutral colors (TWO-1, TWO-2, TWO-8 to TWO-14).

use crate::{
    Point,
    board::BASE_ISLAND,
    rules::{
        base::{building, pieces, setup},
        modules::common,
        prelude::*,
    },
};

pub(crate) const NEUTRALS: [Seat; 2] = [Seat(2), Seat(3)];
const STARTS: [Corner; 2] = [Corner::new(1, -2, Point::S), Corner::new(-1, 2, Point::N)];

/// TWO-2: on any other board, the players choose the places.
pub(super) fn have_fixed_starts(rules: &Ruleset) -> bool {
    rules.plan.has_shape_of(&BASE_ISLAND)
}

pub(super) fn set_up<W: Width>(state: &mut State<W>, log: &mut Events) {
    if have_fixed_starts(&state.rules) {
        for (neutral, corner) in NEUTRALS.into_iter().zip(STARTS) {
            build(state, Action::BuildNeutralSettlement { neutral, corner }, log);
        }
    }
}

/// TWO-8, TWO-9, TWO-12. A question with no answer is dropped, which is TWO-11.
pub(super) fn follow<W: Width>(state: &mut State<W>, seat: Seat, piece: Piece) {
    let can_settle = || {
        NEUTRALS.into_iter().any(|neutral| !building::settlement_sites(state, neutral).is_empty())
    };
    match piece {
        Piece::Settlement if can_settle() => state.agenda.ask(seat, Question::NeutralSettlement),
        Piece::Settlement | Piece::Road => state.agenda.ask(seat, Question::NeutralRoad),
        _ => {}
    }
}

/// TWO-10.
pub(crate) fn list<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let mut settlements = |neutral, sites| {
        let action = |corner| Action::BuildNeutralSettlement { neutral, corner };
        common::list_corners(state, sites, action, out);
    };
    match question {
        Question::PlaceNeutral => {
            if let Some(neutral) =
                NEUTRALS.into_iter().find(|&neutral| state.seats[neutral].posts.is_empty())
            {
                settlements(neutral, setup::sites(state, neutral));
            }
        }
        Question::NeutralSettlement => {
            NEUTRALS.into_iter().for_each(|neutral| {
                settlements(neutral, building::settlement_sites(state, neutral))
            });
        }
        Question::NeutralRoad => {
            for neutral in NEUTRALS {
                let action = |edge| Action::BuildNeutralRoad { neutral, edge };
                common::list_edges(state, building::road_sites(state, neutral), action, out);
            }
        }
        _ => {}
    }
}

pub(super) fn build<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) {
    match action {
        Action::BuildNeutralSettlement { neutral, corner } => {
            pieces::put_settlement(state, neutral, state.corner(corner), log);
        }
        Action::BuildNeutralRoad { neutral, edge } => {
            pieces::put_road(state, neutral, state.edge(edge), log);
        }
        _ => {}
    }
}
