//! The space of actions: a block for each kind, which is the product of its fields' domains.

use alloc::vec::Vec;

use super::{
    Block, RelativeSeats, bundles,
    domains::{domain, position, product},
    grid::{CORNERS, EDGES, HEXES},
};
use crate::{
    Action, ActionKind, Cards, Resource, Table, View,
    game::with_state,
    geometry::Id,
    schema::{FieldType, Message, Named, Value},
    state::Ruleset,
};

/// The base game's kinds have numbers below this.
const BASE_KINDS: usize = 32;

#[derive(Clone)]
pub(super) struct Space {
    blocks: Vec<Block>,
    /// For each block, its kind and the values that each of its fields takes.
    kinds: Vec<(ActionKind, Vec<Vec<Value>>)>,
    /// What each index means to seat 0.
    meanings: Vec<Meaning>,
    base_starts: [Option<u32>; BASE_KINDS],
    /// The position of each kind of card among those of the game.
    ranks: [Option<u8>; 8],
    card_kinds: usize,
}

#[derive(Clone, Copy)]
struct Meaning {
    action: Option<Action>,
    /// Whether it depends on who plays it.
    is_relative: bool,
}

impl Space {
    pub(super) fn new(table: &Table) -> Self {
        let rules = table.rules();
        let mut space = Self {
            blocks: Vec::new(),
            kinds: Vec::new(),
            meanings: Vec::new(),
            base_starts: [None; BASE_KINDS],
            ranks: [None; 8],
            card_kinds: rules.bank.kinds().count(),
        };
        for (rank, kind) in (0..).zip(rules.bank.kinds()) {
            space.ranks[kind as usize] = Some(rank);
        }
        for &kind in rules.actions.iter().filter(|&&kind| can_be_listed(rules, kind)) {
            space.add(table, kind);
        }
        space
    }

    fn add(&mut self, table: &Table, kind: ActionKind) {
        let start = self.len();
        let fields = Action::VOCABULARY.get(kind as u16).map_or(&[][..], |word| word.fields);
        let domains: Vec<_> = fields.iter().map(|field| domain(table, field)).collect();
        let (shape, actions): (_, Vec<_>) = match bundles::block(table.rules(), kind) {
            Some((shape, actions)) => (shape, actions.into_iter().map(Some).collect()),
            None => {
                let axes = fields.iter().zip(&domains).filter(|(field, _)| !field.optional);
                let action = |values: Vec<Value>| Action::from_values(kind as u16, &values);
                (
                    axes.map(|(_, axis)| axis.len()).collect(),
                    product(&domains).map(action).collect(),
                )
            }
        };
        let is_relative = kind == ActionKind::MaritimeTrade
            || fields.iter().any(|field| field.holds == FieldType::Seat);
        self.meanings.extend(actions.into_iter().map(|action| Meaning { action, is_relative }));
        self.blocks.push(Block { name: kind.name(), start, shape, columns: Vec::new() });
        self.kinds.push((kind, domains));
        if let Some(slot) = self.base_starts.get_mut(kind as usize) {
            *slot = Some(start as u32);
        }
    }

    /// Adds a block whose indices stand for no action, and returns the first of them.
    pub(super) fn append(&mut self, name: &'static str, shape: Vec<usize>) -> usize {
        let (start, blank) = (self.len(), Meaning { action: None, is_relative: false });
        let block = Block { name, start, shape, columns: Vec::new() };
        self.meanings.resize(block.range().end, blank);
        self.blocks.push(block);
        start
    }

    /// The indices, with each hex, corner and edge in them replaced by the one that `places` gives.
    pub(super) fn reordered(&self, places: &[Vec<usize>; 3]) -> Vec<usize> {
        let mut joined = Vec::new();
        for list in places {
            let first = joined.len();
            joined.extend(list.iter().map(|at| first + at));
        }
        let mut order = Vec::from_iter(0..self.len());
        for (block, (_, domains)) in self.blocks.iter().zip(&self.kinds) {
            // The indices of one value of a field lie so far from those of the next.
            let mut stride = 1;
            for domain in domains.iter().rev() {
                let replaced = match domain.first() {
                    Some(Value::Hex(_)) => Some(&places[HEXES]),
                    Some(Value::Corner(_)) => Some(&places[CORNERS]),
                    Some(Value::Edge(_)) => Some(&places[EDGES]),
                    Some(Value::Place(_)) => Some(&joined),
                    _ => None,
                };
                if let Some(replaced) = replaced {
                    for (offset, index) in order[block.range()].iter_mut().enumerate() {
                        let at = offset / stride % domain.len();
                        *index = *index - at * stride + replaced[at] * stride;
                    }
                }
                stride *= domain.len();
            }
        }
        order
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.meanings.len()
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub(super) fn actions(&self) -> impl Iterator<Item = Action> {
        self.meanings.iter().filter_map(|meaning| meaning.action)
    }

    #[inline(always)]
    pub(super) fn action(&self, view: &View<'_>, index: usize) -> Option<Action> {
        let meaning = self.meanings.get(index)?;
        if meaning.is_relative {
            for_viewer(meaning.action.as_ref()?, view)
        } else {
            meaning.action
        }
    }

    /// What an index means, if that is the same for every viewer.
    #[cfg(feature = "agents")]
    #[inline(always)]
    pub(super) fn fixed_action(&self, index: usize) -> Option<&Action> {
        self.meanings.get(index).filter(|meaning| !meaning.is_relative)?.action.as_ref()
    }

    /// The base game's most common kinds are worked out here, without the schema.
    #[inline(always)]
    pub(super) fn index(&self, rules: &Ruleset, view: &View<'_>, action: &Action) -> Option<usize> {
        let topology = &rules.topology;
        let (kind, offset) = match *action {
            Action::Roll => (ActionKind::Roll, 0),
            Action::EndTurn => (ActionKind::EndTurn, 0),
            Action::BuyDevelopmentCard => (ActionKind::BuyDevelopmentCard, 0),
            Action::PlayKnight => (ActionKind::PlayKnight, 0),
            Action::Steal { victim } if rules.owners.contains(victim) => {
                (ActionKind::Steal, RelativeSeats::of(view).relative(victim))
            }
            Action::BuildSettlement { corner } => {
                (ActionKind::BuildSettlement, topology.corner_id(corner)?.index())
            }
            Action::BuildCity { corner } => {
                (ActionKind::BuildCity, topology.corner_id(corner)?.index())
            }
            Action::BuildRoad { edge } => (ActionKind::BuildRoad, topology.edge_id(edge)?.index()),
            Action::MoveRobber { hex } => (ActionKind::MoveRobber, topology.hex_id(hex)?.index()),
            Action::Discard { cards } => {
                let (kind, _) = bundles::sole(cards).filter(|&(_, count)| count == 1)?;
                (ActionKind::Discard, self.rank(kind)?)
            }
            Action::MaritimeTrade { give, get } => {
                let ((given, gives), (got, gets)) = (bundles::sole(give)?, bundles::sole(get)?);
                let is_listed = (gives, gets) == (rate(view, given), 1);
                (ActionKind::MaritimeTrade, self.swap(given, got).filter(|_| is_listed)?)
            }
            _ => return self.index_by_schema(rules, view, action),
        };
        Some(self.base_starts[kind as usize]? as usize + offset)
    }

    #[inline(never)]
    fn index_by_schema(&self, rules: &Ruleset, view: &View<'_>, action: &Action) -> Option<usize> {
        let at = self.kinds.binary_search_by_key(&action.kind(), |(kind, _)| *kind).ok()?;
        let block = &self.blocks[at];
        match *action {
            Action::OfferTrade { give, get, partners: None } => {
                let ((given, gives), (got, gets)) = (bundles::sole(give)?, bundles::sole(get)?);
                let (position, length) = bundles::on_menu(gives, gets)?;
                Some(block.start + self.swap(given, got)? * length + position)
            }
            Action::PlayYearOfPlenty { .. } => {
                block.range().find(|&index| self.meanings[index].action == Some(*action))
            }
            _ => {
                let (values, mut offset) = (action.values(), 0);
                for (domain, &value) in self.kinds[at].1.iter().zip(&*values) {
                    offset = offset * domain.len() + position(rules, view, domain, value)?;
                }
                Some(block.start + offset)
            }
        }
    }

    #[inline]
    fn rank(&self, kind: Resource) -> Option<usize> {
        self.ranks.get(kind as usize)?.map(usize::from)
    }

    /// The position of an ordered pair of different kinds.
    #[inline]
    fn swap(&self, given: Resource, got: Resource) -> Option<usize> {
        let (given, got) = (self.rank(given)?, self.rank(got)?);
        (given != got).then(|| given * (self.card_kinds - 1) + got - usize::from(got > given))
    }
}

fn can_be_listed(rules: &Ruleset, kind: ActionKind) -> bool {
    let options = &rules.config.options;
    match kind {
        ActionKind::CounterOffer => false,
        ActionKind::OfferTrade => options.domestic_trade() && options.listed_offers() > 0,
        _ => true,
    }
}

#[inline]
fn rate(view: &View<'_>, kind: Resource) -> u8 {
    let seat = view.seat().unwrap_or_default();
    with_state!(&view.0, state => state.seats[seat].rates.count(kind))
}

/// What an action of the table comes to from the viewer's seat, and at its rates.
#[inline(never)]
fn for_viewer(action: &Action, view: &View<'_>) -> Option<Action> {
    let relative_seats = RelativeSeats::of(view);
    match *action {
        Action::MaritimeTrade { give, get } => {
            let (kind, _) = bundles::sole(give)?;
            Some(Action::MaritimeTrade { give: Cards::of(kind, rate(view, kind)), get })
        }
        Action::Steal { victim } => Some(Action::Steal { victim: relative_seats.absolute(victim) }),
        _ => {
            let turn = |&value| match value {
                Value::Seat(seat) => Value::Seat(relative_seats.absolute(seat)),
                other => other,
            };
            let values: tinyvec::ArrayVec<[Value; 6]> = action.values().iter().map(turn).collect();
            Action::from_values(action.kind() as u16, &values)
        }
    }
}

#[cfg(test)]
#[test]
fn the_fast_path_agrees_with_the_schema() {
    let game = crate::Game::new(crate::Config::new(4)).unwrap();
    let (space, view) = (Space::new(&game), game.view(crate::Seat(2)));
    let names_cards = |action: &Action| matches!(action.values().first(), Some(Value::Cards(_)));
    for action in space.actions().filter(|action| !names_cards(action)) {
        let by_schema = space.index_by_schema(game.rules(), &view, &action).unwrap();
        assert_eq!(space.index(game.rules(), &view, &action), Some(by_schema));
    }
}
