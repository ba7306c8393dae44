//! The three tracks, the Aqueduct and the metropolises (CK-23 to CK-36).

use super::{cities, state::ABILITY_LEVEL};
use crate::{
    Track,
    error::{Error, ensure},
    rules::{
        base::{bank, maritime, score},
        mechanics::sea::gold_fields,
        prelude::*,
    },
};

pub(super) const TOP_LEVEL: u8 = 5;
/// The level that wins a metropolis.
const METROPOLIS_LEVEL: u8 = 4;

pub(super) fn purchase(track: Track) -> Purchase {
    [Purchase::ScienceLevel, Purchase::TradeLevel, Purchase::PoliticsLevel][track as usize]
}

/// At the top there is nothing to buy (CK-12).
#[inline]
pub(super) fn price<W: Width>(state: &State<W>, seat: Seat, track: Track) -> Hand {
    let level = state.modules.cities_and_knights.level(seat, track);
    Hand::of(track.commodity(), (level + 1) * u8::from(level < TOP_LEVEL))
}

fn holder<W: Width>(state: &State<W>, track: Track) -> Option<Seat> {
    state.owner_at(state.modules.cities_and_knights.metropolises[track as usize]?)
}

/// Whether `seat` may have the next level, cost aside (CK-24, CK-25, CK-138).
pub(super) fn check_next<W: Width>(state: &State<W>, seat: Seat, track: Track) -> Verdict {
    let (module, cities) = (&state.modules.cities_and_knights, state.cities_of(seat));
    let level = module.level(seat, track) + 1;
    require!(level <= TOP_LEVEL, TopLevel { seat, purchase: purchase(track) });
    require!(!cities.is_empty(), NeedsCity { seat });
    if level >= METROPOLIS_LEVEL {
        require!(
            !hooks::bars_improvement(state, seat, track),
            MetropolisSurrounded { seat, track }
        );
        let has_room = holder(state, track) == Some(seat)
            || !cities::without_metropolis(state, seat).is_empty();
        let high = Track::ALL
            .iter()
            .filter(|&&other| other == track || module.level(seat, other) >= METROPOLIS_LEVEL);
        let has_enough = !state.options().city_per_high_track() || cities.len() >= high.count();
        require!(has_room && has_enough, NeedsAnotherCity { seat, track });
    }
    Ok(())
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let seat = state.turn.seat;
    // Commodities pile up while a player has no city, so that is ruled out first.
    if state.cities_of(seat).is_empty() {
        return;
    }
    for &track in Track::ALL {
        if state.seats[seat].hand.covers(price(state, seat, track))
            && check_next(state, seat, track).is_ok()
        {
            out.add(Action::Improve { track });
        }
    }
}

pub(super) fn buy<W: Width>(state: &mut State<W>, track: Track, log: &mut Events) -> Verdict {
    let seat = state.turn.seat;
    check_next(state, seat, track)?;
    bank::buy(state, seat, purchase(track), log)?;
    advance(state, seat, track, log);
    Ok(())
}

/// The first to level 4 gets the track's metropolis, and loses it only to a higher level (CK-32,
/// CK-33).
pub(super) fn advance<W: Width>(state: &mut State<W>, seat: Seat, track: Track, log: &mut Events) {
    state.modules.cities_and_knights.levels[seat][track as usize] += 1;
    let level = state.modules.cities_and_knights.level(seat, track);
    log.push(Event::Improved { seat, track, level });
    hooks::improved(state);
    if track == Track::Trade {
        maritime::derive_rates(state, seat);
    }
    let is_ahead = |holder| state.modules.cities_and_knights.level(holder, track) < level;
    if level >= METROPOLIS_LEVEL && holder(state, track).is_none_or(is_ahead) {
        state.agenda.ask(seat, Question::PlaceMetropolis { track });
    }
}

pub(super) fn raise_metropolis<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    track: Track,
    corner: CornerId,
    log: &mut Events,
) {
    if state.modules.cities_and_knights.level(seat, track) < METROPOLIS_LEVEL {
        return;
    }
    let (piece, loser) = (Piece::Metropolis, holder(state, track));
    if let Some((seat, old)) =
        loser.zip(state.modules.cities_and_knights.metropolises[track as usize].replace(corner))
    {
        log.push(Event::Removed { seat, piece, place: state.topology().corner(old).into() });
    }
    let place = state.topology().corner(corner).into();
    log.push(Event::Built { seat, piece, place });
    tell::level(seat, piece, place, track as u8, log);
    score::update_all(state, log);
    hooks::built(state, seat, piece, place, log);
}

/// A player with the Aqueduct whom the roll has paid nothing takes a resource (CK-29 to CK-31,
/// CK-123).
#[inline]
pub(super) fn offer_aqueducts<W: Width>(state: &mut State<W>, roll: u8, paid: Seats) {
    let unpaid = state.modules.cities_and_knights.at_level(Track::Science, ABILITY_LEVEL)
        & state.rules.players.outside(paid);
    if !unpaid.is_empty() {
        let picks = gold_fields::picks(state, roll);
        state.agenda.ask_all(unpaid.filter(|seat| picks[seat] == 0), Question::Aqueduct);
    }
}

pub(super) fn list_aqueduct<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let stock = bank::resources(state);
    list::pass(!stock.is_empty(), out);
    stock.kinds().for_each(|resource| out.add(Action::TakeResource { resource }));
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let module = &state.modules.cities_and_knights;
    let corners = module.metropolis_corners();
    ensure!(
        corners.len() == module.metropolises.iter().flatten().count(),
        "a city has two metropolises"
    );
    ensure!((corners - &state.cities).is_empty(), "a metropolis has no city");
    for &track in Track::ALL {
        if let Some(seat) = holder(state, track) {
            ensure!(
                module.level(seat, track) >= METROPOLIS_LEVEL,
                "{seat} has the {track} metropolis below level {METROPOLIS_LEVEL}"
            );
        }
    }
    Ok(())
}
