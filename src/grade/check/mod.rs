//! Follows what a list states with the puzzle's own move function, and gives the verdict. It knows
//! no wording.
//!
//! ```text
//! bytes → text → the answer (a part of it) → a reading → a replay → the verdict
//! ```
//!
//! | | |
//! |---|---|
//! | [`judge`] | Turns a finished run into the [`report`] |
//! | [`input`] | Holds the text in memory |
//! | [`response`] | Chooses the [`answer`] in it, and reads that |
//! | [`readings`] | Tries it [`as_written`], [`by_wording`] and [`by_states`], each in a [`pass`] of its own |
//! | [`run`] | Plays an item, skips it or stops, and keeps the warnings |
//! | [`replay`] | Makes the move or compares the state, once [`numbering`] has said which places are meant |
//!
//! [`long`] is for input that is too long to hold, [`by_template`] for `--template`, and [`advice`]
//! for a list with names of its own.
//! These words are used throughout:
//!
//! | | |
//! |---|---|
//! | An *item* | A line, a row or a JSON object. The reader says that it is one of the next four |
//! | *Exact* | Understood to the last word: `Move disk 1 from A to B` |
//! | A *guess* | A move with other words around it: `Now boldly a->b` |
//! | *Text* | Nothing in it moves: `Done!` |
//! | In *doubt* | Too like a move to skip, and yet no move: `Move it back` |
//! | A *wording* | An item's words, less its pegs and numbers: `von` and `nach` |
//! | *Stopped* | A run has met an illegal move or an item in doubt |
//! | *Goes on* | More input is to come, as it is too long to hold or is being typed |

mod advice;
mod answer;
mod as_written;
mod by_states;
mod by_template;
mod by_wording;
mod input;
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
