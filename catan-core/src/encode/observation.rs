//! What a viewer knows, as numbers. The viewer's own cards are read through the [`View`], and all
//! else is what the [`Table`] shows everybody.

use super::{
    Entry, RelativeSeats,
    features::{DETAILS, Features, GAME_FACTS, SEAT_FACTS},
    grid::{BANK, CORNERS, GAME, HAND, HEXES, QUESTION, SEATS, block_of},
};
use crate::{
    Cards, Counter, Error, Place, Question, Resource, Seat, Table, View,
    game::{AnyState, with_state},
    geometry::{Id, Width},
    schema::{Message, Value},
    state::State,
};

impl Features {
    pub(super) fn write<E: Entry>(&self, view: &View<'_>, out: &mut [E]) -> Result<(), Error> {
        out.fill(E::default());
        if let AnyState::Plain(state) = &view.0
            && self.is_plain
        {
            self.write_plain_board(state, RelativeSeats::of(view), out);
            self.write_plain_rest(view, state, out);
            return Ok(());
        }
        let relative_seats = RelativeSeats::of(view);
        self.write_holdings(view, relative_seats, out)?;
        with_state!(&view.0, state => self.write_board(state, out));
        self.write_seats(view, relative_seats, out);
        self.write_offers(view, relative_seats, out);
        self.write_cards(view, out);
        self.write_progress(view, out);
        if let Some(wanted) = view.decision() {
            self.write_question(view, wanted.question, relative_seats, out);
        }
        Ok(())
    }

    /// Each color's pieces, counters and rates.
    fn write_holdings<E: Entry>(
        &self,
        table: &Table,
        relative_seats: RelativeSeats,
        out: &mut [E],
    ) -> Result<(), Error> {
        for seat in table.rules().owners {
            let row = self.grids[SEATS].row(relative_seats.relative(seat), out);
            write_counters(table, Some(seat), &self.seat_counters, &mut row[SEAT_FACTS.len()..]);
            write_counts(table.trade_rates(seat), &self.resources, &mut row[self.first_rate()..]);
        }
        self.pieces.write(table, relative_seats, &self.grids, out)
    }

    #[inline]
    pub(super) fn write_board<W: Width, E: Entry>(&self, state: &State<W>, out: &mut [E]) {
        self.write_tiles(state, out);
        self.harbor_entries(state).for_each(|at| out[at] = E::small(1));
    }

    /// The terrains and numbers. They lie in the first block.
    #[inline]
    pub(super) fn write_tiles<W: Width, E: Entry>(&self, state: &State<W>, out: &mut [E]) {
        let (topology, layout, hexes) = (state.topology(), &state.layout, self.grids[HEXES]);
        for (hex, row) in topology.hexes().zip(out.chunks_exact_mut(hexes.width)) {
            row[usize::from(self.terrains[layout.terrain(hex) as usize])] = E::small(1);
        }
        for roll in 2..13_u8 {
            let (number, pips) = (E::of(roll.into()), 6 - roll.abs_diff(7));
            for hex in layout.numbered(roll).iter() {
                let entries = &mut out[hexes.at(hex.index(), 1)..][..2];
                // Only a module gives a hex several numbers.
                let pips = if W::MODULAR { entries[1].plus(pips) } else { E::of(pips.into()) };
                entries.copy_from_slice(&[number, pips]);
            }
        }
    }

    /// The positions of the harbors' flags.
    #[inline]
    pub(super) fn harbor_entries<W: Width>(&self, state: &State<W>) -> impl Iterator<Item = usize> {
        let corners = self.grids[CORNERS];
        state.layout.harbors().flat_map(move |dock| {
            let column = 1 + dock.resource().map_or(Resource::BASIC.len(), |kind| kind as usize);
            state.topology().ends(dock.edge()).map(|corner| corners.at(corner.index(), column))
        })
    }

    fn write_seats<E: Entry>(&self, table: &Table, relative_seats: RelativeSeats, out: &mut [E]) {
        let at = |seat, column| self.grids[SEATS].at(relative_seats.relative(seat), column);
        out[at(table.turn(), 1)] = E::small(1);
        for seat in table.waiting_on() {
            out[at(seat, 2)] = E::of(table.decision_for(seat).map_or(0, |it| it.count).into());
        }
        for (column, &award) in (self.first_award()..).zip(&self.awards) {
            table.holder(award).into_iter().for_each(|seat| out[at(seat, column)] = E::small(1));
        }
    }

    pub(super) fn write_offers<E: Entry>(
        &self,
        table: &Table,
        relative_seats: RelativeSeats,
        out: &mut [E],
    ) {
        let give = self.first_rate() + self.resources.len();
        let get = give + self.goods.len();
        let at = |seat, column| self.grids[SEATS].at(relative_seats.relative(seat), column);
        for (order, offer) in table.offers().enumerate() {
            out[at(offer.seat, 3)] = E::small((order == 0).into());
            write_counts(offer.give, &self.goods, &mut out[at(offer.seat, give)..]);
            write_counts(offer.get, &self.goods, &mut out[at(offer.seat, get)..]);
        }
    }

    fn write_cards<E: Entry>(&self, view: &View<'_>, out: &mut [E]) {
        write_counts(view.bank(), &self.resources, self.grids[BANK].row(0, out));
        let (resources, others) = self.grids[HAND].row(0, out).split_at_mut(self.resources.len());
        write_counts(view.hand(), &self.resources, resources);
        for (entry, &card) in others.iter_mut().zip(&view.rules().cards) {
            *entry = E::of(view.held(card).into());
        }
    }

    fn write_progress<E: Entry>(&self, table: &Table, out: &mut [E]) {
        let (facts, counters) = self.grids[GAME].row(0, out).split_at_mut(GAME_FACTS.len());
        let turn = with_state!(&table.0, state => &state.turn);
        let [red, other] = turn.dice;
        facts.copy_from_slice(
            &[red, other, turn.card_played.into(), turn.offers_made].map(|it| E::of(it.into())),
        );
        write_counters(table, None, &self.game_counters, counters);
    }

    #[inline]
    pub(super) fn write_question<E: Entry>(
        &self,
        table: &Table,
        question: Question,
        relative_seats: RelativeSeats,
        out: &mut [E],
    ) {
        let Some((column, has_fields)) = self.question_column(question.kind()) else { return };
        out[self.grids[QUESTION].at(0, DETAILS + column)] = E::small(1);
        if has_fields {
            self.write_question_fields(table, question, relative_seats, out);
        }
    }

    #[inline(never)]
    fn write_question_fields<E: Entry>(
        &self,
        table: &Table,
        question: Question,
        relative_seats: RelativeSeats,
        out: &mut [E],
    ) {
        let grid = self.grids[QUESTION];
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
                        .for_each(|one| out[seat(one)] = E::of(order));
                    continue;
                }
                Value::None => continue,
                Value::Bool(flag) => (details.next(), flag.into()),
                Value::Int(number) => (details.next(), number),
                Value::Name(number) => (details.next(), number.into()),
                Value::Dice([red, other]) => (details.next(), i32::from(red) + i32::from(other)),
                Value::Cards(cards) => (details.next(), cards.total() as i32),
            };
            at.into_iter().for_each(|at| out[at] = E::of(number));
        }
    }
}

#[inline]
fn write_counts<E: Entry>(cards: Cards, kinds: &[Resource], out: &mut [E]) {
    out.iter_mut().zip(kinds).for_each(|(entry, &kind)| *entry = E::of(cards[kind].into()));
}

#[inline]
fn write_counters<E: Entry>(
    table: &Table,
    seat: Option<Seat>,
    counters: &[Counter],
    out: &mut [E],
) {
    for (to, &counter) in out.iter_mut().zip(counters) {
        *to = E::of(table.counter(seat, counter).unwrap_or(0));
    }
}
