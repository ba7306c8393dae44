//! What an agent remembers of its trade with other players, and the limits that it keeps to.
//!
//! It learns the answers to its offers from its next view, and so needs no events.

use alloc::vec::Vec;

use super::model::{Amounts, turn_number};
use crate::{
    Action, Cards, Error, QuestionKind, Resource, Seat, Seats, View,
    error::ensure,
    limits::MAX_PLAYERS,
    wire::{Fields, Json, Object, Wire},
};

/// A seat gets a third of the offers that the game allows in a turn, and never more than this.
const MOST_OFFERS_TO_A_SEAT: u8 = 8;
/// A seat may turn down so many turns' worth of offers before it gets fewer.
const PATIENCE_IN_TURNS: u32 = 2;
/// From then on it gets one turn's worth in so many rounds, until it takes one.
const ROUNDS_TO_RECOVER: u32 = 4;
/// After so many deals with one seat in a turn, only those that bring more cards are taken.
const MOST_EVEN_DEALS: usize = 2;
/// How many answers a guess at a seat's habits counts for.
const WEIGHT_OF_A_GUESS: f32 = 3.0;

/// A trade, from one seat's side.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Terms {
    pub(super) give: Cards,
    pub(super) get: Cards,
}

impl Terms {
    /// What `partner` stands by in the open offer, from the other side.
    pub(super) fn with(view: &View<'_>, partner: Seat) -> Option<Self> {
        let offer = view.offers().find(|offer| offer.seat == partner)?;
        Some(Self { give: offer.get, get: offer.give })
    }

    /// How many more cards it gets than it gives. Two gold buy a card.
    pub(super) fn surplus(self) -> f32 {
        let size = |it: Cards| Amounts::from(it).total() + f32::from(it[Resource::Gold]) / 2.0;
        size(self.get) - size(self.give)
    }

    /// No kind may be on both sides.
    pub(super) fn is_well_formed(self) -> bool {
        !self.give.is_empty()
            && !self.get.is_empty()
            && self.give.iter().all(|(kind, _)| self.get[kind] == 0)
    }

    /// 0 if it gives more cards than it gets, 1 if as many, and 2 if fewer.
    fn shape(self) -> usize {
        usize::from(self.surplus() >= 0.0) + usize::from(self.surplus() > 0.0)
    }

    /// The terms that differ from these by one card, and that `hand` can pay.
    pub(super) fn neighbors(self, view: &View<'_>) -> Vec<Self> {
        let varied = |cards: Cards| {
            let one = |kind| Cards::of(kind, 1);
            let fewer = || cards.iter().filter_map(move |(kind, _)| cards.checked_sub(one(kind)));
            let more =
                move |it: Cards| view.resources().filter_map(move |kind| it.checked_add(one(kind)));
            Vec::from_iter(fewer().chain(more(cards)).chain(fewer().flat_map(more)))
        };
        let gives = varied(self.give).into_iter().map(|give| Self { give, ..self });
        let mut all = Vec::from_iter(varied(self.get).into_iter().map(|get| Self { get, ..self }));
        // Whoever asked for a kind wants that, and no other.
        all.extend(gives.filter(|it| self.give.contains(it.give)));
        all.retain(|it| *it != self && it.is_well_formed() && view.hand().contains(it.give));
        all
    }
}

/// Each way to take one or two cards from some.
pub(super) fn bundles(cards: Cards) -> Vec<Cards> {
    let kinds = Vec::from_iter(cards.iter().map(|it| it.0).filter(|&it| it != Resource::Gold));
    let pairs = kinds
        .iter()
        .enumerate()
        .flat_map(|(at, &a)| kinds[at..].iter().map(move |&b| [a, b].into()));
    let all = kinds.iter().map(|&kind| Cards::of(kind, 1)).chain(pairs);
    all.filter(|&bundle| cards.contains(bundle)).collect()
}

/// How one seat has answered.
#[derive(Clone, Copy, Default)]
struct Habits {
    /// By shape of the terms: how many offers it has had, and how many it has taken.
    asked: [u32; 3],
    taken: [u32; 3],
    /// Each refusal adds [`ROUNDS_TO_RECOVER`], and each round takes some off.
    annoyance: u32,
}

#[derive(Clone, Default)]
pub(super) struct Bargaining {
    /// Set for one decision by a caller that takes no move but those that it lists.
    pub(super) keeps_to_the_list: bool,
    turn: i32,
    /// Its offers and counter-offers in that turn.
    made: Vec<Action>,
    /// Whether the last of those is an offer whose answers have not been noted.
    is_waiting: bool,
    /// A seat for each offer that it has accepted in that turn.
    accepted: Vec<Seat>,
    habits: [Habits; MAX_PLAYERS as usize],
}

fn offers_to_a_seat(view: &View<'_>) -> u32 {
    view.offer_cap().map_or(0, |cap| cap.div_ceil(3).min(MOST_OFFERS_TO_A_SEAT)).into()
}

/// The terms and the partners of an offer that the viewer has made.
fn offer_of(view: &View<'_>, action: Action) -> Option<(Terms, Seats)> {
    let Action::OfferTrade { give, get, partners } = action else { return None };
    Some((Terms { give, get }, partners.unwrap_or(view.seats().without(view.seat()?))))
}

impl Bargaining {
    /// Whether there is any trade to think of or to note.
    #[inline]
    pub(super) fn is_needed(view: &View<'_>) -> bool {
        view.offer_cap().is_some()
            || view.rules().config.options.listed_offers() > 0
            || view.offers().next().is_some()
    }

    /// Takes in the view of a new decision.
    pub(super) fn follow(&mut self, view: &View<'_>) {
        let last = self.made.last().filter(|_| core::mem::take(&mut self.is_waiting));
        if let Some((terms, partners)) = last.and_then(|&last| offer_of(view, last)) {
            let is_open = view.offers().next().is_some_and(|it| Some(it.seat) == view.seat());
            for partner in partners & view.seats() {
                let (habits, shape) = (&mut self.habits[partner.index()], terms.shape());
                let answer = Terms::with(view, partner).filter(|_| is_open);
                habits.asked[shape] = habits.asked[shape].saturating_add(1);
                habits.taken[shape] =
                    habits.taken[shape].saturating_add((answer == Some(terms)).into());
                // A counter-offer too shows a will to trade.
                habits.annoyance =
                    answer.map_or(habits.annoyance.saturating_add(ROUNDS_TO_RECOVER), |_| 0);
            }
        }
        let turn = turn_number(view);
        if turn != self.turn {
            let round = |turn: i32| turn / i32::from(view.players());
            let relief =
                round(turn).abs_diff(round(self.turn)).saturating_mul(offers_to_a_seat(view));
            self.habits
                .iter_mut()
                .for_each(|it| it.annoyance = it.annoyance.saturating_sub(relief));
            (self.turn, self.made, self.accepted) = (turn, Vec::new(), Vec::new());
        }
    }

    /// Takes note of the agent's own move.
    pub(super) fn note(&mut self, view: &View<'_>, action: Action) {
        match action {
            Action::OfferTrade { .. } | Action::CounterOffer { .. } => {
                self.is_waiting = matches!(action, Action::OfferTrade { .. });
                self.made.push(action);
            }
            Action::AcceptTrade => self.accepted.extend(view.offers().next().map(|it| it.seat)),
            _ => {}
        }
    }

    /// Whether it would hear of another deal with the maker of the open offer.
    pub(super) fn may_accept(&self, maker: Seat, terms: Terms) -> bool {
        terms.surplus() > 0.0
            || self.accepted.iter().filter(|&&it| it == maker).count() < MOST_EVEN_DEALS
    }

    /// Whether its last offer was of these terms, and to this seat among others.
    pub(super) fn has_offered(&self, view: &View<'_>, partner: Seat, terms: Terms) -> bool {
        let offer = self.made.last().and_then(|&last| offer_of(view, last));
        offer.is_some_and(|(offered, partners)| offered == terms && partners.contains(partner))
    }

    /// How likely `partner` is to take these terms if it has the cards, going by their shape.
    pub(super) fn readiness(&self, partner: Seat, terms: Terms) -> f32 {
        let (habits, shape) = (self.habits[partner.index()], terms.shape());
        let usual = [0.5, 0.3, 0.1][shape];
        (habits.taken[shape] as f32 + WEIGHT_OF_A_GUESS * usual)
            / (habits.asked[shape] as f32 + WEIGHT_OF_A_GUESS)
    }

    /// What the viewer may propose now, if it may choose from `legal`.
    pub(super) fn openings<'a>(
        &'a self,
        view: &'a View<'a>,
        legal: &'a [Action],
    ) -> Option<Openings<'a>> {
        let seat = view.seat()?;
        let question = view.decision_for(seat)?.question.kind();
        // A caller that has narrowed the choice gets no move from outside it.
        let is_free = matches!(question, QuestionKind::Main | QuestionKind::AnswerOffer)
            && view.offer_cap().is_some_and(|cap| self.made.len() < cap.into())
            && !self.keeps_to_the_list
            && !view.hand().is_empty()
            && view.legal_actions().len() == legal.len();
        let is_listed = legal.iter().any(|it| matches!(it, Action::OfferTrade { .. }));
        (is_free || is_listed).then_some(Openings { memory: self, view, legal, seat, is_free })
    }
}

/// The proposals that an agent allows itself at one decision.
pub(super) struct Openings<'a> {
    memory: &'a Bargaining,
    view: &'a View<'a>,
    legal: &'a [Action],
    seat: Seat,
    /// Whether it may go beyond the listed offers.
    is_free: bool,
}

impl Openings<'_> {
    fn offers_to(&self, partner: Seat) -> impl Iterator<Item = Terms> {
        let offers = self.memory.made.iter().filter_map(|&action| offer_of(self.view, action));
        offers.filter(move |it| it.1.contains(partner)).map(|it| it.0)
    }

    /// How many more offers a seat may get in this turn.
    pub(super) fn offers_left(&self, partner: Seat) -> u32 {
        if !self.is_free {
            return 1;
        }
        let most = offers_to_a_seat(self.view);
        let patience = PATIENCE_IN_TURNS * most * ROUNDS_TO_RECOVER;
        let spare = patience.saturating_sub(self.memory.habits[partner.index()].annoyance);
        most.saturating_sub(self.offers_to(partner).count() as u32).min(spare / ROUNDS_TO_RECOVER)
    }

    /// The seats that may get an offer.
    pub(super) fn partners(&self) -> Seats {
        let is_open = |seat| self.view.hand_size(seat) > 0 && self.offers_left(seat) > 0;
        self.view.seats().without(self.seat).filter(is_open)
    }

    /// Whether it may put these terms to `partner`, who has had none as good in this turn.
    pub(super) fn is_new(&self, partner: Seat, terms: Terms) -> bool {
        let Terms { give, get } = terms;
        terms.is_well_formed()
            && (self.is_free
                || self.legal.contains(&Action::OfferTrade { give, get, partners: None }))
            && !self.offers_to(partner).any(|it| it.give.contains(give) && get.contains(it.get))
    }

    /// The move that makes an offer, if the rules allow it.
    pub(super) fn offer(&self, Terms { give, get }: Terms, partners: Seats) -> Option<Action> {
        let offer = Action::OfferTrade { give, get, partners: self.is_free.then_some(partners) };
        self.view.check(offer).is_ok().then_some(offer)
    }

    /// Whether it may counter the open offer. It does so once in a turn.
    pub(super) fn may_counter(&self) -> bool {
        self.is_free && self.memory.made.iter().all(|it| !matches!(it, Action::CounterOffer { .. }))
    }

    /// The move that makes a counter-offer, if the rules allow it.
    pub(super) fn counter(&self, Terms { give, get }: Terms) -> Option<Action> {
        let counter = Action::CounterOffer { give, get };
        self.view.check(counter).is_ok().then_some(counter)
    }
}

impl Wire for Habits {
    fn read(json: &Json) -> Result<Self, Error> {
        let numbers: Vec<u32> = Wire::read(json)?;
        ensure!(numbers.len() == 7, "expected 7 numbers, found {}", numbers.len());
        let [asked, taken] = [0, 3].map(|from| core::array::from_fn(|at| numbers[from + at]));
        Ok(Self { asked, taken, annoyance: numbers[6] })
    }

    fn write(&self) -> Json {
        Json::list_of(self.asked.into_iter().chain(self.taken).chain([self.annoyance]))
    }
}

impl Wire for Bargaining {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let habits: Vec<Habits> = fields.required("habits")?;
            Ok(Self {
                keeps_to_the_list: false,
                turn: fields.required("turn")?,
                made: fields.required("offered")?,
                is_waiting: fields.required("waiting")?,
                accepted: fields.required("accepted")?,
                habits: core::array::from_fn(|at| habits.get(at).copied().unwrap_or_default()),
            })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("turn", self.turn).set("offered", self.made.write());
        object.put("waiting", self.is_waiting).set("accepted", self.accepted.write());
        object.set("habits", Json::list_of(self.habits)).finish()
    }
}
