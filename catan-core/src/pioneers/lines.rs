//! The lines of a file (PIO-1 to PIO-5).

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::{fmt::Display, ops::RangeInclusive};

use crate::{
    error::{Error, ensure, invalid},
    wire::quote,
};

const FLAGS: [&str; 6] = [
    "random-terrain",
    "domestic-trade",
    "strict-trade",
    "use-pirate",
    "check-victory-at-end-of-turn",
    "use-dice-deck",
];
#[rustfmt::skip]
const NUMBERS: [&str; 21] = [
    "num-players", "victory-points", "num-roads", "num-ships", "num-settlements", "num-cities",
    "num-bridges", "num-city-walls", "resource-count", "sevens-rule", "num-dice-decks",
    "num-removed-dice-cards", "develop-soldier", "develop-road", "develop-monopoly",
    "develop-plenty", "develop-chapel", "develop-university", "develop-governor",
    "develop-library", "develop-market",
];

/// Pioneers itself holds 32 rows of 32 cells.
pub(super) const MOST_CELLS: usize = 64;

#[derive(Default)]
pub(super) struct File<'a> {
    pub(super) title: String,
    pub(super) description: String,
    pub(super) settings: Settings,
    pub(super) chits: Vec<i32>,
    pub(super) bonuses: Vec<i32>,
    /// Each row of the map, with the number of its line.
    pub(super) rows: Vec<(usize, &'a str)>,
    /// Each `nosetup` line's number and values.
    pub(super) barred: Vec<(usize, [i32; 3])>,
}

/// The numbers and flags, and what of the file the game will not follow.
#[derive(Default)]
pub(super) struct Settings {
    values: BTreeMap<&'static str, i32>,
    pub(super) warnings: Vec<String>,
}

impl Settings {
    /// A missing number is 0, and a flag that is on is 1.
    pub(super) fn get(&self, name: &str) -> i32 {
        self.values.get(name).copied().unwrap_or(0)
    }

    /// Warns that something is left out, and why.
    pub(super) fn leave_out(&mut self, reason: impl Display) {
        self.warnings.push(format!("{reason}, and is left out"));
    }

    /// The value, or with a warning the nearest that the engine can play.
    pub(super) fn within(&mut self, name: &str, range: RangeInclusive<u8>) -> u8 {
        let (value, (least, most)) = (self.get(name), range.into_inner());
        let nearest = value.clamp(least.into(), most.into());
        if nearest != value {
            self.warnings
                .push(format!("{name} {value} is not supported, and is played as {nearest}"));
        }
        nearest as u8
    }
}

/// The items of a list or a row.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|item| !item.is_empty())
}

fn numbers(text: &str) -> Result<Vec<i32>, Error> {
    items(text)
        .map(|item| item.parse().map_err(|_| invalid!("expected a number, found {}", quote(item))))
        .collect()
}

pub(super) fn at_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.at(format_args!("line {number}"))
}

pub(super) fn read(text: &str) -> Result<File<'_>, Error> {
    let (mut file, mut has_title, mut has_map) = (File::default(), false, false);
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = (1..).zip(text.split(ending).map(str::trim));
    while let Some((number, line)) = lines.next() {
        let (keyword, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let keyword = if line.starts_with('#') { "#".into() } else { keyword.to_ascii_lowercase() };
        has_title |= keyword == "title";
        if keyword == "map" {
            ensure!(!has_map, "line {number}: there is a second map");
            ensure!(!file.chits.is_empty(), "line {number}: chits must come before the map");
            has_map = true;
            loop {
                let row = lines.next().ok_or_else(|| {
                    invalid!("the map of line {number} has no closing line \".\"")
                })?;
                if row.1 == "." {
                    break;
                }
                ensure!(
                    file.rows.len() < MOST_CELLS,
                    "line {}: a map has at most {MOST_CELLS} rows",
                    row.0
                );
                file.rows.push(row);
            }
        } else {
            read_line(&mut file, number, &keyword, value.trim(), has_map)
                .map_err(at_line(number))?;
        }
    }
    ensure!(has_title, "the file has no title");
    ensure!(has_map, "the file has no map");
    Ok(file)
}

fn read_line(
    file: &mut File<'_>,
    number: usize,
    keyword: &str,
    value: &str,
    has_map: bool,
) -> Result<(), Error> {
    let known = |names: &[&'static str]| names.iter().copied().find(|&name| name == keyword);
    match keyword {
        "" | "#" => {}
        "title" => file.title = value.into(),
        "desc" => {
            file.description.extend([if file.description.is_empty() { "" } else { "\n" }, value])
        }
        "chits" => {
            ensure!(!has_map, "chits must come before the map");
            file.chits = numbers(value)?;
        }
        "island-discovery-bonus" => file.bonuses = numbers(value)?,
        "nosetup" => {
            ensure!(has_map, "nosetup must come after the map");
            let values = numbers(value)?
                .try_into()
                .map_err(|_| invalid!("nosetup takes x, y and a corner"))?;
            file.barred.push((number, values));
        }
        "variant" | "new-rule" => {
            file.settings.leave_out(format_args!("{keyword} {} is not supported", quote(value)))
        }
        _ => {
            let (name, value) = match (known(&FLAGS), known(&NUMBERS)) {
                (Some(flag), _) => (flag, 1),
                (_, Some(name)) => match numbers(value)?[..] {
                    [] => (name, 0),
                    [value] => (name, value),
                    _ => return Err(invalid!("{name} takes one number")),
                },
                _ => return Err(invalid!("unknown keyword {}", quote(keyword))),
            };
            file.settings.values.insert(name, value);
        }
    }
    Ok(())
}
