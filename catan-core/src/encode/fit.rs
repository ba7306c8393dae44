//! Which games an encoding is for.

use super::{Encoding, bounds::Bounds, features::counters};
use crate::{Error, Seat, Table, error::ensure, state::Ruleset};

impl Encoding {
    /// Refuses a game whose own encoding would be another. `owner` is what the message calls this.
    #[inline]
    pub(crate) fn check_rules(&self, table: &Table, owner: &str) -> Result<(), Error> {
        ensure!(
            core::ptr::eq::<Ruleset>(&**table.rules(), &*self.rules) || self.fits(table),
            "the game has other players, modules, board or options than the {owner}"
        );
        Ok(())
    }

    /// Another board will do if it has the same shape, and brings no rules that change a column or a
    /// bound.
    #[inline(never)]
    fn fits(&self, table: &Table) -> bool {
        let (ours, theirs, features) = (&*self.rules, &**table.rules(), &self.features);
        ours.config == theirs.config
            || ours.config.options == theirs.config.options
                && ours.config.modules().eq(theirs.config.modules())
                && (ours.players, ours.extensions) == (theirs.players, theirs.extensions)
                && has_same_shape(ours, theirs)
                && has_same_kinds(ours, theirs)
                && features.seat_counters == counters(table, Some(Seat(0)))
                && features.game_counters == counters(table, None)
                && Bounds::new(ours, features).is_same_as(&Bounds::new(theirs, features))
    }
}

fn has_same_shape(ours: &Ruleset, theirs: &Ruleset) -> bool {
    let both = [&ours.topology, &theirs.topology];
    let [our_hexes, their_hexes] = both.map(|it| it.hexes().map(move |id| it.hex(id)));
    let [our_edges, their_edges] = both.map(|it| it.edges().map(move |id| it.edge(id)));
    our_hexes.eq(their_hexes) && our_edges.eq(their_edges)
}

fn has_same_kinds(ours: &Ruleset, theirs: &Ruleset) -> bool {
    (ours.owners, ours.bank) == (theirs.owners, theirs.bank)
        && (&ours.actions, &ours.questions) == (&theirs.actions, &theirs.questions)
        && (&ours.terrains, &ours.awards) == (&theirs.terrains, &theirs.awards)
        && (&ours.pieces, &ours.cards) == (&theirs.pieces, &theirs.cards)
}
