//! The parts of the help that are not a flag's own doc comment.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command, ValueEnum};
use strum::VariantArray;

use crate::hanoi::Rules;
use crate::notation::{rules_meaning, rules_name};
use crate::print::Format;
use crate::text::listed;

pub const EXAMPLES: &str = "\
Examples:
  puzzles hanoi 3                         the moves for three disks
  puzzles hanoi 4 --animate               watch them
  puzzles hanoi 3 --play                  try it yourself
  puzzles pitchers --caps 3,5 --goal 4    measure 4 with a 3 and a 5
  puzzles hanoi 3 --check answer.txt      judge someone's moves";

pub const HANOI_EXAMPLES: &str = "\
Examples:
  puzzles hanoi 3                             a->c, a->b, c->b, ...
  puzzles hanoi 4 4 --format picture          four pegs, drawn
  puzzles hanoi --from 3//2,1 --to 2,1//3     between any two positions
  puzzles hanoi 64 --at 1000000000            after a billion moves
  puzzles hanoi 3 --check answers/*           judge other people's moves";

pub const PITCHERS_EXAMPLES: &str = "\
Examples:
  puzzles pitchers --caps 3,5 --goal 4                 4 in either pitcher
  puzzles pitchers --caps 3,7 --goal 10                10 in the two together
  puzzles pitchers --caps 8,5,3 --closed --to 4,4,0    share out, spilling none
  puzzles pitchers --caps 3,5 --amounts                all that can be measured
  puzzles pitchers --caps 3,5 --goal 4 --check a.txt   judge someone's moves";

/// With no summary line, so that `-h` fits a screen of 24 rows.
pub const LAYOUT: &str = "{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

pub const EXIT_CODES: &str = "\
Exit codes:
  0  solved
  1  impossible, or the checked list does not solve it
  2  bad arguments, or a file could not be read or written
  3  past a limit, so no answer either way";

/// The headings of the help, in order.
pub const PUZZLE: &str = "The puzzle";
pub const PRINT: &str = "How to show the moves";
pub const INSTEAD: &str = "Instead of the moves";
pub const SEARCH: &str = "Search";

pub const TEMPLATE_FLAG: &str = "Your own line for each move, such as '{from} {to}'";

/// clap would turn `{n}` into a line break. A style code that does nothing keeps it whole.
pub const TEMPLATE_FIELDS: &str = "\
The fields are {\x1b[0mn}, {from}, {to}, {state}, and {disk} or {amount}.
Write {{ and }} for braces, \\t for a tab and \\\\ for a backslash.
With --check or --batch, it is the only wording that is read.";

pub fn format_name(format: &Format) -> String {
    format.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

pub fn formats() -> String {
    listed(Format::value_variants().iter().map(format_name), "or")
}

/// Each of the rules, with where a disk may go under them.
pub fn rules() -> String {
    let line =
        |&rules: &Rules| format!("{}: a disk goes {}", rules_name(rules), rules_meaning(rules));
    let lines: Vec<String> = Rules::VARIANTS.iter().map(line).collect();
    lines.join(";\n")
}

/// Offers these words to the shells' completions, but leaves the parsing to [`crate::setup`].
#[derive(Clone)]
pub struct Suggest(pub Vec<&'static str>);

impl TypedValueParser for Suggest {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
