//! Catan for Two: two rolls a turn, two neutral colors to build for, and trade tokens.

pub(super) mod neutrals;
pub(super) mod tokens;

pub(super) use tokens::Tokens;

use super::{common, pairs};
use crate::{
    Counter, Error, Module,
    error::ensure,
    random::Random,
    rules::{hooks::Rules, prelude::*},
    state::{AfterRoll, Frame, Placement},
    store::{Reader, Writer},
};

pub(crate) struct CatanForTwo;

impl Rules for CatanForTwo {
    const ACTIONS: &[ActionKind] = &[
        ActionKind::Give,
        ActionKind::BuildNeutralSettlement,
        ActionKind::BuildNeutralRoad,
        ActionKind::DiscardKnight,
        ActionKind::ForceTrade,
        ActionKind::DismissRobber,
    ];
    const AFTER_ROLL: &[AfterRoll] = &[AfterRoll::SecondRoll];

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::CatanForTwo)
    }

    /// TWO-1 to TWO-3. The beginners' layout lends its hexes, but not its pieces.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        let players = rules.setup.players;
        ensure!(players == 2, "catan_for_two is for 2 players, not {players}");
        rules.owners = Seats::first(4);
        rules.plan.starts = &[];
        if !neutrals::have_fixed_starts(rules) {
            let lines =
                [Seat(1), Seat(0)].map(|seat| Placement { seat, question: Question::PlaceNeutral });
            rules.script.splice(..0, lines);
        }
        Ok(())
    }

    /// TWO-4.
    fn dealt<W: Width>(state: &mut State<W>, _: &mut Random) {
        let count = if pairs::has_trade_tokens(&state.rules) { 5 } else { 0 };
        state.modules.catan_for_two.held = BySeat::of(state.rules.players, |_| count);
    }

    fn set_up<W: Width>(state: &mut State<W>, log: &mut Events) {
        neutrals::set_up(state, log);
    }

    fn turn_began<W: Width>(state: &mut State<W>) {
        let tokens = &mut state.modules.catan_for_two;
        *tokens = Tokens { held: tokens.held, ..Tokens::default() };
    }

    /// TWO-6.
    fn rerolls<W: Width>(state: &State<W>, [red, other]: [u8; 2]) -> bool {
        state.modules.catan_for_two.first_roll == Some(red + other)
            && !pairs::second_roll_may_repeat(&state.rules)
    }

    /// TWO-5, TWO-7.
    fn after_roll<W: Width>(state: &mut State<W>, stage: AfterRoll, _: &mut Events) {
        if stage == AfterRoll::SecondRoll && state.modules.catan_for_two.first_roll.take().is_none()
        {
            state.modules.catan_for_two.first_roll = state.turn.roll();
            state.turn.phase = Phase::Roll;
        }
    }

    fn built<W: Width>(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        place: Place,
        log: &mut Events,
    ) {
        if !state.rules.players.contains(seat) {
            return;
        }
        if let (Piece::Settlement, Place::Corner(corner)) = (piece, place) {
            tokens::reward_settlement(state, seat, corner, log);
        }
        if state.turn.phase != Phase::Setup {
            neutrals::follow(state, seat, piece);
        }
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        for action in tokens::ACTIONS {
            if tokens::check(state, action).is_ok() {
                out.add(action);
            }
        }
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let is_ours =
            matches!(action, Action::DiscardKnight | Action::ForceTrade | Action::DismissRobber);
        is_ours.then(|| tokens::play(state, action, log))
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        if question == Question::GiveBack {
            common::list_gifts(state, seat, tokens::opponent(seat).into(), out);
        }
        neutrals::list(state, question, out);
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        if let (Question::GiveBack, Action::Give { receiver, resource }) = (question, action) {
            common::give(state, seat, receiver, resource, log);
        }
        neutrals::build(state, action, log);
    }

    /// TWO-17: discarding knights can hand Largest Army to the opponent, if both have enough.
    fn can_change_points<W: Width>(state: &State<W>) -> bool {
        state
            .rules
            .players
            .into_iter()
            .all(|seat| state.seats[seat].knights_played >= state.rules.army_minimum)
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let tokens = &state.modules.catan_for_two;
        match (counter, seat) {
            (Counter::TradeTokens, _) if !pairs::has_trade_tokens(&state.rules) => None,
            (Counter::TradeTokens, Some(seat)) => Some(tokens.held[seat].into()),
            (Counter::TradeTokens, None) => Some(tokens.supply()),
            (Counter::FirstRoll, None) => Some(tokens.first_roll.unwrap_or(0).into()),
            _ => None,
        }
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        let tokens = &mut state.modules.catan_for_two;
        tokens.first_roll = position.game.optional(Counter::FirstRoll.name())?;
        tokens.has_spent = position.game.or_default("tokens_spent")?;
        tokens.has_discarded_knight = position.game.or_default("knight_discarded")?;
        position.each(state.rules.players, |seat, fields| {
            tokens.held[seat] =
                fields.optional(Counter::TradeTokens.name())?.unwrap_or(tokens.held[seat]);
            Ok(())
        })
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        let tokens = &state.modules.catan_for_two;
        position.game.put_if_any(Counter::FirstRoll.name(), tokens.first_roll);
        position.game.put_if_any("tokens_spent", tokens.has_spent);
        position.game.put_if_any("knight_discarded", tokens.has_discarded_knight);
        for seat in state.rules.players {
            position.seats[seat].put(Counter::TradeTokens.name(), tokens.held[seat]);
        }
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let tokens = &state.modules.catan_for_two;
        ensure!(
            tokens.supply() >= 0,
            "the players hold more than the {} trade tokens",
            tokens::ALL_TOKENS
        );
        ensure!(
            pairs::has_trade_tokens(&state.rules) || tokens.held == BySeat::default(),
            "this game has no trade tokens"
        );
        if let Some(roll) = tokens.first_roll {
            ensure!((2..=12).contains(&roll), "two dice cannot show {roll}");
            let goes_on = |frame| matches!(frame, Frame::Do(Step::AfterRoll { .. }));
            let is_done = matches!(state.turn.phase, Phase::Main | Phase::Offer)
                && !state.agenda.iter().any(goes_on);
            ensure!(!is_done, "first_roll is for the time between the rolls, and both are made");
        }
        for neutral in state.rules.owners.filter(|seat| !state.rules.players.contains(seat)) {
            ensure!(state.cities_of(neutral).is_empty(), "the neutral {neutral} has a city");
        }
        Ok(())
    }
}
