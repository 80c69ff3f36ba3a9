//! What may stand before, between and after an answer's moves.

use super::counts::Counts;
use super::run::{Listener, Reading, Remark, Run, Shown};
use super::said::{Kind, Line};
use super::{Dialect, Said, Vocabulary, states};
use crate::notation::IMPOSSIBLE;

const IF_A_MOVE: &str = "if it is one, --names or --template can say how to read it";

pub struct Order<'a, L> {
    vocabulary: Vocabulary<'a>,
    new_listener: &'a dyn Fn() -> L,
    pub moves: Run<L>,
    /// Pitchers' states from the start on, with the latest, in case there are no moves.
    states: Option<(Run<L>, String)>,
    first_state: Option<Remark>,
    counts: Counts,
    says_impossible: Option<Remark>,
    lines: u64,
    /// A wordy first line, and how wordy the moves have been.
    wordy: Option<(Line, Remark)>,
    wordiness: usize,
    /// A comment since the latest move, which could be a move itself.
    comment: Option<Remark>,
}

impl<'a, L: Listener> Order<'a, L> {
    pub fn new(vocabulary: Vocabulary<'a>, new_listener: &'a dyn Fn() -> L) -> Self {
        Self {
            vocabulary,
            new_listener,
            moves: Run::new(new_listener()),
            states: None,
            first_state: None,
            counts: Counts::default(),
            says_impossible: None,
            lines: 0,
            wordy: None,
            wordiness: 0,
            comment: None,
        }
    }

    /// Whether the next move would simply be played, with nothing else to settle.
    pub fn is_ready(&self) -> bool {
        let is_waiting =
            self.moves.after.is_some() || self.counts.is_waiting() || self.comment.is_some();
        self.moves.len > 0 && !self.moves.is_stopped && !is_waiting
    }

    pub fn follow(&mut self, line: Line, number: u64, text: &str) {
        let remark = || Remark::new(number, text);
        self.lines += 1;
        match line.kind {
            Kind::Wordy if self.moves.len == 0 => {
                if let Some((_, title)) = self.wordy.replace((line, remark())) {
                    self.skip(title);
                }
            }
            Kind::Wordy if line.wordiness > self.wordiness => self.skip(remark()),
            Kind::Plain | Kind::Wordy => {
                if line.has_move() {
                    self.settle_wordy(line.wordiness);
                    self.wordiness = self.wordiness.max(line.wordiness);
                }
                self.tell(&line.said, number);
            }
            Kind::State => {
                self.tell(&line.said, number);
                self.first_state.get_or_insert_with(remark);
            }
            Kind::Count(count) => {
                if let Some(displaced) = self.counts.note(count, remark(), self.moves.len) {
                    self.skip(displaced);
                }
            }
            Kind::Impossible => {
                if text.trim() == IMPOSSIBLE && self.lines == 2 && self.moves.len == 0 {
                    // The line before this tool's own verdict is its reason.
                    self.moves = Run::new((self.new_listener)());
                }
                self.says_impossible.get_or_insert_with(remark);
            }
            Kind::Comment { is_like_move: true } => _ = self.comment.get_or_insert_with(remark),
            Kind::Comment { is_like_move: false } => {}
            Kind::Text => self.skip(remark()),
            Kind::Doubt => self.moves.reject(remark(), IF_A_MOVE),
            Kind::Unclosed => {
                self.moves.reject(remark(), "close its bracket, and give an object one list only")
            }
        }
    }

    /// A wordy first line is a move if the next move takes as many words, and otherwise a title.
    fn settle_wordy(&mut self, wordiness: usize) {
        match self.wordy.take() {
            Some((line, remark)) if line.wordiness <= wordiness => {
                self.tell(&line.said, remark.line)
            }
            Some((_, title)) => self.skip(title),
            None => {}
        }
    }

    fn tell(&mut self, said: &[Said], line: u64) {
        for said in said {
            match said {
                Said::Move(claim) => {
                    self.comment = None;
                    if let Some(stray) = self.counts.stray(self.moves.len) {
                        self.moves.reject(stray, "a number between moves must be the step's");
                    }
                    self.moves.extend(|listener| listener.play(claim, line));
                }
                Said::State { spelled, is_own_notation } => {
                    if self.moves.len == 0 {
                        self.tell_state(spelled, line);
                    }
                    if *is_own_notation && !self.moves.is_stopped {
                        self.moves.listener.show(spelled, Shown::InPassing, line);
                    }
                }
            }
        }
    }

    /// Follows what may turn out to be a list of states. A state may be repeated.
    fn tell_state(&mut self, state: &str, line: u64) {
        let Dialect::Pitchers { start, .. } = self.vocabulary.dialect else {
            return;
        };
        match &mut self.states {
            Some((_, latest)) if latest == state => {}
            Some((states, latest)) => {
                states.extend(|listener| listener.show(state, Shown::AsMove, line));
                *latest = state.into();
            }
            None if state == states::spell_contents(start, &self.vocabulary) => {
                let before = self.moves.before.clone().or(self.first_state.clone());
                let states = Run { len: 1, before, ..Run::new((self.new_listener)()) };
                self.states = Some((states, state.into()));
            }
            None => {}
        }
    }

    fn skip(&mut self, text: Remark) {
        if let Some((states, _)) = &mut self.states {
            states.skip(text.clone());
        }
        self.moves.skip(text);
    }

    pub fn finish(mut self) -> Reading<L> {
        self.settle_wordy(usize::MAX);
        if let Some(comment) = self.comment {
            self.moves.reject(comment, "a comment after the last move must not look like one");
        }
        let Self { mut moves, states, first_state, counts, says_impossible, .. } = self;
        let mut reading = match states {
            _ if moves.is_stopped => moves.finish(),
            Some((states, _)) if moves.len == 0 && states.len > 1 => states.finish(),
            _ if moves.len == 0 && says_impossible.is_some() => moves.finish(),
            _ => {
                // Text with no moves in it is no answer.
                if moves.len == 0
                    && let Some(all_there_is) = moves.before.take().or(first_state)
                {
                    moves.reject(all_there_is, IF_A_MOVE);
                }
                Reading { false_count: counts.false_one(moves.len), ..moves.finish() }
            }
        };
        reading.says_impossible = says_impossible;
        reading
    }
}
