//! Building, activating and promoting knights (CK-39 to CK-42).

pub(crate) use super::state::Knight;
use crate::{
    Point, Track,
    error::{Error, ensure},
    rules::{
        base::{bank, longest_road, places},
        prelude::*,
    },
};

/// Each player's pieces of one strength (CK-3).
const PIECES: usize = 2;

#[inline]
pub(crate) fn of<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    &state.seats[seat].corner_pieces & &state.modules.cities_and_knights.knights.all
}

#[inline]
pub(super) fn inactive<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    of(state, seat) - &state.modules.cities_and_knights.knights.active
}

/// What each player's active knights add up to (CK-59).
pub(crate) fn active_strengths<W: Width>(state: &State<W>) -> BySeat<u8> {
    let knights = &state.modules.cities_and_knights.knights;
    BySeat::of(state.rules.players, |seat| {
        knights.strength_of(&(of(state, seat) & &knights.active))
    })
}

#[inline]
pub(crate) fn has_piece<W: Width>(state: &State<W>, seat: Seat, strength: u8) -> bool {
    let placed = state.modules.cities_and_knights.knights.of_strength(strength)
        & &state.seats[seat].corner_pieces;
    !placed.has_more_than(PIECES - 1)
}

/// The knights of one strength in the supply of `seat`.
pub(super) fn left<W: Width>(state: &State<W>, seat: Seat, strength: u8) -> i32 {
    let placed = state.modules.cities_and_knights.knights.of_strength(strength) & &of(state, seat);
    PIECES as i32 - placed.len() as i32
}

/// Whether a knight may stop on `corner`, once that is empty. None stands on a plaza (MIX-20).
#[inline]
pub(super) fn may_stand_on<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    state.topology().corner(corner).point() != Point::C
}

/// The corners that the roads, ships and bridges of `seat` touch.
#[inline]
pub(super) fn touched<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    longest_road::network(state, seat).ends
}

/// Where `seat` may put a new knight, cost and supply aside (CK-39, CK-126).
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let is_ashore =
        |corner| state.topology().hexes_at(corner).any(|hex| state.layout.land().contains(hex));
    (touched(state, seat) - &state.occupied)
        .filter(|corner| may_stand_on(state, corner) && is_ashore(corner))
}

/// The knights of `seat` that may be promoted, cost aside (CK-41, CK-42).
#[inline]
pub(super) fn promotable<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let module = &state.modules.cities_and_knights;
    let has_fortress = module.has_ability(seat, Track::Politics);
    let basic = module.knights.of_strength(1).only_if(has_piece(state, seat, 2));
    let strong = module.knights.of_strength(2).only_if(has_fortress & has_piece(state, seat, 3));
    ((basic | &strong) & &state.seats[seat].corner_pieces) - &module.knights.promoted
}

/// Why the knight on `id`, which is not [`promotable`], is not.
#[cold]
fn why_no_promotion<W: Width>(state: &State<W>, seat: Seat, id: CornerId) -> IllegalAction {
    let module = &state.modules.cities_and_knights;
    let strength = module.knights.at(id).strength + 1;
    if strength > 3 {
        IllegalAction::TopLevel { seat, purchase: Purchase::Promotion }
    } else if module.knights.promoted.contains(id) {
        IllegalAction::AlreadyPromoted { corner: state.topology().corner(id) }
    } else if strength == 3 && !module.has_ability(seat, Track::Politics) {
        IllegalAction::NeedsFortress { seat }
    } else {
        IllegalAction::NoKnightLeft { seat, strength }
    }
}

pub(super) fn list_promotions<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    let corners = promotable(state, seat);
    list::corners(state, corners, |corner| Action::PromoteKnight { corner }, out);
}

pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let seat = state.turn.seat;
    let can_afford = |purchase| bank::can_afford(state, seat, purchase);
    if can_afford(Purchase::Knight) && has_piece(state, seat, 1) {
        list::corners(state, sites(state, seat), |corner| Action::BuildKnight { corner }, out);
    }
    let activatable = inactive(state, seat).only_if(can_afford(Purchase::Activation));
    list::corners(state, activatable, |corner| Action::ActivateKnight { corner }, out);
    if can_afford(Purchase::Promotion) {
        list_promotions(state, seat, out);
    }
}

/// The knight of the seat on turn that stands on `corner`.
pub(crate) fn own_knight<W: Width>(state: &State<W>, corner: Corner) -> Verdict<CornerId> {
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
    require!(may_stand_on(state, id), Closed { place });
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
    let id = own_knight(state, corner)?;
    require!(
        !state.modules.cities_and_knights.knights.active.contains(id),
        KnightIsActive { corner }
    );
    bank::buy(state, state.turn.seat, Purchase::Activation, log)?;
    set_active(state, id, true, log);
    Ok(())
}

pub(super) fn buy_promotion<W: Width>(
    state: &mut State<W>,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let (seat, id) = (state.turn.seat, own_knight(state, corner)?);
    if !promotable(state, seat).contains(id) {
        return Err(why_no_promotion(state, seat, id));
    }
    bank::buy(state, seat, Purchase::Promotion, log)?;
    promote(state, id, log);
    hooks::promoted(state);
    Ok(())
}

/// Only changes the sets: it makes no event and counts no road.
pub(super) fn add_to_state<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    knight: Knight,
) {
    state.modules.cities_and_knights.knights.set(corner, knight);
    state.seats[seat].corner_pieces.insert(corner);
    state.occupied.insert(corner);
}

pub(super) fn remove_from_state<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId) {
    state.modules.cities_and_knights.knights.clear(corner);
    state.seats[seat].corner_pieces.remove(corner);
    state.occupied.remove(corner);
}

pub(crate) fn put<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    knight: Knight,
    log: &mut Events,
) {
    add_to_state(state, seat, corner, knight);
    log.push(Event::Built {
        seat,
        piece: Piece::Knight,
        place: state.topology().corner(corner).into(),
    });
    tell_level(state, corner, log);
    longest_road::remeasure(state, longest_road::passing(state, seat, corner), log);
}

pub(crate) fn remove<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    log: &mut Events,
) {
    remove_from_state(state, seat, corner);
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
    let knights = &mut state.modules.cities_and_knights.knights;
    knights.active.set(corner, active);
    knights.just_activated.set(corner, active);
    tell_level(state, corner, log);
}

pub(crate) fn promote<W: Width>(state: &mut State<W>, corner: CornerId, log: &mut Events) {
    let knights = &mut state.modules.cities_and_knights.knights;
    let knight = knights.at(corner);
    knights.set(corner, Knight { strength: knight.strength + 1, ..knight });
    knights.promoted.insert(corner);
    tell_level(state, corner, log);
}

fn tell_level<W: Width>(state: &State<W>, corner: CornerId, log: &mut Events) {
    let level = state.modules.cities_and_knights.knights.at(corner).level();
    tell::level(state.owner_at(corner), Piece::Knight, state.topology().corner(corner), level, log);
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let knights = &state.modules.cities_and_knights.knights;
    for seat in state.rules.owners {
        for strength in 1..=3 {
            let count = (knights.of_strength(strength) & &state.seats[seat].corner_pieces).len();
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
        knights.all.iter().all(|corner| may_stand_on(state, corner)),
        "a knight stands on a plaza"
    );
    ensure!(
        (&knights.just_activated - &knights.active).is_empty(),
        "a knight is activated this turn, but not active"
    );
    ensure!((&knights.sent - &knights.all).is_empty(), "one of the sent_knights is no knight");
    Ok(())
}
