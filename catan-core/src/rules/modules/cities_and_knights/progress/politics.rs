//! The politics cards (CK-97 to CK-108).

use super::track_of;
use crate::rules::{
    self,
    base::{bank, building, longest_road, pieces, robber, score, seven},
    mechanics::{gifts, open_ends, sea::ships},
    modules::cities_and_knights::{
        knights::{self, Knight},
        maneuvers,
    },
    prelude::*,
};

/// How many cards each opponent would discard (CK-105, CK-141).
pub(super) fn sabotaged<W: Width>(state: &State<W>, seat: Seat) -> BySeat<u8> {
    let is_hit = |other| {
        if state.options().saboteur_strictly_ahead() {
            score::is_behind(state, seat, other)
        } else {
            !score::is_behind(state, other, seat)
        }
    };
    BySeat::of(state.opponents(seat).filter(is_hit), |other| seven::half(state.seats[other].hand))
}

pub(super) fn sabotage<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    seven::ask_discards(state, sabotaged(state, seat), log);
}

/// The Warlord activates all of the player's knights (CK-107).
pub(super) fn activate_all<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    knights::inactive(state, seat)
        .into_iter()
        .for_each(|corner| knights::set_active(state, corner, true, log));
}

pub(super) fn wedding_guests<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    bank::card_holders(state) & score::ahead_of(state, seat)
}

/// At a Wedding, each player who is ahead gives 2 cards (CK-108).
pub(super) fn ask_wedding_gifts<W: Width>(state: &mut State<W>, seat: Seat) {
    let gifts = BySeat::of(wedding_guests(state, seat), |guest| {
        state.seats[guest].hand.total().min(2) as u8
    });
    state.agenda.ask_each(gifts, Question::Wedding);
}

/// Whom the Deserter may name. A neutral color counts (MIX-14).
pub(super) fn opponents_with_knights<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    state.rules.owners.without(seat).filter(|other| !knights::of(state, other).is_empty())
}

/// The knights that `seat` may pick to desert: its own, or the weakest of the neutral color that
/// it has named (MIX-14).
fn possible_deserters<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let module = &state.modules.cities_and_knights;
    let Some(neutral) = module.deserted_color else { return knights::of(state, seat) };
    let mut ranks =
        (1..=3).map(|it| module.knights.of_strength(it) & &state.seats[neutral].corner_pieces);
    ranks.find(|knights| !knights.is_empty()).unwrap_or_default()
}

/// A player picks which of their knights deserts. For a neutral color the seat on turn picks, if
/// there is a choice.
fn name_deserter<W: Width>(state: &mut State<W>, seat: Seat, opponent: Seat, log: &mut Events) {
    if state.rules.players.contains(opponent) {
        return state.agenda.ask(opponent, Question::LoseKnight);
    }
    state.modules.cities_and_knights.deserted_color = Some(opponent);
    match possible_deserters(state, seat).sole() {
        Some(corner) => desert(state, seat, corner, log),
        None => state.agenda.ask(seat, Question::LoseKnight),
    }
}

/// `seat` has picked the knight on `corner`.
fn desert<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
    let (player, owner) = (state.turn.seat, state.modules.cities_and_knights.deserted_color.take());
    let question = replacement(state, player, state.modules.cities_and_knights.knights.at(corner));
    knights::remove(state, owner.unwrap_or(seat), corner, log);
    state.agenda.ask(player, question);
}

pub(super) fn opponents_with_progress<W: Width>(state: &State<W>, seat: Seat) -> Seats {
    state.opponents(seat).filter(|other| !state.modules.cities_and_knights.held[other].is_empty())
}

/// The knights that Intrigue can displace (CK-104).
pub(super) fn intrigue_targets<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    (&state.modules.cities_and_knights.knights.all - &state.seats[seat].corner_pieces)
        & &knights::touched(state, seat)
}

/// What the Diplomat can take from `owner` (CK-103, CK-133). Roads and ships are judged apart.
fn open_pieces<W: Width>(state: &State<W>, owner: Seat, on_rings: bool) -> EdgeSet<W> {
    let (network, topology) = (longest_road::network(state, owner), state.topology());
    let open = |edges: &EdgeSet<W>, route_closers: &CornerSet<W>| match on_rings {
        true => open_ends::open_on_rings::<W>(topology, edges, route_closers, edges),
        false => {
            open_ends::loose_edges::<W>(topology, edges, &topology.tips::<W>(edges), route_closers)
        }
    };
    let mut route_closers = state.seats[owner].corner_pieces.clone();
    let by_land = open(&(network.edges - &network.ships), &route_closers)
        & &pieces::intact_roads(state, owner);
    if network.ships.is_empty() {
        return by_land;
    }
    hooks::route_closers(state, owner, &mut route_closers);
    by_land | &open(&network.ships, &route_closers)
}

/// Everybody's open pieces, in parts. Those that are quick to find come first.
fn all_open_pieces<W: Width>(state: &State<W>) -> impl Iterator<Item = EdgeSet<W>> {
    [false, true].into_iter().flat_map(move |on_rings| {
        state.rules.owners.into_iter().map(move |owner| open_pieces(state, owner, on_rings))
    })
}

fn remove_open_piece<W: Width>(state: &mut State<W>, seat: Seat, edge: Edge, log: &mut Events) {
    let id = state.edge(edge);
    let Some(owner) = longest_road::owner(state, id) else { return };
    let piece = if state.seats[owner].roads.contains(id) { Piece::Road } else { Piece::Ship };
    state.seats[owner].roads.remove(id);
    ships::remove(state, owner, id);
    log.push(Event::Removed { seat: owner, piece, place: edge.into() });

    let may_move = owner == seat && diplomat_moves(state);
    if !may_move {
        hooks::withdrawn(state, owner, id, log);
    }
    rules::recount(state, log);
    let question = Question::Rebuild { piece, edge };
    if owner == seat && rules::flow::can_answer(state, question, seat) {
        state.agenda.ask(seat, question);
    } else if may_move {
        hooks::withdrawn(state, owner, id, log);
    }
}

/// Whether a piece that the Diplomat puts down again counts as moved. In revision 1 it was taken
/// off and built anew.
fn diplomat_moves<W: Width>(state: &State<W>) -> bool {
    state.rules.revision >= 2
}

/// Whether a weaker knight may replace a deserter even if an equal one is at hand (SIX-29).
fn may_choose_any_lower<W: Width>(state: &State<W>) -> bool {
    state.options().is_sixth_edition() && state.options().deserter_any_lower != Some(false)
}

/// The strengths that may replace a deserter of strength `lost`, for a player who `has` those
/// pieces: an equal one, or failing that a basic one (CK-100, CK-142).
pub(crate) fn replacement_strengths<W: Width>(
    state: &State<W>,
    lost: u8,
    has: impl Fn(u8) -> bool,
) -> impl Iterator<Item = u8> {
    let (is_free, any_lower) = (may_choose_any_lower(state), state.options().deserter_any_lower());
    let may_stand_in = move |strength, has_equal: bool| {
        is_free || strength == lost || !has_equal && (strength == 1 || any_lower)
    };
    (1..=lost.min(3)).filter(move |&strength| has(strength) && may_stand_in(strength, has(lost)))
}

/// What `seat` is asked once an opponent has lost `knight`.
fn replacement<W: Width>(state: &State<W>, seat: Seat, knight: Knight) -> Question {
    let has = |strength| knights::has_piece(state, seat, strength);
    let mut strengths = replacement_strengths(state, knight.strength, has);
    let strength = strengths.next().unwrap_or(1);
    if strengths.next().is_some() {
        let strongest = may_choose_any_lower(state).then_some(knight.strength);
        return Question::DeserterStrength { active: knight.active, strongest };
    }
    Question::PlaceDeserter { level: Knight { strength, ..knight }.level() }
}

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    let module = &state.modules.cities_and_knights;
    match question {
        Question::DeserterStrength { .. } | Question::PlaceDeserter { .. }
            if !state.rules.params.cities_and_knights.has_own_knights => {}
        Question::Bishop if module.has_been_attacked => robber::list_moves(state, out),
        // The neutral colors come after the players, as in the encoding.
        Question::Deserter => {
            let (named, players) = (opponents_with_knights(state, seat), state.rules.players);
            list::opponents(named & players, seat, out);
            list::opponents(named.outside(players), seat, out);
        }
        Question::LoseKnight => {
            list::corners(state, possible_deserters(state, seat), choose::CORNER, out)
        }
        Question::DeserterStrength { strongest, .. } if !knights::sites(state, seat).is_empty() => {
            (1..=strongest.unwrap_or(2).min(3))
                .filter(|&strength| knights::has_piece(state, seat, strength))
                .for_each(|strength| out.add(Action::ChooseStrength { strength }));
        }
        Question::PlaceDeserter { level }
            if Knight::from_level(level)
                .is_some_and(|knight| knights::has_piece(state, seat, knight.strength)) =>
        {
            let sites = knights::sites(state, seat);
            list::pass(!sites.is_empty(), out);
            list::corners(state, sites, |corner| Action::BuildKnight { corner }, out);
        }
        Question::Diplomat => {
            let mut open = EdgeSet::<W>::new();
            for part in all_open_pieces(state) {
                open |= &list::wanted_edges(state, part, out);
                if !open.is_empty() && (out.room() <= 1 || out.sought().is_some()) {
                    break;
                }
            }
            list::edges(state, open, choose::EDGE, out);
        }
        Question::Rebuild { piece: Piece::Road, edge } => {
            let sites = building::road_sites(state, seat).without(state.edge(edge));
            building::list_roads(state, sites.clone(), out);
            list::pass(!sites.is_empty(), out);
        }
        Question::Rebuild { piece: Piece::Ship, edge } if W::SEA => {
            let sites = ships::sites(state, seat).without(state.edge(edge));
            list::pass(!sites.is_empty(), out);
            ships::list_sites(state, sites, out);
        }
        Question::Intrigue => {
            list::corners(state, intrigue_targets(state, seat), choose::CORNER, out)
        }
        Question::Spy => list::opponents(opponents_with_progress(state, seat), seat, out),
        Question::TakeProgressCard { victim } => {
            list::pass(true, out);
            list::cards(module.held[victim].kinds(), out);
        }
        Question::Wedding => gifts::list(state, seat, state.turn.seat.into(), out),
        _ => {}
    }
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    match (question, action) {
        // The Bishop robs everybody at the robber's new hex (CK-97).
        (Question::Bishop, Action::MoveRobber { hex }) => {
            let hex = state.hex(hex);
            robber::put(state, Some(hex), log);
            for victim in robber::victims(state, seat, hex).backward(seat) {
                state.agenda.draw(Question::StolenCard { thief: seat, victim });
            }
        }
        (Question::Deserter, Action::ChooseOpponent { opponent }) => {
            name_deserter(state, seat, opponent, log)
        }
        (Question::LoseKnight, Action::ChooseCorner { corner }) => {
            desert(state, seat, state.corner(corner), log)
        }
        (Question::DeserterStrength { active, .. }, Action::ChooseStrength { strength }) => {
            state
                .agenda
                .ask(seat, Question::PlaceDeserter { level: Knight { strength, active }.level() });
        }
        (Question::PlaceDeserter { level }, Action::BuildKnight { corner }) => {
            let knight = Knight::from_level(level).unwrap_or(Knight::BASIC);
            knights::put(state, seat, state.corner(corner), knight, log);
        }
        (Question::Diplomat, Action::ChooseEdge { edge }) => {
            remove_open_piece(state, seat, edge, log)
        }
        (Question::Rebuild { edge: left, .. }, Action::BuildRoad { edge }) => {
            let left = diplomat_moves(state).then(|| state.edge(left));
            pieces::lay_road(state, seat, state.edge(edge), left, log)
        }
        (Question::Rebuild { edge: left, .. }, Action::BuildShip { edge }) if W::SEA => {
            let left = diplomat_moves(state).then(|| state.edge(left));
            ships::lay(state, seat, state.edge(edge), left, log)
        }
        (Question::Rebuild { edge, .. }, Action::Pass) if diplomat_moves(state) => {
            hooks::withdrawn(state, seat, state.edge(edge), log)
        }
        (Question::Intrigue, Action::ChooseCorner { corner }) => {
            maneuvers::displace(state, state.corner(corner), log)
        }
        // The Spy sees the cards, and may then take one (CK-106).
        (Question::Spy, Action::ChooseOpponent { opponent: victim }) => {
            for card in state.modules.cities_and_knights.held[victim].cards() {
                log.push(Event::CardShown { seat, victim, card: Some(card) });
            }
            state.revealed.now = true;
            state.agenda.ask(seat, Question::TakeProgressCard { victim });
        }
        (Question::TakeProgressCard { victim }, Action::ChooseCard { card }) => {
            state.modules.cities_and_knights.held[victim][card] -= 1;
            state.modules.cities_and_knights.held[seat][card] += 1;
            log.push(Event::Spied { seat, victim, track: track_of(card), card: Some(card) });
        }
        (Question::Wedding, Action::Give { receiver, resource }) => {
            gifts::give(state, seat, receiver, resource, log)
        }
        _ => {}
    }
}
