//! The neutrals' bridges, knights and ships (MIX-8, MIX-14, MIX-22).

use crate::{
    Module::CitiesAndKnights,
    rules::{
        flow,
        modules::{
            catan_for_two::neutrals::{self, NEUTRALS},
            cities_and_knights::knights::{self, Knight},
            common::{self, choose},
            rivers::bridges,
            seafarers::ships,
        },
        prelude::*,
    },
};

/// A neutral road stands in for a piece that no neutral can have.
#[inline]
pub(super) fn follow<W: Width>(state: &mut State<W>, seat: Seat, piece: Piece) {
    let question = match piece {
        _ if !state.rules.players.contains(seat) || state.turn.phase == Phase::Setup => return,
        Piece::Knight => Question::NeutralKnight,
        Piece::Ship => Question::NeutralRoute,
        Piece::Bridge => Question::NeutralBridge,
        _ => return,
    };
    let is_possible = flow::can_answer(state, question, seat);
    state.agenda.ask(seat, if is_possible { question } else { Question::NeutralRoad });
}

fn knight_sites<W: Width>(state: &State<W>, neutral: Seat) -> CornerSet<W> {
    let may_build =
        state.rules.setup.has(CitiesAndKnights) && knights::has_piece(state, neutral, 1);
    if may_build { knights::sites(state, neutral) } else { CornerSet::<W>::new() }
}

/// The basic knights of the neutrals that have a strong one left.
fn promotable<W: Width>(state: &State<W>) -> CornerSet<W> {
    let able = NEUTRALS.into_iter().filter(|&neutral| knights::has_piece(state, neutral, 2));
    let posts = able.fold(CornerSet::<W>::new(), |all, neutral| all | &state.seats[neutral].posts);
    posts & &state.modules.realm.knights.ranked(1)
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    match question {
        Question::NeutralKnight => {
            for neutral in NEUTRALS {
                let action = |corner| Action::BuildNeutralKnight { neutral, corner };
                common::list_corners(state, knight_sites(state, neutral), action, out);
            }
        }
        Question::NeutralPromotion => {
            common::list_corners(state, promotable(state), choose::CORNER, out)
        }
        Question::NeutralRoute if state.rules.has_sea => {
            neutrals::list(state, Question::NeutralRoad, out);
            for neutral in NEUTRALS {
                let action = |edge| Action::BuildNeutralShip { neutral, edge };
                common::list_edges(state, ships::sites(state, neutral), action, out);
            }
        }
        Question::NeutralBridge => {
            for neutral in NEUTRALS {
                let action = |edge| Action::BuildNeutralBridge { neutral, edge };
                common::list_edges(state, bridges::sites(state, neutral), action, out);
            }
        }
        _ => {}
    }
}

#[inline]
pub(super) fn build<W: Width>(
    state: &mut State<W>,
    question: Question,
    action: Action,
    log: &mut Events,
) {
    match (question, action) {
        (_, Action::BuildNeutralKnight { neutral, corner }) => {
            knights::put(state, neutral, state.corner(corner), Knight::BASIC, log)
        }
        (_, Action::BuildNeutralShip { neutral, edge }) => {
            ships::put(state, neutral, state.edge(edge), log)
        }
        (_, Action::BuildNeutralBridge { neutral, edge }) => {
            bridges::put(state, neutral, state.edge(edge), log)
        }
        (Question::NeutralPromotion, Action::ChooseCorner { corner }) => {
            knights::promote(state, state.corner(corner), log)
        }
        _ => {}
    }
}
