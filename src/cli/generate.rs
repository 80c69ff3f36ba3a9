//! `--generate`: a batch record for each puzzle, as soon as it is made.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};

use super::Exit;
use super::shared::Shared;
use crate::generate::{Generate, Generated, Generator, Lengths};
use crate::json::{Number, raw};
use crate::output::Output;
use crate::print::note;
use crate::print::record::Copied;
use crate::search::Budget;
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
    let mut generator = Generator::new(flags, lengths, shared.seed.unwrap_or(0), budget)?;
    let progress_line = ProgressLine::default();
    // On a terminal, the records themselves show the progress.
    let shows_progress = !io::stdout().is_terminal();
    let mut has_warned = false;
    for id in 1..=count {
        let Some(puzzle) = generator.next().with_context(|| format!("cannot make puzzle {id}"))?
        else {
            let found = match id - 1 {
                0 => format!("found no puzzle {lengths}"),
                made => format!("after {made} of {count}, found no other puzzle {lengths}"),
            };
            bail!(BadValue::PastLimit(format!("{found}; widen the ranges, or change --moves")));
        };
        if !has_warned && !puzzle.is_proven {
            has_warned = true;
            note(format_args!(
                "note: for puzzle {id}, and perhaps for later ones, \"shortest\" is the best \
                 known length, and not proven"
            ));
        }
        print(id, puzzle, out)?;
        if shows_progress {
            progress_line.show(|_| format!("{id} of {} made", counted(count, "puzzle")));
        }
    }
    Ok(Exit::Solved)
}

fn print(id: u64, puzzle: Generated, out: &mut Output) -> Result<()> {
    let mut members = vec![(ID, raw(id))];
    members.extend(puzzle.members);
    members.push(("shortest", raw(puzzle.shortest.map(Number::new))));
    members.push(("question", raw(puzzle.question)));
    out.json_line(&Copied(
        members.iter().map(|(key, value)| (key.to_string(), &**value)).collect(),
    ))?;
    Ok(out.flush()?)
}
