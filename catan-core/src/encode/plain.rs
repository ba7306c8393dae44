//! The observation of a game with no module, straight from its state. A test holds it equal to
//! what the public queries give.

use super::{
    Entry, RelativeSeats,
    features::{Features, PLAIN_COUNTERS, SEAT_FACTS},
    grid::{BANK, CORNERS, EDGES, GAME, HAND, HEXES, SEATS},
};
use crate::{
    Piece, Seat, View,
    cards::{Hand, Kind},
    geometry::{Id, Small},
    rules::{
        base::{development, seven},
        flow,
    },
    state::{Frame, Phase, State},
};

pub(super) type PlainState = State<Small<false>>;

/// The kinds of resource, and of development card.
const KINDS: usize = 5;
/// The columns of a seat.
const ON_TURN: usize = 1;
const OWED: usize = 2;
const COUNTERS: usize = SEAT_FACTS.len();
const AWARDS: usize = COUNTERS + PLAIN_COUNTERS;
const RATES: usize = AWARDS + 2;
const SEAT_WIDTH: usize = RATES + 3 * KINDS;

impl Features {
    /// The tiles, harbors, roads and buildings.
    pub(super) fn write_plain_board<E: Entry>(
        &self,
        state: &PlainState,
        relative_seats: RelativeSeats,
        out: &mut [E],
    ) {
        self.write_board(state, out);
        for seat in state.rules.owners {
            let color = relative_seats.relative(seat);
            self.piece_entries(state, seat).for_each(|at| out[at + color] = E::small(1));
        }
    }

    /// The positions that a seat's roads and buildings have when it is the viewer.
    #[inline]
    pub(super) fn piece_entries(
        &self,
        state: &PlainState,
        seat: Seat,
    ) -> impl Iterator<Item = usize> {
        let (owner, corners, edges) = (&state.seats[seat], self.grids[CORNERS], self.grids[EDGES]);
        let road = self.pieces.first_column(Piece::Road, EDGES);
        let buildings =
            [Piece::Settlement, Piece::City].map(|piece| self.pieces.first_column(piece, CORNERS));
        let roads = owner.roads.iter().map(move |edge| edges.at(edge.index(), road));
        roads.chain(owner.corner_pieces.iter().map(move |corner| {
            corners.at(corner.index(), buildings[usize::from(state.cities.contains(corner))])
        }))
    }

    /// All else.
    #[inline]
    pub(super) fn write_plain_rest<E: Entry>(
        &self,
        view: &View<'_>,
        state: &PlainState,
        out: &mut [E],
    ) {
        let (relative_seats, turn) = (RelativeSeats::of(view), &state.turn);
        if let Some(hex) = state.robber {
            let column = self.pieces.first_column(Piece::Robber, HEXES);
            out[self.grids[HEXES].at(hex.index(), column)] = E::small(1);
        }
        let seats = &mut out[self.grids[SEATS].at(0, 0)..self.grids[HAND].at(0, 0)];
        write_seats(state, relative_seats, seats.as_chunks_mut().0);

        if let Some(seat) = view.seat() {
            let (owner, hand) = (&state.seats[seat], self.grids[HAND].row(0, out));
            write_five(owner.hand, hand);
            write_five(owner.developments, &mut hand[KINDS..]);
        }
        write_five(state.bank, self.grids[BANK].row(0, out));
        self.grids[GAME].row(0, out).copy_from_slice(&[
            E::small(turn.dice[0] as i8),
            E::small(turn.dice[1] as i8),
            E::small(turn.card_played.into()),
            E::of(turn.offers_made.into()),
            E::of(development::deck_size(state) as i32),
            E::of(turn.number.try_into().unwrap_or(i32::MAX)),
        ]);

        let owed = |seat| self.grids[SEATS].at(relative_seats.relative(seat), OWED);
        let Some(wanted) = flow::decision(state) else { return };
        match (state.agenda.top(), turn.phase) {
            (Some(Frame::Ask(pending)), _) => {
                for seat in pending.open_to() {
                    out[owed(seat)] = E::of(pending.owed[seat].into());
                }
            }
            (_, Phase::Offer) => {
                flow::waiting_on(state).into_iter().for_each(|it| out[owed(it)] = E::small(1));
                self.write_offers(view, relative_seats, out);
            }
            _ => wanted.seat.into_iter().for_each(|seat| out[owed(seat)] = E::small(1)),
        }
        self.write_question(view, wanted.question, relative_seats, out);
    }
}

#[inline]
fn write_seats<E: Entry>(
    state: &PlainState,
    relative_seats: RelativeSeats,
    rows: &mut [[E; SEAT_WIDTH]],
) {
    let target = E::of(state.rules.target.into());
    let limit = E::of(seven::hand_limit(state, Seat(0)) as i32);
    for (seat, owner) in (0..rows.len() as u8).map(Seat).zip(&state.seats.0) {
        let row = &mut rows[relative_seats.relative(seat)];
        row[COUNTERS..AWARDS].copy_from_slice(&[
            E::of(owner.points.into()),
            target,
            E::of(owner.hand.total() as i32),
            limit,
            E::of(owner.developments.total() as i32),
            E::default(),
            E::of(owner.knights_played.into()),
            E::of(owner.road_length.into()),
            E::of(owner.supply.roads.into()),
            E::of(owner.supply.settlements.into()),
            E::of(owner.supply.cities.into()),
        ]);
        write_five(owner.rates, &mut row[RATES..]);
    }
    for (column, holder) in [(AWARDS, state.longest_road), (AWARDS + 1, state.largest_army)] {
        if let Some(seat) = holder {
            rows[relative_seats.relative(seat)][column] = E::small(1);
        }
    }
    let on_turn = &mut rows[relative_seats.relative(state.turn.seat)];
    on_turn[ON_TURN] = E::small(1);
    on_turn[COUNTERS + 5] = E::of(state.turn.bought.total() as i32);
}

/// No count in a hand reaches 128.
#[inline]
fn write_five<K: Kind, E: Entry>(hand: Hand<K>, out: &mut [E]) {
    out[..KINDS].copy_from_slice(&hand.counts().map(|count| E::small(count as i8))[..KINDS]);
}

#[cfg(test)]
#[test]
fn the_fast_path_writes_what_the_queries_do() {
    use crate::{Chance, Config, Game};
    for (players, chance, offers) in [(4, Chance::Seeded, 0), (3, Chance::Manual, 1)] {
        let config = Config::new(players).seed(3).chance(chance).listed_offers(offers);
        let mut game = Game::new(config).unwrap();
        let (fast, mut random) = (Features::new(&game), fastrand::Rng::with_seed(1));
        let mut general = fast.clone();
        general.is_plain = false;
        assert!(fast.is_plain);
        loop {
            let view = game.view(Seat(random.u8(0..=players)));
            let [mut ours, mut theirs] = [(); 2].map(|()| alloc::vec![9.0; fast.len()]);
            fast.write::<f32>(&view, &mut ours).unwrap();
            general.write(&view, &mut theirs).unwrap();
            assert_eq!(ours, theirs);
            let Some(action) = random.choice(game.legal_actions()) else { break };
            game.apply(action).unwrap();
        }
    }
}
