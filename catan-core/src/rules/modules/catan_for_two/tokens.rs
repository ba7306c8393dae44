//! Trade tokens: earning and spending them (TWO-4, TWO-15 to TWO-23).

use crate::{
    Counter,
    rules::{
        base::{development, score},
        modules::common,
        prelude::*,
    },
};

pub(super) const ALL_TOKENS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tokens {
    pub(super) held: BySeat<u8>,
    /// The first total of the turn, while the second is due.
    pub(super) first_roll: Option<u8>,
    pub(super) has_spent: bool,
    pub(super) has_discarded_knight: bool,
}

impl Default for Tokens {
    fn default() -> Self {
        let held = BySeat::of(Seats::first(2), |_| 5);
        Self { held, first_roll: None, has_spent: false, has_discarded_knight: false }
    }
}

impl Tokens {
    pub(super) fn supply(&self) -> i32 {
        i32::from(ALL_TOKENS) - self.held.0.into_iter().map(i32::from).sum::<i32>()
    }
}

pub(super) fn opponent(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}

fn set<W: Width>(state: &mut State<W>, seat: Seat, count: u8, log: &mut Events) {
    if core::mem::replace(&mut state.modules.catan_for_two.held[seat], count) != count {
        common::tell(seat, Counter::TradeTokens, count, log);
    }
}

/// TWO-18.
fn earn<W: Width>(state: &mut State<W>, seat: Seat, count: u8, log: &mut Events) {
    let tokens = &state.modules.catan_for_two;
    set(state, seat, tokens.held[seat] + count.min(tokens.supply() as u8), log);
}

/// TWO-15.
pub(super) fn reward_settlement<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    log: &mut Events,
) {
    let touches = |wanted| {
        let terrain =
            |hex| state.topology().hex_id(hex).map_or(Terrain::Sea, |id| state.layout.terrain(id));
        u8::from(corner.hexes().any(|hex| terrain(hex) == wanted))
    };
    earn(state, seat, 2 * touches(Terrain::Desert) + touches(Terrain::Sea), log);
}

/// TWO-19.
fn price<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    1 + u8::from(state.seats[seat].points > state.seats[opponent(seat)].points)
}

/// TWO-22: how many cards a forced trade takes.
fn haul<W: Width>(state: &State<W>, seat: Seat) -> u32 {
    state.seats[opponent(seat)].hand.total().min(2)
}

pub(super) const ACTIONS: [Action; 3] =
    [Action::DiscardKnight, Action::ForceTrade, Action::DismissRobber];

/// Whether the seat on turn may play one of [`ACTIONS`].
#[inline]
pub(super) fn check<W: Width>(state: &State<W>, action: Action) -> Verdict {
    let (seat, tokens) = (state.turn.seat, &state.modules.catan_for_two);
    if action == Action::DiscardKnight {
        require!(state.seats[seat].knights_played > 0, NoKnightPlayed { seat });
        require!(!tokens.has_discarded_knight, OncePerTurn { action: action.kind() });
        return Ok(());
    }
    let (need, have) = (price(state, seat), tokens.held[seat]);
    require!(!tokens.has_spent, TokensAlreadySpent { seat });
    require!(have >= need, TooFewTokens { seat, need, have });
    if action == Action::ForceTrade {
        let haul = haul(state, seat);
        require!(haul > 0 && haul + state.seats[seat].hand.total() >= 2, TooFewToTrade);
    } else {
        require!(!common::robber_is_away(state, Terrain::Desert), RobberIsAway);
    }
    Ok(())
}

pub(super) fn play<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Verdict {
    check(state, action)?;
    let seat = state.turn.seat;
    if action == Action::DiscardKnight {
        discard_knight(state, seat, log);
        return Ok(());
    }
    state.modules.catan_for_two.has_spent = true;
    set(state, seat, state.modules.catan_for_two.held[seat] - price(state, seat), log);
    if action == Action::ForceTrade {
        // TWO-21.
        state.agenda.ask_times(seat, 2, Question::GiveBack);
        for _ in 0..haul(state, seat) {
            state.agenda.draw(Question::StolenCard { thief: seat, victim: opponent(seat) });
        }
    } else {
        common::send_robber_away(state, Terrain::Desert, log);
    }
    Ok(())
}

/// TWO-16, TWO-17: a holder who discards has no claim in a tie.
fn discard_knight<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    state.modules.catan_for_two.has_discarded_knight = true;
    state.seats[seat].knights_played -= 1;
    common::tell(seat, Counter::KnightsPlayed, state.seats[seat].knights_played, log);
    earn(state, seat, 2, log);
    let before = state.largest_army;
    let keeper = before.filter(|&holder| holder != seat);
    state.largest_army =
        score::leader(keeper, development::armies(state), state.rules.army_minimum);
    score::hand_over(state, Award::LargestArmy, before, state.largest_army, log);
}
