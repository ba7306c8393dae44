//! The base game. It names no module: they come in through [`hooks`].

pub(crate) mod bank;
pub(crate) mod building;
pub(crate) mod components;
pub(crate) mod development;
pub(crate) mod longest_road;
pub(crate) mod maritime;
pub(crate) mod offers;
pub(crate) mod options;
pub(crate) mod pieces;
pub(crate) mod places;
pub(crate) mod production;
pub(crate) mod robber;
pub(crate) mod roll;
pub(crate) mod score;
pub(crate) mod setup;
pub(crate) mod seven;
pub(crate) mod turn;
mod walks;

use super::prelude::*;

/// Lists the answers to one of the base game's questions.
#[inline(always)]
pub(crate) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    match question {
        Question::PlaceSettlement { .. } => {
            building::list_settlements(state, setup::sites(state, seat), out)
        }
        Question::PlaceCity => {
            for corner in setup::city_sites(state, seat) {
                out.add(Action::BuildCity { corner: state.topology().corner(corner) });
            }
        }
        Question::PlaceRoad { corner } => {
            building::list_roads(state, setup::road_sites(state, seat, corner), out)
        }
        Question::FreeRoad => building::list_roads(state, building::road_sites(state, seat), out),
        Question::Discard => seven::list_discards(state, seat, out),
        Question::MoveRobber => robber::list_moves(state, out),
        Question::Steal { victims } => robber::list_victims(victims, seat, out),
        _ => {}
    }
}

/// Whether `seat` has an answer that is worth asking for.
#[inline]
pub(crate) fn can_answer<W: Width>(state: &State<W>, question: Question, seat: Seat) -> bool {
    match question {
        Question::PlaceSettlement { .. } => !setup::sites(state, seat).is_empty(),
        Question::PlaceCity => !setup::city_sites(state, seat).is_empty(),
        Question::PlaceRoad { corner } => !setup::road_sites(state, seat, corner).is_empty(),
        Question::FreeRoad => !building::road_sites(state, seat).is_empty(),
        Question::Discard => !state.seats[seat].hand.is_empty(),
        Question::MoveRobber => !robber::targets(state).is_empty(),
        Question::Steal { victims } => robber::has_loot(state, victims.without(seat)),
        _ => false,
    }
}

/// Checks and plays an answer, and says how many of the `owed` answers it stands for. `None` is
/// for an action that is no answer to the question.
#[inline]
pub(crate) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    owed: u8,
    action: &Action,
    log: &mut Events,
) -> Option<Verdict<u8>> {
    let verdict = match (question, *action) {
        (Question::Discard, Action::Discard { cards }) => {
            return Some(seven::discard(state, seat, owed, cards, log));
        }
        (Question::MoveRobber, Action::MoveRobber { hex }) => {
            robber::move_to(state, seat, hex, log)
        }
        (Question::Steal { victims }, Action::Steal { victim }) => {
            robber::steal(state, seat, victims, victim)
        }
        (Question::FreeRoad, Action::BuildRoad { edge }) => {
            building::free_road(state, seat, edge, log)
        }
        (Question::PlaceSettlement { yields }, Action::BuildSettlement { corner }) => {
            setup::place_settlement(state, seat, corner, yields, log)
        }
        (Question::PlaceCity, Action::BuildCity { corner }) => {
            setup::place_city(state, seat, corner, log)
        }
        (Question::PlaceRoad { corner }, Action::BuildRoad { edge }) => {
            setup::place_road(state, seat, corner, edge, log)
        }
        _ => return None,
    };
    Some(verdict.map(|()| 1))
}

pub(crate) fn run<W: Width>(state: &mut State<W>, step: Step, log: &mut Events) {
    match step {
        Step::Placement { line } => setup::follow_script(state, line, log),
        Step::AfterRoll { stage } => roll::resume(state, stage, log),
        Step::Robber => robber::summon(state, log),
        Step::BeforeEnd { stage } => turn::close(state, stage, log),
        Step::JudgeRoads => longest_road::judge(state, log),
        _ => hooks::run(state, step, log),
    }
}
