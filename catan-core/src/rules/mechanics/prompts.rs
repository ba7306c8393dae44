//! The questions that several modules ask and the base game does not.

use crate::rules::{
    base::{bank, robber},
    prelude::*,
};

pub(crate) struct Prompts;

#[derive(Debug)]
pub(crate) struct Params {
    /// The terrain to which a player can send the robber.
    pub(crate) robber_refuge: Terrain,
}

impl Default for Params {
    fn default() -> Self {
        Self { robber_refuge: Terrain::Desert }
    }
}

impl HasData for Prompts {
    type State<W: Width> = ();
    type Params = Params;
}

impl Extension for Prompts {
    const SPEC: Spec = Spec {
        questions: &[
            QuestionKind::TakeResource,
            QuestionKind::ChooseDesert,
            QuestionKind::MaySteal,
        ],
        ..Spec::when(When::Needed(Mechanic::Prompts))
    };
}

impl<W: Width> Moves<W> for Prompts {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            Question::TakeResource => {
                bank::resources(state)
                    .kinds()
                    .for_each(|resource| out.add(Action::TakeResource { resource }));
            }
            Question::ChooseDesert => {
                let hexes = refuges(state, state.rules.params.prompts.robber_refuge);
                list::hexes(state, hexes, |hex| Action::MoveRobber { hex }, out);
            }
            Question::MaySteal => {
                let victims = bank::card_holders(state).without(seat);
                if !victims.is_empty() {
                    robber::list_victims(victims, seat, out);
                    out.add(Action::Pass);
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
            (_, Action::TakeResource { resource }) => {
                bank::grant(state, seat, Hand::one(resource), log);
            }
            (Question::ChooseDesert, Action::MoveRobber { hex }) => {
                robber::put(state, state.topology().hex_id(hex), log)
            }
            (Question::MaySteal, Action::Steal { victim }) => {
                state.agenda.draw(Question::StolenCard { thief: seat, victim })
            }
            _ => {}
        }
    }
}

unused_roles!(Prompts: Adjustments, Places, Robbery, Reactions, Slots, Bookkeeping, Storage);

/// The hexes of a terrain, usually the desert, to which the robber can be sent.
fn refuges<W: Width>(state: &State<W>, terrain: Terrain) -> HexSet<W> {
    state.layout.all(terrain) & &robber::land(state)
}

/// Whether the robber is on a `refuge` or off the board.
pub(crate) fn robber_is_away<W: Width>(state: &State<W>, refuge: Terrain) -> bool {
    state.robber.is_none_or(|hex| state.layout.terrain(hex) == refuge)
}

/// The robber goes to a `refuge` and robs nobody. Among several the seat on turn chooses, and with
/// none it leaves the board.
pub(crate) fn send_robber_away<W: Width>(state: &mut State<W>, refuge: Terrain, log: &mut Events) {
    let hexes = refuges(state, refuge);
    if state.robber.map_or(hexes.is_empty(), |hex| hexes.contains(hex))
        || hooks::robber_is_dormant(state)
    {
        return;
    }
    if hexes.len() > 1 {
        state.agenda.ask(state.turn.seat, Question::ChooseDesert);
    } else {
        robber::put(state, hexes.first(), log);
    }
}
