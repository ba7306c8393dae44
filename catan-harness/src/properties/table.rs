//! What is true of the pieces and cards.

use std::collections::BTreeSet;

use catan_core::{Corner, Counter, Edge, Event, Game, Piece, Place, Placed, Resource, Seat};
use fastrand::Rng;

use crate::{Property, Request, Step};

/// The engine's own invariants hold.
pub struct Invariants {
    /// They are checked at one step in so many, and at the start and the end.
    pub every: u32,
}

impl Invariants {
    /// Checks at each step.
    pub const ALWAYS: Self = Self { every: 1 };
}

impl Property for Invariants {
    fn start(&mut self, game: &Game) {
        game.check_invariants().unwrap_or_else(|error| panic!("{error}"));
    }

    fn skips(&self, game: &Game) -> bool {
        !game.step().is_multiple_of(self.every)
    }

    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let Step { before, after, request: Request { action, .. }, .. } = step;
        if !self.skips(before) {
            after.check_invariants().unwrap_or_else(|error| panic!("after {action}: {error}"));
        }
    }

    fn finish(&mut self, game: &Game) {
        self.start(game);
    }
}

/// No card or piece comes from nowhere or vanishes, as the public queries count them.
#[derive(Default)]
pub struct Conservation {
    at_start: Vec<(&'static str, i32)>,
    /// Whether a played development card leaves the game, and nothing else does. Modules bring
    /// decks with rules of their own.
    has_plain_deck: bool,
    played: i32,
}

impl Conservation {
    fn totals(&self, game: &Game) -> Vec<(&'static str, i32)> {
        let seats = || game.seats().into_iter();
        let sum = |counter| seats().filter_map(|seat| game.counter(seat, counter)).sum::<i32>();
        let mut totals = Vec::new();
        for kind in game.resources().filter(|&kind| kind != Resource::Gold) {
            let held: i32 = seats().map(|seat| i32::from(game.hand(seat)[kind])).sum();
            totals.push((kind.name(), held + i32::from(game.bank()[kind])));
        }
        let mut pieces = game.pieces();
        pieces.retain(|piece| piece.owner.is_some_and(|seat| game.seats().contains(seat)));
        let built = |kind| pieces.iter().filter(|piece| piece.kind == kind).count() as i32;
        totals.push(("roads", built(Piece::Road) + sum(Counter::RoadsLeft)));
        let in_supply = sum(Counter::SettlementsLeft) + sum(Counter::CitiesLeft);
        // A fortress is one of its owner's settlement pieces (SEA-98).
        let standing = [Piece::Settlement, Piece::City, Piece::Fortress].map(built);
        totals.push(("buildings", standing.iter().sum::<i32>() + in_supply));
        if self.has_plain_deck {
            let deck = game.counter(None, Counter::DeckSize).unwrap_or_default();
            totals.push(("development", deck + sum(Counter::DevelopmentCardCount) + self.played));
        }
        totals
    }
}

impl Property for Conservation {
    fn start(&mut self, game: &Game) {
        let config = game.config();
        let returns_cards = config.clone().played_cards_return_to_deck(true) == config;
        self.has_plain_deck = game.modules().next().is_none() && !returns_cards;
        self.at_start = self.totals(game);
    }

    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let plays = step.events.iter().filter(|event| matches!(event, Event::Played { .. }));
        self.played += plays.count() as i32;
        assert_eq!(self.totals(step.after), self.at_start, "after {}", step.request.action);
    }
}

/// Each road length equals a naive search, while only base pieces are on edges and corners.
pub struct LongestRoad;

impl Property for LongestRoad {
    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let has_built = step.events.iter().any(|event| matches!(event, Event::Built { .. }));
        if !has_built && !step.is_spot_check {
            return;
        }
        let pieces = step.after.pieces();
        let is_plain = |piece: &Placed| match piece.kind {
            Piece::Road => true,
            Piece::Settlement | Piece::City => piece.level == 0,
            _ => matches!(piece.place, Place::Hex(_)),
        };
        if pieces.iter().all(is_plain) {
            for seat in step.after.seats() {
                let naive = longest_road(&pieces, seat);
                assert_eq!(step.after.road_length(seat), naive, "the road length of {seat}");
            }
        }
    }
}

/// Walks every trail from every end of every road. An opponent's building ends a trail.
fn longest_road(pieces: &[Placed], seat: Seat) -> u8 {
    let (mut roads, mut blocked) = (Vec::new(), BTreeSet::new());
    for piece in pieces {
        match (piece.place, piece.owner == Some(seat)) {
            (Place::Edge(edge), true) => roads.push(edge),
            (Place::Corner(corner), false) => _ = blocked.insert(corner),
            _ => {}
        }
    }
    let starts: BTreeSet<Corner> = roads.iter().flat_map(|road| road.corners()).collect();
    starts.into_iter().map(|start| walk(start, &mut roads, &blocked)).max().unwrap_or(0)
}

fn walk(from: Corner, unused: &mut Vec<Edge>, blocked: &BTreeSet<Corner>) -> u8 {
    let mut best = 0;
    for at in 0..unused.len() {
        let next = match unused[at].corners() {
            [near, far] | [far, near] if near == from => far,
            _ => continue,
        };
        let road = unused.remove(at);
        best = best.max(1 + if blocked.contains(&next) { 0 } else { walk(next, unused, blocked) });
        unused.insert(at, road);
    }
    best
}
