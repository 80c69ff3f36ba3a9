//! How moves, states and amounts are written. The printers and the grader's reader both use this.

mod arrow;
mod names;
mod obstacle;
mod scale;
pub mod state;
mod steps;
mod template;

pub use arrow::{ARROW, Arrow, Place};
pub use names::{BadName, Names, word_len};
pub use obstacle::format_obstacle;
pub use scale::Scale;
pub use steps::Steps;
pub use template::{Field, Template, Templates};

use crate::hanoi::Rules;

/// The last line of this tool's output for pitchers.
pub const SOLVED: &str = "Figured it out!";
pub const IMPOSSIBLE: &str = "That's an impossible problem!";

/// With `--least`, the line before [`SOLVED`] has one of these phrases and then the total water.
pub const LEAST_POURED: &str = "; the water shifted totals ";
pub const LEAST_TAP: &str = "; the water drawn totals ";

/// What a choice such as [`Rules::Cyclic`] is called on the command line.
pub fn name_of(choice: &impl clap::ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

/// Where a disk may go under these rules.
pub fn rules_meaning(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "to any peg",
        Rules::Adjacent => "to a neighbour",
        Rules::Cyclic => "one peg on",
    }
}

// A list can have billions of lines, so these functions append straight to the output buffer rather
// than allocate a `String`.

pub fn push_text(line: &mut Vec<u8>, text: &str) {
    line.extend_from_slice(text.as_bytes());
}

pub fn push_number(line: &mut Vec<u8>, number: impl itoa::Integer) {
    push_text(line, itoa::Buffer::new().format(number));
}

/// What `push` writes, as a string.
pub fn to_text(push: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut line = Vec::new();
    push(&mut line);
    String::from_utf8_lossy(&line).into_owned()
}
