//! JavaScript's values to the core's.

use std::str::Split;

use catan_core::{Action, Counter, Event, Record, Seat, Table, View, render::Style};
use serde::de::DeserializeOwned;

use crate::{Object, answer::Fault};

/// A call's arguments: a line of JSON for each, which is empty for `undefined`.
pub struct Arguments<'a> {
    lines: Split<'a, char>,
    other: Option<&'a Object>,
}

impl<'a> Arguments<'a> {
    pub fn new(lines: &'a str) -> Self {
        Self { lines: lines.split('\n'), other: None }
    }

    pub fn with(self, other: &'a Object) -> Self {
        Self { other: Some(other), ..self }
    }

    /// The next argument's JSON, unless it was left out.
    pub fn text_if_any(&mut self) -> Option<&'a str> {
        self.lines.next().filter(|line| !line.is_empty())
    }

    pub fn text(&mut self) -> &'a str {
        self.text_if_any().unwrap_or("null")
    }

    pub fn next<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Fault> {
        read(self.text(), name)
    }

    /// `None` only for an argument that was left out, so that a stray `null` is no default.
    pub fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Fault> {
        self.text_if_any().map(|json| read(json, name)).transpose()
    }

    pub fn action(&mut self) -> Result<Action, Fault> {
        Ok(Action::from_json(self.text())?)
    }

    pub fn event(&mut self) -> Result<Event, Fault> {
        Ok(Event::from_json(self.text())?)
    }

    pub fn style(&mut self) -> Result<Style, Fault> {
        Ok(Style::from_json(self.text_if_any().unwrap_or("{}"))?)
    }

    pub fn seed(&mut self) -> Result<u64, Fault> {
        let digits = self.text().trim_matches('"');
        digits
            .parse()
            .map_err(|_| Fault::invalid("seed", "expected a whole number from 0 to 2**64 - 1"))
    }

    /// What is not a whole number is nobody's ticket.
    pub fn ticket(&mut self) -> Option<u64> {
        self.text_if_any().map(|json| json.parse().unwrap_or(u64::MAX))
    }

    /// A player or a neutral color.
    pub fn seat(&mut self, table: &Table) -> Result<Seat, Fault> {
        owner(table, self.next("seat")?)
    }

    pub fn seat_if_any(&mut self, table: &Table) -> Result<Option<Seat>, Fault> {
        self.next::<Option<Seat>>("seat")?.map(|seat| owner(table, seat)).transpose()
    }

    pub fn player(&mut self, table: &Table) -> Result<Seat, Fault> {
        player(table, self.next("seat")?)
    }

    pub fn player_if_any(&mut self, table: &Table) -> Result<Option<Seat>, Fault> {
        self.next::<Option<Seat>>("seat")?.map(|seat| player(table, seat)).transpose()
    }

    pub fn view(&self) -> Result<&'a View<'static>, Fault> {
        match self.other {
            Some(Object::View(view)) => Ok(view),
            _ => Err(Fault::invalid("view", "expected a View, as from game.view(seat)")),
        }
    }

    pub fn record(&self) -> Result<&'a Record, Fault> {
        match self.other {
            Some(Object::Record(record)) => Ok(record),
            _ => Err(Fault::invalid("record", "expected a Record, as from game.record()")),
        }
    }

    pub fn table(&self) -> Result<Option<&'a Table>, Fault> {
        let fault = || Fault::invalid("table", "expected a Game or a View");
        self.other.map(|other| other.table().ok_or_else(fault)).transpose()
    }
}

fn read<T: DeserializeOwned>(json: &str, name: &str) -> Result<T, Fault> {
    // The place in a text that the user never saw would only mislead.
    serde_json::from_str(json).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        Fault::invalid(name, error.to_string().trim_end_matches(&place))
    })
}

fn owner(table: &Table, seat: Seat) -> Result<Seat, Fault> {
    table
        .counter(seat, Counter::PublicVictoryPoints)
        .map(|_| seat)
        .ok_or_else(|| no_such_seat(seat))
}

pub fn player(table: &Table, seat: Seat) -> Result<Seat, Fault> {
    table.seats().contains(seat).then_some(seat).ok_or_else(|| no_such_seat(seat))
}

pub fn no_such_seat(seat: Seat) -> Fault {
    Fault::new("no_such_seat", "", format_args!("this game has no {seat}"))
}
