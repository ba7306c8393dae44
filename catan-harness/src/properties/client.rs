//! A client that keeps its display from events alone.

use std::collections::BTreeMap;

use catan_core::{
    Cards, Event, Game, Piece, Place, Resource, Seat, View,
    schema::{Message, Value},
};
use fastrand::Rng;

use crate::{Property, Step};

/// From its first view and its redacted events, each seat can keep the pieces, the public points,
/// the sizes of the hands, and its own hand.
#[derive(Default)]
pub struct Client {
    displays: Vec<Display>,
}

impl Property for Client {
    fn start(&mut self, game: &Game) {
        self.displays =
            game.seats().into_iter().map(|seat| Display::of(&game.view(seat))).collect();
    }

    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        for display in &mut self.displays {
            let viewer = display.viewer;
            step.events.iter().for_each(|event| display.follow(event.seen_by(viewer)));
        }
        // What goes wrong stays wrong, so one seat at each step is enough.
        let at = random.usize(..self.displays.len());
        let kept = &self.displays[at];
        let truth = Display::of(&step.after.view(kept.viewer));
        if *kept != truth {
            panic!("after {:?}, {}", step.events, kept.difference(&truth));
        }
    }
}

/// A piece's kind, owner, place and level.
type Token = (Piece, Option<Seat>, Place, u8);

#[derive(PartialEq)]
struct Display {
    viewer: Option<Seat>,
    /// Sorted.
    pieces: Vec<Token>,
    points: BTreeMap<Seat, i32>,
    hand_sizes: BTreeMap<Seat, i32>,
    hand: [i32; Resource::ALL.len()],
}

impl Display {
    fn of(view: &View<'_>) -> Self {
        let seats = || view.seats().into_iter();
        let pieces = view.pieces().into_iter().map(|it| (it.kind, it.owner, it.place, it.level));
        let mut display = Self {
            viewer: view.seat(),
            pieces: pieces.collect(),
            points: seats().map(|seat| (seat, view.public_victory_points(seat))).collect(),
            hand_sizes: seats().map(|seat| (seat, view.hand_size(seat) as i32)).collect(),
            hand: Default::default(),
        };
        display.pieces.sort_unstable();
        for (resource, count) in in_hand(view.hand()) {
            display.hand[resource as usize] = count;
        }
        display
    }

    fn difference(&self, truth: &Self) -> String {
        let tell = |one: &Self, other: &Self| {
            let pieces: Vec<_> =
                one.pieces.iter().filter(|it| !other.pieces.contains(it)).collect();
            let Self { points, hand_sizes, hand, .. } = one;
            format!("{pieces:?}, points {points:?}, hand sizes {hand_sizes:?}, hand {hand:?}")
        };
        let (kept, real) = (tell(self, truth), tell(truth, self));
        format!("the client of {:?} has\n  {kept}, and the game has\n  {real}", self.viewer)
    }

    fn follow(&mut self, event: Event) {
        match event {
            Event::Produced { seat, cards, .. } | Event::Received { seat, cards, .. } => {
                self.swap(seat, Cards::NONE, cards);
            }
            Event::Paid { seat, cards, .. } | Event::Discarded { seat, cards, .. } => {
                self.swap(seat, cards, Cards::NONE);
            }
            Event::MaritimeTraded { seat, give, get, .. } => self.swap(seat, give, get),
            Event::Traded { seat, partner, give, get, .. } => {
                self.swap(seat, give, get);
                self.swap(partner, get, give);
            }
            Event::Stole { seat: receiver, victim: giver, resource, .. }
            | Event::Gave { seat: giver, receiver, resource, .. } => {
                self.add(giver, resource, -1);
                self.add(receiver, resource, 1);
            }
            Event::Monopolized { seat, victim, resource, count, .. } => {
                self.add(victim, Some(resource), -i32::from(count));
                self.add(seat, Some(resource), count.into());
            }
            Event::PointsChanged { seat, points, .. } => {
                self.points.entry(seat).and_modify(|kept| *kept = points);
            }
            Event::RoadDamaged { seat, edge, .. } => self.set_road_level(seat, edge.into(), 1),
            Event::RoadRepaired { seat, edge, .. } => self.set_road_level(seat, edge.into(), 0),
            _ => self.follow_piece(event),
        }
        self.pieces.sort_unstable();
    }

    fn swap(&mut self, seat: Seat, give: Cards, get: Cards) {
        in_hand(give).for_each(|(resource, count)| self.add(seat, Some(resource), -count));
        in_hand(get).for_each(|(resource, count)| self.add(seat, Some(resource), count));
    }

    fn add(&mut self, seat: Seat, resource: Option<Resource>, count: i32) {
        if resource == Some(Resource::Gold) {
            return;
        }
        self.hand_sizes.entry(seat).and_modify(|size| *size += count);
        if Some(seat) == self.viewer {
            self.hand[resource.expect("a seat is shown its own cards") as usize] += count;
        }
    }

    fn set_road_level(&mut self, seat: Seat, place: Place, level: u8) {
        let at = self.find(Piece::Road, Some(seat), place);
        self.pieces[at].3 = level;
    }

    fn find(&self, kind: Piece, owner: Option<Seat>, place: Place) -> usize {
        let found = self.pieces.iter().position(|it| (it.0, it.1, it.2) == (kind, owner, place));
        found.unwrap_or_else(|| panic!("an event tells of a {kind} at {place}, where none is"))
    }

    /// Follows `built`, `removed`, `moved` and `level_changed`, and for a piece of which there is
    /// only one, such as the robber, `robber_moved`.
    fn follow_piece(&mut self, event: Event) {
        let (word, values) = (event.word(), event.values());
        let field = |name| Some(values[word.fields.iter().position(|it| it.name == name)?]);
        let place_in = |name| match field(name)? {
            Value::Place(place) => Some(place),
            Value::Hex(hex) => Some(hex.into()),
            _ => None,
        };
        if let Some(kind) = word.name.strip_suffix("_moved").and_then(|name| name.parse().ok()) {
            self.pieces.retain(|piece| piece.0 != kind);
            return self.pieces.extend(place_in("hex").map(|place| (kind, None, place, 0)));
        }
        let Some(Value::Name(kind)) = field("piece") else { return };
        let kind = Piece::from_number(kind as u8).expect("a piece's number");
        let owner = if let Some(Value::Seat(seat)) = field("seat") { Some(seat) } else { None };
        let place = place_in("place");
        let (from, to) = match word.name {
            "built" => (None, place),
            "removed" => (place, None),
            "moved" => (place, place_in("to")),
            "level_changed" => (place, place),
            _ => return,
        };
        let old_level = from.map_or(0, |from| self.pieces.remove(self.find(kind, owner, from)).3);
        let level = if let Some(Value::Int(new)) = field("level") { new as u8 } else { old_level };
        if (word.name, kind) == ("built", Piece::City) {
            self.pieces.retain(|piece| (piece.0, Some(piece.2)) != (Piece::Settlement, place));
        }
        self.pieces.extend(to.map(|to| (kind, owner, to, level)));
    }
}

/// Gold is no part of a hand.
fn in_hand(cards: Cards) -> impl Iterator<Item = (Resource, i32)> {
    let kept = cards.iter().filter(|&(resource, _)| resource != Resource::Gold);
    kept.map(|(resource, count)| (resource, count.into()))
}
