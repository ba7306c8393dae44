//! `catan.Game`: a game with its history.

use std::{
    cell::Cell,
    sync::{Mutex, MutexGuard, PoisonError},
};

use catan_core::{Action, Config, Error, Event, Events, History, IllegalAction, Seat};
use pyo3::prelude::*;

use crate::{
    error::{INVALID_VALUE, invalid, refused, unusable},
    input::{self, Arg, actor, read, require_player, require_seat},
    message,
    output::{Answer, EveryKind, Parsed, Points, ToPy},
    pictures,
    record::Record,
    table::{Table, summary},
    view::View,
};

thread_local! {
    /// Room for legal actions, so that a step allocates none.
    static LISTED: Cell<Vec<Action>> = const { Cell::new(Vec::new()) };
    /// The game that was dealt last. The next often has the same rules, and then shares its tables.
    static DEALT: Cell<Option<catan_core::Game>> = const { Cell::new(None) };
}

/// One game, with its history and all that is hidden in it. Give players a `View` instead.
///
/// `board` is a name from `BOARDS`, or a map. `options` holds house rules, which `settings()`
/// lists. `seed` fixes the board, the dice and the draws; without one, the operating system picks
/// it. With `chance="manual"` the game stops at each roll and draw. `position` starts it in the
/// middle. `colors` gives each seat its pieces on the beginners' layout.
///
/// Games are equal when their saves are, whatever their histories.
#[pyclass(frozen, extends = Table, module = "catan")]
pub struct Game(Mutex<History>);

impl Game {
    pub fn of(history: History) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Table).add_subclass(Self(Mutex::new(history)))
    }

    /// No Python code may run while this is held: it could switch to a thread that wants it too.
    /// So read the arguments first, and convert the answer in a later statement.
    pub fn lock(&self) -> MutexGuard<'_, History> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask<T: ToPy>(&self, py: Python<'_>, query: impl FnOnce(&mut History) -> T) -> Answer {
        let answer = query(&mut self.lock());
        answer.to_py(py)
    }

    fn ask_of<T: ToPy>(&self, seat: Arg, query: impl FnOnce(&History, Seat) -> T) -> Answer {
        let (py, seat) = (seat.py(), input::seat(seat)?);
        self.ask(py, |game| require_seat(game, seat).map(|seat| query(game, seat)))
    }

    fn state(&self) -> catan_core::Game {
        catan_core::Game::clone(&self.lock())
    }
}

impl ToPy for History {
    fn to_py(self, py: Python<'_>) -> Answer {
        Ok(Py::new(py, Game::of(self))?.into_any())
    }
}

impl ToPy for catan_core::Game {
    fn to_py(self, py: Python<'_>) -> Answer {
        History::new(self).to_py(py)
    }
}

#[inline]
fn play(
    game: &mut History,
    action: Action,
    seat: Option<Seat>,
    ticket: Option<u64>,
) -> Result<Events, IllegalAction> {
    if let Some(ticket) = ticket {
        game.check_ticket(seat.or(game.to_move()).unwrap_or(game.turn()), ticket)?;
    }
    match seat {
        Some(seat) => game.apply_as(seat, action),
        None => game.apply(action),
    }
}

fn deal(config: Config) -> Result<catan_core::Game, Error> {
    let game = match DEALT.take() {
        Some(mut game) => game.reset(&config).map(|()| game),
        None => catan_core::Game::new(config),
    };
    game.inspect(|game| DEALT.set(Some(game.clone())))
}

/// Refuses a viewer who is neither a player nor a spectator.
fn viewer(game: &catan_core::Game, seat: Option<Seat>) -> PyResult<Option<Seat>> {
    seat.map(|seat| require_player(game, seat)).transpose()
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (players=None, *, modules=None, board=None, options=None, seed=None, chance=None, position=None, colors=None),
        text_signature = "(players=4, *, modules=None, board=None, options=None, seed=None, chance='seeded', position=None, colors=None)"
    )]
    #[allow(clippy::too_many_arguments)] // They are Python's keywords.
    fn new(
        py: Python<'_>,
        players: Option<Arg>,
        modules: Option<Arg>,
        board: Option<Arg>,
        options: Option<Arg>,
        seed: Option<Arg>,
        chance: Option<Arg>,
        position: Option<Arg>,
        colors: Option<Arg>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let keys = [
            ("players", players),
            ("modules", modules),
            ("board", board),
            ("options", options),
            ("seed", seed),
            ("chance", chance),
            ("position", position),
            ("colors", colors),
        ];
        let mut config = input::config(py, &keys)?;
        if seed.is_none() {
            config = config.seed(input::seed(py, None)?);
        }
        let game = py.detach(|| deal(config)).map_err(unusable)?;
        Ok(Self::of(History::new(game)))
    }

    /// Becomes a new game by the same rules, from its set-up, with no history.
    #[pyo3(signature = (seed=None))]
    fn reset(&self, py: Python<'_>, seed: Option<Arg>) -> PyResult<()> {
        let (seed, mut game) = (input::seed(py, seed)?, self.state());
        game.reset(&game.config().seed(seed)).map_err(unusable)?;
        *self.lock() = History::new(game);
        Ok(())
    }

    /// What the seat to move may do, or what manual chance may. The list is in a fixed order, has
    /// no duplicates, and is empty only when the game is over.
    fn legal_actions(&self, py: Python<'_>) -> Answer {
        LISTED.with(|listed| {
            let mut actions = listed.take();
            self.lock().legal_actions_into(&mut actions);
            let list = message::list(py, &actions);
            listed.set(actions);
            list
        })
    }

    /// What one seat may do now, whether or not it is the first to move.
    fn legal_actions_for(&self, seat: Arg) -> Answer {
        self.ask_of(seat, |game, seat| game.legal_actions_for(seat))
    }

    /// Plays an `Action` or its dict, and returns what happened, unredacted.
    ///
    /// Without a `seat` it acts for whoever is to move, chance included. A server names the seat
    /// that asked, and passes on its `ticket`: one that is not the seat's own any more is refused
    /// with "stale_ticket". Raises `IllegalAction`, and the game is then as it was.
    #[pyo3(signature = (action, seat=None, *, ticket=None))]
    fn apply(&self, py: Python<'_>, action: Arg, seat: Option<Arg>, ticket: Option<Arg>) -> Answer {
        let (action, seat) = (message::action(action)?, seat.map(actor).transpose()?);
        let ticket = ticket.map(input::ticket).transpose()?;
        let events = play(&mut self.lock(), action, seat, ticket);
        message::list::<Event>(py, events.as_ref().map_err(|&refusal| refused(refusal))?)
    }

    /// Raises the `IllegalAction` that `apply(action, seat)` would, and changes nothing.
    fn check(&self, seat: Arg, action: Arg) -> PyResult<()> {
        let (seat, action) = (actor(seat)?, message::action(action)?);
        self.lock().check(seat, action).map_err(refused)
    }

    /// What manual chance may do now, each outcome with its probability. A theft's outcomes give
    /// away the victim's hand. The list is empty unless the game waits on chance.
    fn chance_outcomes(&self, py: Python<'_>) -> Answer {
        self.ask(py, |game| game.chance_outcomes())
    }

    /// Switches between "seeded" and "manual" chance. If the game was waiting on chance, the
    /// generator now decides it, and those events are returned.
    fn set_chance(&self, py: Python<'_>, chance: Arg) -> Answer {
        let chance = read(chance, "chance")?;
        self.ask(py, |game| game.set_chance(chance).to_vec())
    }

    /// Replaces the generator, so that a copy does not know the original's dice.
    #[pyo3(signature = (seed=None))]
    fn reseed(&self, py: Python<'_>, seed: Option<Arg>) -> PyResult<()> {
        input::seed(py, seed).map(|seed| self.lock().reseed(seed))
    }

    /// A seat's hand, zeros too.
    fn hand(&self, seat: Arg) -> Answer {
        self.ask_of(seat, |game, seat| EveryKind::of(game, game.hand(seat)))
    }

    /// How many of one card a seat holds, unplayed: a resource or a development card.
    fn held(&self, seat: Arg, card: Arg) -> Answer {
        let card = read(card, "card")?;
        self.ask_of(seat, |game, seat| game.held(seat, card))
    }

    /// A seat's points, with its hidden victory point cards.
    fn victory_points(&self, seat: Arg) -> Answer {
        self.ask_of(seat, |game, seat| game.victory_points(seat))
    }

    /// A seat's `victory_points` by what they are for, without the sources that give it none.
    fn points(&self, seat: Arg) -> Answer {
        self.ask_of(seat, |game, seat| Points(game.points(seat)))
    }

    /// The game as a seat may know it now, or with None as a spectator may.
    #[pyo3(signature = (seat=None))]
    fn view(&self, py: Python<'_>, seat: Option<Arg>) -> Answer {
        let seat = seat.map(input::seat).transpose()?;
        self.ask(py, |game| viewer(game, seat).map(|seat| View(game.view(seat).into_owned())))
    }

    /// The board, pieces, cards and turn, in the form that `Game(position=...)` takes.
    ///
    /// Warning: it leaves out the generator and all that is pending. Taken during the set-up or a
    /// discard, it starts a game in which the rest of those never happens. To go on from any game
    /// as it stands, use `copy` or a save, and `reseed` it for other dice.
    fn position(&self, py: Python<'_>) -> Answer {
        self.ask(py, |game| Parsed(game.position().to_json()))
    }

    /// A hash of all that bears on the rest of the game, for transposition tables. It leaves out
    /// the generator, the step and the way here, and may differ between platforms and releases.
    fn key(&self) -> u64 {
        self.lock().key()
    }

    /// Checks all that must be true of any game. A `CatanError` is a fault of the engine.
    fn check_invariants(&self) -> PyResult<()> {
        self.lock().check_invariants().map_err(unusable)
    }

    /// An independent game with the same dice to come. Without its history it is quicker to make,
    /// and its `undo` and `record` go back only to here.
    #[pyo3(signature = (history=None), text_signature = "($self, history=True)")]
    fn copy(&self, py: Python<'_>, history: Option<Arg>) -> Answer {
        let flag = history.map(|flag| flag.extract::<bool>()).transpose();
        let flag = flag.map_err(|_| invalid(INVALID_VALUE, "history", "expected True or False"))?;
        if flag.unwrap_or(true) { self.__copy__(py) } else { self.state().to_py(py) }
    }

    /// Takes back the last step, generator included, and returns it. At the start there is none.
    fn undo(&self, py: Python<'_>) -> Answer {
        self.ask(py, History::undo)
    }

    /// The steps so far.
    fn moves(&self, py: Python<'_>) -> Answer {
        self.ask(py, |game| game.moves().to_vec())
    }

    /// The record of the game so far.
    fn record(&self) -> Record {
        Record(self.lock().record().into())
    }

    /// A save. It holds every hand and the dice to come, but not the history.
    fn to_json(&self) -> String {
        self.lock().to_json()
    }

    /// Loads a save.
    #[staticmethod]
    fn from_json(py: Python<'_>, text: Arg) -> Answer {
        input::load(text, "invalid_save", catan_core::Game::from_json).to_py(py)
    }

    /// An SVG picture of `view(seat)`: with None it shows nobody's cards. `names` are those of the
    /// seats, and `coordinates` labels the places.
    #[pyo3(
        signature = (seat=None, *, names=None, coordinates=None, panel=None),
        text_signature = "($self, seat=None, *, names=None, coordinates=False, panel=True)"
    )]
    fn to_svg(
        &self,
        seat: Option<Arg>,
        names: Option<Arg>,
        coordinates: Option<Arg>,
        panel: Option<Arg>,
    ) -> PyResult<String> {
        let (seat, style) =
            (seat.map(input::seat).transpose()?, pictures::svg_style(names, coordinates, panel)?);
        let game = self.state();
        Ok(game.to_svg(viewer(&game, seat)?, &style))
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> PyResult<String> {
        self.to_svg(None, None, None, None)
    }

    fn __copy__(&self, py: Python<'_>) -> Answer {
        self.ask(py, |game| game.clone())
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: Arg) -> Answer {
        self.__copy__(py)
    }

    /// Pickles name this. If a rule that has been corrected since keeps the moves from replaying,
    /// the game still opens, without them.
    #[staticmethod]
    fn _unpickle(py: Python<'_>, record: &Record) -> Answer {
        record
            .work(py, |it| it.replay().unwrap_or_else(|_| History::new(it.end().clone())))
            .to_py(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Record,))> {
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (self.record(),)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        let theirs = other.state();
        **self.lock() == theirs
    }

    fn __repr__(&self) -> String {
        format!("<catan.Game: {}>", summary(&self.lock()))
    }
}
