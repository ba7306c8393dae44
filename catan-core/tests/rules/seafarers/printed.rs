//! Every hex, harbor and mark of the 22 printed boards, beside a transcript of the rulebooks'
//! pictures that was made outside the project. `docs/testing.md` says where it is read from.

use std::collections::{BTreeMap, HashSet};

use super::waters::*;

const COLORS: [&str; 6] = ["red", "blue", "orange", "white", "green", "purple"];

/// One board of the transcript, at one number of players.
struct Transcript {
    name: String,
    scene: Scene,
    /// What is printed on each hex, such as `B12`. A `*` is dealt at random.
    cells: Vec<(Hex, String)>,
    /// Lists such as `harbors: (0,1,NE) wool; (1,2,W)`, in their order.
    lists: Vec<(String, Vec<String>)>,
}

impl Transcript {
    fn read(block: &str, board: Board, players: u8) -> Self {
        let (mut cells, mut lists) = (Vec::new(), Vec::new());
        for line in block.replace(";\n ", ";").replace("   pirate:", "\npirate:").lines().skip(1) {
            let (head, rest) = line.split_once(':').unwrap();
            match head.split_whitespace().flat_map(str::parse).collect::<Vec<i8>>()[..] {
                [r, first] => {
                    let row = (first..).zip(rest.split_whitespace());
                    cells.extend(row.map(|(q, cell)| (hex(q, r), cell.into())));
                }
                _ => {
                    lists.push((head.into(), rest.split(';').map(|it| it.trim().into()).collect()))
                }
            }
        }
        let scene = scenario(board).players(players);
        Self { name: format!("{board} for {players}"), scene, cells, lists }
    }

    /// The places of a list, each with the words after it.
    fn list(&self, name: &str) -> Vec<(Place, &str)> {
        let items = self.lists.iter().filter(|it| it.0 == name).flat_map(|it| &it.1);
        items.filter_map(|item| place_in(item)).collect()
    }

    fn places(&self, name: &str) -> Vec<Place> {
        self.list(name).into_iter().map(|(place, _)| place).collect()
    }

    fn hexes(&self, name: &str) -> Vec<Hex> {
        let find = |place| self.cells.iter().map(|it| it.0).find(|&hex| place == Place::from(hex));
        self.places(name).into_iter().map(|place| find(place).unwrap()).collect()
    }
}

fn place_in(item: &str) -> Option<(Place, &str)> {
    let (place, words) = item.split_once('(')?.1.split_once(')')?;
    let parts = Vec::from_iter(place.split(','));
    let (q, r) = (parts[0].parse().unwrap(), parts[1].parse().unwrap());
    let place = match parts.get(2) {
        None => hex(q, r).into(),
        Some(point @ (&"N" | &"S")) => Corner::new(q, r, point.parse().unwrap()).into(),
        Some(side) => Edge::new(q, r, side.parse().unwrap()).into(),
    };
    Some((place, words.trim()))
}

fn transcripts(test: &str) -> Vec<Transcript> {
    let Some(folder) = catan_harness::outside::folder("rules", test) else { return Vec::new() };
    let text = std::fs::read_to_string(folder.join("seafarers.md")).unwrap();
    let mut all = Vec::new();
    for block in text.split("```").filter_map(|block| block.strip_prefix("\nboard ")) {
        let (board, counts) = block.lines().next().unwrap().split_once(',').unwrap();
        let counts = counts.chars().filter_map(|digit| digit.to_digit(10));
        all.extend(counts.map(|n| Transcript::read(block, board.parse().unwrap(), n as u8)));
    }
    assert_eq!(all.len(), 9 * 4);
    all
}

fn cell(tile: Tile) -> String {
    use Terrain::*;
    let letters = [Hills, Forest, Pasture, Fields, Mountains, Gold, Desert, Sea, Fog];
    let at = letters.iter().position(|&terrain| terrain == tile.terrain).unwrap();
    let number = tile.number.map_or(String::new(), |number| number.to_string());
    format!("{}{number}", &"BLWGO$D~?"[at..=at])
}

fn marked(game: &Game, piece: Piece, has_level: impl Fn(u8) -> bool) -> HashSet<Place> {
    set(levels(game, piece).into_iter().filter(|it| has_level(it.1)).map(|it| it.0))
}

#[test]
fn sea_55_the_hexes_are_as_printed() {
    for it in transcripts("the printed hexes") {
        let game = it.scene.new_game();
        assert!(game.hexes().eq(it.cells.iter().map(|cell| cell.0)), "{}", it.name);
        for (at, printed) in it.cells.iter().filter(|(_, printed)| printed != "*") {
            assert_eq!(&cell(game.tile(*at).unwrap()), printed, "{}, {at}", it.name);
        }
        assert_eq!(Vec::from_iter(game.robber()), it.hexes("robber"), "{}", it.name);
        assert_eq!(Vec::from_iter(pirate(&game)), it.hexes("pirate"), "{}", it.name);
    }
}

#[test]
fn sea_53_the_harbors_are_as_printed() {
    for it in transcripts("the printed harbors") {
        let found = harbors(&it.scene.new_game()).into_iter();
        let found = BTreeMap::from_iter(found.map(|(edge, kind)| (Place::from(edge), kind)));
        assert_eq!(set(found.keys().copied()), set(it.places("harbors")), "{}", it.name);
        for (edge, kind) in it.list("harbors").into_iter().filter(|it| !it.1.is_empty()) {
            assert_eq!(found[&edge], kind.parse().ok(), "{}, {edge}", it.name);
        }
    }
}

#[test]
fn sea_45_the_starting_areas_are_as_printed() {
    for it in transcripts("the printed starts").iter().filter(|it| !it.list("start").is_empty()) {
        let (game, has_deserts) = (it.scene.new_game(), !it.name.contains("desert"));
        let marks = ["wall", "bridge", "lighthouse", "barred"].map(|name| it.places(name)).concat();
        let homes = marked(&game, Piece::Settlement, |_| true);
        let is_free = |&corner: &Corner| {
            let mut near = corner.neighbors().chain([corner]);
            !marks.contains(&corner.into()) && !near.any(|at| homes.contains(&at.into()))
        };
        let areas = it.hexes("start").into_iter().flat_map(|at| island(&game, at, has_deserts));
        let open = areas.flat_map(Hex::corners).filter(is_free).map(settlement);
        assert_eq!(set(game.listed(ActionKind::BuildSettlement)), set(open), "{}", it.name);
    }
}

#[test]
fn sea_80_the_gifts_are_as_printed() {
    for it in transcripts("the printed gifts") {
        let game = it.scene.new_game();
        for (name, kinds) in
            [("gift harbors", 0..=5), ("gift points", 6..=6), ("gift cards", 7..=7)]
        {
            let found = marked(&game, Piece::Gift, |level| kinds.contains(&level));
            assert_eq!(found, set(it.places(name)), "{}, {name}", it.name);
        }
        for (edge, kind) in it.list("gift harbors").into_iter().filter(|it| !it.1.is_empty()) {
            let level = kind.parse().unwrap_or(HarborKind::Generic) as u8;
            assert!(levels(&game, Piece::Gift).contains(&(edge, level)), "{}, {edge}", it.name);
        }
    }
}

#[test]
fn sea_87_the_villages_are_as_printed() {
    for it in transcripts("the printed villages") {
        let printed = it.list("villages").into_iter().map(|(at, n)| (at, n.parse().unwrap()));
        let found = levels(&it.scene.new_game(), Piece::VillageNumber);
        assert_eq!(set(found), set(printed), "{}", it.name);
    }
}

#[test]
fn sea_97_the_colors_marks_are_as_printed() {
    for it in transcripts("the printed marks") {
        let game = it.scene.new_game();
        let colors = it.lists.iter().filter(|list| COLORS.contains(&list.0.as_str()));
        for (seat, (_, marks)) in game.seats().into_iter().zip(colors) {
            for mark in marks {
                let piece = mark.split(' ').next().unwrap().parse().unwrap();
                assert_eq!(game.places(seat, piece), [place_in(mark).unwrap().0], "{}", it.name);
            }
        }
    }
}

#[test]
fn sea_104_the_circuit_is_as_printed() {
    for it in transcripts("the printed circuit") {
        let circuit = it.hexes("circuit");
        for (&from, &to) in circuit.iter().zip(circuit.iter().cycle().skip(1)) {
            let game = it.scene.clone().pirate(from).before_roll().start();
            assert_eq!(pirate(&game.after([Roll, Dice { dice: [1, 2] }])), Some(to), "{}", it.name);
        }
    }
}

#[test]
fn sea_113_the_wonders_sites_are_as_printed() {
    use Wonder::*;
    for it in transcripts("the printed sites") {
        let game = it.scene.new_game();
        for (name, wonder) in
            [("wall", GreatWall), ("bridge", GreatBridge), ("lighthouse", Lighthouse)]
        {
            let found = marked(&game, Piece::WonderSite, |level| level == wonder as u8);
            assert_eq!(found, set(it.places(name)), "{}, {name}", it.name);
        }
    }
}
