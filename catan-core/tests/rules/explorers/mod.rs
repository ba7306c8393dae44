//! Explorers & Pirates: `docs/rules/explorers-and-pirates.md`.
//!
//! Most scenes lie along the tops of the middle row, where `nw(q, 0)` and `ne(q, 0)` take turns
//! from the home island eastward.

mod boards;
mod building;
mod cases;
mod discovery;
mod five_six;
mod freight;
mod lairs;
mod missions;
mod pirate;
mod positions;
mod sailing;
mod setup;
mod turn;

use std::collections::HashSet;

use catan_core::{
    Board::{AllMissions, FishForCatan, LandHo, PirateLairs, SpicesForCatan},
    Freight::{Crew, CrewAndSack, Empty, FishHaul, Sack, Settler, TwoCrews, TwoSacks},
    ShipNumber::{First, Second, Third},
};

use crate::scene::*;

/// The last scenario with every hex face up, and no lair captured.
#[rustfmt::skip]
const CHART: [(i8, i8, &str); 7] = [
    (-3,  0, "pasture 11, forest 9, sea, sea, hills 3, pasture 4, fields 6, mountains 9, mountains 10"),
    (-2, -1, "fields 3, pasture 8, sea, sea, gold, sea, pirate_bonus_farm, fast_gold_farm, shoal, shoal"),
    (-1, -2, "hills 4, mountains 10, sea, sea, gold, forest 5, sea, shoal, sea, swift_voyage_farm, gold"),
    ( 0, -3, "pasture 6, mountains 12, forest 8, council, sea, sea, sea, sea, sea, sea, sea, sea"),
    ( 1, -3, "fields 10, pasture 4, sea, sea, fields 8, fast_gold_farm, sea, shoal, sea, swift_voyage_farm, pirate_bonus_farm"),
    ( 2, -3, "forest 11, mountains 6, sea, sea, hills 4, forest 5, sea, gold, gold, gold"),
    ( 3, -3, "hills 3, forest 5, sea, sea, pasture 9, fields 10, mountains 11, shoal, shoal"),
];

/// By their faces.
const SHOALS: [Hex; 6] = [hex(5, -1), hex(7, -2), hex(8, -2), hex(4, 1), hex(4, 3), hex(5, 3)];
const SHOAL: Hex = SHOALS[0];
const LAIR: Hex = hex(2, -1);
const FAR_LAIR: Hex = hex(8, -1);
const OPEN_SEA: Hex = hex(3, 0);

/// The farms of each kind: north's, then south's.
const SWIFT_VOYAGE: [Hex; 2] = [hex(7, -1), hex(6, 1)];
const PIRATE_BONUS: [Hex; 2] = [hex(5, -2), hex(7, 1)];
const FAST_GOLD: [Hex; 2] = [hex(6, -2), hex(2, 1)];
const FARM: Hex = SWIFT_VOYAGE[0];

/// On the island's east coast, at forest 8 and mountains 10.
const HOME: Corner = n(-1, 0);
/// Four corners of that coast, with room for a building on each.
const COAST: [Corner; 4] = [HOME, s(-1, 0), s(1, -3), n(-2, 3)];

const AT_HOME: Edge = ne(-1, 0);
const AT_DOCK: Edge = ne(0, 0);
const AT_LAIR: Edge = nw(2, 0);
const AT_FOREST: Edge = nw(3, 0);
const AT_SHOAL: Edge = nw(5, 0);
const AT_FARM: Edge = ne(6, 0);
const AT_FAR_LAIR: Edge = nw(8, 0);

/// On every board, a step that finds (2,-1) in the north, and one that finds (1,1) in the south.
const NORTHWARD: [Edge; 2] = [ne(0, 0), nw(1, 0)];
const SOUTHWARD: [Edge; 2] = [nw(0, 1), ne(0, 1)];

const SHIPS: [Piece; 3] = [Piece::FirstShip, Piece::SecondShip, Piece::ThirdShip];
const HARBOR_SETTLEMENT: &str = "2 grain, 2 ore";
const SHIP: &str = "1 lumber, 1 wool";
const CREW: &str = "1 wool, 1 ore";

/// A scenario with nothing discovered, and no piece.
fn scenario(board: Board) -> Scene {
    scene().module(Module::ExplorersAndPirates).board(board)
}

fn charted() -> Scene {
    charted_with(&[])
}

/// The chart with other tiles on some hexes, such as `"gold 8"` for a settled lair.
fn charted_with(changes: &[(Hex, &str)]) -> Scene {
    let changes = changes.iter().flat_map(|&(at, text)| tiles(&[(at.r(), at.q(), text)]));
    let mut all = tiles(&CHART);
    for change in changes {
        *all.iter_mut().find(|tile| tile.hex == change.hex).unwrap() = change;
    }
    let written = |tile: Tile| {
        let is_lair = tile.terrain == Terrain::Gold && tile.number.is_none();
        let number = if is_lair { json!([]) } else { json!(tile.number) };
        json!({"hex": tile.hex, "terrain": tile.terrain, "number": number})
    };
    let faces = (1..).zip(SHOALS).map(|(face, at): (u8, _)| (face.to_string(), json!(at)));
    scenario(AllMissions)
        .set("board", json!({"hexes": Vec::from_iter(all.into_iter().map(written))}))
        .set("shoals", serde_json::Map::from_iter(faces))
}

trait Seafaring {
    fn vessel(self, seat: Seat, ship: ShipNumber, edge: Edge, freight: Freight) -> Self;
    fn harbor_settlement(self, seat: Seat, corner: Corner, freight: Freight) -> Self;
    fn crews(self, seat: Seat, hexes: impl IntoIterator<Item = Hex>) -> Self;
    fn purse(self, seat: Seat, gold: u8) -> Self;
    fn pirate_ship(self, seat: Seat, at: Hex) -> Self;
    /// The game at the start of the movement phase.
    fn voyage(&self) -> Game;
}

impl Seafaring for Scene {
    fn vessel(self, seat: Seat, ship: ShipNumber, edge: Edge, freight: Freight) -> Self {
        self.set_for(seat, SHIPS[ship as usize].name(), json!({"edge": edge, "freight": freight}))
    }

    fn harbor_settlement(self, seat: Seat, corner: Corner, freight: Freight) -> Self {
        self.pieces(seat, "harbor_settlements", [json!({"corner": corner, "freight": freight})])
    }

    fn crews(self, seat: Seat, hexes: impl IntoIterator<Item = Hex>) -> Self {
        self.pieces(seat, "crews", hexes)
    }

    fn purse(self, seat: Seat, gold: u8) -> Self {
        self.set_for(seat, "gold", gold)
    }

    fn pirate_ship(self, seat: Seat, at: Hex) -> Self {
        self.set_for(seat, "pirate_ship", at)
    }

    #[track_caller]
    fn voyage(&self) -> Game {
        self.start().after([EndTurn])
    }
}

/// The chart, with blue's first ship on it.
fn one_ship(edge: Edge, freight: Freight) -> Scene {
    charted().vessel(BLUE, First, edge, freight)
}

/// The chart, with a harbor settlement of blue's at `HOME`.
fn at_home(basin: Freight) -> Scene {
    charted().harbor_settlement(BLUE, HOME, basin)
}

/// Blue's ship has reached a face-down hex, whose terrain is to be drawn.
fn finding(scene: Scene, [from, to]: [Edge; 2]) -> Game {
    scene.vessel(BLUE, First, from, Empty).voyage().after([sail(to)])
}

/// A step of the first ship.
const fn sail(edge: Edge) -> Action {
    Sail { ship: First, edge }
}

const fn launch(ship: ShipNumber, edge: Edge) -> Action {
    LaunchShip { ship, edge }
}

const fn upgrade(corner: Corner) -> Action {
    BuildHarborSettlement { corner }
}

const fn land_settler(corner: Corner) -> Action {
    LandSettler { ship: First, corner }
}

const fn land_crew(hex: Hex) -> Action {
    LandCrew { ship: First, hex }
}

const fn pick_up(hex: Hex) -> Action {
    PickUp { ship: First, hex }
}

const fn pirate_to(hex: Hex) -> Action {
    MovePirate { hex }
}

const fn die(face: u8) -> Action {
    Die { face }
}

const fn terrain(terrain: Terrain) -> Action {
    DrawTerrain { terrain }
}

const fn number(number: u8) -> Action {
    DrawNumber { number }
}

const DELIVER: Action = Deliver { ship: First };
const CHASE: Action = ChasePirateShip { ship: First };
const PAY_WOOL: Action = PayWool { ship: First };

/// A counter of each player.
fn counts(game: &Game, counter: Counter) -> Vec<i32> {
    game.seats().into_iter().map(|seat| game.count(seat, counter)).collect()
}

fn gold(game: &Game) -> Vec<i32> {
    counts(game, Counter::Gold)
}

/// What the three ships of the player on turn have left.
fn points_left(game: &Game) -> [i32; 3] {
    use Counter::*;
    [FirstShipPoints, SecondShipPoints, ThirdShipPoints].map(|counter| game.count(None, counter))
}

/// Where the pieces of one kind are, whoever owns them.
fn all(game: &Game, piece: Piece) -> Vec<Place> {
    game.pieces().into_iter().filter(|it| it.kind == piece).map(|it| it.place).collect()
}

/// What a seat's first piece of this kind carries.
#[track_caller]
fn freight_of(game: &Game, seat: Seat, piece: Piece) -> Freight {
    let placed = game.pieces().into_iter().find(|it| it.kind == piece && it.owner == Some(seat));
    Freight::ALL[usize::from(placed.expect("the piece is on the board").level)]
}

#[track_caller]
fn hold(game: &Game) -> Freight {
    freight_of(game, BLUE, Piece::FirstShip)
}

#[track_caller]
fn basin(game: &Game) -> Freight {
    freight_of(game, BLUE, Piece::HarborSettlement)
}

/// The places that the legal actions of one kind name.
fn offered(game: &Game, kind: ActionKind) -> HashSet<Place> {
    set(game.listed(kind).iter().filter_map(Action::place))
}

fn places<P: Into<Place>>(places: impl IntoIterator<Item = P>) -> HashSet<Place> {
    set(places.into_iter().map(Into::into))
}

/// The stack of `size` pieces from which chance draws now, as a count of each outcome.
#[track_caller]
fn stack(game: &Game, size: usize) -> HashSet<(Action, usize)> {
    set(game.chance_outcomes().into_iter().map(|(outcome, odds)| {
        let count = odds * size as f64;
        assert!((count - count.round()).abs() < 1e-9, "{outcome} is {count} of {size}");
        (outcome, count.round() as usize)
    }))
}

/// Asserts that chance draws one of these numbers, each as likely as the next.
#[track_caller]
fn assert_numbers(game: &Game, numbers: &[u8]) {
    let count = |one| numbers.iter().filter(|&&other| other == one).count();
    assert_eq!(stack(game, numbers.len()), set(numbers.iter().map(|&it| (number(it), count(it)))));
}

/// Asserts the hills, forests, pastures, fields and mountains that chance draws from, and then the
/// seas, gold fields, shoals and farms of each kind.
#[track_caller]
fn assert_hexes(game: &Game, resources: [usize; 5], [sea, gold, shoals, farms]: [usize; 4]) {
    use Terrain::*;
    let mut wanted =
        Vec::from_iter([Hills, Forest, Pasture, Fields, Mountains].into_iter().zip(resources));
    wanted.extend([(Sea, sea), (Gold, gold), (Shoal, shoals)]);
    wanted.extend([SwiftVoyageFarm, PirateBonusFarm, FastGoldFarm].map(|farm| (farm, farms)));
    wanted.retain(|&(_, count)| count > 0);
    let size = wanted.iter().map(|&(_, count)| count).sum();
    assert_eq!(stack(game, size), set(wanted.into_iter().map(|(it, count)| (terrain(it), count))));
}

/// Reads one column of boards that are printed side by side.
fn printed(rows: &[&str], column: usize) -> Vec<(Hex, char)> {
    let radius = rows.len() as i8 / 2;
    let row = |(r, text): (i8, &&str)| {
        let letters = text.split('|').nth(column).unwrap().chars().filter(|&it| it != ' ');
        Vec::from_iter((-radius - r.min(0)..).map(|q| hex(q, r)).zip(letters))
    };
    (-radius..).zip(rows).flat_map(row).collect()
}

#[track_caller]
fn assert_board(game: &Game, printed: Vec<(Hex, char)>) {
    let letter = |at: Hex| match game.tile(at).unwrap().terrain {
        Terrain::Fog if at.r() < 0 => 'n',
        Terrain::Fog => 's',
        Terrain::Sea => '.',
        Terrain::Council => 'C',
        other if other.resource().is_some() => 'I',
        _ => '?',
    };
    let wanted = printed.into_iter().map(|(at, it)| (at, if it == 'x' { '.' } else { it }));
    assert_eq!(Vec::from_iter(game.hexes().map(|at| (at, letter(at)))), Vec::from_iter(wanted));
}

/// The tiles that bear a number, from the north-west on.
fn island(game: &Game) -> Vec<Tile> {
    game.map().tiles().iter().copied().filter(|tile| tile.number.is_some()).collect()
}

/// Ends the turn that is under way, and lets each other player roll a 2 and do nothing.
#[track_caller]
fn next_round(game: &mut Game) {
    let seat = game.turn();
    loop {
        for action in [EndTurn, Pass] {
            if game.legal_actions().contains(&action) {
                game.play(action);
            }
        }
        game.roll(2);
        if game.turn() == seat {
            return;
        }
    }
}
