//! Which of a seat's actions can be part of a win, and which to try first.

use alloc::vec::Vec;

use super::{
    LazyBoard,
    closing::Closing,
    means::{Choices, Means},
    plans::{Needs, Planner, Plans, Wanted},
    surroundings::{Change, Surroundings},
};
use crate::{
    Action, Boon, Card, Corner, Edge, Module, Purchase, Question, Seat, View,
    agents::{heuristic::LEVELS, model::BoardCache},
};

/// What a line may still do. Each leaves out lines that are no better than one which is tried.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// Anything.
    Opening,
    /// It has bought or traded, and so plays no card for resources: it could have done that
    /// first.
    Spending,
    /// It has played a card that would do as well after the roll, and so does not roll.
    WithoutRoll,
}

impl Stage {
    pub(super) fn after(self, question: Question, action: Action) -> Self {
        use Action::*;
        match (question, action) {
            (Question::Roll, PlayKnight | PlayRoadBuilding) => Self::WithoutRoll,
            (Question::Main, MaritimeTrade { .. } | BuildRoad { .. } | BuildShip { .. }) => {
                Self::Spending
            }
            (Question::Main, BuildCity { .. } | BuildSettlement { .. } | MoveShip { .. }) => {
                Self::Spending
            }
            _ => self,
        }
    }
}

/// What the decisions of one search share.
pub(super) struct Context<'a> {
    seat: Seat,
    pub(super) board: LazyBoard<'a>,
    /// What the line so far has done to that board.
    pub(super) changes: Vec<Change>,
    surroundings: Vec<Surroundings<'a>>,
    pub(super) closing: Closing,
}

impl<'a> Context<'a> {
    #[inline]
    pub(super) fn new(start: &Node<'_>, board: LazyBoard<'a>) -> Self {
        Self {
            seat: start.seat,
            board,
            changes: Vec::new(),
            surroundings: Vec::new(),
            closing: Closing::new(start, board),
        }
    }

    /// What the seat can reach as things stand, with these kinds of route.
    pub(super) fn surroundings(&mut self, means: &Means, kinds: u8) -> &mut Surroundings<'a> {
        /// So many are kept. The board before any change is come back to most often, and stays.
        const KEPT: usize = 8;
        let all = &mut self.surroundings;
        let known = all.iter().rposition(|it| it.describes(&self.changes, means.powers, kinds));
        let at = known.unwrap_or_else(|| {
            if all.len() >= KEPT {
                all.remove(all.iter().position(|it| !it.is_at_start()).unwrap_or(0));
            }
            all.push(Surroundings::new(
                (self.board)(),
                &self.changes,
                self.seat,
                means.powers,
                kinds,
                &self.closing.camels,
            ));
            all.len() - 1
        });
        &mut all[at]
    }
}

/// A decision of the seat on turn.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) seat: Seat,
    pub(super) question: Question,
    pub(super) legal: &'a [Action],
    pub(super) stage: Stage,
}

impl Node<'_> {
    /// The actions to try first, in order: those of the shortest plan. There are none if no plan
    /// is left. It also says whether there may be [more](Self::more_tries).
    pub(super) fn tries(&self, context: &mut Context<'_>) -> (Vec<Action>, bool) {
        let choices = Choices::new(self, context.board);
        let mut planner = Planner::new(self, context);
        if self.question != Question::Main {
            let mut has_plan = |choices: &Choices<'_>| planner.has_plan_for_any_draw(choices);
            if matches!(self.question, Question::ResourceMonopoly | Question::TradeMonopoly) {
                let pays = |it: &Action| matches!(*it, Action::ChooseResource { resource } if has_plan(&choices.naming(resource)));
                return (self.legal.iter().copied().filter(pays).collect(), false);
            }
            return (if has_plan(&choices) { self.answers(context) } else { Vec::new() }, false);
        }
        let Some(Plans { needs, leads, .. }) = planner.plans(&choices, Wanted::Shortest) else {
            let draws = self.stage == Stage::Opening
                && choices.has_hidden()
                && planner.has_plan_for_any_draw(&choices);
            let is_wanted = |it: &Action| draws && takes_hidden_cards(*it);
            return (self.legal.iter().copied().filter(is_wanted).collect(), false);
        };

        let (needs, ends) = (self.for_now(needs), planner.may_win_at_the_end());
        let is_wanted = |it: &Action| {
            serves(needs, *it)
                || brings_cards(*it) && may_serve(needs, *it)
                || ends && *it == Action::EndTurn
        };
        let mut tries: Vec<_> = self.legal.iter().copied().filter(is_wanted).collect();
        let is_lead =
            |edge| self.view.index_of(edge).is_some_and(|at| leads.contains(&(at as u16)));
        tries.sort_by_cached_key(|&action| match action {
            Action::EndTurn | Action::PlayYearOfPlenty { .. } | Action::PlayMonopoly { .. } => 0,
            Action::PlayProgressCard { .. } if serves(needs, action) => 0,
            Action::BuildRoad { edge } | Action::BuildShip { edge } if !is_lead(edge) => 4,
            Action::PlayProgressCard { .. } | Action::PlayKnight => 2,
            Action::MaritimeTrade { .. } => 3,
            Action::MoveShip { .. } => 5,
            _ => 1,
        });
        (tries, true)
    }

    /// The actions of all other plans, for when those that were `tried` do not win.
    pub(super) fn more_tries(&self, context: &mut Context<'_>, tried: &[Action]) -> Vec<Action> {
        let (board, choices) = (context.board, Choices::new(self, context.board));
        let plans = Planner::new(self, context).plans(&choices, Wanted::All);
        let needs = plans.map_or(Needs::default(), |it| self.for_now(it.needs));
        let others = || self.legal.iter().copied().filter(|it| !tried.contains(it));
        let helps = |&it: &Action| {
            serves(needs, it) || may_serve(needs, it) && self.is_knight_of_use(it, board)
        };
        let draws =
            |it: &Action| self.stage == Stage::Opening && takes_hidden_cards(*it) && !helps(it);
        others().filter(helps).chain(others().filter(draws)).collect()
    }

    fn for_now(&self, needs: Needs) -> Needs {
        let may_wait = needs.lacks_any() && !self.view.trades_before_building();
        if may_wait { needs.for_one_purchase(self.view) } else { needs }
    }

    /// Whether another color's knight stands on a corner, or its road passes through.
    fn is_contested(&self, corner: Corner, board: LazyBoard<'_>) -> bool {
        let info = self.view.index_of(corner).map(|at| &board().board.corners[at]);
        info.is_some_and(|it| it.blocks(self.seat) || !it.passed_by.without(self.seat).is_empty())
    }

    /// Whether a knight's action can bear on a site or on a road.
    fn is_knight_of_use(&self, action: Action, board: LazyBoard<'_>) -> bool {
        let knight = |corner| self.view.index_of(corner).map(|at| &board().board.corners[at]);
        let meets_knight = || {
            let BoardCache { adjacency, board, .. } = board();
            let is_other =
                |at: usize| board.corners[at].knight > 0 && board.corners[at].blocks(self.seat);
            board
                .network(self.seat)
                .any(|(at, _)| is_other(at) || adjacency.links[at].iter().any(|it| is_other(it.1)))
        };
        match action {
            Action::BuildKnight { corner } => self.is_contested(corner, board),
            Action::PromoteKnight { corner } => {
                knight(corner).is_some_and(|it| it.knight > it.strength()) && meets_knight()
            }
            Action::PlayProgressCard { card: Card::Smith } => meets_knight(),
            _ => true,
        }
    }

    /// Whether the main phase is over.
    pub(super) fn is_closing(&self) -> bool {
        use Question::*;
        matches!(
            self.question,
            Journey
                | SwiftJourney
                | March
                | MoveCastleKnight { .. }
                | Bid
                | NameCamel
                | PlaceCamel { .. }
        )
    }

    /// The answers that differ for the rest of the turn.
    fn answers(&self, context: &Context<'_>) -> Vec<Action> {
        use Action::*;
        let (view, closing) = (self.view, &context.closing);
        let ends = |edge: Edge| edge.corners().map(|end| view.index_of(end).unwrap_or(0));
        let mut all = self.legal.to_vec();
        match self.question {
            // The Alchemist can set any roll, and Year of Plenty loses nothing by waiting.
            Question::Roll => {
                let alchemist = all.contains(&PlayProgressCard { card: Card::Alchemist });
                all.retain(|action| match action {
                    _ if self.stage == Stage::WithoutRoll => false,
                    Roll => !alchemist,
                    PlayKnight | PlayRoadBuilding | PlayProgressCard { .. } => true,
                    _ => matches!(action, PlayMonopoly { .. } | ForceTrade | ForceFullTrade),
                });
                all.sort_by_key(|it| !matches!(it, PlayKnight | PlayRoadBuilding | Roll));
            }
            // An acceptance still needs the other side's word.
            Question::AnswerOffer | Question::CloseOffer => {
                all.retain(|it| matches!(it, CancelTrade | ConfirmTrade { .. }));
            }
            // The higher the red die, the fewer progress cards are drawn.
            Question::Alchemist => all.retain(|it| matches!(it, SetDice { dice: [6, _] | [_, 1] })),
            Question::Engineer | Question::Inventor { .. } => all.truncate(1),
            // A neutral road matters only if it is in the way, or makes a road to beat longer.
            Question::NeutralRoad | Question::NeutralRoute => {
                let BoardCache { adjacency, board, .. } = (context.board)();
                let is_near = |at: usize| {
                    adjacency.links[at]
                        .iter()
                        .any(|it| board.corners[it.1].is_reached_by(self.seat))
                };
                let flaws = |action: &Action| match *action {
                    BuildNeutralRoad { edge, neutral } | BuildNeutralShip { edge, neutral } => {
                        let lengthens = ends(edge).iter().any(|&at| {
                            let info = &board.corners[at];
                            info.is_reached_by(neutral) && !info.passed_by.contains(neutral)
                        });
                        (
                            ends(edge).into_iter().any(is_near),
                            view.road_length(neutral) + u8::from(lengthens),
                        )
                    }
                    _ => (true, 0),
                };
                let farthest = all.iter().copied().min_by_key(flaws);
                let shortest = all.iter().copied().min_by_key(|it| (flaws(it).1, flaws(it).0));
                all.retain(|&it| [farthest, shortest].contains(&Some(it)));
            }
            Question::MoveKnight { .. } | Question::PlaceDeserter { .. } => {
                let matters = |it: &Action| matches!(*it, ChooseCorner { corner } | BuildKnight { corner } if self.is_contested(corner, context.board));
                // A knight that leaves a site needs some place to go, and best one that is no site.
                let board = &(context.board)().board;
                let is_site = |it: &&Action| matches!(**it, ChooseCorner { corner } if view.index_of(corner).is_some_and(|at| !board.corners[at].is_too_close));
                let elsewhere = all
                    .iter()
                    .filter(|it| !matters(it) && !matches!(it, BuildKnight { .. }))
                    .min_by_key(is_site)
                    .copied();
                all.retain(matters);
                all.extend(elsewhere);
            }
            Question::Journey => {
                let way = |action: &Action| match *action {
                    MoveWagon { edge } => {
                        closing.way_left(view, self.seat, ends(edge), &context.changes)
                    }
                    DriveOff { .. } => None,
                    _ => Some(i32::MAX),
                };
                all.retain(|it| way(it).is_some());
                all.sort_by_key(way);
            }
            Question::MoveCastleKnight { .. } => {
                let is_front = |it: &Action| matches!(it, ChooseEdge { edge } if closing.fronts.contains(edge));
                // One that must leave the castle needs some place to go.
                let elsewhere = all.iter().copied().find(|it| !is_front(it));
                all.retain(is_front);
                all.extend(elsewhere);
            }
            Question::March => all.sort_by_key(|it| *it != Pass),
            // Without a theft, no hidden card has a say.
            Question::MoveRobber if self.view.has_module(Module::Seafarers) => {
                all.sort_by_key(|it| *it != MovePirateToFrame);
            }
            _ => {}
        }
        all
    }
}

/// Whether an action is a step of a plan with these needs.
fn serves(needs: Needs, action: Action) -> bool {
    use Action::*;
    match action {
        BuildCity { .. } | PlayMedicine { .. } => needs.buys(Purchase::City),
        BuildSettlement { .. } => needs.buys(Purchase::Settlement),
        BuildRoad { .. } | BuildShip { .. } | BuildBridge { .. } | MoveShip { .. } => {
            needs.buys(Purchase::Road)
        }
        BuyDevelopmentCard => needs.buys(Purchase::DevelopmentCard),
        Improve { track } | PlayCrane { track } => needs.buys(LEVELS[track as usize]),
        BuildWonder => needs.buys(Purchase::WonderLevel),
        UpgradeWagon => needs.buys(Purchase::WagonLevel),
        PlayKnight => needs.plays(Card::Knight),
        PlayRoadBuilding => needs.plays(Card::RoadBuilding),
        PlayYearOfPlenty { cards } => {
            needs.plays(Card::YearOfPlenty) && cards.iter().any(|(kind, _)| needs.lacks(kind))
        }
        PlayMonopoly { resource } => needs.plays(Card::Monopoly) && needs.takes(resource),
        PlayProgressCard { card: Card::ResourceMonopoly | Card::TradeMonopoly } => {
            needs.plays(Card::ResourceMonopoly)
        }
        PlayProgressCard { card: Card::Merchant } | GiveBoot { .. } => true,
        MaritimeTrade { give, get } => {
            get.iter().all(|(kind, _)| needs.lacks(kind))
                && give.iter().all(|(kind, _)| needs.spares(kind))
        }
        BuyResource { resource } => needs.lacks(resource),
        _ => false,
    }
}

/// Whether an action may clear the way for such a plan, or pay for it.
fn may_serve(needs: Needs, action: Action) -> bool {
    use Action::*;
    let (routes, cards) = (needs.buys(Purchase::Road), needs.lacks_any());
    match action {
        PlayYearOfPlenty { .. } => needs.plays(Card::YearOfPlenty),
        RepairRoad { .. } => routes || needs.buys(Purchase::Settlement),
        BuildKnight { .. } | PromoteKnight { .. } | MoveKnight { .. } | RetireKnight { .. } => {
            needs.knights
        }
        PlayProgressCard { card } => match card {
            Card::Irrigation | Card::Mining | Card::Diplomat => true,
            Card::MerchantFleet => cards || needs.is_vague,
            Card::ProgressRoadBuilding => routes || needs.is_vague,
            Card::Intrigue | Card::Deserter | Card::Smith => needs.knights,
            _ => false,
        },
        SpendFish { boon, .. } => match boon {
            Boon::Resource => cards || needs.is_vague,
            Boon::Road | Boon::Bridge | Boon::RemovePirate => routes || needs.is_vague,
            Boon::DevelopmentCard => needs.buys(Purchase::DevelopmentCard),
            _ => false,
        },
        BuyGold { .. } => cards || needs.is_vague,
        BuildCity { .. }
        | BuildSettlement { .. }
        | BuildRoad { .. }
        | BuildShip { .. }
        | BuildBridge { .. }
        | MoveShip { .. }
        | MaritimeTrade { .. }
        | BuyResource { .. }
        | PlayKnight
        | PlayRoadBuilding
        | UpgradeWagon
        | ClaimWonder { .. }
        | AttackFortress => needs.is_vague,
        _ => false,
    }
}

fn brings_cards(action: Action) -> bool {
    use Card::*;
    matches!(
        action,
        Action::PlayProgressCard {
            card: Irrigation | Mining | MerchantFleet | ProgressRoadBuilding
        }
    )
}

fn takes_hidden_cards(action: Action) -> bool {
    use {Action::*, Card::*};
    match action {
        PlayProgressCard { card } => {
            matches!(card, MasterMerchant | Wedding | Bishop | CommercialHarbor)
        }
        PlayKnight
        | ChaseRobber { .. }
        | ChasePirate { .. }
        | ChaseBarbarian { .. }
        | UseCommercialHarbor { .. }
        | ForceTrade
        | ForceFullTrade => true,
        _ => matches!(action, SpendFish { boon: Boon::Steal, .. }),
    }
}
