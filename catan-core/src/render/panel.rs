//! The sheets beside the board: one for the game, and one for each player.

use alloc::{format, string::String, vec::Vec};

use super::{
    Style, ViewOf,
    canvas::{Canvas, Layer, Pixel, text},
    paint::{INK, RED, SeatPaint},
};
use crate::{
    Award, Card, Cards, Counter, Phrase, Seat, Table, View, Wording, limits::MAX_PLAYERS,
    wording::SlotValue,
};

pub(super) const WIDTH: i32 = 380;
const LEFT: i32 = 22;
const RIGHT: i32 = WIDTH - LEFT;
const LINE: i32 = 15;
const BOLD: &str = " font-weight='bold'";
const FAINT: &str = " fill='#5a6170'";

/// Returns the height. Each sheet has room for as many notes as its game usually has, so the height
/// seldom changes from step to step.
pub(super) fn draw(canvas: &mut Canvas, table: &Table, view_of: &ViewOf<'_>, style: &Style) -> i32 {
    let mut panel =
        Panel { canvas, table, style, wording: style.wording().in_edition_of(table), y: 10 };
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
    wording: Wording,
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
        let squeeze = match end - x {
            room if width(words, size) > room => {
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
                format!("{who}: {}", self.wording.tell(wanted, Some(table)))
            }
            (None, Some(winner)) => format!("{} wins", self.style.name(winner)),
            (None, None) => "nobody can win".into(),
        };
        self.line((LEFT, RIGHT), 13, "", &now);
        self.y += 24;
        let label = self.wording.word("text", "bank").unwrap_or_default();
        self.line((LEFT, RIGHT), 11, FAINT, &label);
        self.cards(LEFT + width(&label, 11) + 10, table.bank());
        self.y += 4;
        let mut notes = self.wording.notes(table, None);
        notes.extend(table.offers().map(|offer| {
            let [give, get] = [offer.give, offer.get].map(|cards| self.wording.tell(cards, None));
            format!("{} would give {give} for {get}", self.style.name(offer.seat))
        }));
        self.paragraph(&notes, FAINT, 1 + i32::from(self.has_modules()));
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
        // Beside commodities there is no room for a pile of gold, and it stays a note.
        let gold = table.counter(seat, Counter::Gold).filter(|_| table.resources().count() <= 5);
        if let Some(gold) = gold {
            self.pile(RIGHT - 48, "gold", gold.unsigned_abs());
        }
        self.y += 4;
        let word = |family, name| self.wording.word(family, name).unwrap_or_default();
        let sources = view.points(seat).into_iter();
        let points =
            Vec::from_iter(sources.map(|(source, count)| {
                format!("{} {count:+}", word("point_source", source.name()))
            }));
        // An award is among the points already.
        let mut notes = self.wording.notes(table, Some(seat));
        notes.retain(|note| Award::ALL.iter().all(|award| word("award", award.name()) != *note));
        if let Some(gold) = gold {
            let slots = [("value", gold.into_slot()), ("seat", seat.into_slot())];
            let piled = self.wording.tell(Phrase::new("note", "gold", slots), Some(table));
            notes.retain(|note| *note != piled);
        }
        let held =
            Card::ALL.iter().filter(|card| card.resource().is_none() && view.seat() == Some(seat));
        let held = Vec::from_iter(held.filter_map(|&card| match view.held(card) {
            0 => None,
            1 => Some(word("card", card.name())),
            count => Some(format!("{} ×{count}", word("card", card.name()))),
        }));
        let bottom = self.y + LINE * (3 + 2 * i32::from(self.has_modules()));
        self.paragraph(&points, "", 0);
        self.paragraph(&notes, FAINT, 0);
        self.paragraph(&held, " fill='#8a4b00' font-weight='bold'", 0);
        self.y = self.y.max(bottom);
    }

    fn neutral(&mut self, seat: Seat) {
        self.y += 20;
        let badge = SeatPaint::of(seat).badge(self.canvas, Pixel(LEFT + 10, self.y - 5), 1.3);
        self.add(badge);
        let name = self.wording.tell(seat, Some(self.table));
        let words =
            [Vec::from([name]), self.wording.notes(self.table, Some(seat))].concat().join(" · ");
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

    fn has_modules(&self) -> bool {
        self.table.modules().next().is_some()
    }

    /// Items one after another, in at least so many lines. No item is broken.
    fn paragraph(&mut self, items: &[String], attributes: &str, least_lines: i32) {
        const SIZE: i32 = 11;
        let (mut lines, bottom) = (Vec::<String>::new(), self.y + LINE * least_lines);
        for item in items {
            let longer = lines.last().map(|line| format!("{line} · {item}"));
            let longer = longer.filter(|line| width(line, SIZE) <= RIGHT - LEFT);
            lines.truncate(lines.len() - usize::from(longer.is_some()));
            lines.push(longer.unwrap_or_else(|| item.clone()));
        }
        for line in lines {
            self.y += LINE;
            self.line((LEFT, RIGHT), SIZE, attributes, &line);
        }
        self.y = self.y.max(bottom);
    }
}

/// An estimate, since the font is the viewer's.
fn width(words: &str, size: i32) -> i32 {
    let is_narrow = |letter: char| letter.is_ascii() && !letter.is_uppercase() || letter == '·';
    words.chars().map(|it| if is_narrow(it) { 5 } else { 9 }).sum::<i32>() * size / 10
}

fn die(at: Pixel, face: u8, color: &str) -> String {
    let pairs = [(2, "M-6-6h.1M6 6h.1"), (4, "M6-6h.1M-6 6h.1"), (6, "M-6 0h.1M6 0h.1")];
    let mut pips: String =
        pairs.iter().filter(|(least, _)| face >= *least).map(|it| it.1).collect();
    pips += if face % 2 == 1 { "M0 0h.1" } else { "" };
    let body = format!("<rect x='-12' y='-12' width='24' height='24' rx='5' fill='{color}'/>");
    at.group("", format_args!("{body}<path d='{pips}' stroke='#fff' stroke-width='4.5'/>"))
}
