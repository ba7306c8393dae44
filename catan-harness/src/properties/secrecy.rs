//! A seat learns nothing that is hidden from it.

use catan_core::{
    Action, ActionKind, Card, Chance, Event, Game, Resource, Seat, View,
    schema::{FieldType, Message, Named},
};
use fastrand::Rng;

use crate::{Property, Request, Step, player::guess};

/// The seat to move, any seat, or a spectator.
fn viewer(game: &Game, random: &mut Rng) -> Option<Seat> {
    let any = Some(Seat::new(random.u8(..=game.players())));
    if random.bool() { game.to_move() } else { any.filter(|&seat| game.seats().contains(seat)) }
}

/// A view loads from its JSON, and a sample of it is a sound game that agrees with it.
pub struct Views;

impl Property for Views {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        if !step.is_spot_check {
            return;
        }
        let (view, seed) = (step.after.view(viewer(step.after, random)), random.u64(..));
        let text = view.to_json();
        let loaded = View::from_json(&text).unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_eq!(loaded, view, "a view loads as another");
        assert_eq!(loaded.legal_actions(), view.legal_actions(), "the list of a loaded view");
        let sample = view.sample(seed);
        sample.check_invariants().unwrap_or_else(|error| panic!("a sample of {text}: {error}"));
        assert_eq!(sample.view(view.seat()), view, "a sample disagrees with its view");
        assert_eq!(loaded.sample(seed), sample, "a sample depends on more than the view");
    }
}

/// Games that differ only in hidden cards give a seat the same view, list, question and errors.
pub struct Secrecy;

impl Property for Secrecy {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let game = step.after;
        let Some(seat) = viewer(game, random).filter(|_| step.is_spot_check) else { return };
        let twin = game.view(seat).sample(random.u64(..));
        assert_eq!(twin.view(seat), game.view(seat), "hidden cards change the view of {seat}");
        let told = |game: &Game| {
            let asked = (game.decision(), game.decision_for(seat), game.waiting_on());
            (asked, game.legal_actions_for(seat), game.pieces())
        };
        assert_eq!(told(&twin), told(game), "hidden cards change what {seat} is told");
        for _ in 0..40 {
            let action = guess(game, random).action;
            let (real, other) = (game.check(seat, action), twin.check(seat, action));
            assert_eq!(other, real, "hidden cards change the answer to {action} by {seat}");
        }
    }
}

/// Games that differ only in hidden cards tell a seat the same events.
///
/// The twin plays the same action, but where that picks or draws a card it may be another card.
/// Views decide what is hidden, so that `seen_by` is not its own judge: if the seat cannot tell the
/// games apart afterward, the events must not tell them apart either.
pub struct EventSecrecy;

impl Property for EventSecrecy {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let viewers = match step.is_spot_check {
            true => step.before.seats().iter().map(Some).chain([None]).collect(),
            false if random.u8(..4) == 0 => vec![viewer(step.before, random)],
            false => return,
        };
        // With manual chance, each draw that follows the action is compared by itself.
        let (mut game, mut next) = (step.before.clone(), Some(step.request));
        game.set_chance(Chance::Manual);
        while let Some(request) = next {
            let before = game.clone();
            let events = request.apply(&mut game).expect("it was accepted, or is listed");
            // The engine may discard for a resigned seat the very card that it draws. That seat is told
            // of its own card, though no view of it ever has it.
            let is_playing =
                |it: &&Option<Seat>| it.is_none_or(|seat| !game.resigned().contains(seat));
            // Its discards are public, and can make up for another card that chance has taken.
            let discards_for_resigned = events.iter().any(|event| {
                matches!(event, Event::Discarded { seat, .. } if game.resigned().contains(*seat))
            });
            for &viewer in viewers.iter().filter(is_playing).filter(|_| !discards_for_resigned) {
                let mut twin = before.view(viewer).sample(random.u64(..));
                // A seat knows which card it has picked itself.
                let is_own = viewer.is_some() && viewer == request.seat.or(before.to_move());
                let other = if is_own { request } else { with_any_card(request, &twin, random) };
                if let Ok(twin_events) = other.apply(&mut twin)
                    && twin.view(viewer) == game.view(viewer)
                {
                    let seen =
                        |all: &[Event]| Vec::from_iter(all.iter().map(|it| it.seen_by(viewer)));
                    let (action, other) = (request.action, other.action);
                    let cause = format_args!("events tell {viewer:?} {action} from {other}");
                    assert_eq!(seen(&events), seen(&twin_events), "{cause}");
                }
            }
            let outcome = random.choice(game.chance_outcomes());
            next = outcome.map(|(action, _)| Request { seat: None, action });
        }
    }
}

/// The same request, or one for any card that `game` allows if the card may be a secret. It may be
/// in any action that names a card or a resource, unless that is listed here as public.
fn with_any_card(request: Request, game: &Game, random: &mut Rng) -> Request {
    use ActionKind::*;
    let kind = request.action.kind();
    let cards = [Card::VOCABULARY, Resource::VOCABULARY].map(FieldType::Name);
    let names_a_card = request.action.word().fields.iter().any(|it| cards.contains(&it.holds));
    let mut choices: Vec<Action> = match kind {
        PlayMonopoly | ChooseResource | PlayProgressCard | BuyResource | BuyGold | UseFastGold => {
            return request;
        }
        Draw => game.chance_outcomes().into_iter().map(|(outcome, _)| outcome).collect(),
        _ if names_a_card => request.list(game),
        _ => return request,
    };
    choices.retain(|action| action.kind() == kind);
    Request { action: random.choice(choices).unwrap_or(request.action), ..request }
}
