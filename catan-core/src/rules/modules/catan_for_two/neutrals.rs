//! The two neutral colors (TWO-1, TWO-2, TWO-8 to TWO-14).

use crate::{
    Point,
    board::BASE_ISLAND,
    rules::{
        base::{building, pieces, setup},
        flow,
        prelude::*,
    },
};

pub(crate) const NEUTRALS: [Seat; 2] = [Seat(2), Seat(3)];
const STARTS: [Corner; 2] = [Corner::new(1, -2, Point::S), Corner::new(-1, 2, Point::N)];

/// On any other board, the players choose the places (TWO-2).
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

/// A new road or settlement brings a neutral one, and a road stands in for a settlement that has
/// no place. If no road has one either, nothing is built (TWO-8, TWO-9, TWO-11, TWO-12).
pub(super) fn ask_for_piece<W: Width>(state: &mut State<W>, seat: Seat, piece: Piece) {
    let can_settle = || {
        NEUTRALS.into_iter().any(|neutral| !building::settlement_sites(state, neutral).is_empty())
    };
    match piece {
        Piece::Settlement if can_settle() => state.agenda.ask(seat, Question::NeutralSettlement),
        Piece::Settlement | Piece::Road => state.agenda.ask(seat, Question::NeutralRoad),
        _ => {}
    }
}

/// `seat` has built another module's piece, and is asked for a neutral one. A neutral road stands
/// in if no neutral can have that.
pub(crate) fn ask_or_road<W: Width>(state: &mut State<W>, seat: Seat, question: Question) {
    if state.rules.players.contains(seat) && state.turn.phase != Phase::Setup {
        let is_possible = flow::can_answer(state, question, seat);
        state.agenda.ask(seat, if is_possible { question } else { Question::NeutralRoad });
    }
}

/// The player picks the neutral color, whose piece follows the usual rules (TWO-10).
pub(crate) fn list<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let mut settlements = |neutral, sites| {
        let action = |corner| Action::BuildNeutralSettlement { neutral, corner };
        list::corners(state, sites, action, out);
    };
    match question {
        Question::PlaceNeutral => {
            if let Some(neutral) =
                NEUTRALS.into_iter().find(|&neutral| state.seats[neutral].corner_pieces.is_empty())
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
                building::list_road_sites(state, neutral, action, out);
            }
        }
        _ => {}
    }
}

pub(crate) fn build<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) {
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
