//! One order for the moves of a line, so that the search need not try the others.
//!
//! A route loses nothing by waiting until it is needed. So routes are built in a row up to the
//! corner for the next settlement or knight, and those that only add length come last. A trade
//! waits likewise for the purchase that needs it. A card that brings cards is played at the start,
//! or after a settlement that makes it bring more.

use alloc::vec::Vec;

use super::{
    LazyBoard,
    means::Choices,
    plans::{Needs, Planner},
    surroundings::route_kinds,
    tries::{Context, Node},
};
use crate::{
    Action, Award, Card, Cards, Counter, Edge, Module, Purchase, Question, Resource, Seats, View,
};

/// What a line may still do. Each leaves out lines that are no better than one which is tried.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Stage {
    /// Anything.
    Opening,
    /// It has bought or traded, and so plays no card for resources: it could have done that
    /// first.
    Spending,
    /// The same, and it has just built a settlement.
    Settled,
    /// The same, and it has yet to make use of this route.
    OnTheWay(Route),
    /// It has played a card that would do as well after the roll, and so does not roll.
    WithoutRoll,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) struct Route {
    edge: Edge,
    is_ship: bool,
}

impl Stage {
    pub(super) fn is_spending(self) -> bool {
        matches!(self, Self::Spending | Self::Settled | Self::OnTheWay(_))
    }
}

/// Whether routes bring nothing but sites and length, and the dice nothing but what the base game
/// and Cities & Knights say. Only then is the order kept.
pub(super) fn is_plain(view: &View<'_>) -> bool {
    use {Counter::*, Module::*};
    let has_scenario = || {
        let counters = [VillageCloth, GiftPoints, WonderLevel, Warships];
        counters.into_iter().any(|it| view.counter(view.turn(), it).is_some())
    };
    view.modules().all(|it| match it {
        Seafarers => !has_scenario(),
        _ => matches!(it, FriendlyRobber | Harbormaster | CitiesAndKnights),
    })
}

impl Node<'_> {
    pub(super) fn stage_after(&self, action: Action, context: &Context<'_>) -> Stage {
        use {Action::*, Question::*};
        let route = self.route_of(action).filter(|_| self.is_plain && !self.vacates_coast(context));
        match (self.stage, self.question, route) {
            // The second free route may be of no use until later.
            (Stage::OnTheWay(_), FreeRoad, _) => return Stage::Spending,
            (_, Main, Some(route)) | (Stage::Spending, _, Some(route)) => {
                return Stage::OnTheWay(route);
            }
            _ => {}
        }
        match (self.question, action) {
            (Question::Roll, PlayKnight | PlayRoadBuilding) => Stage::WithoutRoll,
            (Main, MaritimeTrade { .. } | PromoteKnight { .. } | Action::MoveKnight { .. })
                if matches!(self.stage, Stage::OnTheWay(_)) =>
            {
                self.stage
            }
            (Main, BuildSettlement { .. }) => Stage::Settled,
            (Main, PlayProgressCard { card: Card::Irrigation | Card::Mining | Card::Merchant })
            | (Merchant, _)
                if self.stage == Stage::Settled =>
            {
                self.stage
            }
            (
                Main,
                MaritimeTrade { .. } | BuildRoad { .. } | BuildShip { .. } | BuildCity { .. },
            ) => Stage::Spending,
            _ if self.stage.is_spending() || self.question == Main && brings_routes(action) => {
                Stage::Spending
            }
            _ => self.stage,
        }
    }

    /// Whether it is asked where free routes go, and has chosen in this line when to have them.
    pub(super) fn places_routes_in_order(&self, context: &Context<'_>) -> bool {
        matches!(self.question, Question::FreeRoad | Question::MoveShip { .. })
            && self.stage.is_spending()
            && self.is_plain
            && !self.vacates_coast(context)
    }

    /// Whether it is asked where a ship goes that leaves room for a road. Any place may then do.
    fn vacates_coast(&self, context: &Context<'_>) -> bool {
        matches!(self.question, Question::MoveShip { edge } if self.is_on_land(edge, context.board))
    }

    fn is_on_land(&self, edge: Edge, board: LazyBoard<'_>) -> bool {
        self.view.index_of(edge).is_some_and(|at| board().board.edges[at].is_land)
    }

    /// The corner that the last route has led to, if the line has yet to use it or go on from it.
    pub(super) fn end_of_way(
        &self,
        choices: &Choices<'_>,
        context: &mut Context<'_>,
    ) -> Option<usize> {
        let Stage::OnTheWay(Route { edge, .. }) = self.stage else { return None };
        let surroundings = context.surroundings(&choices.common, route_kinds(self.view));
        surroundings.loose_end(self.view.index_of(edge)?)
    }

    /// Leaves out the actions that can wait, those that could have come earlier, and all cities
    /// but one where they are alike.
    pub(super) fn keep_in_order(
        &self,
        actions: &mut Vec<Action>,
        needs: Needs,
        choices: &Choices<'_>,
        context: &mut Context<'_>,
    ) {
        use Action::*;
        if !self.is_plain {
            return;
        }
        if !self.view.has_module(Module::Harbormaster) {
            actions.dedup_by(|one, other| {
                matches!(one, BuildCity { .. } | PlayMedicine { .. }) && one.kind() == other.kind()
            });
        }
        actions.retain(|action| match action {
            PlayProgressCard { card: Card::MerchantFleet } => !self.stage.is_spending(),
            PlayProgressCard { card: Card::Merchant } if choices.moves_own_merchant => true,
            PlayProgressCard { card: Card::Irrigation | Card::Mining | Card::Merchant } => {
                !self.stage.is_spending() || self.stage == Stage::Settled
            }
            _ => true,
        });
        self.keep_routes_in_order(actions, needs, choices, context);
        if self.question == Question::Main
            && !self.view.trades_before_building()
            && !choices.moves_own_merchant
        {
            self.keep_trades_in_order(actions, needs, choices, context);
        }
    }

    /// The cards that one purchase lacks are traded for kind by kind, and then it is made.
    fn keep_trades_in_order(
        &self,
        actions: &mut Vec<Action>,
        needs: Needs,
        choices: &Choices<'_>,
        context: &mut Context<'_>,
    ) {
        use {Action::*, Purchase::*};
        let (view, hand) = (self.view, self.view.hand());
        let last = self.previous.and_then(kind_traded_for);
        if last.is_none() && !actions.iter().any(|it| matches!(it, MaritimeTrade { .. })) {
            return;
        }
        let uses_last = |price: Cards| last.is_none_or(|kind| price[kind] >= hand[kind]);
        let end = self.end_of_way(choices, context);
        let mut has_place = |&purchase: &Purchase| {
            let mut surroundings = || {
                let surroundings = context.surroundings(&choices.common, route_kinds(view));
                match end {
                    Some(at) => (surroundings.is_site(at), surroundings.is_post(at, self.rivals())),
                    None => (surroundings.within(0).sites > 0, true),
                }
            };
            match purchase {
                Road => true,
                Ship => view.has_module(Module::Seafarers),
                Settlement => surroundings().0,
                Knight => surroundings().1,
                _ => end.is_none(),
            }
        };
        let prices = needs.purchases().filter(&mut has_place).map(|it| view.cost(it));
        let first_lacking =
            |price: Cards| Resource::BASIC.into_iter().find(|&it| price[it] > hand[it]);
        let mut next: Vec<_> =
            prices.filter(|&it| uses_last(it)).filter_map(first_lacking).collect();
        // With Medicine it may have enough grain, though not for a city at the full price.
        if needs.buys(City) && end.is_none() && view.held(Card::Medicine) > 0 {
            next.push(Resource::Ore);
        }
        actions.retain(|&action| match action {
            BuildRoad { .. } => uses_last(view.cost(Road)),
            BuildShip { .. } => uses_last(view.cost(Ship)),
            BuildSettlement { .. } => uses_last(view.cost(Settlement)),
            BuildCity { .. } | PlayMedicine { .. } => uses_last(view.cost(City)),
            BuyDevelopmentCard => uses_last(view.cost(DevelopmentCard)),
            // A promotion has the price of a new knight.
            BuildKnight { .. } | PromoteKnight { .. } => uses_last(view.cost(Knight)),
            Improve { track } | PlayCrane { track } => {
                last.is_none_or(|it| it == track.commodity())
            }
            _ => match kind_traded_for(action) {
                Some(kind) if Resource::BASIC.contains(&kind) => next.contains(&kind),
                Some(commodity) => end.is_none() && last.is_none_or(|it| it == commodity),
                None => last.is_none(),
            },
        });
    }

    fn keep_routes_in_order(
        &self,
        actions: &mut Vec<Action>,
        needs: Needs,
        choices: &Choices<'_>,
        context: &mut Context<'_>,
    ) {
        use Action::*;
        let (view, board, is_main) = (self.view, context.board, self.question == Question::Main);
        if !matches!(self.stage, Stage::OnTheWay(_))
            && !actions.iter().any(|&it| self.route_of(it).is_some() || brings_routes(it))
        {
            return;
        }
        let end = self.end_of_way(choices, context);
        let mut are_last = |with_free| {
            Planner::new(self, context).may_win_by_routes(&choices.for_routes(with_free))
        };
        let free_are_last = (!is_main
            || end.is_none() && actions.iter().any(|&it| brings_routes(it)))
            && are_last(true);
        let these_are_last = if is_main { are_last(false) } else { free_are_last };

        let (rivals, ways) = (self.rivals(), needs.ways);
        let surroundings = context.surroundings(&choices.common, route_kinds(view));
        let is_at_post = end.is_some_and(|at| needs.knights && surroundings.is_post(at, rivals));
        let is_at_site =
            end.is_some_and(|at| needs.buys(Purchase::Settlement) && surroundings.is_site(at));
        let is_at_end = |corner| view.index_of(corner) == end;
        actions.retain(|&action| {
            if let Some(Route { edge, is_ship }) = self.route_of(action) {
                // Which of two routes is the free one matters only if their prices differ.
                let is_spare = !is_main
                    && matches!(self.stage, Stage::OnTheWay(first) if end.is_none() || is_at_site || is_at_post || first.is_ship != is_ship);
                let goes_on = end.is_none() || edge.corners().into_iter().any(is_at_end);
                let begins_way = |at| surroundings.begins_way(at, is_ship, ways, rivals);
                return these_are_last
                    || is_spare
                    || goes_on && view.index_of(edge).is_some_and(begins_way);
            }
            match action {
                MoveShip { edge, .. } if end.is_none() && self.is_on_land(edge, board) => true,
                _ if end.is_none() || !is_main => {
                    !brings_routes(action) || free_are_last || ways.longest() > 0
                }
                MaritimeTrade { .. } => true,
                BuildSettlement { corner } | BuildKnight { corner } => is_at_end(corner),
                MoveKnight { .. }
                | PromoteKnight { .. }
                | PlayProgressCard { card: Card::Smith | Card::Intrigue | Card::Deserter } => {
                    is_at_post
                }
                _ => false,
            }
        });
    }

    fn route_of(&self, action: Action) -> Option<Route> {
        use Question::*;
        match (self.question, action) {
            (Main | FreeRoad, Action::BuildRoad { edge }) => Some(Route { edge, is_ship: false }),
            (Main | FreeRoad, Action::BuildShip { edge })
            | (MoveShip { .. }, Action::ChooseEdge { edge }) => Some(Route { edge, is_ship: true }),
            _ => None,
        }
    }

    /// The seats whose roads are long enough to keep Longest Road from it.
    fn rivals(&self) -> Seats {
        let (view, length) = (self.view, |seat| i32::from(self.view.road_length(seat)));
        let least = view.minimum_for(Award::LongestRoad).max(length(self.seat));
        view.seats().without(self.seat).iter().filter(|&it| length(it) >= least).collect()
    }
}

/// The kind of a single card.
pub(super) fn only_kind(cards: Cards) -> Option<Resource> {
    Resource::ALL.iter().copied().find(|&kind| cards == Cards::of(kind, 1))
}

pub(super) fn kind_traded_for(action: Action) -> Option<Resource> {
    match action {
        Action::MaritimeTrade { get, .. } => only_kind(get),
        _ => None,
    }
}

fn brings_routes(action: Action) -> bool {
    use Action::*;
    matches!(
        action,
        PlayRoadBuilding | PlayProgressCard { card: Card::ProgressRoadBuilding } | MoveShip { .. }
    )
}
