//! Cloth for Catan: villages that pay their partners cloth (SEA-86 to SEA-93).

use alloc::vec::Vec;

use super::sites;
use crate::{
    Board, Counter, Error, Placed,
    board::places::*,
    error::{ensure, invalid},
    rules::{
        base::score,
        hooks::Rule,
        keys::{Reader, Writer},
        mechanics::{open_ends, sea::pirate},
        prelude::*,
        ranges::{BYTE, Ranges},
    },
    state::{NO_AWARD, Placement},
    wire::{Fields, Json, Object},
};

pub(crate) struct ClothForCatan;

#[rustfmt::skip]
const SMALL: &[(Corner, u8)] = &[
    (n(1, -1), 11), (s(1, -1), 8), (n(-1, 0), 10), (s(-1, 0), 9), (n(2, 0), 4), (s(2, 0), 5),
    (n(0, 1), 6), (s(0, 1), 3),
];

#[rustfmt::skip]
const LARGE: &[(Corner, u8)] = &[
    (n(-1, -1), 2), (s(-1, -1), 5), (n(1, -1), 10), (s(1, -1), 8), (n(-3, 0), 4), (s(-3, 0), 9),
    (n(2, 0), 4), (s(2, 0), 5), (n(-2, 1), 6), (s(-2, 1), 12), (n(0, 1), 9), (s(0, 1), 10),
];

/// The cloth of each village, and of the general supply (SEA-87).
const STOCK: u8 = 5;
const SUPPLY: u8 = 10;
/// The game ends when no more villages than this have cloth (SEA-93).
const LAST_VILLAGES: usize = 3;
/// In the 6th edition it ends with a turn in which so many are empty, on either board (SIX-12,
/// SIX-13).
const EMPTY_VILLAGES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ClothState<W: Width> {
    /// What each village has, and who trades with it.
    stock: [u8; LARGE.len()],
    partners: [Seats; LARGE.len()],
    supply: u8,
    held: BySeat<u8>,
    /// Derived: the corners of the villages, and of those with which each seat trades.
    corners: CornerSet<W>,
    partner_corners: BySeat<CornerSet<W>>,
}

impl<W: Width> Default for ClothState<W> {
    fn default() -> Self {
        Self {
            stock: [STOCK; LARGE.len()],
            partners: [Seats::NONE; LARGE.len()],
            supply: SUPPLY,
            held: BySeat::default(),
            corners: CornerSet::<W>::new(),
            partner_corners: BySeat::default(),
        }
    }
}

/// Each village's index, corner and number, in the order of SEA-91.
fn villages(rules: &Ruleset) -> impl Iterator<Item = (usize, Corner, u8)> + use<> {
    let printed = if rules.config.players >= 5 { LARGE } else { SMALL };
    printed.iter().enumerate().map(|(index, &(corner, number))| (index, corner, number))
}

fn gain<W: Width>(state: &mut State<W>, seat: Seat, change: i8, log: &mut Events) {
    let held = &mut state.modules.cloth.held[seat];
    *held = held.saturating_add_signed(change);
    tell::counter(seat, Counter::VillageCloth, *held, log);
    score::update(state, seat, log);
}

/// `seat` takes one cloth from a village that has some.
fn trade<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    village: usize,
    corner: Corner,
    log: &mut Events,
) {
    state.modules.cloth.stock[village] -= 1;
    tell::level(None, Piece::Village, corner, state.modules.cloth.stock[village], log);
    gain(state, seat, 1, log);
    if ends_at_once(state) {
        state.agenda.then(Step::OutOfCloth);
    }
}

/// Only the 6th edition lets the player finish the turn once the cloth has run out.
fn ends_at_once<W: Width>(state: &State<W>) -> bool {
    !state.options().is_sixth_edition() && ClothForCatan::has_ended(state)
}

fn end_if_out_of_cloth<W: Width>(state: &mut State<W>, log: &mut Events) {
    ClothForCatan::run(state, Step::OutOfCloth, log);
}

/// The candidates for the pirate's theft, if any of them has a card or a cloth (SEA-92).
fn victims<W: Width>(state: &State<W>) -> Seats {
    let seats = pirate::victims(state);
    let has_loot = |seat| !state.seats[seat].hand.is_empty() || state.modules.cloth.held[seat] > 0;
    if seats.into_iter().any(has_loot) { seats } else { Seats::NONE }
}

/// A village pays each partner a cloth on its number. The supply makes up a shortfall, unless the
/// village was empty (SEA-90, SEA-91).
fn pay_partners<W: Width>(state: &mut State<W>, log: &mut Events) {
    let roll = state.turn.roll();
    for (village, corner, number) in villages(&state.rules) {
        if roll != Some(number) || state.modules.cloth.stock[village] == 0 {
            continue;
        }
        for seat in state.modules.cloth.partners[village].clockwise(state.turn.seat) {
            let cloth = &mut state.modules.cloth;
            if cloth.stock[village] > 0 {
                trade(state, seat, village, corner, log);
            } else if cloth.supply > 0 {
                cloth.supply -= 1;
                tell::counter(None, Counter::VillageCloth, cloth.supply, log);
                gain(state, seat, 1, log);
            }
        }
    }
}

impl HasData for ClothForCatan {
    type State<W: Width> = ClothState<W>;
    type Params = ();
}

impl Extension for ClothForCatan {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Sea],
        plays_on_maps: false,
        actions: &[ActionKind::ChooseOpponent, ActionKind::TakeCloth],
        questions: &[QuestionKind::Plunder, QuestionKind::CardOrCloth],
        pieces: &[Piece::Village, Piece::VillageNumber],
        ..Spec::when(When::Board(Board::Cloth))
    };

    /// There are three starting settlements, of which the third brings cards, and no Longest Trade
    /// Route (SEA-86).
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        rules
            .script
            .iter_mut()
            .for_each(|line| line.question = Question::PlaceSettlement { yields: false });
        let question = Question::PlaceSettlement { yields: true };
        rules.script.extend(rules.players.into_iter().map(|seat| Placement { seat, question }));
        rules.road_minimum = NO_AWARD;
        Ok(())
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        if !rules.config.options.is_sixth_edition() {
            rules.skip_before_end(BeforeEnd::Cloth);
        }
        Ok(())
    }

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::VillageCloth], BYTE);
        ranges.add_points(BYTE / 2);
        ranges.pieces.extend([(Piece::Village, 1 + i32::from(STOCK)), (Piece::VillageNumber, 13)]);
    }
}

impl<W: Width> Moves<W> for ClothForCatan {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            Question::Plunder => list::opponents(victims(state), seat, out),
            Question::CardOrCloth { victim } => {
                if !state.seats[victim].hand.is_empty() {
                    out.add(Action::Steal { victim });
                }
                if state.modules.cloth.held[victim] > 0 {
                    out.add(Action::TakeCloth);
                }
            }
            _ => {}
        }
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (Question::Plunder, Action::ChooseOpponent { opponent }) => {
                state.agenda.ask(seat, Question::CardOrCloth { victim: opponent })
            }
            (Question::CardOrCloth { .. }, Action::Steal { victim }) => {
                state.agenda.draw(Question::StolenCard { thief: seat, victim })
            }
            (Question::CardOrCloth { victim }, Action::TakeCloth) => {
                gain(state, victim, -1, log);
                gain(state, seat, 1, log);
            }
            _ => {}
        }
    }

    /// When the cloth runs out, the most points win, and then the most cloth (SEA-93).
    fn run(state: &mut State<W>, step: Step, log: &mut Events) {
        if step == Step::OutOfCloth && Self::has_ended(state) {
            let standing = |&seat: &Seat| {
                (
                    seat == state.turn.seat
                        && score::has_enough(state, seat)
                        && state.turn.rights.win,
                    score::total(state, seat),
                    state.modules.cloth.held[seat],
                )
            };
            let winner = crate::rules::resignation::contenders(state)
                .backward(state.turn.seat)
                .max_by_key(standing);
            score::end_game(state, winner, log);
        }
    }
}

impl<W: Width> Adjustments<W> for ClothForCatan {
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        points.add(PointSource::VillageCloth, state.modules.cloth.held[seat] / 2);
    }

    fn has_ended(state: &State<W>) -> bool {
        let stocks = villages(&state.rules).map(|(village, ..)| state.modules.cloth.stock[village]);
        if state.options().is_sixth_edition() {
            stocks.filter(|&stock| stock == 0).count() >= EMPTY_VILLAGES
        } else {
            stocks.filter(|&stock| stock > 0).count() <= LAST_VILLAGES
        }
    }
}

impl<W: Width> Places<W> for ClothForCatan {
    /// A route that reaches a partner village is closed (SEA-89).
    fn route_closers(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        *corners |= &state.modules.cloth.partner_corners[seat];
    }
}

impl<W: Width> Robbery<W> for ClothForCatan {
    fn robber_land(state: &State<W>, hexes: &mut HexSet<W>) {
        *hexes &= &state.layout.with_numbers();
    }

    fn bars_pirate(state: &State<W>) -> bool {
        !state.modules.cloth.partners.iter().any(|partners| partners.contains(state.turn.seat))
    }
}

impl<W: Width> Reactions<W> for ClothForCatan {
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] = &[(AfterRoll::Villages, pay_partners)];

    const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] = &[(BeforeEnd::Cloth, end_if_out_of_cloth)];

    /// A player whose ships join a village to their building becomes its partner, and takes a
    /// cloth. A neutral color does not (SEA-88).
    fn arrived(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        _: EdgeId,
        _: Option<EdgeId>,
        log: &mut Events,
    ) {
        let cloth = &state.modules.cloth;
        let others = &cloth.corners - &cloth.partner_corners[seat];
        if piece != Piece::Ship || !others.meets(&state.modules.sea.routes[seat].ends) {
            return;
        }
        for (village, corner, _) in villages(&state.rules) {
            let (sea, id) = (&state.modules.sea, state.corner(corner));
            let is_new = state.rules.players.contains(seat)
                && !state.modules.cloth.partners[village].contains(seat);
            let line = || {
                open_ends::reach::<W>(
                    state.topology(),
                    &sea.ships[seat],
                    CornerSet::<W>::new().with(id),
                    &CornerSet::<W>::new(),
                )
            };
            if is_new
                && sea.routes[seat].ends.contains(id)
                && line().meets(&state.buildings_of(seat))
            {
                let partners = &mut state.modules.cloth.partners[village];
                *partners = partners.with(seat);
                state.modules.cloth.partner_corners[seat].insert(id);
                log.push(Event::VillageReached { seat, corner });
                if state.modules.cloth.stock[village] > 0 {
                    trade(state, seat, village, corner, log);
                }
            }
        }
    }
}

impl<W: Width> Slots<W> for ClothForCatan {
    const PIRATE_THEFT: Option<fn(&mut State<W>)> =
        Some(|state| state.agenda.ask(state.turn.seat, Question::Plunder));
}

impl<W: Width> Bookkeeping<W> for ClothForCatan {
    fn derive(state: &mut State<W>) {
        sites::close_unnumbered(state);
        let (mut corners, mut partner_corners) = <(CornerSet<W>, BySeat<CornerSet<W>>)>::default();
        for (village, corner, _) in villages(&state.rules) {
            corners.insert(state.corner(corner));
            for seat in state.modules.cloth.partners[village] {
                partner_corners[seat].insert(state.corner(corner));
            }
        }
        (state.modules.cloth.corners, state.modules.cloth.partner_corners) =
            (corners, partner_corners);
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        ensure!(
            !ends_at_once(state) || state.turn.phase == Phase::Over,
            "too few villages have cloth for the game to go on"
        );
        sites::check_numbered(state)
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        for (village, corner, number) in villages(&state.rules) {
            out.push(
                Placed::new(Piece::Village, None, corner)
                    .at_level(state.modules.cloth.stock[village]),
            );
            out.push(Placed::new(Piece::VillageNumber, None, corner).at_level(number));
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let cloth = &state.modules.cloth;
        (counter == Counter::VillageCloth)
            .then(|| seat.map_or(cloth.supply, |seat| cloth.held[seat]).into())
    }
}

impl<W: Width> Storage<W> for ClothForCatan {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (cloth, rules) = (&mut state.modules.cloth, &state.rules);
        let read = |json| {
            Fields::read_all(json, |fields| {
                let corner: Corner = fields.required("corner")?;
                let found = villages(rules).find(|&(_, at, _)| at == corner);
                let (village, ..) =
                    found.ok_or_else(|| invalid!("there is no village on {corner}"))?;
                cloth.stock[village] = fields.optional("cloth")?.unwrap_or(STOCK);
                cloth.partners[village] = fields.or_default("partners")?;
                ensure!(cloth.stock[village] <= STOCK, "a village has at most {STOCK} cloth");
                ensure!(
                    cloth.partners[village] & rules.players == cloth.partners[village],
                    "a partner is not in the game"
                );
                Ok(())
            })
        };
        position.game.optional_with("villages", |json| json.items(read))?;
        cloth.supply = position.game.optional(Counter::VillageCloth.name())?.unwrap_or(SUPPLY);
        ensure!(cloth.supply <= SUPPLY, "the general supply has at most {SUPPLY} cloth");
        position.each(rules.players, |seat, fields| {
            cloth.held[seat] = fields.or_default(Counter::VillageCloth.name())?;
            Ok(())
        })
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let cloth = &state.modules.cloth;
        let write = |(village, corner, _): (usize, Corner, u8)| {
            Object::default()
                .put("corner", corner)
                .put("cloth", cloth.stock[village])
                .put("partners", cloth.partners[village])
                .finish()
        };
        position.game.set("villages", Json::List(villages(&state.rules).map(write).collect()));
        position.game.put(Counter::VillageCloth.name(), cloth.supply);
        for seat in state.rules.players {
            position.seats[seat].put(Counter::VillageCloth.name(), cloth.held[seat]);
        }
    }
}
