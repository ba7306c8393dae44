use alloc::{string::String, vec::Vec};

use super::{History, Move, repeat};
use crate::{
    Event, Events, Game,
    error::{Error, ensure, invalid},
    game::with_state,
    limits::{MAX_RECORD_BYTES, MAX_TEXT_BYTES},
    rules::secrets::Sight,
    state::RULES_REVISION,
    store::Format,
    wire::{self, Fields, Json, Object, Wire},
};

/// A whole game for keeping: its start, each step with its outcomes of chance, and its end. It
/// shows every hand and the generator, so it is for trusted parties, or for after the game.
///
/// ```
/// # use catan_core::*;
/// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
/// history.apply(Action::Roll)?;
/// let text = history.record().to_json();
///
/// assert_eq!(*Record::from_json(&text)?.replay()?, *history);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Record {
    revision: u32,
    start: Game,
    moves: Vec<Move>,
    end: Game,
    agents: Vec<String>,
}

/// Records of the same game are equal, whatever they call its agents.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (self.revision, &self.start, &self.moves, &self.end)
            == (other.revision, &other.start, &other.moves, &other.end)
    }
}

impl History {
    /// The record of the game so far.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert_eq!(history.record().moves(), history.moves());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record(&self) -> Record {
        let start = self.checkpoints[0].1.clone();
        Record {
            revision: start.rules().revision,
            start,
            moves: self.moves.clone(),
            end: self.game.clone(),
            agents: Vec::new(),
        }
    }
}

impl Record {
    /// The game before the first step.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert_eq!(history.record().start().step(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The steps.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert_eq!(history.record().moves()[0].seat, Some(Seat::new(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The game after the last step, as it was stored. It is there even if the steps no longer
    /// replay because a rule has been corrected since.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert_eq!(history.record().end(), &*history);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn end(&self) -> &Game {
        &self.end
    }

    /// Who played each seat. It is empty if the record does not say.
    /// [`with_agents`](Self::with_agents) has an example.
    pub fn agents(&self) -> &[String] {
        &self.agents
    }

    /// The same record, which says who played each seat.
    ///
    /// # Errors
    /// There are names, but not one for each seat.
    ///
    /// ```
    /// # use catan_core::*;
    /// let record = History::new(Game::new(Config::new(3))?).record();
    /// let text = record.with_agents(["Ada", "Bo", "search"])?.to_json();
    /// assert_eq!(Record::from_json(&text)?.agents(), ["Ada", "Bo", "search"]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn with_agents(self, names: impl IntoIterator<Item: Into<String>>) -> Result<Self, Error> {
        let agents = Vec::from_iter(names.into_iter().map(Into::into));
        let (players, named) = (self.start.seats().len(), agents.len());
        if named != 0 && named != players {
            return Err(
                invalid!("expected a name for each of {players} seats, found {named}").at("agents")
            );
        }
        Ok(Self { agents, ..self })
    }

    /// Plays the steps again by the rules, and checks that they lead to the stored end.
    ///
    /// # Errors
    /// `replay_failed`, with the step that is refused.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert!(history.record().replay()?.undo().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&self) -> Result<History, Error> {
        self.replay_with(|_| {})
    }

    /// All that happened from the start to the end, with nothing hidden.
    ///
    /// # Errors
    /// Those of [`replay`](Self::replay).
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// let events = history.apply(Action::Roll)?;
    /// assert_eq!(history.record().events()?, *events);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self) -> Result<Vec<Event>, Error> {
        let mut all = Vec::new();
        self.replay_with(|events| all.extend_from_slice(events))?;
        Ok(all)
    }

    /// Reads the JSON form, of up to [`MAX_RECORD_BYTES`]. Names and keys may be in any letter
    /// case, and the text may begin with a byte-order mark.
    ///
    /// # Errors
    /// `invalid_record` (see [`Error::code`]), with the place and the cause.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Record::from_json("{}").unwrap_err().code(), "invalid_record");
    /// ```
    pub fn from_json(text: &str) -> Result<Self, Error> {
        const CODE: &str = "invalid_record";
        let length = text.len();
        if length > MAX_RECORD_BYTES {
            let error = invalid!("the record has {length} bytes; the limit is {MAX_RECORD_BYTES}");
            return Err(error.coded("too_large"));
        }
        if length > MAX_TEXT_BYTES
            && let Some((moves, rest)) =
                wire::split_off_list(text, "moves").map_err(|error| error.coded(CODE))?
        {
            return Ok(Self { moves, ..wire::from_text(&rest, CODE)? });
        }
        wire::from_text(text, CODE)
    }

    /// Writes the JSON form, on one line.
    ///
    /// ```
    /// # use catan_core::*;
    /// let record = History::new(Game::new(Config::new(4))?).record();
    /// assert_eq!(Record::from_json(&record.to_json())?, record);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn to_json(&self) -> String {
        wire::to_text(self)
    }

    fn replay_with(&self, tell: impl FnMut(&[Event])) -> Result<History, Error> {
        self.replay_steps(tell).map_err(|error| {
            let (then, now) = (self.revision, RULES_REVISION);
            if then == now {
                error
            } else {
                invalid!("{error} (the record is of rules revision {then}; this is {now})")
            }
            .coded("replay_failed")
        })
    }

    fn replay_steps(&self, mut tell: impl FnMut(&[Event])) -> Result<History, Error> {
        let mut history = History::new(self.start.clone());
        for (index, step) in self.moves.iter().enumerate() {
            let at_step = |error: Error| error.at_index(index).at("moves");
            let mut events = Events::default();
            let used = repeat(&mut history.game, step, &mut events)
                .map_err(|refusal| at_step(Error::new(refusal)))?;
            if used < step.chance.len() {
                return Err(at_step(invalid!(
                    "{} has no use for {}",
                    step.action,
                    step.chance[used]
                )));
            }
            tell(&events);
            history.remember(step.clone());
        }
        // The game may have been reseeded on the way, which no step shows. And an earlier release
        // may have judged otherwise whether the last step revealed anything.
        let kept = with_state!(self.end.state(), state => (state.chance, state.generators, state.revealed));
        with_state!(history.game.state_mut(), state => (state.chance, state.generators, state.revealed) = kept);
        // Nor did an earlier release store who has rejected the open offer.
        if self.end.rejected_by().is_empty() {
            with_state!(history.game.state_mut(), state => state.offer.rejected = Default::default());
        }
        ensure!(history.game == self.end, "the steps do not lead to the final position");
        history.checkpoint();
        Ok(history)
    }
}

impl Wire for Move {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let step = Self {
                seat: fields.optional("seat")?,
                action: fields.required("action")?,
                chance: fields.or_default("chance")?,
            };
            ensure!(
                step.seat.is_some() || step.action.is_chance(),
                "{} needs a seat",
                step.action.kind()
            );
            Ok(step)
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put_if_any("seat", self.seat).put("action", self.action);
        object.put_if_any("chance", self.chance.clone()).finish()
    }
}

impl Wire for Record {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let config = Format::RECORD.read(fields)?;
            let revision: u32 = fields.required("rules_revision")?;
            // Its games keep the rules that they were played by, so that the moves replay.
            let rules = Game::rules_of(&config, revision.min(RULES_REVISION))?;
            let game = |json| {
                Fields::read_all(json, |fields| Game::read_with(rules.clone(), Sight::All, fields))
            };
            let record = Self {
                revision,
                start: fields.required_with("start", game)?,
                moves: fields.required("moves")?,
                end: fields.required_with("end", game)?,
                agents: Vec::new(),
            };
            record.with_agents(fields.or_default::<Vec<String>>("agents")?)
        })
    }

    fn write(&self) -> Json {
        let game = |game: &Game| game.write_snapshot(Sight::All, Object::default()).finish();
        let mut object = Format::RECORD.write(&self.start.rules().config);
        object.put_if_any("agents", self.agents.clone());
        object.put("rules_revision", self.revision).set("start", game(&self.start));
        object
            .set("moves", Json::List(self.moves.iter().map(Move::write).collect()))
            .set("end", game(&self.end))
            .finish()
    }
}

wire::serde_via_wire!(Record);
