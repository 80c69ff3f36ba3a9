//! Reads a list from the input: whole if it is short enough to hold in memory, as a stream if it is
//! not, and line by line if it is being typed.

use std::io::Read;

use anyhow::Result;

use super::run::Run;
use super::{Show, answer, long, response};
use crate::game::Game;
use crate::grade::read::Lines;

/// The most bytes held in memory at once. Anything that a person or a model wrote fits whole.
pub const HELD: usize = 16 << 20;

pub fn follow<'a, G: Game>(
    run: Run<'a, G>,
    input: &mut dyn Read,
    show: Show<G::State>,
) -> Result<Run<'a, G>> {
    let mut lines = Lines::new(input);
    if lines.has_more_than(HELD)? {
        return long::follow(run, &mut lines, HELD, show);
    }
    Ok(response::follow(run, &lines.hold(HELD)?.text))
}

/// A list that someone types at a terminal ends at its first problem.
pub fn follow_typed<'a, G: Game>(run: Run<'a, G>, input: &mut dyn Read) -> Result<Run<'a, G>> {
    let (mut lines, mut typed) = (Lines::new(input), String::new());
    while let Some((_, line)) = lines.next()? {
        typed += &String::from_utf8_lossy(line);
        let text = response::tidied(&typed);
        let answer = answer::choose(run.replay.game, &text);
        // A mark that is still open is no problem yet.
        if !answer.is_void && response::read(run.afresh(), &answer).run.is_stopped() {
            break;
        }
    }
    Ok(response::follow(run, &typed))
}
