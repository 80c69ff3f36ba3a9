//! Turns a whole response into a finished [`Run`], by choosing its answer and reading it.

use std::borrow::Cow;

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{Advice, advice, readings};
use crate::game::Game;
use crate::grade::read::Item;
use crate::grade::read::marks::{self, Mark};

pub fn follow<'a, G: Game>(game: &'a G, response: &str) -> Run<'a, G> {
    let text = tidied(response);
    let answer = answer::choose(game, &text);
    advice::with_names(read(game, &answer).finish(), answer.part.text())
}

/// The text of a response without a model's end marks, such as `</s>`, or LaTeX layout in boxes.
pub fn tidied(response: &str) -> Cow<'_, str> {
    marks::without_layout_in_boxes(marks::without_end_marks(response))
}

pub fn read<'a, G: Game>(game: &'a G, answer: &Answer) -> Pass<'a, G> {
    let text = answer.part.passage();
    if !answer.is_void {
        return readings::best(game, text);
    }
    let (tag, advice) = match answer.part.mark {
        Mark::Thought => ("<think>", "it never closes, so there is no answer"),
        _ => ("<answer>", "this second answer never closes"),
    };
    let mut pass = Pass::as_written(game);
    pass.run.reject(&Item::new(text.line, tag), Advice::Fixed(advice));
    pass
}
