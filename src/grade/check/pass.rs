//! One pass over an answer: the reader parses each line, and a [`Reading`] decides how to apply the
//! result to a [`Run`].

use super::Warning;
use super::as_written::AsWritten;
use super::by_states::{ByStates, whole_states};
use super::by_wording::ByWording;
use super::remarks::Remarks;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::{
    Item, Kind, Meaning, Memo, Passage, Reader, Statement, Vocabulary, skips_steps,
};

#[derive(Clone)]
pub enum Reading<'a, G: Game> {
    AsWritten(AsWritten),
    ByWording(ByWording),
    ByStates(ByStates<'a, G>),
}

pub struct Pass<'a, G: Game> {
    reader: Reader<'a>,
    pub reading: Reading<'a, G>,
    pub run: Run<'a, G>,
    remarks: Remarks,
    memo: Memo,
}

impl<'a, G: Game> Pass<'a, G> {
    pub fn new(run: Run<'a, G>, reading: Reading<'a, G>) -> Self {
        let reader = Reader::new(Vocabulary::of(run.replay.game));
        Self { reader, reading, run, remarks: Remarks::default(), memo: Memo::default() }
    }

    pub fn as_written(run: Run<'a, G>) -> Self {
        Self::new(run, Reading::AsWritten(AsWritten::default()))
    }

    pub fn read(&mut self, mut rest: Passage) {
        while !self.is_over() {
            let (lines, bytes) = self.play_remembered(rest.line, rest.text.as_bytes());
            (rest.line, rest.text) = (rest.line + lines, &rest.text[bytes..]);
            let Some((number, line)) = rest.take_piece(&self.reader.vocabulary) else { return };
            if line.ends_with('\0') {
                return self.run.reject_zero_byte(number);
            }
            let (moves, step_indent) = (self.run.replay.moves, self.reader.step_indent);
            self.remarks.note_line(line, moves);
            let items = self.reader.read(number, line);
            self.follow(&items);
            if self.reader.step_indent != step_indent {
                // A line under a step may mean something else than it does elsewhere.
                self.memo = Memo::default();
            } else if self.run.replay.moves > moves {
                self.remember(line, &items);
            }
        }
    }

    /// Whether the run has stopped at a problem, and no later line could change the outcome.
    fn is_over(&self) -> bool {
        self.run.is_stopped()
            && match &self.reading {
                Reading::AsWritten(_) => !self.run.may_have_met_reason(),
                Reading::ByWording(reading) => !reading.awaits_second_line(),
                Reading::ByStates(reading) => !reading.awaits_start(),
            }
    }

    /// Whether the text so far supports this pass's reading.
    pub fn may_stand(&self) -> bool {
        match &self.reading {
            Reading::AsWritten(_) => true,
            Reading::ByWording(reading) => reading.is_repeated(),
            Reading::ByStates(reading) => reading.may_stand(&self.run),
        }
    }

    /// Whether any line held a move, even one in doubt or in another language.
    pub fn has_met_move(&self) -> bool {
        self.reader.has_met_move || matches!(self.reading, Reading::ByWording(_))
    }

    /// The finished run, supposing that the list ends here.
    pub fn finish(&self) -> Run<'a, G> {
        let mut pass = Self {
            reader: self.reader.clone(),
            reading: self.reading.clone(),
            run: self.run.clone(),
            remarks: self.remarks,
            memo: Memo::default(),
        };
        let last_items = pass.reader.finish();
        pass.follow(&last_items);
        match pass.reading {
            Reading::ByStates(reading) => reading.finish(pass.run),
            _ => pass.run.finish(),
        }
    }

    fn follow(&mut self, items: &[(Item, Meaning)]) {
        for (item, meaning) in items {
            if self.is_over() {
                return;
            }
            if meaning.moves().count() > 1 {
                self.run.may_have_columns |= skips_steps(&item.text, &self.reader.vocabulary);
            }
            let is_remark = self.remarks.is_remark(&self.run, item, meaning);
            let has_state = || whole_states(self.run.replay.game, meaning) > 0;
            match &mut self.reading {
                // In a list of states, a line with a state is in the list's own wording.
                Reading::ByStates(reading) if !is_remark || has_state() => {
                    reading.follow(&mut self.run, item, meaning);
                }
                Reading::AsWritten(reading) if !is_remark => {
                    reading.follow(&mut self.run, item, meaning)
                }
                Reading::ByWording(reading) if !is_remark => {
                    reading.follow(&mut self.run, item, meaning)
                }
                _ => self.run.skip(item),
            }
            match meaning.skipped {
                Some(Kind::Text) => self.run.warn(Warning::SkippedText, item),
                Some(_) => self.run.skip(item),
                None => {}
            }
        }
    }

    /// Caches a line that has one move, if the line would always be played the same way.
    fn remember(&mut self, line: &str, items: &[(Item, Meaning)]) {
        let [(_, meaning)] = items else { return };
        let is_always_played = match &self.reading {
            Reading::ByStates(_) => meaning.is_exact(),
            Reading::ByWording(reading) if reading.is_in_wording(meaning) => reading.is_repeated(),
            _ => meaning.makes_moves() && !meaning.may_be_title,
        };
        if !is_always_played || !self.reader.last_line_stands_alone {
            return;
        }
        match meaning.statements[..] {
            [Statement::Move(written)] => self.memo.remember(line, None, written),
            [Statement::Step(step), Statement::Move(written)] => {
                self.memo.remember(line, Some(step), written);
            }
            _ => {}
        }
    }

    /// The fast path: plays lines from the start of `text`, which is on `line`, for as long as they
    /// are in the memo. Returns how many lines and how many bytes it consumed.
    pub fn play_remembered(&mut self, line: u64, text: &[u8]) -> (u64, usize) {
        // A lone number just before this line has to be checked against the step's number, and only
        // the slow path does that.
        let follows_number = self.run.last_count.is_some();
        if self.run.is_stopped() || follows_number || !self.reader.is_at_rest() {
            return (0, 0);
        }
        let (mut lines, mut rest, mut last) = (0, text, None);
        while let Some((written, len)) = self.memo.recall(rest) {
            if !self.run.replay.play(written, line + lines) {
                // Leave this line to the slow path, which has the text that the message needs.
                self.run.replay.illegal = None;
                break;
            }
            (lines, rest, last) = (lines + 1, &rest[len..], Some(written));
        }
        self.reader.step_move = last.copied().or(self.reader.step_move);
        (lines, text.len() - rest.len())
    }
}
