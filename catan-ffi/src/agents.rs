//! The built-in players.

use catan_core::agents::{Agent, BuiltIn};

use crate::{
    analysis::{catan_chances, flatten_chances},
    prelude::*,
    view::catan_view,
};

/// A built-in player for one seat of one game. The same seed, events and views give the same
/// choices.
pub struct catan_agent {
    agent: BuiltIn,
    poisoned: AtomicBool,
}

/// An action, with the viewer's chance to win after it.
#[repr(C)]
pub struct catan_rated_action {
    /// The action.
    pub action: catan_action,
    /// From 0 to 1.
    pub chance: f32,
}

impl Handle for catan_agent {
    const NAME: &str = "agent";

    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

/// Makes an agent by its name: "random", "heuristic", "search" or "passive". "search:500" gives it
/// a budget. "passive" moves for a player whose time has run out: it answers what is owed, takes
/// what is free, and spends nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_agent_new(
    name: *const c_char,
    seed: u64,
    out: *mut *mut catan_agent,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let agent = BuiltIn::new(read_text(name, "name")?, seed)?;
            put_new(out, catan_agent { agent, poisoned: false.into() })
        })
    }
}

/// As catan_agent_new, with about how many steps of sampled games "search" plays for one decision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_agent_new_with_budget(
    name: *const c_char,
    seed: u64,
    budget: u32,
    out: *mut *mut catan_agent,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let agent = BuiltIn::with_budget(read_text(name, "name")?, seed, budget)?;
            put_new(out, catan_agent { agent, poisoned: false.into() })
        })
    }
}

/// Frees an agent. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_agent_free(agent: *mut catan_agent) {
    unsafe { free(agent) }
}

/// Picks the viewer's move. It fails with CATAN_ERROR_INVALID_DATA if the viewer has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_agent_choose(
    agent: *mut catan_agent,
    view: *const catan_view,
    out: *mut catan_action,
    error: *mut catan_error,
) -> catan_status {
    let idle = || Fault::new(CATAN_ERROR_INVALID_DATA, "invalid_value", "the viewer has no move");
    unsafe {
        with_mut(agent, error, |it| {
            let view = sound(view)?.view();
            // A call that fails must not use up the agent's luck.
            if out.is_null() {
                return Err(Fault::null("out"));
            }
            put(out, flatten(&it.agent.choose(view, &view.legal_actions()).ok_or_else(idle)?))
        })
    }
}

/// As `catan_agent_choose`, but the move is one of the `count` actions in `among`. Those that are not
/// the viewer's legal actions are passed over. It fails with CATAN_ERROR_INVALID_DATA if none is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_agent_choose_among(
    agent: *mut catan_agent,
    view: *const catan_view,
    among: *const catan_action,
    count: usize,
    out: *mut catan_action,
    error: *mut catan_error,
) -> catan_status {
    let none =
        || Fault::new(CATAN_ERROR_INVALID_DATA, "invalid_value", "`among` has no legal action");
    unsafe {
        with_mut(agent, error, |it| {
            let view = sound(view)?.view();
            let among = read_list(among, count, "among")?.iter().map(|action| read_action(action));
            let among = among.collect::<Result<Vec<_>>>()?;
            if out.is_null() {
                return Err(Fault::null("out"));
            }
            put(out, flatten(&it.agent.choose_among(view, &among, &|| false).ok_or_else(none)?))
        })
    }
}

/// Writes each seat's chance to win to `chances`, and lists the viewer's legal actions with its
/// chance after each, the best first. It judges only by what the viewer may know, and changes none
/// of the agent's later choices. "heuristic" and "random" give the estimates of a "search" that has
/// seen nothing but this view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_agent_evaluate(
    agent: *mut catan_agent,
    view: *const catan_view,
    chances: *mut catan_chances,
    buffer: *mut catan_rated_action,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(agent, error, |it| {
            let view = sound(view)?.view();
            if chances.is_null() {
                return Err(Fault::null("chances"));
            }
            // A buffer that is too short is refused before the search.
            room(buffer, capacity, count, view.legal_actions().len())?;
            let evaluation = it.agent.evaluate(view);
            let rated = |&(action, chance)| catan_rated_action { action: flatten(&action), chance };
            put_list(buffer, capacity, count, evaluation.actions.iter().map(rated))?;
            put(chances, flatten_chances(&evaluation.chances))
        })
    }
}

/// Tells an agent of an event, as its seat sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_agent_observe(
    agent: *mut catan_agent,
    event: *const catan_event,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(agent, error, |it| {
            unflatten(read(event, "event")?).map(|event| it.agent.observe(event))
        })
    }
}
