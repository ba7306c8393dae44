//! The Rivers of Catan: building by the rivers and over them earns gold, and gold is worth points.

pub(crate) mod board;
pub(crate) mod bridges;

use alloc::vec::Vec;

use crate::{
    Counter, Error, Module, Placed,
    error::ensure,
    rules::{
        base::{
            bank,
            longest_road::{self, Network},
            score,
        },
        hooks::ShipLimit,
        keys::{Reader, Writer},
        mechanics::gold,
        prelude::*,
        ranges::Ranges,
    },
};

pub(crate) struct Rivers;

#[derive(Debug)]
pub(crate) struct Params {
    courses: board::Courses,
    /// The gold that a new bridge earns (RIV-8).
    pub(crate) bridge_reward: i16,
    /// The points that a Poor Settler loses (RIV-16).
    pub(crate) poverty_penalty: i16,
}

impl Default for Params {
    fn default() -> Self {
        Self { courses: Default::default(), bridge_reward: 3, poverty_penalty: 2 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct RiversState<W: Width> {
    bridges: BySeat<EdgeSet<W>>,
    /// Derived: the bridge sites, and the edges and corners of the river hexes.
    sites: EdgeSet<W>,
    river_edges: EdgeSet<W>,
    corners: CornerSet<W>,
}

/// A ship that leaves the river costs 1 gold, which the player must have (MIX-25). In the 6th
/// edition none goes on a bridge site (SIX-37).
fn limit_ships<W: Width>(
    state: &State<W>,
    seat: Seat,
    lifted: Option<EdgeId>,
    edges: &mut EdgeSet<W>,
) {
    let river_edges = &state.modules.rivers.river_edges;
    if lifted.is_some_and(|edge| river_edges.contains(edge)) && state.modules.gold.held[seat] == 0 {
        *edges &= river_edges;
    }
    if state.options().is_sixth_edition() {
        *edges -= &state.modules.rivers.sites;
    }
}

impl HasData for Rivers {
    type State<W: Width> = RiversState<W>;
    type Params = Params;
}

impl Extension for Rivers {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Island, Mechanic::Gold],
        plays_with: {
            use Module::*;
            &[
                FriendlyRobber,
                Harbormaster,
                EventCards,
                CatanForTwo,
                CitiesAndKnights,
                Seafarers,
                Fishermen,
            ]
        },
        players: 2..=6,
        terrains: &[Terrain::Swamp],
        actions: &[ActionKind::BuildBridge],
        questions: &[QuestionKind::FreeBridge],
        pieces: &[Piece::River, Piece::BridgeSite, Piece::Bridge],
        prices: &[(Purchase::Bridge, [2, 1, 0, 0, 0])],
        ..Spec::module(Module::Rivers)
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        board::choose(rules);
        Ok(())
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::BridgesLeft], bridges::BRIDGES as i32);
        ranges.raise(Counter::RoadLength, bridges::BRIDGES as i32);
        ranges.add_points(1);
        ranges.add_points((-rules.params.rivers.poverty_penalty).into());
    }
}

impl<W: Width> Moves<W> for Rivers {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        if bank::can_afford(state, state.turn.seat, Purchase::Bridge) {
            bridges::list(state, state.turn.seat, out);
        }
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let Action::BuildBridge { edge } = action else { return None };
        (state.turn.phase == Phase::Main).then(|| bridges::buy(state, edge, log))
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        if question == Question::FreeBridge {
            bridges::list(state, seat, out);
        }
    }

    fn answer(state: &mut State<W>, _: Question, seat: Seat, action: Action, log: &mut Events) {
        if let Action::BuildBridge { edge } = action {
            bridges::put(state, seat, state.edge(edge), log);
        }
    }

    fn explain(state: &State<W>, _: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        let IllegalAction::ShipNotConnected { edge, .. } = refusal else { return None };
        let is_site = state.modules.rivers.sites.contains(state.topology().edge_id(edge)?);
        (is_site && state.options().is_sixth_edition())
            .then_some(IllegalAction::Closed { place: edge.into() })
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::BuildBridge {
            out.add_at(Button::buying(state, seat, Purchase::Bridge), || {
                require!(
                    bridges::left(state, seat) > 0,
                    NoPieceLeft { seat, piece: Piece::Bridge }
                );
                let site = bridges::sites(state, seat).first();
                Ok(site.map(|id| Action::BuildBridge { edge: state.topology().edge(id) }))
            });
        }
    }
}

impl<W: Width> Adjustments<W> for Rivers {
    /// A sole richest player gains a point, and each of the poorest loses some (RIV-15, RIV-16).
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        if state.rules.players.contains(seat) {
            let held = state.modules.gold.held;
            let others = || state.opponents(seat).into_iter().map(|other| held[other]);
            let is_wealthiest = others().all(|other| other < held[seat]);
            let is_poor = others().all(|other| other >= held[seat]);
            let penalty = state.rules.params.rivers.poverty_penalty;
            points.add(PointSource::WealthiestSettler, is_wealthiest);
            points.add(PointSource::PoorSettler, -penalty * i16::from(is_poor));
        }
    }

    /// Gold can always be bought and spent.
    fn can_change_points(_: &State<W>) -> bool {
        true
    }
}

impl<W: Width> Places<W> for Rivers {
    const SHIP_LIMIT: Option<ShipLimit<W>> = Some(limit_ships);

    /// A bridge is never damaged.
    fn settlement_reach(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        *corners |= &state.topology().ends_of::<W>(&state.modules.rivers.bridges[seat]);
    }

    fn bars_road(state: &State<W>, edge: EdgeId) -> bool {
        state.modules.rivers.sites.contains(edge)
    }

    fn crosses_river(state: &State<W>, edge: EdgeId) -> bool {
        state.modules.rivers.sites.contains(edge)
    }

    fn network(state: &State<W>, seat: Seat, network: &mut Network<W>) {
        network.edges |= &state.modules.rivers.bridges[seat];
    }
}

impl<W: Width> Reactions<W> for Rivers {
    /// A settlement by a river earns 1 gold, and a bridge earns more (RIV-5, RIV-8).
    fn built(state: &mut State<W>, seat: Seat, piece: Piece, place: Place, log: &mut Events) {
        let rivers = &state.modules.rivers;
        let earned = match (piece, place) {
            (Piece::Settlement, Place::Corner(corner)) => {
                rivers.corners.contains(state.corner(corner)).into()
            }

            (Piece::Bridge, _) => state.rules.params.rivers.bridge_reward,
            _ => 0,
        };
        gold::add(state, seat, earned, log);
    }

    /// A road or ship earns 1 gold by a river, and pays it back on leaving (RIV-5, MIX-16, MIX-25).
    fn arrived(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        edge: EdgeId,
        left: Option<EdgeId>,
        log: &mut Events,
    ) {
        if piece != Piece::Bridge {
            let is_on_river = |edge| i16::from(state.modules.rivers.river_edges.contains(edge));
            gold::add(state, seat, is_on_river(edge) - left.map_or(0, is_on_river), log);
        }
    }

    fn withdrawn(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
        gold::add(state, seat, -i16::from(state.modules.rivers.river_edges.contains(edge)), log);
    }

    /// The richest and the poorest may be others now.
    fn gold_changed(state: &mut State<W>, log: &mut Events) {
        score::update_all(state, log);
    }
}

impl<W: Width> Bookkeeping<W> for Rivers {
    /// A bridge site takes no road, and a bridge connects as a road does (RIV-4, RIV-9).
    fn derive(state: &mut State<W>) {
        let hexes: HexSet<W> = board::river_hexes(&state.rules).map(|hex| state.hex(hex)).collect();
        let sites: EdgeSet<W> =
            board::bridge_sites(&state.rules).map(|edge| state.edge(edge)).collect();
        let (rivers, topology) = (&mut state.modules.rivers, &state.rules.topology);
        state.closed_edges |= &sites;
        (rivers.sites, rivers.river_edges, rivers.corners) =
            (sites, topology.sides_on::<W>(&hexes), topology.corners_on::<W>(&hexes));
        for seat in state.rules.owners {
            state.seats[seat].road_ends |= &topology.ends_of::<W>(&rivers.bridges[seat]);
        }
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        let (rivers, mut free) = (&state.modules.rivers, state.modules.rivers.sites.clone());
        for seat in state.rules.owners {
            ensure!(
                !state.seats[seat].roads.meets(&rivers.sites),
                "{seat} has a road on a bridge site"
            );
            ensure!(
                !(state.options().is_sixth_edition()
                    && longest_road::network(state, seat).ships.meets(&rivers.sites)),
                "{seat} has a ship on a bridge site"
            );
            ensure!(
                (&rivers.bridges[seat] - &free).is_empty(),
                "a bridge of {seat} is not on a free bridge site"
            );
            free -= &rivers.bridges[seat];
        }
        Ok(())
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        out.extend(
            board::river_hexes(&state.rules).map(|hex| Placed::new(Piece::River, None, hex)),
        );
        out.extend(
            board::bridge_sites(&state.rules)
                .map(|edge| Placed::new(Piece::BridgeSite, None, edge)),
        );
        for seat in state.rules.owners {
            out.extend(
                state.modules.rivers.bridges[seat]
                    .iter()
                    .map(|edge| Placed::new(Piece::Bridge, seat, state.topology().edge(edge))),
            );
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::BridgesLeft).map(|seat| bridges::left(state, seat))
    }
}

impl<W: Width> Storage<W> for Rivers {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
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

    fn write_position(state: &State<W>, position: &mut Writer) {
        for seat in state.rules.owners {
            position.seats[seat].put(
                "bridges",
                state.topology().edge_list(state.modules.rivers.bridges[seat].iter()),
            );
        }
    }
}

unused_roles!(Rivers: Robbery, Slots);
