//! Judging move lists.
//!
//! Reading goes from bytes to lines ([`decode`]) and [`tokens`], then to one move ([`phrase`]), the
//! moves in a [`line`], and the moves in a file ([`read`]), where [`prose`] sorts out the rest. It
//! knows no rules. The [`judge`] replays those moves with the puzzle's own move function, and knows
//! no notation.

mod decode;
mod hanoi;
mod judge;
mod line;
mod memo;
mod phrase;
mod pitchers;
mod prose;
mod read;
mod resemblance;
mod tokens;

pub use decode::ReadError;
pub use hanoi::HanoiGame;
pub use judge::{Game, Judge, Outlook, Report, Unjudged, Verdict};
pub use pitchers::PitchersGame;

/// The last line of this tool's output for pitchers, which the reader must know too.
pub const SOLVED: &str = "Figured it out!";
pub const IMPOSSIBLE: &str = "That's an impossible problem!";
