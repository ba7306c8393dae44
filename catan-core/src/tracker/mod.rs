//! [`Tracker`]: counting cards.

mod deal;
mod events;
mod ledger;
mod sample;
mod save;
mod shares;

use core::fmt;

use ledger::Ledger;

use crate::{
    Card, Cards, Error, Event, Game, Seat, Seats, View,
    error::invalid,
    game::is_plain,
    rules::piles::{Counts, Family, Under},
    seat::BySeat,
};

/// What one seat, or a spectator, can know of the hidden cards from a view and the events since:
/// resources, commodities, development cards, progress cards and fish tokens.
///
/// It is plain data, and following an event allocates nothing. Its JSON form is for bringing it
/// back, and the keys are no part of the API.
///
/// ```
/// # use catan_core::*;
/// let mut game = Game::new(Config::new(4).seed(7))?;
/// let (me, rival) = (Seat::new(0), Seat::new(1));
/// let mut tracker = Tracker::new(&game.view(me));
/// for _ in 0..200 {
///     for event in game.apply(game.legal_actions()[0])? {
///         tracker.observe(event.seen_by(me))?;
///     }
/// }
/// let (least, most) = tracker.bounds(rival, Card::Ore);
/// assert!((least..=most).contains(&game.held(rival, Card::Ore)));
///
/// let guess = tracker.sample(&game.view(me), 1)?;
/// assert_eq!(guess.view(me), game.view(me));
/// assert_eq!(Tracker::from_json(&tracker.to_json())?, tracker);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Tracker {
    seat: Option<Seat>,
    seats: Seats,
    /// The option `played_cards_return_to_deck`.
    cards_return: bool,
    /// The points that win, unless a module may change that.
    target: Option<u8>,
    /// The public points.
    points: BySeat<i32>,
    /// Who has rolled in this turn.
    roller: Option<Seat>,
    /// What the last offer asked for.
    asked: Cards,
    /// What the last Spy has been shown.
    shown: Under,
    /// One for each family. That of a family which the game lacks is empty.
    ledgers: [Ledger; Family::ALL.len()],
}

/// The type's example shows each of these.
impl Tracker {
    /// Starts to count. A view has no memory, so the cards that others hold by now are known only
    /// as far as the bank, the decks and their numbers give them away.
    pub fn new(view: &View<'_>) -> Self {
        const TRUE_DEAL: &str = "the true deal is one that fits";
        let (rules, seats) = (view.rules(), view.seats());
        let mut tracker = Self {
            seat: view.seat(),
            seats,
            cards_return: rules.config.options.played_cards_return_to_deck(),
            target: is_plain(rules).then_some(rules.target),
            points: BySeat::of(seats, |seat| view.public_victory_points(seat)),
            roller: None,
            asked: view.offers().next().map_or(Cards::NONE, |offer| offer.get),
            shown: Under::new(),
            ledgers: Family::ALL.map(|family| match sample::piles_of(view, family) {
                Some(piles) => Ledger::new(&piles).expect(TRUE_DEAL),
                None => Ledger::default(),
            }),
        };
        if view.is_over() || !tracker.asked.is_empty() {
            tracker.take_in(view).expect(TRUE_DEAL);
        }
        tracker
    }

    /// The viewer, or `None` for a spectator.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The seats of the game.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The kinds of card that can be hidden in this game, in the order of their numbers.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        Family::ALL.into_iter().flat_map(Family::cards).filter(|&card| self.has(card))
    }

    /// Takes note of the game's next event, as [seen by](Event::seen_by) the viewer. It does not
    /// read what the viewer may not see, so an event that is not redacted gives the same.
    ///
    /// # Errors
    /// `invalid_event` if it cannot follow from those before, as when one was left out or given
    /// twice. The tracker is then as it was.
    #[inline]
    pub fn observe(&mut self, event: Event) -> Result<(), Error> {
        self.follow(&event).map_err(|_| self.refusal(event))
    }

    /// The least and the most of a card that `seat` can hold. The truth is always within them, and
    /// they are equal until a card that the viewer does not see changes hands.
    #[inline]
    pub fn bounds(&self, seat: Seat, card: Card) -> (u8, u8) {
        self.find(seat, card).map_or((0, 0), |(ledger, kind)| {
            (ledger.sure[seat][kind], ledger.sure[seat][kind] + ledger.room[seat][kind])
        })
    }

    /// An estimate of how many of a card `seat` holds, within the [bounds](Self::bounds). It takes
    /// each unseen card to be picked at random, and reads nothing into what players choose to do.
    #[inline]
    pub fn expected(&self, seat: Seat, card: Card) -> f64 {
        self.find(seat, card).map_or(0.0, |(ledger, kind)| {
            f64::from(ledger.sure[seat][kind]) + ledger.shares[seat][kind]
        })
    }

    /// As [`View::sample`], but every hand is within the bounds, and near the estimate on average.
    /// `view` is the viewer's, after the last event observed.
    ///
    /// # Errors
    /// The view is another's, or does not fit the events.
    pub fn sample(&self, view: &View<'_>, seed: u64) -> Result<Game, Error> {
        let mut game = Game::of(view.0.clone());
        self.with_view(view)?.redeal(&mut game, seed).map(|()| game)
    }

    /// One that keeps only the bounds, which takes a fraction of the time. It must not be asked for
    /// estimates or samples.
    #[cfg(feature = "agents")]
    pub(crate) fn without_estimates(mut self) -> Self {
        for ledger in &mut self.ledgers {
            (ledger.skips_shares, ledger.shares) =
                (*ledger != Ledger::default(), Default::default());
        }
        self
    }

    /// The memory that most events and bounds use.
    #[cfg(feature = "agents")]
    #[inline]
    pub(crate) fn most_used(&self) -> (&BySeat<i32>, &Seats, [&impl Sized; 4]) {
        let [hands, cards] =
            [Family::Resources, Family::Developments].map(|it| &self.ledgers[it as usize]);
        (&self.points, &self.seats, [&hands.sure, &hands.room, &cards.sure, &cards.room])
    }

    /// The memory that every deal uses.
    #[cfg(feature = "agents")]
    #[inline]
    pub(crate) fn most_dealt(&self) -> [&impl Sized; 2] {
        [Family::Resources, Family::Developments].map(|it| &self.ledgers[it as usize])
    }

    /// The [bounds](Self::bounds) of all the cards of a family, a byte for each kind.
    #[inline]
    pub(crate) fn family_bounds(&self, seat: Seat, family: Family) -> [u128; 2] {
        let bytes = |counts: &Counts| {
            let mut bytes = [0; 16];
            bytes[..counts.len()].copy_from_slice(counts);
            u128::from_le_bytes(bytes)
        };
        let ledger = &self.ledgers[family as usize];
        let least = bytes(&ledger.sure[seat]);
        [least, least + bytes(&ledger.room[seat])]
    }

    #[inline]
    fn find(&self, seat: Seat, card: Card) -> Option<(&Ledger, usize)> {
        let (family, kind) = Family::of(card).filter(|_| self.seats.contains(seat))?;
        Some((&self.ledgers[family as usize], kind))
    }

    #[inline]
    fn ledger(&mut self, family: Family) -> &mut Ledger {
        &mut self.ledgers[family as usize]
    }

    fn has(&self, card: Card) -> bool {
        Family::of(card)
            .is_some_and(|(family, kind)| self.ledgers[family as usize].copies(kind) > 0)
    }

    #[cold]
    fn refusal(&self, event: Event) -> Error {
        let event = event.seen_by(self.seat);
        invalid!(
            "\"{event}\" does not fit what the tracker has seen; it must observe each event of the game once, in order"
        )
        .coded("invalid_event")
    }
}

impl fmt::Debug for Tracker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tracker").field("seat", &self.seat).finish_non_exhaustive()
    }
}
