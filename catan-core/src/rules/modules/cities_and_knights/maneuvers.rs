//! What an active knight can do: move, displace and chase (CK-43 to CK-51).

use super::knights::{
    Knight, add_to_state, has_piece, may_stand_on, own_knight, put, remove, remove_from_state,
    set_active,
};
use crate::rules::{
    base::{longest_road, robber},
    mechanics::open_ends,
    prelude::*,
};

/// The corners that the network of `seat` leads to from `start`, but for those `taken` (CK-46).
fn reachable<W: Width>(
    state: &State<W>,
    seat: Seat,
    start: CornerId,
    taken: &CornerSet<W>,
) -> CornerSet<W> {
    let (edges, blockers) =
        (longest_road::network(state, seat).edges, state.blockers(seat).without(start));
    let reached = open_ends::reach::<W>(
        state.topology(),
        &edges,
        CornerSet::<W>::new().with(start),
        &blockers,
    );
    (reached.without(start) - taken).filter(|corner| may_stand_on(state, corner))
}

/// A knight may go to an empty corner, or displace a weaker knight of another color (CK-47, CK-48).
fn destinations<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> CornerSet<W> {
    let knights = &state.modules.cities_and_knights.knights;
    let displaceable =
        knights.weaker_than(knights.at(corner).strength) - &state.seats[seat].corner_pieces;
    reachable(state, seat, corner, &(&state.occupied - &displaceable))
}

/// One of the [`destinations`] that needs no search: an empty corner one road away.
#[inline]
fn adjacent_destination<W: Width>(
    state: &State<W>,
    seat: Seat,
    corner: CornerId,
) -> Option<CornerId> {
    let roads = state.topology().edges_of::<W>(corner) & &state.seats[seat].roads;
    let mut ends = roads.into_iter().map(|road| state.topology().across(road, corner));
    ends.find(|&end| !state.occupied.contains(end) && may_stand_on(state, end))
}

fn can_move<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> bool {
    adjacent_destination(state, seat, corner).is_some()
        || !destinations(state, seat, corner).is_empty()
}

/// The knights of the seat on turn that may act (CK-43).
#[inline]
fn ready<W: Width>(state: &State<W>) -> CornerSet<W> {
    let knights = &state.modules.cities_and_knights.knights;
    if !state.turn.rights.maneuver {
        return CornerSet::<W>::new();
    }
    (&knights.active - &knights.just_activated) & &state.seats[state.turn.seat].corner_pieces
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (seat, ready) = (state.turn.seat, ready(state));
    if !ready.is_empty() {
        let mobile = ready.filter(|corner| can_move(state, seat, corner));
        list::corners(state, mobile, |corner| Action::MoveKnight { corner, to: None }, out);
        list_chases(state, robber_chase, out);
    }
}

/// One of some knights that may act, or else any of them.
pub(super) fn readiest<W: Width>(state: &State<W>, knights: CornerSet<W>) -> Option<CornerId> {
    (ready(state) & &knights).first().or(knights.first())
}

fn own_and_ready<W: Width>(
    state: &State<W>,
    corner: Corner,
    action: ActionKind,
) -> Verdict<CornerId> {
    let id = own_knight(state, corner)?;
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

/// A piece that knights can chase away (CK-51).
pub(crate) struct Chase<W: Width> {
    pub(crate) piece: Piece,
    pub(crate) action: fn(Corner) -> Action,
    /// Where a knight must stand to do it now.
    pub(crate) corners: CornerSet<W>,
    /// Whether it waits for the barbarians' first attack.
    pub(crate) is_dormant: bool,
}

#[inline]
pub(super) fn robber_chase<W: Width>(state: &State<W>) -> Chase<W> {
    let is_awake = state.modules.cities_and_knights.has_been_attacked;
    let hex = state.robber.filter(|_| is_awake);
    Chase {
        piece: Piece::Robber,
        action: |corner| Action::ChaseRobber { corner },
        corners: hex.map(|hex| state.topology().corner_set::<W>(hex)).unwrap_or_default(),
        is_dormant: !is_awake,
    }
}

#[inline]
pub(crate) fn list_chases<W: Width>(
    state: &State<W>,
    chase: impl FnOnce(&State<W>) -> Chase<W>,
    out: &mut impl Sink,
) {
    let ready = ready(state);
    if !ready.is_empty() {
        let Chase { action, corners, .. } = chase(state);
        list::corners(state, corners & &ready, action, out);
    }
}

/// Adds the option of a chase.
pub(crate) fn add_chase<W: Width>(
    state: &State<W>,
    seat: Seat,
    chase: Chase<W>,
    out: &mut Options<'_, W>,
) {
    let is_absent = !state.rules.pieces.contains(&chase.piece);
    out.add_at(Button::AFTER_ROLL.idle_if(chase.is_dormant || is_absent), || {
        require!(!chase.is_dormant, RobberDormant);
        let knight = readiest(state, super::knights::of(state, seat) & &chase.corners);
        Ok(knight.map(|id| (chase.action)(state.topology().corner(id))))
    });
}

/// Uses the knight on `corner` for a chase. The caller then has the piece moved.
pub(crate) fn begin_chase<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    chase: Chase<W>,
    log: &mut Events,
) -> Verdict {
    let id = own_and_ready(state, corner, (chase.action)(corner).kind())?;
    require!(!chase.is_dormant, RobberDormant);
    require!(chase.corners.contains(id), NothingToChase { corner, piece: chase.piece });
    set_active(state, id, false, log);
    Ok(())
}

/// A robber that has nowhere to go leaves the board (ROB-5).
pub(super) fn chase_robber<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    begin_chase(state, corner, robber_chase(state), log)?;
    if robber::targets(state).is_empty() {
        robber::put(state, None, log);
    } else {
        state.agenda.ask(state.turn.seat, Question::ChaseRobber);
    }
    Ok(())
}

/// A game that lacks the pirate, or barbarians on the paths, has none to chase.
pub(super) fn explain(action: Action, refusal: IllegalAction) -> Option<IllegalAction> {
    let (corner, piece) = match action {
        Action::ChasePirate { corner } => (corner, Piece::Pirate),
        Action::ChaseBarbarian { corner } => (corner, Piece::Barbarian),
        _ => return None,
    };
    matches!(refusal, IllegalAction::NotNow { .. })
        .then_some(IllegalAction::NothingToChase { corner, piece })
}

pub(super) fn list_answers<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let corners = match question {
        Question::MoveKnight { corner } if ready(state).contains(state.corner(corner)) => {
            let (seat, corner) = (state.turn.seat, state.corner(corner));
            if out.room() == 1
                && let Some(to) = adjacent_destination(state, seat, corner)
            {
                CornerSet::<W>::new().with(to)
            } else {
                destinations(state, seat, corner)
            }
        }
        // A displaced knight retreats along its own routes to an empty corner (CK-49).
        Question::Retreat { owner, corner, level }
            if Knight::from_level(level)
                .is_some_and(|knight| has_piece(state, owner, knight.strength)) =>
        {
            reachable(state, owner, state.corner(corner), &state.occupied)
        }
        Question::ChaseRobber => return robber::list_moves(state, out),
        _ => return,
    };
    list::corners(state, corners, choose::CORNER, out);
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
            move_knight(state, state.corner(corner), state.corner(to), log);
        }
        (Question::Retreat { owner, level, .. }, Action::ChooseCorner { corner }) => {
            let knight = Knight::from_level(level).unwrap_or(Knight::BASIC);
            put(state, owner, state.corner(corner), knight, log);
        }
        (_, Action::MoveRobber { hex }) => robber::land_on(state, seat, state.hex(hex), log),
        _ => {}
    }
}

/// A knight that moves turns inactive (CK-44, CK-47, CK-48).
fn move_knight<W: Width>(state: &mut State<W>, from: CornerId, to: CornerId, log: &mut Events) {
    let seat = state.turn.seat;
    if state.occupied.contains(to) {
        displace(state, to, log);
    }
    let knights = &mut state.modules.cities_and_knights.knights;
    let (knight, was_promoted) = (knights.at(from), knights.promoted.contains(from));
    knights.promoted.set(to, was_promoted);
    remove_from_state(state, seat, from);
    add_to_state(state, seat, to, knight);
    let [old, new] = [from, to].map(|corner| Some(state.topology().corner(corner)));
    tell::moved(seat, Piece::Knight, old, new, log);
    set_active(state, to, false, log);
    let [left, met] = [from, to].map(|corner| longest_road::passing(state, seat, corner));
    longest_road::remeasure(state, left.into_iter().chain(met).collect(), log);
}

/// The knight on `corner` leaves the board until it has retreated (CK-49, CK-50, CK-55). If it
/// cannot, the question is dropped, and it stays in the supply.
pub(super) fn displace<W: Width>(state: &mut State<W>, corner: CornerId, log: &mut Events) {
    let Some(owner) = state.owner_at(corner) else { return };
    let level = state.modules.cities_and_knights.knights.at(corner).level();
    let chooser = if state.rules.players.contains(owner) { owner } else { state.turn.seat };
    state.agenda.then(Step::JudgeRoads);
    state
        .agenda
        .ask(chooser, Question::Retreat { owner, corner: state.topology().corner(corner), level });
    remove(state, owner, corner, log);
}
