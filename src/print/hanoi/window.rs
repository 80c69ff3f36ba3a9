//! Prints a [`Window`] of a solution, which may be the whole of a long one.

use anyhow::Result;

use super::blocks::{self, Renderer};
use super::lines::{LinePrinter, push_field};
use crate::figure::{ensure_few_frames, frames};
use crate::game::HanoiGame;
use crate::hanoi::{EachMove, Move, Visitor, Window};
use crate::notation::state::format_position;
use crate::notation::{Field, Template};
use crate::output::{Output, streams};
use crate::print::pictures::Pictures;
use crate::print::trace;

pub struct WindowPrinter<'a> {
    game: &'a HanoiGame,
    window: &'a Window<'a>,
    is_traced: bool,
}

impl<'a> WindowPrinter<'a> {
    pub fn new(game: &'a HanoiGame, window: &'a Window, is_traced: bool, out: &mut Output) -> Self {
        if is_traced && streams::are_joined() {
            // Each move has to appear in its place in the trace.
            out.unbuffer();
        }
        Self { game, window, is_traced }
    }

    pub fn lines(&self, template: &Template, out: &mut Output) -> Result<()> {
        let (start, names) = (self.window.start(), &self.game.names);
        let name_lens = names.all().iter().map(String::len);
        let line_len = |name: Option<usize>, disk: usize| {
            template.len(|field| match field {
                Field::N => self.window.skipped.to_string().len(),
                Field::From | Field::To => name.unwrap_or(0),
                // A lower bound: the number of commas varies as pegs fill and empty.
                Field::State => format_position(&start).len().saturating_sub(start.pegs()),
                Field::DiskOrAmount => disk,
            })
        };
        out.expect(&self.window.len, line_len(name_lens.clone().min(), 1))?;
        // Blocks need lines that are the same whatever came before them.
        if self.is_traced || template.uses(Field::N) || template.uses(Field::State) {
            let mut printer = LinePrinter::new(template, names, start, &self.window.skipped, out);
            return self.each_move(&mut |step| Ok(printer.visit(step)?));
        }
        let renderer = Renderer {
            render: |line: &mut Vec<u8>, step| {
                template.render(line, |line, field| push_field(line, field, step, names))
            },
            longest_line: line_len(name_lens.max(), 2),
            shows_disk: template.uses(Field::DiskOrAmount),
        };
        Ok(blocks::print(self.window, renderer, out)?)
    }

    pub fn pictures(&self, out: &mut Output) -> Result<()> {
        let mut pictures = Pictures::begin(self.game, self.window.start(), &self.window.len, out)?;
        self.each_move(&mut |step| pictures.print(step.into()))
    }

    pub fn frames(&self, out: &mut Output) -> Result<()> {
        ensure_few_frames(&self.window.len, "choose a part with --skip and --take")?;
        let mut moves = Vec::new();
        self.each_move(&mut |step| {
            moves.push(step.into());
            Ok(())
        })?;
        Ok(frames::print(self.game, self.window.start(), &self.window.skipped, &moves, out)?)
    }

    /// Runs the recursion, with its trace if that is wanted.
    fn each_move(&self, visit: &mut dyn FnMut(Move) -> Result<()>) -> Result<()> {
        if self.is_traced {
            trace::calls(self.window, &self.game.names, visit)
        } else {
            self.window.walk(&mut EachMove(visit))
        }
    }
}
