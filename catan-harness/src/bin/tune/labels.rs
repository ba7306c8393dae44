//! Positions that differ by a move or a trade, each labelled by playouts on the same dice.
//!
//! Finished games never show the moves that were not made, and it is those that a search must rank.

use catan_core::{
    Action, Cards, Config, Counter, Game, QuestionKind, Seat,
    agents::tuning::{BoardCache, Chances, Network, Playout, Weights},
};
use fastrand::Rng;

use crate::{Fallible, spsa::SEEDS};

/// How many positions are compared.
const SIBLINGS: usize = 4;
/// The share of the decisions that get siblings, in the set-up and after it. The positions of one
/// game are much alike, so it is better to play many games.
const SHARES: [f32; 2] = [0.1, 0.04];
/// A game that has not ended by this turn is left. Most end by the 100th.
const TURN_LIMIT: i32 = 250;

/// How many playouts each position gets. More positions are worth more than better labels.
const PLAYOUTS: u32 = 2;

/// The start of a turn.
pub struct Position {
    /// By seat: the numbers and values of the inputs that are not 0.
    pub inputs: Vec<Box<[(u8, f32)]>>,
    pub label: Chances,
}

pub type Siblings = Vec<Position>;

fn turn_of(game: &Game) -> i32 {
    game.counter(None, Counter::TurnNumber).unwrap_or(0)
}

/// Plays one game, and adds siblings from along its way. In a playout, the network is asked who
/// will win after `horizon` turns and after twice as many, and the mean counts.
pub fn label_game(
    config: &Config,
    network: &Network,
    horizon: i32,
    random: &mut Rng,
    out: &mut Vec<Siblings>,
) -> Fallible<()> {
    let (cache, game) =
        (&mut BoardCache::default(), Game::new(config.clone().seed(random.u64(SEEDS..)))?);
    let (weights, mut playout) = (Weights::of(&game), Playout::new(cache, game));
    while let Some(seat) = playout.game.to_move().filter(|_| turn_of(&playout.game) < TURN_LIMIT) {
        if random.f32() > SHARES[usize::from(turn_of(&playout.game) > 0)] {
            playout.step(|_| weights);
            continue;
        }
        let parent = playout.game.clone();
        let children = children(&mut playout, seat, random);
        if children.len() < 2 {
            playout.game = parent;
            playout.step(|_| weights);
            continue;
        }
        let (seed, mut siblings, mut best) = (random.u64(..), Siblings::new(), (0, f32::MIN));
        for (at, (child, is_trade)) in children.iter().enumerate() {
            playout.game.clone_from(child);
            playout.play_to(turn_of(&parent) + 1);
            // The game goes on with the move that the network likes best, give or take. So the
            // positions come to be those of a strong player, with some variety.
            let worth = playout.chances(network)[seat.index()] + 0.02 * random.f32();
            if worth > best.1 && (!is_trade || random.u8(..4) == 0) {
                best = (at, worth);
            }
            if !playout.game.is_over() {
                siblings.push(label(&mut playout, network, horizon, seed));
            }
        }
        out.extend((!siblings.is_empty()).then_some(siblings));
        playout.game.clone_from(&children[best.0].0);
    }
    Ok(())
}

/// The game after the heuristic's move, and after some others. Each says whether it was a trade.
fn children(playout: &mut Playout<'_>, seat: Seat, random: &mut Rng) -> Vec<(Game, bool)> {
    let (mut ideas, parent) = (playout.ideas(seat), &playout.game);
    let is_main = parent.decision().is_some_and(|it| it.question.kind() == QuestionKind::Main);
    let mut children = Vec::new();
    for number in 0..SIBLINGS {
        if number > 0 && is_main && (ideas.is_empty() || random.u8(..4) == 0) {
            children.extend(after_some_trade(parent, seat, random).map(|game| (game, true)));
        } else if !ideas.is_empty() {
            // The better ideas are the likelier.
            let share = if number == 0 { 0.0 } else { random.f32() * random.f32() };
            let (mut child, idea) =
                (parent.clone(), ideas.remove((share * ideas.len() as f32) as usize));
            if child.apply_as(seat, idea).is_ok() {
                // Now and then the turn ends there, lest the heuristic make the same of every move.
                if number > 0
                    && is_main
                    && turn_of(&child) == turn_of(parent)
                    && random.u8(..4) == 0
                {
                    child.apply_as(seat, Action::EndTurn).ok();
                }
                children.push((child, false));
            }
        }
    }
    children
}

fn after_some_trade(game: &Game, seat: Seat, random: &mut Rng) -> Option<Game> {
    let partner = random.choice(Vec::from_iter(game.seats().without(seat)))?;
    let mut some_cards = |seat, barred: Cards| {
        let kinds = game.hand(seat).iter().filter(|&(kind, _)| barred[kind] == 0);
        let mut cards = Vec::from_iter(kinds.flat_map(|(kind, count)| vec![kind; count.into()]));
        random.shuffle(&mut cards);
        let picked = cards.into_iter().take(random.usize(1..=2));
        picked.fold(Cards::NONE, |all, kind| all.with(kind, all[kind] + 1))
    };
    let give = some_cards(seat, Cards::NONE);
    let (get, mut game) = (some_cards(partner, give), game.clone());
    game.apply_as(seat, Action::OfferTrade { give, get, partners: Some(partner.into()) }).ok()?;
    game.apply_as(partner, Action::AcceptTrade).ok()?;
    game.apply_as(seat, Action::ConfirmTrade { partner }).ok().map(|_| game)
}

fn label(playout: &mut Playout<'_>, network: &Network, horizon: i32, seed: u64) -> Position {
    let (start, mut position) =
        (playout.game.clone(), Position { inputs: Vec::new(), label: Chances::default() });
    playout.describe(|it| {
        position.inputs.push(it.iter().map(|(at, value)| (at as u8, value)).collect())
    });
    for number in 0..PLAYOUTS {
        playout.game.clone_from(&start);
        playout.game.reseed(seed.wrapping_add(number.into()));
        for turns in [horizon, 2 * horizon] {
            playout.play_to(turn_of(&start) + turns);
            for (label, chance) in position.label.iter_mut().zip(playout.chances(network)) {
                *label += chance / (2 * PLAYOUTS) as f32;
            }
        }
    }
    position
}
