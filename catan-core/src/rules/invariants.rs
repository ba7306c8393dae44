//! What is true of every game, loaded or played.

use super::{base, derive, flow, prelude::*};
use crate::{
    error::{Error, ensure, invalid},
    state::Frame,
};

pub(crate) fn check_invariants<W: Width>(state: &State<W>) -> Result<(), Error> {
    base::pieces::check(state)?;
    base::pieces::check_supply(state)?;
    base::bank::check(state)?;
    base::development::check(state)?;
    base::seven::check(state)?;
    base::offers::check(state)?;
    super::resignation::check(state)?;
    base::score::check(state)?;
    hooks::check(state)?;

    let mut twin = state.clone();
    derive(&mut twin);
    if let Some(field) = state.first_difference(&twin) {
        return Err(invalid!("derived data is stale, in {field}"));
    }
    flow::settle(&mut twin, &mut Events::default());
    ensure!(twin == *state, "the game is won, or its agenda has a step that waits for nothing");
    ensure!(
        flow::decision(state).is_some() || state.turn.phase == Phase::Over,
        "nobody is to move"
    );
    for question in state.agenda.iter().filter_map(Frame::question).map(|it| it.kind()) {
        ensure!(state.rules.questions.contains(&question), "this game never asks {question}");
    }
    Ok(())
}
