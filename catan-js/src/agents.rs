//! The built-in players, and counting cards.

use catan_core::{
    Action, Card, Seat, Tracker,
    agents::{Agent, BuiltIn},
};
use serde::Serialize;

use crate::{
    Object,
    answer::{Answer, Entries, Fault, handle, json, object, parsed},
    arguments::{Arguments, no_such_seat},
};

pub fn call(agent: &mut BuiltIn, name: &str, mut given: Arguments<'_>) -> Answer {
    match name {
        "name" => json(agent.name()),
        "choose" => {
            let view = given.view()?;
            let choice = match given.optional::<Vec<Action>>("among")? {
                Some(among) => agent.choose_among(view, &among, &|| false),
                None => agent.choose(view, &view.legal_actions()),
            };
            json(choice.ok_or_else(|| Fault::invalid("view", "the viewer has no move"))?)
        }
        "evaluate" => {
            let evaluation = agent.evaluate(given.view()?);
            parsed(object!(evaluation => chances, actions))
        }
        "observe" => {
            agent.observe(given.event()?);
            json(())
        }
        "recall" => {
            let record = given.record()?;
            json(agent.recall(record, given.player(record.start())?)?)
        }
        "copy" => handle(Object::Agent(agent.clone())),
        _ => Err(Fault::unknown(name)),
    }
}

pub fn call_tracker(tracker: &mut Tracker, name: &str, mut given: Arguments<'_>) -> Answer {
    match name {
        "seat" => json(tracker.seat()),
        "seats" => json(tracker.seats()),
        "cards" => json(Vec::from_iter(tracker.cards())),
        "observe" => json(tracker.observe(given.event()?)?),
        "bounds" => by_card(tracker, given, Tracker::bounds),
        "expected" => by_card(tracker, given, Tracker::expected),
        "sample" => handle(tracker.sample(given.view()?, given.seed()?)?),
        "copy" => handle(Object::Tracker(tracker.clone().into())),
        "toJson" => json(tracker.to_json()),
        _ => Err(Fault::unknown(name)),
    }
}

fn by_card<T: Serialize>(
    tracker: &Tracker,
    mut given: Arguments<'_>,
    query: fn(&Tracker, Seat, Card) -> T,
) -> Answer {
    let seat = given.next("seat")?;
    if !tracker.seats().contains(seat) {
        return Err(no_such_seat(seat));
    }
    let in_hands = || tracker.cards().filter(|card| card.resource().is_some()).collect();
    let cards: Vec<Card> = given.optional("cards")?.unwrap_or_else(in_hands);
    json(Entries(cards.into_iter().map(|it| (it.name(), query(tracker, seat, it))).collect()))
}
