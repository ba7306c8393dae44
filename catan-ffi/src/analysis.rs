//! The analysis of a record.

use catan_core::agents::{Analysis, AnalysisOptions, Judgment, TurningPoint};

use crate::{history::catan_record, prelude::*};

/// What "search" makes of a whole game.
pub struct catan_analysis {
    pub(crate) analysis: Analysis,
    poisoned: AtomicBool,
}

impl Handle for catan_analysis {
    const NAME: &str = "analysis";

    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

/// Each seat's chance to win. They sum to 1, or are all 0 if the game ended without a winner.
#[repr(C)]
pub struct catan_chances {
    /// By seat. It is 0 for a seat that is not playing.
    pub seat: [f32; 8],
}

/// One move of a seat, judged by what that seat could know.
#[repr(C)]
pub struct catan_judgment {
    /// How many steps of the record came before it. An outcome with `is_seeded` is no step.
    pub step: u32,
    /// Who made it.
    pub seat: u8,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 7],
    /// The chances before the move, as the mover could estimate them.
    pub chances: catan_chances,
    /// The move.
    pub played: catan_action,
    /// The move with the best chance. It is `played` unless another is better.
    pub best: catan_action,
    /// By how much the mover's chance after `best` exceeds that after `played`.
    pub loss: f32,
}

/// A step at which the chances to win changed much, by luck or by a move.
#[repr(C)]
pub struct catan_turning_point {
    /// As in `catan_judgment`.
    pub step: u32,
    /// Whose chance changed most.
    pub seat: u8,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 7],
    /// That seat's chance before the step.
    pub before: f32,
    /// Its chance after the step.
    pub after: f32,
}

pub(crate) fn flatten_chances(chances: &[f32]) -> catan_chances {
    catan_chances { seat: std::array::from_fn(|seat| chances.get(seat).copied().unwrap_or(0.0)) }
}

fn flatten_judgment(it: &Judgment) -> catan_judgment {
    catan_judgment {
        step: it.step as u32,
        seat: it.seat.flatten(),
        reserved: [0; 7],
        chances: flatten_chances(&it.chances),
        played: flatten(&it.played),
        best: flatten(&it.best),
        loss: it.loss,
    }
}

fn flatten_turning_point(it: &TurningPoint) -> catan_turning_point {
    let (step, seat) = (it.step as u32, it.seat.flatten());
    catan_turning_point { step, seat, reserved: [0; 7], before: it.before, after: it.after }
}

/// Judges each move by what its seat could know, and finds where the game turned. That takes some
/// seconds. It fails if the record does not replay.
/// `options` is JSON: `{}`, or for example `{"budget": 500, "seed": 1, "seat": 0}`. The budget and
/// the seed are those of "search". With a seat, only its moves are judged, and nothing is told that
/// was hidden from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_analyze(
    record: *const catan_record,
    options: *const c_char,
    out: *mut *mut catan_analysis,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(record, error, |record| {
            let options = AnalysisOptions::from_json(read_text(options, "options")?)?;
            let analysis = record.record.analyze(options)?;
            put_new(out, catan_analysis { analysis, poisoned: false.into() })
        })
    }
}

/// Frees an analysis. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_free(analysis: *mut catan_analysis) {
    unsafe { free(analysis) }
}

/// Lists the chances at the start and after each step. They are estimated with every card known,
/// or else from what the one seat of the options knew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_chances(
    analysis: *const catan_analysis,
    buffer: *mut catan_chances,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(analysis, error, |it| {
            let items = it.analysis.chances().iter().map(|it| flatten_chances(it));
            put_list(buffer, capacity, count, items)
        })
    }
}

/// Lists up to five steps at which those chances changed most, in the order of play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_turning_points(
    analysis: *const catan_analysis,
    buffer: *mut catan_turning_point,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(analysis, error, |it| {
            let items = it.analysis.turning_points().iter().map(flatten_turning_point);
            put_list(buffer, capacity, count, items)
        })
    }
}

/// Lists each move of a seat, forced ones too, in the order of play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_decisions(
    analysis: *const catan_analysis,
    buffer: *mut catan_judgment,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(analysis, error, |it| {
            let items = it.analysis.decisions().iter().map(flatten_judgment);
            put_list(buffer, capacity, count, items)
        })
    }
}

/// Lists up to five of the decisions that lost most, the worst first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_costliest_moves(
    analysis: *const catan_analysis,
    buffer: *mut catan_judgment,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(analysis, error, |it| {
            let items = it.analysis.costliest_moves().iter().map(flatten_judgment);
            put_list(buffer, capacity, count, items)
        })
    }
}

/// Writes the turning points and the costliest moves in plain words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_to_text(
    analysis: *const catan_analysis,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(analysis, error, |it| put_text(buffer, capacity, length, it.analysis.to_text())) }
}

/// Writes the four lists as one JSON object. There a turning point has its events too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_to_json(
    analysis: *const catan_analysis,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(analysis, error, |it| put_text(buffer, capacity, length, it.analysis.to_json())) }
}
