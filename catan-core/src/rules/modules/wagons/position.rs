//! The keys that Traders & Barbarians adds to a position.

use super::{
    LEVELS, TRADE_HEXES, TradersAndBarbarians, Wagon,
    journey::{self, Journey, Stack},
};
use crate::{
    Counter,
    error::{Error, ensure},
    rules::{
        keys::{Reader, Writer},
        prelude::*,
    },
    wire::{Fields, Object},
};

impl<W: Width> Storage<W> for TradersAndBarbarians {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (wagons, topology, game) =
            (&mut state.modules.wagons, &state.rules.topology, &mut position.game);
        if state.rules.params.wagons.has_own_barbarians
            && let Some(edges) = topology.read_edges::<W>(game, "path_barbarians")?
        {
            wagons.barbarians = edges;
        }
        wagons.stacks = journey::full_stacks(&state.rules);
        game.optional_with("cargo_stacks", |json| {
            Fields::read_all(json, |fields| {
                for (trade_hex, stack) in TRADE_HEXES.into_iter().zip(&mut wagons.stacks) {
                    let given = fields.optional(trade_hex.name())?.unwrap_or(*stack);
                    stack.remove(given).map_err(|error| error.at(trade_hex))?;
                    *stack = given;
                }
                Ok(())
            })
        })?;
        let tried = topology.read_edges::<W>(game, "barbarians_tried")?.unwrap_or_default();
        let journey = Journey {
            points: game.or_default(Counter::MovementPoints.name())?,
            grain_paid: game.or_default("wagon_fed")?,
            has_moved: game.or_default("wagon_moved")?,
        };
        let bank_had_toll = game.or_default("bank_had_toll")?;
        (wagons.tried, wagons.journey, wagons.bank_had_toll) =
            position.pending((tried, journey, bank_had_toll));
        position.each(state.rules.players, |seat, fields| {
            let wagon = Wagon {
                at: fields.optional_with("wagon", |json| topology.read_corner(json))?,
                level: fields.optional(Counter::WagonLevel.name())?.unwrap_or(1),
                cargo: fields.optional(Counter::Cargo.name())?,
                deliveries: fields.or_default(Counter::Deliveries.name())?,
            };
            ensure!(
                (1..=LEVELS.len()).contains(&wagon.level.into()),
                "a wagon's level is 1 to {}",
                LEVELS.len()
            );
            let goods: Stack = crate::cards::Pile([1; 4]);
            ensure!(
                wagon.cargo.is_none_or(|card| goods.count(card) > 0),
                "cargo is marble, sand, glass or tools"
            );
            wagons.by_seat[seat] = wagon;
            Ok(())
        })
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let (wagons, topology, game) =
            (&state.modules.wagons, state.topology(), &mut position.game);
        let mut stacks = Object::default();
        for (trade_hex, stack) in TRADE_HEXES.into_iter().zip(wagons.stacks) {
            stacks.put(trade_hex.name(), stack);
        }
        if state.rules.params.wagons.has_own_barbarians {
            game.put("path_barbarians", topology.edge_list(wagons.barbarians.iter()));
        }
        game.set("cargo_stacks", stacks.finish());
        game.put_if_any("barbarians_tried", topology.edge_list(wagons.tried.iter()));
        game.put_if_any(Counter::MovementPoints.name(), wagons.journey.points)
            .put_if_any("wagon_fed", wagons.journey.grain_paid);
        game.put_if_any("wagon_moved", wagons.journey.has_moved)
            .put_if_any("bank_had_toll", wagons.bank_had_toll);
        for seat in state.rules.players {
            let Wagon { at, level, cargo, deliveries } = wagons.by_seat[seat];
            let object =
                position.seats[seat].put("wagon", at.map(|corner| topology.corner(corner)));
            object
                .put(Counter::WagonLevel.name(), level)
                .put(Counter::Cargo.name(), cargo)
                .put(Counter::Deliveries.name(), deliveries);
        }
    }
}
