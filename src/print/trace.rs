//! `--trace`: the recursion's calls and the search's steps, on standard error.

use std::io::{self, BufWriter, Stderr, Write};

use anyhow::Result;

use super::pitchers::Printer;
use crate::hanoi::{Move, Tower, Visitor, Window};
use crate::notation::{Names, spelled, state};
use crate::pitchers::{Event, successors};
use crate::search::Stopped;
use crate::text::counted;

/// How many of the waiting states are shown.
const QUEUE_SHOWN: usize = 8;

/// Walks the window, printing each call, and passes each move on to `then`.
pub fn calls(window: &Window, names: &Names, then: impl FnMut(Move) -> Result<()>) -> Result<()> {
    let lines = BufWriter::new(io::stderr());
    window.walk(&mut Tracer { window, names, depth: 0, lines, then })
}

struct Tracer<'a, F> {
    window: &'a Window<'a>,
    names: &'a Names,
    depth: usize,
    lines: BufWriter<Stderr>,
    then: F,
}

impl<F> Tracer<'_, F> {
    fn line(&mut self, text: &str) -> Result<(), Stopped> {
        write(&mut self.lines, &format!("{}{text}\n", "  ".repeat(self.depth)))
    }

    /// A call that makes a single move is shown as that move.
    fn shows(&self, tower: &Tower) -> bool {
        *self.window.solution.len_of(tower) > 1u8.into()
    }
}

impl<F: FnMut(Move) -> Result<()>> Visitor for Tracer<'_, F> {
    type Stop = anyhow::Error;

    fn visit(&mut self, step: Move) -> Result<()> {
        self.line(&self.names.arrow(step.into()))?;
        (self.then)(step)
    }

    fn enter(&mut self, tower: &Tower) -> Result<()> {
        if self.shows(tower) {
            let disks = counted(tower.disks.count, "disk");
            let (from, to) = (self.names.peg(tower.from), self.names.peg(tower.to));
            let via: Vec<&str> = tower.via().iter().map(|&peg| self.names.peg(peg)).collect();
            self.line(&format!("move {disks} from {from} to {to} via {}", via.join(",")))?;
            self.depth += 1;
        }
        Ok(())
    }

    fn leave(&mut self, tower: &Tower) -> Result<()> {
        if self.shows(tower) {
            self.depth -= 1;
        }
        Ok(())
    }
}

impl Printer<'_> {
    /// One line of a search's trace.
    pub fn trace(&self, event: Event) -> Result<(), Stopped> {
        let line = match event {
            Event::TakeUp(contents, depth) => {
                let named = spelled(|line| {
                    state::push_named_contents(line, contents, self.names, self.scale)
                });
                let mut lines = format!("depth {depth}: {named}\n");
                // The search itself never hears of these.
                for (step, next) in successors(self.pitchers, contents) {
                    if self.pitchers.avoids(&next) {
                        lines += &format!(
                            "  {}  avoided\n",
                            spelled(|line| self.push_step(line, step, &next))
                        );
                    }
                }
                lines
            }
            Event::Find(step, contents) => {
                format!("  {}\n", spelled(|line| self.push_step(line, step, contents)))
            }
            Event::TurnAway(step, contents) => {
                format!("  {}  seen\n", spelled(|line| self.push_step(line, step, contents)))
            }
            Event::Waiting(queue) if queue.is_empty() => "  queue: empty\n".into(),
            Event::Waiting(queue) => {
                let mut shown = Vec::new();
                for (contents, _) in queue.iter().take(QUEUE_SHOWN) {
                    shown.push(spelled(|line| state::push_contents(line, contents, self.scale)));
                }
                if queue.len() > QUEUE_SHOWN {
                    shown.push(format!("and {} more", queue.len() - QUEUE_SHOWN));
                }
                format!("  queue: {}\n", shown.join("  "))
            }
        };
        write(&mut io::stderr(), &line)
    }
}

/// Once nobody reads the trace, the solver need not go on.
fn write(lines: &mut impl Write, line: &str) -> Result<(), Stopped> {
    match lines.write_all(line.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Stopped::Cancelled),
        _ => Ok(()),
    }
}
