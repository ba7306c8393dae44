use super::HookResult;
use crate::{
    Error,
    random::Random,
    rules::{
        keys::{Reader, Writer},
        piles::{Family, Piles},
        prelude::*,
        secrets::Sight,
    },
};

role! {
    /// How an extension's state goes into positions, saves, records and views.
    trait Storage {
        /// Reads its keys of a position. The base game's have been read.
        fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error>;
        /// Writes its keys of a position, and of its secrets only those that the writer sees.
        fn write_position(state: &State<W>, position: &mut Writer);
        /// Makes up its secrets that `sight` does not see. The hands have been dealt.
        fn redeal(state: &mut State<W>, sight: Sight, random: &mut Random);
        /// Where its cards of one family are, for a tracker.
        fn piles(state: &State<W>, family: Family, sight: Sight) -> Option<Piles>;
        /// Puts its cards of one family where a tracker has dealt them.
        fn set_piles(state: &mut State<W>, family: Family, piles: &Piles);
    }
}
