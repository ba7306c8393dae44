//! Cities & Knights with Seafarers: the robber and the pirate wait off the board for the
//! barbarians' first attack, and knights can chase the pirate (CK-121, CK-129, CK-130).

use crate::{
    Board, Error,
    Module::*,
    random::Random,
    rules::{
        mechanics::sea::pirate,
        modules::cities_and_knights::{
            board,
            maneuvers::{self, Chase},
        },
        prelude::*,
    },
};

pub(crate) struct KnightsAndSeafarers;

fn pirate_chase<W: Width>(state: &State<W>) -> Chase<W> {
    let is_awake = state.modules.cities_and_knights.has_been_attacked;
    let hex = state.modules.sea.pirate.filter(|_| is_awake && pirate::is_movable(state));
    Chase {
        piece: Piece::Pirate,
        action: |corner| Action::ChasePirate { corner },
        corners: hex.map(|hex| state.topology().corner_set::<W>(hex)).unwrap_or_default(),
        is_dormant: !is_awake,
    }
}

impl Extension for KnightsAndSeafarers {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Sea],
        questions: &[QuestionKind::ChasePirate],
        ..Spec::pair(&[CitiesAndKnights], &[Seafarers])
    };

    /// Two scenarios give out development cards, which this expansion lacks (SEA-123).
    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        for board in [Board::ForgottenTribe, Board::PirateIslands] {
            conflict_unless!(
                rules.board != Some(board),
                PairBoard { module: CitiesAndKnights, other: Seafarers, board }
            );
        }
        Ok(())
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        // The target is the scenario's plus 2, not plus 3.
        rules.target -= 1;
        board::hold_robber_back(rules);
        if pirate::is_in_play(rules) {
            rules.actions.push(ActionKind::ChasePirate);
            rules.sorts_turn_actions = true;
        }
        Ok(())
    }
}

impl<W: Width> Moves<W> for KnightsAndSeafarers {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        maneuvers::list_chases(state, pirate_chase, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let Action::ChasePirate { corner } = action else { return None };
        (state.turn.phase == Phase::Main).then(|| {
            maneuvers::begin_chase(state, corner, pirate_chase(state), log)?;
            state.agenda.ask(state.turn.seat, Question::ChasePirate);
            Ok(())
        })
    }

    fn list_answers(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        if question == Question::ChasePirate {
            pirate::list_moves(state, out);
        }
    }

    fn answer(state: &mut State<W>, _: Question, seat: Seat, action: Action, log: &mut Events) {
        pirate::play_move(state, seat, action, log);
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::ChasePirate {
            maneuvers::add_chase(state, seat, pirate_chase(state), out);
        }
    }
}

impl<W: Width> Reactions<W> for KnightsAndSeafarers {
    fn dealt(state: &mut State<W>, _: &mut Random) {
        state.modules.sea.pirate = None;
    }

    fn robber_woken(state: &mut State<W>, log: &mut Events) {
        pirate::put(state, pirate::start(state), log);
    }
}

unused_roles!(KnightsAndSeafarers: Adjustments, Places, Robbery, Slots, Bookkeeping, Storage);
