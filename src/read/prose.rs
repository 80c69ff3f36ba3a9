//! Lines that hold no move that can be read. Which of them are safe to skip?

use super::phrase::{Vocabulary, numbering};
use super::resemblance::{self, Resemblance};
use super::tokens::{Token, Tokens, is_among};
use crate::notation::{IMPOSSIBLE, SOLVED};
use crate::text::is_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prose {
    /// A count, a code fence, a rule, or this tool's own ending.
    Nothing,
    /// A claim that the puzzle is impossible.
    Impossible,
    /// Text with no move in it.
    Plain,
    /// Text that speaks of a move, as a title may.
    Mention,
    /// A move that cannot be read.
    Garbled,
    /// A header whose columns are in an order that would be misread.
    OtherColumns,
}

/// Recognises, before anything is read from them, the lines that could pass for moves.
pub fn lookalike(grammar: Vocabulary, line: Tokens) -> Option<Prose> {
    if is_reason(grammar, line) {
        return Some(Prose::Nothing);
    }
    let column = |word| ["disk", "from", "to"].iter().position(|column| is_among(word, &[column]));
    let is_column = |word| column(word).is_some() && grammar.names.find(word).is_none();
    let is_header = line.words().all(is_column)
        && line.words().nth(1).is_some()
        && !line.rest().starts_with('{');
    is_header.then(|| {
        if line.words().map(column).is_sorted() { Prose::Plain } else { Prose::OtherColumns }
    })
}

/// `line` is `text` without its bullets.
pub fn sort(grammar: Vocabulary, text: &str, mut line: Tokens) -> Prose {
    let says = |sentence: &str| {
        let mut words = line.words();
        Tokens::new(sentence)
            .words()
            .all(|word| words.next().is_some_and(|next| is_among(next, &[word])))
            && words.next().is_none()
    };
    if says(IMPOSSIBLE) || says("impossible") {
        return Prose::Impossible;
    } else if says(SOLVED) || is_fence(text) || is_count(line) {
        return Prose::Nothing;
    } else if resemblance::is_bare_row(grammar, line) {
        return Prose::Garbled;
    }
    let is_item = line.attempt(numbering).is_some();
    let is_heading = text.trim_end().trim_end_matches('*').ends_with(':');
    match resemblance::of(grammar, line) {
        _ if line.peek() == Token::End => Prose::Nothing,
        Resemblance::None => Prose::Plain,
        Resemblance::Faint if !is_item => Prose::Mention,
        _ if is_heading && !is_item => Prose::Mention,
        _ => Prose::Garbled,
    }
}

/// A code fence with its language, or a rule drawn across the page or under a table's header.
fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let language = text.strip_prefix("```").or(text.strip_prefix("~~~"));
    language.is_some_and(|language| {
        language.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphanumeric)
    }) || text.chars().all(|c| "-=|:+ ".contains(c))
}

fn is_count(mut tokens: Tokens) -> bool {
    tokens.number().is_some()
        && tokens.iter().all(|token| matches!(token, Token::Separator | Token::Sign('.')))
}

/// This tool's own `b holds 4 after 6 moves.`
fn is_reason(grammar: Vocabulary, tokens: Tokens) -> bool {
    let mut words =
        tokens.rest().rsplit(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| is_among(word, &["move", "moves"]))
        && words.next().is_some_and(is_number)
        && words.next().is_some_and(|word| is_among(word, &["after"]))
        && words.any(|word| is_among(word, &["hold", "holds"]))
        && tokens
            .words()
            .next()
            .is_some_and(|first| first == "The" || grammar.names.find(first).is_some())
        && tokens.iter().all(|token| token != Token::Arrow)
}
