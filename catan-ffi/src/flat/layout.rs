//! Which member of `catan_message` holds each field. The generator shares this file.

use std::fmt;

use catan_core::schema::{Field, FieldType, Word};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Member {
    Seat(usize),
    Seats,
    Item(usize),
    Dice,
    Place(usize),
    Value(usize),
    Cards(usize),
}

/// Each field takes the first free member of its type, so a field added at the end moves no other.
///
/// # Panics
/// If the kind does not fit, which stops the generator and the tests.
pub(crate) fn members(word: &'static Word) -> impl Iterator<Item = (&'static Field, Member)> {
    let mut taken = [0; 7];
    word.fields.iter().map(move |field| {
        let mut next = |group: usize, room: usize| {
            assert!(taken[group] < room, "{}.{} does not fit catan_message", word.name, field.name);
            taken[group] += 1;
            taken[group] - 1
        };
        let member = match field.holds {
            FieldType::Seat => Member::Seat(next(0, 2)),
            FieldType::Seats => [Member::Seats][next(1, 1)],
            FieldType::Name(_) => Member::Item(next(2, 3)),
            FieldType::Dice => [Member::Dice][next(3, 1)],
            FieldType::Hex | FieldType::Corner | FieldType::Edge | FieldType::Place => {
                Member::Place(next(4, 2))
            }
            FieldType::Bool | FieldType::Int => Member::Value(next(5, 4)),
            FieldType::Cards => Member::Cards(next(6, 2)),
            other => panic!("catan_message has no member for a field of type {other:?}"),
        };
        (field, member)
    })
}

/// The member as C and Rust spell it.
impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Seat(at) => f.write_str(["seat", "other"][at]),
            Self::Seats => f.write_str("seats"),
            Self::Item(at) => write!(f, "item[{at}]"),
            Self::Dice => f.write_str("dice"),
            Self::Place(at) => f.write_str(["at", "to"][at]),
            Self::Value(at) => write!(f, "value[{at}]"),
            Self::Cards(at) => write!(f, "cards[{at}]"),
        }
    }
}
