//! The part of a record's page that shows its analysis: the curve of the chances, and the remarks.

use alloc::{format, string::String, vec::Vec};

use super::{
    Style,
    canvas::{Canvas, Escaped, Pixel},
    page::{Additions, page},
    paint::{INK, SeatPaint},
};
use crate::{
    Seat,
    agents::{Analysis, Remark},
};

/// A longer game is drawn from so many of its steps, evenly spaced.
const MOST_POINTS: usize = 2000;
/// How many times a seat's emblem stands on its line.
const EMBLEMS: usize = 4;
/// The least distance between two marks, in percent of the width.
const MARK_GAP: f32 = 3.0;
/// The same in pixels, for a narrow window.
const MARK_PIXELS: usize = 21;

const UNSTRETCHED: &str = "vector-effect='non-scaling-stroke'";

/// Pictures.
impl Analysis {
    /// The page of [`Record::to_html`](crate::Record::to_html), with the costliest moves too. If
    /// the analysis is for one seat, the page shows only what that seat knew.
    ///
    /// ```
    /// # use catan_core::{*, render::Style};
    /// let mut history = History::new(Game::new(Config::new(3).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// let analysis = history.record().analyze(Default::default())?;
    /// assert!(analysis.to_html(&Style::new()).contains("Costliest moves"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_html(&self, style: &Style) -> String {
        page(&self.record, self.seat, style, &additions(self, true, style))
    }
}

/// The remarks of one sort, and how the page shows them.
struct Marks {
    class: &'static str,
    title: &'static str,
    remarks: Vec<Remark>,
    /// A turning point is shown after its step, and a costly move while it is still to be made.
    shift: usize,
}

/// `is_judged` says whether the moves have been, so that having no costly one means something.
pub(super) fn additions(analysis: &Analysis, is_judged: bool, style: &Style) -> Additions {
    let remarks = analysis.turning_remarks();
    let mut sorts =
        Vec::from([Marks { class: "turn", title: "Turning points", remarks, shift: 1 }]);
    if is_judged {
        let remarks = analysis.costly_remarks();
        sorts.push(Marks { class: "cost", title: "Costliest moves", remarks, shift: 0 });
    }
    let mut additions = Additions {
        figure: figure(analysis, &sorts, style),
        lists: sorts.iter().map(|marks| list(marks, style)).collect(),
        ..Additions::default()
    };
    for Marks { class, remarks, .. } in &sorts {
        for Remark { step, label, .. } in remarks {
            let mark = format!(" <span class='mark {class}'>{label}</span>");
            *additions.labels.entry(*step).or_default() += &mark;
        }
    }
    additions
}

fn figure(analysis: &Analysis, sorts: &[Marks], style: &Style) -> String {
    let (curve, seats) = (analysis.chances(), analysis.record.start().seats());
    let percents = |chances: &Vec<f32>| {
        Vec::from_iter(chances.iter().map(|chance| (chance * 100.0 + 0.5) as u8))
    };
    let data = serde_json::to_string(&Vec::from_iter(curve.iter().map(percents)));
    let data = data.expect("numbers are printable");
    let key = |seat| {
        let name = style.name(seat);
        format!("<span>{} <bdi>{}</bdi> <output></output></span>", badge(seat), Escaped(&name))
    };
    let keys: String = seats.into_iter().map(key).collect();
    let title = analysis.seat.map_or("Chance to win".into(), |seat| {
        format!("Chance to win, as far as {} knew", style.name(seat))
    });
    let last = (curve.len() - 1).max(1);
    format!(
        "<figure id='chances' data-percents='{data}'><figcaption><b>{}</b>{keys}</figcaption>\n\
         <div id='curve'>{}{}</div></figure>",
        Escaped(&title),
        plot(curve, seats.into_iter().collect()),
        sorts.iter().map(|marks| pins(marks, last, style)).collect::<String>(),
    )
}

/// It has no fixed shape: the lines stretch, and the emblems and numbers are placed in percent.
fn plot(curve: &[Vec<f32>], seats: Vec<Seat>) -> String {
    let mut svg = String::from("<svg role='img' aria-label='Chances to win over the game'>");
    for y in [0, 25, 50, 75, 100] {
        svg += &format!("<line x2='100%' y1='{y}%' y2='{y}%' stroke='#d8d1bf'/>");
        if y % 50 == 0 {
            svg += &format!("<text x='-6' y='{y}%' dy='4' text-anchor='end'>{}%</text>", 100 - y);
        }
    }
    // A game without steps has a level line.
    let (last, span) = (curve.len() - 1, (curve.len() - 1).clamp(1, MOST_POINTS));
    let height = |at: usize, seat: Seat| {
        (1000.5 - 1000.0 * curve[(at as u64 * last as u64 / span as u64) as usize][seat.index()])
            as i32
    };
    svg += &format!("<svg class='lines' viewBox='0 0 {span} 1000' preserveAspectRatio='none'>");
    for &seat in &seats {
        let rise = |at| format!(" 1 {}", height(at, seat) - height(at - 1, seat));
        let path = format!("M0 {}l{}", height(0, seat), String::from_iter((1..=span).map(rise)));
        let color = SeatPaint::of(seat).color;
        svg += &format!("<defs><path id='line{}' d='{path}' {UNSTRETCHED}/></defs>", seat.index());
        for (color, width) in [(INK, 3.4), (color, 2.2)] {
            let stroke = format!("stroke='{color}' stroke-width='{width}'");
            svg += &format!("<use href='#line{}' {stroke}/>", seat.index());
        }
    }
    svg += "</svg>";
    // The seats take turns along the way, so that no emblem hides another.
    let places = EMBLEMS * seats.len();
    for (place, &seat) in (1..=places).zip(seats.iter().cycle()) {
        let at = span * place / (places + 1);
        let (x, y) = (100.0 * at as f32 / span as f32, height(at, seat) as f32 / 10.0);
        let badge = SeatPaint::of(seat).badge(&mut Canvas::default(), Pixel(0, 0), 1.0);
        svg += &format!("<svg x='{x:.2}%' y='{y}%'>{badge}</svg>");
    }
    svg + &format!("<line id='now' y2='100%' stroke='{INK}' stroke-width='1.5'/></svg>")
}

/// A row of buttons beside the curve, moved apart where they would hide each other. A line leads
/// from each to its step.
fn pins(marks: &Marks, last: usize, style: &Style) -> String {
    let place = |remark: &Remark| 100.0 * (remark.step + marks.shift) as f32 / last as f32;
    let mut row = Vec::from_iter(marks.remarks.iter().map(|remark| (place(remark), remark)));
    row.sort_by_key(|(_, remark)| remark.step);
    let (count, mut least, mut css_least) = (row.len(), 0.0, String::from("0px"));
    let (mut leads, mut buttons) = (String::new(), String::new());
    for (at, (x, remark)) in row.into_iter().enumerate() {
        let later = count - 1 - at;
        let left = x.max(least).min(100.0 - MARK_GAP * later as f32);
        let css = format!("min(max({left:.2}%,{css_least}),100% - {}px)", MARK_PIXELS * later);
        (least, css_least) = (left + MARK_GAP, format!("{css} + {MARK_PIXELS}px"));
        leads += &format!("<path d='M{left:.2} 0L{x:.2} 12V100' {UNSTRETCHED}/>");
        buttons += &format!(
            "<button class='mark {}' style='left:{css}' data-step='{}' title='{}'>{}</button>",
            marks.class,
            remark.step + marks.shift,
            Escaped(&format!("{}: {}", remark.when, style.with_names(&remark.headline))),
            remark.label,
        );
    }
    let shape = "viewBox='0 0 100 100' preserveAspectRatio='none' aria-hidden='true'";
    format!("<svg class='leads {}' {shape}>{leads}</svg>{buttons}", marks.class)
}

fn list(marks: &Marks, style: &Style) -> String {
    let mut html = format!("<h2>{}</h2>\n", marks.title);
    for Remark { step, seat, label, when, headline, details } in &marks.remarks {
        let named = |line: &String| format!("{}", Escaped(&style.with_names(line)));
        let details = details.iter().map(|line| format!("<small>{}</small>", named(line)));
        html += &format!(
            "<button class='remark' data-step='{}'><span class='mark {}'>{label}</span>\
             <span>{when}: {} {}{}</span></button>\n",
            step + marks.shift,
            marks.class,
            badge(*seat),
            named(headline),
            details.collect::<String>(),
        );
    }
    if marks.remarks.is_empty() { html + "<p>None stands out.</p>\n" } else { html }
}

/// The emblems are those of the picture.
fn badge(seat: Seat) -> String {
    let badge = SeatPaint::of(seat).badge(&mut Canvas::default(), Pixel(8, 8), 1.0);
    format!("<svg class='badge' viewBox='0 0 16 16' aria-hidden='true'>{badge}</svg>")
}
