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
        let (module, rules, topology) =
            (&mut state.modules.barbarian_attack, &state.rules, &state.rules.topology);
        let read_hex = |json| {
            Fields::read_all(json, |fields| {
                let (hex, count): (Hex, u8) = (fields.required("hex")?, fields.required("count")?);
                ensure!(count <= CONQUEST, "a hex holds at most {CONQUEST} barbarians");
                let index = super::board::invadable(rules).position(|coastal| coastal == hex);
                Ok((index.ok_or_else(|| invalid!("{hex} is not a coastal hex"))?, count))
            })
        };
        if let Some(landed) =
            position.game.optional_with("barbarians", |json| json.items(read_hex))?
        {
            module.barbarians = Default::default();
            for (index, count) in landed {
                ensure!(
                    core::mem::replace(&mut module.barbarians[index], count) == 0,
                    "a hex is among the barbarians twice"
                );
            }
        }
        position.each(rules.owners, |seat, fields| {
            module.knights[seat] =
                topology.read_edges::<W>(fields, "castle_knights")?.unwrap_or_default();
            Ok(())
        })?;
        position.each(rules.players, |seat, fields| {
            (module.prisoners[seat], module.rolls[seat]) =
                (fields.or_default(Counter::Prisoners.name())?, fields.or_default("roll_off")?);
            Ok(())
        })?;

        let elsewhere = module.barbarians.into_iter().chain(module.prisoners.0);
        let rest = coast::rest(rules, elsewhere);
        let params = &rules.params.barbarian_attack;
        (module.supply, module.deck) = (rest, cards::FULL);
        if !params.has_endless_supply {
            module.supply = position.game.optional(Counter::BarbariansLeft.name())?.unwrap_or(rest);
        }
        if params.has_deck {
            module.deck = position.game.optional("battle_deck")?.unwrap_or(cards::FULL);
        }
        { cards::FULL }.remove(module.deck).map_err(|error| error.at("battle_deck"))?;

        let grain_paid = position.game.or_default("grain_paid")?;
        let moved =
            topology.read_edges::<W>(&mut position.game, "moved_knights")?.unwrap_or_default();
        let treason_hexes =
            topology.read_hexes::<W>(&mut position.game, "treason_hexes")?.unwrap_or_default();
        (module.grain_paid, module.moved, module.treason_hexes, module.rolls) =
            position.pending((grain_paid, moved, treason_hexes, module.rolls));
        Ok(())
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let (module, topology) = (&state.modules.barbarian_attack, state.topology());
        let landed = coast::hexes(state).filter(|&(.., count)| count > 0);
        let landed = landed.map(|(_, hex, count)| {
            Object::default().put("hex", topology.hex(hex)).put("count", count).finish()
        });
        position.game.set("barbarians", Json::List(landed.collect()));
        let params = &state.rules.params.barbarian_attack;
        if !params.has_endless_supply {
            position.game.put(Counter::BarbariansLeft.name(), module.supply);
        }
        if params.has_deck {
            position.game.put("battle_deck", module.deck);
        }
        position.game.put_if_any("grain_paid", module.grain_paid);
        position.game.put_if_any("moved_knights", topology.edge_list(module.moved.iter()));
        position.game.put_if_any("treason_hexes", topology.hex_list(module.treason_hexes.iter()));
        for seat in state.rules.owners {
            position.seats[seat]
                .put("castle_knights", topology.edge_list(module.knights[seat].iter()));
        }
        for seat in state.rules.players {
            position.seats[seat]
                .put(Counter::Prisoners.name(), module.prisoners[seat])
                .put_if_any("roll_off", module.rolls[seat]);
        }
    }
}
