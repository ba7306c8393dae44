//! The knights' ranks in a position.

use super::KnightsAndBarbarianAttack;
use crate::{
    error::{Error, ensure},
    rules::{
        keys::{Reader, Writer},
        modules::barbarian_attack::{
            knights,
            ranks::{self, PIECES, Rank},
        },
        prelude::*,
    },
    wire::{Fields, Json, Object},
};

impl<W: Width> Storage<W> for KnightsAndBarbarianAttack {
    /// A knight that `castle_ranks` leaves out is basic and inactive.
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let all = knights::all(state);
        let (ranks, topology) = (&mut state.modules.barbarian_attack.ranks, &state.rules.topology);
        ranks.inactive = all.clone();
        let mut unranked = all;
        let mut read = |fields: &mut Fields<'_>| {
            let edge = fields.required_with("edge", |json| topology.read_edge(json))?;
            let place = topology.edge(edge);
            ensure!(unranked.contains(edge), "{place} has no castle knight, or is named twice");
            unranked.remove(edge);
            let strength = fields.optional("strength")?.unwrap_or(1);
            ensure!((1..=3).contains(&strength), "a knight's strength is 1 to 3");
            ranks.set(edge, Rank { strength, active: fields.or_default("active")? });
            ranks.promoted.set(edge, fields.or_default("promoted_this_turn")?);
            Ok(())
        };
        position.game.optional_with("castle_ranks", |json| {
            json.items(|it| Fields::read_all(it, &mut read))
        })?;
        Ok(())
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let ranks = &state.modules.barbarian_attack.ranks;
        let write = |edge| {
            let (Rank { strength, active }, mut object) = (ranks.at(edge), Object::default());
            object.put("edge", state.topology().edge(edge)).put("strength", strength);
            object.put("active", active);
            object.put_if_any("promoted_this_turn", ranks.promoted.contains(edge)).finish()
        };
        position
            .game
            .set("castle_ranks", Json::List(knights::all(state).iter().map(write).collect()));
    }
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let module = &state.modules.cities_and_knights;
    ensure!(module.knights.all.is_empty(), "the knights of this game are castle_knights, on edges");
    ensure!(
        module.merchant.is_none_or(|(_, hex)| !state.barren.contains(hex)),
        "the merchant is on a conquered hex"
    );
    for seat in state.rules.players {
        ensure!(
            (1..=3).all(|strength| ranks::left(state, seat, strength) >= 0),
            "{seat} has more than {PIECES} knights of one strength"
        );
    }
    Ok(())
}
