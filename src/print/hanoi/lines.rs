//! Prints a line for each move, as the recursion makes it.

use num_bigint::BigUint;

use crate::hanoi::{Move, Position, Visitor};
use crate::notation::state::push_position;
use crate::notation::{ARROW, Field, Names, Template, push_number, push_text};
use crate::output::{Output, WriteError};
use crate::print::Format;

/// The line that `format` has for each move, or `None` if it is drawn.
pub fn template_for(format: Format) -> Option<Template> {
    let text = match format {
        Format::Moves => &["{from}", ARROW, "{to}"].concat(),
        Format::Steps => &["{from}", ARROW, "{to}  {state}"].concat(),
        Format::Words => "Move disk {disk} from {from} to {to}",
        // Names are letters and digits, so JSON has nothing to escape in them.
        Format::Json => r#"{{"n":{n},"disk":{disk},"from":"{from}","to":"{to}"}}"#,
        Format::Picture | Format::Svg | Format::Dot | Format::Csv | Format::Html => return None,
    };
    Some(Template::parse(text, Template::DISK).expect("these templates are well formed"))
}

pub struct LinePrinter<'a> {
    template: &'a Template,
    names: &'a Names,
    position: Position,
    /// The number of the latest move, in decimal digits.
    number: Vec<u8>,
    out: &'a mut Output,
}

impl<'a> LinePrinter<'a> {
    /// The first move is made from `position`, and comes after `skipped` others.
    pub fn new(
        template: &'a Template,
        names: &'a Names,
        position: Position,
        skipped: &BigUint,
        out: &'a mut Output,
    ) -> Self {
        Self { template, names, position, number: skipped.to_string().into_bytes(), out }
    }
}

impl Visitor for LinePrinter<'_> {
    type Error = WriteError;

    fn visit(&mut self, step: Move) -> Result<(), WriteError> {
        self.position.follow(step);
        increment(&mut self.number);
        self.template.render(self.out.buffer(), |line, field| match field {
            Field::N => line.extend_from_slice(&self.number),
            Field::State => push_position(line, &self.position),
            _ => push_field(line, field, step, self.names),
        });
        self.out.done(1)
    }
}

/// Writes a field that depends only on the move itself.
#[inline(always)]
pub fn push_field(line: &mut Vec<u8>, field: Field, step: Move, names: &Names) {
    match field {
        Field::From => push_text(line, names.peg(step.from)),
        Field::To => push_text(line, names.peg(step.to)),
        Field::DiskOrAmount => push_number(line, step.disk.0),
        Field::N | Field::State => unreachable!("these depend on the moves before"),
    }
}

/// Adds 1 to a decimal number. A move's number may be of any size, so it is kept as digits, which
/// need no converting to be printed.
fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit != b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}
