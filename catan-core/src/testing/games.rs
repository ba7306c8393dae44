//! Games that legal play reaches.

use arbitrary::{Arbitrary, Error, Result, Unstructured};

use crate::{
    Game,
    random::{Random, Stream},
};

/// About half of all random base games have ended by then.
pub(super) const MOST_STEPS: u16 = 1200;

/// Plays on with uniformly random moves, for `steps` or to the end.
pub(super) fn play(mut game: Game, steps: u16, seed: u64) -> Game {
    let mut random = Random::new(seed, Stream::Sample);
    for _ in 0..steps {
        let actions = game.legal_actions();
        if actions.is_empty() {
            break;
        }
        let action = actions[random.below(actions.len() as u32) as usize];
        game.apply(action).expect("a listed action is legal");
    }
    game
}

/// A game of any ruleset, after some random legal play.
impl<'a> Arbitrary<'a> for Game {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let game = Self::new(bytes.arbitrary()?).map_err(|_| Error::IncorrectFormat)?;
        Ok(play(game, bytes.int_in_range(0..=MOST_STEPS)?, bytes.arbitrary::<u16>()?.into()))
    }
}
