//! The extension for 5 and 6 players: a larger island, and lesser parts between the turns.

mod island;

use crate::{
    Error, FiveSixTurn, HarborLayout, Part,
    board::Plan,
    error::ensure,
    rules::{
        base::turn,
        hooks::{BuildingRound, Rule},
        keys::{Reader, Writer},
        prelude::*,
    },
    state::{Rights, Turn},
};

pub(crate) struct FiveSix;

/// During a lesser part: the seat whose whole turn it follows.
type PartAfter = Option<Seat>;

fn part<W: Width>(state: &State<W>) -> (Part, Rights) {
    match state.options().five_six_turn() {
        // The paired player may do all but trade with players (FIVE-26, FIVE-27, FIVE-31).
        FiveSixTurn::PairedPlayers => {
            (Part::Paired, Rights { trade_with_players: false, ..Rights::ALL })
        }
        // A chance to build allows no trade, no card and no win (FIVE-36, FIVE-37, FIVE-40).
        _ => (Part::SpecialBuilding, Rights::default()),
    }
}

/// Who has the next lesser part after the turn of `roller`, if anybody does (FIVE-23, FIVE-33).
fn next_part<W: Width>(state: &State<W>, roller: Seat, seat: Seat) -> Option<Seat> {
    match state.options().five_six_turn() {
        FiveSixTurn::PlainTurns => None,
        FiveSixTurn::PairedPlayers => (seat == roller).then(|| state.rules.left_of(roller, 3)),
        FiveSixTurn::SpecialBuildingPhase => {
            Some(state.rules.left_of(seat, 1)).filter(|&next| next != roller)
        }
    }
}

fn pass_turn<W: Width>(state: &mut State<W>, log: &mut Events) {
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
}

impl HasData for FiveSix {
    type State<W: Width> = PartAfter;
    type Params = ();
}

impl Extension for FiveSix {
    const SPEC: Spec = Spec::when(When::Players(5));

    /// There are more cards, and a larger island with fixed harbors (FIVE-2 to FIVE-6, FIVE-12).
    /// The 6th edition's variable set-up shuffles them (SIX-9).
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        rules.bank = Hand::five([24; 5]);
        rules.deck = Hand::five([20, 5, 3, 3, 3]);
        if let Some(board) = rules.board {
            rules.plan = Plan::of_island(&island::LARGE_ISLAND, board);
            if !rules.config.options.is_sixth_edition() {
                rules.plan.harbor_layout = HarborLayout::Fixed;
            }
        }
        Ok(())
    }

    /// With 5 players, the sixth color's starting settlements stay on the beginners' layout
    /// (FIVE-20).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        if !rules.plan.starts.is_empty() {
            rules.owners = Seats::first(6);
        }
        Ok(())
    }
}

impl<W: Width> Adjustments<W> for FiveSix {
    fn building_round(state: &State<W>) -> Option<BuildingRound> {
        let after = state.modules.five_six.filter(|_| part(state).0 == Part::SpecialBuilding)?;
        Some(BuildingRound { after, is_ending: next_part(state, after, state.turn.seat).is_none() })
    }
}

impl<W: Width> Slots<W> for FiveSix {
    const PASS_TURN: Option<Rule<W>> = Some(pass_turn);
}

impl<W: Width> Bookkeeping<W> for FiveSix {
    fn check(state: &State<W>) -> Result<(), Error> {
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

impl<W: Width> Storage<W> for FiveSix {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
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

    fn write_position(state: &State<W>, position: &mut Writer) {
        position.game.put_if_any("part_after", state.modules.five_six);
    }
}

unused_roles!(FiveSix: Moves, Places, Robbery, Reactions);
