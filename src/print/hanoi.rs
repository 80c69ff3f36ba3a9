//! Prints Hanoi moves and positions.

use anyhow::Result;
use num_bigint::BigUint;
use serde::Serialize;

use super::blocks::{self, Renderer};
use super::pictures::{Pictures, picture};
use super::{Format, trace};
use crate::figure::{ensure_few_frames, frames};
use crate::game::HanoiGame;
use crate::hanoi::{Disk, EachMove, Move, Position, Window};
use crate::json::Number;
use crate::notation::state::{format_position, push_position};
use crate::notation::{ARROW, Field, Template, Templates, push_number, push_text};
use crate::output::{Output, streams};

pub struct Printer<'a> {
    pub game: &'a HanoiGame,
    pub window: &'a Window<'a>,
    pub is_traced: bool,
}

impl Printer<'_> {
    /// A user's `templates` take the place of the `format`.
    pub fn list(
        &self,
        format: Format,
        templates: Option<&Templates>,
        out: &mut Output,
    ) -> Result<()> {
        if self.is_traced && streams::are_joined() {
            // Each move has to appear in its place in the trace.
            out.unbuffer();
        }
        if let Some(templates) = templates {
            return self.lines(&templates.usual, out);
        }
        let template = match format {
            Format::Moves => &["{from}", ARROW, "{to}"].concat(),
            Format::Steps => &["{from}", ARROW, "{to}  {state}"].concat(),
            Format::Words => "Move disk {disk} from {from} to {to}",
            // Names are letters and digits, so JSON has nothing to escape in them.
            Format::Json => r#"{{"n":{n},"disk":{disk},"from":"{from}","to":"{to}"}}"#,
            Format::Picture => {
                let (start, moves) = (self.window.start(), &self.window.len);
                let mut pictures = Pictures::begin(self.game, start, moves, out)?;
                return self.each_move(&mut |step| pictures.print(step.into()));
            }
            Format::Svg => return self.frames(out),
            Format::Dot | Format::Csv | Format::Html => unreachable!("these formats list no moves"),
        };
        self.lines(&Template::parse(template, Template::DISK)?, out)
    }

    fn frames(&self, out: &mut Output) -> Result<()> {
        ensure_few_frames(&self.window.len, "choose a part with --skip and --take")?;
        let mut moves = Vec::new();
        self.each_move(&mut |step| {
            moves.push(step.into());
            Ok(())
        })?;
        Ok(frames::print(self.game, self.window.start(), &self.window.skipped, &moves, out)?)
    }

    fn lines(&self, template: &Template, out: &mut Output) -> Result<()> {
        let start = self.window.start();
        let name_lens = self.game.names.all().iter().map(String::len);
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
        if self.is_traced || template.uses(Field::N) || template.uses(Field::State) {
            return self.one_by_one(template, start, out);
        }
        let renderer = Renderer {
            render: |line: &mut Vec<u8>, step| {
                template.render(line, |line, field| self.fill(line, field, step))
            },
            longest_line: line_len(name_lens.max(), 2),
            shows_disk: template.uses(Field::DiskOrAmount),
        };
        Ok(blocks::print(self.window, renderer, out)?)
    }

    /// Runs the recursion, with its trace if that is wanted.
    fn each_move(&self, visit: &mut dyn FnMut(Move) -> Result<()>) -> Result<()> {
        if self.is_traced {
            trace::calls(self.window, &self.game.names, visit)
        } else {
            self.window.walk(&mut EachMove(visit))
        }
    }

    /// Renders each move in turn, without [`blocks`]. A trace needs this, and so does a line with
    /// `{n}` or `{state}`, which depend on the moves before it.
    fn one_by_one(&self, template: &Template, start: Position, out: &mut Output) -> Result<()> {
        let mut position = start;
        let mut number = self.window.skipped.to_string().into_bytes();
        self.each_move(&mut |step| {
            position.follow(step);
            increment(&mut number);
            template.render(out.buffer(), |line, field| match field {
                Field::N => line.extend_from_slice(&number),
                Field::State => push_position(line, &position),
                _ => self.fill(line, field, step),
            });
            Ok(out.done(1)?)
        })
    }

    /// Writes a field that depends only on the move itself.
    #[inline(always)]
    fn fill(&self, line: &mut Vec<u8>, field: Field, step: Move) {
        match field {
            Field::From => push_text(line, self.game.names.peg(step.from)),
            Field::To => push_text(line, self.game.names.peg(step.to)),
            Field::DiskOrAmount => push_number(line, step.disk.0),
            Field::N | Field::State => unreachable!("these depend on the moves before"),
        }
    }
}

/// `--at`: prints `position`, which is reached after the given number of `moves`.
pub fn position(
    game: &HanoiGame,
    position: Position,
    moves: &BigUint,
    format: Option<Format>,
    out: &mut Output,
) -> Result<()> {
    #[derive(Serialize)]
    struct At {
        n: Number,
        state: Vec<Vec<u16>>,
    }
    match format {
        Some(Format::Picture) => picture(game, &position, out)?,
        Some(Format::Svg) => frames::print(game, position, moves, &[], out)?,
        Some(Format::Json) => {
            let sizes = |stack: &Vec<Disk>| stack.iter().map(|disk| disk.0).collect();
            let state = position.stacks().iter().map(sizes).collect();
            out.json_line(&At { n: Number::new(moves), state })?;
        }
        _ => out.line(format_position(&position))?,
    }
    Ok(())
}

/// Adds 1 to a decimal number. A move's number may be of any size, so it is kept as digits, which
/// need no converting to be printed.
#[inline]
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
