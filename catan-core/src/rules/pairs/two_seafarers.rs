//! Catan for Two with Seafarers: a new ship brings a neutral road or ship (MIX-22).

use crate::{
    Board, Error,
    Module::*,
    rules::{
        mechanics::sea::ships,
        modules::catan_for_two::neutrals::{self, NEUTRALS},
        prelude::*,
    },
};

pub(crate) struct TwoAndSeafarers;

impl Extension for TwoAndSeafarers {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Sea],
        actions: &[ActionKind::BuildNeutralShip],
        questions: &[QuestionKind::NeutralRoute],
        ..Spec::pair(&[CatanForTwo], &[Seafarers])
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        let board = Board::PirateIslands;
        conflict_unless!(
            rules.board != Some(board),
            PairBoard { module: CatanForTwo, other: Seafarers, board }
        );
        Ok(())
    }
}

impl<W: Width> Moves<W> for TwoAndSeafarers {
    fn list_answers(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        if question == Question::NeutralRoute {
            neutrals::list(state, Question::NeutralRoad, out);
            for neutral in NEUTRALS {
                let action = |edge| Action::BuildNeutralShip { neutral, edge };
                list::edges(state, ships::sites(state, neutral), action, out);
            }
        }
    }

    fn answer(state: &mut State<W>, _: Question, _: Seat, action: Action, log: &mut Events) {
        match action {
            Action::BuildNeutralShip { neutral, edge } => {
                ships::put(state, neutral, state.edge(edge), log)
            }
            road => neutrals::build(state, road, log),
        }
    }
}

impl<W: Width> Reactions<W> for TwoAndSeafarers {
    fn built(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        if piece == Piece::Ship {
            neutrals::ask_or_road(state, seat, Question::NeutralRoute);
        }
    }
}

unused_roles!(TwoAndSeafarers: Adjustments, Places, Robbery, Slots, Bookkeeping, Storage);
