//! The buttons of the action phase, and the one for sailing.

use alloc::vec::Vec;

use super::{
    geography, harbors, ships,
    state::{HARBOR_SETTLEMENTS, Ship, surroundings},
};
use crate::{
    Freight,
    rules::{flow, prelude::*},
};

pub(super) fn add<W: Width>(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
    use ActionKind::*;
    let (topology, fleet) = (state.topology(), &state.modules.explorers.fleets[seat]);
    let is_all_afloat = !fleet.ships.contains(&None);
    let buying = |purchase| Button::buying(state, seat, purchase);
    // One with room comes nearest to taking a new piece.
    let basin = |piece| {
        let harbor = fleet.harbors.iter().min_by_key(|it| it.freight.with(piece).is_none());
        harbor.map(|it| topology.corner(it.corner))
    };
    let hold = |piece| {
        let moored = fleet.afloat().filter(|(_, ship)| harbors::basin(state, ship.edge).is_some());
        moored.min_by_key(|(_, it)| it.freight.with(piece).is_none()).map(|(number, _)| number)
    };
    let question = flow::decision_for(state, seat).map(|it| it.question);
    let add_throw = |has_freight: bool, out: &mut Options<'_, W>| {
        let (may_throw, action) =
            (matches!(question, Some(Question::Main | Question::Voyage)), out.kind);
        let button = if has_freight { Button::due_if(may_throw) } else { Button::AFTER_ROLL };
        out.add_unlisted(button.idle_if(true), || {
            require!(has_freight, NoTarget { seat, action });
            Ok(())
        });
    };
    match out.kind {
        BuildHarborSettlement => out.add_at(buying(Purchase::HarborSettlement), || {
            require!(
                fleet.harbors.len() < HARBOR_SETTLEMENTS,
                NoPieceLeft { seat, piece: Piece::HarborSettlement }
            );
            Ok(harbors::sites(state)
                .next()
                .map(|it| Action::BuildHarborSettlement { corner: topology.corner(it) }))
        }),
        LaunchShip => out.add_at(buying(Purchase::Ship).idle_if(is_all_afloat), || {
            let mut sites = Vec::new();
            ships::list_sites(state, &mut sites);
            Ok(sites.first().copied())
        }),
        RebuildShip => {
            out.add(buying(Purchase::Ship).idle_if(!is_all_afloat), || Ok(Action::RebuildShip))
        }
        BuildSettler => out.add_at(buying(Purchase::Settler), || {
            Ok(basin(Freight::Settler).map(|corner| Action::BuildSettler { corner }))
        }),
        BuildCrew => out.add_at(buying(Purchase::Crew), || {
            Ok(basin(Freight::Crew).map(|corner| Action::BuildCrew { corner }))
        }),
        BuildSettlerAboard => out.add_at(buying(Purchase::Settler), || {
            Ok(hold(Freight::Settler).map(|ship| Action::BuildSettlerAboard { ship }))
        }),
        BuildCrewAboard => out.add_at(buying(Purchase::Crew), || {
            Ok(hold(Freight::Crew).map(|ship| Action::BuildCrewAboard { ship }))
        }),
        UseFastGold => {
            let has_farm =
                fleet.crews.iter().any(|&hex| state.layout.terrain(hex) == Terrain::FastGoldFarm);
            out.add(Button::AFTER_ROLL.idle_if(!has_farm), || {
                Ok(Action::UseFastGold { resource: Resource::Brick })
            });
        }
        Sail => out.add_at(Button::due_if(question == Some(Question::Voyage)), || {
            let step = |(number, ship): (_, Ship)| {
                let next = surroundings(&state.rules, ship.edge).next;
                let route = next.into_iter().find(|&(id, _)| geography::is_sea_route(state, id));
                Some(Action::Sail { ship: number, edge: route?.1 })
            };
            Ok(fleet.afloat().find_map(step))
        }),
        ThrowFromBasin => {
            add_throw(fleet.harbors.iter().any(|it| it.freight != Freight::Empty), out)
        }
        ThrowOverboard => {
            add_throw(fleet.afloat().any(|(_, it)| it.freight != Freight::Empty), out)
        }
        _ => {}
    }
}
