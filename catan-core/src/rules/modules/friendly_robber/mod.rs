//! Friendly Robber: the robber spares players who have few points.

use crate::{
    Module,
    rules::{base::robber, flow, prelude::*},
    state::Claims,
};

pub(crate) struct FriendlyRobber;

/// The players who show 2 points or fewer (ROB-1).
fn protected<W: Width>(state: &State<W>) -> Seats {
    let seats = state.rules.players.filter(|seat| state.seats[seat].points <= 2);
    if state.options().friendly_to_opponents_only() {
        seats.without(state.turn.seat)
    } else {
        seats
    }
}

impl HasData for FriendlyRobber {
    type State<W: Width> = ();
    type Params = ();
}

impl Extension for FriendlyRobber {
    const SPEC: Spec =
        Spec { players: 2..=6, plays_on_maps: true, ..Spec::module(Module::FriendlyRobber) };
}

impl<W: Width> Moves<W> for FriendlyRobber {
    fn explain(state: &State<W>, action: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        let (
            Action::MoveRobber { hex },
            IllegalAction::NotAChoice {
                question: Question::MoveRobber | Question::ChaseRobber | Question::Bishop,
                ..
            },
        ) = (action, refusal)
        else {
            return None;
        };
        let spared = robber::neighbors(state, state.topology().hex_id(hex)?) & protected(state);
        spared.into_iter().next().map(|seat| IllegalAction::ProtectedSeat { hex, seat })
    }
}

impl<W: Width> Robbery<W> for FriendlyRobber {
    /// With no hex open to it, the robber leaves the board (ROB-5).
    fn robber_must_leave(state: &State<W>) -> bool {
        !flow::can_answer(state, Question::MoveRobber, state.turn.seat)
    }

    /// The robber avoids the hexes of protected players. If that leaves none, it goes to a desert
    /// (ROB-2 to ROB-4).
    fn robber_targets(state: &State<W>, hexes: &mut HexSet<W>) {
        let protected = protected(state);
        if protected.is_empty() {
            return;
        }
        let (claims, mut spared) = (Claims::of_all(protected), HexSet::<W>::new());
        for hex in hexes.iter() {
            spared |= &HexSet::<W>::new().with(hex).only_if(state.claims(hex).meets(claims));
        }
        if state.options().friendly_desert_always_open() {
            spared -= &state.layout.all(Terrain::Desert);
        }
        *hexes -= &spared;
        if hexes.is_empty() {
            *hexes = state.layout.all(Terrain::Desert) & &robber::land(state);
        }
    }

    /// A protected player is not robbed either (ROB-6).
    fn protected_seats(state: &State<W>) -> Option<Seats> {
        Some(protected(state))
    }
}

unused_roles!(FriendlyRobber: Adjustments, Places, Reactions, Slots, Bookkeeping, Storage);
