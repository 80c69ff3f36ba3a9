//! The grader: `--check` and `--batch`. The two lessons need none of it.

pub mod batch;
pub mod check;
pub mod files;
pub mod print;
pub mod read;
