//! Harbormaster: an award for the most buildings on harbors.

use crate::{
    Counter, Error, Module,
    rules::{
        base::{maritime, pieces, score},
        keys::{Reader, Writer},
        prelude::*,
        ranges::Ranges,
    },
};

pub(crate) struct Harbormaster;

type Holder = Option<Seat>;

const MINIMUM: u8 = 3;

/// A settlement on a harbor counts 1, and a city 2 (HARB-1).
fn harbor_points<W: Width>(state: &State<W>) -> BySeat<u8> {
    let harbors = maritime::harbor_corners(state);
    BySeat::of(state.rules.players, |seat| {
        (pieces::active_buildings(state, seat) & &harbors)
            .into_iter()
            .map(|corner| state.weight(corner))
            .sum()
    })
}

impl HasData for Harbormaster {
    type State<W: Width> = Holder;
    type Params = ();
}

impl Extension for Harbormaster {
    const SPEC: Spec = Spec {
        plays_with: &[Module::FriendlyRobber],
        players: 2..=6,
        plays_on_maps: true,
        awards: &[Award::Harbormaster],
        ..Spec::module(Module::Harbormaster)
    };

    /// The target is 1 higher (HARB-6).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.target += 1;
        rules.most_points = rules.most_points.saturating_add(score::AWARD_POINTS as u8);
        Ok(())
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        let buildings = i32::from(rules.supply.settlements) + 2 * i32::from(rules.supply.cities);
        ranges.set([Counter::HarborPoints], buildings);
        ranges.add_points(score::AWARD_POINTS.into());
    }
}

impl<W: Width> Adjustments<W> for Harbormaster {
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        if state.modules.harbormaster == Some(seat) {
            points.add(PointSource::Harbormaster, score::AWARD_POINTS);
        }
    }
}

impl<W: Width> Reactions<W> for Harbormaster {
    /// The award goes to the first with 3 harbor points, and then to whoever has more (HARB-3 to
    /// HARB-5).
    fn built(state: &mut State<W>, _: Seat, piece: Piece, _: Place, log: &mut Events) {
        if matches!(piece, Piece::Settlement | Piece::City) {
            Self::recounted(state, log);
        }
    }

    fn recounted(state: &mut State<W>, log: &mut Events) {
        let before = state.modules.harbormaster;
        let after = score::leader(before, harbor_points(state), MINIMUM);
        state.modules.harbormaster = after;
        score::hand_over(state, Award::Harbormaster, before, after, log);
    }
}

impl<W: Width> Bookkeeping<W> for Harbormaster {
    fn check(state: &State<W>) -> Result<(), Error> {
        score::check_award(
            Award::Harbormaster,
            state.modules.harbormaster,
            harbor_points(state),
            MINIMUM,
        )
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::HarborPoints)
            .map(|seat| harbor_points(state)[seat].into())
    }

    fn holder(state: &State<W>, award: Award) -> Option<Seat> {
        state.modules.harbormaster.filter(|_| award == Award::Harbormaster)
    }
}

impl<W: Width> Storage<W> for Harbormaster {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        // What other modules have read decides which buildings count.
        crate::rules::derive(state);
        state.modules.harbormaster =
            position.holder(Award::Harbormaster, harbor_points(state), MINIMUM)?;
        Ok(())
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        position.game.put(Award::Harbormaster.name(), state.modules.harbormaster);
    }
}

unused_roles!(Harbormaster: Moves, Places, Robbery, Slots);
