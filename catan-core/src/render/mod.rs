//! Pictures of games, and pages that step through records. It needs the `render` feature.
//!
//! ```
//! use catan_core::{Board, Config, Game, Seat, render::Style};
//!
//! let game = Game::new(Config::new(3).board(Board::Beginner))?;
//! let svg = game.to_svg(Seat::new(0), &Style::new().names(["Ada", "Bo", "Cy"]));
//! assert!(svg.starts_with("<svg") && svg.contains("Ada"));
//! # Ok::<(), catan_core::Error>(())
//! ```

mod board;
mod canvas;
#[cfg(feature = "agents")]
mod chances;
mod chart;
mod page;
mod paint;
mod panel;
mod pieces;
mod style;

use alloc::{format, string::String};

use canvas::{Canvas, Layer, Pixel};
use paint::{INK, PAPER, WATER};
pub use style::Style;

use crate::{Game, Seat, Table, View};

/// Pictures.
impl Game {
    /// The picture of [`view(seat)`](Self::view): with `None` it shows nobody's cards.
    ///
    /// ```
    /// # use catan_core::{*, render::Style};
    /// let (game, style) = (Game::new(Config::new(4))?, Style::new());
    /// assert_eq!(game.to_svg(None, &style), game.view(None).to_svg(&style));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn to_svg(&self, seat: impl Into<Option<Seat>>, style: &Style) -> String {
        self.view(seat).to_svg(style)
    }
}

/// Pictures.
impl View<'_> {
    /// An SVG picture of the board and the players. It shows only what the viewer may know.
    ///
    /// ```
    /// # use catan_core::{*, render::Style};
    /// let game = Game::new(Config::new(4))?;
    /// assert!(game.view(Seat::new(1)).to_svg(&Style::new().coordinates(true)).contains("-2,0"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn to_svg(&self, style: &Style) -> String {
        draw(self, &|_| self.clone(), style).into_parts().map(|(_, part)| part).collect()
    }
}

/// For each seat, the view by which its cards and points are shown.
type ViewOf<'a> = dyn Fn(Seat) -> View<'a> + 'a;

/// Puts the board and the panel side by side.
fn draw(table: &Table, view_of: &ViewOf<'_>, style: &Style) -> Canvas {
    let mut canvas = Canvas::default();
    let (top_left, (sea_width, board_height)) = board::draw(&mut canvas, table, style);
    pieces::draw(&mut canvas, table);
    let panel_height = panel::draw(&mut canvas, table, view_of, style);

    // The shorter of the two grows toward the other. Both are in percent.
    let zoom = (panel_height * 100 / board_height).min(96_000 / sea_width).max(100);
    let panel_zoom = (board_height * 100 / panel_height.max(640)).max(100);
    let (sea_width, board_height) = (sea_width * zoom / 100, board_height * zoom / 100);
    let width = sea_width + panel::WIDTH * panel_zoom / 100;
    let height = board_height.max(panel_height * panel_zoom / 100);
    let place = |at: Pixel, percent| {
        format!("transform='translate({at}) scale({})'", f64::from(percent) / 100.0)
    };
    let head = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         role='img' aria-label='A game of Catan' style='max-width:100%' \
         font-family='Helvetica,Arial,sans-serif' stroke-linejoin='round' stroke-linecap='round' \
         stroke-width='1.4'><rect width='{width}' height='{height}' fill='{PAPER}'/>\
         <rect width='{sea_width}' height='{height}' fill='{WATER}'/><defs>"
    );
    canvas.add(Layer::Head, head);
    let board = place(
        Pixel(-top_left.0 * zoom / 100, (height - board_height) / 2 - top_left.1 * zoom / 100),
        zoom,
    );
    let lettering = format!("text-anchor='middle' font-weight='bold' fill='{INK}'");
    canvas.add(Layer::BoardStart, format!("</defs><g {board} {lettering}>"));
    let panel = place(Pixel(sea_width, 0), panel_zoom);
    canvas.add(Layer::PanelStart, format!("</g><g {panel} fill='{INK}'>"));
    canvas.add(Layer::Tail, "</g></svg>".into());
    canvas
}
