//! The deck (EVT-1 to EVT-7).

use super::EventCardsState;
use crate::{
    Incident::{self, *},
    rules::{
        base::roll,
        chance::{self, Odds},
        prelude::*,
    },
};

pub(super) const CARDS: u8 = 36;

/// The New Year lies under this many (EVT-2).
pub(super) const CARDS_A_YEAR: u32 = 31;

/// For each number from 2 to 12, its cards that say something (EVT-7). There is one card for each
/// throw of two dice, in the order of the number and then of the red die.
const INCIDENTS: [&[Incident]; 11] = [
    &[PlentifulYear],
    &[Conflict],
    &[RobberFlees, RobberFlees],
    &[Tournament, TradeAdvantage],
    &[Earthquake, Epidemic, GoodNeighbors],
    &[RobberAttacks; 6],
    &[Epidemic],
    &[CalmSeas],
    &[NeighborlyAssistance],
    &[NeighborlyAssistance],
    &[CalmSeas],
];

/// The dice and the incident of each card.
const DECK: [([u8; 2], Incident); CARDS as usize] = {
    let mut deck = [([0; 2], CatanProspers); CARDS as usize];
    let (mut index, mut number, mut nth) = (0, 2_u8, 0);
    while index < deck.len() {
        let red = nth as u8 + if number > 7 { number - 6 } else { 1 };
        let incidents = INCIDENTS[number as usize - 2];
        deck[index] = (
            [red, number - red],
            if nth < incidents.len() { incidents[nth] } else { CatanProspers },
        );
        (number, nth) =
            if red == 6 || number - red == 1 { (number + 1, 0) } else { (number, nth + 1) };
        index += 1;
    }
    deck
};

impl<W: Width> EventCardsState<W> {
    /// What this turn's last card says.
    pub(crate) fn incident(&self) -> Option<Incident> {
        self.top.map(|index| DECK[usize::from(index) - 1].1)
    }

    pub(super) fn is_drawn(&self, index: u8) -> bool {
        self.drawn >> index & 1 == 1
    }

    pub(super) fn odds(&self) -> Odds {
        let all = (1 << (CARDS + 1)) - 2;
        Odds::Numbers(all & !self.drawn, |index| Action::EventCard { index })
    }
}

/// Turns up the next card. The New Year shuffles the deck first (EVT-3, EVT-5).
pub(super) fn turn_up<W: Width>(state: &mut State<W>, log: &mut Events) {
    let deck = &mut state.modules.event_cards;
    if deck.drawn.count_ones() >= CARDS_A_YEAR {
        deck.drawn = 0;
        log.push(Event::NewYear);
    }
    deck.top = None;
    let odds = deck.odds();
    if let Some(outcome) = chance::draw_at_once(state, Question::EventCard, odds) {
        hooks::resolve(state, Question::EventCard, outcome, log);
    }
}

/// The card stands for its roll (EVT-4).
pub(super) fn turned_up<W: Width>(state: &mut State<W>, index: u8, log: &mut Events) {
    let (dice, incident) = DECK[usize::from(index) - 1];
    let deck = &mut state.modules.event_cards;
    (deck.drawn, deck.top) = (deck.drawn | 1 << index, Some(index));
    log.push(Event::EventCardDrawn { seat: state.turn.seat, index, incident });
    roll::rolled(state, dice, log);
}
