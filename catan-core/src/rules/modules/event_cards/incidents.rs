//! What the cards do (EVT-8 to EVT-19).

use crate::{
    Incident,
    rules::{
        base::{bank, development, maritime, pieces, production, score},
        mechanics::{gifts, prompts},
        prelude::*,
    },
};

pub(super) fn begin<W: Width>(state: &mut State<W>, log: &mut Events) {
    let Some(incident) = state.modules.event_cards.incident() else { return };
    let players = state.rules.players;
    let count = |of: &dyn Fn(Seat) -> usize| BySeat::of(players, |seat| of(seat) as u8);
    match incident {
        // These act through production.
        Incident::CatanProspers | Incident::RobberAttacks | Incident::Epidemic => {}
        Incident::RobberFlees => prompts::send_robber_away(state, Terrain::Desert, log),
        Incident::PlentifulYear => state.agenda.ask_all(players, Question::TakeResource),
        Incident::Tournament => {
            state.agenda.ask_all(score::leaders(armies(state), 1), Question::TakeResource)
        }
        Incident::CalmSeas => {
            let harbors = maritime::harbor_corners(state);
            let buildings = count(&|seat| (pieces::active_buildings(state, seat) & &harbors).len());
            state.agenda.ask_all(score::leaders(buildings, 1), Question::TakeResource);
        }
        Incident::Conflict => may_steal(state, state.largest_army, armies(state)),
        // Without a holder of the award, the most roads count only in the 5th edition (SIX-33).
        Incident::TradeAdvantage if state.options().is_sixth_edition() => {
            may_steal(state, state.longest_road, BySeat::default())
        }
        Incident::TradeAdvantage => {
            may_steal(state, state.longest_road, count(&|seat| state.seats[seat].roads.len()))
        }
        Incident::GoodNeighbors => {
            state.agenda.then(Step::PassGifts);
            state.agenda.ask_all(bank::card_holders(state), Question::GiveToNeighbor);
        }
        Incident::NeighborlyAssistance => {
            let leaders = players.filter(|seat| {
                players.into_iter().all(|other| !score::is_behind(state, seat, other))
            });
            state.agenda.ask_all(leaders, Question::GiveAssistance);
        }
        Incident::Earthquake => state.agenda.ask_all(players, Question::DamageRoad),
    }
}

/// What Conflict and Tournament compare.
fn armies<W: Width>(state: &State<W>) -> BySeat<u8> {
    hooks::armies(state).unwrap_or(development::armies)(state)
}

/// A neutral color that holds the award steals nothing (MIX-4, EVT-15, EVT-16).
fn may_steal<W: Width>(state: &mut State<W>, holder: Option<Seat>, counts: BySeat<u8>) {
    let thief = holder.or(score::leaders(counts, 1).sole());
    if let Some(seat) = thief.filter(|&seat| state.rules.players.contains(seat)) {
        state.agenda.ask(seat, Question::MaySteal);
    }
}

/// Each city is owed one card less (EVT-11).
pub(super) fn epidemic<W: Width>(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>) {
    let hexes = production::producing(state, roll);
    for seat in state.rules.players {
        for city in state.cities_of(seat) {
            let paying = state.topology().hexes_at(city).filter(|&hex| hexes.contains(hex));
            owed[seat] -= paying.map(|hex| production::yield_of(state, hex)).sum();
        }
    }
}

/// Everybody has chosen, so all the cards move (EVT-17).
pub(super) fn pass_gifts<W: Width>(state: &mut State<W>, log: &mut Events) {
    let gifts = core::mem::take(&mut state.modules.event_cards.gifts);
    // Whoever gives last sees at once what they get.
    state.revealed.now = true;
    for seat in state.rules.players.clockwise(state.turn.seat) {
        if let Some(resource) = gifts[seat].filter(|&gift| state.seats[seat].hand.has(gift)) {
            gifts::give(state, seat, state.rules.left_of(seat, 1), resource, log);
        }
    }
}
