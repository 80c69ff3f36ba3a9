//! How much a line that cannot be read looks like a move all the same.
//!
//! Skipping a move could pass a wrong list, while refusing a title only asks for it to be removed.
//! So in doubt, a line resembles a move.

use super::phrase::{DISK, Dialect, Spot, TOWARD, Vocabulary};
use super::tokens::{Token, Tokens, is_among};
use crate::text::is_number;

const VERBS: &[&str] =
    &["move", "put", "place", "shift", "transfer", "fill", "empty", "drop", "dump", "pour"];

/// These show that a sentence is about the whole puzzle, as in "Move 3 disks from A to C".
const WHOLE: &[&str] = &["disks", "discs", "rings", "stack", "tower", "all", "everything"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resemblance {
    None,
    /// One `A -> C` well into a sentence, as a title may have it.
    Faint,
    Strong,
}

pub fn of(grammar: Vocabulary, line: Tokens) -> Resemblance {
    let is_about_whole = line.words().any(|word| is_among(word, WHOLE));
    let names_a_disk = line.words().any(|word| is_among(word, DISK));
    let (mut links, mut words_before, mut is_order, mut is_labelled) = (0, 0, false, false);
    let (mut rest, mut previous) = (line, "");
    loop {
        let is_early = words_before < 2;
        let is_link = is_arrow(grammar, rest)
            || (!is_about_whole
                && is_pair(grammar, rest, true)
                && (names_a_disk || !is_among(previous, &["from"])));
        links += usize::from(is_link);
        let is_move = (is_order && is_object(grammar, previous, rest))
            || (is_early && !is_labelled && is_pair(grammar, rest, false));
        if (is_move && !is_about_whole) || (is_link && (is_early || names_a_disk || links > 1)) {
            return Resemblance::Strong;
        }
        match rest.advance() {
            Token::End if links > 0 => return Resemblance::Faint,
            Token::End => return Resemblance::None,
            Token::Word(word) => {
                is_order |= words_before < 3 && is_among(word, VERBS);
                (previous, words_before) = (word, words_before + 1);
            }
            token => is_labelled |= token == Token::Sign(':'),
        }
    }
}

/// Only places and numbers, as in `a-c` or `1 2 3 4`, but not `n = 3`, a date or initials.
pub fn is_bare_row(grammar: Vocabulary, line: Tokens) -> bool {
    let fits = |token| match token {
        Token::Word(word) => grammar.could_be_place(word) && !(word.len() == 4 && is_number(word)),
        _ => !matches!(token, Token::Sign('=' | '/')),
    };
    let is_place = |word| stands_alone(grammar, grammar.resolve(word));
    line.words().nth(1).is_some() && line.iter().all(fits) && line.words().any(is_place)
}

/// Whether this is a place even with no verb. Among pitchers, bare numbers are amounts.
fn stands_alone(grammar: Vocabulary, spot: Spot) -> bool {
    match spot {
        Spot::Numbered(_) => grammar.dialect == Dialect::Hanoi,
        _ => !matches!(spot, Spot::Unknown(_)),
    }
}

fn is_arrow(grammar: Vocabulary, mut tokens: Tokens) -> bool {
    tokens.word_if(|word| grammar.could_be_place(word)).is_some() && tokens.peek() == Token::Arrow
}

/// `a to c` if `linked`, and otherwise `a c` or `1,3`. Not "A 3-disk solution".
fn is_pair(grammar: Vocabulary, mut tokens: Tokens, linked: bool) -> bool {
    let from = tokens.word_if(|_| true).map(|word| grammar.resolve(word));
    if linked != tokens.keyword(TOWARD).is_some() {
        return false;
    }
    tokens.take(Token::Separator);
    from.zip(grammar.spot(&mut tokens)).is_some_and(|(from, to)| {
        stands_alone(grammar, from) && stands_alone(grammar, to) && !from.is_unlike(to)
    })
}

/// Whether the next word, after `previous` in an order, is a place.
fn is_object(grammar: Vocabulary, previous: &str, mut tokens: Tokens) -> bool {
    let is_expected =
        [VERBS, TOWARD, &["from", "on"]].iter().any(|words| is_among(previous, words));
    let may_be_article = tokens.peek() == Token::Word("a");
    match grammar.spot(&mut tokens) {
        Some(spot) if is_expected => spot.is_plausible(),
        Some(Spot::Named(_)) => !(may_be_article && matches!(tokens.peek(), Token::Word(_))),
        _ => false,
    }
}
