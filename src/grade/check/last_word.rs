//! Finds a response's last word: the last of its attempts at the answer.
//!
//! The last `moves = […]` or `\boxed{…}` discards all before it. What follows is divided into
//! fences, numbered lists, tables and the loose moves between them. Each of these parts may
//!
//! - repeat the attempt before it, or outline its method, which changes nothing;
//! - be an attempt of its own, which takes the place of that one; or
//! - continue it.

use super::attempt::Attempt;
use super::contents::{holds, holds_answer, holds_any_move, is_outline, is_sure_move, read_alone};
use super::readings;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};
use crate::grade::read::{Kind, Meaning, Passage, Statement};

pub fn find<'t>(game: &impl Game, text: Part<'t>) -> Part<'t> {
    let mut parts = parts(game, text).into_iter().skip_while(|&part| is_outline(game, part));
    let Some(mut answer) = parts.next() else { return text };
    // The first part of the answer, which is all of it until another continues it.
    let mut attempt = Attempt::new(game, answer);
    let (mut has_had_whole, mut has_ended) = (false, false);
    for part in parts {
        let next = Attempt::new(game, part);
        let is_repetition = answer.end == attempt.part.end && next.repeats(&attempt);
        // A list in words is often followed by a fair copy, which is then the answer.
        has_ended = is_outline(game, part)
            || (is_repetition && (answer.mark.is_strong() || !next.is_flawless()));
        if has_ended {
            continue;
        }
        has_had_whole |= attempt.is_whole();
        let is_own_list = if part.mark == Mark::Loose {
            // After a solution, guesses are a remark, even if they give another way.
            next.is_whole() && !(has_had_whole && next.is_guessed())
        } else if part.mark == Mark::Steps && ends_in_move(game, answer, part.start) {
            false
        } else {
            let is_over = has_had_whole || answer.mark.is_strong();
            is_over || next.is_whole() || !attempt.may_lead_to(&next)
        };
        if is_own_list {
            (answer, attempt) = (part, next);
        } else {
            answer = text.within(Mark::Loose, answer.start..part.end);
        }
    }
    // What follows a list with no end of its own, or one that is unfinished, may be more of it.
    let after = text.starting_at(answer.end);
    let may_move = |meaning: &Meaning| meaning.has_move() || meaning.kind == Kind::Doubt;
    let takes_the_rest = match answer.mark {
        _ if has_ended => false,
        Mark::Loose => true,
        Mark::Steps => holds(game, after, may_move),
        Mark::Fence => holds(game, after, may_move) && !attempt.is_whole(),
        _ => false,
    };
    if takes_the_rest { text.starting_at(answer.start) } else { answer }
}

/// Whether the last line of `loose` text is an exact move, and ends at the offset `end`.
fn ends_in_move(game: &impl Game, loose: Part, end: usize) -> bool {
    let text = loose.text().strip_suffix("\r\n").or(loose.text().strip_suffix(['\n', '\r']));
    let last_line = text.and_then(|text| text.rfind(['\n', '\r'])).map_or(0, |before| before + 1);
    loose.mark == Mark::Loose
        && loose.end == end
        && holds(game, loose.starting_at(loose.start + last_line), is_sure_move)
}

/// Whether `text` has a list, a box or a fence that counts.
pub fn has_mark(game: &impl Game, text: Part) -> bool {
    in_list_or_box(game, text).is_some() || !fences(game, text).is_empty()
}

/// The parts of `text` that have something of the answer, in order. There are none if it is simply
/// one list.
fn parts<'t>(game: &impl Game, text: Part<'t>) -> Vec<Part<'t>> {
    let mut parts = Vec::from_iter(in_list_or_box(game, text));
    let start = parts.first().map_or(text.start, |strong| strong.end);
    let (mut marked, mut at) = (Vec::new(), start);
    for fence in fences(game, text).into_iter().filter(|fence| fence.start >= start) {
        marked.extend(marks::lists_of_steps(text.within(Mark::Loose, at..fence.start)));
        marked.push(fence);
        at = fence.end;
    }
    marked.extend(marks::lists_of_steps(text.starting_at(at)));
    let (mut marked, others): (Vec<_>, Vec<_>) =
        marked.into_iter().partition(|&part| holds_answer(game, part));
    if parts.is_empty() && marked.is_empty() {
        // A list of states, or one that opens with words, shows what it is by solving the puzzle.
        marked.extend(others.into_iter().rfind(|&list| read_alone(game, list).is_solved()));
        if marked.is_empty() {
            return solution_and_more(game, text).unwrap_or_default();
        }
    }
    at = start;
    for part in marked {
        add_if_moves(game, &mut parts, text.within(Mark::Loose, at..part.start));
        parts.push(part);
        at = part.end;
    }
    add_if_moves(game, &mut parts, text.within(Mark::Loose, at..text.end));
    parts
}

/// Divides what follows a label in two, if it is a solution, some words, and then more moves.
fn solution_and_more<'t>(game: &impl Game, text: Part<'t>) -> Option<Vec<Part<'t>>> {
    if text.mark != Mark::Label {
        return None;
    }
    let mut rest = Passage::new(text.text());
    let at_words =
        readings::best(Run::new(game), rest).run.at_text.filter(|run| run.replay.is_solved())?;
    for _ in 1..at_words.stopping_line()? {
        rest.take_line();
    }
    let end = text.end - rest.text.len();
    let mut parts = vec![text.within(Mark::Label, text.start..end)];
    add_if_moves(game, &mut parts, text.within(Mark::Loose, end..text.end));
    (parts.len() == 2).then_some(parts)
}

/// Adds `loose` text if it has an exact move. After an answer, it is enough that it has several
/// guessed moves on a line, or says `impossible`.
fn add_if_moves<'t>(game: &impl Game, parts: &mut Vec<Part<'t>>, loose: Part<'t>) {
    let has_moves = |meaning: &Meaning| match meaning.kind {
        _ if is_sure_move(meaning) => true,
        _ if parts.is_empty() => false,
        Kind::Exact(_) => meaning.statements.contains(&Statement::Impossible),
        kind => kind == Kind::Guess && meaning.moves().count() > 1,
    };
    if holds(game, loose, has_moves) {
        parts.push(loose);
    }
}

/// The last list, or the boxes after it. Several boxes are the steps of one answer, unless one of
/// them is a whole answer by itself.
fn in_list_or_box<'t>(game: &impl Game, text: Part<'t>) -> Option<Part<'t>> {
    let counts = |&list: &Part| holds_any_move(game, list) || holds_answer(game, list);
    let list = marks::lists(text).into_iter().rfind(counts);
    let mut boxes = marks::boxes(text);
    boxes.retain(|&it| list.is_none_or(|list| it.start > list.start) && holds_answer(game, it));
    match boxes[..] {
        [] => list,
        [only] => Some(only),
        [first, .., last] => {
            let are_attempts = boxes.iter().any(|&boxed| Attempt::new(game, boxed).is_whole());
            Some(if are_attempts { last } else { last.starting_at(first.start) })
        }
    }
}

fn fences<'t>(game: &impl Game, text: Part<'t>) -> Vec<Part<'t>> {
    marks::fences(text).into_iter().filter(|&fence| holds_answer(game, fence)).collect()
}
