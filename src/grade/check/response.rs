//! Turns a whole response into a finished [`Run`], by choosing its answer and reading it.

use std::borrow::Cow;

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{Advice, Warning, advice, readings};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};
use crate::grade::read::{Item, Kind, Passage, Statement, Vocabulary, has_item};

pub fn follow<'a, G: Game>(run: Run<'a, G>, response: &str) -> Run<'a, G> {
    let text = tidied(response);
    let answer = answer::choose(run.replay.game, &text);
    let mut run = advice::with_names(read(run, &answer).finish(), answer.part.text());
    // Count lines from one part to the next, since there may be very many.
    let (mut rest, mut at) = (Passage::new(&text), 0);
    for part in answer.passed_over {
        (rest, at) = (rest.skip(part.start - at), part.start);
        pass_over(&mut run, part, rest.line);
    }
    run.finish()
}

/// Where the answer begins: its line, and how many bytes of that line come before it.
pub fn start_of_answer(game: &impl Game, response: &str) -> (u64, usize) {
    let text = tidied(response);
    let start = answer::choose(game, &text).part.start;
    let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    (Passage::new(&text).skip(start).line, start - line_start)
}

/// Checks what `part` claims, and plays none of it. It starts on `line`. After a label, anything
/// but a true count or state gives a warning. Elsewhere, plain words and repetitions do not.
fn pass_over<G: Game>(run: &mut Run<G>, part: Part, line: u64) {
    let (is_label, mut is_empty) = (part.mark == Mark::Label, true);
    // No item passes this test, so it sees them all.
    has_item(part.text(), Vocabulary::of(run.replay.game), |item, meaning| {
        let item = Item::new(line + item.line - 1, &item.text);
        is_empty = false;
        match (meaning.kind, &meaning.statements[..]) {
            (Kind::Exact(_), _) if meaning.has_move() => {}
            // `The answer is 7.` numbers no step.
            (Kind::Exact(_), &[Statement::Step(count)]) if is_label => {
                run.apply(&item, &[Statement::Count(count)]);
            }
            (Kind::Exact(_), statements) => run.apply(&item, statements),
            (Kind::Text, statements)
                if !is_label && !statements.contains(&Statement::Impossible) => {}
            _ => run.warn(Warning::SkippedText, &item),
        }
        false
    });
    if is_label && is_empty {
        run.warn(Warning::SkippedText, &Item::new(line, part.opening()));
    }
}

/// The text of a response without a model's end marks, such as `</s>`, or LaTeX layout in boxes.
pub fn tidied(response: &str) -> Cow<'_, str> {
    marks::without_layout_in_boxes(marks::without_end_marks(response))
}

pub fn read<'a, G: Game>(run: Run<'a, G>, answer: &Answer) -> Pass<'a, G> {
    let text = answer.part.passage();
    if !answer.is_void {
        return readings::best(run, text);
    }
    let (tag, advice) = match answer.part.mark {
        Mark::Thought => (answer.part.text(), "it never closes, so there is no answer"),
        _ => ("<answer>", "this second answer never closes"),
    };
    let mut pass = Pass::as_written(run);
    pass.run.reject(&Item::new(text.line, tag), Advice::Fixed(advice));
    pass
}
