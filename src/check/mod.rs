//! Follows what a list states with the puzzle's own move function, and gives the verdict. It knows
//! no wording. A move that the reader has found goes this way:
//!
//! | | |
//! |---|---|
//! | [`judge`] | Has the answer read, and gives the [`report`] |
//! | [`list`] | Feeds lines to the reader, and passes each item on; for pitchers also to [`by_states`] |
//! | [`run`] | Plays it, skips it or stops, and keeps the warnings |
//! | [`replay`] | Makes the move or compares the state, once [`numbering`] has said which places are meant |

mod advice;
mod by_states;
mod judge;
mod list;
mod numbering;
mod replay;
mod report;
mod run;

pub use judge::{Judge, Options};
pub use numbering::Numbering;
pub use report::{Advice, Illegal, Report, Unreadable, Verdict, Warning};
