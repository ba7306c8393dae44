//! Purchases, and cards passing to and from the bank.

use crate::{
    error::{Error, ensure},
    rules::{prelude::*, registry::PRICES},
};

/// What `seat` pays for something. It is nothing if there is no such thing for it to buy.
#[inline]
pub(crate) fn price<W: Width>(state: &State<W>, seat: Seat, purchase: Purchase) -> Hand {
    match purchase {
        // Brick, lumber, wool, grain and ore.
        Purchase::Road => Hand::five([1, 1, 0, 0, 0]),
        Purchase::Settlement => Hand::five([1, 1, 1, 1, 0]),
        Purchase::City => Hand::five([0, 0, 0, 2, 3]),
        Purchase::DevelopmentCard => Hand::five([0, 0, 1, 1, 1]),
        _ => match PRICES[purchase as usize] {
            fixed if fixed.is_empty() => hooks::price(state, seat, purchase).unwrap_or_default(),
            fixed => fixed,
        },
    }
}

#[inline]
pub(crate) fn can_afford<W: Width>(state: &State<W>, seat: Seat, purchase: Purchase) -> bool {
    state.seats[seat].hand.covers(price(state, seat, purchase))
}

/// The first kind of which `held` has too few, with how many are needed and held.
#[inline]
fn first_shortage(held: Hand, wanted: Hand) -> Option<(Resource, u8, u8)> {
    held.short_of(wanted).next().map(|kind| (kind, wanted.count(kind), held.count(kind)))
}

#[inline]
pub(crate) fn check_price<W: Width>(
    state: &State<W>,
    seat: Seat,
    purchase: Purchase,
    price: Hand,
) -> Verdict {
    first_shortage(state.seats[seat].hand, price).map_or(Ok(()), |(resource, need, have)| {
        Err(IllegalAction::CannotAfford { seat, purchase, resource, need, have })
    })
}

/// Pays for something, if the seat can. It is the last check of every purchase.
#[inline]
pub(crate) fn buy<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    purchase: Purchase,
    log: &mut Events,
) -> Verdict {
    buy_at(state, seat, purchase, price(state, seat, purchase), log)
}

#[inline]
pub(crate) fn buy_at<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    purchase: Purchase,
    price: Hand,
    log: &mut Events,
) -> Verdict {
    check_price(state, seat, purchase, price)?;
    pay(state, seat, price, log);
    // A repair builds nothing (BASE-112).
    state.turn.trading_ended |=
        state.options().trade_before_build() && purchase != Purchase::Repair;
    Ok(())
}

/// The seat, which has the cards, pays them.
#[inline]
pub(crate) fn pay<W: Width>(state: &mut State<W>, seat: Seat, price: Hand, log: &mut Events) {
    deposit(state, seat, price);
    if !price.is_empty() {
        log.push(Event::Paid { seat, cards: price.into() });
    }
}

/// The cards as a hand, if the game has every kind of them.
#[inline]
pub(crate) fn in_play<W: Width>(state: &State<W>, cards: Cards) -> Verdict<Hand> {
    require!(cards[Resource::Gold] == 0, WrongResource { resource: Resource::Gold });
    match cards.hand().kinds().outside(state.rules.bank.kinds()).next() {
        Some(resource) => Err(IllegalAction::WrongResource { resource }),
        None => Ok(cards.hand()),
    }
}

#[inline]
pub(crate) fn check_holds<W: Width>(state: &State<W>, seat: Seat, cards: Hand) -> Verdict {
    first_shortage(state.seats[seat].hand, cards).map_or(Ok(()), |(resource, need, have)| {
        Err(IllegalAction::MissingCards { seat, resource, need, have })
    })
}

#[inline]
pub(crate) fn check_stock<W: Width>(state: &State<W>, cards: Hand) -> Verdict {
    first_shortage(state.bank, cards).map_or(Ok(()), |(resource, need, have)| {
        Err(IllegalAction::BankShort { resource, need, have })
    })
}

/// The players whose hand is not empty.
pub(crate) fn card_holders<W: Width>(state: &State<W>) -> Seats {
    state.seats.seats_with(|owner| !owner.hand.is_empty()) & state.rules.players
}

/// The bank's cards of the five basic resources.
#[inline]
pub(crate) fn resources<W: Width>(state: &State<W>) -> Hand {
    basic(state.bank)
}

/// A hand less its commodities.
#[inline]
pub(crate) fn basic(hand: Hand) -> Hand {
    hand.min(Hand::five([127; 5]))
}

#[inline]
pub(crate) fn deposit<W: Width>(state: &mut State<W>, seat: Seat, cards: Hand) {
    state.seats[seat].hand -= cards;
    state.bank += cards;
}

#[inline]
pub(crate) fn withdraw<W: Width>(state: &mut State<W>, seat: Seat, cards: Hand) {
    state.bank -= cards;
    state.seats[seat].hand += cards;
}

/// Gives a seat these cards, as far as the bank has them.
pub(crate) fn grant<W: Width>(state: &mut State<W>, seat: Seat, cards: Hand, log: &mut Events) {
    let cards = cards.min(state.bank);
    if !cards.is_empty() {
        withdraw(state, seat, cards);
        log.push(Event::Received { seat, cards: cards.into() });
    }
}

#[inline]
pub(crate) fn transfer<W: Width>(state: &mut State<W>, giver: Seat, receiver: Seat, cards: Hand) {
    state.seats[giver].hand -= cards;
    state.seats[receiver].hand += cards;
}

/// Each opponent of `seat` hands over its cards of one kind, up to `most`.
pub(crate) fn monopolize<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    resource: Resource,
    most: u8,
    log: &mut Events,
) {
    for victim in state.opponents(seat).clockwise(seat) {
        let count = state.seats[victim].hand.count(resource).min(most);
        transfer(state, victim, seat, Hand::of(resource, count));
        log.push(Event::Monopolized { seat, victim, resource, count });
    }
}

/// No card is made or lost (BASE-11).
pub(crate) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    for &kind in Resource::ALL {
        let held = state.rules.players.into_iter().map(|seat| state.seats[seat].hand);
        let found: u32 = held.chain([state.bank]).map(|hand| u32::from(hand.count(kind))).sum();
        let total = state.rules.bank.count(kind);
        ensure!(
            found == u32::from(total),
            "the bank and the hands hold {found} {kind}, not {total}"
        );
    }
    Ok(())
}
