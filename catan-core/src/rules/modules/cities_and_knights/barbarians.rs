//! The event die, and the barbarians (CK-57 to CK-73).

use super::{cities, knights};
use crate::{
    Counter, EventFace, Track,
    rules::{
        base::{robber, score},
        chance::{self, Odds},
        prelude::*,
    },
};

/// The barbarians attack after so many steps (CK-57).
pub(super) const STEPS_TO_ATTACK: u8 = 7;

/// Each player's first two turns (CK-135, CK-136).
pub(super) fn early_turns(rules: &Ruleset) -> u32 {
    2 * u32::from(rules.config.players)
}

/// Three faces show the ship, and one each a track (CK-9).
#[inline]
pub(super) fn event_die() -> Odds {
    Odds::weighted(0, &[1, 1, 1, 3], |face| Action::EventDie {
        face: EventFace::ALL[usize::from(face)],
    })
}

#[inline]
pub(super) fn roll_event_die<W: Width>(state: &mut State<W>, log: &mut Events) {
    let options = state.options();
    let is_spared = options.skip_early_event_die() || options.friendly_start();
    if !(is_spared && state.turn.number <= early_turns(&state.rules))
        && let Some(Action::EventDie { face }) =
            chance::draw_at_once(state, Question::EventDie, event_die())
    {
        rolled(state, face, log);
    }
}

/// The ship advances the barbarians, and a track brings progress cards (CK-57, CK-72).
#[inline]
pub(super) fn rolled<W: Width>(state: &mut State<W>, face: EventFace, log: &mut Events) {
    log.push(Event::EventDieRolled { face });
    let Some(track) = Track::from_number(face as u8) else { return advance_ship(state, log) };
    if state.rules.params.cities_and_knights.awaits_red_die {
        return state.agenda.then(Step::RedDie { track });
    }
    draw_progress_cards(state, track, state.turn.dice[0]);
}

/// Each player whose level is at least the red die less 1 draws a card (CK-72, CK-73).
#[inline]
pub(crate) fn draw_progress_cards<W: Width>(state: &mut State<W>, track: Track, red: u8) {
    let module = &state.modules.cities_and_knights;
    let drawers = module.at_level(track, red.max(2) - 1) & state.rules.players;
    if !drawers.is_empty() {
        for seat in drawers.backward(state.turn.seat) {
            state.agenda.draw(Question::ProgressCard { seat, track });
        }
    }
}

fn advance_ship<W: Width>(state: &mut State<W>, log: &mut Events) {
    if !state.rules.params.cities_and_knights.has_own_barbarians {
        return hooks::ship_rolled(state, log);
    }
    let position = (state.modules.cities_and_knights.barbarians + 1).min(STEPS_TO_ATTACK);
    state.modules.cities_and_knights.barbarians = position;
    tell::counter(None, Counter::BarbarianPosition, position, log);
    if position == STEPS_TO_ATTACK {
        state.agenda.then(Step::Attack);
        if state.options().choose_defenders() {
            state.agenda.ask_all(state.rules.players, Question::SendKnight);
        }
    }
}

/// With the option `choose_defenders`, a player sends active knights one at a time (CK-137).
pub(super) fn list_defenders<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    let waiting = knights::of(state, seat) & &state.modules.cities_and_knights.knights.active;
    list::pass(!waiting.is_empty(), out);
    list::corners(state, waiting, choose::CORNER, out);
}

/// The knight turns inactive at once, which is how the table learns of the choice.
pub(super) fn send<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
    state.modules.cities_and_knights.knights.sent.insert(corner);
    knights::set_active(state, corner, false, log);
    state.agenda.ask(seat, Question::SendKnight);
}

/// The barbarians are as strong as all cities together. If the knights are weaker, whoever sent
/// least loses a city (CK-58 to CK-66, CK-70).
pub(super) fn attack<W: Width>(state: &mut State<W>, log: &mut Events) {
    let sent = core::mem::take(&mut state.modules.cities_and_knights.knights.sent);
    let (all, players) = (&state.modules.cities_and_knights.knights, state.rules.players);
    let fighters = if state.options().choose_defenders() { sent } else { all.active.clone() };
    let shares =
        BySeat::of(players, |seat| all.strength_of(&(knights::of(state, seat) & &fighters)));
    let (strength, defense) = (state.cities.len().min(255) as u8, all.strength_of(&fighters));
    log.push(Event::BarbariansAttacked { strength, defense });

    if defense >= strength {
        reward(state, score::leaders(shares, 1), log);
    } else {
        let exposed = players.filter(|seat| !cities::without_metropolis(state, seat).is_empty());
        let least = exposed.into_iter().map(|seat| shares[seat]).min();
        state
            .agenda
            .ask_all(exposed.filter(|seat| Some(shares[seat]) == least), Question::LoseCity);
    }

    let still_active = fighters & &state.modules.cities_and_knights.knights.active;
    still_active.into_iter().for_each(|corner| knights::set_active(state, corner, false, log));
    state.modules.cities_and_knights.barbarians = 0;
    tell::counter(None, Counter::BarbarianPosition, 0, log);
    if !core::mem::replace(&mut state.modules.cities_and_knights.has_been_attacked, true) {
        wake_robber(state, log);
    }
}

/// A sole best defender gets a point, and tied ones a progress card each (CK-61 to CK-64).
fn reward<W: Width>(state: &mut State<W>, best: Seats, log: &mut Events) {
    let Some(seat) = best.sole() else { return state.agenda.ask_all(best, Question::ChooseDeck) };
    let cards = &mut state.modules.cities_and_knights.defenders[seat];
    *cards = cards.saturating_add(1);
    tell::counter(seat, Counter::DefenderCards, *cards, log);
    score::update(state, seat, log);
}

/// The first attack brings the robber into play (CK-17, CK-129).
fn wake_robber<W: Width>(state: &mut State<W>, log: &mut Events) {
    tell::counter(None, Counter::RobberDormant, 0, log);
    let entry = state.rules.params.cities_and_knights.robber_entry;
    let hex = state.rules.plan.robber_hex(entry, state.topology(), &state.layout);
    if let Some(hex) = hex.filter(|&hex| robber::land(state).contains(hex)) {
        robber::put(state, Some(hex), log);
    }
    hooks::robber_woken(state, log);
}
