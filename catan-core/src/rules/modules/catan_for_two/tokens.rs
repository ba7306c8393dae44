//! Trade tokens: earning and spending them (TWO-4, TWO-15 to TWO-23).

use crate::{
    Counter,
    rules::{
        base::{development, score},
        mechanics::prompts,
        prelude::*,
    },
};

pub(super) const ALL_TOKENS: u8 = 20;

/// The players' tokens. The other fields last for one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CatanForTwoState {
    pub(super) held: BySeat<u8>,
    /// The first total of the turn, while the second is due.
    pub(crate) first_roll: Option<u8>,
    pub(super) has_spent: bool,
    pub(crate) has_discarded_knight: bool,
}

impl CatanForTwoState {
    pub(super) fn supply(&self) -> i32 {
        i32::from(ALL_TOKENS) - self.held.0.into_iter().map(i32::from).sum::<i32>()
    }
}

pub(crate) fn opponent(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}

fn set<W: Width>(state: &mut State<W>, seat: Seat, count: u8, log: &mut Events) {
    if core::mem::replace(&mut state.modules.catan_for_two.held[seat], count) != count {
        tell::counter(seat, Counter::TradeTokens, count, log);
    }
}

/// A player earns tokens only as far as the supply has them (TWO-18).
pub(crate) fn earn<W: Width>(state: &mut State<W>, seat: Seat, count: u8, log: &mut Events) {
    let (tokens, count) = (
        &state.modules.catan_for_two,
        count * u8::from(state.rules.params.catan_for_two.has_trade_tokens),
    );
    set(state, seat, tokens.held[seat] + count.min(tokens.supply() as u8), log);
}

/// A settlement earns 2 tokens by the desert, and 1 on the coast (TWO-15).
pub(super) fn reward_settlement<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    log: &mut Events,
) {
    let touches = |test: &dyn Fn(Terrain) -> bool| {
        let terrain =
            |hex| state.topology().hex_id(hex).map_or(Terrain::Sea, |id| state.layout.terrain(id));
        u8::from(corner.hexes().map(terrain).any(test))
    };
    let is_refuge = |terrain| terrain == state.rules.params.prompts.robber_refuge;
    let count = 2 * touches(&is_refuge)
        + touches(&|terrain| terrain == Terrain::Sea)
        + touches(&|terrain| state.rules.params.catan_for_two.token_terrains.contains(&terrain));
    earn(state, seat, count, log);
}

/// The leader pays more (TWO-19).
pub(crate) fn price_for<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    1 + u8::from(score::is_behind(state, opponent(seat), seat))
}

/// The price for the seat on turn.
pub(crate) fn price<W: Width>(state: &State<W>) -> u8 {
    price_for(state, state.turn.seat)
}

/// Adds the option of an action that costs so many tokens.
pub(crate) fn add_option<W: Width>(
    state: &State<W>,
    tokens: u8,
    action: Action,
    out: &mut Options<'_, W>,
) {
    let is_idle = !state.rules.params.catan_for_two.has_trade_tokens;
    out.add(Button { tokens, is_idle, ..Button::IN_TURN }, || Ok(action));
}

/// Whether the seat on turn may spend so many tokens (TWO-20).
#[inline]
pub(crate) fn check_price<W: Width>(state: &State<W>, need: u8) -> Verdict<u8> {
    let (seat, tokens) = (state.turn.seat, &state.modules.catan_for_two);
    require!(!tokens.has_spent, TokensAlreadySpent { seat });
    require!(tokens.held[seat] >= need, TooFewTokens { seat, need, have: tokens.held[seat] });
    Ok(need)
}

pub(crate) fn pay<W: Width>(state: &mut State<W>, price: u8, log: &mut Events) {
    let seat = state.turn.seat;
    state.modules.catan_for_two.has_spent = true;
    set(state, seat, state.modules.catan_for_two.held[seat] - price, log);
}

/// How many cards a forced trade takes (TWO-22).
fn cards_taken<W: Width>(state: &State<W>) -> u32 {
    state.seats[opponent(state.turn.seat)].hand.total().min(2)
}

pub(crate) fn check_forced_trade<W: Width>(state: &State<W>) -> Verdict {
    require!(
        cards_taken(state) > 0
            && cards_taken(state) + state.seats[state.turn.seat].hand.total() >= 2,
        TooFewToTrade
    );
    Ok(())
}

/// A pair of modules may have its own chance node and question for it (TWO-21).
pub(crate) fn force_trade<W: Width>(state: &mut State<W>, frames: Option<(Question, Question)>) {
    let thief = state.turn.seat;
    let (take, give) = frames
        .unwrap_or((Question::StolenCard { thief, victim: opponent(thief) }, Question::GiveBack));
    state.agenda.ask_times(thief, 2, give);
    (0..cards_taken(state)).for_each(|_| state.agenda.draw(take));
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if check(state, ActionKind::DiscardKnight).is_ok() {
        out.add(Action::DiscardKnight);
    }
    if check(state, ActionKind::ForceTrade).is_ok() {
        out.add(Action::ForceTrade);
    }
    if check(state, ActionKind::DismissRobber).is_ok() {
        out.add(Action::DismissRobber);
    }
}

/// Whether the seat on turn may play one of the three actions of trade tokens.
#[inline(always)]
fn check<W: Width>(state: &State<W>, action: ActionKind) -> Verdict {
    let (seat, tokens) = (state.turn.seat, &state.modules.catan_for_two);
    require!(state.rules.params.catan_for_two.has_trade_tokens, NotNow { action });
    if action == ActionKind::DiscardKnight {
        require!(state.seats[seat].knights_played > 0, NoKnightPlayed { seat });
        require!(!tokens.has_discarded_knight, OncePerTurn { action });
        return Ok(());
    }
    check_price(state, price(state))?;
    if action == ActionKind::ForceTrade {
        return check_forced_trade(state);
    }
    require!(
        !prompts::robber_is_away(state, state.rules.params.prompts.robber_refuge)
            && !hooks::robber_is_dormant(state),
        RobberIsAway
    );
    Ok(())
}

pub(super) fn play<W: Width>(
    state: &mut State<W>,
    action: ActionKind,
    log: &mut Events,
) -> Verdict {
    check(state, action)?;
    if action == ActionKind::DiscardKnight {
        discard_knight(state, state.turn.seat, log);
        return Ok(());
    }
    pay(state, price(state), log);
    if action == ActionKind::ForceTrade {
        force_trade(state, state.rules.params.catan_for_two.forced_trade);
    } else {
        prompts::send_robber_away(state, state.rules.params.prompts.robber_refuge, log);
    }
    Ok(())
}

/// A holder who discards has no claim in a tie (TWO-16, TWO-17).
fn discard_knight<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    state.modules.catan_for_two.has_discarded_knight = true;
    state.seats[seat].knights_played -= 1;
    tell::counter(seat, Counter::KnightsPlayed, state.seats[seat].knights_played, log);
    earn(state, seat, 2, log);
    let before = state.largest_army;
    let keeper = before.filter(|&holder| holder != seat);
    state.largest_army =
        score::leader(keeper, development::armies(state), state.rules.army_minimum);
    score::hand_over(state, Award::LargestArmy, before, state.largest_army, log);
}
