//! Where points and cards come from, and what is for sale.

use catan_core::PointSource;

use crate::{game::catan_game, prelude::*, table::catan_table, view::catan_view};

/// The points that a seat has from one source.
#[repr(C)]
pub struct catan_points {
    /// A CATAN_POINT_SOURCE_*.
    pub source: u32,
    /// How many. It is never 0, and is negative for a loss.
    pub value: i32,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 8],
}

/// What one building gets from one hex.
#[repr(C)]
pub struct catan_payout {
    /// The hex that produces.
    pub hex: catan_place,
    /// Where the building stands.
    pub corner: catan_place,
    /// The cards that it gets.
    pub cards: catan_cards,
    /// Whose it is.
    pub seat: u8,
    /// How many resources of its owner's choice it gets, from a gold field.
    pub picks: u8,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 6],
}

fn flatten_points((source, value): (PointSource, i32)) -> catan_points {
    catan_points { source: source as u32, value, reserved: [0; 8] }
}

/// Lists a seat's points by what they are for, with its hidden victory point cards. They add up to
/// `catan_game_victory_points`. A seat that is not playing has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_points(
    game: *const catan_game,
    seat: u32,
    buffer: *mut catan_points,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            let points = game.game().points(read_seat(seat)?);
            put_list(buffer, capacity, count, points.into_iter().map(flatten_points))
        })
    }
}

/// As `catan_game_points`, as far as the viewer knows them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_points(
    view: *const catan_view,
    seat: u32,
    buffer: *mut catan_points,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| {
            let points = view.view().points(read_seat(seat)?);
            put_list(buffer, capacity, count, points.into_iter().map(flatten_points))
        })
    }
}

/// Lists what each building would get from its hexes on a roll, as things stand, if the bank can
/// pay it all. Fish, the villages' cloth and the Aqueduct are no part of it. A 7 pays nothing, nor
/// does a number that no dice show.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_payouts(
    table: *const catan_table,
    roll: u32,
    buffer: *mut catan_payout,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let payouts = u8::try_from(roll).map_or(Vec::new(), |roll| table.payouts(roll));
            let payouts = payouts.into_iter().map(|payout| catan_payout {
                hex: payout.hex.flatten(),
                corner: payout.corner.flatten(),
                cards: payout.cards.flatten(),
                seat: payout.seat.flatten(),
                picks: payout.picks,
                reserved: [0; 6],
            });
            put_list(buffer, capacity, count, payouts)
        })
    }
}

/// Lists the CATAN_PURCHASE_* that this game has for sale. `catan_table_cost_for` gives the prices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_purchases(
    table: *const catan_table,
    buffer: *mut u32,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put_list(buffer, capacity, count, table.purchases().map(|purchase| purchase as u32))
        })
    }
}
