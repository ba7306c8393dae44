//! The board, drawn in characters.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{harbor_rate, has_voyages, join};
use crate::{Piece, Place, Point, ShipNumber, Table, Terrain};

const LEGEND: [&str; 2] = [
    "s settlement, C city, r road, b ship, k knight, each with its seat's number; * harbor",
    "a hex (q,r) has N and S for its top and bottom corners, and NE, NW and W for its edges",
];

/// It takes the place of the first line where ships carry freight.
const VOYAGE_LEGEND: &str =
    "s settlement, H harbor settlement, r road, b ship, each with its seat's number";

/// The pieces that are drawn, by their letters.
pub(super) fn letter(piece: Piece) -> Option<char> {
    Some(match piece {
        Piece::Road => 'r',
        Piece::Ship | Piece::FirstShip | Piece::SecondShip | Piece::ThirdShip => 'b',
        Piece::HarborSettlement => 'H',
        Piece::Settlement => 's',
        Piece::City => 'C',
        Piece::Knight => 'k',
        _ => return None,
    })
}

/// A terrain in the room that a hex has for it.
fn label(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Sea => "~",
        Terrain::SwiftVoyageFarm | Terrain::PirateBonusFarm | Terrain::FastGoldFarm => "farm",
        _ => terrain.name(),
    }
}

/// The column and the line of a place. A hex is 12 columns wide, and 8 lines high.
fn cell(place: impl Into<Place>) -> (i32, i32) {
    match place.into() {
        Place::Hex(hex) => {
            let (q, r) = (i32::from(hex.q()), i32::from(hex.r()));
            (12 * q + 6 * r, 6 * r)
        }
        Place::Corner(corner) => {
            let (x, y) = cell(corner.hex());
            match corner.point() {
                Point::N => (x, y - 4),
                Point::C => (x, y),
                _ => (x, y + 4),
            }
        }
        Place::Edge(edge) => {
            let [(x1, y1), (x2, y2)] = edge.corners().map(cell);
            ((x1 + x2) / 2, (y1 + y2) / 2)
        }
    }
}

/// Characters by line and column.
#[derive(Default)]
struct Sheet(BTreeMap<i32, BTreeMap<i32, char>>);

impl Sheet {
    /// Centers the text on a place, or so many lines below it.
    fn put(&mut self, place: impl Into<Place>, below: i32, text: &str) {
        let (x, y) = cell(place);
        let start = x - (text.len() as i32 - 1) / 2;
        self.0.entry(y + below).or_default().extend((start..).zip(text.chars()));
    }

    /// An empty line is left out, since it would end the paragraph.
    fn lines(&self) -> Vec<String> {
        let left = self.0.values().filter_map(|row| row.keys().next()).min().map_or(0, |&it| it);
        let line = |row: &BTreeMap<i32, char>| {
            let columns = left..=*row.keys().next_back()?;
            Some(columns.map(|x| row.get(&x).map_or(' ', |&it| it)).collect())
        };
        self.0.values().filter_map(line).collect()
    }
}

pub(super) fn draw(table: &Table) -> Vec<String> {
    let (mut sheet, map) = (Sheet::default(), table.map());
    for edge in table.edges() {
        let [(x1, y1), (x2, y2)] = edge.corners().map(cell);
        sheet.put(edge, 0, ["/", "|", "\\"][(((x2 - x1) * (y2 - y1)).signum() + 1) as usize]);
    }
    table.corners().for_each(|corner| sheet.put(corner, 0, "."));
    for tile in map.tiles() {
        let robber = if table.robber() == Some(tile.hex) { " ROBBER" } else { "" };
        sheet.put(tile.hex, -1, label(tile.terrain));
        sheet.put(tile.hex, 0, (join(tile.numbers(), ",") + robber).trim_start());
        sheet.put(tile.hex, 1, &tile.hex.to_string());
    }
    // A sign stands in the water, which has room for one.
    let mut signs = BTreeMap::new();
    for harbor in map.harbors() {
        let [one, other] = harbor.edge.hexes();
        let is_land = table.tile(one).is_some_and(|tile| tile.terrain.is_land());
        let sign = signs.entry(if is_land { other } else { one });
        sign.and_modify(|it| *it = "harbors".into()).or_insert_with(|| harbor_rate(harbor));
        harbor.edge.corners().into_iter().for_each(|corner| sheet.put(corner, 0, "*"));
    }
    for (hex, sign) in signs {
        // On one line, `2:1 lumber` would run into a ship.
        sign.rsplit(' ').zip([0, -1]).for_each(|(word, below)| sheet.put(hex, below, word));
    }
    // A road and two ships can share an edge. The ships then stand below and above it.
    let (mut pieces, mut counts) = (table.pieces(), BTreeMap::<Place, usize>::new());
    pieces.sort_by_key(|piece| ShipNumber::PIECES.contains(&piece.kind));
    for piece in pieces {
        if let Some((letter, owner)) = letter(piece.kind).zip(piece.owner) {
            let count = counts.entry(piece.place).or_default();
            let below =
                if ShipNumber::PIECES.contains(&piece.kind) { [0, 1, -1][*count % 3] } else { 0 };
            *count += 1;
            sheet.put(piece.place, below, &format!("{letter}{}", owner.index()));
        }
    }
    let mut lines = sheet.lines();
    let [letters, places] = LEGEND;
    lines.extend(
        [if has_voyages(table) { VOYAGE_LEGEND } else { letters }, places].map(String::from),
    );
    lines
}
