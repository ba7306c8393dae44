//! Each seat's chance to win at each step of a game, and where those chances turned.

use alloc::{vec, vec::Vec};
use core::{mem, ops::Range};

use super::{AnalysisOptions, game_before};
use crate::{
    Event, Game, Record, Seat, Seats, Tracker,
    agents::{nth_seed, search::Search},
};

/// How many guesses at the hidden cards one seat's estimate is the mean of.
const SAMPLES: u64 = 16;

/// How many turning points a game has, at most.
const MOST_TURNING_POINTS: usize = 5;
/// A smaller change of a chance is no turning point.
const LEAST_SWING: f32 = 0.05;

/// A step at which the chances to win changed much, by luck or by a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its position in [`Record::moves`].
    pub step: usize,
    /// Whose chance changed most.
    pub seat: Seat,
    /// That seat's chance before the step.
    pub before: f32,
    /// Its chance after the step.
    pub after: f32,
    /// What happened.
    pub events: Vec<Event>,
}

/// By seat, the chances at the start and after each step. The record is known to replay. There is
/// nothing only if `stop` said so.
pub(super) fn chances(
    record: &Record,
    options: AnalysisOptions,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Vec<f32>>> {
    let mut game = record.start().clone();
    let mut search = Search::starting_at(&game.view(None), options.seed, 0);
    let mut tracker = options.seat.map(|seat| Tracker::new(&game.view(seat)));
    let mut estimate = |game: &Game, tracker: &Option<Tracker>| match tracker {
        Some(tracker) => guessed_chances(&mut search, game, tracker, options.seed),
        None => search.chances_in(game),
    };

    let mut curve = vec![estimate(&game, &tracker)];
    for next in record.moves() {
        if stop() {
            return None;
        }
        let events = next.play_on(&mut game);
        if let Some(tracker) = &mut tracker
            && events.iter().try_for_each(|&event| tracker.observe(event)).is_err()
        {
            *tracker = Tracker::new(&game.view(tracker.seat()));
        }
        // An open offer has changed nothing yet, though the estimate would foresee its answers.
        let level = curve.last().filter(|_| game.offers().next().is_some()).cloned();
        curve.push(level.unwrap_or_else(|| estimate(&game, &tracker)));
    }
    Some(curve)
}

/// The chances as the tracker's seat can estimate them. Every step has the same seeds, so that the
/// luck of the guesses makes few swings of its own.
fn guessed_chances(search: &mut Search, game: &Game, tracker: &Tracker, seed: u64) -> Vec<f32> {
    let (view, mut sums) = (game.view(tracker.seat()), vec![0.0; game.seats().len()]);
    for number in 0..SAMPLES {
        let seed = nth_seed(seed, number);
        let sample = tracker.sample(&view, seed).unwrap_or_else(|_| view.sample(seed));
        sums.iter_mut().zip(search.chances_in(&sample)).for_each(|(sum, chance)| *sum += chance);
    }
    sums.into_iter().map(|sum| sum / SAMPLES as f32).collect()
}

/// The change of one seat's chance at one step.
struct Swing {
    step: usize,
    seat: Seat,
    change: f32,
    /// How much of it is left at the end of the turn. Cards that are traded away for a city look
    /// like a loss only until it is built.
    lasting: f32,
}

/// The greatest swings that last, at most one in a turn, in the order of play. The set-up has none,
/// since its chances rest on a guess at the placements to come.
pub(super) fn turning_points(
    record: &Record,
    curve: &[Vec<f32>],
    viewer: Option<Seat>,
) -> Vec<TurningPoint> {
    let seats = record.start().seats();
    let greatest = |turn| greatest_swing(curve, seats, turn);
    let mut swings = Vec::from_iter(turns(record).into_iter().filter_map(greatest));
    swings.sort_by(|a, b| b.lasting.total_cmp(&a.lasting));
    swings.truncate(MOST_TURNING_POINTS);
    swings.sort_by_key(|swing| swing.step);

    let point = |Swing { step, seat, .. }| {
        let events = record.moves()[step].play_on(&mut game_before(record, step));
        let seen = |&event: &Event| viewer.map_or(event, |seat| event.seen_by(seat));
        let [before, after] = [step, step + 1].map(|at| curve[at][seat.index()]);
        TurningPoint { step, seat, before, after, events: events.iter().map(seen).collect() }
    };
    swings.into_iter().map(point).collect()
}

/// The steps of one turn.
struct Turn {
    all: Range<usize>,
    /// Those that did more than hand the dice on, which would explain no swing.
    eventful: Vec<usize>,
}

/// The turns after the set-up.
fn turns(record: &Record) -> Vec<Turn> {
    let (mut game, mut turns, mut last) = (record.start().clone(), Vec::new(), 0);
    for (step, next) in record.moves().iter().enumerate() {
        if mem::replace(&mut last, game.turn_number()) != last {
            turns.push(Turn { all: step..step, eventful: Vec::new() });
        }
        let events = next.play_on(&mut game);
        if let Some(turn) = turns.last_mut() {
            turn.all.end = step + 1;
            turn.eventful
                .extend((!matches!(events[..], [Event::TurnStarted { .. }])).then_some(step));
        }
    }
    turns
}

fn greatest_swing(curve: &[Vec<f32>], seats: Seats, turn: Turn) -> Option<Swing> {
    let swing = |step: usize, seat: Seat| {
        let between = |from: usize, to: usize| curve[to][seat.index()] - curve[from][seat.index()];
        let (change, net) = (between(step, step + 1), between(turn.all.start, turn.all.end));
        let lasting = if change * net > 0.0 { change.abs().min(net.abs()) } else { 0.0 };
        Swing { step, seat, change, lasting }
    };
    let all =
        turn.eventful.iter().flat_map(|&step| seats.into_iter().map(move |seat| swing(step, seat)));
    all.filter(|it| it.lasting >= LEAST_SWING).max_by(|a, b| {
        a.lasting.total_cmp(&b.lasting).then(a.change.abs().total_cmp(&b.change.abs()))
    })
}
