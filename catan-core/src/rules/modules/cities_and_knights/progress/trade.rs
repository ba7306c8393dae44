//! The trade cards, and the merchant (CK-91 to CK-96, CK-109).

use super::asked_on_turn;
use crate::{
    Track,
    error::{Error, ensure},
    rules::{
        base::{bank, maritime, robber, score},
        mechanics::gifts,
        prelude::*,
    },
    state::Frame,
};

/// The cards of `seat` that a Commercial Harbor can put up (CK-91, CK-143).
pub(super) fn offerable_cards<W: Width>(state: &State<W>, seat: Seat) -> Hand {
    let hand = state.seats[seat].hand;
    if state.options().commercial_harbor_any_card() { hand } else { bank::basic(hand) }
}

pub(super) fn opponents_with_cards<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    bank::card_holders(state).without(seat)
}

pub(super) fn can_open_harbor<W: Width>(state: &State<W>, seat: Seat) -> bool {
    state.modules.cities_and_knights.harbor_offers.is_none()
        && !offerable_cards(state, seat).is_empty()
        && !opponents_with_cards(state, seat).is_empty()
}

#[inline]
pub(super) fn list_offers<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let seat = state.turn.seat;
    for partner in
        state.modules.cities_and_knights.harbor_offers.unwrap_or_default().clockwise(seat)
    {
        offerable_cards(state, seat)
            .kinds()
            .for_each(|resource| out.add(Action::UseCommercialHarbor { partner, resource }));
    }
}

/// The partner is asked whether or not they have a commodity, since their hand is hidden.
pub(crate) fn put_up<W: Width>(state: &mut State<W>, partner: Seat, resource: Resource) -> Verdict {
    let (seat, left) =
        (state.turn.seat, state.modules.cities_and_knights.harbor_offers.unwrap_or_default());
    require!(left.contains(partner), NoOfferLeft { partner });
    bank::check_holds(state, seat, bank::in_play(state, Cards::of(resource, 1))?)?;
    require!(offerable_cards(state, seat).has(resource), WrongResource { resource });
    state.modules.cities_and_knights.harbor_offers = Some(left.without(partner));
    if !state.seats[partner].hand.is_empty() {
        state.modules.cities_and_knights.put_up = Some(resource);
        state.agenda.ask(partner, Question::CommercialHarbor);
    }
    Ok(())
}

/// Whom the Master Merchant may rob (CK-92, CK-139).
pub(super) fn master_merchant_targets<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    let opponents = opponents_with_cards(state, seat);
    if state.options().master_merchant_any_target() {
        opponents
    } else {
        opponents & score::ahead_of(state, seat)
    }
}

/// A hex comes up once for each building that `seat` has on it (CK-93, CK-124).
pub(super) fn merchant_sites<W: Width>(
    state: &State<W>,
    seat: Seat,
) -> impl Iterator<Item = HexId> {
    let hexes =
        state.buildings_of(seat).into_iter().flat_map(|corner| state.topology().hexes_at(corner));
    hexes.filter(move |&hex| {
        can_host_merchant(state.layout.terrain(hex))
            && !state.barren.contains(hex)
            && state.modules.cities_and_knights.merchant != Some((seat, hex))
    })
}

/// What the merchant on `hex` trades at 2:1 (CK-93).
pub(crate) fn merchant_kind<W: Width>(state: &State<W>, hex: HexId) -> Option<Resource> {
    let terrain = state.layout.terrain(hex);
    let is_idle = state.rules.params.cities_and_knights.idle_without_number.contains(&terrain)
        && !state.layout.with_numbers().contains(hex);
    terrain.resource().filter(|_| !is_idle)
}

/// The opponent whose hand the Master Merchant is showing.
pub(crate) fn shown_hand<W: Width>(state: &State<W>) -> Option<Seat> {
    let Question::TakeCard { victim } = asked_on_turn(state)? else { return None };
    Some(victim)
}

fn can_host_merchant(terrain: Terrain) -> bool {
    terrain.is_land() && terrain != Terrain::Gold
}

/// The kinds that a Merchant Fleet would make cheaper (CK-94).
pub(super) fn fleet_kinds<W: Width>(
    state: &State<W>,
    seat: Seat,
) -> impl Iterator<Item = Resource> {
    state.rules.bank.kinds().within(state.seats[seat].rates.reaching(Hand::from_counts([3; 8])))
}

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    let has_victims = || !opponents_with_cards(state, seat).is_empty();
    match question {
        Question::CommercialHarbor => {
            let hand = state.seats[seat].hand;
            let commodities = hand - bank::basic(hand);
            list::pass(commodities.is_empty(), out);
            list::resources(commodities.kinds(), out);
        }
        Question::MasterMerchant => {
            list::opponents(master_merchant_targets(state, seat), seat, out)
        }
        Question::TakeCard { victim } => list::resources(state.seats[victim].hand.kinds(), out),
        Question::Merchant => {
            list::hexes(state, merchant_sites(state, seat).collect(), choose::HEX, out)
        }
        Question::MerchantFleet => list::resources(fleet_kinds(state, seat), out),
        Question::ResourceMonopoly if has_victims() => {
            list::resources(Resource::BASIC.into_iter(), out)
        }
        Question::TradeMonopoly if has_victims() => {
            list::resources(Track::ALL.iter().map(|track| track.commodity()), out)
        }
        _ => {}
    }
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    match (question, action) {
        (Question::CommercialHarbor, _) => {
            let (maker, offered) =
                (state.turn.seat, state.modules.cities_and_knights.put_up.take());
            state.revealed.now = true;
            if let (Action::ChooseResource { resource }, Some(offered)) = (action, offered) {
                gifts::give(state, seat, maker, resource, log);
                gifts::give(state, maker, seat, offered, log);
            }
        }
        (Question::MasterMerchant, Action::ChooseOpponent { opponent: victim }) => {
            let hand = state.seats[victim].hand;
            state.revealed.now = true;
            log.push(Event::HandShown { seat, victim, cards: Some(hand.into()) });
            state.agenda.ask_times(seat, hand.total().min(2) as u8, Question::TakeCard { victim });
        }
        (Question::TakeCard { victim }, Action::ChooseResource { resource }) => {
            robber::take(state, seat, victim, resource, log)
        }
        (Question::Merchant, Action::ChooseHex { hex }) => place_merchant(state, seat, hex, log),
        (Question::MerchantFleet, Action::ChooseResource { resource }) => {
            let fleet = &mut state.modules.cities_and_knights.fleet;
            *fleet = *fleet - fleet.only(resource) + Hand::one(resource);
            maritime::derive_rates(state, state.turn.seat);
            log.push(Event::FleetNamed { seat, resource });
        }
        // Each opponent gives up to 2 of a resource, or 1 of a commodity (CK-95, CK-96, CK-140).
        (
            Question::ResourceMonopoly | Question::TradeMonopoly,
            Action::ChooseResource { resource },
        ) => {
            let takes_two = resource.is_basic() || state.options().trade_monopoly_takes_two();
            state.revealed.now = true;
            bank::monopolize(state, seat, resource, 1 + u8::from(takes_two), log);
        }
        _ => {}
    }
}

/// Whoever places the merchant takes its point and its rate (CK-109).
fn place_merchant<W: Width>(state: &mut State<W>, seat: Seat, hex: Hex, log: &mut Events) {
    let (piece, id) = (Piece::Merchant, state.hex(hex));
    let mut holders = Seats::from(seat);
    if let Some((seat, old)) = state.modules.cities_and_knights.merchant.replace((seat, id)) {
        log.push(Event::Removed { seat, piece, place: state.topology().hex(old).into() });
        holders = holders.with(seat);
    }
    log.push(Event::Built { seat, piece, place: hex.into() });
    for seat in holders {
        maritime::derive_rates(state, seat);
        score::update(state, seat, log);
    }
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let (module, seat) = (&state.modules.cities_and_knights, state.turn.seat);
    if let Some(offered) = module.put_up {
        let is_asked = matches!(state.agenda.top(), Some(Frame::Ask(pending)) if pending.question == Question::CommercialHarbor);
        ensure!(
            is_asked && asked_on_turn(state).is_none(),
            "a card is put up, but no opponent is asked"
        );
        ensure!(offerable_cards(state, seat).has(offered), "{seat} cannot have put up {offered}");
    }
    let offers = module.harbor_offers.unwrap_or_default();
    ensure!(
        offers & state.opponents(seat) == offers,
        "the Commercial Harbor's offers are for opponents"
    );
    if let Some((_, hex)) = module.merchant {
        let terrain = state.layout.terrain(hex);
        ensure!(can_host_merchant(terrain), "the merchant cannot stand on {terrain}");
    }
    Ok(())
}
