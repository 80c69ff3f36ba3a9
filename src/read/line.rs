//! What one line says: its moves and states, and what kind of line it is.

use super::parts::parts;
use super::said::{Kind, Line};
use super::split::split;
use super::token::Token;
use super::tokenise::tokens;
use super::trim::{without_bullets, without_label, without_numbering};
use super::{Vocabulary, own, senses, shape, states};
use crate::notation::ARROW;

/// With this many unknown words, a line may say more than a move would.
const WORDY: usize = 3;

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
