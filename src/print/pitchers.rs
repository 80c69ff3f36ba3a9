//! Prints pitcher moves.

use anyhow::Result;

use super::Format;
use super::pictures::Pictures;
use crate::game::{Game, PitchersGame};
use crate::notation::state::{push_contents, push_named_contents};
use crate::notation::{ARROW, Arrow, Field, Names, Place, Scale, Template, push_number, push_text};
use crate::output::Output;
use crate::pitchers::{Amount, Move, Pitchers, Solution};
use crate::text::width;

pub struct Printer<'a> {
    pub(super) pitchers: &'a Pitchers,
    pub(super) names: &'a Names,
    pub(super) scale: Scale,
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
        Self { pitchers, names, scale, move_columns: widest + ARROW.len() + partner + 2 }
    }

    pub fn list(
        &self,
        game: &PitchersGame,
        solution: &Solution,
        format: Format,
        out: &mut Output,
    ) -> Result<()> {
        match format {
            Format::Moves => self.replay(solution, "a->b\n".len(), out, |line, made| {
                self.names.push_arrow(line, made.step.into());
                line.push(b'\n');
            }),
            Format::Steps => {
                let least = self.move_columns + "a=0 ".len() * self.pitchers.caps.len();
                self.replay(solution, least, out, |line, made| {
                    self.push_step(line, made.step, made.contents);
                    line.push(b'\n');
                })
            }
            Format::Words => self.replay(solution, "fill a\n".len(), out, |line, made| {
                self.push_words(line, made.step);
                line.push(b'\n');
            }),
            Format::Json => {
                // Names are letters and digits, so JSON has nothing to escape in them.
                let object = r#"{{"n":{n},"from":"{from}","to":"{to}","amount":{amount},"state":[{state}]}}"#;
                self.lines(solution, &Template::parse(object, Template::AMOUNT)?, out)
            }
            Format::Picture => {
                let mut pictures =
                    Pictures::begin(game, game.start(), &solution.len().into(), out)?;
                solution.moves(self.pitchers).try_for_each(|step| pictures.print(step.into()))
            }
        }
    }

    pub fn lines(&self, solution: &Solution, template: &Template, out: &mut Output) -> Result<()> {
        let least = template
            .len(|field| if field == Field::State { 2 * self.pitchers.caps.len() - 1 } else { 1 });
        self.replay(solution, least, out, |line, made| {
            let Arrow { from, to } = made.step.into();
            template.render(line, |line, field| match field {
                Field::N => push_number(line, made.n),
                Field::From => push_text(line, self.names.place(from)),
                Field::To => push_text(line, self.names.place(to)),
                Field::Load => self.scale.push(line, made.flow),
                Field::State => push_contents(line, made.contents, self.scale),
            });
        })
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

    fn push_words(&self, line: &mut Vec<u8>, step: Move) {
        match step {
            Move::Empty(from) => {
                push_text(line, "empty ");
                push_text(line, self.names.pitcher(from));
            }
            Move::Fill(to) => {
                push_text(line, "fill ");
                push_text(line, self.names.pitcher(to));
            }
            Move::Pour(..) => {
                push_text(line, "pour ");
                self.names.push_arrow(line, step.into());
            }
        }
    }

    /// As in `b->a      a=3 b=2`.
    pub(super) fn push_step(&self, line: &mut Vec<u8>, step: Move, contents: &[Amount]) {
        let arrow @ Arrow { from, to } = step.into();
        self.names.push_arrow(line, arrow);
        let columns = width(self.names.place(from)) + ARROW.len() + width(self.names.place(to));
        line.resize(line.len() + self.move_columns - columns, b' ');
        push_named_contents(line, contents, self.names, self.scale);
    }
}
