//! The progress cards in positions and views, where some are hidden (CK-80).

use alloc::vec::Vec;

use super::{
    COUNTERS, Decks, ProgressCards, asked_on_turn, decks::Returned, is_laid, of_track, track_of,
    trade,
};
use crate::{
    Track,
    error::{Error, ensure, invalid},
    random::{Random, Stream},
    rules::{
        keys::{Reader, Writer},
        piles::{Family, Holder, Piles},
        prelude::*,
        secrets::{self, Sight},
    },
    wire::{Fields, Json, Object},
};

/// Whether the viewer sees the cards of `seat`: its own, or those that its Spy is looking at.
pub(crate) fn sees<W: Width>(state: &State<W>, sight: Sight, seat: Seat) -> bool {
    sight.sees(seat)
        || sight.sees(state.turn.seat)
            && asked_on_turn(state) == Some(Question::TakeProgressCard { victim: seat })
}

pub(crate) fn write<W: Width>(state: &State<W>, position: &mut Writer) {
    let (module, sight) = (&state.modules.cities_and_knights, position.sight);
    for seat in state.rules.players {
        let object = position.seats[seat].put("laid_cards", module.laid[seat]);
        if sees(state, sight, seat) {
            object.put("progress_cards", module.held[seat]);
        }
        for (&track, counter) in Track::ALL.iter().zip(COUNTERS).filter(|_| sight != Sight::All) {
            object.put(counter.name(), of_track(module.held[seat], track).total());
        }
    }
    let returned = module.decks.returned.iter().flatten().map(|&Returned { card, is_known }| {
        let mut object = Object::default();
        if is_known || sight == Sight::All {
            object.put("card", card).put_if_any("discarded", !is_known).finish()
        } else {
            object.put("track", track_of(card)).finish()
        }
    });
    position.game.set("returned_cards", Json::List(returned.collect()));
    if sight.sees(state.turn.seat) {
        position.game.put_if_any("put_up", module.put_up);
    } else {
        position.game.put_if_any("has_put_up", module.put_up.is_some());
    }
}

/// A returned card, or in a view perhaps only its track.
fn read_returned(json: &Json, sight: Sight) -> Result<Result<Returned, Track>, Error> {
    Fields::read_all(json, |fields| {
        if sight != Sight::All
            && let Some(track) = fields.optional("track")?
        {
            return Ok(Err(track));
        }
        let card: Card = fields.required("card")?;
        ensure!(card.track().is_some(), "{card} is not a progress card");
        Ok(Ok(Returned { card, is_known: !fields.or_default("discarded")? }))
    })
}

/// The cards that a view hides are taken from the decks in some way that fits.
pub(crate) fn read<W: Width>(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
    let (module, sight, players) =
        (&mut state.modules.cities_and_knights, position.sight, state.rules.players);
    let mut hidden = BySeat::<[u32; 3]>::default();
    position.each(players, |seat, fields| {
        for (key, cards) in
            [("progress_cards", &mut module.held[seat]), ("laid_cards", &mut module.laid[seat])]
        {
            *cards = fields.or_default(key)?;
            module.decks.unseen.remove(*cards).map_err(|error| error.at(key))?;
        }
        for (&track, counter) in Track::ALL.iter().zip(COUNTERS).filter(|_| sight != Sight::All) {
            let count = fields
                .required::<u32>(counter.name())?
                .checked_sub(of_track(module.held[seat], track).total());
            hidden[seat][track as usize] =
                count.ok_or_else(|| invalid!("{counter} is less than the cards shown"))?;
        }
        Ok(())
    })?;
    let returned: Vec<_> = position
        .game
        .optional_with("returned_cards", |json| json.items(|json| read_returned(json, sight)))?
        .unwrap_or_default();
    for &Returned { card, .. } in returned.iter().flatten() {
        let mut one = ProgressCards::EMPTY;
        one[card] = 1;
        module.decks.unseen.remove(one).map_err(|error| error.at("returned_cards"))?;
    }

    let random = &mut Random::new(0, Stream::Sample);
    let too_many = || invalid!("more progress cards are hidden than are left");
    for entry in returned {
        let made_up = |track| {
            Some(Returned { card: draw(&mut module.decks.unseen, track, random)?, is_known: false })
        };
        let Returned { card, is_known } = entry.map_or_else(made_up, Some).ok_or_else(too_many)?;
        module.decks.put_under(card, is_known);
    }
    for (seat, &track) in
        players.into_iter().flat_map(|seat| Track::ALL.iter().map(move |track| (seat, track)))
    {
        for _ in 0..hidden[seat][track as usize] {
            module.held[seat]
                [draw(&mut module.decks.unseen, track, random).ok_or_else(too_many)?] += 1;
        }
    }

    let put_up = if sight.sees(state.turn.seat) {
        position.game.optional("put_up")?
    } else {
        position.game.or_default::<bool>("has_put_up")?.then_some(Resource::Brick)
    };
    module.put_up = position.pending(put_up);
    Ok(())
}

/// A random card of `track` that could be in a hand.
fn draw(pool: &mut ProgressCards, track: Track, random: &mut Random) -> Option<Card> {
    pool.draw(random, |card| card.track() == Some(track) && !is_laid(card))
}

pub(crate) fn redeal<W: Width>(state: &mut State<W>, sight: Sight, random: &mut Random) {
    let hidden = state.rules.players.filter(|seat| !sees(state, sight, seat));
    let module = &mut state.modules.cities_and_knights;
    let pool = &mut module.decks.unseen;
    hidden.into_iter().for_each(|seat| pool.add(module.held[seat]));
    let mut discarded: Vec<_> =
        module.decks.returned.iter_mut().flatten().filter(|returned| !returned.is_known).collect();
    discarded.iter().for_each(|returned| pool[returned.card] += 1);

    // The cards come in the order of their tracks, so the draws do not depend on what they were.
    let mut another = |card| draw(pool, track_of(card), random).unwrap_or(card);
    discarded.iter_mut().for_each(|returned| returned.card = another(returned.card));
    for seat in hidden {
        let before = core::mem::take(&mut module.held[seat]);
        before.cards().for_each(|card| module.held[seat][another(card)] += 1);
    }

    let seat = state.turn.seat;
    if module.put_up.is_some() && !sight.sees(seat) {
        if !state.options().commercial_harbor_any_card() {
            secrets::deal_a_resource(state, seat, sight);
        }
        let offerable_cards = trade::offerable_cards(state, seat);
        state.modules.cities_and_knights.put_up =
            (!offerable_cards.is_empty()).then(|| offerable_cards.pick(random));
    }
}

/// Where the cards of `track` are, for a viewer who sees those of the seats in `seen`.
pub(crate) fn piles(
    held: &BySeat<ProgressCards>,
    decks: &Decks,
    track: Track,
    seen: Seats,
) -> Piles {
    let (family, mut piles) = (Family::of_track(track), Piles::default());
    for seat in held.seats() {
        piles.counts[seat] = family.counts(|card| held[seat][card]);
    }
    seen.iter().for_each(|seat| piles.is_seen[seat] = true);
    piles.counts[Holder::STOCK] =
        family.counts(|card| decks.unseen[card] * u8::from(!is_laid(card)));
    for &Returned { card, is_known } in &decks.returned[track as usize] {
        let pile = if is_known { Holder::FACE_UP } else { Holder::FACE_DOWN };
        piles.counts[pile][usize::from(card as u8 - track.cards().start)] += 1;
        piles.under.push(is_known.then_some(card));
    }
    piles
}

pub(crate) fn set_piles(
    held: &mut BySeat<ProgressCards>,
    decks: &mut Decks,
    track: Track,
    piles: &Piles,
) {
    for (kind, card) in Family::of_track(track).cards().enumerate().filter(|it| !is_laid(it.1)) {
        held.0.iter_mut().zip(&piles.counts.0).for_each(|(cards, dealt)| cards[card] = dealt[kind]);
        decks.unseen[card] = piles.counts[Holder::STOCK][kind];
    }
    for (returned, dealt) in decks.returned[track as usize].iter_mut().zip(&piles.under) {
        returned.card = dealt.unwrap_or(returned.card);
    }
}
