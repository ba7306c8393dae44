//! Event Cards with the modules that have some rolls thrown again. A card always stands (MIX-4,
//! MIX-6).

use crate::{Error, Module::*, rules::prelude::*};

pub(crate) struct EventCardsAndOthers;

impl Extension for EventCardsAndOthers {
    const SPEC: Spec = Spec::pair(&[EventCards], &[CatanForTwo, TradersAndBarbarians]);

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        rules.params.catan_for_two.rolls_must_differ = false;
        rules.params.wagons.rerolls_unused_totals = false;
        Ok(())
    }
}

unused_roles!(EventCardsAndOthers);
