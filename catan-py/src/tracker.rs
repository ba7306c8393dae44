//! `catan.Tracker`: counting cards.

use catan_core::{Card, Seat};
use parking_lot::Mutex;
use pyo3::{prelude::*, types::PyDict};

use crate::{
    encoding::with_view,
    error::{INVALID_VALUE, invalid, unusable},
    input::{self, Arg, read},
    message,
    output::{Answer, ToPy},
    view::View,
};

/// What one seat, or a spectator, can know of the hidden cards from a view and the events since:
/// resources, commodities, development cards, progress cards and fish tokens.
///
/// A view has no memory, so start it before any card is dealt to know the most.
#[pyclass(frozen, module = "catan")]
pub struct Tracker(Mutex<Box<catan_core::Tracker>>);

impl From<catan_core::Tracker> for Tracker {
    fn from(core: catan_core::Tracker) -> Self {
        Self(Mutex::new(Box::new(core)))
    }
}

impl Tracker {
    /// No Python code may run while the lock is held, so callers get a copy.
    pub fn core(&self) -> catan_core::Tracker {
        catan_core::Tracker::clone(&self.0.lock())
    }

    /// A dict with an entry for each of `cards`, or for each kind that a hand can hold.
    fn by_card<T: ToPy>(
        &self,
        seat: Arg,
        cards: Option<Arg>,
        query: fn(&catan_core::Tracker, Seat, Card) -> T,
    ) -> Answer {
        let (py, seat) = (seat.py(), input::seat(seat)?);
        let cards: Option<Vec<Card>> = cards.map(|cards| read(cards, "cards")).transpose()?;
        let core = self.0.lock();
        let is_playing = core.seats().contains(seat);
        let in_hands = || core.cards().filter(|card| card.resource().is_some()).collect();
        let cards = cards.unwrap_or_else(in_hands).into_iter();
        let entries = Vec::from_iter(cards.map(|card| (card, query(&core, seat, card))));
        drop(core);
        if !is_playing {
            return Err(input::no_such_seat(seat));
        }
        let dict = PyDict::new(py);
        for (card, value) in entries {
            dict.set_item(card.name(), value.to_py(py)?)?;
        }
        Ok(dict.into_any().unbind())
    }
}

#[pymethods]
impl Tracker {
    #[new]
    fn new(view: Arg) -> PyResult<Self> {
        let fault = |_| invalid(INVALID_VALUE, "view", "expected a View, as from game.view(seat)");
        Ok(catan_core::Tracker::new(&view.cast_exact::<View>().map_err(fault)?.get().0).into())
    }

    /// The viewer, or None for a spectator.
    #[getter]
    fn seat(&self, py: Python<'_>) -> Answer {
        let seat = self.0.lock().seat();
        seat.to_py(py)
    }

    /// The players' seats.
    #[getter]
    fn seats(&self, py: Python<'_>) -> Answer {
        let seats = self.0.lock().seats();
        seats.to_py(py)
    }

    /// The kinds of card that can be hidden in this game.
    #[getter]
    fn cards(&self) -> Vec<&'static str> {
        self.0.lock().cards().map(Card::name).collect()
    }

    /// Takes note of the game's next event, as seen by the viewer. It does not read what the viewer
    /// may not see, so an event that is not redacted gives the same.
    ///
    /// An event that cannot follow from those before is a `CatanError`, and changes nothing.
    fn observe(&self, event: Arg) -> PyResult<()> {
        let event = message::event(event)?;
        let result = self.0.lock().observe(event);
        result.map_err(unusable)
    }

    /// The least and the most that a seat can hold of each kind in a hand, or of each of `cards`.
    ///
    /// The truth is always within them. They are equal until a card changes hands unseen.
    #[pyo3(signature = (seat, cards=None))]
    fn bounds(&self, seat: Arg, cards: Option<Arg>) -> Answer {
        self.by_card(seat, cards, catan_core::Tracker::bounds)
    }

    /// An estimate of how many a seat holds of each kind in a hand, or of each of `cards`.
    ///
    /// It takes each unseen card to be picked at random, and reads nothing into players' choices.
    #[pyo3(signature = (seat, cards=None))]
    fn expected(&self, seat: Arg, cards: Option<Arg>) -> Answer {
        self.by_card(seat, cards, catan_core::Tracker::expected)
    }

    /// As `view.sample`, but every hand is within the bounds, and near the estimate on average.
    ///
    /// `view` is the viewer's, after the last event observed. Any other is a `CatanError`.
    #[pyo3(signature = (view, seed=None))]
    fn sample(&self, view: Arg, seed: Option<Arg>) -> Answer {
        let (py, seed) = (view.py(), input::seed(view.py(), seed)?);
        with_view(view, |view| self.0.lock().sample(view, seed))?.map_err(unusable).to_py(py)
    }

    /// The JSON form, for bringing it back. Its keys are no part of the API.
    fn to_json(&self) -> String {
        self.0.lock().to_json()
    }

    /// Reads the JSON form.
    #[staticmethod]
    fn from_json(text: Arg) -> PyResult<Self> {
        input::load(text, "invalid_save", catan_core::Tracker::from_json).map(Self::from)
    }

    fn __copy__(&self) -> Self {
        self.core().into()
    }

    fn __deepcopy__(&self, _memo: Arg) -> Self {
        self.__copy__()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(),)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        let theirs = other.core();
        **self.0.lock() == theirs
    }

    fn __repr__(&self) -> String {
        let viewer = self.0.lock().seat().map_or("a spectator".into(), |seat| seat.to_string());
        format!("<catan.Tracker of {viewer}>")
    }
}
