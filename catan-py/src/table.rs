//! The public queries, which games and views share.

use catan_core::Seat;
use pyo3::prelude::*;

use crate::{
    error::refused,
    game::Game,
    input::{self, Arg, read, require_player, require_seat},
    output::{Answer, EveryKind, Mover, Parsed, ToPy},
    view::View,
};

type Core = catan_core::Table;

/// What lies open on the table: all that every player and spectator may know.
///
/// It is the base class of `Game` and `View`. A seat that the game lacks is a `CatanError`.
#[pyclass(frozen, subclass, module = "catan")]
pub struct Table;

/// Puts a question to the game or the view, and converts the answer once the game is unlocked.
pub fn ask<T: ToPy>(this: &Bound<Table>, query: impl FnOnce(&Core) -> T) -> Answer {
    let answer = match this.cast_exact::<Game>() {
        Ok(game) => query(&game.get().lock()),
        Err(_) => query(&this.cast_exact::<View>()?.get().0),
    };
    answer.to_py(this.py())
}

fn ask_of<T: ToPy>(this: &Bound<Table>, seat: Arg, query: impl FnOnce(&Core, Seat) -> T) -> Answer {
    let seat = input::seat(seat)?;
    ask(this, |table| require_seat(table, seat).map(|seat| query(table, seat)))
}

/// Where a game stands, for a `repr`.
pub fn summary(table: &Core) -> String {
    let now = match (table.decision(), table.winner()) {
        (Some(wanted), _) => {
            let who = wanted.seat.map_or("chance".into(), |seat| seat.to_string());
            format!("{who} to {wanted}")
        }
        (None, Some(winner)) => format!("won by {winner}"),
        (None, None) => "over, with no winner".into(),
    };
    format!("{} players, step {}, {now}", table.players(), table.step())
}

#[pymethods]
impl Table {
    /// How many players there are.
    #[getter]
    fn players(this: &Bound<Self>) -> Answer {
        ask(this, Core::players)
    }

    /// The players' seats.
    #[getter]
    fn seats(this: &Bound<Self>) -> Answer {
        ask(this, Core::seats)
    }

    /// The modules that are on.
    #[getter]
    fn modules(this: &Bound<Self>) -> Answer {
        ask(this, |table| Vec::from_iter(table.modules()))
    }

    /// The kinds of card that hands can hold in this game.
    #[getter]
    fn resources(this: &Bound<Self>) -> Answer {
        ask(this, |table| Vec::from_iter(table.resources()))
    }

    /// Who decides dice and draws: "seeded" or "manual".
    #[getter]
    fn chance(this: &Bound<Self>) -> Answer {
        ask(this, Core::chance)
    }

    /// Whose turn it is. Other seats may have to move in it.
    #[getter]
    fn turn(this: &Bound<Self>) -> Answer {
        ask(this, Core::turn)
    }

    /// The seat for which `apply` acts, `CHANCE` if manual chance is to, or None at the end.
    #[getter]
    fn to_move(this: &Bound<Self>) -> Answer {
        ask(this, |table| table.decision().map(|wanted| Mover(wanted.seat)))
    }

    /// Everybody who owes an answer. Discards and answers to an offer are taken in any order.
    #[getter]
    fn waiting_on(this: &Bound<Self>) -> Answer {
        ask(this, Core::waiting_on)
    }

    /// What is wanted of the seat to move, or of chance. It is None when the game is over.
    #[getter]
    fn decision(this: &Bound<Self>) -> Answer {
        ask(this, Core::decision)
    }

    /// What is wanted of a seat, if the game is waiting on it.
    fn decision_for(this: &Bound<Self>, seat: Arg) -> Answer {
        ask_of(this, seat, Core::decision_for)
    }

    /// Names what a player is being asked. A server sends it with each view, and the client sends
    /// it back with its action, for `apply`. Others' answers to the same question do not change
    /// it, and after an undo it comes back only for the same terms. It follows from what is
    /// public, and is below 2**53.
    fn ticket(this: &Bound<Self>, seat: Arg) -> Answer {
        let seat = input::seat(seat)?;
        ask(this, |table| require_player(table, seat).map(|seat| table.ticket(seat)))
    }

    /// Raises `IllegalAction` unless this is still the seat's ticket.
    fn check_ticket(this: &Bound<Self>, seat: Arg, ticket: Arg) -> Answer {
        let (seat, ticket) = (input::actor(seat)?, input::ticket(ticket)?);
        ask(this, |table| table.check_ticket(seat, ticket).map(|()| None::<Seat>).map_err(refused))
    }

    /// This turn's roll, the red die first.
    #[getter]
    fn dice(this: &Bound<Self>) -> Answer {
        ask(this, Core::dice)
    }

    /// The open offer, then each acceptance and counter-offer as its own maker sees it.
    #[getter]
    fn offers(this: &Bound<Self>) -> Answer {
        ask(this, |table| Vec::from_iter(table.offers()))
    }

    /// Who has turned the open offer down. `offers` has those who have not.
    #[getter]
    fn rejected_by(this: &Bound<Self>) -> Answer {
        ask(this, Core::rejected_by)
    }

    /// Who has resigned.
    #[getter]
    fn resigned(this: &Bound<Self>) -> Answer {
        ask(this, Core::resigned)
    }

    /// How many actions have been applied. To spot a stale request, use `ticket`.
    #[getter]
    fn step(this: &Bound<Self>) -> Answer {
        ask(this, Core::step)
    }

    /// Whether the last action showed anybody something new, so that undoing it is not fair.
    #[getter]
    fn last_step_revealed(this: &Bound<Self>) -> Answer {
        ask(this, Core::last_step_revealed)
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(this: &Bound<Self>) -> Answer {
        ask(this, Core::is_over)
    }

    /// How the game ended, if it has.
    #[getter]
    fn outcome(this: &Bound<Self>) -> Answer {
        ask(this, Core::outcome)
    }

    /// Who won, if anybody has.
    #[getter]
    fn winner(this: &Bound<Self>) -> Answer {
        ask(this, Core::winner)
    }

    /// The robber's hex, unless it is off the board.
    #[getter]
    fn robber(this: &Bound<Self>) -> Answer {
        ask(this, Core::robber)
    }

    /// Who holds Longest Road.
    #[getter]
    fn longest_road_holder(this: &Bound<Self>) -> Answer {
        ask(this, Core::longest_road_holder)
    }

    /// Who holds Largest Army.
    #[getter]
    fn largest_army_holder(this: &Bound<Self>) -> Answer {
        ask(this, Core::largest_army_holder)
    }

    /// The cards in the bank, zeros too.
    #[getter]
    fn bank(this: &Bound<Self>) -> Answer {
        ask(this, |table| EveryKind::of(table, table.bank()))
    }

    /// Who holds an award.
    fn holder(this: &Bound<Self>, award: Arg) -> Answer {
        let award = read(award, "award")?;
        ask(this, |table| table.holder(award))
    }

    /// A seat's points, without its hidden victory point cards.
    fn public_victory_points(this: &Bound<Self>, seat: Arg) -> Answer {
        ask_of(this, seat, Core::public_victory_points)
    }

    /// The length of a seat's longest road.
    fn road_length(this: &Bound<Self>, seat: Arg) -> Answer {
        ask_of(this, seat, Core::road_length)
    }

    /// How many cards are in a seat's hand.
    fn hand_size(this: &Bound<Self>, seat: Arg) -> Answer {
        ask_of(this, seat, Core::hand_size)
    }

    /// How many of each kind a seat gives the bank for one card, at its best rate.
    fn trade_rates(this: &Bound<Self>, seat: Arg) -> Answer {
        ask_of(this, seat, Core::trade_rates)
    }

    /// A public number of a seat, or with None of the whole game. It is None for a counter that
    /// this game does not have, or that belongs to the other of the two.
    fn counter(this: &Bound<Self>, seat: Option<Arg>, counter: Arg) -> Answer {
        let counter = read(counter, "counter")?;
        match seat {
            Some(seat) => ask_of(this, seat, |table, seat| table.counter(seat, counter)),
            None => ask(this, |table| table.counter(None, counter)),
        }
    }

    /// What this game has for sale. `cost` gives the prices.
    #[getter]
    fn purchases(this: &Bound<Self>) -> Answer {
        ask(this, |table| Vec::from_iter(table.purchases()))
    }

    /// What each building would get from its hexes on a roll, as things stand, if the bank can pay
    /// it all. Fish, the villages' cloth and the Aqueduct are no part of it.
    fn payouts(this: &Bound<Self>, roll: Arg) -> Answer {
        let roll = input::count(roll, "roll", 2..=12)? as u8;
        ask(this, |table| table.payouts(roll))
    }

    /// The price of something for a player: by default a view's own seat, or else the seat on turn.
    /// It is empty if there is no such thing to buy, for that seat or in this game.
    #[pyo3(signature = (purchase, seat=None))]
    fn cost(this: &Bound<Self>, purchase: Arg, seat: Option<Arg>) -> Answer {
        let purchase = read(purchase, "purchase")?;
        match (seat.map(input::seat).transpose()?, this.cast_exact::<View>()) {
            (Some(seat), _) => ask(this, |table| {
                require_player(table, seat).map(|seat| table.cost_for(purchase, seat))
            }),
            (None, Ok(view)) => view.get().0.cost(purchase).to_py(this.py()),
            (None, Err(_)) => ask(this, |table| table.cost(purchase)),
        }
    }

    /// The keyword arguments for another `Game` by the same rules, less the seed and position.
    fn config(this: &Bound<Self>) -> Answer {
        let config = ask(this, |table| Parsed(table.config().to_json()))?;
        config.bind(this.py()).del_item("seed")?;
        Ok(config)
    }

    /// The board as it is now, in the form that `Game(board=...)` takes.
    fn map(this: &Bound<Self>) -> Answer {
        ask(this, |table| Parsed(table.map().to_json()))
    }

    /// One hex as it is now, if it is on the board.
    fn tile(this: &Bound<Self>, hex: Arg) -> Answer {
        let hex = read(hex, "hex")?;
        ask(this, |table| table.tile(hex))
    }

    /// The hexes of the board, sorted by coordinate.
    fn hexes(this: &Bound<Self>) -> Answer {
        ask(this, |table| Vec::from_iter(table.hexes()))
    }

    /// The corners of the board, sorted by coordinate.
    fn corners(this: &Bound<Self>) -> Answer {
        ask(this, |table| Vec::from_iter(table.corners()))
    }

    /// The edges of the board, sorted by coordinate.
    fn edges(this: &Bound<Self>) -> Answer {
        ask(this, |table| Vec::from_iter(table.edges()))
    }

    /// A place's position in `hexes()`, `corners()` or `edges()`, if it is on the board.
    fn index_of(this: &Bound<Self>, place: Arg) -> Answer {
        let place: catan_core::Place = read(place, "place")?;
        ask(this, |table| table.index_of(place))
    }

    /// Every piece on the board, of every module.
    fn pieces(this: &Bound<Self>) -> Answer {
        ask(this, Core::pieces)
    }

    /// What a settlement on a corner would collect over the 36 throws of the dice, as things
    /// stand: the robber's hex pays nothing, and neither does a corner off the board.
    fn production(this: &Bound<Self>, corner: Arg) -> Answer {
        let corner = read(corner, "corner")?;
        ask(this, |table| table.production(corner))
    }
}
