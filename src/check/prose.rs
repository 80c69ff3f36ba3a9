//! Lines that hold no move that can be read. Which of them are safe to skip?

use super::phrase::{Grammar, Spot, TOWARD, numbering};
use super::tokens::{Token, Tokens, is_among};
use super::{IMPOSSIBLE, SOLVED};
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
pub fn lookalike(grammar: Grammar, line: Tokens) -> Option<Prose> {
    if is_reason(line) {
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
pub fn sort(grammar: Grammar, text: &str, mut line: Tokens) -> Prose {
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
    } else if is_bare_row(grammar, line) {
        return Prose::Garbled;
    } else if line.attempt(numbering).is_some() && line.peek() == Token::End {
        return Prose::Nothing;
    }

    // Two words are enough to make a sentence about a move, rather than a move with a flourish.
    let mut words_before = 0;
    while !(hints_at_move(grammar, line) || (words_before < 2 && starts_with_pair(grammar, line))) {
        match line.advance() {
            Token::End => return Prose::Plain,
            Token::Word(_) => words_before += 1,
            _ => {}
        }
    }
    let is_heading = text.trim_end().trim_end_matches('*').ends_with(':');
    if words_before >= 2 || is_heading { Prose::Mention } else { Prose::Garbled }
}

/// A place and an arrow, or a verb and a place.
fn hints_at_move(grammar: Grammar, mut tokens: Tokens) -> bool {
    let verb = tokens.keyword(&["move", "disk", "fill", "empty", "drop", "pour"]);
    if verb.is_some() {
        tokens.take(Token::Open);
        tokens.keyword(&["from"]);
    }
    let Some(place) = grammar.spot(&mut tokens).filter(Spot::is_plausible) else { return false };
    match (verb, tokens.peek()) {
        (_, Token::Arrow) => true,
        (None, _) => false,
        // "Move 3 disks to C" and "Disk 1 is on top" are no moves, but "empty b again" is one.
        (Some(verb), Token::Word(next))
            if is_among(verb, &["move", "disk"]) || !matches!(place, Spot::Named(_)) =>
        {
            is_among(next, TOWARD) || is_among(next, &["from"])
        }
        (Some(_), _) => true,
    }
}

/// `a c`, `a to c` or `1,3`, but not "A 3-disk solution".
fn starts_with_pair(grammar: Grammar, mut tokens: Tokens) -> bool {
    let from = grammar.spot(&mut tokens);
    tokens.take(Token::Separator).or_else(|| tokens.keyword(TOWARD).map(drop));
    matches!(
        (from, grammar.spot(&mut tokens)),
        (Some(Spot::Named(_)), Some(Spot::Named(_)))
            | (Some(Spot::Numbered(_)), Some(Spot::Numbered(_)))
    )
}

/// Only places and numbers, as in `a-c` or `1 2 3 4`, but not `n = 3` or a date.
fn is_bare_row(grammar: Grammar, line: Tokens) -> bool {
    let fits = |token| match token {
        Token::Word(word) => grammar.could_be_place(word) && !(word.len() == 4 && is_number(word)),
        _ => token != Token::Sign('='),
    };
    line.words().nth(1).is_some() && line.iter().all(fits)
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
fn is_reason(tokens: Tokens) -> bool {
    let mut words =
        tokens.rest().rsplit(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| is_among(word, &["move", "moves"]))
        && words.next().is_some_and(is_number)
        && words.next().is_some_and(|word| is_among(word, &["after"]))
        && words.any(|word| is_among(word, &["hold", "holds"]))
        && tokens.iter().all(|token| token != Token::Arrow)
}
