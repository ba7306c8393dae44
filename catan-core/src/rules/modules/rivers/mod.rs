//! The Rivers of Catan: building by the rivers and over them earns gold, and gold is worth points.

pub(super) mod bridges;

use alloc::vec::Vec;

use super::{
    pairs,
    traders::{self, gold},
};
use crate::{
    Counter, Error, Module, Placed,
    error::ensure,
    rules::{
        base::{bank, longest_road::Network},
        hooks::Rules,
        prelude::*,
    },
    store::{Reader, Writer},
};

pub(crate) struct Rivers;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Valley<W: Width> {
    pub(super) bridges: BySeat<EdgeSet<W>>,
    /// Derived: the bridge sites, and the edges and corners of the river hexes.
    pub(super) sites: EdgeSet<W>,
    pub(super) banks: EdgeSet<W>,
    corners: CornerSet<W>,
}

impl Rules for Rivers {
    const ACTIONS: &[ActionKind] = &[ActionKind::BuildBridge];
    const PIECES: &[Piece] = &[Piece::River, Piece::BridgeSite, Piece::Bridge];
    const NEEDS_PRINTED_BOARD: bool = true;
    const LIMITS_SHIPS: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::Rivers)
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        if state.turn.phase == Phase::Main
            && bank::can_afford(state, state.turn.seat, Purchase::Bridge)
        {
            bridges::list(state, state.turn.seat, out);
        }
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let Action::BuildBridge { edge } = action else { return None };
        (state.turn.phase == Phase::Main).then(|| bridges::buy(state, edge, log))
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        if question == Question::FreeBridge {
            bridges::list(state, seat, out);
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        _: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        if let Action::BuildBridge { edge } = action {
            bridges::put(state, seat, state.edge(edge), log);
        }
    }

    /// RIV-4, RIV-9.
    fn derive<W: Width>(state: &mut State<W>) {
        let marks = &state.rules.modules.marks;
        let (hexes, sites) =
            (traders::hexes(state, &marks.rivers), traders::edges(state, &marks.bridge_sites));
        let (valley, topology) = (&mut state.modules.rivers, &state.rules.topology);
        state.closed_edges |= &sites;
        (valley.sites, valley.banks, valley.corners) =
            (sites, topology.sides_on::<W>(&hexes), topology.corners_on::<W>(&hexes));
        for seat in state.rules.owners {
            state.seats[seat].road_ends |= &topology.ends_of::<W>(&valley.bridges[seat]);
        }
    }

    /// RIV-15, RIV-16.
    fn points<W: Width>(state: &State<W>, seat: Seat, points: &mut i16) {
        if state.rules.players.contains(seat) {
            let purses = state.modules.gold.held;
            let others = || state.opponents(seat).into_iter().map(|other| purses[other]);
            let is_wealthiest = others().all(|other| other < purses[seat]);
            let is_poor =
                pairs::poverty_costs(&state.rules) && others().all(|other| other >= purses[seat]);
            *points += i16::from(is_wealthiest) - 2 * i16::from(is_poor);
        }
    }

    fn network<W: Width>(state: &State<W>, seat: Seat, network: &mut Network<W>) {
        network.edges |= &state.modules.rivers.bridges[seat];
    }

    /// A bridge is never damaged.
    fn settlement_reach<W: Width>(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        *corners |= &state.topology().ends_of::<W>(&state.modules.rivers.bridges[seat]);
    }

    /// Gold can always be bought and spent.
    fn can_change_points<W: Width>(_: &State<W>) -> bool {
        true
    }

    /// RIV-5, RIV-8.
    fn built<W: Width>(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        place: Place,
        log: &mut Events,
    ) {
        let valley = &state.modules.rivers;
        let earned = match (piece, place) {
            (Piece::Settlement, Place::Corner(corner)) => {
                valley.corners.contains(state.corner(corner)).into()
            }

            (Piece::Bridge, _) => pairs::bridge_reward(&state.rules),
            _ => 0,
        };
        gold::add(state, seat, earned, log);
    }

    /// MIX-25: leaving the river costs 1 gold, which the player must have.
    fn ship_moves<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId, edges: &mut EdgeSet<W>) {
        let banks = &state.modules.rivers.banks;
        if banks.contains(edge) && state.modules.gold.held[seat] == 0 {
            *edges &= banks;
        }
    }

    fn bars_road<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
        state.modules.rivers.sites.contains(edge)
    }

    /// A road or ship earns 1 gold by a river, and pays it back on leaving (RIV-5, MIX-16, MIX-25).
    fn arrived<W: Width>(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        edge: EdgeId,
        left: Option<EdgeId>,
        log: &mut Events,
    ) {
        if piece != Piece::Bridge {
            let is_on_river = |edge| i16::from(state.modules.rivers.banks.contains(edge));
            gold::add(state, seat, is_on_river(edge) - left.map_or(0, is_on_river), log);
        }
    }

    fn withdrawn<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
        gold::add(state, seat, -i16::from(state.modules.rivers.banks.contains(edge)), log);
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        let marks = &state.rules.modules.marks;
        out.extend(marks.rivers.iter().map(|&hex| Placed::new(Piece::River, None, hex)));
        out.extend(
            marks.bridge_sites.iter().map(|&edge| Placed::new(Piece::BridgeSite, None, edge)),
        );
        for seat in state.rules.owners {
            out.extend(
                state.modules.rivers.bridges[seat]
                    .iter()
                    .map(|edge| Placed::new(Piece::Bridge, seat, state.topology().edge(edge))),
            );
        }
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::BridgesLeft).map(|seat| bridges::left(state, seat))
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        position.each(state.rules.owners, |seat, fields| {
            let edges = state.topology().read_edges::<W>(fields, "bridges")?.unwrap_or_default();
            ensure!(
                edges.len() <= bridges::BRIDGES,
                "{seat} has {} bridges; the supply is {}",
                edges.len(),
                bridges::BRIDGES
            );
            state.modules.rivers.bridges[seat] = edges;
            Ok(())
        })
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        for seat in state.rules.owners {
            position.seats[seat].put(
                "bridges",
                state.topology().edge_list(state.modules.rivers.bridges[seat].iter()),
            );
        }
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let (valley, mut free) = (&state.modules.rivers, state.modules.rivers.sites.clone());
        for seat in state.rules.owners {
            ensure!(
                !state.seats[seat].roads.meets(&valley.sites),
                "{seat} has a road on a bridge site"
            );
            ensure!(
                (&valley.bridges[seat] - &free).is_empty(),
                "a bridge of {seat} is not on a free bridge site"
            );
            free -= &valley.bridges[seat];
        }
        Ok(())
    }
}
