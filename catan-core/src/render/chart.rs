//! The chart of each seat's points over a game.

use alloc::{format, string::String, vec::Vec};

use super::{
    canvas::{Canvas, Pixel, text},
    paint::{INK, SeatPaint},
};
use crate::Seat;

const WIDTH: usize = 1000;
const HEIGHT: i32 = 400;

/// `points` has for each seat its points at each step. The emblems are those of the picture.
pub(super) fn draw(points: &[Vec<i32>]) -> String {
    let all = || points.iter().flatten().copied();
    let (least, most) = (all().fold(0, i32::min), all().fold(1, i32::max));
    let height = |value: i32| HEIGHT * (most - value) / (most - least);
    let mut svg = String::from(
        "<svg id='chart' viewBox='-60 -30 1230 460' role='img' aria-label='Points over the game' \
         fill='none' stroke-linejoin='round'>",
    );
    for value in (least..=most).step_by((most - least) as usize / 7 + 1) {
        svg +=
            &format!("<path d='M0 {}h{WIDTH}' stroke='#d8d1bf' stroke-width='2'/>", height(value));
        svg +=
            &text(Pixel(-14, height(value) + 10), 30, " fill='#5a6170' text-anchor='end'", value);
    }
    let mut ends = Vec::new();
    for (seat, series) in (0..).zip(points) {
        // Level lines are set a little apart, so that none hides another.
        let y = |value| height(value) + 6 * i32::from(seat) - 3 * (points.len() as i32 - 1);
        let mut path = format!("M0 {}", y(series[0]));
        for (step, pair) in (1..).zip(series.windows(2)).filter(|(_, pair)| pair[0] != pair[1]) {
            path += &format!("H{}V{}", WIDTH * step / (series.len() - 1), y(pair[1]));
        }
        let (paint, last) = (SeatPaint::of(Seat::new(seat)), series[series.len() - 1]);
        let x = WIDTH as i32 + 22 + 25 * ends.iter().filter(|&&end| end == last).count() as i32;
        ends.push(last);
        svg += &format!("<path d='{path}H{x}' stroke='{INK}' stroke-width='9'/>");
        svg += &format!("<path d='{path}H{x}' stroke='{}' stroke-width='6.5'/>", paint.color);
        svg += &paint.badge(&mut Canvas::default(), Pixel(x, y(last)), 2.4);
    }
    svg + &format!("<path id='cursor' d='M0-20v440' stroke='{INK}' stroke-width='3'/></svg>")
}
