//! What a map leaves to chance.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::{
    Edge, Hex, Map, Tile,
    board::tile::read_number,
    error::{Error, ensure},
    wire::{Fields, Json, Object},
};

/// What is shuffled before the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dealing {
    /// The terrains of each group change places, and so do its numbers.
    pub(crate) pools: Vec<Vec<Hex>>,
    /// If there is a path, the numbers are not shuffled: these tokens are laid along it, over and
    /// over. A desert takes none, and a sea hex wastes one. A token of 0 is blank.
    pub(crate) path: Vec<Hex>,
    pub(crate) tokens: Vec<u8>,
    /// The harbors whose kinds change places.
    pub(crate) harbors: Vec<Edge>,
}

/// A null is a blank token.
fn read_token(json: &Json) -> Result<u8, Error> {
    if *json == Json::Null { Ok(0) } else { read_number(json) }
}

impl Dealing {
    pub(super) fn read(fields: &mut Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            pools: fields.or_default("pools")?,
            path: fields.or_default("number_path")?,
            tokens: fields
                .optional_with("number_tokens", |json| json.items(read_token))?
                .unwrap_or_default(),
            harbors: fields.or_default("shuffled_harbors")?,
        })
    }

    pub(super) fn write(&self, object: &mut Object) {
        let Self { pools, path, tokens, harbors } = self.clone();
        object.put_if_any("pools", pools).put_if_any("number_path", path);
        let tokens = Vec::from_iter(tokens.into_iter().map(|token| (token > 0).then_some(token)));
        object.put_if_any("number_tokens", tokens).put_if_any("shuffled_harbors", harbors);
    }

    pub(super) fn check(&self, map: &Map) -> Result<(), Error> {
        ensure!(self.pools.iter().all(|pool| !pool.is_empty()), "a pool has no hex");
        let mut pooled = BTreeSet::new();
        for &hex in self.pools.iter().flatten() {
            ensure!(map.is_land(hex), "a pool has hex {hex}, which is not land");
            ensure!(pooled.insert(hex), "hex {hex} is in the pools twice");
        }
        let mut passed = BTreeSet::new();
        for &hex in &self.path {
            ensure!(
                map.terrain(hex).is_some(),
                "number_path has hex {hex}, which is not on the board"
            );
            ensure!(passed.insert(hex), "number_path passes hex {hex} twice");
        }
        ensure!(
            self.path.is_empty() == self.tokens.is_empty(),
            "number_path and number_tokens go together"
        );
        if let Some(hex) = pooled.difference(&passed).next() {
            ensure!(self.path.is_empty(), "hex {hex} is in a pool, but not on number_path");
        }
        // A shuffle lays one token a hex, and would lose the others.
        for Tile { hex, .. } in map.tiles.iter().filter(|tile| tile.numbers().count() > 1) {
            ensure!(!pooled.contains(hex), "hex {hex} is in a pool, and has several numbers");
        }
        let mut shuffled = BTreeSet::new();
        for edge in &self.harbors {
            ensure!(shuffled.insert(edge), "shuffled_harbors names {edge} twice");
            let found = map.harbors.binary_search_by_key(edge, |harbor| harbor.edge);
            ensure!(found.is_ok(), "shuffled_harbors names {edge}, which has no harbor");
        }
        Ok(())
    }
}
