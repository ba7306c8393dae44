//! A game at one moment: the keys that saves, records and views have in common.

use super::{agenda, board::read_board, read_position, write_position};
use crate::{
    Chance, Outcome,
    error::{Error, ensure},
    random::{Random, Stream},
    rules::{
        self,
        base::{score, setup},
        keys::Source,
        prelude::*,
        secrets::Sight,
    },
    state::{Frame, Generators, Revealed, Shared, Turn},
    wire::{Fields, Json, Object},
};

pub(crate) fn write<W: Width>(state: &State<W>, sight: Sight, object: &mut Object) {
    object.put("board", state.layout.to_map(state.topology(), None));
    object
        .set("position", write_position(state, sight, Source::Snapshot))
        .set("agenda", agenda::write(state));
    object
        .put("outcome", score::outcome(state))
        .put("step", state.step)
        .put("revealed", state.revealed.last);
    object.put("chance", state.chance);
    if sight == Sight::All {
        object.set(
            "generator",
            Object::default()
                .put("rolls", state.generators.rolls)
                .put("draws", state.generators.draws)
                .finish(),
        );
    }
}

/// Reads and checks a game. The cards that a view hides are dealt in some way that fits.
pub(crate) fn read<W: Width>(
    rules: Shared,
    sight: Sight,
    fields: &mut Fields<'_>,
) -> Result<State<W>, Error> {
    let layout =
        read_board(&rules, &fields.required("board")?).map_err(|error| error.at("board"))?;
    let mut state = setup::empty_state(rules, layout);
    let unseen = fields.required_with("position", |json| {
        read_position(&mut state, json, sight, Source::Snapshot)
    })?;

    let frames = fields.optional_with("agenda", |json| agenda::read(&state.rules, json))?;
    let frames = frames.unwrap_or_default();
    frames.iter().for_each(|&frame| state.agenda.push(frame));
    if let Some(Frame::Ask(pending)) = state.agenda.top_mut() {
        pending.seat = pending.first(state.turn.seat).unwrap_or_default();
    }
    if let Some(at) =
        frames.iter().rposition(|frame| matches!(frame, Frame::Do(Step::Placement { .. })))
    {
        ensure!(
            at == 0 && state.turn.number == 0,
            "the set-up is pending in the middle of the game"
        );
        state.turn = Turn { seat: state.turn.seat, ..Turn::default() };
    }
    if let Some(outcome) = fields.optional("outcome")? {
        let winner = if let Outcome::Won { winner } = outcome { Some(winner) } else { None };
        ensure!(
            winner.is_none_or(|seat| state.rules.players.contains(seat)),
            "the winner is not in the game"
        );
        ensure!(state.agenda.is_empty(), "the game is over, yet has an agenda");
        score::end_game(&mut state, winner, &mut Events::default());
    }
    state.step = fields.or_default("step")?;
    state.revealed = Revealed { now: false, last: fields.or_default("revealed")? };
    state.chance = fields.optional("chance")?.unwrap_or(Chance::Seeded);

    if sight == Sight::All {
        state.generators = fields.required_with("generator", read_generators)?;
    } else {
        state.generators = Generators::new(0);
        unseen.deal(&mut state, sight, &mut Random::new(0, Stream::Sample))?;
    }
    rules::check_invariants(&state)?;
    Ok(state)
}

fn read_generators(json: &Json) -> Result<Generators, Error> {
    Fields::read_all(json, |fields| {
        Ok(Generators { rolls: fields.required("rolls")?, draws: fields.required("draws")? })
    })
}
