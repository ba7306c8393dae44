//! Where modules meet.

mod allowed;
mod among_variants;
mod castle;
mod knights;
mod large;
mod posts;
mod scenarios;
mod sea;
mod two;
mod variants;

use catan_core::Module::{
    CatanForTwo as TWO, CitiesAndKnights as CK, EventCards as EVT, FriendlyRobber as ROB,
    Harbormaster as HARB, Seafarers as SEA,
};

use crate::scenario_scenes::*;

const SCENARIOS: [Module; 5] = [FISH, RIV, CAR, BARB, WAG];

/// These modules for four players, or for two with Catan for Two. Seafarers is on New Shores.
fn with_modules(modules: &[Module]) -> Scene {
    let scene = modules.iter().copied().fold(scene(), Scene::module);
    let scene = if modules.contains(&TWO) { scene.players(2) } else { scene };
    if modules.contains(&SEA) { scene.board(Board::NewShores) } else { scene }
}

#[track_caller]
fn refusal(scene: Scene) -> Error {
    scene.try_new_game().expect_err("the combination is refused")
}
