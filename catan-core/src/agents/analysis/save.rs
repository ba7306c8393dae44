//! Keeping an analysis. Only its record and its estimates are kept, since the rest follows.

use alloc::vec::Vec;

use super::{
    Analysis, Judgment, curve, decisions,
    json::{chances, judgment, list, number},
};
use crate::{
    Error, Record,
    error::ensure,
    wire::{self, Fields, Json, Object, Wire},
};

impl Wire for Analysis {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let record: Record = fields.required("record")?;
            record.replay()?;
            let (seats, steps) = (record.start().seats(), record.moves().len());
            let seat = fields.optional("seat")?;
            ensure!(seat.is_none_or(|seat| seats.contains(seat)), "the seat is not in the game");
            let chances = fields.required_with("chances", |json| json.items(read_chances))?;
            let fits =
                chances.len() == steps + 1 && chances.iter().all(|it| it.len() == seats.len());
            ensure!(fits, "expected a chance for each seat at each step");
            let decisions = fields.required_with("decisions", |json| json.items(read_judgment))?;
            let fits = decisions.iter().all(|it| it.step < steps && seats.contains(it.seat));
            ensure!(fits, "a decision is not of the record");

            let turning_points = curve::turning_points(&record, &chances, seat);
            let costliest_moves = decisions::costliest(&decisions);
            Ok(Self { record, seat, chances, turning_points, decisions, costliest_moves })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.set("record", self.record.write()).put("seat", self.seat);
        object.set("chances", list(&self.chances, |it| chances(it)));
        object.set("decisions", list(&self.decisions, write_judgment)).finish()
    }
}

wire::serde_via_wire!(Analysis);

fn write_judgment(it: &Judgment) -> Json {
    judgment(it).set("chance", number(it.chance)).put("turn", it.turn).finish()
}

fn read_judgment(json: &Json) -> Result<Judgment, Error> {
    Fields::read_all(json, |fields| {
        Ok(Judgment {
            step: fields.required::<u32>("step")? as usize,
            seat: fields.required("seat")?,
            chances: fields.required_with("chances", read_chances)?,
            played: fields.required("played")?,
            best: fields.required("best")?,
            loss: fields.required_with("loss", read_chance)?,
            chance: fields.required_with("chance", read_chance)?,
            turn: fields.required("turn")?,
        })
    })
}

fn read_chances(json: &Json) -> Result<Vec<f32>, Error> {
    json.items(read_chance)
}

/// A sum of rounded numbers may be a little beyond its range.
fn read_chance(json: &Json) -> Result<f32, Error> {
    let number = if let Json::Number(number) = json { number.as_f64() } else { None };
    let chance = number.filter(|it| (-0.01..=1.01).contains(it));
    chance.map(|it| it as f32).ok_or_else(|| json.is_not("a number from 0 to 1"))
}
