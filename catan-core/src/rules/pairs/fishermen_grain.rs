//! Fishermen with Barbarian Attack and with the wagons: fish stand in for the grain that takes a
//! knight or a wagon further (MIX-28, MIX-29).

use crate::{
    Boon,
    Module::*,
    rules::{
        modules::{barbarian_attack::knights, fishermen::boons, wagons::journey},
        prelude::*,
    },
};

pub(crate) struct FishForGrain;

impl Extension for FishForGrain {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        also_answers: &[QuestionKind::March, QuestionKind::Journey],
        ..Spec::pair(&[Fishermen], &[BarbarianAttack, TradersAndBarbarians])
    };
}

impl<W: Width> Moves<W> for FishForGrain {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        if seat != state.turn.seat {
            return;
        }
        if question == Question::March && knights::can_use_grain(state)
            || question == Question::Journey && journey::can_use_grain(state)
        {
            boons::list_payments(state, Boon::Grain, out);
        }
    }

    fn answer(state: &mut State<W>, question: Question, _: Seat, action: Action, log: &mut Events) {
        if let Action::SpendFish { boon, twos, threes } = action {
            boons::pay(state, boon, twos, threes, log).expect("a listed payment is right");
        }
        if question == Question::March {
            knights::use_grain(state)
        } else {
            journey::use_grain(state, log)
        }
    }
}

unused_roles!(FishForGrain: Adjustments, Places, Robbery, Reactions, Slots, Bookkeeping, Storage);
