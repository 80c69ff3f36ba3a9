//! Shows people their own answer, by giving its moves to the printers that show a solution.
//!
//! | | |
//! |---|---|
//! | [`steps`] | `--format steps` |
//! | [`frames`] | `--format svg` |
//! | [`animation`] | `--animate` |
//! | [`page`] | `--format html`, with a [`sheet`] for each answer |

pub mod animation;
pub mod frames;
pub mod page;
pub mod sheet;
pub mod steps;
