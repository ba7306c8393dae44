//! The agenda, by name, from the bottom frame to the top.

use alloc::vec::Vec;

use crate::{
    Place,
    error::{Error, ensure, invalid},
    rules::prelude::*,
    schema::{Message, Value},
    state::{Frame, Pending},
    wire::{Fields, Json, Object},
};

/// Twice as deep as any rule goes.
const MAX_FRAMES: usize = 32;

pub(super) fn write<W: Width>(state: &State<W>) -> Json {
    let frames = state.agenda.iter().map(|frame| {
        let mut object = Object::default();
        match frame {
            Frame::Ask(Pending { question, owed, .. }) => {
                let owed = state.rules.players.into_iter().map(|seat| owed[seat]);
                object.put("ask", question).set("owed", Json::list_of(owed))
            }
            Frame::Chance(question) => object.put("chance", question),
            Frame::Do(step) => object.put("do", step),
        }
        .finish()
    });
    Json::List(frames.collect())
}

/// A frame may name only seats and places that the game has. Beyond that any frame is safe to
/// play, since what is legal is worked out when it reaches the top.
pub(super) fn read(rules: &Ruleset, json: &Json) -> Result<Vec<Frame>, Error> {
    ensure!(json.list()?.len() <= MAX_FRAMES, "an agenda has at most {MAX_FRAMES} frames");
    json.items(|json| {
        Fields::read_all(json, |fields| {
            match (fields.optional("ask")?, fields.optional("chance")?, fields.optional("do")?) {
                (Some(question), None, None) => {
                    let (counts, players) =
                        (fields.required::<Vec<u8>>("owed")?, rules.players.len());
                    ensure!(
                        counts.len() == players,
                        "\"owed\" needs a count for each of {players} seats"
                    );
                    let owed = BySeat::of(rules.players, |seat| counts[seat.index()]);
                    Ok(Frame::Ask(Pending::new(checked(rules, question)?, owed)))
                }
                (None, Some(question), None) => checked(rules, question).map(Frame::Chance),
                (None, None, Some(step)) => checked(rules, step).map(Frame::Do),
                _ => Err(invalid!(
                    "a frame has exactly one of the keys \"ask\", \"chance\" and \"do\""
                )),
            }
        })
    })
}

fn checked<M: Message>(rules: &Ruleset, message: M) -> Result<M, Error> {
    let word = message.word();
    let on_board = |place: Place| rules.topology.index_of(place).is_some();
    for (field, &value) in word.fields.iter().zip(message.values().iter()) {
        let exists = match value {
            Value::Seat(seat) if field.name == "owner" => rules.owners.contains(seat),
            Value::Seat(seat) => rules.players.contains(seat),
            Value::Seats(seats) => seats & rules.players == seats,
            Value::Hex(hex) => on_board(hex.into()),
            Value::Corner(corner) => on_board(corner.into()),
            Value::Edge(edge) => on_board(edge.into()),
            Value::Place(place) => on_board(place),
            _ => true,
        };
        ensure!(exists, "the {} of this {} is not in the game", field.name, word.name);
    }
    Ok(message)
}
