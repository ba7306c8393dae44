//! The keys that Barbarian Attack adds to a position.

use super::{
    BarbarianAttack, cards,
    coast::{self, CONQUEST},
};
use crate::{
    Counter,
    error::{Error, ensure, invalid},
    rules::{
        keys::{Reader, Writer},
        prelude::*,
    },
    wire::{Fields, Json, Object},
};

impl<W: Width> Storage<W> for BarbarianAttack {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (own, rules, topology) =
            (&mut state.modules.barbarian_attack, &state.rules, &state.rules.topology);
        let read_hex = |json| {
            Fields::read_all(json, |fields| {
                let (hex, count): (Hex, u8) = (fields.required("hex")?, fields.required("count")?);
                ensure!(count <= CONQUEST, "a hex holds at most {CONQUEST} barbarians");
                let index = super::board::coast(rules).position(|coastal| coastal == hex);
                Ok((index.ok_or_else(|| invalid!("{hex} is not a coastal hex"))?, count))
            })
        };
        if let Some(landed) =
            position.game.optional_with("barbarians", |json| json.items(read_hex))?
        {
            own.barbarians = Default::default();
            for (index, count) in landed {
                ensure!(
                    core::mem::replace(&mut own.barbarians[index], count) == 0,
                    "a hex is among the barbarians twice"
                );
            }
        }
        position.each(rules.owners, |seat, fields| {
            own.knights[seat] =
                topology.read_edges::<W>(fields, "castle_knights")?.unwrap_or_default();
            Ok(())
        })?;
        position.each(rules.players, |seat, fields| {
            (own.prisoners[seat], own.rolls[seat]) =
                (fields.or_default(Counter::Prisoners.name())?, fields.or_default("roll_off")?);
            Ok(())
        })?;

        let elsewhere = own.barbarians.into_iter().chain(own.prisoners.0);
        let rest = elsewhere.fold(coast::all_barbarians(rules), u8::saturating_sub);
        own.supply = position.game.optional(Counter::BarbariansLeft.name())?.unwrap_or(rest);
        own.deck = position.game.optional("battle_deck")?.unwrap_or(cards::FULL);
        { cards::FULL }.remove(own.deck).map_err(|error| error.at("battle_deck"))?;

        let is_fed = position.game.or_default("grain_paid")?;
        let moved =
            topology.read_edges::<W>(&mut position.game, "moved_knights")?.unwrap_or_default();
        let spared =
            topology.read_hexes::<W>(&mut position.game, "treason_hexes")?.unwrap_or_default();
        (own.is_fed, own.moved, own.spared, own.rolls) =
            position.pending((is_fed, moved, spared, own.rolls));
        Ok(())
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let (own, topology) = (&state.modules.barbarian_attack, state.topology());
        let landed = coast::hexes(state).filter(|&(.., count)| count > 0);
        let landed = landed.map(|(_, hex, count)| {
            Object::default().put("hex", topology.hex(hex)).put("count", count).finish()
        });
        position
            .game
            .set("barbarians", Json::List(landed.collect()))
            .put(Counter::BarbariansLeft.name(), own.supply);
        position.game.put("battle_deck", own.deck).put_if_any("grain_paid", own.is_fed);
        position.game.put_if_any("moved_knights", topology.edge_list(own.moved.iter()));
        position.game.put_if_any("treason_hexes", topology.hex_list(own.spared.iter()));
        for seat in state.rules.owners {
            position.seats[seat]
                .put("castle_knights", topology.edge_list(own.knights[seat].iter()));
        }
        for seat in state.rules.players {
            position.seats[seat]
                .put(Counter::Prisoners.name(), own.prisoners[seat])
                .put_if_any("roll_off", own.rolls[seat]);
        }
    }
}
