//! Knights (CK-39 to CK-56).

pub(crate) use super::realm::Knight;
use crate::{
    Point, Track,
    error::{Error, ensure},
    rules::{
        base::{bank, building, longest_road, robber},
        modules::{
            common::{self, choose},
            pairs,
        },
        prelude::*,
    },
};

/// CK-3: each player's pieces of one strength.
const PIECES: usize = 2;

#[inline]
pub(crate) fn of<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    &state.seats[seat].posts & &state.modules.realm.knights.all
}

/// CK-59.
pub(crate) fn active_strengths<W: Width>(state: &State<W>) -> BySeat<u8> {
    let knights = &state.modules.realm.knights;
    BySeat::of(state.rules.players, |seat| {
        knights.strength_of(&(of(state, seat) & &knights.active))
    })
}

#[inline]
pub(crate) fn has_piece<W: Width>(state: &State<W>, seat: Seat, strength: u8) -> bool {
    (state.modules.realm.knights.ranked(strength) & &state.seats[seat].posts).len() < PIECES
}

/// Whether a knight may stop on `corner`, once that is empty. None stands on a plaza (MIX-20).
#[inline]
fn has_footing<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    state.topology().corner(corner).point() != Point::C
}

/// The corners that the roads, ships and bridges of `seat` touch.
#[inline]
pub(super) fn touched<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    if state.rules.has_sea {
        state.topology().ends_of::<W>(&longest_road::network(state, seat).edges)
    } else {
        state.seats[seat].road_ends.clone()
    }
}

/// CK-39, CK-126: where `seat` may put a new knight, cost and supply aside.
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let is_ashore =
        |corner| state.topology().hexes_at(corner).any(|hex| state.layout.land().contains(hex));
    (touched(state, seat) - &state.occupied)
        .filter(|corner| has_footing(state, corner) && is_ashore(corner))
}

/// CK-46: the corners that the network of `seat` leads to from `start`.
fn reachable<W: Width>(state: &State<W>, seat: Seat, start: CornerId) -> CornerSet<W> {
    let (edges, blockers) =
        (longest_road::network(state, seat).edges, state.blockers(seat).without(start));
    let reached =
        common::reach::<W>(state.topology(), &edges, CornerSet::<W>::new().with(start), &blockers);
    reached.without(start).filter(|corner| has_footing(state, corner))
}

/// CK-47, CK-48.
fn destinations<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> CornerSet<W> {
    let knights = &state.modules.realm.knights;
    let prey = knights.weaker_than(knights.at(corner).strength) - &state.seats[seat].posts;
    reachable(state, seat, corner) - &(&state.occupied - &prey)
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

/// CK-41, CK-42.
#[inline]
pub(super) fn check_promotion<W: Width>(state: &State<W>, seat: Seat, id: CornerId) -> Verdict {
    let realm = &state.modules.realm;
    let strength = realm.knights.at(id).strength + 1;
    require!(strength <= 3, TopLevel { seat, purchase: Purchase::Promotion });
    require!(
        !realm.knights.promoted.contains(id),
        AlreadyPromoted { corner: state.topology().corner(id) }
    );
    require!(strength < 3 || realm.has_ability(seat, Track::Politics), NeedsFortress { seat });
    require!(has_piece(state, seat, strength), NoKnightLeft { seat, strength });
    Ok(())
}

pub(super) fn list_promotions<W: Width>(state: &State<W>, seat: Seat, out: &mut dyn Sink) {
    let corners = of(state, seat).filter(|corner| check_promotion(state, seat, corner).is_ok());
    common::list_corners(state, corners, |corner| Action::PromoteKnight { corner }, out);
}

/// CK-51, CK-130, MIX-20: the corners from which a knight could chase `piece`.
fn within_reach<W: Width>(state: &State<W>, piece: Piece) -> CornerSet<W> {
    match (piece, state.robber) {
        (Piece::Robber, Some(hex)) if state.modules.realm.has_been_attacked => {
            state.topology().corners_of(hex).into_iter().collect()
        }
        _ => pairs::chasing_corners(state, piece),
    }
}

pub(super) fn list<W: Width>(state: &State<W>, out: &mut dyn Sink) {
    let seat = state.turn.seat;
    let can_afford = |purchase| bank::can_afford(state, seat, purchase);
    if can_afford(Purchase::Knight) && has_piece(state, seat, 1) {
        common::list_corners(
            state,
            sites(state, seat),
            |corner| Action::BuildKnight { corner },
            out,
        );
    }
    if can_afford(Purchase::Activation) {
        let idle = of(state, seat) - &state.modules.realm.knights.active;
        common::list_corners(state, idle, |corner| Action::ActivateKnight { corner }, out);
    }
    if can_afford(Purchase::Promotion) {
        list_promotions(state, seat, out);
    }
    let ready = ready(state);
    if !ready.is_empty() {
        let mobile = ready.filter(|corner| !destinations(state, seat, corner).is_empty());
        common::list_corners(state, mobile, |corner| Action::MoveKnight { corner, to: None }, out);
        let mut chase = |piece, action: fn(Corner) -> Action| {
            common::list_corners(state, within_reach(state, piece) & &ready, action, out);
        };
        chase(Piece::Robber, |corner| Action::ChaseRobber { corner });
        chase(Piece::Pirate, |corner| Action::ChasePirate { corner });
        chase(Piece::Barbarian, |corner| Action::ChaseBarbarian { corner });
    }
}

/// The knight of the seat on turn that stands on `corner`.
pub(crate) fn own<W: Width>(state: &State<W>, corner: Corner) -> Verdict<CornerId> {
    let (seat, id) = (state.turn.seat, building::corner_id(state, corner)?);
    require!(
        of(state, seat).contains(id),
        NoSuchPiece { seat, piece: Piece::Knight, place: corner.into() }
    );
    Ok(id)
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

pub(super) fn buy<W: Width>(state: &mut State<W>, corner: Corner, log: &mut Events) -> Verdict {
    let (seat, id, place) = (state.turn.seat, building::corner_id(state, corner)?, corner.into());
    require!(!state.occupied.contains(id), Occupied { place });
    require!(has_piece(state, seat, 1), NoKnightLeft { seat, strength: 1 });
    require!(touched(state, seat).contains(id), NotConnected { seat, place });
    require!(has_footing(state, id), Closed { place });
    require!(sites(state, seat).contains(id), NeedsLand { place });
    bank::buy(state, seat, Purchase::Knight, log)?;
    put(state, seat, id, Knight::BASIC, log);
    hooks::built(state, seat, Piece::Knight, place, log);
    Ok(())
}

pub(super) fn buy_activation<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let id = own(state, corner)?;
    require!(!state.modules.realm.knights.active.contains(id), KnightIsActive { corner });
    bank::buy(state, state.turn.seat, Purchase::Activation, log)?;
    set_active(state, id, true, log);
    Ok(())
}

pub(super) fn buy_promotion<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let (seat, id) = (state.turn.seat, own(state, corner)?);
    check_promotion(state, seat, id)?;
    bank::buy(state, seat, Purchase::Promotion, log)?;
    promote(state, id, log);
    pairs::knight_promoted(state);
    Ok(())
}

pub(super) fn begin_move<W: Width>(state: &mut State<W>, corner: Corner) -> Verdict {
    let (seat, id) = (state.turn.seat, own_and_ready(state, corner, ActionKind::MoveKnight)?);
    require!(
        !destinations(state, seat, id).is_empty(),
        NowhereToGo { piece: Piece::Knight, place: corner.into() }
    );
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

pub(super) fn list_answers<W: Width>(state: &State<W>, question: Question, out: &mut dyn Sink) {
    let corners = match question {
        Question::MoveKnight { corner } if ready(state).contains(state.corner(corner)) => {
            destinations(state, state.turn.seat, state.corner(corner))
        }
        // CK-49.
        Question::Retreat { owner, corner, level }
            if Knight::from_level(level)
                .is_some_and(|knight| has_piece(state, owner, knight.strength)) =>
        {
            reachable(state, owner, state.corner(corner)) - &state.occupied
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
    let passing =
        [from, to].into_iter().flat_map(|corner| longest_road::passing(state, seat, corner));
    longest_road::remeasure(state, passing.collect(), log);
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

fn stand<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, knight: Knight) {
    state.modules.realm.knights.set(corner, knight);
    state.seats[seat].posts.insert(corner);
    state.occupied.insert(corner);
}

fn lift<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId) {
    state.modules.realm.knights.clear(corner);
    state.seats[seat].posts.remove(corner);
    state.occupied.remove(corner);
}

pub(crate) fn put<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    knight: Knight,
    log: &mut Events,
) {
    stand(state, seat, corner, knight);
    log.push(Event::Built {
        seat,
        piece: Piece::Knight,
        place: state.topology().corner(corner).into(),
    });
    tell(state, corner, log);
    longest_road::remeasure(state, longest_road::passing(state, seat, corner), log);
}

pub(crate) fn remove<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    log: &mut Events,
) {
    lift(state, seat, corner);
    log.push(Event::Removed {
        seat,
        piece: Piece::Knight,
        place: state.topology().corner(corner).into(),
    });
    longest_road::remeasure(state, longest_road::passing(state, seat, corner), log);
}

pub(super) fn set_active<W: Width>(
    state: &mut State<W>,
    corner: CornerId,
    active: bool,
    log: &mut Events,
) {
    let knights = &mut state.modules.realm.knights;
    knights.active.set(corner, active);
    knights.fresh.set(corner, active);
    tell(state, corner, log);
}

pub(crate) fn promote<W: Width>(state: &mut State<W>, corner: CornerId, log: &mut Events) {
    let knights = &mut state.modules.realm.knights;
    let knight = knights.at(corner);
    knights.set(corner, Knight { strength: knight.strength + 1, ..knight });
    knights.promoted.insert(corner);
    tell(state, corner, log);
}

fn tell<W: Width>(state: &State<W>, corner: CornerId, log: &mut Events) {
    let level = state.modules.realm.knights.at(corner).level();
    common::tell_level(
        state.owner_at(corner),
        Piece::Knight,
        state.topology().corner(corner),
        level,
        log,
    );
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let knights = &state.modules.realm.knights;
    for seat in state.rules.owners {
        for strength in 1..=3 {
            let count = (knights.ranked(strength) & &state.seats[seat].posts).len();
            ensure!(
                count <= PIECES,
                "{seat} has {count} knights of strength {strength}; the supply is {PIECES}"
            );
        }
        let is_player = state.rules.players.contains(seat);
        ensure!(
            is_player || !of(state, seat).meets(&knights.active),
            "the neutral {seat} has an active knight"
        );
    }
    ensure!(!knights.all.meets(&state.buildings()), "a knight shares a building's corner");
    ensure!(
        knights.all.iter().all(|corner| has_footing(state, corner)),
        "a knight stands on a plaza"
    );
    ensure!(
        (&knights.fresh - &knights.active).is_empty(),
        "a knight is activated this turn, but not active"
    );
    ensure!((&knights.sent - &knights.all).is_empty(), "one of the sent_knights is no knight");
    Ok(())
}
