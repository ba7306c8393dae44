//! Barbarian Attack with the wagons (MIX-35). The only barbarians are those on hexes. Each may also
//! be *posted* on an edge or a spoke of its hex, where it slows the wagons.

use alloc::vec::Vec;

use crate::{
    Error,
    Module::*,
    Side,
    board::Row,
    error::ensure,
    rules::{
        self,
        hooks::Rule,
        keys::{Reader, Writer},
        modules::barbarian_attack::{
            self,
            coast::{self, CONQUEST},
        },
        prelude::*,
    },
    state::Frame,
    wire::{Fields, Json, Object},
};

pub(crate) struct BarbarianAttackAndWagons;

#[rustfmt::skip]
const ROWS: &[Row] = &[
    (-2,  0, "    G3  B8  Q"),
    (-1, -1, "  O9  O4  G5  L10"),
    ( 0, -2, "T12 G6  W10 O8  G11"),
    ( 1, -2, "  B4  B9  L3  W5"),
    ( 2, -2, "    C   W6  Y2"),
];

/// The sides and spokes of `hex` on which a barbarian can stand.
fn posts<W: Width>(state: &State<W>, hex: HexId) -> EdgeSet<W> {
    let (topology, place) = (state.topology(), state.topology().hex(hex));
    let spokes = Side::SPOKES.map(|side| topology.edge_id(Edge::new(place.q(), place.r(), side)));
    let spokes: EdgeSet<W> = spokes.into_iter().flatten().collect();
    (topology.side_set::<W>(hex) | &spokes) - &state.modules.wagons.closed
}

/// The hex of the barbarian on `edge`.
fn home<W: Width>(state: &State<W>, edge: EdgeId) -> Hex {
    let is_second = state.modules.wagons.of_second_hex.contains(edge);
    state.topology().edge(edge).hexes()[usize::from(is_second)]
}

/// The edges on which the barbarians of `hex` are posted.
fn posted<W: Width>(state: &State<W>, hex: HexId) -> EdgeSet<W> {
    let place = state.topology().hex(hex);
    (posts(state, hex) & &state.modules.wagons.barbarians).filter(|edge| home(state, edge) == place)
}

fn assign<W: Width>(state: &mut State<W>, hex: Hex, edge: EdgeId) {
    let is_second = state.topology().edge(edge).hexes()[0] != hex;
    state.modules.wagons.barbarians.insert(edge);
    state.modules.wagons.of_second_hex.set(edge, is_second);
}

fn post<W: Width>(state: &mut State<W>, hex: Hex, edge: EdgeId, log: &mut Events) {
    assign(state, hex, edge);
    // During a journey it is one that was driven off, and each is tried once in a turn (WAG-25).
    let is_driven_off = state.agenda.contains(Frame::Do(Step::Arrival));
    state.modules.wagons.tried.set(edge, is_driven_off);
    tell_change(state, None, Some(edge), log);
}

fn unpost<W: Width>(state: &mut State<W>, edge: EdgeId, log: &mut Events) {
    let wagons = &mut state.modules.wagons;
    for set in [&mut wagons.barbarians, &mut wagons.of_second_hex, &mut wagons.tried] {
        set.remove(edge);
    }
    tell_change(state, Some(edge), None, log);
}

fn tell_change<W: Width>(
    state: &mut State<W>,
    from: Option<EdgeId>,
    to: Option<EdgeId>,
    log: &mut Events,
) {
    let [from, to] = [from, to].map(|edge| edge.map(|edge| state.topology().edge(edge)));
    tell::moved(None, Piece::Barbarian, from, to, log);
    if state.options().barbarians_block_roads() {
        rules::recount(state, log);
    }
}

impl Extension for BarbarianAttackAndWagons {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        questions: &[QuestionKind::PostBarbarian, QuestionKind::RemoveBarbarian],
        also_answers: &[QuestionKind::PlaceBarbarian],
        ..Spec::pair(&[BarbarianAttack], &[TradersAndBarbarians])
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        rules.params.island.rows = ROWS;
        rules.params.barbarian_attack.reaches_inland = true;
        rules.params.wagons.has_own_barbarians = false;
        Ok(())
    }

    /// The target is 14, not the 15 that both would add up to (MIX-2). The deck is that of Barbarian
    /// Attack.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.target -= 1;
        rules.actions.retain(|&kind| kind != ActionKind::PlaySwiftJourney);
        Ok(())
    }
}

impl<W: Width> Moves<W> for BarbarianAttackAndWagons {
    fn list_answers(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        let barbarians = &state.modules.wagons.barbarians;
        match question {
            Question::PostBarbarian { hex } => {
                let hex = state.hex(hex);
                let has_no_edge = posted(state, hex).len() < coast::count(state, hex).into();
                let free = (posts(state, hex) - barbarians).only_if(has_no_edge);
                list::edges(state, free, choose::EDGE, out);
            }
            // It has left its hex already. To pass is to say that it was one without an edge.
            Question::RemoveBarbarian { hex } => {
                let (edges, left) =
                    (posted(state, state.hex(hex)), coast::count(state, state.hex(hex)));
                list::pass(!edges.is_empty() && edges.len() <= left.into(), out);
                list::edges(state, edges, choose::EDGE, out);
            }
            // One that is driven off goes to another hex that has a number and is not conquered.
            Question::PlaceBarbarian { edge, .. } if barbarians.contains(state.edge(edge)) => {
                let open = coast::hexes_where(state, |count| count < CONQUEST);
                let from = state.hex(home(state, state.edge(edge)));
                list::hexes(state, open.without(from), choose::HEX, out);
            }
            _ => {}
        }
    }

    fn answer(state: &mut State<W>, question: Question, _: Seat, action: Action, log: &mut Events) {
        match (question, action) {
            (Question::PostBarbarian { hex }, Action::ChooseEdge { edge }) => {
                post(state, hex, state.edge(edge), log);
            }
            (Question::RemoveBarbarian { .. }, Action::ChooseEdge { edge }) => {
                unpost(state, state.edge(edge), log);
            }
            (Question::PlaceBarbarian { edge, .. }, Action::ChooseHex { hex }) => {
                let from = state.hex(home(state, state.edge(edge)));
                unpost(state, state.edge(edge), log);
                coast::change_count(state, from, -1, log);
                coast::change(state, state.hex(hex), 1, log);
            }
            _ => {}
        }
    }
}

impl<W: Width> Reactions<W> for BarbarianAttackAndWagons {
    /// A production roll of 2 or 12 also lands a barbarian.
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] = &[(AfterRoll::Landing, |state, log| {
        if let number @ (2 | 12) = state.turn.dice[0] + state.turn.dice[1] {
            coast::land(state, number, log);
        }
    })];

    /// Whoever puts a barbarian on a hex posts it, and whoever removes one chooses which.
    fn barbarians_changed(state: &mut State<W>, hex: HexId, by: i8, log: &mut Events) {
        let (seat, place) = (state.turn.seat, state.topology().hex(hex));
        if by > 0 {
            state.agenda.ask(seat, Question::PostBarbarian { hex: place });
        } else if coast::count(state, hex) > 0 {
            state.agenda.ask(seat, Question::RemoveBarbarian { hex: place });
        } else {
            posted(state, hex).into_iter().for_each(|edge| unpost(state, edge, log));
        }
    }
}

impl<W: Width> Slots<W> for BarbarianAttackAndWagons {
    const SUMMON_ROBBER: Option<Rule<W>> = Some(barbarian_attack::rob_anybody);
}

impl<W: Width> Bookkeeping<W> for BarbarianAttackAndWagons {
    fn check(state: &State<W>) -> Result<(), Error> {
        let mut strays = state.modules.wagons.barbarians.clone();
        for (_, hex, count) in coast::hexes(state) {
            let (edges, place) = (posted(state, hex), state.topology().hex(hex));
            // The game can end before the player has said which barbarian has left.
            let is_leaving = state.turn.phase == Phase::Over
                || state.agenda.iter().any(|it| it.asks(Question::RemoveBarbarian { hex: place }));
            ensure!(
                edges.len() <= usize::from(count) + usize::from(is_leaving && count > 0),
                "{place} has more barbarians on its edges than on itself"
            );
            strays -= &edges;
        }
        ensure!(strays.is_empty(), "a barbarian on a path belongs to no hex with a number");
        Ok(())
    }
}

impl<W: Width> Storage<W> for BarbarianAttackAndWagons {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let topology = &state.rules.topology;
        let read = |fields: &mut Fields<'_>| {
            let edge = fields.required_with("edge", |json| topology.read_edge(json))?;
            let (hex, place): (Hex, _) = (fields.required("hex")?, topology.edge(edge));
            ensure!(place.hexes().contains(&hex), "{place} is no edge of {hex}");
            Ok((hex, edge))
        };
        let all = |json: &Json| json.items(|it| Fields::read_all(it, read));
        let posts: Vec<_> =
            position.game.optional_with("barbarian_posts", all)?.unwrap_or_default();
        for (hex, edge) in posts {
            ensure!(!state.modules.wagons.barbarians.contains(edge), "two barbarians share a post");
            assign(state, hex, edge);
        }
        Ok(())
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let write = |edge| {
            let place = state.topology().edge(edge);
            Object::default().put("hex", home(state, edge)).put("edge", place).finish()
        };
        let posts = state.modules.wagons.barbarians.iter().map(write).collect();
        position.game.set("barbarian_posts", Json::List(posts));
    }
}

unused_roles!(BarbarianAttackAndWagons: Adjustments, Places, Robbery);
