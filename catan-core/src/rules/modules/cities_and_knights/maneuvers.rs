//! What an active knight can do: move, displace and chase (CK-43 to CK-51).

use super::knights::{Knight, has_footing, has_piece, lift, own, put, remove, set_active, stand};
use crate::rules::{
    base::{longest_road, robber},
    modules::{
        common::{self, choose},
        pairs,
    },
    prelude::*,
};

/// CK-46: the corners that the network of `seat` leads to from `start`, but for those `taken`.
fn reachable<W: Width>(
    state: &State<W>,
    seat: Seat,
    start: CornerId,
    taken: &CornerSet<W>,
) -> CornerSet<W> {
    let (edges, blockers) =
        (longest_road::network(state, seat).edges, state.blockers(seat).without(start));
    let reached =
        common::reach::<W>(state.topology(), &edges, CornerSet::<W>::new().with(start), &blockers);
    (reached.without(start) - taken).filter(|corner| has_footing(state, corner))
}

/// CK-47, CK-48.
fn destinations<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> CornerSet<W> {
    let knights = &state.modules.realm.knights;
    let prey = knights.weaker_than(knights.at(corner).strength) - &state.seats[seat].posts;
    reachable(state, seat, corner, &(&state.occupied - &prey))
}

/// One of the [`destinations`] that needs no search: an empty corner one road away.
#[inline]
fn next_door<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> Option<CornerId> {
    let roads = state.topology().edges_of::<W>(corner) & &state.seats[seat].roads;
    let mut ends = roads.into_iter().map(|road| state.topology().across(road, corner));
    ends.find(|&end| !state.occupied.contains(end) && has_footing(state, end))
}

fn can_move<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> bool {
    next_door(state, seat, corner).is_some() || !destinations(state, seat, corner).is_empty()
}

/// CK-43: the knights of the seat on turn that may act.
#[inline]
fn ready<W: Width>(state: &State<W>) -> CornerSet<W> {
    let knights = &state.modules.realm.knights;
    if !state.turn.rights.maneuver {
        return CornerSet::<W>::new();
    }
    (&knights.active - &knights.fresh) & &state.seats[state.turn.seat].posts
}

/// CK-51, CK-130, MIX-20: the corners from which a knight could chase `piece`.
fn within_reach<W: Width>(state: &State<W>, piece: Piece) -> CornerSet<W> {
    match (piece, state.robber) {
        (Piece::Robber, Some(hex)) if state.modules.realm.has_been_attacked => {
            state.topology().corner_set::<W>(hex)
        }
        _ => pairs::chasing_corners(state, piece),
    }
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (seat, ready) = (state.turn.seat, ready(state));
    if !ready.is_empty() {
        let mobile = ready.filter(|corner| can_move(state, seat, corner));
        common::list_corners(state, mobile, |corner| Action::MoveKnight { corner, to: None }, out);
        let mut chase = |piece, action: fn(Corner) -> Action| {
            common::list_corners(state, within_reach(state, piece) & &ready, action, out);
        };
        chase(Piece::Robber, |corner| Action::ChaseRobber { corner });
        chase(Piece::Pirate, |corner| Action::ChasePirate { corner });
        chase(Piece::Barbarian, |corner| Action::ChaseBarbarian { corner });
    }
}

fn own_and_ready<W: Width>(
    state: &State<W>,
    corner: Corner,
    action: ActionKind,
) -> Verdict<CornerId> {
    let id = own(state, corner)?;
    require!(state.turn.rights.maneuver, NotInThisPart { action });
    require!(ready(state).contains(id), KnightNotReady { corner });
    Ok(id)
}

pub(super) fn begin_move<W: Width>(state: &mut State<W>, corner: Corner) -> Verdict {
    let (seat, id) = (state.turn.seat, own_and_ready(state, corner, ActionKind::MoveKnight)?);
    require!(can_move(state, seat, id), NowhereToGo { piece: Piece::Knight, place: corner.into() });
    state.agenda.ask(seat, Question::MoveKnight { corner });
    Ok(())
}

pub(super) fn chase<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    piece: Piece,
    log: &mut Events,
) -> Verdict {
    let (action, question) = match piece {
        Piece::Robber => (ActionKind::ChaseRobber, Question::ChaseRobber),
        Piece::Pirate => (ActionKind::ChasePirate, Question::ChasePirate),
        _ => (
            ActionKind::ChaseBarbarian,
            Question::PickBarbarian { near: Some(corner), steals: true },
        ),
    };
    let id = own_and_ready(state, corner, action)?;
    require!(piece == Piece::Barbarian || state.modules.realm.has_been_attacked, RobberDormant);
    require!(within_reach(state, piece).contains(id), NothingToChase { corner, piece });
    set_active(state, id, false, log);
    // ROB-5.
    if piece == Piece::Robber && robber::targets(state).is_empty() {
        robber::put(state, None, log);
    } else {
        state.agenda.ask(state.turn.seat, question);
    }
    Ok(())
}

pub(super) fn list_answers<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let corners = match question {
        Question::MoveKnight { corner } if ready(state).contains(state.corner(corner)) => {
            let (seat, corner) = (state.turn.seat, state.corner(corner));
            if out.room() == 1
                && let Some(to) = next_door(state, seat, corner)
            {
                CornerSet::<W>::new().with(to)
            } else {
                destinations(state, seat, corner)
            }
        }
        // CK-49.
        Question::Retreat { owner, corner, level }
            if Knight::from_level(level)
                .is_some_and(|knight| has_piece(state, owner, knight.strength)) =>
        {
            reachable(state, owner, state.corner(corner), &state.occupied)
        }
        Question::ChaseRobber => return robber::list_moves(state, out),
        _ => return,
    };
    common::list_corners(state, corners, choose::CORNER, out);
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    match (question, action) {
        (Question::MoveKnight { corner }, Action::ChooseCorner { corner: to }) => {
            march(state, state.corner(corner), state.corner(to), log);
        }
        (Question::Retreat { owner, level, .. }, Action::ChooseCorner { corner }) => {
            let knight = Knight::from_level(level).unwrap_or(Knight::BASIC);
            put(state, owner, state.corner(corner), knight, log);
        }
        (_, Action::MoveRobber { hex }) => robber::land_on(state, seat, state.hex(hex), log),
        _ => {}
    }
}

/// CK-44, CK-47, CK-48.
fn march<W: Width>(state: &mut State<W>, from: CornerId, to: CornerId, log: &mut Events) {
    let seat = state.turn.seat;
    if state.occupied.contains(to) {
        displace(state, to, log);
    }
    let knights = &mut state.modules.realm.knights;
    let (knight, was_promoted) = (knights.at(from), knights.promoted.contains(from));
    knights.promoted.set(to, was_promoted);
    lift(state, seat, from);
    stand(state, seat, to, knight);
    let [old, new] = [from, to].map(|corner| Some(state.topology().corner(corner)));
    common::tell_move(seat, Piece::Knight, old, new, log);
    set_active(state, to, false, log);
    let [left, met] = [from, to].map(|corner| longest_road::passing(state, seat, corner));
    longest_road::remeasure(state, left.into_iter().chain(met).collect(), log);
}

/// CK-49, CK-50, CK-55: the knight on `corner` leaves the board until it has retreated. If it
/// cannot, the question is dropped, and it stays in the supply.
pub(super) fn displace<W: Width>(state: &mut State<W>, corner: CornerId, log: &mut Events) {
    let Some(owner) = state.owner_at(corner) else { return };
    let level = state.modules.realm.knights.at(corner).level();
    let chooser = if state.rules.players.contains(owner) { owner } else { state.turn.seat };
    state.agenda.then(Step::JudgeRoads);
    state
        .agenda
        .ask(chooser, Question::Retreat { owner, corner: state.topology().corner(corner), level });
    remove(state, owner, corner, log);
}
