//! Actions, events, questions, outcomes and cards, to and from text.

use catan_core::{Action, Cards, Event, Outcome, Question, Seat, schema::Message};

use crate::prelude::*;

pub(crate) unsafe fn read_message<M: Message>(flat: *const catan_message) -> Result<M> {
    unflatten(unsafe { read(flat, M::VOCABULARY.name) }?)
}

/// Reads an action, such as `{"type": "build_road", "edge": [0, 0, "NE"]}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_action_from_json(
    json: *const c_char,
    out: *mut catan_action,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let action = Action::from_json(read_text(json, "json")?)?;
            put(out, flatten_exactly(&action)?)
        })
    }
}

/// Writes an action's JSON form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_action_to_json(
    action: *const catan_action,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_text(buffer, capacity, length, read_action(action)?.to_json())) }
}

/// Writes an action for people: "steal (victim: seat 2)".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_action_to_text(
    action: *const catan_action,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_text(buffer, capacity, length, read_action(action)?.to_string())) }
}

/// Whether an action is an outcome of chance, which no seat may play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_action_is_chance(
    action: *const catan_action,
    out: *mut bool,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put(out, read_action(action)?.is_chance())) }
}

/// Reads an event, as a remote player does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_event_from_json(
    json: *const c_char,
    out: *mut catan_event,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let event = Event::from_json(read_text(json, "json")?)?;
            put(out, flatten_exactly(&event)?)
        })
    }
}

/// Writes an event's JSON form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_event_to_json(
    event: *const catan_event,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || put_text(buffer, capacity, length, read_message::<Event>(event)?.to_json()))
    }
}

/// Writes an event for people: "seat 0 collects 1 lumber".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_event_to_text(
    event: *const catan_event,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put_text(buffer, capacity, length, read_message::<Event>(event)?.to_string())
        })
    }
}

/// The event as a seat, or with CATAN_NONE a spectator, may know it. `out` may be `event`. An event
/// does not know its game, so a seat that is not playing gets what a spectator does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_event_seen_by(
    event: *const catan_event,
    viewer: u32,
    out: *mut catan_event,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let event = read_message::<Event>(event)?;
            put(out, flatten(&event.seen_by(read_seat::<Option<Seat>>(viewer)?)))
        })
    }
}

/// Writes a question's JSON form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_question_to_json(
    question: *const catan_question,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let json = serde_json::to_string(&read_message::<Question>(question)?);
            put_text(buffer, capacity, length, json.expect("a question is JSON"))
        })
    }
}

/// Writes a question as a prompt: "place a settlement".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_question_to_text(
    question: *const catan_question,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put_text(buffer, capacity, length, read_message::<Question>(question)?.to_string())
        })
    }
}

/// Writes an outcome's JSON form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_outcome_to_json(
    outcome: *const catan_outcome,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let json = serde_json::to_string(&read_message::<Outcome>(outcome)?);
            put_text(buffer, capacity, length, json.expect("an outcome is JSON"))
        })
    }
}

/// Writes an outcome for people: "won (winner: seat 1)".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_outcome_to_text(
    outcome: *const catan_outcome,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put_text(buffer, capacity, length, read_message::<Outcome>(outcome)?.to_string())
        })
    }
}

/// Writes cards for people: "2 grain, 3 ore".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_cards_to_text(
    cards: *const catan_cards,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put_text(
                buffer,
                capacity,
                length,
                Cards::checked(*read(cards, "cards")?, "cards")?.to_string(),
            )
        })
    }
}

/// Refuses a message from outside that uses a value which C reads as "none", such as seat 255.
fn flatten_exactly<M: Message + PartialEq>(message: &M) -> Result<catan_message> {
    let flat = flatten(message);
    let is_exact = unflatten::<M>(&flat)? == *message;
    is_exact.then_some(flat).ok_or_else(|| Fault::out_of_range("a number is out of range"))
}
