//! The least and the most that each entry of an observation can be.
//!
//! They hold for any game by the rules, also one that starts from a position. So where the rules
//! set no limit, the bound is the most that the engine can count.

use alloc::{vec, vec::Vec};

use super::{
    OptionalPart,
    features::{DETAILS, Features},
    grid::{BANK, CORNERS, EDGES, GAME, HAND, HEXES, QUESTION, SEATS},
};
use crate::{
    Counter, Question, Resource,
    rules::ranges::{BYTE, Ranges},
    schema::{Field, FieldType, Named},
    state::Ruleset,
};

/// The most that any entry holds.
const ENTRY: i32 = i16::MAX as i32;

/// Works out the bounds for one set of rules.
pub(super) struct Bounds<'a> {
    rules: &'a Ruleset,
    features: &'a Features,
    ranges: Ranges,
}

impl<'a> Bounds<'a> {
    pub(super) fn new(rules: &'a Ruleset, features: &'a Features) -> Self {
        Self { rules, features, ranges: Ranges::of(rules) }
    }

    /// For rules with the same options, bank and questions.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.ranges == other.ranges && self.pips() == other.pips()
    }

    pub(super) fn low(&self) -> Vec<f32> {
        let Self { features, .. } = self;
        let mut low = vec![0.0; features.len()];
        let first = features.first_award() - features.seat_counters.len();
        for (column, &counter) in (first..).zip(&features.seat_counters) {
            for seat in 0..self.rules.owners.len() {
                low[features.grids[SEATS].at(seat, column)] =
                    entry(self.ranges.least.get(&counter).copied().unwrap_or(0));
            }
        }
        low
    }

    /// Each is at least 1, so that scaling by the range never divides by 0.
    pub(super) fn high(&self) -> Vec<f32> {
        let blocks = self.features.blocks().iter().enumerate();
        let rows = blocks.flat_map(|(number, block)| {
            let mut row = self.row(number);
            row.resize(block.columns.len(), 1);
            for (column, piece) in self.features.pieces.columns(number, self.rules) {
                row[column] = self.ranges.pieces.get(&piece).copied().unwrap_or(1);
            }
            row.into_iter().cycle().take(block.range().len())
        });
        rows.map(|most| entry(most.max(1))).collect()
    }

    /// The most in the first columns of a block. Any others are flags or pieces.
    fn row(&self, block: usize) -> Vec<i32> {
        let Self { rules, features, ranges } = self;
        let most = |counter: &Counter| ranges.most.get(counter).copied().unwrap_or(ENTRY);
        let named = self.questions().map(|fields| fields.len() as i32).max().unwrap_or(0);
        // Gold, which only an offer has a column for, is not in the bank.
        let stock = |&kind: &Resource| match kind {
            Resource::Gold => BYTE,
            _ => rules.bank.count(kind).into(),
        };
        let mut row = Vec::new();
        match block {
            HEXES => row.extend([named, 12, self.pips()]),
            CORNERS | EDGES => row.push(named),
            SEATS => {
                // The base game asks at most for half a hand.
                let owed = if rules.has_extensions() {
                    BYTE
                } else {
                    BYTE.min(most(&Counter::HandSize) / 2)
                };
                row.extend([named, 1, owed, 1]);
                row.extend(features.seat_counters.iter().map(most));
                row.extend(features.awards.iter().map(|_| 1));
                row.extend(features.resources.iter().map(|_| 4));
                row.extend(features.goods.iter().map(stock));
                // An offer may ask for more than there is.
                row.extend(features.goods.iter().map(|_| BYTE));
            }
            HAND => {
                row.extend(features.resources.iter().map(stock));
                row.extend(
                    rules.cards.iter().map(|card| ranges.cards.get(card).copied().unwrap_or(BYTE)),
                );
            }
            BANK => row.extend(features.resources.iter().map(stock)),
            GAME => {
                row.extend([6, 6, 1, BYTE]);
                row.extend(features.game_counters.iter().map(most));
            }
            QUESTION => {
                let details = self.questions().flatten().map(detail);
                row.extend([details.max().unwrap_or(0); DETAILS]);
            }
            _ => {
                match features.blocks()[block].name.parse().expect("any other block is a part's") {
                    OptionalPart::CardCounts => row = self.row(HAND).repeat(2),
                    OptionalPart::Draft => row.extend(features.goods.repeat(2).iter().map(stock)),
                    OptionalPart::AllHands => row = self.row(HAND),
                }
            }
        }
        row
    }

    /// The fields of each question that can be asked.
    fn questions(&self) -> impl Iterator<Item = &'static [Field]> {
        let kinds = self.rules.questions.iter();
        kinds.filter_map(|&kind| Some(Question::VOCABULARY.get(kind as u16)?.fields))
    }

    /// A 6 or an 8 has 5, and all ten numbers on one hex would have 30.
    fn pips(&self) -> i32 {
        let plan = &self.rules.plan;
        let is_shared = plan.tiles.iter().any(|tile| tile.numbers().count() > 1);
        if is_shared || !plan.second_tokens.is_empty() || self.ranges.adds_numbers { 30 } else { 5 }
    }
}

/// The most that a question's field puts into a column of details.
fn detail(field: &Field) -> i32 {
    match field.holds {
        FieldType::Bool => 1,
        FieldType::Dice => 12,
        // A vocabulary may grow, and the bounds must not move with it.
        FieldType::Int | FieldType::Name(_) => BYTE,
        FieldType::Cards => ENTRY,
        _ => 0,
    }
}

fn entry(number: i32) -> f32 {
    number.clamp(-ENTRY - 1, ENTRY) as f32
}
