//! Games as arrays, for learning.
