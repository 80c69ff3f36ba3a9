//! Prints Hanoi moves and positions.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use num_bigint::BigUint;

use super::blocks::{self, Renderer};
use super::template::Counter;
use super::towers::Towers;
use super::{
    Field, Format, Output, Template, WriteError, animate, push_joined, push_number, scene,
};
use crate::hanoi::{Disk, Move, Plan, Position};
use crate::names::Names;

/// What templates call the thing a move shifts.
pub const LOAD: &str = "disk";

/// A window of a solution, ready to print.
pub struct Printer<'a> {
    pub plan: &'a Plan,
    /// The moves before the window.
    pub skipped: &'a BigUint,
    pub names: &'a Names,
}

impl Printer<'_> {
    pub fn list(&self, format: Format, out: &mut Output) -> Result<()> {
        let template = match format {
            Format::Moves => "{from}->{to}",
            Format::Steps => "{from}->{to}  {state}",
            Format::Words => "Move disk {disk} from {from} to {to}",
            // Names are letters and digits, so JSON has nothing to escape in them.
            Format::Json => r#"{{"n":{n},"disk":{disk},"from":"{from}","to":"{to}"}}"#,
            Format::Picture => return scene::print(self.towers(), &self.plan.len(), out),
        };
        self.lines(&Template::built_in(template, LOAD), out)
    }

    pub fn lines(&self, template: &Template, out: &mut Output) -> Result<()> {
        let name_lens = self.names.all().iter().map(String::len);
        let mut state = Vec::new();
        push_position(&mut state, self.plan.start());
        let line_len = |name: Option<usize>, disk: usize| {
            template.len(|field| match field {
                Field::N => Counter::after(self.skipped).digits().len(),
                Field::From | Field::To => name.unwrap_or(0),
                // Commas come and go as pegs fill and empty.
                Field::State => state.len().saturating_sub(self.plan.start().pegs()),
                Field::Load => disk,
            })
        };
        out.expect(&self.plan.len(), line_len(name_lens.clone().min(), 1))?;
        if template.uses(Field::N) || template.uses(Field::State) {
            return Ok(self.one_by_one(template, out)?);
        }
        let renderer = Renderer {
            render: |line: &mut Vec<u8>, step| {
                template.render(line, |line, field| self.fill(line, field, step))
            },
            longest_line: line_len(name_lens.max(), 2),
            shows_disk: template.uses(Field::Load),
        };
        Ok(blocks::print(self.plan, renderer, out)?)
    }

    /// The position before the window.
    pub fn position(&self, format: Option<Format>, out: &mut Output) -> Result<()> {
        let (position, line) = (self.plan.start(), out.buffer());
        match format {
            Some(Format::Picture) => {
                let still = Towers::new(position.clone(), std::iter::empty(), self.names);
                return scene::print(still, &BigUint::ZERO, out);
            }
            Some(Format::Json) => {
                write!(line, r#"{{"n":{},"state":["#, self.skipped)?;
                push_joined(line, position.stacks(), b',', |line, stack| {
                    line.push(b'[');
                    push_stack(line, stack);
                    line.push(b']');
                });
                line.extend_from_slice(b"]}");
            }
            _ => push_position(line, position),
        }
        Ok(out.line("")?)
    }

    pub fn animate(&self, total: &BigUint, delay: Duration, out: &mut Output) -> Result<()> {
        animate::play(self.towers(), self.skipped.min(total).clone(), total, delay, out)
    }

    fn towers(&self) -> Towers<'_, impl Iterator<Item = Move>> {
        Towers::new(self.plan.start().clone(), self.plan.moves(), self.names)
    }

    /// The plain way, for lines that depend on the moves before them.
    fn one_by_one(&self, template: &Template, out: &mut Output) -> Result<(), WriteError> {
        let (mut position, mut n) = (self.plan.start().clone(), Counter::after(self.skipped));
        for step in self.plan.moves() {
            position.follow(step);
            n.advance();
            template.render(out.buffer(), |line, field| match field {
                Field::N => line.extend_from_slice(n.digits()),
                Field::State => push_position(line, &position),
                _ => self.fill(line, field, step),
            });
            out.done(1)?;
        }
        Ok(())
    }

    /// Writes a field that the move alone decides.
    #[inline]
    fn fill(&self, line: &mut Vec<u8>, field: Field, step: Move) {
        match field {
            Field::From => line.extend_from_slice(self.names.peg(step.from).as_bytes()),
            Field::To => line.extend_from_slice(self.names.peg(step.to).as_bytes()),
            Field::Load => push_number(line, step.disk.0),
            Field::N | Field::State => unreachable!("these depend on the moves before"),
        }
    }
}

/// As in `3,2//1`.
fn push_position(line: &mut Vec<u8>, position: &Position) {
    push_joined(line, position.stacks(), b'/', |line, stack| push_stack(line, stack));
}

fn push_stack(line: &mut Vec<u8>, stack: &[Disk]) {
    push_joined(line, stack, b',', |line, disk| push_number(line, disk.0));
}
