//! Cities & Knights with the other modules (CK-121 to CK-133, MIX-13 to MIX-20).

use crate::{
    Error,
    Module::*,
    rules::{
        hooks::Rules,
        modules::{
            cities_and_knights::cities,
            event_cards,
            seafarers::{self, pirate, ships},
            traders::{self, gold},
        },
        prelude::*,
    },
};

/// MIX-16: what keeps a city from the barbarians.
const RANSOM: u8 = 5;

pub(crate) struct KnightsAndOthers;

impl Rules for KnightsAndOthers {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(CitiesAndKnights)
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        // CK-129.
        rules.robber_waits = rules.has_sea;
        let more = [
            (ActionKind::ChasePirate, pirate::is_in_play(rules)),
            (ActionKind::ChaseBarbarian, rules.setup.has(TradersAndBarbarians)),
            (ActionKind::PayRansom, rules.setup.has(Rivers)),
        ];
        rules
            .actions
            .extend(more.into_iter().filter(|&(_, is_used)| is_used).map(|(kind, _)| kind));
        Ok(())
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        let can_pay =
            || state.rules.setup.has(Rivers) && state.modules.gold.held[seat] >= RANSOM.into();
        if matches!(question, Question::LoseCity)
            && can_pay()
            && !cities::plain(state, seat).is_empty()
        {
            out.add(Action::PayRansom);
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        _: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        if matches!(action, Action::PayRansom) {
            gold::add(state, seat, -i16::from(RANSOM), log);
        }
    }
}

/// CK-17: nothing moves the robber before the barbarians' first attack.
#[inline]
pub(crate) fn robber_is_dormant<W: Width>(state: &State<W>) -> bool {
    state.rules.setup.has(CitiesAndKnights) && !state.modules.realm.has_been_attacked
}

/// CK-129.
pub(crate) fn wake_pirate<W: Width>(state: &mut State<W>, log: &mut Events) {
    if pirate::is_in_play(&state.rules) {
        pirate::put(state, pirate::start(state), log);
    }
}

/// CK-130, MIX-20: the corners from which a knight could chase the pirate, or a barbarian.
#[inline]
pub(crate) fn chasing_corners<W: Width>(state: &State<W>, piece: Piece) -> CornerSet<W> {
    match (piece, state.modules.sea.pirate) {
        (Piece::Pirate, Some(hex)) if !robber_is_dormant(state) && pirate::is_movable(state) => {
            state.topology().corner_set::<W>(hex)
        }
        (Piece::Barbarian, _) => state.topology().ends_of::<W>(&state.modules.wagons.bandits),
        _ => CornerSet::<W>::new(),
    }
}

/// MIX-13: the Alchemist stands in for an event card.
pub(crate) fn roll_replaced<W: Width>(state: &mut State<W>) {
    event_cards::skip_card(state);
}

/// MIX-20: with the wagons, the Bishop acts as a knight card.
pub(crate) fn bishop(rules: &Ruleset) -> Question {
    if rules.setup.has(TradersAndBarbarians) {
        Question::PickBarbarian { near: None, steals: true }
    } else {
        Question::Bishop
    }
}

/// CK-133: the Diplomat has taken a road or a ship.
pub(crate) fn piece_dismissed<W: Width>(
    state: &mut State<W>,
    owner: Seat,
    piece: Piece,
    edge: EdgeId,
) {
    if piece == Piece::Ship {
        ships::sink(state, owner, edge);
    }
}

/// MIX-15: fish buy a progress card, from a deck of the buyer's choice.
pub(crate) fn card_for_fish(rules: &Ruleset) -> Option<Question> {
    rules.setup.has(CitiesAndKnights).then_some(Question::ChooseDeck)
}

/// CAR-9, MIX-17: the cards that are bid for a camel.
pub(crate) fn camel_fodder(rules: &Ruleset) -> [Resource; 2] {
    if rules.setup.has(CitiesAndKnights) {
        [Resource::Brick, Resource::Lumber]
    } else {
        [Resource::Wool, Resource::Grain]
    }
}

/// CK-93, MIX-20: what the Merchant on `hex` trades. A trade hex with no number is like a desert.
pub(crate) fn merchant_kind<W: Width>(state: &State<W>, hex: HexId) -> Option<Resource> {
    let terrain = state.layout.terrain(hex);
    let is_idle = traders::is_trade_hex(terrain) && !state.layout.with_numbers().contains(hex);
    terrain.resource().filter(|_| !is_idle)
}

/// CK-123: a pick from gold rules the Aqueduct out.
pub(crate) fn gold_picks<W: Width>(state: &State<W>, roll: u8) -> BySeat<u8> {
    if state.rules.has_sea { seafarers::gold_picks(state, roll) } else { BySeat::default() }
}
