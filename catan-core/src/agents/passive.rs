//! The agent `passive`, which moves for a player whose time has run out.

use alloc::vec::Vec;

use super::{Agent, heuristic::Heuristic};
use crate::{
    Action, Error, Question, View,
    wire::{Json, Wire},
};

/// It answers what is owed, takes what is free, and spends nothing. Among answers that are alike
/// in that, the heuristic chooses.
#[derive(Clone, Default)]
pub(super) struct Passive(Heuristic);

impl Agent for Passive {
    fn choose(&mut self, view: &View<'_>, legal: &[Action]) -> Option<Action> {
        use Action::{CancelTrade, EndTurn, Pass, RejectTrade, Roll};
        let question = view.seat().and_then(|seat| view.decision_for(seat)).map(|it| it.question);
        // At these, anything but passing gives up a card, a token, gold or a piece's place.
        let is_costly = {
            use Question::*;
            matches!(question, Some(Bid | SwapFish | March | Journey | SwiftJourney | Voyage))
        };
        let mut declining =
            [RejectTrade, CancelTrade, Roll, EndTurn].into_iter().chain(is_costly.then_some(Pass));
        if let Some(action) = declining.find(|action| legal.contains(action)) {
            return Some(action);
        }
        let options = view.options().into_iter().filter(|it| it.price.is_empty() && it.tokens == 0);
        let mut free = Vec::from_iter(options.flat_map(|option| option.actions));
        free.retain(|action| *action != Pass && legal.contains(action));
        self.0.bargaining.keeps_to_the_list = true;
        let pass = legal.iter().find(|&&action| action == Pass);
        self.0.choose(view, &free).or_else(|| pass.or(legal.first()).copied())
    }
}

impl Wire for Passive {
    fn read(json: &Json) -> Result<Self, Error> {
        Heuristic::read(json).map(Self)
    }

    fn write(&self) -> Json {
        self.0.write()
    }
}
