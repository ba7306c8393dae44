//! An analysis in words.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Write};

use super::{Analysis, Judgment, TurningPoint, game_before};
use crate::{Event, Game, Seat, Wording};

/// A turning point or a costly move, as the text and the page tell it.
pub(crate) struct Remark {
    pub(crate) step: usize,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) seat: Seat,
    /// A number for a turning point, and a letter for a costly move.
    pub(crate) label: char,
    /// `Turn 12` or `Set-up`.
    pub(crate) when: String,
    pub(crate) headline: String,
    pub(crate) details: Vec<String>,
}

impl Analysis {
    /// The turning points and the costliest moves in plain words. The type's example shows it.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for (title, remarks, otherwise) in [
            ("Turning points", self.turning_remarks(), "No step changed the chances much."),
            ("\nCostliest moves", self.costly_remarks(), "No move was clearly worse than another."),
        ] {
            let _ = writeln!(text, "{title}");
            if remarks.is_empty() {
                let _ = writeln!(text, "  {otherwise}");
            }
            for Remark { step, label, when, headline, details, .. } in remarks {
                let _ = writeln!(text, "  {label}. {when}, step {step}: {headline}");
                details.iter().for_each(|line| _ = writeln!(text, "     {line}"));
            }
        }
        text.trim_end().into()
    }

    pub(crate) fn turning_remarks(&self) -> Vec<Remark> {
        let wording = Wording::new().in_edition_of(self.record.start());
        let remark = |(label, point): (char, &TurningPoint)| {
            let &TurningPoint { step, seat, before, after, .. } = point;
            let verb = if after > before { "rises" } else { "falls" };
            let headline =
                format!("{seat}'s chance {verb} from {} to {}", Percent(before), Percent(after));
            let lines = point.events.iter().filter(|event| is_news(event));
            let lines = Vec::from_iter(lines.map(|&event| wording.tell(event, None)));
            let happened = if lines.is_empty() {
                self.record.moves()[step].tell(&point.events, self.seat, &wording)
            } else {
                lines.join("; ")
            };
            let when = when(&game_before(&self.record, step));
            Remark { step, seat, label, when, headline, details: [happened].into() }
        };
        ('1'..).zip(&self.turning_points).map(remark).collect()
    }

    pub(crate) fn costly_remarks(&self) -> Vec<Remark> {
        let remark = |(label, judgment): (char, &Judgment)| {
            let &Judgment { step, seat, played, best, loss, chance, .. } = judgment;
            let game = game_before(&self.record, step);
            let (could, did, view) = (Percent(chance + loss), Percent(chance), game.view(seat));
            let headline = format!("{seat}'s chance is {did} instead of {could}");
            let details = [("played", played), ("better", best)];
            let details = details.map(|(what, it)| format!("{what}: {}", view.describe(it))).into();
            Remark { step, seat, label, when: when(&game), headline, details }
        };
        ('A'..).zip(&self.costliest_moves).map(remark).collect()
    }
}

/// Prices and running counts follow from the other events.
fn is_news(event: &Event) -> bool {
    use Event::*;
    !matches!(
        event,
        Paid { .. } | RoadLengthChanged { .. } | CounterChanged { .. } | Revealed { .. }
    )
}

fn when(game: &Game) -> String {
    match game.turn_number() {
        0 => "Set-up".into(),
        turn => format!("Turn {turn}"),
    }
}

struct Percent(f32);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", (self.0 * 100.0 + 0.5) as u8)
    }
}
