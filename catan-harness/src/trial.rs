//! One game, with its properties checked at each step.

use std::{
    collections::BTreeSet,
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    panic::{AssertUnwindSafe, catch_unwind},
};

use catan_core::{ActionKind, Config, Event, Game, IllegalAction, QuestionKind};
use fastrand::Rng;

use crate::{Player, Request};

/// A random game that has not ended after this many steps is stuck.
pub const STEP_LIMIT: u32 = 2_000_000;

/// Besides the first of each kind, one step in so many gets the costly checks.
const SPOT_CHECK_EVERY: u32 = 200;

/// One accepted request.
pub struct Step<'a> {
    /// The game before it.
    pub before: &'a Game,
    /// What was played.
    pub request: Request,
    /// What happened.
    pub events: &'a [Event],
    /// The game after it.
    pub after: &'a Game,
    /// Whether to make the costly checks here.
    pub is_spot_check: bool,
}

/// Something that is true of every game. It follows one game, and panics where it does not hold.
pub trait Property {
    /// Sees the game before its first step.
    fn start(&mut self, _game: &Game) {}

    /// Whether it can do without seeing the next step, which spares a copy of the game.
    fn skips(&self, _game: &Game) -> bool {
        false
    }

    /// Sees each step.
    fn step(&mut self, step: &Step<'_>, random: &mut Rng);

    /// Sees the game after its last step.
    fn finish(&mut self, _game: &Game) {}
}

impl<P: Property + ?Sized> Property for &mut P {
    fn start(&mut self, game: &Game) {
        P::start(self, game);
    }

    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        P::step(self, step, random);
    }

    fn finish(&mut self, game: &Game) {
        P::finish(self, game);
    }
}

/// A game whose steps are shown to some properties.
pub struct Trial<'a> {
    game: Game,
    before: Game,
    properties: Vec<Box<dyn Property + 'a>>,
    seen: BTreeSet<(ActionKind, Option<QuestionKind>)>,
    random: Rng,
}

impl<'a> Trial<'a> {
    /// Starts from `game`, wherever that stands.
    pub fn new(game: Game, mut properties: Vec<Box<dyn Property + 'a>>) -> Self {
        properties.iter_mut().for_each(|property| property.start(&game));
        let (before, random) = (game.clone(), Rng::with_seed(game.key()));
        Self { game, before, properties, seen: BTreeSet::new(), random }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays a request, legal or not.
    pub fn request(&mut self, request: Request) -> Result<(), IllegalAction> {
        self.before.clone_from(&self.game);
        let events = request.apply(&mut self.game).inspect_err(|refusal| {
            assert!(self.game == self.before, "refusing {request:?} changed the game: {refusal}");
        })?;
        let question = self.game.decision().map(|decision| decision.question.kind());
        let is_new = self.seen.insert((request.action.kind(), question));
        let is_spot_check = is_new || self.random.u32(..SPOT_CHECK_EVERY) == 0;
        let (before, after) = (&self.before, &self.game);
        let step = Step { before, request, events: &events, after, is_spot_check };
        self.properties.iter_mut().for_each(|property| property.step(&step, &mut self.random));
        Ok(())
    }

    /// Lets `player` play until the game ends, or for `steps`.
    pub fn play_on(&mut self, player: &mut Player, steps: u32) {
        for _ in 0..steps {
            if self.game.is_over() {
                return;
            }
            let request = player.choose(&self.game);
            let verdict = match self.properties.iter().all(|it| it.skips(&self.game)) {
                true => request.apply(&mut self.game).map(drop),
                false => self.request(request),
            };
            if let Err(refusal) = verdict {
                panic!("{request:?} is listed, yet refused: {refusal}");
            }
        }
    }

    /// Makes the last checks.
    pub fn finish(&mut self) {
        self.properties.iter_mut().for_each(|property| property.finish(&self.game));
    }
}

/// A game in which something did not hold. [`play`] repeats it from the config alone.
pub struct Failure {
    /// The config, with its seed.
    pub config: Config,
    /// The game when it failed, if it had started.
    pub game: Option<Box<Game>>,
    /// What went wrong.
    pub cause: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = self.game.as_ref().map_or(0, |game| game.step());
        write!(f, "step {step} of '{}': {}", self.config.to_json(), self.cause)
    }
}

/// Plays a random game to its end, and returns that.
pub fn play(
    config: &Config,
    properties: Vec<Box<dyn Property + '_>>,
) -> Result<Game, Box<Failure>> {
    play_with(Player::new, config, properties)
}

/// [`play`], with another player, which is made from a seed.
pub fn play_with(
    player: fn(u64) -> Player,
    config: &Config,
    properties: Vec<Box<dyn Property + '_>>,
) -> Result<Game, Box<Failure>> {
    let mut started = None;
    let verdict = catch_unwind(AssertUnwindSafe(|| {
        let game = Game::new(config.clone()).unwrap_or_else(|error| panic!("{error}"));
        let trial = started.insert(Trial::new(game, properties));
        let mut seed = DefaultHasher::new();
        config.to_json().hash(&mut seed);
        trial.play_on(&mut player(seed.finish()), STEP_LIMIT);
        assert!(trial.game.is_over(), "the game is stuck");
        trial.finish();
        trial.game.clone()
    }));
    verdict.map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
        let cause = text.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default();
        let game = started.map(|trial| Box::new(trial.game));
        Box::new(Failure { config: config.clone(), game, cause })
    })
}
