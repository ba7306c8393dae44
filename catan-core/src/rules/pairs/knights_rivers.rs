//! Cities & Knights with Rivers: gold keeps a city from the barbarians (MIX-16).

use crate::{
    Module::*,
    rules::{mechanics::gold, modules::cities_and_knights::cities, prelude::*},
};

const RANSOM: u8 = 5;

pub(crate) struct KnightsAndRivers;

impl Extension for KnightsAndRivers {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        actions: &[ActionKind::PayRansom],
        also_answers: &[QuestionKind::LoseCity],
        ..Spec::pair(&[CitiesAndKnights], &[Rivers])
    };
}

impl<W: Width> Moves<W> for KnightsAndRivers {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        if question == Question::LoseCity
            && state.modules.gold.held[seat] >= RANSOM.into()
            && !cities::without_metropolis(state, seat).is_empty()
        {
            out.add(Action::PayRansom);
        }
    }

    fn answer(state: &mut State<W>, _: Question, seat: Seat, _: Action, log: &mut Events) {
        gold::add(state, seat, -i16::from(RANSOM), log);
    }

    fn options(_: &State<W>, _: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::PayRansom {
            out.answer(Cards::of(Resource::Gold, RANSOM));
        }
    }
}

unused_roles!(KnightsAndRivers: Adjustments, Places, Robbery, Reactions, Slots, Bookkeeping, Storage);
