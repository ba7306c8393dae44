//! Playing a scene, and looking at it.

use catan_core::*;

/// Steps that must succeed or must be refused. Each that succeeds is followed by a check of the
/// invariants and of the game's save.
pub trait Playing {
    /// Plays for whoever is to move.
    fn play(&mut self, action: Action) -> Vec<Event>;
    fn play_as(&mut self, seat: Seat, action: Action) -> Vec<Event>;

    /// The code with which `action` is refused. It must be unlisted, and must change nothing.
    fn refused(&self, action: Action) -> &'static str;
    fn refused_as(&self, seat: Seat, action: Action) -> &'static str;

    /// The legal actions of one kind.
    fn listed(&self, kind: ActionKind) -> Vec<Action>;
    /// Whether `action` is listed. If so, it must be accepted too, and otherwise refused.
    fn allows(&self, action: Action) -> bool;
    /// What is asked now.
    fn asks(&self) -> QuestionKind;
    /// Every player's hand.
    fn hands(&self) -> Vec<Cards>;
    /// Where a seat's pieces of one kind are.
    fn places(&self, seat: Seat, piece: Piece) -> Vec<Place>;
    /// A counter that the game must have.
    fn count(&self, seat: impl Into<Option<Seat>>, counter: Counter) -> i32;
    /// Ends turns, rolling 2 in each, until `seat` is about to roll.
    fn pass_to(&mut self, seat: Seat);

    /// Plays the first listed action until the placement rounds are over, and says who placed
    /// each of the players' settlements.
    fn set_up(&mut self) -> Vec<usize>;

    /// Asserts the hands of the first seats, and that the others are empty.
    #[track_caller]
    fn assert_hands<const N: usize>(&self, texts: [&str; N]) {
        let (found, mut wanted) = (self.hands(), texts.map(super::cards).to_vec());
        wanted.resize(found.len().max(N), Cards::NONE);
        assert_eq!(found, wanted);
    }

    /// Asserts that exactly these actions of a kind are listed, in any order.
    #[track_caller]
    fn assert_listed(&self, kind: ActionKind, actions: impl IntoIterator<Item = Action>) {
        assert_eq!(super::set(self.listed(kind)), super::set(actions));
    }

    /// The game after these actions.
    #[track_caller]
    fn after(&self, actions: impl IntoIterator<Item = Action>) -> Self
    where
        Self: Clone,
    {
        let mut game = self.clone();
        game.play_all(actions);
        game
    }

    /// The game after a roll of this sum.
    #[track_caller]
    fn after_roll(&self, sum: u8) -> Self
    where
        Self: Clone,
    {
        self.after([Action::Roll, super::dice(sum)])
    }

    /// Plays the actions in order.
    #[track_caller]
    fn play_all(&mut self, actions: impl IntoIterator<Item = Action>) -> Vec<Event> {
        let mut events = Vec::new();
        for action in actions {
            events.extend(self.play(action));
        }
        events
    }

    /// Rolls this sum.
    #[track_caller]
    fn roll(&mut self, sum: u8) -> Vec<Event> {
        self.play_all([Action::Roll, super::dice(sum)])
    }

    /// Buys a development card, which turns out to be `card`.
    #[track_caller]
    fn buy(&mut self, card: Card) -> Vec<Event> {
        self.play_all([Action::BuyDevelopmentCard, Action::Draw { card }])
    }

    /// Robs `victim`, and gets `card`.
    #[track_caller]
    fn steal(&mut self, victim: Seat, card: Card) -> Vec<Event> {
        self.play_all([Action::Steal { victim }, Action::Draw { card }])
    }
}

impl Playing for Game {
    #[track_caller]
    fn play(&mut self, action: Action) -> Vec<Event> {
        let verdict = self.apply(action);
        accepted(self, action, verdict)
    }

    #[track_caller]
    fn play_as(&mut self, seat: Seat, action: Action) -> Vec<Event> {
        let verdict = self.apply_as(seat, action);
        accepted(self, action, verdict)
    }

    #[track_caller]
    fn refused(&self, action: Action) -> &'static str {
        assert!(!self.legal_actions().contains(&action), "{action} is listed");
        refusal(self, action, |game| game.apply(action))
    }

    #[track_caller]
    fn refused_as(&self, seat: Seat, action: Action) -> &'static str {
        assert!(!self.legal_actions_for(seat).contains(&action), "{action} is listed for {seat}");
        refusal(self, action, |game| game.apply_as(seat, action))
    }

    fn listed(&self, kind: ActionKind) -> Vec<Action> {
        self.legal_actions().into_iter().filter(|action| action.kind() == kind).collect()
    }

    #[track_caller]
    fn allows(&self, action: Action) -> bool {
        let is_listed = self.legal_actions().contains(&action);
        if is_listed {
            self.clone().play(action);
        } else {
            self.refused(action);
        }
        is_listed
    }

    #[track_caller]
    fn asks(&self) -> QuestionKind {
        self.decision().expect("the game goes on").question.kind()
    }

    fn hands(&self) -> Vec<Cards> {
        self.seats().into_iter().map(|seat| self.hand(seat)).collect()
    }

    fn places(&self, seat: Seat, piece: Piece) -> Vec<Place> {
        let is_wanted = |placed: &Placed| placed.kind == piece && placed.owner == Some(seat);
        self.pieces().into_iter().filter(is_wanted).map(|placed| placed.place).collect()
    }

    #[track_caller]
    fn count(&self, seat: impl Into<Option<Seat>>, counter: Counter) -> i32 {
        self.counter(seat, counter).expect("the game has this counter")
    }

    #[track_caller]
    fn set_up(&mut self) -> Vec<usize> {
        let mut order = Vec::new();
        while self.asks() != QuestionKind::Roll {
            if self.asks() == QuestionKind::PlaceSettlement {
                order.extend(self.to_move().map(Seat::index));
            }
            self.play(self.legal_actions()[0]);
        }
        order
    }

    #[track_caller]
    fn pass_to(&mut self, seat: Seat) {
        loop {
            if self.asks() == QuestionKind::Roll {
                self.roll(2);
            }
            self.play(Action::EndTurn);
            if self.turn() == seat {
                return;
            }
        }
    }
}

#[track_caller]
fn accepted(game: &Game, action: Action, verdict: Result<Events, IllegalAction>) -> Vec<Event> {
    let events = match verdict {
        Ok(events) => events.to_vec(),
        Err(refusal) => panic!("{action} is refused: {refusal}"),
    };
    assert_eq!(game.check_invariants(), Ok(()), "after {action}");
    assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(game), "the save after {action}");
    events
}

#[track_caller]
fn refusal(
    game: &Game,
    action: Action,
    play: impl FnOnce(&mut Game) -> Result<Events, IllegalAction>,
) -> &'static str {
    let mut copy = game.clone();
    let Err(refusal) = play(&mut copy) else { panic!("{action} is accepted") };
    assert_eq!(&copy, game, "refusing {action} changed the game");
    refusal.code()
}
