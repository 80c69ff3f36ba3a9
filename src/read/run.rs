//! A run of moves, or of states. Text around it is skipped; text within it is an error.

use super::Claim;
use crate::text::Excerpt;

/// Whoever replays a list. Each method says whether to go on.
pub trait Listener {
    fn play(&mut self, claim: &Claim, line: u64) -> bool;

    /// `state` is spelled as a template's `{state}` would spell it.
    fn show(&mut self, state: &str, shown: Shown, line: u64) -> bool;
}

/// Why a list shows a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// Beside its moves, in one of this tool's own notations.
    InPassing,
    /// In a template's field, which has to be true.
    AsField,
    /// In place of a move.
    AsMove,
}

/// A line worth telling the user about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub line: u64,
    /// The line in short.
    pub text: String,
}

impl Remark {
    pub fn new(line: u64, text: &str) -> Self {
        Self { line, text: Excerpt::of(text.trim()) }
    }
}

/// A line that had to be a move, and is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub remark: Remark,
    /// What would make it readable.
    pub advice: &'static str,
}

/// An answer that has been read to its end.
pub struct Reading<L> {
    pub listener: L,
    pub unreadable: Option<Unreadable>,
    pub skipped: Option<Remark>,
    pub false_count: Option<Remark>,
    pub says_impossible: Option<Remark>,
}

const BETWEEN_MOVES: &str = "text between moves needs a # before it; if it is a move, --names or --template can say how to read it";

pub struct Run<L> {
    pub listener: L,
    /// How many moves or states it has had.
    pub len: u64,
    /// The first text before it, and the first since its latest move or state.
    pub before: Option<Remark>,
    pub after: Option<Remark>,
    pub unreadable: Option<Unreadable>,
    pub is_stopped: bool,
}

impl<L> Run<L> {
    pub fn new(listener: L) -> Self {
        Self { listener, len: 0, before: None, after: None, unreadable: None, is_stopped: false }
    }

    pub fn skip(&mut self, text: Remark) {
        let first = if self.len == 0 { &mut self.before } else { &mut self.after };
        first.get_or_insert(text);
    }

    pub fn reject(&mut self, remark: Remark, advice: &'static str) {
        if !self.is_stopped {
            self.is_stopped = true;
            self.unreadable = Some(Unreadable { remark, advice });
        }
    }

    /// Goes on by one move or state, which `tell` hands to the listener.
    pub fn extend(&mut self, tell: impl FnOnce(&mut L) -> bool) {
        if let Some(between) = self.after.take() {
            self.reject(between, BETWEEN_MOVES);
        }
        self.len += 1;
        self.is_stopped = self.is_stopped || !tell(&mut self.listener);
    }

    pub fn finish(self) -> Reading<L> {
        let Self { listener, unreadable, before, after, .. } = self;
        Reading {
            listener,
            unreadable,
            skipped: before.or(after),
            false_count: None,
            says_impossible: None,
        }
    }
}
