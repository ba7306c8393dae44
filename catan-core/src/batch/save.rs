//! A batch's form for `serde`.
//!
//! It is a list: the rules, and then each game. So it is written and read a game at a time, and no
//! tree of the whole batch is ever in memory.

use alloc::{boxed::Box, sync::Arc, vec, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Batch, BatchError, Plan, Setup,
    error::check_spare_memory,
    job,
    notes::{Log, Notes},
    slot::{Row, Slot},
};
use crate::{
    Chance, Error, Game, Tracker,
    agents::{Lineup, Match},
    encode::OptionalPart,
    error::{ensure, invalid},
    wire::{Fields, Json, Object, Wire},
};

const VERSION: u32 = 1;

impl Plan {
    fn write(&self) -> Json {
        let others = self.lineups[1..].iter().map(|lineup| lineup.write_agents());
        let mut object = Object::default();
        object.put("version", VERSION).set("lineup", self.lineups[0].write());
        object.put_if_any("other_agents", Vec::from_iter(others));
        object.put_if_any(
            "starts",
            Vec::from_iter(self.starts.iter().map(|game| game.write_beside(self.template()))),
        );
        object.put_if_any("parts", self.encoding.parts().to_vec());
        object
            .put_if_any("history", self.keeps_history)
            .put_if_any("play_forced", self.plays_forced);
        object.put("auto_reset", self.auto_reset).finish()
    }

    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let version: u32 = fields.required("version")?;
            ensure!(version == VERSION, "the batch has version {version}; expected {VERSION}");
            let lineup: Lineup = fields.required("lineup")?;
            let others = fields
                .optional_with("other_agents", |json| json.items(|it| lineup.read_agents(it)))?;
            let read_game = |json| Game::read_beside(json, lineup.template());
            let starts = fields.optional_with("starts", |json| json.items(read_game))?;
            let mut setup = Setup::new(lineup)
                .starts(starts.unwrap_or_default())
                .parts(&fields.or_default::<Vec<_>>("parts")?)
                .history(fields.or_default("history")?);
            setup.lineups.extend(others.unwrap_or_default());
            let mut plan = Self::new(setup)?;
            plan.auto_reset = fields.required("auto_reset")?;
            plan.plays_forced |= fields.or_default::<bool>("play_forced")?;
            Ok(plan)
        })
    }
}

impl Log {
    fn write(&self, plan: &Plan) -> Json {
        let mut object = Object::default();
        object.set("start", self.start.write_beside(plan.template()));
        object.set("actions", Json::list_of(self.actions.iter().copied())).finish()
    }

    /// It also gives the game that the moves lead to.
    fn read(plan: &Plan, json: &Json) -> Result<(Self, Game), Error> {
        Fields::read_all(json, |fields| {
            let start =
                fields.required_with("start", |it| Game::read_beside(it, plan.template()))?;
            Self::replay(start, fields.required("actions")?).map_err(|error| error.at("actions"))
        })
    }
}

impl Notes {
    fn read(&mut self, plan: &Plan, slot: &Slot, fields: &mut Fields<'_>) -> Result<(), Error> {
        if plan.encoding.parts().contains(&OptionalPart::CardCounts) {
            let trackers: Vec<Tracker> = fields.required("trackers")?;
            let callers = slot.contest.lineup().callers().into_iter().map(Some);
            ensure!(
                trackers.iter().map(Tracker::seat).eq(callers),
                "the trackers are not the caller's"
            );
            self.counting.begin(trackers);
        }
        let draft = fields.or_default::<Vec<u32>>("draft")?.into_iter().map(|it| it as usize);
        self.draft = plan.encoding.read_draft(&slot.view(), &Vec::from_iter(draft))?;
        if plan.keeps_history {
            let (log, end) = fields.required_with("log", |json| Log::read(plan, json))?;
            ensure!(end == *slot.contest.game(), "the moves do not lead to the game");
            let last = fields.optional_with("last", |json| Log::read(plan, json))?;
            self.log = Some(Box::new(log));
            self.last = last.map(|(log, _)| Arc::new(Log { events: Vec::new(), ..log }));
        }
        Ok(())
    }
}

impl Slot {
    fn write(&self, plan: &Plan) -> Json {
        let lineup = plan.lineups.iter().position(|it| Arc::ptr_eq(it, self.contest.lineup()));
        let mut object = self.contest.write_fields();
        object.put_if_any("lineup", lineup.unwrap_or(0) as u32).put_if_any("start", self.start);
        if let Some(notes) = &self.notes {
            let draft = plan.encoding.drafting().map(|it| it.indices(&self.view(), &notes.draft));
            let draft = Vec::from_iter(draft.into_iter().flatten().map(|index| index as u32));
            object
                .put_if_any("trackers", notes.counting.clone().into_trackers())
                .put_if_any("draft", draft);
            object.put_if_any("log", notes.log.as_deref().map(|log| log.write(plan)));
            object.put_if_any("last", notes.last.as_deref().map(|log| log.write(plan)));
        }
        object.put("seat", self.seat).put_if_any("rewarded", self.is_rewarded).finish()
    }

    fn read(plan: &Plan, json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let lineup = plan.lineups.get(fields.or_default::<u32>("lineup")? as usize);
            let lineup = lineup.ok_or_else(|| invalid!("the game's lineup is missing"))?;
            let contest = Match::read_fields(lineup.clone(), fields)?;
            plan.encoding.check_rules(contest.game(), "batch")?;
            ensure!(contest.game().chance() == Chance::Seeded, "the game's chance is not seeded");
            let seat = fields.required("seat")?;
            ensure!(lineup.callers().contains(seat), "{seat} is not the caller's");
            let (is_rewarded, start) =
                (fields.or_default("rewarded")?, fields.or_default("start")?);
            let mut slot = Self { contest, seat, is_rewarded, start, notes: None };
            if let Some(mut notes) = Notes::of(plan) {
                notes.read(plan, &slot, fields)?;
                let is_asked = slot.contest.game().to_move() == Some(seat);
                ensure!(is_asked || notes.draft.is_empty(), "the draft is not the mover's");
                slot.notes = Some(notes);
            }
            Ok(slot)
        })
    }
}

impl Batch {
    fn push(&mut self, json: &Json) -> Result<(), BatchError> {
        let at_game = |error: Error| error.at_index(self.slots.len() + 1).coded("invalid_save");
        let mut slot = Slot::read(&self.plan, json).map_err(at_game)?;
        // The game is at a decision of the caller, so this only lists what is legal.
        let mut bits = vec![0; self.plan.words()];
        let row = &mut Row { bits: &mut bits, mask: &mut [] };
        slot.advance_anew(&self.plan, row, &|| false)?;
        self.slots.try_reserve(1)?;
        self.legal.try_reserve(bits.len())?;
        self.slots.push(slot);
        self.legal.extend(bits);
        if self.len().is_multiple_of(job::LARGEST) { check_spare_memory() } else { Ok(()) }
    }
}

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(
            [self.plan.write()].into_iter().chain(self.slots.iter().map(|it| it.write(&self.plan))),
        )
    }
}

impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Reader)
    }
}

struct Reader;

impl<'de> de::Visitor<'de> for Reader {
    type Value = Batch;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of a batch's rules and its games")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut from: A) -> Result<Batch, A::Error> {
        let rules = from.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let plan = Plan::read(&rules).map_err(de::Error::custom)?;
        let mut batch = Batch { plan, slots: Vec::new(), legal: Vec::new(), boards: Vec::new() };
        while let Some(game) = from.next_element()? {
            batch.push(&game).map_err(de::Error::custom)?;
        }
        Ok(batch)
    }
}
