//! The board for a first game, and the robber's start.

use crate::{
    Board, Resource,
    board::{BASE_ISLAND, Harbor, Plan, RobberStart, Row, tiles_of},
    state::Ruleset,
};

/// The map for a first game, and the kinds of its harbors (CK-8).
const FIRST_MAP: [Row; 5] = [
    (-2, 0, "B6 O2 B5"),
    (-1, -1, "L3 O9 D L10"),
    (0, -2, "L8 G4 B11 W3 G8"),
    (1, -2, "W10 G5 O6 W4"),
    (2, -2, "G9 W12 L11"),
];
const FIRST_HARBORS: [Option<Resource>; 9] = {
    use Resource::*;
    [Some(Brick), Some(Ore), Some(Lumber), Some(Grain), None, None, None, Some(Wool), None]
};

/// That map is for up to 4 players. No board comes with starting pieces.
pub(super) fn lay_out(rules: &mut Ruleset) {
    if rules.board == Some(Board::Beginner) && rules.config.players <= 4 {
        let harbors = BASE_ISLAND.harbors.iter().zip(FIRST_HARBORS);
        let harbors = harbors.map(|(harbor, kind)| Harbor::new(harbor.edge, kind)).collect();
        rules.plan = Plan::fixed(tiles_of(&FIRST_MAP).collect(), harbors);
    }
    rules.plan.starts = &[];
}

/// The robber goes to its starting place only at the barbarians' first attack (CK-129, SIX-28).
pub(crate) fn hold_robber_back(rules: &mut Ruleset) {
    if rules.plan.robber != RobberStart::OffBoard {
        rules.params.cities_and_knights.robber_entry = rules.plan.robber;
        rules.plan.robber = RobberStart::OffBoard;
    }
}
