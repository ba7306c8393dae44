//! The public queries, which games and views share.

use catan_core::{Place, Table};

use crate::{
    answer::{Answer, Fault, every_kind, json, list, object, parsed},
    arguments::Arguments,
};

pub fn call(table: &Table, name: &str, mut given: Arguments<'_>) -> Answer {
    match name {
        "players" => json(table.players()),
        "seats" => json(table.seats()),
        "modules" => json(Vec::from_iter(table.modules())),
        "resources" => json(Vec::from_iter(table.resources())),
        "chance" => json(table.chance()),
        "config" => parsed(table.config().to_json()),
        "purchases" => json(Vec::from_iter(table.purchases())),
        "cost" => {
            let purchase = given.next("purchase")?;
            let seat = given.player_if_any(table)?;
            json(seat.map_or_else(|| table.cost(purchase), |seat| table.cost_for(purchase, seat)))
        }

        "turn" => json(table.turn()),
        "step" => json(table.step()),
        "waitingOn" => json(table.waiting_on()),
        "decision" => json(table.decision()),
        "decisionFor" => json(table.decision_for(given.seat(table)?)),
        "ticket" => json(table.ticket(given.player(table)?)),
        "checkTicket" => {
            json(table.check_ticket(given.next("seat")?, given.ticket().unwrap_or(u64::MAX))?)
        }
        "dice" => json(table.dice()),
        "offers" => list(table.offers().map(|it| object!(it => seat, give, get))),
        "rejectedBy" => json(table.rejected_by()),
        "resigned" => json(table.resigned()),
        "lastStepRevealed" => json(table.last_step_revealed()),
        "outcome" => json(table.outcome()),
        "winner" => json(table.winner()),

        "bank" => json(every_kind(table, table.bank())),
        "holder" => json(table.holder(given.next("award")?)),
        "publicVictoryPoints" => json(table.public_victory_points(given.seat(table)?)),
        "roadLength" => json(table.road_length(given.seat(table)?)),
        "handSize" => json(table.hand_size(given.seat(table)?)),
        "tradeRates" => json(table.trade_rates(given.seat(table)?)),
        "counter" => json(table.counter(given.seat_if_any(table)?, given.next("counter")?)),

        "map" => parsed(table.map().to_json()),
        "tile" => table.tile(given.next("hex")?).map_or_else(
            || json(()),
            |it| {
                parsed(object!(
                    hex: it.hex, terrain: it.terrain, numbers: Vec::from_iter(it.numbers()),
                    resource: it.terrain.resource(), is_land: it.terrain.is_land()
                ))
            },
        ),
        "hexes" => json(Vec::from_iter(table.hexes())),
        "corners" => json(Vec::from_iter(table.corners())),
        "edges" => json(Vec::from_iter(table.edges())),
        "indexOf" => json(table.index_of(given.next::<Place>("place")?)),
        "robber" => json(table.robber()),
        "pieces" => list(table.pieces().iter().map(|it| object!(it => kind, owner, place, level))),
        "production" => json(table.production(given.next("corner")?)),
        "payouts" => {
            let roll = given.next("roll").ok().filter(|roll| (2..=12).contains(roll));
            let roll =
                roll.ok_or_else(|| Fault::invalid("roll", "expected a number from 2 to 12"))?;
            list(
                table.payouts(roll).iter().map(|it| object!(it => hex, corner, seat, cards, picks)),
            )
        }
        _ => Err(Fault::unknown(name)),
    }
}
