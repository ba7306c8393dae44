//! The sheets beside the board: one for the game, and one for each player.

use alloc::{format, string::String, vec::Vec};

use super::{
    Style, ViewOf,
    canvas::{Canvas, Layer, Pixel, text},
    paint::{INK, RED, SeatPaint},
};
use crate::{Award, Card, Cards, Counter, Module, Seat, Table, View, limits::MAX_PLAYERS};

pub(super) const WIDTH: i32 = 380;
const LEFT: i32 = 22;
const RIGHT: i32 = WIDTH - LEFT;
const COLUMNS: usize = 3;
const LINE: i32 = 15;
const BOLD: &str = " font-weight='bold'";
const FAINT: &str = " fill='#5a6170'";

/// Returns the height, which is the same at every step of a game.
pub(super) fn draw(canvas: &mut Canvas, table: &Table, view_of: &ViewOf<'_>, style: &Style) -> i32 {
    let mut panel = Panel { canvas, table, style, y: 10 };
    panel.sheet(false, Panel::game);
    for seat in table.seats() {
        let is_highlighted = table.winner().unwrap_or(table.turn()) == seat;
        panel.sheet(is_highlighted, |panel| panel.player(seat, &view_of(seat)));
    }
    let owners = (table.players()..MAX_PLAYERS).map(Seat::new);
    for seat in owners.filter(|&seat| table.counter(seat, Counter::RoadLength).is_some()) {
        panel.sheet(false, |panel| panel.neutral(seat));
    }
    panel.y + 2
}

struct Panel<'a> {
    canvas: &'a mut Canvas,
    table: &'a Table,
    style: &'a Style,
    /// How far down it has been filled.
    y: i32,
}

impl Panel<'_> {
    fn add(&mut self, part: String) {
        self.canvas.add(Layer::Panel, part);
    }

    fn sheet(&mut self, is_highlighted: bool, fill: impl FnOnce(&mut Self)) {
        let top = self.y;
        fill(self);
        let (width, height) = (WIDTH - 20, self.y + 9 - top);
        let rim =
            if is_highlighted { format!("'{INK}' stroke-width='2.5'") } else { "'#d8d1bf'".into() };
        let size = format!("x='10' y='{top}' width='{width}' height='{height}' rx='9'");
        self.canvas.add(Layer::Sheets, format!("<rect {size} fill='#fffdf8' stroke={rim}/>"));
        self.y += 17;
    }

    /// Text from `x` on, squeezed if it would pass `end`.
    fn line(&mut self, (x, end): (i32, i32), size: i32, attributes: &str, words: &str) {
        let tenths: i32 =
            words.chars().map(|it| if it.is_ascii() && !it.is_uppercase() { 5 } else { 9 }).sum();
        let squeeze = match end - x {
            room if tenths * size / 10 > room => {
                format!(" textLength='{room}' lengthAdjust='spacingAndGlyphs'")
            }
            _ => String::new(),
        };
        if !words.is_empty() {
            self.add(text(Pixel(x, self.y), size, format_args!("{attributes}{squeeze}"), words));
        }
    }

    fn game(&mut self) {
        let table = self.table;
        self.y += 25;
        let title = match table.counter(None, Counter::TurnNumber) {
            Some(turn @ 1..) => format!("Turn {turn}"),
            _ => "Set-up".into(),
        };
        self.line((LEFT, RIGHT), 17, BOLD, &title);
        for (x, (face, color)) in [RIGHT - 40, RIGHT - 12]
            .into_iter()
            .zip(table.dice().into_iter().flatten().zip([RED, INK]))
        {
            self.add(die(Pixel(x, self.y - 5), face, color));
        }
        self.y += 21;
        let now = match (table.decision(), table.winner()) {
            (Some(wanted), _) => {
                let who = wanted.seat.map_or("chance".into(), |seat| self.style.name(seat));
                format!("{who}: {wanted}")
            }
            (None, Some(winner)) => format!("{} wins", self.style.name(winner)),
            (None, None) => "nobody can win".into(),
        };
        self.line((LEFT, RIGHT), 13, "", &now);
        self.y += 24;
        self.line((LEFT, RIGHT), 11, FAINT, "bank");
        self.cards(LEFT + 32, table.bank());
        self.y += 4;
        self.counters(None);
    }

    fn player(&mut self, seat: Seat, view: &View<'_>) {
        let table = self.table;
        self.y += 25;
        let badge = SeatPaint::of(seat).badge(self.canvas, Pixel(LEFT + 10, self.y - 6), 1.6);
        self.add(badge);
        self.line((LEFT + 28, RIGHT - 70), 16, BOLD, &self.style.name(seat));
        let target = table.counter(seat, Counter::VictoryPointTarget).unwrap_or_default();
        self.add(text(
            Pixel(RIGHT - 28, self.y + 1),
            21,
            format_args!("{BOLD} text-anchor='end'"),
            view.victory_points(seat),
        ));
        self.line((RIGHT - 25, WIDTH), 12, FAINT, &format!("/ {target}"));

        self.y += 25;
        if view.seat() == Some(seat) {
            self.cards(LEFT, view.hand());
        } else {
            self.pile(LEFT, "card", table.hand_size(seat));
        }
        self.y += 4;
        self.counters(Some(seat));

        let awards = Award::ALL.iter().filter(|&&award| table.holder(award) == Some(seat));
        let mut notes = Vec::from_iter(awards.map(|award| format!("★ {award}")));
        let unplayed = Card::ALL.iter().filter(|card| card.resource().is_none());
        for &card in unplayed.filter(|_| view.seat() == Some(seat)) {
            match view.held(card) {
                0 => {}
                1 => notes.push(format!("{card}")),
                count => notes.push(format!("{card} ×{count}")),
            }
        }
        self.y += LINE + 1;
        self.line((LEFT, RIGHT), 12, " fill='#8a4b00'", &notes.join(" · ").replace('_', " "));
    }

    fn neutral(&mut self, seat: Seat) {
        self.y += 20;
        let badge = SeatPaint::of(seat).badge(self.canvas, Pixel(LEFT + 10, self.y - 5), 1.3);
        self.add(badge);
        let award = if self.table.longest_road_holder() == Some(seat) {
            " · ★ longest road"
        } else {
            ""
        };
        let words = format!("neutral · road length {}{award}", self.table.road_length(seat));
        self.line((LEFT + 28, RIGHT), 13, "", &words);
    }

    fn cards(&mut self, left: i32, cards: Cards) {
        let pitch = ((RIGHT - left) / self.table.resources().count().max(1) as i32).min(56);
        for (index, kind) in (0..).zip(self.table.resources()) {
            self.pile(left + index * pitch, kind.name(), cards[kind].into());
        }
    }

    fn pile(&mut self, x: i32, glyph: &'static str, count: u32) {
        let is_tight = self.table.resources().count() > 6;
        let (half, percent, size) = if is_tight { (8, 46, 11) } else { (9, 55, 13) };
        let icon = self.canvas.icon(glyph, Pixel(x + half, self.y - 4), percent);
        self.add(icon);
        let weight = if count == 0 { FAINT } else { BOLD };
        self.line((x + 2 * half + 2, WIDTH), size, weight, &format!("{count}"));
    }

    /// Every counter that the game has, so that a new module's are shown by themselves.
    fn counters(&mut self, seat: Option<Seat>) {
        let table = self.table;
        let shown = Counter::ALL.iter().filter_map(|&counter| {
            let value = table.counter(seat, counter)?;
            Some((label(table, counter)?, counter.value_text(value)))
        });
        for (index, (label, value)) in shown.enumerate() {
            let column = (index % COLUMNS) as i32;
            self.y += if column == 0 { LINE } else { 0 };
            let (x, y) = (LEFT + column * (RIGHT - LEFT + 6) / COLUMNS as i32, self.y);
            let value = format!("<tspan fill='{INK}'{BOLD}>{value}</tspan>");
            self.add(format!("<text x='{x}' y='{y}' font-size='11'{FAINT}>{label} {value}</text>"));
        }
    }
}

/// A name short enough for a column, or none for what is shown elsewhere or not worth showing.
fn label(table: &Table, counter: Counter) -> Option<String> {
    use Counter::*;
    let has_progress_cards = table.modules().any(|module| module == Module::CitiesAndKnights);
    Some(String::from(match counter {
        PublicVictoryPoints
        | VictoryPointTarget
        | HandSize
        | NewDevelopmentCardCount
        | TurnNumber => return None,
        DevelopmentCardCount | KnightsPlayed | DeckSize if has_progress_cards => return None,
        HandLimit if !has_progress_cards => return None,
        DevelopmentCardCount => "dev. cards",
        DeckSize => "dev. deck",
        BarbarianPosition => "barbarian step",
        BarbarianStrength => "their strength",
        CastleKnightsLeft => "knights left",
        MovementPoints => "movement",
        Wonder => "",
        _ => return Some(counter.name().replace('_', " ")),
    }))
}

fn die(at: Pixel, face: u8, color: &str) -> String {
    let pairs = [(2, "M-6-6h.1M6 6h.1"), (4, "M6-6h.1M-6 6h.1"), (6, "M-6 0h.1M6 0h.1")];
    let mut pips: String =
        pairs.iter().filter(|(least, _)| face >= *least).map(|it| it.1).collect();
    pips += if face % 2 == 1 { "M0 0h.1" } else { "" };
    let body = format!("<rect x='-12' y='-12' width='24' height='24' rx='5' fill='{color}'/>");
    at.group("", format_args!("{body}<path d='{pips}' stroke='#fff' stroke-width='4.5'/>"))
}
