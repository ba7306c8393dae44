//! An action in words, with what lies at its place.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::{counted, freight_name, harbor_rate, has_voyages, join, tile_name};
use crate::{
    Action, ActionKind, Corner, Edge, Hex, Piece, Place, Seat, ShipNumber, View,
    schema::{Field, FieldType, Message, Value},
    words::A,
};

/// Text.
impl View<'_> {
    /// Says what an action means here, on one line. The action need not be legal. [`str::parse`]
    /// reads the line back.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let action = Action::BuildSettlement { corner: Corner::new(0, -1, Point::N) };
    /// let line = game.view(None).describe(action);
    /// assert_eq!(line, "build settlement at (0,-1,N) [on mountains 10, pasture 2, hills 6]");
    /// assert_eq!(line.parse(), Ok(action));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn describe(&self, action: Action) -> String {
        let (word, values) = (action.word(), action.values());
        let (mut line, mut remarks) = (String::from(word.name), Vec::new());
        for (index, (field, &value)) in word.fields.iter().zip(values.iter()).enumerate() {
            if value != Value::None {
                line += &match preposition(action.kind(), field) {
                    Some(preposition) => format!(" {preposition} "),
                    None if index == 0 => " ".into(),
                    None => format!(", {}: ", field.name),
                };
                line += &format!("{}", Shown(field.holds, value));
                if field.name == "ship" && action.kind() != ActionKind::LaunchShip {
                    line += " ship";
                }
                remarks.extend(self.remark_on(action.kind(), field, value));
            }
        }
        remarks.extend(self.terms_of(action));
        remarks.extend(self.phase_ended_by(action).map(String::from));
        if word.fields.is_empty() && word.number > ActionKind::Pass as u16 {
            // A module's move is not known by its name alone.
            remarks.push(first_sentence(word.doc));
        }
        if !remarks.is_empty() {
            line += &format!(" [{}]", remarks.join("; "));
        }
        line.replace('_', " ")
    }

    fn remark_on(&self, kind: ActionKind, field: &Field, value: Value) -> Option<String> {
        match (value, field.holds) {
            (Value::Hex(hex), _) => self.about_hex(hex),
            (Value::Corner(corner), _) => self.about_corner(corner),
            (Value::Edge(edge), _) => self.about_edge(kind, edge),
            (Value::Seat(seat), _) => self.about_seat(seat),
            (Value::Name(number), _) if field.name == "ship" && kind != ActionKind::LaunchShip => {
                self.about_ship(*ShipNumber::PIECES.get(usize::from(number))?)
            }
            (Value::Name(number), FieldType::Name(words))
                if matches!(kind, ActionKind::PlayProgressCard | ActionKind::SpendFish) =>
            {
                Some(first_sentence(words.get(number)?.doc))
            }
            _ => None,
        }
    }

    /// Of the seat on turn, since no other moves a ship.
    fn about_ship(&self, kind: Piece) -> Option<String> {
        let mut pieces = self.pieces().into_iter();
        let ship = pieces.find(|it| it.kind == kind && it.owner == Some(self.turn()))?;
        Some(format!("it lies at {} with {}", ship.place, freight_name(ship.level)?))
    }

    fn phase_ended_by(&self, action: Action) -> Option<&'static str> {
        match action {
            Action::EndTurn if has_voyages(self) => Some("the movement phase follows"),
            Action::Pass if has_voyages(self) => Some("end the movement phase"),
            _ => None,
        }
    }

    fn about_hex(&self, hex: Hex) -> Option<String> {
        let (corners, edges) = (hex.corners().map(Place::from), hex.edges().map(Place::from));
        let buildings = self.pieces().into_iter().filter_map(|piece| {
            let (name, places) = match piece.kind {
                Piece::Settlement | Piece::City | Piece::HarborSettlement => {
                    (piece.kind.name(), &corners)
                }
                kind if ShipNumber::PIECES.contains(&kind) => ("ship", &edges),
                _ => return None,
            };
            Some(format!(
                "{} of {}",
                A(name),
                piece.owner.filter(|_| places.contains(&piece.place))?
            ))
        });
        let (tile, buildings) = (tile_name(self.tile(hex)?), join(buildings, ", "));
        Some(format!("on {tile}{}{buildings}", if buildings.is_empty() { "" } else { ", beside " }))
    }

    fn about_corner(&self, corner: Corner) -> Option<String> {
        self.index_of(corner)?;
        let tiles = corner.hexes().filter_map(|hex| self.tile(hex)).map(|tile| {
            let robber = if self.robber() == Some(tile.hex) { " with the robber" } else { "" };
            tile_name(tile) + robber
        });
        let map = self.map();
        let harbors = map.harbors().iter().filter(|it| it.edge.corners().contains(&corner));
        let harbors = harbors.map(|harbor| harbor_rate(harbor) + " harbor");
        Some(format!("on {}", join(tiles.chain(harbors), ", ")))
    }

    /// A road is chosen for where it leads, if it has one end that the viewer has not reached.
    fn about_edge(&self, kind: ActionKind, edge: Edge) -> Option<String> {
        self.index_of(edge)?;
        if matches!(kind, ActionKind::BuildRoad | ActionKind::BuildShip | ActionKind::BuildBridge) {
            let pieces = self.pieces();
            let is_reached = |end: Corner| {
                let own = pieces.iter().filter(|it| it.owner.is_some() && it.owner == self.seat());
                own.map(|it| it.place).any(|place| match place {
                    Place::Edge(edge) => edge.corners().contains(&end),
                    _ => place == end.into(),
                })
            };
            let ends = edge.corners();
            if is_reached(ends[0]) != is_reached(ends[1]) {
                let far = ends[usize::from(is_reached(ends[0]))];
                return Some(format!("toward {far} {}", self.about_corner(far)?));
            }
        }
        let tiles = edge.hexes().into_iter().filter_map(|hex| self.tile(hex));
        let mut tiles = Vec::from_iter(tiles.map(tile_name));
        tiles.dedup_by(|one, other| one == other && one == "sea");
        Some(format!("beside {}", tiles.join(", ")))
    }

    fn about_seat(&self, seat: Seat) -> Option<String> {
        self.seats().contains(seat).then(|| {
            let points = counted(self.victory_points(seat), "point");
            format!("{seat} has {points} and {}", counted(self.hand_size(seat), "card"))
        })
    }

    /// The trade that the action agrees to or turns down.
    fn terms_of(&self, action: Action) -> Option<String> {
        let offer = match action {
            Action::AcceptTrade | Action::RejectTrade => self.offers().next(),
            Action::ConfirmTrade { partner } => self.offers().find(|it| it.seat == partner),
            _ => None,
        }?;
        Some(format!("{} would give {} for {}", offer.seat, offer.give, offer.get))
    }
}

fn preposition(kind: ActionKind, field: &Field) -> Option<&'static str> {
    use ActionKind::*;
    Some(match field.name {
        "hex" if matches!(kind, MoveRobber | MovePirate) => "to",
        "corner" | "edge" if matches!(kind, MoveKnight | MoveShip | MoveCastleKnight) => "from",
        "edge" if kind == MoveWagon => "on",
        "edge" if kind == Sail => "to",
        "ship" if kind == PayWool => "for",
        "ship" if kind == TransferFreight => "on",
        "ship" if matches!(kind, ThrowOverboard | LandSettler | LandCrew | Deliver) => "from",
        "ship" if matches!(kind, PickUp | ChasePirateShip) => "with",
        "hex" | "corner" | "edge" if !kind.name().ends_with(field.name) => "at",
        "to" | "receiver" | "partners" => "to",
        "get" | "neutral" => "for",
        "victim" => "from",
        "partner" => "with",
        _ => return None,
    })
}

/// Of a doc comment, without the module or the price that it begins with.
fn first_sentence(doc: &str) -> String {
    let sentence = doc.split('.').next().unwrap_or(doc);
    let sentence = sentence.split_once(": ").map_or(sentence, |(_, rest)| rest);
    join(sentence.to_lowercase().split_whitespace(), " ")
}

struct Shown(FieldType, Value);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.show(self.1, f)
    }
}
