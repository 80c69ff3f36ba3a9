//! One pass over an answer: the reader parses each line, and a [`Reading`] decides how to apply the
//! result to a [`Run`].

use super::Advice;
use super::as_written::AsWritten;
use super::by_states::ByStates;
use super::by_wording::ByWording;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::{Item, Meaning, Memo, Passage, Reader, Statement, Vocabulary};

#[derive(Clone)]
pub enum Reading<'a, G: Game> {
    AsWritten(AsWritten),
    ByWording(ByWording),
    ByStates(ByStates<'a, G>),
}

#[derive(Clone)]
pub struct Pass<'a, G: Game> {
    reader: Reader<'a>,
    pub reading: Reading<'a, G>,
    pub run: Run<'a, G>,
    /// True once [`ByStates`] has been tried, so that it is not retried on the rest of a long list.
    pub has_tried_states: bool,
    memo: Memo,
}

impl<'a, G: Game> Pass<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            reader: Reader::new(Vocabulary::of(game)),
            reading: Reading::AsWritten(AsWritten::default()),
            run: Run::new(game),
            has_tried_states: false,
            memo: Memo::default(),
        }
    }

    /// A copy of this pass that continues with another `reading`.
    pub fn with(&self, reading: Reading<'a, G>) -> Self {
        Self { reading, memo: Memo::default(), ..self.clone() }
    }

    pub fn read(&mut self, mut rest: Passage) {
        while !self.is_over() {
            let (lines, bytes) = self.play_remembered(rest.text.as_bytes());
            (rest.line, rest.text) = (rest.line + lines, &rest.text[bytes..]);
            match rest.take_line() {
                Some((number, line)) if line.ends_with('\0') => {
                    let advice = Advice::Fixed("save the list as plain text, in UTF-8 or UTF-16");
                    return self.run.reject(&Item::new(number, "it is binary data"), advice);
                }
                Some((number, line)) => {
                    let items = self.reader.read(number, line);
                    self.follow(&items);
                    self.remember(line, &items);
                }
                None if rest.goes_on => return,
                None => {
                    let items = self.reader.finish();
                    return self.follow(&items);
                }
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
    pub fn stands(&self, goes_on: bool) -> bool {
        match &self.reading {
            Reading::AsWritten(_) => true,
            Reading::ByWording(reading) => reading.is_repeated(),
            Reading::ByStates(reading) => reading.stands(&self.run, goes_on),
        }
    }

    /// Whether any line held a move, even one in doubt or in another language.
    pub fn has_met_move(&self) -> bool {
        self.reader.has_met_move || matches!(self.reading, Reading::ByWording(_))
    }

    /// The finished run, supposing that the list ends here.
    pub fn finish(&self) -> Run<'a, G> {
        match &self.reading {
            Reading::ByStates(reading) => reading.finish(&self.run),
            _ => self.run.clone().finish(),
        }
    }

    fn follow(&mut self, items: &[(Item, Meaning)]) {
        for (item, meaning) in items {
            if self.is_over() {
                return;
            }
            match &mut self.reading {
                Reading::AsWritten(reading) => reading.follow(&mut self.run, item, meaning),
                Reading::ByWording(reading) => reading.follow(&mut self.run, item, meaning),
                Reading::ByStates(reading) => reading.follow(&mut self.run, item, meaning),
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

    /// The fast path: plays lines from the start of `text` for as long as they are in the memo.
    /// Returns how many lines and how many bytes it consumed.
    pub fn play_remembered(&mut self, text: &[u8]) -> (u64, usize) {
        // A lone number just before this line has to be checked against the step's number, and only
        // the slow path does that.
        let follows_number = self.run.last_count.is_some();
        if self.run.is_stopped() || follows_number || !self.reader.is_at_rest() {
            return (0, 0);
        }
        let (mut lines, mut rest) = (0, text);
        while let Some((written, len)) = self.memo.recall(rest) {
            if !self.run.replay.play(written, 0) {
                // Leave this line to the slow path, which has the line number and the text that the
                // error message needs.
                self.run.replay.illegal = None;
                break;
            }
            (lines, rest) = (lines + 1, &rest[len..]);
        }
        (lines, text.len() - rest.len())
    }

    /// Reads `line` if it is plain, and returns whether it was. A plain line has exact moves and
    /// nothing else, so every reading treats it the same way.
    pub fn read_if_plain(&mut self, number: u64, line: &str) -> bool {
        let mut reader = self.reader.clone();
        let items = reader.read(number, line);
        let is_move = |each: &Statement| matches!(each, Statement::Move(_) | Statement::Step(_));
        for (_, meaning) in &items {
            if !meaning.is_exact() || !meaning.statements.iter().all(is_move) {
                return false;
            }
        }
        self.reader = reader;
        self.follow(&items);
        self.remember(line, &items);
        true
    }
}
