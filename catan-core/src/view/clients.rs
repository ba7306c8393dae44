//! What a client needs of its view, so as to know no rule.

use alloc::vec::Vec;

use super::View;
use crate::{
    Action, Cards, Chance, IllegalAction, MoveOption, Place, PointSource, Seat,
    game::with_state,
    rules::{options, secrets},
};

/// For clients.
impl View<'_> {
    /// The viewer's options: one for each kind of move of this game, and within a kind one for each
    /// track, held progress card, boon or wonder. Together their actions are the
    /// [`legal_actions`](Self::legal_actions). Resigning has no option, and a spectator has none.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let city = &game.view(Seat::new(0)).options()[0];
    /// assert_eq!(city.kind, ActionKind::BuildCity);
    /// assert_eq!(city.price.to_string(), "2 grain, 3 ore");
    /// assert_eq!(city.refusal.unwrap().to_string(), "seat 0 must roll the dice first");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn options(&self) -> Vec<MoveOption> {
        let list = |seat| with_state!(self.game.state(), state => options::list(state, seat));
        self.seat.map_or(Vec::new(), list)
    }

    /// The places among which the viewer chooses next, once it has played `action`: where a ship or
    /// a knight can go, say, or the robber after a Knight. There are none if chance or another
    /// seat comes first, so it reveals nothing.
    ///
    /// # Errors
    /// Why the action is illegal.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// let settle = Action::BuildSettlement { corner: Corner::new(0, 0, Point::N) };
    /// assert_eq!(game.view(Seat::new(0)).targets(settle)?.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn targets(&self, action: Action) -> Result<Vec<Place>, IllegalAction> {
        let (seat, mut game) = (self.seat.ok_or(IllegalAction::Spectator)?, self.sample(0));
        game.set_chance(Chance::Manual);
        game.apply_as(seat, action)?;
        let is_asked = with_state!(game.state(), state => !state.agenda.is_empty());
        let answers = if is_asked { game.legal_actions_for(seat) } else { Vec::new() };
        let mut places = Vec::from_iter(answers.iter().filter_map(Action::place));
        places.sort_unstable();
        places.dedup();
        Ok(places)
    }

    /// A seat's [`victory_points`](Self::victory_points) as far as the viewer knows them, by what
    /// they are for.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.view(None).points(Seat::new(1)), [(PointSource::Settlements, 2)]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn points(&self, seat: Seat) -> Vec<(PointSource, i32)> {
        let (mut points, is_seen) =
            (self.game.points(seat), self.is_over() || self.sight().sees(seat));
        points.retain(|&(source, _)| is_seen || source != PointSource::VictoryPointCards);
        points
    }

    /// The opponent whose hand the viewer's Master Merchant is showing, and that hand.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(4))?.view(Seat::new(0)).shown_hand(), None);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn shown_hand(&self) -> Option<(Seat, Cards)> {
        let is_shown = |&seat: &Seat| with_state!(self.game.state(), state => secrets::shows_hand(state, self.sight(), seat));
        self.seats().iter().find(is_shown).map(|seat| (seat, self.game.hand(seat)))
    }
}
