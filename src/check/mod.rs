//! Replays a list with the puzzle's own move function, and gives the verdict. It knows no wording.

mod judge;
mod numbering;
mod replay;
mod report;

pub use judge::{Judge, Terms};
pub use numbering::Numbering;
pub use report::{Illegal, Report, Verdict, Warning};
