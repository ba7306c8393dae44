//! A record as one HTML page.

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

use super::{
    Style,
    canvas::{Escaped, Layer},
    chart, draw,
};
use crate::{Error, Game, Record, Seat, Wording};

/// Pictures.
impl Record {
    /// One HTML page that steps through the game, with its log and a chart of the points. With the
    /// feature `agents` it also has the chances to win and their turning points. It shows every
    /// hand, and needs no other file.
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
        #[cfg(feature = "agents")]
        let additions = crate::agents::Analysis::of_chances(self, Default::default(), &|| false)
            .map(|analysis| super::chances::additions(&analysis, false, style))
            .unwrap_or_default();
        #[cfg(not(feature = "agents"))]
        let additions = Additions::default();
        Ok(page(self, None, style, &additions))
    }
}

/// What an analysis adds to the page.
#[derive(Default)]
pub(super) struct Additions {
    /// The markup under the picture.
    pub(super) figure: String,
    /// The markup above the log.
    pub(super) lists: String,
    /// By position among the moves, the markup at the end of its line of the log.
    pub(super) labels: BTreeMap<usize, String>,
}

/// The page of a record that is known to replay. With a `viewer` it has only what that seat saw.
pub(super) fn page(
    record: &Record,
    viewer: Option<Seat>,
    style: &Style,
    additions: &Additions,
) -> String {
    let mut game = record.start().clone();
    let mut frames =
        Frames { points: vec![Vec::new(); game.players().into()], ..Frames::default() };
    frames.add(&game, viewer, style);
    let wording = Wording::new().in_edition_of(&game);
    let mut log = String::from("<li>The game begins");
    for (at, step) in record.moves().iter().enumerate() {
        let line = style.with_names(&step.tell(&step.play_on(&mut game), viewer, &wording));
        log += &format!("\n<li>{}", Escaped(&line));
        log.extend(additions.labels.get(&at).map(String::as_str));
        frames.add(&game, viewer, style);
    }
    let names = Vec::from_iter(game.seats().into_iter().map(|seat| style.name(seat)));
    format!(
        include_str!("page.html"),
        title = Escaped(&names.join(", ")),
        css = include_str!("page.css"),
        figure = additions.figure,
        last = record.moves().len(),
        chart = chart::draw(&frames.points),
        lists = additions.lists,
        log = log,
        parts = frames.into_json(),
        script = include_str!("page.js"),
    )
}

/// The pictures of all steps. Each part is kept once, with the steps at which it comes and goes.
#[derive(Default)]
struct Frames {
    parts: BTreeMap<(Layer, String), Vec<usize>>,
    count: usize,
    points: Vec<Vec<i32>>,
}

impl Frames {
    fn add(&mut self, game: &Game, viewer: Option<Seat>, style: &Style) {
        let view_of = |seat| game.view(viewer.unwrap_or(seat));
        for part in draw(game, &view_of, style).into_parts() {
            let spans = self.parts.entry(part).or_default();
            match spans.last_mut() {
                Some(end) if *end >= self.count => *end = self.count + 1,
                _ => spans.extend([self.count, self.count + 1]),
            }
        }
        for (seat, series) in game.seats().into_iter().zip(&mut self.points) {
            series.push(view_of(seat).victory_points(seat));
        }
        self.count += 1;
    }

    /// It can stand in a script element: all that a user wrote has been escaped as markup.
    fn into_json(self) -> String {
        let parts = Vec::from_iter(self.parts.into_iter().map(|((_, part), spans)| (part, spans)));
        serde_json::to_string(&parts).expect("text and numbers are printable")
    }
}
