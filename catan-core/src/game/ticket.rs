//! Tickets, by which a server tells a request for what is asked now from a late or repeated one.
//!
//! A ticket is a hash of what a spectator sees, less all that the other seats' answers to the same
//! question change. So it needs no room in the state or in a save, and costs a step nothing.

use alloc::format;

use super::{Table, with_state};
use crate::{
    Chance,
    rules::{prelude::*, secrets::Sight},
    state::{Frame, Offer, Pending},
    store::{Format, snapshot},
    wire::{Json, digest, to_text},
};

/// What an answer to a question that several seats answer at once can change in a snapshot, apart
/// from the agenda.
const CHANGED_BY_ANSWERS: [&str; 4] = ["step", "bank", "hand_size", "has_gift"];

/// Requests over a network.
impl Table {
    /// Names what `seat` is being asked. A server sends it with each view, and the client sends it
    /// back with its action, for [`check_ticket`](Self::check_ticket).
    ///
    /// It changes with each step, except while others answer the same question: their discards,
    /// gifts, acceptances and rejections leave it alone, and a counter-offer changes only that of
    /// the offer's maker. After an undo it comes back only for the same terms. It follows from what
    /// is public, so views and saves have it too. It is below 2^53, and fits a JavaScript number.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.view(None).ticket(Seat::new(0)), game.ticket(Seat::new(0)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn ticket(&self, seat: Seat) -> u64 {
        with_state!(&self.0, state => ticket(State::clone(state), seat))
    }

    /// Asks whether a request that came with `ticket` is for what `seat` is being asked now. A
    /// server calls this just before [`Game::apply_as`](crate::Game::apply_as).
    ///
    /// # Errors
    /// `stale_ticket`, or `no_such_seat`.
    ///
    /// ```
    /// # use catan_core::*;
    /// let (mut game, seat) = (Game::new(Config::new(4).board(Board::Beginner))?, Seat::new(0));
    /// let ticket = game.ticket(seat);
    /// game.check_ticket(seat, ticket)?;
    /// game.apply_as(seat, Action::Roll)?;
    /// assert_eq!(game.check_ticket(seat, ticket).unwrap_err().code(), "stale_ticket");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_ticket(&self, seat: Seat, ticket: u64) -> Result<(), IllegalAction> {
        require!(self.seats().contains(seat), NoSuchSeat { seat });
        require!(self.ticket(seat) == ticket, StaleTicket { seat });
        Ok(())
    }
}

fn ticket<W: Width>(mut state: State<W>, seat: Seat) -> u64 {
    (state.chance, state.revealed) = (Chance::Seeded, Default::default());
    let mut left_out: &[&str] = &[];
    if state.turn.phase == Phase::Offer {
        forget_answers_to_offer(&mut state, seat);
    } else if let Some(Frame::Ask(Pending { question, owed, .. })) = state.agenda.top_mut()
        && question.takes_any_order()
    {
        *owed = BySeat::of(seat.into(), |seat| owed[seat]);
        left_out = &CHANGED_BY_ANSWERS;
    }
    let mut object = Format::VIEW.write(&state.rules.config);
    snapshot::write(&state, Sight::Of(None), &mut object);
    let mut seen = object.finish();
    remove_keys(&mut seen, left_out);
    let hash = digest([format!("{seat}"), to_text(&seen)]);
    (hash ^ hash >> f64::MANTISSA_DIGITS) % (1 << f64::MANTISSA_DIGITS)
}

/// Keeps only the seat's own answer, or for the maker the counter-offers that it could confirm.
fn forget_answers_to_offer<W: Width>(state: &mut State<W>, seat: Seat) {
    let offer = &state.offer;
    // Each answer is one step, so this sum stays the same for as long as the offer is open.
    state.step = state.step.wrapping_add(offer.waiting.len() as u32);
    let mut kept = Offer::new(offer.maker, offer.terms, offer.waiting & seat.into());
    for partner in offer.willing.filter(|partner| seat == partner || seat == offer.maker) {
        if let Some(terms) = offer.counter(partner) {
            kept.set_counter(partner, terms);
        }
        if seat == partner || offer.counter(partner).is_some() {
            kept.willing = kept.willing.with(partner);
        }
    }
    (state.offer, state.turn.capped_offers) = (kept, BySeat::default());
}

fn remove_keys(json: &mut Json, keys: &[&str]) {
    match json {
        Json::List(items) => items.iter_mut().for_each(|item| remove_keys(item, keys)),
        Json::Object(entries) => {
            entries.retain(|(key, _)| !keys.contains(&&**key));
            entries.iter_mut().for_each(|(_, value)| remove_keys(value, keys));
        }
        _ => {}
    }
}
