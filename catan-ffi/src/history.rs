//! Undo and records.

use catan_core::{Events, History, Move, Record};

use crate::{game::catan_game, prelude::*, table::Source};

/// A whole game for keeping. It shows every hand and the generator.
pub struct catan_record {
    pub(crate) record: Record,
    poisoned: AtomicBool,
}

impl From<Record> for catan_record {
    fn from(record: Record) -> Self {
        Self { record, poisoned: false.into() }
    }
}

impl Handle for catan_record {
    const NAME: &str = "record";

    #[inline]
    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

/// One action of a game's past, or one thing that seeded chance then decided.
#[repr(C)]
pub struct catan_move {
    /// What was played.
    pub action: catan_action,
    /// Who acted, or CATAN_NONE for chance.
    pub seat: u8,
    /// Whether the generator decided it, as a part of the step before.
    pub is_seeded: bool,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 2],
}

fn flatten_moves(moves: &[Move]) -> impl Iterator<Item = catan_move> {
    let entry = |action, seat, is_seeded| catan_move {
        action: flatten(action),
        seat,
        is_seeded,
        reserved: [0; 2],
    };
    moves.iter().flat_map(move |step| {
        let decided = step.chance.iter().map(move |outcome| entry(outcome, CATAN_NONE, true));
        [entry(&step.action, step.seat.flatten(), false)].into_iter().chain(decided)
    })
}

fn no_history() -> Fault {
    let message = "this game keeps no history; call catan_game_keep_history first";
    Fault::new(CATAN_ERROR_NO_HISTORY, "no_history", message)
}

fn history(game: &catan_game) -> Result<&History> {
    if let Source::History(history) = &game.table.source { Ok(history) } else { Err(no_history()) }
}

/// Starts to remember the game's steps, for undo and records, or stops and forgets them. Play is
/// slower with a history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_keep_history(
    game: *mut catan_game,
    keep: bool,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(game, error, |game| {
            match &game.table.source {
                Source::Game(plain) if keep => {
                    game.table.source = History::new(plain.clone()).into()
                }
                Source::History(_) if !keep => game.table.source = game.game().clone().into(),
                _ => {}
            }
            Ok(())
        })
    }
}

/// Takes back the last step, generator included. That lets a player see the dice to come: see
/// `last_step_revealed` in `catan_progress`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_undo(
    game: *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(game, error, |game| {
            let Source::History(history) = &mut game.table.source else { return Err(no_history()) };
            history.undo().ok_or_else(|| {
                Fault::new(CATAN_ERROR_NO_HISTORY, "nothing_to_undo", "there is no step to undo")
            })?;
            game.set_events(Events::default());
            Ok(())
        })
    }
}

/// Lists the moves of the game's history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_moves(
    game: *const catan_game,
    buffer: *mut catan_move,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            put_list(buffer, capacity, count, flatten_moves(history(game)?.moves()))
        })
    }
}

/// Makes the record of the game's history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_record(
    game: *const catan_game,
    out: *mut *mut catan_record,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(game, error, |game| put_new(out, history(game)?.record())) }
}

/// Loads a record, of up to 1 GiB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_from_json(
    json: *const c_char,
    out: *mut *mut catan_record,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_new(out, Record::from_json(read_text(json, "json")?)?)) }
}

/// Frees a record. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_free(record: *mut catan_record) {
    unsafe { free(record) }
}

/// Writes a record's JSON form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_to_json(
    record: *const catan_record,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(record, error, |record| put_text(buffer, capacity, length, record.record.to_json()))
    }
}

/// Lists a record's moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_moves(
    record: *const catan_record,
    buffer: *mut catan_move,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(record, error, |record| {
            put_list(buffer, capacity, count, flatten_moves(record.record.moves()))
        })
    }
}

/// Lists all that happened from the start to the end, with nothing hidden. Each call replays the
/// record, and fails as `catan_record_replay` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_events(
    record: *const catan_record,
    buffer: *mut catan_event,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(record, error, |record| {
            put_list(buffer, capacity, count, record.record.events()?.iter().map(flatten))
        })
    }
}

/// Makes the game as it was before the first step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_start(
    record: *const catan_record,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(record, error, |record| put_new(out, record.record.start().clone())) }
}

/// Makes the game as it was stored after the last step, even if the steps no longer replay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_end(
    record: *const catan_record,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(record, error, |record| put_new(out, record.record.end().clone())) }
}

/// Plays the steps again by the rules, and checks that they lead to the stored end. The game that
/// it makes keeps a history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_replay(
    record: *const catan_record,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(record, error, |record| put_new(out, record.record.replay()?)) }
}
