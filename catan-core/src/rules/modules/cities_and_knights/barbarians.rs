//! The event die, and the barbarians (CK-57 to CK-73).

use super::{cities, knights};
use crate::{
    Counter, EventFace, Track,
    rules::{
        base::{robber, score},
        chance::{self, Odds},
        modules::{
            common::{self, choose},
            pairs,
        },
        prelude::*,
    },
};

/// CK-57.
pub(super) const VOYAGE: u8 = 7;

/// CK-135, CK-136: each player's first two turns.
pub(super) fn early_turns(rules: &Ruleset) -> u32 {
    2 * u32::from(rules.setup.players)
}

/// CK-9.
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
            chance::decide(state, Question::EventDie, event_die())
    {
        rolled(state, face, log);
    }
}

/// CK-57, CK-72, CK-73.
#[inline]
pub(super) fn rolled<W: Width>(state: &mut State<W>, face: EventFace, log: &mut Events) {
    log.push(Event::EventDieRolled { face });
    let Some(track) = Track::from_number(face as u8) else { return sail(state, log) };
    let (realm, red) = (&state.modules.realm, state.turn.dice[0]);
    let drawers = realm.at_level(track, red.max(2) - 1) & state.rules.players;
    if !drawers.is_empty() {
        for seat in drawers.backward(state.turn.seat) {
            state.agenda.draw(Question::ProgressCard { seat, track });
        }
    }
}

fn sail<W: Width>(state: &mut State<W>, log: &mut Events) {
    let position = (state.modules.realm.barbarians + 1).min(VOYAGE);
    state.modules.realm.barbarians = position;
    common::tell(None, Counter::BarbarianPosition, position, log);
    if position == VOYAGE {
        state.agenda.then(Step::Attack);
        if state.options().choose_defenders() {
            common::ask_all(state, state.rules.players, Question::SendKnight);
        }
    }
}

/// CK-137.
pub(super) fn list_defenders<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    let waiting = knights::of(state, seat) & &state.modules.realm.knights.active;
    common::list_pass(!waiting.is_empty(), out);
    common::list_corners(state, waiting, choose::CORNER, out);
}

/// The knight turns inactive at once, which is how the table learns of the choice.
pub(super) fn send<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
    state.modules.realm.knights.sent.insert(corner);
    knights::set_active(state, corner, false, log);
    state.agenda.ask(seat, Question::SendKnight);
}

/// CK-58 to CK-66, CK-70.
pub(super) fn attack<W: Width>(state: &mut State<W>, log: &mut Events) {
    let sent = core::mem::take(&mut state.modules.realm.knights.sent);
    let (all, players) = (&state.modules.realm.knights, state.rules.players);
    let fighters = if state.options().choose_defenders() { sent } else { all.active.clone() };
    let shares =
        BySeat::of(players, |seat| all.strength_of(&(knights::of(state, seat) & &fighters)));
    let (strength, defense) = (state.cities.len().min(255) as u8, all.strength_of(&fighters));
    log.push(Event::BarbariansAttacked { strength, defense });

    if defense >= strength {
        reward(state, score::leaders(shares, 1), log);
    } else {
        let exposed = players.filter(|seat| !cities::plain(state, seat).is_empty());
        let least = exposed.into_iter().map(|seat| shares[seat]).min();
        common::ask_all(
            state,
            exposed.filter(|seat| Some(shares[seat]) == least),
            Question::LoseCity,
        );
    }

    let tired = fighters & &state.modules.realm.knights.active;
    tired.into_iter().for_each(|corner| knights::set_active(state, corner, false, log));
    state.modules.realm.barbarians = 0;
    common::tell(None, Counter::BarbarianPosition, 0, log);
    if !core::mem::replace(&mut state.modules.realm.has_been_attacked, true) {
        wake_robber(state, log);
    }
}

/// CK-61 to CK-64.
fn reward<W: Width>(state: &mut State<W>, best: Seats, log: &mut Events) {
    let Some(seat) = best.sole() else { return common::ask_all(state, best, Question::ChooseDeck) };
    let cards = &mut state.modules.realm.defenders[seat];
    *cards = cards.saturating_add(1);
    common::tell(seat, Counter::DefenderCards, *cards, log);
    score::update(state, seat, log);
}

/// CK-17, CK-129.
fn wake_robber<W: Width>(state: &mut State<W>, log: &mut Events) {
    common::tell(None, Counter::RobberDormant, 0, log);
    let start = state.rules.plan.robber(state.topology(), &state.layout);
    if let Some(hex) =
        start.filter(|&hex| state.rules.robber_waits && robber::land(state).contains(hex))
    {
        robber::put(state, Some(hex), log);
    }
    pairs::wake_pirate(state, log);
}
