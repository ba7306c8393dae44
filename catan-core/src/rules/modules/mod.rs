//! The list of modules, and their states.

pub(super) mod barbarian_attack;
pub(super) mod caravans;
pub(super) mod catan_for_two;
pub(super) mod cities_and_knights;
pub(super) mod common;
pub(super) mod cutters;
pub(super) mod event_cards;
pub(super) mod fishermen;
pub(super) mod five_six;
pub(super) mod friendly_robber;
pub(super) mod harbormaster;
pub(super) mod pairs;
pub(super) mod rivers;
pub(super) mod seafarers;
pub(super) mod traders;
pub(super) mod wagons;

use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

use super::{hooks::Rules, prelude::*};

/// Runs the body for each module that is on, with `$M` as its type. Hooks are asked in this order,
/// which is that of the modules' action numbers, so that the legal actions come out sorted. The
/// variants without actions come last, since they act on what the others have settled.
macro_rules! each_module {
    ($M:ident, $rules:expr => $body:expr) => {
        $crate::rules::modules::each_module!(@ $M, $rules => $body;
            common::Common,
            five_six::FiveSix,
            cutters::Cutters,
            event_cards::EventCards,
            catan_for_two::CatanForTwo,
            pairs::TwoAndOthers,
            cities_and_knights::CitiesAndKnights,
            pairs::KnightsAndOthers,
            seafarers::Seafarers,
            seafarers::NewWorld,
            seafarers::ForgottenTribe,
            seafarers::ClothForCatan,
            seafarers::PirateIslands,
            seafarers::WondersOfCatan,
            traders::Traders,
            traders::Gold,
            fishermen::Fishermen,
            rivers::Rivers,
            caravans::Caravans,
            barbarian_attack::BarbarianAttack,
            wagons::TradersAndBarbarians,
            pairs::Targets,
            friendly_robber::FriendlyRobber,
            harbormaster::Harbormaster
        )
    };
    (@ $M:ident, $rules:expr => $body:expr; $($folder:ident::$module:ident),*) => {$({
        type $M = $crate::rules::modules::$folder::$module;
        if $M::is_on($rules) {
            $body;
        }
    })*};
}
pub(super) use each_module;

/// Whether the sea hexes of a board are in play.
pub(super) fn has_sea(setup: &crate::config::Setup) -> bool {
    setup.has(crate::Module::Seafarers)
}

pub(crate) fn has_modules(rules: &Ruleset) -> bool {
    each_module!(M, rules => return true);
    false
}

/// What each module works out once, for every game of a ruleset.
#[derive(Debug, Default)]
pub(crate) struct ModuleRules {
    ways: BySeat<seafarers::pirate_islands::Ways>,
    marks: traders::Marks,
    island: barbarian_attack::Island,
}

/// What each module keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct States<W: Width> {
    five_six: five_six::PartAfter,
    cutters: cutters::Tools,
    harbormaster: harbormaster::Holder,
    event_cards: event_cards::Deck<W>,
    catan_for_two: catan_for_two::Tokens,
    realm: cities_and_knights::Realm<W>,
    sea: seafarers::Sea<W>,
    tribe: seafarers::tribe::Tribe,
    cloth: seafarers::cloth::Cloth,
    forts: seafarers::pirate_islands::Forts,
    wonders: seafarers::wonders::Wonders,
    gold: traders::gold::Purses,
    fish: fishermen::Fish,
    rivers: rivers::Valley<W>,
    caravans: caravans::Trails<W>,
    siege: barbarian_attack::Siege<W>,
    wagons: wagons::Wagons<W>,
}

/// The states of all modules in one box, which a base game does without.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct ModuleStates<W: Width>(Option<Box<States<W>>>);

impl<W: Width> ModuleStates<W> {
    pub(crate) fn new(rules: &Ruleset) -> Self {
        Self(has_modules(rules).then(Box::default))
    }

    /// Whether any module is on.
    #[inline]
    pub(crate) fn any(&self) -> bool {
        W::MODULAR && self.0.is_some()
    }
}

impl<W: Width> Clone for ModuleStates<W> {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<W: Width> Deref for ModuleStates<W> {
    type Target = States<W>;

    #[inline]
    fn deref(&self) -> &States<W> {
        self.0.as_ref().expect("only a module that is on reads its state")
    }
}

impl<W: Width> DerefMut for ModuleStates<W> {
    #[inline]
    fn deref_mut(&mut self) -> &mut States<W> {
        self.0.as_mut().expect("only a module that is on changes its state")
    }
}
