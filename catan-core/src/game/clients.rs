//! What a client shows besides the pieces: where points come from, what a roll pays, what is for
//! sale, and who has resigned or turned an offer down.

use alloc::vec::Vec;

use super::{Game, Table, with_state};
use crate::{
    PointSource,
    rules::{
        base::{production, score},
        prelude::*,
    },
};

/// What one building gets from one hex. See [`Table::payouts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Payout {
    /// The hex that produces.
    pub hex: Hex,
    /// Where the building stands.
    pub corner: Corner,
    /// Whose it is.
    pub seat: Seat,
    /// The cards that it gets, or the gold.
    pub cards: Cards,
    /// How many resources of its owner's choice it gets, from a gold field.
    pub picks: u8,
}

/// For clients.
impl Table {
    /// What each building would get from its hexes on a roll, as things stand, if the bank can pay
    /// it all. Fish, the villages' cloth and the Aqueduct are no part of it.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.payouts(8)[0].cards.total(), 1);
    /// assert_eq!(game.payouts(7), []);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn payouts(&self, roll: u8) -> Vec<Payout> {
        if !(2..=12).contains(&roll) || roll == 7 {
            return Vec::new();
        }
        with_state!(&self.0, state => payouts(state, roll))
    }

    /// What this game has for sale. [`cost_for`](Self::cost_for) gives the prices.
    ///
    /// ```
    /// # use catan_core::{*, Purchase::*};
    /// assert!(Game::new(Config::new(4))?.purchases().eq([Road, Settlement, City, DevelopmentCard]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn purchases(&self) -> impl Iterator<Item = Purchase> {
        Purchase::ALL.iter().copied().filter(|it| it.is_among(&self.rules().actions))
    }

    /// Who has turned the open offer down. [`offers`](Self::offers) has those who have not.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(4))?.rejected_by(), Seats::NONE);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn rejected_by(&self) -> Seats {
        with_state!(&self.0, state => state.offer.rejected)
    }

    /// Who has played [`Action::Resign`].
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4))?;
    /// game.apply_as(Seat::new(2), Action::Resign)?;
    /// assert_eq!(game.resigned(), Seat::new(2).into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resigned(&self) -> Seats {
        with_state!(&self.0, state => state.resigned)
    }
}

/// For clients.
impl Game {
    /// A seat's [`victory_points`](Self::victory_points) by what they are for, without the sources
    /// that give it none. It shows hidden cards, as [`View::points`](crate::View::points) does not.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.points(Seat::new(0)), [(PointSource::Settlements, 2)]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn points(&self, seat: Seat) -> Vec<(PointSource, i32)> {
        let mut points = Vec::new();
        if self.rules().owners.contains(seat) {
            with_state!(self.state(), state => score::itemize(state, seat, &mut points));
            points
                .push((PointSource::VictoryPointCards, self.held(seat, Card::VictoryPoint).into()));
        }
        points.retain(|&(_, count)| count != 0);
        points.sort_unstable();
        points
    }
}

fn payouts<W: Width>(state: &State<W>, roll: u8) -> Vec<Payout> {
    let (topology, mut all) = (state.topology(), Vec::new());
    for hex in production::producing(state, roll) {
        for corner in topology.corner_set::<W>(hex) & &state.buildings() {
            let owner = state.owner_at(corner).filter(|&seat| state.rules.players.contains(seat));
            let (cards, picks) = production::of_building(state, hex, corner);
            let gold = hooks::gold_yield(state, hex).unwrap_or(0);
            let cards = Cards::from(cards).with(Resource::Gold, gold);
            if let Some(seat) = owner.filter(|_| !cards.is_empty() || picks > 0) {
                let (hex, corner) = (topology.hex(hex), topology.corner(corner));
                all.push(Payout { hex, corner, seat, cards, picks });
            }
        }
    }
    all
}
