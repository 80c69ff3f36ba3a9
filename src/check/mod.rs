//! Replays a list with the puzzle's own move function, and gives the verdict.

mod judge;

pub use judge::{Judge, Report, Verdict};
