//! The targets of pairs (MIX-2, CK-121).

use crate::{
    Error,
    Module::*,
    rules::{hooks::Rules, prelude::*},
};

/// Each module raises the target by itself, and some pairs by less than the sum.
pub(crate) struct Targets;

impl Rules for Targets {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has_modules()
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        for (one, other, less) in [
            (CitiesAndKnights, Seafarers, 1),
            (CitiesAndKnights, TradersAndBarbarians, 1),
            (BarbarianAttack, Caravans, 2),
            (BarbarianAttack, Seafarers, 2),
        ] {
            rules.target -= less * u8::from(rules.setup.has(one) && rules.setup.has(other));
        }
        Ok(())
    }
}
