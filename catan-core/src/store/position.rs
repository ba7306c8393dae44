//! The base game's keys of a position.

use alloc::vec::Vec;

use super::{Unseen, offer};
use crate::{
    Counter,
    cards::Developments,
    error::{Error, ensure, invalid},
    rules::{
        self,
        base::{development, longest_road, offers, score},
        keys::{Reader, Source, Writer},
        prelude::*,
        secrets::{Sight, shows_hand},
    },
    state::{Rights, Turn},
    wire::{Fields, Json, Wire},
};

/// What `"robber"` says when the robber is on no hex. A null would mean its starting place.
const OFF_BOARD: &str = "off_board";

pub(crate) fn write_position<W: Width>(state: &State<W>, sight: Sight, source: Source) -> Json {
    let mut position = Writer::new(sight, source);
    let (turn, topology) = (&state.turn, state.topology());
    let robber = state.robber.map_or(Json::Text(OFF_BOARD.into()), |hex| topology.hex(hex).write());
    let game = &mut position.game;
    game.put("turn", turn.seat).put("turn_number", turn.number);
    game.put("rolled", matches!(turn.phase, Phase::Main | Phase::Offer));
    game.put_if_any("dice", Some(turn.dice).filter(|dice| dice[0] > 0));
    game.put_if_any("card_played", turn.card_played)
        .put_if_any("trading_ended", turn.trading_ended);
    game.put_if_any("offers_made", turn.offers_made);
    if turn.phase == Phase::Offer {
        game.set("offer", offer::write(&state.offer));
    }
    game.set("robber", robber);
    // A position drops what is pending, so there an award that waits for a card's end is settled.
    let longest_road = match source {
        Source::Position => score::leader(
            state.longest_road,
            longest_road::lengths(state),
            state.rules.road_minimum,
        ),
        Source::Snapshot => state.longest_road,
    };
    game.put("longest_road", longest_road).put("largest_army", state.largest_army);
    game.put("bank", state.bank).put_if_any("played_cards", played_cards(state));

    for seat in state.rules.owners {
        position.seats[seat]
            .put("settlements", topology.corner_list(state.settlements_of(seat)))
            .put("cities", topology.corner_list(state.cities_of(seat)))
            .put("roads", topology.edge_list(state.seats[seat].roads.iter()));
    }
    for seat in state.rules.players {
        write_cards(state, seat, &mut position);
        position.seats[seat].put_if_any("capped_offers", turn.capped_offers[seat]);
        position.seats[seat].put_if_any("resigned", state.resigned.contains(seat));
    }
    hooks::write_position(state, &mut position);
    position.finish(state.rules.owners)
}

/// The development cards that have left the game.
fn played_cards<W: Width>(state: &State<W>) -> Developments {
    let gone =
        |card| state.rules.deck.count(card).saturating_sub(development::in_game(state, card) as u8);
    state.rules.deck.kinds().map(|card| Hand::of(card, gone(card))).sum()
}

fn write_cards<W: Width>(state: &State<W>, seat: Seat, position: &mut Writer) {
    let (owner, object) = (&state.seats[seat], &mut position.seats[seat]);
    let bought = if seat == state.turn.seat { state.turn.bought } else { Hand::EMPTY };
    if position.sight.sees(seat) {
        object.put("hand", owner.hand).put("development_cards", owner.developments - bought);
        object.put_if_any("new_development_cards", bought);
    } else {
        object.put_if_any("development_cards", Unseen::shown(state, seat));
        if shows_hand(state, position.sight, seat) {
            object.put("hand", owner.hand);
        }
    }
    object.put("knights_played", owner.knights_played);
    if position.sight != Sight::All {
        object.put(Counter::HandSize.name(), owner.hand.total());
        object.put(Counter::DevelopmentCardCount.name(), owner.developments.total());
        object.put(Counter::NewDevelopmentCardCount.name(), bought.total());
        object
            .put(Counter::PublicVictoryPoints.name(), owner.points)
            .put(Counter::RoadLength.name(), owner.road_length);
    }
}

/// Fills a state that has only its board. Of a view, it returns what is left to deal.
pub(crate) fn read_position<W: Width>(
    state: &mut State<W>,
    json: &Json,
    sight: Sight,
    source: Source,
) -> Result<Unseen, Error> {
    let mut position = Reader::new(json, state.rules.owners, sight, source)?;
    if source == Source::Position {
        // `own_board` has read it already.
        position.game.skip(&["board"]);
    }
    read_turn(state, &mut position)?;
    read_capped_offers(state, &mut position)?;
    position.each(state.rules.players, |seat, fields| {
        if fields.or_default("resigned")? {
            state.resigned = state.resigned.with(seat);
        }
        Ok(())
    })?;
    position.each(state.rules.owners, |seat, fields| read_pieces(state, seat, fields))?;
    rules::base::pieces::check(state)?;

    let mut unseen = Unseen::default();
    position.each(state.rules.players, |seat, fields| {
        read_cards(state, seat, fields, sight.sees(seat))?;
        if sight == Sight::All { Ok(()) } else { read_counts(state, seat, fields, &mut unseen) }
    })?;

    read_piles(state, &mut position, &mut unseen)?;

    rules::derive(state);
    hooks::read_position(state, &mut position)?;
    rules::derive(state);
    state.longest_road = position.holder(
        Award::LongestRoad,
        longest_road::lengths(state),
        state.rules.road_minimum,
    )?;
    state.largest_army = position.holder(
        Award::LargestArmy,
        development::armies(state),
        state.rules.army_minimum,
    )?;
    rules::derive(state);
    position.finish().map(|()| unseen)
}

fn read_turn<W: Width>(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
    let seat = position.seat("turn", state.rules.players)?.unwrap_or_default();
    let game = &mut position.game;
    state.turn = Turn {
        seat,
        number: game.optional("turn_number")?.unwrap_or(u32::from(seat.0) + 1),
        phase: if game.or_default("rolled")? { Phase::Main } else { Phase::Roll },
        rights: Rights::ALL,
        dice: game.optional_with("dice", read_dice)?.unwrap_or_default(),
        card_played: game.or_default("card_played")?,
        trading_ended: game.or_default("trading_ended")?,
        offers_made: game.or_default("offers_made")?,
        capped_offers: BySeat::default(),
        bought: Hand::EMPTY,
    };
    if let Some(offer) =
        game.optional_with("offer", |json| offer::read(json, state.rules.players))?
    {
        ensure!(state.turn.phase == Phase::Main, "an offer is open before the roll");
        (state.offer, state.turn.phase) = (offer, Phase::Offer);
    }
    let robber = game.optional_with("robber", |json| match json.text() {
        Ok(text) if text.eq_ignore_ascii_case(OFF_BOARD) => Ok(None),
        _ => state.topology().read_hex(json).map(Some),
    })?;
    state.robber = robber.unwrap_or(state.robber);
    Ok(())
}

fn read_capped_offers<W: Width>(
    state: &mut State<W>,
    position: &mut Reader<'_>,
) -> Result<(), Error> {
    position.each(state.rules.players, |seat, fields| {
        state.turn.capped_offers[seat] = fields.or_default("capped_offers")?;
        Ok(())
    })?;
    if offers::cap(state).is_some() {
        let Turn { seat, offers_made, capped_offers, .. } = &mut state.turn;
        capped_offers[*seat] = capped_offers[*seat].max(*offers_made);
    }
    Ok(())
}

fn read_dice(json: &Json) -> Result<[u8; 2], Error> {
    let dice = <[u8; 2]>::read(json)?;
    ensure!(dice.iter().all(|face| (1..=6).contains(face)), "a die shows 1 to 6; found {dice:?}");
    Ok(dice)
}

fn read_pieces<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
) -> Result<(), Error> {
    for (key, is_city) in [("settlements", false), ("cities", true)] {
        fields.optional_with(key, |json| {
            json.items(|json| {
                let corner = state.topology().read_corner(json)?;
                ensure!(
                    state.weight(corner) == 0,
                    "there are two buildings on {}",
                    state.topology().corner(corner)
                );
                if is_city { &mut state.cities } else { &mut state.settlements }.insert(corner);
                state.seats[seat].corner_pieces.insert(corner);
                Ok(())
            })
        })?;
    }
    let _: Option<Vec<()>> = fields.optional_with("roads", |json| {
        json.items(|json| {
            let edge = state.topology().read_edge(json)?;
            ensure!(
                !state.closed_edges.contains(edge),
                "there are two roads on {}",
                state.topology().edge(edge)
            );
            state.closed_edges.insert(edge);
            state.seats[seat].roads.insert(edge);
            Ok(())
        })
    })?;
    Ok(())
}

/// Takes the cards under `key` out of a pile.
fn take<K: crate::cards::Kind>(
    pile: &mut Hand<K>,
    fields: &mut Fields<'_>,
    key: &'static str,
) -> Result<Hand<K>, Error> {
    let cards = fields.or_default(key)?;
    remove(pile, cards).map_err(|error| error.at(key))?;
    Ok(cards)
}

fn remove<K: crate::cards::Kind>(pile: &mut Hand<K>, cards: Hand<K>) -> Result<(), Error> {
    if let Some(kind) = pile.short_of(cards).next() {
        return Err(invalid!(
            "that is {} {kind}, and the game has only {} left",
            cards.count(kind),
            pile.count(kind)
        ));
    }
    *pile -= cards;
    Ok(())
}

fn read_cards<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
    is_seen: bool,
) -> Result<(), Error> {
    let may_be_shown = hooks::shown_hand(state).is_some();
    let owner = &mut state.seats[seat];
    owner.developments = take(&mut state.deck, fields, "development_cards")?;
    // A view has another's hand only while a card shows it.
    if is_seen || may_be_shown {
        owner.hand = take(&mut state.bank, fields, "hand")?;
    }
    if is_seen {
        let bought = take(&mut state.deck, fields, "new_development_cards")?;
        ensure!(
            bought.is_empty() || seat == state.turn.seat,
            "only the seat on turn has new development cards"
        );
        owner.developments += bought;
        state.turn.bought += bought;
    }
    owner.knights_played = fields.or_default("knights_played")?;
    remove(&mut state.deck, Hand::of(Card::Knight, owner.knights_played))
        .map_err(|error| error.at("knights_played"))
}

/// The sizes that a view gives, less the cards that it shows.
fn read_counts<W: Width>(
    state: &State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
    unseen: &mut Unseen,
) -> Result<(), Error> {
    let mut hidden = |counter: Counter, shown: u32| {
        let count = fields.required::<u32>(counter.name())?.checked_sub(shown);
        count.ok_or_else(|| invalid!("{counter} is less than the {shown} cards shown"))
    };
    let (owner, is_on_turn) = (&state.seats[seat], seat == state.turn.seat);
    unseen.hands[seat] = hidden(Counter::HandSize, owner.hand.total())?;
    unseen.developments[seat] = hidden(Counter::DevelopmentCardCount, owner.developments.total())?;
    let bought = hidden(
        Counter::NewDevelopmentCardCount,
        if is_on_turn { state.turn.bought.total() } else { 0 },
    )?;
    ensure!(
        bought <= unseen.developments[seat] * u32::from(is_on_turn),
        "there are too many new development cards"
    );
    unseen.bought += bought;
    fields.skip(&[Counter::PublicVictoryPoints.name(), Counter::RoadLength.name()]);
    Ok(())
}

/// The bank and the deck hold the rest, so far. A position may say more.
fn read_piles<W: Width>(
    state: &mut State<W>,
    position: &mut Reader<'_>,
    unseen: &mut Unseen,
) -> Result<(), Error> {
    if let Some(bank) = position.game.optional::<Hand>("bank")? {
        let rest = Cards::from(state.bank);
        let is_right =
            if position.sight == Sight::All { bank == state.bank } else { state.bank.covers(bank) };
        ensure!(is_right, "the bank holds what the hands do not: {rest}");
        unseen.cards = state.bank - bank;
        state.bank = bank;
    }
    take(&mut state.deck, &mut position.game, "played_cards")?;
    if let Some(deck) = position.game.optional("deck")? {
        remove(&mut state.deck, deck).map_err(|error| error.at("deck"))?;
        state.deck = deck;
    }
    Ok(())
}
