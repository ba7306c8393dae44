//! Catan for Two: two rolls a turn, two neutral colors to build for, and trade tokens.

pub(crate) mod neutrals;
pub(crate) mod tokens;

use crate::{
    Counter, Error, Module,
    error::ensure,
    random::Random,
    rules::{
        hooks::Rule,
        keys::{Reader, Source, Writer},
        mechanics::gifts,
        prelude::*,
        ranges::Ranges,
    },
    state::{Frame, Placement},
};

use tokens::CatanForTwoState;

pub(crate) struct CatanForTwo;

#[derive(Debug)]
pub(crate) struct Params {
    /// Whether a second roll is thrown again if it repeats the first.
    pub(crate) rolls_must_differ: bool,
    pub(crate) has_trade_tokens: bool,
    /// A settlement on any of these earns one more token.
    pub(crate) token_terrains: &'static [Terrain],
    /// The node of chance and the question of a forced trade, if not the usual ones.
    pub(crate) forced_trade: Option<(Question, Question)>,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            rolls_must_differ: true,
            has_trade_tokens: true,
            token_terrains: &[],
            forced_trade: None,
        }
    }
}

/// The first of a turn's two rolls is resolved in full before the second (TWO-5, TWO-7).
fn await_second_roll<W: Width>(state: &mut State<W>, _: &mut Events) {
    if state.modules.catan_for_two.first_roll.take().is_none() {
        state.modules.catan_for_two.first_roll = state.turn.roll();
        state.turn.phase = Phase::Roll;
    }
}

impl HasData for CatanForTwo {
    type State<W: Width> = CatanForTwoState;
    type Params = Params;
}

impl Extension for CatanForTwo {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Prompts],
        plays_with: &[Module::FriendlyRobber, Module::Harbormaster, Module::EventCards],
        players: 2..=2,
        plays_on_maps: true,
        actions: &[
            ActionKind::Give,
            ActionKind::BuildNeutralSettlement,
            ActionKind::BuildNeutralRoad,
            ActionKind::DiscardKnight,
            ActionKind::ForceTrade,
            ActionKind::DismissRobber,
        ],
        questions: {
            use QuestionKind::*;
            &[PlaceNeutral, NeutralSettlement, NeutralRoad, GiveBack]
        },
        ..Spec::module(Module::CatanForTwo)
    };

    /// The beginners' layout lends its hexes, but not its pieces (TWO-1 to TWO-3).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.owners = Seats::first(4);
        rules.plan.starts = &[];
        if !neutrals::have_fixed_starts(rules) {
            let lines =
                [Seat(1), Seat(0)].map(|seat| Placement { seat, question: Question::PlaceNeutral });
            rules.script.splice(..0, lines);
        }
        Ok(())
    }

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::TradeTokens], tokens::ALL_TOKENS.into());
        ranges.set([Counter::FirstRoll], 12);
    }
}

impl<W: Width> Moves<W> for CatanForTwo {
    fn list_before_roll(state: &State<W>, out: &mut impl Sink) {
        tokens::list(state, out);
    }

    fn list_main(state: &State<W>, out: &mut impl Sink) {
        tokens::list(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let is_ours =
            matches!(action, Action::DiscardKnight | Action::ForceTrade | Action::DismissRobber);
        is_ours.then(|| tokens::play(state, action.kind(), log))
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        if question == Question::GiveBack {
            gifts::list(state, seat, tokens::opponent(seat).into(), out);
        }
        neutrals::list(state, question, out);
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        if let (Question::GiveBack, Action::Give { receiver, resource }) = (question, action) {
            gifts::give(state, seat, receiver, resource, log);
        }
        neutrals::build(state, action, log);
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        let price = tokens::price_for(state, seat);
        match out.kind {
            ActionKind::DiscardKnight => {
                let is_idle = state.seats[seat].knights_played == 0
                    || !state.rules.params.catan_for_two.has_trade_tokens;
                out.add(Button::IN_TURN.idle_if(is_idle), || Ok(Action::DiscardKnight));
            }
            ActionKind::ForceTrade => tokens::add_option(state, price, Action::ForceTrade, out),
            ActionKind::DismissRobber => {
                tokens::add_option(state, price, Action::DismissRobber, out)
            }
            _ => {}
        }
    }
}

impl<W: Width> Adjustments<W> for CatanForTwo {
    /// Discarding knights can hand Largest Army to the opponent, if both have enough (TWO-17).
    fn can_change_points(state: &State<W>) -> bool {
        state
            .rules
            .players
            .into_iter()
            .all(|seat| state.seats[seat].knights_played >= state.rules.army_minimum)
    }

    /// The second roll must differ from the first (TWO-6).
    fn rerolls(state: &State<W>, [red, other]: [u8; 2]) -> bool {
        state.modules.catan_for_two.first_roll == Some(red + other)
            && state.rules.params.catan_for_two.rolls_must_differ
    }
}

impl<W: Width> Reactions<W> for CatanForTwo {
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] =
        &[(AfterRoll::SecondRoll, await_second_roll)];

    /// Each player starts with 5 trade tokens (TWO-4).
    fn dealt(state: &mut State<W>, _: &mut Random) {
        let count = if state.rules.params.catan_for_two.has_trade_tokens { 5 } else { 0 };
        state.modules.catan_for_two.held = BySeat::of(state.rules.players, |_| count);
    }

    fn set_up(state: &mut State<W>, log: &mut Events) {
        neutrals::set_up(state, log);
    }

    fn turn_began(state: &mut State<W>) {
        let tokens = &mut state.modules.catan_for_two;
        *tokens = CatanForTwoState { held: tokens.held, ..CatanForTwoState::default() };
    }

    fn built(state: &mut State<W>, seat: Seat, piece: Piece, place: Place, log: &mut Events) {
        if !state.rules.players.contains(seat) {
            return;
        }
        if let (Piece::Settlement, Place::Corner(corner)) = (piece, place) {
            tokens::reward_settlement(state, seat, corner, log);
        }
        if state.turn.phase != Phase::Setup {
            neutrals::ask_for_piece(state, seat, piece);
        }
    }
}

impl<W: Width> Bookkeeping<W> for CatanForTwo {
    fn check(state: &State<W>) -> Result<(), Error> {
        let tokens = &state.modules.catan_for_two;
        ensure!(
            tokens.supply() >= 0,
            "the players hold more than the {} trade tokens",
            tokens::ALL_TOKENS
        );
        ensure!(
            state.rules.params.catan_for_two.has_trade_tokens || tokens.held == BySeat::default(),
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

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let tokens = &state.modules.catan_for_two;
        match (counter, seat) {
            (Counter::TradeTokens, _) if !state.rules.params.catan_for_two.has_trade_tokens => None,
            (Counter::TradeTokens, Some(seat)) => Some(tokens.held[seat].into()),
            (Counter::TradeTokens, None) => Some(tokens.supply()),
            (Counter::FirstRoll, None) => Some(tokens.first_roll.unwrap_or(0).into()),
            _ => None,
        }
    }
}

impl<W: Width> Storage<W> for CatanForTwo {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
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

    fn write_position(state: &State<W>, position: &mut Writer) {
        let tokens = &state.modules.catan_for_two;
        // A position drops what is pending, so in one the second roll is over once it is made.
        let is_due = position.source == Source::Snapshot || state.turn.phase == Phase::Roll;
        position.game.put_if_any(Counter::FirstRoll.name(), tokens.first_roll.filter(|_| is_due));
        position.game.put_if_any("tokens_spent", tokens.has_spent);
        position.game.put_if_any("knight_discarded", tokens.has_discarded_knight);
        for seat in state.rules.players {
            position.seats[seat].put(Counter::TradeTokens.name(), tokens.held[seat]);
        }
    }
}

unused_roles!(CatanForTwo: Places, Robbery, Slots);
