//! Follows what a list states with the puzzle's own move function, and gives the verdict. It knows
//! no wording.
//!
//! ```text
//! bytes → text → the answer (a part of it) → a reading → a replay → the verdict
//! ```
//!
//! | | |
//! |---|---|
//! | [`judge`] | Has the response followed, and gives the [`report`] |
//! | [`response`] | Holds the text, and has its [`answer`] chosen and read |
//! | [`readings`] | Tries it [`as_written`], [`by_wording`] and [`by_states`], each in a [`pass`] of its own |
//! | [`run`] | Plays an item, skips it or stops, and keeps the warnings |
//! | [`replay`] | Makes the move or compares the state, once [`numbering`] has said which places are meant |
//!
//! [`long`] is for input that is too long to hold, and [`advice`] for a list with names of its own.

mod advice;
mod answer;
mod as_written;
mod by_states;
mod by_wording;
mod judge;
mod long;
mod numbering;
mod pass;
mod readings;
mod replay;
mod report;
mod response;
mod run;
#[cfg(test)]
mod tests;

pub use judge::{Judge, Options};
pub use numbering::Numbering;
pub use report::{Advice, Illegal, Report, Unreadable, Verdict, Warning};
