use crate::{Seat, cards::Developments, seat::BySeat};

/// Where a turn stands when the agenda is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// The agenda holds the placement rounds.
    #[default]
    Setup,
    Roll,
    Main,
    /// The main phase, with an offer open.
    Offer,
    Over,
}

/// What the seat on turn may do besides building. A whole turn has every right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rights {
    pub(crate) play_cards: bool,
    pub(crate) trade_with_bank: bool,
    pub(crate) trade_with_players: bool,
    /// To move pieces, and to spend what is not a card.
    pub(crate) maneuver: bool,
    pub(crate) win: bool,
}

impl Rights {
    pub(crate) const ALL: Self = Self {
        play_cards: true,
        trade_with_bank: true,
        trade_with_players: true,
        maneuver: true,
        win: true,
    };
}

/// What lasts for one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) phase: Phase,
    pub(crate) rights: Rights,
    /// Counts from 1, and only turns with a roll.
    pub(crate) number: u32,
    /// The last roll of this turn, or zeros.
    pub(crate) dice: [u8; 2],
    pub(crate) card_played: bool,
    /// Whether something was paid for, when that ends trading.
    pub(crate) trading_ended: bool,
    /// The offers of the seat on turn, for `listed_offers`.
    pub(crate) offers_made: u8,
    /// Each seat's offers and counter-offers. They are counted only where there is a cap.
    pub(crate) capped_offers: BySeat<u8>,
    /// The development cards bought in this turn.
    pub(crate) bought: Developments,
}

impl Turn {
    /// The sum of the dice, once they are rolled.
    pub(crate) fn roll(&self) -> Option<u8> {
        Some(self.dice[0] + self.dice[1]).filter(|&sum| sum > 0)
    }
}
