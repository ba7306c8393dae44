//! A game as one seat, or a spectator, may know it.

mod clients;

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::{fmt, ops::Deref};

use crate::{
    Action, Card, Cards, Error, Game, IllegalAction, Purchase, Seat, Table,
    error::ensure,
    game::with_state,
    random::{Random, Stream},
    rules::secrets::Sight,
    state::Generators,
    store::{Format, Unseen},
    wire::{self, Fields, Json, Wire},
};

/// What one viewer may know of a game, and nothing more. It derefs to [`Table`] for the public
/// queries.
///
/// Borrowing one from a game is free. Its JSON form can go to a remote player, who loads it as a
/// `View<'static>`. A view has no memory: to count cards, give the events to a
/// [`Tracker`](crate::Tracker).
///
/// ```
/// # use catan_core::*;
/// let game = Game::new(Config::new(4).board(Board::Beginner))?;
/// let sent = game.view(Seat::new(0)).to_json();
///
/// let view = View::from_json(&sent)?;
/// assert_eq!(view.hand(), game.hand(Seat::new(0)));
/// assert_eq!(view.hand_size(Seat::new(1)), 3);
/// assert_eq!(view.legal_actions(), [Action::Roll]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct View<'a> {
    /// In a loaded view the hidden cards are made up. No method lets on either way.
    game: Cow<'a, Game>,
    seat: Option<Seat>,
}

impl Game {
    /// The game as `seat` may know it. `None`, or a seat that is not playing, is a spectator.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(None).hand(), Cards::NONE);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn view(&self, seat: impl Into<Option<Seat>>) -> View<'_> {
        View {
            game: Cow::Borrowed(self),
            seat: seat.into().filter(|&seat| self.seats().contains(seat)),
        }
    }
}

impl View<'_> {
    /// The viewer, or `None` for a spectator.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(Seat::new(2)).seat(), Some(Seat::new(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The viewer's hand.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(Seat::new(2)).hand()[Resource::Grain], 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hand(&self) -> Cards {
        self.seat.map_or(Cards::NONE, |seat| self.game.hand(seat))
    }

    /// How many of one card the viewer holds, as by [`Game::held`].
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(Seat::new(2)).held(Card::Monopoly), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn held(&self, card: Card) -> u8 {
        self.seat.map_or(0, |seat| self.game.held(seat, card))
    }

    /// A seat's points as far as the viewer knows them. Victory point cards count for the viewer,
    /// and for everybody once the game is over.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(None).victory_points(Seat::new(1)), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn victory_points(&self, seat: Seat) -> i32 {
        if self.is_over() || self.sight().sees(seat) {
            self.game.victory_points(seat)
        } else {
            self.public_victory_points(seat)
        }
    }

    /// The price of something for the viewer, as by [`Table::cost_for`]. A spectator gets that for
    /// the seat on turn.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.view(Seat::new(1)).cost(Purchase::Road).to_string(), "1 brick, 1 lumber");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cost(&self, purchase: Purchase) -> Cards {
        self.cost_for(purchase, self.seat.unwrap_or(self.turn()))
    }

    /// What the viewer may do now.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(Seat::new(1)).legal_actions(), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions(&self) -> Vec<Action> {
        self.seat.map_or(Vec::new(), |seat| self.game.legal_actions_for(seat))
    }

    /// Asks whether the viewer may play `action`.
    ///
    /// # Errors
    /// Why not.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(None).check(Action::Roll).unwrap_err().code(), "spectator");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        self.game.check(self.seat.ok_or(IllegalAction::Spectator)?, action)
    }

    /// A whole game that agrees with the view: the hidden cards are dealt at random, and the
    /// generator is new. It depends on the view and `seed` alone, and in it the seat on turn has
    /// not already won.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let view = game.view(Seat::new(0));
    /// assert_eq!(view.sample(1).view(Seat::new(0)), view);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sample(&self, seed: u64) -> Game {
        let mut game = Game::clone(&self.game);
        with_state!(game.state_mut(), state => {
            state.generators = Generators::new(seed);
            let unseen = Unseen::gather(state, self.sight());
            unseen.deal(state, self.sight(), &mut Random::new(seed, Stream::Sample)).expect("the true deal is one that fits");
        });
        game
    }

    /// A view that no longer borrows the game.
    ///
    /// ```
    /// # use catan_core::*;
    /// let view: View<'static> = Game::new(Config::new(4))?.view(None).into_owned();
    /// assert_eq!(view.step(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_owned(self) -> View<'static> {
        View { game: Cow::Owned(self.game.into_owned()), seat: self.seat }
    }

    /// Reads the JSON form.
    ///
    /// # Errors
    /// `invalid_view`, with the place and the cause.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(View::from_json(&game.to_json()).unwrap_err().path(), "format");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_json(text: &str) -> Result<View<'static>, Error> {
        wire::from_text(text, "invalid_view")
    }

    /// Writes the JSON form, which is safe to send to the viewer.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert!(!game.view(None).to_json().contains("generator"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        wire::to_text(self)
    }

    fn sight(&self) -> Sight {
        Sight::Of(self.seat)
    }
}

impl Deref for View<'_> {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.game
    }
}

impl Wire for View<'_> {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let (config, seat) = (Format::VIEW.read(fields)?, fields.optional::<Seat>("seat")?);
            let game = Game::read_snapshot(&config, Sight::Of(seat), fields)?;
            ensure!(
                seat.is_none_or(|seat| game.seats().contains(seat)),
                "the viewer is not in the game"
            );
            fields.skip(&["waiting_on", "decision", "deck_size"]);
            Ok(Self { game: Cow::Owned(game), seat })
        })
    }

    fn write(&self) -> Json {
        let decision = self.seat.and_then(|seat| self.decision_for(seat)).or(self.decision());
        let mut object = self.game.write_as(Format::VIEW, self.sight());
        object
            .put("seat", self.seat)
            .put("waiting_on", self.waiting_on())
            .put("decision", decision);
        object.put("deck_size", self.counter(None, crate::Counter::DeckSize)).finish()
    }
}

wire::serde_via_wire!(View<'_>);

/// Views are equal when they tell their viewers the same.
impl PartialEq for View<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.write() == other.write()
    }
}

impl Eq for View<'_> {}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "View({})", self.to_json())
    }
}
