//! The score of each action, by the topic that it belongs to.

use super::{Mind, NEVER, goals::LEVELS, progress::keep_worth, progress_cards, routes::Way, when};
use crate::{
    Action, Card, Cards, Corner, Counter, Edge, Hex, Purchase, Question, QuestionKind, Resource,
    Seat,
};

impl Mind<'_> {
    /// The gain from a legal action, in victory points.
    pub(crate) fn score(&self, action: Action) -> f32 {
        use Action::*;
        let weights = self.weights;
        match action {
            Roll | EndTurn | Pass | RejectTrade => 0.0,
            BuildSettlement { corner } | BuildCity { corner } if self.is_setting_up() => {
                self.opening_worth(self.at(corner))
            }
            BuildSettlement { corner } => {
                self.buy(Purchase::Settlement, self.site_worth(self.at(corner)))
            }
            BuildCity { corner } => self.buy(Purchase::City, self.city_worth(self.spot(corner))),
            BuildRoad { edge } => self.buy(Purchase::Road, self.route_worth(Way::Road, edge)),
            BuyDevelopmentCard => self.buy(Purchase::DevelopmentCard, self.development_worth()),
            PlayKnight => self.knight_score(),
            PlayRoadBuilding => self.road_building_score(),
            PlayYearOfPlenty { cards } => self.plenty_score(cards),
            PlayMonopoly { resource } => self.monopoly_score(resource),
            MaritimeTrade { give, get } => self.bank_trade(give, get),
            Discard { cards } => self.exchange(cards, Cards::NONE),
            MoveRobber { hex } => self.robber_worth(hex),
            Steal { victim } => self.theft_worth(victim),
            OfferTrade { give, get, .. } => self.offer_score(give, get),
            AcceptTrade => self.acceptance_score(),
            ConfirmTrade { partner } => self.deal_score(partner),
            // It comes before ending the turn, and after hearing an offer out.
            CancelTrade => when(!self.is_asked(QuestionKind::AnswerOffer), 0.002) - 0.001,

            TakeResource { resource } => self.gain(resource).max(0.0) + 0.001,
            Give { receiver, resource } => self.loss(resource) - 0.01 * self.spite(receiver),
            ChooseHex { hex } => self.hex_answer(hex),
            ChooseCorner { corner } => self.corner_answer(corner),
            ChooseEdge { edge } => self.edge_answer(edge),
            ChooseOpponent { opponent } => self.opponent_answer(opponent),
            ChooseResource { resource } => self.resource_answer(resource),
            ChooseCard { card } => self.card_answer(card),

            PlaceAxe { hex } => {
                self.buy(Purchase::Axe, self.tool_worth(Purchase::Axe, self.at(hex)))
            }
            PlacePlow { hex } => {
                self.buy(Purchase::Plow, self.tool_worth(Purchase::Plow, self.at(hex)))
            }
            ExhaustHex { hex } => self.harm(hex),
            DamageRoad { edge } => {
                -when(edge.corners().iter().any(|&end| self.spot(end).is_site()), 1.0)
            }
            RepairRoad { .. } => self.buy(Purchase::Repair, self.repair_worth()),
            BuildNeutralSettlement { corner, .. } | BuildNeutralKnight { corner, .. } => {
                self.obstacle_worth(corner)
            }
            BuildNeutralRoad { edge, .. }
            | BuildNeutralShip { edge, .. }
            | BuildNeutralBridge { edge, .. } => self.barrier_worth(edge),
            ForceTrade => self.forced_trade_score(),
            DismissRobber => self.relief() - weights.theft,

            BuildKnight { corner } if !self.is_asked(QuestionKind::Main) => {
                1.0 + self.post_worth(corner)
            }
            BuildKnight { corner } => {
                self.buy(Purchase::Knight, self.recruit_worth() + self.post_worth(corner))
            }
            ActivateKnight { corner } => {
                self.buy(Purchase::Activation, self.activation_worth(self.spot(corner)))
            }
            PromoteKnight { corner } => {
                let is_active = self.spot(corner).knight > self.spot(corner).strength();
                self.buy(
                    Purchase::Promotion,
                    self.promotion_worth() + when(is_active, weights.card),
                )
            }
            MoveKnight { corner, .. } => self.knight_move_score(corner),
            ChaseRobber { corner } => self.chase_score(corner),
            BuildWall { .. } => self.buy(Purchase::Wall, weights.wall),
            Improve { track } => self.buy(LEVELS[track as usize], self.level_worth(track)),
            PlayProgressCard { card } => self.progress_score(card),
            PlayCrane { track } => self.crane_score(track),
            PlayMedicine { corner } => self.medicine_score(corner),
            UseCommercialHarbor { resource, .. } => self.loss(resource) + 4.0 * weights.card,
            ChooseTrack { track } => self.track_worth(track),
            ChooseStrength { strength } => strength.into(),
            SetDice { dice } => self.dice_score(dice),
            PayRansom => weights.city,

            BuildShip { edge } => self.buy(Purchase::Ship, self.route_worth(Way::Ship, edge)),
            MoveShip { edge, .. } => self.ship_move_score(edge),
            MovePirate { hex } => self.pirate_worth(hex) - self.relief(),
            MovePirateToFrame => -self.relief(),
            PlaceHarbor { edge, harbor } => self.harbor_score(edge, harbor),
            TakeCloth => 1.0,
            AttackFortress => self.attack_score(),
            ClaimWonder { wonder } => self.claim_score(wonder),
            BuildWonder => self.buy(Purchase::WonderLevel, weights.wonder),

            BuyResource { resource } => self.purchase_score(resource),
            BuyGold { resource } => self.sale_score(resource),
            SpendFish { boon, twos, threes } => self.boon_score(boon, twos, threes),
            GiveBoot { receiver } => self.spite(receiver),
            BuildBridge { edge } => self.buy(Purchase::Bridge, self.route_worth(Way::Bridge, edge)),
            PlaceCamel { edge, head } => self.camel_worth(edge, head),
            MoveCastleKnight { edge, .. } => self.march_score(edge),
            UpgradeWagon => self.buy(Purchase::WagonLevel, weights.wagon),
            MoveWagon { edge } => self.journey_score(Some(edge)),
            PayGrain => self.journey_score(None),
            DriveOff { .. } | PlaySwiftJourney => 1.0,
            _ => NEVER,
        }
    }

    fn hex_answer(&self, hex: Hex) -> f32 {
        match self.question {
            Question::Inventor { first, .. } => self.swap_worth(hex, first),
            Question::Merchant => self.merchant_worth(hex),
            Question::Treason { .. } | Question::TakePrisoner => -self.harm(hex),
            _ => self.harm(hex),
        }
    }

    fn corner_answer(&self, corner: Corner) -> f32 {
        let spot = self.spot(corner);
        match self.question {
            Question::LoseCity => -self.city_worth(spot),
            Question::PlaceMetropolis { .. } => self.city_worth(spot),
            Question::LoseKnight => -f32::from(2 * spot.strength() + spot.knight / 4),
            Question::Intrigue => spot.owner.map_or(0.0, |seat| self.spite(seat)),
            _ => 1.0 + self.post_worth(corner),
        }
    }

    fn edge_answer(&self, edge: Edge) -> f32 {
        match self.question {
            Question::MoveShip { .. } => self.route_worth(Way::Ship, edge),
            Question::Diplomat => self.diplomat_worth(edge),
            Question::PlaceCastleKnight { .. } => self.station_worth(edge, None),
            Question::MoveCastleKnight { edge: from, .. } => self.station_worth(edge, Some(from)),
            Question::PickBarbarian { .. } => -self.ambush_worth(edge),
            Question::PlaceBarbarian { .. } => self.ambush_worth(edge),
            _ => 0.01 + self.route_worth(Way::Road, edge),
        }
    }

    fn opponent_answer(&self, opponent: Seat) -> f32 {
        let count = |counter| self.count(opponent, counter);
        let riches = match self.question {
            Question::Deserter => count(Counter::ActiveStrength),
            Question::Spy => progress_cards(self.view, opponent),
            _ => count(Counter::HandSize),
        };
        self.spite(opponent) * (0.5 + riches as f32)
    }

    fn resource_answer(&self, resource: Resource) -> f32 {
        let haul = |most_each: f32| {
            let cards =
                self.held_by_others(resource).min(most_each * self.opponents().count() as f32);
            cards * (self.gain(resource) + self.weights.theft)
        };
        match self.question {
            Question::ResourceMonopoly => haul(2.0),
            Question::TradeMonopoly => haul(1.0),
            Question::MerchantFleet => self.fleet_worth(resource) + self.loss(resource),
            Question::TakeCard { .. } => self.gain(resource),
            Question::Bid => self.bid_score(resource),
            _ => self.loss(resource),
        }
    }

    fn card_answer(&self, card: Card) -> f32 {
        match self.question {
            Question::SwapFish => when(card == Card::OneFish, 2.0) - 1.0,
            Question::TakeProgressCard { .. } => keep_worth(card),
            _ => -keep_worth(card),
        }
    }
}
