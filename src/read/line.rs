//! What one line says: its moves and states, and what kind of line it is.

use super::parts::parts;
use super::split::split;
use super::tokens::{Token, tokens};
use super::trim::{without_bullets, without_label, without_numbering};
use super::{Claim, Said, Vocabulary, own, senses, shape, states};
use crate::notation::ARROW;

pub struct Line {
    pub said: Vec<Said>,
    pub kind: Kind,
    /// How many of its words are not in the table.
    pub wordiness: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Moves, or nothing at all.
    Plain,
    /// Places and numbers with no move, which may stand anywhere.
    State,
    /// One move from the start peg to the target, in so many words that it may be a title.
    Wordy,
    /// A bare number.
    Count(u64),
    /// A claim that the puzzle is impossible.
    Impossible,
    /// Other text.
    Text,
    /// It is too like a move to be skipped, and cannot be read as one.
    Doubt,
    /// It is all comment, after the list has begun.
    Comment { is_like_move: bool },
    /// A bracket never closes.
    Unclosed,
}

/// With this many unknown words, a line may say more than a move would.
const WORDY: usize = 3;

impl Line {
    pub fn of(kind: Kind) -> Self {
        Self { said: Vec::new(), kind, wordiness: 0 }
    }

    pub fn moving(claim: Claim) -> Self {
        Self { said: vec![Said::Move(claim)], ..Self::of(Kind::Plain) }
    }

    pub fn has_move(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn moves(&self) -> impl Iterator<Item = &Claim> {
        self.said.iter().filter_map(|said| match said {
            Said::Move(claim) => Some(claim),
            Said::State { .. } => None,
        })
    }
}

/// A line that a player has typed, where `ac`, `a c` and `tap b` are moves too.
pub fn read_typed(text: &str, vocabulary: &Vocabulary) -> Line {
    let line = read(text, vocabulary, false);
    let mut words: Vec<String> = text.split_whitespace().map(String::from).collect();
    if words.len() == 1 {
        words = words[0].chars().map(String::from).collect();
    }
    if words.len() == 2 && !line.has_move() && line.kind != Kind::Impossible {
        return read(&words.join(ARROW), vocabulary, false);
    }
    line
}

/// `follows_moves` says that the list has begun.
pub fn read(text: &str, vocabulary: &Vocabulary, follows_moves: bool) -> Line {
    own::read(text, vocabulary).unwrap_or_else(|| read_by_parts(text, vocabulary, follows_moves))
}

pub fn read_by_parts(text: &str, vocabulary: &Vocabulary, follows_moves: bool) -> Line {
    let mut all = tokens(text, vocabulary);
    senses::settle(&mut all, vocabulary);
    let (content, is_numbered) = without_numbering(without_bullets(&all));
    let (tokens, has_label) = without_label(content);
    if shape::is_fence(text) || shape::is_blank(content) {
        return Line::of(Kind::Plain);
    } else if shape::is_call(tokens) {
        return Line::of(Kind::Text);
    } else if shape::is_foreign(text, tokens) {
        return Line::of(Kind::Doubt);
    } else if let Some(claim) = states::row(tokens, vocabulary) {
        return Line::moving(claim);
    }

    let clauses = split(&parts(tokens, vocabulary), vocabulary);
    let wordiness = tokens.iter().filter(|&&token| token == Token::Unknown).count();
    let mut line = Line { said: clauses.said, kind: Kind::Plain, wordiness };
    let moves = line.moves().count();
    let is_item = (is_numbered && follows_moves) || (has_label && moves > 0);
    let may_be_title = !clauses.is_no_title && !is_item && moves <= 1;
    let is_bare = line.said.is_empty() && !has_label;

    line.kind = if moves > 0 || clauses.is_in_doubt {
        if may_be_title && shape::speaks_of_whole(tokens, vocabulary) {
            Kind::Text
        } else if clauses.is_in_doubt || shape::is_hedged(tokens) || shape::has_gap(tokens) {
            Kind::Doubt
        } else if may_be_title && wordiness >= WORDY {
            Kind::Wordy
        } else {
            Kind::Plain
        }
    } else if shape::has_gap(tokens)
        || (is_bare && shape::is_garbled_row(text, tokens, is_numbered, vocabulary))
    {
        Kind::Doubt
    } else if let Some(count) = shape::count(content) {
        Kind::Count(count)
    } else if shape::says_impossible(content) && (wordiness == 0 || !vocabulary.is_hanoi()) {
        Kind::Impossible
    } else if shape::is_state(content, !line.said.is_empty()) {
        Kind::State
    } else {
        Kind::Text
    };
    if line.kind == Kind::Text {
        line.said.clear();
    }
    line
}
