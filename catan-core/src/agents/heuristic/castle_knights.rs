//! Barbarian Attack: where the knights stand.

use super::{Evaluator, NEVER, max_of};
use crate::{Action, Edge, Game, Hex};

/// What a long march must gain over a short one. A knight would get there a turn later for free.
const LONG_MARCH_MARGIN: f32 = 0.5;

impl Evaluator<'_> {
    /// The worth of a knight on `edge` that has come `from` another: a battle that it wins, or
    /// else the nearness of one that it helps toward.
    pub(super) fn castle_knight_worth(&self, edge: Edge, from: Option<Edge>) -> f32 {
        let invaded = self.board.hexes.iter().enumerate().filter(|(_, it)| it.barbarians > 0);
        let battles = invaded.map(|(at, tile)| {
            let hex = self.adjacency.hexes[at];
            let sides = hex.edges().into_iter().filter(|&side| side != edge && Some(side) != from);
            let knights = sides.filter_map(|side| self.edge(side).castle_knight);
            let allies: f32 = knights.map(|seat| if seat == self.seat { 1.0 } else { 0.9 }).sum();
            let share = ((allies + 1.0) / f32::from(tile.barbarians + 1)).min(1.0);
            let worth = share
                * share
                * (1.0 + 0.2 * f32::from(tile.barbarians) + 0.1 * self.cards_from(at));
            if edge.hexes().contains(&hex) {
                worth
            } else {
                0.5 * worth / squared_distance(edge, hex)
            }
        });
        max_of(battles).max(0.0)
    }

    pub(super) fn march_score(&self, edge: Edge) -> f32 {
        self.march_gain(&self.view.sample(0), edge) - 0.01
    }

    /// The gain from the best move of the knight on `edge` in a game that waits for one.
    fn march_gain(&self, game: &Game, edge: Edge) -> f32 {
        let mut game = game.clone();
        let moved = game.apply_as(self.seat, Action::MoveCastleKnight { edge, to: None });
        let worths =
            moved.iter().flat_map(|_| game.legal_actions()).filter_map(|answer| match answer {
                Action::ChooseEdge { edge: to } => Some(self.castle_knight_worth(to, Some(edge))),
                _ => None,
            });
        max_of(worths).max(NEVER) - self.castle_knight_worth(edge, None)
    }

    /// The payment serves the next knight to move, and so has the score of the best move after it.
    pub(super) fn long_march_worth(&self, payment: Action) -> f32 {
        let Some(paid) = self.after(payment) else { return NEVER };
        let gains = paid.legal_actions().into_iter().filter_map(|action| match action {
            Action::MoveCastleKnight { edge, .. } => Some(self.march_gain(&paid, edge)),
            _ => None,
        });
        max_of(gains).max(NEVER) - LONG_MARCH_MARGIN
    }

    /// The worth of one barbarian less on a hex. It is most where that frees the hex.
    pub(super) fn relief_worth(&self, hex: Hex) -> f32 {
        let barbarians = f32::from(self.board.hexes[self.at(hex)].barbarians);
        -self.harm(hex) * barbarians * barbarians / 9.0
    }
}

/// In hexes, roughly, and at least 1.
fn squared_distance(edge: Edge, hex: Hex) -> f32 {
    let square = |other: Hex| {
        let [q, r] =
            [(other.q(), hex.q()), (other.r(), hex.r())].map(|(a, b)| f32::from(a) - f32::from(b));
        q * q + q * r + r * r
    };
    (edge.hexes().map(square).iter().sum::<f32>() / 2.0).max(1.0)
}
