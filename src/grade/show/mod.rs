//! Shows people their own answer, by giving its moves to the printers that show a solution.
//!
//! | | |
//! |---|---|
//! | [`steps`] | `--format steps` |
//! | [`frames`] | `--format svg` |
//! | [`animation`] | `--animate` |
//! | [`sheet`] | `--format html` |

pub mod animation;
pub mod frames;
pub mod sheet;
pub mod steps;
