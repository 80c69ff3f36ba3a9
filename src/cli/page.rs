//! `--format html` for one puzzle: its question and its solution.

use anyhow::Result;

use crate::exit::Exit;
use crate::figure::frames::Frame;
use crate::output::Output;
use crate::print::page::{self, Section};
use crate::search::Budget;

pub fn run(game: impl Frame, budget: Budget, out: &mut Output) -> Result<Exit> {
    let mut section = Section::new("", game)?;
    let exit = Exit::for_verdict(section.solve(budget)?);
    exit.unless_failed(page::print(&[section], out))
}
