//! Catan for Two with Barbarian Attack (MIX-10).

use crate::{
    Error,
    Module::*,
    rules::{
        modules::{
            barbarian_attack::cards,
            catan_for_two::{neutrals::NEUTRALS, tokens},
        },
        prelude::*,
    },
};

pub(crate) struct TwoAndBarbarianAttack;

/// Tokens move one barbarian to another hex. This is the price, if they may now.
fn check_shift<W: Width>(state: &State<W>) -> Verdict<u8> {
    let price = tokens::check_price(state, tokens::price(state))?;
    require!(cards::can_shift(state), NoBarbarianToMove);
    Ok(price)
}

impl Extension for TwoAndBarbarianAttack {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        actions: &[ActionKind::ShiftBarbarian],
        ..Spec::pair(&[CatanForTwo], &[BarbarianAttack])
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        let params = &mut rules.params.barbarian_attack;
        params.foreign_knight = Some(NEUTRALS[0]);
        params.before_landing = &[Question::NeutralSettlement, Question::NeutralRoad];
        // A token takes the place of one gold.
        params.compensation -= 1;
        Ok(())
    }
}

impl<W: Width> Moves<W> for TwoAndBarbarianAttack {
    fn list_before_roll(state: &State<W>, out: &mut impl Sink) {
        if check_shift(state).is_ok() {
            out.add(Action::ShiftBarbarian);
        }
    }

    fn list_main(state: &State<W>, out: &mut impl Sink) {
        Self::list_before_roll(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        (action == Action::ShiftBarbarian).then(|| {
            tokens::pay(state, check_shift(state)?, log);
            cards::begin_shift(state, 1);
            Ok(())
        })
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::ShiftBarbarian {
            tokens::add_option(state, tokens::price_for(state, seat), Action::ShiftBarbarian, out);
        }
    }
}

impl<W: Width> Reactions<W> for TwoAndBarbarianAttack {
    fn compensated(state: &mut State<W>, seat: Seat, log: &mut Events) {
        tokens::earn(state, seat, 1, log);
    }
}

unused_roles!(TwoAndBarbarianAttack: Adjustments, Places, Robbery, Slots, Bookkeeping, Storage);
