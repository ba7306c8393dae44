//! Event Cards with the modules that have a use for the dice. A card is never thrown again (MIX-4,
//! MIX-6), and in the 6th edition it does not give the red die (SIX-34).

use crate::{
    Error,
    Module::*,
    rules::{chance::Odds, modules::cities_and_knights::barbarians, prelude::*},
};

pub(crate) struct EventCardsAndOthers;

impl Extension for EventCardsAndOthers {
    const SPEC: Spec =
        Spec::pair(&[EventCards], &[CatanForTwo, CitiesAndKnights, TradersAndBarbarians]);

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        rules.params.catan_for_two.rolls_must_differ = false;
        rules.params.wagons.rerolls_unused_totals = false;
        if rules.config.has(CitiesAndKnights) && rules.config.options.is_sixth_edition() {
            rules.params.cities_and_knights.awaits_red_die = true;
            rules.questions.push(QuestionKind::RedDie);
        }
        Ok(())
    }
}

impl<W: Width> Moves<W> for EventCardsAndOthers {
    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        let is_rolled = state.rules.params.cities_and_knights.awaits_red_die;
        (is_rolled && matches!(question, Question::RedDie { .. })).then_some(Odds::DIE)
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        if let (Question::RedDie { track }, Action::Die { face }) = (question, outcome) {
            log.push(Event::DieRolled { seat: state.turn.seat, face });
            barbarians::draw_progress_cards(state, track, face);
        }
    }

    /// The Alchemist takes the place of the card, and sets the red die too.
    fn run(state: &mut State<W>, step: Step, _: &mut Events) {
        let Step::RedDie { track } = step else { return };
        if state.modules.event_cards.incident().is_some() {
            state.agenda.draw(Question::RedDie { track });
        } else {
            barbarians::draw_progress_cards(state, track, state.turn.dice[0]);
        }
    }
}

unused_roles!(EventCardsAndOthers: Adjustments, Places, Robbery, Reactions, Slots, Bookkeeping, Storage);
