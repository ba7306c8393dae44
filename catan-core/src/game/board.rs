//! What is on the board.

use alloc::vec::Vec;

use super::{Table, with_state};
use crate::{
    Map, Place, Placed, Tile,
    board::MapRules,
    rules::{base::production, prelude::*},
};

/// The board and its pieces.
impl Table {
    /// The board as it is now, with the robber's hex.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.map().tiles()[0].number, Some(10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map(&self) -> Map {
        let map =
            with_state!(&self.0, state => state.layout.to_map(state.topology(), state.robber));
        Map {
            map_rules: MapRules {
                dealing: Default::default(),
                ..self.rules().plan.map_rules.clone()
            },
            ..map
        }
    }

    /// One hex as it is now, if it is on the board.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.tile(Hex::new(0, 0)).unwrap().terrain, Terrain::Desert);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        with_state!(&self.0, state => Some(state.layout.tile(state.topology(), state.topology().hex_id(hex)?)))
    }

    /// The hexes of the board, sorted by coordinate.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.hexes().len(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hexes(&self) -> impl ExactSizeIterator<Item = Hex> {
        let topology = &self.rules().topology;
        topology.hexes().map(|id| topology.hex(id))
    }

    /// The corners of the board, sorted by coordinate.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.corners().len(), 54);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn corners(&self) -> impl ExactSizeIterator<Item = Corner> {
        let topology = &self.rules().topology;
        topology.corners().map(|id| topology.corner(id))
    }

    /// The edges of the board, sorted by coordinate.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.edges().len(), 72);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge> {
        let topology = &self.rules().topology;
        topology.edges().map(|id| topology.edge(id))
    }

    /// A place's position in [`hexes`](Self::hexes), [`corners`](Self::corners) or
    /// [`edges`](Self::edges), if it is on the board.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.index_of(Hex::new(0, 0)), Some(9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn index_of(&self, place: impl Into<Place>) -> Option<usize> {
        self.rules().topology.index_of(place.into())
    }

    /// The robber's hex, unless it is off the board.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.robber(), Some(Hex::new(0, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn robber(&self) -> Option<Hex> {
        with_state!(&self.0, state => state.robber.map(|id| state.topology().hex(id)))
    }

    /// Every piece on the board, of every module.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.pieces()[0].kind, Piece::Robber);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pieces(&self) -> Vec<Placed> {
        with_state!(&self.0, state => pieces(state))
    }

    /// What a settlement on `corner` would collect over the 36 throws of the dice, as things
    /// stand: the robber's hex pays nothing.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let pips = game.production(Corner::new(0, -1, Point::N));
    /// assert_eq!(pips.to_string(), "5 brick, 1 wool, 3 ore");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn production(&self, corner: Corner) -> Cards {
        with_state!(&self.0, state => {
            let corner = state.topology().corner_id(corner);
            corner.map_or(Cards::NONE, |corner| production::per_36_rolls(state, corner).into())
        })
    }
}

fn pieces<W: Width>(state: &State<W>) -> Vec<Placed> {
    let topology = state.topology();
    let mut out = Vec::new();
    for seat in state.rules.owners {
        out.extend(
            state.seats[seat]
                .roads
                .iter()
                .map(|id| Placed::new(Piece::Road, seat, topology.edge(id))),
        );
        for (piece, corners) in
            [(Piece::Settlement, state.settlements_of(seat)), (Piece::City, state.cities_of(seat))]
        {
            out.extend(corners.into_iter().map(|id| Placed::new(piece, seat, topology.corner(id))));
        }
    }
    out.extend(state.robber.map(|id| Placed::new(Piece::Robber, None, topology.hex(id))));
    hooks::pieces(state, &mut out);
    out
}
