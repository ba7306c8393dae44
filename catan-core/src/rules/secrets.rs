//! What a viewer may see of the hidden cards.

use super::{base::bank, prelude::*};

/// Whose hidden cards may be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sight {
    All,
    /// One seat's, or for a spectator nobody's.
    Of(Option<Seat>),
}

impl Sight {
    pub(crate) fn sees(self, seat: Seat) -> bool {
        self == Self::All || self == Self::Of(Some(seat))
    }
}

/// Whether a card is showing the hand of `seat` to the viewer.
pub(crate) fn shows_hand<W: Width>(state: &State<W>, sight: Sight, seat: Seat) -> bool {
    sight.sees(state.turn.seat)
        && hooks::shown_hand(state).and_then(|shown| shown(state)) == Some(seat)
}

/// Makes sure that a hand which was dealt at random holds a resource, by a swap with another such
/// hand if need be. The true hand has one, so some hidden hand does.
pub(crate) fn deal_a_resource<W: Width>(state: &mut State<W>, seat: Seat, sight: Sight) {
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
