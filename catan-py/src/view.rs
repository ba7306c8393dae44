//! `catan.View`: a game as one viewer may know it.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use pyo3::prelude::*;

use crate::{
    error::refused,
    input::{self, Arg, read, require_seat},
    message,
    output::{Answer, EveryKind, Parsed, Points, ToPy},
    pictures,
    table::{Table, summary},
};

/// What one seat, or a spectator, may know of a game at one step, and nothing more.
///
/// It does not change as the game goes on, and has no memory: to count cards, give the events to a
/// `Tracker`. Views are equal when they tell their viewers the same.
#[pyclass(frozen, extends = Table, module = "catan")]
pub struct View(pub catan_core::View<'static>);

impl ToPy for View {
    fn to_py(self, py: Python<'_>) -> Answer {
        Ok(Py::new(py, PyClassInitializer::from(Table).add_subclass(self))?.into_any())
    }
}

#[pymethods]
impl View {
    /// The viewer, or None for a spectator.
    #[getter]
    fn seat(&self, py: Python<'_>) -> Answer {
        self.0.seat().to_py(py)
    }

    /// The viewer's hand, zeros too.
    fn hand(&self, py: Python<'_>) -> Answer {
        EveryKind::of(&self.0, self.0.hand()).to_py(py)
    }

    /// How many of one card the viewer holds, unplayed: a resource or a development card.
    fn held(&self, card: Arg) -> PyResult<u8> {
        Ok(self.0.held(read(card, "card")?))
    }

    /// A seat's points as far as the viewer knows them. Victory point cards count for the viewer,
    /// and for everybody once the game is over.
    fn victory_points(&self, seat: Arg) -> PyResult<i32> {
        Ok(self.0.victory_points(require_seat(&self.0, input::seat(seat)?)?))
    }

    /// A seat's `victory_points` as far as the viewer knows them, by what they are for.
    fn points(&self, py: Python<'_>, seat: Arg) -> Answer {
        Points(self.0.points(require_seat(&self.0, input::seat(seat)?)?)).to_py(py)
    }

    /// The opponent whose hand the viewer's Master Merchant is showing, and that hand.
    fn shown_hand(&self, py: Python<'_>) -> Answer {
        self.0.shown_hand().map(|(seat, hand)| (seat, EveryKind::of(&self.0, hand))).to_py(py)
    }

    /// The viewer's options: one for each kind of move of this game, and within a kind one for each
    /// track, held progress card, boon or wonder. Together their actions are the `legal_actions`.
    /// Resigning has no option, and a spectator has none.
    fn options(&self, py: Python<'_>) -> Answer {
        self.0.options().to_py(py)
    }

    /// The places among which the viewer chooses next, once it has played an action: where a ship
    /// or a knight can go, say, or the robber after a Knight. There are none if chance or another
    /// seat comes first, so it reveals nothing. Raises `IllegalAction` if the action is illegal.
    fn targets(&self, py: Python<'_>, action: Arg) -> Answer {
        self.0.targets(message::action(action)?).map_err(refused).to_py(py)
    }

    /// What the viewer may do now.
    fn legal_actions(&self, py: Python<'_>) -> Answer {
        message::list(py, &self.0.legal_actions())
    }

    /// Raises `IllegalAction` unless the viewer may play the action.
    fn check(&self, action: Arg) -> PyResult<()> {
        self.0.check(message::action(action)?).map_err(refused)
    }

    /// A whole game that agrees with the view: the hidden cards are dealt at random, and the
    /// generator is new. It depends on the view and the seed alone.
    #[pyo3(signature = (seed=None))]
    fn sample(&self, py: Python<'_>, seed: Option<Arg>) -> Answer {
        self.0.sample(input::seed(py, seed)?).to_py(py)
    }

    /// The JSON form, which is safe to send to the viewer.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The JSON form, as dicts and lists.
    fn to_dict(&self, py: Python<'_>) -> Answer {
        Parsed(self.0.to_json()).to_py(py)
    }

    /// Reads the JSON form.
    #[staticmethod]
    fn from_json(py: Python<'_>, text: Arg) -> Answer {
        input::load(text, "invalid_view", catan_core::View::from_json).map(Self).to_py(py)
    }

    /// What the viewer may know, for people and language models, in five paragraphs: a drawing of
    /// the board; its hexes, harbors and pieces as lists; the bank, the prices and the public
    /// numbers; the standing; and the viewer's cards, with what is being asked.
    fn to_text(&self) -> String {
        self.0.to_text()
    }

    /// Says what an action means here, on one line that `Action.parse` reads back. The action need
    /// not be legal.
    fn describe(&self, action: Arg) -> PyResult<String> {
        Ok(self.0.describe(message::action(action)?))
    }

    /// An SVG picture of what the viewer may know. `names` are those of the seats, and
    /// `coordinates` labels the places.
    #[pyo3(
        signature = (*, names=None, coordinates=None, panel=None),
        text_signature = "($self, *, names=None, coordinates=False, panel=True)"
    )]
    fn to_svg(
        &self,
        names: Option<Arg>,
        coordinates: Option<Arg>,
        panel: Option<Arg>,
    ) -> PyResult<String> {
        Ok(self.0.to_svg(&pictures::svg_style(names, coordinates, panel)?))
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> PyResult<String> {
        self.to_svg(None, None, None)
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __deepcopy__(this: Py<Self>, _memo: Arg) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(),)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        FixedState::default().hash_one(self.to_json())
    }

    fn __repr__(&self) -> String {
        let viewer = self.0.seat().map_or("a spectator".into(), |seat| seat.to_string());
        format!("<catan.View of {viewer}: {}>", summary(&self.0))
    }
}
