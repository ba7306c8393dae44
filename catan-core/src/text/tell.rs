//! Sentences about one game.

use alloc::{string::String, vec::Vec};

use super::{has_voyages, is_for_sale};
use crate::{
    ActionKind, Award, Counter, Phrase, Purchase, Seat, Table, Wording,
    state::NO_AWARD,
    wording::{Filler, Scene, SlotValue},
};

/// Sentences.
impl Wording {
    /// Puts an event, a question, a refusal, an action or an option into words. See [`Phrase`] for
    /// all that can be told.
    ///
    /// With a `table` it names places as players do, by terrains and numbers, and a prompt speaks
    /// of ships only if the game has them. Without one it gives coordinates. A table also brings
    /// the words of its edition.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let action = Action::MoveRobber { hex: Hex::new(0, -2) };
    /// assert_eq!(Wording::new().tell(action, None), "move the robber to (0,-2)");
    /// assert_eq!(Wording::new().tell(action, Some(&game)), "move the robber to the mountains 10");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn tell(&self, phrase: impl Into<Phrase>, table: Option<&Table>) -> String {
        self.tell_phrase(&phrase.into(), table)
    }

    /// What a player looks for on a seat's sheet, or with `None` on the game's, in a few words each:
    /// awards, and the counters that matter now. Points and hands are no part of it.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(Wording::new().notes(&game, None), ["25 development cards left"]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn notes(&self, table: &Table, seat: Option<Seat>) -> Vec<String> {
        let mut phrases = Vec::new();
        if seat.is_some_and(|seat| table.resigned().contains(seat)) {
            phrases.push(Phrase::new("text", "resigned", []));
        }
        let held = Award::ALL.iter().filter(|&&it| seat.is_some() && table.holder(it) == seat);
        phrases.extend(held.map(|award| Phrase::new("award", award.name(), [])));
        for &counter in Counter::ALL {
            if let Some(value) = table.counter(seat, counter)
                && is_notable(table, seat, counter, value)
            {
                let slots = [("value", value.into_slot()), ("seat", seat.into_slot())];
                phrases.push(Phrase::new("note", counter.name(), slots));
            }
        }
        phrases.iter().map(|phrase| self.tell_phrase(phrase, Some(table))).collect()
    }

    /// The wording in the edition of `table`, also for what is told without it.
    #[cfg(any(feature = "agents", feature = "render"))]
    pub(crate) fn in_edition_of(mut self, table: &Table) -> Self {
        self.is_sixth_edition = table.is_sixth_edition();
        self
    }

    fn tell_phrase(&self, phrase: &Phrase, table: Option<&Table>) -> String {
        let (tile, mut filler) = (|hex| table?.tile(hex), Filler::new(self));
        filler.is_sixth_edition = table.map_or(self.is_sixth_edition, Table::is_sixth_edition);
        filler.scene = table.map(|table| {
            let rules = table.rules();
            Scene {
                tile: &tile,
                neutrals: rules.owners.outside(rules.players),
                may_trade: crate::game::with_state!(&table.0, state => state.turn.rights.trade_with_bank),
                has_ships: rules.has_sea(),
                has_voyages: has_voyages(table),
                has_pirate: rules.actions.contains(&ActionKind::MovePirate),
            }
        });
        filler.tell(phrase)
    }
}

/// A supply matters when it runs low, a stock of the game always, and the rest unless it is 0.
fn is_notable(table: &Table, seat: Option<Seat>, counter: Counter, value: i32) -> bool {
    use Counter::*;
    let is_player = seat.is_some_and(|seat| table.seats().contains(seat));
    match counter {
        PublicVictoryPoints
        | VictoryPointTarget
        | HandSize
        | NewDevelopmentCardCount
        | TurnNumber => false,
        // These are among a seat's points.
        AreaBonus | GiftPoints | LaidCards | DefenderCards if is_player => false,
        RoadLength => value > 0 && table.rules().road_minimum != NO_AWARD,
        _ if seat.is_some() && !is_player => false,
        HandLimit => value != i32::from(table.rules().config.options.discard_limit()),
        CitiesLeft => value <= 1 && is_for_sale(table, Purchase::City),
        ShipsLeft if has_voyages(table) => value == 0,
        RoadsLeft | ShipsLeft | CrewsLeft => value <= 3,
        SettlementsLeft | HarborSettlementsLeft | CastleKnightsLeft => value <= 1,
        SettlersLeft => value == 0,
        BridgesLeft | BasicKnightsLeft | StrongKnightsLeft | MightyKnightsLeft | WallsLeft => {
            value == 0
        }
        DeckSize => is_for_sale(table, Purchase::DevelopmentCard),
        ScienceCards | TradeCards | PoliticsCards | TradeTokens | FishTokens => {
            is_player && value > 0
        }
        ActiveStrength | VillageCloth => !is_player || value > 0,
        PastureTiles | FieldsTiles | BarbarianPosition | BarbarianStrength | CamelsLeft
        | BarbariansLeft | FishHaulsLeft => true,
        _ => value != 0,
    }
}
