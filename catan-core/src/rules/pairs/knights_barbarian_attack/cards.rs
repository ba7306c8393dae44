//! The progress cards that are about knights or the robber (MIX-19).

use alloc::vec::Vec;

use super::purchases;
use crate::rules::{
    base::{bank, pieces},
    modules::{
        barbarian_attack::{
            knights,
            ranks::{self, Rank},
        },
        cities_and_knights::progress::politics::replacement_strengths,
    },
    prelude::*,
};

fn opponents_with_knights<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    state.opponents(seat).filter(|other| !state.modules.barbarian_attack.knights[other].is_empty())
}

/// Whom the Bishop robs: each opponent with cards, and with an unconquered building on the hex.
fn bishop_victims<W: Width>(state: &State<W>, seat: Seat, hex: HexId) -> Seats {
    let corners = state.topology().corners_on::<W>(&HexSet::<W>::new().with(hex));
    bank::card_holders(state)
        .without(seat)
        .filter(|other| pieces::active_buildings(state, other).meets(&corners))
}

pub(super) fn has_effect<W: Width>(state: &State<W>, seat: Seat, card: Card) -> bool {
    match card {
        Card::Smith => !purchases::promotable(state, seat).is_empty(),
        Card::Warlord => !purchases::inactive(state, seat).is_empty(),
        Card::Deserter => !opponents_with_knights(state, seat).is_empty(),
        _ => false,
    }
}

/// The Warlord activates all of the player's knights (CK-107).
pub(super) fn played<W: Width>(state: &mut State<W>, card: Card, log: &mut Events) {
    for edge in purchases::inactive(state, state.turn.seat).only_if(card == Card::Warlord) {
        ranks::set_active(state, edge, true, log);
    }
}

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    match question {
        Question::Smith { second } => {
            list::pass(second && !purchases::promotable(state, seat).is_empty(), out);
            purchases::list_promotions(state, seat, out);
        }
        Question::Deserter => list::opponents(opponents_with_knights(state, seat), seat, out),
        Question::LoseKnight => {
            let own = state.modules.barbarian_attack.knights[seat].clone();
            list::edges(state, own, choose::EDGE, out);
        }
        Question::CastleDeserter { edge, strength, .. }
            if knights::is_free(state, state.edge(edge)) =>
        {
            replacements(state, seat, strength)
                .for_each(|strength| out.add(Action::ChooseStrength { strength }));
        }
        Question::BishopHex => list::hexes(state, state.layout.land().clone(), choose::HEX, out),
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
        (Question::Smith { second }, Action::PromoteCastleKnight { edge }) => {
            if !second {
                state.agenda.ask(seat, Question::Smith { second: true });
            }
            purchases::promote(state, state.edge(edge), log);
        }
        (Question::Deserter, Action::ChooseOpponent { opponent }) => {
            state.agenda.ask(opponent, Question::LoseKnight);
        }
        (Question::LoseKnight, Action::ChooseEdge { edge }) => desert(state, state.edge(edge), log),
        (Question::CastleDeserter { edge, active, .. }, Action::ChooseStrength { strength }) => {
            knights::put(state, seat, state.edge(edge), Rank { strength, active }, log);
        }
        (Question::BishopHex, Action::ChooseHex { hex }) => {
            for victim in bishop_victims(state, seat, state.hex(hex)).backward(seat) {
                state.agenda.draw(Question::StolenCard { thief: seat, victim });
            }
        }
        _ => {}
    }
}

fn replacements<W: Width>(state: &State<W>, seat: Seat, lost: u8) -> impl Iterator<Item = u8> {
    replacement_strengths(state, lost, move |strength| ranks::left(state, seat, strength) > 0)
}

/// The player's new knight takes the edge of the one that deserts, and is active if that was. The
/// player is asked for its strength only if there is a choice.
fn desert<W: Width>(state: &mut State<W>, edge: EdgeId, log: &mut Events) {
    let Some((_, Rank { strength, active })) = knights::remove(state, edge, log) else { return };
    let (player, place) = (state.turn.seat, state.topology().edge(edge));
    match Vec::from_iter(replacements(state, player, strength))[..] {
        [strength] => knights::put(state, player, edge, Rank { strength, active }, log),
        _ => state.agenda.ask(player, Question::CastleDeserter { edge: place, strength, active }),
    }
}
