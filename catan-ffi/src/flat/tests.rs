use std::fmt::Debug;

use catan_core::{schema::Word, *};

use super::*;

/// A value for the field at `at`, unlike those of the other fields.
fn sample(field: &Field, at: u8) -> Value {
    let q = at as i8 + 1;
    match field.holds {
        FieldType::Bool => Value::Bool(true),
        FieldType::Int => Value::Int(i32::from(at) + 2),
        FieldType::Dice => Value::Dice([6, 1]),
        FieldType::Seat => Value::Seat(Seat::new(at)),
        FieldType::Seats => Value::Seats(Seats::from(Seat::new(5)).with(Seat::new(at))),
        FieldType::Hex => Value::Hex(Hex::new(q, -2)),
        FieldType::Corner => Value::Corner(Corner::new(q, -2, Point::S)),
        FieldType::Edge => Value::Edge(Edge::new(q, -2, Side::W)),
        FieldType::Place => Value::Place(Edge::new(q, -2, Side::NW).into()),
        FieldType::Cards => Value::Cards(Cards::of(Resource::Gold, 3).with(Resource::Brick, at)),
        FieldType::Name(words) => {
            let last = words.words.last().unwrap().number;
            assert!(last < CATAN_NONE.into(), "a {} does not fit an item", words.name);
            Value::Name(last)
        }
        other => panic!("no sample of {other:?}"),
    }
}

/// Every kind, with every choice of optional fields left out.
fn samples<M: Message>() -> impl Iterator<Item = M> {
    let make = |word: &Word, absent: u8| {
        let values = word.fields.iter().zip(0..).map(|(field, at)| {
            if field.optional && absent >> at & 1 == 1 { Value::None } else { sample(field, at) }
        });
        M::from_values(word.number, &values.collect::<Vec<_>>()).unwrap()
    };
    M::VOCABULARY.words.iter().flat_map(move |word| (0..64).map(move |absent| make(word, absent)))
}

fn round_trip<M: Message + PartialEq + Debug>() {
    for message in samples::<M>() {
        let flat = flatten(&message);
        assert_ne!(flat.kind, 0);
        assert_eq!(unflatten(&flat).ok(), Some(message));
    }
}

#[test]
fn every_kind_fits_and_round_trips() {
    round_trip::<Action>();
    round_trip::<Event>();
    round_trip::<Question>();
    round_trip::<Outcome>();
}

#[test]
fn the_generated_conversions_agree_with_the_schema_on_good_and_bad_structs() {
    let mut actions: Vec<Action> = samples().collect();
    actions.dedup();
    for action in actions {
        let mut flat = catan_message::ZERO;
        write_quickly(&action, &mut flat);
        assert_eq!(flat, flatten(&action));
        for (at, byte) in (0..68).flat_map(|at| [0, 1, 3, 6, 64, 255].map(|byte| (at, byte))) {
            let mut bytes = unsafe { transmute::<catan_message, [u8; 68]>(flat) };
            bytes[at] = byte;
            let changed = unsafe { transmute::<[u8; 68], catan_message>(bytes) };
            assert_eq!(unsafe { read_action(&changed) }.ok(), unflatten(&changed).ok());
        }
    }
}

#[test]
fn the_struct_has_no_padding() {
    let catan_message { kind, seat, other, seats, item, dice, at, to, value, cards } =
        catan_message::ZERO;
    macro_rules! total {
        ($($member:ident)*) => { 0 $(+ size_of_val(&$member))* };
    }
    let members = total!(kind seat other seats item dice at to value cards);
    assert_eq!(members, size_of::<catan_message>());
}
