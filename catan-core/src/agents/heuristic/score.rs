//! The score of each action, by the topic that it belongs to.

use super::{DOUBTFUL, Evaluator, NEVER, goals::LEVELS, routes::RouteKind, when};
use crate::{Action, Cards, Purchase, QuestionKind, Resource};

impl Evaluator<'_> {
    /// The gain from a legal action, in victory points. There is no default arm, so that a new
    /// kind of action does not compile until it has a score.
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
            BuildCity { corner } => self.buy(Purchase::City, self.city_worth(self.corner(corner))),
            BuildRoad { edge } => self.buy(Purchase::Road, self.route_worth(RouteKind::Road, edge)),
            BuyDevelopmentCard => self.buy(Purchase::DevelopmentCard, self.development_worth()),
            PlayKnight => self.knight_score(),
            PlayRoadBuilding => self.road_building_score(),
            PlayYearOfPlenty { cards } => self.plenty_score(cards),
            PlayMonopoly { resource } => self.monopoly_score(resource),
            MaritimeTrade { give, get } => self.bank_trade(give, get),
            Discard { cards } => self.exchange(cards, Cards::NONE),
            MoveRobber { hex } => self.robber_worth(hex),
            Steal { victim } => self.theft_worth(victim),
            // What to propose depends on what it has proposed before, so `bargain` sees to it.
            OfferTrade { .. } | CounterOffer { .. } => NEVER,
            AcceptTrade => self.acceptance_score(),
            ConfirmTrade { partner } => self.deal_score(partner),
            // It comes before ending the turn, and after hearing an offer out.
            CancelTrade => when(!self.is_asked(QuestionKind::AnswerOffer), 0.002) - 0.001,

            TakeResource { resource } => self.gain(resource).max(0.0) + 0.001,
            Give { receiver, resource } => self.loss(resource) - 0.01 * self.harm_weight(receiver),
            ChooseHex { .. }
            | ChooseCorner { .. }
            | ChooseEdge { .. }
            | ChooseOpponent { .. }
            | ChooseResource { .. }
            | ChooseCard { .. } => self.answer_score(action),

            PlaceAxe { hex } => {
                self.buy(Purchase::Axe, self.tool_worth(Purchase::Axe, self.at(hex)))
            }
            PlacePlow { hex } => {
                self.buy(Purchase::Plow, self.tool_worth(Purchase::Plow, self.at(hex)))
            }
            ExhaustHex { hex } => self.harm(hex),
            DamageRoad { edge } => {
                -when(edge.corners().iter().any(|&end| self.corner(end).is_site()), 1.0)
            }
            RepairRoad { .. } => self.buy(Purchase::Repair, self.repair_worth()),
            BuildNeutralSettlement { corner, .. } | BuildNeutralKnight { corner, .. } => {
                self.neutral_corner_worth(corner)
            }
            BuildNeutralRoad { edge, .. }
            | BuildNeutralShip { edge, .. }
            | BuildNeutralBridge { edge, .. } => self.neutral_edge_worth(edge),
            ForceTrade => self.forced_trade_score(),
            ForceFullTrade => self.full_trade_score(),
            DiscardKnight => self.discarded_knight_score(),
            RetireKnight { corner } => self.retirement_score(corner),
            ShiftBarbarian => self.shift_score(),
            DismissRobber => self.unblock_worth() - weights.theft,

            BuildKnight { corner } if !self.is_asked(QuestionKind::Main) => {
                1.0 + self.knight_place_worth(corner)
            }
            BuildKnight { corner } => {
                self.buy(Purchase::Knight, self.recruit_worth() + self.knight_place_worth(corner))
            }
            ActivateKnight { corner } => {
                self.buy(Purchase::Activation, self.activation_worth(self.corner(corner)))
            }
            PromoteKnight { corner } => {
                let is_active = self.corner(corner).knight > self.corner(corner).strength();
                self.buy(
                    Purchase::Promotion,
                    self.promotion_worth() + when(is_active, weights.card),
                )
            }
            MoveKnight { corner, .. } => self.knight_move_score(corner),
            ChaseRobber { corner } => self.chase_score(corner, self.unblock_worth()),
            ChasePirate { corner } => self.chase_score(corner, self.pirate_relief()),
            ChaseBarbarian { corner } => self.chase_score(corner, 0.0),
            BuildWall { .. } => self.buy(Purchase::Wall, weights.wall),
            Improve { track } => self.buy(LEVELS[track as usize], self.level_worth(track)),
            PlayProgressCard { card } => self.progress_score(card),
            PlayCrane { track } => self.crane_score(track),
            PlayMedicine { corner } => self.medicine_score(corner),
            UseCommercialHarbor { resource, .. } => self.loss(resource) + 4.0 * weights.card,
            ChooseTrack { track } => self.deck_worth(track),
            ChooseStrength { strength } => strength.into(),
            SetDice { dice } => self.dice_score(dice),
            PayRansom => weights.city,

            BuildShip { edge } if self.hinders_attack(edge) => DOUBTFUL,
            BuildShip { edge } => self.buy(Purchase::Ship, self.route_worth(RouteKind::Ship, edge)),
            MoveShip { edge, .. } => self.ship_move_score(edge),
            MovePirate { hex } if self.is_exploring() => self.pirate_ship_worth(hex),
            MovePirate { hex } => self.pirate_worth(hex) - self.unblock_worth(),
            MovePirateToFrame => -self.unblock_worth(),
            PlaceHarbor { edge, harbor } => self.harbor_score(edge, harbor),
            TakeCloth => 1.0,
            AttackFortress => self.attack_score(),
            ClaimWonder { wonder } => self.claim_score(wonder),
            BuildWonder => self.buy(Purchase::WonderLevel, weights.wonder),

            BuyResource { resource } => self.purchase_score(resource),
            BuyGold { resource } => self.sale_score(resource),
            SpendFish { boon, twos, threes } => self.boon_score(action, boon, twos, threes),
            GiveBoot { receiver } => self.harm_weight(receiver),
            BuildBridge { edge } => {
                self.buy(Purchase::Bridge, self.route_worth(RouteKind::Bridge, edge))
            }
            PlaceCamel { edge, head } => self.camel_worth(edge, head),
            BuildCastleKnight { edge } => self.buy(
                Purchase::Knight,
                self.castle_recruit_worth() + 0.1 * self.castle_knight_worth(edge, None),
            ),
            ActivateCastleKnight { edge } => {
                self.buy(Purchase::Activation, self.castle_activation_worth(edge))
            }
            PromoteCastleKnight { edge } => {
                self.buy(Purchase::Promotion, self.castle_promotion_worth(edge))
            }
            MoveCastleKnight { edge, .. } => self.march_score(edge),
            UpgradeWagon => self.buy(Purchase::WagonLevel, weights.wagon),
            MoveWagon { edge } => self.journey_score(edge),
            PayGrain => self.long_move_worth(action) + self.loss(Resource::Grain),
            DriveOff { .. } | PlaySwiftJourney => 1.0,

            BuildHarborSettlement { .. }
            | LaunchShip { .. }
            | BuildSettler { .. }
            | BuildSettlerAboard { .. }
            | BuildCrew { .. }
            | BuildCrewAboard { .. }
            | UseFastGold { .. }
            | ThrowFromBasin { .. }
            | ThrowOverboard { .. }
            | Sail { .. }
            | PayWool { .. }
            | TransferFreight { .. }
            | LandSettler { .. }
            | LandCrew { .. }
            | PickUp { .. }
            | Deliver { .. }
            | ChasePirateShip { .. }
            | RebuildShip
            | RollForFish => self.explorers_score(action),

            // These are the moves of chance, and one that is never listed.
            Dice { .. }
            | Draw { .. }
            | Die { .. }
            | EventCard { .. }
            | EventDie { .. }
            | DrawTerrain { .. }
            | DrawNumber { .. }
            | DrawHarbor { .. }
            | Resign => NEVER,
        }
    }
}
