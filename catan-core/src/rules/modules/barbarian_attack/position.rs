//! The keys that Barbarian Attack adds to a position.

use super::{
    cards,
    coast::{self, CONQUEST},
};
use crate::{
    Counter,
    error::{Error, ensure, invalid},
    rules::prelude::*,
    store::{Reader, Writer},
    wire::{Fields, Json, Object},
};

pub(super) fn write<W: Width>(state: &State<W>, position: &mut Writer) {
    let (siege, topology) = (&state.modules.siege, state.topology());
    let landed = coast::hexes(state).filter(|&(.., count)| count > 0);
    let landed = landed.map(|(_, hex, count)| {
        Object::default().put("hex", topology.hex(hex)).put("count", count).finish()
    });
    position
        .game
        .set("barbarians", Json::List(landed.collect()))
        .put(Counter::BarbariansLeft.name(), siege.supply);
    position.game.put("battle_deck", siege.deck).put_if_any("grain_paid", siege.is_fed);
    position.game.put_if_any("moved_knights", topology.edge_list(siege.moved.iter()));
    position.game.put_if_any("treason_hexes", topology.hex_list(siege.spared.iter()));
    for seat in state.rules.owners {
        position.seats[seat].put("castle_knights", topology.edge_list(siege.knights[seat].iter()));
    }
    for seat in state.rules.players {
        position.seats[seat]
            .put(Counter::Prisoners.name(), siege.prisoners[seat])
            .put_if_any("roll_off", siege.rolls[seat]);
    }
}

pub(super) fn read<W: Width>(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
    let (siege, rules, topology) = (&mut state.modules.siege, &state.rules, &state.rules.topology);
    let read_hex = |json| {
        Fields::read_all(json, |fields| {
            let (hex, count): (Hex, u8) = (fields.required("hex")?, fields.required("count")?);
            ensure!(count <= CONQUEST, "a hex holds at most {CONQUEST} barbarians");
            let index = rules.modules.marks.coast.iter().position(|&coastal| coastal == hex);
            Ok((index.ok_or_else(|| invalid!("{hex} is not a coastal hex"))?, count))
        })
    };
    if let Some(landed) = position.game.optional_with("barbarians", |json| json.items(read_hex))? {
        siege.barbarians = Default::default();
        for (index, count) in landed {
            ensure!(
                core::mem::replace(&mut siege.barbarians[index], count) == 0,
                "a hex is among the barbarians twice"
            );
        }
    }
    position.each(rules.owners, |seat, fields| {
        siege.knights[seat] =
            topology.read_edges::<W>(fields, "castle_knights")?.unwrap_or_default();
        Ok(())
    })?;
    position.each(rules.players, |seat, fields| {
        (siege.prisoners[seat], siege.rolls[seat]) =
            (fields.or_default(Counter::Prisoners.name())?, fields.or_default("roll_off")?);
        Ok(())
    })?;

    let elsewhere = siege.barbarians.into_iter().chain(siege.prisoners.0);
    let rest = elsewhere.fold(coast::all_barbarians(rules), u8::saturating_sub);
    siege.supply = position.game.optional(Counter::BarbariansLeft.name())?.unwrap_or(rest);
    siege.deck = position.game.optional("battle_deck")?.unwrap_or(cards::FULL);
    { cards::FULL }.remove(siege.deck).map_err(|error| error.at("battle_deck"))?;

    let is_fed = position.game.or_default("grain_paid")?;
    let moved = topology.read_edges::<W>(&mut position.game, "moved_knights")?.unwrap_or_default();
    let spared = topology.read_hexes::<W>(&mut position.game, "treason_hexes")?.unwrap_or_default();
    (siege.is_fed, siege.moved, siege.spared, siege.rolls) =
        position.pending((is_fed, moved, spared, siege.rolls));
    Ok(())
}
