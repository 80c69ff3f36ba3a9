//! Reads a list from the input: whole if it is short enough to hold in memory, in blocks if it is
//! not, and line by line if it is being typed.

use std::io::Read;

use super::run::Run;
use super::{answer, long, response};
use crate::game::Game;
use crate::grade::read::marks::Mark;
use crate::grade::read::{Lines, Passage, ReadError};

/// The most bytes held in memory at once. Anything that a person or a model wrote fits whole.
const HELD: usize = 16 << 20;

/// This many bytes at the end of a longer input, where a final answer would be, stay in one block.
const TAIL: usize = 512 << 10;

pub fn follow<'a, G: Game>(game: &'a G, input: &mut dyn Read) -> Result<Run<'a, G>, ReadError> {
    let mut lines = Lines::new(input)?;
    if lines.has_more_than(HELD)? {
        return long::follow(game, &mut lines, HELD, TAIL);
    }
    Ok(response::follow_text(game, lines.hold(HELD)?.passage()))
}

/// A list that someone types at a terminal ends at its first problem.
pub fn follow_typed<'a, G: Game>(
    game: &'a G,
    input: &mut dyn Read,
) -> Result<Run<'a, G>, ReadError> {
    let (mut lines, mut typed) = (Lines::new(input)?, String::new());
    while let Some((_, line)) = lines.next()? {
        typed += &String::from_utf8_lossy(line);
        let so_far = Passage { goes_on: true, ..Passage::new(&typed) };
        let text = response::tidied(so_far);
        let answer = answer::choose(game, Passage { text: &text, ..so_far });
        if answer.part.mark != Mark::Thought && response::read(game, &answer).run.is_stopped() {
            break;
        }
    }
    Ok(response::follow_text(game, Passage::new(&typed)))
}
