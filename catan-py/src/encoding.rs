//! `catan.Encoding`: games as arrays.

use catan_core::encode::{self, Context, Example, Examples, OptionalPart};
use numpy::PyArrayDescr;
use pyo3::{
    prelude::*,
    types::{PyString, PyTuple},
};

use crate::{
    arrays::{Buffer, Dtype, Observations, array},
    error::{INVALID_VALUE, invalid, unusable},
    game::Game,
    input::{self, Arg, read},
    message,
    output::{Answer, ToPy, dataclass},
    record::Record,
    tracker::Tracker,
    view::View,
};

/// The layout of the arrays for every game by the same rules as this game or view.
///
/// It never depends on the seed. Seats are counted clockwise from the viewer, who is 0. Its methods
/// take a `View`; a `Game` stands for the view of its seat to move.
///
/// `dtype` is that of the observations: "float32", or "int8", in which a number above 127 is 127.
/// `parts` names optional parts: "card_counts", "draft" and "all_hands". Each adds blocks at the end,
/// and changes the fingerprint.
#[pyclass(frozen, module = "catan")]
pub struct Encoding {
    pub core: encode::Encoding,
    pub dtype: Dtype,
    /// What a pickle holds.
    example: catan_core::View<'static>,
}

impl Encoding {
    pub fn of(view: catan_core::View<'_>, dtype: Dtype) -> Self {
        Self::with_core(encode::Encoding::new(&view), view, dtype)
    }

    pub fn with_core(core: encode::Encoding, view: catan_core::View<'_>, dtype: Dtype) -> Self {
        Self { core, dtype, example: view.into_owned() }
    }

    fn bounds(&self, py: Python<'_>, bounds: &[f32]) -> Answer {
        match self.dtype {
            Dtype::Float32 => array(py, bounds, &[bounds.len()]),
            Dtype::Int8 => {
                array(py, &Vec::from_iter(bounds.iter().map(|&it| it as i8)), &[bounds.len()])
            }
        }
    }

    fn rows<const N: usize>(py: Python<'_>, rows: Vec<[usize; N]>) -> Answer {
        positions(py, rows.as_flattened(), &[rows.len(), N])
    }
}

fn positions(py: Python<'_>, entries: &[usize], shape: &[usize]) -> Answer {
    array(py, &Vec::from_iter(entries.iter().map(|&entry| entry as i64)), shape)
}

pub fn read_parts(parts: Option<Arg>) -> PyResult<Vec<OptionalPart>> {
    if parts.is_some_and(|parts| parts.is_instance_of::<PyString>()) {
        return Err(invalid(INVALID_VALUE, "parts", "expected a list of names"));
    }
    parts.map_or(Ok(Vec::new()), |parts| read(parts, "parts"))
}

fn read_draft(draft: Option<Arg>) -> PyResult<Vec<usize>> {
    draft.map_or(Ok(Vec::new()), |draft| read(draft, "draft"))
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

/// Writes the one of the two rows that is not empty.
fn observe(
    encoding: &encode::Encoding,
    view: &catan_core::View<'_>,
    context: Context<'_>,
    rows: (&mut [f32], &mut [i8]),
) -> Result<(), catan_core::Error> {
    match rows {
        (floats, []) => encoding.observe_with(view, context, floats),
        (_, bytes) => encoding.observe_i8_with(view, context, bytes),
    }
}

impl ToPy for &encode::Block {
    fn to_py(self, py: Python<'_>) -> Answer {
        let shape = PyTuple::new(py, &self.shape)?.into_any().unbind();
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
    #[pyo3(
        signature = (view, *, dtype=None, parts=None),
        text_signature = "(view, *, dtype='float32', parts=None)"
    )]
    fn new(view: Arg, dtype: Option<Arg>, parts: Option<Arg>) -> PyResult<Self> {
        let (dtype, parts) = (Dtype::read(dtype)?, read_parts(parts)?);
        let view = with_view(view, |view| view.clone().into_owned())?;
        let core = encode::Encoding::with_parts(&view, &parts).map_err(unusable)?;
        Ok(Self::with_core(core, view, dtype))
    }

    /// The names of its optional parts, in the order of their blocks.
    #[getter]
    fn parts(&self) -> Vec<&'static str> {
        self.core.parts().iter().map(|part| part.name()).collect()
    }

    /// The type of an observation's entries, and of `low` and `high`.
    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> Bound<'py, PyArrayDescr> {
        self.dtype.of(py)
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
        self.bounds(py, &self.core.low())
    }

    /// A bound that each entry of an observation never passes. It is above `low`. Where the rules
    /// set no limit, as for turns and gold, it is the most that the engine counts.
    #[getter]
    fn high(&self, py: Python<'_>) -> Answer {
        self.bounds(py, &self.core.high())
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

    /// For each symmetry of the board's shape, two arrays of positions: `observation[first]` and
    /// `mask[second]` are those of the turned game. The turns come first, clockwise from none on,
    /// and then the reflections. With camels, only those that keep a top corner a top one are given.
    fn symmetries(&self, py: Python<'_>) -> PyResult<Vec<(Py<PyAny>, Py<PyAny>)>> {
        let order = |order: &[usize]| positions(py, order, &[order.len()]);
        let symmetries = py.detach(|| self.core.symmetries());
        symmetries.iter().map(|it| Ok((order(&it.observations)?, order(&it.actions)?))).collect()
    }

    /// The offer or counter-offer that some indices of the part "draft" compose. The last is that of
    /// `draft_send`.
    fn offer(&self, view: Arg, indices: Arg) -> Answer {
        let indices: Vec<usize> = read(indices, "indices")?;
        with_view(view, |it| self.core.offer(it, &indices))?.map_err(unusable).to_py(view.py())
    }

    /// The indices that compose an offer or a counter-offer, or None if the viewer may not choose
    /// them now.
    fn offer_indices(&self, view: Arg, action: Arg) -> PyResult<Option<Vec<usize>>> {
        let action = message::action(action)?;
        with_view(view, |view| self.core.offer_indices(view, action))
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
        let reason = if (0..=last as i64).contains(&index) {
            format!("{index} is a part of a draft, and no action: see `offer`")
        } else {
            format!("expected 0 to {last}, found {index}")
        };
        action.ok_or_else(|| invalid(INVALID_VALUE, "index", reason)).to_py(py)
    }

    /// Which indices are legal for the viewer, in a new array or in `out`. `draft` has the indices
    /// that it has chosen for an offer so far.
    #[pyo3(signature = (view, out=None, *, draft=None))]
    fn mask<'py>(
        &self,
        view: Arg<'_, 'py>,
        out: Option<Arg<'_, 'py>>,
        draft: Option<Arg>,
    ) -> Answer {
        let draft = read_draft(draft)?;
        let mut out = Buffer::new(view.py(), out, "out", &[self.core.action_count()])?;
        with_view(view, |it| self.core.mask_with(it, &draft, out.entries()))?.map_err(unusable)?;
        Ok(out.finish())
    }

    /// What the viewer knows, as whole numbers, in a new array or in `out`. Given a game, `seat`
    /// names a viewer other than the seat to move.
    ///
    /// The part "card_counts" needs the viewer's `tracker`, and "all_hands" needs a game in place of
    /// a view. `draft` is as for `mask`.
    #[pyo3(signature = (view, out=None, *, seat=None, tracker=None, draft=None))]
    fn observe<'py>(
        &self,
        view: Arg<'_, 'py>,
        out: Option<Arg<'_, 'py>>,
        seat: Option<Arg>,
        tracker: Option<Arg>,
        draft: Option<Arg>,
    ) -> Answer {
        let (seat, draft) = (seat.map(input::seat).transpose()?, read_draft(draft)?);
        let fault = |_| invalid(INVALID_VALUE, "tracker", "expected a Tracker");
        let tracker = tracker.map(|it| it.cast::<Tracker>().map(|it| Box::new(it.get().core())));
        let tracker = tracker.transpose().map_err(fault)?;
        let context = Context::default().draft(&draft);
        let context = tracker.as_deref().map_or(context, |tracker| context.tracker(tracker));

        let shape = [self.core.observation_size()];
        let mut out = Observations::new(view.py(), self.dtype, out, "out", &shape)?;
        let written = if let Ok(game) = view.cast_exact::<Game>() {
            let game = game.get().lock();
            let seat = seat.map(|seat| input::require_player(&game, seat)).transpose()?;
            let shows_all = self.core.parts().contains(&OptionalPart::AllHands);
            let context = if shows_all { context.game(&game) } else { context };
            observe(&self.core, &game.view(seat.or(game.to_move())), context, out.entries())
        } else if seat.is_some() {
            return Err(invalid(
                INVALID_VALUE,
                "seat",
                "it is only for a Game; a View has its own",
            ));
        } else {
            with_view(view, |view| observe(&self.core, view, context, out.entries()))?
        };
        written.map_err(unusable).map(|()| out.finish())
    }

    fn __deepcopy__(this: Py<Self>, _memo: Arg) -> Py<Self> {
        this
    }

    /// Pickles name this.
    #[staticmethod]
    fn _unpickle(view: Arg, dtype: Arg, parts: Arg) -> PyResult<Self> {
        Self::new(view, Some(dtype), Some(parts))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (View(self.example.clone()).to_py(py)?, self.dtype.of(py), self.parts());
        (py.get_type::<Self>().getattr("_unpickle")?, arguments).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let (actions, features) = (self.core.action_count(), self.core.observation_size());
        format!("<catan.Encoding: {actions} actions, {features} features>")
    }
}

/// The decisions of a record, with what their seats saw.
pub fn examples(py: Python<'_>, record: &Record, seat: Option<Arg>, dtype: Dtype) -> Answer {
    /// Ctrl-C is answered after each so many rows.
    const ROWS: usize = 256;
    let start = record.0.start();
    let seat = seat.map(|seat| input::require_seat(start, input::seat(seat)?)).transpose()?;
    let Examples { rows, left_out, .. } =
        record.work(py, move |record| Examples::new(record, seat))?.map_err(unusable)?;

    let encoding = encode::Encoding::new(start);
    let (features, actions) = (encoding.observation_size(), encoding.action_count());
    let mut observations = Observations::new(py, dtype, None, "", &[rows.len(), features])?;
    let mut masks = Buffer::new(py, None, "", &[rows.len(), actions])?;
    let (floats, bytes) = observations.entries();
    let (mut floats, mut bytes) = (floats.chunks_mut(features), bytes.chunks_mut(features));
    let mut unwritten = masks.entries().chunks_mut(actions).zip(&rows);
    while unwritten.len() > 0 {
        py.check_signals()?;
        let written = py.detach(|| {
            unwritten.by_ref().take(ROWS).try_for_each(|(mask, row)| {
                let entries = (floats.next().unwrap_or_default(), bytes.next().unwrap_or_default());
                observe(&encoding, &row.view, Context::default(), entries)?;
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
