//! Who may know what of an event. The match has no default, so a new event does not compile until
//! it is classed as secret or public.

use super::Event;
use crate::Seat;

/// Blanks a secret, unless the viewer is one of the `parties` to it.
fn hide<T>(secret: &mut Option<T>, viewer: Option<Seat>, parties: &[Seat]) {
    if !viewer.is_some_and(|seat| parties.contains(&seat)) {
        *secret = None;
    }
}

impl Event {
    /// The event as `viewer` may know it. `None` is a spectator, and so is a seat that is not
    /// playing, since an event does not know its game.
    ///
    /// ```
    /// # use catan_core::*;
    /// let event = Event::from_json(r#"{"type": "drew", "seat": 1, "card": "knight"}"#)?;
    /// assert_eq!(event.seen_by(Seat::new(1)), event);
    /// assert!(matches!(event.seen_by(Seat::new(0)), Event::Drew { card: None, .. }));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn seen_by(mut self, viewer: impl Into<Option<Seat>>) -> Self {
        let viewer = viewer.into();
        match &mut self {
            Self::Stole { seat, victim: other, resource }
            | Self::Gave { seat, receiver: other, resource } => {
                hide(resource, viewer, &[*seat, *other])
            }
            Self::Drew { seat, card }
            | Self::DrewProgressCard { seat, card, .. }
            | Self::DiscardedProgressCard { seat, card, .. }
            | Self::Caught { seat, card } => hide(card, viewer, &[*seat]),
            Self::CardShown { seat, victim, card } | Self::Spied { seat, victim, card, .. } => {
                hide(card, viewer, &[*seat, *victim])
            }
            Self::HandShown { seat, victim, cards } => hide(cards, viewer, &[*seat, *victim]),

            // These are public.
            Self::TurnStarted { .. }
            | Self::Rolled { .. }
            | Self::Rerolled { .. }
            | Self::Produced { .. }
            | Self::BankShort { .. }
            | Self::Paid { .. }
            | Self::Received { .. }
            | Self::Built { .. }
            | Self::MustDiscard { .. }
            | Self::Discarded { .. }
            | Self::RobberMoved { .. }
            | Self::Played { .. }
            | Self::Monopolized { .. }
            | Self::MaritimeTraded { .. }
            | Self::TradeOffered { .. }
            | Self::TradeAccepted { .. }
            | Self::TradeRejected { .. }
            | Self::TradeCountered { .. }
            | Self::Traded { .. }
            | Self::TradeCanceled { .. }
            | Self::RoadLengthChanged { .. }
            | Self::AwardChanged { .. }
            | Self::PointsChanged { .. }
            | Self::Revealed { .. }
            | Self::GameOver { .. }
            | Self::Resigned { .. }
            | Self::Removed { .. }
            | Self::TileChanged { .. }
            | Self::CounterChanged { .. }
            | Self::Moved { .. }
            | Self::LevelChanged { .. }
            | Self::DrewFaceUp { .. }
            | Self::DieRolled { .. }
            | Self::EcologyRolled { .. }
            | Self::EventCardDrawn { .. }
            | Self::NewYear
            | Self::RoadDamaged { .. }
            | Self::RoadRepaired { .. }
            | Self::EventDieRolled { .. }
            | Self::Improved { .. }
            | Self::BarbariansAttacked { .. }
            | Self::FleetNamed { .. }
            | Self::HarborReceived { .. }
            | Self::HarborPlaced { .. }
            | Self::FleetAttacked { .. }
            | Self::WonderClaimed { .. }
            | Self::VillageReached { .. }
            | Self::FishSpent { .. }
            | Self::CamelNamed { .. }
            | Self::LandingRolled { .. }
            | Self::BattleWon { .. }
            | Self::Delivered { .. } => {}
        }
        self
    }
}
