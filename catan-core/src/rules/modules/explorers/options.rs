//! The buttons of the action phase.

use super::{harbors, ships, state::HARBOR_SETTLEMENTS};
use crate::{Freight, rules::prelude::*};

pub(super) fn add<W: Width>(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
    use ActionKind::*;
    let (topology, fleet) = (state.topology(), &state.modules.explorers.fleets[seat]);
    let buying = |purchase| Button::buying(state, seat, purchase);
    // The one with the most room comes nearest to taking a new piece.
    let basin = || {
        let harbor = fleet.harbors.iter().min_by_key(|it| it.freight.with(Freight::Crew).is_none());
        harbor.map(|it| topology.corner(it.corner))
    };
    let hold = || {
        let moored =
            fleet.afloat().filter(|(_, ship)| harbors::touched(state, ship.edge).is_some());
        moored
            .min_by_key(|(_, it)| it.freight.with(Freight::Crew).is_none())
            .map(|(number, _)| number)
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
        LaunchShip => out.add_at(buying(Purchase::Ship), || {
            let mut sites = alloc::vec::Vec::new();
            ships::list_sites(state, &mut sites);
            Ok(sites.first().copied())
        }),
        BuildSettler => out.add_at(buying(Purchase::Settler), || {
            Ok(basin().map(|corner| Action::BuildSettler { corner }))
        }),
        BuildCrew => out.add_at(buying(Purchase::Crew), || {
            Ok(basin().map(|corner| Action::BuildCrew { corner }))
        }),
        BuildSettlerAboard => out.add_at(buying(Purchase::Settler), || {
            Ok(hold().map(|ship| Action::BuildSettlerAboard { ship }))
        }),
        BuildCrewAboard => out.add_at(buying(Purchase::Crew), || {
            Ok(hold().map(|ship| Action::BuildCrewAboard { ship }))
        }),
        UseFastGold => {
            let has_farm =
                fleet.crews.iter().any(|&hex| state.layout.terrain(hex) == Terrain::FastGoldFarm);
            out.add(Button::AFTER_ROLL.idle_if(!has_farm), || {
                Ok(Action::UseFastGold { resource: Resource::Brick })
            });
        }
        // These are legal whenever there is something to throw away.
        ThrowFromBasin | ThrowOverboard => {
            out.add_at(Button::AFTER_ROLL.idle_if(true), || Ok(None))
        }
        _ => {}
    }
}
