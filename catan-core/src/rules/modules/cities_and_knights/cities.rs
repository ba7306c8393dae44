//! What cities yield, their walls, and their fall (CK-13, CK-37, CK-67 to CK-69).

use crate::{
    error::{Error, ensure},
    rules::{
        base::{bank, pieces, places, production, score},
        prelude::*,
    },
};

/// Each player's walls (CK-3).
const WALLS: usize = 3;

/// The cities of `seat` that have no metropolis.
#[inline]
pub(crate) fn without_metropolis<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    state.cities_of(seat) - &state.modules.cities_and_knights.metropolis_corners()
}

#[inline]
pub(super) fn walls<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    &state.modules.cities_and_knights.walls & &state.seats[seat].corner_pieces
}

pub(super) fn walls_left<W: Width>(state: &State<W>, seat: Seat) -> i32 {
    WALLS as i32 - walls(state, seat).len() as i32
}

#[inline]
pub(super) fn reduced<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    &state.modules.cities_and_knights.reduced & &state.seats[seat].corner_pieces
}

/// The commodities that go with the lumber, wool and ore of `cards`.
#[inline]
pub(super) fn commodity_for(cards: Hand) -> Hand {
    use Resource::*;
    let pairs = [(Lumber, Paper), (Wool, Cloth), (Ore, Coin)];
    pairs.into_iter().map(|(resource, commodity)| Hand::of(commodity, cards.count(resource))).sum()
}

/// A city's second card from a forest, a pasture or mountains is the commodity (CK-13).
#[inline]
pub(super) fn yield_commodities<W: Width>(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>) {
    if hooks::cities_yield_one(state) {
        return;
    }
    for hex in production::producing(state, roll) {
        let second = production::yield_of(state, hex);
        let commodity = commodity_for(second);
        let cities = state.topology().corner_set::<W>(hex) & &state.cities;
        for corner in cities.only_if(!commodity.is_empty()) {
            if let Some(seat) = state.owner_at(corner) {
                owed[seat] = owed[seat] - second + commodity;
            }
        }
    }
}

/// Where `seat` may put a wall, cost aside (CK-37).
#[inline]
pub(super) fn wall_sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let has_piece = !walls(state, seat).has_more_than(WALLS - 1);
    (state.cities_of(seat) - &state.modules.cities_and_knights.walls).only_if(has_piece)
}

#[inline]
pub(super) fn list_wall_sites<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    list::corners(state, wall_sites(state, seat), |corner| Action::BuildWall { corner }, out);
}

#[inline]
pub(super) fn list_walls<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if bank::can_afford(state, state.turn.seat, Purchase::Wall) {
        list_wall_sites(state, state.turn.seat, out);
    }
}

pub(super) fn buy_wall<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let (seat, id, place) = (state.turn.seat, places::corner_id(state, corner)?, corner.into());
    require!(state.cities_of(seat).contains(id), NoSuchPiece { seat, piece: Piece::City, place });
    require!(!walls(state, seat).contains(id), Occupied { place });
    require!(walls(state, seat).len() < WALLS, NoPieceLeft { seat, piece: Piece::Wall });
    bank::buy(state, seat, Purchase::Wall, log)?;
    put_wall(state, seat, corner, log);
    Ok(())
}

pub(super) fn put_wall<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    log: &mut Events,
) {
    let id = state.corner(corner);
    state.modules.cities_and_knights.walls.insert(id);
    log.push(Event::Built { seat, piece: Piece::Wall, place: corner.into() });
}

/// The city becomes a settlement and loses its wall. With no settlement piece left, the city piece
/// stands for one (CK-67, CK-68).
pub(super) fn pillage<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    log: &mut Events,
) {
    let place = state.topology().corner(corner).into();
    if state.modules.cities_and_knights.walls.contains(corner) {
        state.modules.cities_and_knights.walls.remove(corner);
        log.push(Event::Removed { seat, piece: Piece::Wall, place });
    }
    pieces::downgrade(state, seat, corner);
    log.push(Event::Removed { seat, piece: Piece::City, place });
    log.push(Event::Built { seat, piece: Piece::Settlement, place });
    let supply = &mut state.seats[seat].supply;
    if supply.settlements > 0 {
        (supply.settlements, supply.cities) = (supply.settlements - 1, supply.cities + 1);
    } else {
        state.modules.cities_and_knights.reduced.insert(corner);
        tell::level(seat, Piece::Settlement, place, 1, log);
    }
    score::update(state, seat, log);
    hooks::recounted(state, log);
}

/// A city has been built on `corner` (CK-69). If it was reduced, no piece has changed hands.
pub(super) fn restore<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId) {
    if state.modules.cities_and_knights.reduced.contains(corner) {
        state.modules.cities_and_knights.reduced.remove(corner);
        let supply = &mut state.seats[seat].supply;
        (supply.settlements, supply.cities) = (supply.settlements - 1, supply.cities + 1);
    }
}

/// A reduced city uses a city piece (CK-68).
pub(super) fn derive<W: Width>(state: &mut State<W>) {
    for seat in state.rules.players {
        let count = reduced(state, seat).len().min(127) as i8;
        let supply = &mut state.seats[seat].supply;
        supply.settlements = supply.settlements.saturating_add(count);
        supply.cities = supply.cities.saturating_sub(count);
    }
}

pub(super) fn explain<W: Width>(state: &State<W>, refusal: IllegalAction) -> Option<IllegalAction> {
    let seat = match refusal {
        IllegalAction::NoSettlementThere { seat, corner }
            if state.settlements_of(seat).contains(state.corner(corner)) =>
        {
            seat
        }
        IllegalAction::NoPieceLeft { seat, piece: Piece::City } => seat,
        _ => return None,
    };
    Some(IllegalAction::MustRestore {
        seat,
        corner: state.topology().corner(reduced(state, seat).first()?),
    })
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let module = &state.modules.cities_and_knights;
    ensure!((&module.walls - &state.cities).is_empty(), "a wall has no city");
    ensure!(
        (&module.reduced - &state.settlements).is_empty(),
        "a reduced city is not among the settlements"
    );
    for seat in state.rules.players {
        let count = walls(state, seat).len();
        ensure!(count <= WALLS, "{seat} has {count} walls; the supply is {WALLS}");
    }
    Ok(())
}
