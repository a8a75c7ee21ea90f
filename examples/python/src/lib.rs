//! The module `queentab._native`. Its callers in Python have checked the arguments, and pass flat,
//! contiguous arrays.

mod cells;
mod counting;
mod workers;

use cells::Cells;
use counting::Question;
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use queentab::{Board, Solutions};
use std::num::NonZero;
use workers::Workers;

/// Up to this size, a board's solutions are listed before a thread would have started.
const QUICK_TO_LIST: usize = 10;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{cell_counts, count_cells, count_masks, solutions};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

#[pyfunction]
fn count_masks(
    py: Python<'_>,
    n: usize,
    masks: PyReadonlyArray1<'_, u64>,
    mut counts: PyReadwriteArray1<'_, i64>,
    question: (bool, bool),
    threads: Option<NonZero<usize>>,
) -> PyResult<()> {
    let (masks, counts) = (masks.as_slice()?, counts.as_slice_mut()?);
    let (question, mut workers) = (Question::from(question), Workers::new(threads));
    let fill = |first: usize, room: &mut [u64]| room.copy_from_slice(&masks[first..][..room.len()]);
    py.detach(|| counting::by_masks(question, n, fill, counts, &mut workers))
}

#[pyfunction]
fn count_cells(
    py: Python<'_>,
    n: usize,
    cells: PyReadonlyArray1<'_, u8>,
    true_is_free: bool,
    mut counts: PyReadwriteArray1<'_, i64>,
    question: (bool, bool),
    threads: Option<NonZero<usize>>,
) -> PyResult<()> {
    let cells = Cells::new(n, cells.as_slice()?, true_is_free)?;
    let counts = counts.as_slice_mut()?;
    let (question, mut workers) = (Question::from(question), Workers::new(threads));
    py.detach(|| counting::count(question, cells, counts, &mut workers))
}

#[pyfunction]
fn cell_counts(
    py: Python<'_>,
    n: usize,
    cells: PyReadonlyArray1<'_, u8>,
    true_is_free: bool,
    mut counts: PyReadwriteArray1<'_, i64>,
    threads: Option<NonZero<usize>>,
) -> PyResult<()> {
    let cells = Cells::new(n, cells.as_slice()?, true_is_free)?;
    let counts = counts.as_slice_mut()?;
    py.detach(|| counting::cell_counts(cells, counts, &mut Workers::new(threads)))
}

#[pyfunction]
fn solutions<'py>(
    py: Python<'py>,
    n: usize,
    cells: PyReadonlyArray1<'_, u8>,
    true_is_free: bool,
    threads: Option<NonZero<usize>>,
) -> PyResult<Bound<'py, PyArray2<i8>>> {
    let board: Board = Cells::new(n, cells.as_slice()?, true_is_free)?.board(0);
    let mut workers = Workers::new(threads);
    if n <= QUICK_TO_LIST {
        workers.limit(1);
    }
    let list = |piece: Solutions| {
        let mut columns: Vec<i8> = Vec::new();
        piece.for_each(|found| columns.extend(found.columns().map(|column| column as i8)));
        Ok(columns)
    };
    let all = || {
        workers
            .map(board.solutions().split(), list)
            .map(|pieces| pieces.concat())
    };
    let columns: Vec<i8> = py.detach(all)?;
    // The empty board has one solution, of no queens.
    let len = columns.len().checked_div(n).unwrap_or(1);
    PyArray1::from_vec(py, columns).reshape([len, n])
}

/// The library's refusal, for Python.
fn refusal(error: queentab::Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}
