//! Offers and counter-offers that are composed card by card.
//!
//! A draft starts with a card to give, only grows, and ends by being sent. So it always ends, and
//! every draft can be completed.

use alloc::{vec, vec::Vec};
use core::iter;

use super::{Encoding, RelativeSeats, actions::Space};
use crate::{
    Action, Cards, Counter, Error, Question, Resource, Seat, Seats, Table, View,
    error::{ensure, invalid},
    game::with_state,
    rules::base::offers,
};

/// An offer that is being composed. The game knows nothing of it until it is sent.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(super) give: Cards,
    pub(super) get: Cards,
    /// With none, it goes to all.
    pub(super) partners: Seats,
}

impl Draft {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.give.is_empty()
    }

    fn action(&self, view: &View<'_>) -> Action {
        let Self { give, get, partners } = *self;
        if question(view) == Some(Question::AnswerOffer) {
            return Action::CounterOffer { give, get };
        }
        Action::OfferTrade { give, get, partners: (!partners.is_empty()).then_some(partners) }
    }
}

fn question(view: &View<'_>) -> Option<Question> {
    Some(view.decision_for(view.seat()?)?.question)
}

/// The indices that compose drafts. They follow all others.
#[derive(Clone)]
pub(crate) struct Drafting {
    /// What an offer can hold.
    goods: Vec<Resource>,
    /// The first index of each block.
    give: usize,
    get: usize,
    partner: usize,
    send: usize,
}

impl Drafting {
    /// Adds the blocks to `space`.
    pub(super) fn new(table: &Table, goods: &[Resource], space: &mut Space) -> Result<Self, Error> {
        let may_trade = table.rules().config.options.domestic_trade();
        ensure!(may_trade, "the part draft needs the option domestic_trade");
        ensure!(
            with_state!(&table.0, state => offers::cap(state)).is_some(),
            "the part draft needs the option max_offers_per_turn, so that every turn ends"
        );
        Ok(Self {
            goods: goods.into(),
            give: space.append("draft_give", vec![goods.len()]),
            get: space.append("draft_get", vec![goods.len()]),
            partner: space.append("draft_partner", vec![table.seats().len()]),
            send: space.append("draft_send", Vec::new()),
        })
    }

    #[cfg(feature = "agents")]
    #[inline]
    pub(crate) fn has(&self, index: usize) -> bool {
        (self.give..=self.send).contains(&index)
    }

    /// Hands `visit` each of its indices that the viewer may choose next, in ascending order.
    pub(crate) fn visit(&self, view: &View<'_>, draft: &Draft, visit: &mut dyn FnMut(usize)) {
        let (Some(seat), Some(asked @ (Question::Main | Question::AnswerOffer))) =
            (view.seat(), question(view))
        else {
            return;
        };
        let gold = view.counter(seat, Counter::Gold).unwrap_or(0).clamp(0, u8::MAX.into());
        let held = view.hand().with(Resource::Gold, gold as u8);
        if draft.is_empty() && !self.may_start(view, held) {
            return;
        }
        let Draft { give, get, partners } = *draft;
        let not_given = self.goods.iter().filter(|&&kind| give[kind] == 0).count();
        for (index, &kind) in (self.give..).zip(&self.goods) {
            let leaves_a_kind_to_get = give[kind] > 0 || not_given > 1;
            if give[kind] < held[kind] && get[kind] == 0 && leaves_a_kind_to_get {
                visit(index);
            }
        }
        if draft.is_empty() {
            return;
        }
        let stock = Cards::from(view.rules().bank).with(Resource::Gold, u8::MAX);
        for (index, &kind) in (self.get..).zip(&self.goods) {
            if give[kind] == 0 && get[kind] < stock[kind] {
                visit(index);
            }
        }
        if asked == Question::Main {
            let others = view.seats().without(seat).outside(partners).clockwise(seat);
            others.for_each(|other| visit(self.partner + RelativeSeats::of(view).relative(other)));
        }
        if !get.is_empty() {
            visit(self.send);
        }
    }

    /// The rules take any terms that the viewer can pay if they take one such.
    fn may_start(&self, view: &View<'_>, held: Cards) -> bool {
        let Some((given, _)) = held.iter().next() else { return false };
        let Some(&got) = self.goods.iter().find(|&&kind| kind != given) else { return false };
        let (give, get) = (Cards::of(given, 1), Cards::of(got, 1));
        view.check(Draft { give, get, partners: Seats::default() }.action(view)).is_ok()
    }

    /// Takes an index that may be chosen next. Sending gives the action, and leaves no draft.
    pub(crate) fn choose(
        &self,
        view: &View<'_>,
        draft: &mut Draft,
        index: usize,
    ) -> Option<Action> {
        let add = |cards: &mut Cards, kind: Resource| *cards = cards.with(kind, cards[kind] + 1);
        if index < self.get {
            add(&mut draft.give, self.goods[index - self.give]);
        } else if index < self.partner {
            add(&mut draft.get, self.goods[index - self.get]);
        } else if index < self.send {
            let partner = RelativeSeats::of(view).absolute(Seat((index - self.partner) as u8));
            draft.partners = draft.partners.with(partner);
        } else {
            return Some(core::mem::take(draft).action(view));
        }
        None
    }

    /// Indices that come to this draft.
    pub(crate) fn indices(&self, view: &View<'_>, draft: &Draft) -> Vec<usize> {
        let mut indices = Vec::new();
        for (first, cards) in [(self.give, draft.give), (self.get, draft.get)] {
            for (index, &kind) in (first..).zip(&self.goods) {
                indices.extend(iter::repeat_n(index, cards[kind].into()));
            }
        }
        let partner = |seat| self.partner + RelativeSeats::of(view).relative(seat);
        indices.extend((draft.partners & view.seats()).into_iter().map(partner));
        indices
    }
}

impl Encoding {
    /// The offer or counter-offer that some indices of [`OptionalPart::Draft`](super::OptionalPart)
    /// compose. The last is that of `draft_send`.
    ///
    /// # Errors
    /// `invalid_value` if the view is of other rules, an index is not legal after those before it,
    /// or the last does not send.
    ///
    /// ```
    /// # use catan_core::{*, encode::*};
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).max_offers_per_turn(3).seed(1))?;
    /// game.apply(Action::Roll)?;
    /// let (encoding, view) = (Encoding::with_parts(&game, &[OptionalPart::Draft])?, game.view(Seat::new(0)));
    /// let (give, get) = (Cards::of(Resource::Brick, 1), Cards::of(Resource::Wool, 2));
    /// let offer = Action::OfferTrade { give, get, partners: Some(Seat::new(2).into()) };
    ///
    /// let indices = encoding.offer_indices(&view, offer).unwrap();
    /// assert_eq!((indices.len(), encoding.offer(&view, &indices)?), (5, offer));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offer(&self, view: &View<'_>, indices: &[usize]) -> Result<Action, Error> {
        self.check_rules(view, "encoding")?;
        let (_, sent) = self.compose(view, indices)?;
        sent.ok_or_else(|| invalid!("the last index must be that of draft_send"))
    }

    /// The indices that compose an offer or a counter-offer, if the viewer may choose them now.
    /// [`offer`](Self::offer) has an example.
    pub fn offer_indices(&self, view: &View<'_>, action: Action) -> Option<Vec<usize>> {
        let (Action::OfferTrade { give, get, .. } | Action::CounterOffer { give, get }) = action
        else {
            return None;
        };
        let partners =
            if let Action::OfferTrade { partners, .. } = action { partners } else { None };
        let drafting = self.drafting.as_ref()?;
        let draft = Draft { give, get, partners: partners.unwrap_or_default() };
        let mut indices = drafting.indices(view, &draft);
        indices.push(drafting.send);
        (self.offer(view, &indices) == Ok(action)).then_some(indices)
    }

    /// The draft that some indices come to, none of which sends it.
    pub(crate) fn read_draft(&self, view: &View<'_>, indices: &[usize]) -> Result<Draft, Error> {
        let (draft, sent) = self.compose(view, indices)?;
        ensure!(sent.is_none(), "the draft has been sent: play its offer");
        Ok(draft)
    }

    fn compose(
        &self,
        view: &View<'_>,
        indices: &[usize],
    ) -> Result<(Draft, Option<Action>), Error> {
        let (mut draft, mut sent) = (Draft::default(), None);
        for (count, &index) in indices.iter().enumerate() {
            let drafting = self.drafting.as_ref();
            let drafting = drafting.ok_or_else(|| invalid!("a draft needs the part draft"))?;
            let mut is_legal = false;
            drafting.visit(view, &draft, &mut |legal| is_legal |= legal == index);
            ensure!(
                is_legal && sent.is_none(),
                "index {index} is not legal in a draft after {count} others"
            );
            sent = drafting.choose(view, &mut draft, index);
        }
        Ok((draft, sent))
    }
}
