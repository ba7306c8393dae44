//! The questions and moves that several modules use and the base game does not.

use crate::{
    Counter,
    rules::{
        base::{bank, robber},
        hooks::Rules,
        prelude::*,
    },
};

pub(crate) struct Common;

impl Rules for Common {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has_modules()
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut dyn Sink,
    ) {
        match question {
            Question::TakeResource => {
                bank::resources(state)
                    .kinds()
                    .for_each(|resource| out.add(Action::TakeResource { resource }));
            }
            Question::ChooseDesert => {
                for hex in state.layout.all(Terrain::Desert) {
                    out.add(Action::MoveRobber { hex: state.topology().hex(hex) });
                }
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
            (Question::TakeResource, Action::TakeResource { resource }) => {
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

/// The players whose hand is not empty.
pub(super) fn card_holders<W: Width>(state: &State<W>) -> Seats {
    state.rules.players.filter(|seat| !state.seats[seat].hand.is_empty())
}

/// Lists each card that `seat` could give to each of `receivers`.
pub(super) fn list_gifts<W: Width>(
    state: &State<W>,
    seat: Seat,
    receivers: Seats,
    out: &mut dyn Sink,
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

/// Whether the robber is on a desert or off the board.
pub(super) fn robber_is_away<W: Width>(state: &State<W>) -> bool {
    state.robber.is_none_or(|hex| state.layout.terrain(hex) == Terrain::Desert)
}

/// The robber goes to the desert and robs nobody. Among several the seat on turn chooses, and
/// with none it leaves the board.
pub(super) fn send_robber_away<W: Width>(state: &mut State<W>, log: &mut Events) {
    let deserts = state.layout.all(Terrain::Desert);
    if state.robber.map_or(deserts.is_empty(), |hex| deserts.contains(hex)) {
        return;
    }
    if deserts.len() > 1 {
        state.agenda.ask(state.turn.seat, Question::ChooseDesert);
    } else {
        robber::put(state, deserts.iter().next(), log);
    }
}

/// Tells a counter's new value.
pub(super) fn tell(seat: impl Into<Option<Seat>>, counter: Counter, value: u8, log: &mut Events) {
    log.push(Event::CounterChanged { seat: seat.into(), counter, value: value.into() });
}
