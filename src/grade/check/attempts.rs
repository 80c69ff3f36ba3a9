//! Finds a response's last attempt at the answer.
//!
//! The last `moves = […]` or `\boxed{…}` discards all before it. What follows is divided into
//! fences, numbered lists, tables and the loose moves between them. Each of these parts may
//!
//! - repeat the attempt before it, or outline its method, which changes nothing;
//! - be an attempt of its own, which takes the place of that one; or
//! - continue it.

use std::cell::OnceCell;

use super::contents::{holds, holds_answer, holds_any_move, is_outline, read_alone};
use super::replay::Replay;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};
use crate::grade::read::{Kind, Meaning, Statement, Vocabulary, WrittenMove, moves_in};

pub fn last<'t>(game: &impl Game, text: Part<'t>) -> Part<'t> {
    let mut parts = parts(game, text).into_iter().skip_while(|&part| is_outline(game, part));
    let Some(mut answer) = parts.next() else { return text };
    let mut attempt = Attempt::new(game, answer);
    let (mut has_had_whole, mut is_closed) = (false, false);
    for part in parts {
        let next = Attempt::new(game, part);
        is_closed = is_outline(game, part) || (part.mark != answer.mark && next.repeats(&attempt));
        // A list in words is often said again, plainly.
        let is_fair_copy =
            || !is_strong(answer) && next.is_whole() && next.run().warnings.is_empty();
        if is_closed && !is_fair_copy() {
            continue;
        }
        has_had_whole |= attempt.is_whole();
        let is_own_list = if part.mark == Mark::Loose {
            // After a solution, guesses are a remark, even if they give another way.
            next.is_whole() && !(has_had_whole && next.is_guessed())
        } else {
            next.is_whole() || has_had_whole || is_strong(answer) || !attempt.may_lead_to(&next)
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
        _ if is_closed => false,
        Mark::Loose => true,
        Mark::Steps => holds(game, after, may_move),
        Mark::Fence => holds(game, after, may_move) && !attempt.is_whole(),
        _ => false,
    };
    if takes_the_rest { text.starting_at(answer.start) } else { answer }
}

/// Whether `text` has a mark that counts.
pub fn has_mark(game: &impl Game, text: Part) -> bool {
    in_list_or_box(game, text).is_some() || !fences(game, text).is_empty()
}

fn is_strong(part: Part) -> bool {
    matches!(part.mark, Mark::List { .. } | Mark::Box { .. })
}

/// The parts of `text` that have something of the answer, in order.
fn parts<'t>(game: &impl Game, text: Part<'t>) -> Vec<Part<'t>> {
    let mut parts = Vec::from_iter(in_list_or_box(game, text));
    let start = parts.first().map_or(text.start, |strong| strong.end);
    let mut marked = Vec::new();
    let mut at = start;
    for fence in fences(game, text).into_iter().filter(|fence| fence.start >= start) {
        marked.extend(lists_of_steps(game, text.within(Mark::Loose, at..fence.start)));
        marked.push(fence);
        at = fence.end;
    }
    marked.extend(lists_of_steps(game, text.within(Mark::Loose, at..text.end)));
    if parts.is_empty() && marked.is_empty() {
        // A list of states, or one that opens with words, shows what it is by solving the puzzle.
        let lists = marks::lists_of_steps(text).into_iter().filter(|list| list.start > text.start);
        marked.extend(lists.rev().find(|&list| read_alone(game, list).is_solved()));
        if marked.is_empty() {
            return parts;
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

/// Whether an item has a move that cannot be a remark, as `A is filled` can.
fn is_sure_move(meaning: &Meaning) -> bool {
    let has_move = meaning.statements.iter().any(|each| matches!(each, Statement::Move(_)));
    has_move && meaning.is_exact() && meaning.skipped.is_none()
}

/// The last list, or the boxes after it. Several boxes are the steps of one answer, unless one of
/// them is a whole answer by itself.
fn in_list_or_box<'t>(game: &impl Game, text: Part<'t>) -> Option<Part<'t>> {
    let list = marks::lists(text)
        .into_iter()
        .rfind(|&it| holds_any_move(game, it) || holds_answer(game, it));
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

fn lists_of_steps<'t>(game: &impl Game, text: Part<'t>) -> Vec<Part<'t>> {
    marks::lists_of_steps(text).into_iter().filter(|&list| holds_answer(game, list)).collect()
}

/// A part as it reads by itself. Most responses have one part only, which is then never read here.
struct Attempt<'a, 't, G: Game> {
    game: &'a G,
    part: Part<'t>,
    run: OnceCell<Run<'a, G>>,
    moves: OnceCell<Vec<WrittenMove>>,
}

impl<'a, 't, G: Game> Attempt<'a, 't, G> {
    fn new(game: &'a G, part: Part<'t>) -> Self {
        Self { game, part, run: OnceCell::new(), moves: OnceCell::new() }
    }

    fn run(&self) -> &Run<'a, G> {
        self.run.get_or_init(|| read_alone(self.game, self.part))
    }

    /// Between marks, a guess beside exact moves is a remark, and is left out.
    fn moves(&self) -> &[WrittenMove] {
        self.moves.get_or_init(|| {
            let is_loose = self.part.mark == Mark::Loose;
            let is_exact_only = is_loose && holds(self.game, self.part, is_sure_move);
            moves_in(self.part.text(), Vocabulary::of(self.game), |meaning| {
                if is_exact_only { is_sure_move(meaning) } else { meaning.kind != Kind::Text }
            })
        })
    }

    /// Whether it solves the puzzle, or says `impossible` and makes no move.
    fn is_whole(&self) -> bool {
        self.run().is_solved() || self.says_impossible()
    }

    fn says_impossible(&self) -> bool {
        self.run().says_impossible.is_some() && self.run().replay.moves == 0
    }

    /// Whether it has moves, and none that is exact.
    fn is_guessed(&self) -> bool {
        let is_exact_move = |meaning: &Meaning| meaning.is_exact() && meaning.has_move();
        !self.says_impossible() && !holds(self.game, self.part, is_exact_move)
    }

    /// Whether it may be the first steps of a list that `next` continues. It is not if it meets a
    /// problem sooner than `next` does, or if it is prose, as a numbered list of the rules is.
    fn may_lead_to(&self, next: &Self) -> bool {
        let (own, other) = (self.run(), next.run());
        let stops_sooner = own.is_stopped() && own.replay.moves < other.replay.moves;
        !stops_sooner && (!self.is_guessed() || next.is_guessed())
    }

    /// Whether it says what `earlier` does, or the beginning of that.
    fn repeats(&self, earlier: &Self) -> bool {
        if self.moves().is_empty() {
            return self.says_impossible() && earlier.says_impossible();
        } else if self.moves().len() > earlier.moves().len() {
            return false;
        }
        // The two may name their pegs in different ways, so compare where their moves lead.
        let [mut one, mut other] = [Replay::new(self.game), Replay::new(self.game)];
        for (own, earlier) in self.moves().iter().zip(earlier.moves()) {
            if one.play(own, 0) != other.play(earlier, 0) || one.state != other.state {
                return false;
            }
        }
        // The last steps of an unfinished list may happen to equal its first.
        self.moves().len() == earlier.moves().len() || is_strong(earlier.part) || earlier.is_whole()
    }
}
