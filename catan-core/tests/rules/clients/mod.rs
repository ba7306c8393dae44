//! What a client shows: options, targets, points and payouts; and resigning.

mod accounts;
mod options;
mod resigning;
