//! One game between any agents, with an answer for those that fail.

use alloc::{format, string::String, sync::Arc, vec::Vec};

use super::{
    Agent, BuiltIn, Failure, Guests, Lineup, Match, OnFailure, Spec, nth_seed, random::RandomAgent,
};
use crate::{
    Action, Chance, Counter, Error, Event, Events, Game, Question, Seat, Seats,
    error::ensure,
    seat::BySeat,
    wire::{Fields, Json, Object, Wire, text_form},
};

/// A guest that wants to make more moves in one turn is stalling. Offering each of the 400 pairs of
/// one or two cards, and cancelling it, takes 800.
const MOST_MOVES_A_TURN: u16 = 1000;

/// What a seat that has forfeited plays where it can, the first choice first.
const IDLE_MOVES: [Action; 4] = [Action::RejectTrade, Action::Roll, Action::EndTurn, Action::Pass];

/// What a [`Referee`] holds the agents to. Its example shows the use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchRules {
    /// The game is cut off after so many turns. By default there is no limit.
    pub turn_limit: u32,
    /// What follows an illegal move, or a guest's own error. By default the game stops.
    pub on_failure: OnFailure,
    /// What follows when a guest has made 1,000 moves in one turn, answers to offers aside, and is
    /// to move again. By default the game stops.
    pub on_stall: OnFailure,
}

impl Default for MatchRules {
    fn default() -> Self {
        Self { turn_limit: u32::MAX, on_failure: OnFailure::Stop, on_stall: OnFailure::Stop }
    }
}

/// Plays one game between built-in agents and [`Guests`], and shows each its seat's events.
///
/// ```
/// # use catan_core::{*, agents::*};
/// struct Cheat;
///
/// impl Agent for Cheat {
///     fn choose(&mut self, _: &View<'_>, _: &[Action]) -> Option<Action> {
///         Some(Action::EndTurn)
///     }
/// }
/// let mut rules = MatchRules::default();
/// rules.on_failure = OnFailure::Forfeit;
/// let agents = [None, Some("heuristic"), Some("search:100")];
/// let mut referee = Referee::new(Game::new(Config::new(3))?, &agents, 7, rules)?;
///
/// let mut guests = vec![Some(Box::new(Cheat) as Box<dyn Agent>)];
/// assert!(referee.step(&mut guests, || false, |_, action, _| println!("{action}"))?);
/// assert!(referee.failures()[0].reason.contains("must place a settlement"));
///
/// let mut referee = Referee::from_json(&referee.to_json())?;
/// referee.set_game(&referee.game().clone())?;
/// referee.play(&mut guests, || false, |_, _, _| ())?;
/// assert!(referee.is_over() && referee.winner() > Some(Seat::new(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Referee {
    contest: Match,
    rules: MatchRules,
    guests: Seats,
    forfeited: Seats,
    failures: Vec<Failure>,
    stand_in: RandomAgent,
    /// A turn's number, and each guest's moves in it.
    turn: i32,
    moves: BySeat<u16>,
    /// Whether the guests have been told so.
    has_begun: bool,
    has_ended: bool,
    legal: Vec<Action>,
}

/// The type's example shows each of these.
impl Referee {
    /// Takes over a game where it stands. `agents` has for each seat a built-in agent, as for
    /// [`Lineup::new`], or `None` for a guest. `seed` fixes those agents and any random moves.
    ///
    /// # Errors
    /// An unknown name, the wrong number of them, or a game with manual chance.
    pub fn new(
        game: Game,
        agents: &[Option<&str>],
        seed: u64,
        rules: MatchRules,
    ) -> Result<Self, Error> {
        check_game(&game, agents.len())?;
        let lineup = Lineup::limiting(&game, rules.turn_limit).into();
        Ok(Self::seated(game, lineup, Spec::parse_all(agents)?, seed, rules))
    }

    pub(super) fn seated(
        game: Game,
        lineup: Arc<Lineup>,
        specs: impl IntoIterator<Item = Option<Spec>>,
        seed: u64,
        rules: MatchRules,
    ) -> Self {
        let seated = game.seats().into_iter().zip(specs);
        let agents = seated.filter_map(|(seat, spec)| Some((seat, spec?.seat(seat, seed))));
        Self::of(Match::of(game, agents.collect(), lineup), seed, rules)
    }

    fn of(contest: Match, seed: u64, rules: MatchRules) -> Self {
        Self {
            guests: contest.game().seats().filter(|seat| contest.agent(seat).is_none()),
            contest,
            rules,
            forfeited: Seats::NONE,
            failures: Vec::new(),
            stand_in: RandomAgent::new(nth_seed(seed, 0)),
            turn: 0,
            moves: BySeat::default(),
            has_begun: false,
            has_ended: false,
            legal: Vec::new(),
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    /// Goes on from another state of the game, as after an undo. The agents are not told.
    ///
    /// # Errors
    /// The game has another number of players, or manual chance.
    pub fn set_game(&mut self, game: &Game) -> Result<(), Error> {
        check_game(game, self.game().seats().len())?;
        self.contest.game_mut().clone_from(game);
        Ok(())
    }

    /// Whether the game has ended, has reached the turn limit, or has one seat left.
    pub fn is_over(&self) -> bool {
        self.game().is_over() || self.contest.is_cut_off() || self.contenders().len() < 2
    }

    /// The game's winner unless it has forfeited, or the last seat left.
    pub fn winner(&self) -> Option<Seat> {
        match self.contenders() {
            last if last.len() == 1 => last.into_iter().next(),
            seats => self.game().winner().filter(|&seat| seats.contains(seat)),
        }
    }

    /// Each seat's first failure, of those after which the game has gone on.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// Plays one move, and says whether it did: not if the match is over, or `stop` is true. `watch`
    /// is shown the game after the move, the move and its events, before the guests are.
    ///
    /// Once `stop` is true, a guest's `Err` is no failure. That is how a guest calls the step off.
    ///
    /// # Errors
    /// A failure at which the rules stop. A later call asks the same guest again.
    pub fn step(
        &mut self,
        guests: &mut dyn Guests,
        stop: impl Fn() -> bool,
        mut watch: impl FnMut(&Game, Action, &Events),
    ) -> Result<bool, Failure> {
        if !core::mem::replace(&mut self.has_begun, true) {
            self.address_guests(&stop, |game, seat| guests.begin(&game.view(seat)))?;
        }
        let mover = self.game().to_move().filter(|_| !self.is_over() && !stop());
        let mut events = Events::default();
        let played = mover.map(|seat| self.move_for(seat, guests, &stop, &mut events));
        let action = played.transpose()?.flatten();
        if let Some(action) = action {
            watch(self.game(), action, &events);
            self.address_guests(&stop, |_, seat| {
                let seen: Vec<Event> = events.iter().map(|event| event.seen_by(seat)).collect();
                if seen.is_empty() { Ok(()) } else { guests.tell(seat, &seen) }
            })?;
        }
        if self.is_over() && !core::mem::replace(&mut self.has_ended, true) {
            self.guests.into_iter().for_each(|seat| guests.end(&self.game().view(seat)));
        }
        Ok(action.is_some())
    }

    /// Takes [`step`](Self::step)s until the match is over, or `stop` is true.
    ///
    /// # Errors
    /// Those of [`step`](Self::step).
    pub fn play(
        &mut self,
        guests: &mut dyn Guests,
        stop: impl Fn() -> bool,
        mut watch: impl FnMut(&Game, Action, &Events),
    ) -> Result<(), Failure> {
        if self.guests.is_empty() {
            let played = self.contest.play_on(&mut self.legal, &stop, watch);
            return played.map(drop).map_err(|error| self.engine_fault(&error));
        }
        while self.step(guests, &stop, &mut watch)? {}
        Ok(())
    }
}

impl Referee {
    fn contenders(&self) -> Seats {
        self.game().seats().outside(self.forfeited)
    }

    /// Plays the seat's move, unless the step is called off or its forfeit ends the match.
    fn move_for(
        &mut self,
        seat: Seat,
        guests: &mut dyn Guests,
        stop: &dyn Fn() -> bool,
        events: &mut Events,
    ) -> Result<Option<Action>, Failure> {
        if !self.guests.contains(seat) {
            let action = core::cell::Cell::new(None);
            let is_done = || action.get().is_some() || stop();
            let played = self.contest.play_on(&mut self.legal, &is_done, |_, chosen, happened| {
                action.set(Some(chosen));
                events.clone_from(happened);
            });
            return played.map(|_| action.get()).map_err(|error| self.engine_fault(&error));
        }
        self.contest.game().legal_actions_into(&mut self.legal);
        if !self.forfeited.contains(seat) {
            if self.count_move(seat) > MOST_MOVES_A_TURN {
                let reason = format!("it stalled, with {MOST_MOVES_A_TURN} moves in one turn");
                self.fail(seat, reason, self.rules.on_stall)?;
            } else {
                match self.play_choice(seat, guests, events) {
                    Ok(action) => return Ok(Some(action)),
                    Err(_) if stop() => return Ok(None),
                    Err(reason) => self.fail(seat, reason, self.rules.on_failure)?,
                }
            }
        }
        if self.is_over() {
            return Ok(None);
        }
        let is_idle =
            |action: &Action| self.forfeited.contains(seat) && self.legal.contains(action);
        let idle = IDLE_MOVES.into_iter().find(is_idle);
        let action =
            idle.or_else(|| self.stand_in.choose(&self.contest.game().view(seat), &self.legal));
        let played = action.map(|action| self.contest.apply(action, events)).transpose();
        played.map(|_| action).map_err(|refusal| self.engine_fault(&refusal))
    }

    fn play_choice(
        &mut self,
        seat: Seat,
        guests: &mut dyn Guests,
        events: &mut Events,
    ) -> Result<Action, String> {
        let action = guests.ask(&self.game().view(seat), &self.legal)?;
        let played = self.contest.apply(action, events);
        played.map(|()| action).map_err(|refusal| format!("{action} is illegal: {refusal}"))
    }

    /// Answers to offers are forced on a seat, and so are not held against it.
    fn count_move(&mut self, seat: Seat) -> u16 {
        let turn = self.game().counter(None, Counter::TurnNumber).unwrap_or_default();
        if core::mem::replace(&mut self.turn, turn) != turn {
            self.moves = BySeat::default();
        }
        if self.game().decision().is_some_and(|it| it.question == Question::AnswerOffer) {
            return 0;
        }
        self.moves[seat] = self.moves[seat].saturating_add(1);
        self.moves[seat]
    }

    /// One guest's failure keeps nothing from the others.
    fn address_guests(
        &mut self,
        stop: &dyn Fn() -> bool,
        mut address: impl FnMut(&Game, Seat) -> Result<(), String>,
    ) -> Result<(), Failure> {
        let mut verdict = Ok(());
        for seat in self.guests.outside(self.forfeited) {
            if let Err(reason) = address(self.game(), seat)
                && !stop()
            {
                verdict = verdict.and(self.fail(seat, reason, self.rules.on_failure));
            }
        }
        verdict
    }

    fn fail(&mut self, seat: Seat, reason: String, answer: OnFailure) -> Result<(), Failure> {
        let failure = Failure { seat, step: self.game().step(), reason };
        match answer {
            OnFailure::Stop => return Err(failure),
            OnFailure::Forfeit => self.forfeited = self.forfeited.with(seat),
            OnFailure::Random => {}
        }
        if self.failures.iter().all(|earlier| earlier.seat != seat) {
            self.failures.push(failure);
        }
        Ok(())
    }

    /// A built-in agent or a listed move has failed. The rules for guests do not excuse that.
    fn engine_fault(&self, reason: &dyn core::fmt::Display) -> Failure {
        let seat = self.game().to_move().unwrap_or(self.game().turn());
        Failure { seat, step: self.game().step(), reason: format!("{reason}") }
    }
}

fn check_game(game: &Game, agents: usize) -> Result<(), Error> {
    let players = game.seats().len();
    ensure!(agents == players, "expected an agent for each of {players} seats, found {agents}");
    ensure!(game.chance() == Chance::Seeded, "a match needs seeded chance, and this is manual");
    Ok(())
}

impl Wire for Referee {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let game: Game = fields.required("game")?;
            let agents: Vec<Option<BuiltIn>> = fields.required("agents")?;
            check_game(&game, agents.len())?;
            let rules = MatchRules {
                turn_limit: fields.required("turn_limit")?,
                on_failure: fields.required("on_failure")?,
                on_stall: fields.required("on_stall")?,
            };
            let seats = game.seats();
            let agents = seats.into_iter().zip(agents).filter_map(|(seat, it)| Some((seat, it?)));
            let lineup = Lineup::limiting(&game, rules.turn_limit).into();
            let moves: Vec<u16> = fields.required("moves")?;
            Ok(Self {
                forfeited: fields.required("forfeited")?,
                failures: fields.required("failures")?,
                stand_in: fields.required("generator")?,
                turn: fields.required("turn")?,
                moves: BySeat::of(seats, |seat| moves.get(seat.index()).map_or(0, |&it| it)),
                has_begun: fields.required("has_begun")?,
                has_ended: fields.required("has_ended")?,
                ..Self::of(Match::of(game, agents.collect(), lineup), 0, rules)
            })
        })
    }

    fn write(&self) -> Json {
        let seats = || self.game().seats().into_iter();
        let agents = seats().map(|seat| self.contest.agent(seat).map_or(Json::Null, Wire::write));
        let mut object = Object::default();
        object.set("game", self.game().write()).set("agents", Json::List(agents.collect()));
        object.put("turn_limit", self.rules.turn_limit).put("on_failure", self.rules.on_failure);
        object.put("on_stall", self.rules.on_stall).put("forfeited", self.forfeited);
        object.set("failures", self.failures.write()).set("generator", self.stand_in.write());
        object.put("turn", self.turn).set("moves", Json::list_of(seats().map(|it| self.moves[it])));
        object.put("has_begun", self.has_begun).put("has_ended", self.has_ended).finish()
    }
}

text_form!(Referee, "invalid_save");
