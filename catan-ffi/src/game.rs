//! Making, copying and playing a game.

use std::ptr;

use catan_core::{Action, Event, Events, Game, History, IllegalAction, Seat};

use crate::{
    config::catan_config,
    prelude::*,
    table::{Source, catan_table},
};

/// As a viewer of events: the referee, from whom nothing is hidden.
pub const CATAN_REFEREE: u32 = 256;

/// One game, with all that is hidden in it. Give players a `catan_view` instead.
pub struct catan_game {
    pub(crate) table: catan_table,
    /// The last step's events are at `latest`. The next step writes to the other, so that a refusal
    /// leaves them alone.
    events: [Events; 2],
    latest: bool,
    listed: Vec<Action>,
}

impl<S: Into<Source>> From<S> for catan_game {
    fn from(source: S) -> Self {
        let table = catan_table::of(source.into());
        Self { table, events: Default::default(), latest: false, listed: Vec::new() }
    }
}

impl Handle for catan_game {
    const NAME: &str = "game";

    #[inline]
    fn poisoned(&self) -> &AtomicBool {
        self.table.poisoned()
    }
}

impl catan_game {
    #[inline]
    pub(crate) fn game(&self) -> &Game {
        self.table.source.game()
    }

    pub(crate) fn set_events(&mut self, events: Events) {
        self.events[usize::from(self.latest)] = events;
    }

    #[inline(always)]
    fn play(
        &mut self,
        seat: Option<Seat>,
        action: Action,
    ) -> std::result::Result<(), IllegalAction> {
        let events = &mut self.events[usize::from(!self.latest)];
        match (&mut self.table.source, seat) {
            (Source::Game(game), None) => game.apply_into(action, events)?,
            (source, seat) => *events = play_slowly(source, seat, action)?,
        }
        self.latest = !self.latest;
        Ok(())
    }

    /// Turns the game into another. A history starts over from there.
    fn replace(&mut self, change: impl FnOnce(&mut Game) -> Result) -> Result {
        if let Source::Game(game) = &mut self.table.source {
            change(game)?;
        } else {
            let mut game = self.game().clone();
            change(&mut game)?;
            self.table.source = History::new(game).into();
        }
        self.set_events(Events::default());
        Ok(())
    }
}

/// Evaluates the body with `$game` bound to the `Game` or the `History`, whose methods are alike.
macro_rules! with_game {
    ($source:expr, $game:ident => $body:expr) => {
        match $source {
            Source::Game($game) => $body,
            Source::History($game) => $body,
            Source::View(_) => unreachable!("a game's table holds no view"),
        }
    };
}

#[inline(never)]
fn play_slowly(
    source: &mut Source,
    seat: Option<Seat>,
    action: Action,
) -> std::result::Result<Events, IllegalAction> {
    with_game!(source, game => match seat {
        Some(seat) => game.apply_as(seat, action),
        None => game.apply(action),
    })
}

/// Deals the board and starts a game. It keeps no history until `catan_game_keep_history`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_new(
    config: *const catan_config,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(config, error, |config| put_new(out, Game::new(config.config.clone())?)) }
}

/// Loads a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_from_json(
    json: *const c_char,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_new(out, Game::from_json(read_text(json, "json")?)?)) }
}

/// Makes a copy, with the history and the last events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_clone(
    game: *const catan_game,
    out: *mut *mut catan_game,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            let mut copy = catan_game::from(game.table.source.clone());
            (copy.events, copy.latest) = (game.events.clone(), game.latest);
            put_new(out, copy)
        })
    }
}

/// Frees a game. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_free(game: *mut catan_game) {
    unsafe { free(game) }
}

/// Makes `game` equal to `source`, without its history or events. This is the copy for a search:
/// for the base game it allocates nothing. If `game` keeps a history, that starts over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_copy_from(
    game: *mut catan_game,
    source: *const catan_game,
    error: *mut catan_error,
) -> catan_status {
    // Copying a game to itself must not borrow it twice.
    let is_itself = ptr::eq(game, source);
    unsafe {
        with_mut(game, error, |game| {
            game.replace(|game| {
                if !is_itself {
                    game.clone_from(sound(read(source, "source")?)?.game());
                }
                Ok(())
            })
        })
    }
}

/// Becomes a new game, more quickly than `catan_game_new` if the rules stay the same. If `game`
/// keeps a history, that starts over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_reset(
    game: *mut catan_game,
    config: *const catan_config,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(game, error, |game| game.replace(|game| Ok(game.reset(&sound(config)?.config)?)))
    }
}

/// The game's public side, for the `catan_table_*` calls. It follows the game as it changes, lives
/// as long, and is not freed. Using it counts as reading the game. A null gives null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_table(game: *const catan_game) -> *const catan_table {
    if game.is_null() { ptr::null() } else { unsafe { &raw const (*game).table } }
}

/// Lists what the seat to move may do, or what manual chance may. The list is empty only when the
/// game is over. The call changes nothing but scratch space in `game`, so that it need not allocate.
/// A game without modules is listed fastest into a buffer of 256 or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_legal_actions(
    game: *mut catan_game,
    buffer: *mut catan_action,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(game, error, |game| {
            put_legal_actions(buffer, capacity, count, game.table.source.game(), &mut game.listed)
        })
    }
}

/// Lists what one seat may do now, whether or not it is the first to move. With CATAN_NONE it
/// gives the list of `catan_game_legal_actions`. That of a seat that is not playing is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_legal_actions_for(
    game: *const catan_game,
    seat: u32,
    buffer: *mut catan_action,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            let actions = match read_seat(seat)? {
                Some(seat) => game.game().legal_actions_for(seat),
                None => game.game().legal_actions(),
            };
            put_actions(buffer, capacity, count, &actions)
        })
    }
}

/// Plays an action for the seat to move, or an outcome of manual chance. Beyond what is listed, it
/// accepts a whole discard, several bank trades at once, and any well-formed offer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_apply(
    game: *mut catan_game,
    action: *const catan_action,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(
            game,
            error,
            #[inline(always)]
            |game| {
                with_action(
                    action,
                    #[inline(always)]
                    |action| Ok(game.play(None, action)?),
                )
            },
        )
    }
}

/// Plays an action that `seat` has asked for. This is the call for a server: it refuses a seat that
/// may not act, and any outcome of chance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_apply_as(
    game: *mut catan_game,
    seat: u32,
    action: *const catan_action,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(game, error, |game| Ok(game.play(Some(read_seat(seat)?), read_action(action)?)?))
    }
}

/// Returns what `catan_game_apply_as` would, and changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_check(
    game: *const catan_game,
    seat: u32,
    action: *const catan_action,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| Ok(game.game().check(read_seat(seat)?, read_action(action)?)?))
    }
}

/// Lists the events of the last accepted action, as `viewer` may know them: a seat, CATAN_NONE for
/// a spectator, or CATAN_REFEREE. A seat that is not playing is a spectator. There are none after
/// an undo or a reset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_events(
    game: *const catan_game,
    viewer: u32,
    buffer: *mut catan_event,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            let viewer: Option<Option<Seat>> =
                (viewer != CATAN_REFEREE).then(|| read_seat(viewer)).transpose()?;
            let seen = |&event: &Event| flatten(&viewer.map_or(event, |seat| event.seen_by(seat)));
            put_list(
                buffer,
                capacity,
                count,
                game.events[usize::from(game.latest)].iter().map(seen),
            )
        })
    }
}

/// Replaces the generator, so that a copy does not know the original's dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_reseed(
    game: *mut catan_game,
    seed: u64,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(game, error, |game| {
            with_game!(&mut game.table.source, game => game.reseed(seed));
            Ok(())
        })
    }
}

/// Switches to a CATAN_CHANCE_*. If the game was waiting on chance, the generator now decides it.
/// `catan_game_events` then lists what followed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_set_chance(
    game: *mut catan_game,
    chance: u32,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(game, error, |game| {
            let chance = read_word(chance)?;
            let events = with_game!(&mut game.table.source, game => game.set_chance(chance));
            game.set_events(events);
            Ok(())
        })
    }
}
