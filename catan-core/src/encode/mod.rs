//! Games as arrays, for learning: a fixed space of actions, a legal mask and an observation.
//!
//! ```
//! use catan_core::{Config, Game, encode::Encoding};
//!
//! let mut game = Game::new(Config::new(4).seed(7))?;
//! let encoding = Encoding::new(&game);
//! let mut mask = vec![false; encoding.action_count()];
//! let mut observation = vec![0.0; encoding.observation_size()];
//! while let Some(seat) = game.to_move() {
//!     let view = game.view(seat);
//!     encoding.mask(&view, &mut mask)?;
//!     encoding.observe(&view, &mut observation)?;
//!     let choice = mask.iter().position(|&is_legal| is_legal).unwrap();
//!     game.apply(encoding.action(&view, choice).unwrap())?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actions;
mod block;
#[cfg(feature = "agents")]
mod board_cache;
mod bounds;
mod bundles;
mod card_counts;
mod domains;
mod draft;
mod entry;
mod examples;
mod features;
mod fit;
mod grid;
mod observation;
mod parts;
mod pieces;
mod pinned;
mod plain;
mod relative_seats;
mod symmetry;

use alloc::vec::Vec;
use core::fmt;

use actions::Space;
pub use block::Block;
#[cfg(feature = "agents")]
pub(crate) use board_cache::BoardCache;
use bounds::Bounds;
pub(crate) use draft::{Draft, Drafting};
pub(crate) use entry::Entry;
pub use examples::{Example, Examples};
use features::Features;
use parts::Parts;
pub use parts::{Context, OptionalPart};
use relative_seats::RelativeSeats;
pub use symmetry::Symmetry;

use crate::{
    Action, Error, Table, View,
    error::{ensure, invalid},
    geometry::Id,
    state::Shared,
};

/// The layout of the arrays for one set of rules.
///
/// It follows from the players, modules, shape of the board and options, never from the seed. All
/// that it writes comes from a [`View`], so nothing hidden gets in, unless it is asked for
/// [`OptionalPart::AllHands`]. Seats are counted clockwise
/// from the viewer, who is 0. [The module](self) has an example.
#[derive(Clone)]
pub struct Encoding {
    rules: Shared,
    space: Space,
    features: Features,
    parts: Parts,
    drafting: Option<Drafting>,
}

impl Encoding {
    /// Counts up when the arrays come to mean something else. It is part of the
    /// [`fingerprint`](Self::fingerprint).
    pub const VERSION: u32 = 1;

    /// The encoding of every game by the same rules as this one, also on another board of the same
    /// shape.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let three = Encoding::new(&*Game::new(Config::new(3))?);
    /// let four = Encoding::new(&*Game::new(Config::new(4))?);
    /// assert!(three.observation_size() < four.observation_size());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(table: &Table) -> Self {
        Self {
            rules: table.rules().clone(),
            space: Space::new(table),
            features: Features::new(table),
            parts: Parts::default(),
            drafting: None,
        }
    }

    /// The same with some optional parts. Each changes the fingerprint, and none moves an index or
    /// an entry. [`Context`] has an example.
    ///
    /// # Errors
    /// [`OptionalPart::Draft`] needs the options `domestic_trade` and `max_offers_per_turn`.
    pub fn with_parts(table: &Table, parts: &[OptionalPart]) -> Result<Self, Error> {
        let mut this = Self::new(table);
        this.parts = Parts::new(table, parts, &mut this.features);
        if this.parts.has(OptionalPart::Draft) {
            this.drafting = Some(Drafting::new(table, &this.features.goods, &mut this.space)?);
        }
        Ok(this)
    }

    /// Its optional parts, in the order of their blocks.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// assert!(Encoding::new(&*Game::new(Config::new(4))?).parts().is_empty());
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn parts(&self) -> &[OptionalPart] {
        &self.parts.list
    }

    /// A hash of the whole layout, to store with a model. It is the same on every platform.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let print = |config| Game::new(config).map(|game| Encoding::new(&game).fingerprint());
    /// assert_eq!(print(Config::new(4).seed(1))?, print(Config::new(4).board(Board::Random))?);
    /// assert_ne!(print(Config::new(4))?, print(Config::new(4).listed_offers(1))?);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn fingerprint(&self) -> u64 {
        let blocks = self.action_blocks().iter().chain(self.observation_blocks());
        block::fingerprint(blocks, self.space.actions())
    }

    /// How many indices there are, which is the length of a mask.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// # let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// assert_eq!(encoding.action_count(), 265);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn action_count(&self) -> usize {
        self.space.len()
    }

    /// The indices of each kind of action, in order. A block has an axis for each field.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// # let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// let roads = &encoding.action_blocks()[2];
    /// assert_eq!((roads.name, roads.range()), ("build_road", 108..180));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn action_blocks(&self) -> &[Block] {
        self.space.blocks()
    }

    /// The index of an action of the viewer. Every listed action has one. Bundles, counter-offers,
    /// offers off the menu and outcomes of chance have none.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4))?;
    /// let (encoding, view) = (Encoding::new(&game), game.view(Seat::new(0)));
    /// assert_eq!(encoding.index(&view, view.legal_actions()[0]), Some(54));
    /// assert_eq!(encoding.index(&view, Action::Dice { dice: [3, 4] }), None);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline(always)]
    pub fn index(&self, view: &View<'_>, action: Action) -> Option<usize> {
        self.space.index(&self.rules, view, &action)
    }

    /// What an index means for the viewer, legal or not, unless it is out of range or a draft's.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4))?;
    /// let (encoding, view) = (Encoding::new(&game), game.view(Seat::new(0)));
    /// assert_eq!(encoding.action(&view, encoding.action_count() - 1), Some(Action::EndTurn));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn action(&self, view: &View<'_>, index: usize) -> Option<Action> {
        self.space.action(view, index)
    }

    /// Writes which indices are legal for the viewer.
    ///
    /// # Errors
    /// `invalid_value` if the view is of other rules, or `mask` has the wrong length.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4))?;
    /// let encoding = Encoding::new(&game);
    /// let mut mask = vec![false; encoding.action_count()];
    /// encoding.mask(&game.view(Seat::new(0)), &mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 54);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn mask(&self, view: &View<'_>, mask: &mut [bool]) -> Result<(), Error> {
        self.mask_with(view, &[], mask)
    }

    /// [`mask`](Self::mask), once the viewer has chosen the indices in `draft` for an offer. Only
    /// those of [`OptionalPart::Draft`] are then legal, until it is sent.
    ///
    /// # Errors
    /// Those of [`mask`](Self::mask), or an index of `draft` is not legal after those before it.
    ///
    /// ```
    /// # use catan_core::{*, encode::*};
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).max_offers_per_turn(3).seed(1))?;
    /// game.apply(Action::Roll)?;
    /// let encoding = Encoding::with_parts(&game, &[OptionalPart::Draft])?;
    /// let (end_turn, give_brick, get_ore) = (264, 265, 274);
    /// let mut mask = vec![false; encoding.action_count()];
    /// encoding.mask_with(&game.view(Seat::new(0)), &[give_brick], &mut mask)?;
    /// assert!(mask[get_ore] && !mask[end_turn]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mask_with(
        &self,
        view: &View<'_>,
        draft: &[usize],
        mask: &mut [bool],
    ) -> Result<(), Error> {
        self.check(view, "a mask", mask.len(), self.action_count())?;
        let draft = self.read_draft(view, draft)?;
        mask.fill(false);
        if let Some(drafting) = &self.drafting {
            drafting.visit(view, &draft, &mut |index| mask[index] = true);
        }
        for action in view.legal_actions().into_iter().filter(|_| draft.is_empty()) {
            mask[self.index(view, action).ok_or_else(|| invalid!("{action} has no index"))?] = true;
        }
        Ok(())
    }

    /// The length of an observation.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// # let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// let last = encoding.observation_blocks().last().unwrap();
    /// assert_eq!(encoding.observation_size(), last.range().end);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn observation_size(&self) -> usize {
        self.features.len()
    }

    /// The named slices of an observation, in order.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// # let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// let edges = &encoding.observation_blocks()[2];
    /// assert_eq!((edges.name, &edges.shape[..]), ("edges", &[72, 5][..]));
    /// assert_eq!(edges.columns[1], "road_0");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn observation_blocks(&self) -> &[Block] {
        self.features.blocks()
    }

    /// Writes what the viewer knows. Each entry is a whole number that fits an `i16`, unscaled. A
    /// spectator sees from seat 0, and holds nothing.
    ///
    /// # Errors
    /// `invalid_value` if the view is of other rules, `observation` has the wrong length, or an
    /// optional part needs [`observe_with`](Self::observe_with).
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let encoding = Encoding::new(&game);
    /// let mut observation = vec![0.0; encoding.observation_size()];
    /// encoding.observe(&game.view(Seat::new(0)), &mut observation)?;
    /// let hand = encoding.observation_blocks().iter().find(|block| block.name == "hand").unwrap();
    /// assert_eq!(observation[hand.range()][..5], [1.0, 1.0, 0.0, 0.0, 1.0]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn observe(&self, view: &View<'_>, observation: &mut [f32]) -> Result<(), Error> {
        self.write(view, Context::default(), observation)
    }

    /// [`observe`](Self::observe), with what the optional parts need. [`Context`] has an example.
    ///
    /// # Errors
    /// `invalid_value` if the view is of other rules, `observation` has the wrong length, or the
    /// context does not suit the parts and the view.
    pub fn observe_with(
        &self,
        view: &View<'_>,
        context: Context<'_>,
        observation: &mut [f32],
    ) -> Result<(), Error> {
        self.write(view, context, observation)
    }

    /// [`observe`](Self::observe) in a quarter of the bytes. An entry above 127 is written as 127,
    /// and one below -128 as -128.
    ///
    /// # Errors
    /// Those of [`observe`](Self::observe).
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4))?;
    /// let encoding = Encoding::new(&game);
    /// let mut observation = vec![0; encoding.observation_size()];
    /// encoding.observe_i8(&game.view(None), &mut observation)?;
    /// let bank = encoding.observation_blocks().iter().find(|block| block.name == "bank").unwrap();
    /// assert_eq!(observation[bank.range()], [19; 5]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn observe_i8(&self, view: &View<'_>, observation: &mut [i8]) -> Result<(), Error> {
        self.write(view, Context::default(), observation)
    }

    /// [`observe_with`](Self::observe_with) in bytes, as for [`observe_i8`](Self::observe_i8).
    ///
    /// # Errors
    /// Those of [`observe_with`](Self::observe_with).
    pub fn observe_i8_with(
        &self,
        view: &View<'_>,
        context: Context<'_>,
        observation: &mut [i8],
    ) -> Result<(), Error> {
        self.write(view, context, observation)
    }

    /// The least that each entry of an observation can be, in any game by these rules.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// # let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// assert!(encoding.low().iter().all(|&least| least == 0.0));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn low(&self) -> Vec<f32> {
        Bounds::new(&self.rules, &self.features).low()
    }

    /// A bound that each entry of an observation never passes. It is above [`low`](Self::low). Where
    /// the rules set no limit, as for turns and gold, it is the most that the engine counts.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// # let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// let bank = encoding.observation_blocks().iter().find(|block| block.name == "bank").unwrap();
    /// assert_eq!(encoding.high()[bank.range()], [19.0; 5]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn high(&self) -> Vec<f32> {
        Bounds::new(&self.rules, &self.features).high()
    }

    /// For each row of the block `hexes`, its rows of `corners`, clockwise from the top.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4))?;
    /// let top = Encoding::new(&game).hex_corners()[9][0];
    /// assert_eq!(game.index_of(Corner::new(0, 0, Point::N)), Some(top));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn hex_corners(&self) -> Vec<[usize; 6]> {
        let topology = &self.rules.topology;
        topology.hexes().map(|hex| topology.corners_of(hex).map(Id::index)).collect()
    }

    /// For each row of the block `hexes`, its rows of `edges`, clockwise from the north-east.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let game = Game::new(Config::new(4))?;
    /// let first = Encoding::new(&game).hex_edges()[9][0];
    /// assert_eq!(game.index_of(Edge::new(0, 0, Side::NE)), Some(first));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn hex_edges(&self) -> Vec<[usize; 6]> {
        let topology = &self.rules.topology;
        topology.hexes().map(|hex| topology.sides_of(hex).map(Id::index)).collect()
    }

    /// For each row of the block `edges`, the rows of `corners` at its ends.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// # let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// assert_eq!(encoding.edge_corners().len(), 72);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn edge_corners(&self) -> Vec<[usize; 2]> {
        let topology = &self.rules.topology;
        topology.edges().map(|edge| topology.ends(edge).map(Id::index)).collect()
    }

    fn write<E: Entry>(
        &self,
        view: &View<'_>,
        context: Context<'_>,
        out: &mut [E],
    ) -> Result<(), Error> {
        self.check(view, "an observation", out.len(), self.observation_size())?;
        self.parts.check(view, &context)?;
        let draft = self.read_draft(view, context.draft)?;
        self.features.write(view, out)?;
        self.write_parts(view, &context, &draft, out)
    }

    /// Fills the blank blocks of the optional parts, with `draft` in place of the context's.
    #[inline]
    pub(crate) fn write_parts<E: Entry>(
        &self,
        view: &View<'_>,
        context: &Context<'_>,
        draft: &Draft,
        out: &mut [E],
    ) -> Result<(), Error> {
        self.parts.write(&self.features, view, context, draft, out)
    }

    #[cfg(feature = "agents")]
    #[inline]
    pub(crate) fn drafting(&self) -> Option<&Drafting> {
        self.drafting.as_ref()
    }

    /// What an index means, if that is the same for every viewer.
    #[cfg(feature = "agents")]
    #[inline(always)]
    pub(crate) fn fixed_action(&self, index: usize) -> Option<&Action> {
        self.space.fixed_action(index)
    }

    /// Hands `visit` the index of each legal action of the viewer, who is the seat to move.
    #[cfg(feature = "agents")]
    #[inline(always)]
    pub(crate) fn visit_legal(
        &self,
        game: &crate::Game,
        view: &View<'_>,
        scratch: &mut Vec<Action>,
        mut visit: impl FnMut(usize),
    ) {
        game.visit_legal_actions(
            usize::MAX,
            scratch,
            #[inline(always)]
            |_, action| visit(self.index(view, action).expect("every listed action has an index")),
        );
    }

    #[inline]
    fn check(&self, table: &Table, what: &str, found: usize, wanted: usize) -> Result<(), Error> {
        self.check_rules(table, "encoding")?;
        ensure!(found == wanted, "{what} has {wanted} entries, not {found}");
        Ok(())
    }
}

impl fmt::Debug for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Encoding")
            .field("action_count", &self.action_count())
            .field("observation_size", &self.observation_size())
            .finish_non_exhaustive()
    }
}
