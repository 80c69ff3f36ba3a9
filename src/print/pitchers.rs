//! Prints pitcher moves.

use anyhow::Result;
use num_bigint::BigUint;

use super::Format;
use super::pictures::Pictures;
use crate::figure::{ensure_few_frames, frames};
use crate::game::{Game, PitchersGame};
use crate::notation::state::push_contents;
use crate::notation::{Arrow, Field, Steps, Template, Templates, push_number, push_text};
use crate::output::Output;
use crate::pitchers::{Amount, Move, Solution};

/// Names are letters and digits, so JSON has nothing to escape in them.
const JSON_MOVE: &str =
    r#"{{"n":{n},"from":"{from}","to":"{to}","amount":{amount},"state":[{state}]}}"#;

pub struct Printer<'a> {
    pub game: &'a PitchersGame,
    pub solution: &'a Solution,
}

/// A move that has just been made.
struct Made<'a> {
    n: u64,
    step: Move,
    flow: Amount,
    contents: &'a [Amount],
}

impl Printer<'_> {
    /// A user's `templates` take the place of the `format`.
    pub fn list(
        &self,
        format: Format,
        templates: Option<&Templates>,
        out: &mut Output,
    ) -> Result<()> {
        if let Some(templates) = templates {
            return self.lines(templates, out);
        }
        let PitchersGame { puzzle, names, scale, .. } = self.game;
        match format {
            Format::Moves => self.replay("a->b\n".len(), out, |line, made| {
                names.push_arrow(line, made.step.into());
                line.push(b'\n');
            }),
            Format::Steps => {
                let steps = Steps::new(names, *scale);
                let least = steps.move_columns + "a=0 ".len() * names.all().len();
                self.replay(least, out, |line, made| {
                    steps.push(line, made.step.into(), made.contents);
                    line.push(b'\n');
                })
            }
            Format::Words => self.replay("fill a\n".len(), out, |line, made| {
                names.push_words(line, made.step);
                line.push(b'\n');
            }),
            Format::Json => {
                self.lines(&Templates::only(Template::parse(JSON_MOVE, Template::AMOUNT)?), out)
            }
            Format::Picture => {
                let len = self.solution.len().into();
                let mut pictures = Pictures::begin(self.game, self.game.start(), &len, out)?;
                for step in self.solution.moves(&puzzle.pitchers) {
                    pictures.print(step.into())?;
                }
                Ok(())
            }
            Format::Svg => {
                ensure_few_frames(&self.solution.len().into(), "use --format picture")?;
                let moves: Vec<Arrow> =
                    self.solution.moves(&puzzle.pitchers).map(Arrow::from).collect();
                Ok(frames::print(self.game, self.game.start(), &BigUint::ZERO, &moves, out)?)
            }
            Format::Dot | Format::Csv | Format::Html => unreachable!("these formats list no moves"),
        }
    }

    fn lines(&self, templates: &Templates, out: &mut Output) -> Result<()> {
        let PitchersGame { names, scale, .. } = self.game;
        let least_state = 2 * names.all().len() - 1;
        let least_field = |field: Field| if field == Field::State { least_state } else { 1 };
        let least = templates.all().map(|template| template.len(least_field)).min();
        self.replay(least.unwrap_or(0), out, |line, made| {
            let arrow @ Arrow { from, to } = made.step.into();
            templates.for_move(arrow).render(line, |line, field| match field {
                Field::N => push_number(line, made.n),
                Field::From => push_text(line, names.place(from)),
                Field::To => push_text(line, names.place(to)),
                Field::DiskOrAmount => scale.push(line, made.flow),
                Field::State => push_contents(line, made.contents, *scale),
            });
        })
    }

    fn replay(
        &self,
        least_bytes_each: usize,
        out: &mut Output,
        render: impl Fn(&mut Vec<u8>, &Made),
    ) -> Result<()> {
        out.expect(&self.solution.len().into(), least_bytes_each)?;
        let pitchers = &self.game.puzzle.pitchers;
        let mut contents = pitchers.start.clone();
        for (step, n) in self.solution.moves(pitchers).zip(1..) {
            let flow = pitchers.apply(&mut contents, step);
            render(out.buffer(), &Made { n, step, flow, contents: &contents });
            out.done(1)?;
        }
        Ok(())
    }
}
