//! Cutters of Catan, a variant by George van Voorn: the island starts as forest, and the players
//! clear it into pasture and plow that into fields.

mod exhaustion;
mod tools;

use alloc::vec::Vec;

pub(super) use tools::Tools;
use tools::{AXE, PLOW, TILES, TOOLS, Tool};

use super::common;
use crate::{
    Board, Counter, Error, Module, Placed,
    board::Layout,
    error::ensure,
    rules::{chance::Odds, hooks::Rules, prelude::*},
    state::AfterRoll,
    store::{Reader, Writer},
};

pub(crate) struct Cutters;

impl Rules for Cutters {
    const ACTIONS: &[ActionKind] =
        &[ActionKind::PlaceAxe, ActionKind::PlacePlow, ActionKind::ExhaustHex];
    const PIECES: &[Piece] = &[Piece::Axe, Piece::Plow];
    const AFTER_ROLL: &[AfterRoll] = &[AfterRoll::Exhaustion, AfterRoll::FinishTools];

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::Cutters)
    }

    /// CUT-1, CUT-2, CUT-5. A map is played as it is drawn.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        let (players, tiles) = (rules.setup.players, &mut rules.plan.tiles);
        ensure!(matches!(players, 3 | 4), "cutters is for 3 or 4 players, not {players}");
        ensure!(rules.setup.board() != Some(Board::Beginner), "cutters has no beginner board");
        for Tool { makes, .. } in TOOLS {
            let made = tiles.iter_mut().filter(|tile| tile.terrain == makes);
            if rules.setup.board().is_some() {
                made.for_each(|tile| tile.terrain = Terrain::Forest);
            } else {
                ensure!(
                    made.count() <= TILES.into(),
                    "cutters has only {TILES} {makes} tiles, and the map has more"
                );
            }
        }
        Ok(())
    }

    /// CUT-3: a group has three hexes exactly when one of them touches two others.
    fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
        let rocky = layout.all(Terrain::Hills) | &layout.all(Terrain::Mountains);
        let is_spread =
            |hex| rules.topology.around(hex).filter(|&other| rocky.contains(other)).count() < 2;
        rules.setup.board().is_none()
            || !rules.setup.options.spread_hills_mountains()
            || rocky.iter().all(is_spread)
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        tools::list(state, out);
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            _ if state.turn.phase != Phase::Main => None,
            Action::PlaceAxe { hex } => Some(tools::place(state, AXE, hex, log)),
            Action::PlacePlow { hex } => Some(tools::place(state, PLOW, hex, log)),
            _ => None,
        }
    }

    fn after_roll<W: Width>(state: &mut State<W>, stage: AfterRoll, log: &mut Events) {
        match stage {
            AfterRoll::Exhaustion if !exhaustion::at_risk(state).is_empty() => {
                state.agenda.draw(Question::EcologyDie)
            }
            AfterRoll::FinishTools => tools::finish(state, log),
            _ => {}
        }
    }

    fn odds<W: Width>(_: &State<W>, question: Question) -> Option<Odds> {
        (question == Question::EcologyDie).then_some(Odds::DIE)
    }

    fn resolve<W: Width>(
        state: &mut State<W>,
        question: Question,
        outcome: Action,
        log: &mut Events,
    ) {
        if let (Question::EcologyDie, Action::Die { face }) = (question, outcome) {
            exhaustion::rolled(state, face, log);
        }
    }

    fn list_answers<W: Width>(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        if question == Question::ExhaustHex {
            common::list_hexes(
                state,
                exhaustion::at_risk(state),
                |hex| Action::ExhaustHex { hex },
                out,
            );
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        _: Question,
        _: Seat,
        action: Action,
        log: &mut Events,
    ) {
        if let Action::ExhaustHex { hex } = action {
            exhaustion::exhaust(state, state.hex(hex), log);
        }
    }

    /// CUT-20.
    fn derive<W: Width>(state: &mut State<W>) {
        state.barren.extend(state.modules.cutters.placed().map(|(.., hex)| hex));
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        let placed = state.modules.cutters.placed();
        out.extend(
            placed
                .map(|(seat, tool, hex)| Placed::new(tool.piece, seat, state.topology().hex(hex))),
        );
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let tool = TOOLS.into_iter().find(|tool| seat.is_none() && tool.stock == counter)?;
        Some(tools::stock(state, tool))
    }

    /// A stock that is left out is full. One that is given says how many tiles were exhausted.
    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        for tool in TOOLS {
            position.each(state.rules.players, |seat, fields| {
                let hex = fields
                    .optional_with(tool.piece.name(), |json| state.topology().read_hex(json))?;
                state.modules.cutters.on[seat][tool.index] = hex;
                Ok(())
            })?;
            if let Some(given) = position.game.optional::<u8>(tool.stock.name())? {
                let (key, most) = (tool.stock, tools::stock(state, tool));
                ensure!(
                    i32::from(given) <= most,
                    "{key} is {given}, but the board and the tools leave {most}"
                );
                state.modules.cutters.lost[tool.index] = most as u8 - given;
            }
        }
        Ok(())
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        for tool in TOOLS {
            position.game.put(tool.stock.name(), tools::stock(state, tool));
        }
        for (seat, tool, hex) in state.modules.cutters.placed() {
            position.seats[seat].put(tool.piece.name(), state.topology().hex(hex));
        }
    }

    /// CUT-11, CUT-14, CUT-29.
    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let mut worked = HexSet::<W>::new();
        for (seat, Tool { piece, works, .. }, hex) in state.modules.cutters.placed() {
            let place = state.topology().hex(hex);
            ensure!(
                state.layout.terrain(hex) == works,
                "the {piece} of {seat} is on {place}, which is not {works}"
            );
            ensure!(!worked.contains(hex), "there are two tools on {place}");
            worked.insert(hex);
        }
        for tool in TOOLS {
            ensure!(
                tools::stock(state, tool) >= 0,
                "more than {TILES} {} tiles are in use",
                tool.makes
            );
        }
        Ok(())
    }
}
