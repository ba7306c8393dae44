//! A view in words.

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

use super::{counted, drawing, freight_name, harbor_rate, is_for_sale, join, tile_name};
use crate::{
    Award, Card, Counter, HarborKind, Piece, Placed, Point, Purchase, Seat, ShipNumber, Terrain,
    Track, View, Wonder, words::Spaced,
};

/// Text.
impl View<'_> {
    /// What the viewer may know, in five paragraphs: a drawing of the board; its hexes, harbors
    /// and pieces as lists; the rules, the bank, the prices and the public numbers; the standing;
    /// and the viewer's cards, with what is being asked. [`describe`](Self::describe) words the
    /// actions.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let text = game.view(Seat::new(0)).to_text();
    /// assert!(text.ends_with("You hold 1 brick, 1 lumber, 1 ore.\nYou are to roll the dice."));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn to_text(&self) -> String {
        let (drawn, other): (Vec<_>, Vec<_>) =
            (self.pieces().into_iter()).filter(|piece| piece.kind != Piece::Robber).partition(
                |piece| drawing::letter(piece.kind).is_some() && level_text(*piece).is_none(),
            );
        let paragraphs = [
            [drawing::draw(self), list_pieces(other)].concat(),
            [self.list_places(), list_pieces(drawn)].concat(),
            self.list_numbers(),
            self.list_standing(),
            self.list_situation(),
        ];
        join(paragraphs.map(|lines| lines.join("\n")), "\n\n")
    }

    fn list_places(&self) -> Vec<String> {
        let map = self.map();
        let tiles = map.tiles().iter().filter(|tile| tile.terrain != Terrain::Sea);
        let tiles = tiles.map(|&tile| format!("{} {}", tile.hex, tile_name(tile)));
        let mut lines = vec![format!("hexes: {}", join(tiles, ", "))];
        lines.extend(map.harbors().iter().map(|harbor| {
            format!("{} harbor: {}", harbor_rate(harbor), join(harbor.edge.corners(), ", "))
        }));
        lines.extend(self.robber().map(|hex| format!("robber: {hex}")));
        lines
    }

    fn list_numbers(&self) -> Vec<String> {
        let prices = Purchase::ALL.iter().map(|&purchase| (purchase, self.cost(purchase)));
        let prices = prices.filter(|(_, price)| !price.is_empty());
        let prices = prices.map(|(purchase, price)| format!("{} {price}", Spaced(purchase.name())));
        let modules = self.modules().map(|module| format!(", {}", Spaced(module.name())));
        let mut lines = vec![
            format!("rules: base game{}", join(modules, "")),
            format!("bank: {}", self.bank()),
            format!("prices: {}", join(prices, "; ")),
            format!("game: {}", self.counters(None)),
        ];
        lines.extend(
            self.seats().into_iter().map(|it| format!("{it}: {}", self.counters(Some(it)))),
        );
        lines.extend(self.seat().map(|seat| {
            format!("the bank gives you 1 card for any of: {}", self.trade_rates(seat))
        }));
        lines
    }

    fn counters(&self, seat: Option<Seat>) -> String {
        use Counter::{CitiesLeft, HandSize, PublicVictoryPoints, VictoryPointTarget};
        let shown = Counter::ALL.iter().filter_map(|&counter| {
            let is_in_standing =
                matches!(counter, PublicVictoryPoints | VictoryPointTarget | HandSize);
            let is_unused = counter == CitiesLeft && !is_for_sale(self, Purchase::City);
            let value = self.counter(seat, counter).filter(|_| !is_in_standing && !is_unused)?;
            Some(format!("{} {}", Spaced(counter.name()), counter.value_text(value)))
        });
        join(shown, ", ")
    }

    fn list_standing(&self) -> Vec<String> {
        let line = |seat| {
            let you = if self.seat() == Some(seat) { " (you)" } else { "" };
            let target = self.counter(seat, Counter::VictoryPointTarget).unwrap_or_default();
            let (points, cards) =
                (self.victory_points(seat), counted(self.hand_size(seat), "card"));
            let awards = Award::ALL.iter().filter(|&&award| self.holder(award) == Some(seat));
            let awards = join(awards.map(|award| format!(", {}", Spaced(award.name()))), "");
            let resigned = if self.resigned().contains(seat) { ", has resigned" } else { "" };
            format!("{seat}{you}: {points}/{target} points, {cards}{awards}{resigned}")
        };
        self.seats().into_iter().map(line).collect()
    }

    fn list_situation(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some([red, yellow]) = self.dice() {
            lines.push(format!("The dice show {red} and {yellow}."));
        }
        let offers = self.offers();
        lines
            .extend(offers.map(|it| format!("{} would give {} for {}.", it.seat, it.give, it.get)));
        if self.seat().is_some() {
            let held = Card::ALL.iter().filter(|&&card| self.held(card) > 0);
            let held =
                join(held.map(|&it| format!("{} {}", self.held(it), Spaced(it.name()))), ", ");
            lines.push(format!("You hold {}.", if held.is_empty() { "nothing" } else { &held }));
        }
        let gold = self.seat().and_then(|seat| self.counter(seat, Counter::Gold));
        lines.extend(gold.map(|gold| format!("You have {gold} gold.")));
        for (ship, counter) in ShipNumber::PIECES.into_iter().zip(ShipNumber::POINT_COUNTERS) {
            if let Some(steps @ 1..) = self.counter(None, counter) {
                lines.push(format!(
                    "The {} has {} left.",
                    Spaced(ship.name()),
                    counted(steps, "step")
                ));
            }
        }
        let own = self.seat().and_then(|seat| self.decision_for(seat));
        let prompt = |wanted| crate::Wording::new().tell(wanted, Some(self));
        lines.push(match (own, self.decision(), self.winner()) {
            (Some(wanted), ..) => format!("You are to {}.", prompt(wanted)),
            (_, Some(wanted), _) => match wanted.seat {
                Some(seat) => format!("Now {seat} is to {}.", prompt(wanted)),
                None => format!("Now chance is to {}.", prompt(wanted)),
            },
            (.., Some(winner)) => format!("The game is over: {winner} has won."),
            _ => "The game is over: nobody can win.".into(),
        });
        lines
    }
}

/// A line for each owner and kind.
fn list_pieces(pieces: Vec<Placed>) -> Vec<String> {
    let mut groups = BTreeMap::<_, Vec<String>>::new();
    for (index, &piece) in pieces.iter().enumerate() {
        let mut level = level_text(piece).map_or(String::new(), |text| format!(" {text}"));
        if piece.kind == Piece::Crew {
            if pieces[..index].contains(&piece) {
                continue;
            }
            level = format!(" count {}", pieces.iter().filter(|&&it| it == piece).count());
        }
        groups
            .entry((piece.owner, piece.kind))
            .or_default()
            .push(format!("{}{level}", piece.place));
    }
    let line = |((owner, kind), places): ((Option<Seat>, Piece), Vec<String>)| {
        let owner = owner.map_or(String::new(), |seat| format!(" of {seat}"));
        format!("{}{owner}: {}", Spaced(kind.name()), places.join(", "))
    };
    groups.into_iter().map(line).collect()
}

/// What [`Piece`] says that a level means.
fn level_text(Placed { kind, level, .. }: Placed) -> Option<String> {
    let text = match kind {
        Piece::Knight | Piece::CastleKnight if level > 0 => {
            format!("{}active, strength {}", if level > 4 { "" } else { "in" }, level % 4)
        }
        Piece::Metropolis => Track::from_number(level)?.name().into(),
        Piece::WonderSite => Wonder::from_number(level)?.name().into(),
        Piece::Camel => format!("head {}", Point::from_number(level)?),
        Piece::Gift => match HarborKind::from_number(level) {
            Some(harbor) => format!("{harbor} harbor"),
            None => (if level == 6 { "point" } else { "development card" }).into(),
        },
        Piece::HarborSettlement => format!("holds {}", freight_name(level)?),
        _ if ShipNumber::PIECES.contains(&kind) => format!("carries {}", freight_name(level)?),
        Piece::Lair => "not yet captured".into(),
        Piece::DieFace => format!("counts on a roll of {level}"),
        _ if level == 0 => return None,
        Piece::Road => "damaged".into(),
        Piece::Ship => "warship".into(),
        Piece::Village => format!("cloth {level}"),
        Piece::VillageNumber | Piece::FishingGround => format!("number {level}"),
        Piece::Fortress => format!("strength {level}"),
        Piece::Barbarian => format!("count {level}"),
        _ => format!("level {level}"),
    };
    Some(text.replace('_', " "))
}
