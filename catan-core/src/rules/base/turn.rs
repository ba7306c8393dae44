//! A turn: what the seat on turn may do, and how the turn passes (BASE-35 to BASE-38).

use super::{building, development, maritime, offers, score};
use crate::{
    Part,
    rules::{flow, prelude::*},
    state::{Rights, Turn},
};

#[inline]
pub(crate) fn list_before_roll<W: Width>(state: &State<W>, out: &mut impl Sink) {
    development::list_plays(state, state.turn.seat, out);
    out.add_constant(&Action::Roll);
    list_extensions(state, hooks::list_before_roll, out);
}

#[inline(never)]
pub(crate) fn list_main<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let seat = state.turn.seat;
    building::list(state, seat, out);
    development::list_purchase(state, seat, out);
    development::list_plays(state, seat, out);
    maritime::list(state, seat, out);
    out.add_constant(&Action::EndTurn);
    list_extensions(state, hooks::list_main, out);
    if state.turn.offers_made < state.options().listed_offers() {
        offers::list_menu(state, seat, out);
    }
}

#[inline(always)]
fn list_extensions<W: Width, S: Sink>(
    state: &State<W>,
    list: impl Fn(&State<W>, &mut S),
    out: &mut S,
) {
    let before = out.count();
    list(state, out);
    if W::MODULAR && state.rules.sorts_turn_actions {
        out.sort_from(before);
    }
}

/// Checks and plays any action of the seat on turn, but a roll or an end of turn that is due.
#[inline]
pub(crate) fn act<W: Width>(state: &mut State<W>, action: &Action, log: &mut Events) -> Verdict {
    let (seat, has_rolled) = (state.turn.seat, state.turn.phase == Phase::Main);
    match *action {
        Action::Roll => Err(IllegalAction::AlreadyRolled { seat }),
        Action::PlayKnight => development::play_knight(state, seat, log),
        Action::PlayRoadBuilding => development::play_road_building(state, seat, log),
        Action::PlayYearOfPlenty { cards } => {
            development::play_year_of_plenty(state, seat, cards, log)
        }
        Action::PlayMonopoly { resource } => development::play_monopoly(state, seat, resource, log),
        Action::BuildCity { corner } if has_rolled => building::buy_city(state, seat, corner, log),
        Action::BuildSettlement { corner } if has_rolled => {
            building::buy_settlement(state, seat, corner, log)
        }
        Action::BuildRoad { edge } if has_rolled => building::buy_road(state, seat, edge, log),
        Action::BuyDevelopmentCard if has_rolled => development::buy(state, seat, log),
        Action::MaritimeTrade { give, get } if has_rolled => {
            maritime::trade(state, seat, give, get, log)
        }
        Action::OfferTrade { give, get, partners } if has_rolled => {
            offers::open(state, seat, give, get, partners, log)
        }
        _ => hooks::act(state, *action, log).unwrap_or_else(|| {
            require!(has_rolled, DecisionPending { seat, question: Question::Roll });
            Err(IllegalAction::NotNow { action: action.kind() })
        }),
    }
}

#[inline(always)]
pub(crate) fn end<W: Width>(state: &mut State<W>, log: &mut Events) {
    if W::MODULAR && state.rules.before_end != 1 << BeforeEnd::Pass as u8 {
        close(state, BeforeEnd::ALL[0], log)
    } else {
        pass(state, log)
    }
}

/// Runs the stages of the turn's end, from `first` on.
#[inline(never)]
pub(crate) fn close<W: Width>(state: &mut State<W>, first: BeforeEnd, log: &mut Events) {
    let stages = state.rules.before_end & u64::MAX << first as u8;
    let rest = |stage| Step::BeforeEnd { stage: BeforeEnd::ALL[stage] };
    flow::run_stages(state, stages, rest, |state, stage| match BeforeEnd::ALL[stage] {
        BeforeEnd::Pass => pass(state, log),
        stage => hooks::before_end(state, stage, log),
    });
}

#[inline(always)]
fn pass<W: Width>(state: &mut State<W>, log: &mut Events) {
    let seat = state.turn.seat;
    // Without that option, a seat with enough points has won before it gets here (BASE-113).
    if score::has_enough(state, seat) && state.turn.rights.win {
        return score::end_game(state, Some(seat), log);
    }
    match hooks::pass_turn(state) {
        Some(rule) => rule(state, log),
        None => begin(state, state.rules.left_of(seat, 1), log),
    }
}

/// Begins a whole turn.
#[inline]
pub(crate) fn begin<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    // Once a round is often enough to look.
    let may_be_stalemate = (W::MODULAR | !score::deck_can_score(state)) & (seat == Seat(0));
    if may_be_stalemate && score::is_stalemate(state) || state.turn.number >= state.rules.last_turn
    {
        return score::end_game(state, None, log);
    }
    let number = state.turn.number.saturating_add(1);
    let turn = Turn { seat, phase: Phase::Roll, rights: Rights::ALL, number, ..Turn::default() };
    switch(state, turn, None, log);
}

/// Makes `turn` the current turn, or part of one.
#[inline(always)]
pub(crate) fn switch<W: Width>(
    state: &mut State<W>,
    turn: Turn,
    part: Option<Part>,
    log: &mut Events,
) {
    state.turn = turn;
    log.push(Event::TurnStarted { seat: turn.seat, part });
    hooks::turn_began(state);
}

/// No list of a game without modules is longer. It has at most an action for each place; a bank
/// trade and the menu's offers for each of the 20 pairs of resources; 15 Years of Plenty and 5
/// Monopolies; and 4 actions without a field.
#[inline]
pub(crate) fn longest_list<W: Width>(state: &State<W>) -> usize {
    let places = state.topology().corners().len() + state.topology().edges().len();
    places + 20 * (1 + offers::MENU.len()) + 15 + 5 + 4
}
