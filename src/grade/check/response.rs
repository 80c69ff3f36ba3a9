//! The way from input to a finished [`Run`]: hold the text, choose the answer, and read it.

use std::borrow::Cow;
use std::io::Read;

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{Advice, advice, long, readings};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark};
use crate::grade::read::{Item, Lines, Passage, ReadError};

/// How much text is held in memory, which is all of anything that a person or a model wrote.
const HELD: usize = 16 << 20;

/// The end of a longer input, where a final answer would be, is kept in one piece of this size.
const TAIL: usize = 512 << 10;

pub fn follow<'a, G: Game>(game: &'a G, input: &mut dyn Read) -> Result<Run<'a, G>, ReadError> {
    let mut lines = Lines::new(input)?;
    if lines.has_more_than(HELD)? {
        return long::follow(game, &mut lines, HELD, TAIL);
    }
    Ok(follow_text(game, lines.hold(HELD)?.passage()))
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
        let text = tidied(so_far);
        let answer = answer::choose(game, Passage { text: &text, ..so_far });
        if answer.part.mark != Mark::Thought && read(game, &answer).run.is_stopped() {
            break;
        }
    }
    Ok(follow_text(game, Passage::new(&typed)))
}

pub fn follow_text<'a, G: Game>(game: &'a G, response: Passage) -> Run<'a, G> {
    let text = tidied(response);
    let answer = answer::choose(game, Passage { text: &text, ..response });
    advice::with_names(read(game, &answer).finish(), answer.part.text())
}

/// The text of a response, less a model's end mark and LaTeX's layout.
pub fn tidied(mut response: Passage<'_>) -> Cow<'_, str> {
    if !response.goes_on {
        response.text = marks::without_end_marks(response.text);
    }
    marks::without_layout_in_boxes(response)
}

pub fn read<'a, G: Game>(game: &'a G, answer: &Answer) -> Pass<'a, G> {
    let (mut pass, text) = (Pass::new(game), answer.part.passage());
    if !answer.is_void {
        return readings::best(&pass, text);
    }
    let (tag, advice) = match answer.part.mark {
        Mark::Thought => ("<think>", "it never closes, so there is no answer"),
        _ => ("<answer>", "this second answer never closes"),
    };
    pass.run.reject(&Item::new(text.line, tag), Advice::Fixed(advice));
    pass
}
