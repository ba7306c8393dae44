//! Building, activating and promoting knights (CK-39 to CK-42).

pub(crate) use super::realm::Knight;
use crate::{
    Point, Track,
    error::{Error, ensure},
    rules::{
        base::{bank, longest_road, places},
        modules::{common, pairs},
        prelude::*,
    },
};

/// CK-3: each player's pieces of one strength.
const PIECES: usize = 2;

#[inline]
pub(crate) fn of<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    &state.seats[seat].posts & &state.modules.realm.knights.all
}

#[inline]
pub(super) fn idle<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    of(state, seat) - &state.modules.realm.knights.active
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
    let placed = state.modules.realm.knights.ranked(strength) & &state.seats[seat].posts;
    !placed.has_more_than(PIECES - 1)
}

/// Whether a knight may stop on `corner`, once that is empty. None stands on a plaza (MIX-20).
#[inline]
pub(super) fn has_footing<W: Width>(state: &State<W>, corner: CornerId) -> bool {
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

/// CK-41, CK-42: the knights of `seat` that may be promoted, cost aside.
#[inline]
pub(super) fn promotable<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let realm = &state.modules.realm;
    let has_fortress = realm.has_ability(seat, Track::Politics);
    let basic = realm.knights.ranked(1).only_if(has_piece(state, seat, 2));
    let strong = realm.knights.ranked(2).only_if(has_fortress & has_piece(state, seat, 3));
    ((basic | &strong) & &state.seats[seat].posts) - &realm.knights.promoted
}

/// Why the knight on `id`, which is not [`promotable`], is not.
#[cold]
fn why_no_promotion<W: Width>(state: &State<W>, seat: Seat, id: CornerId) -> IllegalAction {
    let realm = &state.modules.realm;
    let strength = realm.knights.at(id).strength + 1;
    if strength > 3 {
        IllegalAction::TopLevel { seat, purchase: Purchase::Promotion }
    } else if realm.knights.promoted.contains(id) {
        IllegalAction::AlreadyPromoted { corner: state.topology().corner(id) }
    } else if strength == 3 && !realm.has_ability(seat, Track::Politics) {
        IllegalAction::NeedsFortress { seat }
    } else {
        IllegalAction::NoKnightLeft { seat, strength }
    }
}

pub(super) fn list_promotions<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    let corners = promotable(state, seat);
    common::list_corners(state, corners, |corner| Action::PromoteKnight { corner }, out);
}

pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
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
    let rousable = idle(state, seat).only_if(can_afford(Purchase::Activation));
    common::list_corners(state, rousable, |corner| Action::ActivateKnight { corner }, out);
    if can_afford(Purchase::Promotion) {
        list_promotions(state, seat, out);
    }
}

/// The knight of the seat on turn that stands on `corner`.
pub(crate) fn own<W: Width>(state: &State<W>, corner: Corner) -> Verdict<CornerId> {
    let (seat, id) = (state.turn.seat, places::corner_id(state, corner)?);
    require!(
        of(state, seat).contains(id),
        NoSuchPiece { seat, piece: Piece::Knight, place: corner.into() }
    );
    Ok(id)
}

pub(super) fn buy<W: Width>(state: &mut State<W>, corner: Corner, log: &mut Events) -> Verdict {
    let (seat, id, place) = (state.turn.seat, places::corner_id(state, corner)?, corner.into());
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
    if !promotable(state, seat).contains(id) {
        return Err(why_no_promotion(state, seat, id));
    }
    bank::buy(state, seat, Purchase::Promotion, log)?;
    promote(state, id, log);
    pairs::knight_promoted(state);
    Ok(())
}

pub(super) fn stand<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, knight: Knight) {
    state.modules.realm.knights.set(corner, knight);
    state.seats[seat].posts.insert(corner);
    state.occupied.insert(corner);
}

pub(super) fn lift<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId) {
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
