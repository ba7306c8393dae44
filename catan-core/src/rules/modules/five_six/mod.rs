//! The extension for 5 and 6 players: a larger island, and lesser parts between the turns.

pub(super) mod island;

use crate::{
    Error, FiveSixTurn, HarborLayout, Part,
    board::Plan,
    error::ensure,
    rules::{base::turn, hooks::Rules, prelude::*},
    state::{Rights, Turn},
    store::{Reader, Writer},
};

pub(crate) struct FiveSix;

/// During a lesser part: the seat whose whole turn it follows.
pub(super) type PartAfter = Option<Seat>;

fn part<W: Width>(state: &State<W>) -> (Part, Rights) {
    match state.options().five_six_turn() {
        // FIVE-26, FIVE-27, FIVE-31.
        FiveSixTurn::PairedPlayers => {
            (Part::Paired, Rights { trade_with_players: false, ..Rights::ALL })
        }
        // FIVE-36, FIVE-37, FIVE-40.
        _ => (Part::SpecialBuilding, Rights::default()),
    }
}

/// FIVE-23, FIVE-33: who has the next lesser part after the turn of `roller`, if anybody does.
fn next_part<W: Width>(state: &State<W>, roller: Seat, seat: Seat) -> Option<Seat> {
    match state.options().five_six_turn() {
        FiveSixTurn::PlainTurns => None,
        FiveSixTurn::PairedPlayers => (seat == roller).then(|| state.rules.left_of(roller, 3)),
        FiveSixTurn::SpecialBuildingPhase => {
            Some(state.rules.left_of(seat, 1)).filter(|&next| next != roller)
        }
    }
}

/// The seat whose whole turn is under way, or is followed by this lesser part.
pub(super) fn roller<W: Width>(state: &State<W>) -> Seat {
    state.modules.five_six.unwrap_or(state.turn.seat)
}

/// Whether this is a chance of the Special Building Phase, and another follows it.
pub(super) fn more_builders_follow<W: Width>(state: &State<W>) -> bool {
    state.modules.five_six.is_some_and(|roller| next_part(state, roller, state.turn.seat).is_some())
}

impl Rules for FiveSix {
    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.players >= 5
    }

    /// FIVE-2 to FIVE-6, FIVE-12.
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        rules.bank = Hand::five([24; 5]);
        rules.deck = Hand::five([20, 5, 3, 3, 3]);
        if let Some(board) = rules.setup.board() {
            rules.plan = Plan::of_island(&island::LARGE_ISLAND, board);
            rules.plan.harbor_layout = HarborLayout::Fixed;
        }
        Ok(())
    }

    /// FIVE-20.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        if !rules.plan.starts.is_empty() {
            rules.owners = Seats::first(6);
        }
        Ok(())
    }

    fn pass_turn<W: Width>(state: &mut State<W>, log: &mut Events) -> bool {
        let roller = state.modules.five_six.take().unwrap_or(state.turn.seat);
        if let Some(seat) = next_part(state, roller, state.turn.seat) {
            state.modules.five_six = Some(roller);
            let ((part, rights), number) = (part(state), state.turn.number);
            turn::switch(
                state,
                Turn { seat, phase: Phase::Main, rights, number, ..Turn::default() },
                Some(part),
                log,
            );
        } else {
            turn::begin(state, state.rules.left_of(roller, 1), log);
        }
        true
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        state.modules.five_six = position.seat("part_after", state.rules.players)?;
        if state.modules.five_six.is_some() {
            ensure!(
                state.turn.phase != Phase::Offer,
                "no offer can be open in this part of a turn"
            );
            (state.turn.phase, state.turn.rights) = (Phase::Main, part(state).1);
        }
        Ok(())
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        position.game.put_if_any("part_after", state.modules.five_six);
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        if let Some(roller) = state.modules.five_six {
            let next = |&seat: &Seat| next_part(state, roller, seat);
            let mut parts = core::iter::successors(next(&roller), next);
            let seat = state.turn.seat;
            ensure!(
                parts.any(|other| other == seat),
                "{seat} has no part after the turn of {roller}"
            );
            ensure!(
                matches!(state.turn.phase, Phase::Main | Phase::Over),
                "a lesser part has no roll and no set-up"
            );
        }
        Ok(())
    }
}
