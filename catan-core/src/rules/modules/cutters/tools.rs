//! Axes, plows and the stock of tiles (CUT-7 to CUT-29).

use crate::{
    Counter,
    rules::{
        base::{bank, places},
        prelude::*,
    },
};

/// The tiles of each kind (CUT-8).
pub(super) const TILES: u8 = 4;

#[derive(Clone, Copy)]
pub(super) struct Tool {
    pub(super) index: usize,
    pub(super) piece: Piece,
    pub(super) works: Terrain,
    pub(super) makes: Terrain,
    pub(super) stock: Counter,
    purchase: Purchase,
    action: fn(Hex) -> Action,
}

pub(super) const AXE: Tool = Tool {
    index: 0,
    piece: Piece::Axe,
    works: Terrain::Forest,
    makes: Terrain::Pasture,
    stock: Counter::PastureTiles,
    purchase: Purchase::Axe,
    action: |hex| Action::PlaceAxe { hex },
};

pub(super) const PLOW: Tool = Tool {
    index: 1,
    piece: Piece::Plow,
    works: Terrain::Pasture,
    makes: Terrain::Fields,
    stock: Counter::FieldsTiles,
    purchase: Purchase::Plow,
    action: |hex| Action::PlacePlow { hex },
};

pub(super) const TOOLS: [Tool; 2] = [AXE, PLOW];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CuttersState {
    /// The hex of each seat's axe and plow.
    pub(super) on: BySeat<[Option<HexId>; 2]>,
    /// The pasture and fields tiles that have left the game.
    pub(super) lost: [u8; 2],
}

impl CuttersState {
    pub(super) fn placed(self) -> impl Iterator<Item = (Seat, Tool, HexId)> {
        (0..).map(Seat).zip(self.on.0).flat_map(|(seat, hexes)| {
            TOOLS.into_iter().filter_map(move |tool| Some((seat, tool, hexes[tool.index]?)))
        })
    }
}

/// The tiles that are not on the board, reserved or lost (CUT-16, CUT-17, CUT-26).
pub(super) fn stock<W: Width>(state: &State<W>, tool: Tool) -> i32 {
    let tools = &state.modules.cutters;
    let reserved = tools.on.0.iter().filter(|hexes| hexes[tool.index].is_some()).count();
    i32::from(TILES)
        - i32::from(tools.lost[tool.index])
        - (state.layout.count(tool.makes) + reserved) as i32
}

/// A tool must be free, and a tile must be in stock for what it makes (CUT-15, CUT-16).
fn check_ready<W: Width>(state: &State<W>, seat: Seat, tool: Tool) -> Verdict {
    require!(
        state.modules.cutters.on[seat][tool.index].is_none(),
        NoPieceLeft { seat, piece: tool.piece }
    );
    require!(stock(state, tool) > 0, NoTileLeft { terrain: tool.makes });
    Ok(())
}

/// In this variant a hex is barren exactly when a tool is on it (CUT-11, CUT-12, CUT-14).
fn check_site<W: Width>(state: &State<W>, seat: Seat, tool: Tool, id: HexId) -> Verdict {
    let (hex, terrain) = (state.topology().hex(id), state.layout.terrain(id));
    require!(terrain == tool.works, WrongTerrain { hex, terrain, wanted: tool.works });
    require!(state.claims(id).of(seat) > 0, NoBuildingThere { seat, hex });
    require!(!state.barren.contains(id), Occupied { place: hex.into() });
    Ok(())
}

pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let seat = state.turn.seat;
    for tool in TOOLS {
        if bank::can_afford(state, seat, tool.purchase) && check_ready(state, seat, tool).is_ok() {
            let sites =
                state.topology().hexes().filter(|&hex| check_site(state, seat, tool, hex).is_ok());
            sites.for_each(|hex| out.add((tool.action)(state.topology().hex(hex))));
        }
    }
}

pub(super) fn add_option<W: Width>(
    state: &State<W>,
    seat: Seat,
    tool: Tool,
    out: &mut Options<'_, W>,
) {
    out.add_at(Button::buying(state, seat, tool.purchase), || {
        let site = state
            .layout
            .all(tool.works)
            .iter()
            .find(|&hex| check_site(state, seat, tool, hex).is_ok());
        Ok(site.map(|hex| (tool.action)(state.topology().hex(hex))))
    });
}

pub(super) fn place<W: Width>(
    state: &mut State<W>,
    tool: Tool,
    hex: Hex,
    log: &mut Events,
) -> Verdict {
    let (seat, id) = (state.turn.seat, places::hex_id(state, hex)?);
    check_site(state, seat, tool, id)?;
    check_ready(state, seat, tool)?;
    bank::buy(state, seat, tool.purchase, log)?;
    log.push(Event::Built { seat, piece: tool.piece, place: hex.into() });
    with_stock_events(state, log, |state, _| {
        state.modules.cutters.on[seat][tool.index] = Some(id);
        state.barren.insert(id);
    });
    Ok(())
}

/// After its owner's roll, a tool changes its hex and comes back (CUT-22 to CUT-27).
pub(super) fn finish<W: Width>(state: &mut State<W>, log: &mut Events) {
    let seat = state.turn.seat;
    for tool in TOOLS {
        if let Some(hex) = state.modules.cutters.on[seat][tool.index] {
            with_stock_events(state, log, |state, log| {
                take_back(state, seat, tool, hex, log);
                change_terrain(state, hex, tool.makes, log);
            });
        }
    }
}

pub(super) fn take_back<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    tool: Tool,
    hex: HexId,
    log: &mut Events,
) {
    state.modules.cutters.on[seat][tool.index] = None;
    state.barren.remove(hex);
    log.push(Event::Removed { seat, piece: tool.piece, place: state.topology().hex(hex).into() });
}

/// A hex keeps its numbers for as long as it produces (CUT-25, CUT-38).
pub(super) fn change_terrain<W: Width>(
    state: &mut State<W>,
    hex: HexId,
    terrain: Terrain,
    log: &mut Events,
) {
    state.layout.set_terrain(hex, terrain);
    if !terrain.takes_token() {
        state.layout.set_number(hex, None);
    }
    let number = state.layout.number(hex);
    log.push(Event::TileChanged { hex: state.topology().hex(hex), terrain, number });
}

/// Makes a change, and tells what it did to the stock.
pub(super) fn with_stock_events<W: Width>(
    state: &mut State<W>,
    log: &mut Events,
    change: impl FnOnce(&mut State<W>, &mut Events),
) {
    let before = TOOLS.map(|tool| stock(state, tool));
    change(state, log);
    for tool in TOOLS {
        let now = stock(state, tool);
        if now != before[tool.index] {
            tell::counter(None, tool.stock, now as u8, log);
        }
    }
}
