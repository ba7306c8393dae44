//! The keys that the Caravans add to a position.

use super::camels::{self, Camel};
use crate::{
    Counter, Point,
    board::Topology,
    error::{Error, ensure},
    rules::prelude::*,
    store::{Reader, Writer},
    wire::{Fields, Json, Object},
};

pub(super) fn read<W: Width>(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
    let (trails, topology) = (&mut state.modules.caravans, &state.rules.topology);
    let camels = position
        .game
        .optional_with("camels", |json| json.items(|json| read_camel(topology, json)))?;
    for (edge, head) in camels.unwrap_or_default() {
        ensure!(!trails.camels.contains(edge), "there are two camels on {}", topology.edge(edge));
        trails.camels.insert(edge);
        trails.northward.set(edge, head == Point::N);
    }
    trails.due = position.game.or_default("camels_due")?;
    position.each(state.rules.players, |seat, fields| {
        trails.votes[seat] = fields.or_default(Counter::Votes.name())?;
        trails.named[seat] =
            fields.optional_with("named_camel", |json| read_camel(topology, json))?;
        Ok(())
    })?;
    (trails.votes, trails.named) = position.pending((trails.votes, trails.named));
    Ok(())
}

pub(super) fn write<W: Width>(state: &State<W>, position: &mut Writer) {
    let (trails, topology) = (&state.modules.caravans, state.topology());
    position.game.set(
        "camels",
        Json::List(camels::all(state).map(|camel| write_camel(topology, camel)).collect()),
    );
    position.game.put_if_any("camels_due", trails.due);
    for seat in state.rules.players {
        let object = position.seats[seat].put_if_any(Counter::Votes.name(), trails.votes[seat]);
        if let Some(camel) = trails.named[seat] {
            object.set("named_camel", write_camel(topology, camel));
        }
    }
}

fn write_camel(topology: &Topology, (edge, head): Camel) -> Json {
    Object::default().put("edge", topology.edge(edge)).put("head", head).finish()
}

fn read_camel(topology: &Topology, json: &Json) -> Result<Camel, Error> {
    Fields::read_all(json, |fields| {
        let camel = (
            fields.required_with("edge", |json| topology.read_edge(json))?,
            fields.required("head")?,
        );
        ensure!(
            matches!(camel.1, Point::N | Point::S),
            "a camel's head is at the N or the S end of its edge"
        );
        Ok(camel)
    })
}
