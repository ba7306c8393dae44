//! The public queries of games and views: the course of the game, and its numbers.

use catan_core::{Decision, Game, History, Seat, Table, View};

use crate::{config::catan_config, prelude::*};

/// What lies open on the table, in a game or a view. A seat that is not playing is answered as one
/// that has nothing.
pub struct catan_table {
    pub(crate) source: Source,
    poisoned: AtomicBool,
}

/// What the handle around a table holds.
#[derive(Clone)]
#[repr(u8)] // A plain tag is quicker to test than one folded into the game.
pub(crate) enum Source {
    Game(Game),
    History(History),
    View(View<'static>),
}

impl From<Game> for Source {
    fn from(game: Game) -> Self {
        Self::Game(game)
    }
}

impl From<History> for Source {
    fn from(history: History) -> Self {
        Self::History(history)
    }
}

impl Source {
    #[inline]
    pub(crate) fn game(&self) -> &Game {
        match self {
            Self::Game(game) => game,
            Self::History(history) => history,
            Self::View(_) => unreachable!("a view gives no game away"),
        }
    }
}

impl Handle for catan_table {
    const NAME: &str = "table";

    #[inline]
    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

impl catan_table {
    pub(crate) fn of(source: Source) -> Self {
        Self { source, poisoned: false.into() }
    }

    fn player(&self, seat: u32) -> Result<Seat> {
        let seat = read_seat(seat)?;
        let found = self.seats().contains(seat).then_some(seat);
        found.ok_or_else(|| Fault::out_of_range(format_args!("this game has no {seat}")))
    }

    /// With CATAN_NONE, what is wanted of whoever is to move.
    pub(crate) fn wanted_of(&self, seat: u32) -> Result<Option<Decision>> {
        Ok(match read_seat(seat)? {
            Some(seat) => self.decision_for(seat),
            None => self.decision(),
        })
    }
}

impl std::ops::Deref for catan_table {
    type Target = Table;

    fn deref(&self) -> &Table {
        if let Source::View(view) = &self.source { view } else { self.source.game() }
    }
}

/// Where a game stands.
#[repr(C)]
pub struct catan_progress {
    /// How many actions have been applied. To spot a stale request, use `catan_table_ticket`.
    pub step: u32,
    /// How many players there are. Their seats count from 0.
    pub players: u8,
    /// Whose turn it is. Other seats may have to move in it.
    pub turn: u8,
    /// The seat for which `catan_game_apply` acts. CATAN_NONE means manual chance, or the end.
    pub to_move: u8,
    /// A bit for each seat that owes an answer.
    pub waiting_on: u8,
    /// This turn's roll, the red die first, or zeros.
    pub dice: [u8; 2],
    /// A CATAN_CHANCE_*.
    pub chance: u8,
    /// Who won, or CATAN_NONE.
    pub winner: u8,
    /// Whether the game has ended.
    pub is_over: bool,
    /// Whether the last action showed anybody something new, so that undoing it is not fair.
    pub last_step_revealed: bool,
    /// A bit for each seat that has played CATAN_ACTION_RESIGN.
    pub resigned: u8,
    /// A bit for each seat that has turned the open offer down.
    pub rejected_by: u8,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 16],
}

/// What a game wants next, and from whom.
#[repr(C)]
pub struct catan_decision {
    /// What is asked. Its kind is 0 if nothing is.
    pub question: catan_question,
    /// Who must answer, or CATAN_NONE.
    pub seat: u8,
    /// How many are still owed: cards to discard, say, or free roads. Otherwise 1.
    pub count: u8,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 2],
}

/// The trade that one seat stands ready to make.
#[repr(C)]
pub struct catan_offer {
    /// Who would trade.
    pub seat: u8,
    /// What that seat would give.
    pub give: catan_cards,
    /// What it would get.
    pub get: catan_cards,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 7],
}

/// Whose move it is, the roll, and whether the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_progress(
    table: *const catan_table,
    out: *mut catan_progress,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let progress = catan_progress {
                step: table.step(),
                players: table.players(),
                turn: table.turn().flatten(),
                to_move: table.to_move().flatten(),
                waiting_on: table.waiting_on().flatten(),
                dice: table.dice().unwrap_or_default(),
                chance: table.chance() as u8,
                winner: table.winner().flatten(),
                is_over: table.is_over(),
                last_step_revealed: table.last_step_revealed(),
                resigned: table.resigned().flatten(),
                rejected_by: table.rejected_by().flatten(),
                reserved: [0; 16],
            };
            put(out, progress)
        })
    }
}

/// Names what a player is being asked. A server sends it with each view, and the client sends it
/// back with its action. Others' answers to the same question do not change it, and after an undo
/// it comes back only for the same terms. It follows from what is public, and is below 2^53.
/// A seat that is not playing is CATAN_ERROR_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_ticket(
    table: *const catan_table,
    seat: u32,
    out: *mut u64,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| put(out, table.ticket(table.player(seat)?))) }
}

/// Succeeds if `ticket` is still that of `seat`. Otherwise it is CATAN_ERROR_ILLEGAL_ACTION, with
/// the code "stale_ticket" or "no_such_seat". A server calls this just before `catan_game_apply_as`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_check_ticket(
    table: *const catan_table,
    seat: u32,
    ticket: u64,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| Ok(table.check_ticket(read_seat(seat)?, ticket)?)) }
}

/// What is wanted of `seat`, or with CATAN_NONE of whoever is to move. Nothing is wanted of a seat
/// that is not playing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_decision(
    table: *const catan_table,
    seat: u32,
    out: *mut catan_decision,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let wanted = table.wanted_of(seat)?;
            let (question, seat, count) = wanted.map_or((catan_message::ZERO, None, 0), |wanted| {
                (flatten(&wanted.question), wanted.seat, wanted.count)
            });
            put(out, catan_decision { question, seat: seat.flatten(), count, reserved: [0; 2] })
        })
    }
}

/// How the game ended. The kind is 0 while it goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_outcome(
    table: *const catan_table,
    out: *mut catan_outcome,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put(out, table.outcome().map_or(catan_message::ZERO, |outcome| flatten(&outcome)))
        })
    }
}

/// Lists the open offer, then each acceptance and counter-offer as its own maker sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_offers(
    table: *const catan_table,
    buffer: *mut catan_offer,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let offers = table.offers().map(|offer| catan_offer {
                seat: offer.seat.flatten(),
                give: offer.give.flatten(),
                get: offer.get.flatten(),
                reserved: [0; 7],
            });
            put_list(buffer, capacity, count, offers)
        })
    }
}

/// Makes the config of another game by the same rules. It has neither the seed nor the position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_config(
    table: *const catan_table,
    out: *mut *mut catan_config,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| put_new(out, table.config())) }
}

/// Lists the CATAN_MODULE_* that are on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_modules(
    table: *const catan_table,
    buffer: *mut u32,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put_list(buffer, capacity, count, table.modules().map(|module| module as u32))
        })
    }
}

/// Lists the CATAN_RESOURCE_* that hands can hold in this game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_resources(
    table: *const catan_table,
    buffer: *mut u32,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put_list(buffer, capacity, count, table.resources().map(|kind| kind as u32))
        })
    }
}

/// A CATAN_COUNTER_* of a seat, or with CATAN_NONE of the whole game. It is CATAN_NO_VALUE for a
/// counter that this game does not have, or that belongs to the other of the two, and for a seat
/// that is neither a player's nor a neutral color's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_counter(
    table: *const catan_table,
    seat: u32,
    counter: u32,
    out: *mut i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put(out, table.counter(read_seat::<Option<Seat>>(seat)?, read_word(counter)?).flatten())
        })
    }
}

/// The seat that holds a CATAN_AWARD_*, or CATAN_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_holder(
    table: *const catan_table,
    award: u32,
    out: *mut u8,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| put(out, table.holder(read_word(award)?).flatten())) }
}

/// The cards in the bank.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_bank(
    table: *const catan_table,
    out: *mut catan_cards,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| put(out, table.bank().flatten())) }
}

/// How many of each kind a seat gives the bank for one card, at its best rate. For a seat that is
/// not playing they are all 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_trade_rates(
    table: *const catan_table,
    seat: u32,
    out: *mut catan_cards,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| put(out, table.trade_rates(read_seat(seat)?).flatten())) }
}

/// The price of a CATAN_PURCHASE_* for a view's own seat, or else for the seat on turn. It is no
/// cards if there is no such thing to buy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_cost(
    table: *const catan_table,
    purchase: u32,
    out: *mut catan_cards,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let cost = match (&table.source, read_word(purchase)?) {
                (Source::View(view), purchase) => view.cost(purchase),
                (_, purchase) => table.cost(purchase),
            };
            put(out, cost.flatten())
        })
    }
}

/// As `catan_table_cost`, for any player. A seat that is not playing is CATAN_ERROR_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_cost_for(
    table: *const catan_table,
    purchase: u32,
    seat: u32,
    out: *mut catan_cards,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put(out, table.cost_for(read_word(purchase)?, table.player(seat)?).flatten())
        })
    }
}
