//! A game as one seat, or a spectator, may know it.

use std::{ptr, sync::OnceLock};

use catan_core::{MoveOption, Seat, View};

use crate::{
    game::catan_game,
    prelude::*,
    table::{Source, catan_table},
};

/// What one viewer may know of a game at one moment, and nothing more. It does not follow the game,
/// and may outlive it.
pub struct catan_view {
    table: catan_table,
    /// Kept, since a client comes back for each option's actions, refusal and words.
    options: OnceLock<Vec<MoveOption>>,
}

/// An opponent's hand that the viewer may look at.
#[repr(C)]
pub struct catan_shown_hand {
    /// Whose it is, or CATAN_NONE if no hand is shown.
    pub seat: u8,
    /// Its cards.
    pub cards: catan_cards,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 7],
}

impl From<View<'_>> for catan_view {
    fn from(view: View<'_>) -> Self {
        Self { table: catan_table::of(Source::View(view.into_owned())), options: OnceLock::new() }
    }
}

impl Handle for catan_view {
    const NAME: &str = "view";

    #[inline]
    fn poisoned(&self) -> &AtomicBool {
        self.table.poisoned()
    }
}

impl catan_view {
    pub(crate) fn view(&self) -> &View<'static> {
        let Source::View(view) = &self.table.source else {
            unreachable!("a view's table holds a view")
        };
        view
    }

    pub(crate) fn options(&self) -> &[MoveOption] {
        self.options.get_or_init(|| self.view().options())
    }
}

/// Makes the view of a seat. CATAN_NONE, or a seat that is not playing, is a spectator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_view(
    game: *const catan_game,
    seat: u32,
    out: *mut *mut catan_view,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| put_new(out, game.game().view(read_seat::<Option<Seat>>(seat)?)))
    }
}

/// Loads a view, as a remote player does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_from_json(
    json: *const c_char,
    out: *mut *mut catan_view,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_new(out, View::from_json(read_text(json, "json")?)?)) }
}

/// Frees a view. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_free(view: *mut catan_view) {
    unsafe { free(view) }
}

/// Writes a view's JSON form, which is safe to send to the viewer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_to_json(
    view: *const catan_view,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| put_text(buffer, capacity, length, view.view().to_json())) }
}

/// The view's public side, for the `catan_table_*` calls. It lives as long as the view, and is not
/// freed. A null gives null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_table(view: *const catan_view) -> *const catan_table {
    if view.is_null() { ptr::null() } else { unsafe { &raw const (*view).table } }
}

/// The viewer, or CATAN_NONE for a spectator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_seat(
    view: *const catan_view,
    out: *mut u8,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| put(out, view.view().seat().flatten())) }
}

/// The viewer's hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_hand(
    view: *const catan_view,
    out: *mut catan_cards,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| put(out, view.view().hand().flatten())) }
}

/// The hand that the viewer's Master Merchant is showing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_shown_hand(
    view: *const catan_view,
    out: *mut catan_shown_hand,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| {
            let (seat, cards) = view.view().shown_hand().unzip();
            let (seat, cards) = (seat.flatten(), cards.unwrap_or_default().flatten());
            put(out, catan_shown_hand { seat, cards, reserved: [0; 7] })
        })
    }
}

/// How many of a CATAN_CARD_* the viewer holds, unplayed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_held(
    view: *const catan_view,
    card: u32,
    out: *mut i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| put(out, view.view().held(read_word(card)?).into())) }
}

/// A seat's points as far as the viewer knows them. A seat that is not playing has 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_victory_points(
    view: *const catan_view,
    seat: u32,
    out: *mut i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| put(out, view.view().victory_points(read_seat(seat)?))) }
}

/// Lists what the viewer may do now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_legal_actions(
    view: *const catan_view,
    buffer: *mut catan_action,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| put_actions(buffer, capacity, count, &view.view().legal_actions()))
    }
}

/// Succeeds if the viewer may play `action`, and otherwise says why not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_check(
    view: *const catan_view,
    action: *const catan_action,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| Ok(view.view().check(read_action(action)?)?)) }
}

/// Makes a whole game that agrees with the view: the hidden cards are dealt at random, and the
/// generator is new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_sample(
    view: *const catan_view,
    seed: u64,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(view, error, |view| put_new(out, view.view().sample(seed))) }
}
