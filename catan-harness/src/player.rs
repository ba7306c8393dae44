//! A random player for all seats and for manual chance.

use arbitrary::Unstructured;
use catan_core::{Action, ActionKind, Events, Game, IllegalAction, Seat, testing::action_near};
use fastrand::Rng;

/// An action, and the seat that asks for it. Without a seat it is for whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Who asks.
    pub seat: Option<Seat>,
    /// What for.
    pub action: Action,
}

impl Request {
    /// Plays it.
    pub fn apply(self, game: &mut Game) -> Result<Events, IllegalAction> {
        match self.seat {
            Some(seat) => game.apply_as(seat, self.action),
            None => game.apply(self.action),
        }
    }

    /// The list that it is in, if it is listed.
    pub fn list(self, game: &Game) -> Vec<Action> {
        self.seat.map_or_else(|| game.legal_actions(), |seat| game.legal_actions_for(seat))
    }
}

/// Picks listed actions uniformly. Now and then it answers out of order, or finds a legal action
/// that is not listed, such as an offer.
pub struct Player {
    random: Rng,
    actions: Vec<Action>,
    keeps_to_the_list: bool,
}

impl Player {
    /// The same seed makes the same choices.
    pub fn new(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), actions: Vec::new(), keeps_to_the_list: false }
    }

    /// One that never looks for an action that is not listed, and so is several times quicker.
    pub fn listed_only(seed: u64) -> Self {
        Self { keeps_to_the_list: true, ..Self::new(seed) }
    }

    /// A request that the game should accept.
    pub fn choose(&mut self, game: &Game) -> Request {
        let tries = match game.offers().next() {
            _ if self.keeps_to_the_list => 0,
            Some(_) => 16,
            None => self.random.u8(..32) / 31 * 4,
        };
        for _ in 0..tries {
            let request = guess(game, &mut self.random);
            // Most games should be played out by all their seats.
            let is_wanted = request.action != Action::Resign || self.random.u8(..32) == 0;
            if is_wanted && !request.action.is_chance() && is_unlisted_and_legal(game, request) {
                return request;
            }
        }
        if game.to_move().is_none() {
            return Request { seat: None, action: self.outcome(game) };
        }
        let seat = self.random.bool().then(|| game.waiting_on().into_iter().last()).flatten();
        match seat {
            Some(seat) if Some(seat) != game.to_move() => {
                self.actions = game.legal_actions_for(seat)
            }
            _ => game.legal_actions_into(&mut self.actions),
        }
        let action = *self.random.choice(&self.actions).expect("somebody waited on has no action");
        Request { seat, action }
    }

    fn outcome(&mut self, game: &Game) -> Action {
        let (outcomes, mut rest) = (game.chance_outcomes(), self.random.f64());
        let reached = outcomes.iter().find(|(_, probability)| {
            rest -= probability;
            rest < 0.0
        });
        reached.or(outcomes.last()).expect("nobody is to move, and chance has no outcome").0
    }
}

fn is_unlisted_and_legal(game: &Game, request: Request) -> bool {
    use ActionKind::{MaritimeTrade, ThrowFromBasin, ThrowOverboard};
    // A bank trade at a worse rate, or a needless throw, only makes random games longer.
    let is_wasteful =
        matches!(request.action.kind(), MaritimeTrade | ThrowFromBasin | ThrowOverboard);
    !is_wasteful
        && request.apply(&mut game.clone()).is_ok()
        && !request.list(game).contains(&request.action)
}

/// A request that may or may not be legal.
pub(crate) fn guess(game: &Game, random: &mut Rng) -> Request {
    let seat = (random.u8(..3) == 0).then(|| Seat::new(random.u8(..=game.players())));
    Request { seat, action: with_random_bytes(random, |bytes| action_near(game, bytes)) }
}

pub(crate) fn with_random_bytes<T>(
    random: &mut Rng,
    make: impl FnOnce(&mut Unstructured<'_>) -> arbitrary::Result<T>,
) -> T {
    let mut bytes = [0; 128];
    random.fill(&mut bytes);
    make(&mut Unstructured::new(&bytes)).expect("any bytes make a value")
}
