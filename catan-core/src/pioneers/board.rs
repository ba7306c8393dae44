//! The map block, and how it is dealt (PIO-5 to PIO-17).

use alloc::{collections::BTreeMap, vec::Vec};

use super::lines::{File, MOST_CELLS, Settings, at_line, items};
use crate::{
    Corner, Edge, Harbor, Hex, Map, Point, Resource, Side, Terrain, Tile,
    board::{Chart, Dealing, Pirate, is_token},
    error::{Error, ensure, invalid},
    wire::quote,
};

/// PIO-10.
const SIDES: [Side; 6] = [Side::E, Side::NE, Side::NW, Side::W, Side::SW, Side::SE];
const POINTS: [Point; 6] = [Point::NE, Point::N, Point::NW, Point::SW, Point::S, Point::SE];

#[derive(Default)]
struct Cell {
    terrain: Terrain,
    sequence: Option<u32>,
    is_pinned: bool,
    has_pirate: bool,
    /// Its side, and what it takes.
    harbor: Option<(Side, Option<Resource>)>,
}

/// PIO-8, PIO-9.
fn read_cell(text: &str) -> Option<Cell> {
    let mut cell = Cell { is_pinned: text.ends_with('+'), ..Cell::default() };
    let (letter, mut rest) = text.strip_suffix('+').unwrap_or(text).split_at_checked(1)?;
    cell.terrain = Terrain::ALL["htpfmdsg".find(&letter.to_ascii_lowercase())?];
    if cell.terrain == Terrain::Sea {
        if let Some(after) = rest.strip_prefix(['R', 'r']) {
            (cell.has_pirate, rest) = (true, after);
        }
        if let Some(kind) =
            rest.chars().next().and_then(|letter| "blwgo?m".find(letter.to_ascii_lowercase()))
        {
            let digit = rest[1..].chars().next().and_then(|digit| digit.to_digit(10));
            rest = &rest[1 + usize::from(digit.is_some())..];
            let resource =
                if kind == 6 { Some(Resource::Gold) } else { Resource::BASIC.get(kind).copied() };
            cell.harbor = Some((*SIDES.get(digit.unwrap_or(0) as usize)?, resource));
        }
        if rest.is_empty() {
            return Some(cell);
        }
    }
    cell.sequence = Some(rest.parse().ok()?);
    Some(cell)
}

/// The cells by their place in the file.
fn read_cells(file: &File<'_>) -> Result<BTreeMap<(i32, i32), Cell>, Error> {
    let mut cells = BTreeMap::new();
    for (y, &(number, row)) in (0..).zip(&file.rows) {
        for (x, text) in (0..).zip(items(row)) {
            ensure!(x < MOST_CELLS as i32, "line {number}: a row has at most {MOST_CELLS} cells");
            if text != "-" {
                let cell = read_cell(text)
                    .ok_or_else(|| invalid!("{} is not a cell of a map", quote(text)));
                cells.insert((x, y), cell.map_err(at_line(number))?);
            }
        }
    }
    Ok(cells)
}

pub(super) fn map(file: &mut File<'_>) -> Result<Map, Error> {
    let cells = read_cells(file)?;
    // PIO-6.
    let axial = |&(x, y): &(i32, i32)| [x - y / 2, y];
    let middle = |axis: usize| {
        let values = cells.keys().map(|place| axial(place)[axis]);
        (values.clone().min().unwrap_or(0) + values.max().unwrap_or(0)) / 2
    };
    let (q, r) = (middle(0), middle(1));
    let hex_of =
        |place: &(i32, i32)| Hex::new((axial(place)[0] - q) as i8, (axial(place)[1] - r) as i8);

    let mut chart = Chart { no_frame: true, ..Chart::default() };
    for &bonus in &file.bonuses {
        chart.area_bonus.push(
            bonus.try_into().map_err(|_| invalid!("an island bonus of {bonus} is too large"))?,
        );
    }
    // PIO-15.
    for &(number, [x, y, corner]) in &file.barred {
        let point = usize::try_from(corner).ok().and_then(|corner| POINTS.get(corner));
        let point = point
            .ok_or_else(|| invalid!("a corner is 0 to 5, not {corner}"))
            .map_err(at_line(number))?;
        if cells.contains_key(&(x, y)) {
            let hex = hex_of(&(x, y));
            chart.barred.push(Corner::new(hex.q(), hex.r(), *point));
        } else {
            file.settings.leave_out(format_args!("line {number}: nosetup names no cell"));
        }
    }
    let cells: BTreeMap<Hex, &Cell> =
        cells.iter().map(|(place, cell)| (hex_of(place), cell)).collect();
    chart.pirate = cells
        .iter()
        .find(|(_, cell)| cell.has_pirate)
        .map_or(Pirate::Frame, |(&hex, _)| Pirate::At(hex));
    let (tiles, dealing) = deal(&cells, &file.chits)?;
    let harbors = harbors(&cells, &mut file.settings);

    // PIO-13, PIO-14.
    let mut robber = dealing.path.iter().copied().find(|hex| cells[hex].terrain == Terrain::Desert);
    if file.settings.get("random-terrain") != 0 {
        let loose = cells
            .iter()
            .filter(|(_, cell)| cell.terrain.is_land() && !cell.is_pinned)
            .map(|(&hex, _)| hex);
        let loose_harbors =
            harbors.iter().filter(|&&(_, is_pinned)| !is_pinned).map(|(harbor, _)| harbor.edge);
        chart.dealing = Dealing {
            pools: Vec::from_iter(Some(Vec::from_iter(loose)).filter(|pool| !pool.is_empty())),
            harbors: loose_harbors.collect(),
            ..dealing
        };
        robber = None;
    }
    Ok(Map {
        tiles,
        harbors: harbors.into_iter().map(|(harbor, _)| harbor).collect(),
        robber,
        chart,
    })
}

/// PIO-11, PIO-12: the tiles as they lie unshuffled, and the numbers with their path.
fn deal(cells: &BTreeMap<Hex, &Cell>, chits: &[i32]) -> Result<(Vec<Tile>, Dealing), Error> {
    let mut path = BTreeMap::new();
    for (&hex, sequence) in cells.iter().filter_map(|(hex, cell)| Some((hex, cell.sequence?))) {
        ensure!(
            path.insert(sequence, hex).is_none(),
            "the sequence number {sequence} is used twice"
        );
    }
    let deserts = cells.values().filter(|cell| cell.terrain == Terrain::Desert).count();
    let room = path.last_key_value().map_or(0, |(&last, _)| u64::from(last) + 1);
    ensure!(
        (chits.len() + deserts) as u64 <= room,
        "there are {} chits and {deserts} deserts for {room} places",
        chits.len()
    );
    let token = |&chit: &i32| {
        u8::try_from(chit)
            .ok()
            .filter(|&chit| is_token(chit))
            .ok_or_else(|| invalid!("the chit {chit} is not 2 to 6 or 8 to 12"))
    };
    let tokens = chits.iter().map(token).collect::<Result<Vec<u8>, Error>>()?;

    let takers = path.values().filter(|hex| cells[hex].terrain != Terrain::Desert);
    let numbers: BTreeMap<_, _> = takers.zip(tokens.iter().copied().cycle()).collect();
    let tile = |(hex, cell): (&Hex, &&Cell)| {
        Tile::new(*hex, cell.terrain, numbers.get(hex).copied().filter(|_| cell.terrain.is_land()))
    };
    let dealing = Dealing { path: path.values().copied().collect(), tokens, ..Dealing::default() };
    Ok((cells.iter().map(tile).collect(), dealing))
}

/// The harbors that can be used, each with whether it is pinned.
fn harbors(cells: &BTreeMap<Hex, &Cell>, settings: &mut Settings) -> Vec<(Harbor, bool)> {
    let mut harbors = Vec::new();
    for (&hex, cell) in cells {
        let Some((side, resource)) = cell.harbor else { continue };
        let edge = Edge::new(hex.q(), hex.r(), side);
        if resource == Some(Resource::Gold) {
            settings.leave_out(format_args!("the harbor for gold on {edge} is not supported"));
        } else if cells.get(&hex.neighbor(side)).is_some_and(|cell| cell.terrain.is_land()) {
            harbors.push((Harbor::new(edge, resource), cell.is_pinned));
        } else {
            settings.leave_out(format_args!("the harbor on {edge} faces no land"));
        }
    }
    harbors
}
