//! The sets of purchases that a seat can pay for, and that might bring its missing points.

use alloc::vec::Vec;

use super::{
    AWARD,
    extras::{Extra, Extras, bit},
    means::{Choices, Means},
    missing_points,
    surroundings::{BY_ROAD, BY_SHIP, Crossing, Goal, Leads, Ways, Wish, Within, route_kinds},
    tries::{Context, Node},
};
use crate::{
    Award, Card, Counter, Module, Purchase, Resource, Seat, View,
    agents::model::{Amounts, count},
    limits::MAX_PLAYERS,
};

/// No more new roads and ships are looked at. It is all that the box has.
const MOST_ROUTES: i32 = 30;
/// The most that a road loses with one piece, which is when that opens a ring round a hex.
const RING_LOSS: i32 = 3;
/// No more knights are put across roads in one turn.
const MOST_CUTTERS: i32 = 2;
const BEST_RATES: Amounts = Amounts([2.0; 8]);

/// What one plan takes, or any of several.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    /// A bit for each kind of purchase. A road stands for any route, free or moved ones too.
    purchases: u32,
    /// A bit for each kind of card that the hand has too few of, and each that it has to spare.
    lacking: u8,
    spare: u8,
    /// A bit for each development card.
    cards: u8,
    /// A bit for each kind that a Monopoly names.
    taken: u8,
    /// Whether knights must move.
    pub(super) knights: bool,
    pub(super) ways: Ways,
    /// Whether any move may be needed.
    pub(super) is_vague: bool,
}

impl Needs {
    pub(super) fn buys(self, purchase: Purchase) -> bool {
        self.purchases & bit(purchase) != 0
    }

    pub(super) fn lacks(self, kind: Resource) -> bool {
        self.lacking.unbounded_shr(kind as u32) & 1 == 1
    }

    /// What it buys with resources.
    pub(super) fn purchases(self) -> impl Iterator<Item = Purchase> {
        use Purchase::*;
        let all = [
            Road,
            Ship,
            Bridge,
            Settlement,
            City,
            DevelopmentCard,
            Knight,
            WonderLevel,
            WagonLevel,
        ];
        all.into_iter().filter(move |&it| match it {
            Ship | Bridge => self.buys(Road),
            Knight => self.knights,
            _ => self.buys(it),
        })
    }

    /// The same, with only those kinds lacking that one single purchase lacks. A trade loses nothing
    /// by waiting until then.
    pub(super) fn for_one_purchase(self, view: &View<'_>) -> Self {
        let hand = Amounts::from(view.hand());
        let missing = self.purchases().map(|it| Amounts::from(view.cost(it)).beyond(hand));
        let commodities = bits(Amounts([0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0]));
        Self { lacking: self.lacking & missing.fold(commodities, |all, it| all | bits(it)), ..self }
    }

    pub(super) fn lacks_any(self) -> bool {
        self.lacking != 0
    }

    pub(super) fn spares(self, kind: Resource) -> bool {
        self.spare.unbounded_shr(kind as u32) & 1 == 1
    }

    pub(super) fn takes(self, kind: Resource) -> bool {
        self.taken.unbounded_shr(kind as u32) & 1 == 1
    }

    pub(super) fn plays(self, card: Card) -> bool {
        self.cards & Self::card_bit(card) != 0
    }

    fn card_bit(card: Card) -> u8 {
        1 << (card as u8 - Card::Knight as u8).min(7)
    }

    fn or(self, other: Self) -> Self {
        Self {
            purchases: self.purchases | other.purchases,
            lacking: self.lacking | other.lacking,
            spare: self.spare | other.spare,
            cards: self.cards | other.cards,
            taken: self.taken | other.taken,
            knights: self.knights || other.knights,
            ways: self.ways.or(other.ways),
            is_vague: self.is_vague || other.is_vague,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Plans {
    pub(super) needs: Needs,
    pub(super) leads: Leads,
    /// The cards and pieces of the shortest.
    length: f32,
}

/// Which plans are looked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Any,
    Shortest,
    All,
}

/// One plan.
#[derive(Clone, Copy, Default)]
struct Basket {
    bought: Extra,
    settlements: i32,
    routes: i32,
    /// How many of those can be roads, and how many ships.
    roads: i32,
    ships: i32,
    /// Whether one of them must be a ship that moves.
    moves_ship: bool,
}

/// The pieces that a seat has to build with.
#[derive(Clone, Copy)]
struct Supply {
    /// Those on the board, which can become cities.
    standing: i32,
    settlements: i32,
    cities: i32,
    /// It is counted when a plan first has any.
    routes: Option<i32>,
}

/// What Longest Road depends on, for a seat that could come to hold it.
#[derive(Clone, Copy)]
struct Race {
    /// Its roads, ships and bridges on the board.
    pieces: i32,
    /// How much one piece can count.
    weight: i32,
    minimum: i32,
    /// Every color's length, with 0 for its own.
    others: [i32; MAX_PLAYERS as usize],
    /// The greatest of those.
    best: i32,
}

pub(super) struct Planner<'a, 'b> {
    view: &'a View<'a>,
    seat: Seat,
    context: &'a mut Context<'b>,
    /// What the end of the turn may bring.
    closing: [Extra; 3],
    missing: i32,
    is_at_sea: bool,
    /// Whether a plan may have knights cut roads.
    has_knights: bool,
    /// The most that a settlement brings on top of its point, and on a new island on top of that.
    bonuses: (i32, i32),
    /// How many prizes make a point, and how many it has toward the next.
    prizes: Option<(i32, i32)>,
    race: Option<Option<Race>>,
    wanted: Wanted,
    supply: Supply,
    found: Option<Plans>,
}

impl<'a, 'b> Planner<'a, 'b> {
    #[inline]
    pub(super) fn new(node: &Node<'a>, context: &'a mut Context<'b>) -> Self {
        let Node { view, seat, .. } = *node;
        let is_at_sea = view.has_module(Module::Seafarers);
        let prizes = || {
            let cloth = view.counter(seat, Counter::VillageCloth).map(|cloth| (2, cloth % 2));
            cloth.or_else(|| view.counter(seat, Counter::GiftPoints).map(|_| (1, 0)))
        };
        let settlements = count(view, seat, Counter::SettlementsLeft);
        // A pillaged city may stand as a city piece, which needs no other to be restored.
        let restored = view.has_module(Module::CitiesAndKnights) && settlements == 0;
        let cities = count(view, seat, Counter::CitiesLeft) + i32::from(restored);
        Self {
            view,
            seat,
            wanted: Wanted::Any,
            supply: Supply {
                standing: view.settlements_of(seat),
                settlements,
                cities,
                routes: None,
            },
            closing: context.closing.extras(node, &context.changes),
            missing: missing_points(view, seat),
            is_at_sea,
            has_knights: view.has_module(Module::CitiesAndKnights),
            bonuses: (context.closing.camel_at_site.into(), view.greatest_area_bonus()),
            prizes: is_at_sea.then(prizes).flatten(),
            race: None,
            found: None,
            context,
        }
    }

    /// Whether ending the turn now might win.
    pub(super) fn may_win_at_the_end(&self) -> bool {
        let hand = Amounts::from(self.view.hand());
        let paid = self.closing.iter().filter(|it| it.cost.beyond(hand).total() == 0.0);
        self.missing <= paid.map(|it| it.points).sum()
    }

    /// The plans that need no hidden card.
    pub(super) fn plans(&mut self, choices: &Choices<'_>, wanted: Wanted) -> Option<Plans> {
        self.wanted = wanted;
        choices.each(false, |means| self.add_plans(means));
        self.found.take()
    }

    /// Whether there is a plan that has nothing but routes.
    pub(super) fn may_win_by_routes(mut self, means: &Means) -> bool {
        self.has_knights = false;
        self.add_routes(means, &Basket::default(), 0);
        self.found.is_some()
    }

    /// Whether there is a plan whichever kind of card is drawn.
    pub(super) fn has_plan_for_any_draw(&mut self, choices: &Choices<'_>) -> bool {
        self.wanted = Wanted::Any;
        let (unseen, mut is_sure) = (choices.unseen(), false);
        let kinds = Resource::ALL[..8].iter().filter(|&&kind| unseen[kind] > 0.0);
        let none = (unseen.total() == 0.0).then_some(&Resource::Brick);
        kinds.chain(none).all(|&kind| {
            if is_sure {
                return true;
            }
            choices.each(true, |means| {
                // Once that kind runs out, the rest are taken to be the best.
                let draws = means.draws.min(unseen.total());
                let drawn = draws.min(unseen[kind]);
                let hand = means.hand + Amounts::of(kind, drawn);
                if self.found.is_none() {
                    let (picks, stolen) =
                        (means.picks + draws - drawn, (drawn > 0.0).then_some(kind));
                    self.add_plans(&Means { hand, picks, stolen, ..*means });
                    is_sure = draws == 0.0 && self.found.is_some();
                }
            });
            self.found.take().is_some()
        })
    }

    /// Whether a plan that takes so many cards and pieces, or more, is of any interest.
    fn wants(&self, length: f32) -> bool {
        self.found.is_none_or(|found| match self.wanted {
            Wanted::Any => false,
            Wanted::Shortest => length < found.length,
            Wanted::All => true,
        })
    }

    fn add_plans(&mut self, means: &Means) {
        if !self.wants(0.0) {
            return;
        }
        let mut extras = Extras::new(self.view, self.seat, means, self.context.board);
        for extra in self.closing.iter().filter(|it| it.points > 0) {
            extras.list.try_push(*extra);
        }
        for chosen in 0..1_u32 << extras.list.len() {
            let start = Extra { points: means.points - extras.unmet, ..Extra::default() };
            let list = extras.list.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
            self.add_buildings(means, list.fold(start, |sum, (_, &extra)| sum.and(extra)));
        }
    }

    fn add_buildings(&mut self, means: &Means, mut bought: Extra) {
        let Supply { standing, settlements: left, cities: cities_left, .. } = self.supply;
        let [settlement, city] = [Purchase::Settlement, Purchase::City]
            .map(|it| Amounts::from(self.view.nominal_cost(it)));
        let cards = means.hand.total() + means.picks - means.discards;
        for cities in 0..=cities_left {
            let mut basket = Basket { bought, ..Basket::default() };
            while basket.settlements <= left + cities && basket.bought.cost.total() <= cards {
                if standing + basket.settlements >= cities
                    && cities >= bought.cities
                    && basket.settlements >= i32::from(means.must_settle)
                {
                    let harbormaster = self.harbormaster_points(cities + basket.settlements);
                    self.add_routes(means, &basket, harbormaster);
                }
                basket.settlements += 1;
                basket.bought.cost += settlement;
                basket.bought.points += 1 + self.bonuses.0;
                basket.bought.purchases |= bit(Purchase::Settlement);
            }
            bought.cost += city;
            if cities < means.medicines {
                bought.cost[Resource::Grain] -= 1.0;
                bought.cost[Resource::Ore] -= 1.0;
            }
            bought.points += 1;
            bought.purchases |= bit(Purchase::City);
            if bought.cost.total() > cards {
                break;
            }
        }
    }

    /// Each building adds at most one harbor point.
    fn harbormaster_points(&self, buildings: i32) -> i32 {
        let (view, points) = (self.view, |seat| count(self.view, seat, Counter::HarborPoints));
        let wins = view.has_module(Module::Harbormaster)
            && view.holder(Award::Harbormaster) != Some(self.seat)
            && points(self.seat) + buildings >= 3
            && view
                .seats()
                .without(self.seat)
                .iter()
                .all(|it| points(it) < points(self.seat) + buildings);
        AWARD * i32::from(wins)
    }

    fn add_routes(&mut self, means: &Means, basket: &Basket, more_points: i32) {
        let short = self.missing - basket.bought.points - more_points;
        let short_at_best = short - basket.settlements * self.bonuses.1;
        if short_at_best > AWARD && self.prizes.is_none() {
            return;
        }
        let first = if short_at_best > 0 && self.prizes.is_none() {
            self.routes_for_road(means, basket)
        } else {
            0
        };
        let cards = means.hand.total() + means.picks - basket.bought.cost.total();
        if 2 * (first - means.free_routes).max(0) > cards as i32 {
            return;
        }
        let rates = match basket.bought.opens_guild {
            true => means.rates.zip(Amounts([4.0, 4.0, 4.0, 4.0, 4.0, 2.0, 2.0, 2.0]), f32::min),
            false => means.rates,
        };
        // A harbor serves only once its settlement is paid for.
        let finds_harbor = self.prizes.is_some_and(|it| it.0 == 1)
            || basket.settlements > 0
                && means.pay(&self.view.nominal_cost(Purchase::Settlement).into(), &rates);
        let (view, seat, is_at_sea) = (self.view, self.seat, self.is_at_sea);
        let left = *self.supply.routes.get_or_insert_with(|| {
            let left = [Counter::RoadsLeft, Counter::ShipsLeft, Counter::BridgesLeft];
            let kinds = if self.is_at_sea || view.has_module(Module::Rivers) { 3 } else { 1 };
            left[..kinds].iter().map(|&it| count(view, seat, it)).sum()
        });
        let moves = i32::from(self.is_at_sea) + means.rebuilds;

        for routes in first..=(left + moves).min(MOST_ROUTES) {
            let mut is_affordable = false;
            // Each number of ships is tried without the move of one, and with it.
            let splits = (0..=means.ship_moves.min(routes)).rev().flat_map(|moves| {
                let paid = (routes - means.free_routes + means.ship_moves - moves).max(0);
                (0..=if is_at_sea { paid } else { 0 }).map(move |ships| (moves, paid, ships))
            });
            for (moves, paid, ships) in splits {
                let mut cost = basket.bought.cost;
                cost[Resource::Lumber] += paid as f32;
                cost[Resource::Brick] += (paid - ships) as f32;
                cost[Resource::Wool] += ships as f32;
                if self.wants(length(means, &Extra { cost, ..basket.bought }, routes))
                    && means.pay(&cost, if finds_harbor { &BEST_RATES } else { &rates })
                {
                    is_affordable = true;
                    let plan = Basket {
                        bought: Extra { cost, ..basket.bought },
                        routes,
                        roads: routes.min(paid - ships + means.free_routes - means.ship_moves),
                        ships: if self.is_at_sea {
                            routes.min(ships + means.free_routes - means.ship_moves + moves)
                        } else {
                            0
                        },
                        moves_ship: moves > 0,
                        ..*basket
                    };
                    self.add_if_enough(means, &plan, short, rates, finds_harbor);
                }
            }
            if !is_affordable {
                break;
            }
        }
    }

    /// Adds a plan if the board has room for it, and it then brings `short` more points.
    fn add_if_enough(
        &mut self,
        means: &Means,
        plan: &Basket,
        short: i32,
        mut rates: Amounts,
        finds_harbor: bool,
    ) {
        let Basket { mut bought, settlements, routes, .. } = *plan;
        let short_at_best =
            short - settlements * self.bonuses.1 - self.prize_points(means, plan.ships);
        if short_at_best > AWARD || short_at_best > 0 && self.routes_for_road(means, plan) > routes
        {
            return;
        }
        let (mut knights, mut leads) = (false, Leads::new());
        if settlements > 0 || short > 0 || finds_harbor {
            let at_hand = self.context.surroundings(means, route_kinds(self.view)).within(0).sites;
            let within = self.within(means, plan);
            if finds_harbor {
                rates = rates.zip(within.rates, f32::min);
            }
            if settlements > within.sites.min(at_hand + routes) || !means.pay(&bought.cost, &rates)
            {
                return;
            }
            let islands = settlements.min(within.islands.count_ones() as i32);
            let short = short
                - islands * self.bonuses.1
                - self.prize_points(means, within.prizes.min(plan.ships));
            (knights, leads) = (within.moves_knights, within.leads);
            if short > AWARD {
                return;
            }
            if short > 0 {
                let goal = if settlements > at_hand { Goal::AnySite } else { Goal::Nothing };
                let mut road = self.road_with_cuts(means, plan, 0, goal);
                if within.has_crossing && self.has_knights {
                    let knight = self.view.nominal_cost(Purchase::Knight).into();
                    // A road that seems to need no cut may turn out to.
                    knights |= self.wanted == Wanted::All
                        && (means.powers.moves_knight
                            || means.pay(&(bought.cost + knight), &rates));
                    let active =
                        self.context.surroundings(means, route_kinds(self.view)).active_knights();
                    let free = (active + i32::from(means.gets_knight)).max(1)
                        * i32::from(means.powers.moves_knight);
                    for cutters in 1..=MOST_CUTTERS {
                        if road.is_some() {
                            break;
                        }
                        if cutters > free {
                            bought.cost += knight;
                        }
                        if means.pay(&bought.cost, &rates) {
                            (road, knights) =
                                (self.road_with_cuts(means, plan, cutters, goal), true);
                        }
                    }
                }
                let Some(road) = road else { return };
                leads = road;
            }
        }
        bought.purchases |= if routes > 0 { bit(Purchase::Road) } else { 0 };
        let spare = spare_kinds(means, &bought, rates != means.rates);
        let row =
            |is_needed: bool| [plan.roads, plan.ships].map(|it| it as u8 * u8::from(is_needed));
        let ways =
            Ways { to_site: row(settlements > 0), to_post: row(knights && self.has_knights) };
        self.add(means, &bought, routes, Needs { knights, ways, spare, ..Needs::default() }, leads);
    }

    /// The points from so many gifts or villages, and from the cloth that the pirate takes.
    fn prize_points(&self, means: &Means, prizes: i32) -> i32 {
        self.prizes.map_or(0, |(needed, held)| {
            (held + prizes + i32::from(needed > 1 && means.draws > 0.0)) / needed
        })
    }

    /// What the plan's routes can reach.
    fn within(&mut self, means: &Means, plan: &Basket) -> Within {
        let all = *self.context.surroundings(means, route_kinds(self.view)).within(plan.routes);
        // Only a settlement on the way lets a road go on as a ship, or a ship as a road.
        if !self.is_at_sea
            || plan.settlements > 1
            || all.sites + all.prizes == 0
            || plan.routes == 0
        {
            return all;
        }
        let by_ship = *self.context.surroundings(means, BY_SHIP).within(plan.ships);
        let by_road = match plan.roads {
            0 => by_ship,
            roads => *self.context.surroundings(means, BY_ROAD).within(roads),
        };
        let prizes = if plan.settlements == 0 { by_ship.prizes } else { all.prizes };
        Within {
            sites: by_road.sites.max(by_ship.sites),
            islands: by_road.islands | by_ship.islands,
            prizes,
            ..all
        }
    }

    /// The fewest new pieces for Longest Road, as far as that shows without a look at the board.
    fn routes_for_road(&mut self, means: &Means, plan: &Basket) -> i32 {
        let by_knight = self.has_knights
            && (means.powers.moves_knight || means.hand.total() + means.picks >= 2.0);
        let cuts = self.cuts(plan, MOST_CUTTERS * i32::from(by_knight));
        self.race().map_or(MOST_ROUTES + 1, |race| {
            let best = share(race.best, cuts) - race.weight * RING_LOSS * means.powers.diplomats;
            let length = race.minimum.max(best + 1);
            ((length + race.weight - 1) / race.weight - race.pieces).max(0)
        })
    }

    /// How many times the plan may cut one road. A neutral settlement follows each of its own.
    fn cuts(&self, plan: &Basket, knights: i32) -> i32 {
        plan.settlements * (1 + i32::from(self.view.has_module(Module::CatanForTwo))) + knights
    }

    /// Where to build for Longest Road, if the plan's settlements and so many knights cut others.
    fn road_with_cuts(
        &mut self,
        means: &Means,
        plan: &Basket,
        knights: i32,
        goal: Goal,
    ) -> Option<Leads> {
        let cuts = self.cuts(plan, knights);
        let mut crossings = match cuts {
            0 => Vec::new(),
            _ => self
                .context
                .surroundings(means, route_kinds(self.view))
                .crossings(plan.routes, knights > 0),
        };
        if cuts > 1 && self.view.has_module(Module::CatanForTwo) {
            return self.longest_road(means, plan, (&crossings, cuts), goal);
        }
        let least = self.race()?.minimum.max(self.view.road_length(self.seat).into());
        let is_rival = |seat| i32::from(self.view.road_length(seat)) >= least;
        crossings.retain(|it| it.roads.iter().any(is_rival));
        self.road_with_some(means, plan, (&mut crossings, 0), (cuts, knights), goal)
    }

    /// The same, with cuts at the first `chosen` of these crossings and at any of the others.
    fn road_with_some(
        &mut self,
        means: &Means,
        plan: &Basket,
        (crossings, chosen): (&mut [Crossing], usize),
        (cuts, knights): (i32, i32),
        goal: Goal,
    ) -> Option<Leads> {
        if crossings[..chosen].iter().filter(|it| !it.is_site).count() as i32 > knights {
            return None;
        }
        let last = if chosen as i32 == cuts { chosen } else { crossings.len() };
        let farthest =
            crossings[..chosen].iter().filter(|it| it.distance > 0).max_by_key(|it| it.distance);
        let aim = farthest.map_or(goal, |it| Goal::Corner(it.at));
        let leads =
            self.longest_road(means, plan, (&crossings[..last], cuts.min(last as i32)), aim)?;
        if last == chosen {
            return Some(leads);
        }
        // The nearest come first. It goes without the last, and then with it.
        self.road_with_some(
            means,
            plan,
            (&mut crossings[..last - 1], chosen),
            (cuts, knights),
            goal,
        )
        .or_else(|| {
            crossings[chosen..].rotate_right(1);
            let leads =
                self.road_with_some(means, plan, (crossings, chosen + 1), (cuts, knights), goal);
            crossings[chosen..].rotate_left(1);
            leads
        })
    }

    /// The same for so many cuts among these crossings.
    fn longest_road(
        &mut self,
        means: &Means,
        plan: &Basket,
        (crossings, cuts): (&[Crossing], i32),
        goal: Goal,
    ) -> Option<Leads> {
        let (race, now) = (self.race()?, self.view.road_length(self.seat).into());
        let has_neutrals = self.view.has_module(Module::CatanForTwo) && plan.settlements > 0;
        let surroundings = self.context.surroundings(means, route_kinds(self.view));
        let mut length = race.minimum;
        for (rival, mut left) in (0..).map(Seat::new).zip(race.others) {
            if left >= length && cuts > 0 {
                let cut =
                    if has_neutrals { Some(0) } else { surroundings.after_cuts(rival, crossings) };
                left = cut.map_or(left, |cut| cut.max(share(left, cuts)).min(left));
            }
            if left >= length && means.powers.diplomats > 0 {
                left -= race.weight
                    * means.powers.diplomats
                    * if surroundings.has_ring(rival) { RING_LOSS } else { 1 };
            }
            length = length.max(left + 1);
        }
        if length > race.weight * (race.pieces + plan.routes) {
            return None;
        }
        let kinds = u8::from(plan.roads > 0) * BY_ROAD + u8::from(plan.ships > 0) * BY_SHIP;
        surroundings.longest_road(
            Wish {
                length,
                pieces: plan.routes,
                kinds,
                settles: plan.settlements > 0,
                moves_ship: plan.moves_ship,
                goal,
            },
            now,
        )
    }

    fn add(&mut self, means: &Means, bought: &Extra, routes: i32, more: Needs, leads: Leads) {
        let Needs { knights, ways, spare, .. } = more;
        let missing = bought.cost.beyond(means.hand);
        let mut needs = Needs {
            purchases: bought.purchases,
            lacking: bits(missing),
            spare,
            cards: means.card.map_or(0, Needs::card_bit),
            taken: if means.card == Some(Card::Monopoly) {
                bits(means.hand.beyond(self.view.hand().into()))
            } else {
                0
            },
            knights: false,
            ways,
            is_vague: bought.is_vague,
        };
        if knights && self.has_knights {
            needs.knights = true;
            if self.wanted == Wanted::All {
                // A new knight and a promotion have the same price.
                needs.lacking |= bits(self.view.nominal_cost(Purchase::Knight).into());
                needs.spare |= bits(means.hand.beyond(bought.cost + Amounts([1.0; 8])));
            }
        }
        let plan = Plans { needs, leads, length: length(means, bought, routes) };
        self.found = Some(match self.found.filter(|_| self.wanted == Wanted::All) {
            Some(found) => Plans {
                needs: found.needs.or(needs),
                ..if plan.length < found.length { plan } else { found }
            },
            None => plan,
        });
    }

    fn race(&mut self) -> Option<Race> {
        let (view, seat) = (self.view, self.seat);
        *self.race.get_or_insert_with(|| {
            let length = |seat| i32::from(view.road_length(seat));
            let others: [i32; MAX_PLAYERS as usize] = core::array::from_fn(|at| {
                if at == seat.index() { 0 } else { length(Seat::new(at as u8)) }
            });
            let race = Race {
                pieces: view.routes_of(seat),
                weight: 1 + i32::from(view.has_module(Module::Caravans)),
                minimum: view.minimum_for(Award::LongestRoad),
                others,
                best: others.into_iter().fold(0, i32::max),
            };
            (view.longest_road_holder() != Some(seat)).then_some(race)
        })
    }
}

/// How much a plan takes. Routes count the more as the board may have no room for them.
#[inline]
fn length(means: &Means, bought: &Extra, routes: i32) -> f32 {
    let moves = 3 * routes + i32::from(means.card.is_some()) + 100 * i32::from(bought.is_vague);
    bought.cost.total() + moves as f32
}

/// The kinds to give the bank. While its rates stay as they are, any one is as good as another.
fn spare_kinds(means: &Means, bought: &Extra, gets_better_rates: bool) -> u8 {
    if gets_better_rates || means.fleets > 0.0 || bought.is_vague {
        return bits(means.hand.beyond(bought.cost + Amounts([1.0; 8])));
    }
    let kinds = bits(means.hand.beyond(bought.cost + means.rates - Amounts([1.0; 8])));
    kinds & kinds.wrapping_neg()
}

/// The longest part of a road is no shorter than an even share of it.
fn share(length: i32, cuts: i32) -> i32 {
    (length + cuts) / (cuts + 1)
}

/// A bit for each kind that there is any of.
#[inline]
fn bits(cards: Amounts) -> u8 {
    (0..8).map(|kind| u8::from(cards.0[kind] > 0.0) << kind).sum()
}
