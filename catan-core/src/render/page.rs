//! A record as one HTML page.

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

use super::{
    Style,
    canvas::{Escaped, Layer},
    chart, draw,
};
use crate::{Chance, Error, Events, Game, Move, Record};

/// Pictures.
impl Record {
    /// One HTML page that steps through the game, with its log and a chart of the points. It shows
    /// every hand, and needs no other file.
    ///
    /// # Errors
    /// Those of [`replay`](Self::replay).
    ///
    /// ```
    /// # use catan_core::{*, render::Style};
    /// let mut history = History::new(Game::new(Config::new(3).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert!(history.record().to_html(&Style::new().names(["Ada"]))?.contains("Ada rolls"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_html(&self, style: &Style) -> Result<String, Error> {
        self.replay()?;
        let mut game = self.start().clone();
        game.set_chance(Chance::Manual);
        let mut frames =
            Frames { points: vec![Vec::new(); game.players().into()], ..Frames::default() };
        frames.add(&game, style);
        let mut log = String::from("<li>The game begins");
        for step in self.moves() {
            log += &format!("\n<li>{}", Escaped(&style.with_names(&play(&mut game, step))));
            frames.add(&game, style);
        }
        let names = Vec::from_iter(game.seats().into_iter().map(|seat| style.name(seat)));
        Ok(format!(
            include_str!("page.html"),
            title = Escaped(&names.join(", ")),
            css = include_str!("page.css"),
            last = self.moves().len(),
            chart = chart::draw(&frames.points),
            log = log,
            parts = frames.into_json(),
            script = include_str!("page.js"),
        ))
    }
}

/// Plays a step that is known to replay, and tells what happened.
fn play(game: &mut Game, step: &Move) -> String {
    let first = match step.seat {
        Some(seat) => game.apply_as(seat, step.action),
        None => game.apply(step.action),
    };
    let batches = [first].into_iter().chain(step.chance.iter().map(|&it| game.apply(it)));
    let batches: Vec<Events> = batches.flatten().collect();
    let lines = Vec::from_iter(batches.iter().flat_map(|it| it.iter()).map(|it| format!("{it}")));
    match step.seat {
        _ if !lines.is_empty() => lines.join("; "),
        Some(seat) => format!("{seat}: {}", step.action).replace('_', " "),
        None => format!("chance: {}", step.action).replace('_', " "),
    }
}

/// The pictures of all steps. Each part is kept once, with the steps at which it comes and goes.
#[derive(Default)]
struct Frames {
    parts: BTreeMap<(Layer, String), Vec<usize>>,
    count: usize,
    points: Vec<Vec<i32>>,
}

impl Frames {
    fn add(&mut self, game: &Game, style: &Style) {
        for part in draw(game, &|seat| game.view(seat), style).into_parts() {
            let spans = self.parts.entry(part).or_default();
            match spans.last_mut() {
                Some(end) if *end >= self.count => *end = self.count + 1,
                _ => spans.extend([self.count, self.count + 1]),
            }
        }
        for (seat, series) in game.seats().into_iter().zip(&mut self.points) {
            series.push(game.victory_points(seat));
        }
        self.count += 1;
    }

    /// It can stand in a script element: all that a user wrote has been escaped as markup.
    fn into_json(self) -> String {
        let parts = Vec::from_iter(self.parts.into_iter().map(|((_, part), spans)| (part, spans)));
        serde_json::to_string(&parts).expect("text and numbers are printable")
    }
}
