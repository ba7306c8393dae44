//! A batch's form for `serde`.
//!
//! It is a list: the rules, and then each game. So it is written and read a game at a time, and no
//! tree of the whole batch is ever in memory.

use alloc::{sync::Arc, vec, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Batch, BatchError, Plan,
    error::check_spare_memory,
    job,
    slot::{Row, Slot},
};
use crate::{
    Error,
    agents::{Lineup, Match},
    error::ensure,
    wire::{Fields, Json, Object, Wire},
};

const VERSION: u32 = 1;

impl Plan {
    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("version", VERSION).set("lineup", self.lineup.write());
        object.put("auto_reset", self.auto_reset).finish()
    }

    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let version: u32 = fields.required("version")?;
            ensure!(version == VERSION, "the batch has version {version}; expected {VERSION}");
            let mut plan = Self::new(Arc::new(fields.required::<Lineup>("lineup")?))?;
            plan.auto_reset = fields.required("auto_reset")?;
            Ok(plan)
        })
    }
}

impl Slot {
    fn write(&self) -> Json {
        let mut object = self.contest.write_fields();
        object.put("seat", self.seat).put_if_any("rewarded", self.is_rewarded).finish()
    }

    fn read(plan: &Plan, json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let contest = Match::read_fields(plan.lineup.clone(), fields)?;
            let seat = fields.required("seat")?;
            ensure!(plan.lineup.callers().contains(seat), "{seat} is not the caller's");
            Ok(Self { contest, seat, is_rewarded: fields.or_default("rewarded")? })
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
        slot.advance(&self.plan.encoding, &mut Vec::new(), row, &|| false)?;
        self.slots.try_reserve(1)?;
        self.legal.try_reserve(bits.len())?;
        self.slots.push(slot);
        self.legal.extend(bits);
        if self.len().is_multiple_of(job::LARGEST) { check_spare_memory() } else { Ok(()) }
    }
}

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq([self.plan.write()].into_iter().chain(self.slots.iter().map(Slot::write)))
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
