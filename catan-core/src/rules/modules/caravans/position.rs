//! The keys that the Caravans add to a position.

use super::{
    Caravans,
    camels::{self, Camel},
};
use crate::{
    Counter, Point,
    board::Topology,
    error::{Error, ensure},
    rules::{
        keys::{Reader, Writer},
        prelude::*,
    },
    wire::{Fields, Json, Object},
};

impl<W: Width> Storage<W> for Caravans {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (caravans, topology) = (&mut state.modules.caravans, &state.rules.topology);
        let camels = position
            .game
            .optional_with("camels", |json| json.items(|json| read_camel(topology, json)))?;
        for (edge, head) in camels.unwrap_or_default() {
            ensure!(
                !caravans.camels.contains(edge),
                "there are two camels on {}",
                topology.edge(edge)
            );
            caravans.camels.insert(edge);
            caravans.northward.set(edge, head == Point::N);
        }
        caravans.due = position.game.or_default("camels_due")?;
        position.each(state.rules.players, |seat, fields| {
            caravans.votes[seat] = fields.or_default(Counter::Votes.name())?;
            caravans.named[seat] =
                fields.optional_with("named_camel", |json| read_camel(topology, json))?;
            Ok(())
        })?;
        (caravans.votes, caravans.named) = position.pending((caravans.votes, caravans.named));
        Ok(())
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let (caravans, topology) = (&state.modules.caravans, state.topology());
        position.game.set(
            "camels",
            Json::List(camels::all(state).map(|camel| write_camel(topology, camel)).collect()),
        );
        position.game.put_if_any("camels_due", caravans.due);
        for seat in state.rules.players {
            let object =
                position.seats[seat].put_if_any(Counter::Votes.name(), caravans.votes[seat]);
            if let Some(camel) = caravans.named[seat] {
                object.set("named_camel", write_camel(topology, camel));
            }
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
