//! Counting cards.

use catan_core::Tracker;

use crate::{game::catan_game, prelude::*, view::catan_view};

/// What one seat, or a spectator, can know of the hidden cards from a view and the events since:
/// resources, commodities, development cards, progress cards and fish tokens.
pub struct catan_tracker {
    tracker: Tracker,
    poisoned: AtomicBool,
}

/// The least and the most of a card that a seat can hold.
#[repr(C)]
pub struct catan_bounds {
    /// The seat has at least so many.
    pub least: u8,
    /// It has at most so many.
    pub most: u8,
}

impl From<Tracker> for catan_tracker {
    fn from(tracker: Tracker) -> Self {
        Self { tracker, poisoned: false.into() }
    }
}

impl Handle for catan_tracker {
    const NAME: &str = "tracker";

    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

/// Starts to count for a view's viewer. A view has no memory, so start before any card is dealt to
/// know the most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_new(
    view: *const catan_view,
    out: *mut *mut catan_tracker,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| put_new(out, Tracker::new(view.view()))) }
}

/// Copies a tracker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_clone(
    tracker: *const catan_tracker,
    out: *mut *mut catan_tracker,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(tracker, error, |it| put_new(out, it.tracker.clone())) }
}

/// Loads a tracker from its JSON form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_from_json(
    json: *const c_char,
    out: *mut *mut catan_tracker,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_new(out, Tracker::from_json(read_text(json, "json")?)?)) }
}

/// Frees a tracker. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_free(tracker: *mut catan_tracker) {
    unsafe { free(tracker) }
}

/// Writes a tracker's JSON form, for bringing it back. Its keys are no part of the API.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_to_json(
    tracker: *const catan_tracker,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(tracker, error, |it| put_text(buffer, capacity, length, it.tracker.to_json())) }
}

/// Tells a tracker of the game's next event. It does not read what its viewer may not see. An event
/// that cannot follow from those before fails with CATAN_ERROR_INVALID_DATA.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_observe(
    tracker: *mut catan_tracker,
    event: *const catan_event,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(tracker, error, |it| Ok(it.tracker.observe(unflatten(read(event, "event")?)?)?))
    }
}

/// How many of a CATAN_CARD_* a seat can hold. The truth is always within the bounds, and they are
/// equal until a card changes hands unseen. A seat that is not playing has 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_bounds(
    tracker: *const catan_tracker,
    seat: u32,
    card: u32,
    out: *mut catan_bounds,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(tracker, error, |it| {
            let (least, most) = it.tracker.bounds(read_seat(seat)?, read_word(card)?);
            put(out, catan_bounds { least, most })
        })
    }
}

/// An estimate of how many of a CATAN_CARD_* a seat holds, within the bounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_expected(
    tracker: *const catan_tracker,
    seat: u32,
    card: u32,
    out: *mut f64,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(tracker, error, |it| put(out, it.tracker.expected(read_seat(seat)?, read_word(card)?)))
    }
}

/// As catan_view_sample, but every hand is within the bounds. It fails with
/// CATAN_ERROR_INVALID_DATA unless `view` is the viewer's, after the last event observed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_tracker_sample(
    tracker: *const catan_tracker,
    view: *const catan_view,
    seed: u64,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(tracker, error, |it| put_new(out, it.tracker.sample(sound(view)?.view(), seed)?))
    }
}
