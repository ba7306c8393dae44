//! What is printed on the board: terrains, numbers, harbors and labels.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use super::{
    Style,
    canvas::{Canvas, Layer, Pixel, text},
    paint::{self, INK, RED, SAND, TOKEN},
};
use crate::{Corner, Harbor, Hex, Place, Point, Table, Terrain, Tile};

const OUTLINE: &str = "m0-60l52 30v60l-52 30l-52-30v-60z";
const INNER_OUTLINE: &str = "m0-55l48 27.5v55l-48 27.5l-48-27.5v-55z";

/// Returns the top left corner of the sea, and its size.
pub(super) fn draw(canvas: &mut Canvas, table: &Table, style: &Style) -> (Pixel, (i32, i32)) {
    let map = table.map();
    let (mut coast, mut grid) = (String::new(), String::new());
    for &tile in map.tiles() {
        let outlines = if tile.terrain.is_land() { &mut coast } else { &mut grid };
        *outlines += &format!("M{}{OUTLINE}", Pixel::of(tile.hex));
        draw_tile(canvas, table, tile);
    }
    let shallows = format!("<path d='{coast}' stroke='#4b8dba' stroke-width='34'/>");
    let grid = format!("<path d='{grid}' fill='none' stroke='#fff' stroke-opacity='.25'/>");
    canvas.add(Layer::Water, shallows + &grid);
    canvas.add(
        Layer::Beach,
        format!("<path d='{coast}' fill='{SAND}' stroke='{SAND}' stroke-width='10'/>"),
    );
    for &harbor in map.harbors() {
        draw_harbor(canvas, table, harbor);
    }
    if style.coordinates {
        draw_labels(canvas, table, map.harbors());
    }

    // A harbor or a label may lie in any hex next to the board.
    let margin = |tile: &Tile| match tile.terrain {
        _ if style.coordinates => (148, 130),
        Terrain::Sea => (76, 84),
        _ => (116, 116),
    };
    let extent = |sign: i32| {
        let ends = map.tiles().iter().map(|tile| (Pixel::of(tile.hex), margin(tile)));
        let ends = ends.map(|(at, (x, y))| (sign * at.0 + x, sign * at.1 + y));
        ends.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))).unwrap_or_default()
    };
    let ((left, top), (right, bottom)) = (extent(-1), extent(1));
    (Pixel(-left, -top), (left + right, top + bottom))
}

pub(super) fn is_land(table: &Table, hex: Hex) -> bool {
    table.tile(hex).is_some_and(|tile| tile.terrain.is_land())
}

/// Where a thing on a water hex stands: in the middle, or further out if a harbor is in the way.
pub(super) fn spot_on_water(harbors: &[Harbor], hex: Hex) -> Pixel {
    let harbor = harbors.iter().find(|harbor| harbor.edge.hexes().contains(&hex));
    harbor.map_or(Pixel::of(hex), |harbor| Pixel::of(harbor.edge).toward(Pixel::of(hex), 145))
}

fn draw_tile(canvas: &mut Canvas, table: &Table, tile: Tile) {
    let (center, (color, glyph)) = (Pixel::of(tile.hex), paint::terrain(tile.terrain));
    if tile.terrain != Terrain::Sea {
        let rim = "stroke='#000' stroke-opacity='.16'";
        canvas
            .add(Layer::Land, format!("<path d='M{center}{INNER_OUTLINE}' fill='{color}' {rim}/>"));
    }
    let numbers: Vec<u8> = tile.numbers().collect();
    let plaza = Corner::new(tile.hex.q(), tile.hex.r(), Point::C);
    let (icon, size, tokens, scale) = if table.index_of(plaza).is_some() {
        let inland = draw_plaza(canvas, table, plaza);
        (center.toward(inland, -115), 90, center.toward(inland, 125), 0.7)
    } else {
        match numbers.len() {
            0 => (center, 130, center, 1.0),
            1 => (center.plus(0, -27), 100, center.plus(0, 12), 1.0),
            _ => (center.plus(0, -29), 90, center.plus(0, 5), 0.7),
        }
    };
    let mut part = canvas.icon(glyph, icon, size);
    for (row, numbers) in (0..).zip(numbers.chunks(if numbers.len() > 4 { 4 } else { 2 })) {
        for (column, &number) in (0..).zip(numbers) {
            let at = tokens.plus(26 * column - 13 * (numbers.len() as i32 - 1), 26 * row);
            part += &token(at, number, scale);
        }
    }
    canvas.add(Layer::Tokens, part);
}

/// Draws the paths of a trade hex, and returns the mean of their ends.
fn draw_plaza(canvas: &mut Canvas, table: &Table, plaza: Corner) -> Pixel {
    let spokes = plaza.edges().filter(|&edge| table.index_of(edge).is_some());
    let (center, ends) =
        (Pixel::of(plaza), Vec::from_iter(spokes.map(|it| Pixel::of(it.corners()[1]))));
    let paths: String = ends.iter().map(|end| format!("M{center}L{end}")).collect();
    let square = center.group("", format_args!("<circle r='11' fill='{SAND}'/>"));
    canvas
        .add(Layer::Paths, format!("<path d='{paths}' stroke='{SAND}' stroke-width='7'/>{square}"));
    Pixel::mean(ends.into_iter())
}

/// A number, with a pip for each throw of the 36 that makes it.
pub(super) fn token(at: Pixel, number: u8, scale: f64) -> String {
    let pips = 6_u8.saturating_sub(number.abs_diff(7));
    let color = if pips == 5 { RED } else { INK };
    let digits = text(Pixel(0, 4), 15 + i32::from(pips), format_args!(" fill='{color}'"), number);
    let (start, dots) = (2 - 2 * i32::from(pips), "h.1m3.9 0".repeat(pips.into()));
    let inside = format!(
        "<circle r='18' fill='{TOKEN}' stroke='#0005'/>{digits}\
         <path d='M{start} 10{dots}' stroke='{color}' stroke-width='3'/>"
    );
    at.group(format_args!(" scale({scale})"), inside)
}

fn draw_harbor(canvas: &mut Canvas, table: &Table, harbor: Harbor) {
    let [one, other] = harbor.edge.hexes();
    let water = Pixel::of(if is_land(table, one) { other } else { one });
    let at = Pixel::of(harbor.edge).toward(water, 72);
    let [a, b] = harbor.edge.corners().map(Pixel::of);
    let piers = format!("<path d='M{a}L{at}L{b}' fill='none' stroke='#c79a5b' stroke-width='5'/>");
    canvas.add(Layer::Paths, piers);
    let sign = match harbor.resource {
        Some(resource) => {
            canvas.icon(resource.name(), Pixel(0, -6), 62) + &text(Pixel(0, 14), 11, "", "2:1")
        }
        None => text(Pixel(0, 5), 15, "", "3:1"),
    };
    let disc = format!("<circle r='19' fill='{TOKEN}' stroke='#7a5527' stroke-width='2'/>");
    canvas.add(Layer::Tokens, at.group("", disc + &sign));
}

/// Each corner and edge is labeled inside the hex that it is named after.
fn draw_labels(canvas: &mut Canvas, table: &Table, harbors: &[Harbor]) {
    let mut label = |at: Pixel, size: i32, colors: [&str; 2], words: &str| {
        let half = words.len() as i32 * size / 4 + 4;
        let (x, y, width, height) = (at.0 - half, at.1 - size / 2 - 1, 2 * half, size + 2);
        let [plate, ink] = colors.map(|color| format!(" fill='{color}'"));
        let plate =
            format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='3'{plate}/>");
        canvas.add(Layer::Labels, plate + &text(at.plus(0, size * 3 / 8), size, ink, words));
    };
    let corners = table.corners().map(|it| (Place::from(it), it.hex(), it.point().name()));
    let edges = table.edges().map(|it| (Place::from(it), it.hex(), it.side().name()));
    let mut hexes: BTreeSet<Hex> = table.hexes().collect();
    for (place, hex, name) in corners.chain(edges) {
        hexes.insert(hex);
        label(Pixel::of(place).toward(Pixel::of(hex), 24), 7, ["#fffc", INK], name);
    }
    for hex in hexes {
        let at = if is_land(table, hex) {
            Pixel::of(hex).plus(33, 12)
        } else {
            spot_on_water(harbors, hex)
        };
        label(at, 10, [INK, "#fff"], &format!("{},{}", hex.q(), hex.r()));
    }
}
