//! Which moves of chance and of the opponents a win must hold against.

use alloc::vec::Vec;

use super::order::is_plain;
use crate::{Action, Card, Counter, Game, Module, Question, Seat, agents::model::count};

/// Whether the possible answers to a question, of chance or an opponent, depend on hidden cards.
pub(super) fn is_hidden(question: Question, seat: Seat) -> bool {
    use Question::*;
    match question {
        ProgressCard { seat: drawer, .. } | FishToken { seat: drawer } => drawer == seat,
        StolenCard { .. }
        | DevelopmentCard
        | ForcedResource
        | Wedding
        | CommercialHarbor
        | GiveToNeighbor
        | GiveAssistance
        | Bid => true,
        _ => false,
    }
}

/// Whether what the seat's own answer to a question brings depends on hidden cards.
pub(super) fn reveals(question: Question) -> bool {
    use Question::*;
    matches!(question, ResourceMonopoly | TradeMonopoly | MasterMerchant)
}

/// The answers to `question` that differ for `seat`, which is not the one to answer.
pub(super) fn outcomes(game: &Game, question: Question, seat: Seat) -> Vec<Action> {
    use Question::*;
    let mut all = game.legal_actions();
    match question {
        // Only the red die matters beside the total, for progress cards and the pirate fleet.
        Dice | LandingRoll { .. } => {
            let total = |action: &Action| match action {
                Action::Dice { dice: [red, other] } => red + other,
                _ => 0,
            };
            // A win most often fails on a 7 that costs cards, or on a roll that brings nothing.
            let discards = game.hand_size(seat) as i32 > count(game, seat, Counter::HandLimit);
            let worst = if discards { [7, 2] } else { [2, 7] };
            all.sort_by_key(|it| (worst.map(|worst| total(it) != worst), total(it)));
            if question != Dice
                || is_plain(&game.view(seat)) && !game.has_module(Module::CitiesAndKnights)
            {
                all.dedup_by_key(|it| total(it));
            }
        }
        // The ship brings no card, and so fails soonest.
        EventDie => all.reverse(),
        // What an opponent discards is lost to a Monopoly. It is taken to keep to one kind.
        Discard if game.held(seat, Card::Monopoly) > 0 => {}
        ProgressCard { seat: drawer, .. } | FishToken { seat: drawer } if drawer == seat => {}
        LostCard { victim } if victim == seat => {}
        // These concern another seat alone.
        Discard
        | TakeResource
        | Aqueduct
        | ProgressCard { .. }
        | DiscardProgressCard
        | ChooseDeck
        | LoseCity
        | DamageRoad
        | FishToken { .. }
        | SwapFish
        | LostCard { .. } => all.truncate(1),
        _ => {}
    }
    all
}
