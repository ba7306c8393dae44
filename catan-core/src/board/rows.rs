//! Printed boards, written as the rules pages draw them.

use super::{Terrain, Tile};
use crate::Hex;

/// One row of a board: `r`, the first `q`, and the hexes from west to east. A hex is a letter for
/// its terrain, then its numbers parted by `+`.
///
/// `B` hills, `L` forest, `W` pasture, `G` fields, `O` mountains, `D` desert, `~` sea, `$` gold,
/// `?` fog, `F` lake, `S` swamp, `A` oasis, `C` castle, `Q` quarry, `Y` glassworks, `T` trade
/// castle.
pub(crate) type Row = (i8, i8, &'static str);

/// In the order of [`Terrain`].
const LETTERS: &str = "BLWGOD~$?FSACQYT";

pub(crate) fn tiles_of(rows: &[Row]) -> impl Iterator<Item = Tile> {
    rows.iter().flat_map(|&(r, first, row)| {
        row.split_ascii_whitespace().zip(first..).map(move |(cell, q)| {
            let (letter, numbers) = cell.split_at(1);
            let terrain = Terrain::ALL[LETTERS.find(letter).expect("a letter of the key")];
            let numbers =
                numbers.split_terminator('+').map(|number| number.parse().expect("a number"));
            Tile::with_numbers(Hex::new(q, r), terrain, numbers)
        })
    })
}

/// Short names for the places of a printed board.
pub(crate) mod places {
    use crate::{Corner, Edge, Hex, Point, Side};

    pub(crate) const fn hex(q: i8, r: i8) -> Hex {
        Hex::new(q, r)
    }

    pub(crate) const fn n(q: i8, r: i8) -> Corner {
        Corner::new(q, r, Point::N)
    }

    pub(crate) const fn s(q: i8, r: i8) -> Corner {
        Corner::new(q, r, Point::S)
    }

    pub(crate) const fn ne(q: i8, r: i8) -> Edge {
        Edge::new(q, r, Side::NE)
    }

    pub(crate) const fn nw(q: i8, r: i8) -> Edge {
        Edge::new(q, r, Side::NW)
    }

    pub(crate) const fn w(q: i8, r: i8) -> Edge {
        Edge::new(q, r, Side::W)
    }
}
