//! From text to the moves that it claims to make. It knows no rules.

mod decode;
mod line;
mod list;
mod memo;
mod phrase;
mod prose;
mod resemblance;
mod tokens;

pub use decode::ReadError;
pub use list::{Skipped, Unreadable, read};
pub use phrase::{Claim, Dialect, Spot, Vocabulary};
