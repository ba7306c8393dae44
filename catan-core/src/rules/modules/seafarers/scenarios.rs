//! Each scenario's board, target and variable set-up (SEA-51 to SEA-78, and the like for the rest).

use alloc::{vec, vec::Vec};

use super::{boards::*, sixth_edition};
use crate::{
    Board, Error, HarborLayout,
    board::{
        self, Harbor, Layout, Numbers, Plan, RobberStart, Stacks, Topology, places::hex, tiles_of,
    },
    geometry::{Id, Unbounded},
    rules::prelude::*,
};

/// The boards for up to 3 players, for 4 and for more; the area bonus; and the target.
fn scenario(board: Board) -> ([Printed; 3], i8, u8) {
    match board {
        Board::FourIslands => ([FOUR_ISLANDS_3, FOUR_ISLANDS_4, FOUR_ISLANDS_5_6], 2, 13),
        Board::FogIslands => ([FOG_ISLANDS_3, FOG_ISLANDS_4, FOG_ISLANDS_5_6], 0, 12),
        Board::ThroughTheDesert => {
            ([THROUGH_THE_DESERT_3, THROUGH_THE_DESERT_4, THROUGH_THE_DESERT_5_6], 2, 14)
        }
        Board::NewWorld => ([NEW_WORLD_3_4, NEW_WORLD_3_4, NEW_WORLD_5_6], 1, 12),
        Board::ForgottenTribe => {
            ([FORGOTTEN_TRIBE_3_4, FORGOTTEN_TRIBE_3_4, FORGOTTEN_TRIBE_5_6], 0, 13)
        }
        Board::Cloth => ([CLOTH_3_4, CLOTH_3_4, CLOTH_5_6], 0, 14),
        Board::PirateIslands => {
            ([PIRATE_ISLANDS_3_4, PIRATE_ISLANDS_3_4, PIRATE_ISLANDS_5_6], 0, 10)
        }
        Board::Wonders => ([WONDERS_3_4, WONDERS_3_4, WONDERS_5_6], 1, 10),
        _ => ([NEW_SHORES_3, NEW_SHORES_4, NEW_SHORES_5_6], 2, 14),
    }
}

/// The fog's stacks for up to 3 players, for 4 and for more: hills, forest, pasture, fields,
/// mountains, desert, sea and gold, and the count of each number.
const FOG: [Stacks; 3] = [
    Stacks { terrains: [2, 1, 1, 2, 2, 0, 2, 2], numbers: [0, 0, 0, 2, 1, 1, 1, 0, 1, 1, 1, 1, 1] },
    Stacks { terrains: [2, 1, 1, 2, 2, 0, 2, 2], numbers: [0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 2, 1] },
    Stacks {
        terrains: [2, 3, 3, 2, 2, 0, 12, 1],
        numbers: [0, 0, 2, 1, 1, 2, 1, 0, 1, 2, 1, 1, 1],
    },
];

/// Sets the plan of a scenario's board for this many players, and its target.
pub(super) fn lay_out(rules: &mut Ruleset, board: Board, players: u8) -> Result<(), Error> {
    let ((boards, bonus, target), size) = (scenario(board), usize::from(players.clamp(3, 5) - 3));
    let is_sixth = rules.config.options.is_sixth_edition();
    let boards = if is_sixth { sixth_edition::reprint(board, boards) } else { boards };
    let (printed, is_large) = (&boards[size], players >= 5);
    let mut plan = Plan::fixed(
        tiles_of(printed.rows).collect(),
        printed.harbors.iter().map(Harbor::of).collect(),
    );
    (plan.robber, plan.map_rules.pirate, plan.map_rules.start) =
        (printed.robber, printed.pirate, printed.start.to_vec());
    plan.map_rules.area_bonus.extend((bonus > 0).then_some(bonus));
    match board {
        // The isles on each side count as one area (SEA-60).
        Board::NewShores if is_large => {
            plan.map_rules.joined = vec![vec![hex(4, -3), hex(4, -1)], vec![hex(3, 1), hex(1, 3)]]
        }
        Board::FogIslands if is_sixth && is_large => plan.map_rules.fog = sixth_edition::LARGE_FOG,
        Board::FogIslands => plan.map_rules.fog = FOG[size],
        // The land beyond the deserts is an area of its own (SEA-72).
        Board::ThroughTheDesert => plan.map_rules.deserts_divide = true,
        _ => {}
    }

    let is_variable = rules.config.options.variable_setup();
    conflict_unless!(!(is_variable && is_large), NoVariableSetup);
    if is_variable || !printed.has_fixed_harbors {
        plan.harbor_layout = HarborLayout::Shuffled;
    }
    if is_variable || board == Board::NewWorld || board == Board::NewShores && is_large {
        shuffle(&mut plan, board, is_variable);
    }
    if is_sixth && board == Board::NewShores && is_large {
        // The main island takes the spiral of the island for 5 and 6, whose plan this replaces
        // (SIX-24).
        plan.numbers = rules.plan.numbers.clone();
    }
    (rules.plan, rules.target) = (plan, target);
    Ok(())
}

/// Makes the groups of hexes within which a scenario shuffles its terrains and numbers (SEA-54).
fn shuffle(plan: &mut Plan, board: Board, is_variable: bool) {
    let topology = Topology::new(plan.hexes(), &[]);
    let keeps_deserts = matches!(board, Board::ThroughTheDesert | Board::Wonders);
    let is_loose =
        |terrain: Terrain| terrain.is_land() && !(keeps_deserts && terrain == Terrain::Desert);
    let land: HexSet<Unbounded> =
        topology.hexes().filter(|hex| is_loose(plan.tiles[hex.index()].terrain)).collect();
    let main = topology.flood::<Unbounded>(topology.hex_ids(&plan.map_rules.start), &land);
    let groups = match board {
        Board::NewShores | Board::ThroughTheDesert if is_variable => vec![&land - &main, main],
        Board::FourIslands | Board::FogIslands => vec![land],
        // All but the two hexes of the frame (SEA-52, SEA-76).
        Board::NewWorld => {
            let is_on_frame = |hex| topology.hex(hex).r() == 0 && topology.around(hex).count() == 3;
            vec![topology.hexes().filter(|&hex| !is_on_frame(hex)).collect()]
        }
        Board::PirateIslands => Vec::new(),
        _ => vec![main],
    };
    let pools: Vec<Vec<Hex>> = groups.into_iter().map(|group| topology.hex_list(group)).collect();
    if let RobberStart::At(hex) = plan.robber
        && pools.iter().flatten().any(|&pooled| pooled == hex)
    {
        let is_desert =
            plan.tiles.iter().any(|tile| tile.hex == hex && tile.terrain == Terrain::Desert);
        plan.robber = if is_desert { RobberStart::Desert } else { RobberStart::Twelve };
    }
    plan.numbers = Numbers::Shuffled(pools.clone());
    plan.map_rules.dealing.pools = pools;
}

/// A 6 or an 8 may lie next to another in the Fog Islands, and in the 6th edition in most scenarios
/// (SEA-71, SIX-20).
fn may_reds_touch(rules: &Ruleset) -> bool {
    match rules.board {
        Some(Board::FogIslands) => true,
        None | Some(Board::NewShores | Board::ThroughTheDesert | Board::NewWorld) => false,
        Some(_) => rules.config.options.is_sixth_edition(),
    }
}

/// Each scenario's variable set-up keeps some numbers off some hexes (SEA-62, SEA-71, SEA-75,
/// SEA-76, SEA-85, SEA-117).
pub(super) fn misnumbered<W: Width>(rules: &Ruleset, layout: &Layout<W>, hexes: &mut HexSet<W>) {
    let topology = &rules.topology;
    if may_reds_touch(rules) {
        *hexes = HexSet::<W>::new();
    }
    let more = match rules.board {
        Some(Board::FourIslands) => layout
            .bearing(&[2, 3, 11, 12])
            .filter(|hex| matches!(layout.terrain(hex), Terrain::Forest | Terrain::Pasture)),
        Some(Board::ThroughTheDesert | Board::NewWorld) => {
            board::red(layout).filter(|hex| layout.terrain(hex) == Terrain::Gold)
        }
        Some(Board::ForgottenTribe) => layout
            .bearing(&[5, 6, 8, 9])
            .filter(|id| [hex(2, -1), hex(2, 0), hex(1, 1)].contains(&topology.hex(id))),
        Some(Board::Wonders) => board::red(layout)
            .filter(|hex| topology.around(hex).any(|next| layout.terrain(next) == Terrain::Desert)),
        _ => return,
    };
    *hexes |= &more;
}
