//! A search's form for `serde`: a list of its settings and then each tree, as for a batch.

use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Plan, TreeSearch,
    nodes::{Edge, Key, Node, Nodes, Tally},
    push,
    simulation::{Scratch, Tree},
};
use crate::{
    Error, Game, Seat, Tracker,
    batch::{BatchError, Serial},
    error::{ensure, invalid},
    wire::{Fields, Json, Object, Wire},
};

/// Numbers are listed flat, and each `f32` as its bits, so that it comes back exactly.
fn rows<T, const N: usize>(json: &Json, row: fn([u32; N]) -> T) -> Result<Vec<T>, Error> {
    match json.items(u32::read)?.as_chunks() {
        (rows, []) => Ok(rows.iter().copied().map(row).collect()),
        _ => Err(json.is_not(format_args!("rows of {N} numbers"))),
    }
}

fn tally(visits: u32, mean: u32) -> Tally {
    Tally { visits, mean: f32::from_bits(mean) }
}

impl Nodes {
    fn read(fields: &mut Fields<'_>) -> Result<Self, Error> {
        let node = |[parent, effects, actions, edge_count, first_edge, visits, mean]: [u32; 7]| {
            let key = Key { parent, effects, actions, edge_count };
            Node { key, first_edge, tally: tally(visits, mean) }
        };
        let edge = |[prior, visits, mean]: [u32; 3]| Edge {
            prior: f32::from_bits(prior),
            tally: tally(visits, mean),
        };
        let slots = fields.required_with("slots", |json| rows(json, node))?;
        let len = slots.iter().filter(|node| !node.is_free()).count();
        Ok(Self { slots, len, edges: fields.required_with("edges", |json| rows(json, edge))? })
    }

    fn write(&self, object: &mut Object) {
        let node = |&Node { key, first_edge, tally: Tally { visits, mean } }: &Node| {
            let Key { parent, effects, actions, edge_count } = key;
            [parent, effects, actions, edge_count, first_edge, visits, mean.to_bits()]
        };
        let edge =
            |&Edge { prior, tally }: &Edge| [prior.to_bits(), tally.visits, tally.mean.to_bits()];
        object.set("slots", Json::list_of(self.slots.iter().flat_map(node)));
        object.set("edges", Json::list_of(self.edges.iter().flat_map(edge)));
    }

    /// Whether a search can go on in it, from a root with so many actions.
    fn is_sound(&self, actions: usize, most_visits: u32) -> bool {
        let is_node_sound = |(slot, node): (usize, &Node)| {
            let Node { key, first_edge, tally } = *node;
            if node.is_free() {
                return tally.visits == 0;
            }
            let root = Key { edge_count: actions as u32, ..Key::default() };
            (if slot == 0 { key == root && first_edge == 0 } else { key.parent > 0 })
                && key.parent <= first_edge
                && u64::from(first_edge) + u64::from(key.edge_count) <= self.edges.len() as u64
                && (1..=most_visits).contains(&tally.visits)
        };
        self.len <= self.visits() as usize
            && 2 * self.len <= self.slots.len()
            && self.slots.len().is_multiple_of(2)
            && (self.len > 0 || self.edges.is_empty())
            && self.slots.iter().enumerate().all(is_node_sound)
            && self.edges.iter().all(|edge| edge.tally.visits < most_visits)
    }
}

impl Tree {
    fn write(&self) -> Json {
        let mut object = Object::default();
        object.set("game", self.root.write()).put("seat", self.seat).put("seed", self.seed);
        object.set("tracker", self.tracker.write());
        object.set("values", Json::list_of(self.values.map(f32::to_bits)));
        self.nodes.write(&mut object);
        object.finish()
    }

    fn read(json: &Json, plan: &Plan, first: &Game) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let (game, tracker): (Game, Tracker) =
                (fields.required("game")?, fields.required("tracker")?);
            let (view, seed) =
                (game.view(fields.optional::<Seat>("seat")?), fields.required("seed")?);
            let mut tree =
                Self::new(&plan.encoding, &first.view(None), &view, Some(&tracker), seed)?;
            let values =
                fields.required_with("values", |json| rows(json, |it| it.map(f32::from_bits)))?;
            tree.values = *values.first().ok_or_else(|| invalid!("there are no values"))?;
            tree.nodes = Nodes::read(fields)?;
            ensure!(
                tree.nodes.is_sound(tree.actions.len(), plan.simulations + 1),
                "the tree is damaged"
            );
            tree.is_finished |= tree.nodes.visits() > plan.simulations;
            tree.is_deal_spent = true;
            Ok(tree)
        })
    }
}

impl TreeSearch {
    fn write_settings(&self) -> Json {
        let mut object = Object::default();
        object.set("game", self.trees[0].root.write()).put("simulations", self.plan.simulations);
        object.put("exploration", self.plan.exploration.to_bits());
        object.put("is_waiting", self.is_waiting).finish()
    }

    /// A search that has no tree yet, and its first game.
    fn read_settings(json: &Json) -> Result<(Self, Game), Error> {
        Fields::read_all(json, |fields| {
            let first: Game = fields.required("game")?;
            let plan = Plan::new(&first, fields.required("simulations")?)?;
            let search = Self { plan, trees: Vec::new(), is_waiting: false };
            let mut search = search.exploration(f32::from_bits(fields.required("exploration")?))?;
            search.is_waiting = fields.required("is_waiting")?;
            Ok((search, first))
        })
    }

    fn read_tree(&mut self, json: &Json, first: &Game) -> Result<(), BatchError> {
        let at_tree = |error: Error| error.at_index(self.trees.len() + 1).coded("invalid_save");
        let mut tree = Tree::read(json, &self.plan, first).map_err(at_tree)?;
        if self.is_waiting {
            tree.find_leaf(&self.plan, &mut Scratch::new(first), &Serial)?;
        }
        push(&mut self.trees, tree, &Serial)
    }
}

impl Serialize for TreeSearch {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(
            [self.write_settings()].into_iter().chain(self.trees.iter().map(Tree::write)),
        )
    }
}

impl<'de> Deserialize<'de> for TreeSearch {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Reader)
    }
}

struct Reader;

impl<'de> de::Visitor<'de> for Reader {
    type Value = TreeSearch;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of a search's settings and at least one tree")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut from: A) -> Result<TreeSearch, A::Error> {
        let settings = from.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let (mut search, first) =
            TreeSearch::read_settings(&settings).map_err(de::Error::custom)?;
        while let Some(tree) = from.next_element()? {
            search.read_tree(&tree, &first).map_err(de::Error::custom)?;
        }
        if search.trees.is_empty() { Err(de::Error::invalid_length(1, &self)) } else { Ok(search) }
    }
}
