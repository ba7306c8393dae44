//! Fishermen with Seafarers: where the lake and the fishing grounds go on a board with sea
//! (MIX-23).

use alloc::vec::Vec;

use crate::{
    Board, Error,
    Module::*,
    Tile,
    board::RobberStart,
    random::Random,
    rules::{modules::fishermen::waters, prelude::*},
};

pub(crate) struct FishermenAndSeafarers;

const GROUND_NUMBERS: [u8; 6] = [4, 5, 6, 8, 9, 10];

/// Where the publisher puts the lake on a Seafarers board that has no desert for it (MIX-23).
struct LakeSite {
    hex: Hex,
    /// The number of the hex that it replaces, and the hex that then bears that number too.
    moved_number: Option<(u8, Hex)>,
}

fn lake_site(rules: &Ruleset) -> Option<LakeSite> {
    let (hex, moved_number) = match (rules.board?, rules.config.players) {
        (Board::ThroughTheDesert, ..=3) => (Hex::new(-1, 1), Some((2, Hex::new(3, -2)))),
        (Board::ThroughTheDesert, _) => (Hex::new(0, 0), Some((11, Hex::new(4, -1)))),
        (Board::ForgottenTribe, _) => (Hex::new(0, 0), None),
        _ => return None,
    };
    Some(LakeSite { hex, moved_number })
}

/// Corners between two land hexes and a sea hex, in random order, with the ends of their two
/// coastal edges (MIX-23). No two share a corner.
fn find_bays<W: Width>(state: &State<W>, random: &mut Random) -> Vec<[CornerId; 3]> {
    let (topology, layout) = (state.topology(), &state.layout);
    let harbors: EdgeSet<W> = layout.harbors().map(|harbor| harbor.edge()).collect();
    let bay = |corner| {
        let sea = topology.hexes_at(corner).find(|&hex| layout.terrain(hex) == Terrain::Sea)?;
        let is_bay =
            topology.hexes_at(corner).filter(|&hex| layout.land().contains(hex)).count() == 2;
        let mut shores = topology
            .links(corner)
            .filter(|(edge, _)| topology.sides_of(sea).contains(edge) && !harbors.contains(*edge));
        Some([shores.next()?.1, corner, shores.next()?.1]).filter(|_| is_bay)
    };
    let mut bays: Vec<_> = topology.corners().filter_map(bay).collect();
    random.shuffle(&mut bays);
    let mut taken = CornerSet::<W>::new();
    bays.retain(|corners| {
        let is_free = corners.iter().all(|&corner| !taken.contains(corner));
        taken.extend(corners.iter().copied().filter(|_| is_free));
        is_free
    });
    bays
}

impl Extension for FishermenAndSeafarers {
    const SPEC: Spec = Spec { needs: &[Mechanic::Sea], ..Spec::pair(&[Fishermen], &[Seafarers]) };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        let board = Board::PirateIslands;
        conflict_unless!(
            rules.board != Some(board),
            PairBoard { module: Fishermen, other: Seafarers, board }
        );
        Ok(())
    }

    /// The robber starts off the board here too. A variable set-up leaves the lake on its site.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.plan.robber = RobberStart::OffBoard;
        if let Some(LakeSite { hex, .. }) = lake_site(rules) {
            rules.plan.fix_tile(Tile::with_numbers(hex, Terrain::Lake, []));
        }
        Ok(())
    }
}

impl<W: Width> Reactions<W> for FishermenAndSeafarers {
    /// On a board with no site for it, a sole desert becomes the lake if it lies inland.
    fn dealt(state: &mut State<W>, random: &mut Random) {
        if let Some((number, hex)) = lake_site(&state.rules).and_then(|site| site.moved_number) {
            let hex = state.hex(hex);
            state.layout.add_number(hex, number);
        }
        if let Some(desert) = state.layout.all(Terrain::Desert).sole()
            && waters::is_inland(&state.rules, &state.layout, desert)
        {
            state.layout.set_terrain(desert, Terrain::Lake);
            waters::number_lakes(state);
        }
        let bays = find_bays(state, random);
        waters::lay_grounds(state, bays, GROUND_NUMBERS.into(), random);
    }
}

unused_roles!(FishermenAndSeafarers: Moves, Adjustments, Places, Robbery, Slots, Bookkeeping, Storage);
