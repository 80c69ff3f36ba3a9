//! Chooses which part of a response is the answer. Thoughts are left out. In the rest, it is:
//!
//! 1. The last `<answer>…</answer>`.
//! 2. Otherwise the [`last_word`]. A label such as `Final answer:` discards all before it, if what
//!    follows could be a list.

use super::contents::{could_be_list, holds_answer, holds_any_move, states_anything};
use super::last_word;
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};

pub struct Answer<'t> {
    pub part: Part<'t>,
    /// True if `part` is no answer at all, but a thought or a second `<answer>` that never closes.
    pub is_void: bool,
    /// What follows the answer and is not played, yet may deserve a warning: the text after a
    /// numbered list or a table, and the labels that have no list.
    pub passed_over: Vec<Part<'t>>,
}

impl<'t> Answer<'t> {
    fn new(part: Part<'t>) -> Self {
        Self { part, is_void: false, passed_over: Vec::new() }
    }

    fn void(part: Part<'t>) -> Self {
        Self { is_void: true, ..Self::new(part) }
    }
}

pub fn choose<'t>(game: &impl Game, response: &'t str) -> Answer<'t> {
    let rest = marks::after_thoughts(Part::whole(response));
    if rest.mark == Mark::Thought {
        return Answer::void(rest);
    }
    let tagged = marks::tagged(rest);
    if let Some(answer) = in_tags(game, &tagged) {
        return answer;
    }
    // An `<answer>` that never closes only discards the text before it, as a label does.
    let (rest, mut passed_over) = after_label(game, tagged.last().copied().unwrap_or(rest));
    let part = last_word::find(game, rest);
    if part.mark == Mark::Steps {
        passed_over.insert(0, rest.within(Mark::Loose, part.end..rest.end));
    }
    Answer { passed_over, ..Answer::new(part) }
}

fn in_tags<'t>(game: &impl Game, tagged: &[Part<'t>]) -> Option<Answer<'t>> {
    let last = *tagged.last()?;
    if last.is_closed {
        return Some(Answer::new(last));
    }
    let closed = *tagged.iter().rfind(|part| part.is_closed)?;
    if holds_any_move(game, last) || holds_answer(game, last) {
        // The response was cut off in a second answer, which takes back the first.
        return Some(Answer::void(last));
    }
    // The unclosed tag has no answer after it, so the response is only mentioning the tag.
    Some(Answer::new(closed))
}

/// The part of `text` that the labels leave, and the labels after that part.
fn after_label<'t>(game: &impl Game, text: Part<'t>) -> (Part<'t>, Vec<Part<'t>>) {
    let mut labels = marks::labels(text);
    let counts = |&label: &Part| could_be_list(game, label) || last_word::has_mark(game, label);
    if let Some(last) = labels.iter().rposition(counts) {
        return (labels[last], labels.split_off(last + 1));
    }
    if let Some(first) = labels.first() {
        let before = text.within(text.mark, text.start..first.mark_start);
        if states_anything(game, before) {
            return (before, labels);
        }
    }
    (text, Vec::new())
}
