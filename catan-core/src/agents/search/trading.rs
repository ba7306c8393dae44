//! Trade between players, judged by the chances to win with and without it.
//!
//! The chances sum to 1, so a partner's gain is already a loss to everybody else. A part of it is
//! charged again, since whoever proposes a trade knows best what it is good for.

use alloc::vec::Vec;

use super::trials::{Line, Trials};
use crate::{
    Action, Cards, Seat, Seats, View,
    agents::{
        bargaining::{Bargaining, Openings, Terms, bundles},
        model::when,
        value::Chances,
    },
};

/// On how many samples a trade is judged.
const SAMPLES: usize = 12;
/// How many of the terms that look best on one sample are judged on all.
const SHORT_LIST: usize = 12;
/// Only very large hands have more terms than can be looked at in so many steps.
const STEPS_FOR_A_PARTNER: u64 = 6000;
/// The least gain in its chance to win for which it trades.
const MARGIN: f32 = 0.003;
/// How much of a partner's gain is charged for.
const SHARE_OF_PARTNERS_GAIN: f32 = 0.2;
/// What it charges for each card that it would have fewer, in a deal that another seat began. Many
/// offers would find each error of the network, and this keeps those from costing it cards.
const PRICE_OF_A_CARD: f32 = 0.04;
/// How fast a partner's gain makes it likelier to accept.
const APPEAL: f32 = 30.0;
/// No offer is made that is less likely to be taken.
const LEAST_PROSPECT: f32 = 0.04;

/// What a trade would bring, if the partner has the cards.
#[derive(Clone, Copy)]
struct Deal {
    partner: Seat,
    terms: Terms,
    /// The gain in the agent's chance to win, less the charge and the margin.
    worth: f32,
    /// The gain in the partner's chance.
    partners_gain: f32,
    /// The share of the samples in which the partner has the cards.
    is_held: f32,
}

pub(super) struct Trader<'a, 'b> {
    trials: &'a mut Trials<'b>,
    view: &'b View<'b>,
    memory: &'a Bargaining,
    seat: Seat,
    /// How the turn would go on without a trade.
    otherwise: Line,
    /// By sample: the chances by the end of that.
    usual: Vec<Chances>,
}

impl<'a, 'b> Trader<'a, 'b> {
    /// `otherwise` is the seat's plan for its turn. With an offer open there is none.
    pub(super) fn new(
        trials: &'a mut Trials<'b>,
        memory: &'a Bargaining,
        seat: Seat,
        otherwise: Line,
    ) -> Self {
        let view = trials.view;
        let cancel = Line::from_iter(view.offers().next().map(|it| (it.seat, Action::CancelTrade)));
        let usual = Vec::from_iter((0..SAMPLES).map(|number| {
            trials.begin(if cancel.is_empty() { &otherwise } else { &cancel }, number);
            trials.finish(1)
        }));
        Self { trials, view, memory, seat, otherwise, usual }
    }

    /// The offer with the best prospect, if any is worth making.
    pub(super) fn offer(&mut self, openings: &Openings<'_>) -> Option<Action> {
        let (seat, gives, mut deals) = (self.seat, bundles(self.view.hand()), Vec::new());
        let propose = |partner: Seat, Terms { give, get }| {
            let offer = Action::OfferTrade { give, get, partners: Some(partner.into()) };
            [
                (seat, offer),
                (partner, Action::AcceptTrade),
                (seat, Action::ConfirmTrade { partner }),
            ]
        };
        for partner in openings.partners() {
            let end = self.trials.playout.steps + STEPS_FOR_A_PARTNER;
            for (get, holders) in self.likely_bundles(partner) {
                let all = gives.iter().map(|&give| Terms { give, get });
                for terms in all.filter(|&terms| openings.is_new(partner, terms)) {
                    if self.trials.playout.steps >= end {
                        break;
                    }
                    let deal = self.judge(partner, terms, &propose(partner, terms), &holders[..1]);
                    let is_held = holders.len() as f32 / SAMPLES as f32;
                    deals.extend(deal.filter(|it| it.worth > 0.0).map(|it| Deal { is_held, ..it }));
                }
            }
        }
        let rank = |this: &Self, deal: &Deal| {
            // With offers to spare it tries the better deal first, and else the likelier one.
            let (prospect, left) = (this.prospect(deal), openings.offers_left(deal.partner) as f32);
            deal.worth * prospect / (prospect + 1.0 / left)
        };
        deals.retain(|deal| self.prospect(deal) >= LEAST_PROSPECT);
        deals.sort_by(|a, b| rank(self, b).total_cmp(&rank(self, a)));
        deals.truncate(SHORT_LIST);
        let deals =
            Vec::from_iter(deals.into_iter().filter_map(|Deal { partner, terms, .. }| {
                self.judge_fully(partner, terms, &propose(partner, terms))
            }));
        let good =
            || deals.iter().filter(|it| it.worth > 0.0 && self.prospect(it) >= LEAST_PROSPECT);
        let best = good().max_by(|a, b| rank(self, a).total_cmp(&rank(self, b)))?;
        let partners = good().filter(|it| it.terms == best.terms).map(|it| it.partner);
        openings.offer(best.terms, Seats::from_iter(partners))
    }

    /// Which of the `legal` moves to make about the open offer of `maker`, or else a counter-offer.
    pub(super) fn settle(
        &mut self,
        maker: Seat,
        legal: &[Action],
        openings: Option<&Openings<'_>>,
    ) -> Option<Action> {
        let deal = if maker == self.seat {
            self.confirm(
                self.view
                    .seats()
                    .filter(|partner| legal.contains(&Action::ConfirmTrade { partner })),
            )
        } else {
            self.answer(maker, legal.contains(&Action::AcceptTrade), openings)
        };
        let mut no_deal = [Action::RejectTrade, Action::CancelTrade].into_iter();
        deal.or(no_deal.find(|it| legal.contains(it))).or(legal.first().copied())
    }

    /// Its answer to the open offer of `maker`, unless that is to reject it.
    fn answer(
        &mut self,
        maker: Seat,
        can_accept: bool,
        openings: Option<&Openings<'_>>,
    ) -> Option<Action> {
        let (seat, offered) = (self.seat, Terms::with(self.view, maker)?);
        let answer = |action| [(seat, action), (maker, Action::ConfirmTrade { partner: seat })];
        if can_accept
            && self.memory.may_accept(maker, offered)
            && self
                .judge_fully(maker, offered, &answer(Action::AcceptTrade))
                .is_some_and(|it| it.worth > 0.0)
        {
            return Some(Action::AcceptTrade);
        }
        let openings = openings.filter(|it| it.may_counter())?;
        let counters = offered.neighbors(self.view).into_iter().filter_map(|terms| {
            let counter = Action::CounterOffer { give: terms.give, get: terms.get };
            self.memory.may_accept(maker, terms).then_some(())?;
            self.judge_fully(maker, terms, &answer(counter))
        });
        // The maker should still gain by it.
        let fair =
            counters.filter(|it| it.worth > 0.0 && it.partners_gain > 0.0 && it.is_held >= 0.5);
        let rank = |deal: &Deal| deal.worth.min(deal.partners_gain) * deal.is_held;
        openings.counter(fair.max_by(|a, b| rank(a).total_cmp(&rank(b)))?.terms)
    }

    /// Which of the `willing` to trade with, if any.
    fn confirm(&mut self, willing: Seats) -> Option<Action> {
        let deals = willing.into_iter().filter_map(|partner| {
            let terms = Terms::with(self.view, partner)?;
            let deal =
                self.judge_fully(partner, terms, &[(self.seat, Action::ConfirmTrade { partner })])?;
            Some((deal, self.memory.has_offered(self.view, partner, terms)))
        });
        // It stands by what it has offered, though other samples may judge that a little less well.
        let (best, _) = deals
            .filter(|&(deal, is_promised)| is_promised || deal.worth > 0.0)
            .max_by(|a, b| a.0.worth.total_cmp(&b.0.worth))?;
        Some(Action::ConfirmTrade { partner: best.partner })
    }

    /// How likely the partner is to take a deal.
    fn prospect(&self, deal: &Deal) -> f32 {
        let appeal = (0.8 + APPEAL * deal.partners_gain).clamp(0.3, 1.6);
        deal.is_held * (appeal * self.memory.readiness(deal.partner, deal.terms)).min(1.0)
    }

    /// What `partner` may have to give, each with the samples in which it does.
    fn likely_bundles(&mut self, partner: Seat) -> Vec<(Cards, Vec<usize>)> {
        let mut found: Vec<(Cards, Vec<usize>)> = Vec::new();
        for number in 0..SAMPLES {
            for bundle in bundles(self.trials.sample(number).hand(partner)) {
                match found.iter_mut().find(|it| it.0 == bundle) {
                    Some((_, holders)) => holders.push(number),
                    None => found.push((bundle, Vec::from([number]))),
                }
            }
        }
        found.retain(|(_, holders)| holders.len() >= SAMPLES / 4);
        found
    }

    fn judge_fully(
        &mut self,
        partner: Seat,
        terms: Terms,
        moves: &[(Seat, Action)],
    ) -> Option<Deal> {
        self.judge(partner, terms, moves, &core::array::from_fn::<_, SAMPLES, _>(|number| number))
    }

    /// `moves` make the trade. There is no deal if they are legal in none of the `samples`.
    fn judge(
        &mut self,
        partner: Seat,
        terms: Terms,
        moves: &[(Seat, Action)],
        samples: &[usize],
    ) -> Option<Deal> {
        // The turn goes on by the heuristic, or by the seat's own plan if that is still better.
        let planned = [moves, &self.otherwise].concat();
        let lines = [Some(moves), (!self.otherwise.is_empty()).then_some(&planned[..])];
        let results = lines.into_iter().flatten().filter_map(|line| {
            let (mut own, mut theirs, mut count) = (0.0, 0.0, 0.0);
            for &number in samples {
                if self.trials.begin(line, number) {
                    let (now, usual) = (self.trials.finish(1), self.usual[number]);
                    own += now[self.seat.index()] - usual[self.seat.index()];
                    theirs += now[partner.index()] - usual[partner.index()];
                    count += 1.0;
                }
            }
            (count > 0.0).then(|| (own / count, theirs / count, count))
        });
        let (gain, partners_gain, count) = results.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let cards_lost = when(self.view.offers().next().is_some(), (-terms.surplus()).max(0.0));
        let charge = SHARE_OF_PARTNERS_GAIN * partners_gain.max(0.0) + PRICE_OF_A_CARD * cards_lost;
        let worth = gain - charge - MARGIN;
        Some(Deal { partner, terms, worth, partners_gain, is_held: count / samples.len() as f32 })
    }
}
