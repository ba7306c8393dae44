//! Sorting a seat's legal actions into options, and finding the cause for each that has none.
//!
//! No cause is worked out a second time here. For an option without actions, its rule names the
//! action that comes nearest to being legal, and the cause is what the engine says to that action.
//! Only where there is no such action, as without any site, does the rule name the cause itself.

use alloc::vec::Vec;

use super::{base, flow, prelude::*};
use crate::{Boon, MoveOption, Track, Wonder, state::Frame};

/// The options of `seat`, in the order of their kinds.
pub(crate) fn list<W: Width>(state: &State<W>, seat: Seat) -> Vec<MoveOption> {
    let mut legal = Vec::new();
    flow::list_for(state, seat, &mut legal);
    let mut options = Options {
        state,
        seat,
        kind: ActionKind::Roll,
        legal: &[],
        why_not_free: why_not_free(state, seat),
        trial: None,
        all: Vec::with_capacity(state.rules.actions.len() + 8),
    };
    let mut rest = &legal[..];
    for &kind in &state.rules.actions {
        options.kind = kind;
        (options.legal, rest) =
            rest.split_at(rest.iter().take_while(|it| it.kind() == kind).count());
        let count = options.all.len();
        base::options::add(state, seat, &mut options);
        hooks::options(state, seat, &mut options);
        if options.all.len() == count {
            let purchase = Purchase::of_answer(kind);
            options.answer(
                purchase.map_or(Hand::EMPTY, |it| base::bank::price(state, seat, it)).into(),
            );
        }
    }
    options.all
}

/// What `seat` is told for a move of its turn, unless it is free to make one.
fn why_not_free<W: Width>(state: &State<W>, seat: Seat) -> Option<IllegalAction> {
    let Some(decision) = flow::decision(state) else { return Some(IllegalAction::GameOver) };
    let waiting_on = flow::waiting_on(state);
    let question = match decision.question {
        _ if state.resigned.contains(seat) => return Some(IllegalAction::HasResigned { seat }),
        question if decision.seat.is_none() => {
            return Some(IllegalAction::ChancePending { question });
        }
        Question::AnswerOffer if seat == state.offer.maker => Question::CloseOffer,
        _ if !waiting_on.contains(seat) => {
            return Some(IllegalAction::NotYourMove { seat, waiting_on });
        }
        Question::Roll | Question::Main => return None,
        question => question,
    };
    Some(IllegalAction::DecisionPending { seat, question })
}

/// When a move can be made at all.
#[derive(Clone, Copy)]
pub(crate) enum Timing {
    /// In the seat's turn, after the roll.
    AfterRoll,
    /// In the seat's turn, before the roll too.
    InTurn,
    /// Whenever this holds.
    If(bool),
}

/// An option as its rule describes it.
#[derive(Clone, Copy)]
pub(crate) struct Button {
    pub(crate) timing: Timing,
    pub(crate) price: Cards,
    pub(crate) tokens: u8,
    pub(crate) track: Option<Track>,
    pub(crate) card: Option<Card>,
    pub(crate) boon: Option<Boon>,
    pub(crate) wonder: Option<Wonder>,
    /// It is never idle while it has an action.
    pub(crate) is_idle: bool,
}

impl Button {
    pub(crate) const AFTER_ROLL: Self = Self {
        timing: Timing::AfterRoll,
        price: Cards::NONE,
        tokens: 0,
        track: None,
        card: None,
        boon: None,
        wonder: None,
        is_idle: false,
    };
    pub(crate) const IN_TURN: Self = Self { timing: Timing::InTurn, ..Self::AFTER_ROLL };

    /// One that is shown only while it is due.
    pub(crate) const fn due_if(is_due: bool) -> Self {
        Self { timing: Timing::If(is_due), is_idle: !is_due, ..Self::AFTER_ROLL }
    }

    #[inline]
    pub(crate) fn buying<W: Width>(state: &State<W>, seat: Seat, purchase: Purchase) -> Self {
        Self { price: base::bank::price(state, seat, purchase).into(), ..Self::AFTER_ROLL }
    }

    pub(crate) const fn idle_if(self, is_idle: bool) -> Self {
        Self { is_idle, ..self }
    }
}

/// The options so far, and the kind that is next.
pub(crate) struct Options<'a, W: Width> {
    state: &'a State<W>,
    seat: Seat,
    pub(crate) kind: ActionKind,
    /// Those of that kind.
    legal: &'a [Action],
    why_not_free: Option<IllegalAction>,
    /// A copy to try actions on. A refusal leaves it as it was.
    trial: Option<(State<W>, Events)>,
    all: Vec<MoveOption>,
}

impl<W: Width> Options<'_, W> {
    /// Adds an option. If it is due and has no action, `nearest` is asked for one to try.
    #[inline]
    pub(crate) fn add(&mut self, button: Button, nearest: impl Fn() -> Verdict<Action>) {
        if self.push(button) {
            let refusal = nearest().and_then(|action| self.try_out(action)).err();
            self.refuse(refusal);
        }
    }

    /// [`add`](Self::add) for a rule that may have no place at which to try.
    #[inline]
    pub(crate) fn add_at(&mut self, button: Button, nearest: impl Fn() -> Verdict<Option<Action>>) {
        let no_target = IllegalAction::NoTarget { seat: self.seat, action: self.kind };
        self.add(button, || nearest()?.ok_or(no_target));
    }

    /// Adds an option whose actions the player composes. `check` says whether it may.
    pub(crate) fn add_unlisted(&mut self, button: Button, check: impl Fn() -> Verdict) {
        if self.push(button) {
            self.refuse(check().err());
        }
    }

    /// Adds an option that only ever answers a question.
    pub(crate) fn answer(&mut self, price: Cards) {
        self.push(Button::due_if(false));
        if let Some(option) = self.all.last_mut() {
            option.price = price;
        }
    }

    /// Returns whether the new option still needs its refusal.
    fn push(&mut self, button: Button) -> bool {
        let Button { timing, price, tokens, track, card, boon, wonder, is_idle } = button;
        let (kind, actions, refusal) = (self.kind, Vec::new(), None);
        let mut option = MoveOption {
            kind,
            track,
            card,
            boon,
            wonder,
            price,
            tokens,
            actions,
            refusal,
            is_idle,
        };
        if !self.legal.is_empty() {
            let mut actions = self.legal.to_vec();
            actions.retain(|action| option.covers(action));
            option.actions = actions;
        }
        let is_due = match timing {
            Timing::AfterRoll => {
                self.why_not_free.is_none() && self.state.turn.phase == Phase::Main
            }
            Timing::InTurn => self.why_not_free.is_none(),
            Timing::If(is_due) => is_due,
        };
        let is_refused = option.actions.is_empty();
        if !is_refused {
            option.is_idle = false;
            // A piece that answers a question is free.
            if let Some(Frame::Ask(_)) = self.state.agenda.top() {
                option.price = Cards::NONE;
            }
        } else if !is_due {
            option.refusal = Some(self.why_not_due());
        }
        self.all.push(option);
        is_refused && is_due
    }

    fn why_not_due(&self) -> IllegalAction {
        match self.why_not_free {
            Some(IllegalAction::DecisionPending { seat, question }) if !self.legal.is_empty() => {
                IllegalAction::NotAChoice { seat, question }
            }
            Some(refusal) => refusal,
            None if self.state.turn.phase == Phase::Roll => {
                IllegalAction::DecisionPending { seat: self.seat, question: Question::Roll }
            }
            None => IllegalAction::NotNow { action: self.kind },
        }
    }

    fn try_out(&mut self, action: Action) -> Verdict {
        let (trial, log) =
            self.trial.get_or_insert_with(|| (self.state.clone(), Events::default()));
        flow::route(trial, Some(self.seat), &action, log)?;
        self.trial = None;
        Ok(())
    }

    fn refuse(&mut self, refusal: Option<IllegalAction>) {
        if let Some(option) = self.all.last_mut() {
            option.refusal = refusal;
        }
    }
}
