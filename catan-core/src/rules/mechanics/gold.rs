//! Gold, the currency of several modules (RIV-10 to RIV-14).

use crate::{
    Counter, Error,
    rules::{
        base::{bank, maritime, pieces, score},
        keys::{Reader, Writer},
        prelude::*,
    },
};

pub(crate) struct Gold;

/// A resource costs so much gold, and so many can be bought in a turn (RIV-11).
const PRICE: u8 = 2;
const PURCHASES_A_TURN: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct GoldState {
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
        tell::counter(seat, Counter::Gold, after, log);
        hooks::gold_changed(state, log);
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
        let held = &mut state.modules.gold.held[giver];
        *held = held.saturating_sub(count.into());
        tell::counter(giver, Counter::Gold, *held, log);
        add(state, receiver, count.into(), log);
        score::update_all(state, log);
    }
}

/// Whether the seat on turn may buy a resource with gold (RIV-11).
#[inline]
fn check_purchase<W: Width>(state: &State<W>) -> Verdict {
    let (seat, gold, action) = (state.turn.seat, &state.modules.gold, ActionKind::BuyResource);
    require!(
        gold.held[seat] >= PRICE.into(),
        TooLittleGold { seat, need: PRICE, have: gold.held[seat] }
    );
    require!(gold.purchases < PURCHASES_A_TURN, TwicePerTurn { action });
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

/// The cards of each kind that buy 1 gold (RIV-13).
#[inline]
fn rates<W: Width>(state: &State<W>) -> Hand {
    let rates =
        Hand::from_counts([4 - u8::from(state.seats[state.turn.seat].has_generic_harbor); 8]);
    if state.options().is_sixth_edition() { with_special_harbors(state, rates) } else { rates }
}

/// A special harbor takes its resource at 2:1 (SIX-31). The seat's rates with the bank will not do,
/// since they count more than harbors.
#[inline(never)]
fn with_special_harbors<W: Width>(state: &State<W>, rates: Hand) -> Hand {
    let buildings = pieces::active_buildings(state, state.turn.seat);
    let is_reached = |edge| state.topology().end_set::<W>(edge).meets(&buildings);
    let reached = state.layout.harbors().filter(|harbor| is_reached(harbor.edge()));
    reached
        .filter_map(|harbor| harbor.resource())
        .map(maritime::special_rates)
        .fold(rates, Hand::min)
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

impl HasData for Gold {
    type State<W: Width> = GoldState;
    type Params = ();
}

impl Extension for Gold {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        has_wide_boards: true,
        actions: &[ActionKind::BuyResource, ActionKind::BuyGold],
        ..Spec::when(When::Needed(Mechanic::Gold))
    };
}

impl<W: Width> Moves<W> for Gold {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        if maritime::check_open(state, ActionKind::BuyGold).is_err() {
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

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            _ if state.turn.phase != Phase::Main => None,
            Action::BuyResource { resource } => Some(buy_resource(state, resource, log)),
            Action::BuyGold { resource } => Some(buy_gold(state, resource, log)),
            _ => None,
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        match out.kind {
            ActionKind::BuyResource => {
                let button =
                    Button { price: Cards::of(Resource::Gold, PRICE), ..Button::AFTER_ROLL };
                out.add(button, || Ok(Action::BuyResource { resource: Resource::Brick }));
            }
            ActionKind::BuyGold => out.add(Button::AFTER_ROLL, || {
                Ok(Action::BuyGold {
                    resource: crate::rules::base::options::nearest_kind(state, seat, rates(state)),
                })
            }),
            _ => {}
        }
    }
}

impl<W: Width> Adjustments<W> for Gold {
    fn gold(state: &State<W>, seat: Seat) -> Option<u16> {
        Some(state.modules.gold.held[seat])
    }
}

impl<W: Width> Reactions<W> for Gold {
    fn turn_began(state: &mut State<W>) {
        state.modules.gold.purchases = 0;
    }

    /// Gold can be part of a trade between players (RIV-12).
    fn gold_traded(state: &mut State<W>, giver: Seat, receiver: Seat, count: u8, log: &mut Events) {
        pass(state, giver, receiver, count, log);
    }
}

impl<W: Width> Bookkeeping<W> for Gold {
    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::Gold).map(|seat| state.modules.gold.held[seat].into())
    }
}

impl<W: Width> Storage<W> for Gold {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let gold = &mut state.modules.gold;
        gold.purchases = position.game.or_default("gold_purchases")?;
        position.each(state.rules.players, |seat, fields| {
            gold.held[seat] = fields.optional(Counter::Gold.name())?.unwrap_or(gold.held[seat]);
            Ok(())
        })
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        position.game.put_if_any("gold_purchases", state.modules.gold.purchases);
        for seat in state.rules.players {
            position.seats[seat].put(Counter::Gold.name(), state.modules.gold.held[seat]);
        }
    }
}

unused_roles!(Gold: Places, Robbery, Slots);
