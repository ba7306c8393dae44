//! What a viewer knows, as numbers. The viewer's own cards are read through the [`View`], and all
//! else is what the [`Table`] shows everybody.

use super::{
    RelativeSeats,
    features::{DETAILS, Features, GAME_FACTS, PLAIN_COUNTERS, SEAT_FACTS},
    grid::{BANK, CORNERS, GAME, HAND, HEXES, QUESTION, SEATS, block_of},
};
use crate::{
    Cards, Counter, Error, Place, Question, Resource, Seat, Table, View,
    game::{AnyState, with_state},
    geometry::{Id, Width},
    rules::base::seven,
    schema::{Message, Value},
    state::State,
};

impl Features {
    pub(super) fn write(&self, view: &View<'_>, out: &mut [f32]) -> Result<(), Error> {
        let relative_seats = RelativeSeats::of(view);
        out.fill(0.0);
        match &view.0 {
            AnyState::Plain(state) if self.is_plain => self.write_plain(state, relative_seats, out),
            _ => self.write_holdings(view, relative_seats, out)?,
        }
        with_state!(&view.0, state => self.write_board(state, out));
        self.write_seats(view, relative_seats, out);
        self.write_cards(view, out);
        self.write_progress(view, out);
        if let Some(wanted) = view.decision() {
            self.write_question(view, wanted.question, relative_seats, out);
        }
        Ok(())
    }

    /// Each color's pieces, counters and rates.
    fn write_holdings(
        &self,
        table: &Table,
        relative_seats: RelativeSeats,
        out: &mut [f32],
    ) -> Result<(), Error> {
        for seat in table.rules().owners {
            let row = self.grids[SEATS].row(relative_seats.relative(seat), out);
            write_counters(table, Some(seat), &self.seat_counters, &mut row[SEAT_FACTS.len()..]);
            write_counts(table.trade_rates(seat), &self.resources, &mut row[self.first_rate()..]);
        }
        self.pieces.write(table, relative_seats, &self.grids, out)
    }

    /// The same for a game with no module, straight from its state.
    #[inline]
    fn write_plain<W: Width>(
        &self,
        state: &State<W>,
        relative_seats: RelativeSeats,
        out: &mut [f32],
    ) {
        for seat in state.rules.owners {
            let (owner, row) =
                (&state.seats[seat], self.grids[SEATS].row(relative_seats.relative(seat), out));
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
        self.pieces.write_plain(state, relative_seats, &self.grids, out);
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

    fn write_seats(&self, table: &Table, relative_seats: RelativeSeats, out: &mut [f32]) {
        let (grid, give) = (self.grids[SEATS], self.first_rate() + self.resources.len());
        let get = give + self.goods.len();
        let at = |seat, column| grid.at(relative_seats.relative(seat), column);

        out[at(table.turn(), 1)] = 1.0;
        for seat in table.waiting_on() {
            out[at(seat, 2)] = table.decision_for(seat).map_or(0, |wanted| wanted.count).into();
        }
        for (column, &award) in (self.first_award()..).zip(&self.awards) {
            table.holder(award).into_iter().for_each(|seat| out[at(seat, column)] = 1.0);
        }
        for (order, offer) in table.offers().enumerate() {
            out[at(offer.seat, 3)] = (order == 0).into();
            write_counts(offer.give, &self.goods, &mut out[at(offer.seat, give)..]);
            write_counts(offer.get, &self.goods, &mut out[at(offer.seat, get)..]);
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

    fn write_question(
        &self,
        table: &Table,
        question: Question,
        relative_seats: RelativeSeats,
        out: &mut [f32],
    ) {
        let grid = self.grids[QUESTION];
        if let Some(column) = self.questions.iter().position(|&kind| kind == question.kind()) {
            out[grid.at(0, DETAILS + column)] = 1.0;
        }
        if question.word().fields.is_empty() {
            return;
        }
        let mut details = (0..DETAILS).map(|column| grid.at(0, column));
        let place = |place: Place| Some(self.grids[block_of(place)].at(table.index_of(place)?, 0));
        let seat = |seat: Seat| self.grids[SEATS].at(relative_seats.relative(seat), 0);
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
    let mut general = fast.clone();
    general.is_plain = false;
    assert!(fast.is_plain);
    while let Some(seat) = game.to_move() {
        let (mut ours, mut theirs) = (alloc::vec![0.0; fast.len()], alloc::vec![0.0; fast.len()]);
        fast.write(&game.view(seat), &mut ours).unwrap();
        general.write(&game.view(seat), &mut theirs).unwrap();
        assert_eq!(ours, theirs);
        game.apply(random.choice(game.legal_actions()).unwrap()).unwrap();
    }
}
