//! Which of a seat's actions can be part of a win, and which to try first.

use alloc::vec::Vec;

use super::{
    LazyBoard,
    closing::Closing,
    means::{Choices, Means},
    order::{Stage, only_kind},
    plans::{Needs, Planner, Plans, Wanted},
    surroundings::{Change, Leads, Surroundings},
};
use crate::{
    Action, Boon, Card, Corner, Edge, Module, Purchase, Question, Seat, Seats, View,
    agents::{
        heuristic::LEVELS,
        model::{BoardCache, CornerInfo},
    },
};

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
    /// The seat's last action in the line.
    pub(super) previous: Option<Action>,
    /// Whether the game [`is_plain`](super::order::is_plain).
    pub(super) is_plain: bool,
}

impl Node<'_> {
    /// The actions to try first, in order: those of the shortest plan. There are none if no plan
    /// is left. It also says whether there may be [more](Self::more_tries).
    pub(super) fn tries(&self, context: &mut Context<'_>) -> (Vec<Action>, bool) {
        let choices = Choices::new(self, context.board);
        if self.places_routes_in_order(context) {
            return (self.free_routes(&choices, context), false);
        }
        let mut planner = Planner::new(self, context);
        if self.question != Question::Main {
            let mut has_plan = |choices: &Choices<'_>| planner.has_plan_for_any_draw(choices);
            if matches!(self.question, Question::ResourceMonopoly | Question::TradeMonopoly) {
                let pays = |it: &Action| matches!(*it, Action::ChooseResource { resource } if has_plan(&choices.naming(resource)));
                return (self.legal.iter().copied().filter(pays).collect(), false);
            }
            return (
                if has_plan(&choices) { self.answers(&choices, context) } else { Vec::new() },
                false,
            );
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
        self.keep_in_order(&mut tries, needs, &choices, context);
        tries.sort_by_cached_key(|&action| match action {
            Action::EndTurn | Action::PlayYearOfPlenty { .. } | Action::PlayMonopoly { .. } => 0,
            Action::PlayProgressCard { .. } if serves(needs, action) => 0,
            Action::BuildRoad { edge } | Action::BuildShip { edge }
                if !self.is_lead(edge, leads) =>
            {
                4
            }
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
        let legal = || self.legal.iter().copied();
        let helps = |&it: &Action| {
            serves(needs, it) || may_serve(needs, it) && self.is_knight_of_use(it, board)
        };
        let draws =
            |it: &Action| self.stage == Stage::Opening && takes_hidden_cards(*it) && !helps(it);
        let mut more = legal().filter(helps).chain(legal().filter(draws)).collect();
        self.keep_in_order(&mut more, needs, &choices, context);
        more.retain(|it| !tried.contains(it));
        more
    }

    fn free_routes(&self, choices: &Choices<'_>, context: &mut Context<'_>) -> Vec<Action> {
        use Action::*;
        let plans = Planner::new(self, context).plans(choices, Wanted::All);
        let Some(Plans { needs, leads, .. }) = plans else { return Vec::new() };
        let mut tries = self.legal.to_vec();
        self.keep_in_order(&mut tries, needs, choices, context);
        tries.sort_by_key(|it| !matches!(*it, BuildRoad { edge } | BuildShip { edge } | ChooseEdge { edge } if self.is_lead(edge, leads)));
        tries
    }

    fn is_lead(&self, edge: Edge, leads: Leads) -> bool {
        self.view.index_of(edge).is_some_and(|at| leads.contains(&(at as u16)))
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
    fn answers(&self, choices: &Choices<'_>, context: &mut Context<'_>) -> Vec<Action> {
        use Action::*;
        let end_of_way = self.end_of_way(choices, context);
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
            // The order of the discards makes no difference.
            Question::Discard => {
                let kind = |action| match action {
                    Discard { cards } => only_kind(cards),
                    _ => None,
                };
                let last = self.previous.and_then(kind);
                all.retain(|&it| kind(it).is_none_or(|it| Some(it) >= last));
            }
            // Another color's road could have been removed at the start.
            Question::Diplomat if self.is_plain && self.stage.is_spending() => {
                let edges = &(context.board)().board.edges;
                let owner = |edge| view.index_of(edge).and_then(|at| edges[at].owner);
                all.retain(|it| !matches!(*it, ChooseEdge { edge } if owner(edge).is_some_and(|it| it != self.seat)));
            }
            Question::Engineer | Question::Inventor { .. } => all.truncate(1),
            Question::PlaceMetropolis { .. } if self.is_plain => all.truncate(1),
            Question::Merchant if self.is_plain => {
                let hexes = &(context.board)().board.hexes;
                keep_first_of_each(&mut all, |action| match action {
                    ChooseHex { hex } => Some(hexes[view.index_of(hex)?].terrain),
                    _ => None,
                });
            }
            // Where the robber stands matters for who is robbed, and for the knights that chase it.
            Question::MoveRobber | Question::ChaseRobber | Question::Bishop if self.is_plain => {
                let BoardCache { adjacency, board, .. } = (context.board)();
                keep_first_of_each(&mut all, |action| {
                    let MoveRobber { hex } = action else { return None };
                    let corners =
                        adjacency.corners_of[view.index_of(hex)?].map(|at| &board.corners[at]);
                    let matters = |it: &&CornerInfo| {
                        if it.owner == Some(self.seat) {
                            it.knight > it.strength()
                        } else {
                            it.size > 0
                        }
                    };
                    Some(
                        corners
                            .into_iter()
                            .filter(matters)
                            .filter_map(|it| it.owner)
                            .collect::<Seats>(),
                    )
                });
                all.sort_by_key(|it| *it != MovePirateToFrame);
            }
            Question::MoveKnight { .. } if end_of_way.is_some() => {
                all.retain(|it| matches!(*it, ChooseCorner { corner } if view.index_of(corner) == end_of_way));
            }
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

/// Of the actions with the same effect, keeps the first. Those whose effect is `None` all stay.
fn keep_first_of_each<T: PartialEq>(
    actions: &mut Vec<Action>,
    effect: impl Fn(Action) -> Option<T>,
) {
    let mut seen = Vec::new();
    actions.retain(|&action| {
        let Some(effect) = effect(action) else { return true };
        let is_new = !seen.contains(&effect);
        seen.extend(is_new.then_some(effect));
        is_new
    });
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

pub(super) fn takes_hidden_cards(action: Action) -> bool {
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
