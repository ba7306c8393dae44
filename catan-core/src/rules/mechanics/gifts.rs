//! One player giving another a card of their own choice.

use crate::rules::{base::bank, prelude::*};

/// Lists each card that `seat` could give to each of `receivers`.
pub(crate) fn list<W: Width>(state: &State<W>, seat: Seat, receivers: Seats, out: &mut impl Sink) {
    for receiver in receivers.clockwise(seat) {
        state.seats[seat]
            .hand
            .kinds()
            .for_each(|resource| out.add(Action::Give { receiver, resource }));
    }
}

pub(crate) fn give<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    receiver: Seat,
    resource: Resource,
    log: &mut Events,
) {
    bank::transfer(state, seat, receiver, Hand::one(resource));
    log.push(Event::Gave { seat, receiver, resource: Some(resource) });
}
