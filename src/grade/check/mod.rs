//! Checks a list of moves: replays it under the puzzle's own rules, and gives the verdict. Parsing
//! the text is left to [`crate::grade::read`].
//!
//! ```text
//! bytes → text → the answer (a part of it) → a reading → a replay → the verdict
//! ```
//!
//! | | |
//! |---|---|
//! | [`judge`] | Turns a finished run into the [`report`] |
//! | [`input`] | Holds the text in memory |
//! | [`response`] | Chooses which part of the text is the [`answer`], and reads that part |
//! | [`last_word`] | Finds the last [`attempt`], by the marks and their [`contents`] |
//! | [`readings`] | Tries up to three readings, each in a [`pass`] of its own |
//! | [`run`] | Plays an item, skips it or stops, and keeps the warnings; [`remarks`] are skipped |
//! | [`replay`] | Makes a move or compares a state; [`numbering`] says what its numbers mean |
//! | [`trail`] | Keeps the moves, if they are to be shown |
//!
//! The readings are [`as_written`], [`by_wording`] and [`by_states`]. [`long`] handles input that
//! is too long to hold in memory, [`by_template`] handles `--template`, and [`advice`] suggests
//! `--names` for a list that uses names of its own.
//!
//! These words are used throughout:
//!
//! | | |
//! |---|---|
//! | A *response* | The whole input, of which the *answer* may be only a part |
//! | A *mark* | What sets an answer apart: `Final answer:`, `\boxed{}`, a fence, numbered steps |
//! | An *item* | A line, a row or a JSON object. The reader classes it as one of the next four |
//! | *Exact* | Understood to the last word: `Move disk 1 from A to B` |
//! | A *guess* | A move with other words around it: `Now boldly a->b` |
//! | *Text* | Nothing in it moves: `Done!` |
//! | In *doubt* | Too like a move to skip, but not readable as one: `Move it back` |
//! | A *wording* | An item's words without its pegs and numbers: `von` and `nach` |
//! | *Stopped* | A run has met an illegal move or an item in doubt |
//! | A reading *stands* | The text supports that reading, so its result is used |

mod advice;
mod answer;
mod as_written;
mod attempt;
mod by_states;
mod by_template;
mod by_wording;
mod contents;
mod input;
mod judge;
mod last_word;
mod long;
mod numbering;
mod pass;
mod readings;
mod remarks;
mod replay;
mod report;
mod response;
mod run;
#[cfg(test)]
mod tests;
mod trail;

pub use contents::holds_moves;
pub use input::HELD;
pub use judge::{Judge, Options};
pub use numbering::Numbering;
pub use report::{Advice, FalseState, Illegal, Report, Unreadable, Verdict, Warning};
pub use response::start_of_answer;
pub use trail::{Show, Step};
