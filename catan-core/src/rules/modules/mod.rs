//! The list of modules, and their states.

pub(super) mod friendly_robber;
pub(super) mod harbormaster;

use alloc::boxed::Box;
use core::{
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use super::{hooks::Rules, prelude::*};

/// Runs the body for each module that is on, with `$M` as its type. Hooks are asked in this order.
macro_rules! each_module {
    ($M:ident, $rules:expr => $body:expr) => {
        $crate::rules::modules::each_module!(@ $M, $rules => $body;
            friendly_robber::FriendlyRobber,
            harbormaster::Harbormaster
        )
    };
    (@ $M:ident, $rules:expr => $body:expr; $($folder:ident::$module:ident),*) => {$({
        type $M = $crate::rules::modules::$folder::$module;
        if $M::is_on($rules) {
            $body;
        }
    })*};
}
pub(super) use each_module;

/// What each module keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct States<W: Width> {
    harbormaster: harbormaster::Holder,
    width: PhantomData<W>,
}

/// The states of all modules in one box, which a base game does without.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct ModuleStates<W: Width>(Option<Box<States<W>>>);

impl<W: Width> ModuleStates<W> {
    pub(crate) fn new(rules: &Ruleset) -> Self {
        let mut states = None;
        each_module!(M, rules => states.get_or_insert_default());
        Self(states)
    }

    /// Whether any module is on.
    #[inline]
    pub(crate) fn any(&self) -> bool {
        self.0.is_some()
    }
}

impl<W: Width> Clone for ModuleStates<W> {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<W: Width> Deref for ModuleStates<W> {
    type Target = States<W>;

    #[inline]
    fn deref(&self) -> &States<W> {
        self.0.as_ref().expect("only a module that is on reads its state")
    }
}

impl<W: Width> DerefMut for ModuleStates<W> {
    #[inline]
    fn deref_mut(&mut self) -> &mut States<W> {
        self.0.as_mut().expect("only a module that is on changes its state")
    }
}
