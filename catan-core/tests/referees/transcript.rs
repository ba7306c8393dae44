//! Derives the digests of the printed Seafarers boards from a transcript of the rulebooks'
//! pictures. It takes only coordinates and names from the engine, and starts no game.

use std::collections::BTreeSet;

use catan_core::{Board, Corner, Edge, Hex, Place};
use libtest_mimic::Trial;

use crate::{
    digests::{DIGESTS, assert_pinned, coordinates},
    folder, read, trial,
};

const COLORS: [&str; 6] = ["red", "blue", "orange", "white", "green", "purple"];

pub fn trials() -> Vec<Trial> {
    let text = read(folder("rules").join("seafarers.md"));
    let of_topic = |(topic, _)| {
        trial(
            format!("the_transcript_gives_the_digest_of_the_{topic}"),
            text.clone(),
            move |text| {
                let boards = Transcript::read_all(&text).into_iter();
                assert_pinned(topic, boards.map(|it| (it.board, it.players, it.facts(topic))));
            },
        )
    };
    DIGESTS.map(of_topic).into()
}

/// One board of the transcript, at one number of players.
struct Transcript {
    board: Board,
    players: u8,
    /// What is printed on each hex, such as `B12`. A `*` is dealt at random.
    cells: Vec<(Hex, String)>,
    /// Lists such as `harbors: (0,1,NE) wool; (1,2,W)`, in their order.
    lists: Vec<(String, Vec<String>)>,
}

impl Transcript {
    fn read_all(text: &str) -> Vec<Self> {
        let mut all = Vec::new();
        for block in text.split("```").filter_map(|block| block.strip_prefix("\nboard ")) {
            let (board, counts) = block.lines().next().unwrap().split_once(',').unwrap();
            let counts = counts.chars().filter_map(|digit| digit.to_digit(10));
            all.extend(counts.map(|n| Self::read(block, board.parse().unwrap(), n as u8)));
        }
        all
    }

    fn read(block: &str, board: Board, players: u8) -> Self {
        let (mut cells, mut lists) = (Vec::new(), Vec::new());
        for line in block.replace(";\n ", ";").replace("   pirate:", "\npirate:").lines().skip(1) {
            let (head, rest) = line.split_once(':').unwrap();
            match head.split_whitespace().flat_map(str::parse).collect::<Vec<i8>>()[..] {
                [r, first] => {
                    let row = (first..).zip(rest.split_whitespace());
                    cells.extend(row.map(|(q, cell)| (Hex::new(q, r), cell.into())));
                }
                _ => {
                    lists.push((head.into(), rest.split(';').map(|it| it.trim().into()).collect()))
                }
            }
        }
        Self { board, players, cells, lists }
    }

    /// The places of a list, each with the words around it.
    fn list(&self, name: &str) -> impl Iterator<Item = (Place, &str)> {
        let items = self.lists.iter().filter(move |it| it.0 == name).flat_map(|it| &it.1);
        items.filter_map(|item| place_in(item))
    }

    /// The pieces that are printed for each seat.
    fn colors_pieces(&self) -> impl Iterator<Item = (usize, Place, &str)> {
        let colors = self.lists.iter().filter(|list| COLORS.contains(&list.0.as_str()));
        let seats = colors.take(self.players.into()).enumerate();
        seats.flat_map(|(seat, list)| self.list(&list.0).map(move |(at, piece)| (seat, at, piece)))
    }

    /// The corners of the starting areas, less the marked ones and those by a printed settlement.
    fn starts(&self) -> BTreeSet<Corner> {
        let outside = if self.board == Board::ThroughTheDesert { "~?D" } else { "~?" };
        let land = self.cells.iter().filter(|it| !outside.contains(&it.1[..1])).map(|it| it.0);
        let (mut areas, mut rest): (Vec<Hex>, Vec<Hex>) =
            land.partition(|&hex| self.list("start").any(|(at, _)| at == hex.into()));
        let touches =
            |hex: &Hex, areas: &[Hex]| hex.neighbors().into_iter().any(|at| areas.contains(&at));
        while let Some(next) = rest.iter().position(|hex| touches(hex, &areas)) {
            areas.push(rest.swap_remove(next));
        }
        let marks = ["wall", "bridge", "lighthouse", "barred"].map(|name| self.list(name));
        let marks = Vec::from_iter(marks.into_iter().flatten().map(|(at, _)| at));
        let is_settled =
            |at: Corner| self.colors_pieces().any(|it| (it.1, it.2) == (at.into(), "settlement"));
        let is_free = |&at: &Corner| {
            !marks.contains(&at.into()) && !at.neighbors().chain([at]).any(is_settled)
        };
        areas.into_iter().flat_map(Hex::corners).filter(is_free).collect()
    }

    /// The lines of one topic, as `rules/seafarers/printed.rs` words them.
    fn facts(&self, topic: &str) -> Vec<String> {
        // A place of a list has its own words, or else `usual`.
        let worded = |name, usual| {
            let line = |(at, words): (Place, &str)| {
                format!("{} {}", coordinates(at), if words.is_empty() { usual } else { words })
            };
            Vec::from_iter(self.list(name).map(line))
        };
        match topic {
            "hexes" => {
                let cells = self.cells.iter().map(|(at, it)| format!("{} {it}", coordinates(*at)));
                let figure = |name| {
                    self.list(name).map(move |(at, _)| format!("{name} {}", coordinates(at)))
                };
                cells.chain(figure("robber")).chain(figure("pirate")).collect()
            }
            "harbors" | "villages" => worded(topic, "*"),
            "starts" => self.starts().into_iter().map(coordinates).collect(),
            "gifts" => [("gift harbors", "*"), ("gift points", "points"), ("gift cards", "cards")]
                .map(|(name, usual)| worded(name, usual))
                .concat(),
            "colors" => {
                let line = |(seat, at, piece)| format!("{seat} {piece} {}", coordinates(at));
                self.colors_pieces().map(line).collect()
            }
            "circuit" => {
                let line = |(n, (at, _))| format!("{n} {}", coordinates(at));
                self.list(topic).enumerate().map(line).collect()
            }
            "wonders" => {
                [("wall", "great_wall"), ("bridge", "great_bridge"), ("lighthouse", "lighthouse")]
                    .map(|(name, wonder)| worded(name, wonder))
                    .concat()
            }
            _ => panic!("the transcript has no {topic}"),
        }
    }
}

/// The place in an item such as `(0,1,NE) wool` or `ship (2,-2,NE)`, and its word.
fn place_in(item: &str) -> Option<(Place, &str)> {
    let (before, rest) = item.split_once('(')?;
    let (place, after) = rest.split_once(')')?;
    let parts = Vec::from_iter(place.split(','));
    let (q, r) = (parts[0].parse().unwrap(), parts[1].parse().unwrap());
    let place = match parts.get(2) {
        None => Hex::new(q, r).into(),
        Some(point @ (&"N" | &"S")) => Corner::new(q, r, point.parse().unwrap()).into(),
        Some(side) => Edge::new(q, r, side.parse().unwrap()).into(),
    };
    Some((place, if before.is_empty() { after } else { before }.trim()))
}
