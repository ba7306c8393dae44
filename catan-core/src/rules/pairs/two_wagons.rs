//! Catan for Two with the wagons (MIX-11).

use crate::{
    Error,
    Module::*,
    rules::{
        modules::{
            catan_for_two::tokens,
            wagons::{TRADE_HEXES, barbarians},
        },
        prelude::*,
    },
};

pub(crate) struct TwoAndWagons;

/// One token moves a barbarian to an edge with no road. This is the price, if it may now.
fn check_shift<W: Width>(state: &State<W>) -> Verdict<u8> {
    let price = tokens::check_price(state, 1)?;
    require!(!barbarians::free_edges(state, true).is_empty(), NoBarbarianToMove);
    Ok(price)
}

impl Extension for TwoAndWagons {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        actions: &[ActionKind::ShiftBarbarian],
        ..Spec::pair(&[CatanForTwo], &[TradersAndBarbarians])
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        rules.params.catan_for_two.token_terrains = &TRADE_HEXES;
        Ok(())
    }
}

impl<W: Width> Moves<W> for TwoAndWagons {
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
            state
                .agenda
                .ask(state.turn.seat, Question::PickBarbarian { near: None, steals: false });
            Ok(())
        })
    }

    fn options(state: &State<W>, _: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::ShiftBarbarian {
            tokens::add_option(state, 1, Action::ShiftBarbarian, out);
        }
    }
}

unused_roles!(TwoAndWagons: Adjustments, Places, Robbery, Reactions, Slots, Bookkeeping, Storage);
