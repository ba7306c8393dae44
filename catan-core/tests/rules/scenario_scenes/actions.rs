//! Short ways to write the scenarios' actions.

use super::*;

pub const fn spend(boon: Boon, twos: u8, threes: u8) -> Action {
    SpendFish { boon, twos, threes }
}

pub const fn bridge(edge: Edge) -> Action {
    BuildBridge { edge }
}

pub fn camel(tail: Corner, head: Corner) -> Action {
    PlaceCamel { edge: between(tail, head), head: head.point() }
}

pub const fn move_castle_knight(edge: Edge, to: Edge) -> Action {
    MoveCastleKnight { edge, to: Some(to) }
}

pub const fn drive(edge: Edge) -> Action {
    MoveWagon { edge }
}

pub const fn die(face: u8) -> Action {
    Die { face }
}

pub const fn plaza(q: i8, r: i8) -> Corner {
    Corner::new(q, r, Point::C)
}
