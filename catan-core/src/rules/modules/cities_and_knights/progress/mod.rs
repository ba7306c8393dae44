//! Progress cards: drawing, holding and playing them (CK-72 to CK-80). What each one does is in the
//! file of its track.

mod decks;
pub(crate) mod politics;
pub(super) mod science;
pub(super) mod secrets;
pub(super) mod trade;

pub(crate) use decks::Decks;

use super::{cities, knights};
use crate::{
    Counter, Track,
    cards::Pile,
    error::{Error, ensure},
    rules::{base::score, flow, prelude::*},
    state::Frame,
};

const FIRST: u8 = Card::Alchemist as u8;
pub(crate) type ProgressCards = Pile<FIRST, 25>;

/// The copies of each card (CK-81 to CK-108).
pub(super) const ALL: ProgressCards =
    Pile([2, 2, 1, 2, 2, 2, 2, 1, 2, 2, 2, 2, 6, 2, 4, 2, 2, 1, 2, 2, 2, 2, 3, 2, 2]);

pub(super) const COUNTERS: [Counter; 3] =
    [Counter::ScienceCards, Counter::TradeCards, Counter::PoliticsCards];

/// The most progress cards that a player may keep (CK-75).
const LIMIT: u32 = 4;

fn track_of(card: Card) -> Track {
    card.track().unwrap_or(Track::Science)
}

pub(super) fn of_track(cards: ProgressCards, track: Track) -> ProgressCards {
    cards.filter(|card| card.track() == Some(track))
}

/// The cards that are worth a point are laid face up at once (CK-74).
fn is_laid(card: Card) -> bool {
    matches!(card, Card::Printer | Card::Constitution)
}

/// These two have actions of their own, which name what is bought.
pub(super) fn is_discount(card: Card) -> bool {
    matches!(card, Card::Crane | Card::Medicine)
}

/// Chance has picked the card.
pub(super) fn draw<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    track: Track,
    card: Card,
    log: &mut Events,
) {
    let module = &mut state.modules.cities_and_knights;
    module.decks.take(track, card);
    if is_laid(card) {
        module.laid[seat][card] += 1;
        log.push(Event::DrewFaceUp { seat, card });
        return score::update(state, seat, log);
    }
    module.held[seat][card] += 1;
    log.push(Event::DrewProgressCard { seat, track, card: Some(card) });
    if seat != state.turn.seat {
        enforce_limit(state, seat);
    }
}

/// Cards over the limit are discarded (CK-75, CK-76).
#[inline]
pub(super) fn enforce_limit<W: Width>(state: &mut State<W>, seat: Seat) {
    let count = state.modules.cities_and_knights.held[seat].total();
    if count > LIMIT {
        state.agenda.ask_times(seat, (count - LIMIT) as u8, Question::DiscardProgressCard);
    }
}

/// The question that the seat on turn is being asked, if any is.
pub(super) fn asked_on_turn<W: Width>(state: &State<W>) -> Option<Question> {
    let Frame::Ask(pending) = state.agenda.top()? else { return None };
    (pending.seat == state.turn.seat).then_some(pending.question)
}

/// The first thing that a card asks of its player.
fn question_of<W: Width>(state: &State<W>, card: Card) -> Option<Question> {
    Some(match card {
        Card::Alchemist => Question::Alchemist,
        Card::Engineer => Question::Engineer,
        Card::Inventor => Question::Inventor { first: None },
        Card::ProgressRoadBuilding => Question::FreeRoad,
        Card::Smith => Question::Smith { second: false },
        Card::MasterMerchant => Question::MasterMerchant,
        Card::Merchant => Question::Merchant,
        Card::MerchantFleet => Question::MerchantFleet,
        Card::ResourceMonopoly => Question::ResourceMonopoly,
        Card::TradeMonopoly => Question::TradeMonopoly,
        Card::Bishop => state.rules.params.cities_and_knights.bishop,
        Card::Deserter => Question::Deserter,
        Card::Diplomat => Question::Diplomat,
        Card::Intrigue => state.rules.params.cities_and_knights.intrigue,
        Card::Spy => Question::Spy,
        _ => return None,
    })
}

/// Whether `card` would do anything, which it must to be played (CK-79). This is asked often, so it
/// tests the card's own sets. It lists the answers only where another module can add some.
#[inline]
fn has_effect<W: Width>(state: &State<W>, seat: Seat, card: Card) -> bool {
    let params = &state.rules.params.cities_and_knights;
    match card {
        Card::Alchemist => science::settable_dice(state).next().is_some(),
        Card::Engineer => !cities::wall_sites(state, seat).is_empty(),
        Card::Inventor => !science::swappable(state, None).is_empty(),
        Card::Irrigation | Card::Mining => !science::harvest(state, seat, card).is_empty(),
        Card::Smith | Card::Deserter | Card::Warlord if !params.has_own_knights => {
            hooks::gives_effect(state, seat, card)
        }
        Card::Smith => !knights::promotable(state, seat).is_empty(),
        Card::CommercialHarbor => trade::can_open_harbor(state, seat),
        Card::MasterMerchant => !trade::master_merchant_targets(state, seat).is_empty(),
        Card::Merchant => trade::merchant_sites(state, seat).next().is_some(),
        Card::MerchantFleet => trade::fleet_kinds(state, seat).next().is_some(),
        Card::ResourceMonopoly | Card::TradeMonopoly => {
            !trade::opponents_with_cards(state, seat).is_empty()
        }
        Card::Deserter => !politics::opponents_with_knights(state, seat).is_empty(),
        Card::Intrigue if params.has_own_knights => {
            !politics::intrigue_targets(state, seat).is_empty()
        }
        Card::Saboteur => !politics::sabotaged(state, seat).seats().is_empty(),
        Card::Spy => !politics::opponents_with_progress(state, seat).is_empty(),
        Card::Warlord => !knights::inactive(state, seat).is_empty(),
        Card::Wedding => !politics::wedding_guests(state, seat).is_empty(),
        Card::ProgressRoadBuilding | Card::Bishop | Card::Diplomat | Card::Intrigue => {
            question_of(state, card).is_some_and(|question| flow::can_answer(state, question, seat))
        }
        _ => false,
    }
}

/// Why `card`, which would have no effect, has none.
#[cold]
fn obstacle<W: Width>(state: &State<W>, seat: Seat, card: Card) -> Option<crate::Obstacle> {
    use crate::Obstacle::*;
    let module = &state.modules.cities_and_knights;
    let has_no_victim = trade::opponents_with_cards(state, seat).is_empty();
    Some(match card {
        Card::Alchemist => NoRoll,
        Card::Engineer => NoWallSite,
        Card::Inventor => NoNumbers,
        Card::Irrigation if !state.bank.has(Resource::Grain) => BankShort,
        Card::Mining if !state.bank.has(Resource::Ore) => BankShort,
        Card::Irrigation | Card::Mining | Card::Merchant => NoBuilding,
        Card::ProgressRoadBuilding => NoRoadSite,
        Card::Smith => NoPromotion,
        Card::CommercialHarbor if module.harbor_offers.is_some() => HarborOpen,
        Card::CommercialHarbor if !has_no_victim => NoResource,
        Card::MasterMerchant | Card::Wedding if !has_no_victim => NobodyAhead,
        Card::CommercialHarbor | Card::MasterMerchant | Card::Wedding => EmptyHands,
        Card::ResourceMonopoly | Card::TradeMonopoly => EmptyHands,
        Card::MerchantFleet => BestRates,
        Card::Bishop if !module.has_been_attacked => RobberDormant,
        Card::Bishop => NoRobberSite,
        Card::Deserter => NoOpposingKnight,
        Card::Diplomat => NoOpenRoad,
        Card::Intrigue if question_of(state, card) == Some(Question::TakePrisoner) => NoBarbarian,
        Card::Intrigue => NoKnightInReach,
        Card::Saboteur => NobodyToDiscard,
        Card::Spy => NoProgressCards,
        Card::Warlord => NoInactiveKnight,
        _ => return None,
    })
}

/// Whether the seat on turn may play `card` now, its effect aside (CK-78).
#[inline]
fn check_moment<W: Width>(state: &State<W>, card: Card, action: ActionKind) -> Verdict {
    let seat = state.turn.seat;
    require!(state.turn.rights.play_cards, NotInThisPart { action });
    require!(
        state.modules.cities_and_knights.held[seat].count(card) > 0,
        CardNotHeld { seat, card }
    );
    require!((card == Card::Alchemist) == (state.turn.phase == Phase::Roll), WrongMoment { card });
    require!(card != Card::Alchemist || !hooks::bars_setting_dice(state), WrongMoment { card });
    Ok(())
}

#[inline]
pub(super) fn list_alchemist<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (seat, card) = (state.turn.seat, Card::Alchemist);
    if state.modules.cities_and_knights.held[seat][card] > 0
        && !hooks::bars_setting_dice(state)
        && has_effect(state, seat, card)
    {
        out.add(Action::PlayProgressCard { card });
    }
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (seat, held) = (state.turn.seat, &state.modules.cities_and_knights.held[state.turn.seat]);
    if !held.is_empty() && state.turn.rights.play_cards {
        let playable =
            held.kinds().filter(|&card| card != Card::Alchemist && has_effect(state, seat, card));
        playable.for_each(|card| out.add(Action::PlayProgressCard { card }));
        science::list_discounts(state, *held, out);
    }
    trade::list_offers(state, out);
}

/// A played card goes under its deck (CK-77).
fn spend<W: Width>(state: &mut State<W>, card: Card, log: &mut Events) {
    let seat = state.turn.seat;
    state.modules.cities_and_knights.held[seat][card] -= 1;
    state.modules.cities_and_knights.decks.put_under(card, true);
    state.revealed.now = true;
    log.push(Event::Played { seat, card });
}

pub(super) fn play<W: Width>(state: &mut State<W>, card: Card, log: &mut Events) -> Verdict {
    let seat = state.turn.seat;
    require!(card.track().is_some() && !is_discount(card), WrongAction { card });
    check_moment(state, card, ActionKind::PlayProgressCard)?;
    require!(
        has_effect(state, seat, card),
        NoEffect { card, obstacle: obstacle(state, seat, card) }
    );
    spend(state, card, log);
    hooks::progress_card_played(state, card, log);
    match card {
        Card::Irrigation | Card::Mining => science::take_harvest(state, seat, card, log),
        Card::CommercialHarbor => {
            state.modules.cities_and_knights.harbor_offers = Some(state.opponents(seat))
        }
        Card::Saboteur => politics::sabotage(state, seat, log),
        Card::Warlord => politics::activate_all(state, seat, log),
        Card::Wedding => politics::ask_wedding_gifts(state, seat),
        // Longest Road is settled only when the card is done (CK-55).
        Card::Deserter | Card::Diplomat => state.agenda.then(Step::JudgeRoads),
        _ => {}
    }
    if let Some(question) = question_of(state, card) {
        state.agenda.ask_times(seat, 1 + u8::from(card == Card::ProgressRoadBuilding), question);
    }
    Ok(())
}

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    let module = &state.modules.cities_and_knights;
    match question {
        Question::DiscardProgressCard => list::cards(module.held[seat].kinds(), out),
        Question::ChooseDeck => {
            let tracks = Track::ALL.iter().filter(|&&track| module.decks.size(track) > 0);
            tracks.for_each(|&track| out.add(Action::ChooseTrack { track }));
        }
        _ => {
            science::list_answers(state, question, seat, out);
            trade::list_answers(state, question, seat, out);
            politics::list_answers(state, question, seat, out);
        }
    }
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    match (question, action) {
        (Question::DiscardProgressCard, Action::ChooseCard { card }) => {
            state.modules.cities_and_knights.held[seat][card] -= 1;
            state.modules.cities_and_knights.decks.put_under(card, false);
            log.push(Event::DiscardedProgressCard {
                seat,
                track: track_of(card),
                card: Some(card),
            });
        }
        (Question::ChooseDeck, Action::ChooseTrack { track }) => {
            state.agenda.draw(Question::ProgressCard { seat, track })
        }
        _ => {
            science::answer(state, question, seat, action, log);
            trade::answer(state, question, seat, action, log);
            politics::answer(state, question, seat, action, log);
        }
    }
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let module = &state.modules.cities_and_knights;
    let mut loose = ProgressCards::EMPTY;
    module.held.0.into_iter().for_each(|cards| loose.add(cards));
    module.decks.returned.iter().flatten().for_each(|returned| loose[returned.card] += 1);
    ensure!(
        !loose.kinds().any(is_laid),
        "Printer and Constitution are never held, and never returned"
    );
    for cards in module.laid.0 {
        ensure!(cards.kinds().all(is_laid), "only Printer and Constitution are laid face up");
        loose.add(cards);
    }
    loose.add(module.decks.unseen);
    ensure!(loose == ALL, "the progress cards are not the 54 of the game");
    ensure!(
        module.deserted_color.is_none() || asked_on_turn(state) == Some(Question::LoseKnight),
        "deserted_color is given, but no knight is being picked"
    );
    trade::check(state)
}
