//! Capturing the pirates' lairs, and the gold that they then pay (EXP-19, EXP-28, EXP-64 to EXP-69).
//!
//! All chance comes first: the dice for the hero, and then the token. The lair is settled in one
//! go after that, so nobody wins in the middle of it (EXP-81).

use super::{
    boards,
    missions::{self, Mission},
    shore,
};
use crate::{
    error::{Error, invalid},
    rules::{self, chance::Odds, mechanics::gold, prelude::*},
};

pub(super) const CREWS_TO_CAPTURE: u8 = 3;
/// What each player with a crew there takes.
const REWARD: i16 = 2;
/// What a gold field pays each building.
pub(super) const YIELD: u8 = 2;

/// The numbers of all tokens. The extension for 5 and 6 players adds a 9 and a 10.
pub(super) fn tokens(rules: &Ruleset) -> impl Iterator<Item = u8> {
    let options = &rules.config.options;
    let numbers = [
        options.lair_number_1(),
        options.lair_number_2(),
        options.lair_number_3(),
        options.lair_number_4(),
        options.lair_number_5(),
        options.lair_number_6(),
        9,
        10,
    ];
    numbers.into_iter().take(if boards::is_wide(rules) { 8 } else { 6 })
}

/// How many tokens of each number are still face down.
pub(super) fn face_down<W: Width>(state: &State<W>) -> Result<[u8; 13], Error> {
    let mut counts = [0_u8; 13];
    tokens(&state.rules).for_each(|number| counts[usize::from(number)] += 1);
    for hex in state.modules.explorers.derived.gold_fields {
        let number = state.layout.number(hex).unwrap_or_default();
        let count = &mut counts[usize::from(number)];
        *count = count.checked_sub(1).ok_or_else(|| {
            invalid!("no lair token is left with the {number} of {}", state.topology().hex(hex))
        })?;
    }
    Ok(counts)
}

pub(super) fn crews_on<W: Width>(state: &State<W>, hex: HexId) -> BySeat<u8> {
    BySeat::of(state.rules.players, |seat| state.modules.explorers.fleets[seat].crews_on(hex))
}

pub(super) fn is_captured<W: Width>(state: &State<W>, hex: HexId) -> bool {
    crews_on(state, hex).0.into_iter().sum::<u8>() >= CREWS_TO_CAPTURE
}

pub(super) fn note_capture<W: Width>(state: &mut State<W>, hex: HexId) {
    if is_captured(state, hex) {
        state.modules.explorers.captured.push(hex);
    }
}

/// Those with a crew on the lair who have not yet lost a roll.
fn rivals<W: Width>(state: &State<W>, hex: HexId) -> Seats {
    let present = crews_on(state, hex).seats();
    let left = state.modules.explorers.movement.rivals & present;
    if left.is_empty() { present } else { left }
}

/// Asks chance for the next thing that the first captured lair needs.
#[inline]
pub(super) fn go_on<W: Width>(state: &mut State<W>) {
    let Some(&hex) = state.modules.explorers.captured.first() else { return };
    let (mut rivals, crews) = (rivals(state, hex), crews_on(state, hex));
    let movement = &mut state.modules.explorers.movement;
    if rivals.outside(movement.faces.seats()).is_empty() {
        // The higher sum wins, and in a tie the one with more crews (EXP-67).
        let rank =
            |seat| (movement.faces[seat] + crews[seat]) * (CREWS_TO_CAPTURE + 1) + crews[seat];
        rivals = rules::base::score::leaders(BySeat::of(rivals, rank), 1);
        (movement.rivals, movement.faces) = (rivals, BySeat::default());
    }
    let to_roll = rivals.outside(movement.faces.seats()).clockwise(state.turn.seat).next();
    state.agenda.then(Step::SettleLairs);
    state.agenda.draw(match to_roll.filter(|_| rivals.len() > 1) {
        Some(seat) => Question::HeroDie { seat },
        None => Question::LairNumber { hex: state.topology().hex(hex) },
    });
}

pub(super) fn hero_rolled<W: Width>(state: &mut State<W>, seat: Seat, face: u8, log: &mut Events) {
    state.modules.explorers.movement.faces[seat] = face;
    log.push(Event::DieRolled { seat, face });
}

pub(super) fn token_odds<W: Width>(state: &State<W>, hex: Hex) -> Option<Odds> {
    let counts = face_down(state)
        .ok()
        .filter(|_| state.modules.explorers.captured.contains(&state.hex(hex)))?;
    Some(Odds::weighted(0, &counts, |number| Action::DrawNumber { number }))
}

pub(super) fn settle<W: Width>(state: &mut State<W>, hex: Hex, number: u8, log: &mut Events) {
    let id = state.hex(hex);
    for seat in crews_on(state, id).seats().clockwise(state.turn.seat) {
        gold::add(state, seat, REWARD, log);
        missions::advance(state, seat, Mission::Lairs, log);
    }
    if let Some(hero) = rivals(state, id).iter().next() {
        missions::advance(state, hero, Mission::Lairs, log);
        shore::remove(state, hero, id, log);
    }
    let explorers = &mut state.modules.explorers;
    explorers.captured.retain(|&other| other != id);
    (explorers.movement.rivals, explorers.movement.faces) = Default::default();
    state.layout.set_number(id, Some(number));
    tell::moved(None, Piece::Lair, Some(hex), None, log);
    log.push(Event::TileChanged { hex, terrain: Terrain::Gold, number: Some(number) });
    rules::recount(state, log);
}

/// What the gold fields pay each player on a roll.
#[inline]
pub(super) fn yields<W: Width>(state: &State<W>, roll: u8) -> BySeat<u8> {
    let mut gold = BySeat::<u8>::default();
    for hex in state.modules.explorers.derived.gold_fields {
        if state.layout.numbered(roll).contains(hex) {
            state
                .claims(hex)
                .seats()
                .for_each(|seat| gold[seat] += YIELD * state.claims(hex).of(seat));
        }
    }
    gold
}
