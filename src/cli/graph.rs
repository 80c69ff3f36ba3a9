//! `--format dot`

use anyhow::Result;

use crate::exit::Exit;
use crate::figure::graph::{self, Layout, dot};
use crate::game::Purpose;
use crate::notation::IMPOSSIBLE;
use crate::output::Output;
use crate::print::note;
use crate::search::Budget;
use crate::solving::Conclusion;

pub fn run(game: impl Layout, budget: Budget, out: &mut Output) -> Result<Exit> {
    let graph = graph::explore(&game)?;
    let conclusion = game.solve_from(&game.start(), Purpose::List, budget)?;
    let exit = match &conclusion {
        Conclusion::Solved(_) => Exit::Success,
        Conclusion::Impossible(reason) => {
            note(format_args!("{reason}\n{IMPOSSIBLE}"));
            Exit::Unsolved
        }
    };
    exit.unless_failed(dot::print(&game, &graph, &conclusion, out))
}
