//! The places of a board and how they join. It never changes, and games share it.

use alloc::{vec, vec::Vec};

use tinyvec::ArrayVec;

use crate::geometry::{
    Corner, CornerId, CornerSet, Edge, EdgeId, EdgeSet, Hex, HexId, Id, Place, Point, Side, Width,
};

const ABSENT: u16 = u16::MAX;

/// Some places as bits, as far as they fit.
type Mask = [u64; 4];

fn with_bit(mut mask: Mask, id: impl Id) -> Mask {
    if let Some(word) = mask.get_mut(id.index() / 64) {
        *word |= 1 << (id.index() % 64);
    }
    mask
}

/// The numbers of the places that one pair of coordinates names.
#[derive(Clone, Copy, Debug)]
struct Cell {
    hex: u16,
    /// By [`Point`] and by [`Side`]. Other names of a place have no entry.
    corners: [u16; Point::ALL.len()],
    edges: [u16; Side::ALL.len()],
}

/// The corners and the sides of a hex.
#[derive(Clone, Debug)]
struct Outline {
    corners: [CornerId; 6],
    sides: [EdgeId; 6],
    corner_mask: Mask,
    side_mask: Mask,
}

#[derive(Clone, Debug)]
struct CornerInfo {
    corner: Corner,
    hexes: ArrayVec<[HexId; 3]>,
    links: ArrayVec<[Link; 6]>,
    /// The edges of `links`.
    edge_mask: Mask,
}

/// An edge at a corner, and the corner at its far end.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    edge: EdgeId,
    to: CornerId,
}

/// Some hexes with all their corners and edges, each numbered in the order of its coordinates.
#[derive(Clone, Debug, Default)]
pub(crate) struct Topology {
    /// The hexes' bounding box and a margin, row by row from `origin`.
    cells: Vec<Cell>,
    origin: Hex,
    columns: usize,
    hexes: Vec<Hex>,
    outlines: Vec<Outline>,
    corners: Vec<CornerInfo>,
    edges: Vec<Edge>,
    ends: Vec<[CornerId; 2]>,
}

impl Topology {
    /// The hexes must be within the limits of a map, and the spokes must lie on them.
    pub(crate) fn new(hexes: impl Iterator<Item = Hex> + Clone, spokes: &[Edge]) -> Self {
        let span = |axis: fn(Hex) -> i8| {
            let low = hexes.clone().map(axis).min().unwrap_or(0) - 1;
            (low, usize::from(low.abs_diff(hexes.clone().map(axis).max().unwrap_or(0))) + 2)
        };
        let ((q, columns), (r, rows)) = (span(Hex::q), span(Hex::r));
        let empty = Cell {
            hex: ABSENT,
            corners: [ABSENT; Point::ALL.len()],
            edges: [ABSENT; Side::ALL.len()],
        };
        let count = hexes.clone().count();
        let mut topology = Self {
            cells: vec![empty; columns * rows],
            origin: Hex::new(q, r),
            columns,
            hexes: Vec::with_capacity(count),
            outlines: Vec::with_capacity(count),
            corners: Vec::with_capacity(3 * count),
            edges: Vec::with_capacity(4 * count),
            ends: Vec::with_capacity(4 * count),
        };
        hexes.for_each(|hex| topology.mark(hex));
        for spoke in spokes {
            let cell = topology.cell_mut(spoke.hex());
            (cell.corners[Point::C as usize], cell.edges[spoke.side() as usize]) = (0, 0);
        }
        topology.number();
        topology.join();
        topology
    }

    /// Notes that a hex and its corners and edges exist.
    fn mark(&mut self, hex: Hex) {
        self.cell_mut(hex).hex = 0;
        for corner in hex.corners() {
            self.cell_mut(corner.hex()).corners[corner.point() as usize] = 0;
        }
        for edge in hex.edges() {
            self.cell_mut(edge.hex()).edges[edge.side() as usize] = 0;
        }
    }

    /// Numbers the marked places.
    fn number(&mut self) {
        fn enroll<T>(slot: &mut u16, list: &mut Vec<T>, info: T) {
            if *slot != ABSENT {
                *slot = list.len() as u16;
                list.push(info);
            }
        }
        for (row, cells) in self.cells.chunks_mut(self.columns).enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                let hex = self.origin.plus(column as i8, row as i8);
                enroll(&mut cell.hex, &mut self.hexes, hex);
                for (slot, &point) in
                    cell.corners.iter_mut().zip(Point::ALL).filter(|(slot, _)| **slot != ABSENT)
                {
                    let corner = Corner::new(hex.q(), hex.r(), point);
                    let info = CornerInfo {
                        corner,
                        hexes: ArrayVec::new(),
                        links: ArrayVec::new(),
                        edge_mask: [0; 4],
                    };
                    enroll(slot, &mut self.corners, info);
                }
                for (slot, &side) in
                    cell.edges.iter_mut().zip(Side::ALL).filter(|(slot, _)| **slot != ABSENT)
                {
                    let edge = Edge::new(hex.q(), hex.r(), side);
                    enroll(slot, &mut self.edges, edge);
                }
            }
        }
    }

    /// Fills in who touches whom. Each list comes out in ascending order.
    fn join(&mut self) {
        for index in 0..self.hexes.len() {
            let hex = self.hexes[index];
            let corners = hex.corners().map(|corner| self.corner_id(corner).unwrap_or_default());
            let sides = hex.edges().map(|edge| self.edge_id(edge).unwrap_or_default());
            let corner_mask = corners.into_iter().fold([0; 4], with_bit);
            let side_mask = sides.into_iter().fold([0; 4], with_bit);
            self.outlines.push(Outline { corners, sides, corner_mask, side_mask });
            for corner in corners {
                self.corners[corner.index()].hexes.push(HexId::new(index));
            }
        }
        for index in 0..self.edges.len() {
            let [a, b] = self.edges[index].corners().map(|c| self.corner_id(c).unwrap_or_default());
            self.ends.push([a, b]);
            for (from, to) in [(a, b), (b, a)] {
                let info = &mut self.corners[from.index()];
                info.links.push(Link { edge: EdgeId::new(index), to });
                info.edge_mask = with_bit(info.edge_mask, EdgeId::new(index));
            }
        }
    }

    #[inline]
    fn cell_index(&self, hex: Hex) -> Option<usize> {
        let column = usize::from(hex.q().wrapping_sub(self.origin.q()) as u8);
        let row = usize::from(hex.r().wrapping_sub(self.origin.r()) as u8);
        (column < self.columns).then(|| row * self.columns + column)
    }

    #[inline]
    fn cell_mut(&mut self, hex: Hex) -> &mut Cell {
        let index = self.cell_index(hex).expect("the margin holds every name of a place");
        &mut self.cells[index]
    }

    #[inline]
    fn find<I: Id>(&self, hex: Hex, slot: impl FnOnce(&Cell) -> Option<&u16>) -> Option<I> {
        let number = *slot(self.cells.get(self.cell_index(hex)?)?)?;
        (number != ABSENT).then(|| I::new(number.into()))
    }

    #[inline]
    pub(crate) fn hex_id(&self, hex: Hex) -> Option<HexId> {
        self.find(hex, |cell| Some(&cell.hex))
    }

    #[inline]
    pub(crate) fn corner_id(&self, corner: Corner) -> Option<CornerId> {
        self.find(corner.hex(), |cell| cell.corners.get(corner.point() as usize))
    }

    #[inline]
    pub(crate) fn edge_id(&self, edge: Edge) -> Option<EdgeId> {
        self.find(edge.hex(), |cell| cell.edges.get(edge.side() as usize))
    }

    /// The numbers of those of `hexes` that are on the board.
    pub(crate) fn hex_ids(&self, hexes: &[Hex]) -> impl Iterator<Item = HexId> + Clone {
        hexes.iter().filter_map(|&hex| self.hex_id(hex))
    }

    /// A place's position among those of its kind.
    #[inline]
    pub(crate) fn index_of(&self, place: Place) -> Option<usize> {
        match place {
            Place::Hex(hex) => self.hex_id(hex).map(Id::index),
            Place::Corner(corner) => self.corner_id(corner).map(Id::index),
            Place::Edge(edge) => self.edge_id(edge).map(Id::index),
        }
    }

    #[inline]
    pub(crate) fn hex(&self, id: HexId) -> Hex {
        self.hexes[id.index()]
    }

    #[inline]
    pub(crate) fn corner(&self, id: CornerId) -> Corner {
        self.corners[id.index()].corner
    }

    #[inline]
    pub(crate) fn edge(&self, id: EdgeId) -> Edge {
        self.edges[id.index()]
    }

    pub(crate) fn hexes(&self) -> impl ExactSizeIterator<Item = HexId> + Clone + use<> {
        (0..self.hexes.len()).map(HexId::new)
    }

    pub(crate) fn corners(&self) -> impl ExactSizeIterator<Item = CornerId> + Clone + use<> {
        (0..self.corners.len()).map(CornerId::new)
    }

    pub(crate) fn edges(&self) -> impl ExactSizeIterator<Item = EdgeId> + Clone + use<> {
        (0..self.edges.len()).map(EdgeId::new)
    }

    /// The hexes of the board that share a side with `hex`.
    pub(crate) fn around(&self, hex: HexId) -> impl Iterator<Item = HexId> {
        self.hex(hex).neighbors().into_iter().filter_map(|hex| self.hex_id(hex))
    }

    #[inline]
    pub(crate) fn hexes_at(&self, corner: CornerId) -> impl Iterator<Item = HexId> {
        self.corners[corner.index()].hexes.iter().copied()
    }

    #[inline]
    pub(crate) fn corners_of(&self, hex: HexId) -> [CornerId; 6] {
        self.outlines[hex.index()].corners
    }

    #[inline]
    pub(crate) fn sides_of(&self, hex: HexId) -> [EdgeId; 6] {
        self.outlines[hex.index()].sides
    }

    #[inline]
    pub(crate) fn corner_set<W: Width>(&self, hex: HexId) -> CornerSet<W> {
        let outline = &self.outlines[hex.index()];
        CornerSet::<W>::from_mask_or(&outline.corner_mask, || outline.corners.iter().copied())
    }

    #[inline]
    pub(crate) fn side_set<W: Width>(&self, hex: HexId) -> EdgeSet<W> {
        let outline = &self.outlines[hex.index()];
        EdgeSet::<W>::from_mask_or(&outline.side_mask, || outline.sides.iter().copied())
    }

    /// The hexes of the board on either side of `edge`.
    pub(crate) fn beside(&self, edge: EdgeId) -> impl Iterator<Item = HexId> {
        self.edge(edge).hexes().into_iter().filter_map(|hex| self.hex_id(hex))
    }

    /// Each edge that ends at `corner`, with its far end.
    #[inline]
    pub(crate) fn links(&self, corner: CornerId) -> impl Iterator<Item = (EdgeId, CornerId)> {
        self.corners[corner.index()].links.iter().map(|link| (link.edge, link.to))
    }

    /// The edges that end at `corner`.
    #[inline]
    pub(crate) fn edges_of<W: Width>(&self, corner: CornerId) -> EdgeSet<W> {
        let info = &self.corners[corner.index()];
        EdgeSet::<W>::from_mask_or(&info.edge_mask, || info.links.iter().map(|link| link.edge))
    }

    /// The other end of an edge that ends at `corner`.
    #[inline]
    pub(crate) fn across(&self, edge: EdgeId, corner: CornerId) -> CornerId {
        let [a, b] = self.ends(edge);
        CornerId::new(a.index() ^ b.index() ^ corner.index())
    }

    #[inline]
    pub(crate) fn neighbors(&self, corner: CornerId) -> impl Iterator<Item = CornerId> {
        self.corners[corner.index()].links.iter().map(|link| link.to)
    }

    #[inline]
    pub(crate) fn ends(&self, edge: EdgeId) -> [CornerId; 2] {
        self.ends[edge.index()]
    }

    /// The ends of each edge, by its number.
    #[inline]
    pub(super) fn all_ends(&self) -> &[[CornerId; 2]] {
        &self.ends
    }
}
