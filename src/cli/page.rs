//! `--format html` for one puzzle: a worksheet, or an answer sheet.

use anyhow::Result;

use super::shared::Shared;
use crate::exit::Exit;
use crate::figure::frames::Frame;
use crate::output::Output;
use crate::print::page::{self, Section};
use crate::search::Budget;

pub fn run(game: impl Frame, shared: &Shared, budget: Budget, out: &mut Output) -> Result<Exit> {
    let mut section = Section::new("", game)?;
    let exit =
        if shared.question { Exit::Solved } else { Exit::for_verdict(section.solve(budget)?) };
    exit.unless_failed(page::print(&[section], out))
}
