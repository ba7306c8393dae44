//! What every extension implements: its declaration, and its share in making the ruleset.

use core::fmt::Debug;

use crate::{
    Error,
    board::{self, DealConstraints, Layout},
    geometry::Data,
    rules::{prelude::*, ranges::Ranges},
};

/// Each step runs for all extensions, in the registry's order, before the next begins. Each may
/// refuse the config.
#[allow(unused_variables)]
pub(crate) trait Extension {
    const SPEC: Spec;

    /// Sets the parameters that depend on the config. Pairs come last, and so have the last word.
    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        Ok(())
    }

    /// Changes the board, the components or the set-up script.
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        Ok(())
    }

    /// Changes the rest of the ruleset. The board is known by now.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        Ok(())
    }

    /// Works out tables for all games on the board, whose places are numbered by now.
    fn precompute(rules: &mut Ruleset) {}

    /// Says how large its counters, points, levels and holdings can get.
    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {}

    /// Whether these shuffled terrains may stand. If not, they are dealt again.
    fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
        true
    }

    /// Changes which hexes may not keep the numbers they were dealt.
    fn misnumbered<W: Width>(rules: &Ruleset, layout: &Layout<W>, hexes: &mut HexSet<W>) {}
}

/// The data of a module or a mechanic, under its name in the registry.
pub(crate) trait HasData {
    /// What it keeps of a game, in `state.modules`.
    type State<W: Width>: Data;
    /// What is fixed for a ruleset, in `rules.params`. The default is the module played alone, and
    /// a pair may change it.
    type Params: Default + Debug;
}

pub(crate) fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
    each_extension!(E, rules.extensions => E::set_params(rules)?);
    Ok(())
}

pub(crate) fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
    each_extension!(E, rules.extensions => E::lay_out(rules)?);
    Ok(())
}

pub(crate) fn configure(rules: &mut Ruleset) -> Result<(), Error> {
    each_extension!(E, rules.extensions => E::configure(rules)?);
    Ok(())
}

pub(crate) fn precompute(rules: &mut Ruleset) {
    each_extension!(E, rules.extensions => E::precompute(rules));
}

pub(crate) fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
    each_extension!(E, rules.extensions => E::widen_ranges(rules, ranges));
}

impl<W: Width> DealConstraints<W> for Ruleset {
    fn accepts_terrains(&self, layout: &Layout<W>) -> bool {
        let mut accepted = true;
        if W::MODULAR {
            each_extension!(E, self.extensions => accepted &= E::accepts_terrains(self, layout));
        }
        accepted
    }

    fn misnumbered(&self, layout: &Layout<W>) -> HexSet<W> {
        let mut hexes = board::touching_reds(&self.topology, layout);
        if W::MODULAR {
            each_extension!(E, self.extensions => E::misnumbered(self, layout, &mut hexes));
        }
        hexes
    }
}
