//! Cities & Knights with the wagons (MIX-20).

use crate::{
    Error,
    Module::*,
    rules::{
        modules::{
            cities_and_knights::maneuvers::{self, Chase},
            wagons::TRADE_HEXES,
        },
        prelude::*,
    },
};

pub(crate) struct KnightsAndWagons;

/// A knight can chase a barbarian from any edge at its corner.
fn barbarian_chase<W: Width>(state: &State<W>) -> Chase<W> {
    Chase {
        piece: Piece::Barbarian,
        action: |corner| Action::ChaseBarbarian { corner },
        corners: state.topology().ends_of::<W>(&state.modules.wagons.barbarians),
        is_dormant: false,
    }
}

impl Extension for KnightsAndWagons {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        actions: &[ActionKind::ChaseBarbarian],
        ..Spec::pair(&[CitiesAndKnights], &[TradersAndBarbarians])
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        let params = &mut rules.params.cities_and_knights;
        // With no robber, the Bishop acts as a knight card.
        params.bishop = Question::PickBarbarian { near: None, steals: true };
        params.idle_without_number = &TRADE_HEXES;
        Ok(())
    }

    /// On the small island, one forest gives way to fields.
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        let forest = rules.plan.tiles.iter_mut().find(|tile| tile.terrain == Terrain::Forest);
        if let Some(tile) = forest.filter(|_| rules.config.players <= 4) {
            tile.terrain = Terrain::Fields;
        }
        Ok(())
    }

    /// The target is 15, not the 16 that both would add up to (MIX-2).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.target -= 1;
        Ok(())
    }
}

impl<W: Width> Moves<W> for KnightsAndWagons {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        maneuvers::list_chases(state, barbarian_chase, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let Action::ChaseBarbarian { corner } = action else { return None };
        (state.turn.phase == Phase::Main).then(|| {
            maneuvers::begin_chase(state, corner, barbarian_chase(state), log)?;
            state
                .agenda
                .ask(state.turn.seat, Question::PickBarbarian { near: Some(corner), steals: true });
            Ok(())
        })
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::ChaseBarbarian {
            maneuvers::add_chase(state, seat, barbarian_chase(state), out);
        }
    }
}

unused_roles!(KnightsAndWagons: Adjustments, Places, Robbery, Reactions, Slots, Bookkeeping, Storage);
