//! Friendly Robber: the robber spares players who have few points.

use crate::{
    Module,
    rules::{base::robber, flow, hooks::Rules, prelude::*},
};

pub(crate) struct FriendlyRobber;

/// ROB-1.
pub(super) fn protected<W: Width>(state: &State<W>) -> Seats {
    let seats = state.rules.players.filter(|seat| state.seats[seat].points <= 2);
    if state.options().friendly_to_opponents_only() {
        seats.without(state.turn.seat)
    } else {
        seats
    }
}

impl Rules for FriendlyRobber {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::FriendlyRobber)
    }

    /// ROB-2 to ROB-4.
    fn robber_targets<W: Width>(state: &State<W>, hexes: &mut HexSet<W>) {
        let protected = protected(state);
        if protected.is_empty() {
            return;
        }
        let is_open = |hex| {
            (robber::neighbors(state, hex) & protected).is_empty()
                || state.options().friendly_desert_always_open()
                    && state.layout.terrain(hex) == Terrain::Desert
        };
        *hexes = hexes.filter(is_open);
        if hexes.is_empty() {
            *hexes = state.layout.all(Terrain::Desert) & &robber::land(state);
        }
    }

    /// ROB-5.
    fn summon_robber<W: Width>(state: &mut State<W>, log: &mut Events) -> bool {
        let has_nowhere_to_go = !flow::can_answer(state, Question::MoveRobber, state.turn.seat);
        if has_nowhere_to_go && state.robber.is_some() {
            robber::put(state, None, log);
        }
        has_nowhere_to_go
    }

    /// ROB-6.
    fn robber_victims<W: Width>(state: &State<W>, victims: &mut Seats) {
        let protected = protected(state);
        *victims = victims.filter(|seat| !protected.contains(seat));
    }

    fn explain<W: Width>(
        state: &State<W>,
        action: Action,
        refusal: IllegalAction,
    ) -> Option<IllegalAction> {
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
