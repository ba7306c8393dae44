//! Barbarian Attack: where the knights stand.

use super::{Evaluator, NEVER, max_of, when};
use crate::{Action, ActionKind, Counter, Edge, Game, Hex, Module, Purchase, Track};

/// What a long march must gain over a short one. A knight would get there a turn later for free.
const LONG_MARCH_MARGIN: f32 = 0.5;

/// Where knights have ranks: the worth of one more strength, and of waking a knight that then
/// decides a battle.
const STRENGTH: f32 = 0.5;
const DECISIVE: f32 = 0.8;

impl Evaluator<'_> {
    /// Whether the castle's knights are those of Cities & Knights.
    pub(super) fn has_castle_ranks(&self) -> bool {
        self.board.has(Module::CitiesAndKnights) && self.board.has(Module::BarbarianAttack)
    }

    /// The strength of any knight on `edge`, active or not.
    fn castle_strength(&self, edge: Edge) -> f32 {
        let info = self.edge(edge);
        when(info.castle_knight.is_some(), f32::from(info.castle_rank % 4).max(1.0))
    }

    /// The action that buys a knight, a promotion or an activation, and the most that it is worth.
    pub(super) fn castle_use(&self, purchase: Purchase) -> (ActionKind, f32) {
        let own = || self.view.edges().filter(|&it| self.edge(it).castle_knight == Some(self.seat));
        match purchase {
            Purchase::Knight => (ActionKind::BuildCastleKnight, self.castle_recruit_worth()),
            Purchase::Promotion => (
                ActionKind::PromoteCastleKnight,
                max_of(own().map(|it| self.castle_promotion_worth(it))),
            ),
            _ => (
                ActionKind::ActivateCastleKnight,
                max_of(own().map(|it| self.castle_activation_worth(it))),
            ),
        }
    }

    pub(super) fn castle_recruit_worth(&self) -> f32 {
        when(self.own(Counter::BasicKnightsLeft) > 0, STRENGTH)
    }

    pub(super) fn castle_promotion_worth(&self, edge: Edge) -> f32 {
        let is_possible = match self.edge(edge).castle_rank % 4 {
            1 => self.own(Counter::StrongKnightsLeft) > 0,
            2 => {
                self.own(Counter::MightyKnightsLeft) > 0
                    && self.level(self.seat, Track::Politics) >= 3
            }
            _ => false,
        };
        when(is_possible, STRENGTH * (1.0 + 0.2 * self.castle_knight_worth(edge, Some(edge))))
    }

    /// A knight lies down when it moves, so it is woken only where it will fight.
    pub(super) fn castle_activation_worth(&self, edge: Edge) -> f32 {
        let is_ready = |side: Edge| {
            let info = self.edge(side);
            info.castle_rank > 4 || info.castle_knight == Some(self.seat)
        };
        let prisoners =
            edge.hexes().into_iter().filter(|&hex| self.view.tile(hex).is_some()).map(|hex| {
                let barbarians = f32::from(self.board.hexes[self.at(hex)].barbarians);
                let ready = hex.edges().into_iter().filter(|&side| is_ready(side));
                when(
                    ready.map(|side| self.castle_strength(side)).sum::<f32>() > barbarians,
                    barbarians,
                )
            });
        let most = max_of(prisoners);
        when(self.edge(edge).castle_rank < 4 && most > 0.0, DECISIVE + most / 3.0)
    }

    /// The worth of a knight on `edge` that has come `from` another: a battle that it wins, or
    /// else the nearness of one that it helps toward.
    pub(super) fn castle_knight_worth(&self, edge: Edge, from: Option<Edge>) -> f32 {
        let own = from.map_or(1.0, |from| self.castle_strength(from).max(1.0));
        let invaded = self.board.hexes.iter().enumerate().filter(|(_, it)| it.barbarians > 0);
        let battles = invaded.map(|(at, tile)| {
            let hex = self.adjacency.hexes[at];
            let sides = hex.edges().into_iter().filter(|&side| side != edge && Some(side) != from);
            let knights = sides.filter_map(|side| {
                Some((self.edge(side).castle_knight?, self.castle_strength(side)))
            });
            let allies: f32 = knights
                .map(|(seat, strength)| strength * if seat == self.seat { 1.0 } else { 0.9 })
                .sum();
            let share = ((allies + own) / f32::from(tile.barbarians + 1)).min(1.0);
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
        let rank = self.edge(edge).castle_rank;
        // An active knight would lie down.
        let staying = self.castle_knight_worth(edge, Some(edge).filter(|_| rank > 0))
            + when(rank > 4, DECISIVE);
        max_of(worths).max(NEVER) - staying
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
