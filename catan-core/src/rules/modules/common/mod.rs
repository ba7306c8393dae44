//! The questions and moves that several modules use and the base game does not.

mod lists;
mod open_ends;
mod telling;

pub(super) use lists::*;
pub(super) use open_ends::{has_ring, loose_edges, open_on_rings, reach};
pub(super) use telling::*;

use super::pairs;
use crate::{
    rules::{
        base::{bank, robber},
        hooks::Rules,
        prelude::*,
    },
    store::Sight,
};

/// The highest target of a ruleset whose points have no small bound.
pub(super) const OPEN_TARGET: u8 = 99;

pub(crate) struct Common;

impl Rules for Common {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has_modules()
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        match question {
            Question::TakeResource => {
                bank::resources(state)
                    .kinds()
                    .for_each(|resource| out.add(Action::TakeResource { resource }));
            }
            Question::ChooseDesert => {
                let hexes = refuges(state, pairs::wasteland(&state.rules));
                list_hexes(state, hexes, |hex| Action::MoveRobber { hex }, out);
            }
            Question::MaySteal => {
                let victims = card_holders(state).without(seat);
                if !victims.is_empty() {
                    robber::list_victims(victims, seat, out);
                    out.add(Action::Pass);
                }
            }
            _ => {}
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (_, Action::TakeResource { resource }) => {
                bank::grant(state, seat, Hand::one(resource), log);
            }
            (Question::ChooseDesert, Action::MoveRobber { hex }) => {
                robber::put(state, state.topology().hex_id(hex), log)
            }
            (Question::MaySteal, Action::Steal { victim }) => {
                state.agenda.draw(Question::StolenCard { thief: seat, victim })
            }
            _ => {}
        }
    }
}

/// Puts one question to each of `seats`, in turn order.
pub(super) fn ask_all<W: Width>(state: &mut State<W>, seats: Seats, question: Question) {
    state.agenda.ask_each(BySeat::of(seats, |_| 1), question);
}

/// Whether `seat` shows fewer points than `other`.
pub(super) fn is_behind<W: Width>(state: &State<W>, seat: Seat, other: Seat) -> bool {
    state.seats[seat].points < state.seats[other].points
}

/// The players who show more points than `seat`.
pub(super) fn ahead_of<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    state.seats.seats_with(|other| other.points > state.seats[seat].points) & state.rules.players
}

/// The players whose hand is not empty.
pub(super) fn card_holders<W: Width>(state: &State<W>) -> Seats {
    state.seats.seats_with(|owner| !owner.hand.is_empty()) & state.rules.players
}

/// Lists each card that `seat` could give to each of `receivers`.
pub(super) fn list_gifts<W: Width>(
    state: &State<W>,
    seat: Seat,
    receivers: Seats,
    out: &mut impl Sink,
) {
    for receiver in receivers.clockwise(seat) {
        state.seats[seat]
            .hand
            .kinds()
            .for_each(|resource| out.add(Action::Give { receiver, resource }));
    }
}

pub(super) fn give<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    receiver: Seat,
    resource: Resource,
    log: &mut Events,
) {
    bank::transfer(state, seat, receiver, Hand::one(resource));
    log.push(Event::Gave { seat, receiver, resource: Some(resource) });
}

/// The hexes of a terrain, usually the desert, to which the robber can be sent.
fn refuges<W: Width>(state: &State<W>, terrain: Terrain) -> HexSet<W> {
    state.layout.all(terrain) & &robber::land(state)
}

/// Whether the robber is on a `refuge` or off the board.
pub(super) fn robber_is_away<W: Width>(state: &State<W>, refuge: Terrain) -> bool {
    state.robber.is_none_or(|hex| state.layout.terrain(hex) == refuge)
}

/// The robber goes to a `refuge` and robs nobody. Among several the seat on turn chooses, and with
/// none it leaves the board.
pub(super) fn send_robber_away<W: Width>(state: &mut State<W>, refuge: Terrain, log: &mut Events) {
    let hexes = refuges(state, refuge);
    if state.robber.map_or(hexes.is_empty(), |hex| hexes.contains(hex))
        || pairs::robber_is_dormant(state)
    {
        return;
    }
    if hexes.len() > 1 {
        state.agenda.ask(state.turn.seat, Question::ChooseDesert);
    } else {
        robber::put(state, hexes.first(), log);
    }
}

/// Makes sure that a hand which was dealt at random holds a resource, by a swap with another such
/// hand if need be. The true hand has one, so some hidden hand does.
pub(super) fn deal_a_resource<W: Width>(state: &mut State<W>, seat: Seat, sight: Sight) {
    let resource_of = |seat| bank::basic(state.seats[seat].hand).kinds().next();
    let mut hidden = state.rules.players.into_iter().filter(|&other| !sight.sees(other));
    if !sight.sees(seat)
        && resource_of(seat).is_none()
        && let Some(commodity) = state.seats[seat].hand.kinds().next()
        && let Some((other, resource)) = hidden.find_map(|other| Some((other, resource_of(other)?)))
    {
        bank::transfer(state, other, seat, Hand::one(resource));
        bank::transfer(state, seat, other, Hand::one(commodity));
    }
}
