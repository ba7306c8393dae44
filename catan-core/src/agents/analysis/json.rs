//! An analysis as JSON.

use alloc::string::String;

use serde_json::Number;

use super::{Analysis, Judgment, TurningPoint};
use crate::wire::{self, Json, Object, Wire};

impl Analysis {
    /// One JSON object, with the keys `chances`, `decisions`, `turning_points` and
    /// `costliest_moves`. The type's example shows it.
    pub fn to_json(&self) -> String {
        let mut object = Object::default();
        object.set("chances", list(&self.chances, |it| chances(it)));
        object.set("decisions", list(&self.decisions, |it| judgment(it).finish()));
        object.set("turning_points", list(&self.turning_points, turning_point));
        object.set("costliest_moves", list(&self.costliest_moves, |it| judgment(it).finish()));
        wire::to_text(&object.finish())
    }
}

pub(super) fn judgment(it: &Judgment) -> Object {
    let mut object = Object::default();
    object.put("step", it.step as u64).put("seat", it.seat).set("chances", chances(&it.chances));
    object.put("played", it.played).put("best", it.best).set("loss", number(it.loss));
    object
}

fn turning_point(it: &TurningPoint) -> Json {
    let mut object = Object::default();
    object.put("step", it.step as u64).put("seat", it.seat).set("before", number(it.before));
    object.set("after", number(it.after)).set("events", it.events.write()).finish()
}

pub(super) fn list<T>(items: &[T], write: impl Fn(&T) -> Json) -> Json {
    Json::List(items.iter().map(write).collect())
}

pub(super) fn chances(by_seat: &[f32]) -> Json {
    list(by_seat, |&chance| number(chance))
}

pub(super) fn number(value: f32) -> Json {
    Number::from_f64(value.into()).map_or(Json::Null, Json::Number)
}
