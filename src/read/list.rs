//! From a file to its moves. Text around the moves is skipped; text among them is an error.

use std::io::Read;

use super::decode::{Lines, ReadError};
use super::line::{self, Line};
use super::memo::Memo;
use super::phrase::{Claim, Vocabulary};
use super::prose::Prose;
use crate::text::Excerpt;

/// A line that had to be a move, and is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub line: u64,
    /// The line in short, or what is wrong with it.
    pub what: String,
}

/// Lines of other text before the first move or after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub first: Unreadable,
    pub lines: u64,
}

/// What a file held besides its moves.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    pub before: Option<Skipped>,
    pub after: Option<Skipped>,
    pub says_impossible: bool,
    pub unreadable: Option<Unreadable>,
}

/// Calls `play` with each move and its line number, until it returns false.
pub fn read(
    input: impl Read,
    grammar: Vocabulary,
    play: impl FnMut(&Claim, u64) -> bool,
) -> Result<Remarks, ReadError> {
    let mut lines = Lines::new(input)?;
    let mut reader = Reader::new(grammar, play);
    while !reader.stopped
        && let Some((number, line)) = lines.next()?
    {
        reader.line(number, line);
        reader.skim(&mut lines);
    }
    Ok(reader.finish())
}

struct Reader<'n, Play> {
    grammar: Vocabulary<'n>,
    play: Play,
    memo: Memo,
    remarks: Remarks,
    any_moves: bool,
    stopped: bool,
    /// An open bracket and what has followed it, with the line it is on.
    unclosed: Option<(u64, String)>,
}

impl<'n, Play: FnMut(&Claim, u64) -> bool> Reader<'n, Play> {
    fn new(grammar: Vocabulary<'n>, play: Play) -> Self {
        let (memo, remarks) = (Memo::new(), Remarks::default());
        Self { grammar, play, memo, remarks, any_moves: false, stopped: false, unclosed: None }
    }

    /// Plays on through lines that have been read before.
    #[inline(never)]
    fn skim(&mut self, lines: &mut Lines) {
        if self.stopped || self.remarks.after.is_some() || self.unclosed.is_some() {
            return;
        }
        lines.skim(
            #[inline(always)]
            |number, text| {
                let (claim, len) = self.memo.recall(text)?;
                if (self.play)(claim, number) {
                    return Some(len);
                }
                self.stopped = true;
                None
            },
        );
    }

    fn line(&mut self, number: u64, bytes: &[u8]) {
        if bytes.ends_with(&[0]) {
            let what = "it is binary data; save the list as plain text (UTF-8 or UTF-16)".into();
            return self.reject(Unreadable { line: number, what });
        }
        let own_text = String::from_utf8_lossy(bytes);
        let (opened_on, joined) = match self.unclosed.take() {
            Some((line, earlier)) => (line, Some(earlier + &own_text)),
            None => (number, None),
        };
        let text = joined.as_deref().unwrap_or(&own_text);
        let line_of = |tail: &str| {
            if tail.len() > own_text.len() { opened_on } else { number }
        };

        let (mut moves, mut last) = (0, None);
        let line = line::read(self.grammar, text, |claim, tail| {
            (moves, last) = (moves + 1, claim.known());
            self.claim(claim, line_of(tail));
        });
        if let (1, Some(only), Line::Moves, None) = (moves, last, &line, &joined) {
            self.memo.remember(bytes, only);
        }
        match line {
            Line::Moves => {}
            Line::Unclosed(tail) => self.unclosed = Some((line_of(tail), tail.into())),
            Line::Other(prose) => self.prose(prose, number, || {
                let hint =
                    if str::from_utf8(bytes).is_ok() { "" } else { " (save the file as UTF-8)" };
                format!("{}{hint}", Excerpt(own_text.trim()))
            }),
        }
    }

    fn prose(&mut self, prose: Prose, line: u64, what: impl FnOnce() -> String) {
        let skipped = match prose {
            Prose::Nothing => return,
            Prose::Impossible if !self.any_moves => {
                self.remarks.says_impossible = true;
                // The line before this tool's verdict is its reason, not stray text.
                self.remarks.before.take_if(|text| text.lines == 1 && text.first.line + 1 == line);
                return;
            }
            Prose::Plain | Prose::Mention if !self.any_moves => &mut self.remarks.before,
            Prose::Plain | Prose::Impossible => &mut self.remarks.after,
            Prose::Mention | Prose::Garbled => {
                return self.reject(Unreadable { line, what: what() });
            }
            Prose::OtherColumns => {
                let what = what() + " (put the columns in the order disk, from, to)";
                return self.reject(Unreadable { line, what });
            }
        };
        skipped
            .get_or_insert_with(|| Skipped { first: Unreadable { line, what: what() }, lines: 0 })
            .lines += 1;
    }

    fn claim(&mut self, claim: &Claim, line: u64) {
        self.any_moves = true;
        if let Some(between) = self.remarks.after.take() {
            self.reject(between.first);
        }
        self.stopped = self.stopped || !(self.play)(claim, line);
    }

    fn reject(&mut self, unreadable: Unreadable) {
        if !self.stopped {
            self.stopped = true;
            self.remarks.unreadable = Some(unreadable);
        }
    }

    fn finish(mut self) -> Remarks {
        if let Some((line, text)) = self.unclosed.take() {
            let what =
                format!("{} (the file ends before the bracket closes)", Excerpt(text.trim()));
            self.reject(Unreadable { line, what });
        }
        if !self.any_moves
            && !self.remarks.says_impossible
            && !self.stopped
            && let Some(all_there_is) = self.remarks.before.take()
        {
            self.reject(all_there_is.first);
        }
        self.remarks
    }
}
