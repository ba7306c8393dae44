//! The scores of the `Choose` actions, whose meaning depends on the question.

use super::{Evaluator, NEVER, progress_cards, routes::RouteKind, when};
use crate::{Action, Card, Corner, Counter, Edge, Hex, Question, Resource, Seat};

/// A `Choose` action. Each method gives what is chosen, if it is of that kind.
#[derive(Clone, Copy)]
struct Answer(Action);

impl Answer {
    fn hex(self) -> Option<Hex> {
        if let Action::ChooseHex { hex } = self.0 { Some(hex) } else { None }
    }

    fn corner(self) -> Option<Corner> {
        if let Action::ChooseCorner { corner } = self.0 { Some(corner) } else { None }
    }

    fn edge(self) -> Option<Edge> {
        if let Action::ChooseEdge { edge } = self.0 { Some(edge) } else { None }
    }

    fn opponent(self) -> Option<Seat> {
        if let Action::ChooseOpponent { opponent } = self.0 { Some(opponent) } else { None }
    }

    fn resource(self) -> Option<Resource> {
        if let Action::ChooseResource { resource } = self.0 { Some(resource) } else { None }
    }

    fn card(self) -> Option<Card> {
        if let Action::ChooseCard { card } = self.0 { Some(card) } else { None }
    }
}

impl Evaluator<'_> {
    /// There is no default arm, so that a new question does not compile until it is placed here.
    pub(super) fn answer_score(&self, action: Action) -> f32 {
        use Question::*;
        let answer = Answer(action);
        let corner = || answer.corner().map(|corner| self.corner(corner));
        let score = match self.question {
            Inventor { first, .. } => answer.hex().map(|hex| self.swap_worth(hex, first)),
            Merchant => answer.hex().map(|hex| self.merchant_worth(hex)),
            Treason { .. } | TakePrisoner => answer.hex().map(|hex| self.relief_worth(hex)),

            LoseCity => corner().map(|city| -self.city_worth(city)),
            PlaceMetropolis { .. } => corner().map(|city| self.city_worth(city)),
            LoseKnight => {
                let level = answer.edge().map(|edge| self.edge(edge).castle_rank);
                level.or(corner().map(|it| it.knight)).map(|it| -f32::from(2 * (it % 4) + it / 4))
            }
            MoveKnight { .. } => answer.corner().map(|to| self.post_worth(to)),
            SendKnight => corner().map(|_| self.sending_score()),
            Intrigue => corner().map(|it| it.owner.map_or(0.0, |seat| self.harm_weight(seat))),

            MoveShip { .. } => answer.edge().map(|edge| self.route_worth(RouteKind::Ship, edge)),
            Diplomat => answer.edge().map(|edge| self.diplomat_worth(edge)),
            PlaceCastleKnight { .. } | CastleRetreat { .. } => {
                answer.edge().map(|to| self.castle_knight_worth(to, None))
            }
            MoveCastleKnight { edge, .. } => {
                answer.edge().map(|to| self.castle_knight_worth(to, Some(edge)))
            }
            PickBarbarian { .. } | RemoveBarbarian { .. } => {
                answer.edge().map(|edge| -self.barbarian_worth(edge))
            }
            PlaceBarbarian { .. } | PostBarbarian { .. } => {
                answer.edge().map(|edge| self.barbarian_worth(edge))
            }

            Deserter => answer
                .opponent()
                .map(|seat| self.victim_worth(seat, self.count(seat, Counter::ActiveStrength))),
            Spy => answer
                .opponent()
                .map(|seat| self.victim_worth(seat, progress_cards(self.view, seat))),

            ResourceMonopoly => {
                answer.resource().map(|kind| self.limited_monopoly_worth(kind, 2.0))
            }
            TradeMonopoly => answer.resource().map(|kind| self.limited_monopoly_worth(kind, 1.0)),
            MerchantFleet => answer.resource().map(|kind| self.fleet_worth(kind) + self.loss(kind)),
            TakeCard { .. } => answer.resource().map(|kind| self.gain(kind)),
            Bid => answer.resource().map(|kind| self.bid_score(kind)),

            SwapFish => answer.card().map(|card| when(card == Card::OneFish, 2.0) - 1.0),
            TakeProgressCard { .. } => answer.card().map(|card| self.held_worth(card)),

            // These have actions of their own, are asked of chance, or mean the usual by a choice.
            #[rustfmt::skip]
            Roll | Main | AnswerOffer | CloseOffer | PlaceSettlement { .. } | PlaceRoad { .. }
            | Discard | MoveRobber | Steal { .. } | FreeRoad | Dice | StolenCard { .. }
            | DevelopmentCard | PlaceCity | TakeResource | ChooseDesert | MaySteal | EcologyDie
            | ExhaustHex | EventCard | GiveToNeighbor | GiveAssistance | DamageRoad | PlaceNeutral
            | RedDie { .. }
            | NeutralSettlement | NeutralRoad | GiveBack | NeutralKnight | NeutralPromotion
            | NeutralRoute | NeutralBridge | ForcedResource | GiveResourceBack | EventDie
            | ProgressCard { .. } | DiscardProgressCard | ChooseDeck | Aqueduct
            | Retreat { .. } | ChaseRobber | Alchemist | Engineer | Smith { .. }
            | CommercialHarbor | MasterMerchant | Bishop | DeserterStrength { .. }
            | PlaceDeserter { .. } | Rebuild { .. } | Wedding | ChasePirate | FogTerrain { .. }
            | FogNumber { .. } | NextHarbor { .. } | PlaceHarbor | Plunder | CardOrCloth { .. }
            | LostCard { .. } | FortressDie | FishToken { .. } | FreeBridge | NameCamel
            | PlaceCamel { .. } | LandingRoll { .. } | BattleCard | LandBarbarian | March
            | RollOff { .. } | LossDie { .. } | Journey | SwiftJourney | Cargo
            | DriveOffDie { .. }
            | ImprovementLanding | BishopHex | CastleDeserter { .. }
            | PlaceHarborSettlement | NeutralHarborSettlement | PlaceHomeSettlement | PlaceHomeRoad
            | PlaceShip | Voyage | PlacePirateShip | ChaseDie | FishDie | HeroDie { .. }
            | LairNumber { .. } | RebuildShip => None,
        };
        score.unwrap_or_else(|| self.usual_answer_score(action))
    }

    /// As a rule a chosen hex or opponent is harmed, a corner gets one's knight, an edge gets one's
    /// road, and a card is given up.
    fn usual_answer_score(&self, action: Action) -> f32 {
        match action {
            Action::ChooseHex { hex } => self.harm(hex),
            Action::ChooseCorner { corner } => 1.0 + self.knight_place_worth(corner),
            Action::ChooseEdge { edge } => 0.01 + self.route_worth(RouteKind::Road, edge),
            Action::ChooseOpponent { opponent } => {
                self.victim_worth(opponent, self.count(opponent, Counter::HandSize))
            }
            Action::ChooseResource { resource } => self.loss(resource),
            Action::ChooseCard { card } => -self.held_worth(card),
            _ => NEVER,
        }
    }

    /// The worth of taking from a seat that has so many of what is taken.
    fn victim_worth(&self, victim: Seat, amount: i32) -> f32 {
        self.harm_weight(victim) * (0.5 + amount as f32)
    }

    /// The worth of taking up to `limit` cards of a kind from each opponent.
    fn limited_monopoly_worth(&self, resource: Resource, limit: f32) -> f32 {
        let cards = self.held_by_others(resource).min(limit * self.opponents().count() as f32);
        cards * (self.gain(resource) + self.weights.theft)
    }
}
