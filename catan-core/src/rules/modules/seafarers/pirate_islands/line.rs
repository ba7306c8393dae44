//! A player's one line of ships (SEA-100, SEA-101). It begins at one of their buildings on the
//! eastern island, and takes a shortest way to their beachhead and then to their fortress.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::marks;
use crate::{
    board::Topology,
    geometry::Id,
    rules::{mechanics::sea::ships, prelude::*},
};

/// For each corner, the edges that lead from it one step nearer to a goal, with their far ends.
type Steps = Vec<Vec<(EdgeId, CornerId)>>;

/// The ways that one color's line may take.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ways {
    /// The printed settlement.
    home: CornerId,
    beachhead: CornerId,
    to_beachhead: Steps,
    to_fortress: Steps,
}

impl Ways {
    pub(super) fn of(rules: &Ruleset, seat: Seat) -> Self {
        let (topology, color) = (&rules.topology, &marks::printed(rules).colors[seat.index()]);
        let [home, beachhead, fortress] = [color.settlement, color.beachhead, color.fortress]
            .map(|corner| topology.corner_id(corner).unwrap_or_default());
        let is_land = |hex: &HexId| rules.plan.tiles[hex.index()].terrain.is_land();
        let is_water = |edge| topology.beside(edge).filter(is_land).count() < 2;
        let to_fortress = steps_toward(topology, fortress, &is_water);
        // The way in leaves the way out free, since no edge holds two ships.
        let is_way_out = |edge| to_fortress[beachhead.index()].iter().any(|step| step.0 == edge);
        let to_beachhead =
            steps_toward(topology, beachhead, &|edge| is_water(edge) && !is_way_out(edge));
        Self { home, beachhead, to_beachhead, to_fortress }
    }
}

fn steps_toward(topology: &Topology, goal: CornerId, is_open: &dyn Fn(EdgeId) -> bool) -> Steps {
    let links = |corner| topology.links(corner).filter(|&(edge, _)| is_open(edge));
    let mut distances = vec![u8::MAX; topology.corners().len()];
    distances[goal.index()] = 0;
    let mut queue = VecDeque::from([goal]);
    while let Some(from) = queue.pop_front() {
        for (_, to) in links(from) {
            if distances[to.index()] == u8::MAX {
                distances[to.index()] = distances[from.index()] + 1;
                queue.push_back(to);
            }
        }
    }
    let steps = |from: CornerId| {
        links(from).filter(|(_, to)| distances[to.index()] < distances[from.index()]).collect()
    };
    topology.corners().map(steps).collect()
}

/// The ships of a line, from its start on.
pub(super) struct Line<'a, W: Width> {
    ways: &'a Ways,
    ships: &'a EdgeSet<W>,
    /// Those of the ships that it may not follow.
    coastal_ships: &'a EdgeSet<W>,
    /// The corner that it has come to, and the steps toward its next goal.
    head: CornerId,
    steps: &'a Steps,
}

impl<'a, W: Width> Line<'a, W> {
    fn new(state: &'a State<W>, seat: Seat, ships: &'a EdgeSet<W>, start: CornerId) -> Self {
        let ways = &state.rules.params.pirate_islands[seat];
        let coastal_ships = &state.modules.pirate_islands.coastal_ships[seat];
        Self { ways, ships, coastal_ships, head: start, steps: &ways.to_beachhead }
    }

    /// The edges on which its next ship may go.
    fn next_sites(mut self) -> EdgeSet<W> {
        self.by_ref().for_each(drop);
        self.steps[self.head.index()].iter().map(|&(edge, _)| edge).collect()
    }
}

impl<W: Width> Iterator for Line<'_, W> {
    type Item = EdgeId;

    fn next(&mut self) -> Option<EdgeId> {
        let steps = &self.steps[self.head.index()];
        let is_own = |edge| self.ships.contains(edge) && !self.coastal_ships.contains(edge);
        let &(edge, to) = steps.iter().find(|&&(edge, _)| is_own(edge))?;
        self.head = to;
        if to == self.ways.beachhead {
            self.steps = &self.ways.to_fortress;
        }
        Some(edge)
    }
}

/// The corners at which a line may begin. The printed settlement comes last, so it wins a tie.
pub(super) fn possible_starts<W: Width>(
    state: &State<W>,
    seat: Seat,
) -> impl Iterator<Item = CornerId> + use<W> {
    let home = state.rules.params.pirate_islands[seat].home;
    let east = state.topology().corners_on::<W>(&state.modules.sea.starting_land);
    (state.buildings_of(seat) & &east).without(home).into_iter().chain([home])
}

fn from<W: Width>(state: &State<W>, seat: Seat, start: CornerId) -> Line<'_, W> {
    Line::new(state, seat, &state.modules.sea.ships[seat], start)
}

/// Of `starts`, the one from which the ships of `seat` lead furthest.
fn best_start<W: Width>(
    state: &State<W>,
    seat: Seat,
    starts: impl Iterator<Item = CornerId>,
) -> Option<CornerId> {
    starts.max_by_key(|&start| from(state, seat, start).count())
}

/// The start that the ships alone give away. A single ship does not: it may be a starting piece.
pub(super) fn evident_start<W: Width>(state: &State<W>, seat: Seat) -> Option<CornerId> {
    best_start(state, seat, possible_starts(state, seat))
        .filter(|&start| from(state, seat, start).count() > 1)
}

/// The line of `seat`. Until its start is settled, that is one of the starting ships.
pub(super) fn of<W: Width>(state: &State<W>, seat: Seat) -> Line<'_, W> {
    let start = state.modules.pirate_islands.line_starts[seat]
        .or_else(|| best_start(state, seat, possible_starts(state, seat)));
    from(state, seat, start.unwrap_or_default())
}

/// The first ship of the line that `ships` would be, with its start not yet settled.
pub(super) fn first_of<W: Width>(
    state: &State<W>,
    seat: Seat,
    ships: &EdgeSet<W>,
) -> Option<EdgeId> {
    let line = |start| Line::new(state, seat, ships, start);
    line(possible_starts(state, seat).max_by_key(|&start| line(start).count())?).next()
}

/// Where `seat`, which has these ships, may add one to its line.
pub(super) fn sites<W: Width>(state: &State<W>, seat: Seat, ships: &EdgeSet<W>) -> EdgeSet<W> {
    let sites = |start| Line::new(state, seat, ships, start).next_sites();
    match state.modules.pirate_islands.line_starts[seat] {
        Some(start) => sites(start),
        None => possible_starts(state, seat).flat_map(sites).collect(),
    }
}

/// What [`sites`] gives for a line whose start is settled. Every list of a turn asks it for each
/// open ship, so it is kept between moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Limits<W: Width> {
    ships: EdgeSet<W>,
    last: Option<EdgeId>,
    next_sites: EdgeSet<W>,
    sites_for_last: EdgeSet<W>,
}

impl<W: Width> Limits<W> {
    pub(super) fn of(state: &State<W>, seat: Seat) -> Option<Self> {
        let start = state.modules.pirate_islands.line_starts[seat]?;
        let (mut line, mut ships) = (from(state, seat, start), EdgeSet::<W>::new());
        let last = line.by_ref().inspect(|&ship| ships.insert(ship)).last();
        let sites_for_last = sites(state, seat, &ships::besides(state, seat, last));
        Some(Self { ships, last, next_sites: line.next_sites(), sites_for_last })
    }

    /// Where a new ship may go, or one that is `lifted`. Of the line's own only the last moves.
    #[inline]
    pub(super) fn sites(&self, lifted: Option<EdgeId>) -> EdgeSet<W> {
        match lifted {
            Some(edge) if self.ships.contains(edge) => {
                self.sites_for_last.only_if(lifted == self.last)
            }
            _ => self.next_sites.clone(),
        }
    }
}

/// The start that is settled by a ship's coming to `edge`. A starting ship leaves the choice open.
pub(super) fn start_chosen_by<W: Width>(
    state: &State<W>,
    seat: Seat,
    edge: EdgeId,
) -> Option<CornerId> {
    if state.turn.phase == Phase::Setup {
        return evident_start(state, seat);
    }
    let leads_there = |&start: &CornerId| from(state, seat, start).any(|ship| ship == edge);
    best_start(state, seat, possible_starts(state, seat).filter(leads_there))
}
