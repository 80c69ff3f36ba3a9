//! The grader, which is `--check` and `--batch`. The solvers and printers need none of it.
//!
//! | | |
//! |---|---|
//! | [`batch`] | `--batch`: a result for each record |
//! | [`files`] | `--check`: a verdict for each file |
//! | [`show`] | An answer's own moves, as steps, frames or a sheet |
//! | [`answer`] | A file, a text or JSON, as it is handed in |
//! | [`mod@print`] | A verdict as words, JSON or CSV |
//! | [`check`] | Chooses the answer in a response, replays it, and gives the verdict |
//! | [`read`] | From text to the moves and states in it |
//!
//! Each imports only from those below it.

pub mod answer;
pub mod batch;
pub mod check;
pub mod files;
pub mod print;
pub mod read;
pub mod show;
