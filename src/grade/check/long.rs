//! Checks input that is too long to hold in memory, which is a list that a program wrote. Its head
//! is a response like any other, and settles where the answer begins and how it is read. The rest
//! streams through that reading. Anything there that could change the choice is an error.

use anyhow::Result;

use super::pass::Pass;
use super::run::Run;
use super::{Show, advice, answer, contents, response};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};
use crate::grade::read::{Lines, Passage, ReadError};

/// How many bytes of the rest are searched for marks at a time.
const BLOCK: usize = 64 << 10;

/// How many blocks are searched after a problem. A program that is stuck in a loop never ends its
/// list, and must still get a verdict.
const BLOCKS_PAST_PROBLEM: usize = (256 << 20) / BLOCK;

pub fn follow<'a, G: Game>(
    run: Run<'a, G>,
    lines: &mut Lines,
    head_len: usize,
    show: Show<G::State>,
) -> Result<Run<'a, G>> {
    let mut list = LongList::new(run, &lines.hold(head_len)?.text)?;
    let mut blocks_past_problem = 0;
    while lines.has_more_than(0)? && blocks_past_problem < BLOCKS_PAST_PROBLEM {
        list.pass.run.show_if_many(show)?;
        if list.is_open && lines.skim(|line, text| list.pass.play_remembered(line, text))? {
            continue;
        }
        let block = lines.hold(BLOCK.min(head_len));
        if list.pass.run.is_stopped() {
            blocks_past_problem += 1;
            // An endless line, or binary data, holds no answer.
            if !block.as_ref().is_ok_and(|block| !block.text.contains('\0')) {
                break;
            }
        }
        list.read(block?.passage())?;
    }
    Ok(list.pass.finish())
}

struct LongList<'a, G: Game> {
    pass: Pass<'a, G>,
    mark: Mark,
    /// Whether the answer has yet to end.
    is_open: bool,
    /// Whether the next code fence only closes one that is around the answer's own mark.
    is_in_fence: bool,
}

impl<'a, G: Game> LongList<'a, G> {
    fn new(run: Run<'a, G>, head: &str) -> Result<Self, ReadError> {
        let head = response::tidied(head);
        let answer = answer::choose(run.replay.game, &head);
        if answer.passed_over.iter().any(|part| part.mark == Mark::Label) {
            // The list that belongs to this label may yet come.
            return Err(ReadError::LateMark);
        }
        let Part { mark, end, is_closed, .. } = answer.part;
        let last_fence = marks::fences(Part::whole(&head)).pop();
        let mut pass = response::read(run, &answer);
        pass.run = advice::with_names(pass.run, answer.part.text());
        let has_no_end = mark == Mark::Steps || (!is_closed && end == head.len());
        Ok(Self {
            pass,
            mark,
            is_open: has_no_end && !answer.is_void,
            is_in_fence: mark != Mark::Fence && last_fence.is_some_and(|fence| !fence.is_closed),
        })
    }

    fn read(&mut self, mut block: Passage) -> Result<(), ReadError> {
        block.text = marks::without_end_marks(block.text);
        if self.is_open {
            let close = self.mark.advance_to_close(block.text);
            self.is_open = close.is_none();
            let close = close.unwrap_or(block.text.len()..block.text.len());
            let inside = Passage { text: &block.text[..close.start], ..block };
            self.ensure_no_mark(inside)?;
            self.pass.read(inside);
            block = block.skip(close.end);
        } else if self.mark == Mark::Tags && self.mark.advance_to_close(block.text).is_some() {
            // This closes a second answer, which seemed to be cut off.
            return Err(ReadError::LateMark);
        }
        self.ensure_no_mark(block)?;
        let may_count = self.mark != Mark::Tags && !self.pass.run.is_stopped();
        if may_count && contents::holds_answer(self.pass.run.replay.game, Part::whole(block.text)) {
            return Err(ReadError::LateMark);
        }
        Ok(())
    }

    fn ensure_no_mark(&mut self, mut text: Passage) -> Result<(), ReadError> {
        if self.is_in_fence
            && let Some(close) = Mark::Fence.advance_to_close(text.text)
        {
            self.is_in_fence = false;
            self.ensure_no_mark(Passage { text: &text.text[..close.start], ..text })?;
            text = text.skip(close.end);
        }
        if marks::has_mark(text.text) { Err(ReadError::LateMark) } else { Ok(()) }
    }
}
