//! Catan for Two with the other modules (MIX-4, MIX-7 to MIX-11, MIX-14, MIX-22).

mod neutral_pieces;
mod token_actions;

use crate::{
    Error,
    Module::*,
    random::Random,
    rules::{
        base::{bank, robber},
        chance::Odds,
        hooks::Rules,
        modules::{
            catan_for_two::{neutrals::NEUTRALS, tokens},
            common,
            traders::{self, gold},
        },
        prelude::*,
    },
    state::Frame,
    store::Sight,
};

pub(crate) struct TwoAndOthers;

impl Rules for TwoAndOthers {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(CatanForTwo)
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        use ActionKind::*;
        let kinds: [(_, &[ActionKind]); 5] = [
            (CitiesAndKnights, &[BuildNeutralKnight, RetireKnight, ForceFullTrade]),
            (Seafarers, &[BuildNeutralShip]),
            (Rivers, &[BuildNeutralBridge]),
            (BarbarianAttack, &[ShiftBarbarian]),
            (TradersAndBarbarians, &[ShiftBarbarian]),
        ];
        for (module, kinds) in kinds {
            rules.actions.extend(kinds.iter().filter(|_| rules.setup.has(module)));
        }
        Ok(())
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        token_actions::list(state, out);
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            Action::RetireKnight { corner } => Some(token_actions::retire(state, corner, log)),
            Action::ForceFullTrade | Action::ShiftBarbarian => {
                Some(token_actions::play(state, action, log))
            }
            _ => None,
        }
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        // Whether the player has a resource is hidden, so one who has none passes.
        if question == Question::GiveResourceBack {
            let (resources, receiver) =
                (bank::basic(state.seats[seat].hand), tokens::opponent(seat));
            common::list_pass(resources.is_empty(), out);
            resources.kinds().for_each(|resource| out.add(Action::Give { receiver, resource }));
        }
        neutral_pieces::list(state, question, out);
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        if let (Question::GiveResourceBack, Action::Give { receiver, resource }) =
            (question, action)
        {
            common::give(state, seat, receiver, resource, log);
        }
        neutral_pieces::build(state, question, action, log);
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        let hand = state.seats[tokens::opponent(state.turn.seat)].hand;
        (question == Question::ForcedResource).then(|| Odds::Resources(bank::basic(hand)))
    }

    fn resolve<W: Width>(
        state: &mut State<W>,
        question: Question,
        outcome: Action,
        log: &mut Events,
    ) {
        if let (Question::ForcedResource, Action::Draw { card }) = (question, outcome)
            && let Some(resource) = card.resource()
        {
            robber::take(state, state.turn.seat, tokens::opponent(state.turn.seat), resource, log);
        }
    }

    fn built<W: Width>(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        neutral_pieces::follow(state, seat, piece);
    }

    fn redeal<W: Width>(state: &mut State<W>, sight: Sight, _: &mut Random) {
        if state.agenda.top() == Some(&Frame::Chance(Question::ForcedResource)) {
            common::deal_a_resource(state, tokens::opponent(state.turn.seat), sight);
        }
    }
}

/// MIX-4: the second event card stands even if its number is the same.
pub(crate) fn second_roll_may_repeat(rules: &Ruleset) -> bool {
    rules.setup.has(EventCards)
}

/// MIX-7: fish stand in for trade tokens.
#[inline]
pub(crate) fn has_trade_tokens(rules: &Ruleset) -> bool {
    !rules.setup.has(Fishermen)
}

pub(crate) fn starting_fish(rules: &Ruleset) -> &'static [Card] {
    use Card::*;
    if rules.setup.has(CatanForTwo) {
        &[OneFish, OneFish, TwoFish, TwoFish, ThreeFish]
    } else {
        &[]
    }
}

/// MIX-7: what the seat on turn pays less for being behind.
#[inline]
pub(crate) fn fish_discount<W: Width>(state: &State<W>) -> u8 {
    let seat = state.turn.seat;
    (state.rules.setup.has(CatanForTwo) && common::is_behind(state, seat, tokens::opponent(seat)))
        .into()
}

/// MIX-8: what counts as the desert for trade tokens.
pub(crate) fn wasteland(rules: &Ruleset) -> Terrain {
    if rules.setup.has(Rivers) { Terrain::Swamp } else { Terrain::Desert }
}

/// MIX-11: a settlement on a trade hex earns a token.
pub(crate) fn earns_token(terrain: Terrain) -> bool {
    traders::is_trade_hex(terrain)
}

/// MIX-14: the chance node and the question of a forced trade that leaves commodities out.
pub(crate) fn plain_forced_trade(rules: &Ruleset) -> Option<(Question, Question)> {
    rules
        .setup
        .has(CitiesAndKnights)
        .then_some((Question::ForcedResource, Question::GiveResourceBack))
}

/// MIX-14.
pub(crate) fn knight_promoted<W: Width>(state: &mut State<W>) {
    if state.rules.setup.has(CatanForTwo) {
        state.agenda.ask(state.turn.seat, Question::NeutralPromotion);
    }
}

/// MIX-9.
pub(crate) fn camels_come_in_twos(rules: &Ruleset) -> bool {
    rules.setup.has(CatanForTwo)
}

/// MIX-10: the color of the foreign knight.
#[inline]
pub(crate) fn foreign_knight(rules: &Ruleset) -> Option<Seat> {
    rules.setup.has(CatanForTwo).then_some(NEUTRALS[0])
}

/// MIX-10: whether the top frame is the neutral piece that follows `piece`, for a landing to wait on.
pub(crate) fn neutral_piece_is_due<W: Width>(state: &State<W>, seat: Seat, piece: Piece) -> bool {
    state.rules.setup.has(CatanForTwo)
        && piece == Piece::Settlement
        && state.rules.players.contains(seat)
}

/// BARB-30, BARB-31, BARB-33, MIX-10: what a player gets for a lost roll or a lost knight.
pub(crate) fn compensate<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    let in_tokens = state.rules.setup.has(CatanForTwo) && state.rules.players.contains(seat);
    gold::add(state, seat, 3 - i16::from(in_tokens), log);
    if in_tokens {
        tokens::earn(state, seat, 1, log);
    }
}

/// Of a turn's two rolls, the Alchemist may set only the first (MIX-14).
#[inline]
pub(crate) fn is_second_roll<W: Width>(state: &State<W>) -> bool {
    state.modules.catan_for_two.first_roll.is_some() && state.rules.revision >= 2
}
