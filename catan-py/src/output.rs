//! The core's values to Python's.

use catan_core::{
    Cards, Chance, Corner, Decision, Edge, Hex, Module, Move, Offer, Payout, Piece, Place, Placed,
    PointSource, Purchase, Resource, Seat, Seats, Table, Terrain, Tile,
};
use pyo3::{
    IntoPyObjectExt, intern,
    prelude::*,
    types::{IntoPyDict, PyList, PyTuple},
};

/// What a method hands back to Python.
pub type Answer = PyResult<Py<PyAny>>;

/// Stands in for a seat where it is chance that moves.
pub const CHANCE: i32 = -1;

/// A value of the core that has a Python form.
pub trait ToPy {
    fn to_py(self, py: Python<'_>) -> Answer;
}

/// Implements [`ToPy`] through a value that pyo3 converts.
macro_rules! forms {
    ($($($type:ty),+ => |$value:ident| $form:expr;)*) => {$($(
        impl ToPy for $type {
            fn to_py(self, py: Python<'_>) -> Answer {
                let $value = self;
                $form.into_py_any(py)
            }
        }
    )+)*};
}

forms! {
    bool, u8, i32, u32, u64, usize, f32, f64, &str, String, Py<PyAny> => |plain| plain;
    Chance, Module, Piece, Purchase, Resource, Terrain => |word| word.name();
    [u8; 2] => |dice| (dice[0], dice[1]);
    Seat => |seat| seat.index();
    Seats => |seats| seats.into_iter().map(Seat::index).collect::<Vec<_>>();
    Mover => |mover| mover.0.map_or(CHANCE, |seat| seat.index() as i32);
    Hex => |hex| (hex.q(), hex.r());
    Corner => |corner| (corner.hex().q(), corner.hex().r(), corner.point().name());
    Edge => |edge| (edge.hex().q(), edge.hex().r(), edge.side().name());
}

/// Makes an instance of a dataclass of the package.
macro_rules! dataclass {
    ($py:expr, $module:literal, $class:literal, $($field:expr),*) => {{
        static CLASS: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        Ok(CLASS.import($py, $module, $class)?.call1(($($field.to_py($py)?),*))?.unbind())
    }};
}
pub(crate) use dataclass;

/// A seat, or `None` for chance.
pub struct Mover(pub Option<Seat>);

/// Cards with an entry for each kind that the game has, zeros too.
pub struct EveryKind(Vec<(Resource, u8)>);

impl EveryKind {
    pub fn of(table: &Table, cards: Cards) -> Self {
        let extra = cards.iter().filter(|(kind, _)| !table.resources().any(|usual| usual == *kind));
        Self(table.resources().map(|kind| (kind, cards[kind])).chain(extra).collect())
    }
}

/// A seat's points by their sources, which Python gets as a dict.
pub struct Points(pub Vec<(PointSource, i32)>);

impl ToPy for Points {
    fn to_py(self, py: Python<'_>) -> Answer {
        let named = self.0.into_iter().map(|(source, points)| (source.name(), points));
        named.into_py_dict(py)?.into_py_any(py)
    }
}

/// JSON text, which Python gets as dicts and lists.
pub struct Parsed(pub String);

impl ToPy for EveryKind {
    fn to_py(self, py: Python<'_>) -> Answer {
        self.0
            .into_iter()
            .map(|(kind, count)| (kind.name(), count))
            .into_py_dict(py)?
            .into_py_any(py)
    }
}

impl ToPy for Cards {
    fn to_py(self, py: Python<'_>) -> Answer {
        EveryKind(self.iter().collect()).to_py(py)
    }
}

impl ToPy for Parsed {
    fn to_py(self, py: Python<'_>) -> Answer {
        Ok(py.import(intern!(py, "json"))?.call_method1(intern!(py, "loads"), (self.0,))?.unbind())
    }
}

impl ToPy for Place {
    fn to_py(self, py: Python<'_>) -> Answer {
        match self {
            Self::Hex(hex) => hex.to_py(py),
            Self::Corner(corner) => corner.to_py(py),
            Self::Edge(edge) => edge.to_py(py),
        }
    }
}

impl ToPy for Decision {
    fn to_py(self, py: Python<'_>) -> Answer {
        dataclass!(py, "catan._values", "Decision", Mover(self.seat), self.question, self.count)
    }
}

impl ToPy for Move {
    fn to_py(self, py: Python<'_>) -> Answer {
        dataclass!(py, "catan._values", "Move", Mover(self.seat), self.action, self.chance)
    }
}

impl ToPy for Offer {
    fn to_py(self, py: Python<'_>) -> Answer {
        dataclass!(py, "catan._values", "Offer", self.seat, self.give, self.get)
    }
}

impl ToPy for Payout {
    fn to_py(self, py: Python<'_>) -> Answer {
        let Self { hex, corner, seat, cards, picks, .. } = self;
        dataclass!(py, "catan._values", "Payout", hex, corner, seat, cards, picks)
    }
}

impl ToPy for Placed {
    fn to_py(self, py: Python<'_>) -> Answer {
        dataclass!(py, "catan._values", "Placed", self.kind, self.owner, self.place, self.level)
    }
}

impl ToPy for Tile {
    fn to_py(self, py: Python<'_>) -> Answer {
        let Self { hex, terrain, number, .. } = self;
        dataclass!(
            py,
            "catan._values",
            "Tile",
            hex,
            terrain,
            number,
            terrain.resource(),
            terrain.is_land(),
            Vec::from_iter(self.numbers())
        )
    }
}

impl<T: ToPy> ToPy for Option<T> {
    fn to_py(self, py: Python<'_>) -> Answer {
        self.map_or_else(|| Ok(py.None()), |value| value.to_py(py))
    }
}

impl<T: ToPy> ToPy for PyResult<T> {
    fn to_py(self, py: Python<'_>) -> Answer {
        self?.to_py(py)
    }
}

impl<T: ToPy> ToPy for Vec<T> {
    fn to_py(self, py: Python<'_>) -> Answer {
        let items = self.into_iter().enumerate().map(|(index, item)| {
            // A long record has millions of events.
            if index % 4096 == 4095 {
                py.check_signals()?;
            }
            item.to_py(py)
        });
        let items = items.collect::<PyResult<Vec<_>>>()?;
        PyList::new(py, items)?.into_py_any(py)
    }
}

impl<A: ToPy, B: ToPy> ToPy for (A, B) {
    fn to_py(self, py: Python<'_>) -> Answer {
        PyTuple::new(py, [self.0.to_py(py)?, self.1.to_py(py)?])?.into_py_any(py)
    }
}
