//! The parts that an encoding has only on request.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    Entry, RelativeSeats,
    card_counts::CardCounts,
    draft::Draft,
    features::{Features, names as words, prefixed},
    grid::Grid,
};
use crate::{
    Card, Error, Game, Seat, Table, Tracker, View,
    cards::Kind,
    error::{ensure, invalid},
    wire::names,
};

names! {
    /// A part that an [`Encoding`](super::Encoding) has only on request. Its blocks follow the usual
    /// ones, in this order, and have its name.
    ///
    /// ```
    /// # use catan_core::encode::OptionalPart;
    /// assert_eq!("all_hands".parse(), Ok(OptionalPart::AllHands));
    /// ```
    pub enum OptionalPart: u8 as "part" {
        /// The least and the most of each card that each player can hold, by a [`Tracker`].
        CardCounts = 0 "card_counts",
        /// Indices that compose any offer or counter-offer card by card, and what they have
        /// composed so far.
        Draft = 1 "draft",
        /// Every player's cards, for a critic. A policy must not be shown this block.
        AllHands = 2 "all_hands",
    }
}

/// What the [`OptionalPart`]s of an observation are written from, besides the view.
///
/// ```
/// # use catan_core::{*, encode::*};
/// let game = Game::new(Config::new(4))?;
/// let encoding = Encoding::with_parts(&game, &[OptionalPart::CardCounts, OptionalPart::AllHands])?;
/// let view = game.view(Seat::new(0));
/// let (tracker, mut row) = (Tracker::new(&view), vec![0.0; encoding.observation_size()]);
/// encoding.observe_with(&view, Context::default().tracker(&tracker).game(&game), &mut row)?;
/// assert!(encoding.observe(&view, &mut row).is_err());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Context<'a> {
    pub(super) tracker: Option<&'a Tracker>,
    pub(super) game: Option<&'a Game>,
    pub(super) draft: &'a [usize],
}

/// The type's example shows the calls.
impl<'a> Context<'a> {
    /// The viewer's tracker, for [`OptionalPart::CardCounts`].
    pub fn tracker(self, tracker: &'a Tracker) -> Self {
        Self { tracker: Some(tracker), ..self }
    }

    /// The game that the view is of, for [`OptionalPart::AllHands`].
    pub fn game(self, game: &'a Game) -> Self {
        Self { game: Some(game), ..self }
    }

    /// The indices of [`OptionalPart::Draft`] that the viewer has chosen for the offer so far.
    pub fn draft(self, draft: &'a [usize]) -> Self {
        Self { draft, ..self }
    }
}

/// The optional blocks of an observation.
#[derive(Clone, Default)]
pub(super) struct Parts {
    pub(super) list: Vec<OptionalPart>,
    grids: Vec<Grid>,
    /// The columns of the block `hand`.
    cards: Vec<Card>,
    counts: CardCounts,
}

impl Parts {
    /// Adds their blocks to `features`.
    pub(super) fn new(table: &Table, wanted: &[OptionalPart], features: &mut Features) -> Self {
        let list =
            Vec::from_iter(OptionalPart::ALL.iter().copied().filter(|it| wanted.contains(it)));
        let cards =
            Vec::from_iter(table.resources().map(Kind::card).chain(table.rules().cards.clone()));
        let players = table.seats().len();
        let grids = list.iter().map(|&part| {
            let (rows, columns): (_, Vec<Vec<String>>) = match part {
                OptionalPart::CardCounts => {
                    (Some(players), vec![prefixed("least", &cards), prefixed("most", &cards)])
                }
                OptionalPart::Draft => {
                    let sides = ["give", "get"].map(|side| prefixed(side, &features.goods));
                    let partners = words((0..players).map(|seat| format!("partner_{seat}")));
                    (None, vec![sides.concat(), partners])
                }
                OptionalPart::AllHands => (Some(players), vec![words(&cards)]),
            };
            features.append(part.name(), rows, columns.concat())
        });
        Self { grids: grids.collect(), list, counts: CardCounts::new(&cards), cards }
    }

    pub(super) fn has(&self, part: OptionalPart) -> bool {
        self.list.contains(&part)
    }

    /// Refuses a context that is not the viewer's, or that has what no part uses.
    pub(super) fn check(&self, view: &View<'_>, context: &Context<'_>) -> Result<(), Error> {
        if let Some(tracker) = context.tracker {
            ensure!(self.has(OptionalPart::CardCounts), "a tracker needs the part card_counts");
            let is_theirs = tracker.seat() == view.seat() && tracker.seats() == view.seats();
            ensure!(is_theirs, "the tracker is not the viewer's");
        }
        if let Some(game) = context.game {
            ensure!(self.has(OptionalPart::AllHands), "a game needs the part all_hands");
            let is_same = game.rules() == view.rules() && game.step() == view.step();
            ensure!(is_same, "the view is not of that game");
        }
        Ok(())
    }

    /// Writes into blocks that are blank.
    #[inline(never)]
    pub(super) fn write<E: Entry>(
        &self,
        features: &Features,
        view: &View<'_>,
        context: &Context<'_>,
        draft: &Draft,
        out: &mut [E],
    ) -> Result<(), Error> {
        let (seats, relative_seats) = (view.seats(), RelativeSeats::of(view));
        for (part, grid) in self.list.iter().zip(&self.grids) {
            match part {
                OptionalPart::CardCounts => {
                    let tracker = context.tracker;
                    let tracker =
                        tracker.ok_or_else(|| invalid!("the part card_counts needs a tracker"))?;
                    let rows = (0..seats.len() as u8).map(|row| relative_seats.absolute(Seat(row)));
                    let block = &mut out[grid.at(0, 0)..grid.at(seats.len(), 0)];
                    self.counts.write(tracker, rows, block);
                }
                OptionalPart::Draft => {
                    let (sides, partners) = grid.row(0, out).split_at_mut(2 * features.goods.len());
                    let counts = [draft.give, draft.get]
                        .into_iter()
                        .flat_map(|cards| features.goods.iter().map(move |&kind| cards[kind]));
                    sides.iter_mut().zip(counts).for_each(|(to, count)| *to = E::of(count.into()));
                    for seat in draft.partners {
                        partners[relative_seats.relative(seat)] = E::small(1);
                    }
                }
                OptionalPart::AllHands => {
                    let fault = || invalid!("the part all_hands needs the game, not only a view");
                    let game = context.game.ok_or_else(fault)?;
                    for seat in seats {
                        let row = grid.row(relative_seats.relative(seat), out);
                        for (entry, &card) in row.iter_mut().zip(&self.cards) {
                            *entry = E::of(game.held(seat, card).into());
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
