//! The agents' picture of the board, kept from one decision to the next.

use alloc::vec::Vec;
use core::{cell::Cell, mem};

use super::{Adjacency, BoardInfo};
use crate::{Module, Piece, Placed, Seat, Table, limits::MAX_PLAYERS};

/// It compares each table with the one before, and trusts no events. So it may be shown any table
/// at any time, and what it then holds depends on that table alone.
#[derive(Default)]
pub(crate) struct BoardCache {
    pub(crate) adjacency: Adjacency,
    pub(crate) board: BoardInfo,
    /// The table that `board` describes, and the modules' pieces on it.
    table: Option<Table>,
    pieces: Vec<Placed>,
    earlier_pieces: Vec<Placed>,
    /// By seat, then by corner: see [`Memo::road_lengths`].
    road_lengths: Vec<Option<u8>>,
    site_worths: Vec<f32>,
}

/// Room for what one seat works out about each corner.
pub(crate) struct Memo<'a> {
    /// The length of its longest road from there. It is kept while that seat's roads stay the same.
    pub(crate) road_lengths: &'a [Cell<Option<u8>>],
    /// The worth of a settlement there at this decision, or 0 until that is known.
    pub(crate) site_worths: &'a [Cell<f32>],
}

impl BoardCache {
    /// Makes this describe `table`.
    pub(crate) fn update(&mut self, table: &Table) {
        let earlier = self.table.as_ref().filter(|earlier| table.shares_map_with(earlier));
        if earlier.is_none() {
            self.adjacency.fit(table);
            self.board.read_map(&self.adjacency, table);
            let corners = self.adjacency.corners.len();
            self.road_lengths.resize(usize::from(MAX_PLAYERS) * corners, None);
            self.site_worths.resize(corners, 0.0);
        }
        let Self { adjacency, board, pieces, earlier_pieces, .. } = self;
        mem::swap(pieces, earlier_pieces);
        list_module_pieces(board, table, pieces);

        let mut add = |seat, piece, at| board.put(adjacency, seat, piece, at, 0);
        let has_only_grown = earlier.is_some_and(|it| table.base_pieces_since(it, &mut add))
            && added_pieces(earlier_pieces, pieces, |it| board.put_placed(adjacency, table, it));
        if !has_only_grown {
            board.read_pieces(adjacency, table, pieces);
        }

        let changed = board.sum_up();
        for seat in changed {
            let corners = adjacency.corners.len();
            self.road_lengths[seat.index() * corners..][..corners].fill(None);
        }
        if !changed.is_empty() {
            table.copy_to(&mut self.table);
        }
    }

    /// What `seat` needs for one decision.
    pub(crate) fn for_decision(&mut self, seat: Seat) -> (&Adjacency, &BoardInfo, Memo<'_>) {
        let corners = self.adjacency.corners.len();
        let road_lengths = &mut self.road_lengths[seat.index() * corners..][..corners];
        self.site_worths.fill(0.0);
        let memo = Memo {
            road_lengths: Cell::from_mut(road_lengths).as_slice_of_cells(),
            site_worths: Cell::from_mut(&mut self.site_worths[..]).as_slice_of_cells(),
        };
        (&self.adjacency, &self.board, memo)
    }
}

/// The modules' pieces and the damaged roads, without those that move often and are never noted.
fn list_module_pieces(board: &BoardInfo, table: &Table, pieces: &mut Vec<Placed>) {
    use Piece::*;
    pieces.clear();
    if board.has(Module::EventCards) {
        // Damage shows only as the level of a road in the whole list.
        *pieces = table.pieces();
    } else {
        table.module_pieces(pieces);
    }
    pieces.retain(|piece| match piece.kind {
        Road => piece.level > 0,
        kind => !matches!(kind, Settlement | City | Robber | Pirate | Merchant | Camel),
    });
}

/// Gives `add` each piece of `now` that is new, a knight at a new level or a wagon in a new place.
/// It says whether those are all the changes. Both lists are in the engine's order.
fn added_pieces(mut earlier: &[Placed], now: &[Placed], mut add: impl FnMut(&Placed)) -> bool {
    for piece in now {
        match earlier {
            [old, rest @ ..] if old == piece => {
                earlier = rest;
                continue;
            }
            // A piece that is nobody's may change what the buildings collect.
            _ if piece.owner.is_none() => return false,
            [old, rest @ ..] if is_same_piece(old, piece) => earlier = rest,
            _ => {}
        }
        add(piece);
    }
    earlier.is_empty()
}

fn is_same_piece(old: &Placed, new: &Placed) -> bool {
    (old.kind, old.owner) == (new.kind, new.owner)
        && (new.kind == Piece::Wagon || new.kind == Piece::Knight && old.place == new.place)
}
