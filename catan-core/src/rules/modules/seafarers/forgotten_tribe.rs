//! The Forgotten Tribe: gifts for the ships that reach the small islands (SEA-79 to SEA-84).

use alloc::vec::Vec;

use tinyvec::ArrayVec;

use super::sites;
use crate::{
    Board, Counter, Error,
    HarborKind::{self, *},
    Placed,
    board::places::*,
    error::ensure,
    random::Random,
    rules::{
        base::{development, score},
        keys::{Reader, Writer},
        mechanics::sea::harbors,
        prelude::*,
        ranges::{BYTE, Ranges},
    },
    wire::{Fields, Json, Object, Wire},
};

pub(crate) struct ForgottenTribe;

struct Gifts {
    points: &'static [Edge],
    cards: &'static [Edge],
    harbors: &'static [(Edge, HarborKind)],
}

#[rustfmt::skip]
const SMALL: Gifts = Gifts {
    points: &[
        ne(-1, -3), ne(2, -3), ne(4, -3), w(5, -1), w(4, 1), nw(-4, 4), ne(-2, 4), nw(1, 4),
    ],
    cards: &[w(-1, -3), w(5, -3), w(-4, 3), w(2, 3)],
    harbors: &[
        (nw(-1, -3), Brick), (nw(2, -3), Lumber), (ne(4, -1), Wool), (nw(3, 2), Grain),
        (ne(-5, 4), Ore), (nw(-1, 4), Generic),
    ],
};

#[rustfmt::skip]
const LARGE: Gifts = Gifts {
    points: &[
        nw(-2, -3), nw(-1, -3), ne(1, -3), nw(2, -3), nw(4, -3), ne(-5, 4), ne(-2, 4), nw(-2, 4),
        nw(1, 4), nw(2, 4),
    ],
    cards: &[w(-2, -3), ne(2, -3), w(6, -3), w(-5, 3), w(3, 3), ne(-3, 4)],
    harbors: &[
        (ne(-1, -3), Grain), (nw(1, -3), Generic), (ne(4, -3), Lumber), (ne(5, -3), Generic),
        (ne(-6, 4), Brick), (nw(-4, 4), Wool), (nw(-1, 4), Ore), (ne(0, 4), Generic),
    ],
};

fn printed(rules: &Ruleset) -> Gifts {
    if rules.config.players >= 5 { LARGE } else { SMALL }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Gift {
    #[default]
    Point,
    /// A face-down development card. It stays in the deck until it is taken, as nobody knows it.
    Card,
    Harbor(HarborKind),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ForgottenTribeState {
    /// Those not yet taken, by edge.
    gifts: ArrayVec<[(EdgeId, Gift); 24]>,
    points: BySeat<u8>,
}

impl HasData for ForgottenTribe {
    type State<W: Width> = ForgottenTribeState;
    type Params = ();
}

impl Extension for ForgottenTribe {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Sea],
        plays_on_maps: false,
        actions: &[ActionKind::PlaceHarbor],
        questions: &[QuestionKind::PlaceHarbor],
        pieces: &[Piece::Gift],
        ..Spec::when(When::Board(Board::ForgottenTribe))
    };

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.plan.loose_harbors = printed(rules).harbors.len();
        Ok(())
    }

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::GiftPoints], BYTE);
        ranges.add_points(BYTE);
        ranges.pieces.insert(Piece::Gift, 8);
    }
}

impl<W: Width> Moves<W> for ForgottenTribe {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        if question == Question::PlaceHarbor {
            harbors::list(
                state,
                seat,
                state.topology().edges_at::<W>(state.buildings_of(seat)),
                out,
            );
        }
    }

    fn answer(state: &mut State<W>, _: Question, seat: Seat, action: Action, log: &mut Events) {
        harbors::place(state, seat, action, log);
    }
}

impl<W: Width> Adjustments<W> for ForgottenTribe {
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        points.add(PointSource::GiftPoints, state.modules.forgotten_tribe.points[seat]);
    }

    fn deck_size(state: &State<W>) -> Option<u32> {
        let laid_out = state
            .modules
            .forgotten_tribe
            .gifts
            .iter()
            .filter(|(_, gift)| *gift == Gift::Card)
            .count();
        Some(state.deck.total().saturating_sub(laid_out as u32))
    }
}

impl<W: Width> Robbery<W> for ForgottenTribe {
    fn robber_land(state: &State<W>, hexes: &mut HexSet<W>) {
        *hexes &= &state.layout.with_numbers();
    }
}

impl<W: Width> Reactions<W> for ForgottenTribe {
    /// Lays out the gifts. On the small board the kinds of harbor are shuffled (SEA-53, SEA-80).
    fn dealt(state: &mut State<W>, random: &mut Random) {
        let Gifts { points, cards, harbors } = printed(&state.rules);
        let mut kinds: Vec<HarborKind> = harbors.iter().map(|&(_, kind)| kind).collect();
        if state.rules.config.players <= 4 {
            random.shuffle(&mut kinds);
        }
        let harbors =
            harbors.iter().zip(kinds).map(|(&(edge, _), kind)| (edge, Gift::Harbor(kind)));
        let plain = [(points, Gift::Point), (cards, Gift::Card)]
            .into_iter()
            .flat_map(|(edges, gift)| edges.iter().map(move |&edge| (edge, gift)));
        let mut gifts: ArrayVec<_> =
            plain.chain(harbors).map(|(edge, gift)| (state.edge(edge), gift)).collect();
        gifts.sort_unstable_by_key(|&(edge, _)| edge);
        state.modules.forgotten_tribe.gifts = gifts;
    }

    /// A harbor that had no place goes down at the next settlement that has one (SEA-84).
    fn built(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        if piece == Piece::Settlement {
            harbors::ask(state, seat);
        }
    }

    /// A ship takes the gift on its edge, unless its color is neutral (SEA-81 to SEA-83).
    fn arrived(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        edge: EdgeId,
        _: Option<EdgeId>,
        log: &mut Events,
    ) {
        let tribe = &mut state.modules.forgotten_tribe;
        let found = tribe.gifts.iter().position(|&(at, _)| at == edge);
        let Some(index) =
            found.filter(|_| piece == Piece::Ship && state.rules.players.contains(seat))
        else {
            return;
        };
        tell::moved(None, Piece::Gift, Some(state.rules.topology.edge(edge)), None, log);
        match tribe.gifts.remove(index).1 {
            Gift::Point => {
                tribe.points[seat] = tribe.points[seat].saturating_add(1);
                tell::counter(seat, Counter::GiftPoints, tribe.points[seat], log);
                score::update(state, seat, log);
            }
            Gift::Card => development::deal(state),
            Gift::Harbor(harbor) => harbors::receive(state, seat, harbor, log),
        }
    }
}

impl<W: Width> Bookkeeping<W> for ForgottenTribe {
    /// Only land with a number can be settled (SEA-79).
    fn derive(state: &mut State<W>) {
        sites::close_unnumbered(state);
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        let gifts = state.modules.forgotten_tribe.gifts.iter();
        harbors::check(state, gifts.filter(|(_, gift)| matches!(gift, Gift::Harbor(_))).count())?;
        sites::check_numbered(state)
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        out.extend(state.modules.forgotten_tribe.gifts.iter().map(|&(edge, gift)| {
            let level = match gift {
                Gift::Harbor(kind) => kind as u8,
                Gift::Point => 6,
                Gift::Card => 7,
            };
            Placed::new(Piece::Gift, None, state.topology().edge(edge)).at_level(level)
        }));
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::GiftPoints)
            .map(|seat| state.modules.forgotten_tribe.points[seat].into())
    }
}

impl<W: Width> Storage<W> for ForgottenTribe {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (tribe, topology) = (&mut state.modules.forgotten_tribe, &state.rules.topology);
        let read = |json| {
            Fields::read_all(json, |fields| {
                Ok((
                    fields.required_with("edge", |json| topology.read_edge(json))?,
                    fields.required("gift")?,
                ))
            })
        };
        if let Some(mut gifts) = position.game.optional_with("gifts", |json| json.items(read))? {
            gifts.sort_by_key(|&(edge, _)| edge);
            ensure!(gifts.len() <= tribe.gifts.capacity(), "no board has {} gifts", gifts.len());
            ensure!(gifts.windows(2).all(|pair| pair[0].0 != pair[1].0), "two gifts share an edge");
            tribe.gifts = gifts.into_iter().collect();
        }
        position.each(state.rules.players, |seat, fields| {
            tribe.points[seat] = fields.or_default(Counter::GiftPoints.name())?;
            Ok(())
        })
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let tribe = &state.modules.forgotten_tribe;
        let write = |&(edge, gift): &(EdgeId, Gift)| {
            Object::default().put("edge", state.topology().edge(edge)).put("gift", gift).finish()
        };
        position.game.set("gifts", Json::List(tribe.gifts.iter().map(write).collect()));
        for seat in state.rules.players {
            position.seats[seat].put(Counter::GiftPoints.name(), tribe.points[seat]);
        }
    }
}

unused_roles!(ForgottenTribe: Places, Slots);

impl Wire for Gift {
    fn read(json: &Json) -> Result<Self, Error> {
        match json.text()? {
            text if text.eq_ignore_ascii_case("point") => Ok(Self::Point),
            text if text.eq_ignore_ascii_case("card") => Ok(Self::Card),
            text => text
                .parse()
                .map(Self::Harbor)
                .map_err(|_| json.is_not(r#""point", "card" or a kind of harbor"#)),
        }
    }

    fn write(&self) -> Json {
        match self {
            Self::Point => Json::Text("point".into()),
            Self::Card => Json::Text("card".into()),
            Self::Harbor(kind) => kind.write(),
        }
    }
}
