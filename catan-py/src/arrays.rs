//! NumPy arrays, in and out.

use std::ops::Range;

use numpy::{Element, PyArray1, PyArrayDescr, PyArrayDyn, PyReadwriteArrayDyn, dtype, prelude::*};
use parking_lot::Mutex;
use pyo3::{intern, prelude::*, sync::PyOnceLock};

use crate::{
    error::{INVALID_VALUE, invalid},
    input::Arg,
    output::Answer,
};

/// An array that is being written: the caller's own, or a new one.
pub struct Buffer<'py, T: Element> {
    array: PyReadwriteArrayDyn<'py, T>,
    _claim: Option<Claim>,
}

/// The addresses of the callers' arrays that are being written. The `numpy` crate tells arrays apart
/// by their base objects, and two of those can share their memory.
static CLAIMED: Mutex<Vec<Range<usize>>> = Mutex::new(Vec::new());

/// An entry of [`CLAIMED`], for as long as this lives.
struct Claim(Range<usize>);

impl Claim {
    fn new(bytes: Range<usize>) -> Option<Self> {
        let mut claimed = CLAIMED.lock();
        let is_free = claimed.iter().all(|it| it.end <= bytes.start || bytes.end <= it.start);
        is_free.then(|| (claimed.push(bytes.clone()), Self(bytes)).1)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.lock().retain(|bytes| *bytes != self.0);
    }
}

impl<'py, T: Element> Buffer<'py, T> {
    /// Takes the argument called `name`, or without it an array that holds anything at first.
    pub fn new(
        py: Python<'py>,
        given: Option<&Bound<'py, PyAny>>,
        name: &str,
        shape: &[usize],
    ) -> PyResult<Self> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        // NumPy raises a `MemoryError` where its Rust binding would panic.
        let empty = EMPTY.import(py, "numpy", "empty")?;
        let array = match given {
            Some(array) => array.clone(),
            None => empty.call1((shape, dtype::<T>(py)))?,
        };
        let fitting = array.cast_into::<PyArrayDyn<T>>().ok();
        let fitting =
            fitting.filter(|it| it.shape() == shape && it.is_c_contiguous() && it.is_aligned());
        let array = fitting.ok_or_else(|| {
            let reason =
                format!("expected a C-ordered {} array of shape {shape:?}", dtype::<T>(py));
            invalid(INVALID_VALUE, name, reason)
        })?;
        let reason = "the array is read-only, or overlaps another that this call or another \
            thread is writing";
        let (fault, start) = (|| invalid(INVALID_VALUE, name, reason), array.data().addr());
        let bytes = start..start + array.len() * size_of::<T>();
        let _claim = given.map(|_| Claim::new(bytes).ok_or_else(fault)).transpose()?;
        Ok(Self { array: array.try_readwrite().map_err(|_| fault())?, _claim })
    }

    pub fn entries(&mut self) -> &mut [T] {
        self.array.as_slice_mut().expect("the array is contiguous")
    }

    pub fn finish(self) -> Py<PyAny> {
        self.array.as_any().clone().unbind()
    }
}

/// The type of an observation's entries.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dtype {
    #[default]
    Float32,
    Int8,
}

impl Dtype {
    /// Reads all that `numpy.dtype` takes for one of the two.
    pub fn read(value: Option<Arg>) -> PyResult<Self> {
        let Some(value) = value else { return Ok(Self::default()) };
        let (py, given) = (value.py(), PyArrayDescr::new(value.py(), value).ok());
        let is_given =
            |it: &Self| given.as_ref().is_some_and(|given| given.is_equiv_to(&it.of(py)));
        let fault = || invalid(INVALID_VALUE, "dtype", "expected \"float32\" or \"int8\"");
        [Self::Float32, Self::Int8].into_iter().find(is_given).ok_or_else(fault)
    }

    pub fn of(self, py: Python<'_>) -> Bound<'_, PyArrayDescr> {
        match self {
            Self::Float32 => dtype::<f32>(py),
            Self::Int8 => dtype::<i8>(py),
        }
    }
}

/// An array of observations that is being written.
pub enum Observations<'py> {
    Float32(Buffer<'py, f32>),
    Int8(Buffer<'py, i8>),
}

impl<'py> Observations<'py> {
    /// As [`Buffer::new`].
    pub fn new(
        py: Python<'py>,
        dtype: Dtype,
        given: Option<&Bound<'py, PyAny>>,
        name: &str,
        shape: &[usize],
    ) -> PyResult<Self> {
        match dtype {
            Dtype::Float32 => Buffer::new(py, given, name, shape).map(Self::Float32),
            Dtype::Int8 => Buffer::new(py, given, name, shape).map(Self::Int8),
        }
    }

    /// The entries as either type. Those of the type that it does not have are empty.
    pub fn entries(&mut self) -> (&mut [f32], &mut [i8]) {
        match self {
            Self::Float32(buffer) => (buffer.entries(), &mut []),
            Self::Int8(buffer) => (&mut [], buffer.entries()),
        }
    }

    pub fn finish(self) -> Py<PyAny> {
        match self {
            Self::Float32(buffer) => buffer.finish(),
            Self::Int8(buffer) => buffer.finish(),
        }
    }
}

/// A new array with these entries.
pub fn array<T: Element + Copy>(py: Python<'_>, entries: &[T], shape: &[usize]) -> Answer {
    let mut buffer = Buffer::new(py, None, "", shape)?;
    buffer.entries().copy_from_slice(entries);
    Ok(buffer.finish())
}

/// Reads one integer for each game.
pub fn integers(value: Arg, name: &str, length: usize) -> PyResult<Vec<i64>> {
    let ready =
        value.cast::<PyArray1<i64>>().ok().filter(|it| it.len() == length && it.is_aligned());
    let ready = ready.and_then(|array| array.to_vec().ok());
    ready.map_or_else(|| column(value, name, length, (b"iu", "integers")), Ok)
}

/// Reads one flag for each game.
pub fn flags(value: Arg, name: &str, length: usize) -> PyResult<Vec<bool>> {
    column(value, name, length, (b"b", "booleans"))
}

/// `kinds` are NumPy's letters for the types that will do.
fn column<T: Element + Copy>(
    value: Arg,
    name: &str,
    length: usize,
    (kinds, what): (&[u8], &str),
) -> PyResult<Vec<T>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = value.py();
    let fault = || invalid(INVALID_VALUE, name, format_args!("expected {length} {what}"));
    let array = AS_ARRAY.import(py, "numpy", "asarray")?.call1((value,)).map_err(|_| fault())?;
    let array = array.cast_into::<numpy::PyUntypedArray>()?;
    if array.shape() != [length] || !kinds.contains(&array.dtype().kind()) {
        return Err(fault());
    }
    let copy = array.call_method1(intern!(py, "astype"), (dtype::<T>(py),))?;
    copy.cast_into::<PyArrayDyn<T>>()?.to_vec().map_err(|_| fault())
}
