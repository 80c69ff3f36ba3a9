//! How moves, states and amounts are written. Printers and the reader both go by this.

mod arrow;
mod names;
mod scale;
pub mod state;
mod template;

pub use arrow::{ARROW, Arrow, Place};
pub use names::{Names, word_len};
pub use scale::Scale;
pub use template::{Field, Template};

use crate::hanoi::Rules;
use crate::pitchers::Least;

/// The last line of this tool's output for pitchers.
pub const SOLVED: &str = "Figured it out!";
pub const IMPOSSIBLE: &str = "That's an impossible problem!";

/// What the line before it says of the least water, before the total.
pub const LEAST_POURED: &str = "; the water shifted totals ";
pub const LEAST_TAP: &str = "; the water drawn totals ";

/// What these rules are called.
pub fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::Adjacent => "adjacent",
        Rules::Cyclic => "cyclic",
    }
}

/// Where a disk may go under these rules.
pub fn rules_meaning(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "to any peg",
        Rules::Adjacent => "to a neighbour",
        Rules::Cyclic => "one peg on",
    }
}

/// What to ask for, to get the least of this.
pub fn least_name(least: Least) -> &'static str {
    match least {
        Least::Moves => "moves",
        Least::Poured => "poured",
        Least::Tap => "tap",
    }
}

// Lists run to billions of lines, so text is pushed onto the output's own buffer.

#[inline]
pub fn push_text(line: &mut Vec<u8>, text: &str) {
    line.extend_from_slice(text.as_bytes());
}

#[inline]
pub fn push_number(line: &mut Vec<u8>, number: impl itoa::Integer) {
    push_text(line, itoa::Buffer::new().format(number));
}

/// What `push` writes, as a string.
pub fn spelled(push: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut line = Vec::new();
    push(&mut line);
    String::from_utf8_lossy(&line).into_owned()
}
