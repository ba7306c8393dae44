//! Actions of every kind, made from the schema.

use alloc::vec::Vec;

use arbitrary::{Arbitrary, Error, Result, Unstructured};

use crate::{
    Action, Cards, Corner, Edge, Game, Hex, Point, Resource, Seat, Side,
    limits::MAX_PLAYERS,
    schema::{Field, FieldType, Message, Named, Value},
};

/// An action that stands a fair chance of being legal in `game`: a listed one, a listed one with
/// a field changed, or one of any kind on the game's own board.
///
/// # Errors
///
/// Only those of `bytes`.
///
/// ```
/// # use catan_core::{Config, Game, testing::action_near};
/// let mut game = Game::new(Config::new(4))?;
/// let action = action_near(&game, &mut arbitrary::Unstructured::new(&[0]))?;
/// assert!(game.apply(action).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn action_near(game: &Game, bytes: &mut Unstructured<'_>) -> Result<Action> {
    let listed = game.legal_actions();
    let manner = bytes.int_in_range(0..=3)?;
    if manner >= 2 || listed.is_empty() {
        return any_action(Some(game), bytes);
    }
    let action = *bytes.choose(&listed)?;
    let (word, mut values) = (action.word(), action.values().to_vec());
    if manner == 0 || values.is_empty() {
        return Ok(action);
    }
    let at = bytes.choose_index(values.len())?;
    values[at] = field_value(&word.fields[at], Some(game), bytes)?;
    Ok(Action::from_values(word.number, &values).unwrap_or(action))
}

/// An action of any kind. Its values are mostly small, and now and then extreme.
impl<'a> Arbitrary<'a> for Action {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        any_action(None, bytes)
    }
}

/// A seat, which now and then is one that no game has.
impl<'a> Arbitrary<'a> for Seat {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        small(MAX_PLAYERS - 1, bytes).map(Self::new)
    }
}

fn any_action(game: Option<&Game>, bytes: &mut Unstructured<'_>) -> Result<Action> {
    let word = bytes.choose(Action::VOCABULARY.words)?;
    let values = word.fields.iter().map(|field| field_value(field, game, bytes));
    Action::from_values(word.number, &values.collect::<Result<Vec<_>>>()?)
        .ok_or(Error::IncorrectFormat)
}

fn field_value(field: &Field, game: Option<&Game>, bytes: &mut Unstructured<'_>) -> Result<Value> {
    if field.optional && !bytes.arbitrary::<bool>()? {
        return Ok(Value::None);
    }
    Ok(match field.holds {
        FieldType::Bool => Value::Bool(bytes.arbitrary()?),
        FieldType::Int => Value::Int(small(7, bytes)?.into()),
        FieldType::Dice => Value::Dice([small(7, bytes)?, small(7, bytes)?]),
        FieldType::Seat => Value::Seat(bytes.arbitrary()?),
        FieldType::Seats => {
            let bits: u8 = bytes.arbitrary()?;
            let seats = (0..MAX_PLAYERS).filter(|seat| bits >> seat & 1 == 1);
            Value::Seats(seats.map(Seat::new).collect())
        }
        FieldType::Hex => Value::Hex(hex(game, bytes)?),
        FieldType::Corner => Value::Corner(corner(game, bytes)?),
        FieldType::Edge => Value::Edge(edge(game, bytes)?),
        FieldType::Place => Value::Place(match bytes.int_in_range(0..=2)? {
            0 => hex(game, bytes)?.into(),
            1 => corner(game, bytes)?.into(),
            _ => edge(game, bytes)?.into(),
        }),
        FieldType::Cards => Value::Cards(cards(bytes)?),
        FieldType::Name(vocabulary) => Value::Name(bytes.choose(vocabulary.words)?.number),
    })
}

/// True one time in sixteen, and never once the bytes have run out.
pub(super) fn rarely(bytes: &mut Unstructured<'_>) -> Result<bool> {
    Ok(bytes.int_in_range(0..=15)? == 15)
}

/// A number up to `usual`, or rarely any.
fn small(usual: u8, bytes: &mut Unstructured<'_>) -> Result<u8> {
    if rarely(bytes)? { bytes.arbitrary() } else { bytes.int_in_range(0..=usual) }
}

fn hex(game: Option<&Game>, bytes: &mut Unstructured<'_>) -> Result<Hex> {
    match game {
        _ if rarely(bytes)? => Ok(Hex::new(bytes.arbitrary()?, bytes.arbitrary()?)),
        Some(game) => bytes.choose_iter(game.hexes()),
        None => Ok(Hex::new(bytes.int_in_range(-3..=3)?, bytes.int_in_range(-3..=3)?)),
    }
}

fn corner(game: Option<&Game>, bytes: &mut Unstructured<'_>) -> Result<Corner> {
    let hex = hex(game, bytes)?;
    Ok(Corner::new(hex.q(), hex.r(), *bytes.choose(Point::ALL)?))
}

fn edge(game: Option<&Game>, bytes: &mut Unstructured<'_>) -> Result<Edge> {
    let hex = hex(game, bytes)?;
    Ok(Edge::new(hex.q(), hex.r(), *bytes.choose(Side::ALL)?))
}

fn cards(bytes: &mut Unstructured<'_>) -> Result<Cards> {
    let mut cards = Cards::NONE;
    for _ in 0..*bytes.choose(&[1, 1, 1, 2, 3])? {
        let kinds = if bytes.ratio(3, 4)? { &Resource::BASIC } else { Resource::ALL };
        let count = if bytes.ratio(1, 2)? { 1 } else { small(4, bytes)? };
        cards = cards.with(*bytes.choose(kinds)?, count);
    }
    Ok(cards)
}
