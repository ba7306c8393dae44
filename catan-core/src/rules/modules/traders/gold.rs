//! Gold, the currency of three scenarios (RIV-10 to RIV-14).

use crate::{
    Counter, Error, Module,
    rules::{
        base::{bank, maritime, score},
        hooks::Rules,
        modules::common,
        prelude::*,
    },
    store::{Reader, Writer},
};

pub(crate) struct Gold;

/// RIV-11.
const PRICE: u8 = 2;
const PURCHASES_A_TURN: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Purses {
    pub(crate) held: BySeat<u16>,
    /// How many resources were bought this turn.
    purchases: u8,
}

/// Gives a player gold, or takes it as far as they have it. A neutral color has none.
pub(crate) fn add<W: Width>(state: &mut State<W>, seat: Seat, change: i16, log: &mut Events) {
    let before = state.modules.gold.held[seat];
    let after = before.saturating_add_signed(change);
    if after != before && state.rules.players.contains(seat) {
        state.modules.gold.held[seat] = after;
        common::tell(seat, Counter::Gold, after, log);
        if state.rules.setup.has(Module::Rivers) {
            score::update_all(state, log);
        }
    }
}

/// Gold passes from one player to another in one step.
pub(crate) fn pass<W: Width>(
    state: &mut State<W>,
    giver: Seat,
    receiver: Seat,
    count: u8,
    log: &mut Events,
) {
    if count > 0 {
        let purse = &mut state.modules.gold.held[giver];
        *purse = purse.saturating_sub(count.into());
        common::tell(giver, Counter::Gold, *purse, log);
        add(state, receiver, count.into(), log);
        score::update_all(state, log);
    }
}

/// RIV-11.
#[inline]
fn check_purchase<W: Width>(state: &State<W>) -> Verdict {
    let (seat, purses, action) = (state.turn.seat, &state.modules.gold, ActionKind::BuyResource);
    require!(
        purses.held[seat] >= PRICE.into(),
        TooLittleGold { seat, need: PRICE, have: purses.held[seat] }
    );
    require!(purses.purchases < PURCHASES_A_TURN, TwicePerTurn { action });
    maritime::check_open(state, action)
}

fn buy_resource<W: Width>(state: &mut State<W>, resource: Resource, log: &mut Events) -> Verdict {
    check_purchase(state)?;
    require!(resource.is_basic(), WrongResource { resource });
    bank::check_stock(state, Hand::one(resource))?;
    state.modules.gold.purchases += 1;
    add(state, state.turn.seat, -i16::from(PRICE), log);
    bank::grant(state, state.turn.seat, Hand::one(resource), log);
    Ok(())
}

/// RIV-13: the cards of each kind that buy 1 gold.
#[inline]
fn rates<W: Width>(state: &State<W>) -> Hand {
    Hand::from_counts([4 - u8::from(state.seats[state.turn.seat].has_generic_harbor); 8])
}

fn buy_gold<W: Width>(state: &mut State<W>, resource: Resource, log: &mut Events) -> Verdict {
    maritime::check_open(state, ActionKind::BuyGold)?;
    bank::in_play(state, Cards::of(resource, 1))?;
    let (seat, price) = (state.turn.seat, rates(state).only(resource));
    bank::check_holds(state, seat, price)?;
    bank::pay(state, seat, price, log);
    add(state, seat, 1, log);
    Ok(())
}

impl Rules for Gold {
    const ACTIONS: &[ActionKind] = &[ActionKind::BuyResource, ActionKind::BuyGold];
    const NEEDS_PRINTED_BOARD: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        [Module::Rivers, Module::BarbarianAttack, Module::TradersAndBarbarians]
            .iter()
            .any(|&module| rules.setup.has(module))
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        if state.turn.phase != Phase::Main
            || maritime::check_open(state, ActionKind::BuyGold).is_err()
        {
            return;
        }
        if check_purchase(state).is_ok() {
            bank::resources(state)
                .kinds()
                .for_each(|resource| out.add(Action::BuyResource { resource }));
        }
        state.seats[state.turn.seat]
            .hand
            .reaching(rates(state))
            .for_each(|resource| out.add(Action::BuyGold { resource }));
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            _ if state.turn.phase != Phase::Main => None,
            Action::BuyResource { resource } => Some(buy_resource(state, resource, log)),
            Action::BuyGold { resource } => Some(buy_gold(state, resource, log)),
            _ => None,
        }
    }

    fn gold<W: Width>(state: &State<W>, seat: Seat) -> Option<u16> {
        Some(state.modules.gold.held[seat])
    }

    fn turn_began<W: Width>(state: &mut State<W>) {
        state.modules.gold.purchases = 0;
    }

    /// RIV-12.
    fn gold_traded<W: Width>(
        state: &mut State<W>,
        giver: Seat,
        receiver: Seat,
        count: u8,
        log: &mut Events,
    ) {
        pass(state, giver, receiver, count, log);
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::Gold).map(|seat| state.modules.gold.held[seat].into())
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        let purses = &mut state.modules.gold;
        purses.purchases = position.game.or_default("gold_purchases")?;
        position.each(state.rules.players, |seat, fields| {
            purses.held[seat] = fields.optional(Counter::Gold.name())?.unwrap_or(purses.held[seat]);
            Ok(())
        })
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        position.game.put_if_any("gold_purchases", state.modules.gold.purchases);
        for seat in state.rules.players {
            position.seats[seat].put(Counter::Gold.name(), state.modules.gold.held[seat]);
        }
    }
}
