//! The keys that Explorers & Pirates adds to a position.

use alloc::vec::Vec;

use super::{
    ExplorersAndPirates, harbors, lairs, sailing,
    state::{CREWS, HARBOR_SETTLEMENTS, HarborSettlement, Movement, Ship, Voyage, scenario},
};
use crate::{
    ShipNumber,
    error::{Error, ensure, invalid},
    rules::{
        self,
        keys::{Reader, Writer},
        prelude::*,
    },
    wire::{Fields, Json, Object, Wire},
};

/// The keys of `"shoals"`.
const FACES: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

impl<W: Width> Storage<W> for ExplorersAndPirates {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        position.each(state.rules.owners, |seat, fields| read_harbors(state, seat, fields))?;
        position.each(state.rules.players, |seat, fields| read_fleet(state, seat, fields))?;
        read_water(state, &mut position.game)?;
        for &mission in scenario(&state.rules).missions {
            let holder = position.holder(mission.award(), mission.spaces(state), 1)?;
            state.modules.explorers.leaders[mission as usize] = holder;
        }
        state.modules.explorers.fast_gold_used = position.game.or_default("fast_gold_used")?;
        let movement = position
            .game
            .optional_with("movement", |json| read_movement(json, state.rules.players))?;
        state.modules.explorers.movement = position.pending(movement.unwrap_or_default());
        // The next derivation relies on the distance rule, now with the harbor settlements.
        rules::base::pieces::check(state)?;
        read_captures(state, &mut position.game)
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let (explorers, topology) = (&state.modules.explorers, state.topology());
        for seat in state.rules.owners {
            write_fleet(state, seat, &mut position.seats[seat]);
        }
        let (game, mut shoals) = (&mut position.game, Object::default());
        for (face, hex) in FACES.into_iter().zip(explorers.shoals) {
            shoals.put_if_any(face, hex.map(|hex| topology.hex(hex)));
        }
        game.set("shoals", shoals.finish());
        game.put_if_any("fish_hauls", topology.hex_list(explorers.hauls));
        game.put_if_any("captured_lairs", topology.hex_list(explorers.captured));
        for &mission in scenario(&state.rules).missions {
            game.put(mission.award().name(), explorers.leaders[mission as usize]);
        }
        game.put_if_any("fast_gold_used", explorers.fast_gold_used);
        if explorers.movement != Movement::default() {
            game.set("movement", write_movement(&explorers.movement, state.rules.players));
        }
    }
}

fn read_harbors<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
) -> Result<(), Error> {
    let is_player = state.rules.players.contains(seat);
    let read_one = |state: &mut State<W>, fields: &mut Fields<'_>| {
        let corner = fields.required_with("corner", |json| state.topology().read_corner(json))?;
        let freight = if is_player { fields.or_default("freight")? } else { Default::default() };
        ensure!(
            state.weight(corner) == 0,
            "there are two buildings on {}",
            state.topology().corner(corner)
        );
        let count = state.modules.explorers.fleets[seat].harbors.len();
        ensure!(
            count < HARBOR_SETTLEMENTS,
            "a color has only {HARBOR_SETTLEMENTS} harbor settlements"
        );
        harbors::insert(state, seat, HarborSettlement { corner, freight });
        Ok(())
    };
    let read_all =
        |json: &Json| json.items(|json| Fields::read_all(json, |it| read_one(state, it)));
    fields.optional_with("harbor_settlements", read_all).map(drop)
}

fn read_fleet<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
) -> Result<(), Error> {
    let (explorers, topology) = (&mut *state.modules.explorers, &state.rules.topology);
    let fleet = &mut explorers.fleets[seat];
    let read_ship = |fields: &mut Fields<'_>| {
        let edge = fields.required_with("edge", |json| topology.read_edge(json))?;
        Ok(Ship { edge, freight: fields.or_default("freight")? })
    };
    for (piece, ship) in ShipNumber::PIECES.into_iter().zip(&mut fleet.ships) {
        *ship = fields.optional_with(piece.name(), |json| Fields::read_all(json, read_ship))?;
    }
    let crews = fields.optional_with("crews", |json| {
        ensure!(json.list()?.len() <= CREWS, "a player has only {CREWS} crews");
        json.items(|json| topology.read_hex(json))
    })?;
    fleet.crews = crews.into_iter().flatten().collect();
    fleet.crews.sort_unstable();
    for &mission in scenario(&state.rules).missions {
        let (key, last) = (mission.counter().name(), mission.last_space());
        let space = fields.or_default(key)?;
        ensure!(space <= last, "the last space of {key} is {last}");
        fleet.spaces[mission as usize] = space;
    }
    if let Some(hex) =
        fields.optional_with(Piece::PirateShip.name(), |json| topology.read_hex(json))?
    {
        ensure!(
            explorers.pirate.replace((seat, hex)).is_none(),
            "only one pirate ship is on the board"
        );
    }
    Ok(())
}

fn write_fleet<W: Width>(state: &State<W>, seat: Seat, object: &mut Object) {
    let (explorers, topology) = (&state.modules.explorers, state.topology());
    let fleet = &explorers.fleets[seat];
    let settlements = state.settlements_of(seat).filter(|corner| fleet.harbor_on(corner).is_none());
    let harbors = fleet.harbors.iter().map(|it| {
        Object::default()
            .put("corner", topology.corner(it.corner))
            .put_if_any("freight", it.freight)
            .finish()
    });
    object.put("settlements", topology.corner_list(settlements));
    object.set("harbor_settlements", Json::List(harbors.collect()));
    for (number, ship) in fleet.afloat() {
        let mut fields = Object::default();
        fields.put("edge", topology.edge(ship.edge)).put_if_any("freight", ship.freight);
        object.set(ShipNumber::PIECES[number as usize].name(), fields.finish());
    }
    object.put_if_any("crews", topology.hex_list(fleet.crews));
    for &mission in scenario(&state.rules).missions {
        object.put_if_any(mission.counter().name(), fleet.spaces[mission as usize]);
    }
    let pirate = explorers.pirate.filter(|&(owner, _)| owner == seat);
    object.put_if_any(Piece::PirateShip.name(), pirate.map(|(_, hex)| topology.hex(hex)));
}

fn read_water<W: Width>(state: &mut State<W>, game: &mut Fields<'_>) -> Result<(), Error> {
    let (explorers, topology) = (&mut state.modules.explorers, &state.rules.topology);
    game.optional_with("shoals", |json| {
        Fields::read_all(json, |fields| {
            for (face, shoal) in FACES.into_iter().zip(&mut explorers.shoals) {
                *shoal = fields.optional_with(face, |json| topology.read_hex(json))?;
            }
            Ok(())
        })
    })?;
    explorers.hauls = topology.read_hexes::<W>(game, "fish_hauls")?.into_iter().flatten().collect();
    Ok(())
}

/// Every lair with three crews is captured. The key only gives their order.
fn read_captures<W: Width>(state: &mut State<W>, game: &mut Fields<'_>) -> Result<(), Error> {
    let topology = state.topology();
    let listed =
        game.optional_with("captured_lairs", |json| json.items(|json| topology.read_hex(json)))?;
    let listed = listed.unwrap_or_default();
    let lairs = state.modules.explorers.derived.lairs;
    let mut captured = Vec::from_iter(lairs.filter(|hex| lairs::is_captured(state, hex)));
    ensure!(
        listed.iter().all(|hex| captured.contains(hex)),
        "a captured lair has three crews and no number"
    );
    captured.sort_by_key(|hex| listed.iter().position(|other| other == hex).unwrap_or(usize::MAX));
    state.modules.explorers.captured =
        captured[..].try_into().map_err(|_| invalid!("there are too many lairs"))?;
    Ok(())
}

fn read_movement(json: &Json, players: Seats) -> Result<Movement, Error> {
    Fields::read_all(json, |fields| {
        let mut movement = Movement {
            transfers: fields.or_default("transfers")?,
            has_fished: fields.or_default("has_fished")?,
            rivals: fields.or_default::<Seats>("rivals")? & players,
            ..Movement::default()
        };
        for (ship, voyage) in ShipNumber::ALL.iter().zip(&mut movement.voyages) {
            *voyage = fields.or_default(ship.name())?;
        }
        for (seat, face) in players.into_iter().zip(fields.or_default::<Vec<u8>>("faces")?) {
            ensure!(face <= 6, "a die shows 1 to 6; found {face}");
            movement.faces[seat] = face;
        }
        Ok(movement)
    })
}

fn write_movement(movement: &Movement, players: Seats) -> Json {
    let mut object = Object::default();
    for (ship, voyage) in ShipNumber::ALL.iter().zip(movement.voyages) {
        object.put_if_any(ship.name(), voyage);
    }
    object.put_if_any("has_fished", movement.has_fished).put_if_any("rivals", movement.rivals);
    object.put_if_any("transfers", movement.transfers);
    if movement.faces != BySeat::default() {
        object.set("faces", Json::list_of(players.into_iter().map(|seat| movement.faces[seat])));
    }
    object.finish()
}

impl Wire for Voyage {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let points = fields.or_default("points")?;
            ensure!(
                points <= sailing::MOST_POINTS,
                "a ship has at most {} points",
                sailing::MOST_POINTS
            );
            let is_finished: bool = fields.or_default("is_finished")?;
            ensure!(points == 0 || !is_finished, "a finished ship has no points");
            Ok(Self {
                points,
                has_sailed: fields.or_default("has_sailed")?,
                is_finished,
                wool_paid: fields.or_default("wool_paid")?,
                tribute_paid: fields.or_default("tribute_paid")?,
                has_chased: fields.or_default("has_chased")?,
            })
        })
    }

    fn write(&self) -> Json {
        Object::default()
            .put("points", self.points)
            .put_if_any("has_sailed", self.has_sailed)
            .put_if_any("is_finished", self.is_finished)
            .put_if_any("wool_paid", self.wool_paid)
            .put_if_any("tribute_paid", self.tribute_paid)
            .put_if_any("has_chased", self.has_chased)
            .finish()
    }
}
