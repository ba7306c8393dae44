//! What a game is waiting for, and how it ends.

use alloc::string::String;
use core::fmt;

use crate::{
    Corner, Seat, Seats,
    schema::{self, Message},
    wire::{kinds, serde_via_wire},
};

kinds! {
    /// The variants of [`Question`], without their fields.
    ///
    /// ```
    /// assert_eq!(catan_core::QuestionKind::Discard.name(), "discard");
    /// ```
    pub enum QuestionKind;

    /// What a seat, or chance, is asked to do. Its `Display` form is a prompt.
    ///
    /// ```
    /// # use catan_core::*;
    /// let question = Game::new(Config::new(4))?.decision().unwrap().question;
    /// assert_eq!(question.kind(), QuestionKind::PlaceSettlement);
    /// assert_eq!(question.to_string(), "place a settlement");
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Question as "question", growing = all(), {
        /// Roll the dice.
        /// A development card may come first.
        Roll = 1 "roll",
        /// Build, trade or end the turn.
        Main = 2 "main",
        /// Answer the offer.
        AnswerOffer = 3 "answer_offer",
        /// Confirm or cancel the offer.
        CloseOffer = 4 "close_offer",
        /// Place a settlement.
        PlaceSettlement = 5 "place_settlement" {
            /// Whether it brings the starting cards.
            yields: bool,
        },
        /// Place a road at the new settlement.
        PlaceRoad = 6 "place_road" {
            /// Where the settlement stands.
            corner: Corner,
        },
        /// Discard.
        Discard = 7 "discard",
        /// Move the robber.
        MoveRobber = 8 "move_robber",
        /// Choose whom to rob.
        Steal = 9 "steal" {
            /// Who may be chosen.
            victims: Seats,
        },
        /// Place a free road.
        FreeRoad = 10 "free_road",
        /// Give the roll of the dice.
        /// This and the two that follow are asked of chance.
        Dice = 11 "dice",
        /// Give the stolen card.
        StolenCard = 12 "stolen_card" {
            /// Who takes it.
            thief: Seat,
            /// Who loses it.
            victim: Seat,
        },
        /// Give the development card that is drawn.
        DevelopmentCard = 13 "development_card",
        /// Take a resource from the bank.
        TakeResource = 100 "take_resource",
        /// Choose a desert for the robber.
        ChooseDesert = 101 "choose_desert",
        /// Rob any one player or pass.
        MaySteal = 102 "may_steal",
        /// Give the roll of the ecology die.
        /// It is asked of chance.
        EcologyDie = 200 "ecology_die",
        /// Choose the hex that turns to desert.
        ExhaustHex = 201 "exhaust_hex",
        /// Give the event card that is turned up.
        /// It is asked of chance.
        EventCard = 300 "event_card",
        /// Choose a card for the next player.
        GiveToNeighbor = 301 "give_to_neighbor",
        /// Give a card to a player with fewer points.
        GiveAssistance = 302 "give_assistance",
        /// Choose a road to damage.
        DamageRoad = 303 "damage_road",
        /// Place a neutral color's first settlement.
        PlaceNeutral = 400 "place_neutral",
        /// Build a settlement for a neutral color.
        NeutralSettlement = 401 "neutral_settlement",
        /// Build a road for a neutral color.
        NeutralRoad = 402 "neutral_road",
        /// Give a card back.
        GiveBack = 403 "give_back",
    }
}

impl Question {
    /// Whether the seats' answers do not bear on each other, and so are taken in any order.
    pub(crate) fn takes_any_order(self) -> bool {
        matches!(self, Self::Discard | Self::GiveToNeighbor)
    }

    /// Whether this node of chance gives the number that produces.
    pub(crate) fn is_production(self) -> bool {
        matches!(self, Self::Dice | Self::EventCard)
    }
}

/// The first line of the variant's doc comment, which is written to follow "seat 0 must".
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.word().doc.lines().next().unwrap_or_default();
        let mut prompt = String::from(line.trim().trim_end_matches('.'));
        prompt[..1].make_ascii_lowercase();
        f.write_str(&prompt)
    }
}

/// What a game wants next, and from whom.
///
/// ```
/// # use catan_core::*;
/// let decision = Game::new(Config::new(4))?.decision().unwrap();
/// assert_eq!((decision.seat, decision.count), (Some(Seat::new(0)), 1));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Decision {
    /// Who must answer, or `None` for chance.
    pub seat: Option<Seat>,
    /// What is asked.
    pub question: Question,
    /// How many are still owed: cards to discard, say, or free roads. Otherwise 1.
    pub count: u8,
}

kinds! {
    /// The variants of [`Outcome`], without their fields.
    ///
    /// ```
    /// assert_eq!(catan_core::OutcomeKind::Won.name(), "won");
    /// ```
    pub enum OutcomeKind;

    /// How a game ended.
    ///
    /// ```
    /// # use catan_core::*;
    /// match Game::new(Config::new(4))?.outcome() {
    ///     Some(Outcome::Won { winner, .. }) => println!("{winner} won"),
    ///     Some(_) => println!("nobody won"),
    ///     None => println!("still playing"),
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Outcome as "outcome", growing = all(), {
        /// A seat reached its target.
        Won = 1 "won" {
            /// Who won.
            winner: Seat,
        },
        /// Nobody can ever reach the target.
        Stalemate = 2 "stalemate",
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        schema::show_message(self, f)
    }
}

serde_via_wire!(Question, Outcome);
