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
mod explorers;
mod page;
mod paint;
mod panel;
mod pieces;
mod style;

use alloc::{format, string::String};

use canvas::{Canvas, Layer, Pixel};
use paint::{INK, PAPER, SeatPaint, WATER};
pub use style::Style;

use crate::{Game, Resource, Seat, Table, View, limits::MAX_PLAYERS};

const STROKE: &str = "stroke-linejoin='round' stroke-linecap='round' stroke-width='1.4'";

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
    if style.hides_panel {
        let size = format!("width='{sea_width}' height='{board_height}'");
        let Pixel(x, y) = top_left;
        let sea = format!("<rect x='{x}' y='{y}' {size} fill='{WATER}'/>");
        open(&mut canvas, top_left, (sea_width, board_height), &sea, "");
        define_icons(&mut canvas, table);
        canvas.add(Layer::Tail, "</g></svg>".into());
        return canvas;
    }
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
    let ground = format!(
        "<rect width='{width}' height='{height}' fill='{PAPER}'/>\
         <rect width='{sea_width}' height='{height}' fill='{WATER}'/>"
    );
    let board = place(
        Pixel(-top_left.0 * zoom / 100, (height - board_height) / 2 - top_left.1 * zoom / 100),
        zoom,
    );
    open(&mut canvas, Pixel(0, 0), (width, height), &ground, &board);
    let panel = place(Pixel(sea_width, 0), panel_zoom);
    canvas.add(Layer::PanelStart, format!("</g><g {panel} fill='{INK}'>"));
    canvas.add(Layer::Tail, "</g></svg>".into());
    canvas
}

/// Begins the picture, and the board's group with these attributes.
fn open(
    canvas: &mut Canvas,
    origin: Pixel,
    (width, height): (i32, i32),
    ground: &str,
    board: &str,
) {
    let head = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{origin} {width} {height}' width='{width}' \
         role='img' aria-label='A game of Catan' style='max-width:100%' \
         font-family='Helvetica,Arial,sans-serif' {STROKE}>{ground}<defs>"
    );
    canvas.add(Layer::Head, head);
    let lettering = format!("text-anchor='middle' font-weight='bold' fill='{INK}'");
    canvas.add(Layer::BoardStart, format!("</defs><g {board} {lettering}>"));
}

/// What the panel would show, for a client that draws its own.
fn define_icons(canvas: &mut Canvas, table: &Table) {
    let symbol = |name: &str, inside: String| {
        format!("<symbol id='icon-{name}' viewBox='-20 -20 40 40' {STROKE}>{inside}</symbol>")
    };
    for name in table.resources().map(Resource::name).chain(["card", "gold"]) {
        let glyph = canvas.glyph(name, "");
        canvas.add(Layer::Glyphs, symbol(name, glyph));
    }
    for seat in (0..MAX_PLAYERS).map(Seat::new) {
        let badge = SeatPaint::of(seat).badge(canvas, Pixel(0, 0), 2.6);
        canvas.add(Layer::Glyphs, symbol(&format!("seat-{}", seat.index()), badge));
    }
}
