//! `catan.TreeSearch`: many trees, with the caller's network at the leaves.

use catan_core::{View, tree};
use numpy::{PyArray2, PyReadonlyArray2, PyUntypedArray, dtype, prelude::*};
use pyo3::{
    exceptions::PyMemoryError,
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PySlice, PyTuple},
};

use crate::{
    arrays::{Buffer, Dtype, Observations, array},
    encoding::{Encoding, with_view},
    error::{INVALID_VALUE, invalid, unusable},
    input::{self, Arg},
    lock::Lock,
    output::{Answer, ToPy, dataclass},
    tracker::Tracker,
    vector::{pickle, runner::call},
    workers::{self, Workers},
};

const MAX_GAMES: usize = 1 << 20;

/// Monte Carlo tree search of many games by the same rules, with your estimates at the leaves. It
/// runs on threads and without the GIL, and goes the same way on any number of them.
///
/// Each of `games` is a `Game`, which stands for the view of its seat to move, or the `View` of a
/// seat that must move. Nothing that this seat cannot see is used. `trackers` has that seat's
/// `Tracker`, or None, for each game. A game that is over gets no leaf.
///
/// At each decision the seat to move picks the action with the best `mean value + exploration *
/// prior * sqrt(visits of the node) / (1 + visits of the action)`, by its own value. `dtype` is that
/// of the observations, as for `Encoding`.
///
/// Threads that share a search take turns. A copy or a pickle has the same future.
#[pyclass(frozen, module = "catan")]
pub struct TreeSearch {
    core: Lock<tree::TreeSearch>,
    len: usize,
    players: usize,
    encoding: Py<Encoding>,
    /// What the caller asked for. Without a number, a pickle takes the cores of its new machine.
    threads: Option<usize>,
    workers: Workers,
}

/// Reads a list with at most an entry for each game that a search can have.
fn list<T>(
    value: Arg,
    name: &str,
    read: impl Fn(Arg) -> Option<T>,
    what: &str,
) -> PyResult<Vec<T>> {
    let fault = || {
        invalid(
            INVALID_VALUE,
            name,
            format_args!("expected a list of at most {MAX_GAMES}, each {what}"),
        )
    };
    if value.len().is_ok_and(|len| len > MAX_GAMES) {
        return Err(fault());
    }
    let mut entries = Vec::new();
    for (at, item) in value.try_iter().map_err(|_| fault())?.enumerate() {
        value.py().check_signals()?;
        if at == MAX_GAMES {
            return Err(fault());
        }
        let entry = read(&item?).ok_or_else(|| {
            invalid(INVALID_VALUE, &format!("{name}[{at}]"), format_args!("expected {what}"))
        })?;
        entries.try_reserve(1).map_err(|reason| PyMemoryError::new_err(reason.to_string()))?;
        entries.push(entry);
    }
    Ok(entries)
}

fn read_trackers(value: Option<Arg>, games: usize) -> PyResult<Vec<Option<catan_core::Tracker>>> {
    let Some(value) = value else { return Ok(Vec::new()) };
    let read = |item: Arg| match item.cast_exact::<Tracker>() {
        Ok(tracker) => Some(Some(tracker.get().core())),
        Err(_) => item.is_none().then_some(None),
    };
    let trackers = list(value, "trackers", read, "a Tracker or None")?;
    if trackers.len() != games {
        let reason =
            format!("expected one for each of the {games} games, found {}", trackers.len());
        return Err(invalid(INVALID_VALUE, "trackers", reason));
    }
    Ok(trackers)
}

/// Reads any table of numbers as float32, without a copy if it is that already.
fn table<'py>(value: Arg<'_, 'py>, name: &str) -> PyResult<Bound<'py, PyUntypedArray>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    static REQUIRE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = value.py();
    let fault = |cause: &dyn std::fmt::Display| {
        invalid(INVALID_VALUE, name, format_args!("expected an array of numbers: {cause}"))
    };
    let array = AS_ARRAY.import(py, "numpy", "asarray")?.call1((value,)).map_err(|error| {
        if error.is_instance_of::<pyo3::exceptions::PyException>(py) {
            fault(&error)
        } else {
            error
        }
    })?;
    let array = array.cast_into::<PyUntypedArray>()?;
    if !b"biuf".contains(&array.dtype().kind()) {
        return Err(fault(&format_args!("found {}", array.dtype())));
    }
    if array.dtype().is_equiv_to(&dtype::<f32>(py)) && array.is_c_contiguous() && array.is_aligned()
    {
        return Ok(array);
    }
    let require = REQUIRE.import(py, "numpy", "require")?;
    Ok(require.call1((array, dtype::<f32>(py), intern!(py, "CA")))?.cast_into()?)
}

fn rows<'py>(
    array: Bound<'py, PyUntypedArray>,
    name: &str,
    shape: [usize; 2],
) -> PyResult<PyReadonlyArray2<'py, f32>> {
    if array.shape() != shape {
        let reason = format!("expected the shape {shape:?}, found {:?}", array.shape());
        return Err(invalid(INVALID_VALUE, name, reason));
    }
    let in_use = |_| invalid(INVALID_VALUE, name, "another thread is writing the array");
    array.into_any().cast_into::<PyArray2<f32>>()?.try_readonly().map_err(in_use)
}

impl TreeSearch {
    fn of(
        py: Python<'_>,
        threads: Option<usize>,
        dtype: Dtype,
        make: impl FnOnce(&Workers) -> PyResult<tree::TreeSearch>,
    ) -> PyResult<Self> {
        let workers = Workers::new(threads.map_or_else(|| workers::threads(None), Ok)?)?;
        let core = make(&workers)?;
        let (len, players) = (core.len(), core.view(0).seats().len());
        let encoding = Py::new(py, Encoding::of(core.view(0), dtype))?;
        Ok(Self { core: Lock::new(core), len, players, encoding, threads, workers })
    }

    fn actions(&self) -> usize {
        self.encoding.get().core.action_count()
    }
}

fn read_threads(threads: Option<Arg>) -> PyResult<Option<usize>> {
    threads.map(|threads| workers::threads(Some(threads))).transpose()
}

#[pymethods]
impl TreeSearch {
    #[new]
    #[pyo3(
        signature = (games, simulations=None, seed=None, threads=None, *, trackers=None, exploration=None, dtype=None),
        text_signature = "(games, simulations=200, seed=0, threads=None, *, trackers=None, exploration=1.25, dtype='float32')"
    )]
    fn new(
        games: Arg,
        simulations: Option<Arg>,
        seed: Option<Arg>,
        threads: Option<Arg>,
        trackers: Option<Arg>,
        exploration: Option<Arg>,
        dtype: Option<Arg>,
    ) -> PyResult<Self> {
        let (py, most) = (games.py(), tree::TreeSearch::MAX_SIMULATIONS as usize);
        let simulations =
            simulations.map_or(Ok(200), |it| input::count(it, "simulations", 1..=most))?;
        let seed = seed.map_or(Ok(0), |seed| input::seed(py, Some(seed)))?;
        let not_a_number = |_| invalid(INVALID_VALUE, "exploration", "expected a number");
        let exploration =
            exploration.map(|it| it.extract::<f32>().map_err(not_a_number)).transpose()?;
        let (threads, dtype) = (read_threads(threads)?, Dtype::read(dtype)?);
        let view = |game: Arg| with_view(game, |view| view.clone().into_owned()).ok();
        let views: Vec<View<'static>> = list(games, "games", view, "a Game or a View")?;
        let trackers = read_trackers(trackers, views.len())?;
        let tracker = |at: usize| trackers.get(at).and_then(Option::as_ref);
        let games =
            Vec::from_iter(views.into_iter().enumerate().map(|(at, view)| (view, tracker(at))));
        Self::of(py, threads, dtype, |workers| {
            call(py, workers, |runner| {
                let core = tree::TreeSearch::new(&games, simulations as u32, seed, runner)?;
                Ok(if let Some(weight) = exploration { core.exploration(weight)? } else { core })
            })
        })
    }

    /// The layout of the masks, observations, priors and visits.
    #[getter]
    fn encoding(&self, py: Python<'_>) -> Py<Encoding> {
        self.encoding.clone_ref(py)
    }

    /// The next leaf of each tree that has one, in new arrays, or None when the search is done.
    ///
    /// The first call gives the roots. Until a `backup`, it gives the same leaves again.
    fn leaves(&self, py: Python<'_>) -> Answer {
        let (encoding, len) = (self.encoding.get(), self.len);
        let shape = [len, encoding.core.observation_size()];
        let mut observations = Observations::new(py, encoding.dtype, None, "", &shape)?;
        let mut masks = Buffer::new(py, None, "", &[len, self.actions()])?;
        let (rows, flags) = (observations.entries(), masks.entries());
        let (games, seats, is_root): (Vec<i64>, Vec<i64>, bool) = self.core.with(py, |core| {
            call(py, &self.workers, |runner| match rows {
                (floats, []) => core.leaves(floats, flags, runner),
                (_, bytes) => core.leaves_i8(bytes, flags, runner),
            })?;
            let (games, seats) =
                core.waiting().map(|(at, seat)| (at as i64, seat.index() as i64)).unzip();
            Ok((games, seats, core.is_at_root()))
        })?;
        let count = games.len();
        if count == 0 {
            return Ok(py.None());
        }
        let filled = |array: Py<PyAny>| match count {
            _ if count == len => Ok(array),
            _ => array.bind(py).get_item(PySlice::new(py, 0, count as isize, 1)).map(Bound::unbind),
        };
        let (observations, masks) = (filled(observations.finish()), filled(masks.finish()));
        let (seats, games) = (array(py, &seats, &[count]), array(py, &games, &[count]));
        dataclass!(py, "catan._values", "Leaves", observations, masks, seats, games, is_root)
    }

    /// Takes `priors` [leaves, actions] and `values` [leaves, players] for the last leaves.
    ///
    /// The priors of the legal actions are scaled to a sum of 1, or are even if all are 0. The values
    /// are for seat 0, seat 1 and so on, whoever decides at the leaf. The search itself values the
    /// end of a game as `VectorGame` does: the winner gets 1, and the others share -1.
    ///
    /// A wrong shape, a number that is not finite or a negative prior is a `CatanError`, and the
    /// trees stay as they were.
    fn backup(&self, priors: Arg, values: Arg) -> PyResult<()> {
        let py = priors.py();
        let (priors, values) = (table(priors, "priors")?, table(values, "values")?);
        self.core.with(py, |core| {
            let count = core.waiting().count();
            let arrays = (count > 0).then(|| {
                let priors = rows(priors, "priors", [count, self.actions()])?;
                PyResult::Ok((priors, rows(values, "values", [count, self.players])?))
            });
            // With no leaves out, the core says so.
            let arrays = arrays.transpose()?;
            let (priors, values) = match &arrays {
                Some((priors, values)) => (priors.as_slice()?, values.as_slice()?),
                None => Default::default(),
            };
            call(py, &self.workers, |runner| Ok(core.backup(priors, values, runner)))?
                .map_err(unusable)
        })
    }

    /// How many simulations have begun with each action, as int64 [games, actions].
    fn visits(&self, py: Python<'_>) -> Answer {
        let mut out = Buffer::<i64>::new(py, None, "", &[self.len, self.actions()])?;
        out.entries().fill(0);
        self.core.with(py, |core| {
            for (game, row) in out.entries().chunks_exact_mut(self.actions()).enumerate() {
                core.visits(game).for_each(|(index, visits)| row[index] = visits.into());
            }
            Ok(())
        })?;
        Ok(out.finish())
    }

    /// What each game is worth to each seat, as float32 [games, players]: the mean over its root and
    /// its simulations.
    fn values(&self, py: Python<'_>) -> Answer {
        let values = self.core.with(py, |core| {
            Ok(Vec::from_iter((0..self.len).flat_map(|game| core.values(game)).copied()))
        })?;
        array(py, &values, &[self.len, self.players])
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        Self::of(py, self.threads, self.encoding.get().dtype, |workers| {
            self.core.with(py, |core| call(py, workers, |runner| core.try_clone(runner)))
        })
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: Arg) -> PyResult<Self> {
        self.__copy__(py)
    }

    /// Pickles name this.
    #[staticmethod]
    fn _unpickle(py: Python<'_>, bytes: &[u8], threads: Option<Arg>, dtype: Arg) -> PyResult<Self> {
        Self::of(py, read_threads(threads)?, Dtype::read(Some(dtype))?, |workers| {
            let core = call(py, workers, |runner| Ok(pickle::read(bytes, runner)))?;
            core.map_err(|reason| invalid("invalid_save", "", reason))
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let bytes = self
            .core
            .with(py, |core| call(py, &self.workers, |runner| Ok(pickle::write(core, runner))))?;
        let bytes = bytes.map_err(|reason| PyMemoryError::new_err(reason.to_string()))?;
        let copy = PyBytes::new_with(py, bytes.len(), |copy| {
            copy.copy_from_slice(&bytes);
            Ok(())
        })?;
        let arguments = (copy, self.threads, self.encoding.get().dtype.of(py));
        (py.get_type::<Self>().getattr("_unpickle")?, arguments).into_pyobject(py)
    }

    fn __len__(&self) -> usize {
        self.len
    }

    fn __repr__(&self) -> String {
        format!("<catan.TreeSearch: {} games of {} players>", self.len, self.players)
    }
}
