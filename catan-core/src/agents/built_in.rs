//! The built-in agents as one type, which can be copied and saved.

use alloc::{boxed::Box, string::ToString, vec::Vec};
use core::fmt;

use super::{
    Agent, DEFAULT_BUDGET, Evaluation,
    heuristic::Heuristic,
    nth_seed,
    passive::Passive,
    random::RandomAgent,
    search::{Search, Style},
};
use crate::{
    Action, Error, Event, Record, Seat, View,
    error::{ensure, invalid},
    wire::{Fields, Json, Object, Wire, text_form},
};

/// Which built-in agent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Random,
    Heuristic,
    Search,
    Passive,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Random, Self::Heuristic, Self::Search, Self::Passive];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Heuristic => "heuristic",
            Self::Search => "search",
            Self::Passive => "passive",
        }
    }

    pub(super) fn named(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = Vec::from_iter(super::names()).join(", ");
            invalid!("unknown agent {name:?}; expected one of: {names}")
        })
    }

    pub(super) fn make(self, seed: u64, budget: u32) -> BuiltIn {
        BuiltIn(match self {
            Self::Random => Player::Random(RandomAgent::new(seed)),
            Self::Heuristic => Player::Heuristic(Box::default()),
            Self::Passive => Player::Passive(Box::default()),
            Self::Search => {
                Player::Search(Box::new(Search::new(seed, Style { budget, ..Style::default() })))
            }
        })
    }
}

/// A kind of agent with its budget, written `name` or `name:budget`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spec {
    pub(super) kind: Kind,
    pub(super) budget: u32,
}

impl Spec {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let Some((name, budget)) = text.split_once(':') else {
            return Ok(Self { kind: Kind::named(text)?, budget: DEFAULT_BUDGET });
        };
        let kind = Kind::named(name)?;
        ensure!(kind == Kind::Search, "only search takes a budget, not {}", kind.name());
        let fault = |_| invalid!("expected a budget from 0 to {}, found {budget:?}", u32::MAX);
        Ok(Self { kind, budget: budget.parse().map_err(fault)? })
    }

    pub(super) fn parse_all(texts: &[Option<&str>]) -> Result<Vec<Option<Self>>, Error> {
        texts.iter().map(|text| text.map(Self::parse).transpose()).collect()
    }

    /// The agent for a seat of the game with this seed.
    pub(super) fn seat(self, seat: Seat, seed: u64) -> BuiltIn {
        self.kind.make(nth_seed(seed, 1 + u64::from(seat.0)), self.budget)
    }
}

impl Wire for Spec {
    fn read(json: &Json) -> Result<Self, Error> {
        Self::parse(json.text()?)
    }

    fn write(&self) -> Json {
        Json::Text(self.to_string().into())
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.budget {
            DEFAULT_BUDGET => f.write_str(self.kind.name()),
            budget => write!(f, "{}:{budget}", self.kind.name()),
        }
    }
}

impl Wire for Kind {
    fn read(json: &Json) -> Result<Self, Error> {
        Self::named(json.text()?)
    }

    fn write(&self) -> Json {
        Json::Text(self.name().into())
    }
}

/// A built-in agent that can be cloned and saved in the middle of a game. The copy has its
/// generator and all that it has counted, and so makes the same choices.
///
/// ```
/// # use catan_core::{*, agents::*};
/// let game = Game::new(Config::new(4))?;
/// let (view, legal) = (game.view(game.to_move()), game.legal_actions());
/// let mut agent = BuiltIn::new("random", 1)?;
/// agent.choose(&view, &legal);
///
/// let mut twin = BuiltIn::from_json(&agent.to_json())?;
/// assert_eq!(twin.name(), "random");
/// assert_eq!(BuiltIn::with_budget("search", 1, 500)?.name(), "search");
/// assert_eq!(twin.choose(&view, &legal), agent.choose(&view, &legal));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct BuiltIn(Player);

#[derive(Clone)]
enum Player {
    Random(RandomAgent),
    Heuristic(Box<Heuristic>),
    Search(Box<Search>),
    Passive(Box<Passive>),
}

/// The type's example shows each of these.
impl BuiltIn {
    /// The agent that [`make`](super::make) gives.
    ///
    /// # Errors
    /// An unknown name, or a budget that is no number or not for `search`.
    pub fn new(name: &str, seed: u64) -> Result<Self, Error> {
        Spec::parse(name).map(|spec| spec.kind.make(seed, spec.budget))
    }

    /// The agent that [`make_with_budget`](super::make_with_budget) gives.
    ///
    /// # Errors
    /// An unknown name gets the list of the right ones.
    pub fn with_budget(name: &str, seed: u64, budget: u32) -> Result<Self, Error> {
        Ok(Kind::named(name)?.make(seed, budget))
    }

    /// Which of the [`names`](super::names) it has.
    pub fn name(&self) -> &'static str {
        self.kind().name()
    }

    /// As [`choose_until`](Agent::choose_until), but the move is always one of `among`, even where
    /// the agent would rather make an offer that is not listed. Those that are not the viewer's
    /// legal actions are passed over.
    ///
    /// ```
    /// # use catan_core::{*, agents::*};
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let (view, among) = (game.view(game.to_move()), [Action::EndTurn, Action::Roll]);
    /// let choice = BuiltIn::new("search", 1)?.choose_among(&view, &among, &|| false);
    /// assert_eq!(choice, Some(Action::Roll));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn choose_among(
        &mut self,
        view: &View<'_>,
        among: &[Action],
        stop: &dyn Fn() -> bool,
    ) -> Option<Action> {
        let mut legal = view.legal_actions();
        legal.retain(|action| among.contains(action));
        self.keep_to_the_list(true);
        let choice = self.choose_until(view, &legal, stop);
        self.keep_to_the_list(false);
        choice
    }

    /// Counts the cards anew from all that `seat` has seen of a game, in place of the events that
    /// it has observed. That is for an agent that joins late, or plays on after an undo.
    ///
    /// # Errors
    /// `replay_failed`, if it counts cards and the record does not replay.
    ///
    /// ```
    /// # use catan_core::{*, agents::*};
    /// let mut game = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// game.apply(Action::Roll)?;
    /// BuiltIn::new("search", 1)?.recall(&game.record(), Seat::new(0))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn recall(&mut self, record: &Record, seat: Seat) -> Result<(), Error> {
        if let Player::Search(search) = &mut self.0 {
            let events = record.events()?;
            search.count_from(&record.start().view(seat));
            events.into_iter().for_each(|event| search.observe(event.seen_by(seat)));
        }
        Ok(())
    }

    fn keep_to_the_list(&mut self, keeps: bool) {
        match &mut self.0 {
            Player::Random(_) | Player::Passive(_) => {}
            Player::Heuristic(agent) => agent.bargaining.keeps_to_the_list = keeps,
            Player::Search(agent) => agent.bargaining().keeps_to_the_list = keeps,
        }
    }

    #[inline]
    pub(super) fn kind(&self) -> Kind {
        match self.0 {
            Player::Random(_) => Kind::Random,
            Player::Heuristic(_) => Kind::Heuristic,
            Player::Search(_) => Kind::Search,
            Player::Passive(_) => Kind::Passive,
        }
    }
}

macro_rules! with_player {
    ($player:expr, $agent:ident => $work:expr) => {
        match $player {
            Player::Random($agent) => $work,
            Player::Heuristic($agent) => $work,
            Player::Search($agent) => $work,
            Player::Passive($agent) => $work,
        }
    };
}

impl Agent for BuiltIn {
    fn choose(&mut self, view: &View<'_>, legal: &[Action]) -> Option<Action> {
        with_player!(&mut self.0, agent => agent.choose(view, legal))
    }

    fn choose_until(
        &mut self,
        view: &View<'_>,
        legal: &[Action],
        stop: &dyn Fn() -> bool,
    ) -> Option<Action> {
        with_player!(&mut self.0, agent => agent.choose_until(view, legal, stop))
    }

    #[inline]
    fn observe(&mut self, event: Event) {
        with_player!(&mut self.0, agent => agent.observe(event));
    }

    fn evaluate_until(&mut self, view: &View<'_>, stop: &dyn Fn() -> bool) -> Option<Evaluation> {
        match &mut self.0 {
            Player::Search(search) => Search::evaluate(search, view, None, stop),
            other => with_player!(other, agent => agent.evaluate_until(view, stop)),
        }
    }
}

impl Wire for BuiltIn {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            Ok(Self(match fields.required("name")? {
                Kind::Random => Player::Random(fields.required("state")?),
                Kind::Heuristic => Player::Heuristic(Box::new(fields.required("state")?)),
                Kind::Search => Player::Search(Box::new(fields.required("state")?)),
                Kind::Passive => Player::Passive(Box::new(fields.required("state")?)),
            }))
        })
    }

    fn write(&self) -> Json {
        let state = with_player!(&self.0, agent => agent.write());
        Object::default().put("name", self.kind()).set("state", state).finish()
    }
}

text_form!(BuiltIn, "invalid_save");

impl fmt::Debug for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BuiltIn").field(&self.name()).finish()
    }
}
