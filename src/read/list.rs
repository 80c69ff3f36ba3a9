//! The lines of an answer, in order: what may stand before, between and after its moves.

use super::fold::{Folder, Piece};
use super::line::{self, Kind, Line};
use super::lines::Lines;
use super::memo::Memo;
use super::run::{IF_A_MOVE, Listener, Remark, Run, Shown, Unreadable};
use super::table::{self, Header};
use super::{Claim, Dialect, Said, Spot, Vocabulary, comment, own, states};
use crate::notation::IMPOSSIBLE;

/// An answer that has been read to its end.
pub struct Reading<L> {
    pub listener: L,
    pub unreadable: Option<Unreadable>,
    pub skipped: Option<Remark>,
    pub false_count: Option<Remark>,
    pub says_impossible: Option<Remark>,
}

pub struct List<'a, L> {
    folder: Folder,
    reader: Reader<'a, L>,
}

struct Reader<'a, L> {
    vocabulary: Vocabulary<'a>,
    new_listener: &'a dyn Fn() -> L,
    moves: Run<L>,
    /// Pitchers' states, from the start on, for as long as there are no moves.
    states: Option<(Run<L>, String)>,
    header: Option<Header>,
    memo: Memo,
    /// The lines that have said anything, and the first that was only a state.
    lines: u64,
    first_state: Option<Remark>,
    says_impossible: Option<Remark>,
    /// Bare numbers before the first move, and since the latest.
    first_number: Option<(u64, Remark)>,
    last_number: Option<(u64, Remark)>,
    has_step_numbers: bool,
    /// A wordy first line, which is a move if the next is as wordy; and the wordiest move so far.
    wordy: Option<(Line, Remark)>,
    wordiness: usize,
    /// Whether the moves stand after a `#`, and a comment since the latest that could be one.
    has_hashed_moves: bool,
    comment: Option<Remark>,
    open_brackets: usize,
    has_met_move: bool,
}

impl<'a, L: Listener> List<'a, L> {
    pub fn new(vocabulary: Vocabulary<'a>, new_listener: &'a dyn Fn() -> L) -> Self {
        let reader = Reader {
            vocabulary,
            new_listener,
            moves: Run::new(new_listener()),
            states: None,
            header: None,
            memo: Memo::default(),
            lines: 0,
            first_state: None,
            says_impossible: None,
            first_number: None,
            last_number: None,
            has_step_numbers: false,
            wordy: None,
            wordiness: 0,
            has_hashed_moves: false,
            comment: None,
            open_brackets: 0,
            has_met_move: false,
        };
        Self { folder: Folder::default(), reader }
    }

    /// Whether it has met a problem, so that more lines make no difference.
    pub fn is_stopped(&self) -> bool {
        self.reader.moves.is_stopped
    }

    /// Whether any line held a move, even one after a problem.
    pub fn has_met_move(&self) -> bool {
        self.reader.has_met_move
    }

    pub fn feed(&mut self, number: u64, text: &str) {
        let Self { folder, reader } = self;
        // The line after this tool's own reason may yet clear that of doubt.
        if reader.moves.is_stopped && reader.has_met_move {
            return;
        }
        let vocabulary = reader.vocabulary;
        let (was_holding, len) = (folder.is_holding(), reader.moves.len);
        let mut only_move = None;
        folder.feed(number, text, &vocabulary, &mut |piece, number, text| {
            only_move = reader.take(piece, number, text)
        });
        if let Some(claim) = only_move
            && reader.moves.len == len + 1
            && !was_holding
            && text.matches(['[', '{']).count() == text.matches([']', '}']).count()
        {
            reader.memo.remember(text.as_bytes(), claim);
        }
    }

    /// Plays on through lines that have been read before, or are this tool's own `steps`.
    #[inline(never)]
    pub fn skim(&mut self, lines: &mut Lines) {
        let Reader { vocabulary, moves, memo, last_number, comment, has_hashed_moves, .. } =
            &mut self.reader;
        let is_waiting = moves.after.is_some() || last_number.is_some() || comment.is_some();
        if moves.is_stopped
            || moves.len == 0
            || is_waiting
            || *has_hashed_moves
            || self.folder.is_holding()
        {
            return;
        }
        let Run { listener, len, is_stopped, .. } = moves;
        *len += lines.skim(
            #[inline(always)]
            |number, text| {
                let (claim, len) = memo.recall(text)?;
                *is_stopped = !listener.play(claim, number);
                (!*is_stopped).then_some(len)
            },
        );
        *len += lines.skim(|number, text| {
            let (claim, state, len) = own::hanoi_step(text, vocabulary).filter(|_| !*is_stopped)?;
            *is_stopped = !listener.play(&claim, number);
            (!*is_stopped && listener.show(state, Shown::InPassing, number)).then_some(len)
        });
    }

    pub fn reject(&mut self, remark: Remark, advice: &'static str) {
        self.reader.reject(remark, advice);
    }

    pub fn finish(self) -> Reading<L> {
        let Self { mut folder, mut reader } = self;
        folder.finish(&mut |piece, number, text| _ = reader.take(piece, number, text));
        reader.finish()
    }
}

impl<L: Listener> Reader<'_, L> {
    /// Returns the piece's move, if that is all it says and it would say the same anywhere.
    fn take(&mut self, piece: Piece, number: u64, text: &str) -> Option<Claim> {
        let remark = || Remark::new(number, text);
        let (mut line, is_hashed) = match piece {
            _ if text.trim().is_empty() => return None,
            Piece::Line => (self.read(text)?, comment::is_whole_line(text)),
            Piece::Object | Piece::Wrapper => {
                let line = table::read_object(text, &self.vocabulary);
                (
                    line.unwrap_or_else(|| line::read(text, &self.vocabulary, self.moves.len > 0)),
                    false,
                )
            }
            Piece::Unclosed => {
                self.reject(remark(), "close its bracket, and give an object one list only");
                return None;
            }
        };
        self.lines += 1;
        if piece == Piece::Wrapper && line.kind != Kind::Impossible {
            return None;
        }
        if is_hashed && self.moves.len > 0 && !(self.has_hashed_moves && line.moves().count() > 0) {
            if line.kind == Kind::Doubt || line.moves().count() > 0 {
                self.comment.get_or_insert_with(remark);
            }
            return None;
        }
        if line.moves().count() > 0 {
            self.has_met_move = true;
            if self.moves.len == 0 {
                self.has_hashed_moves = is_hashed;
            }
            if is_hashed != self.has_hashed_moves || self.has_other_names(&line) {
                line.kind = Kind::Doubt;
            }
        }
        self.follow(line, number, text).filter(|_| !is_hashed)
    }

    /// What a line says, unless it is a header or a comment in a bracketed list.
    fn read(&mut self, text: &str) -> Option<Line> {
        let (vocabulary, has_moves) = (&self.vocabulary, self.moves.len > 0);
        let code = comment::strip(text);
        self.open_brackets += code.matches('[').count();
        let is_in_list = self.open_brackets > 0;
        self.open_brackets = self.open_brackets.saturating_sub(code.matches(']').count());

        let read = |text| match self.header.as_ref().and_then(|header| header.row(text, vocabulary))
        {
            Some(row) => row,
            None => line::read(text, vocabulary, has_moves),
        };
        let mut line = read(code);
        if code.len() < text.len()
            && !is_in_list
            && (line.kind == Kind::Doubt || line.moves().count() == 0)
        {
            line = read(text);
        }
        if !has_moves && let Some(header) = Header::read(text, &line, vocabulary) {
            self.header = Some(header);
            return None;
        }
        Some(line)
    }

    /// A list that opens with letters such as S and D has names of its own. Replaying it would
    /// blame a move for that.
    fn has_other_names(&self, line: &Line) -> bool {
        let next_letter = char::from(b'a' + self.vocabulary.places() as u8);
        let is_other = |spot| matches!(spot, Spot::Letter(letter) if letter.to_ascii_lowercase() != next_letter);
        let is_opening = self.moves.len == 0 && !self.vocabulary.names.are_chosen();
        is_opening && line.moves().take(1).any(|claim| is_other(claim.from) || is_other(claim.to))
    }

    fn follow(&mut self, line: Line, number: u64, text: &str) -> Option<Claim> {
        let remark = || Remark::new(number, text);
        match line.kind {
            Kind::Wordy if self.moves.len == 0 => {
                if let Some((_, title)) = self.wordy.replace((line, remark())) {
                    self.skip(|| title.clone());
                }
            }
            Kind::Wordy if line.wordiness > self.wordiness => self.skip(remark),
            Kind::Plain | Kind::Wordy => {
                if line.moves().count() > 0 {
                    self.settle_wordy(line.wordiness);
                    self.wordiness = self.wordiness.max(line.wordiness);
                } else if text.contains(char::is_numeric) && !text.contains('`') {
                    self.first_state.get_or_insert_with(remark);
                }
                self.tell(&line.said, number);
                if let [Said::Move(claim)] = line.said[..] {
                    return Some(claim);
                }
            }
            Kind::Count(count) => {
                let slot = if self.moves.len == 0 {
                    &mut self.first_number
                } else {
                    &mut self.last_number
                };
                if let Some((_, earlier)) = slot.replace((count, remark())) {
                    self.skip(|| earlier.clone());
                }
            }
            Kind::Impossible => {
                if text.trim() == IMPOSSIBLE && self.lines == 2 && !self.has_met_move {
                    // The line before this tool's own verdict is its reason.
                    self.moves = Run::new((self.new_listener)());
                }
                self.says_impossible.get_or_insert_with(remark);
            }
            Kind::Text => self.skip(remark),
            Kind::Doubt => self.reject(remark(), IF_A_MOVE),
        }
        None
    }

    /// A wordy first line is a move if the list's other moves take as many words.
    fn settle_wordy(&mut self, wordiness: usize) {
        match self.wordy.take() {
            Some((line, remark)) if line.wordiness <= wordiness => {
                self.tell(&line.said, remark.line)
            }
            Some((_, title)) => self.skip(|| title.clone()),
            None => {}
        }
    }

    fn tell(&mut self, said: &[Said], line: u64) {
        for said in said {
            match said {
                Said::Move(claim) => {
                    self.comment = None;
                    if let Some((number, remark)) = self.last_number.take() {
                        self.has_step_numbers = true;
                        if number != self.moves.len && number != self.moves.len + 1 {
                            self.reject(remark, "a number between moves must be the step's");
                        }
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
            Some((_, last)) if last == state => {}
            Some((states, last)) => {
                states.extend(|listener| listener.show(state, Shown::AsMove, line));
                *last = state.into();
            }
            None if state == states::spell_contents(start, &self.vocabulary) => {
                let before = self
                    .moves
                    .before
                    .clone()
                    .or(self.first_state.clone().filter(|first| first.line < line));
                let states = Run { len: 1, before, ..Run::new((self.new_listener)()) };
                self.states = Some((states, state.into()));
            }
            None => {}
        }
    }

    fn skip(&mut self, text: impl Fn() -> Remark) {
        self.moves.skip(&text);
        if let Some((states, _)) = &mut self.states {
            states.skip(&text);
        }
    }

    fn reject(&mut self, remark: Remark, advice: &'static str) {
        self.moves.reject(remark, advice);
    }

    fn finish(mut self) -> Reading<L> {
        self.settle_wordy(usize::MAX);
        if let Some(comment) = self.comment.take() {
            self.reject(comment, "a comment after the last move must not look like one");
        }
        let mut counts = [self.first_number.filter(|_| !self.has_step_numbers), self.last_number];
        let mut run = self.moves;
        if run.len == 0 && !run.is_stopped {
            match self.states {
                Some((states, _)) if states.len > 1 => {
                    run = states;
                    counts = [None, None];
                }
                _ if self.says_impossible.is_some() => counts = [None, None],
                // Text, and no answer in it.
                _ => {
                    if let Some(all_there_is) = run.before.take().or(self.first_state) {
                        run.reject(all_there_is, IF_A_MOVE);
                    }
                }
            }
        }
        let false_count =
            counts.into_iter().flatten().find(|(count, _)| *count != run.len && !run.is_stopped);
        Reading {
            listener: run.listener,
            unreadable: run.unreadable,
            skipped: run.before.or(run.after),
            false_count: false_count.map(|(_, remark)| remark),
            says_impossible: self.says_impossible,
        }
    }
}
