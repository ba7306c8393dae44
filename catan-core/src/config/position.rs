use crate::{
    error::{Error, invalid},
    wire::{Json, Wire, text_form},
};

/// Ten times what every piece of the largest map comes to.
const MOST_VALUES: usize = 100_000;

/// The pieces, cards and turn of a game in its middle, for tests, puzzles and real tables.
///
/// Whatever is left out has its natural value: the bank and the deck hold the rest, and seat 0 is
/// about to roll. Pieces obey the distance rule and the supply, but need not be connected. Which
/// keys exist depends on the modules, so they are checked by [`Game::new`](crate::Game::new).
///
/// ```
/// # use catan_core::*;
/// let position = Position::from_json(r#"{
///     "seats": [{"settlements": [[0, 0, "N"]], "hand": {"ore": 3, "grain": 2}}, {}, {}],
///     "rolled": true
/// }"#)?;
/// let game = Game::new(Config::new(3).position(position))?;
/// assert_eq!(game.legal_actions()[0], Action::BuildCity { corner: Corner::new(0, 0, Point::N) });
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(crate) Json);

impl Wire for Position {
    fn read(json: &Json) -> Result<Self, Error> {
        json.entries().map_err(|error| error.coded("invalid_position"))?;
        if json.size() > MOST_VALUES {
            return Err(invalid!("a position has at most {MOST_VALUES} values").coded("too_large"));
        }
        Ok(Self(json.clone()))
    }

    fn write(&self) -> Json {
        self.0.clone()
    }
}

text_form!(Position, "invalid_position");
