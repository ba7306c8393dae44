//! The most that a seat can spend in the rest of its turn.

use alloc::vec::Vec;

use tinyvec::ArrayVec;

use super::{AWARD, LazyBoard, order::Stage, tries::Node};
use crate::{
    Action, Award, Card, Counter, Module, Piece, Purchase, Question, Resource, Seat, Terrain, View,
    agents::model::{Amounts, BoardCache, count, max_of, progress_cards, when},
    limits::MAX_PLAYERS,
};

/// The most cards that a roll is taken to bring one seat.
const BEST_ROLL: f32 = 8.0;
const FISH_FOR_THEFT: i32 = 3;
const FISH_FOR_CARD: i32 = 4;
const FISH_FOR_ROAD: i32 = 5;

#[derive(Clone, Copy, Default)]
pub(super) struct Means {
    pub(super) hand: Amounts,
    pub(super) rates: Amounts,
    /// Cards of its own choice.
    pub(super) picks: f32,
    /// How many kinds of its choice it can come to trade at 2:1.
    pub(super) fleets: f32,
    /// How many of the picks are bought with gold.
    pub(super) purchases: f32,
    /// Cards that it must first give up.
    pub(super) discards: f32,
    /// A card of `hand` that it gets only after that.
    pub(super) stolen: Option<Resource>,
    /// Cards that chance or an opponent chooses.
    pub(super) draws: f32,
    pub(super) free_routes: i32,
    /// How many of those are the move of a ship.
    pub(super) ship_moves: i32,
    /// Points that cost no resource.
    pub(super) points: i32,
    /// How many of its own routes it can move with the Diplomat.
    pub(super) rebuilds: i32,
    /// Whether it has all this only once it has built a settlement.
    pub(super) must_settle: bool,
    /// Whether a Deserter may bring it a knight.
    pub(super) gets_knight: bool,
    pub(super) medicines: i32,
    pub(super) cranes: i32,
    pub(super) powers: Powers,
    /// The development card of the turn. `ResourceMonopoly` stands for a Trade Monopoly too.
    pub(super) card: Option<Card>,
}

impl Means {
    /// Whether picks, and trades with the bank at these rates, make up for all that the hand lacks.
    #[inline]
    pub(super) fn pay(&self, cost: &Amounts, rates: &Amounts) -> bool {
        let (spare, missing) =
            (self.hand.beyond(*cost), cost.beyond(self.hand).total() - self.picks);
        let trades = spare.zip(*rates, |spare, rate| spare / rate).whole();
        if self.fleets + self.discards == 0.0 {
            return missing <= trades.total();
        }
        if self.fleets == 0.0 && missing > 0.0 {
            let (mut left, mut given) = (missing, 0.0);
            for rate in [2.0, 3.0, 4.0] {
                let made =
                    trades.zip(*rates, |trades, it| when(it == rate, trades)).total().min(left);
                (left, given) = (left - made, given + made * rate);
            }
            // The theft comes too late for a card of no use to be discarded.
            let is_useless = self.stolen.is_some_and(|kind| cost[kind] + trades[kind] == 0.0);
            return left == 0.0 && spare.total() - given - when(is_useless, 1.0) >= self.discards;
        }
        let gain = self.fleets * max_of(((spare * 0.5).whole() - trades).0);
        // A card that it picks can stand in for one that it has discarded.
        missing <= trades.total() + gain
            && spare.total() - self.discards >= missing * if missing > 0.0 { 2.0 } else { 1.0 }
    }
}

/// What a seat can do to the pieces that are on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Powers {
    pub(super) diplomats: i32,
    /// Whether it can put a knight somewhere without paying.
    pub(super) moves_knight: bool,
    /// Whether it can promote that knight first.
    pub(super) promotes: bool,
    /// Whether it can get rid of another color's knight of any strength, and leave the corner empty.
    pub(super) evicts: bool,
}

/// What Irrigation, Mining and the Merchant bring.
#[derive(Clone, Copy, Default, PartialEq)]
struct Gains {
    cards: Amounts,
    points: i32,
    fleets: f32,
}

impl Gains {
    fn add_to(self, means: Means) -> Means {
        let (hand, fleets) = (means.hand + self.cards, means.fleets + self.fleets);
        Means { hand, fleets, points: means.points.max(self.points), ..means }
    }
}

/// A seat's means, before it has chosen a development card and how to spend its fish.
#[derive(Clone)]
pub(super) struct Choices<'a> {
    view: &'a View<'a>,
    seat: Seat,
    /// What it has whichever it chooses.
    pub(super) common: Means,
    /// What its progress cards add once it has built a settlement.
    once_settled: Option<Gains>,
    /// Whether it has the merchant and a card to move it, so that a rate may get worse.
    pub(super) moves_own_merchant: bool,
    /// What it can add that depends on hidden cards, as picks and draws.
    hidden: (f32, f32),
    /// Whether it may play a knight, Road Building, Year of Plenty and Monopoly.
    playable: [bool; 4],
    /// By kind: the fewest cards that a Resource or Trade Monopoly brings.
    takings: Amounts,
    fish: i32,
}

impl<'a> Choices<'a> {
    pub(super) fn new(node: &Node<'a>, board: LazyBoard<'_>) -> Self {
        let Node { view, seat, question, legal, stage, .. } = *node;
        // A kind that the game lacks has no rate.
        let rates = Amounts::from(view.trade_rates(seat)).map(|it| if it > 0.0 { it } else { 4.0 });
        let common = Means { hand: view.hand().into(), rates, ..Means::default() };
        let mut all = Self {
            view,
            seat,
            common,
            once_settled: None,
            moves_own_merchant: false,
            hidden: (0.0, 0.0),
            playable: [false; 4],
            takings: Amounts::default(),
            fish: 0,
        };
        if question == Question::Main {
            all.add_listed(legal);
        } else {
            all.add_unlisted();
            all.add_pending(question);
        }
        if view.has_module(Module::CitiesAndKnights) {
            all.add_knights_and_progress(node, board);
        }
        all.add_tokens();
        if stage == Stage::WithoutRoll || node.is_closing() {
            let Means { free_routes, .. } = all.common;
            (all.common, all.playable) =
                (Means { free_routes, rates, ..Means::default() }, [false; 4]);
        }
        if stage.is_spending() {
            (all.playable[2], all.playable[3]) = (false, false);
        }
        if stage != Stage::Opening || node.is_closing() {
            all.hidden = (0.0, 0.0);
            all.fish *= i32::from(stage.is_spending() && !node.is_closing());
        }
        all
    }

    /// In the main phase, the list shows what has not been used up.
    fn add_listed(&mut self, legal: &[Action]) {
        let mut moves_ship = false;
        for action in legal {
            match *action {
                Action::PlayKnight => self.playable[0] = true,
                Action::PlayRoadBuilding => self.playable[1] = true,
                Action::PlayYearOfPlenty { .. } => self.playable[2] = true,
                Action::PlayMonopoly { .. } => self.playable[3] = true,
                Action::MoveShip { .. } => moves_ship = true,
                Action::ChaseRobber { .. }
                | Action::ChasePirate { .. }
                | Action::ChaseBarbarian { .. } => self.hidden.1 += 1.0,
                Action::ForceTrade | Action::ForceFullTrade => self.hidden.1 += 2.0,
                Action::UseCommercialHarbor { partner, .. } if self.has_commodity(partner) => {
                    self.hidden.0 = self.opponents();
                }
                _ => {}
            }
        }
        (self.common.free_routes, self.common.ship_moves) = (moves_ship.into(), moves_ship.into());
    }

    /// At any other question, all that may be left is taken to be.
    fn add_unlisted(&mut self) {
        use Card::*;
        let view = self.view;
        self.playable = [Knight, RoadBuilding, YearOfPlenty, Monopoly]
            .map(|it| view.held(it) > 0 && !view.has_played_card());
        self.common.ship_moves = view.has_module(Module::Seafarers).into();
        self.common.free_routes = self.common.ship_moves;
        if view.has_module(Module::CitiesAndKnights) {
            self.hidden.1 += count(view, self.seat, Counter::ActiveStrength).min(2) as f32;
        }
        let is_second_due = view.has_module(Module::CatanForTwo)
            && (view.dice().is_none() || count(view, None, Counter::FirstRoll) > 0);
        if view.has_module(Module::CatanForTwo) {
            self.hidden.1 += 2.0;
        }
        // The worst roll brings nothing, but a 7 brings a theft. Two rolls cannot both be a 7.
        if is_second_due {
            self.common.picks += 1.0;
        }
        if view.dice().is_none() || is_second_due {
            self.common.draws += 1.0;
        }
    }

    /// What the answer to a question brings, with all that may follow before the main phase.
    fn add_pending(&mut self, question: Question) {
        use Question::*;
        let (view, opponents) = (self.view, self.opponents());
        let owed = view.decision_for(self.seat).map_or(1, |it| it.count);
        let means = &mut self.common;
        match question {
            // It must get past a 7.
            Roll if view.held(Card::Alchemist) == 0 => {
                let (held, limit) =
                    (view.hand_size(self.seat), count(view, self.seat, Counter::HandLimit));
                means.discards =
                    when(held as i32 > limit && view.may_roll_seven(), (held / 2) as f32);
            }
            Discard => (means.discards, means.draws) = (owed.into(), means.draws + 1.0),
            Roll | Alchemist => means.picks += BEST_ROLL,
            AnswerOffer | CloseOffer => {
                means.picks += view.offers().map(|it| it.give.total()).max().unwrap_or(0) as f32;
                means.picks += view.offers().next().map_or(0, |it| it.get.total()) as f32;
            }
            MoveRobber
            | Steal { .. }
            | MaySteal
            | ChaseRobber
            | ChasePirate
            | Plunder
            | CardOrCloth { .. }
            | PickBarbarian { .. }
            | PlaceBarbarian { .. } => means.draws += 1.0,
            Bishop => means.draws += opponents,
            FreeRoad | FreeBridge => means.free_routes += i32::from(owed),
            // The ship's move is counted at any question. The two others leave the seat as it is.
            MoveShip { .. } | Engineer | Inventor { .. } => {}
            // These may come between two free roads.
            NeutralRoad | NeutralRoute | NeutralBridge | PlaceHarbor => means.free_routes += 1,
            TakeResource | Aqueduct | TakeCard { .. } => {
                means.picks += f32::from(owed);
                means.free_routes += i32::from(view.has_module(Module::Seafarers));
            }
            MasterMerchant => means.picks += 2.0,
            // These are counted with the cards.
            ResourceMonopoly | TradeMonopoly => {}
            Merchant | MerchantFleet => means.fleets = 1.0,
            PlaceMetropolis { .. } => means.points = AWARD,
            Diplomat => {
                (means.powers.diplomats, means.rebuilds) = (1, 1);
                means.free_routes += 1;
            }
            Rebuild { .. } => means.free_routes += 1,
            MoveKnight { .. } | Retreat { .. } | DeserterStrength { .. } | PlaceDeserter { .. } => {
                means.powers.moves_knight = true
            }
            Smith { .. } => means.powers.promotes = true,
            Intrigue | Deserter | LoseKnight => {
                means.powers = Powers { moves_knight: true, evicts: true, ..means.powers };
                means.gets_knight = question != Intrigue;
            }

            Spy
            | TakeProgressCard { .. }
            | GiveBack
            | GiveResourceBack
            | NeutralSettlement
            | NeutralKnight
            | NeutralPromotion => {}
            // The rest may come ahead of production, or of a point.
            _ => (means.picks, means.points) = (means.picks + BEST_ROLL / 2.0, 1),
        }
    }

    fn add_knights_and_progress(&mut self, node: &Node<'_>, board: LazyBoard<'_>) {
        let (view, seat) = (self.view, self.seat);
        let active = count(view, seat, Counter::ActiveStrength) as u8;
        if active > 0 {
            let means = &mut self.common;
            let has_cards = means.hand.total() + means.picks + means.draws >= 2.0;
            means.powers.promotes |= has_cards || view.held(Card::Smith) > 0;
            means.powers.moves_knight = true;
        }
        let is_asked = |question| i32::from(node.question == question);
        let pending = [Question::ResourceMonopoly, Question::TradeMonopoly].map(is_asked);
        if progress_cards(view, seat) == 0
            && pending == [0, 0]
            && node.question != Question::Merchant
        {
            return;
        }
        let held = |card| i32::from(view.held(card));
        let monopolies =
            [held(Card::ResourceMonopoly) + pending[0], held(Card::TradeMonopoly) + pending[1]];
        if monopolies != [0, 0] && !node.stage.is_spending() {
            self.add_monopolies(monopolies);
        }
        let mut gains = Gains::default();
        for (card, terrain, kind) in [
            (Card::Irrigation, Terrain::Fields, Resource::Grain),
            (Card::Mining, Terrain::Mountains, Resource::Ore),
        ] {
            if held(card) > 0 {
                gains.cards[kind] = (2 * held(card) * self.hexes_built_on(terrain, board)) as f32;
            }
        }
        if held(Card::Merchant) > 0 || node.question == Question::Merchant {
            let has_merchant = has_merchant(view, seat);
            (gains.points, gains.fleets) = (i32::from(!has_merchant), held(Card::Merchant) as f32);
            self.moves_own_merchant = has_merchant;
        }
        let is_late = node.is_plain && node.stage.is_spending();
        if is_late && node.stage != Stage::Settled && !self.moves_own_merchant {
            self.once_settled = (gains != Gains::default()).then_some(gains);
        } else {
            self.common = gains.add_to(self.common);
        }
        let means = &mut self.common;
        if !is_late {
            means.powers.diplomats += held(Card::Diplomat);
            means.fleets += held(Card::MerchantFleet) as f32;
        }
        means.rebuilds += held(Card::Diplomat);
        (means.medicines, means.cranes) = (held(Card::Medicine), held(Card::Crane));
        means.free_routes += 2 * held(Card::ProgressRoadBuilding) + held(Card::Diplomat);
        if held(Card::Intrigue) + held(Card::Deserter) > 0 {
            means.powers.evicts = true;
            means.powers.moves_knight |= held(Card::Deserter) > 0;
            means.gets_knight |= held(Card::Deserter) > 0;
        }

        let (opponents, points) =
            (|| view.seats().without(seat).iter(), |it| view.public_victory_points(it));
        let ahead = opponents().filter(|&it| points(it) > points(seat)).count() as i32;
        let master = Action::PlayProgressCard { card: Card::MasterMerchant };
        if held(Card::MasterMerchant) > 0 && (ahead > 0 || node.legal.contains(&master)) {
            self.hidden.0 += (2 * held(Card::MasterMerchant)) as f32;
        }
        if held(Card::CommercialHarbor) > 0 {
            self.hidden.0 += opponents().filter(|&it| self.has_commodity(it)).count() as f32;
        }
        self.hidden.1 += self.opponents().min(3.0) * held(Card::Bishop) as f32
            + (2 * ahead * held(Card::Wedding)) as f32;
    }

    /// At worst, all cards of the kind are in the largest hands.
    fn add_monopolies(&mut self, [resources, commodities]: [i32; 2]) {
        let (view, unseen) = (self.view, self.unseen());
        let mut sizes: ArrayVec<[u32; MAX_PLAYERS as usize]> =
            view.seats().without(self.seat).iter().map(|it| view.hand_size(it)).collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        for (kind, takings) in self.takings.0.iter_mut().enumerate() {
            let (cards, limit) = if kind < Resource::BASIC.len() {
                (resources, 2)
            } else {
                (commodities, view.trade_monopoly_limit())
            };
            let mut left = unseen.0[kind] as u32 * u32::from(cards > 0);
            for &size in &sizes {
                *takings += left.min(size).min(limit) as f32;
                left -= left.min(size);
            }
        }
        // The first is tried with each kind.
        self.common.picks += (resources + commodities - 1) as f32 * max_of(self.takings.0);
    }

    /// The hexes of a terrain at its buildings, and at the sites that it may be able to pay for.
    fn hexes_built_on(&self, terrain: Terrain, board: LazyBoard<'_>) -> i32 {
        let (BoardCache { adjacency, board, .. }, seat) = (board(), self.seat);
        let cards = self.view.hand_size(seat) as f32 + self.common.picks + self.common.draws;
        let is_reached = |at: usize| board.corners[at].is_reached_by(seat);
        let has_built = |&at: &usize| {
            let is_near = || {
                is_reached(at)
                    || cards >= 6.0 && adjacency.links[at].iter().any(|it| is_reached(it.1))
            };
            board.corners[at].is_building_of(seat) || !board.corners[at].is_too_close && is_near()
        };
        let hexes = board.hexes.iter().zip(&adjacency.corners_of);
        hexes
            .filter(|(tile, corners)| tile.terrain == terrain && corners.iter().any(has_built))
            .count() as i32
    }

    /// Gold and fish.
    fn add_tokens(&mut self) {
        use Module::*;
        let view = self.view;
        if [Rivers, BarbarianAttack, TradersAndBarbarians].into_iter().any(|it| view.has_module(it))
        {
            // Building by a river earns gold, and anywhere cards can be sold for the second of a pair.
            let earned = if view.has_module(Rivers) {
                self.common.pay(&view.cost(Purchase::Road).into(), &self.common.rates) as i32
                    * view.hand_size(self.seat) as i32
                    / 2
            } else {
                0
            };
            let gold = count(view, self.seat, Counter::Gold) + earned + self.common.free_routes + 1;
            self.common.purchases = (gold / 2).min(2) as f32;
            self.common.picks += self.common.purchases;
        }
        if view.has_module(Fishermen) {
            self.fish = fish(view);
            let points = |seat| view.public_victory_points(seat);
            let passes_boot = count(view, self.seat, Counter::OldBoot) > 0
                && view.seats().without(self.seat).iter().any(|it| points(it) >= points(self.seat));
            self.common.points += i32::from(passes_boot);
            self.hidden.1 += (self.fish / FISH_FOR_THEFT) as f32;
        }
    }

    fn opponents(&self) -> f32 {
        f32::from(self.view.players() - 1)
    }

    /// The cards in the other hands.
    pub(super) fn unseen(&self) -> Amounts {
        Amounts::from(self.view.cards_in_hands()) - self.view.hand().into()
    }

    /// Whether a hand is too large to hold only resources.
    fn has_commodity(&self, seat: Seat) -> bool {
        let unseen = self.unseen();
        self.view.hand_size(seat) as f32 > Resource::BASIC.map(|kind| unseen[kind]).iter().sum()
    }

    /// The same, where a Resource or Trade Monopoly names this kind.
    pub(super) fn naming(&self, kind: Resource) -> Self {
        Self { takings: Amounts::of(kind, self.takings[kind]), ..self.clone() }
    }

    /// What it has for routes, once it has played all other cards.
    pub(super) fn for_routes(&self, with_free: bool) -> Means {
        let Means { rates, free_routes, ship_moves, rebuilds, .. } = self.common;
        let paid = Means { hand: self.view.hand().into(), rates, ..Means::default() };
        let free_routes = free_routes + 2 * i32::from(self.playable[1]);
        if with_free { Means { free_routes, ship_moves, rebuilds, ..paid } } else { paid }
    }

    /// Whether any move that depends on hidden cards could add to its means.
    pub(super) fn has_hidden(&self) -> bool {
        self.hidden != (0.0, 0.0) || self.playable[0]
    }

    /// Visits its means after each choice.
    pub(super) fn each(&self, with_hidden: bool, mut visit: impl FnMut(&Means)) {
        for roads in 0..=self.fish / FISH_FOR_ROAD {
            let mut means = self.common;
            means.free_routes += roads;
            means.picks += ((self.fish - roads * FISH_FOR_ROAD) / FISH_FOR_CARD) as f32;
            if with_hidden {
                (means.picks, means.draws) =
                    (means.picks + self.hidden.0, means.draws + self.hidden.1);
            }
            visit(&means);
            if let Some(gains) = self.once_settled {
                visit(&Means { must_settle: true, ..gains.add_to(means) });
            }
            for (kind, &cards) in self.takings.0.iter().enumerate().filter(|it| *it.1 > 0.0) {
                let mut richer = Means { card: Some(Card::ResourceMonopoly), ..means };
                richer.hand.0[kind] += cards;
                visit(&richer);
            }
            if self.playable.contains(&true) {
                self.each_card(&means, with_hidden, &mut visit);
            }
        }
    }

    fn each_card(&self, means: &Means, with_hidden: bool, visit: &mut impl FnMut(&Means)) {
        let [knight, road_building, plenty, monopoly] = self.playable;
        if knight && (with_hidden || self.wins_army()) {
            let points = means.points + AWARD * i32::from(self.wins_army());
            let draws = means.draws + f32::from(u8::from(with_hidden));
            visit(&Means { points, draws, card: Some(Card::Knight), ..*means });
        }
        if road_building {
            let free_routes = means.free_routes + 2;
            visit(&Means { free_routes, card: Some(Card::RoadBuilding), ..*means });
        }
        if plenty {
            visit(&Means { picks: means.picks + 2.0, card: Some(Card::YearOfPlenty), ..*means });
        }
        if monopoly {
            let unseen = self.unseen();
            for kind in Resource::BASIC.into_iter().filter(|&kind| unseen[kind] > 0.0) {
                let hand = means.hand + Amounts::of(kind, unseen[kind]);
                visit(&Means { hand, card: Some(Card::Monopoly), ..*means });
            }
        }
    }

    fn wins_army(&self) -> bool {
        let (view, knights) = (self.view, |seat| count(self.view, seat, Counter::KnightsPlayed));
        let own = knights(self.seat) + 1;
        own >= view.minimum_for(Award::LargestArmy)
            && view.largest_army_holder() != Some(self.seat)
            && view.seats().without(self.seat).iter().all(|other| knights(other) < own)
    }
}

/// The fish on the viewer's tokens.
pub(super) fn fish(view: &View<'_>) -> i32 {
    let tokens = [Card::OneFish, Card::TwoFish, Card::ThreeFish];
    (1..).zip(tokens).map(|(fish, it)| fish * i32::from(view.held(it))).sum()
}

fn has_merchant(view: &View<'_>, seat: Seat) -> bool {
    let mut pieces = Vec::new();
    view.module_pieces(&mut pieces);
    pieces.iter().any(|it| it.kind == Piece::Merchant && it.owner == Some(seat))
}
