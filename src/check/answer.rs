//! Which part of a response is the answer. Nothing before the last `</think>` is. After that:
//!
//! 1. The last `<answer>…</answer>`.
//! 2. Otherwise the last of these marks: `moves = […]`, `\boxed{…}`, or a label such as
//!    `Final answer:` with all that follows it.
//! 3. Otherwise, all of it.
//!
//! Code fences, and several boxes, may be the steps of one list. So the last of them is the answer
//! only if one of them is a whole answer by itself. An earlier one is never chosen.

use super::pass::Pass;
use super::{Warning, readings};
use crate::game::Game;
use crate::read::marks::{self, Part};
use crate::read::{Kind, Meaning, Passage, Statement, has_item};

pub struct Answer<'t> {
    pub part: Part<'t>,
    /// The response breaks off in this part, in a way that leaves it with no answer.
    pub is_void: bool,
}

impl<'t> Answer<'t> {
    pub fn new(part: Part<'t>) -> Self {
        Self { part, is_void: false }
    }
}

pub fn choose<'t>(game: &impl Game, response: Passage<'t>) -> Answer<'t> {
    let whole = Part::whole(response);
    let said = marks::after_thoughts(whole).unwrap_or(whole);
    if let Some(thought) = marks::first_thought(said) {
        return Answer { part: thought, is_void: true };
    }
    if let Some(answer) = in_tags(game, said) {
        return answer;
    }
    // Of the other marks, only those after the last label can be the last of all.
    let rest = after_label(game, said).unwrap_or(said);
    Answer::new(in_list_box_or_fence(game, rest).unwrap_or(rest))
}

fn in_tags<'t>(game: &impl Game, text: Part<'t>) -> Option<Answer<'t>> {
    let tagged = marks::tagged(text);
    let last = *tagged.last()?;
    let last_closed = tagged.into_iter().rfind(|part| part.is_closed);
    Some(match last_closed {
        _ if last.is_closed || last.goes_on() => Answer::new(last),
        // The response was cut off in its only answer.
        None => Answer::new(last),
        // It was cut off in a second answer, which takes back the first.
        Some(_) if has_any_move(game, last) || counts(game, last) => {
            Answer { part: last, is_void: true }
        }
        // The last tag is only mentioned.
        Some(closed) => Answer::new(closed),
    })
}

/// All that follows the last label that counts.
fn after_label<'t>(game: &impl Game, text: Part<'t>) -> Option<Part<'t>> {
    let labels = marks::labels(text);
    let end = labels.last()?.end;
    let mut label = labels.into_iter().rfind(|&label| counts(game, label))?;
    label.end = end;
    Some(label)
}

fn in_list_box_or_fence<'t>(game: &impl Game, text: Part<'t>) -> Option<Part<'t>> {
    let last_list = marks::lists(text).into_iter().rfind(|&list| has_any_move(game, list));
    let mut boxes = marks::boxes(text);
    boxes.retain(|&boxed| counts(game, boxed));
    match (last_list, &boxes[..]) {
        (Some(list), []) => Some(list),
        (Some(list), [.., last_box]) if list.start >= last_box.start => Some(list),
        (_, [only_box]) => Some(*only_box),
        (_, [_, _, ..]) => last_attempt(game, &boxes),
        (None, []) => {
            let mut fences = marks::fences(text);
            fences.retain(|&fence| counts(game, fence));
            last_attempt(game, &fences)
        }
    }
}

/// The last of these boxes or fences, if they are attempts at the answer and not the steps of one.
fn last_attempt<'t>(game: &impl Game, parts: &[Part<'t>]) -> Option<Part<'t>> {
    let are_attempts = parts.iter().rev().any(|&part| is_whole_answer(game, part));
    if are_attempts { parts.last().copied() } else { None }
}

/// Whether it solves the puzzle by itself, or only says `impossible`.
fn is_whole_answer(game: &impl Game, part: Part) -> bool {
    let pass = read_alone(game, part);
    if part.goes_on() {
        return !pass.run.is_stopped();
    }
    let run = pass.finish();
    run.is_solved() || (run.says_impossible.is_some() && run.replay.moves == 0)
}

/// A label, a box or a fence counts only if it holds an exact move or `impossible`. So
/// `Final answer: 7 moves` marks nothing.
pub fn counts(game: &impl Game, part: Part) -> bool {
    let mut is_first = true;
    let is_sure = |meaning: &Meaning| {
        let opens_part = std::mem::take(&mut is_first);
        match meaning.kind {
            Kind::Exact(_) => {
                meaning.has_move() || meaning.statements.contains(&Statement::Impossible)
            }
            // `Impossible, as 3 is odd`, but not `7 moves. It is impossible to do better`.
            Kind::Text => opens_part && meaning.statements.first() == Some(&Statement::Impossible),
            Kind::Guess | Kind::Doubt => false,
        }
    };
    is_still_to_come(part)
        || has_item(part.text(), game.vocabulary(), is_sure)
        || moves_by_exact_states(game, part)
}

/// Two exact states that are a move apart say as much as that move would.
fn moves_by_exact_states(game: &impl Game, part: Part) -> bool {
    let run = read_alone(game, part).run;
    run.replay.moves > 0 && !run.warnings.contains_key(&Warning::GuessedMove)
}

/// Whether it holds a move, even one that is guessed or in doubt.
fn has_any_move(game: &impl Game, part: Part) -> bool {
    is_still_to_come(part) || has_item(part.text(), game.vocabulary(), Meaning::is_like_move)
}

fn read_alone<'a, G: Game>(game: &'a G, part: Part) -> Pass<'a, G> {
    let text = Passage { goes_on: part.goes_on(), ..Passage::new(part.text()) };
    readings::best(&Pass::new(game), text)
}

/// Whether its mark is the last thing so far in an input that goes on.
fn is_still_to_come(part: Part) -> bool {
    part.goes_on() && !part.text().contains(char::is_alphanumeric)
}
