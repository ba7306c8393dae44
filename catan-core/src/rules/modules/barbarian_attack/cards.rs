//! The scenario's deck (BARB-16 to BARB-23).

use super::coast;
use crate::{
    cards::Pile,
    rules::{mechanics::gold, prelude::*},
};

pub(super) type Deck = Pile<{ Card::Knighthood as u8 }, 4>;

/// Knighthood, Swift Knight, Treason and Capture (BARB-16).
pub(super) const FULL: Deck = Pile([14, 4, 4, 4]);

/// A card is played as it is drawn, and an empty deck is shuffled anew (BARB-17).
pub(super) fn deal<W: Width>(state: &mut State<W>) {
    if state.modules.barbarian_attack.deck.is_empty() {
        state.modules.barbarian_attack.deck = FULL;
    }
    state.agenda.draw(Question::BattleCard);
}

/// Chance has picked the card.
pub(super) fn resolve<W: Width>(state: &mut State<W>, card: Card, log: &mut Events) {
    let seat = state.turn.seat;
    state.modules.barbarian_attack.deck[card] -= 1;
    log.push(Event::DrewFaceUp { seat, card });
    match card {
        Card::Treason => {
            gold::add(state, seat, 2, log);
            begin_shift(state, treason_moves(state));
        }
        Card::Capture if coast::hexes_where(state, |count| count > 0).is_empty() => deal(state),
        Card::Capture => state.agenda.ask(seat, Question::TakePrisoner),
        _ => state.agenda.ask(
            seat,
            Question::PlaceCastleKnight { owner: seat, anywhere: card == Card::SwiftKnight },
        ),
    }
}

/// How many hexes will be left to take a barbarian, at best, if `picks` more give one up. The
/// `treason_hexes` neither give nor take one.
fn hexes_with_room<W: Width>(state: &State<W>, treason_hexes: &HexSet<W>, picks: u8) -> usize {
    let open = coast::open_coast(state) - treason_hexes;
    let only_giving = (coast::hexes_where(state, |count| count > 0) - treason_hexes) - &open;
    open.len().saturating_sub(usize::from(picks).saturating_sub(only_giving.len()))
}

/// How many of `moves` barbarians come from hexes.
fn moves_from_hexes<W: Width>(state: &State<W>, moves: u8) -> u8 {
    coast::hexes_where(state, |count| count > 0).len().min(moves.into()) as u8
}

fn can_move<W: Width>(state: &State<W>, moves: u8, supply: u8) -> bool {
    let picks = moves_from_hexes(state, moves);
    moves - picks <= supply && hexes_with_room(state, &HexSet::<W>::new(), picks) >= moves.into()
}

/// Treason moves two barbarians, or as many as can be moved (BARB-22).
fn treason_moves<W: Width>(state: &State<W>) -> u8 {
    [2, 1]
        .into_iter()
        .find(|&moves| can_move(state, moves, state.modules.barbarian_attack.supply))
        .unwrap_or(0)
}

/// Whether one barbarian could move to another hex (MIX-10).
pub(crate) fn can_shift<W: Width>(state: &State<W>) -> bool {
    can_move(state, 1, 0)
}

/// The barbarians go by way of the supply, and no hex is named twice (BARB-21).
pub(crate) fn begin_shift<W: Width>(state: &mut State<W>, moves: u8) {
    state.modules.barbarian_attack.treason_hexes = HexSet::<W>::new();
    state.agenda.ask_times(state.turn.seat, moves, Question::LandBarbarian);
    state
        .agenda
        .ask(state.turn.seat, Question::Treason { moves, left: moves_from_hexes(state, moves) });
}

pub(super) fn list_answers<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let module = &state.modules.barbarian_attack;
    let hexes = match question {
        Question::Treason { moves, left: left @ 1.. } => {
            let leaves_room = |hex| {
                hexes_with_room(state, &module.treason_hexes.clone().with(hex), left - 1)
                    >= moves.into()
            };
            (coast::hexes_where(state, |count| count > 0) - &module.treason_hexes)
                .filter(leaves_room)
        }
        Question::LandBarbarian if module.supply > 0 => {
            coast::open_coast(state) - &module.treason_hexes
        }
        Question::TakePrisoner => coast::hexes_where(state, |count| count > 0),
        _ => return,
    };
    list::hexes(state, hexes, choose::HEX, out);
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    hex: HexId,
    log: &mut Events,
) {
    match question {
        Question::Treason { moves, left } => {
            state.modules.barbarian_attack.treason_hexes.insert(hex);
            state.agenda.ask(seat, Question::Treason { moves, left: left - 1 });
            coast::from_supply(state, hex, -1, log);
        }
        Question::LandBarbarian => {
            state.modules.barbarian_attack.treason_hexes.insert(hex);
            coast::from_supply(state, hex, 1, log);
        }
        Question::TakePrisoner => {
            coast::change(state, hex, -1, log);
            super::battles::imprison(state, seat, 1, log);
        }
        _ => {}
    }
}
