//! Input that is too long to hold, which is a program's list. This stands in for
//! [`response::follow_text`], and takes turns at two things:
//!
//! - Lines that have only exact moves are played as they come.
//! - From any other line on, a block of text is held, and treated like a short response. If it
//!   marks an answer, the list starts afresh there. Otherwise it is more of the list so far.
//!
//! A block cannot look back into the ones before it. So a mark that is open runs to its close, with
//! no other looked for inside it, and a box or a list in a later block is not joined to this one.

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{advice, readings, response};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};
use crate::grade::read::{Lines, Passage, ReadError};

/// It holds `limit` bytes at a time, and reads no further than that past a problem. The input's
/// last `tail` bytes, where a response has its final answer, are never cut in two.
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
    /// Until its mark closes, all that comes belongs to it.
    is_open: bool,
}

impl<'a, G: Game> LongList<'a, G> {
    fn new(game: &'a G) -> Self {
        Self { game, pass: Pass::new(game), mark: Mark::None, is_open: true }
    }

    /// An open thought is none, since it may yet close.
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

    /// Gives the part of the `block` that it took for the answer.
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

    /// Reads more of the list, and gives that text back.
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
            // It was only the first steps of the list.
            Mark::Fence if !self.pass.run.is_solved() => self.mark = Mark::None,
            _ => self.is_open = false,
        }
    }

    /// The answer in `text`, if it takes the place of this list.
    fn later_answer<'t>(&self, text: Passage<'t>) -> Option<Answer<'t>> {
        let (later, whole) = (answer::choose(self.game, text), Part::whole(text));
        if marks::after_thoughts(whole).is_some() {
            // This list was only a thought.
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
            // A fence is the weakest.
            (Mark::List { .. } | Mark::Box { .. }, Mark::Fence) => None,
            _ => Some(later),
        }
    }
}
