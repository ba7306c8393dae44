//! Seafarers: the sea, and nine scenarios for it. A scenario with rules of its own is an extension
//! by itself, in this folder.

mod boards;
pub(crate) mod cloth;
pub(crate) mod forgotten_tribe;
pub(crate) mod new_world;
pub(crate) mod pirate_islands;
mod scenarios;
mod sites;
mod sixth_edition;
pub(crate) mod wonders;

use crate::{Board, Error, Module, board::Layout, rules::prelude::*};

pub(crate) struct Seafarers;

#[derive(Debug, Default)]
pub(crate) struct Params {
    /// Which of a scenario's boards is used, if not that for the number of players.
    pub(crate) board_for_players: Option<u8>,
}

impl HasData for Seafarers {
    type State<W: Width> = ();
    type Params = Params;
}

impl Extension for Seafarers {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Sea],
        plays_with: {
            use Module::*;
            &[FriendlyRobber, Harbormaster, EventCards, CatanForTwo, CitiesAndKnights]
        },
        players: 2..=6,
        boards: {
            use Board::*;
            &[
                NewShores,
                FourIslands,
                FogIslands,
                ThroughTheDesert,
                NewWorld,
                ForgottenTribe,
                Cloth,
                PirateIslands,
                Wonders,
            ]
        },
        plays_on_maps: true,
        ..Spec::module(Module::Seafarers)
    };

    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        if let Some(board) = rules.board {
            let players = rules.params.seafarers.board_for_players.unwrap_or(rules.config.players);
            return scenarios::lay_out(rules, board, players);
        }
        conflict_unless!(!rules.config.options.variable_setup(), NoVariableSetup);
        Ok(())
    }

    fn misnumbered<W: Width>(rules: &Ruleset, layout: &Layout<W>, hexes: &mut HexSet<W>) {
        scenarios::misnumbered(rules, layout, hexes);
    }
}

unused_roles!(Seafarers);
