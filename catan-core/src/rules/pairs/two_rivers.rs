//! Catan for Two with Rivers: a swamp counts as the desert, and a new bridge brings a neutral one
//! (MIX-8).

use crate::{
    Error,
    Module::*,
    rules::{
        modules::{
            catan_for_two::neutrals::{self, NEUTRALS},
            rivers::bridges,
        },
        prelude::*,
    },
};

pub(crate) struct TwoAndRivers;

impl Extension for TwoAndRivers {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        actions: &[ActionKind::BuildNeutralBridge],
        questions: &[QuestionKind::NeutralBridge],
        ..Spec::pair(&[CatanForTwo], &[Rivers])
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        rules.params.prompts.robber_refuge = Terrain::Swamp;
        Ok(())
    }
}

impl<W: Width> Moves<W> for TwoAndRivers {
    fn list_answers(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        if question == Question::NeutralBridge {
            for neutral in NEUTRALS {
                let action = |edge| Action::BuildNeutralBridge { neutral, edge };
                list::edges(state, bridges::sites(state, neutral), action, out);
            }
        }
    }

    fn answer(state: &mut State<W>, _: Question, _: Seat, action: Action, log: &mut Events) {
        if let Action::BuildNeutralBridge { neutral, edge } = action {
            bridges::put(state, neutral, state.edge(edge), log);
        }
    }
}

impl<W: Width> Reactions<W> for TwoAndRivers {
    fn built(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        if piece == Piece::Bridge {
            neutrals::ask_or_road(state, seat, Question::NeutralBridge);
        }
    }
}

unused_roles!(TwoAndRivers: Adjustments, Places, Robbery, Slots, Bookkeeping, Storage);
