//! Discovering what lies under the fog (SEA-64 to SEA-70).

use crate::{
    board::Stacks,
    error::{Error, ensure},
    rules::{self, base::bank, chance::Odds, prelude::*},
};

/// There must be a terrain for each of the `hidden` hexes.
pub(super) fn check_stack(stacks: &Stacks, hidden: usize) -> Result<(), Error> {
    let stack: usize = stacks.terrains.into_iter().map(usize::from).sum();
    ensure!(
        stack >= hidden,
        "the board has {hidden} fog hexes, but only {stack} terrains under \"fog\""
    );
    Ok(())
}

/// A road or a ship of `owner` has come to `edge` (SEA-66, SEA-70).
pub(super) fn explore<W: Width>(state: &mut State<W>, owner: Seat, edge: EdgeId) {
    if state.modules.sea.fog.terrains == [0; 8] {
        return;
    }
    let topology = &state.rules.topology;
    let touched: HexSet<W> =
        topology.ends(edge).into_iter().flat_map(|end| topology.hexes_at(end)).collect();
    let depth = state.agenda.len();
    for hex in touched.filter(|hex| state.layout.terrain(hex) == Terrain::Fog) {
        let question = Question::FogTerrain { hex: topology.hex(hex), owner };
        state.agenda.insert(depth, crate::state::Frame::Chance(question));
    }
}

pub(super) fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
    let (stacks, is_foggy) =
        (&state.modules.sea.fog, |hex| state.layout.terrain(state.hex(hex)) == Terrain::Fog);
    match question {
        Question::FogTerrain { hex, .. } if is_foggy(hex) => {
            Some(Odds::weighted(0, &stacks.terrains, |terrain| Action::DrawTerrain {
                terrain: Terrain::ALL[usize::from(terrain)],
            }))
        }
        Question::FogNumber { hex, terrain, .. }
            if is_foggy(hex)
                && terrain.takes_token()
                && stacks.terrains.get(terrain as usize) > Some(&0) =>
        {
            Some(Odds::weighted(0, &stacks.numbers, |number| Action::DrawNumber { number }))
        }
        _ => None,
    }
}

pub(super) fn resolve<W: Width>(
    state: &mut State<W>,
    question: Question,
    outcome: Action,
    log: &mut Events,
) {
    match (question, outcome) {
        (Question::FogTerrain { hex, owner }, Action::DrawTerrain { terrain }) => {
            if terrain.takes_token() && state.modules.sea.fog.numbers != [0; 13] {
                state.agenda.draw(Question::FogNumber { hex, owner, terrain });
            } else {
                reveal(state, owner, hex, terrain, None, log);
            }
        }
        (Question::FogNumber { hex, owner, terrain }, Action::DrawNumber { number }) => {
            state.modules.sea.fog.numbers[usize::from(number)] -= 1;
            reveal(state, owner, hex, terrain, Some(number), log);
        }
        _ => {}
    }
}

/// A neutral color is given nothing (SEA-67, SEA-68).
fn reveal<W: Width>(
    state: &mut State<W>,
    owner: Seat,
    hex: Hex,
    terrain: Terrain,
    number: Option<u8>,
    log: &mut Events,
) {
    let id = state.hex(hex);
    state.modules.sea.fog.terrains[terrain as usize] -= 1;
    state.layout.set_terrain(id, terrain);
    state.layout.set_number(id, number);
    log.push(Event::TileChanged { hex, terrain, number });
    rules::recount(state, log);
    match terrain.resource() {
        _ if !state.rules.players.contains(owner) => {}
        Some(resource) => bank::grant(state, owner, Hand::one(resource), log),
        None if terrain == Terrain::Gold => state.agenda.ask(owner, Question::TakeResource),
        None => {}
    }
}
