//! Which sets of modules are allowed, and their targets.

use super::*;

#[test]
fn the_manuals_table_of_combinations_is_the_engines() {
    let page = include_str!("../../../../docs/rules/combinations.md");
    let table = page.split_once("## Which pairs are allowed").unwrap().1.lines();
    let table = table.skip_while(|line| !line.starts_with('|')).take_while(|line| !line.is_empty());
    let cells =
        |line: &'static str| Vec::from_iter(line.trim_matches('|').split('|').map(str::trim));
    let rows = Vec::from_iter(table.map(cells));
    let key = |name: &str| rows.iter().position(|row| row[0].starts_with(&format!("{name} ")));
    let module = |row: usize| rows[row][0].split('`').nth(1).unwrap().parse::<Module>().unwrap();

    let mut seen = Vec::new();
    for (index, row) in rows.iter().enumerate().skip(2) {
        for (&heading, &cell) in
            rows[0].iter().zip(row).skip(1).filter(|(_, cell)| !cell.is_empty())
        {
            let modules =
                Vec::from_iter([Some(index), key(heading)].into_iter().flatten().map(module));
            let sizes: &[u8] = match heading {
                "5-6" => &[5, 6],
                _ if modules.contains(&TWO) => &[2],
                _ => &[3, 4],
            };
            for &players in sizes {
                let config = modules.iter().copied().fold(Config::new(players), Config::module);
                let config =
                    if modules.contains(&SEA) { config.board(Board::NewShores) } else { config };
                let verdict = config.check();
                assert_eq!(
                    verdict.is_err(),
                    cell.starts_with("no"),
                    "{modules:?}, {players}: {verdict:?}"
                );
            }
            seen.push(modules.iter().fold(0, |bits, &module| bits | 1 << module as u8));
        }
    }
    let count = Module::ALL.len();
    assert_eq!([seen.len(), set::<u32>(seen).len()], [count * (count + 1) / 2; 2]);
}

#[test]
fn mix_01_a_larger_set_needs_all_its_pairs_and_published_rules() {
    for modules in
        [&[ROB, HARB, EVT, FISH, RIV][..], &[ROB, HARB, EVT, TWO, SEA, CAR], &[HARB, CK, WAG]]
    {
        assert_eq!(with_modules(modules).new_game().modules().count(), modules.len());
    }
    assert!(with_modules(&[CK, FISH]).players(6).try_new_game().is_ok());
    for (scene, reason) in [
        (with_modules(&[FISH, RIV, CAR]), "fishermen with both rivers and caravans"),
        (with_modules(&[FISH, RIV, SEA]), "fishermen with both rivers and seafarers"),
        (with_modules(&[RIV, CAR, CK]), "rivers with both caravans and cities_and_knights"),
        (with_modules(&[FISH, WAG, TWO]), "and catan_for_two"),
        (with_modules(&[FISH, RIV]).players(5), "fishermen with rivers for 5 or 6 players"),
        (with_modules(&[CAR, SEA, CK]), "both seafarers and cities_and_knights"),
        (with_modules(&[FISH, SEA]).players(5), "with seafarers for 5 or 6 players"),
        (with_modules(&[HARB, Module::Cutters, RIV]), "cutters cannot be played with rivers"),
    ] {
        assert_says(refusal(scene), reason);
    }
    for module in SCENARIOS {
        assert_says(
            refusal(playing(module).board(scene().start().map())),
            "cannot be played on a map",
        );
    }
}

#[test]
fn mix_02_the_table_of_targets() {
    // With New Shores, whose own target is 14.
    let others = [None, Some(RIV), Some(CAR), Some(BARB), Some(WAG), Some(CK), Some(SEA)];
    let table = [
        [10, 10, 12, 12, 13, 13, 14],
        [10, 0, 12, 12, 13, 13, 14],
        [12, 0, 0, 12, 15, 15, 16],
        [12, 0, 0, 0, 0, 0, 14],
        [13, 0, 0, 0, 0, 15, 17],
    ];
    let target = |scene: Scene| scene.start().count(BLUE, Counter::VictoryPointTarget);
    for (module, row) in SCENARIOS.into_iter().zip(table) {
        for (other, points) in others.into_iter().zip(row).filter(|&(_, points)| points > 0) {
            let scene = with_modules(&Vec::from_iter(other.into_iter().chain([module])));
            assert_eq!(
                target(scene.clone().module(ROB).module(EVT)),
                points,
                "{module}, {other:?}"
            );
            assert_eq!(target(scene.module(HARB)), points + 1, "{module}, {other:?}");
        }
        assert_eq!(
            [with_modules(&[module, TWO]), playing(module).players(6)].map(target),
            [row[0]; 2]
        );
    }
}

#[test]
fn mix_case_1_the_boot_and_the_harbormaster_add_up() {
    let game = with_modules(&[FISH, HARB]).set("old_boot", WHITE).start();
    assert_eq!(game.counts(Counter::VictoryPointTarget), [11, 12, 11, 11]);
    assert_eq!(with_modules(&[CAR, CK, HARB]).start().count(BLUE, Counter::VictoryPointTarget), 16);
}
