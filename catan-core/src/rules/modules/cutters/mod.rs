//! Cutters of Catan, a variant by George van Voorn: the island starts as forest, and the players
//! clear it into pasture and plow that into fields.

mod exhaustion;
mod tools;

use alloc::vec::Vec;

use tools::{AXE, PLOW, TILES, TOOLS, Tool};

use crate::{
    Board, Counter, Error, Module, Placed,
    board::Layout,
    error::ensure,
    rules::{
        chance::Odds,
        hooks::Rule,
        keys::{Reader, Writer},
        prelude::*,
        ranges::Ranges,
    },
};

pub(crate) struct Cutters;

impl HasData for Cutters {
    type State<W: Width> = tools::CuttersState;
    type Params = ();
}

impl Extension for Cutters {
    const SPEC: Spec = Spec {
        plays_with: &[Module::FriendlyRobber, Module::Harbormaster, Module::EventCards],
        players: 3..=4,
        plays_on_maps: true,
        actions: &[ActionKind::PlaceAxe, ActionKind::PlacePlow, ActionKind::ExhaustHex],
        questions: &[QuestionKind::EcologyDie, QuestionKind::ExhaustHex],
        pieces: &[Piece::Axe, Piece::Plow],
        prices: &[(Purchase::Axe, [0, 1, 0, 0, 1]), (Purchase::Plow, [0, 1, 0, 0, 1])],
        ..Spec::module(Module::Cutters)
    };

    /// A map is played as it is drawn (CUT-1, CUT-2, CUT-5).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        let tiles = &mut rules.plan.tiles;
        let (module, board) = (Module::Cutters, Board::Beginner);
        conflict_unless!(rules.board != Some(board), ModuleBoard { module, board });
        for Tool { makes, .. } in TOOLS {
            let made = tiles.iter_mut().filter(|tile| tile.terrain == makes);
            if rules.board.is_some() {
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

    /// A group has three hexes exactly when one of them touches two others (CUT-3).
    fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
        let rocky = layout.all(Terrain::Hills) | &layout.all(Terrain::Mountains);
        let is_spread =
            |hex| rules.topology.around(hex).filter(|&other| rocky.contains(other)).count() < 2;
        rules.board.is_none()
            || !rules.config.options.spread_hills_mountains()
            || rocky.iter().all(is_spread)
    }

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set(TOOLS.map(|tool| tool.stock), TILES.into());
    }
}

impl<W: Width> Moves<W> for Cutters {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        tools::list(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            _ if state.turn.phase != Phase::Main => None,
            Action::PlaceAxe { hex } => Some(tools::place(state, AXE, hex, log)),
            Action::PlacePlow { hex } => Some(tools::place(state, PLOW, hex, log)),
            _ => None,
        }
    }

    fn list_answers(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        if question == Question::ExhaustHex {
            list::hexes(state, exhaustion::at_risk(state), |hex| Action::ExhaustHex { hex }, out);
        }
    }

    fn answer(state: &mut State<W>, _: Question, _: Seat, action: Action, log: &mut Events) {
        if let Action::ExhaustHex { hex } = action {
            exhaustion::exhaust(state, state.hex(hex), log);
        }
    }

    fn odds(_: &State<W>, question: Question) -> Option<Odds> {
        (question == Question::EcologyDie).then_some(Odds::DIE)
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        if let (Question::EcologyDie, Action::Die { face }) = (question, outcome) {
            exhaustion::rolled(state, face, log);
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        match out.kind {
            ActionKind::PlaceAxe => tools::add_option(state, seat, AXE, out),
            ActionKind::PlacePlow => tools::add_option(state, seat, PLOW, out),
            _ => {}
        }
    }
}

impl<W: Width> Reactions<W> for Cutters {
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] =
        &[(AfterRoll::Exhaustion, exhaustion::throw_die), (AfterRoll::FinishTools, tools::finish)];
}

impl<W: Width> Bookkeeping<W> for Cutters {
    /// A hex with a tool on it produces nothing (CUT-20).
    fn derive(state: &mut State<W>) {
        state.barren.extend(state.modules.cutters.placed().map(|(.., hex)| hex));
    }

    /// Each tool is alone on a hex of its terrain, and the tiles suffice (CUT-11, CUT-14, CUT-29).
    fn check(state: &State<W>) -> Result<(), Error> {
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

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        let placed = state.modules.cutters.placed();
        out.extend(
            placed
                .map(|(seat, tool, hex)| Placed::new(tool.piece, seat, state.topology().hex(hex))),
        );
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let tool = TOOLS.into_iter().find(|tool| seat.is_none() && tool.stock == counter)?;
        Some(tools::stock(state, tool))
    }
}

impl<W: Width> Storage<W> for Cutters {
    /// A stock that is left out is full. One that is given says how many tiles were exhausted.
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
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

    fn write_position(state: &State<W>, position: &mut Writer) {
        for tool in TOOLS {
            position.game.put(tool.stock.name(), tools::stock(state, tool));
        }
        for (seat, tool, hex) in state.modules.cutters.placed() {
            position.seats[seat].put(tool.piece.name(), state.topology().hex(hex));
        }
    }
}

unused_roles!(Cutters: Adjustments, Places, Robbery, Slots);
