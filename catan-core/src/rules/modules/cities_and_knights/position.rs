//! The keys that Cities & Knights adds to a position.

use super::{
    barbarians::VOYAGE,
    improvements::TOP,
    knights::{self, Knight},
    progress::secrets,
};
use crate::{
    Counter, Track,
    cards::read_counts,
    error::{Error, ensure},
    rules::prelude::*,
    store::{Reader, Writer},
    wire::{Fields, Json, Object},
};

pub(super) fn write<W: Width>(state: &State<W>, position: &mut Writer) {
    let (realm, topology) = (&state.modules.realm, state.topology());
    position.game.put(Counter::BarbarianPosition.name(), realm.barbarians);
    position.game.put(Counter::RobberDormant.name(), !realm.has_been_attacked);
    position.game.put_if_any("merchant_fleet", realm.fleet.kinds().collect::<alloc::vec::Vec<_>>());
    position.game.put_if_any("commercial_harbor", realm.harbor_offers);
    position.game.put_if_any("deserted_color", realm.deserted_color);
    position.game.put_if_any("sent_knights", topology.corner_list(realm.knights.sent.iter()));
    for seat in state.rules.owners {
        let knights =
            knights::of(state, seat).into_iter().map(|corner| write_knight(state, corner));
        position.seats[seat].set("knights", Json::List(knights.collect()));
    }
    for seat in state.rules.players {
        let (posts, object) = (&state.seats[seat].posts, &mut position.seats[seat]);
        let (mut levels, mut metropolises) = (Object::default(), Object::default());
        for &track in Track::ALL {
            levels.put(track.name(), realm.level(seat, track));
            let corner =
                realm.metropolises[track as usize].filter(|&corner| posts.contains(corner));
            metropolises.put_if_any(track.name(), corner.map(|corner| topology.corner(corner)));
        }
        object.set("improvements", levels.finish()).set("metropolises", metropolises.finish());
        object.put("walls", topology.corner_list(&realm.walls & posts));
        object.put_if_any("reduced_cities", topology.corner_list(&realm.reduced & posts));
        object.put(Counter::DefenderCards.name(), realm.defenders[seat]);
        let merchant = realm.merchant.filter(|&(holder, _)| holder == seat);
        object.put_if_any("merchant", merchant.map(|(_, hex)| topology.hex(hex)));
    }
    secrets::write(state, position);
}

fn write_knight<W: Width>(state: &State<W>, corner: CornerId) -> Json {
    let (knights, mut object) = (&state.modules.realm.knights, Object::default());
    let Knight { strength, active } = knights.at(corner);
    object
        .put("corner", state.topology().corner(corner))
        .put("strength", strength)
        .put("active", active);
    object.put_if_any("activated_this_turn", knights.fresh.contains(corner));
    object.put_if_any("promoted_this_turn", knights.promoted.contains(corner)).finish()
}

pub(super) fn read<W: Width>(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
    position.each(state.rules.owners, |seat, fields| {
        let read = |json| Fields::read_all(json, |fields| read_knight(state, seat, fields));
        fields.optional_with("knights", |json| json.items(read)).map(drop)
    })?;
    position.each(state.rules.players, |seat, fields| read_seat(state, seat, fields))?;

    let (realm, game) = (&mut state.modules.realm, &mut position.game);
    realm.barbarians = game.or_default(Counter::BarbarianPosition.name())?;
    ensure!(realm.barbarians <= VOYAGE, "the barbarians have only {VOYAGE} steps to come");
    realm.has_been_attacked = !game.optional(Counter::RobberDormant.name())?.unwrap_or(true);
    let fleet: alloc::vec::Vec<Resource> = game.or_default("merchant_fleet")?;
    ensure!(!fleet.contains(&Resource::Gold), "a Merchant Fleet cannot name gold");
    realm.fleet = state.rules.bank.kinds().filter(|kind| fleet.contains(kind)).map(Hand::one).sum();
    realm.harbor_offers = game.optional("commercial_harbor")?;
    let sent = state.rules.topology.read_corners::<W>(game, "sent_knights")?.unwrap_or_default();
    realm.knights.sent = position.pending(sent);
    let color = position.seat("deserted_color", state.rules.owners.outside(state.rules.players))?;
    realm.deserted_color = position.pending(color);
    secrets::read(state, position)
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
    let knights = &mut state.modules.realm.knights;
    knights.set(corner, Knight { strength, active: fields.or_default("active")? });
    knights.fresh.set(corner, fields.or_default("activated_this_turn")?);
    knights.promoted.set(corner, fields.or_default("promoted_this_turn")?);
    state.seats[seat].posts.insert(corner);
    Ok(())
}

fn read_seat<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    fields: &mut Fields<'_>,
) -> Result<(), Error> {
    let (realm, topology, posts) =
        (&mut state.modules.realm, &state.rules.topology, &state.seats[seat].posts);
    fields.optional_with("improvements", |json| {
        read_counts(json, |track: Track, level| {
            ensure!(level <= TOP, "the highest level is {TOP}, not {level}");
            realm.levels[seat][track as usize] = level;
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
                        posts.contains(corner),
                        "the {track} metropolis is not on a city of {seat}"
                    );
                    let other = realm.metropolises[track as usize].replace(corner);
                    ensure!(other.is_none(), "there are two {track} metropolises");
                }
            }
            Ok(())
        })
    })?;
    for (key, all) in [("walls", &mut realm.walls), ("reduced_cities", &mut realm.reduced)] {
        let corners = topology.read_corners::<W>(fields, key)?.unwrap_or_default();
        ensure!((&corners - posts).is_empty(), "one of the {key} is not on a building of {seat}");
        *all |= &corners;
    }
    realm.defenders[seat] = fields.or_default(Counter::DefenderCards.name())?;
    if let Some(hex) = fields.optional_with("merchant", |json| topology.read_hex(json))? {
        ensure!(realm.merchant.replace((seat, hex)).is_none(), "there are two merchants");
    }
    Ok(())
}
