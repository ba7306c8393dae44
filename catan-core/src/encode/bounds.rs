//! The least and the most that each entry of an observation can be.
//!
//! They hold for any game by the rules, also one that starts from a position. So where the rules
//! set no limit, the bound is the most that the engine can count.

use alloc::{vec, vec::Vec};

use super::{
    features::{DETAILS, Features},
    grid::{BANK, CORNERS, EDGES, GAME, HAND, HEXES, QUESTION, SEATS},
};
use crate::{
    ActionKind, Card, Counter, Piece, Question, Resource, Wonder,
    rules::has_modules,
    schema::{Field, FieldType, Named},
    state::Ruleset,
};

/// The most that the engine counts in a byte.
const BYTE: i32 = u8::MAX as i32;
/// The most that any entry holds.
const ENTRY: i32 = i16::MAX as i32;

/// Works out the bounds for one set of rules.
pub(super) struct Bounds<'a> {
    pub(super) rules: &'a Ruleset,
    pub(super) features: &'a Features,
}

impl Bounds<'_> {
    pub(super) fn low(&self) -> Vec<f32> {
        let Self { features, .. } = self;
        let mut low = vec![0.0; features.len()];
        let first = features.first_award() - features.seat_counters.len();
        for (column, &counter) in (first..).zip(&features.seat_counters) {
            for seat in 0..self.rules.owners.len() {
                low[features.grids[SEATS].at(seat, column)] = entry(self.least(counter));
            }
        }
        low
    }

    /// Each is at least 1, so that scaling by the range never divides by 0.
    pub(super) fn high(&self) -> Vec<f32> {
        let blocks = self.features.blocks().iter().enumerate();
        let rows = blocks.flat_map(|(number, block)| {
            let mut row = self.row(number);
            row.resize(block.columns.len(), 1);
            for (column, piece) in self.features.pieces.columns(number, self.rules) {
                row[column] = self.piece(piece, number);
            }
            row.into_iter().cycle().take(block.range().len())
        });
        rows.map(|most| entry(most.max(1))).collect()
    }

    /// The most in the first columns of a block. Any others are flags or pieces.
    fn row(&self, block: usize) -> Vec<i32> {
        let Self { rules, features } = self;
        let named = self.questions().map(|fields| fields.len() as i32).max().unwrap_or(0);
        // Gold, which only an offer has a column for, is not in the bank.
        let stock = |&kind: &Resource| match kind {
            Resource::Gold => BYTE,
            _ => rules.bank.count(kind).into(),
        };
        let mut row = Vec::new();
        match block {
            HEXES => row.extend([named, 12, self.pips()]),
            CORNERS | EDGES => row.push(named),
            SEATS => {
                // The base game asks at most for half a hand.
                let owed = if has_modules(rules) { BYTE } else { BYTE.min(self.cards() / 2) };
                row.extend([named, 1, owed, 1]);
                row.extend(features.seat_counters.iter().map(|&counter| self.most(counter, true)));
                row.extend(features.awards.iter().map(|_| 1));
                row.extend(features.resources.iter().map(|_| 4));
                row.extend(features.goods.iter().map(stock));
                // An offer may ask for more than there is.
                row.extend(features.goods.iter().map(|_| BYTE));
            }
            HAND => {
                row.extend(features.resources.iter().map(stock));
                row.extend(rules.cards.iter().map(|&card| self.held(card)));
            }
            BANK => row.extend(features.resources.iter().map(stock)),
            GAME => {
                row.extend([6, 6, 1, BYTE]);
                row.extend(features.game_counters.iter().map(|&counter| self.most(counter, false)));
            }
            QUESTION => {
                let details = self.questions().flatten().map(detail);
                row.extend([details.max().unwrap_or(0); DETAILS]);
            }
            _ => unreachable!("an observation has no other block"),
        }
        row
    }

    /// The fields of each question that can be asked.
    fn questions(&self) -> impl Iterator<Item = &'static [Field]> {
        let kinds = self.features.questions.iter();
        kinds.filter_map(|&kind| Some(Question::VOCABULARY.get(kind as u16)?.fields))
    }

    fn has(&self, counter: Counter) -> bool {
        let Features { seat_counters, game_counters, .. } = self.features;
        seat_counters.contains(&counter) || game_counters.contains(&counter)
    }

    /// So much in a game that has this counter, and otherwise 0.
    fn with(&self, counter: Counter, amount: i32) -> i32 {
        if self.has(counter) { amount } else { 0 }
    }

    /// A seat's most of a counter that the game may lack.
    fn most_if_any(&self, counter: Counter) -> i32 {
        self.with(counter, self.most(counter, true))
    }

    fn cards(&self) -> i32 {
        self.rules.bank.total() as i32
    }

    /// A 6 or an 8 has 5, and all ten numbers on one hex would have 30.
    fn pips(&self) -> i32 {
        let plan = &self.rules.plan;
        let is_shared = plan.tiles.iter().any(|tile| tile.numbers().count() > 1);
        if is_shared || !plan.riders.is_empty() || self.has(Counter::FishTokens) { 30 } else { 5 }
    }

    fn held(&self, card: Card) -> i32 {
        match card {
            Card::Merchant => 6,
            _ if card.track().is_some() => 4,
            Card::OneFish | Card::TwoFish | Card::ThreeFish => 15,
            _ => self.rules.deck.count(card).into(),
        }
    }

    /// 1 and the highest level, for each piece of a kind that can be in one place.
    fn piece(&self, piece: Piece, block: usize) -> i32 {
        match piece {
            Piece::Road => 1 + i32::from(self.rules.actions.contains(&ActionKind::DamageRoad)),
            Piece::Settlement => 1 + i32::from(self.rules.pieces.contains(&Piece::Wall)),
            Piece::Ship => 1 + self.with(Counter::Warships, 1),
            Piece::Camel => 2,
            Piece::Metropolis => 3,
            Piece::Fortress => 4,
            Piece::Barbarian if block == HEXES => 4,
            Piece::Village => 6,
            Piece::Knight | Piece::Gift => 8,
            Piece::VillageNumber => 13,
            // A corner can be a site for several wonders, or part of several grounds.
            Piece::WonderSite => Wonder::ALL.iter().map(|&wonder| wonder as i32 + 1).sum(),
            Piece::FishingGround => 3 * 13,
            _ => 1,
        }
    }

    /// What a seat's bonus is after each number of new areas. A map's bonus may be negative.
    fn area_bonuses(&self) -> impl Iterator<Item = i32> {
        let bonuses = &self.rules.plan.chart.area_bonus;
        let each = bonuses.iter().chain(bonuses.last().into_iter().cycle()).take(BYTE as usize);
        let sums = each.scan(0, |sum, &bonus| {
            *sum += i32::from(bonus);
            Some(*sum)
        });
        sums.chain([0])
    }

    fn least(&self, counter: Counter) -> i32 {
        match counter {
            Counter::AreaBonus => self.area_bonuses().min().unwrap_or(0),
            // With Rivers, the poorest seat loses 2 points.
            Counter::PublicVictoryPoints => {
                self.least(Counter::AreaBonus) - self.with(Counter::BridgesLeft, 2)
            }
            _ => 0,
        }
    }

    fn most(&self, counter: Counter, of_seat: bool) -> i32 {
        use Counter::*;
        let rules = self.rules;
        let (settlements, cities) = (rules.supply.settlements.into(), rules.supply.cities.into());
        let (deck, is_large) = (rules.deck.total() as i32, rules.players.len() >= 5);
        let by_size = |small, large| if is_large { large } else { small };
        match counter {
            PublicVictoryPoints => self.points(settlements, cities),
            VictoryPointTarget => i32::from(rules.target) + self.with(OldBoot, 1),
            HandSize | Votes => self.cards(),
            // Each of three walls adds 2.
            HandLimit => i32::from(rules.setup.options.discard_limit()) + self.with(LaidCards, 6),
            DevelopmentCardCount | NewDevelopmentCardCount | KnightsPlayed => deck,
            // Barbarian Attack has a deck of its own.
            DeckSize => deck.max(self.with(Prisoners, 26)),
            RoadLength => {
                let routes = [RoadsLeft, ShipsLeft, BridgesLeft].map(|it| self.most_if_any(it));
                // A road beside a camel counts twice.
                routes.iter().sum::<i32>() * (1 + self.with(CamelsLeft, 1))
            }
            RoadsLeft => rules.supply.roads.into(),
            SettlementsLeft => settlements + self.with(Warships, 1),
            CitiesLeft => cities,
            ShipsLeft | Warships => rules.plan.chart.components.ships.unwrap_or(15).into(),
            HarborPoints => self.points_of_buildings(settlements, cities),
            BarbarianStrength => cities * rules.owners.len() as i32,
            // A color has two knights of each strength.
            ActiveStrength => 12 * if of_seat { 1 } else { rules.owners.len() as i32 },
            AreaBonus => self.area_bonuses().max().unwrap_or(0),
            HeldHarbors => rules.loose_harbors as i32,
            Wonder => crate::Wonder::ALL.len() as i32,
            Cargo => Card::Tools as i32,
            RobberDormant | OldBoot => 1,
            LaidCards => 2,
            BridgesLeft => 3,
            PastureTiles | FieldsTiles | WonderLevel => 4,
            ScienceLevel | TradeLevel | PoliticsLevel | WagonLevel => 5,
            CastleKnightsLeft => 6,
            BarbarianPosition => 7,
            FirstRoll => 12,
            ScienceCards | TradeCards | PoliticsCards => 18,
            TradeTokens => 20,
            EventCardsLeft => 31,
            CamelsLeft => by_size(22, 33),
            FishTokens => by_size(30, 44),
            BarbariansLeft | Prisoners => by_size(36, 48),
            DefenderCards | GiftPoints | VillageCloth | Deliveries | MovementPoints => BYTE,
            _ => ENTRY,
        }
    }

    /// A conquered fortress is one settlement more.
    fn points_of_buildings(&self, settlements: i32, cities: i32) -> i32 {
        settlements + 2 * cities + self.with(Counter::Warships, 1)
    }

    fn points(&self, settlements: i32, cities: i32) -> i32 {
        use Counter::*;
        let counted = [DefenderCards, LaidCards, AreaBonus, GiftPoints, Deliveries];
        let others = [
            // Longest Road, Largest Army and Harbormaster.
            4 + self.with(HarborPoints, 2),
            // Three metropolises and the merchant.
            self.with(ScienceLevel, 7),
            // The wealthiest seat, and the best wagon.
            self.with(BridgesLeft, 1) + self.with(WagonLevel, 1),
            // Each building between two camels.
            self.with(CamelsLeft, settlements + cities),
            self.most_if_any(VillageCloth) / 2 + self.most_if_any(Prisoners) / 2,
        ];
        let points = counted.map(|it| self.most_if_any(it)).into_iter().chain(others);
        self.points_of_buildings(settlements, cities) + points.sum::<i32>()
    }
}

/// The most that a question's field puts into a column of details.
fn detail(field: &Field) -> i32 {
    match field.holds {
        FieldType::Bool => 1,
        FieldType::Dice => 12,
        FieldType::Int => BYTE,
        FieldType::Name(names) => names.words.iter().map(|it| it.number.into()).max().unwrap_or(0),
        FieldType::Cards => ENTRY,
        _ => 0,
    }
}

fn entry(number: i32) -> f32 {
    number.clamp(-ENTRY - 1, ENTRY) as f32
}
