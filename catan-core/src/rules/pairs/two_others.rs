//! Catan for Two with Fishermen and with Caravans.

use crate::{Error, Module::*, rules::prelude::*};

pub(crate) struct TwoAndOthers;

impl Extension for TwoAndOthers {
    const SPEC: Spec = Spec::pair(&[CatanForTwo], &[Fishermen, Caravans]);

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        // Fish stand in for the trade tokens (MIX-7).
        if rules.config.has(Fishermen) {
            use Card::{OneFish, ThreeFish, TwoFish};
            rules.params.catan_for_two.has_trade_tokens = false;
            rules.params.fishermen.starting_tokens =
                &[OneFish, OneFish, TwoFish, TwoFish, ThreeFish];
            rules.params.fishermen.discount_when_behind = 1;
        }
        // Each vote places two camels (MIX-9).
        rules.params.caravans.camels_come_in_twos = true;
        Ok(())
    }
}

unused_roles!(TwoAndOthers);
