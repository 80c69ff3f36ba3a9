//! Input that is too long to hold, which is a program's list. This stands in for
//! [`response::follow_text`], and takes turns at two things:
//!
//! - Lines that have only exact moves are played as they come.
//! - From any other line on, as much as may be is held, and treated like a short response. If that
//!   marks an answer, the list starts afresh there. Otherwise it is more of the list so far.

use super::answer::{self, Answer};
use super::pass::Pass;
use super::run::Run;
use super::{advice, readings, response};
use crate::game::Game;
use crate::read::marks::{self, Mark, Part};
use crate::read::{Lines, Passage, ReadError};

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
        let held = lines.hold(if is_far_from_end { limit } else { limit + tail })?;
        let text = response::tidied(held.passage());
        let text = Passage { text: &text, ..held.passage() };
        let last_read = list.read(text);
        if !text.goes_on || (list.pass.run.is_stopped() && list.mark != Mark::Thought) {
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

    fn play_plain_lines(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        while self.is_open && !self.pass.run.is_stopped() {
            if lines.skim(|number, text| self.pass.play_remembered(number, text))? {
                continue;
            }
            let Some((number, line)) = lines.peek()? else { break };
            let (line, mut mark) = (String::from_utf8_lossy(line), self.mark);
            let keeps_mark = mark.find_close(&line).is_none() && mark == self.mark;
            if !keeps_mark || marks::may_have_mark(&line) || !self.pass.read_if_plain(number, &line)
            {
                break;
            }
            lines.next()?;
        }
        Ok(())
    }

    /// Gives the part of `text` that it took for the answer.
    fn read<'t>(&mut self, text: Passage<'t>) -> &'t str {
        let (own, others) = self.split(text);
        if let Some(answer) = others.and_then(|others| self.later_answer(others)) {
            self.pass = response::read(self.game, &answer);
            (self.mark, self.is_open) = (answer.part.mark, answer.part.goes_on());
            return answer.part.text();
        }
        let Some(own) = own else { return "" };
        self.is_open = own.goes_on;
        self.pass = match self.mark {
            Mark::Box(_) => {
                let text = marks::without_layout(own.text);
                readings::best(&self.pass, Passage { text: &text, ..own })
            }
            _ => readings::best(&self.pass, own),
        };
        own.text
    }

    /// The part of `text` that goes on with this list, and the part in which another may start.
    fn split<'t>(&mut self, text: Passage<'t>) -> (Option<Passage<'t>>, Option<Passage<'t>>) {
        if !self.is_open {
            return (None, Some(text));
        }
        match (self.mark.find_close(text.text), self.mark) {
            (_, Mark::None | Mark::Label) => (Some(text), Some(text)),
            (None, _) => (Some(text), None),
            (Some(close), Mark::Thought) => (None, Some(text.from(close.start))),
            (Some(close), _) => {
                let own = Passage { text: &text.text[..close.start], goes_on: false, ..text };
                (Some(own), Some(text.from(close.end)))
            }
        }
    }

    /// The answer in `text`, if [`answer::choose`] would take it rather than this list.
    fn later_answer<'t>(&self, text: Passage<'t>) -> Option<Answer<'t>> {
        let (later, whole) = (answer::choose(self.game, text), Part::whole(text));
        let is_chosen = match (self.mark, later.part.mark) {
            _ if marks::after_thoughts(whole).is_some() => true,
            (_, Mark::Thought | Mark::Tags) => true,
            (Mark::Fence, Mark::None) => {
                // This list was one attempt, so a fence after it is another.
                let mut fences = marks::fences(whole).into_iter();
                return fences.rfind(|&fence| answer::counts(self.game, fence)).map(Answer::new);
            }
            (Mark::Tags, _) | (_, Mark::None) | (Mark::List(_) | Mark::Box(_), Mark::Fence) => {
                false
            }
            _ => true,
        };
        is_chosen.then_some(later)
    }
}
