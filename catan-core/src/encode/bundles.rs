//! The blocks of the actions that name cards. No product of fields describes them.

use alloc::{vec, vec::Vec};

use crate::{Action, ActionKind, Cards, Resource, rules::base::offers::MENU, state::Ruleset};

/// The shape and the actions of such a kind's block. A maritime trade stands for any rate.
pub(super) fn block(rules: &Ruleset, kind: ActionKind) -> Option<(Vec<usize>, Vec<Action>)> {
    let kinds = rules.bank.kinds();
    let count = kinds.count();
    let swaps = kinds.flat_map(|given| kinds.without(given).map(move |got| (given, got)));
    let one = |kind| Cards::of(kind, 1);
    Some(match kind {
        ActionKind::Discard => {
            (vec![count], kinds.map(|kind| Action::Discard { cards: one(kind) }).collect())
        }
        ActionKind::PlayYearOfPlenty => {
            let basic = Resource::BASIC.into_iter();
            let pairs = basic.clone().flat_map(|first| {
                basic.clone().skip(first as usize).map(move |second| Cards::from([first, second]))
            });
            // A bank that is down to its last card gives that alone.
            let picks = pairs.chain(basic.clone().map(one));
            let actions: Vec<_> = picks.map(|cards| Action::PlayYearOfPlenty { cards }).collect();
            (vec![actions.len()], actions)
        }
        ActionKind::MaritimeTrade => {
            let trade = |(given, got)| Action::MaritimeTrade { give: one(given), get: one(got) };
            (vec![count, count - 1], swaps.map(trade).collect())
        }
        ActionKind::OfferTrade => {
            let offers = swaps.flat_map(|(given, got)| {
                MENU.map(|(give, get)| Action::OfferTrade {
                    give: Cards::of(given, give),
                    get: Cards::of(got, get),
                    partners: None,
                })
            });
            (vec![count, count - 1, MENU.len()], offers.collect())
        }
        _ => return None,
    })
}

/// The one kind among some cards, and its count.
#[inline]
pub(super) fn sole(cards: Cards) -> Option<(Resource, u8)> {
    let kind = cards.hand().kinds().next()?;
    (cards == cards.hand().only(kind).into()).then(|| (kind, cards.hand().count(kind)))
}

/// The position of an offer's counts in the menu, and the menu's length.
#[inline]
pub(super) fn on_menu(give: u8, get: u8) -> Option<(usize, usize)> {
    Some((MENU.iter().position(|&counts| counts == (give, get))?, MENU.len()))
}
