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

#[rustfmt::skip]
const OTHER_KEYWORDS: [&str; 9] = [
    "#", "title", "desc", "chits", "map", "nosetup", "island-discovery-bonus", "variant", "new-rule",
];

/// So that a file of junk cannot fill the memory with them.
const MOST_WARNINGS: usize = 100;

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
        self.warn(format_args!("{reason}, and is left out"));
    }

    pub(super) fn warn(&mut self, warning: impl Display) {
        match self.warnings.len() {
            ..MOST_WARNINGS => self.warnings.push(format!("{warning}")),
            MOST_WARNINGS => self.warnings.push("further warnings are left out".into()),
            _ => {}
        }
    }

    /// The value, or with a warning the nearest that the engine can play.
    pub(super) fn within(&mut self, name: &str, range: RangeInclusive<u8>) -> u8 {
        let (value, (least, most)) = (self.get(name), range.into_inner());
        let nearest = value.clamp(least.into(), most.into());
        if nearest != value {
            self.warn(format_args!("{name} {value} is not supported, and is played as {nearest}"));
        }
        nearest as u8
    }
}

/// Reads the digits at the start of `text`, and passes them.
pub(super) fn digits(text: &mut &str) -> Option<u32> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
}

/// Reads the number at the start of `text`, and passes it.
fn number(text: &mut &str) -> Option<i32> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    *text = text.strip_prefix(['-', '+']).unwrap_or(text);
    digits(text).map(|digits| sign * i32::try_from(digits).unwrap_or(i32::MAX))
}

/// Reads a list of numbers as Pioneers does (PIO-4).
fn list(mut text: &str) -> Result<Vec<i32>, Error> {
    let mut numbers = Vec::new();
    while !text.is_empty() {
        numbers.push(number(&mut text).unwrap_or(0));
        text = text.trim_start_matches(|letter: char| !letter.is_ascii_digit() && letter != '-');
    }
    ensure!(!numbers.is_empty(), "the list is empty");
    Ok(numbers)
}

/// Splits a line into its keyword and its value, which need no space between them.
fn split_keyword(line: &str) -> Option<(&'static str, &str)> {
    OTHER_KEYWORDS.into_iter().chain(FLAGS).chain(NUMBERS).find_map(|keyword| {
        let (start, value) = line.split_at_checked(keyword.len())?;
        start.eq_ignore_ascii_case(keyword).then(|| (keyword, value.trim()))
    })
}

pub(super) fn at_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.at(format_args!("line {number}"))
}

pub(super) fn read(text: &str) -> Result<File<'_>, Error> {
    let (mut file, mut has_title, mut has_map) = (File::default(), false, false);
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = (1..).zip(text.split(ending).map(str::trim));
    while let Some((number, line)) = lines.next() {
        if line.is_empty() {
            continue;
        }
        let (keyword, value) = split_keyword(line).ok_or_else(|| {
            let word = line.split_whitespace().next().unwrap_or(line);
            at_line(number)(invalid!("unknown keyword {}", quote(word)))
        })?;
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
            read_line(&mut file, number, keyword, value, has_map).map_err(at_line(number))?;
        }
    }
    ensure!(has_title, "the file has no title");
    ensure!(has_map, "the file has no map");
    Ok(file)
}

fn read_line(
    file: &mut File<'_>,
    line: usize,
    keyword: &'static str,
    value: &str,
    has_map: bool,
) -> Result<(), Error> {
    let settings = &mut file.settings;
    match keyword {
        "#" => {}
        "title" => file.title = value.into(),
        "desc" => {
            file.description.extend([if file.description.is_empty() { "" } else { "\n" }, value])
        }
        "chits" if has_map => {
            settings.leave_out(format_args!("line {line}: chits follows the map"))
        }
        "chits" => file.chits = list(value)?,
        "island-discovery-bonus" => file.bonuses = list(value)?,
        "nosetup" if has_map => {
            let mut rest = Some(value);
            let values = [(); 3].map(|()| {
                let mut text = rest.take()?.trim_start();
                number(&mut text).inspect(|_| rest = Some(text))
            });
            if values.contains(&None) {
                settings.warn(format_args!("line {line}: a missing number of nosetup is 0"));
            }
            file.barred.push((line, values.map(Option::unwrap_or_default)));
        }
        "nosetup" => settings.leave_out(format_args!("line {line}: nosetup precedes the map")),
        "variant" | "new-rule" => {
            settings.leave_out(format_args!("{keyword} {} is not supported", quote(value)))
        }
        flag if FLAGS.contains(&flag) => _ = settings.values.insert(flag, 1),
        name => {
            let mut rest = value;
            let number = number(&mut rest).unwrap_or(0);
            if !rest.is_empty() && !rest.trim_start().starts_with('#') {
                settings
                    .warn(format_args!("line {line}: {name} {} is read as {number}", quote(value)));
            }
            settings.values.insert(name, number);
        }
    }
    Ok(())
}
