//! The science cards (CK-81 to CK-90).

use super::{ProgressCards, check_moment, spend};
use crate::{
    Track,
    rules::{
        base::{bank, building, pieces, roll},
        chance,
        modules::cities_and_knights::{cities, improvements, knights},
        prelude::*,
    },
};

/// What a city costs with Medicine (CK-86).
pub(crate) const MEDICINE: Hand = Hand::five([0, 0, 0, 1, 2]);

/// The throws that the Alchemist may name (CK-81).
pub(super) fn settable_dice<W: Width>(state: &State<W>) -> impl Iterator<Item = [u8; 2]> {
    chance::throws().filter(|&dice| !hooks::rerolls(state, dice))
}

/// What Irrigation or Mining would take from the bank (CK-85, CK-87).
pub(super) fn harvest<W: Width>(state: &State<W>, seat: Seat, card: Card) -> Hand {
    let (terrain, kind) = if card == Card::Irrigation {
        (Terrain::Fields, Resource::Grain)
    } else {
        (Terrain::Mountains, Resource::Ore)
    };
    let hexes = state.layout.terrains().iter().zip(state.claims.as_ref());
    let built_on = hexes.map(|(&one, claims)| u32::from((one == terrain) & (claims.of(seat) > 0)));
    Hand::of(kind, (2 * built_on.sum::<u32>()).min(state.bank.count(kind).into()) as u8)
}

pub(super) fn take_harvest<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    card: Card,
    log: &mut Events,
) {
    bank::grant(state, seat, harvest(state, seat, card), log);
}

/// The Crane takes one commodity off the next level's price (CK-82).
pub(crate) fn crane_price<W: Width>(state: &State<W>, seat: Seat, track: Track) -> Hand {
    Hand::of(track.commodity(), state.modules.cities_and_knights.level(seat, track))
}

/// Lists the uses of Crane and Medicine. They name their target at once, since what they cost
/// depends on it.
pub(super) fn list_discounts<W: Width>(state: &State<W>, held: ProgressCards, out: &mut impl Sink) {
    let (seat, hand) = (state.turn.seat, state.seats[state.turn.seat].hand);
    if held[Card::Crane] > 0 {
        for &track in Track::ALL {
            if hand.covers(crane_price(state, seat, track))
                && improvements::check_next(state, seat, track).is_ok()
            {
                out.add(Action::PlayCrane { track });
            }
        }
    }
    if held[Card::Medicine] > 0 && hand.covers(MEDICINE) {
        list::corners(
            state,
            building::city_sites(state, seat),
            |corner| Action::PlayMedicine { corner },
            out,
        );
    }
}

fn buy_with<W: Width>(
    state: &mut State<W>,
    card: Card,
    purchase: Purchase,
    price: Hand,
    log: &mut Events,
) -> Verdict {
    let seat = state.turn.seat;
    bank::check_price(state, seat, purchase, price)?;
    spend(state, card, log);
    bank::buy_at(state, seat, purchase, price, log)
}

pub(crate) fn play_crane<W: Width>(
    state: &mut State<W>,
    track: Track,
    log: &mut Events,
) -> Verdict {
    let seat = state.turn.seat;
    check_moment(state, Card::Crane, ActionKind::PlayCrane)?;
    improvements::check_next(state, seat, track)?;
    buy_with(
        state,
        Card::Crane,
        improvements::purchase(track),
        crane_price(state, seat, track),
        log,
    )?;
    improvements::advance(state, seat, track, log);
    Ok(())
}

pub(crate) fn play_medicine<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let seat = state.turn.seat;
    check_moment(state, Card::Medicine, ActionKind::PlayMedicine)?;
    let id = building::check_city(state, seat, corner)?;
    buy_with(state, Card::Medicine, Purchase::City, MEDICINE, log)?;
    pieces::put_city(state, seat, id, log);
    Ok(())
}

/// The hexes whose token could be swapped with that of `first`, or with some other's (CK-84).
pub(super) fn swappable<W: Width>(state: &State<W>, first: Option<Hex>) -> HexSet<W> {
    let (layout, fixed) = (&state.layout, state.rules.params.cities_and_knights.fixed_numbers);
    let loose =
        (layout.bearing(&[3, 4, 5, 9, 10, 11]) - &layout.bearing(&[2, 6, 8, 12])).filter(|hex| {
            layout.terrain(hex).takes_token() && !fixed.contains(&state.topology().hex(hex))
        });
    let chosen =
        first.map(|hex| state.hex(hex)).or(loose.first()).filter(|&hex| loose.contains(hex));
    let Some(number) = chosen.and_then(|hex| layout.number(hex)) else { return HexSet::<W>::new() };
    let others = &loose - layout.numbered(number);
    if first.is_some() || others.is_empty() { others } else { loose }
}

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    match question {
        Question::Alchemist => {
            settable_dice(state)
                .take(out.room())
                .for_each(|dice| out.add(Action::SetDice { dice }));
        }
        Question::Engineer => cities::list_wall_sites(state, seat, out),
        Question::Inventor { first } => {
            list::hexes(state, swappable(state, first), choose::HEX, out)
        }
        Question::Smith { second } => {
            list::pass(second && !knights::promotable(state, seat).is_empty(), out);
            knights::list_promotions(state, seat, out);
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
        (Question::Alchemist, Action::SetDice { dice }) => {
            hooks::dice_set(state);
            roll::accept_roll(state, dice, log);
        }
        (Question::Engineer, Action::BuildWall { corner }) => {
            cities::put_wall(state, seat, corner, log)
        }
        (Question::Inventor { first: None }, Action::ChooseHex { hex }) => {
            state.agenda.ask(seat, Question::Inventor { first: Some(hex) });
        }
        (Question::Inventor { first: Some(first) }, Action::ChooseHex { hex: second }) => {
            let numbers = [second, first].map(|hex| state.layout.number(state.hex(hex)));
            for (hex, number) in [first, second].into_iter().zip(numbers) {
                let id = state.hex(hex);
                state.layout.set_number(id, number);
                log.push(Event::TileChanged { hex, terrain: state.layout.terrain(id), number });
            }
        }
        (Question::Smith { second }, Action::PromoteKnight { corner }) => {
            if !second {
                state.agenda.ask(seat, Question::Smith { second: true });
            }
            knights::promote(state, state.corner(corner), log);
            hooks::promoted(state);
        }
        _ => {}
    }
}
