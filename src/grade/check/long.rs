//! Checks input that is too long to hold in memory, such as a list that a program wrote. This takes
//! the place of [`response::follow_text`], and alternates between two steps:
//!
//! - Lines that have only exact moves are played as they come.
//! - At any other line, a block of text is buffered and treated like a short response. If the block
//!   marks an answer, the list starts afresh there. Otherwise the block continues the list so far.
//!
//! Earlier blocks are not kept. So a mark that is still open at the end of a block runs to its
//! close, and no other mark is looked for inside it. A box or a list in a later block is not joined
//! to one in an earlier block.

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{advice, readings, response};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};
use crate::grade::read::{Lines, Passage, ReadError};

/// Follows a list in blocks of `limit` bytes, and reads at most one block past a problem. The
/// input's last `tail` bytes, where a response has its final answer, are never split between
/// blocks.
pub fn follow<'a, G: Game>(
    game: &'a G,
    lines: &mut Lines,
    limit: usize,
    tail: usize,
) -> Result<Run<'a, G>, ReadError> {
    let mut list = LongList::new(game);
    loop {
        list.play_plain_lines(lines)?;
        let is_far_from_end = lines.has_more_than(limit + tail)?;
        let held = match lines.hold(if is_far_from_end { limit } else { limit + tail }) {
            Err(ReadError::LineTooLong(_)) if list.has_problem() => return Ok(list.pass.finish()),
            other => other?,
        };
        let text = response::tidied(held.passage());
        let text = Passage { text: &text, ..held.passage() };
        let last_read = list.read(text);
        if !text.goes_on || list.has_problem() {
            return Ok(advice::with_names(list.pass.finish(), last_read));
        }
    }
}

/// The answer so far.
struct LongList<'a, G: Game> {
    game: &'a G,
    pass: Pass<'a, G>,
    mark: Mark,
    /// True until `mark` closes. Until then, all further input is part of this answer.
    is_open: bool,
}

impl<'a, G: Game> LongList<'a, G> {
    fn new(game: &'a G) -> Self {
        Self { game, pass: Pass::new(game), mark: Mark::None, is_open: true }
    }

    /// Whether the run has stopped. An open `<think>` does not count, since it may yet close.
    fn has_problem(&self) -> bool {
        self.pass.run.is_stopped() && self.mark != Mark::Thought
    }

    fn play_plain_lines(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        while self.is_open && !self.pass.run.is_stopped() {
            if lines.skim(|text| self.pass.play_remembered(text))? {
                continue;
            }
            let Some((number, line)) = lines.peek()? else { break };
            let mut mark = self.mark;
            let keeps_mark = mark.advance_to_close(&line).is_none() && mark == self.mark;
            if !keeps_mark || marks::may_have_mark(&line) || !self.pass.read_if_plain(number, &line)
            {
                break;
            }
            lines.next()?;
        }
        Ok(())
    }

    /// Reads `block`, and returns the part of it that was taken as the answer.
    fn read<'t>(&mut self, mut block: Passage<'t>) -> &'t str {
        let mut last_read = "";
        if self.is_open && !matches!(self.mark, Mark::None | Mark::Label) {
            let Some(close) = self.mark.advance_to_close(block.text) else {
                return self.go_on(block);
            };
            let inside = Passage { text: &block.text[..close.start], goes_on: false, ..block };
            last_read = self.go_on(inside);
            block = block.skip(close.end);
            self.close();
        }
        if let Some(answer) = self.later_answer(block) {
            self.pass = response::read(self.game, &answer);
            (self.mark, self.is_open) = (answer.part.mark, answer.part.goes_on());
            answer.part.text()
        } else if self.is_open {
            self.go_on(block)
        } else {
            last_read
        }
    }

    /// Reads `more` as a continuation of the list, and returns its text.
    fn go_on<'t>(&mut self, more: Passage<'t>) -> &'t str {
        match self.mark {
            Mark::Thought => {}
            Mark::Box { .. } => {
                let text = marks::without_layout(more.text);
                self.pass = readings::best(&self.pass, Passage { text: &text, ..more });
            }
            _ => self.pass = readings::best(&self.pass, more),
        }
        more.text
    }

    fn close(&mut self) {
        match self.mark {
            Mark::Thought => *self = Self::new(self.game),
            // The fence held only the first steps of the list.
            Mark::Fence if !self.pass.run.is_solved() => self.mark = Mark::None,
            _ => self.is_open = false,
        }
    }

    /// The answer in `text`, if it takes the place of this list.
    fn later_answer<'t>(&self, text: Passage<'t>) -> Option<Answer<'t>> {
        let (later, whole) = (answer::choose(self.game, text), Part::whole(text));
        if marks::after_thoughts(whole).is_some() {
            // A `</think>` follows, so the list so far was only a thought.
            return Some(later);
        }
        match (self.mark, later.part.mark) {
            // Tags are the strongest mark.
            (_, Mark::Thought | Mark::Tags) => Some(later),
            (Mark::Tags, _) => None,
            // This list was one attempt, so a fence after it is another, right or wrong.
            (Mark::Fence, Mark::None) => {
                answer::fences_with_answers(self.game, whole).pop().map(Answer::new)
            }
            (_, Mark::None) => None,
            // A fence is the weakest mark, so it does not replace a list or a box.
            (Mark::List { .. } | Mark::Box { .. }, Mark::Fence) => None,
            _ => Some(later),
        }
    }
}
