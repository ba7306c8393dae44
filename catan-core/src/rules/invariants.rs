//! What is true of every game, loaded or played.

use alloc::format;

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
    base::score::check(state)?;
    hooks::check(state)?;

    let mut twin = state.clone();
    derive(&mut twin);
    if twin != *state {
        return Err(invalid!("derived data is stale: {}", first_difference(state, &twin)));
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

/// The first line in which two states print differently, under the names of its fields.
fn first_difference<W: Width>(kept: &State<W>, fresh: &State<W>) -> alloc::string::String {
    let (kept, fresh) = (format!("{kept:#?}"), format!("{fresh:#?}"));
    let mut field = "";
    for (kept, fresh) in kept.lines().map(str::trim).zip(fresh.lines().map(str::trim)) {
        field = kept.split_once(':').map_or(field, |(name, _)| name);
        if kept != fresh {
            return format!("in {field}, `{kept}` should be `{fresh}`");
        }
    }
    field.into()
}
