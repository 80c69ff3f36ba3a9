//! Chooses which part of a response is the answer. Everything up to the last `</think>` is ignored.
//! In the rest, the answer is:
//!
//! 1. The last `<answer>…</answer>`.
//! 2. Otherwise the last of these marks: `moves = […]`, `\boxed{…}`, or a label such as
//!    `Final answer:` with all that follows it.
//! 3. Otherwise, all of it.
//!
//! A code fence is the weakest mark, and counts only if no list or box holds an answer. Fences, or
//! several boxes, may be the steps of one list. So the last of them is chosen only if at least one
//! is a whole answer by itself. An earlier one is never chosen.

use super::run::Run;
use super::{Warning, readings};
use crate::game::Game;
use crate::grade::read::marks::{self, Part};
use crate::grade::read::{Kind, Meaning, Passage, Statement, Vocabulary, has_item};

pub struct Answer<'t> {
    pub part: Part<'t>,
    /// True if `part` is no answer at all, but a `<think>` or a second `<answer>` that never
    /// closes.
    pub is_void: bool,
}

impl<'t> Answer<'t> {
    pub fn new(part: Part<'t>) -> Self {
        Self { part, is_void: false }
    }
}

pub fn choose<'t>(game: &impl Game, response: &'t str) -> Answer<'t> {
    let whole = Part::whole(response);
    let mut rest = marks::after_thoughts(whole).unwrap_or(whole);
    if let Some(thought) = marks::first_thought(rest) {
        return Answer { part: thought, is_void: true };
    }
    let tagged = marks::tagged(rest);
    if let Some(answer) = in_tags(game, &tagged) {
        return answer;
    }
    // An `<answer>` that never closes, or a label, only discards the text before it. The search for
    // a list, box or fence continues in the text after it.
    rest = tagged.last().copied().unwrap_or(rest);
    rest = after_label(game, rest).unwrap_or(rest);
    Answer::new(in_list_box_or_fence(game, rest).unwrap_or(rest))
}

fn in_tags<'t>(game: &impl Game, tagged: &[Part<'t>]) -> Option<Answer<'t>> {
    let last = *tagged.last()?;
    if last.is_closed {
        return Some(Answer::new(last));
    }
    let closed = *tagged.iter().rfind(|part| part.is_closed)?;
    if holds_any_move(game, last) || holds_answer(game, last) {
        // The response was cut off in a second answer, which takes back the first.
        return Some(Answer { part: last, is_void: true });
    }
    // The unclosed tag has no answer after it, so the response is only mentioning the tag.
    Some(Answer::new(closed))
}

/// All that follows the last label that has an answer after it.
fn after_label<'t>(game: &impl Game, text: Part<'t>) -> Option<Part<'t>> {
    let labels = marks::labels(text);
    let end = labels.last()?.end;
    let has_answer = |&label: &Part| holds_answer(game, label) || holds_states(game, label);
    let mut label = labels.into_iter().rfind(has_answer)?;
    label.end = end;
    Some(label)
}

fn in_list_box_or_fence<'t>(game: &impl Game, text: Part<'t>) -> Option<Part<'t>> {
    let last_list = marks::lists(text).into_iter().rfind(|&list| holds_any_move(game, list));
    let mut boxes = marks::boxes(text);
    boxes.retain(|&boxed| holds_answer(game, boxed));
    if let Some(list) = last_list
        && boxes.last().is_none_or(|last_box| last_box.start <= list.start)
    {
        return Some(list);
    }
    match boxes.len() {
        0 => match &fences_with_answers(game, text)[..] {
            // The head of a long list ends inside its fence.
            [only] if !only.is_closed => Some(*only),
            fences => last_attempt(game, fences),
        },
        1 => Some(boxes[0]),
        _ => last_attempt(game, &boxes),
    }
}

fn fences_with_answers<'t>(game: &impl Game, text: Part<'t>) -> Vec<Part<'t>> {
    let mut fences = marks::fences(text);
    fences.retain(|&fence| holds_answer(game, fence));
    fences
}

/// The last of these boxes or fences, if they are separate attempts at the answer. Returns `None`
/// if they seem to be the steps of one answer.
fn last_attempt<'t>(game: &impl Game, parts: &[Part<'t>]) -> Option<Part<'t>> {
    let are_attempts = parts.iter().rev().any(|&part| is_whole_answer(game, part));
    if are_attempts { parts.last().copied() } else { None }
}

/// Whether `part` solves the puzzle by itself, or says `impossible` and makes no move.
fn is_whole_answer(game: &impl Game, part: Part) -> bool {
    let run = read_alone(game, part);
    run.is_solved() || (run.says_impossible.is_some() && run.replay.moves == 0)
}

/// Whether `part` has an exact move, several moves on one line, or `impossible`. Without any of
/// these, a label, a box or a fence does not mark an answer: `\boxed{7}` is only a number.
pub fn holds_answer(game: &impl Game, part: Part) -> bool {
    let mut items = 0;
    let is_answer = |meaning: &Meaning| {
        items += 1;
        let statements = &meaning.statements;
        match meaning.kind {
            Kind::Exact(_) => meaning.has_move() || statements.contains(&Statement::Impossible),
            // `The moves are a->c, a->b` counts, so that an earlier draft is not graded instead.
            Kind::Guess | Kind::Doubt => meaning.moves().count() > 1,
            // `Impossible, as 3 is odd`, but not `7 moves. It is impossible to do better`.
            Kind::Text => items == 1 && statements.first() == Some(&Statement::Impossible),
        }
    };
    has_item(part.text(), Vocabulary::of(game), is_answer)
}

/// Whether `part` makes a move without any guessing. The start state followed by the state one move
/// later counts as a move.
fn holds_states(game: &impl Game, part: Part) -> bool {
    let run = read_alone(game, part);
    run.replay.moves > 0 && !run.warnings.contains_key(&Warning::GuessedMove)
}

/// Whether `part` holds a move, even one that is guessed or in doubt.
fn holds_any_move(game: &impl Game, part: Part) -> bool {
    has_item(part.text(), Vocabulary::of(game), Meaning::counts_as_move)
}

fn read_alone<'a, G: Game>(game: &'a G, part: Part) -> Run<'a, G> {
    readings::best(game, Passage::new(part.text())).finish()
}
