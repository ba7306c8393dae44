//! Two scenarios together (MIX-26 to MIX-34). Each pair has a board of its own, but for Fishermen,
//! whose grounds fit round the other's.

use alloc::vec::Vec;

use crate::{
    Error,
    Module::{self, *},
    board::{Row, places::*},
    rules::{
        modules::rivers::board::{self, Courses},
        prelude::*,
    },
};

/// The five scenarios of Traders & Barbarians.
pub(super) const SCENARIOS: &[Module] =
    &[Fishermen, Rivers, Caravans, BarbarianAttack, TradersAndBarbarians];

#[rustfmt::skip]
const FISHERMEN_CARAVANS: &[Row] = &[
    (-2,  0, "    G11 L9  O2+12"),
    (-1, -1, "  O6  F   W5  B10"),
    ( 0, -2, "W3  G11 A   L6  W4"),
    ( 1, -2, "  G4  G3  W10 B5"),
    ( 2, -2, "    O8  B9  L8"),
];

#[rustfmt::skip]
const RIVERS_CARAVANS: &[Row] = &[
    (-2,  0, "    L5  B8  W4"),
    (-1, -1, "  O8  W9  O9  L2+3"),
    ( 0, -2, "G10 B11 A   B6  L10"),
    ( 1, -2, "  O3+12 W4  G5  S"),
    ( 2, -2, "    G11 S   L6"),
];

#[rustfmt::skip]
const RIVERS_BARBARIANS: &[Row] = &[
    (-2,  0, "    L3  G8  S"),
    (-1, -1, "  G9  O4  W5  W10"),
    ( 0, -2, "W2+12 G6  B10 L8  O11"),
    ( 1, -2, "  B4  O9  G3  B5"),
    ( 2, -2, "    C   L6  S"),
];

#[rustfmt::skip]
const COURSES_AMONG_BARBARIANS: Courses = Courses {
    hexes: &[hex(-1, 1), hex(0, 0), hex(1, -1), hex(2, -2), hex(2, 0), hex(1, 1), hex(0, 2)],
    bridge_sites: &[ne(-1, 1), ne(0, 0), ne(1, -1), w(3, -2), ne(1, 1), ne(0, 2), nw(0, 3)],
};

#[rustfmt::skip]
const RIVERS_WAGONS: &[Row] = &[
    (-2,  0, "    B11 L10 Q3"),
    (-1, -1, "  O9  L8  O3  G4"),
    ( 0, -2, "T11 B5  G5  B6  W2+12"),
    ( 1, -2, "  G9  W8  O4  S"),
    ( 2, -2, "    L10 S   Y6"),
];

#[rustfmt::skip]
const CARAVANS_BARBARIANS: &[Row] = &[
    (-2,  0, "    G3  B8  A"),
    (-1, -1, "  L9  O4  G5  L10"),
    ( 0, -2, "O12 G6  W10 O8  G11"),
    ( 1, -2, "  W4  B9  L3  W5"),
    ( 2, -2, "    C   W6  B2"),
];

/// The oasis is on the coast, so only two caravans leave it.
const COASTAL_STARTS: &[(Corner, Edge)] = &[(s(2, -3), ne(1, -2)), (s(2, -2), w(2, -1))];

#[rustfmt::skip]
const CARAVANS_WAGONS: &[Row] = &[
    (-2,  0, "    G10 L8  Q4"),
    (-1, -1, "  W8  O5  G12 G6"),
    ( 0, -2, "T3  W5  A   G11 L4"),
    ( 1, -2, "  B3  O10 L2  B6"),
    ( 2, -2, "    W11 O9  Y9"),
];

pub(crate) struct ScenarioPairs;

/// Refuses the larger sets, for which nothing is published (MIX-1).
fn check_other_modules(rules: &Ruleset) -> Result<(), Error> {
    let config = &rules.config;
    let scenarios = Vec::from_iter(SCENARIOS.iter().copied().filter(|&module| config.has(module)));
    let (first, second) = (scenarios[0], scenarios[1]);
    conflict_unless!(config.players <= 4, PairPlayers { module: first, other: second });
    for &third in scenarios[2..].iter().chain(&[Seafarers, CitiesAndKnights, CatanForTwo]) {
        conflict_unless!(!config.has(third), ThreeModules { module: first, other: second, third });
    }
    Ok(())
}

fn both(rules: &Ruleset, one: Module, other: Module) -> bool {
    rules.config.has(one) && rules.config.has(other)
}

impl Extension for ScenarioPairs {
    const SPEC: Spec = Spec::pair(SCENARIOS, SCENARIOS);

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        check_other_modules(rules)?;
        if both(rules, Fishermen, Caravans) {
            (rules.params.island.rows, rules.params.island.second_tokens) =
                (FISHERMEN_CARAVANS, &[(2, 12)]);
        } else if both(rules, Rivers, Caravans) {
            (rules.params.island.rows, rules.params.island.second_tokens) =
                (RIVERS_CARAVANS, &[(2, 3), (12, 3)]);
        } else if both(rules, Rivers, BarbarianAttack) {
            (rules.params.island.rows, rules.params.island.second_tokens) =
                (RIVERS_BARBARIANS, &[]);
            board::set_courses(rules, COURSES_AMONG_BARBARIANS);
            rules.params.rivers.poverty_penalty = 0;
        } else if both(rules, Rivers, TradersAndBarbarians) {
            rules.params.island.rows = RIVERS_WAGONS;
            (rules.params.rivers.poverty_penalty, rules.params.rivers.bridge_reward) = (0, 2);
            rules.params.wagons.starting_gold = 3;
        } else if both(rules, Caravans, BarbarianAttack) {
            rules.params.island.rows = CARAVANS_BARBARIANS;
            rules.params.caravans.starts = COASTAL_STARTS;
        } else if both(rules, Caravans, TradersAndBarbarians) {
            rules.params.island.rows = CARAVANS_WAGONS;
        }
        Ok(())
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        // Both raise the target to 12, and together they leave it there (MIX-2).
        rules.target -= 2 * u8::from(both(rules, Caravans, BarbarianAttack));
        // Camels keep off the wagons' spokes and closed sides (MIX-34).
        rules.params.caravans.closed_edges =
            [&rules.plan.spokes[..], &rules.params.wagons.closed_edges].concat();
        Ok(())
    }
}

unused_roles!(ScenarioPairs);
