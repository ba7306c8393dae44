//! A game as one viewer may know it.

use catan_core::{Tracker, View};

use crate::{
    Object,
    answer::{Answer, every_kind, handle, json, object, parsed, points},
    arguments::Arguments,
    table,
};

pub fn call(view: &View<'_>, name: &str, mut given: Arguments<'_>) -> Answer {
    match name {
        "seat" => json(view.seat()),
        "hand" => json(every_kind(view, view.hand())),
        "held" => json(view.held(given.next("card")?)),
        "victoryPoints" => json(view.victory_points(given.seat(view)?)),
        "points" => points(view.points(given.seat(view)?)),
        "shownHand" => view.shown_hand().map_or_else(
            || json(()),
            |(seat, hand)| parsed(object!(seat: seat, cards: every_kind(view, hand))),
        ),
        "options" => json(view.options()),
        "targets" => json(view.targets(given.action()?)?),
        "check" => json(view.check(given.action()?)?),
        "sample" => handle(view.sample(given.seed()?)),
        "tracker" => handle(Object::Tracker(Tracker::new(view).into())),
        "describe" => json(view.describe(given.action()?)),
        "toText" => json(view.to_text()),
        "toJson" => json(view.to_json()),
        "toSvg" => json(view.to_svg(&given.style()?)),
        _ => table::call(view, name, given),
    }
}
