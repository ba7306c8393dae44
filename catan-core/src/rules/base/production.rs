//! Production, and a bank that cannot pay it (BASE-39 to BASE-44).

use super::bank;
use crate::{limits::MAX_PLAYERS, rules::prelude::*, state::Claims};

/// The card that a hex pays a settlement.
#[inline]
pub(crate) fn yield_of<W: Width>(state: &State<W>, hex: HexId) -> Hand {
    const YIELDS: [Hand; Terrain::ALL.len()] = {
        let (mut yields, mut terrains) = ([Hand::EMPTY; Terrain::ALL.len()], Terrain::ALL);
        while let [terrain, rest @ ..] = terrains {
            let mut counts = [0; 8];
            if let Some(resource) = terrain.resource() {
                counts[resource as usize] = 1;
            }
            (yields[*terrain as usize], terrains) = (Hand::from_counts(counts), rest);
        }
        yields
    };
    YIELDS[state.layout.terrain(hex) as usize]
}

/// The hexes that pay on `roll` (BASE-39).
#[inline]
pub(crate) fn producing<W: Width>(state: &State<W>, roll: u8) -> HexSet<W> {
    let mut hexes = state.layout.numbered(roll) - &state.barren;
    if let Some(hex) = state.robber {
        hexes.remove(hex);
    }
    hexes
}

#[inline]
pub(crate) fn pay<W: Width>(state: &mut State<W>, roll: u8, log: &mut Events) {
    let (mut owed, mut claimants) = (BySeat::<Hand>::default(), Claims::default());
    for hex in producing(state, roll) {
        let (card, claims) = (yield_of(state, hex), state.claims(hex));
        claimants = claimants.merge(claims);
        let mut add = |index| owed[Seat(index)] += card.times(claims.of(Seat(index)));
        (0..4).for_each(&mut add);
        if W::MODULAR && state.rules.config.players > 4 {
            (4..MAX_PLAYERS).for_each(add);
        }
    }
    hooks::production(state, roll, &mut owed);
    let is_short = !state.bank.covers(owed.0.into_iter().sum());
    if is_short {
        ration(state, &mut owed, log);
    }
    if W::MODULAR || is_short {
        let paid = owed.seats();
        paid.into_iter().for_each(|seat| hand_out(state, seat, owed[seat], log));
        hooks::produced(state, roll, paid, log);
    } else {
        claimants.seats().for_each(|seat| hand_out(state, seat, owed[seat], log));
    }
}

#[inline]
fn hand_out<W: Width>(state: &mut State<W>, seat: Seat, cards: Hand, log: &mut Events) {
    bank::withdraw(state, seat, cards);
    log.push(Event::Produced { seat, cards: cards.into() });
}

/// Of what the bank lacks, a lone claimant takes what is left, and several get nothing (BASE-42,
/// BASE-43).
#[cold]
fn ration<W: Width>(state: &State<W>, owed: &mut BySeat<Hand>, log: &mut Events) {
    for resource in state.bank.short_of(owed.0.into_iter().sum()) {
        log.push(Event::BankShort { resource });
        let claimants = state.rules.players.filter(|seat| owed[seat].has(resource));
        owed.0.iter_mut().for_each(|cards| *cards -= cards.only(resource));
        if let Some(seat) = claimants.sole() {
            owed[seat] += state.bank.only(resource);
        }
    }
}

/// What the building on `corner` gets when `hex` produces: its cards, and how many of its choice.
/// [`pay`] comes to the same by counts that are kept for each hex.
pub(crate) fn of_building<W: Width>(state: &State<W>, hex: HexId, corner: CornerId) -> (Hand, u8) {
    let has_second = state.cities.contains(corner) && !hooks::cities_yield_one(state);
    let card = yield_of(state, hex);
    let second = hooks::second_card(state, card).unwrap_or(card).times(has_second.into());
    (card + second, u8::from(hooks::yields_any(state, hex)) * (1 + u8::from(has_second)))
}

/// What a settlement on `corner` would collect if each throw of two dice came once.
pub(crate) fn per_36_rolls<W: Width>(state: &State<W>, corner: CornerId) -> Hand {
    let on_roll = |roll: u8| {
        let hexes = producing(state, roll);
        let paying = state.topology().hexes_at(corner).filter(|&hex| hexes.contains(hex));
        paying.map(|hex| yield_of(state, hex)).sum::<Hand>().times(6 - roll.abs_diff(7))
    };
    (2..=12).map(on_roll).sum()
}
