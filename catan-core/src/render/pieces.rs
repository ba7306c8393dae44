//! The pieces of every module.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use super::{
    board::{is_land, spot_on_water, token},
    canvas::{Canvas, Layer, Pixel, text},
    explorers,
    paint::{INK, SeatPaint, TOKEN},
};
use crate::{Corner, Edge, HarborKind, Hex, Piece, Place, Placed, Point, Seat, Table};

/// Where the figures on one hex stand, clear of its number.
const ON_HEX: [(i32, i32); 6] = [(-32, 2), (32, 2), (-24, 27), (24, 27), (-27, -24), (27, -24)];
/// Where each seat's wagon stands, around its corner.
const ON_CORNER: [(i32, i32); 6] = [(-21, -11), (21, -11), (0, 23), (0, -25), (-22, 14), (22, 14)];

pub(super) fn draw(canvas: &mut Canvas, table: &Table) {
    let pieces = table.pieces();
    let mut figure_counts: BTreeMap<Hex, usize> = BTreeMap::new();
    for piece in &pieces {
        let at = match (piece.kind, piece.place) {
            (Piece::Pirate, Place::Hex(hex)) => spot_on_water(table.map().harbors(), hex),
            (kind, Place::Hex(hex)) if !matches!(kind, Piece::River | Piece::DieFace) => {
                let figures = figure_counts.entry(hex).or_default();
                let (x, y) = ON_HEX[*figures % ON_HEX.len()];
                *figures += 1;
                Pixel::of(hex).plus(x, y)
            }
            (_, place) => Pixel::of(place),
        };
        if let Some((layer, shape)) = shape(canvas, table, piece, &pieces) {
            let title = format!("<title>{}</title>", piece.kind.name().replace('_', " "));
            canvas.add(layer, at.group("", title + &shape));
        }
    }
    let grounds = pieces.iter().filter(|piece| piece.kind == Piece::FishingGround);
    for ground in Vec::from_iter(grounds).chunks(3) {
        draw_fishing_ground(canvas, table, ground);
    }
}

/// A piece as seen from its own place. A fishing ground is drawn once for its three corners.
fn shape(
    canvas: &mut Canvas,
    table: &Table,
    piece: &Placed,
    all: &[Placed],
) -> Option<(Layer, String)> {
    let Placed { kind, owner, place, level, .. } = *piece;
    let (name, origin, seat) = (kind.name(), Pixel(0, 0), owner.unwrap_or(Seat::new(0)));
    let paint = SeatPaint::of(seat);
    let plain = |canvas: &mut Canvas, name| canvas.glyph(name, format_args!(" stroke='{INK}'"));
    let along = |shape: String| origin.group(format_args!(" rotate({})", slope(place)), shape);
    let initial = |letters: &str| letters.chars().nth(level.into()).unwrap_or('?');
    Some(match kind {
        // A damaged road lies across its edge.
        Piece::Road if level > 0 => {
            let road = paint.piece(canvas, name, origin);
            (Layer::Roads, along(origin.group(" rotate(90) scale(.8 1)", road)))
        }
        Piece::Road => (Layer::Roads, along(paint.piece(canvas, name, origin))),
        Piece::Bridge => (Layer::Roads, along(paint.piece(canvas, name, Pixel(0, -3)))),
        Piece::Ship => {
            let route_line = |color, width| {
                format!("<path d='M-25 0h50' stroke='{color}' stroke-width='{width}'/>")
            };
            let ship = paint.piece(canvas, if level > 0 { "warship" } else { name }, Pixel(0, 5));
            let route = along(route_line(TOKEN, 5) + &route_line(paint.color, 3));
            (Layer::Roads, route + &Pixel(0, -2).group(" scale(.9)", ship))
        }
        // A pillaged city lies on its side.
        Piece::Settlement if level > 0 => {
            let city = paint.piece(canvas, "city", Pixel(0, 4));
            (Layer::Buildings, origin.group(" rotate(90) scale(.8)", city))
        }
        Piece::Settlement => (Layer::Buildings, paint.piece(canvas, name, Pixel(0, 2))),
        Piece::City => (Layer::Buildings, paint.piece(canvas, name, Pixel(0, 4))),
        Piece::Wall => (Layer::Walls, plain(canvas, name)),
        Piece::Metropolis => {
            (Layer::Figures, plain(canvas, name) + &text(Pixel(10, -10), 12, "", initial("STP")))
        }
        Piece::Knight => {
            let halo = if level >= 4 { plain(canvas, "active") } else { String::new() };
            let shield = paint.piece(canvas, name, Pixel(0, 7));
            let ink = format!(" fill='{}'", paint.ink);
            (Layer::Buildings, halo + &shield + &text(Pixel(0, 1), 12, ink, level % 4))
        }
        Piece::Fortress => (
            Layer::Buildings,
            paint.piece(canvas, name, origin) + &count_badge(Pixel(16, 13), level),
        ),
        Piece::Beachhead => (Layer::Walls, paint.piece(canvas, name, Pixel(9, -16))),
        Piece::Axe => (Layer::Figures, paint.piece(canvas, name, Pixel(7, -8))),
        Piece::Plow => (Layer::Figures, paint.piece(canvas, name, Pixel(-2, 4))),
        Piece::Merchant => (Layer::Figures, paint.piece(canvas, name, Pixel(0, 8))),
        Piece::CastleKnight => {
            let halo = if level >= 4 { plain(canvas, "active") } else { String::new() };
            let strength =
                if level > 0 { count_badge(Pixel(-11, 11), level % 4) } else { String::new() };
            (Layer::Figures, halo + &paint.piece(canvas, name, Pixel(3, 6)) + &strength)
        }
        Piece::Wagon => {
            let (x, y) = ON_CORNER[seat.index() % ON_CORNER.len()];
            (Layer::Figures, Pixel(x, y).group(" scale(.9)", paint.piece(canvas, name, origin)))
        }
        Piece::Robber | Piece::Pirate => (Layer::Figures, plain(canvas, name)),
        Piece::Barbarian if level > 0 => {
            (Layer::Figures, plain(canvas, name) + &count_badge(Pixel(8, 12), level))
        }
        Piece::Barbarian => (Layer::Figures, plain(canvas, name)),
        Piece::Gift => {
            let inside = match HarborKind::from_number(level).map(HarborKind::resource) {
                Some(Some(kind)) => {
                    canvas.icon(kind.name(), Pixel(0, -4), 45) + &text(Pixel(0, 11), 9, "", "2:1")
                }
                Some(None) => text(Pixel(0, 4), 12, "", "3:1"),
                None if level == 6 => text(Pixel(0, 5), 13, "", "+1"),
                None => canvas.icon("card", origin, 65),
            };
            (Layer::Sites, plain(canvas, name) + &inside)
        }
        Piece::Village => {
            let stock = canvas.icon("cloth", Pixel(-6, 4), 40) + &text(Pixel(7, 8), 11, "", level);
            (Layer::Sites, plain(canvas, name) + &stock)
        }
        Piece::VillageNumber => {
            let Place::Corner(corner) = place else { return None };
            (
                Layer::Figures,
                token(Pixel(0, if corner.point() == Point::N { -28 } else { 26 }), level, 0.75),
            )
        }
        // The initials are those of the theater, bridge, monument, wall and so on.
        Piece::WonderSite => {
            (Layer::Sites, plain(canvas, name) + &text(Pixel(0, 4), 11, "", initial("TBMWCLL")))
        }
        Piece::BridgeSite | Piece::CaravanStart => (Layer::Sites, along(plain(canvas, name))),
        Piece::River => (Layer::Paths, river(place, all)),
        Piece::Camel => {
            let Place::Edge(edge) = place else { return None };
            let head =
                edge.corners().into_iter().find(|end| (end.point() == Point::N) == (level == 0));
            (Layer::Figures, camel(canvas, edge, head?))
        }
        Piece::HarborSettlement => explorers::harbor_settlement(canvas, piece, paint),
        Piece::FirstShip | Piece::SecondShip | Piece::ThirdShip => {
            explorers::ship(canvas, table, piece, paint, all)
        }
        Piece::PirateShip => (Layer::Figures, paint.piece(canvas, "warship", Pixel(0, 5))),
        Piece::Crew => (Layer::Figures, paint.piece(canvas, name, Pixel(0, 6))),
        Piece::Lair => (Layer::Figures, plain(canvas, name)),
        Piece::FishHaul => explorers::fish_haul(canvas),
        Piece::DieFace => explorers::die_face(level),
        Piece::FishingGround => return None,
    })
}

/// The angle of an edge, in degrees.
pub(super) fn slope(place: Place) -> i32 {
    let Place::Edge(edge) = place else { return 0 };
    let [a, b] = edge.corners().map(Pixel::of);
    match (b.0 - a.0) * (b.1 - a.1) {
        0 => 90,
        1.. => 30,
        _ => -30,
    }
}

fn count_badge(at: Pixel, count: u8) -> String {
    let disc = format!("<circle r='7' fill='{TOKEN}' stroke='{INK}'/>");
    at.group("", disc + &text(Pixel(0, 4), 11, "", count))
}

/// The water runs from the middle of the hex to each bridge site around it.
fn river(place: Place, all: &[Placed]) -> String {
    let Place::Hex(hex) = place else { return String::new() };
    let sites = all.iter().filter(|piece| piece.kind == Piece::BridgeSite);
    let banks = sites.filter(|site| hex.edges().iter().any(|&edge| site.place == edge.into()));
    let center = Pixel::of(hex);
    let ends = Vec::from_iter(banks.map(|site| Pixel::of(site.place).plus(-center.0, -center.1)));
    let course = match &ends[..] {
        [from, to] => format!("M{from}Q0 0 {to}"),
        _ => ends.iter().map(|end| format!("M0 0L{end}")).collect(),
    };
    format!("<path d='{course}' fill='none' stroke='#58aee0' stroke-width='12'/>")
}

/// A camel stands beside any road on its edge, and an arrow points to its head.
fn camel(canvas: &mut Canvas, edge: Edge, head: Corner) -> String {
    let (middle, head) = (Pixel::of(edge), Pixel::of(head));
    let is_forward = if head.0 == middle.0 { head.1 > middle.1 } else { head.0 > middle.0 };
    let flip = format!(" scale({} 1)", if is_forward { 1 } else { -1 });
    let arrow = format!("<path d='M11-6l11 6l-11 6z' fill='{TOKEN}' stroke='{INK}'/>");
    let arrow = Pixel(0, 0).group(format_args!(" rotate({}){flip}", slope(edge.into())), arrow);
    let beside = if head.0 == middle.0 { Pixel(14, -3) } else { Pixel(0, -14) };
    arrow + &beside.group(flip, canvas.glyph("camel", ""))
}

/// A ground lies in the water that its three corners touch.
fn draw_fishing_ground(canvas: &mut Canvas, table: &Table, ground: &[&Placed]) {
    let corners = Vec::from_iter(ground.iter().filter_map(|piece| match piece.place {
        Place::Corner(corner) => Some(corner),
        _ => None,
    }));
    let touched =
        |hex: &Hex| corners.iter().filter(|corner| hex.corners().contains(corner)).count();
    let around = corners.iter().flat_map(|corner| corner.hexes());
    let Some(water) = around.max_by_key(|hex| (!is_land(table, *hex), touched(hex))) else {
        return;
    };
    let at =
        Pixel::mean(corners.iter().map(|&corner| Pixel::of(corner))).toward(Pixel::of(water), 45);
    let lines: String = corners.iter().map(|&it| format!("M{at}L{}", Pixel::of(it))).collect();
    let net =
        format!("<path d='{lines}' stroke='#d6effa' stroke-width='2' stroke-dasharray='2 4'/>");
    canvas.add(Layer::Paths, net);
    let fish = canvas.icon("lake", Pixel(0, -20), 70);
    let title = "<title>fishing ground</title>";
    canvas.add(
        Layer::Tokens,
        at.group("", format!("{title}{fish}{}", token(Pixel(0, 0), ground[0].level, 0.8))),
    );
}
