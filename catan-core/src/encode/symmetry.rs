//! The turns and reflections that leave the board's shape as it is.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{
    Encoding,
    grid::{CORNERS, EDGES, HEXES},
};
use crate::{Corner, Hex, Piece, Point, geometry::Id};

/// A turn or a reflection of the board, as it moves the entries of the arrays. Entry `i` of the
/// turned game's array is entry `order[i]` of the original's. See [`Encoding::symmetries`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symmetry {
    /// The order for observations.
    pub observations: Vec<usize>,
    /// The order for masks and policies.
    pub actions: Vec<usize>,
}

/// The middle of a place in axial coordinates, times 6 so that they are whole.
type Spot = (i32, i32);

fn of_hex(hex: Hex) -> Spot {
    (6 * i32::from(hex.q()), 6 * i32::from(hex.r()))
}

fn of_corner(corner: Corner) -> Spot {
    middle(&Vec::from_iter(corner.hexes().map(of_hex)))
}

fn middle(spots: &[Spot]) -> Spot {
    let (q, r) = spots.iter().fold((0, 0), |sum, spot| (sum.0 + spot.0, sum.1 + spot.1));
    (q / spots.len() as i32, r / spots.len() as i32)
}

/// The turn or reflection with this number, about the origin.
fn turned(number: u8, (q, r): Spot) -> Spot {
    let reflected = if number < 6 { (q, r) } else { (-q - r, r) };
    (0..number % 6).fold(reflected, |(q, r), _| (-r, q + r))
}

/// For each hex, corner and edge, the one that comes to lie there, if the shape is kept.
fn sources(number: u8, places: &[Vec<Spot>; 3]) -> Option<[Vec<usize>; 3]> {
    let first = places[HEXES].iter().min()?;
    let moved = places[HEXES].iter().map(|&spot| turned(number, spot)).min()?;
    let [hexes, corners, edges] = places.each_ref().map(|spots| {
        let images = spots.iter().map(|&spot| turned(number, spot));
        let images = images.map(|(q, r)| (q - moved.0 + first.0, r - moved.1 + first.1));
        let source: BTreeMap<Spot, usize> = images.zip(0..).collect();
        spots.iter().map(|spot| source.get(spot).copied()).collect::<Option<Vec<_>>>()
    });
    Some([hexes?, corners?, edges?])
}

impl Encoding {
    /// The symmetries of the board's shape: the turns clockwise, from none on, and then the
    /// reflections. The base board has 12.
    ///
    /// A camel's direction is a number in the observation, which no order of entries can turn. So
    /// with camels there are only those symmetries that keep each hex's top a top corner.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4))?;
    /// let symmetries = Encoding::new(&game).symmetries();
    /// let city_at = |point| game.index_of(Corner::new(0, 0, point)).unwrap();
    /// assert_eq!(symmetries.len(), 12);
    /// assert_eq!(symmetries[1].actions[city_at(Point::NE)], city_at(Point::N));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let topology = &self.rules.topology;
        let corners = Vec::from_iter(topology.corners().map(|corner| topology.corner(corner)));
        let ends = |edge| topology.ends(edge).map(|corner| of_corner(corners[corner.index()]));
        let places = [
            topology.hexes().map(|hex| of_hex(topology.hex(hex))).collect(),
            corners.iter().copied().map(of_corner).collect(),
            topology.edges().map(|edge| middle(&ends(edge))).collect(),
        ];
        let is_top = |corner: &Corner| corner.point() == Point::N;
        let keeps_camels = |sources: &[Vec<usize>; 3]| {
            let moved = sources[CORNERS].iter().map(|&source| is_top(&corners[source]));
            !self.rules.pieces.contains(&Piece::Camel) || moved.eq(corners.iter().map(is_top))
        };
        let symmetry = |sources: [Vec<usize>; 3]| {
            let mut observations = Vec::from_iter(0..self.observation_size());
            for block in [HEXES, CORNERS, EDGES] {
                let grid = self.features.grids[block];
                for (row, &source) in sources[block].iter().enumerate() {
                    let entries = grid.row(row, &mut observations).iter_mut();
                    entries.zip(grid.at(source, 0)..).for_each(|(entry, from)| *entry = from);
                }
            }
            Symmetry { observations, actions: self.space.reordered(&sources) }
        };
        (0..12)
            .filter_map(|number| sources(number, &places))
            .filter(keeps_camels)
            .map(symmetry)
            .collect()
    }
}
