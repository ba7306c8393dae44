//! What a client draws agrees with what the engine accepts.

use catan_core::{
    Action, ActionKind, Boon, Card, Cards, Chance, Counter, Event, EventKind, Game, IllegalAction,
    MoveOption, Place, PointSource, Resource, Seat,
    schema::{FieldType, Message, Named, Value},
};
use fastrand::Rng;

use crate::{Property, Step};

fn any_seat(game: &Game, random: &mut Rng) -> Seat {
    let any = Seat::new(random.u8(..game.players()));
    game.to_move().filter(|_| random.u8(..4) > 0).unwrap_or(any)
}

/// A seat's options hold exactly its legal actions. One without any has a cause that `check` gives
/// too, its price is what is paid, and none depends on a hidden card.
pub struct Options;

impl Property for Options {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let game = step.after;
        let seat = any_seat(game, random);
        let (view, options) = (game.view(seat), game.view(seat).options());
        let (mut listed, mut held) = (view.legal_actions(), Vec::new());
        options.iter().for_each(|option| held.extend(&option.actions));
        for actions in [&mut listed, &mut held] {
            actions.sort_by_cached_key(Action::to_string);
        }
        assert_eq!(held, listed, "the options of {seat} are not its list");
        for option in &options {
            let may_be_unlisted = {
                use ActionKind::*;
                matches!(option.kind, OfferTrade | CounterOffer | ThrowFromBasin | ThrowOverboard)
            };
            let is_allowed =
                !option.actions.is_empty() || may_be_unlisted && option.refusal.is_none();
            assert_eq!(is_allowed, option.refusal.is_none(), "{option:?}");
            assert!(option.actions.is_empty() || !option.is_idle, "{option:?}");
        }
        if step.is_spot_check {
            assert_eq!(view.sample(random.u64(..)).view(seat).options(), options, "hidden cards");
            for option in &options {
                check_cause(game, seat, option);
                check_price(game, seat, option);
            }
        }
    }
}

fn check_cause(game: &Game, seat: Seat, option: &MoveOption) {
    if !option.actions.is_empty() {
        return;
    }
    let mut trial = game.clone();
    let mut verdicts = candidates(game, seat, option)
        .into_iter()
        .map(|action| trial.apply_as(seat, action).map(|_| trial.clone_from(game)).err());
    let Some(refusal) = option.refusal else {
        return assert!(verdicts.any(|it| it.is_none()), "nothing of {option:?} is accepted");
    };
    let verdicts = Vec::from_iter(verdicts);
    assert!(verdicts.iter().all(Option::is_some), "an action of {option:?} is accepted");
    // These say that there is no piece, place or card to try, where `check` must name one.
    let is_summary = {
        use IllegalAction::*;
        matches!(
            refusal,
            NoTarget { .. } | NoRoadSite { .. } | NoPieceLeft { .. } | RobberDormant { .. }
        ) || matches!(refusal, NotAChoice { .. } if option.kind == ActionKind::MoveRobber)
            || matches!(refusal, CardNotHeld { .. } if option.is_idle)
            || matches!(refusal, NothingToGive { .. })
    };
    assert!(is_summary || verdicts.contains(&Some(refusal)), "{option:?}: check says {verdicts:?}");
}

/// Every action of the option, but only a few bundles of cards.
fn candidates(game: &Game, seat: Seat, option: &MoveOption) -> Vec<Action> {
    let word = Action::VOCABULARY.get(option.kind as u16).expect("a kind has a word");
    let mut all = vec![Vec::new()];
    for field in word.fields {
        let fixed = match field.name {
            "track" => option.track.map(|it| it as u16),
            "card" => option.card.map(|it| it as u16),
            "boon" => option.boon.map(|it| it as u16),
            "wonder" => option.wonder.map(|it| it as u16),
            _ => None,
        };
        let values: Vec<Value> = match field.holds {
            _ if field.optional => vec![Value::None],
            _ if fixed.is_some() => fixed.map(Value::Name).into_iter().collect(),
            FieldType::Name(words) => words.words.iter().map(|it| Value::Name(it.number)).collect(),
            FieldType::Hex => game.hexes().map(Value::Hex).collect(),
            FieldType::Corner => game.corners().map(Value::Corner).collect(),
            FieldType::Edge => game.edges().map(Value::Edge).collect(),
            FieldType::Seat => (0..6).map(|it| Value::Seat(Seat::new(it))).collect(),
            FieldType::Int => (0..4).map(Value::Int).collect(),
            FieldType::Dice => vec![Value::Dice([1, 2])],
            _ => {
                let rates = game.trade_rates(seat);
                let of = |kind| [Cards::of(kind, 1), Cards::of(kind, rates[kind])];
                let bundles = Resource::ALL.iter().copied().flat_map(of);
                bundles.chain([Cards::NONE]).map(Value::Cards).collect()
            }
        };
        let longer = |start: &Vec<Value>| {
            Vec::from_iter(values.iter().map(|it| [&start[..], &[*it]].concat()))
        };
        all = all.iter().flat_map(longer).collect();
    }
    // Where no question is asked, a few are as good as all: no answer is ever accepted.
    let is_asked = game.decision_for(seat).is_some() || option.kind == ActionKind::OfferTrade;
    let count = if is_asked { usize::MAX } else { 3 };
    all.iter().filter_map(|values| Action::from_values(word.number, values)).take(count).collect()
}

fn check_price(game: &Game, seat: Seat, option: &MoveOption) {
    use ActionKind::*;
    let Some(&action) = option.actions.first() else { return };
    let mut after = game.clone();
    after.set_chance(Chance::Manual);
    let events = after.apply_as(seat, action).expect("it is listed");
    let lost = |counter| {
        game.counter(seat, counter).zip(after.counter(seat, counter)).map(|(old, new)| old - new)
    };
    let paid = events.iter().find_map(|event| match *event {
        Event::Paid { seat: payer, cards, .. } if payer == seat => Some(cards),
        _ => None,
    });
    // Gold is bought at a rate, and for Fast Gold or a bid the player chooses the card.
    if !matches!(option.kind, BuyGold | UseFastGold | ChooseResource) {
        assert_eq!(paid.unwrap_or_default(), option.price.with(Resource::Gold, 0), "{option:?}");
    }
    if matches!(option.kind, BuyResource | PayRansom) {
        assert_eq!(lost(Counter::Gold), Some(option.price[Resource::Gold].into()), "{option:?}");
    }
    if let Some(Event::FishSpent { ones, twos, threes, boon: Some::<Boon>(_), .. }) = events.first()
    {
        let (fish, price) = (ones + 2 * twos + 3 * threes, option.tokens);
        assert!((price..price + 3).contains(&fish), "{fish} fish are paid for {option:?}");
    } else {
        let tokens = lost(Counter::TradeTokens).unwrap_or(0).max(0);
        assert_eq!(tokens, i32::from(option.tokens), "{option:?}");
    }
}

/// An action's targets are the places that its seat is then asked to choose from, unless chance
/// comes first.
pub struct Targets;

impl Property for Targets {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let (action, Some(seat)) =
            (step.request.action, step.request.seat.or(step.before.to_move()))
        else {
            return;
        };
        if !step.is_spot_check && random.u8(..8) > 0 {
            return;
        }
        let mut after = step.before.clone();
        after.set_chance(Chance::Manual);
        after.apply_as(seat, action).expect("it was accepted");
        let is_asked =
            after.decision_for(seat).is_some_and(|it| it.question.kind().name() != "main");
        let is_asked = is_asked && !after.legal_actions_for(seat).contains(&Action::Roll);
        let answers = after.legal_actions_for(seat).into_iter().filter(|_| is_asked);
        let mut places: Vec<Place> = answers.filter_map(|answer| answer.place()).collect();
        places.sort_unstable();
        places.dedup();
        // Another's hidden point may end the game, which the seat must not learn beforehand.
        if !after.is_over() {
            assert_eq!(step.before.view(seat).targets(action), Ok(places), "after {action}");
        }
    }
}

/// Points add up from their sources, and a roll pays what its payouts say.
pub struct Accounts;

impl Property for Accounts {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let (game, viewer) = (step.after, any_seat(step.after, random));
        let sum = |points: Vec<(PointSource, i32)>| points.iter().map(|it| it.1).sum::<i32>();
        let seat = Seat::new(random.u8(..game.players()));
        assert_eq!(sum(game.points(seat)), game.victory_points(seat), "the points of {seat}");
        let view = game.view(viewer);
        assert_eq!(sum(view.points(seat)), view.victory_points(seat), "as {viewer} sees them");
        if let Some((victim, hand)) = view.shown_hand() {
            assert!(step.after.turn() == viewer && hand == game.hand(victim) && victim != viewer);
            assert_eq!(view.sample(random.u64(..)).held(victim, Card::Ore), hand[Resource::Ore]);
        }
        check_payouts(step);
    }
}

/// It judges only a step in which nothing but the roll and its production happened.
fn check_payouts(step: &Step<'_>) {
    use EventKind::{EventCardDrawn, EventDieRolled, Produced, Rolled};
    let is_plain =
        |it: &Event| matches!(it.kind(), Rolled | Produced | EventCardDrawn | EventDieRolled);
    let has_produced = step.events.iter().any(|it| it.kind() == Produced);
    let (true, Some([red, other])) =
        (has_produced && step.events.iter().all(is_plain), step.after.dice())
    else {
        return;
    };
    let payouts = step.after.payouts(red + other);
    for seat in step.after.seats() {
        let own = payouts.iter().filter(|payout| payout.seat == seat);
        let owed =
            own.clone().try_fold(step.before.hand(seat), |hand, it| hand.checked_add(it.cards));
        assert_eq!(owed, Some(step.after.hand(seat)), "the payouts are {payouts:?}");
    }
}
