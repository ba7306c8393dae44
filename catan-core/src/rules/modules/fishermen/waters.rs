//! Lakes and fishing grounds (FISH-1, FISH-2, MIX-23, MIX-37).

use alloc::vec::Vec;

use tinyvec::ArrayVec;

use crate::{
    Board, Tile,
    board::Layout,
    random::Random,
    rules::{
        base::{pieces, production},
        modules::pairs,
        prelude::*,
    },
};

/// The numbers of the first lake, and of the second.
const LAKES: [&[u8]; 2] = [&[2, 3, 11, 12], &[4, 10]];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Ground {
    /// The middle one is the second.
    pub(super) corners: [CornerId; 3],
    pub(super) number: u8,
}

pub(super) type Grounds = ArrayVec<[Ground; 8]>;

/// Whether `hex` has land on all six sides.
fn is_inland<W: Width>(rules: &Ruleset, layout: &Layout<W>, hex: HexId) -> bool {
    rules.topology.around(hex).filter(|&next| layout.land().contains(next)).count() == 6
}

pub(super) fn lakes_lie_inland<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
    layout.all(Terrain::Lake).into_iter().all(|lake| is_inland(rules, layout, lake))
}

/// Where the publisher puts the lake on a Seafarers board that has no desert for it (MIX-23).
struct LakeSite {
    hex: Hex,
    /// The number of the hex that it replaces, and the hex that then bears that number too.
    moved_number: Option<(u8, Hex)>,
}

fn lake_site(rules: &Ruleset) -> Option<LakeSite> {
    let (hex, moved_number) = match (rules.setup.board()?, rules.setup.players) {
        (Board::ThroughTheDesert, ..=3) => (Hex::new(-1, 1), Some((2, Hex::new(3, -2)))),
        (Board::ThroughTheDesert, _) => (Hex::new(0, 0), Some((11, Hex::new(4, -1)))),
        (Board::ForgottenTribe, _) => (Hex::new(0, 0), None),
        _ => return None,
    };
    Some(LakeSite { hex, moved_number })
}

/// Puts the lake on its printed site, if the board has one. A variable set-up leaves it there.
pub(super) fn place_lake(rules: &mut Ruleset) {
    if let Some(LakeSite { hex, .. }) = lake_site(rules) {
        rules.plan.fix_tile(Tile::with_numbers(hex, Terrain::Lake, []));
    }
}

pub(super) fn deal<W: Width>(state: &mut State<W>, random: &mut Random) {
    if let Some((number, hex)) = lake_site(&state.rules).and_then(|site| site.moved_number) {
        let hex = state.hex(hex);
        state.layout.add_number(hex, number);
    }
    let deserts = state.layout.all(Terrain::Desert);
    if let (1, Some(desert)) = (deserts.len(), deserts.first())
        && state.rules.has_sea
        && is_inland(&state.rules, &state.layout, desert)
    {
        state.layout.set_terrain(desert, Terrain::Lake);
    }
    for (lake, numbers) in state.layout.all(Terrain::Lake).into_iter().zip(LAKES) {
        numbers.iter().for_each(|&number| state.layout.add_number(lake, number));
    }

    let marks = &state.rules.modules.marks.grounds;
    let (places, mut numbers): (Vec<_>, Vec<u8>) = if state.rules.has_sea {
        (find_bays(state, random), [4, 5, 6, 8, 9, 10].into())
    } else {
        marks
            .iter()
            .map(|&(corners, number)| (corners.map(|corner| state.corner(corner)), number))
            .unzip()
    };
    if state.rules.setup.board() != Some(Board::Beginner) {
        random.shuffle(&mut numbers);
    }
    state.modules.fish.grounds = places
        .into_iter()
        .zip(numbers)
        .map(|(corners, number)| Ground { corners, number })
        .collect();
}

/// MIX-23: corners between two land hexes and a sea hex, in random order, with the ends of their two
/// coastal edges. No two share a corner.
fn find_bays<W: Width>(state: &State<W>, random: &mut Random) -> Vec<[CornerId; 3]> {
    let (topology, layout) = (state.topology(), &state.layout);
    let harbors: EdgeSet<W> = layout.harbors().map(|dock| dock.edge()).collect();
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

/// FISH-5.
pub(super) fn touches_water<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    state.modules.fish.grounds.iter().any(|ground| ground.corners.contains(&corner))
        || state.topology().hexes_at(corner).any(|hex| state.layout.terrain(hex) == Terrain::Lake)
}

/// FISH-6, MIX-28: how many tokens `roll` owes each player.
#[inline]
pub(super) fn catches<W: Width>(state: &State<W>, roll: u8) -> BySeat<u8> {
    let lakes = production::producing(state, roll)
        .into_iter()
        .filter(|&hex| state.layout.terrain(hex) == Terrain::Lake);
    let grounds =
        state.modules.fish.grounds.iter().filter(|ground| {
            ground.number == roll && !pairs::pirate_blocks(state, ground.corners[1])
        });
    let mut owed = BySeat::<u8>::default();
    for corner in lakes
        .flat_map(|lake| state.topology().corners_of(lake))
        .chain(grounds.flat_map(|ground| ground.corners))
    {
        if state.occupied.contains(corner)
            && let Some(seat) = state
                .rules
                .players
                .into_iter()
                .find(|&seat| pieces::working(state, seat).contains(corner))
        {
            owed[seat] = owed[seat].saturating_add(state.weight(corner));
        }
    }
    owed
}
