//! The columns that pieces have in the blocks of hexes, corners and edges.

use alloc::{format, string::String, vec::Vec};

use super::{
    Entry, RelativeSeats,
    grid::{CORNERS, EDGES, Grid, HEXES, block_of},
};
use crate::{Error, Piece, Placed, Table, error::invalid, state::Ruleset, vocab::Owners};

/// The columns of one kind of piece in one block.
#[derive(Clone, Copy, Default)]
struct Columns {
    /// The viewer's, which those of the other colors follow.
    owned: Option<usize>,
    ownerless: Option<usize>,
}

/// The columns of each kind, by its number, in each of the three blocks.
#[derive(Clone)]
pub(super) struct Pieces(Vec<[Columns; 3]>);

impl Pieces {
    /// Adds the pieces' columns to those that the three blocks have.
    pub(super) fn new(rules: &Ruleset, names: &mut [Vec<String>; 3]) -> Self {
        let mut kinds = Vec::new();
        for &piece in &rules.pieces {
            kinds.resize(kinds.len().max(piece as usize + 1), [Columns::default(); 3]);
            let (places, owners) = piece.places_and_owners();
            for block in [HEXES, CORNERS, EDGES].into_iter().filter(|&block| places[block]) {
                let (columns, names) = (&mut kinds[piece as usize][block], &mut names[block]);
                if owners != Owners::Nobody {
                    columns.owned = Some(names.len());
                    names.extend((0..rules.owners.len()).map(|seat| format!("{piece}_{seat}")));
                }
                if owners != Owners::Colors {
                    columns.ownerless = Some(names.len());
                    names.push(piece.name().into());
                }
            }
        }
        Self(kinds)
    }

    /// Each column of a block that counts pieces, with their kind.
    pub(super) fn columns(&self, block: usize, rules: &Ruleset) -> Vec<(usize, Piece)> {
        let mut found = Vec::new();
        for &piece in &rules.pieces {
            let columns = self.0[piece as usize].get(block).copied().unwrap_or_default();
            let owned = columns.owned.into_iter().flat_map(|it| it..it + rules.owners.len());
            found.extend(owned.chain(columns.ownerless).map(|column| (column, piece)));
        }
        found
    }

    /// Adds 1 and its level for each piece.
    pub(super) fn write<E: Entry>(
        &self,
        table: &Table,
        relative_seats: RelativeSeats,
        grids: &[Grid],
        out: &mut [E],
    ) -> Result<(), Error> {
        for Placed { kind, owner, place, level } in table.pieces() {
            let block = block_of(place);
            let columns = self.0.get(kind as usize).map(|blocks| blocks[block]).unwrap_or_default();
            let owned = |seat| Some(columns.owned? + relative_seats.relative(seat));
            let (row, column) = (table.index_of(place).zip(owner.map_or(columns.ownerless, owned)))
                .ok_or_else(|| invalid!("the {kind} at {place} has no entry"))?;
            let entry = &mut out[grids[block].at(row, column)];
            *entry = entry.plus(level).plus(1);
        }
        Ok(())
    }

    /// The first column that a kind has in a block.
    pub(super) fn first_column(&self, piece: Piece, block: usize) -> usize {
        let columns = self.0.get(piece as usize).map(|blocks| blocks[block]).unwrap_or_default();
        columns.owned.or(columns.ownerless).unwrap_or_default()
    }
}
