//! Games in which agents play some seats, or all, and the caller the rest.

use alloc::{sync::Arc, vec::Vec};

use super::{Agent, BuiltIn, Kind, Spec};
use crate::{
    Action, Chance, Config, Error, Events, Game, IllegalAction, Seat, Seats,
    error::{ensure, invalid},
    wire::{Fields, Json, Object, Wire},
};

/// The rules of a series of [`Match`]es, and who sits where.
///
/// ```
/// # use catan_core::{*, agents::*};
/// let bot = Some("random");
/// let lineup = Lineup::new(Config::new(3), &[None, bot, bot])?.turn_limit(500).play_forced(true);
/// let contest = Match::new(lineup.into(), 7)?;
/// # Ok::<(), Error>(())
/// ```
pub struct Lineup {
    config: Config,
    /// Its copies share one ruleset.
    template: Game,
    agents: Vec<(Seat, Spec)>,
    turn_limit: u32,
    plays_forced: bool,
}

impl Lineup {
    /// `agents` has for each seat the name of a built-in agent, or `None` for the caller.
    /// `"search:500"` gives `search` a budget. Chance is seeded, whatever the config says.
    ///
    /// # Errors
    /// Those of [`Game::new`], an unknown name, or the wrong number of them. The type's own example
    /// shows the call.
    pub fn new(config: Config, agents: &[Option<&str>]) -> Result<Self, Error> {
        let config = config.chance(Chance::Seeded);
        let template = Game::new(config.clone())?;
        let agents = seated(&template, agents)?;
        Ok(Self { config, template, agents, turn_limit: u32::MAX, plays_forced: false })
    }

    /// Cuts a match off after so many turns, as in the type's example. By default there is no limit.
    #[must_use]
    pub fn turn_limit(self, turn_limit: u32) -> Self {
        Self { turn_limit, ..self }
    }

    /// Plays for the caller wherever only one action is legal, as in the type's example.
    #[must_use]
    pub fn play_forced(self, plays_forced: bool) -> Self {
        Self { plays_forced, ..self }
    }

    /// Only a turn limit, for [`Match::of`].
    pub(super) fn limiting(game: &Game, turn_limit: u32) -> Self {
        let (config, template) = (game.config(), game.clone());
        Self { config, template, agents: Vec::new(), turn_limit, plays_forced: false }
    }

    /// A game by its rules.
    pub(crate) fn template(&self) -> &Game {
        &self.template
    }

    /// The same with other agents.
    pub(crate) fn with_agents(&self, agents: &[Option<&str>]) -> Result<Self, Error> {
        let agents = seated(&self.template, agents)?;
        Ok(Self { config: self.config.clone(), template: self.template.clone(), agents, ..*self })
    }

    pub(crate) fn write_agents(&self) -> Json {
        let spec = |seat| self.agents.iter().find(|(taken, _)| *taken == seat).map(|it| it.1);
        Json::list_of(self.template.seats().into_iter().map(spec))
    }

    /// The same with the agents that [`write_agents`](Self::write_agents) wrote.
    pub(crate) fn read_agents(&self, json: &Json) -> Result<Self, Error> {
        self.with_agents(&names(json)?)
    }

    pub(crate) fn plays_forced(&self) -> bool {
        self.plays_forced
    }

    /// The seats that have no agent.
    pub(crate) fn callers(&self) -> Seats {
        self.agents.iter().fold(self.template.seats(), |seats, &(seat, _)| seats.without(seat))
    }

    /// Whether an agent weighs its moves, which takes far longer than playing them.
    pub(crate) fn has_slow_agents(&self) -> bool {
        self.agents.iter().any(|(_, spec)| spec.kind != Kind::Random)
    }

    fn seat_agents(&self, seed: u64) -> impl Iterator<Item = (Seat, BuiltIn)> {
        self.agents.iter().map(move |&(seat, spec)| (seat, spec.seat(seat, seed)))
    }
}

fn seated(game: &Game, agents: &[Option<&str>]) -> Result<Vec<(Seat, Spec)>, Error> {
    let (players, named) = (game.seats().len(), agents.len());
    ensure!(named == players, "expected an agent for each of {players} seats, found {named}");
    let seated = game.seats().into_iter().zip(agents);
    seated.filter_map(|(seat, &name)| Some(Spec::parse(name?).map(|it| (seat, it)))).collect()
}

fn names(json: &Json) -> Result<Vec<Option<&str>>, Error> {
    json.items(|name| (*name != Json::Null).then(|| name.text()).transpose())
}

impl Wire for Lineup {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let names = fields.required_with("agents", names)?;
            Ok(Self::new(fields.required("config")?, &names)?
                .turn_limit(fields.required("turn_limit")?)
                .play_forced(fields.required("play_forced")?))
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.set("config", self.config.write()).set("agents", self.write_agents());
        object.put("turn_limit", self.turn_limit).put("play_forced", self.plays_forced).finish()
    }
}

/// One game with its agents, who are shown their seats' events. Its seed fixes the game and them.
///
/// ```
/// # use catan_core::{*, agents::*};
/// let lineup = Lineup::new(Config::new(3), &[Some("random"), None, Some("random")])?;
/// let (mut contest, mut legal) = (Match::new(lineup.turn_limit(20).into(), 7)?, Vec::new());
/// while contest.advance(&mut legal, drop)? == Some(Seat::new(1)) {
///     contest.apply(legal[0], &mut Events::default())?;
/// }
/// assert!(contest.is_cut_off() && !contest.game().is_over());
///
/// contest.restart(contest.seed() + 1)?;
/// assert_eq!(*contest.game(), Game::new(Config::new(3).seed(8))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Match {
    game: Game,
    agents: Vec<(Seat, BuiltIn)>,
    lineup: Arc<Lineup>,
    seed: u64,
}

/// The type's example shows each of these.
impl Match {
    /// Deals a game. Nobody has moved in it yet.
    ///
    /// # Errors
    /// Those of [`Game::new`].
    pub fn new(lineup: Arc<Lineup>, seed: u64) -> Result<Self, Error> {
        let mut this = Self { game: lineup.template.clone(), agents: Vec::new(), lineup, seed };
        this.restart(seed).map(|()| this)
    }

    /// Deals another game, with new agents.
    ///
    /// # Errors
    /// Those of [`Game::new`]. The match is then as it was.
    pub fn restart(&mut self, seed: u64) -> Result<(), Error> {
        self.game.reset(&self.lineup.config.clone().seed(seed))?;
        self.reseat(seed);
        Ok(())
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The seed that it was dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the turn limit has stopped the game before its end.
    #[inline]
    pub fn is_cut_off(&self) -> bool {
        self.game.turn_number() > self.lineup.turn_limit && !self.game.is_over()
    }

    /// Plays an action for the seat to move, as [`Game::apply_into`] does, and tells the agents.
    ///
    /// # Errors
    /// Those of [`Game::apply`].
    #[inline]
    pub fn apply(&mut self, action: Action, events: &mut Events) -> Result<(), IllegalAction> {
        self.game.apply_into(action, events)?;
        for (seat, agent) in &mut self.agents {
            // Hiding the secrets takes time, and only `search` heeds events.
            if agent.kind() == Kind::Search {
                events.iter().for_each(|event| agent.observe(event.seen_by(*seat)));
            }
        }
        Ok(())
    }

    /// Plays on until the caller must decide, and hands each action on the way to `played`.
    ///
    /// It returns the caller's seat, with its actions in `legal`; or `None`, with `legal` empty, if
    /// the game is over or cut off.
    ///
    /// # Errors
    /// An agent has failed to make a legal move, which is a fault of the engine.
    #[inline]
    pub fn advance(
        &mut self,
        legal: &mut Vec<Action>,
        played: impl FnMut(Action),
    ) -> Result<Option<Seat>, Error> {
        self.advance_until(legal, || false, played)
    }

    /// [`advance`](Self::advance), which also ends with `None` soon after `stop` has become true,
    /// even while an agent thinks. A later call goes on with the same game as if it had not.
    ///
    /// # Errors
    /// Those of [`advance`](Self::advance).
    ///
    /// ```
    /// # use catan_core::{*, agents::*};
    /// let lineup = Lineup::new(Config::new(3), &[Some("random"); 3])?;
    /// let (mut contest, steps) = (Match::new(lineup.into(), 7)?, std::cell::Cell::new(0));
    /// contest.advance_until(&mut Vec::new(), || steps.get() == 5, |_| steps.set(steps.get() + 1))?;
    /// assert_eq!(contest.game().step(), 5);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn advance_until(
        &mut self,
        legal: &mut Vec<Action>,
        stop: impl Fn() -> bool,
        mut played: impl FnMut(Action),
    ) -> Result<Option<Seat>, Error> {
        let seat = self.play_on(legal, &stop, |_, action, _| played(action))?;
        match seat {
            Some(_) => self.game.legal_actions_into(legal),
            None => legal.clear(),
        }
        Ok(seat)
    }
}

impl Match {
    /// [`advance_until`](Self::advance_until) without the list of the caller's actions. `watch` is
    /// shown the game after each action, the action, and its events.
    #[inline(always)]
    pub(crate) fn play_on(
        &mut self,
        scratch: &mut Vec<Action>,
        stop: &impl Fn() -> bool,
        mut watch: impl FnMut(&Game, Action, &Events),
    ) -> Result<Option<Seat>, Error> {
        while let Some(seat) = self.game.to_move().filter(|_| !self.is_cut_off() && !stop()) {
            let agent = self.agents.iter().position(|&(taken, _)| taken == seat);
            if agent.is_none() && !self.lineup.plays_forced
                || !self.play_for(seat, agent, scratch, stop, &mut watch)?
            {
                return Ok(agent.is_none().then_some(seat));
            }
        }
        Ok(None)
    }

    /// Plays the move of the agent at that position, or else a forced one. It says whether it did.
    #[inline(never)]
    fn play_for(
        &mut self,
        seat: Seat,
        agent: Option<usize>,
        legal: &mut Vec<Action>,
        stop: &impl Fn() -> bool,
        watch: &mut impl FnMut(&Game, Action, &Events),
    ) -> Result<bool, Error> {
        self.game.legal_actions_into(legal);
        let choice = match agent {
            Some(at) => self.agents[at].1.choose_until(&self.game.view(seat), legal, stop),
            None => (legal.len() == 1).then(|| legal[0]),
        };
        let Some(action) = choice else {
            ensure!(agent.is_none() || stop(), "the agent in {seat} made no move");
            return Ok(false);
        };
        let events = &mut Events::default();
        self.apply(action, events).map_err(|refusal| invalid!("the agent in {seat}: {refusal}"))?;
        watch(&self.game, action, events);
        Ok(true)
    }

    /// A match of any game and agents. They are not the lineup's, so it is never restarted.
    pub(super) fn of(game: Game, agents: Vec<(Seat, BuiltIn)>, lineup: Arc<Lineup>) -> Self {
        Self { game, agents, lineup, seed: 0 }
    }

    pub(super) fn agent(&self, seat: Seat) -> Option<&BuiltIn> {
        self.agents.iter().find(|(taken, _)| *taken == seat).map(|(_, agent)| agent)
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Writes all but the lineup.
    pub(crate) fn write_fields(&self) -> Object {
        let mut object = Object::default();
        object.set("game", self.game.write_beside(&self.lineup.template));
        object.set("agents", Json::List(self.agents.iter().map(|it| it.1.write()).collect()));
        object.put("seed", self.seed);
        object
    }

    pub(crate) fn lineup(&self) -> &Arc<Lineup> {
        &self.lineup
    }

    /// Takes a lineup by the same rules, whose agents play from the next restart on.
    pub(crate) fn set_lineup(&mut self, lineup: Arc<Lineup>) {
        self.lineup = lineup;
    }

    /// Goes on from a seeded game by the lineup's rules, with new agents.
    pub(crate) fn restart_from(&mut self, game: Game, seed: u64) {
        self.game = game;
        self.reseat(seed);
    }

    fn reseat(&mut self, seed: u64) {
        self.agents.clear();
        self.agents.extend(self.lineup.seat_agents(seed));
        self.seed = seed;
    }

    pub(crate) fn read_fields(lineup: Arc<Lineup>, fields: &mut Fields<'_>) -> Result<Self, Error> {
        let game =
            fields.required_with("game", |json| Game::read_beside(json, &lineup.template))?;
        let agents: Vec<BuiltIn> = fields.required("agents")?;
        let kinds = lineup.agents.iter().map(|(_, spec)| spec.kind);
        ensure!(agents.iter().map(BuiltIn::kind).eq(kinds), "the agents are not the lineup's");
        let agents = lineup.agents.iter().map(|&(seat, _)| seat).zip(agents).collect();
        Ok(Self { game, agents, seed: fields.required("seed")?, lineup })
    }
}
