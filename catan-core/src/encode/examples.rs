//! A record's decisions, to learn from.

use alloc::{vec, vec::Vec};
use core::iter;

use super::Encoding;
use crate::{Action, Cards, Chance, Error, Game, Record, Resource, Seat, View};

/// One decision: what a seat saw, and what it chose. See [`Examples`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The view of the seat that decided, for [`Encoding::observe`] and [`Encoding::mask`].
    pub view: View<'static>,
    /// The index that it chose.
    pub index: usize,
}

/// The decisions of a record, as rows for imitation learning.
///
/// A move that stands for listed steps gets a row for each: a whole discard, several bank trades at
/// once, a piece's move with its destination, an offer from the menu that names all partners.
///
/// ```
/// # use catan_core::{*, encode::*};
/// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
/// history.apply(Action::Roll)?;
/// let examples = Examples::new(&history.record(), None)?;
///
/// let (encoding, row) = (Encoding::new(&history), &examples.rows[0]);
/// assert_eq!(encoding.action(&row.view, row.index), Some(Action::Roll));
/// assert!(examples.left_out.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Examples {
    /// The decisions, in order.
    pub rows: Vec<Example>,
    /// The positions in [`Record::moves`] of the moves that no listed steps come to, and that so
    /// have no row: counter-offers, offers that were not listed, bank trades at a worse rate.
    pub left_out: Vec<usize>,
}

impl Examples {
    /// The decisions of one seat, or with `None` of all. The type's example shows the call.
    ///
    /// # Errors
    /// Those of [`Record::replay`].
    pub fn new(record: &Record, seat: Option<Seat>) -> Result<Self, Error> {
        const REPLAYS: &str = "the record has just been replayed";
        record.replay()?;
        let (mut game, encoding) = (record.start().clone(), Encoding::new(record.start()));
        let (mut rows, mut left_out) = (Vec::new(), Vec::new());
        game.set_chance(Chance::Manual);
        for (position, step) in record.moves().iter().enumerate() {
            let before = game.clone();
            match step.seat {
                Some(mover) => game.apply_as(mover, step.action).expect(REPLAYS),
                None => game.apply(step.action).expect(REPLAYS),
            };
            if let Some(mover) = step.seat.filter(|&mover| seat.is_none_or(|seat| seat == mover)) {
                match listed_steps(&encoding, before, mover, step.action, &game) {
                    Some(steps) => rows.extend(steps),
                    None => left_out.push(position),
                }
            }
            step.chance.iter().for_each(|&outcome| drop(game.apply(outcome).expect(REPLAYS)));
        }
        Ok(Self { rows, left_out })
    }
}

/// The listed steps that lead from `game` to `after`, as `action` did, if there are such.
fn listed_steps(
    encoding: &Encoding,
    mut game: Game,
    seat: Seat,
    action: Action,
    after: &Game,
) -> Option<Vec<Example>> {
    let mut rows = Vec::new();
    for step in split(&game, seat, action) {
        let view = game.view(seat);
        let index = encoding.index(&view, step).filter(|_| view.legal_actions().contains(&step))?;
        rows.push(Example { view: view.into_owned(), index });
        if step == action {
            return Some(rows);
        }
        game.apply_as(seat, step).ok()?;
        if game.key() == after.key() {
            return Some(rows);
        }
    }
    None
}

/// The steps that an action may stand for. They need not be legal, nor come to the same.
fn split(game: &Game, seat: Seat, action: Action) -> Vec<Action> {
    match action {
        Action::Discard { cards } => {
            lots(cards, |_| 1).map(|cards| Action::Discard { cards }).collect()
        }
        Action::MaritimeTrade { give, get } => {
            let rates = game.trade_rates(seat);
            let trades = lots(give, |kind| rates[kind].max(1)).zip(lots(get, |_| 1));
            trades.map(|(give, get)| Action::MaritimeTrade { give, get }).collect()
        }
        Action::OfferTrade { give, get, .. } => {
            vec![Action::OfferTrade { give, get, partners: None }]
        }
        _ => action.steps().map_or_else(|| vec![action], Vec::from),
    }
}

/// The whole lots that some cards make, each of one kind.
fn lots(cards: Cards, size: impl Fn(Resource) -> u8) -> impl Iterator<Item = Cards> {
    Vec::from_iter(cards.iter()).into_iter().flat_map(move |(kind, count)| {
        iter::repeat_n(Cards::of(kind, size(kind)), (count / size(kind)).into())
    })
}
