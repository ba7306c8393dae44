//! The keys that Cities & Knights adds to a position.

use alloc::vec::Vec;

use super::{
    CitiesAndKnights,
    barbarians::STEPS_TO_ATTACK,
    improvements::TOP_LEVEL,
    knights::{self, Knight},
    progress::secrets,
};
use crate::{
    Counter, Track,
    cards::read_counts,
    error::{Error, ensure},
    random::Random,
    rules::{
        keys::{Reader, Writer},
        piles::{Family, Piles},
        prelude::*,
        secrets::Sight,
    },
    wire::{Fields, Json, Object},
};

impl<W: Width> Storage<W> for CitiesAndKnights {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        position.each(state.rules.owners, |seat, fields| {
            let read = |json| Fields::read_all(json, |fields| read_knight(state, seat, fields));
            fields.optional_with("knights", |json| json.items(read)).map(drop)
        })?;
        position.each(state.rules.players, |seat, fields| read_seat(state, seat, fields))?;

        let (module, game) = (&mut state.modules.cities_and_knights, &mut position.game);
        if state.rules.params.cities_and_knights.has_own_barbarians {
            module.barbarians = game.or_default(Counter::BarbarianPosition.name())?;
            ensure!(
                module.barbarians <= STEPS_TO_ATTACK,
                "the barbarians have only {STEPS_TO_ATTACK} steps to come"
            );
            module.has_been_attacked =
                !game.optional(Counter::RobberDormant.name())?.unwrap_or(true);
        }
        let fleet: Vec<Resource> = game.or_default("merchant_fleet")?;
        ensure!(!fleet.contains(&Resource::Gold), "a Merchant Fleet cannot name gold");
        module.fleet =
            state.rules.bank.kinds().filter(|kind| fleet.contains(kind)).map(Hand::one).sum();
        module.harbor_offers = game.optional("commercial_harbor")?;
        let sent =
            state.rules.topology.read_corners::<W>(game, "sent_knights")?.unwrap_or_default();
        module.knights.sent = position.pending(sent);
        let color =
            position.seat("deserted_color", state.rules.owners.outside(state.rules.players))?;
        module.deserted_color = position.pending(color);
        secrets::read(state, position)
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let (module, topology) = (&state.modules.cities_and_knights, state.topology());
        let has_barbarians = state.rules.params.cities_and_knights.has_own_barbarians;
        if has_barbarians {
            position.game.put(Counter::BarbarianPosition.name(), module.barbarians);
            position.game.put(Counter::RobberDormant.name(), !module.has_been_attacked);
        }
        position.game.put_if_any("merchant_fleet", module.fleet.kinds().collect::<Vec<_>>());
        position.game.put_if_any("commercial_harbor", module.harbor_offers);
        position.game.put_if_any("deserted_color", module.deserted_color);
        position.game.put_if_any("sent_knights", topology.corner_list(module.knights.sent.iter()));
        for seat in state.rules.owners {
            let knights =
                knights::of(state, seat).into_iter().map(|corner| write_knight(state, corner));
            position.seats[seat].set("knights", Json::List(knights.collect()));
        }
        for seat in state.rules.players {
            let (corner_pieces, object) =
                (&state.seats[seat].corner_pieces, &mut position.seats[seat]);
            let (mut levels, mut metropolises) = (Object::default(), Object::default());
            for &track in Track::ALL {
                levels.put(track.name(), module.level(seat, track));
                let corner = module.metropolises[track as usize]
                    .filter(|&corner| corner_pieces.contains(corner));
                metropolises.put_if_any(track.name(), corner.map(|corner| topology.corner(corner)));
            }
            object.set("improvements", levels.finish()).set("metropolises", metropolises.finish());
            object.put("walls", topology.corner_list(&module.walls & corner_pieces));
            object.put_if_any(
                "reduced_cities",
                topology.corner_list(&module.reduced & corner_pieces),
            );
            if has_barbarians {
                object.put(Counter::DefenderCards.name(), module.defenders[seat]);
            }
            let merchant = module.merchant.filter(|&(holder, _)| holder == seat);
            object.put_if_any("merchant", merchant.map(|(_, hex)| topology.hex(hex)));
        }
        secrets::write(state, position);
    }

    fn redeal(state: &mut State<W>, sight: Sight, random: &mut Random) {
        secrets::redeal(state, sight, random);
    }

    fn piles(state: &State<W>, family: Family, sight: Sight) -> Option<Piles> {
        let seen = state.rules.players.filter(|seat| secrets::sees(state, sight, seat));
        let module = &state.modules.cities_and_knights;
        Some(secrets::piles(&module.held, &module.decks, family.track()?, seen))
    }

    fn set_piles(state: &mut State<W>, family: Family, piles: &Piles) {
        let module = &mut state.modules.cities_and_knights;
        if let Some(track) = family.track() {
            secrets::set_piles(&mut module.held, &mut module.decks, track, piles);
        }
    }
}

fn write_knight<W: Width>(state: &State<W>, corner: CornerId) -> Json {
    let (knights, mut object) = (&state.modules.cities_and_knights.knights, Object::default());
    let Knight { strength, active } = knights.at(corner);
    object
        .put("corner", state.topology().corner(corner))
        .put("strength", strength)
        .put("active", active);
    object.put_if_any("activated_this_turn", knights.just_activated.contains(corner));
    object.put_if_any("promoted_this_turn", knights.promoted.contains(corner)).finish()
}

fn read_knight<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
) -> Result<(), Error> {
    let corner = fields.required_with("corner", |json| state.topology().read_corner(json))?;
    ensure!(
        state.owner_at(corner).is_none(),
        "there are two pieces on {}",
        state.topology().corner(corner)
    );
    let strength = fields.optional("strength")?.unwrap_or(1);
    ensure!((1..=3).contains(&strength), "a knight's strength is 1 to 3, not {strength}");
    let knights = &mut state.modules.cities_and_knights.knights;
    knights.set(corner, Knight { strength, active: fields.or_default("active")? });
    knights.just_activated.set(corner, fields.or_default("activated_this_turn")?);
    knights.promoted.set(corner, fields.or_default("promoted_this_turn")?);
    state.seats[seat].corner_pieces.insert(corner);
    Ok(())
}

fn read_seat<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
) -> Result<(), Error> {
    let (module, topology, corner_pieces) = (
        &mut state.modules.cities_and_knights,
        &state.rules.topology,
        &state.seats[seat].corner_pieces,
    );
    fields.optional_with("improvements", |json| {
        read_counts(json, |track: Track, level| {
            ensure!(level <= TOP_LEVEL, "the highest level is {TOP_LEVEL}, not {level}");
            module.levels[seat][track as usize] = level;
            Ok(())
        })
    })?;
    fields.optional_with("metropolises", |json| {
        Fields::read_all(json, |fields| {
            for &track in Track::ALL {
                if let Some(corner) =
                    fields.optional_with(track.name(), |json| topology.read_corner(json))?
                {
                    ensure!(
                        corner_pieces.contains(corner),
                        "the {track} metropolis is not on a city of {seat}"
                    );
                    let other = module.metropolises[track as usize].replace(corner);
                    ensure!(other.is_none(), "there are two {track} metropolises");
                }
            }
            Ok(())
        })
    })?;
    for (key, all) in [("walls", &mut module.walls), ("reduced_cities", &mut module.reduced)] {
        let corners = topology.read_corners::<W>(fields, key)?.unwrap_or_default();
        ensure!(
            (&corners - corner_pieces).is_empty(),
            "one of the {key} is not on a building of {seat}"
        );
        *all |= &corners;
    }
    if state.rules.params.cities_and_knights.has_own_barbarians {
        module.defenders[seat] = fields.or_default(Counter::DefenderCards.name())?;
    }
    if let Some(hex) = fields.optional_with("merchant", |json| topology.read_hex(json))? {
        ensure!(module.merchant.replace((seat, hex)).is_none(), "there are two merchants");
    }
    Ok(())
}
