//! Prints pitcher moves, and the trace of a search.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use num_bigint::BigUint;

use super::canvas::width;
use super::jugs::Jugs;
use super::{Field, Format, Output, Scale, Template, animate, push_joined, push_number, scene};
use crate::names::Names;
use crate::pitchers::{Amount, Event, Move, Pitchers, Place, Solution};

/// What templates call the thing a move shifts.
pub const LOAD: &str = "amount";

pub struct Printer<'a> {
    pitchers: &'a Pitchers,
    names: &'a Names,
    scale: Scale,
    /// The columns of the widest move and the gap after it, so that states line up.
    move_columns: usize,
}

/// A move that has just been made.
struct Made<'a> {
    n: u64,
    step: Move,
    flow: Amount,
    contents: &'a [Amount],
}

impl<'a> Printer<'a> {
    pub fn new(pitchers: &'a Pitchers, names: &'a Names, scale: Scale) -> Self {
        let mut widths: Vec<usize> = names.all().iter().map(|name| width(name)).collect();
        widths.sort_unstable();
        let widest = widths.pop().unwrap_or(0);
        let partner = widths.pop().unwrap_or(0).max(names.place(Place::Drain).len());
        Self { pitchers, names, scale, move_columns: widest + "->".len() + partner + 2 }
    }

    pub fn list(&self, solution: &Solution, format: Format, out: &mut Output) -> Result<()> {
        let template = match format {
            Format::Moves => "{from}->{to}",
            // Names are letters and digits, so JSON has nothing to escape in them.
            Format::Json => {
                r#"{{"n":{n},"from":"{from}","to":"{to}","amount":{amount},"state":[{state}]}}"#
            }
            Format::Words => {
                return self.replay(solution, "fill a\n".len(), out, |line, made| {
                    self.words(line, made.step)
                });
            }
            Format::Steps => {
                let least = self.move_columns + "a=0 ".len() * self.pitchers.caps.len();
                return self.replay(solution, least, out, |line, made| {
                    self.step(line, made.step, made.contents)
                });
            }
            Format::Picture => {
                return scene::print(self.jugs(solution), &solution.len().into(), out);
            }
        };
        self.lines(solution, &Template::built_in(template, LOAD), out)
    }

    pub fn lines(&self, solution: &Solution, template: &Template, out: &mut Output) -> Result<()> {
        let least = template
            .len(|field| if field == Field::State { 2 * self.pitchers.caps.len() - 1 } else { 1 });
        self.replay(solution, least, out, |line, made| {
            let (from, to) = made.step.ends();
            template.render(line, |line, field| match field {
                Field::N => push_number(line, made.n),
                Field::From => line.extend_from_slice(self.names.place(from).as_bytes()),
                Field::To => line.extend_from_slice(self.names.place(to).as_bytes()),
                Field::Load => self.scale.push(line, made.flow),
                Field::State => push_joined(line, made.contents, b',', |line, &held| {
                    self.scale.push(line, held)
                }),
            });
        })
    }

    pub fn animate(&self, solution: &Solution, delay: Duration, out: &mut Output) -> Result<()> {
        animate::play(self.jugs(solution), BigUint::ZERO, &solution.len().into(), delay, out)
    }

    /// One line on standard error. Once nobody reads those, the search need not go on.
    pub fn trace(&self, event: Event) -> ControlFlow<()> {
        let mut line = Vec::new();
        match event {
            Event::TakeUp { state, depth } => {
                line.extend_from_slice(format!("depth {depth}: ").as_bytes());
                self.contents(&mut line, state);
            }
            Event::Find { state, by } => {
                line.extend_from_slice(b"  ");
                self.step(&mut line, by, state);
            }
        }
        match io::stderr().write_all(&line) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }

    fn jugs<'s>(&'s self, solution: &'s Solution) -> Jugs<'s, impl Iterator<Item = Move>> {
        Jugs::new(self.pitchers, solution.moves(self.pitchers), self.names, self.scale)
    }

    fn replay(
        &self,
        solution: &Solution,
        least_bytes_each: usize,
        out: &mut Output,
        render: impl Fn(&mut Vec<u8>, &Made),
    ) -> Result<()> {
        out.expect(&solution.len().into(), least_bytes_each)?;
        let mut contents = self.pitchers.start.clone();
        for (step, n) in solution.moves(self.pitchers).zip(1..) {
            let flow = self.pitchers.apply(&mut contents, step);
            render(out.buffer(), &Made { n, step, flow, contents: &contents });
            out.done(1)?;
        }
        Ok(())
    }

    fn words(&self, line: &mut Vec<u8>, step: Move) {
        let name = |pitcher| self.names.pitcher(pitcher);
        let words = match step {
            Move::Empty(from) => ["empty ", name(from), "", ""],
            Move::Fill(to) => ["fill ", name(to), "", ""],
            Move::Pour(from, to) => ["pour ", name(from), "->", name(to)],
        };
        words.iter().for_each(|word| line.extend_from_slice(word.as_bytes()));
        line.push(b'\n');
    }

    /// As in `b->a      a=3 b=2`.
    fn step(&self, line: &mut Vec<u8>, step: Move, contents: &[Amount]) {
        let (from, to) = step.ends();
        let mut padding = self.move_columns;
        for word in [self.names.place(from), "->", self.names.place(to)] {
            line.extend_from_slice(word.as_bytes());
            padding -= width(word);
        }
        line.resize(line.len() + padding, b' ');
        self.contents(line, contents);
    }

    fn contents(&self, line: &mut Vec<u8>, contents: &[Amount]) {
        push_joined(line, self.names.all().iter().zip(contents), b' ', |line, (name, &held)| {
            line.extend_from_slice(name.as_bytes());
            line.push(b'=');
            self.scale.push(line, held);
        });
        line.push(b'\n');
    }
}
