//! The list of all extensions, and what is generated from it.

use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

use super::prelude::*;

/// Hands the list to another macro: first the modules and mechanics, then the pairs.
///
/// Hooks run in this order, and so it fixes the order of a game's events. A new module goes at the
/// end of the first list. A mechanic comes before the modules that build on its board.
macro_rules! with_registry {
    ($then:ident! { $($given:tt)* }) => {
        $then! {
            $($given)*
            [
                prompts: mechanics::prompts::Prompts,
                five_six: modules::five_six::FiveSix,
                cutters: modules::cutters::Cutters,
                event_cards: modules::event_cards::EventCards,
                catan_for_two: modules::catan_for_two::CatanForTwo,
                cities_and_knights: modules::cities_and_knights::CitiesAndKnights,
                sea: mechanics::sea::Sea,
                seafarers: modules::seafarers::Seafarers,
                new_world: modules::seafarers::new_world::NewWorld,
                forgotten_tribe: modules::seafarers::forgotten_tribe::ForgottenTribe,
                cloth: modules::seafarers::cloth::ClothForCatan,
                pirate_islands: modules::seafarers::pirate_islands::PirateIslands,
                wonders: modules::seafarers::wonders::WondersOfCatan,
                island: mechanics::island::ScenarioIsland,
                gold: mechanics::gold::Gold,
                fishermen: modules::fishermen::Fishermen,
                rivers: modules::rivers::Rivers,
                caravans: modules::caravans::Caravans,
                barbarian_attack: modules::barbarian_attack::BarbarianAttack,
                wagons: modules::wagons::TradersAndBarbarians,
                friendly_robber: modules::friendly_robber::FriendlyRobber,
                harbormaster: modules::harbormaster::Harbormaster,
                explorers: modules::explorers::ExplorersAndPirates,
            ]
            [
                event_cards_others: pairs::event_cards_others::EventCardsAndOthers,
                two_knights: pairs::two_knights::TwoAndKnights,
                two_seafarers: pairs::two_seafarers::TwoAndSeafarers,
                two_rivers: pairs::two_rivers::TwoAndRivers,
                two_barbarian_attack: pairs::two_barbarian_attack::TwoAndBarbarianAttack,
                two_wagons: pairs::two_wagons::TwoAndWagons,
                two_others: pairs::two_others::TwoAndOthers,
                knights_seafarers: pairs::knights_seafarers::KnightsAndSeafarers,
                knights_rivers: pairs::knights_rivers::KnightsAndRivers,
                knights_wagons: pairs::knights_wagons::KnightsAndWagons,
                knights_others: pairs::knights_others::KnightsAndOthers,
                scenario_pairs: pairs::scenarios::ScenarioPairs,
                scenarios_seafarers: pairs::scenarios_seafarers::ScenariosAndSeafarers,
                fishermen_seafarers: pairs::fishermen_seafarers::FishermenAndSeafarers,
                fishermen_grain: pairs::fishermen_grain::FishForGrain,
            knights_barbarian_attack: pairs::knights_barbarian_attack::KnightsAndBarbarianAttack,
            barbarian_attack_wagons: pairs::barbarian_attack_wagons::BarbarianAttackAndWagons,
            ]
        }
    };
}
pub(super) use with_registry;

pub(super) trait Registered {
    const ENTRY: Entry;
}

macro_rules! declare {
    ([$($name:ident: $($path:ident)::+,)*] [$($pair:ident: $($pair_path:ident)::+,)*]) => {
        /// A line of the registry.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        pub(super) enum Entry {
            $($name,)*
            $($pair,)*
        }

        $(impl Registered for super::$($path)::+ { const ENTRY: Entry = Entry::$name; })*
        $(impl Registered for super::$($pair_path)::+ { const ENTRY: Entry = Entry::$pair; })*

        /// The bits of the pairs.
        pub(super) const PAIRS: u64 = 0 $(| 1 << Entry::$pair as u8)*;

        /// The spec of each [`Entry`].
        pub(super) const SPECS: &[Spec] = &[$(super::$($path)::+::SPEC,)* $(super::$($pair_path)::+::SPEC,)*];

        /// What is fixed for a ruleset, for each module and mechanic.
        #[derive(Debug, Default)]
        #[allow(dead_code)] // Some have none.
        pub(crate) struct AllParams {
            $(pub(super) $name: <super::$($path)::+ as HasData>::Params,)*
        }

        /// What each module and mechanic keeps of a game.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct AllStates<W: Width> {
            $(pub(super) $name: <super::$($path)::+ as HasData>::State<W>,)*
        }
    };
}
with_registry!(declare! {});

const _: () = assert!(SPECS.len() <= u64::BITS as usize, "a ruleset has one bit for each entry");

impl Entry {
    /// Whether it is among some extensions, which have a bit each.
    #[inline(always)]
    pub(super) const fn is_in(self, extensions: u64) -> bool {
        extensions >> self as u8 & 1 == 1
    }
}

/// The specs of some extensions, which have a bit each.
pub(super) fn specs(extensions: u64) -> impl Iterator<Item = &'static Spec> + Clone {
    (0..).zip(SPECS).filter(move |(bit, _)| extensions >> bit & 1 == 1).map(|(_, spec)| spec)
}

/// The fixed price of each purchase, by its number, that an extension declares.
pub(super) const PRICES: [Hand; Purchase::ALL.len()] = {
    let (mut all, mut specs) = ([Hand::EMPTY; Purchase::ALL.len()], SPECS);
    while let [spec, more_specs @ ..] = specs {
        let mut prices = spec.prices;
        while let [(purchase, price), more_prices @ ..] = prices {
            (all[*purchase as usize], prices) = (Hand::five(*price), more_prices);
        }
        specs = more_specs;
    }
    all
};

/// For each kind of question, by its position, a bit for each extension that lists answers to it.
static ANSWERERS: [u64; QuestionKind::ALL.len()] = {
    const fn has(mut questions: &[QuestionKind], wanted: QuestionKind) -> bool {
        while let [first, rest @ ..] = questions {
            if *first as u16 == wanted as u16 {
                return true;
            }
            questions = rest;
        }
        false
    }
    let (mut all, mut at) = ([0; QuestionKind::ALL.len()], 0);
    while at < all.len() * SPECS.len() {
        let (position, bit) = (at / SPECS.len(), at % SPECS.len());
        let (question, spec) = (QuestionKind::ALL[position], &SPECS[bit]);
        if has(spec.questions, question) || has(spec.also_answers, question) {
            all[position] |= 1 << bit;
        }
        at += 1;
    }
    all
};

impl Ruleset {
    /// A bit for each extension that is on, and lists answers to `question`.
    #[inline]
    pub(super) fn answerers(&self, question: Question) -> u64 {
        self.extensions & ANSWERERS[question.position()]
    }

    /// Whether the water hexes of the board are in play.
    pub(crate) fn has_water(&self) -> bool {
        specs(self.extensions).any(Spec::has_water)
    }

    /// Whether the ships and the pirate of Seafarers are in play.
    #[inline]
    pub(crate) fn has_sea(&self) -> bool {
        Entry::sea.is_in(self.extensions)
    }
}

/// The states of all modules in one box, which a base game does without.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct ModuleStates<W: Width>(Option<Box<AllStates<W>>>);

impl<W: Width> ModuleStates<W> {
    pub(crate) fn new(rules: &Ruleset) -> Self {
        Self(rules.has_extensions().then(Box::default))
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
    type Target = AllStates<W>;

    #[inline]
    fn deref(&self) -> &AllStates<W> {
        self.0.as_ref().expect("only a module that is on reads its state")
    }
}

impl<W: Width> DerefMut for ModuleStates<W> {
    #[inline]
    fn deref_mut(&mut self) -> &mut AllStates<W> {
        self.0.as_mut().expect("only a module that is on changes its state")
    }
}
