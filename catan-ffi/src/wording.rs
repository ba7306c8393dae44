//! Sentences for players, with their names and in their language.

use catan_core::{Cards, Event, Phrase, Place, Question, Seat, Seats, Wording};

use crate::{
    messages::read_message,
    options::{catan_move_option, find_option},
    prelude::*,
    reasons::Cause,
    table::catan_table,
    view::catan_view,
};

/// How to put things into words: the players' names, and templates in another language. What a
/// translation lacks is said in English.
///
/// Where a call's `table` may be null, a table makes it name places as players do, by terrains and
/// numbers, and speak of ships only if the game has them. Without one it gives coordinates.
#[derive(Default)]
pub struct catan_wording {
    wording: Wording,
    names: [String; CATAN_MAX_PLAYERS as usize],
    poisoned: AtomicBool,
}

impl Handle for catan_wording {
    const NAME: &str = "wording";

    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

impl catan_wording {
    unsafe fn tell(&self, phrase: impl Into<Phrase>, table: *const catan_table) -> Result<String> {
        let table = if table.is_null() { None } else { Some(&**unsafe { sound(table) }?) };
        Ok(self.wording.tell(phrase, table))
    }
}

/// Makes a wording in English, in which a seat goes by its number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_new(
    out: *mut *mut catan_wording,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_new(out, catan_wording::default())) }
}

/// Frees a wording. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_free(wording: *mut catan_wording) {
    unsafe { free(wording) }
}

/// Names a seat below CATAN_MAX_PLAYERS. With an empty name it goes by its number. A name is only
/// ever text: it is cut to 64 characters, and keeps no control character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_set_name(
    wording: *mut catan_wording,
    seat: u32,
    name: *const c_char,
    error: *mut catan_error,
) -> catan_status {
    let no_seat = || Fault::out_of_range(format_args!("{seat} is not a seat"));
    unsafe {
        with_mut(wording, error, |it| {
            *it.names.get_mut(seat as usize).ok_or_else(no_seat)? = read_text(name, "name")?.into();
            it.wording = std::mem::take(&mut it.wording).names(&it.names);
            Ok(())
        })
    }
}

/// Takes templates in the JSON form of the catalog's `templates`, in place of any earlier
/// translation. A fault has the code "invalid_wording", and the template as its path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_translate(
    wording: *mut catan_wording,
    templates: *const c_char,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(wording, error, |it| {
            it.wording = it.wording.clone().translate(read_text(templates, "templates")?)?;
            Ok(())
        })
    }
}

/// Says whose words it uses where it is given no table: those of edition 5, which is the default, or
/// of edition 6. A table brings its own edition. Any other number has the code "invalid_wording".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_set_edition(
    wording: *mut catan_wording,
    edition: u32,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(wording, error, |it| {
            it.wording = it.wording.clone().edition(edition)?;
            Ok(())
        })
    }
}

/// Writes what a lobby shows, as JSON in this wording's language: the numbers of `players`; the
/// `modules`, `boards`, `options` and `agents`, each with its `name`, `title` and `description`; the
/// `conflicts` between modules; and the `templates` of all sentences.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_catalog(
    wording: *const catan_wording,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(wording, error, |it| put_text(buffer, capacity, length, it.wording.catalog())) }
}

/// Writes a template that has no slots, by its family and key in the catalog. A vocabulary is a
/// family, and `catan_word_name` gives its keys: "card" and "year_of_plenty" make "Year of Plenty",
/// and "year_of_plenty.description" says what it does. An unknown one is CATAN_ERROR_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_word(
    wording: *const catan_wording,
    family: *const c_char,
    key: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            let (family, key) = (read_text(family, "family")?, read_text(key, "key")?);
            let unknown = || Fault::out_of_range(format_args!("{family:?} has no word {key:?}"));
            put_text(buffer, capacity, length, it.wording.word(family, key).ok_or_else(unknown)?)
        })
    }
}

/// Writes what a player looks for on a seat's sheet, or with CATAN_NONE on the game's: awards, and
/// the counters that matter now. Each note is a few words and a newline. Points and hands are no
/// part of it, and a seat that is not playing has no notes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_notes(
    wording: *const catan_wording,
    table: *const catan_table,
    seat: u32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            let notes = it.wording.notes(sound(table)?, read_seat::<Option<Seat>>(seat)?);
            put_text(buffer, capacity, length, notes.into_iter().map(|note| note + "\n").collect())
        })
    }
}

/// Writes an event as a line of the log: "Ada collects 1 lumber". `table` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_event(
    wording: *const catan_wording,
    event: *const catan_event,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            put_text(buffer, capacity, length, it.tell(read_message::<Event>(event)?, table)?)
        })
    }
}

/// Writes an action as a choice: "move the robber to the mountains 10". `table` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_action(
    wording: *const catan_wording,
    action: *const catan_action,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            put_text(buffer, capacity, length, it.tell(read_action(action)?, table)?)
        })
    }
}

/// Writes a question as a prompt: "place a settlement". `table` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_question(
    wording: *const catan_wording,
    question: *const catan_question,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            put_text(buffer, capacity, length, it.tell(read_message::<Question>(question)?, table)?)
        })
    }
}

/// Writes the prompt for what `catan_table_decision` gives, with its count: "discard 4 cards". It
/// is empty if nothing is wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_decision(
    wording: *const catan_wording,
    seat: u32,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            let text = sound(table)?.wanted_of(seat)?.map(|decision| it.tell(decision, table));
            put_text(buffer, capacity, length, text.transpose()?.unwrap_or_default())
        })
    }
}

/// Writes the words on the button of a view's option: "build a city". They leave out its `price`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_option(
    wording: *const catan_wording,
    option: *const catan_move_option,
    view: *const catan_view,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            let view = sound(view)?;
            let text = it.wording.tell(find_option(view, option)?, Some(view.view()));
            put_text(buffer, capacity, length, text)
        })
    }
}

/// Writes the refusal or the conflict that an earlier call put into `cause`: "Ada must roll the dice
/// first". Of any other error it writes the `message`. `table` may be null. If `error` is `cause`, a
/// failure of this call overwrites it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_error(
    wording: *const catan_wording,
    cause: *const catan_error,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            let Cause { refusal, conflict, message, .. } = Cause::read(cause)?;
            let phrase = refusal.map(Phrase::from).or(conflict.map(Phrase::from));
            let text = phrase.map_or(Ok(message), |phrase| it.tell(phrase, table))?;
            put_text(buffer, capacity, length, text)
        })
    }
}

/// Writes cards: "2 grain and 3 ore". `table` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_cards(
    wording: *const catan_wording,
    cards: *const catan_cards,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            let cards = Cards::checked(*read(cards, "cards")?, "cards")?;
            put_text(buffer, capacity, length, it.tell(cards, table)?)
        })
    }
}

/// Writes the names of a set of seats, which has a bit for each: "Ada and Bo". One seat is
/// `1u << seat`. `table` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_seats(
    wording: *const catan_wording,
    seats: u32,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            let no_set = || Fault::out_of_range(format_args!("{seats} is not a set of seats"));
            let seats = u8::try_from(seats).ok().and_then(Seats::read).ok_or_else(no_set)?;
            put_text(buffer, capacity, length, it.tell(seats, table)?)
        })
    }
}

/// Writes a hex, a corner or an edge: "the mountains 10", "2-6-10". `table` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_wording_tell_place(
    wording: *const catan_wording,
    place: catan_place,
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(wording, error, |it| {
            put_text(buffer, capacity, length, it.tell(Place::checked(place, "place")?, table)?)
        })
    }
}
