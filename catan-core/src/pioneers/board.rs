//! The map block, and how it is dealt (PIO-5 to PIO-17).

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

use super::lines::{File, MOST_CELLS, Settings, at_line, digits};
use crate::{
    Corner, Edge, Harbor, Hex, Map, Point, Resource, Side, Terrain, Tile,
    board::{Dealing, MapRules, Pirate, is_token},
    error::{Error, ensure, invalid},
    wire::quote,
};

/// A file's directions run counter-clockwise from the east (PIO-10).
const SIDES: [Side; 6] = [Side::E, Side::NE, Side::NW, Side::W, Side::SW, Side::SE];
const POINTS: [Point; 6] = [Point::NE, Point::N, Point::NW, Point::SW, Point::S, Point::SE];

#[derive(Default)]
struct Cell {
    terrain: Terrain,
    sequence: Option<u32>,
    is_pinned: bool,
    has_pirate: bool,
    /// The digit of its side, and what it takes.
    harbor: Option<(usize, Option<Resource>)>,
}

/// Passes the first letter of `text` if it is one of `letters`, and says which.
fn letter(text: &mut &str, letters: &str) -> Option<usize> {
    let found = letters.find(text.chars().next()?.to_ascii_lowercase())?;
    *text = &text[1..];
    Some(found)
}

/// Reads the cell at the start of `text`, and passes it (PIO-8, PIO-9).
fn read_cell(text: &mut &str) -> Option<Cell> {
    let mut cell = Cell { terrain: Terrain::ALL[letter(text, "htpfmdsg")?], ..Cell::default() };
    if cell.terrain == Terrain::Sea {
        cell.has_pirate = letter(text, "r").is_some();
        cell.harbor = letter(text, "blwgo?m").map(|kind| {
            let resource =
                if kind == 6 { Some(Resource::Gold) } else { Resource::BASIC.get(kind).copied() };
            (letter(text, "0123456789").unwrap_or(0), resource)
        });
    }
    cell.sequence = digits(text);
    cell.is_pinned = letter(text, "+").is_some();
    Some(cell)
}

/// The cells by their place in the file.
fn read_cells(file: &mut File<'_>) -> Result<BTreeMap<(i32, i32), Cell>, Error> {
    let mut cells = BTreeMap::new();
    for (y, &(number, mut row)) in (0..).zip(&file.rows) {
        let mut x = 0;
        while let Some(first) = row.chars().next() {
            let start = row;
            if let Some(cell) = read_cell(&mut row) {
                if cell.terrain.is_land() && cell.sequence.is_none() {
                    let text = quote(&start[..start.len() - row.len()]);
                    return Err(at_line(number)(invalid!("{text} has no sequence number")));
                }
                cells.insert((x, y), cell);
                x += 1;
            } else {
                row = &row[first.len_utf8()..];
                x += i32::from(first == '-');
                if !matches!(first, '-' | ',') && !first.is_whitespace() {
                    file.settings.leave_out(format_args!("line {number}: {first:?} is no cell"));
                }
            }
            ensure!(x <= MOST_CELLS as i32, "line {number}: a row has at most {MOST_CELLS} cells");
        }
    }
    Ok(cells)
}

pub(super) fn map(file: &mut File<'_>) -> Result<Map, Error> {
    let cells = read_cells(file)?;
    // A file shifts every other row by half a hex (PIO-6).
    let axial = |&(x, y): &(i32, i32)| [x - y / 2, y];
    let middle = |axis: usize| {
        let values = cells.keys().map(|place| axial(place)[axis]);
        (values.clone().min().unwrap_or(0) + values.max().unwrap_or(0)) / 2
    };
    let (q, r) = (middle(0), middle(1));
    let hex_of =
        |place: &(i32, i32)| Hex::new((axial(place)[0] - q) as i8, (axial(place)[1] - r) as i8);

    // A ship needs a sea cell of the file, and the robber never goes to a desert (PIO-14, PIO-17).
    let mut map_rules = MapRules {
        no_frame: true,
        robber_avoids_deserts: true,
        pirate_avoids_frame: true,
        ..MapRules::default()
    };
    for &bonus in &file.bonuses {
        let nearest = bonus.clamp(i8::MIN.into(), i8::MAX.into());
        if nearest != bonus {
            file.settings.warn(format_args!("an island bonus of {bonus} is played as {nearest}"));
        }
        map_rules.area_bonus.push(nearest as i8);
    }
    // The corners that take no starting settlement (PIO-15).
    let mut barred = BTreeSet::new();
    for &(number, [x, y, corner]) in &file.barred {
        match usize::try_from(corner).ok().and_then(|corner| POINTS.get(corner)) {
            _ if !cells.contains_key(&(x, y)) => {
                file.settings.leave_out(format_args!("line {number}: nosetup names no cell"))
            }
            None => file.settings.leave_out(format_args!("line {number}: nosetup names no corner")),
            Some(&point) => {
                let hex = hex_of(&(x, y));
                let corner = Corner::new(hex.q(), hex.r(), point);
                map_rules.barred.extend(barred.insert(corner).then_some(corner));
            }
        }
    }
    let cells: BTreeMap<Hex, &Cell> =
        cells.iter().map(|(place, cell)| (hex_of(place), cell)).collect();
    map_rules.pirate = cells
        .iter()
        .rfind(|(_, cell)| cell.has_pirate)
        .map_or(Pirate::Frame, |(&hex, _)| Pirate::At(hex));
    let (tiles, dealing) = deal(&cells, &file.chits, &mut file.settings)?;
    let mut map = Map { tiles, harbors: Vec::new(), robber: None, map_rules };
    let harbors = harbors(&cells, &map, &mut file.settings);

    // The robber starts on the first desert in the order of the file (PIO-13, PIO-14).
    map.robber = dealing.path.iter().copied().find(|hex| cells[hex].terrain == Terrain::Desert);
    if file.settings.get("random-terrain") != 0 {
        let loose = cells
            .iter()
            .filter(|(_, cell)| cell.terrain.is_land() && !cell.is_pinned)
            .map(|(&hex, _)| hex);
        let loose_harbors =
            harbors.iter().filter(|&&(_, is_pinned)| !is_pinned).map(|(harbor, _)| harbor.edge);
        map.map_rules.dealing = Dealing {
            pools: Vec::from_iter(Some(Vec::from_iter(loose)).filter(|pool| !pool.is_empty())),
            harbors: loose_harbors.collect(),
            ..dealing
        };
        map.robber = None;
    }
    map.harbors = harbors.into_iter().map(|(harbor, _)| harbor).collect();
    Ok(map)
}

/// The tiles as they lie unshuffled, and the numbers with their path (PIO-11, PIO-12).
fn deal(
    cells: &BTreeMap<Hex, &Cell>,
    chits: &[i32],
    settings: &mut Settings,
) -> Result<(Vec<Tile>, Dealing), Error> {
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
        u8::try_from(chit).ok().filter(|&chit| is_token(chit)).unwrap_or_else(|| {
            settings.warn(format_args!("the chit {chit} never produces, and is played as a blank"));
            0
        })
    };
    let tokens: Vec<u8> = chits.iter().map(token).collect();

    let takers = path.values().filter(|hex| cells[hex].terrain != Terrain::Desert);
    let numbers: BTreeMap<_, _> = takers.zip(tokens.iter().copied().cycle()).collect();
    let tile = |(hex, cell): (&Hex, &&Cell)| {
        let number = numbers.get(hex).copied().filter(|&token| token > 0 && cell.terrain.is_land());
        Tile::with_numbers(*hex, cell.terrain, number)
    };
    let dealing = Dealing { path: path.values().copied().collect(), tokens, ..Dealing::default() };
    Ok((cells.iter().map(tile).collect(), dealing))
}

/// The harbors that can be used, each with whether it is pinned.
fn harbors(
    cells: &BTreeMap<Hex, &Cell>,
    map: &Map,
    settings: &mut Settings,
) -> Vec<(Harbor, bool)> {
    let mut harbors: Vec<(Harbor, bool)> = Vec::new();
    for (&hex, cell) in cells {
        let Some((digit, resource)) = cell.harbor else { continue };
        let Some(&side) = SIDES.get(digit) else {
            settings.leave_out(format_args!("the harbor of {hex} has the side {digit}"));
            continue;
        };
        let edge = Edge::new(hex.q(), hex.r(), side);
        if resource == Some(Resource::Gold) {
            settings.leave_out(format_args!("the harbor for gold on {edge} is not supported"));
        } else if !map.is_land(hex.neighbor(side)) && !map.is_offshore(edge) {
            settings.leave_out(format_args!("the harbor on {edge} faces no land"));
        } else if harbors.iter().any(|(harbor, _)| harbor.edge == edge) {
            settings.leave_out(format_args!("a second harbor on {edge} is not supported"));
        } else {
            harbors.push((Harbor::new(edge, resource), cell.is_pinned));
        }
    }
    harbors
}
