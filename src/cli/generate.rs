//! `--generate`: a batch record for each puzzle, as soon as it is made.

use std::cell::Cell;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};

use super::shared::Shared;
use crate::exit::Exit;
use crate::generate::{Generate, Generated, Generator, Lengths};
use crate::json::{Number, Object, Value, raw};
use crate::output::Output;
use crate::print::note;
use crate::search::{Budget, Stopped};
use crate::setup::{BadValue, ID};
use crate::terminal::ProgressLine;
use crate::text::counted;

pub fn run(
    flags: &impl Generate,
    count: u64,
    shared: &Shared,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let lengths = shared.moves.as_ref().unwrap_or(&Lengths::AtLeastOne);
    let (progress_line, made) = (ProgressLine::default(), Cell::new(0));
    let show_progress =
        || progress_line.show(|_| format!("{} of {} made", made.get(), counted(count, "puzzle")));
    let budget = Budget { watch: &|_| show_progress(), ..budget };
    let mut generator = Generator::new(flags, lengths, shared.seed.unwrap_or(0), budget)?;
    let is_on_screen = io::stdout().is_terminal();
    let mut has_warned = false;
    for id in 1..=count {
        let puzzle = next(&mut generator, lengths, id)
            .with_context(|| format!("made {} of {}", made.get(), counted(count, "puzzle")))?;
        if !has_warned && !puzzle.is_proven {
            has_warned = true;
            note(format_args!(
                "note: for puzzle {id}, and perhaps for later ones, \"shortest\" is the best \
                 known length, and not proven"
            ));
        }
        if is_on_screen {
            progress_line.clear();
        }
        print(id, puzzle, out)?;
        made.set(id);
        show_progress();
    }
    Ok(Exit::Success)
}

fn next(generator: &mut Generator<impl Generate>, lengths: &Lengths, id: u64) -> Result<Generated> {
    let none = if id == 1 { "none" } else { "no other" };
    let problem = match generator.next() {
        Ok(Some(puzzle)) => return Ok(puzzle),
        Ok(None) => format!("found {none} {lengths}; try other sizes, goals or lengths"),
        // These errors usually advise flags that `--generate` does not take, so they are reworded.
        Err(error) => match error.downcast_ref() {
            Some(Stopped::States(_) | Stopped::Hopeless | Stopped::Steps) => {
                format!("one was too hard, as {error}; try smaller sizes or lengths")
            }
            _ => return Err(error),
        },
    };
    bail!(BadValue::PastLimit(problem))
}

fn print(id: u64, puzzle: Generated, out: &mut Output) -> Result<()> {
    let mut members = vec![(ID, raw(id))];
    members.extend(puzzle.members);
    members.retain(|(_, value)| value.get() != "null");
    members.push(("shortest", raw(puzzle.shortest.map(Number::new))));
    members.push(("question", raw(puzzle.question)));
    let members = members.iter().map(|(key, json)| ((*key).into(), Value::Json(json))).collect();
    out.json_line(&Object { members })?;
    Ok(out.flush()?)
}
