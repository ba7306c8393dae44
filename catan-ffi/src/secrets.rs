//! What only the referee may ask of a game.

use crate::{game::catan_game, prelude::*};

/// One thing that manual chance may do.
#[repr(C)]
pub struct catan_chance_outcome {
    /// How likely it is.
    pub probability: f64,
    /// What to apply.
    pub action: catan_action,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: u32,
}

/// A seat's hand. That of a seat that is not playing is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_hand(
    game: *const catan_game,
    seat: u32,
    out: *mut catan_cards,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(game, error, |game| put(out, game.game().hand(read_seat(seat)?).flatten())) }
}

/// How many of a CATAN_CARD_* a seat holds, unplayed. A seat that is not playing holds none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_held(
    game: *const catan_game,
    seat: u32,
    card: u32,
    out: *mut i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            put(out, game.game().held(read_seat(seat)?, read_word(card)?).into())
        })
    }
}

/// A seat's points, with its hidden victory point cards. A seat that is not playing has 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_victory_points(
    game: *const catan_game,
    seat: u32,
    out: *mut i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(game, error, |game| put(out, game.game().victory_points(read_seat(seat)?))) }
}

/// Lists what manual chance may do now. A theft's outcomes give away the victim's hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_chance_outcomes(
    game: *const catan_game,
    buffer: *mut catan_chance_outcome,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            let outcomes =
                game.game().chance_outcomes().into_iter().map(|(action, probability)| {
                    catan_chance_outcome { probability, action: flatten(&action), reserved: 0 }
                });
            put_list(buffer, capacity, count, outcomes)
        })
    }
}

/// A hash of the position, for transposition tables. It leaves out the generator and the step, and
/// may differ between platforms and releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_key(
    game: *const catan_game,
    out: *mut u64,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(game, error, |game| put(out, game.game().key())) }
}

/// Whether two games have equal saves, and so the same future.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_equals(
    game: *const catan_game,
    other: *const catan_game,
    out: *mut bool,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| put(out, game.game() == sound(read(other, "other")?)?.game()))
    }
}

/// Checks all that must be true of any game. It is for tests and fuzzers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_check_invariants(
    game: *const catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(game, error, |game| Ok(game.game().check_invariants()?)) }
}

/// Writes a save. It holds every hand and the dice to come, so it is for trusted parties.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_to_json(
    game: *const catan_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(game, error, |game| put_text(buffer, capacity, length, game.game().to_json())) }
}

/// Writes the board, pieces, cards and turn, for `catan_config_set_position_json`. It leaves out
/// all that is pending, such as the rest of the set-up or a discard. To go on from any game as it
/// stands, use `catan_game_clone` or a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_position_json(
    game: *const catan_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            put_text(buffer, capacity, length, game.game().position().to_json())
        })
    }
}
