//! The values that each field of an action ranges over.

use alloc::{vec, vec::Vec};

use super::RelativeSeats;
use crate::{
    Card, Place, Resource, Table, View,
    rules::chance,
    schema::{Field, FieldType, Named, Value, Vocabulary},
    state::Ruleset,
};

/// A number in an action is below this.
const NUMBERS: i32 = 8;

/// The values that a field takes in listed actions.
pub(super) fn domain(table: &Table, field: &Field) -> Vec<Value> {
    let rules = table.rules();
    let is = |words: &Vocabulary, other: &Vocabulary| words.name == other.name;
    match field.holds {
        _ if field.optional => vec![Value::None],
        FieldType::Bool => vec![Value::Bool(false), Value::Bool(true)],
        FieldType::Int => (0..NUMBERS).map(Value::Int).collect(),
        FieldType::Dice => chance::throws().map(Value::Dice).collect(),
        FieldType::Seat => rules.owners.into_iter().map(Value::Seat).collect(),
        FieldType::Hex => table.hexes().map(Value::Hex).collect(),
        FieldType::Corner => table.corners().map(Value::Corner).collect(),
        FieldType::Edge => table.edges().map(Value::Edge).collect(),
        FieldType::Place => {
            let places = table.hexes().map(Place::Hex).chain(table.corners().map(Place::Corner));
            places.chain(table.edges().map(Place::Edge)).map(Value::Place).collect()
        }
        FieldType::Name(words) if is(words, Resource::VOCABULARY) => {
            table.resources().map(|kind| Value::Name(kind as u16)).collect()
        }
        FieldType::Name(words) if is(words, Card::VOCABULARY) => {
            rules.cards.iter().map(|&card| Value::Name(card as u16)).collect()
        }
        FieldType::Name(words) => super::pinned::axis(words).map(Value::Name).collect(),
        FieldType::Seats | FieldType::Cards => Vec::new(),
    }
}

/// Where a value stands in its field's domain.
pub(super) fn position(
    rules: &Ruleset,
    view: &View<'_>,
    domain: &[Value],
    value: Value,
) -> Option<usize> {
    let topology = &rules.topology;
    let (hexes, corners) = (topology.hexes().len(), topology.corners().len());
    match value {
        _ if domain == [Value::None] => (value == Value::None).then_some(0),
        Value::Hex(hex) => topology.index_of(hex.into()),
        Value::Corner(corner) => topology.index_of(corner.into()),
        Value::Edge(edge) => topology.index_of(edge.into()),
        Value::Place(place) => topology.index_of(place).map(|index| match place {
            Place::Hex(_) => index,
            Place::Corner(_) => hexes + index,
            Place::Edge(_) => hexes + corners + index,
        }),
        Value::Seat(seat) => {
            Some(RelativeSeats::of(view).relative(seat)).filter(|&at| at < domain.len())
        }
        _ => domain.iter().position(|&other| other == value),
    }
}

/// Each choice of one value from every domain, the last varying fastest.
pub(super) fn product(domains: &[Vec<Value>]) -> impl Iterator<Item = Vec<Value>> {
    (0..domains.iter().map(Vec::len).product()).map(move |mut rest: usize| {
        let mut values = vec![Value::None; domains.len()];
        for (value, domain) in values.iter_mut().zip(domains).rev() {
            (*value, rest) = (domain[rest % domain.len()], rest / domain.len());
        }
        values
    })
}
