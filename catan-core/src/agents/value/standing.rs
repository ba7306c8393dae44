//! What the base game's rules say of how a seat stands.

use super::{
    inputs::{Group, Inputs},
    robber::Targets,
    room::Room,
};
use crate::{
    Card, Counter, Game, Purchase, Seat,
    agents::model::{Amounts, BoardCache, count, max_of, target, when},
};

/// What is read once for each seat, since the others are measured against it.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub(super) seat: Seat,
    pub(super) rates: Amounts,
    pub(super) hand: Amounts,
    /// The points that it still needs.
    needs: f32,
    road: f32,
    knights_played: f32,
    knights_held: f32,
}

impl Standing {
    pub(super) fn new(game: &Game, seat: Seat) -> Self {
        Self {
            seat,
            rates: Amounts::from(game.trade_rates(seat)).map(|it| if it > 0.0 { it } else { 4.0 }),
            hand: game.hand(seat).into(),
            needs: (target(game, seat) - game.victory_points(seat) as f32).clamp(0.0, 16.0),
            road: game.road_length(seat).into(),
            knights_played: count(game, seat, Counter::KnightsPlayed) as f32,
            knights_held: game.held(seat, Card::Knight).into(),
        }
    }
}

/// One seat of a game that is being described. `cache` must describe `game`.
pub(super) struct Subject<'a> {
    pub(super) game: &'a Game,
    pub(super) cache: &'a BoardCache,
    pub(super) own: &'a Standing,
    pub(super) all: &'a [Standing],
}

impl Subject<'_> {
    pub(super) fn describe(&self, room: &Room, targets: &Targets, out: &mut Inputs) {
        let mut roads_to_site = 0;
        out.clear();
        out.group(Group::Race, |out| self.race(out));
        out.group(Group::Income, |out| self.income(out.add(targets.describe(self.own.seat))));
        out.group(Group::Room, |out| roads_to_site = room.describe(self.cache, self.own, out));
        out.group(Group::Hand, |out| self.hand(roads_to_site, out));
        out.group(Group::Road, |out| self.road(out));
        self.modules(out);
    }

    pub(super) fn count(&self, counter: Counter) -> f32 {
        count(self.game, self.own.seat, counter) as f32
    }

    pub(super) fn held(&self, card: Card) -> f32 {
        self.game.held(self.own.seat, card).min(4).into()
    }

    pub(super) fn opponents(&self) -> impl Iterator<Item = &Standing> {
        self.all.iter().filter(|other| other.seat != self.own.seat)
    }

    /// The most that any opponent has of something.
    pub(super) fn most(&self, of: impl Fn(&Standing) -> f32) -> f32 {
        max_of(self.opponents().map(of))
    }

    fn costs(&self) -> [Amounts; 4] {
        use Purchase::*;
        [Road, Settlement, City, DevelopmentCard].map(|it| self.game.nominal_cost(it).into())
    }

    fn race(&self, out: &mut Inputs) {
        let (needs, players) = (self.own.needs, self.all.len());
        let leader = -self.most(|other| -other.needs);
        let mean = self.opponents().map(|other| other.needs).sum::<f32>() / (players - 1) as f32;
        let wait = (self.own.seat.index() + players - self.game.turn().index()) % players;
        out.add([1.0, 1.0 - needs / 8.0, 1.0 - leader / 8.0, 1.0 - mean / 8.0]);
        out.flags([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0].map(|points| needs <= points));
        out.flags([1.0, 2.0, 3.0, 5.0].map(|points| leader <= points));
        out.flags([needs < leader, needs == leader, wait == 0, wait == 1, wait + 1 == players]);
        let income = self.most(|other| self.cache.board.seat(other.seat).income.total());
        let hidden = self.game.victory_points(self.own.seat)
            - self.game.public_victory_points(self.own.seat);
        out.add([wait as f32 / 3.0, (players as f32 - 4.0) / 2.0, income.min(90.0) / 30.0 - 1.0]);
        out.add([hidden as f32 / 2.0]);
    }

    fn income(&self, out: &mut Inputs) {
        let BoardCache { adjacency, board, .. } = self.cache;
        let owned = board.seat(self.own.seat);
        let income = owned.income.map(|pips| pips.min(40.0));
        let [brick, lumber, wool, grain, ore] = basic(income);
        let robber = self.game.robber().and_then(|hex| self.game.index_of(hex));
        // The numbers that pay it, what the robber blocks, and its best settlement.
        let (mut numbers, mut robbed, mut city) = (0, Amounts::default(), 0.0_f32);
        for &at in &owned.occupied {
            let info = &board.corners[usize::from(at)];
            city = city.max(when(info.size == 1, info.yields.dot(Amounts(CITY_PRICES))));
            for &hex in adjacency.hexes_at[usize::from(at)].iter().filter(|_| info.size > 0) {
                numbers |= board.hexes[hex].numbers;
                if Some(hex) == robber {
                    robbed += board.hexes[hex].yields() * info.size.into();
                }
            }
        }
        let paying: u8 =
            (2..=12_u8).map(|it| (numbers >> it & 1) as u8 * (6 - it.abs_diff(7))).sum();
        out.add(basic(income).map(|pips| pips / 8.0));
        out.add(basic(income).map(|pips| (1.0 - pips / 4.0).max(0.0)));
        out.add(basic(robbed).map(|pips| pips / 8.0));
        out.add(basic(income.zip(self.own.rates, |pips, rate| pips * (4.0 - rate) / 16.0)));
        out.add([
            (1.5 * grain).min(ore) / 8.0,
            brick.min(lumber) / 6.0,
            grain.min(ore).min(wool) / 5.0,
            brick.min(lumber).min(grain).min(wool) / 4.0,
            income.zip(self.own.rates, |pips, rate| pips / rate).total() / 8.0 - 1.0,
            f32::from(paying) / 15.0 - 1.0,
            city,
            f32::from(owned.settlements.min(8)) / 3.0,
            f32::from(owned.cities.min(8)) / 3.0,
        ]);
        let [road, settlement, city, card] = self.costs();
        let costs = [city, settlement + road, card, road];
        out.add(
            costs.map(|cost| cost.total() * purchases(income, self.own.rates, cost) / 15.0 - 1.0),
        );
        let settlements = self.count(Counter::SettlementsLeft);
        out.flags([
            settlements == 0.0,
            settlements == 1.0,
            owned.settlements == 0,
            self.count(Counter::CitiesLeft) == 0.0,
            basic(self.own.rates).iter().all(|&rate| rate < 4.0),
        ]);
    }

    fn hand(&self, roads_to_site: u8, out: &mut Inputs) {
        let (hand, rates) = (self.own.hand, self.own.rates);
        let income = self.cache.board.seat(self.own.seat).income;
        let traded = income.zip(rates, |pips, rate| pips / rate).total();
        let waits = income.map(|pips| 1.0 / (0.5 + pips + 0.6 * traded));
        let [road, settlement, city, card] = self.costs();
        let next_settlement = settlement + road * roads_to_site.min(3).into();
        for cost in [city, next_settlement, card, road, city + next_settlement] {
            let missing = cost.beyond(hand);
            let trades =
                hand.beyond(cost).zip(rates, |spare, rate| f32::from((spare / rate) as u8));
            let left = (missing.total() - trades.total()).max(0.0);
            let wait = when(left > 0.0, missing.dot(waits) * left / missing.total());
            out.add([left / 4.0, 1.0 / (1.0 + 6.0 * wait)]).flags([left == 0.0, left == 1.0]);
        }
        out.add(basic(hand).map(|cards| cards.min(10.0) / 3.0));
        out.flags(basic(hand).map(|cards| cards >= 1.0))
            .flags(basic(hand).map(|cards| cards >= 2.0));
        let (cards, limit) = (hand.total().min(30.0), self.count(Counter::HandLimit));
        let trades = hand.zip(rates, |cards, rate| f32::from((cards / rate) as u8)).total();
        out.add([cards / 7.0, when(cards > limit, cards / 8.0), trades.min(6.0) / 2.0]);
        out.flags([cards == 0.0, cards == limit, cards + 1.0 == limit]);
    }

    fn road(&self, out: &mut Inputs) {
        let BoardCache { adjacency, board, .. } = self.cache;
        let (seat, length) = (self.own.seat, self.own.road.min(20.0));
        let lead = (length - self.most(|other| other.road).max(4.0)).clamp(-6.0, 4.0);
        // The loose ends that it can build on from, and the gaps of one piece between its roads.
        let (mut ends, mut gaps, mut reached) = (0.0_f32, 0.0_f32, 0.0_f32);
        for (at, info) in board.network(seat).filter(|(_, info)| info.is_reached_by(seat)) {
            reached += 1.0;
            if !info.passed_by.contains(seat) && !info.blocks(seat) {
                let free =
                    adjacency.links[at].iter().filter(|it| board.edges[it.0].owner.is_none());
                let mut far = free.map(|&(_, to)| &board.corners[to]);
                ends += f32::from(far.clone().next().is_some());
                gaps += f32::from(far.any(|it| it.is_reached_by(seat) && !it.blocks(seat)));
            }
        }
        let left = self.count(Counter::RoadsLeft) + self.count(Counter::ShipsLeft);
        let aside = (reached - 1.0 - length).clamp(0.0, 8.0) / 4.0;
        out.add([length / 8.0, lead / 3.0, ends.min(4.0) / 3.0, aside, when(gaps > 0.0, aside)]);
        out.add([1.0 - left.min(6.0) / 6.0]);
        out.flags([-2.0, -1.0, 0.0, 1.0, 2.0].map(|least| lead >= least));
        out.flags([self.game.longest_road_holder() == Some(seat)]);
    }

    pub(super) fn development(&self, out: &mut Inputs) {
        let Standing { knights_played: played, knights_held: held, seat, .. } = *self.own;
        let lead = played - self.most(|other| other.knights_played).max(2.0);
        let coming = played + held - self.most(|it| it.knights_played + it.knights_held).max(2.0);
        let deck = count(self.game, None, Counter::DeckSize).min(12) as f32;
        out.add([played.min(6.0) / 3.0, held.min(4.0) / 2.0, 1.0 - deck / 12.0]);
        out.add([lead, coming].map(|it| it.clamp(-4.0, 3.0) / 2.0));
        out.flags([
            held > 0.0,
            lead >= 0.0,
            lead >= 2.0,
            coming >= -1.0,
            coming >= 0.0,
            coming >= 1.0,
        ]);
        out.flags([self.game.largest_army_holder() == Some(seat), lead == 0.0 && held > 0.0]);
        out.add([Card::Monopoly, Card::YearOfPlenty, Card::RoadBuilding].map(|it| self.held(it)));
    }
}

/// What a pip of each kind adds to the worth of making a settlement a city.
const CITY_PRICES: [f32; 8] = [0.08, 0.08, 0.08, 0.11, 0.11, 0.0, 0.0, 0.0];

/// How many of one purchase an income pays for, with the bank's help.
fn purchases(income: Amounts, rates: Amounts, cost: Amounts) -> f32 {
    // Newton's method. What is spare counts at its rate, and what is lacking in full.
    (0..3).fold(f32::MAX, |count, _| {
        let is_spare = income.zip(cost, |pips, cost| f32::from(pips > cost * count));
        let worths =
            is_spare.zip(rates, |is_spare, rate| if is_spare > 0.0 { 1.0 / rate } else { 1.0 });
        income.dot(worths) / cost.dot(worths).max(0.1)
    })
}

pub(super) fn basic(Amounts([brick, lumber, wool, grain, ore, ..]): Amounts) -> [f32; 5] {
    [brick, lumber, wool, grain, ore]
}
