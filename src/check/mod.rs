//! Follows what a list states with the puzzle's own move function, and gives the verdict. It knows
//! no wording.

mod by_states;
mod judge;
mod list;
mod numbering;
mod replay;
mod report;
mod run;

pub use judge::{Judge, Terms};
pub use numbering::Numbering;
pub use report::{Advice, Illegal, Report, Unreadable, Verdict, Warning};
