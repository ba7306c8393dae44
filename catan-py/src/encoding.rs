//! `catan.Encoding`: games as arrays.

use catan_core::encode::{self, Example, Examples};
use pyo3::prelude::*;

use crate::{
    arrays::{Buffer, array},
    error::{INVALID_VALUE, invalid, unusable},
    game::Game,
    input::{self, Arg, read},
    message,
    output::{Answer, ToPy, dataclass},
    record::Record,
    view::View,
};

/// The layout of the arrays for every game by the same rules as this game or view.
///
/// It never depends on the seed. Seats are counted clockwise from the viewer, who is 0. Its methods
/// take a `View`; a `Game` stands for the view of its seat to move.
#[pyclass(frozen, module = "catan")]
pub struct Encoding {
    pub core: encode::Encoding,
    /// What a pickle holds.
    example: catan_core::View<'static>,
}

impl Encoding {
    pub fn of(view: catan_core::View<'_>) -> Self {
        Self { core: encode::Encoding::new(&view), example: view.into_owned() }
    }

    fn rows<const N: usize>(py: Python<'_>, rows: Vec<[usize; N]>) -> Answer {
        let entries: Vec<i64> = rows.iter().flatten().map(|&row| row as i64).collect();
        array(py, &entries, &[rows.len(), N])
    }
}

/// Works on a view, or on the mover's view of a game.
pub fn with_view<T>(view: Arg, work: impl FnOnce(&catan_core::View<'_>) -> T) -> PyResult<T> {
    if let Ok(game) = view.cast_exact::<Game>() {
        let game = game.get().lock();
        return Ok(work(&game.view(game.to_move())));
    }
    let view = view.cast_exact::<View>();
    Ok(work(
        &view.map_err(|_| invalid(INVALID_VALUE, "view", "expected a View or a Game"))?.get().0,
    ))
}

impl ToPy for &encode::Block {
    fn to_py(self, py: Python<'_>) -> Answer {
        let shape = pyo3::types::PyTuple::new(py, &self.shape)?.into_any().unbind();
        let (range, columns) = (self.range(), self.columns.clone());
        dataclass!(py, "catan._values", "Block", self.name, range.start, range.end, shape, columns)
    }
}

fn by_name(py: Python<'_>, blocks: &[encode::Block]) -> Answer {
    let named = pyo3::types::PyDict::new(py);
    blocks.iter().try_for_each(|block| named.set_item(block.name, block.to_py(py)?))?;
    Ok(named.into_any().unbind())
}

#[pymethods]
impl Encoding {
    /// Counts up when the arrays come to mean something else.
    #[classattr]
    const VERSION: u32 = encode::Encoding::VERSION;

    #[new]
    fn new(view: Arg) -> PyResult<Self> {
        with_view(view, |view| Self::of(view.clone()))
    }

    /// A hash of the whole layout, to store with a model.
    #[getter]
    fn fingerprint(&self) -> u64 {
        self.core.fingerprint()
    }

    /// How many indices there are, which is the length of a mask.
    #[getter]
    fn action_count(&self) -> usize {
        self.core.action_count()
    }

    /// The length of an observation.
    #[getter]
    fn observation_size(&self) -> usize {
        self.core.observation_size()
    }

    /// The indices of each kind of action, in order.
    #[getter]
    fn action_blocks(&self, py: Python<'_>) -> Answer {
        by_name(py, self.core.action_blocks())
    }

    /// The named slices of an observation, in order.
    #[getter]
    fn observation_blocks(&self, py: Python<'_>) -> Answer {
        by_name(py, self.core.observation_blocks())
    }

    /// The least that each entry of an observation can be, in any game by these rules.
    #[getter]
    fn low(&self, py: Python<'_>) -> Answer {
        array(py, &self.core.low(), &[self.core.observation_size()])
    }

    /// A bound that each entry of an observation never passes. It is above `low`. Where the rules
    /// set no limit, as for turns and gold, it is the most that the engine counts.
    #[getter]
    fn high(&self, py: Python<'_>) -> Answer {
        array(py, &self.core.high(), &[self.core.observation_size()])
    }

    /// For each row of `hexes`, its six rows of `corners`, clockwise from the top.
    #[getter]
    fn hex_corners(&self, py: Python<'_>) -> Answer {
        Self::rows(py, self.core.hex_corners())
    }

    /// For each row of `hexes`, its six rows of `edges`, clockwise from the north-east.
    #[getter]
    fn hex_edges(&self, py: Python<'_>) -> Answer {
        Self::rows(py, self.core.hex_edges())
    }

    /// For each row of `edges`, the rows of `corners` at its two ends.
    #[getter]
    fn edge_corners(&self, py: Python<'_>) -> Answer {
        Self::rows(py, self.core.edge_corners())
    }

    /// The index of an action of the viewer. Every listed action has one. For a bundle, a
    /// counter-offer, an offer off the menu or an outcome of chance it is None.
    fn index(&self, view: Arg, action: Arg) -> PyResult<Option<usize>> {
        let action = message::action(action)?;
        with_view(view, |view| self.core.index(view, action))
    }

    /// What an index means for the viewer, legal or not.
    fn action(&self, view: Arg, index: Arg) -> Answer {
        let (py, index) = (index.py(), read::<i64>(index, "index")?);
        let action = with_view(view, |view| self.core.action(view, index.try_into().ok()?))?;
        let last = self.core.action_count() - 1;
        let reason = format!("expected 0 to {last}, found {index}");
        action.ok_or_else(|| invalid(INVALID_VALUE, "index", reason)).to_py(py)
    }

    /// Which indices are legal for the viewer, in a new array or in `out`.
    #[pyo3(signature = (view, out=None))]
    fn mask<'py>(&self, view: Arg<'_, 'py>, out: Option<Arg<'_, 'py>>) -> Answer {
        let mut out = Buffer::new(view.py(), out, "out", &[self.core.action_count()])?;
        with_view(view, |view| self.core.mask(view, out.entries()))?.map_err(unusable)?;
        Ok(out.finish())
    }

    /// What the viewer knows, as whole numbers, in a new array or in `out`.
    #[pyo3(signature = (view, out=None))]
    fn observe<'py>(&self, view: Arg<'_, 'py>, out: Option<Arg<'_, 'py>>) -> Answer {
        let mut out = Buffer::new(view.py(), out, "out", &[self.core.observation_size()])?;
        with_view(view, |view| self.core.observe(view, out.entries()))?.map_err(unusable)?;
        Ok(out.finish())
    }

    fn __deepcopy__(this: Py<Self>, _memo: Arg) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Py<PyAny>,))> {
        Ok((py.get_type::<Self>().into_any(), (View(self.example.clone()).to_py(py)?,)))
    }

    fn __repr__(&self) -> String {
        let (actions, features) = (self.core.action_count(), self.core.observation_size());
        format!("<catan.Encoding: {actions} actions, {features} features>")
    }
}

/// The decisions of a record, with what their seats saw.
pub fn examples(py: Python<'_>, record: &Record, seat: Option<Arg>) -> Answer {
    /// Ctrl-C is answered after each so many rows.
    const ROWS: usize = 256;
    let start = record.0.start();
    let seat = seat.map(|seat| input::require_seat(start, input::seat(seat)?)).transpose()?;
    let Examples { rows, left_out, .. } =
        record.work(py, move |record| Examples::new(record, seat))?.map_err(unusable)?;

    let encoding = encode::Encoding::new(start);
    let (features, actions) = (encoding.observation_size(), encoding.action_count());
    let mut observations = Buffer::new(py, None, "", &[rows.len(), features])?;
    let mut masks = Buffer::new(py, None, "", &[rows.len(), actions])?;
    let arrays =
        observations.entries().chunks_mut(features).zip(masks.entries().chunks_mut(actions));
    let mut unwritten = arrays.zip(&rows);
    while unwritten.len() > 0 {
        py.check_signals()?;
        let written = py.detach(|| {
            unwritten.by_ref().take(ROWS).try_for_each(|((observation, mask), row)| {
                encoding.observe(&row.view, observation)?;
                encoding.mask(&row.view, mask)
            })
        });
        written.map_err(unusable)?;
    }
    let numbers = |number: fn(&Example) -> usize| {
        array(py, &Vec::from_iter(rows.iter().map(|row| number(row) as i64)), &[rows.len()])
    };
    let indices = numbers(|row| row.index)?;
    let seats = numbers(|row| row.view.seat().unwrap_or_default().index())?;
    let (observations, masks) = (observations.finish(), masks.finish());
    dataclass!(py, "catan._values", "examples", observations, masks, indices, seats, left_out)
}
