//! Reading an action from text. The text becomes the JSON form, whose reader checks the values.

use alloc::{format, string::String, vec, vec::Vec};
use core::str::FromStr;

use super::{join, tokens::Tokens};
use crate::{
    Action, Cards, Error, Point, Resource, Side,
    error::{ensure, invalid},
    limits::MAX_PLAYERS,
    schema::{FieldType, Named, Vocabulary, Word},
    wire::{Json, Object, Wire, check_length},
    words::Spaced,
};

const SHORT_NAMES: [(&str, &str); 2] = [("offer", "offer_trade"), ("counter", "counter_offer")];

/// What may come before an item of a list, or a quoted line.
const BULLETS: [char; 3] = ['-', '>', '\u{2022}'];

/// What may come before a value that is given without its field's name.
const PREPOSITIONS: [&str; 6] = ["at", "on", "to", "from", "with", "for"];

/// Reads an action as it is printed: by `Display`, by [`View::describe`](crate::View::describe), as
/// JSON, or by Python, also as a dict.
///
/// The action's name comes first, then its fields, by name or in order. Letter case, underscores
/// and punctuation do not count. `offer` and `counter` are short for `offer_trade` and
/// `counter_offer`. A list's number or bullet in front is skipped, and so is a remark in square
/// brackets at the end.
///
/// ```
/// # use catan_core::*;
/// let road = Action::BuildRoad { edge: Edge::new(0, 0, Side::NE) };
/// assert_eq!("Build road at 0 0 NE".parse(), Ok(road));
/// assert_eq!(road.to_string().parse(), Ok(road));
///
/// let error = "offer 2 wool for 1 iron".parse::<Action>().unwrap_err();
/// assert_eq!((error.code(), error.path()), ("invalid_action", "get"));
/// ```
impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let text = text.trim_matches(|it: char| it.is_whitespace() || "`\u{feff}".contains(it));
        let text = text.strip_prefix(BULLETS).unwrap_or(text).trim_start();
        if text.starts_with("{'") {
            // Python prints a dict so. No name has a quote in it.
            return Self::from_json(&text.replace('\'', "\""));
        } else if text.starts_with('{') {
            return Self::from_json(text);
        }
        read(Tokens(without_remark(text))).map_err(|error| error.coded("invalid_action"))
    }
}

/// Dice, seats and places may be in square brackets too, but have no words beyond directions.
fn without_remark(text: &str) -> &str {
    let is_prose = |token: &str| {
        token.starts_with(char::is_alphabetic)
            && !Tokens(token).accept("seat")
            && [Point::VOCABULARY, Side::VOCABULARY].iter().all(|it| it.position(token).is_err())
    };
    match text.rsplit_once('[') {
        Some((action, rest))
            if rest.split_once(']').is_some_and(|(remark, after)| {
                Tokens(after).is_empty() && Tokens(remark).any(is_prose)
            }) && !Tokens(action).is_empty() =>
        {
            action
        }
        _ => text,
    }
}

fn read(mut tokens: Tokens<'_>) -> Result<Action, Error> {
    if let Some(number) = tokens.number() {
        ensure!(
            !tokens.is_empty(),
            "expected the name of an action, found only the number {number}"
        );
    }
    let word = read_kind(&mut tokens)?;
    let mut object = Object::default();
    object.set("type", Json::Text(word.name.into()));
    let mut open = Vec::from_iter(word.fields);
    while !open.is_empty() && !tokens.is_empty() {
        let named = open.iter().position(|field| tokens.accept(field.name));
        if named.is_none() {
            tokens.accept_any(&PREPOSITIONS);
        }
        let field = open.remove(named.unwrap_or(0));
        if !(field.optional && tokens.accept("none")) {
            // Python prints no cards as `give={}`.
            let is_empty = named.is_some() && tokens.0.starts_with("={}");
            let value = match is_empty {
                true => Ok(Cards::NONE.write()),
                false => read_value(&mut tokens, field.holds),
            };
            object.set(field.name, value.map_err(|error| error.at(field.name))?);
            if field.name == "ship" {
                // As in `sail first ship to (0,0,NE)`.
                tokens.accept("ship");
            }
        }
    }
    if let Some(field) = open.iter().find(|field| !field.optional) {
        return Err(tokens.is_not(expectation(field.holds)).at(field.name));
    }
    if !tokens.is_empty() {
        return Err(tokens.is_not(format_args!("nothing more after one {}", word.name)));
    }
    Action::read(&object.finish())
}

fn read_kind(tokens: &mut Tokens<'_>) -> Result<&'static Word, Error> {
    let kinds = Action::VOCABULARY;
    if let Some(word) = tokens.word(kinds) {
        return Ok(word);
    }
    if let Some((_, name)) = SHORT_NAMES.iter().find(|(short, _)| tokens.accept(short)) {
        return kinds.find(name);
    }
    let alike = |typed: &str| {
        let names = kinds.words.iter().map(|word| word.name);
        let has_it = |name: &&str| name.split('_').any(|part| part.eq_ignore_ascii_case(typed));
        Some(join(names.filter(has_it).map(Spaced), ", ")).filter(|names| !names.is_empty())
    };
    let examples = Tokens(tokens.0).take_while(|it| it.starts_with(char::is_alphabetic));
    let examples = examples.take(3).find_map(alike);
    let examples = examples.as_deref().unwrap_or("roll, build road, end turn");
    Err(tokens.is_not(format_args!("the name of an action (such as {examples})")))
}

fn read_value(tokens: &mut Tokens<'_>, holds: FieldType) -> Result<Json, Error> {
    let start = *tokens;
    let number = |tokens: &mut Tokens<'_>| Some(tokens.number()?.write());
    let name = |tokens: &mut Tokens<'_>, vocabulary: &Vocabulary| {
        Some(Json::Text(tokens.word(vocabulary)?.name.into()))
    };
    let place = |tokens: &mut Tokens<'_>, parts| {
        Some(Json::List(vec![number(tokens)?, number(tokens)?, name(tokens, parts)?]))
    };
    let value = match holds {
        FieldType::Cards => return read_cards(tokens).map(|cards| cards.write()),
        FieldType::Int => number(tokens),
        FieldType::Dice | FieldType::Hex => {
            number(tokens).and_then(|first| Some(Json::List(vec![first, number(tokens)?])))
        }
        FieldType::Corner => place(tokens, Point::VOCABULARY),
        FieldType::Edge => place(tokens, Side::VOCABULARY),
        FieldType::Seat => read_seat(tokens),
        FieldType::Seats => read_seats(tokens),
        FieldType::Name(vocabulary) => name(tokens, vocabulary),
        // Only events have these.
        FieldType::Bool | FieldType::Place => None,
    };
    value.ok_or_else(|| start.is_not(expectation(holds)))
}

fn expectation(holds: FieldType) -> String {
    String::from(match holds {
        FieldType::Name(vocabulary) => {
            return format!("one of {}", join(vocabulary.words.iter().map(|it| it.name), ", "));
        }
        FieldType::Cards => "cards, such as 2 wool, 1 ore",
        FieldType::Dice => "two dice, such as 3, 4",
        FieldType::Hex => "a hex, such as (0,1)",
        FieldType::Corner => "a corner, such as (0,1,N)",
        FieldType::Edge => "an edge, such as (0,1,NE)",
        FieldType::Seat => "a seat, such as seat 1",
        FieldType::Seats => "seats, such as seats 1, 2",
        _ => "a whole number",
    })
}

fn read_seat(tokens: &mut Tokens<'_>) -> Option<Json> {
    let mut ahead = *tokens;
    ahead.accept("and");
    ahead.accept_any(&["seat", "seats"]);
    let seat = ahead.number()?;
    *tokens = ahead;
    Some(seat.write())
}

fn read_seats(tokens: &mut Tokens<'_>) -> Option<Json> {
    if tokens.0.starts_with("=[]") || tokens.accept("nobody") {
        return Some(Json::List(Vec::new()));
    }
    let seats = Vec::from_iter(core::iter::from_fn(|| read_seat(tokens)).take(MAX_PLAYERS.into()));
    (!seats.is_empty()).then_some(Json::List(seats))
}

/// Reads `2 wool, ore and 1 brick`, `{'wool': 2}` or `nothing`.
fn read_cards(tokens: &mut Tokens<'_>) -> Result<Cards, Error> {
    if tokens.accept("nothing") {
        return Ok(Cards::NONE);
    }
    let mut cards = None;
    loop {
        let mut ahead = *tokens;
        ahead.accept("and");
        let leading = ahead.number();
        let Some(word) = ahead.word(Resource::VOCABULARY) else {
            return match (cards, leading) {
                (Some(cards), None) => Ok(cards),
                (None, None) => Err(tokens.is_not(expectation(FieldType::Cards))),
                (_, Some(_)) => {
                    Err(ahead.is_not(expectation(FieldType::Name(Resource::VOCABULARY))))
                }
            };
        };
        let count = leading.or_else(|| ahead.is_after_key().then(|| ahead.number())?).unwrap_or(1);
        let (resource, sum) = (word.name.parse()?, cards.unwrap_or(Cards::NONE));
        let more = u8::try_from(count).ok().and_then(|it| sum.checked_add(Cards::of(resource, it)));
        cards = Some(more.ok_or_else(|| invalid!("expected from 0 to 255 {resource} in all"))?);
        *tokens = ahead;
    }
}
