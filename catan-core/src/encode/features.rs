//! The columns that a ruleset gives an observation.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt::Display;

use super::{Block, grid::Grid, pieces::Pieces, pinned};
use crate::{
    Award, Counter, Question, QuestionKind, Resource, Seat, Table, cards::Kind, schema::Named,
};

/// The first column of each place and seat: which field of the question names it, counted from 1.
const NAMED: &str = "named";
/// How many of a question's other fields have an entry.
pub(super) const DETAILS: usize = 3;
/// How many counters a seat has in the base game.
pub(super) const PLAIN_COUNTERS: usize = 11;

/// The columns that come first in a row of `hexes`, `seats` and `game`.
const HEX_FACTS: [&str; 3] = [NAMED, "number", "pips"];
pub(super) const SEAT_FACTS: [&str; 4] = [NAMED, "on_turn", "owed", "offer_maker"];
pub(super) const GAME_FACTS: [&str; 4] = ["red_die", "other_die", "card_played", "offers_made"];

#[derive(Clone)]
pub(super) struct Features {
    blocks: Vec<Block>,
    pub(super) grids: [Grid; 8],
    len: usize,
    pub(super) pieces: Pieces,
    /// The column of each terrain, by its number.
    pub(super) terrains: [u8; 256],
    /// Whether the columns are those that the base game's fast path writes.
    pub(super) is_plain: bool,
    pub(super) resources: Vec<Resource>,
    /// What an offer can hold.
    pub(super) goods: Vec<Resource>,
    pub(super) awards: Vec<Award>,
    pub(super) seat_counters: Vec<Counter>,
    pub(super) game_counters: Vec<Counter>,
    /// By the number of a kind of question: its place among the flags, and whether it has fields.
    questions: Vec<Option<(u8, bool)>>,
}

pub(super) fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub(super) fn prefixed(prefix: &str, words: &[impl Display]) -> Vec<String> {
    words.iter().map(|word| format!("{prefix}_{word}")).collect()
}

/// The counters that a seat has, or that the game has.
pub(super) fn counters(table: &Table, seat: Option<Seat>) -> Vec<Counter> {
    let has_column = |counter: &Counter| !pinned::COUNTERS_LEFT_OUT.contains(counter);
    Counter::ALL
        .iter()
        .copied()
        .filter(has_column)
        .filter(|&it| table.counter(seat, it).is_some())
        .collect()
}

fn block(name: &'static str, start: usize, rows: Option<usize>, columns: Vec<String>) -> Block {
    let shape = rows.map_or(vec![columns.len()], |rows| vec![rows, columns.len()]);
    Block { name, start, shape, columns }
}

fn by_number(questions: &[QuestionKind]) -> Vec<Option<(u8, bool)>> {
    let mut table = Vec::new();
    for (column, &kind) in (0..).zip(questions) {
        let word = Question::VOCABULARY.get(kind as u16);
        table.resize(table.len().max(kind as usize + 1), None);
        table[kind as usize] = Some((column, word.is_some_and(|word| !word.fields.is_empty())));
    }
    table
}

impl Features {
    pub(super) fn new(table: &Table) -> Self {
        let rules = table.rules();
        let terrains = pinned::TERRAINS.of(rules, &rules.terrains);
        let awards = pinned::AWARDS.of(rules, &rules.awards);
        let questions = pinned::QUESTIONS.of(rules, &rules.questions);
        let resources: Vec<Resource> = table.resources().collect();
        let (seat_counters, game_counters) =
            (counters(table, Some(Seat(0))), counters(table, None));

        let harbors =
            [names([NAMED]), prefixed("harbor", &Resource::BASIC), names(["harbor_any"])].concat();
        let mut places = [[names(HEX_FACTS), names(&terrains)].concat(), harbors, names([NAMED])];
        let pieces = Pieces::new(rules, &mut places);
        let [hexes, corners, edges] = places;
        let has_gold = seat_counters.contains(&Counter::Gold);
        let goods = Vec::from_iter(table.resources().chain(has_gold.then_some(Resource::Gold)));
        let sides = ["give", "get"].map(|side| prefixed(side, &goods)).concat();
        let trade = [prefixed("rate", &resources), sides].concat();
        let details = names((0..DETAILS).map(|at| format!("detail_{at}")));
        let seats = [names(SEAT_FACTS), names(&seat_counters), names(&awards), trade].concat();
        let parts = [
            ("hexes", Some(table.hexes().len()), hexes),
            ("corners", Some(table.corners().len()), corners),
            ("edges", Some(table.edges().len()), edges),
            ("seats", Some(rules.owners.len()), seats),
            ("hand", None, [names(&resources), names(&rules.cards)].concat()),
            ("bank", None, names(&resources)),
            ("game", None, [names(GAME_FACTS), names(&game_counters)].concat()),
            ("question", None, [details, names(&questions)].concat()),
        ];
        let mut len = 0;
        let blocks = parts.map(|(name, rows, columns)| {
            let block = block(name, len, rows, columns);
            len = block.range().end;
            block
        });
        let column = |number| terrains.iter().position(|&terrain| terrain as usize == number);
        Self {
            grids: blocks.each_ref().map(Grid::of),
            blocks: blocks.into(),
            len,
            pieces,
            terrains: core::array::from_fn(|number| {
                (HEX_FACTS.len() + column(number).unwrap_or(0)) as u8
            }),
            is_plain: seat_counters == Counter::ALL[..PLAIN_COUNTERS]
                && game_counters == [Counter::DeckSize, Counter::TurnNumber]
                && awards == [Award::LongestRoad, Award::LargestArmy]
                && goods == Resource::BASIC
                && rules.cards.iter().map(|&card| card.lane()).eq(0..5),
            resources,
            goods,
            awards,
            seat_counters,
            game_counters,
            questions: by_number(&questions),
        }
    }

    /// Adds a block after all others.
    pub(super) fn append(
        &mut self,
        name: &'static str,
        rows: Option<usize>,
        columns: Vec<String>,
    ) -> Grid {
        let block = block(name, self.len, rows, columns);
        let grid = Grid::of(&block);
        self.len = block.range().end;
        self.blocks.push(block);
        grid
    }

    #[inline]
    pub(super) fn question_column(&self, kind: QuestionKind) -> Option<(usize, bool)> {
        let (column, has_fields) = (*self.questions.get(kind as usize)?)?;
        Some((column.into(), has_fields))
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The column of `seats` at which the awards begin.
    #[inline]
    pub(super) fn first_award(&self) -> usize {
        SEAT_FACTS.len() + self.seat_counters.len()
    }

    /// The same for the rates, which the two sides of an offer follow.
    #[inline]
    pub(super) fn first_rate(&self) -> usize {
        self.first_award() + self.awards.len()
    }
}
