//! The purchases that bring points, other than buildings and routes.

use tinyvec::ArrayVec;

use super::{AWARD, LazyBoard, means::Means};
use crate::{
    Card, Counter, Module, Purchase, Resource, Seat, Track, View,
    agents::model::{Amounts, BoardCache, count},
};

/// What a condition of winning counts as, in points. It is more than a seat can gain in a turn.
const CONDITION: i32 = 1000;
const WONDER_LEVELS: i32 = 4;
const WONDER_PRICE: i32 = 5;
/// With so many warships, any roll beats a fortress.
const SURE_WARSHIPS: i32 = 7;
const TOP_WAGON: i32 = 5;

/// One or more purchases.
#[derive(Clone, Copy, Default)]
pub(super) struct Extra {
    pub(super) cost: Amounts,
    pub(super) points: i32,
    /// A bit for each kind of purchase.
    pub(super) purchases: u32,
    /// Whether any move may be needed for it.
    pub(super) is_vague: bool,
    /// Whether it makes commodities trade at 2:1.
    pub(super) opens_guild: bool,
    /// How many cities it must first build. A metropolis needs one that has none yet.
    pub(super) cities: i32,
}

pub(super) fn bit(purchase: Purchase) -> u32 {
    1 << purchase as u32
}

impl Extra {
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            cost: self.cost + other.cost,
            points: self.points + other.points,
            purchases: self.purchases | other.purchases,
            is_vague: self.is_vague || other.is_vague,
            opens_guild: self.opens_guild || other.opens_guild,
            cities: self.cities.max(other.cities),
        }
    }

    fn of(purchase: Purchase, cost: Amounts, points: i32) -> Self {
        Self { cost, points, purchases: bit(purchase), ..Self::default() }
    }

    /// Points whose price is not worked out.
    pub(super) fn vague(points: i32) -> Self {
        Self { points, is_vague: true, ..Self::default() }
    }
}

/// What a seat might buy.
pub(super) struct Extras<'a> {
    view: &'a View<'a>,
    seat: Seat,
    /// At least as many cards as it can come to hold.
    cards: i32,
    /// Those that do not fit are left out. No ruleset has nearly so many at once.
    pub(super) list: ArrayVec<[Extra; 8]>,
    /// The conditions of winning that it has yet to meet, as points.
    pub(super) unmet: i32,
}

impl<'a> Extras<'a> {
    #[inline]
    pub(super) fn new(view: &'a View<'a>, seat: Seat, means: &Means, board: LazyBoard<'_>) -> Self {
        let cards = (means.hand.total() + means.picks + means.draws) as i32;
        let mut all = Self { view, seat, cards, list: ArrayVec::new(), unmet: 0 };
        if view.has_module(Module::CitiesAndKnights) {
            all.add_levels(means, board);
        } else {
            all.add_point_cards();
        }
        if view.has_module(Module::Seafarers) {
            all.add_wonder();
            all.add_fortress(board);
        }
        if view.has_module(Module::Rivers) {
            all.add_wealth(means, board);
        }
        if view.has_module(Module::TradersAndBarbarians) {
            all.add_wagon();
        }
        all
    }

    fn add(&mut self, extra: Extra) {
        // A Medicine saves cards, but none that an extra needs.
        if extra.cost.total() <= self.cards as f32 {
            self.list.try_push(extra);
        }
    }

    fn own(&self, counter: Counter) -> i32 {
        count(self.view, self.seat, counter)
    }

    fn others(&self, counter: Counter) -> impl Iterator<Item = i32> + use<'a> {
        let view = self.view;
        view.seats().without(self.seat).iter().map(move |other| count(view, other, counter))
    }

    /// A victory point card is certain once every other unseen card has been bought.
    fn add_point_cards(&mut self) {
        let view = self.view;
        let deck = count(view, None, Counter::DeckSize);
        let points = view.copies_of(Card::VictoryPoint) - i32::from(view.held(Card::VictoryPoint));
        if deck == 0 || 3 * (deck - points + 1) > self.cards {
            return;
        }
        let price = Amounts::from(view.nominal_cost(Purchase::DevelopmentCard));
        let blanks = deck + self.others(Counter::DevelopmentCardCount).sum::<i32>() - points;
        for bought in (blanks + 1).max(1)..=deck.min(blanks + 3) {
            self.add(Extra::of(Purchase::DevelopmentCard, price * bought as f32, bought - blanks));
        }
    }

    /// A metropolis, and the level that makes commodities trade better.
    fn add_levels(&mut self, means: &Means, board: LazyBoard<'_>) {
        use {Counter as C, Purchase as P};
        let tracks = [
            (Track::Science, C::ScienceLevel, P::ScienceLevel),
            (Track::Trade, C::TradeLevel, P::TradeLevel),
            (Track::Politics, C::PoliticsLevel, P::PoliticsLevel),
        ];
        for (track, counter, purchase) in tracks {
            // The cheapest metropolis takes three commodities, with a Crane.
            let most = (self.cards as f32 + means.hand[track.commodity()] + means.picks) / 2.0;
            if most < 3.0 {
                continue;
            }
            let own = self.own(counter);
            let up_to = |top: i32, points| {
                let price = (own + 1..=top).sum::<i32>() - means.cranes.min(top - own);
                let cost = Amounts::of(track.commodity(), price as f32);
                let opens_guild = track == Track::Trade && own < 3;
                Extra { opens_guild, ..Extra::of(purchase, cost, points) }
            };
            if track == Track::Trade
                && own < 3
                && means.hand.0[5..].iter().sum::<f32>() >= 4.0
                && means.pay(&up_to(3, 0).cost, &means.rates)
            {
                self.add(up_to(3, 0));
            }
            if up_to(4.max(own + 1), 0).cost.total() <= most {
                let top = self.others(counter).max().unwrap_or(0).max(3) + 1;
                let is_held = || board().board.metropolises[track as usize] == Some(self.seat);
                let pays = || means.pay(&up_to(top, 0).cost, &Amounts([2.0; 8]));
                if own < top && top <= 5 && pays() && (own < 4 || !is_held()) {
                    let metropolises = i32::from(board().board.seat(self.seat).metropolises);
                    let cities = i32::from(self.view.cities_of(self.seat) <= metropolises);
                    self.add(Extra { cities, ..up_to(top, AWARD) });
                }
            }
        }
    }

    fn add_wonder(&mut self) {
        let Some(own) = self.view.counter(self.seat, Counter::WonderLevel) else { return };
        let lead = self.others(Counter::WonderLevel).max().unwrap_or(0) + 1;
        self.unmet += CONDITION * i32::from(own < lead);
        let price = Amounts::from(self.view.cost(Purchase::WonderLevel));
        for (level, points) in [(lead, CONDITION), (WONDER_LEVELS, 2 * CONDITION)] {
            let levels = level - own;
            if levels > 0 && WONDER_PRICE * levels <= self.cards {
                let extra = Extra::of(Purchase::WonderLevel, price * levels as f32, points);
                // Until a wonder is claimed it has no price, and a claim may take other builds.
                self.add(Extra { is_vague: price.total() == 0.0, ..extra });
            }
        }
    }

    fn add_fortress(&mut self, board: LazyBoard<'_>) {
        let Some(warships) = self.view.counter(self.seat, Counter::Warships) else { return };
        let strength = board().board.seat(self.seat).fortress;
        self.unmet += CONDITION * i32::from(strength > 0);
        if strength == 1 && warships + i32::from(self.view.held(Card::Knight) > 0) >= SURE_WARSHIPS
        {
            self.add(Extra::vague(CONDITION + 1));
        }
    }

    /// No longer to be a Poor Settler, and to become the Wealthiest.
    fn add_wealth(&mut self, means: &Means, board: LazyBoard<'_>) {
        let own = self.own(Counter::Gold);
        // A bridge earns a gold for each of its three cards, a road or a ship one for two, and a
        // sale one for three. No trade is better than two for one.
        let kinds = means.hand[Resource::Brick] + means.hand[Resource::Lumber];
        let others = means.hand.total() - kinds;
        let timber = (kinds + means.picks - means.purchases + means.draws) as i32;
        let bridges = if self.has_bridge_site(board) { self.own(Counter::BridgesLeft) } else { 0 };
        let traded = if means.rates.0.contains(&2.0) { others / 2.0 } else { others / 3.0 } as i32;
        let bridges = bridges.min((timber + traded + means.purchases as i32) / 3);
        let most = own
            + means.free_routes
            + 3 * bridges
            + ((timber - 3 * bridges + 1).max(0) / 2 + others as i32 / 3)
                .min((self.cards - 3 * bridges) / 2);
        let ranks = [(self.others(Counter::Gold).min(), 2), (self.others(Counter::Gold).max(), 1)];
        for (gold, points) in ranks {
            if gold.is_some_and(|gold| (own..most).contains(&gold)) {
                self.add(Extra::vague(points));
            }
        }
    }

    /// Whether a free site for a bridge is at its roads, or one road away.
    fn has_bridge_site(&self, board: LazyBoard<'_>) -> bool {
        let BoardCache { adjacency, board, .. } = board();
        let has_site = |at: usize| {
            let mut edges = adjacency.links[at].iter().map(|it| &board.edges[it.0]);
            edges.any(|it| it.is_bridge_site && it.owner.is_none())
        };
        board.network(self.seat).any(|(at, _)| {
            has_site(at) || self.cards >= 5 && adjacency.links[at].iter().any(|it| has_site(it.1))
        })
    }

    /// Later levels cost no less than the next.
    fn add_wagon(&mut self) {
        let levels = TOP_WAGON - self.own(Counter::WagonLevel);
        if levels > 0 {
            let cost = Amounts::from(self.view.cost(Purchase::WagonLevel)) * levels as f32;
            self.add(Extra::of(Purchase::WagonLevel, cost, 1));
        }
    }
}
