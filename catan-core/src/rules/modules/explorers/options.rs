//! The buttons of the action phase.

use super::{harbors, ships, state::HARBOR_SETTLEMENTS};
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
        let moored = fleet.afloat().filter(|(_, ship)| harbors::is_moored(state, ship.edge));
        moored.min_by_key(|(_, it)| it.freight.with(piece).is_none()).map(|(number, _)| number)
    };
    let add_throw = |has_freight: bool, out: &mut Options<'_, W>| {
        let may_throw = flow::decision_for(state, seat)
            .is_some_and(|it| matches!(it.question, Question::Main | Question::Voyage));
        let (button, action) = (Button::due_if(may_throw && has_freight).idle_if(true), out.kind);
        let button = if has_freight { button } else { Button::AFTER_ROLL.idle_if(true) };
        out.add_unlisted(button, || {
            has_freight.then_some(()).ok_or(IllegalAction::NoTarget { seat, action })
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
            let mut sites = alloc::vec::Vec::new();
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
        ThrowFromBasin => {
            add_throw(fleet.harbors.iter().any(|it| it.freight != Freight::Empty), out)
        }
        ThrowOverboard => {
            add_throw(fleet.afloat().any(|(_, it)| it.freight != Freight::Empty), out)
        }
        _ => {}
    }
}
