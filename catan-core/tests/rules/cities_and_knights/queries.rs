//! What the tests of Cities & Knights ask of a game and its events.

use super::scenes::*;

pub trait KnightsQueries {
    /// Answers a question that `seat` alone must be asked, and checks what every view says of it.
    fn answer(&mut self, seat: Seat, question: Asked, action: Action) -> Vec<Event>;
    /// The owner and the level of a piece on a corner.
    fn piece_on(&self, piece: Piece, corner: Corner) -> Option<(Seat, u8)>;
    /// The owner, strength and activity of a knight.
    fn knight_on(&self, corner: Corner) -> Option<(Seat, u8, bool)>;
    fn progress_of(&self, seat: Seat) -> Vec<Card>;
    /// The points, in `ORDER`.
    fn scores(&self) -> [i32; 4];
    /// Asserts that these are all the legal actions.
    fn assert_choices(&self, actions: impl IntoIterator<Item = Action>);
    /// Asserts that red is free to play on.
    fn assert_resolved(&self);
}

impl KnightsQueries for Game {
    #[track_caller]
    fn answer(&mut self, seat: Seat, question: Asked, action: Action) -> Vec<Event> {
        assert_eq!((self.waiting_on(), self.asks()), (seats([seat]), question));
        let listed = self.legal_actions_for(seat);
        assert!(listed.contains(&action), "{action} is not among {listed:?}");
        for viewer in self.seats() {
            let view = View::from_json(&self.view(viewer).to_json()).unwrap();
            assert_eq!(view.decision(), self.decision());
            if viewer == seat {
                assert_eq!(view.legal_actions(), listed);
            } else {
                assert_eq!(view.legal_actions(), []);
                assert_eq!(self.refused_as(viewer, action), "not_your_move");
            }
        }
        self.play_as(seat, action)
    }

    fn piece_on(&self, piece: Piece, corner: Corner) -> Option<(Seat, u8)> {
        let found =
            self.pieces().into_iter().find(|at| (at.kind, at.place) == (piece, corner.into()));
        found.map(|at| (at.owner.unwrap(), at.level))
    }

    fn knight_on(&self, corner: Corner) -> Option<(Seat, u8, bool)> {
        self.piece_on(Piece::Knight, corner).map(|(seat, level)| (seat, level % 4, level > 4))
    }

    fn progress_of(&self, seat: Seat) -> Vec<Card> {
        let cards = Card::ALL.iter().filter(|card| card.track().is_some());
        cards.flat_map(|&card| vec![card; self.held(seat, card).into()]).collect()
    }

    fn scores(&self) -> [i32; 4] {
        ORDER.map(|seat| self.victory_points(seat))
    }

    #[track_caller]
    fn assert_choices(&self, actions: impl IntoIterator<Item = Action>) {
        assert_eq!(set(self.legal_actions()), set(actions));
    }

    #[track_caller]
    fn assert_resolved(&self) {
        assert_eq!((self.to_move(), self.asks()), (Some(RED), Asked::Main));
    }
}

/// The events as one viewer is told them.
pub fn told_to(viewer: impl Into<Option<Seat>> + Copy, events: &[Event]) -> serde_json::Value {
    told(&events.iter().map(|event| event.seen_by(viewer)).collect::<Vec<_>>())
}

/// The events of one kind.
pub fn only(kind: Told, events: &[Event]) -> serde_json::Value {
    told(&events.iter().copied().filter(|event| event.kind() == kind).collect::<Vec<_>>())
}
