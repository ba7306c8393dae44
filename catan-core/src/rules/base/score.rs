//! Points, awards and the end of the game (BASE-92 to BASE-104).

use alloc::vec::Vec;

use super::{building, development, longest_road, pieces};
use crate::{
    Outcome,
    error::{Error, ensure},
    rules::{prelude::*, resignation::contenders},
    state::NO_AWARD,
};

/// Every award is worth this much.
pub(crate) const AWARD_POINTS: i16 = 2;

/// Where points are counted: into their sum, or into a list of their sources.
pub(crate) trait Tally {
    fn add(&mut self, source: PointSource, points: impl Into<i32>);
}

impl Tally for i32 {
    #[inline(always)]
    fn add(&mut self, _: PointSource, points: impl Into<i32>) {
        *self += points.into();
    }
}

impl Tally for Vec<(PointSource, i32)> {
    fn add(&mut self, source: PointSource, points: impl Into<i32>) {
        match self.iter_mut().find(|(listed, _)| *listed == source) {
            Some((_, sum)) => *sum += points.into(),
            None => self.push((source, points.into())),
        }
    }
}

/// A seat's public points, from scratch (BASE-100).
#[inline(always)]
pub(crate) fn itemize<W: Width>(state: &State<W>, seat: Seat, points: &mut impl Tally) {
    let award = |holder| AWARD_POINTS * i16::from(holder == Some(seat));
    let active_buildings = pieces::active_buildings(state, seat);
    let (buildings, cities) = (active_buildings.len(), (active_buildings & &state.cities).len());
    points.add(PointSource::Settlements, buildings as i32 - cities as i32);
    points.add(PointSource::Cities, 2 * cities as i32);
    points.add(PointSource::LongestRoad, award(state.longest_road));
    points.add(PointSource::LargestArmy, award(state.largest_army));
    hooks::points(state, seat, points);
}

pub(crate) fn count<W: Width>(state: &State<W>, seat: Seat) -> i16 {
    let mut points = 0;
    itemize(state, seat, &mut points);
    // Only a map's bonuses can pass the range.
    if W::SEA { points.clamp(i16::MIN.into(), i16::MAX.into()) as i16 } else { points as i16 }
}

/// Any rule that may have changed a seat's points calls this.
pub(crate) fn update<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    let points = count(state, seat);
    if core::mem::replace(&mut state.seats[seat].points, points) != points {
        log.push(Event::PointsChanged { seat, points: points.into() });
    }
}

pub(crate) fn update_all<W: Width>(state: &mut State<W>, log: &mut Events) {
    state.rules.owners.into_iter().for_each(|seat| update(state, seat, log));
}

/// Any rule that may have changed what a seat needs to win calls this.
pub(crate) fn retarget<W: Width>(state: &mut State<W>) {
    state.targets = BySeat::of(state.rules.players, |seat| {
        let mut target = state.rules.target;
        hooks::target(state, seat, &mut target);
        if state.resigned.contains(seat) { u8::MAX } else { target }
    });
}

/// A seat's points with its hidden cards.
#[inline]
pub(crate) fn total<W: Width>(state: &State<W>, seat: Seat) -> i16 {
    state.seats[seat].points + i16::from(state.seats[seat].developments.count(Card::VictoryPoint))
}

/// Whether `seat` shows fewer points than `other`.
pub(crate) fn is_behind<W: Width>(state: &State<W>, seat: Seat, other: Seat) -> bool {
    state.seats[seat].points < state.seats[other].points
}

/// The players who show more points than `seat`.
pub(crate) fn ahead_of<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    state.seats.seats_with(|other| other.points > state.seats[seat].points) & state.rules.players
}

/// Those tied for the best score, if that is at least `minimum`.
#[inline]
pub(crate) fn leaders(scores: BySeat<u8>, minimum: u8) -> Seats {
    let best = scores.0.into_iter().fold(minimum, u8::max);
    BySeat(scores.0.map(|score| score == best)).seats()
}

/// Who holds an award (BASE-93 to BASE-96). The holder keeps it in a tie, and nobody else wins one.
#[inline]
pub(crate) fn leader(holder: Option<Seat>, scores: BySeat<u8>, minimum: u8) -> Option<Seat> {
    let leaders = leaders(scores, minimum);
    holder.filter(|&seat| leaders.contains(seat)).or_else(|| leaders.sole())
}

/// Scores an award that may have changed hands. The state already has the new holder.
#[inline]
pub(crate) fn hand_over<W: Width>(
    state: &mut State<W>,
    award: Award,
    before: Option<Seat>,
    after: Option<Seat>,
    log: &mut Events,
) {
    if before != after {
        log.push(Event::AwardChanged { award, seat: after });
        before.into_iter().chain(after).for_each(|seat| update(state, seat, log));
    }
}

/// Checks that an award lies where the scores put it.
pub(crate) fn check_award(
    award: Award,
    holder: Option<Seat>,
    scores: BySeat<u8>,
    minimum: u8,
) -> Result<(), Error> {
    let is_right = leader(holder, scores, minimum) == holder;
    match holder {
        Some(_) if minimum == NO_AWARD => ensure!(is_right, "this game has no {award}"),
        Some(seat) => ensure!(
            is_right,
            "{seat} holds {award} with {}; that takes {minimum} and the lead",
            scores[seat]
        ),
        None => ensure!(is_right, "nobody holds {award}, though one seat has earned it"),
    }
    Ok(())
}

#[inline]
pub(crate) fn has_enough<W: Width>(state: &State<W>, seat: Seat) -> bool {
    total(state, seat) >= state.targets[seat].into()
}

/// Whether the seat on turn wins now (BASE-101 to BASE-103).
#[inline]
pub(crate) fn has_won<W: Width>(state: &State<W>) -> bool {
    has_enough(state, state.turn.seat)
        && state.turn.rights.win
        && !state.options().win_at_end_of_turn()
}

/// Whether the points can never change again: no piece can be built and no card can score. The
/// rulebook has no draw, but a game that nobody can win would go on for ever.
#[inline(never)]
pub(crate) fn is_stalemate<W: Width>(state: &State<W>) -> bool {
    let can_progress = |seat| {
        building::has_room(state, seat)
            || state.seats[seat].developments.has(Card::Knight)
            || has_enough(state, seat)
    };
    hooks::is_hopeless(state)
        || !deck_can_score(state)
            && !hooks::can_change_points(state)
            && !contenders(state).into_iter().any(can_progress)
}

#[inline]
pub(crate) fn deck_can_score<W: Width>(state: &State<W>) -> bool {
    state.deck.has(Card::Knight) | state.deck.has(Card::VictoryPoint)
}

/// Drops whatever was pending, and shows the victory point cards (BASE-111).
#[cold]
pub(crate) fn end_game<W: Width>(state: &mut State<W>, winner: Option<Seat>, log: &mut Events) {
    state.agenda = Default::default();
    state.offer = Default::default();
    state.turn.bought = Hand::EMPTY;
    state.turn.rights = Default::default();
    state.turn.phase = Phase::Over;
    state.winner = winner;
    state.revealed.now = true;
    for seat in state.rules.players {
        let count = state.seats[seat].developments.count(Card::VictoryPoint);
        if count > 0 {
            log.push(Event::Revealed { seat, count });
        }
    }
    log.push(Event::GameOver { winner });
}

pub(crate) fn outcome<W: Width>(state: &State<W>) -> Option<Outcome> {
    let outcome = state.winner.map_or(Outcome::Stalemate, |winner| Outcome::Won { winner });
    (state.turn.phase == Phase::Over).then_some(outcome)
}

pub(crate) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    if !longest_road::is_suspended(state) {
        check_award(
            Award::LongestRoad,
            state.longest_road,
            longest_road::lengths(state),
            state.rules.road_minimum,
        )?;
    }
    check_award(
        Award::LargestArmy,
        state.largest_army,
        development::armies(state),
        state.rules.army_minimum,
    )?;
    if let Some(seat) = state.winner {
        ensure!(
            has_enough(state, seat) || hooks::has_ended(state) || contenders(state).len() == 1,
            "the winner, {seat}, has only {} points",
            total(state, seat)
        );
    }
    Ok(())
}
