//! Setting the table.

use catan_core::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::shorthand::*;

/// A config and a position, both as JSON.
#[derive(Clone, Debug)]
pub struct Scene {
    config: Value,
    position: Value,
}

/// Four players on the beginners' map, with no piece and no card. Chance is manual, and blue is in
/// the main phase.
pub fn scene() -> Scene {
    Scene {
        config: json!({"players": 4, "board": "beginner", "chance": "manual"}),
        position: json!({"rolled": true, "seats": []}),
    }
}

/// The config.
impl Scene {
    /// Sets any key of the config.
    pub fn config(mut self, key: &str, value: impl Serialize) -> Self {
        self.config[key] = json!(value);
        self
    }

    pub fn players(self, players: u8) -> Self {
        self.config("players", players)
    }

    pub fn module(mut self, module: Module) -> Self {
        append(&mut self.config["modules"], [module]);
        self
    }

    pub fn option(mut self, name: &str, value: impl Serialize) -> Self {
        self.config["options"][name] = json!(value);
        self
    }

    /// A [`Board`], a [`Map`], or the JSON of either.
    pub fn board(self, board: impl Serialize) -> Self {
        self.config("board", board)
    }

    /// Seeded chance in place of manual.
    pub fn seeded(self, seed: u64) -> Self {
        self.config("chance", Chance::Seeded).config("seed", seed)
    }
}

/// The position. Pieces and cards add to those already there.
impl Scene {
    /// Sets any key of the position.
    pub fn set(mut self, key: &str, value: impl Serialize) -> Self {
        self.position[key] = json!(value);
        self
    }

    /// Sets any key of one seat.
    pub fn set_for(mut self, seat: Seat, key: &str, value: impl Serialize) -> Self {
        self.seat(seat)[key] = json!(value);
        self
    }

    /// Adds to any list of one seat.
    pub fn pieces<P: Serialize>(
        mut self,
        seat: Seat,
        key: &str,
        places: impl IntoIterator<Item = P>,
    ) -> Self {
        append(&mut self.seat(seat)[key], places);
        self
    }

    pub fn turn(self, seat: Seat) -> Self {
        self.set("turn", seat)
    }

    pub fn before_roll(self) -> Self {
        self.set("rolled", false)
    }

    pub fn robber(self, hex: Hex) -> Self {
        self.set("robber", hex)
    }

    pub fn holder(self, award: Award, seat: Seat) -> Self {
        self.set(award.name(), seat)
    }

    pub fn roads(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self {
        self.pieces(seat, "roads", edges)
    }

    pub fn settlements(self, seat: Seat, corners: impl IntoIterator<Item = Corner>) -> Self {
        self.pieces(seat, "settlements", corners)
    }

    pub fn cities(self, seat: Seat, corners: impl IntoIterator<Item = Corner>) -> Self {
        self.pieces(seat, "cities", corners)
    }

    /// The four colors' pieces of the beginners' layout, without their cards.
    pub fn beginners_pieces(self) -> Self {
        BEGINNERS.into_iter().fold(self, |scene, (seat, settlements, roads)| {
            scene.settlements(seat, settlements).roads(seat, roads)
        })
    }

    /// Cities, and then settlements, that are worth this much. They take the first free tops of
    /// hexes from the south-west on, so a test should keep its own business to the north.
    pub fn worth(mut self, seat: Seat, points: usize) -> Self {
        let taken = self.position["seats"].to_string();
        let tops = [(3, -3..=0), (2, -3..=1), (1, -3..=2)];
        let tops = tops.into_iter().flat_map(|(r, qs)| qs.map(move |q| n(q, r)));
        let mut free = tops.filter(|top| !taken.contains(&json!(top).to_string()));
        let cities = (points / 2).min(4);
        self = self.cities(seat, free.by_ref().take(cities));
        self.settlements(seat, free.take(points - 2 * cities))
    }

    /// Resource cards, as [`cards`] reads them.
    pub fn hand(self, seat: Seat, text: &str) -> Self {
        cards(text).iter().fold(self, |scene, (resource, count)| {
            scene.count(seat, "hand", resource.name(), count)
        })
    }

    /// Development cards from earlier turns.
    pub fn holding(self, seat: Seat, cards: impl IntoIterator<Item = Card>) -> Self {
        let add = |scene: Self, card: Card| scene.count(seat, "development_cards", card.name(), 1);
        cards.into_iter().fold(self, add)
    }

    pub fn knights_played(self, seat: Seat, count: u8) -> Self {
        self.set_for(seat, "knights_played", count)
    }

    fn count(mut self, seat: Seat, pile: &str, name: &str, more: u8) -> Self {
        let count = &mut self.seat(seat)[pile][name];
        *count = json!(count.as_u64().unwrap_or(0) + u64::from(more));
        self
    }

    fn seat(&mut self, seat: Seat) -> &mut Value {
        let seats = self.position["seats"].as_array_mut().expect("the seats are a list");
        seats.resize(seats.len().max(seat.index() + 1), json!({}));
        &mut seats[seat.index()]
    }
}

/// Starting.
impl Scene {
    /// The game at this position.
    #[track_caller]
    pub fn start(&self) -> Game {
        self.try_start().expect("the scene is a possible one")
    }

    /// The sentence with which this position, or its config, is refused.
    #[track_caller]
    pub fn fault(&self) -> String {
        self.try_start().expect_err("the scene is an impossible one").to_string()
    }

    /// New games from the seeds below `count`.
    pub fn deals(&self, count: u64) -> impl Iterator<Item = Game> + use<> {
        let config = Config::from_json(&self.config.to_string()).expect("the config is readable");
        (0..count).map(move |seed| Game::new(config.clone().seed(seed)).expect("it is possible"))
    }

    pub fn try_start(&self) -> Result<Game, Error> {
        let mut config = self.config.clone();
        config["position"] = self.position.clone();
        Game::new(Config::from_json(&config.to_string())?)
    }

    /// A game from its very beginning, with the config alone.
    #[track_caller]
    pub fn new_game(&self) -> Game {
        self.try_new_game().expect("the config is a possible one")
    }

    pub fn try_new_game(&self) -> Result<Game, Error> {
        Game::new(Config::from_json(&self.config.to_string())?)
    }
}

fn append<T: Serialize>(list: &mut Value, items: impl IntoIterator<Item = T>) {
    let mut all = list.as_array().cloned().unwrap_or_default();
    all.extend(items.into_iter().map(|item| json!(item)));
    *list = all.into();
}
