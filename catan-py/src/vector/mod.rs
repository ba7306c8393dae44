//! `catan.VectorGame`: many games, stepped in one call.

mod arguments;
pub mod pickle;
pub mod runner;

use arguments::{flag, seeds};
use catan_core::{
    History,
    batch::{Batch, Outputs},
};
use numpy::Element;
use pyo3::{
    exceptions::PyMemoryError,
    prelude::*,
    types::{PyBytes, PyTuple},
};
use runner::call;

use crate::{
    arrays::{self, Buffer, Dtype, Observations},
    encoding::{self, Encoding},
    error::{INVALID_VALUE, invalid},
    input::{self, Arg, read},
    lock::Lock,
    message,
    output::{Answer, ToPy},
    workers::{self, Workers},
};

const MAX_GAMES: usize = 1 << 24;

/// `n` games by the same rules, each waiting for a decision of the caller. They are stepped
/// together, on threads and without the GIL, and go the same way on any number of threads.
///
/// The rules are given as to `Game`. `seed` is a number, or one for each game. `agents` has for each
/// seat the name of a built-in agent, such as "search:500", or None for the caller; by default the
/// caller plays all. It may also be one such list for each game. `play_forced` also plays for the
/// caller where only one action is legal. A game is truncated after `turn_limit` turns. Without
/// `auto_reset`, a game that has ended waits for `reset`.
///
/// With `starts`, a list of games, each game goes on from one of them with its own dice, and the
/// rules are theirs. They are taken in turn: game `i` starts from number `i`, then from `i + n`, and
/// so on round the list. With `history`, the games keep their moves and events. `dtype` and `parts`
/// are as for `Encoding`.
///
/// A call is whole or not at all, also after Ctrl-C. Threads that share a batch take turns. A copy
/// or a pickle has the same future.
#[pyclass(frozen, module = "catan")]
pub struct VectorGame {
    batch: Lock<Batch>,
    len: usize,
    players: usize,
    encoding: Py<Encoding>,
    /// What the caller asked for. Without a number, a pickle takes the cores of its new machine.
    threads: Option<usize>,
    workers: Workers,
}

fn entries<'a, T: Element>(buffer: &'a mut Option<Buffer<'_, T>>) -> &'a mut [T] {
    buffer.as_mut().map(Buffer::entries).unwrap_or_default()
}

impl VectorGame {
    /// `make` gives a batch that has at least one game.
    fn of(
        py: Python<'_>,
        threads: Option<usize>,
        dtype: Dtype,
        make: impl FnOnce(&Workers) -> PyResult<Batch>,
    ) -> PyResult<Self> {
        let workers = Workers::new(threads.map_or_else(|| workers::threads(None), Ok)?)?;
        let batch = make(&workers)?;
        let (len, players) = (batch.len(), batch.game(0).seats().len());
        let encoding = Py::new(
            py,
            Encoding::with_core(batch.encoding().clone(), batch.game(0).view(None), dtype),
        )?;
        Ok(Self { batch: Lock::new(batch), len, players, encoding, threads, workers })
    }

    fn mask_shape(&self) -> [usize; 2] {
        [self.len, self.encoding.get().core.action_count()]
    }

    fn observation_array<'py>(
        &self,
        py: Python<'py>,
        given: Option<Arg<'_, 'py>>,
        name: &str,
    ) -> PyResult<Observations<'py>> {
        let Encoding { core, dtype, .. } = self.encoding.get();
        Observations::new(py, *dtype, given, name, &[self.len, core.observation_size()])
    }

    fn index(&self, index: Arg) -> PyResult<usize> {
        input::count(index, "index", 0..=self.len - 1)
    }

    fn only(&self, only: Option<Arg>) -> PyResult<Option<Vec<bool>>> {
        only.map(|only| arrays::flags(only, "only", self.len)).transpose()
    }
}

fn no_history() -> PyErr {
    invalid(INVALID_VALUE, "history", "the batch keeps none: make it with history=True")
}

fn read_threads(threads: Option<Arg>) -> PyResult<Option<usize>> {
    threads.map(|threads| workers::threads(Some(threads))).transpose()
}

#[pymethods]
impl VectorGame {
    #[new]
    #[pyo3(
        signature = (n, players=None, *, modules=None, board=None, options=None, position=None, colors=None, seed=None, threads=None, agents=None, play_forced=None, turn_limit=None, auto_reset=None, starts=None, history=None, dtype=None, parts=None),
        text_signature = "(n, players=4, *, modules=None, board=None, options=None, position=None, colors=None, seed=0, threads=None, agents=None, play_forced=False, turn_limit=2000, auto_reset=True, starts=None, history=False, dtype='float32', parts=None)"
    )]
    #[allow(clippy::too_many_arguments)] // They are Python's keywords.
    fn new(
        n: Arg,
        players: Option<Arg>,
        modules: Option<Arg>,
        board: Option<Arg>,
        options: Option<Arg>,
        position: Option<Arg>,
        colors: Option<Arg>,
        seed: Option<Arg>,
        threads: Option<Arg>,
        agents: Option<Arg>,
        play_forced: Option<Arg>,
        turn_limit: Option<Arg>,
        auto_reset: Option<Arg>,
        starts: Option<Arg>,
        history: Option<Arg>,
        dtype: Option<Arg>,
        parts: Option<Arg>,
    ) -> PyResult<Self> {
        let (py, count) = (n.py(), input::count(n, "n", 1..=MAX_GAMES)?);
        let keys = [
            ("players", players),
            ("modules", modules),
            ("board", board),
            ("options", options),
            ("position", position),
            ("colors", colors),
        ];
        let starts = starts.map(|starts| arguments::games(starts, "starts")).transpose()?;
        let config = arguments::config(py, &keys, starts.as_deref())?;
        let plays_forced = flag(play_forced, "play_forced", false)?;
        let setup = arguments::setup(config, agents, turn_limit, plays_forced)?
            .starts(starts.unwrap_or_default())
            .parts(&encoding::read_parts(parts)?)
            .history(flag(history, "history", false)?);
        let auto_reset = flag(auto_reset, "auto_reset", true)?;
        let seeds = seeds(py, seed, count)?;
        Self::of(py, read_threads(threads)?, Dtype::read(dtype)?, |workers| {
            let batch = call(py, workers, |runner| Batch::new(setup, &seeds, runner))?;
            Ok(batch.auto_reset(auto_reset))
        })
    }

    /// The layout of the masks and observations.
    #[getter]
    fn encoding(&self, py: Python<'_>) -> Py<Encoding> {
        self.encoding.clone_ref(py)
    }

    /// How many players each game has.
    #[getter]
    fn players(&self) -> usize {
        self.players
    }

    /// Starts new games: all, or those that the booleans in `only` pick.
    ///
    /// With a seed they are the games of a new `VectorGame`. Without, each is the next of its series.
    #[pyo3(signature = (seed=None, *, only=None))]
    fn reset(&self, py: Python<'_>, seed: Option<Arg>, only: Option<Arg>) -> PyResult<()> {
        let seeds = seed.map(|seed| seeds(py, Some(seed), self.len)).transpose()?;
        let only = self.only(only)?;
        self.batch.with(py, |batch| {
            call(py, &self.workers, |runner| batch.reset(seeds.as_deref(), only.as_deref(), runner))
        })
    }

    /// Puts copies of `games` in at `indices`, each with the dice that it has to come. The agents
    /// there start afresh, and play on to the caller's next decision. The games must have the
    /// batch's rules, on any board of the same shape, and must not be over.
    fn set_games(&self, indices: Arg, games: Arg) -> PyResult<()> {
        let (py, games) = (games.py(), arguments::games(games, "games")?);
        let indices = arguments::indices(indices)?;
        if indices.len() != games.len() {
            let reason = format!("there are {} for {} games", indices.len(), games.len());
            return Err(invalid(INVALID_VALUE, "indices", reason));
        }
        let games = Vec::from_iter(indices.into_iter().zip(games));
        self.batch
            .with(py, |batch| call(py, &self.workers, |runner| batch.set_games(&games, runner)))
    }

    /// Plays any action, or None, for the seat to move in each game. The next step reports an end.
    fn _apply(&self, py: Python<'_>, actions: Vec<Option<Bound<'_, PyAny>>>) -> PyResult<()> {
        let actions = actions.iter().map(|action| action.as_ref().map(message::action).transpose());
        let actions: Vec<_> = actions.collect::<PyResult<_>>()?;
        self.batch.with(py, |batch| call(py, &self.workers, |runner| batch.apply(&actions, runner)))
    }

    /// Plays one index in each game, or in those that the booleans in `only` pick.
    ///
    /// Returns `rewards` [n, players], `terminated` [n] and `truncated` [n], in new arrays or in the
    /// three of `out`. The winner gets 1, and the others share -1. Arrays given as `masks` and
    /// `observations` are filled in the same pass. A game that has already ended ignores its index.
    ///
    /// An array given as `final_observations` gets a row for each game that ends: what the seat that
    /// was asked last knows of its end, before it restarts. The other rows are left as they are.
    ///
    /// One illegal index raises an `IllegalAction` that names the game, and no game moves.
    #[pyo3(signature = (indices, *, only=None, out=None, masks=None, observations=None, final_observations=None))]
    fn step<'py>(
        &self,
        indices: Arg<'_, 'py>,
        only: Option<Arg>,
        out: Option<Arg<'_, 'py>>,
        masks: Option<Arg<'_, 'py>>,
        observations: Option<Arg<'_, 'py>>,
        final_observations: Option<Arg<'_, 'py>>,
    ) -> PyResult<(Py<PyAny>, Py<PyAny>, Py<PyAny>)> {
        let (py, count) = (indices.py(), self.len);
        let (indices, only) = (arrays::integers(indices, "indices", count)?, self.only(only)?);
        let out = out.map(|out| out.extract::<[Bound<'py, PyAny>; 3]>()).transpose();
        let out = out.map_err(|_| invalid(INVALID_VALUE, "out", "expected three arrays"))?;
        let given = |at: usize| out.as_ref().map(|arrays| &arrays[at]);
        self.batch.with(py, |batch| {
            let mut rewards = Buffer::new(py, given(0), "out[0]", &[count, self.players])?;
            let mut terminated = Buffer::new(py, given(1), "out[1]", &[count])?;
            let mut truncated = Buffer::new(py, given(2), "out[2]", &[count])?;
            let masks = masks.map(|_| Buffer::new(py, masks, "masks", &self.mask_shape()));
            let observations =
                observations.map(|_| self.observation_array(py, observations, "observations"));
            let (mut masks, mut observations) = (masks.transpose()?, observations.transpose()?);
            let (floats, bytes) =
                observations.as_mut().map(Observations::entries).unwrap_or_default();
            let finals = final_observations
                .map(|it| self.observation_array(py, Some(it), "final_observations"));
            let mut finals = finals.transpose()?;
            let (final_floats, final_bytes) =
                finals.as_mut().map(Observations::entries).unwrap_or_default();
            let out = Outputs::default()
                .rewards(rewards.entries())
                .terminated(terminated.entries())
                .truncated(truncated.entries())
                .masks(entries(&mut masks))
                .observations(floats)
                .observations_i8(bytes)
                .final_observations(final_floats)
                .final_observations_i8(final_bytes);
            call(py, &self.workers, |runner| batch.step(&indices, only.as_deref(), out, runner))?;
            Ok((rewards.finish(), terminated.finish(), truncated.finish()))
        })
    }

    /// The legal indices of each game, as booleans [n, actions], in a new array or in `out`. Without
    /// `auto_reset`, a game that has ended has none.
    #[pyo3(signature = (out=None))]
    fn masks<'py>(&self, py: Python<'py>, out: Option<Arg<'_, 'py>>) -> Answer {
        self.batch.with(py, |batch| {
            let mut array = Buffer::new(py, out, "out", &self.mask_shape())?;
            let out = Outputs::default().masks(array.entries());
            call(py, &self.workers, |runner| batch.observe(out, runner))?;
            Ok(array.finish())
        })
    }

    /// What the seat in `seats()` knows of each game, as [n, features] of `dtype`, in a new array or
    /// in `out`. With `seat`, one of the caller's, it is what that seat knows.
    #[pyo3(signature = (out=None, *, seat=None))]
    fn observations<'py>(
        &self,
        py: Python<'py>,
        out: Option<Arg<'_, 'py>>,
        seat: Option<Arg>,
    ) -> Answer {
        let seat = seat.map(input::seat).transpose()?;
        self.batch.with(py, |batch| {
            let mut array = self.observation_array(py, out, "out")?;
            let (floats, bytes) = array.entries();
            let out = Outputs::default().observations(floats).observations_i8(bytes).viewer(seat);
            call(py, &self.workers, |runner| batch.observe(out, runner))?;
            Ok(array.finish())
        })
    }

    /// The seat to move in each game, as int64 [n], in a new array or in `out`. In a game that has
    /// ended it is the caller's seat that was asked last.
    #[pyo3(signature = (out=None))]
    fn seats<'py>(&self, py: Python<'py>, out: Option<Arg<'_, 'py>>) -> Answer {
        self.batch.with(py, |batch| {
            let mut out = Buffer::new(py, out, "out", &[self.len])?;
            for (game, entry) in out.entries().iter_mut().enumerate() {
                *entry = batch.seat(game).index() as i64;
            }
            Ok(out.finish())
        })
    }

    /// A copy of one game, with its secrets. It has its moves if the batch keeps a history, unless
    /// `history` is False, which is quicker.
    #[pyo3(signature = (index, *, history=None))]
    fn game(&self, index: Arg, history: Option<Arg>) -> Answer {
        let (py, index) = (index.py(), self.index(index)?);
        let wanted: Option<bool> = history.map(|flag| read(flag, "history")).transpose()?;
        let game = self.batch.with(py, |batch| {
            match (wanted != Some(false)).then(|| batch.history(index)).flatten() {
                None if wanted == Some(true) => Err(no_history()),
                found => Ok(found.unwrap_or_else(|| History::new(batch.game(index).clone()))),
            }
        });
        game.to_py(py)
    }

    /// The last game that ended at `index` and has made way for another, with its moves; or None
    /// before there is one. It needs `history=True`.
    fn last_game(&self, index: Arg) -> Answer {
        let (py, index) = (index.py(), self.index(index)?);
        let game = self.batch.with(py, |batch| {
            batch.events(index).map(|_| batch.last_history(index)).ok_or_else(no_history)
        });
        game.to_py(py)
    }

    /// What has happened in one game, unredacted, without the first `start` events. It needs
    /// `history=True`.
    #[pyo3(signature = (index, start=None), text_signature = "($self, index, start=0)")]
    fn events(&self, index: Arg, start: Option<Arg>) -> Answer {
        let (py, index) = (index.py(), self.index(index)?);
        let start = start.map_or(Ok(0), |it| input::count(it, "start", 0..=u32::MAX as usize))?;
        let events = self.batch.with(py, |batch| {
            Ok(batch
                .events(index)
                .ok_or_else(no_history)?
                .get(start..)
                .unwrap_or_default()
                .to_vec())
        });
        message::list(py, &events?)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        Self::of(py, self.threads, self.encoding.get().dtype, |workers| {
            self.batch.with(py, |batch| call(py, workers, |runner| batch.try_clone(runner)))
        })
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: Arg) -> PyResult<Self> {
        self.__copy__(py)
    }

    /// Pickles name this.
    #[staticmethod]
    #[pyo3(signature = (bytes, threads, dtype=None))]
    fn _unpickle(
        py: Python<'_>,
        bytes: &[u8],
        threads: Option<Arg>,
        dtype: Option<Arg>,
    ) -> PyResult<Self> {
        Self::of(py, read_threads(threads)?, Dtype::read(dtype)?, |workers| {
            match call(py, workers, |runner| Ok(pickle::read::<Batch>(bytes, runner)))? {
                Ok(batch) if batch.is_empty() => Err(invalid("invalid_save", "", "it has no game")),
                batch => batch.map_err(|reason| invalid("invalid_save", "", reason)),
            }
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let bytes = self
            .batch
            .with(py, |batch| call(py, &self.workers, |runner| Ok(pickle::write(batch, runner))))?;
        let bytes = bytes.map_err(|reason| PyMemoryError::new_err(reason.to_string()))?;
        let copy = PyBytes::new_with(py, bytes.len(), |copy| {
            copy.copy_from_slice(&bytes);
            Ok(())
        })?;
        (
            py.get_type::<Self>().getattr("_unpickle")?,
            (copy, self.threads, self.encoding.get().dtype.of(py)),
        )
            .into_pyobject(py)
    }

    fn __len__(&self) -> usize {
        self.len
    }

    fn __repr__(&self) -> String {
        format!("<catan.VectorGame: {} games of {} players>", self.len, self.players)
    }
}
