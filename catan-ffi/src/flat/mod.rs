//! Actions, events, questions and outcomes as one flat struct.

mod layout;
#[cfg(test)]
mod tests;
mod values;

use std::mem::{MaybeUninit, transmute};

use catan_core::{
    Action, Game,
    schema::{Field, FieldType, Message, Value},
};
use layout::{Member, members};
pub(crate) use values::*;

use crate::{
    pointers::{read, room},
    status::{Fault, Result},
    words::word_of,
};

/// An action, an event, a question or an outcome. The comment on each kind's constant says which
/// members it uses. The others must be zero, and there is no padding, so `memcmp` is equality.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct catan_message {
    /// A CATAN_ACTION_*, CATAN_EVENT_*, CATAN_QUESTION_* or CATAN_OUTCOME_*. None of them is 0.
    pub kind: u32,
    /// The first seat that the kind names.
    pub seat: u8,
    /// The second.
    pub other: u8,
    /// A set of seats: bit `n` is seat `n`.
    pub seats: u8,
    /// Words: a resource, a card, a piece and so on.
    pub item: [u8; 3],
    /// Two dice, the red one first.
    pub dice: [u8; 2],
    /// The first place that the kind names.
    pub at: catan_place,
    /// The second.
    pub to: catan_place,
    /// Numbers and flags.
    pub value: [i32; 4],
    /// Cards. In a trade, what is given and then what is got.
    pub cards: [catan_cards; 2],
}

/// One step of a game. Its kind is a CATAN_ACTION_*.
pub type catan_action = catan_message;
/// One thing that happened. Its kind is a CATAN_EVENT_*.
pub type catan_event = catan_message;
/// What a seat, or chance, is asked to do. Its kind is a CATAN_QUESTION_*.
pub type catan_question = catan_message;
/// How a game ended. Its kind is a CATAN_OUTCOME_*.
pub type catan_outcome = catan_message;

type Words = [u32; 17];

impl catan_message {
    // SAFETY: the struct is made of integers alone.
    pub(crate) const ZERO: Self = unsafe { transmute::<Words, Self>([0; 17]) };

    // SAFETY: as above.
    const FULL: Self = unsafe { transmute::<Words, Self>([!0; 17]) };

    /// Whether all is zero outside the members that are `FULL` in `used`.
    #[inline(always)]
    fn stays_within(&self, used: &Self) -> bool {
        // SAFETY: the struct has no padding, as a test checks, and is aligned like the words.
        let words = |flat| unsafe { transmute::<&Self, &Words>(flat) };
        let mut stray = 0;
        for at in 0..17 {
            stray |= words(self)[at] & !words(used)[at];
        }
        stray == 0
    }
}

#[inline(never)]
pub(crate) fn flatten(message: &impl Message) -> catan_message {
    let word = message.word();
    let mut flat = catan_message { kind: word.number.into(), ..catan_message::ZERO };
    for ((_, member), &value) in members(word).zip(message.values().iter()) {
        set(&mut flat, member, value);
    }
    flat
}

fn set(flat: &mut catan_message, member: Member, value: Value) {
    macro_rules! either {
        ($first:ident $(| $variant:ident)*) => {
            match value {
                Value::$first(value) => value.flatten(),
                $(Value::$variant(value) => value.flatten(),)*
                _ => none_of(Value::$first),
            }
        };
    }
    match member {
        Member::Seat(0) => flat.seat = either!(Seat),
        Member::Seat(_) => flat.other = either!(Seat),
        Member::Seats => flat.seats = either!(Seats),
        Member::Item(at) => {
            flat.item[at] = if let Value::Name(number) = value { number as u8 } else { CATAN_NONE }
        }
        Member::Dice => flat.dice = either!(Dice),
        Member::Place(0) => flat.at = either!(Place | Hex | Corner | Edge),
        Member::Place(_) => flat.to = either!(Place | Hex | Corner | Edge),
        Member::Value(at) => flat.value[at] = either!(Int | Bool),
        Member::Cards(at) => flat.cards[at] = either!(Cards),
    }
}

/// What stands for `None` in place of the value that `variant` holds.
fn none_of<T: Flat>(_variant: fn(T) -> Value) -> T::C {
    T::NONE
}

/// Checks every member, and builds the message.
#[inline(never)]
pub(crate) fn unflatten<M: Message>(flat: &catan_message) -> Result<M> {
    let word = word_of(M::VOCABULARY, flat.kind)?;
    let (mut rest, mut values) = (catan_message { kind: 0, ..*flat }, Vec::new());
    for (field, member) in members(word) {
        values.push(take(&mut rest, field, member)?);
    }
    let fault = |what| Fault::out_of_range(format_args!("{}: {what}", word.name));
    if rest != catan_message::ZERO {
        return Err(fault("a member that this kind does not use is not zero"));
    }
    M::from_values(word.number, &values).ok_or_else(|| fault("a number is out of range"))
}

/// Reads one member, and leaves it zero.
fn take(flat: &mut catan_message, field: &Field, member: Member) -> Result<Value> {
    use std::mem::take;
    macro_rules! value {
        ($variant:ident, $flat:expr) => {
            if field.optional {
                Option::checked(take($flat), member)?.map_or(Value::None, Value::$variant)
            } else {
                Value::$variant(Flat::checked(take($flat), member)?)
            }
        };
    }
    Ok(match (member, field.holds) {
        (Member::Seat(0), _) => value!(Seat, &mut flat.seat),
        (Member::Seat(_), _) => value!(Seat, &mut flat.other),
        (Member::Seats, _) => value!(Seats, &mut flat.seats),
        (Member::Item(at), holds) => match (take(&mut flat.item[at]), holds) {
            (CATAN_NONE, _) if field.optional => Value::None,
            (number, FieldType::Name(words)) => Value::Name(word_of(words, number.into())?.number),
            _ => unreachable!("only names go into items"),
        },
        (Member::Dice, _) => value!(Dice, &mut flat.dice),
        (Member::Place(at), holds) => {
            let place = if at == 0 { &mut flat.at } else { &mut flat.to };
            match holds {
                FieldType::Hex => value!(Hex, place),
                FieldType::Corner => value!(Corner, place),
                FieldType::Edge => value!(Edge, place),
                _ => value!(Place, place),
            }
        }
        (Member::Value(at), FieldType::Bool) => value!(Bool, &mut flat.value[at]),
        (Member::Value(at), _) => value!(Int, &mut flat.value[at]),
        (Member::Cards(at), _) => value!(Cards, &mut flat.cards[at]),
    })
}

include!("../generated/actions.rs");

pub(crate) unsafe fn read_action(action: *const catan_action) -> Result<Action> {
    unsafe { with_action(action, Ok) }
}

/// Reads an action and passes it on with no copy, which would wait for the narrow stores that
/// built it.
#[inline(always)]
pub(crate) unsafe fn with_action<T>(
    action: *const catan_action,
    body: impl FnOnce(Action) -> Result<T>,
) -> Result<T> {
    let (flat, mut is_good) = (unsafe { read(action, "action") }?, false);
    let action = read_quickly(flat, &mut is_good);
    if is_good { body(action) } else { body(unflatten(flat)?) }
}

pub(crate) unsafe fn put_actions(
    buffer: *mut catan_action,
    capacity: usize,
    count: *mut usize,
    actions: &[Action],
) -> Result {
    let room = unsafe { room(buffer, capacity, count, actions.len()) }?;
    for (to, action) in room.iter_mut().zip(actions) {
        write_quickly(action, to.write(catan_message::ZERO));
    }
    Ok(())
}

/// Writes the actions as the rules list them, with no second pass.
#[inline(always)]
pub(crate) unsafe fn put_legal_actions(
    buffer: *mut catan_action,
    capacity: usize,
    count: *mut usize,
    game: &Game,
    scratch: &mut Vec<Action>,
) -> Result {
    // Refuses a null before anything is written through it.
    unsafe { room(buffer, capacity, count, 0) }?;
    let length = game.visit_legal_actions(
        capacity,
        scratch,
        #[inline(always)]
        move |at, action| {
            if at < capacity {
                // SAFETY: the caller vouches for `capacity` items.
                let to = unsafe { &mut *buffer.add(at).cast::<MaybeUninit<catan_action>>() };
                write_quickly(&action, to.write(catan_message::ZERO));
            }
        },
    );
    unsafe { room(buffer, capacity, count, length) }.map(drop)
}
