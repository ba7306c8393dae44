//! NumPy arrays, in and out.

use numpy::{Element, PyArrayDyn, PyReadwriteArrayDyn, dtype, prelude::*};
use pyo3::{intern, prelude::*, sync::PyOnceLock};

use crate::{
    error::{INVALID_VALUE, invalid},
    input::Arg,
    output::Answer,
};

/// An array that is being written: the caller's own, or a new one.
pub struct Buffer<'py, T: Element>(PyReadwriteArrayDyn<'py, T>);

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
        let borrowed = array.try_readwrite();
        let reason = "the array is read-only, or overlaps another that is in use";
        borrowed.map(Self).map_err(|_| invalid(INVALID_VALUE, name, reason))
    }

    pub fn entries(&mut self) -> &mut [T] {
        self.0.as_slice_mut().expect("the array is contiguous")
    }

    pub fn finish(self) -> Py<PyAny> {
        self.0.as_any().clone().unbind()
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
    column(value, name, length, (b"iu", "integers"))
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
