//! Every rule of the manual has a test, and every test's rule is in the manual.

use std::{collections::BTreeSet, fs, path::Path};

use catan_core::{Config, Game};

type Id = (String, u32);

/// The text of every file under `path` that has this extension.
fn texts(path: &Path, extension: &str) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| texts(&entry.unwrap().path(), extension)).collect();
    }
    let is_wanted = path.extension().is_some_and(|found| found == extension);
    is_wanted.then(|| fs::read_to_string(path).unwrap()).into_iter().collect()
}

/// The rule that a line of a page defines, as an item of a list or a row of a table.
fn defined(line: &str) -> Option<Id> {
    let bold = line.trim_start().strip_prefix(['-', '|'])?.strip_prefix(" **")?.split_once("**")?.0;
    let (prefix, number) = bold.split_once('-')?;
    Some((prefix.to_lowercase(), number.parse().ok()?))
}

/// The rule that a line of code tests, as a function or as a row of a macro's table.
fn tested(line: &str) -> Option<Id> {
    let line = line.trim_start();
    let name = line.strip_prefix("fn ").unwrap_or(line).split_once(['(', ':'])?.0;
    let mut words = name.splitn(3, '_');
    let (prefix, number, _) = (words.next()?, words.next()?.parse().ok()?, words.next()?);
    prefix.chars().all(|letter| letter.is_ascii_lowercase()).then(|| (prefix.into(), number))
}

fn ids(folder: &str, extension: &str, read: fn(&str) -> Option<Id>) -> BTreeSet<Id> {
    let texts = texts(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), extension);
    texts.iter().flat_map(|text| text.lines()).filter_map(read).collect()
}

#[test]
fn the_manual_and_the_tests_name_the_same_rules() {
    let (rules, tests) = (ids("../docs/rules", "md", defined), ids("tests", "rs", tested));
    let missing = |these: &BTreeSet<Id>, from| -> Vec<String> {
        these
            .difference(from)
            .map(|(prefix, number)| format!("{}-{number}", prefix.to_uppercase()))
            .collect()
    };
    let (untested, undefined) = (missing(&rules, &tests), missing(&tests, &rules));
    assert!(!rules.is_empty());
    assert!(
        untested.is_empty() && undefined.is_empty(),
        "rules without a test: {untested:?}\ntests without a rule: {undefined:?}"
    );
}

#[test]
fn ids_are_read_from_definitions_and_names_of_tests_only() {
    let id = Some(("base".into(), 7));
    assert_eq!(
        [defined("- **BASE-7** The board"), defined("| **BASE-7** | `board` |")],
        [id.clone(), id.clone()]
    );
    assert_eq!(
        [tested("fn base_07_a_place() {"), tested("    base_07_a_row: 1 => 2;")],
        [id.clone(), id]
    );
    assert_eq!([defined("- See **BASE-7**"), defined("- **Our ruling**")], [None, None]);
    assert_eq!(
        ["fn base_case_w01_x() {", "fn a_plain_name() {", "// base_07_x()"].map(tested),
        [None, None, None]
    );
}

#[test]
fn the_config_on_each_page_starts_a_game() {
    let pages = texts(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/rules"), "md").concat();
    assert!(pages.contains("```json config"));
    for block in pages.split("```json config").skip(1) {
        let text = block.split_once("```").unwrap().0;
        assert_eq!(Config::from_json(text).and_then(Game::new).err(), None, "{text}");
    }
}
