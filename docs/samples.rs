//! Runs the manual's Rust samples as doctests. `make test-manual` fails if a page is missing here.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("maps.md")]
#[doc = include_str!("rust.md")]
#[cfg_attr(feature = "proptest", doc = include_str!("testing-your-code.md"))]
struct Manual;
