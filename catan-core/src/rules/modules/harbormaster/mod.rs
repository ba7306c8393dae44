//! Harbormaster: an award for the most buildings on harbors.

use crate::{
    Counter, Error, Module,
    rules::{
        base::{maritime, pieces, score},
        hooks::Rules,
        prelude::*,
    },
    store::{Reader, Writer},
};

pub(crate) struct Harbormaster;

pub(super) type Holder = Option<Seat>;

const MINIMUM: u8 = 3;

/// HARB-1: a settlement on a harbor counts 1, and a city 2.
fn harbor_points<W: Width>(state: &State<W>) -> BySeat<u8> {
    let harbors = maritime::harbor_corners(state);
    BySeat::of(state.rules.players, |seat| {
        (pieces::working(state, seat) & &harbors)
            .into_iter()
            .map(|corner| state.weight(corner))
            .sum()
    })
}

impl Rules for Harbormaster {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::Harbormaster)
    }

    /// HARB-6.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.target += 1;
        rules.most_points = rules.most_points.saturating_add(score::AWARD_POINTS as u8);
        Ok(())
    }

    /// HARB-3 to HARB-5.
    fn built<W: Width>(state: &mut State<W>, _: Seat, piece: Piece, _: Place, log: &mut Events) {
        if matches!(piece, Piece::Settlement | Piece::City) {
            Self::recounted(state, log);
        }
    }

    fn recounted<W: Width>(state: &mut State<W>, log: &mut Events) {
        let before = state.modules.harbormaster;
        let after = score::leader(before, harbor_points(state), MINIMUM);
        state.modules.harbormaster = after;
        score::hand_over(state, Award::Harbormaster, before, after, log);
    }

    fn points<W: Width>(state: &State<W>, seat: Seat, points: &mut i16) {
        if state.modules.harbormaster == Some(seat) {
            *points += score::AWARD_POINTS;
        }
    }

    fn holder<W: Width>(state: &State<W>, award: Award) -> Option<Seat> {
        state.modules.harbormaster.filter(|_| award == Award::Harbormaster)
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::HarborPoints)
            .map(|seat| harbor_points(state)[seat].into())
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        state.modules.harbormaster =
            position.holder(Award::Harbormaster, harbor_points(state), MINIMUM)?;
        Ok(())
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        position.game.put(Award::Harbormaster.name(), state.modules.harbormaster);
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        score::check_award(
            Award::Harbormaster,
            state.modules.harbormaster,
            harbor_points(state),
            MINIMUM,
        )
    }
}
