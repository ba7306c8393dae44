//! Snake-case names as they read in a sentence.

use core::fmt;

/// A name with spaces for its underscores.
pub(crate) struct Spaced(pub(crate) &'static str);

impl fmt::Display for Spaced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.replace('_', " "))
    }
}

/// A name after "a" or "an".
pub(crate) struct A(pub(crate) &'static str);

impl fmt::Display for A {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let article = if self.0.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        write!(f, "{article} {}", Spaced(self.0))
    }
}
