//! The extension for 5 and 6 players.

pub mod board;
mod paired_players;
mod special_building;

use crate::scene::*;

fn six() -> Scene {
    scene().players(6)
}

/// Who plays the next turns and parts, and whether each begins with a roll.
fn order(mut game: Game, count: usize) -> Vec<(usize, bool)> {
    let mut next = || {
        let (seat, rolls) = (game.turn(), game.asks() == Asked::Roll);
        if rolls {
            game.roll(2);
        }
        game.play(EndTurn);
        (seat.index(), rolls)
    };
    (0..count).map(|_| next()).collect()
}

/// `gainer` has 8 points, and `cutter` can hand it Longest Road by settling on (-1,0,N).
fn cut_by(scene: Scene, cutter: Seat, gainer: Seat) -> Scene {
    let scene = scene.roads(ORANGE, line(hex(-2, 0), 7)).roads(gainer, line(hex(0, -2), 5));
    scene.worth(gainer, 8).roads(cutter, [w(0, -1)]).hand(cutter, SETTLEMENT)
}

const CUT: Action = settlement(n(-1, 0));
