//! Cities & Knights with Fishermen and with Caravans.

use crate::{Error, Module::*, rules::prelude::*};

pub(crate) struct KnightsAndOthers;

impl Extension for KnightsAndOthers {
    const SPEC: Spec = Spec::pair(&[CitiesAndKnights], &[Fishermen, Caravans]);

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        // Fish buy a progress card, from a deck of the buyer's choice (MIX-15).
        rules.params.fishermen.card_question = Some(Question::ChooseDeck);
        // Wool and grain are needed for the knights, so the other two are bid (MIX-17).
        rules.params.caravans.bid_resources = [Resource::Brick, Resource::Lumber];
        Ok(())
    }
}

unused_roles!(KnightsAndOthers);
