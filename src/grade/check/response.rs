//! Turns a whole response into a finished [`Run`], by choosing its answer and reading it.

use std::borrow::Cow;

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{Advice, Warning, advice, readings};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark};
use crate::grade::read::{Item, Passage, Statement, Vocabulary, has_item};

pub fn follow<'a, G: Game>(game: &'a G, response: &str) -> Run<'a, G> {
    let text = tidied(response);
    let answer = answer::choose(game, &text);
    let mut run = advice::with_names(read(game, &answer).finish(), answer.part.text());
    // Count lines from one label to the next, since there may be very many.
    let (mut rest, mut at) = (Passage::new(&text), 0);
    for label in answer.passed_over {
        (rest, at) = (rest.skip(label.start - at), label.start);
        let words = Item::new(rest.line, &text[label.mark_start..label.start]);
        pass_over(&mut run, &words, label.text());
    }
    run.finish()
}

/// Warns of a `label` with no list after it, unless its `text` only gives a true count or state.
fn pass_over<G: Game>(run: &mut Run<G>, label: &Item, text: &str) {
    let mut is_empty = true;
    has_item(text, Vocabulary::of(run.replay.game), |item, meaning| {
        let item = Item::new(label.line + item.line - 1, &item.text);
        is_empty = false;
        match meaning.statements[..] {
            _ if !meaning.is_exact() => run.warn(Warning::SkippedText, &item),
            // `The answer is 7.` numbers no step.
            [Statement::Step(count)] => run.apply(&item, &[Statement::Count(count)]),
            _ => run.apply(&item, &meaning.statements),
        }
        // Only the first warning is kept, so the search can end here.
        !meaning.is_exact()
    });
    if is_empty {
        run.warn(Warning::SkippedText, label);
    }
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
        Mark::Thought => (answer.part.text(), "it never closes, so there is no answer"),
        _ => ("<answer>", "this second answer never closes"),
    };
    let mut pass = Pass::as_written(game);
    pass.run.reject(&Item::new(text.line, tag), Advice::Fixed(advice));
    pass
}
