//! `--trace`: the recursion's calls and the search's steps, on standard error.

use std::cell::RefCell;
use std::io::{self, BufWriter, Stderr, Write};

use anyhow::{Result, bail};

use crate::hanoi::{Move, Tower, Visitor, Window};
use crate::notation::{Names, Scale, Steps, state, to_text};
use crate::output::{WriteError, streams};
use crate::pitchers::{self, Pitchers, State, successors};
use crate::search::{Event, Stopped};
use crate::text::counted;

/// How many of the waiting states are shown.
const QUEUE_SHOWN: usize = 8;

/// Writes a trace to standard error, whose reader may close the pipe at any time, as `head` does.
struct TraceWriter {
    /// `None` once the pipe is closed.
    stderr: Option<BufWriter<Stderr>>,
    /// Whether the work continues without a trace once the pipe is closed, because standard output
    /// has a reader of its own.
    goes_on: bool,
}

impl TraceWriter {
    fn new(is_buffered: bool, goes_on: bool) -> Self {
        let capacity = if is_buffered { 8 << 10 } else { 0 };
        Self { stderr: Some(BufWriter::with_capacity(capacity, io::stderr())), goes_on }
    }

    fn write(&mut self, text: impl FnOnce() -> String) -> Result<(), Stopped> {
        let Some(stderr) = &mut self.stderr else { return Ok(()) };
        let written = stderr.write_all(text().as_bytes());
        self.check(written)
    }

    fn flush(&mut self) -> Result<(), Stopped> {
        let Some(stderr) = &mut self.stderr else { return Ok(()) };
        let written = stderr.flush();
        self.check(written)
    }

    fn check(&mut self, written: io::Result<()>) -> Result<(), Stopped> {
        match written {
            Ok(()) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.stderr = None;
                if self.goes_on { Ok(()) } else { Err(Stopped::Cancelled) }
            }
            Err(_) => Err(Stopped::TraceFailed),
        }
    }
}

type PrintMove<'a> = dyn FnMut(Move) -> Result<()> + 'a;

/// Traces the recursion, and has each move printed by `print`.
pub fn calls(window: &Window, names: &Names, print: &mut PrintMove) -> Result<()> {
    // If standard output and standard error go to the same place, the trace leaves out the moves,
    // so that none appears twice.
    let shows_moves = !streams::are_joined();
    let writer = TraceWriter::new(shows_moves, streams::stdout_has_own_reader());
    let traced = CallTracer { window, names, depth: 0, writer, shows_moves, print }.run();
    if let Err(error) = &traced
        && error.downcast_ref().is_some_and(WriteError::is_closed_pipe)
        && streams::stderr_is_file()
    {
        bail!("the trace ends early, because the moves' reader has left; send them to /dev/null");
    }
    traced
}

/// Like [`calls`], but with no list of moves on standard output, so the walk ends as soon as the
/// trace's pipe is closed.
pub fn calls_alone(window: &Window, names: &Names) -> Result<()> {
    let writer = TraceWriter::new(true, false);
    let print = &mut |_| Ok(());
    match (CallTracer { window, names, depth: 0, writer, shows_moves: true, print }).run() {
        Err(error) if error.downcast_ref() == Some(&Stopped::Cancelled) => Ok(()),
        traced => traced,
    }
}

struct CallTracer<'a> {
    window: &'a Window<'a>,
    names: &'a Names,
    depth: usize,
    writer: TraceWriter,
    shows_moves: bool,
    print: &'a mut PrintMove<'a>,
}

impl CallTracer<'_> {
    fn run(mut self) -> Result<()> {
        self.window.walk(&mut self)?;
        Ok(self.writer.flush()?)
    }

    /// Whether this call gets a line of its own. A call that makes one move is shown as that move.
    fn shows(&self, tower: &Tower) -> bool {
        *self.window.solution.len_of(tower) > 1u8.into()
    }
}

impl Visitor for CallTracer<'_> {
    type Error = anyhow::Error;

    fn visit(&mut self, step: Move) -> Result<()> {
        self.writer.write(|| {
            let indent = "  ".repeat(self.depth);
            if self.shows_moves { indent + &self.names.arrow(step.into()) + "\n" } else { indent }
        })?;
        (self.print)(step)
    }

    fn enter(&mut self, tower: &Tower) -> Result<()> {
        if self.shows(tower) {
            self.writer.write(|| {
                let indent = "  ".repeat(self.depth);
                let disks = counted(tower.disks.count, "disk");
                let (from, to) = (self.names.peg(tower.from), self.names.peg(tower.to));
                let via: Vec<&str> = tower.via().iter().map(|&peg| self.names.peg(peg)).collect();
                format!("{indent}move {disks} from {from} to {to} via {}\n", via.join(","))
            })?;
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

pub struct SearchTracer<'a> {
    pitchers: &'a Pitchers,
    steps: Steps<'a>,
    writer: RefCell<TraceWriter>,
    /// False for `--amounts`, whose search has no goal and stops once it has seen every amount.
    has_goal: bool,
}

impl<'a> SearchTracer<'a> {
    pub fn new(pitchers: &'a Pitchers, names: &'a Names, scale: Scale, has_goal: bool) -> Self {
        let writer = RefCell::new(TraceWriter::new(false, streams::stdout_has_own_reader()));
        Self { pitchers, steps: Steps::new(names, scale), writer, has_goal }
    }

    fn lines(&self, event: &Event<State, pitchers::Move>) -> String {
        let Steps { names, scale, .. } = self.steps;
        let format_step = |step: pitchers::Move, contents: &State| {
            to_text(|line| self.steps.push(line, step.into(), contents))
        };
        let named = |contents: &State| {
            to_text(|line| state::push_named_contents(line, contents, names, scale))
        };
        match *event {
            Event::Dequeued(contents, depth) => {
                let mut lines = format!("depth {depth}: {}\n", named(contents));
                // Avoided states never reach the search, so they are worked out again here.
                for (step, next) in successors(self.pitchers, contents) {
                    if self.pitchers.avoid.forbids(&next) {
                        lines += &format!("  {}  avoided\n", format_step(step, &next));
                    }
                }
                lines
            }
            Event::Found(step, next, _) => format!("  {}\n", format_step(step, next)),
            Event::AlreadySeen(step, next) => format!("  {}  seen\n", format_step(step, next)),
            Event::Expanded(queue) if queue.is_empty() => "  queue: empty\n".into(),
            Event::Expanded(queue) => {
                let first = queue.iter().take(QUEUE_SHOWN);
                let mut shown: Vec<String> =
                    first.map(|(contents, _)| state::format_contents(contents, scale)).collect();
                if queue.len() > QUEUE_SHOWN {
                    shown.push(format!("and {} more", queue.len() - QUEUE_SHOWN));
                }
                format!("  queue: {}\n", shown.join("  "))
            }
            Event::Goal(..) if !self.has_goal => String::new(),
            Event::Goal(goal, parents) => {
                let mut lines = format!("goal: {}\nwalk back through the parents:\n", named(goal));
                let mut contents = goal;
                while let Some((parent, step)) = &parents[contents] {
                    let step = names.arrow((*step).into());
                    lines += &format!(
                        "  {}  came from  {}  by {step}\n",
                        named(contents),
                        named(parent)
                    );
                    contents = parent;
                }
                lines + &format!("  {}  is the start\n", named(contents))
            }
        }
    }
}

impl pitchers::Trace for SearchTracer<'_> {
    fn trace(&self, event: &Event<State, pitchers::Move>) -> Result<(), Stopped> {
        self.writer.borrow_mut().write(|| self.lines(event))
    }
}
