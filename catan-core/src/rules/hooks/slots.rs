use super::Rule;
use crate::{Error, error::ensure, geometry::Large, rules::prelude::*};

/// Declares the slots: a constant of the trait for each, and a function that gives what fills it.
macro_rules! slots {
    ($($(#[doc = $doc:literal])* $slot:ident, $name:ident: $type:ty;)*) => {
        /// The rules that an extension replaces outright. Two modules that fill the same slot are
        /// refused together, unless their pair fills it too, and so says what holds.
        pub(crate) trait Slots<W: Width> {
            /// Only [`unused_roles`](super::unused_roles) changes this.
            const IS_PLAYED: bool = true;

            $($(#[doc = $doc])* const $slot: Option<$type> = None;)*
        }

        $($(#[doc = $doc])*
        #[inline(always)]
        pub(crate) fn $name<W: Width>(state: &State<W>) -> Option<$type> {
            let mut last = None;
            each_extension!(E as Slots, state.rules.extensions => last = <E as Slots<W>>::$slot.or(last));
            last
        })*

        pub(crate) fn check_slots(rules: &Ruleset) -> Result<(), Error> {
            $(let (mut claims, mut is_settled) = (0, false);
            each_extension!(E, rules.extensions => if const { <E as Slots<Large>>::$slot.is_some() } {
                (claims, is_settled) = (claims + 1, matches!(E::SPEC.when, When::Pair(..)));
            });
            ensure!(
                claims < 2 || is_settled,
                "two of these modules replace the same rule, {}",
                stringify!($name)
            );)*
            Ok(())
        }
    };
}

slots! {
    /// The production roll.
    ROLL, roll: Rule<W>;
    /// Beginning what comes after the turn that has just ended.
    PASS_TURN, pass_turn: Rule<W>;
    /// What a 7 or a knight does in place of moving the robber.
    SUMMON_ROBBER, summon_robber: Rule<W>;
    /// What a knight card does.
    KNIGHT_CARD, knight_card: Rule<W>;
    /// Drawing a development card for the seat on turn.
    DEAL_CARD, deal_card: fn(&mut State<W>);
    /// The theft that follows the pirate's move.
    PIRATE_THEFT, pirate_theft: fn(&mut State<W>);
    /// The size of each player's army, in place of the knight cards played.
    ARMIES, armies: fn(&State<W>) -> BySeat<u8>;
    /// The opponent whose hand the seat on turn is being shown. Without this no hand ever is.
    SHOWN_HAND, shown_hand: fn(&State<W>) -> Option<Seat>;
}
