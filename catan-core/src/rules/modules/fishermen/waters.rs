//! Lakes and fishing grounds (FISH-1, FISH-2, MIX-23, MIX-37).

use alloc::vec::Vec;

use tinyvec::ArrayVec;

use crate::{
    Board,
    board::Layout,
    random::Random,
    rules::{base::production, mechanics::sea::pirate, prelude::*},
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
pub(crate) fn is_inland<W: Width>(rules: &Ruleset, layout: &Layout<W>, hex: HexId) -> bool {
    rules.topology.around(hex).filter(|&next| layout.land().contains(next)).count() == 6
}

pub(super) fn lakes_lie_inland<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
    layout.all(Terrain::Lake).into_iter().all(|lake| is_inland(rules, layout, lake))
}

pub(super) fn deal<W: Width>(state: &mut State<W>, random: &mut Random) {
    number_lakes(state);
    let printed = state.rules.params.fishermen.grounds.iter();
    let (places, numbers) = printed
        .map(|&(corners, number)| (corners.map(|corner| state.corner(corner)), number))
        .unzip();
    lay_grounds(state, places, numbers, random);
}

pub(crate) fn number_lakes<W: Width>(state: &mut State<W>) {
    for (lake, numbers) in state.layout.all(Terrain::Lake).into_iter().zip(LAKES) {
        numbers.iter().for_each(|&number| state.layout.add_number(lake, number));
    }
}

/// Lays a ground on each place while the numbers last. They are shuffled, but for a first game.
pub(crate) fn lay_grounds<W: Width>(
    state: &mut State<W>,
    places: Vec<[CornerId; 3]>,
    mut numbers: Vec<u8>,
    random: &mut Random,
) {
    if state.rules.board != Some(Board::Beginner) {
        random.shuffle(&mut numbers);
    }
    let grounds = places.into_iter().zip(numbers);
    state.modules.fishermen.grounds =
        grounds.map(|(corners, number)| Ground { corners, number }).collect();
}

/// Whether `corner` is on a lake or a fishing ground (FISH-5).
pub(super) fn touches_water<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    state.modules.fishermen.grounds.iter().any(|ground| ground.corners.contains(&corner))
        || state.topology().hexes_at(corner).any(|hex| state.layout.terrain(hex) == Terrain::Lake)
}

/// How many tokens `roll` owes each player (FISH-6, MIX-28).
#[inline]
pub(super) fn catches<W: Width>(state: &State<W>, roll: u8) -> BySeat<u8> {
    let mut owed = BySeat::<u8>::default();
    let mut add = |corners: CornerSet<W>| {
        let built = corners & &state.buildings();
        for corner in built - &hooks::disabled_buildings(state).unwrap_or_default() {
            if let Some(seat) =
                state.owner_at(corner).filter(|&seat| state.rules.players.contains(seat))
            {
                owed[seat] = owed[seat].saturating_add(state.weight(corner));
            }
        }
    };
    for hex in production::producing(state, roll) {
        if state.layout.terrain(hex) == Terrain::Lake {
            add(state.topology().corner_set::<W>(hex));
        }
    }
    for ground in state.modules.fishermen.grounds.iter().filter(|ground| ground.number == roll) {
        if !pirate::touches(state, ground.corners[1]) {
            add(ground.corners.into_iter().collect());
        }
    }
    owed
}
