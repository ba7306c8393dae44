//! The agents' picture of the board, kept from one decision to the next.

use alloc::vec::Vec;
use core::mem;

use super::{Adjacency, BoardInfo, Memo, SiteFactors, memo::SeatMemo};
use crate::{Module, Piece, Placed, Seat, Table, limits::MAX_PLAYERS};

/// It compares each table with the one before, and trusts no events. So it may be shown any table
/// at any time, and what it then holds depends on that table alone.  The weights are taken to go
/// with the ruleset.
#[derive(Default)]
pub struct BoardCache {
    pub(crate) adjacency: Adjacency,
    pub(crate) board: BoardInfo,
    /// The table that `board` describes, and the modules' pieces on it.
    table: Option<Table>,
    pieces: Vec<Placed>,
    earlier_pieces: Vec<Placed>,
    memos: [SeatMemo; MAX_PLAYERS as usize],
}

impl BoardCache {
    /// Makes this describe `table`.
    pub(crate) fn update(&mut self, table: &Table) {
        let earlier = self.table.as_ref().filter(|earlier| table.shares_map_with(earlier));
        if earlier.is_none() {
            self.adjacency.fit(table);
            self.board.read_map(&self.adjacency, table);
        }
        let Self { adjacency, board, pieces, earlier_pieces, .. } = self;
        mem::swap(pieces, earlier_pieces);
        list_module_pieces(board, table, pieces);

        let mut add = |seat, piece, at| board.put(adjacency, seat, piece, at, 0);
        let has_only_grown = earlier.is_some_and(|it| table.base_pieces_since(it, &mut add))
            && added_pieces(earlier_pieces, pieces, |it| board.put_placed(adjacency, table, it));
        if !has_only_grown {
            board.read_pieces(adjacency, table, pieces);
            self.memos.iter_mut().for_each(SeatMemo::forget_sites);
        }

        let changed = board.sum_up();
        for seat in changed {
            self.memos[seat.index()].forget_road_lengths();
        }
        if !changed.is_empty() {
            self.memos.iter_mut().for_each(SeatMemo::forget_routes);
            table.copy_to(&mut self.table);
        }
    }

    /// For when the weights change.
    #[cfg(feature = "unstable-tuning")]
    pub fn forget_worths(&mut self) {
        self.memos.iter_mut().for_each(SeatMemo::forget_sites);
    }

    /// What `seat` needs for one decision.
    pub(crate) fn for_decision(
        &mut self,
        seat: Seat,
        factors: SiteFactors,
    ) -> (&Adjacency, &BoardInfo, Memo<'_>) {
        (&self.adjacency, &self.board, self.memos[seat.index()].open(&self.adjacency, factors))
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
        // These are read when they are needed. A harbor settlement is among the base pieces.
        _ if board.has(Module::ExplorersAndPirates) => false,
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
