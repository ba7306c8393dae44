//! The things that have a price.

use crate::wire::names;

names! {
    /// Something that has a price.
    ///
    /// ```
    /// # use catan_core::{*, Resource::*};
    /// assert_eq!(Game::new(Config::new(4))?.cost(Purchase::Road), Cards::from([Brick, Lumber]));
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Purchase: u8 as "purchase" {
        /// A road.
        Road = 0 "road",
        /// A settlement.
        Settlement = 1 "settlement",
        /// A city.
        City = 2 "city",
        /// A development card.
        DevelopmentCard = 3 "development_card",
        /// Cutters: placing the axe.
        Axe = 4 "axe",
        /// Cutters: placing the plow.
        Plow = 5 "plow" | "plough",
        /// Event Cards: repairing a road.
        Repair = 6 "repair",
        /// Cities & Knights: a basic knight.
        Knight = 7 "knight",
        /// Cities & Knights: promoting a knight.
        Promotion = 8 "promotion",
        /// Cities & Knights: activating a knight.
        Activation = 9 "activation",
        /// Cities & Knights: a city wall.
        Wall = 10 "wall",
        /// Cities & Knights: the next level of science.
        ScienceLevel = 11 "science_level",
        /// Cities & Knights: the next level of trade.
        TradeLevel = 12 "trade_level",
        /// Cities & Knights: the next level of politics.
        PoliticsLevel = 13 "politics_level",
        /// A ship.
        Ship = 14 "ship",
        /// The Wonders: a level of the wonder claimed.
        WonderLevel = 15 "wonder_level",
        /// Rivers: a bridge.
        Bridge = 16 "bridge",
        /// Traders & Barbarians: the next level of the wagon.
        WagonLevel = 17 "wagon_level",
        /// More steps for a wagon or a castle knight.
        LongMove = 18 "long_move",
        /// Explorers & Pirates: a harbor settlement.
        HarborSettlement = 19 "harbor_settlement",
        /// Explorers & Pirates: a settler.
        Settler = 20 "settler",
        /// Explorers & Pirates: a crew.
        Crew = 21 "crew",
        /// Explorers & Pirates: 2 more points for a ship.
        LongVoyage = 22 "long_voyage",
    }
}

impl Purchase {
    /// What an action buys that only ever answers a question.
    pub(crate) fn of_answer(kind: crate::ActionKind) -> Option<Self> {
        [Self::LongMove, Self::LongVoyage].into_iter().find(|purchase| purchase.action() == kind)
    }

    /// Whether a ruleset with these actions has it for sale.
    pub(crate) fn is_among(self, actions: &[crate::ActionKind]) -> bool {
        use crate::ActionKind::*;
        let other_action = match self {
            Self::Knight => BuildCastleKnight,
            Self::Promotion => PromoteCastleKnight,
            Self::Activation => ActivateCastleKnight,
            Self::Ship => LaunchShip,
            _ => self.action(),
        };
        actions.iter().any(|&kind| kind == self.action() || kind == other_action)
    }

    /// The action that buys it.
    const fn action(self) -> crate::ActionKind {
        use crate::ActionKind::*;
        match self {
            Self::Road => BuildRoad,
            Self::Settlement => BuildSettlement,
            Self::City => BuildCity,
            Self::DevelopmentCard => BuyDevelopmentCard,
            Self::Axe => PlaceAxe,
            Self::Plow => PlacePlow,
            Self::Repair => RepairRoad,
            Self::Knight => BuildKnight,
            Self::Promotion => PromoteKnight,
            Self::Activation => ActivateKnight,
            Self::Wall => BuildWall,
            Self::ScienceLevel | Self::TradeLevel | Self::PoliticsLevel => Improve,
            Self::Ship => BuildShip,
            Self::WonderLevel => BuildWonder,
            Self::Bridge => BuildBridge,
            Self::WagonLevel => UpgradeWagon,
            Self::LongMove => PayGrain,
            Self::HarborSettlement => BuildHarborSettlement,
            Self::Settler => BuildSettler,
            Self::Crew => BuildCrew,
            Self::LongVoyage => PayWool,
        }
    }
}
