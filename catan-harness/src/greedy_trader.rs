//! A habit with which to cheat weak traders: one card for all that a partner has, then for less.

use catan_core::{Action, Cards, Counter, Game, QuestionKind, Seat};

/// So many offers are tried in a turn, the greediest first.
const MOST_OFFERS: usize = 120;

/// It sees every hand, which makes it harder to resist than any fair player.
#[derive(Default)]
pub struct GreedyTrader {
    turn: Option<i32>,
    tried: Vec<Action>,
}

impl GreedyTrader {
    /// Its move for `seat`, or `None` to leave the move to an ordinary agent.
    pub fn choose(&mut self, game: &Game, seat: Seat) -> Option<Action> {
        let turn = game.counter(None, Counter::TurnNumber);
        if std::mem::replace(&mut self.turn, turn) != turn {
            self.tried.clear();
        }
        match game.decision_for(seat)?.question.kind() {
            QuestionKind::CloseOffer => {
                let mut offers = game.offers();
                let (own, answer) = (offers.next()?, offers.next()?);
                let is_accepted = (answer.give, answer.get) == (own.get, own.give);
                Some(if is_accepted {
                    Action::ConfirmTrade { partner: answer.seat }
                } else {
                    Action::CancelTrade
                })
            }
            QuestionKind::Main if self.tried.len() < MOST_OFFERS => {
                let is_new =
                    |it: &Action| !self.tried.contains(it) && game.check(seat, *it).is_ok();
                let offer = offers(game, seat).find(is_new)?;
                self.tried.push(offer);
                Some(offer)
            }
            _ => None,
        }
    }
}

/// Each offer of one card for two or more, the largest first.
fn offers(game: &Game, seat: Seat) -> impl Iterator<Item = Action> {
    let mut all = Vec::new();
    for partner in game.seats().without(seat) {
        for get in parts(game.hand(partner)).into_iter().filter(|part| part.total() >= 2) {
            let kinds = game.hand(seat).iter().filter(|&(kind, _)| get[kind] == 0);
            all.extend(kinds.map(|(kind, _)| (Cards::of(kind, 1), get, Some(partner.into()))));
        }
    }
    all.sort_by_key(|&(_, get, _)| std::cmp::Reverse(get.total()));
    all.into_iter().map(|(give, get, partners)| Action::OfferTrade { give, get, partners })
}

fn parts(hand: Cards) -> Vec<Cards> {
    hand.iter().fold(vec![Cards::NONE], |parts, (kind, held)| {
        parts.iter().flat_map(|part| (0..=held).map(move |count| part.with(kind, count))).collect()
    })
}
