//! What a seat can reach with one more road or ship, with two, and so on.

mod cuts;
mod longest;
mod ways;

use alloc::{vec, vec::Vec};

pub(super) use cuts::Crossing;
pub(super) use longest::{Goal, Wish};
use tinyvec::{ArrayVec, TinyVec};
pub(super) use ways::Ways;

use super::means::Powers;
use crate::{
    Event, HarborKind, Module, Piece, Place, Resource, Seat, Table,
    agents::{
        heuristic::POINT_GIFT,
        model::{Amounts, BoardCache, CornerInfo},
    },
};

/// So many pieces go round a hex.
const RING: u8 = 6;
pub(super) const BY_ROAD: u8 = 1;
pub(super) const BY_SHIP: u8 = 2;
const OWN: u8 = 4;
const BESIDE_CAMEL: u8 = 8;

/// The kinds of route that a game has.
pub(super) fn route_kinds(table: &Table) -> u8 {
    if table.has_module(Module::Seafarers) { BY_ROAD | BY_SHIP } else { BY_ROAD }
}

/// Edges that are likely to be the right ones to build on.
pub(super) type Leads = ArrayVec<[u16; 7]>;

/// A piece that has come or gone since the board was read.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Change {
    piece: Piece,
    at: usize,
    /// There is none if it has gone.
    owner: Option<Seat>,
}

impl Change {
    pub(super) fn note(event: &Event, table: &Table, changes: &mut Vec<Self>) {
        use Piece::*;
        let (piece, seat, gone, come) = match *event {
            Event::Built { seat, piece, place } => (piece, Some(seat), None, Some(place)),
            Event::Removed { piece, place, .. } => (piece, None, Some(place), None),
            Event::Moved { seat, piece, place, to } => (piece, seat, place, to),
            _ => return,
        };
        if matches!(piece, Road | Ship | Bridge | Settlement | Knight) {
            let change = |place: Option<Place>, owner| {
                Some(Self { piece, at: table.index_of(place?)?, owner })
            };
            changes.extend(change(gone, None).into_iter().chain(change(come, seat)));
        }
    }

    fn is_on_edge(self) -> bool {
        !matches!(self.piece, Piece::Settlement | Piece::Knight)
    }
}

/// The most that lies within so many new pieces.
#[derive(Clone, Copy)]
pub(super) struct Within {
    /// How many settlements there could be room for.
    pub(super) sites: i32,
    /// A bit for each island among those on which it has no building.
    pub(super) islands: u32,
    /// The best rates of the harbors among them.
    pub(super) rates: Amounts,
    /// Whether another color's road passes through a corner that it reaches.
    pub(super) has_crossing: bool,
    /// Gifts of a point, and villages with cloth.
    pub(super) prizes: i32,
    /// The first edges of the ways to the nearest sites.
    pub(super) leads: Leads,
    /// Whether any of this takes a knight's leaving.
    pub(super) moves_knights: bool,
}

impl Within {
    fn add_harbor(&mut self, harbor: Option<Option<Resource>>) {
        match harbor {
            Some(Some(kind)) => self.rates[kind] = 2.0,
            Some(None) => self.rates = self.rates.map(|rate| rate.min(3.0)),
            None => {}
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// By which kinds of route the corner has been reached.
    kinds: u8,
    distance: u8,
    /// The corner of its own network from which it was.
    origin: u16,
    /// The first edge of the way from there.
    lead: u16,
    /// Of a corner of its own network: the fewest new pieces that join it to another.
    link: u8,
    /// Whether it is a site that has not been paired with a neighboring one.
    is_lone_site: bool,
    /// Whether it is a site, and whether it has a building of its own.
    is_site: bool,
    is_built: bool,
}

/// A search outward from a seat's roads and ships, which goes only as far as it is asked to.
pub(super) struct Surroundings<'a> {
    cache: &'a BoardCache,
    changes: Vec<Change>,
    seat: Seat,
    powers: Powers,
    /// It can get past other colors' knights that are weaker than this.
    displaces_below: u8,
    /// The kinds of route that it may build.
    kinds: u8,
    /// The edges that count twice.
    camels: Vec<usize>,
    visits: Vec<Visit>,
    /// By edge, as far as the search has come: the kinds of route that it could take, or with `OWN`
    /// that it has.
    edges: Vec<u8>,
    /// How many are its own.
    pieces: usize,
    /// Whether a road of its own is broken where it need not stay so.
    may_mend: bool,
    /// The corners in the order of their distance, each with a kind of route.
    queue: Vec<(u16, u8)>,
    expanded: usize,
    /// By the number of new pieces.
    found: Vec<Within>,
    now: Within,
    /// The corners of its network, those at which it is cut off too.
    own_corners: Vec<u16>,
    crossings: Vec<Crossing>,
    gifts: Vec<usize>,
    /// The answers so far.
    roads: Vec<(Wish, Option<Leads>)>,
    remnants: Vec<(Seat, Vec<usize>, i32)>,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(
        cache: &'a BoardCache,
        changes: &[Change],
        seat: Seat,
        powers: Powers,
        kinds: u8,
        camels: &[usize],
    ) -> Self {
        let now = Within {
            sites: 0,
            islands: 0,
            rates: Amounts([4.0; 8]),
            has_crossing: false,
            prizes: 0,
            leads: Leads::new(),
            moves_knights: false,
        };
        let visits = vec![Visit::default(); cache.board.corners.len()];
        let (queue, found) = (Vec::with_capacity(64), Vec::with_capacity(4));
        let active = cache.board.occupied(seat).filter(|it| it.knight > it.strength());
        let strongest = active.map(|it| (it.strength() + u8::from(powers.promotes)).min(3)).max();
        let displaces_below = if powers.evicts {
            u8::MAX
        } else {
            strongest.filter(|_| powers.moves_knight).unwrap_or(0)
        };
        let mut edges = vec![0; cache.board.edges.len()];
        camels.iter().for_each(|&edge| edges[edge] = BESIDE_CAMEL);
        let mut all = Self {
            cache,
            edges,
            pieces: 0,
            may_mend: false,
            displaces_below,
            changes: changes.to_vec(),
            own_corners: Vec::with_capacity(32),
            roads: Vec::new(),
            seat,
            powers,
            kinds,
            camels: camels.to_vec(),
            crossings: Vec::new(),
            gifts: Vec::new(),
            remnants: Vec::new(),
            visits,
            queue,
            expanded: 0,
            found,
            now,
        };
        all.start();
        all
    }

    pub(super) fn describes(&self, changes: &[Change], powers: Powers, kinds: u8) -> bool {
        self.kinds == kinds && self.powers == powers && self.changes == changes
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.changes.is_empty()
    }

    pub(super) fn within(&mut self, pieces: i32) -> &Within {
        while self.found.len() <= pieces as usize {
            let end = self.queue.len();
            for at in core::mem::replace(&mut self.expanded, end)..end {
                self.expand(self.queue[at]);
            }
            self.found.push(self.now);
        }
        &self.found[pieces as usize]
    }

    fn start(&mut self) {
        let (cache, seat) = (self.cache, self.seat);
        let has_lost = self.changes.iter().any(|it| it.owner.is_none() && it.is_on_edge());
        for at in network(cache, seat) {
            let (at, info) = (usize::from(at), &cache.board.corners[usize::from(at)]);
            let mut edges = cache.adjacency.links[at].iter().map(|&(edge, _)| edge);
            if info.is_building_of(seat) {
                self.start_at(at, BY_ROAD | BY_SHIP);
            } else if !has_lost || edges.any(|edge| self.edge_owner(edge) == Some(seat)) {
                let [road, ship] = [info.roads, info.ships].map(|it| u8::from(it.contains(seat)));
                self.start_at(at, road * BY_ROAD + ship * BY_SHIP);
            }
        }
        for at in 0..self.changes.len() {
            let change = self.changes[at];
            let ends = || cache.adjacency.ends[change.at].into_iter();
            match change.piece {
                _ if change.owner != Some(seat) => {}
                Piece::Settlement => self.start_at(change.at, BY_ROAD | BY_SHIP),
                Piece::Ship => ends().for_each(|end| self.start_at(end, BY_SHIP)),
                Piece::Knight => {}
                _ => ends().for_each(|end| self.start_at(end, BY_ROAD)),
            }
        }
        self.found.push(self.now);
    }

    fn start_at(&mut self, at: usize, kinds: u8) {
        if !self.own_corners.contains(&(at as u16)) {
            self.own_corners.push(at as u16);
            for &(edge, _) in &self.cache.adjacency.links[at] {
                if self.edges[edge] & OWN == 0 && self.edge_owner(edge) == Some(self.seat) {
                    self.edges[edge] |= OWN | self.kind_on(edge);
                    self.pieces += 1;
                }
            }
        }
        let (owner, is_knight) = self.piece_on(at);
        let meets_ship =
            kinds | self.visits[at].kinds == BY_ROAD | BY_SHIP && (owner.is_none() || is_knight);
        self.may_mend |=
            meets_ship || owner.is_some_and(|it| it != self.seat) && !self.is_blocked(at);
        self.reach(
            at,
            Visit { kinds, distance: 0, origin: at as u16, link: RING, ..Visit::default() },
        );
    }

    /// The kind of its own piece on an edge, or both where the ends leave that open.
    fn kind_on(&self, edge: usize) -> u8 {
        let ends = self.cache.adjacency.ends[edge].map(|end| &self.cache.board.corners[end]);
        match self.changes.iter().rfind(|it| it.at == edge && it.is_on_edge()) {
            Some(change) => {
                if change.piece == Piece::Ship {
                    BY_SHIP
                } else {
                    BY_ROAD
                }
            }
            None => {
                u8::from(ends.iter().all(|it| it.roads.contains(self.seat))) * BY_ROAD
                    + u8::from(ends.iter().all(|it| it.ships.contains(self.seat))) * BY_SHIP
            }
        }
    }

    /// The kinds of route that an edge could take.
    #[inline]
    fn fits(&self, edge: usize) -> u8 {
        let info = &self.cache.board.edges[edge];
        // The Diplomat takes a piece with a loose end.
        let is_open = |owner| {
            let ends = self.cache.adjacency.ends[edge].map(|end| &self.cache.board.corners[end]);
            ends.iter().any(|end| !end.passed_by.contains(owner) && end.owner != Some(owner))
        };
        let is_free = self
            .edge_owner(edge)
            .is_none_or(|it| self.powers.diplomats > 0 && it != self.seat && is_open(it));
        if is_free {
            self.kinds & (u8::from(info.is_land) * BY_ROAD + u8::from(info.is_water) * BY_SHIP)
        } else {
            0
        }
    }

    fn expand(&mut self, (from, kinds): (u16, u8)) {
        let (cache, here) = (self.cache, self.visits[usize::from(from)]);
        let (origin, distance) = (here.origin, self.found.len() as u8);
        for &(edge, to) in &cache.adjacency.links[usize::from(from)] {
            if self.edges[edge] & OWN != 0 {
                continue;
            }
            self.edges[edge] |= self.fits(edge);
            let (info, kinds) = (&cache.board.edges[edge], kinds & self.edges[edge]);
            if kinds == 0 {
                continue;
            }
            // An edge is met from both of its ends.
            if let Some(gift) =
                info.gift.filter(|_| kinds & BY_SHIP != 0 && !self.gifts.contains(&edge))
            {
                self.gifts.push(edge);
                self.now.prizes += i32::from(gift == POINT_GIFT);
                self.now.add_harbor(HarborKind::from_number(gift).map(HarborKind::resource));
            }
            let met = self.visits[to];
            if met.kinds != 0 && met.origin != origin {
                for end in [origin, met.origin] {
                    let link = &mut self.visits[usize::from(end)].link;
                    *link = (here.distance + 1 + met.distance).min(*link);
                }
            }
            let lead = if here.distance == 0 { edge as u16 } else { here.lead };
            self.reach(to, Visit { kinds, distance, origin, lead, ..Visit::default() });
        }
    }

    fn reach(&mut self, at: usize, mut visit: Visit) {
        let known = self.visits[at].kinds;
        if visit.kinds & !known == 0 || self.is_blocked(at) {
            return;
        }
        if known == 0 {
            self.visits[at] = visit;
            // From a new settlement it may go on by either kind.
            if self.note_corner(at, &self.cache.board.corners[at]) {
                visit.kinds |= self.kinds;
            }
        }
        self.visits[at].kinds |= visit.kinds;
        self.queue.push((at as u16, visit.kinds & !known));
    }

    /// Adds what a corner offers, and says whether it could take a settlement.
    fn note_corner(&mut self, at: usize, info: &CornerInfo) -> bool {
        let (owner, is_knight) = self.piece_on(at);
        if owner.is_some() && !is_knight {
            self.visits[at].is_built = true;
            return false;
        }
        let is_own = owner == Some(self.seat);
        // A knight that displaces another stays on the corner.
        let is_freed =
            if is_own { self.powers.moves_knight } else { owner.is_none() || self.powers.evicts };
        let is_site = is_freed && self.has_room(at);
        // Of two neighbors, only one can have a settlement.
        let links = &self.cache.adjacency.links[at];
        let rival = links.iter().find(|it| is_site && self.visits[it.1].is_lone_site);
        if let Some(&(_, next)) = rival {
            self.visits[next].is_lone_site = false;
        }
        self.visits[at].is_site = is_site;
        self.visits[at].is_lone_site = is_site && rival.is_none();
        let (now, passing) = (&mut self.now, info.passed_by.without(self.seat));
        let visit = self.visits[at];
        now.prizes += i32::from(info.feature == Some(Piece::Village) && visit.distance > 0);
        now.moves_knights |= owner.is_some() && (is_site || !is_own);
        if !is_own && !passing.is_empty() {
            now.has_crossing = true;
            self.crossings.push(Crossing {
                at,
                distance: visit.distance.into(),
                is_site,
                roads: passing,
            });
        }
        if is_site {
            now.sites += i32::from(visit.is_lone_site);
            if visit.distance > 0 {
                now.leads.try_push(visit.lead);
            }
            now.islands |= info.island & !self.cache.board.seat(self.seat).islands;
            now.add_harbor(info.harbor);
        }
        is_site
    }

    /// Whether a corner is on land, and no building is on it or next to it.
    fn has_room(&self, at: usize) -> bool {
        let (board, links) = (&self.cache.board, &self.cache.adjacency.links[at]);
        let is_near = |it: &Change| {
            it.piece == Piece::Settlement && links.iter().any(|&(_, next)| next == it.at)
        };
        !board.corners[at].is_too_close
            && links.iter().any(|&(edge, _)| board.edges[edge].is_land)
            && !self.changes.iter().any(is_near)
    }

    /// Whether another color's piece stands on a corner for good.
    #[inline]
    fn is_blocked(&self, at: usize) -> bool {
        let (owner, is_knight) = self.piece_on(at);
        let yields = self.cache.board.corners[at].strength().max(1) < self.displaces_below;
        owner.is_some_and(|it| it != self.seat) && !(is_knight && yields)
    }

    /// Whose piece is on a corner, and whether it is a knight.
    #[inline]
    fn piece_on(&self, at: usize) -> (Option<Seat>, bool) {
        let info = &self.cache.board.corners[at];
        let change = self.changes.iter().rfind(|it| it.at == at && !it.is_on_edge());
        change.map_or((info.owner, info.knight > 0), |it| (it.owner, it.piece == Piece::Knight))
    }

    #[inline]
    fn edge_owner(&self, at: usize) -> Option<Seat> {
        let change = self.changes.iter().rfind(|it| it.at == at && it.is_on_edge());
        change.map_or(self.cache.board.edges[at].owner, |it| it.owner)
    }
}

/// A color's corners, in an order that does not depend on what the cache has been shown before.
fn network(cache: &BoardCache, seat: Seat) -> TinyVec<[u16; 48]> {
    let mut corners = cache.board.seat(seat).network.clone();
    corners.sort_unstable();
    corners
}
