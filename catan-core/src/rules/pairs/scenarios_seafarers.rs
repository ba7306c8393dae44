//! The scenarios with Seafarers. All but Fishermen put their island in place of the main island of
//! New Shores (MIX-24).

use super::scenarios::SCENARIOS;
use crate::{Board, Error, Module::*, rules::prelude::*};

/// What takes a scenario's own coordinates to those of the main island.
const OFFSET: (i8, i8) = (-1, 1);

pub(crate) struct ScenariosAndSeafarers;

impl Extension for ScenariosAndSeafarers {
    const SPEC: Spec = Spec::pair(SCENARIOS, &[Seafarers]);

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        let config = &rules.config;
        for &scenario in SCENARIOS.iter().filter(|&&scenario| config.has(scenario)) {
            // Nothing is published for these (MIX-1).
            let (module, other, third) = (scenario, Seafarers, CitiesAndKnights);
            conflict_unless!(!config.has(third), ThreeModules { module, other, third });
            conflict_unless!(config.players <= 4, PairPlayers { module, other });
            if scenario != Fishermen {
                let board = Board::NewShores;
                conflict_unless!(
                    rules.board == Some(board),
                    PairNeedsBoard { module, other, board }
                );
                // Only the board for 4 has a main island of the right size.
                rules.params.seafarers.board_for_players = Some(4);
                rules.params.island.offset = Some(OFFSET);
            }
        }
        Ok(())
    }

    /// Barbarian Attack adds nothing to the target of New Shores (MIX-2).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.target -= 2 * u8::from(rules.config.has(BarbarianAttack));
        Ok(())
    }
}

unused_roles!(ScenariosAndSeafarers);
