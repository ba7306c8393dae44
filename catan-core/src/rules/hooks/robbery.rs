use super::HookResult;
use crate::rules::prelude::*;

role! {
    /// How an extension changes where the robber and the pirate go, and whom they rob.
    trait Robbery {
        /// Whether nothing can move the robber yet.
        fn robber_is_dormant(state: &State<W>) -> bool;
        /// Whether the robber, which is due to move, leaves the board instead.
        fn robber_must_leave(state: &State<W>) -> bool;
        /// Takes away the land on which the robber never stands.
        fn robber_land(state: &State<W>, hexes: &mut HexSet<W>);
        /// Changes where the robber may go on this move.
        fn robber_targets(state: &State<W>, hexes: &mut HexSet<W>);
        /// The players whom the robber does not rob, and whose ships the pirate stays away from.
        fn protected_seats(state: &State<W>) -> Option<Seats>;
        /// Whether the seat on turn may not move the pirate.
        fn bars_pirate(state: &State<W>) -> bool;
    }
}
