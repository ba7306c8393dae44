//! Development cards and Largest Army (BASE-75 to BASE-88, BASE-97 to BASE-99).

use super::{bank, score};
use crate::{
    cards::Developments,
    error::{Error, ensure},
    rules::prelude::*,
};

/// How many cards can be bought.
#[inline]
pub(crate) fn deck_size<W: Width>(state: &State<W>) -> u32 {
    hooks::deck_size(state).unwrap_or_else(|| state.deck.total())
}

#[inline]
pub(crate) fn list_purchase<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    if bank::can_afford(state, seat, Purchase::DevelopmentCard) && deck_size(state) > 0 {
        out.add(Action::BuyDevelopmentCard);
    }
}

pub(crate) fn buy<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) -> Verdict {
    require!(deck_size(state) > 0, DeckEmpty);
    bank::buy(state, seat, Purchase::DevelopmentCard, log)?;
    deal(state);
    Ok(())
}

/// The seat on turn gets the top card.
#[inline]
pub(crate) fn deal<W: Width>(state: &mut State<W>) {
    match hooks::deal_card(state) {
        Some(rule) => rule(state),
        None => state.agenda.draw(Question::DevelopmentCard),
    }
}

/// Chance has picked the card.
pub(crate) fn draw<W: Width>(state: &mut State<W>, card: Card, log: &mut Events) {
    let seat = state.turn.seat;
    state.deck -= Hand::one(card);
    state.seats[seat].developments += Hand::one(card);
    state.turn.bought += Hand::one(card);
    log.push(Event::Drew { seat, card: Some(card) });
}

/// The cards that the seat on turn may play now, their effects aside (BASE-77, BASE-78).
#[inline]
pub(crate) fn playable<W: Width>(state: &State<W>, seat: Seat) -> Developments {
    let old = state.seats[seat].developments - state.turn.bought;
    let may_play = state.turn.rights.play_cards & !state.turn.card_played;
    (old - old.only(Card::VictoryPoint)).times(may_play.into())
}

#[inline]
pub(crate) fn list_plays<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    let mut cards = playable(state, seat);
    if !cards.is_empty() {
        hooks::playable(state, &mut cards);
        list_each_play(state, seat, cards, out);
    }
}

#[inline(never)]
fn list_each_play<W: Width>(
    state: &State<W>,
    seat: Seat,
    cards: Developments,
    out: &mut impl Sink,
) {
    if cards.has(Card::Knight) {
        out.add(Action::PlayKnight);
    }
    if cards.has(Card::RoadBuilding) && can_place_free_road(state, seat) {
        out.add(Action::PlayRoadBuilding);
    }
    if cards.has(Card::YearOfPlenty) {
        let stock = bank::resources(state);
        let mut kinds = stock.kinds();
        while let Some(first) = kinds.next() {
            let first = Hand::one(first);
            let twice = (first + first).min(stock);
            if twice.total() == plenty_count(stock) {
                out.add(Action::PlayYearOfPlenty { cards: twice.into() });
            }
            kinds.for_each(|second| {
                out.add(Action::PlayYearOfPlenty { cards: (first + Hand::one(second)).into() })
            });
        }
    }
    if cards.has(Card::Monopoly) {
        Resource::BASIC.into_iter().for_each(|resource| out.add(Action::PlayMonopoly { resource }));
    }
}

fn check_playable<W: Width>(
    state: &State<W>,
    seat: Seat,
    card: Card,
    action: crate::ActionKind,
) -> Verdict {
    let mut cards = playable(state, seat);
    if cards.has(card) {
        hooks::playable(state, &mut cards);
        require!(cards.has(card), NoEffect { card, obstacle: None });
        return Ok(());
    }
    require!(state.turn.rights.play_cards, NotInThisPart { action });
    require!(state.seats[seat].developments.has(card), CardNotHeld { seat, card });
    require!(!state.turn.card_played, CardAlreadyPlayed { seat });
    Err(IllegalAction::CardTooNew { card })
}

pub(crate) fn spend<W: Width>(state: &mut State<W>, seat: Seat, card: Card, log: &mut Events) {
    state.seats[seat].developments -= Hand::one(card);
    state.turn.card_played = true;
    state.revealed.now = true;
    // Nothing can be bought while a card is resolved, so it may as well go back now (BASE-114).
    if card != Card::Knight && state.options().played_cards_return_to_deck() {
        state.deck += Hand::one(card);
    }
    log.push(Event::Played { seat, card });
}

/// A knight counts toward Largest Army at once, and then moves the robber (BASE-81, BASE-99).
pub(crate) fn play_knight<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) -> Verdict {
    check_playable(state, seat, Card::Knight, Action::PlayKnight.kind())?;
    spend(state, seat, Card::Knight, log);
    state.seats[seat].knights_played += 1;
    let before = state.largest_army;
    state.largest_army = score::leader(before, armies(state), state.rules.army_minimum);
    score::hand_over(state, Award::LargestArmy, before, state.largest_army, log);
    match hooks::knight_card(state) {
        Some(rule) => rule(state, log),
        None => state.agenda.then(Step::Robber),
    }
    Ok(())
}

pub(crate) fn armies<W: Width>(state: &State<W>) -> BySeat<u8> {
    BySeat(state.seats.0.each_ref().map(|owner| owner.knights_played))
}

fn can_place_free_road<W: Width>(state: &State<W>, seat: Seat) -> bool {
    crate::rules::flow::can_answer(state, Question::FreeRoad, seat)
}

/// Two free roads, or as many as can be placed. One must be possible (BASE-82, BASE-83).
pub(crate) fn play_road_building<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    log: &mut Events,
) -> Verdict {
    check_playable(state, seat, Card::RoadBuilding, Action::PlayRoadBuilding.kind())?;
    if !can_place_free_road(state, seat) {
        require!(state.seats[seat].supply.roads > 0, NoPieceLeft { seat, piece: Piece::Road });
        return Err(IllegalAction::NoRoadSite { seat });
    }
    spend(state, seat, Card::RoadBuilding, log);
    state.agenda.ask_times(seat, 2, Question::FreeRoad);
    Ok(())
}

/// How many cards Year of Plenty takes from this stock (BASE-85).
fn plenty_count(stock: Hand) -> u32 {
    stock.total().min(2)
}

/// Any two resources from the bank, or what it has left (BASE-84).
pub(crate) fn play_year_of_plenty<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    cards: Cards,
    log: &mut Events,
) -> Verdict {
    check_playable(state, seat, Card::YearOfPlenty, Action::PlayYearOfPlenty { cards }.kind())?;
    let (wanted, given) = (plenty_count(bank::resources(state)), cards.total());
    require!(wanted > 0, BankEmpty);
    for (resource, _) in cards.iter() {
        require!(resource.is_basic(), WrongResource { resource });
    }
    require!(given == wanted, WrongCount { wanted: wanted as u8, given: given as u16 });
    bank::check_stock(state, cards.hand())?;
    spend(state, seat, Card::YearOfPlenty, log);
    bank::grant(state, seat, cards.hand(), log);
    Ok(())
}

/// Every opponent hands over all their cards of one resource (BASE-86).
pub(crate) fn play_monopoly<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    resource: Resource,
    log: &mut Events,
) -> Verdict {
    check_playable(state, seat, Card::Monopoly, Action::PlayMonopoly { resource }.kind())?;
    require!(resource.is_basic(), WrongResource { resource });
    spend(state, seat, Card::Monopoly, log);
    bank::monopolize(state, seat, resource, 127, log);
    Ok(())
}

/// How many cards of a kind are in the deck, in hands or face up. The rest have left the game.
pub(crate) fn in_game<W: Width>(state: &State<W>, card: Card) -> u32 {
    let held = state.seats.0.iter().map(|owner| {
        u32::from(owner.developments.count(card))
            + u32::from(owner.knights_played) * u32::from(card == Card::Knight)
    });
    held.sum::<u32>() + u32::from(state.deck.count(card))
}

/// No kind has more cards than the deck began with (BASE-12).
pub(crate) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    for card in state.rules.deck.kinds() {
        let (found, total) = (in_game(state, card), state.rules.deck.count(card));
        ensure!(found <= total.into(), "there are {found} {card} cards; the game has {total}");
    }
    let held = state.seats[state.turn.seat].developments;
    ensure!(
        held.covers(state.turn.bought),
        "the seat on turn lacks a card that it has just bought"
    );
    Ok(())
}
