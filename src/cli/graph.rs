//! `--format dot`

use anyhow::Result;

use crate::exit::Exit;
use crate::figure::graph::{self, Layout, dot};
use crate::notation::{IMPOSSIBLE, format_obstacle};
use crate::output::Output;
use crate::pitchers::{Answer, Purpose};
use crate::print::note;
use crate::search::Budget;

pub fn run(game: impl Layout, budget: Budget, out: &mut Output) -> Result<Exit> {
    let graph = graph::explore(&game)?;
    let answer = game.solve_from(&game.start(), Purpose::List, budget)?;
    let exit = match answer {
        Answer::Solved(_) => Exit::Solved,
        Answer::Impossible(obstacle) => {
            let reason = format_obstacle(obstacle, game.names(), game.scale());
            note(format_args!("{reason}\n{IMPOSSIBLE}"));
            Exit::Unsolved
        }
    };
    exit.unless_failed(dot::print(&game, &graph, &answer, out))
}
