//! A viewer's moves, as a client draws them.

use catan_core::MoveOption;

use crate::{prelude::*, view::catan_view};

/// One button of a client: a kind of move with its price, and either legal actions or the one
/// reason why there are none. The player composes an offer or a counter-offer, so its option can
/// have neither. So can that of throwing freight away, which is then idle. A call that takes an
/// option knows it by `kind`, `track`, `card`, `boon` and `wonder`, and reads nothing else. One
/// that the view lacks is CATAN_ERROR_OUT_OF_RANGE.
#[repr(C)]
pub struct catan_move_option {
    /// The CATAN_ACTION_* of its actions.
    pub kind: u32,
    /// How many actions `catan_view_option_actions` lists.
    pub action_count: u32,
    /// Its CATAN_TRACK_*, where each has an option of its own, or CATAN_NONE.
    pub track: u8,
    /// Its progress card, a CATAN_CARD_*, or CATAN_NONE.
    pub card: u8,
    /// The CATAN_BOON_* that the fish buy, or CATAN_NONE.
    pub boon: u8,
    /// The CATAN_WONDER_* that is claimed, or CATAN_NONE.
    pub wonder: u8,
    /// The cards and the gold that it costs now. It is nothing for a free piece, and for a trade.
    pub price: catan_cards,
    /// The fish or the trade tokens that it costs.
    pub tokens: u8,
    /// Whether a client may leave it out: it answers a question that is not asked, or needs a card
    /// or a piece that the seat does not have.
    pub is_idle: bool,
    /// The CATAN_REFUSAL_* of `catan_view_check_option`. It is empty if the option can be played.
    pub refusal_code: [c_char; 60],
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 38],
}

/// What tells the options of one view apart.
fn identity(option: &MoveOption) -> (u32, [u8; 4]) {
    let words = [
        option.track.map(|track| track as u8),
        option.card.map(|card| card as u8),
        option.boon.map(|boon| boon as u8),
        option.wonder.map(|wonder| wonder as u8),
    ];
    (option.kind as u32, words.map(|word| word.unwrap_or(CATAN_NONE)))
}

fn flatten_option(option: &MoveOption) -> catan_move_option {
    let (kind, [track, card, boon, wonder]) = identity(option);
    catan_move_option {
        kind,
        action_count: option.actions.len() as u32,
        track,
        card,
        boon,
        wonder,
        price: option.price.flatten(),
        tokens: option.tokens,
        is_idle: option.is_idle,
        refusal_code: chars(option.refusal.map_or("", |refusal| refusal.code())),
        reserved: [0; 38],
    }
}

pub(crate) unsafe fn find_option(
    view: &catan_view,
    option: *const catan_move_option,
) -> Result<&MoveOption> {
    let it = unsafe { read(option, "option") }?;
    let wanted = (it.kind, [it.track, it.card, it.boon, it.wonder]);
    let found = view.options().iter().find(|option| identity(option) == wanted);
    found.ok_or_else(|| Fault::out_of_range("the view has no such option"))
}

/// Lists the viewer's options: one for each kind of move of this game, and within a kind one for
/// each track, held progress card, boon or wonder. Together their actions are the legal ones.
/// Resigning has no option, and a spectator has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_options(
    view: *const catan_view,
    buffer: *mut catan_move_option,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| {
            put_list(buffer, capacity, count, view.options().iter().map(flatten_option))
        })
    }
}

/// Lists an option's legal actions. An action's `at` is the place to highlight, if it has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_option_actions(
    view: *const catan_view,
    option: *const catan_move_option,
    buffer: *mut catan_action,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| {
            put_actions(buffer, capacity, count, &find_option(view, option)?.actions)
        })
    }
}

/// Succeeds if an option can be played. Otherwise it is CATAN_ERROR_ILLEGAL_ACTION, and `error` is
/// the option's refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_check_option(
    view: *const catan_view,
    option: *const catan_move_option,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| {
            find_option(view, option)?.refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
        })
    }
}

/// Lists the places among which the viewer chooses next, once it has played `action`: where a ship
/// or a knight can go, say. There are none if chance or another seat comes first, so it reveals
/// nothing. An illegal action is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_targets(
    view: *const catan_view,
    action: *const catan_action,
    buffer: *mut catan_place,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| {
            let places = view.view().targets(read_action(action)?)?;
            put_list(buffer, capacity, count, places.into_iter().map(Flat::flatten))
        })
    }
}
