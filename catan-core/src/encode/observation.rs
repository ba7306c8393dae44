//! What a viewer knows, as numbers. The viewer's own cards are read through the [`View`], and all
//! else is what the [`Table`] shows everybody.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    Block, Chair,
    pieces::{CORNERS, HEXES, Pieces, block_of},
};
use crate::{
    Award, Cards, Counter, Error, Place, Question, QuestionKind, Resource, Seat, Table, Terrain,
    View,
    game::{AnyState, with_state},
    geometry::{Id, Width},
    rules::{base::seven, has_modules},
    schema::{Message, Value},
    state::State,
};

const SEATS: usize = 3;
const HAND: usize = 4;
const BANK: usize = 5;
const GAME: usize = 6;
const QUESTION: usize = 7;

/// The first column of each place and seat: which field of the question names it, counted from 1.
const NAMED: &str = "named";
/// How many of a question's other fields have an entry.
const DETAILS: usize = 3;
/// How many counters a seat has in the base game.
const PLAIN_COUNTERS: usize = 11;

/// The columns that come first in a row of `hexes`, `seats` and `game`.
const HEX_FACTS: [&str; 3] = [NAMED, "number", "pips"];
const SEAT_FACTS: [&str; 4] = [NAMED, "on_turn", "owed", "offer_maker"];
const GAME_FACTS: [&str; 4] = ["red_die", "other_die", "card_played", "offers_made"];

/// Where the entries of a block lie.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    start: usize,
    width: usize,
}

impl Grid {
    #[inline]
    pub(super) fn at(self, row: usize, column: usize) -> usize {
        self.start + row * self.width + column
    }

    #[inline]
    fn row(self, row: usize, out: &mut [f32]) -> &mut [f32] {
        &mut out[self.at(row, 0)..][..self.width]
    }
}

#[derive(Clone)]
pub(super) struct Features {
    blocks: Vec<Block>,
    grids: [Grid; 8],
    len: usize,
    pieces: Pieces,
    /// The column of each terrain, by its number.
    terrains: [u8; 256],
    /// Whether the seats have the counters that the fast path writes.
    is_plain: bool,
    resources: Vec<Resource>,
    /// What an offer can hold.
    goods: Vec<Resource>,
    awards: Vec<Award>,
    seat_counters: Vec<Counter>,
    game_counters: Vec<Counter>,
    questions: Vec<QuestionKind>,
}

fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn prefixed(prefix: &str, resources: &[Resource]) -> Vec<String> {
    resources.iter().map(|resource| format!("{prefix}_{resource}")).collect()
}

/// The base game gets only its own words, so that no new module changes its layout.
fn in_use<T: Copy>(table: &Table, words: &[T], is_base: impl Fn(T) -> bool) -> Vec<T> {
    words.iter().copied().filter(|&word| is_base(word) || has_modules(table.rules())).collect()
}

impl Features {
    pub(super) fn new(table: &Table) -> Self {
        let rules = table.rules();
        let is_dealt = |terrain| rules.plan.tiles.iter().any(|tile| tile.terrain == terrain);
        let terrains = in_use(table, Terrain::ALL, |it| it <= Terrain::Sea || is_dealt(it));
        let awards = in_use(table, Award::ALL, |award| award <= Award::LargestArmy);
        let questions = in_use(table, QuestionKind::ALL, |it| it <= QuestionKind::DevelopmentCard);
        let resources: Vec<Resource> = table.resources().collect();
        let counters = |seat: Option<Seat>| -> Vec<Counter> {
            Counter::ALL.iter().copied().filter(|&it| table.counter(seat, it).is_some()).collect()
        };
        let (seat_counters, game_counters) = (counters(Some(Seat(0))), counters(None));

        let harbors =
            [names([NAMED]), prefixed("harbor", &Resource::BASIC), names(["harbor_any"])].concat();
        let mut places = [[names(HEX_FACTS), names(&terrains)].concat(), harbors, names([NAMED])];
        let pieces = Pieces::new(rules, &mut places);
        let [hexes, corners, edges] = places;
        let has_gold = seat_counters.contains(&Counter::Gold);
        let goods =
            Vec::from_iter(table.rules().bank.kinds().chain(has_gold.then_some(Resource::Gold)));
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
            let shape = rows.map_or(vec![columns.len()], |rows| vec![rows, columns.len()]);
            let block = Block { name, start: len, shape, columns };
            len = block.range().end;
            block
        });
        let column = |number| terrains.iter().position(|&terrain| terrain as usize == number);
        Self {
            grids: blocks.each_ref().map(|it| Grid { start: it.start, width: it.columns.len() }),
            blocks: blocks.into(),
            len,
            pieces,
            terrains: core::array::from_fn(|number| {
                (HEX_FACTS.len() + column(number).unwrap_or(0)) as u8
            }),
            is_plain: seat_counters == Counter::ALL[..PLAIN_COUNTERS],
            resources,
            goods,
            awards,
            seat_counters,
            game_counters,
            questions,
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub(super) fn write(&self, view: &View<'_>, out: &mut [f32]) -> Result<(), Error> {
        let chair = Chair::of(view);
        out.fill(0.0);
        match &view.0 {
            AnyState::Plain(state) if self.is_plain => self.write_plain(state, chair, out),
            _ => self.write_holdings(view, chair, out)?,
        }
        with_state!(&view.0, state => self.write_board(state, out));
        self.write_seats(view, chair, out);
        self.write_cards(view, out);
        self.write_progress(view, out);
        if let Some(wanted) = view.decision() {
            self.write_question(view, wanted.question, chair, out);
        }
        Ok(())
    }

    /// Each color's pieces, counters and rates.
    fn write_holdings(&self, table: &Table, chair: Chair, out: &mut [f32]) -> Result<(), Error> {
        for seat in table.rules().owners {
            let row = self.grids[SEATS].row(chair.relative(seat), out);
            write_counters(table, Some(seat), &self.seat_counters, &mut row[SEAT_FACTS.len()..]);
            write_counts(table.trade_rates(seat), &self.resources, &mut row[self.first_rate()..]);
        }
        self.pieces.write(table, chair, &self.grids, out)
    }

    /// The same for a game with no module, straight from its state.
    #[inline]
    fn write_plain<W: Width>(&self, state: &State<W>, chair: Chair, out: &mut [f32]) {
        for seat in state.rules.owners {
            let (owner, row) =
                (&state.seats[seat], self.grids[SEATS].row(chair.relative(seat), out));
            let counters: [i32; PLAIN_COUNTERS] = [
                owner.points.into(),
                state.rules.target.into(),
                owner.hand.total() as i32,
                seven::hand_limit(state, seat) as i32,
                owner.developments.total() as i32,
                state.turn.bought.total() as i32 * i32::from(seat == state.turn.seat),
                owner.knights_played.into(),
                owner.road_length.into(),
                owner.supply.roads.into(),
                owner.supply.settlements.into(),
                owner.supply.cities.into(),
            ];
            row[SEAT_FACTS.len()..][..PLAIN_COUNTERS]
                .copy_from_slice(&counters.map(|it| it as f32));
            let rates = Resource::BASIC.map(|kind| f32::from(owner.rates.count(kind)));
            row[self.first_rate()..][..rates.len()].copy_from_slice(&rates);
        }
        self.pieces.write_plain(state, chair, &self.grids, out);
    }

    #[inline]
    fn first_rate(&self) -> usize {
        SEAT_FACTS.len() + self.seat_counters.len() + self.awards.len()
    }

    fn write_board<W: Width>(&self, state: &State<W>, out: &mut [f32]) {
        let (topology, layout, hexes) = (state.topology(), &state.layout, self.grids[HEXES]);
        for (hex, row) in topology.hexes().zip(out.chunks_exact_mut(hexes.width)) {
            row[usize::from(self.terrains[layout.terrain(hex) as usize])] = 1.0;
        }
        for roll in 2..=12_u8 {
            let (number, pips) = (f32::from(roll), f32::from(6 - roll.abs_diff(7)));
            for hex in layout.numbered(roll).iter() {
                let entries = &mut out[hexes.at(hex.index(), 1)..][..2];
                // Only a module gives a hex several numbers.
                let pips = if W::MODULAR { pips + entries[1] } else { pips };
                entries.copy_from_slice(&[number, pips]);
            }
        }
        for dock in layout.harbors() {
            let column = 1 + dock.resource().map_or(Resource::BASIC.len(), |kind| kind as usize);
            for corner in topology.ends(dock.edge()) {
                out[self.grids[CORNERS].at(corner.index(), column)] = 1.0;
            }
        }
    }

    fn write_seats(&self, table: &Table, chair: Chair, out: &mut [f32]) {
        let (grid, kinds) = (self.grids[SEATS], self.resources.len());
        let awards = SEAT_FACTS.len() + self.seat_counters.len();
        let rates = self.first_rate();
        let at = |seat, column| grid.at(chair.relative(seat), column);

        out[at(table.turn(), 1)] = 1.0;
        for seat in table.waiting_on() {
            out[at(seat, 2)] = table.decision_for(seat).map_or(0, |wanted| wanted.count).into();
        }
        for (column, &award) in (awards..).zip(&self.awards) {
            table.holder(award).into_iter().for_each(|seat| out[at(seat, column)] = 1.0);
        }
        for (order, offer) in table.offers().enumerate() {
            out[at(offer.seat, 3)] = (order == 0).into();
            write_counts(offer.give, &self.goods, &mut out[at(offer.seat, rates + kinds)..]);
            write_counts(
                offer.get,
                &self.goods,
                &mut out[at(offer.seat, rates + kinds + self.goods.len())..],
            );
        }
    }

    fn write_cards(&self, view: &View<'_>, out: &mut [f32]) {
        write_counts(view.bank(), &self.resources, self.grids[BANK].row(0, out));
        let (resources, others) = self.grids[HAND].row(0, out).split_at_mut(self.resources.len());
        write_counts(view.hand(), &self.resources, resources);
        for (entry, &card) in others.iter_mut().zip(&view.rules().cards) {
            *entry = view.held(card).into();
        }
    }

    fn write_progress(&self, table: &Table, out: &mut [f32]) {
        let (facts, counters) = self.grids[GAME].row(0, out).split_at_mut(GAME_FACTS.len());
        let turn = with_state!(&table.0, state => &state.turn);
        let [red, other] = turn.dice;
        facts.copy_from_slice(
            &[red, other, turn.card_played.into(), turn.offers_made].map(f32::from),
        );
        write_counters(table, None, &self.game_counters, counters);
    }

    fn write_question(&self, table: &Table, question: Question, chair: Chair, out: &mut [f32]) {
        let grid = self.grids[QUESTION];
        if let Some(column) = self.questions.iter().position(|&kind| kind == question.kind()) {
            out[grid.at(0, DETAILS + column)] = 1.0;
        }
        if question.word().fields.is_empty() {
            return;
        }
        let mut details = (0..DETAILS).map(|column| grid.at(0, column));
        let place = |place: Place| Some(self.grids[block_of(place)].at(table.index_of(place)?, 0));
        let seat = |seat: Seat| self.grids[SEATS].at(chair.relative(seat), 0);
        for (order, &value) in (1..).zip(&*question.values()) {
            let (at, number) = match value {
                Value::Hex(hex) => (place(hex.into()), order),
                Value::Corner(corner) => (place(corner.into()), order),
                Value::Edge(edge) => (place(edge.into()), order),
                Value::Place(any) => (place(any), order),
                Value::Seat(one) => (table.rules().owners.contains(one).then(|| seat(one)), order),
                Value::Seats(all) => {
                    (all & table.rules().owners)
                        .into_iter()
                        .for_each(|one| out[seat(one)] = entry(order));
                    continue;
                }
                Value::None => continue,
                Value::Bool(flag) => (details.next(), flag.into()),
                Value::Int(number) => (details.next(), number),
                Value::Name(number) => (details.next(), number.into()),
                Value::Dice([red, other]) => (details.next(), i32::from(red) + i32::from(other)),
                Value::Cards(cards) => (details.next(), cards.total() as i32),
            };
            at.into_iter().for_each(|at| out[at] = entry(number));
        }
    }
}

#[inline]
fn entry(number: i32) -> f32 {
    number.clamp(i16::MIN.into(), i16::MAX.into()) as f32
}

#[inline]
fn write_counts(cards: Cards, kinds: &[Resource], out: &mut [f32]) {
    out.iter_mut().zip(kinds).for_each(|(entry, &kind)| *entry = cards[kind].into());
}

#[inline]
fn write_counters(table: &Table, seat: Option<Seat>, counters: &[Counter], out: &mut [f32]) {
    for (to, &counter) in out.iter_mut().zip(counters) {
        *to = entry(table.counter(seat, counter).unwrap_or(0));
    }
}

#[cfg(test)]
#[test]
fn the_fast_path_writes_what_the_queries_do() {
    let mut game = crate::Game::new(crate::Config::new(4).seed(3)).unwrap();
    let (fast, mut random) = (Features::new(&game), fastrand::Rng::with_seed(1));
    let plain = Features { is_plain: false, ..fast.clone() };
    assert!(fast.is_plain);
    while let Some(seat) = game.to_move() {
        let (mut ours, mut theirs) = (vec![0.0; fast.len], vec![0.0; fast.len]);
        fast.write(&game.view(seat), &mut ours).unwrap();
        plain.write(&game.view(seat), &mut theirs).unwrap();
        assert_eq!(ours, theirs);
        game.apply(random.choice(game.legal_actions()).unwrap()).unwrap();
    }
}
