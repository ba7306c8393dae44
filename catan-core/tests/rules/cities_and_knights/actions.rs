//! Short ways to write the actions of Cities & Knights.

use super::scenes::*;

pub const fn throw(red: u8, yellow: u8, face: EventFace) -> [Action; 3] {
    [Roll, Dice { dice: [red, yellow] }, EventDie { face }]
}

/// This sum, with a ship.
pub const fn sail(sum: u8) -> [Action; 3] {
    [Roll, dice(sum), EventDie { face: SHIP }]
}

/// Ends the turn, and plays empty ones until the same seat has rolled again.
#[track_caller]
pub fn next_round(game: &Game) -> Game {
    game.seats().into_iter().fold(game.clone(), |game, _| game.after([EndTurn]).after(sail(2)))
}

pub const fn progress(card: Card) -> Action {
    PlayProgressCard { card }
}

pub const fn recruit(corner: Corner) -> Action {
    BuildKnight { corner }
}

pub const fn activate(corner: Corner) -> Action {
    ActivateKnight { corner }
}

pub const fn promote(corner: Corner) -> Action {
    PromoteKnight { corner }
}

pub const fn lift(corner: Corner) -> Action {
    MoveKnight { corner, to: None }
}

pub const fn march(corner: Corner, to: Corner) -> Action {
    MoveKnight { corner, to: Some(to) }
}

pub const fn chase(corner: Corner) -> Action {
    ChaseRobber { corner }
}

pub const fn wall(corner: Corner) -> Action {
    BuildWall { corner }
}

pub const fn improve(track: Track) -> Action {
    Improve { track }
}

pub const fn at(corner: Corner) -> Action {
    ChooseCorner { corner }
}

pub const fn along(edge: Edge) -> Action {
    ChooseEdge { edge }
}

pub const fn on(q: i8, r: i8) -> Action {
    ChooseHex { hex: hex(q, r) }
}

pub const fn against(opponent: Seat) -> Action {
    ChooseOpponent { opponent }
}

pub const fn name(resource: Resource) -> Action {
    ChooseResource { resource }
}

pub const fn pick(card: Card) -> Action {
    ChooseCard { card }
}

pub const fn deck(track: Track) -> Action {
    ChooseTrack { track }
}

pub const fn take(resource: Resource) -> Action {
    TakeResource { resource }
}

pub const fn commercial_harbor(partner: Seat, resource: Resource) -> Action {
    UseCommercialHarbor { partner, resource }
}
