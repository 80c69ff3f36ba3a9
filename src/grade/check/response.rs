//! Turns a response held in memory into a finished [`Run`], by choosing its answer and reading it.

use std::borrow::Cow;

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{Advice, advice, readings};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark};
use crate::grade::read::{Item, Passage};

pub fn follow_text<'a, G: Game>(game: &'a G, response: Passage) -> Run<'a, G> {
    let text = tidied(response);
    let answer = answer::choose(game, Passage { text: &text, ..response });
    advice::with_names(read(game, &answer).finish(), answer.part.text())
}

/// The text of a response without a model's end marks, such as `</s>`, or LaTeX layout in boxes.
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
