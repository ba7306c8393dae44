//! The places where the rules can be changed.
//!
//! Whatever changes them is an [`Extension`]: a module, a mechanic that modules share, or the rules
//! of a pair of modules. It declares itself in a [`Spec`], and has one trait for each role that it
//! can play. Each hook is a method of such a trait that does nothing by default, and a function of
//! the same name that the base rules call. The function asks the extensions that are on, in the
//! registry's order, until one has a result.
//!
//! It is all dispatched statically. An extension that leaves a hook alone drops out of it at
//! compile time, and in a base game they all do.

/// Runs the body for each of some extensions, which have a bit each, with `$E` as its type. With a
/// role, it skips at compile time those that do not play the role, or cannot be on in a state of
/// the width `W`.
macro_rules! each_extension {
    ($E:ident $(as $role:ident)?, $extensions:expr => $body:expr) => {{
        let extensions: u64 = $extensions;
        crate::rules::registry::with_registry!(each_extension! {
            @ $E, (true $(&& <$E as $role<W>>::IS_PLAYED && $E::SPEC.fits::<W>())?), extensions => $body;
        })
    }};
    (@ $E:ident, $is_compiled:tt, $extensions:ident => $body:expr; $modules:tt $paired:tt) => {{
        each_extension!(@ $E, $is_compiled, $extensions => $body; $modules);
        // Most games have no pair, and one test passes them all.
        if $extensions & crate::rules::registry::PAIRS != 0 {
            each_extension!(@ $E, $is_compiled, $extensions => $body; $paired);
        }
    }};
    (@ $E:ident, $is_compiled:tt, $extensions:ident => $body:expr;
        [$($name:ident: $($path:ident)::+,)*]
    ) => {$({
        type $E = crate::rules::$($path)::+;
        if const { $is_compiled } && crate::rules::registry::Entry::$name.is_in($extensions) {
            $body;
        }
    })*};
}

/// Declares a role: its trait, and the function of each of its hooks.
macro_rules! role {
    (
        $(#[doc = $role_doc:literal])*
        trait $role:ident {$(
            $(#[doc = $doc:literal])*
            fn $name:ident($state:ident: $state_type:ty $(, $arg:ident: $type:ty)*) $(-> $result:ty)?;
        )*}
        $(also { $($items:tt)* })?
    ) => {
        $(#[doc = $role_doc])*
        #[allow(unused_variables, clippy::ptr_arg)]
        pub(crate) trait $role<W: Width> {
            /// Only [`unused_roles`](super::unused_roles) changes this.
            const IS_PLAYED: bool = true;

            $($($items)*)?

            $($(#[doc = $doc])*
            #[inline(always)]
            fn $name($state: $state_type $(, $arg: $type)*) $(-> $result)? {
                HookResult::NONE
            })*
        }

        $($(#[doc = $doc])*
        #[inline(always)]
        pub(crate) fn $name<W: Width>($state: $state_type $(, $arg: $type)*) $(-> $result)? {
            fn ask<W: Width>($state: $state_type $(, $arg: $type)*) $(-> $result)? {
                each_extension!(E as $role, $state.rules.extensions => {
                    let result = <E as $role<W>>::$name($state $(, $arg)*);
                    if !HookResult::is_none(&result) {
                        return result;
                    }
                });
                HookResult::NONE
            }
            if const { W::MODULAR } { ask($state $(, $arg)*) } else { HookResult::NONE }
        })*
    };
}

/// Says which roles an extension does not play. Without a list, it plays none.
macro_rules! unused_roles {
    ($extension:ty) => {
        unused_roles!(
            $extension: Moves, Adjustments, Places, Robbery, Reactions, Slots, Bookkeeping, Storage
        );
    };
    ($extension:ty: $($role:ident),+) => {$(
        impl<W: Width> $crate::rules::hooks::$role<W> for $extension {
            const IS_PLAYED: bool = false;
        }
    )+};
}
pub(crate) use unused_roles;

mod adjustments;
mod bookkeeping;
mod extension;
mod moves;
mod places;
mod reactions;
mod robbery;
mod slots;
mod spec;
mod storage;

pub(crate) use self::{
    adjustments::*, bookkeeping::*, extension::*, moves::*, places::*, reactions::*, robbery::*,
    slots::*, spec::*, storage::*,
};
use super::prelude::*;

/// A rule that needs nothing but the state.
pub(crate) type Rule<W> = fn(&mut State<W>, &mut Events);

/// What a hook returns.
trait HookResult {
    /// The result of an extension that has nothing to say.
    const NONE: Self;

    fn is_none(&self) -> bool;
}

impl HookResult for () {
    const NONE: Self = ();

    fn is_none(&self) -> bool {
        true
    }
}

impl HookResult for bool {
    const NONE: Self = false;

    fn is_none(&self) -> bool {
        !self
    }
}

impl<T> HookResult for Option<T> {
    const NONE: Self = None;

    fn is_none(&self) -> bool {
        self.is_none()
    }
}

impl<E> HookResult for Result<(), E> {
    const NONE: Self = Ok(());

    fn is_none(&self) -> bool {
        self.is_ok()
    }
}
