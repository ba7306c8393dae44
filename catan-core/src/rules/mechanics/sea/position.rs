//! The keys that the sea adds to a position.

use alloc::vec::Vec;

use super::Sea;
use crate::{
    HarborKind,
    board::{Pirate, Stacks},
    error::{Error, ensure},
    rules::{
        keys::{Reader, Writer},
        prelude::*,
    },
};

impl<W: Width> Storage<W> for Sea {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (sea, topology, map_rules) =
            (&mut state.modules.sea, &state.rules.topology, &state.rules.plan.map_rules);
        let pirate =
            position.game.optional_with("pirate", |json| match crate::wire::Wire::read(json)? {
                Pirate::At(_) => topology.read_hex(json).map(Some),
                _ => Ok(None),
            })?;
        sea.pirate = pirate.unwrap_or(sea.pirate);
        sea.has_moved = position.game.or_default("ship_moved")?;
        sea.new_ships =
            topology.read_edges::<W>(&mut position.game, "new_ships")?.unwrap_or_default();
        if map_rules.fog != Stacks::default() {
            sea.fog = position.game.optional("fog")?.unwrap_or(map_rules.fog);
        }
        position.each(state.rules.owners, |seat, fields| {
            sea.ships[seat] = topology.read_edges::<W>(fields, "ships")?.unwrap_or_default();
            // The supply bounds the search for the longest route, so it is checked early.
            let (count, limit) =
                (sea.ships[seat].len(), map_rules.components.ships.unwrap_or(super::ships::SHIPS));
            ensure!(count <= limit.into(), "{seat} has {count} ships; the supply is {limit}");
            Ok(())
        })?;
        position.each(state.rules.players, |seat, fields| {
            sea.new_areas[seat] = fields.or_default("new_areas")?;
            for kind in fields.or_default::<Vec<HarborKind>>("harbors")? {
                let count = &mut sea.held_harbors[seat][kind as usize];
                *count = count.saturating_add(1);
            }
            Ok(())
        })
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let (sea, topology) = (&state.modules.sea, state.topology());
        position
            .game
            .put("pirate", sea.pirate.map_or(Pirate::Frame, |hex| Pirate::At(topology.hex(hex))));
        position.game.put_if_any("ship_moved", sea.has_moved);
        position.game.put_if_any("new_ships", topology.edge_list(sea.new_ships.iter()));
        if state.rules.plan.map_rules.fog != Stacks::default() {
            position.game.put("fog", sea.fog);
        }
        for seat in state.rules.owners {
            position.seats[seat].put("ships", topology.edge_list(sea.ships[seat].iter()));
        }
        for seat in state.rules.players {
            let held = HarborKind::ALL.iter().flat_map(|&kind| {
                core::iter::repeat_n(kind, sea.held_harbors[seat][kind as usize].into())
            });
            position.seats[seat]
                .put("new_areas", sea.new_areas[seat])
                .put_if_any("harbors", held.collect::<Vec<_>>());
        }
    }
}
