//! The open ships and the trade routes, against searches that spell out the rules.

use super::scenes::*;
use catan_harness::Player;

struct Network {
    roads: Vec<Edge>,
    ships: Vec<Edge>,
    own: Vec<Corner>,
    others: Vec<Corner>,
}

fn across(edge: Edge, corner: Corner) -> Corner {
    let [one, other] = edge.corners();
    if one == corner { other } else { one }
}

impl Network {
    fn of(game: &Game, seat: Seat) -> Self {
        let mut it = Self { roads: vec![], ships: vec![], own: vec![], others: vec![] };
        for placed in game.pieces() {
            match (placed.kind, placed.place, placed.owner == Some(seat)) {
                (Piece::Road, Place::Edge(edge), true) => it.roads.push(edge),
                (Piece::Ship, Place::Edge(edge), true) => it.ships.push(edge),
                (Piece::Settlement | Piece::City, Place::Corner(at), true) => it.own.push(at),
                (Piece::Settlement | Piece::City, Place::Corner(at), _) => it.others.push(at),
                _ => {}
            }
        }
        it
    }

    /// SEA-26 to SEA-28.
    fn longest_from(&self, corner: Corner, trail: &mut Vec<Edge>) -> usize {
        let mut longest = trail.len();
        for edge in corner.edges() {
            let is_ship = self.ships.contains(&edge);
            let may_follow = trail.last().is_none_or(|last| {
                let is_same_kind = self.ships.contains(last) == is_ship;
                !self.others.contains(&corner) && (is_same_kind || self.own.contains(&corner))
            });
            if (is_ship || self.roads.contains(&edge)) && !trail.contains(&edge) && may_follow {
                trail.push(edge);
                longest = longest.max(self.longest_from(across(edge, corner), trail));
                trail.pop();
            }
        }
        longest
    }

    fn longest(&self) -> usize {
        let ends = self.roads.iter().chain(&self.ships).flat_map(|edge| edge.corners());
        ends.map(|corner| self.longest_from(corner, &mut vec![])).max().unwrap_or(0)
    }

    /// Every way along ships that goes on from `path` and repeats no corner.
    fn paths(&self, path: Vec<Corner>) -> Vec<Vec<Corner>> {
        let last = path[path.len() - 1];
        let next = last.edges().filter(|it| self.ships.contains(it)).map(|it| across(it, last));
        let next = next.filter(|corner| !path.contains(corner));
        let mut all: Vec<_> = next.flat_map(|it| self.paths([&path[..], &[it]].concat())).collect();
        all.push(path);
        all
    }

    /// SEA-18 to SEA-22.
    fn is_open(&self, ship: Edge) -> bool {
        let (ends, is_anchor) = (ship.corners(), |corner: &Corner| self.own.contains(corner));
        let mut routes = self.own.iter().flat_map(|&anchor| self.paths(vec![anchor]));
        let is_closed = routes.any(|path| {
            path.last().is_some_and(is_anchor) && path.windows(2).any(|pair| pair == ends)
        });
        let is_loose = |end: &Corner| {
            !is_anchor(end) && end.edges().all(|it| it == ship || !self.ships.contains(&it))
        };
        let is_open_ring = |path: &Vec<Corner>| {
            let anchors: Vec<_> = path.iter().filter(|it| is_anchor(it)).collect();
            let is_ring = path.len() > 2 && path.last() == Some(&ends[1]);
            is_ring && anchors.len() <= 1 && anchors.iter().all(|anchor| ends.contains(anchor))
        };
        !is_closed
            && (ends.iter().any(is_loose) || self.paths(vec![ends[0]]).iter().any(is_open_ring))
    }
}

/// Compares the lengths, and each ship that its openness alone decides. Returns how many of
/// those are open, and have no loose end.
fn compare(game: &Game) -> usize {
    for seat in game.seats() {
        let length = Network::of(game, seat).longest();
        assert_eq!(usize::from(game.road_length(seat)), length, "{}", game.to_json());
    }
    let (network, mut on_rings) = (Network::of(game, game.turn()), 0);
    for &edge in &network.ships {
        let is_open = match game.check(game.turn(), lift(edge)).map_err(|refusal| refusal.code()) {
            Ok(()) | Err("nowhere_to_go") => true,
            Err("ship_not_open") => false,
            Err(_) => continue,
        };
        assert_eq!(is_open, network.is_open(edge), "{edge} in {}", game.to_json());
        let goes_on =
            |end: &Corner| end.edges().any(|it| it != edge && network.ships.contains(&it));
        on_rings += usize::from(is_open && edge.corners().iter().all(goes_on));
    }
    on_rings
}

#[test]
fn sea_26_random_games_agree_with_the_naive_searches() {
    let mut moves = 0;
    for (board, seed) in
        [Board::NewShores, Board::FourIslands, Board::FogIslands].into_iter().zip(0..)
    {
        let (mut game, mut player) = (scenario(board).seeded(seed).new_game(), Player::new(seed));
        while !game.is_over() {
            let events = kinds(&player.choose(&game).apply(&mut game).unwrap());
            moves += usize::from(events.contains(&Told::Moved));
            if events.contains(&Told::Moved) || events.contains(&Told::Built) {
                compare(&game);
            }
        }
    }
    assert!(moves > 100);
}

#[test]
fn sea_18_random_networks_agree_with_the_naive_searches() {
    // Four sea hexes, with a shore around them.
    let rows = [
        (-1, 0, "desert, desert, desert"),
        (0, -1, "desert, sea, sea, desert"),
        (1, -2, "desert, sea, sea, desert"),
        (2, -2, "desert, desert, desert"),
    ];
    let board = json!({"hexes": json!(map(&rows))["hexes"], "components": {"ships": 19}});
    let (empty, random) = (shores().board(board), &mut fastrand::Rng::with_seed(0));
    let (lake, mut on_rings) = (empty.start(), 0);
    for _ in 0..600 {
        let (mut scene, mut built, density) = (empty.clone(), vec![], random.u8(6..=10));
        for edge in lake.edges() {
            let has_sea =
                edge.hexes().iter().any(|hex| hexes_of(&lake, Terrain::Sea).contains(hex));
            if has_sea && random.u8(..10) < density {
                scene = scene.ships(BLUE, [edge]);
            } else if shores_of(&lake, edge) > 0 && random.u8(..8) == 0 {
                scene = scene.roads(BLUE, [edge]);
            }
        }
        for _ in 0..random.u8(..6) {
            let shore = hexes_of(&lake, Terrain::Sea).into_iter().flat_map(Hex::corners);
            let corner = random.choice(Vec::from_iter(shore)).unwrap();
            let is_free = corner.neighbors().chain([corner]).all(|it| !built.contains(&it));
            if is_free && corner.hexes().any(|hex| is_land(&lake, hex)) {
                built.push(corner);
                scene = scene.settlements(if random.u8(..4) > 0 { BLUE } else { WHITE }, [corner]);
            }
        }
        let game = scene.start();
        on_rings += compare(&game);
        if let Some(first) = random.choice(game.listed(ActionKind::MoveShip)) {
            let lifted = game.after([first]);
            let moved = lifted.after(random.choice(lifted.legal_actions()));
            compare(&moved);
        }
    }
    assert!(on_rings > 500);
}
