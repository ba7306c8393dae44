//! Catan for Two with the other modules (MIX-4, MIX-7 to MIX-11, MIX-14, MIX-22).

use crate::{
    Error,
    Module::*,
    random::Random,
    rules::{
        base::{bank, robber},
        chance::Odds,
        hooks::Rules,
        modules::{
            barbarian_attack::cards,
            catan_for_two::{
                neutrals::{self, NEUTRALS},
                tokens,
            },
            cities_and_knights::knights::{self, Knight},
            common::{self, choose},
            rivers::bridges,
            seafarers::ships,
            traders::{self, gold},
            wagons::bandits,
        },
        prelude::*,
    },
    state::Frame,
    store::Sight,
};

pub(crate) struct TwoAndOthers;

/// The actions with trade tokens that other modules bring.
const ACTIONS: [Action; 2] = [Action::ForceFullTrade, Action::ShiftBarbarian];

/// The price of one of those, if it may be played now.
fn check<W: Width>(state: &State<W>, action: Action) -> Verdict<u8> {
    let (setup, kind) = (&state.rules.setup, action.kind());
    require!(state.rules.actions.contains(&kind), NotNow { action: kind });
    if action == Action::ForceFullTrade {
        let price = tokens::check_price(state, 2 * tokens::price(state))?;
        return tokens::check_haul(state).map(|()| price);
    }
    let has_wagons = setup.has(TradersAndBarbarians);
    let price = tokens::check_price(state, if has_wagons { 1 } else { tokens::price(state) })?;
    require!(
        if has_wagons {
            !bandits::free_edges(state, true).is_empty()
        } else {
            cards::can_shift(state)
        },
        NoBarbarianToMove
    );
    Ok(price)
}

fn play<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Verdict {
    tokens::pay(state, check(state, action)?, log);
    if action == Action::ForceFullTrade {
        tokens::force_trade(state, None);
    } else if state.rules.setup.has(TradersAndBarbarians) {
        state.agenda.ask(state.turn.seat, Question::PickBarbarian { near: None, steals: false });
    } else {
        cards::begin_shift(state, 1);
    }
    Ok(())
}

/// MIX-14.
fn retire<W: Width>(state: &mut State<W>, corner: Corner, log: &mut Events) -> Verdict {
    let (seat, id, action) =
        (state.turn.seat, knights::own(state, corner)?, ActionKind::RetireKnight);
    require!(has_trade_tokens(&state.rules), NotNow { action });
    require!(!state.modules.catan_for_two.has_discarded_knight, OncePerTurn { action });
    state.modules.catan_for_two.has_discarded_knight = true;
    tokens::earn(state, seat, state.modules.realm.knights.at(id).strength, log);
    knights::remove(state, seat, id, log);
    Ok(())
}

fn knight_sites<W: Width>(state: &State<W>, neutral: Seat) -> CornerSet<W> {
    let may_build =
        state.rules.setup.has(CitiesAndKnights) && knights::has_piece(state, neutral, 1);
    if may_build { knights::sites(state, neutral) } else { CornerSet::<W>::new() }
}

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

    fn list_turn<W: Width>(state: &State<W>, out: &mut dyn Sink) {
        if !has_trade_tokens(&state.rules) || state.rules.setup.modules().nth(1).is_none() {
            return;
        }
        if !state.modules.catan_for_two.has_discarded_knight {
            common::list_corners(
                state,
                knights::of(state, state.turn.seat),
                |corner| Action::RetireKnight { corner },
                out,
            );
        }
        ACTIONS
            .into_iter()
            .filter(|&action| check(state, action).is_ok())
            .for_each(|action| out.add(action));
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            Action::RetireKnight { corner } => Some(retire(state, corner, log)),
            Action::ForceFullTrade | Action::ShiftBarbarian => Some(play(state, action, log)),
            _ => None,
        }
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut dyn Sink,
    ) {
        match question {
            Question::NeutralKnight => NEUTRALS.into_iter().for_each(|neutral| {
                common::list_corners(
                    state,
                    knight_sites(state, neutral),
                    |corner| Action::BuildNeutralKnight { neutral, corner },
                    out,
                );
            }),
            Question::NeutralPromotion => {
                let able =
                    NEUTRALS.into_iter().filter(|&neutral| knights::has_piece(state, neutral, 2));
                let posts = able
                    .fold(CornerSet::<W>::new(), |all, neutral| all | &state.seats[neutral].posts);
                common::list_corners(
                    state,
                    posts & &state.modules.realm.knights.ranked(1),
                    choose::CORNER,
                    out,
                );
            }
            Question::NeutralRoute if state.rules.has_sea => {
                neutrals::list(state, Question::NeutralRoad, out);
                for neutral in NEUTRALS {
                    common::list_edges(
                        state,
                        ships::sites(state, neutral),
                        |edge| Action::BuildNeutralShip { neutral, edge },
                        out,
                    );
                }
            }
            Question::NeutralBridge => NEUTRALS.into_iter().for_each(|neutral| {
                common::list_edges(
                    state,
                    bridges::sites(state, neutral),
                    |edge| Action::BuildNeutralBridge { neutral, edge },
                    out,
                );
            }),
            // Whether the player has a resource is hidden, so one who has none passes.
            Question::GiveResourceBack => {
                let (resources, receiver) =
                    (bank::basic(state.seats[seat].hand), tokens::opponent(seat));
                common::list_pass(resources.is_empty(), out);
                resources.kinds().for_each(|resource| out.add(Action::Give { receiver, resource }));
            }
            _ => {}
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (_, Action::BuildNeutralKnight { neutral, corner }) => {
                knights::put(state, neutral, state.corner(corner), Knight::BASIC, log)
            }
            (_, Action::BuildNeutralShip { neutral, edge }) => {
                ships::put(state, neutral, state.edge(edge), log)
            }
            (_, Action::BuildNeutralBridge { neutral, edge }) => {
                bridges::put(state, neutral, state.edge(edge), log)
            }
            (Question::NeutralPromotion, Action::ChooseCorner { corner }) => {
                knights::promote(state, state.corner(corner), log)
            }
            (Question::GiveResourceBack, Action::Give { receiver, resource }) => {
                common::give(state, seat, receiver, resource, log)
            }
            _ => {}
        }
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

    /// MIX-8, MIX-14, MIX-22: a neutral road stands in for a piece that no neutral can have.
    fn built<W: Width>(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        let question = match piece {
            _ if !state.rules.players.contains(seat) || state.turn.phase == Phase::Setup => return,
            Piece::Knight => Question::NeutralKnight,
            Piece::Ship => Question::NeutralRoute,
            Piece::Bridge => Question::NeutralBridge,
            _ => return,
        };
        let is_possible = crate::rules::flow::can_answer(state, question, seat);
        state.agenda.ask(seat, if is_possible { question } else { Question::NeutralRoad });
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
