//! Trade between players (BASE-55 to BASE-60).
//!
//! One offer is open at a time. Its partners answer in any order, and its maker confirms with one
//! who is willing. Nobody can hold the game up by silence: the maker may confirm or cancel at any
//! time, and the seat on turn may cancel or end the turn.

use super::{bank, maritime, turn};
use crate::{
    ActionKind,
    error::{Error, ensure, invalid},
    rules::{flow, prelude::*},
    state::{Offer, Terms},
};

fn check_trading_open<W: Width>(state: &State<W>) -> Verdict {
    require!(state.options().domestic_trade(), NoDomesticTrade);
    require!(
        state.turn.rights.trade_with_players,
        NotInThisPart { action: ActionKind::OfferTrade }
    );
    require!(!state.turn.trading_ended, TradingEnded);
    Ok(())
}

/// The option `max_offers_per_turn`, unless it stands for no cap.
pub(crate) fn cap<W: Width>(state: &State<W>) -> Option<u8> {
    Some(state.options().max_offers_per_turn()).filter(|&cap| cap < u8::MAX)
}

fn check_cap<W: Width>(state: &State<W>, seat: Seat) -> Verdict {
    require!(!state.resigned.contains(seat), HasResigned { seat });
    if let Some(most) = cap(state) {
        require!(state.turn.capped_offers[seat] < most, TooManyOffers { seat, most });
    }
    Ok(())
}

/// Whether `seat` could make some offer or counter-offer, if it is the time for one.
pub(super) fn check_may_propose<W: Width>(state: &State<W>, seat: Seat) -> Verdict {
    check_trading_open(state)?;
    check_cap(state, seat)?;
    require!(
        !state.seats[seat].hand.is_empty() || hooks::gold(state, seat) > Some(0),
        NothingToGive { seat }
    );
    Ok(())
}

fn count_offer<W: Width>(state: &mut State<W>, seat: Seat) {
    state.turn.capped_offers[seat] += u8::from(cap(state).is_some());
}

/// Each side gives something, no kind is on both sides, and the giver holds the cards (BASE-56,
/// BASE-57, BASE-60).
fn check_terms<W: Width>(state: &State<W>, seat: Seat, terms: Terms) -> Verdict {
    let Terms { mut give, mut get } = terms;
    require!(!give.is_empty() && !get.is_empty(), EmptySide);
    if let Some(have) = hooks::gold(state, seat) {
        let need = give[Resource::Gold];
        require!(
            need == 0 || get[Resource::Gold] == 0,
            SameOnBothSides { resource: Resource::Gold }
        );
        require!(have >= need.into(), TooLittleGold { seat, need, have });
        (give, get) = (give.hand().into(), get.hand().into());
    }
    let (give, _) = maritime::check_kinds(state, give, get)?;
    bank::check_holds(state, seat, give)
}

/// Whom `seat` may trade with (BASE-55).
fn possible_partners<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    if seat == state.turn.seat { state.rules.players.without(seat) } else { state.turn.seat.into() }
}

/// How many cards a listed offer gives and gets.
pub(crate) const MENU: [(u8, u8); 3] = [(1, 1), (2, 1), (1, 2)];

/// One kind for another, at each count of the menu.
#[inline(never)]
pub(crate) fn list_menu<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    if check_trading_open(state).and(check_cap(state, seat)).is_err() {
        return;
    }
    let hand = state.seats[seat].hand;
    for given in hand.kinds() {
        for got in state.rules.bank.kinds().without(given) {
            for (give, get) in MENU {
                if hand.count(given) >= give {
                    out.add(Action::OfferTrade {
                        give: Cards::of(given, give),
                        get: Cards::of(got, get),
                        partners: None,
                    });
                }
            }
        }
    }
}

pub(crate) fn open<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    give: Cards,
    get: Cards,
    partners: Option<Seats>,
    log: &mut Events,
) -> Verdict {
    check_trading_open(state)?;
    check_cap(state, seat)?;
    let possible = possible_partners(state, seat);
    let partners = partners.unwrap_or(possible);
    require!(!partners.is_empty(), NoPartners);
    for partner in partners {
        require!(possible.contains(partner), NotAPartner { seat, partner });
    }
    check_terms(state, seat, Terms { give, get })?;

    count_offer(state, seat);
    state.offer = Offer::new(seat, Terms { give, get }, partners);
    state.turn.phase = Phase::Offer;
    state.turn.offers_made =
        state.turn.offers_made.saturating_add((seat == state.turn.seat).into());
    log.push(Event::TradeOffered { seat, give, get, partners });
    Ok(())
}

/// Lists what `seat` may do about the open offer.
pub(crate) fn list<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    let offer = &state.offer;
    if offer.waiting.contains(seat) {
        if check_terms(state, seat, offer.terms.reversed()).is_ok() {
            out.add(Action::AcceptTrade);
        }
        out.add(Action::RejectTrade);
    }
    if seat == offer.maker {
        let partners = offer.willing.filter(|partner| agreed(state, partner).is_ok());
        partners.clockwise(seat).for_each(|partner| out.add(Action::ConfirmTrade { partner }));
    }
    if seat == offer.maker || seat == state.turn.seat {
        out.add(Action::CancelTrade);
    }
    if seat == state.turn.seat {
        out.add(Action::EndTurn);
    }
}

/// The trade that the maker would make with `partner`, from the maker's side (BASE-59).
fn agreed<W: Width>(state: &State<W>, partner: Seat) -> Verdict<Terms> {
    let offer = &state.offer;
    let terms = offer.terms_of(partner).filter(|_| partner != offer.maker);
    let terms = terms.ok_or(IllegalAction::NotAccepted { partner })?.reversed();
    check_terms(state, offer.maker, terms)?;
    Ok(terms)
}

/// Plays what `seat` does about the open offer.
pub(crate) fn act<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    action: Action,
    log: &mut Events,
) -> Verdict {
    let Offer { maker, terms, waiting, .. } = state.offer;
    let (is_asked, is_on_turn) = (waiting.contains(seat), seat == state.turn.seat);
    match action {
        Action::AcceptTrade if is_asked => {
            check_terms(state, seat, terms.reversed())?;
            agree(state, seat, Event::TradeAccepted { seat }, log);
        }
        Action::CounterOffer { give, get } if is_asked => {
            check_cap(state, seat)?;
            check_terms(state, seat, Terms { give, get })?;
            count_offer(state, seat);
            state.offer.set_counter(seat, Terms { give, get });
            agree(state, seat, Event::TradeCountered { seat, give, get }, log);
        }
        Action::RejectTrade if is_asked => reject(state, seat, log),
        Action::ConfirmTrade { partner } if seat == maker => {
            let Terms { give, get } = agreed(state, partner)?;
            bank::transfer(state, maker, partner, give.hand());
            bank::transfer(state, partner, maker, get.hand());
            close(state, Event::Traded { seat, partner, give, get }, log);
            hooks::gold_traded(state, maker, partner, give[Resource::Gold], log);
            hooks::gold_traded(state, partner, maker, get[Resource::Gold], log);
        }
        Action::CancelTrade if seat == maker || is_on_turn => {
            close(state, Event::TradeCanceled { seat: maker }, log)
        }
        Action::EndTurn if is_on_turn => {
            close(state, Event::TradeCanceled { seat: maker }, log);
            turn::end(state, log);
        }
        _ if is_asked => {
            return Err(IllegalAction::DecisionPending { seat, question: Question::AnswerOffer });
        }
        _ if seat == maker => {
            return Err(IllegalAction::DecisionPending { seat, question: Question::CloseOffer });
        }
        _ => return Err(IllegalAction::NotYourMove { seat, waiting_on: flow::waiting_on(state) }),
    }
    Ok(())
}

fn agree<W: Width>(state: &mut State<W>, seat: Seat, event: Event, log: &mut Events) {
    let offer = &mut state.offer;
    (offer.waiting, offer.willing) = (offer.waiting.without(seat), offer.willing.with(seat));
    state.revealed.now = true;
    log.push(event);
}

/// An offer that everybody has turned down closes by itself.
fn reject<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    state.offer.reject(seat);
    state.revealed.now = true;
    log.push(Event::TradeRejected { seat });
    if state.offer.waiting.is_empty() && state.offer.willing.is_empty() {
        close(state, Event::TradeCanceled { seat: state.offer.maker }, log);
    }
}

/// `seat` takes back its part in the open offer, if it has one.
pub(crate) fn withdraw<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    if state.turn.phase == Phase::Offer && seat == state.offer.maker {
        close(state, Event::TradeCanceled { seat }, log);
    } else if state.offer.waiting.contains(seat) || state.offer.willing.contains(seat) {
        reject(state, seat, log);
    }
}

fn close<W: Width>(state: &mut State<W>, event: Event, log: &mut Events) {
    state.offer = Offer::default();
    state.turn.phase = Phase::Main;
    log.push(event);
}

/// An open offer is one that could have been made, and everybody holds what they stand to give.
pub(crate) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let offer = &state.offer;
    if state.turn.phase != Phase::Offer {
        ensure!(*offer == Offer::default(), "an offer is open outside the main phase");
        return Ok(());
    }
    ensure!(state.agenda.is_empty(), "an offer is open while a decision is pending");
    let partners = offer.waiting.into_iter().chain(offer.willing).collect::<Seats>();
    ensure!(!partners.is_empty(), "the offer has no partner");
    let partners = partners.into_iter().chain(offer.rejected).collect::<Seats>();
    ensure!(
        partners.len() == offer.waiting.len() + offer.willing.len() + offer.rejected.len(),
        "a seat answers the offer twice"
    );
    ensure!(
        partners & possible_partners(state, offer.maker) == partners,
        "{} may not trade with {partners}",
        offer.maker
    );
    let sides =
        state.rules.players.into_iter().filter_map(|seat| Some((seat, offer.terms_of(seat)?)));
    let mut verdicts = sides
        .map(|(seat, terms)| check_terms(state, seat, terms))
        .chain([check_trading_open(state)]);
    verdicts.try_for_each(|verdict| {
        verdict.map_err(|refusal| invalid!("the offer cannot stand: {refusal}"))
    })
}
