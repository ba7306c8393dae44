//! The face-down hexes and numbers, and turning them up (EXP-14 to EXP-17, EXP-47 to EXP-49, EXP-86,
//! EXP-87).

use super::{boards, missions::Mission, spices, state::scenario};
use crate::{
    Board,
    error::{Error, invalid},
    geometry::Id,
    rules::{self, base::bank, chance::Odds, mechanics::gold, prelude::*},
};

/// What can lie face down.
const TERRAINS: [Terrain; 11] = {
    use Terrain::*;
    [
        Hills,
        Forest,
        Pasture,
        Fields,
        Mountains,
        Sea,
        Gold,
        Shoal,
        SwiftVoyageFarm,
        PirateBonusFarm,
        FastGoldFarm,
    ]
};

/// The finder's reward for a hex without a resource.
const REWARD: i16 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Region {
    North,
    South,
}

/// What a region has face down.
#[derive(Default)]
struct Stacks {
    /// In the order of [`TERRAINS`].
    terrains: [u8; TERRAINS.len()],
    /// By the number.
    numbers: [u8; 13],
}

impl Region {
    pub(super) fn of(hex: Hex) -> Self {
        if hex.r() < 0 { Self::North } else { Self::South }
    }

    /// The faces that its shoals can show.
    pub(super) fn shoal_faces(self) -> core::ops::RangeInclusive<u8> {
        if self == Self::North { 1..=3 } else { 4..=6 }
    }

    fn full_stacks(self, rules: &Ruleset) -> Stacks {
        let (scenario, is_wide, is_north) =
            (scenario(rules), boards::is_wide(rules), self == Self::North);
        let (resources, numbers): (_, &[u8]) = match (is_north, is_wide) {
            (true, false) => ([1, 1, 1, 1, 2], &[3, 4, 5, 6, 9, 10]),
            (false, false) => ([1, 1, 1, 2, 1], &[4, 5, 8, 9, 10, 11]),
            (true, true) => ([1, 2, 1, 2, 3], &[2, 3, 4, 5, 5, 6, 9, 9, 10]),
            (false, true) => ([2, 1, 2, 2, 2], &[3, 4, 4, 5, 8, 9, 10, 10, 11]),
        };
        let [sea, gold_fields, shoals] = match (scenario.board, is_wide) {
            (Board::LandHo, _) => [2, 0, 0],
            (Board::PirateLairs, false) => [2, 3, 0],
            (Board::PirateLairs, true) => [1, 4, 0],
            (Board::FishForCatan, false) if is_north => [0, 3, 2],
            (Board::FishForCatan, false) => [0, 2, 3],
            (Board::FishForCatan, true) => [0, 4, 3],
            (Board::SpicesForCatan, _) => [1, 0, 3],
            (_, false) => [1, 3, 3],
            (_, true) => [1, 4, 3],
        };
        // The farms come last: one of each kind, or none.
        let mut stacks = Stacks {
            terrains: [scenario.has(Mission::Spices).into(); TERRAINS.len()],
            ..Stacks::default()
        };
        stacks.terrains[..5].copy_from_slice(&resources);
        stacks.terrains[5..8].copy_from_slice(&[sea, gold_fields, shoals]);
        numbers.iter().for_each(|&number| stacks.numbers[usize::from(number)] += 1);
        stacks
    }

    /// What the board does not show yet. It is an error if it shows what the region never had.
    fn stacks<W: Width>(self, state: &State<W>) -> Result<Stacks, Error> {
        let (mut stacks, topology) = (self.full_stacks(&state.rules), state.topology());
        let take =
            |count: Option<&mut u8>| count.filter(|count| **count > 0).map(|count| *count -= 1);
        for id in topology.hexes() {
            let (hex, terrain) = (topology.hex(id), state.layout.terrain(id));
            let was_face_down = state.rules.plan.tiles[id.index()].terrain == Terrain::Fog;
            if !was_face_down || terrain == Terrain::Fog || Self::of(hex) != self {
                continue;
            }
            let at = TERRAINS.iter().position(|&other| other == terrain);
            take(at.map(|at| &mut stacks.terrains[at])).ok_or_else(|| {
                invalid!("{hex} is {terrain}, and its region has no more of those")
            })?;
            if terrain.is_basic() {
                take(
                    state.layout.number(id).map(|number| &mut stacks.numbers[usize::from(number)]),
                )
                .ok_or_else(|| {
                    invalid!("{hex} needs one of the numbers that its region has left")
                })?;
            }
        }
        Ok(stacks)
    }
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    Region::North.stacks(state).and(Region::South.stacks(state)).map(drop)
}

pub(super) fn turn_up<W: Width>(state: &mut State<W>, hex: HexId) {
    let (hex, owner) = (state.topology().hex(hex), state.turn.seat);
    state.agenda.draw(Question::FogTerrain { hex, owner });
}

pub(super) fn odds<W: Width>(state: &State<W>, hex: Hex, found: Option<Terrain>) -> Option<Odds> {
    let region = Region::of(hex);
    let stacks = region
        .stacks(state)
        .ok()
        .filter(|_| state.layout.terrain(state.hex(hex)) == Terrain::Fog)?;
    let Some(terrain) = found else {
        let draw = |at| Action::DrawTerrain { terrain: TERRAINS[usize::from(at)] };
        return Some(Odds::weighted(0, &stacks.terrains, draw));
    };
    let draw = |number| Action::DrawNumber { number };
    TERRAINS.iter().zip(stacks.terrains).find(|&(&other, count)| other == terrain && count > 0)?;
    if terrain == Terrain::Shoal {
        let shoals = state.modules.explorers.shoals;
        let faces = region.shoal_faces().filter(|&face| shoals[usize::from(face) - 1].is_none());
        return Some(Odds::Numbers(faces.map(|face| 1 << face).sum(), draw));
    }
    terrain.is_basic().then(|| Odds::weighted(0, &stacks.numbers, draw))
}

pub(super) fn terrain_drawn<W: Width>(
    state: &mut State<W>,
    hex: Hex,
    terrain: Terrain,
    log: &mut Events,
) {
    if terrain.is_basic() || terrain == Terrain::Shoal {
        state.agenda.draw(Question::FogNumber { hex, owner: state.turn.seat, terrain });
    } else {
        reveal(state, hex, terrain, None, log);
    }
}

/// `drawn` is the number of a resource hex, or the face of a shoal.
pub(super) fn reveal<W: Width>(
    state: &mut State<W>,
    hex: Hex,
    terrain: Terrain,
    drawn: Option<u8>,
    log: &mut Events,
) {
    let (seat, id, number) =
        (state.turn.seat, state.hex(hex), drawn.filter(|_| terrain.is_basic()));
    state.layout.set_terrain(id, terrain);
    state.layout.set_number(id, number);
    log.push(Event::TileChanged { hex, terrain, number });
    let face = match (terrain, drawn) {
        (Terrain::Shoal, Some(face)) => {
            state.modules.explorers.shoals[usize::from(face) - 1] = Some(id);
            Some(face)
        }
        (Terrain::PirateBonusFarm, _) => Some(spices::bonus_face(hex)),
        (Terrain::Gold, _) => {
            tell::moved(None, Piece::Lair, None, Some(hex), log);
            None
        }
        _ => None,
    };
    if let Some(face) = face {
        tell::moved(None, Piece::DieFace, None, Some(hex), log);
        tell::level(None, Piece::DieFace, hex, face, log);
    }
    rules::recount(state, log);
    match terrain.resource() {
        Some(resource) => bank::grant(state, seat, Hand::one(resource), log),
        None => gold::add(state, seat, REWARD, log),
    }
}
