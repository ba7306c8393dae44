//! Battles, prisoners and losses (BARB-28 to BARB-35).

use super::{
    coast, knights,
    ranks::{self, Rank},
};
use crate::{
    Counter, Side,
    rules::{base::score, mechanics::gold, prelude::*},
};

/// What the foreign knight always rolls (MIX-10).
const FOREIGN_ROLL: u8 = 3;

/// Looks for a victory, from this place in the battle order on (BARB-28).
pub(super) fn fight<W: Width>(state: &mut State<W>, first: u8, log: &mut Events) {
    let module = &state.modules.barbarian_attack;
    let active = knights::all(state) - &module.ranks.inactive;
    let around = |hex| state.topology().side_set::<W>(hex) & &active;
    let has_ranks = state.rules.params.barbarian_attack.has_ranks;
    if !has_ranks && !active.has_more_than(1) {
        return;
    }
    let is_won = |&(_, hex, count): &(usize, HexId, u8)| {
        // Without ranks it takes two knights, which few hexes have.
        (count > 0) & (has_ranks | around(hex).has_more_than(1))
            && module.ranks.strength_of(&around(hex)) > count
    };
    let Some((index, hex, prisoners)) = coast::hexes(state).skip(first.into()).find(is_won) else {
        return;
    };
    let strength = |seat| module.ranks.strength_of(&(around(hex) & &module.knights[seat]));
    let shares = BySeat::of(state.rules.owners, strength);
    let place = state.topology().hex(hex);
    log.push(Event::BattleWon { hex: place, prisoners });
    state.agenda.then(Step::Battles { index: index as u8 + 1 });
    state.agenda.draw(Question::LossDie { hex: place });
    coast::change(state, hex, -(prisoners as i8), log);
    share_out(state, shares, prisoners, log);
}

/// Each player in the battle gets a prisoner, and the strongest there gets the rest. Dice
/// decide a shortage or a tie (BARB-29 to BARB-31).
fn share_out<W: Width>(state: &mut State<W>, shares: BySeat<u8>, prisoners: u8, log: &mut Events) {
    let involved = shares.seats();
    let Some(spare) = prisoners.checked_sub(involved.len() as u8) else {
        return roll_off(state, involved, prisoners);
    };
    let best = score::leaders(shares, 1);
    for seat in involved.clockwise(state.turn.seat) {
        imprison(state, seat, 1 + if best.sole() == Some(seat) { spare } else { 0 }, log);
    }
    if spare > 0 && best.sole().is_none() {
        roll_off(state, best, spare);
    }
}

/// Each of `seats` rolls a die for the prisoners (BARB-32).
fn roll_off<W: Width>(state: &mut State<W>, seats: Seats, prisoners: u8) {
    let players = seats & state.rules.players;
    state.agenda.then(Step::RollOff { seats: players, foreign: players != seats, prisoners });
    players
        .backward(state.turn.seat)
        .for_each(|seat| state.agenda.draw(Question::RollOff { seat }));
}

/// All have rolled: the highest take a prisoner each, and those whose tie matters roll again.
pub(super) fn settle_roll_off<W: Width>(
    state: &mut State<W>,
    mut seats: Seats,
    foreign: bool,
    prisoners: u8,
    log: &mut Events,
) {
    let mut rolls = core::mem::take(&mut state.modules.barbarian_attack.rolls);
    if let Some(seat) = state.rules.params.barbarian_attack.foreign_knight.filter(|_| foreign) {
        (seats, rolls[seat]) = (seats.with(seat), FOREIGN_ROLL);
    }
    let count = |test: &dyn Fn(u8) -> bool| seats.filter(|seat| test(rolls[seat])).len() as u8;
    let winners = seats.filter(|seat| count(&|roll| roll >= rolls[seat]) <= prisoners);
    let losers = seats.filter(|seat| count(&|roll| roll > rolls[seat]) >= prisoners);
    for seat in seats.clockwise(state.turn.seat) {
        if winners.contains(seat) {
            imprison(state, seat, 1, log);
        } else if losers.contains(seat) {
            compensate(state, seat, log);
        }
    }
    let tied = seats.filter(|seat| !winners.contains(seat) && !losers.contains(seat));
    if !tied.is_empty() {
        roll_off(state, tied, prisoners - winners.len() as u8);
    }
}

/// The foreign knight's prisoners leave the game (BARB-35).
pub(super) fn imprison<W: Width>(state: &mut State<W>, seat: Seat, count: u8, log: &mut Events) {
    if state.rules.players.contains(seat) {
        let prisoners = &mut state.modules.barbarian_attack.prisoners[seat];
        *prisoners = prisoners.saturating_add(count);
        tell::counter(seat, Counter::Prisoners, *prisoners, log);
        score::update(state, seat, log);
    }
}

/// The die picks two sides of the hex, whose knights are lost. The foreign knight never is
/// (BARB-33). Knights with ranks that have fought then lie down (MIX-19).
pub(super) fn take_losses<W: Width>(state: &mut State<W>, hex: Hex, face: u8, log: &mut Events) {
    log.push(Event::DieRolled { seat: state.turn.seat, face });
    // The 6th edition pairs each face with its opposite (SIX-36).
    let low = if state.options().is_sixth_edition() { face.min(7 - face) } else { face };
    let side = [Side::W, Side::NW, Side::NE][usize::from(low % 3)];
    for edge in hex.edges() {
        let id = state.edge(edge);
        let has_fought = state.modules.barbarian_attack.ranks.at(id).active;
        let Some(seat) = knights::owner_at(state, id).filter(|_| has_fought) else { continue };
        if edge.side() == side && state.rules.players.contains(seat) {
            lose(state, seat, id, log);
        } else {
            ranks::set_active(state, id, false, log);
        }
    }
}

/// A knight falls to the next rank of which its owner has a piece, or else leaves (MIX-19).
fn lose<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    let weaker = state.modules.barbarian_attack.ranks.at(edge).strength - 1;
    match ranks::strongest_left(state, seat, weaker) {
        Some(strength) => ranks::change(state, edge, Rank { strength, active: false }, log),
        None => _ = knights::remove(state, edge, log),
    }
    compensate(state, seat, log);
}

/// The foreign knight is paid nothing.
fn compensate<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    if state.rules.players.contains(seat) {
        gold::add(state, seat, state.rules.params.barbarian_attack.compensation, log);
        hooks::compensated(state, seat, log);
    }
}
