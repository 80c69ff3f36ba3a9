//! From a line to its words and signs. Spacing, quotes, bullets and emphasis vanish here.

use super::token::Token;
use super::{Vocabulary, words};
use crate::notation::word_len;

/// Arrows as LaTeX, JSON and HTML spell them. Those with a shaft are known by their shape.
const SPELLED_ARROWS: &[&str] = &[
    r"\to",
    r"\rightarrow",
    r"\Rightarrow",
    r"\longrightarrow",
    r"\mapsto",
    r"\u2192",
    r"-\u003e",
    r"-\u003E",
    "-&gt;",
    "&rarr;",
];

const SHAFTS: [char; 5] = ['-', '=', '–', '—', '−'];

pub fn tokens<'a>(text: &'a str, vocabulary: &Vocabulary) -> Vec<Token<'a>> {
    let is_latex = text.contains('\\');
    // A word processor's second-level bullet becomes an `o` in plain text.
    let unbulleted =
        text.trim_start().strip_prefix("o\t").filter(|_| vocabulary.names.find("o").is_none());
    let (mut tokens, mut rest, mut touches_word) =
        (Vec::with_capacity(16), unbulleted.unwrap_or(text), false);
    while let Some(first) = rest.chars().next() {
        let (token, len) = match first {
            ' ' => (None, 1),
            '{' | '}' if is_latex => (None, 1),
            // A minus, and not a hyphen or a bullet.
            '-' if is_minus(&text[..text.len() - rest.len()], &rest[1..]) => {
                (Some(Token::Hedge), 1)
            }
            '(' if touches_word => (Some(Token::Call), 1),
            // The tail of "that's" is no word of its own.
            '\'' | '’' if touches_word && is_ending(&rest[first.len_utf8()..]) => {
                let ending = &rest[first.len_utf8()..];
                let token = ending.starts_with(['t', 'T']).then_some(Token::Not);
                (token, first.len_utf8() + word_len(ending))
            }
            _ if first.is_alphanumeric() => {
                let (token, len) = word(rest, tokens.is_empty(), vocabulary);
                (Some(token), len)
            }
            _ => sign(first, rest),
        };
        tokens.extend(token);
        touches_word = first.is_alphabetic();
        rest = &rest[len..];
    }
    tokens
}

fn is_minus(before: &str, after: &str) -> bool {
    before.ends_with([' ', ',', '(', '[']) && after.starts_with(|c: char| c.is_ascii_digit())
}

fn is_ending(text: &str) -> bool {
    ["s", "t", "ll", "re", "ve"]
        .iter()
        .any(|ending| text[..word_len(text)].eq_ignore_ascii_case(ending))
}

/// The word or number that `text` starts with, and its length.
fn word<'a>(text: &'a str, is_first: bool, vocabulary: &Vocabulary) -> (Token<'a>, usize) {
    let whole = &text[..word_len(text)];
    let label = |word: &str| words::label(word, vocabulary.is_hanoi());
    let digits = whole.len() - whole.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    if digits < whole.len()
        && let Some(index) = vocabulary.names.find(whole)
    {
        return (if whole == "a" { Token::SmallA } else { Token::Name(index) }, whole.len());
    }
    if digits == whole.len() || (digits > 0 && label(&whole[digits..]).is_some()) {
        return number(text, digits, is_first, vocabulary);
    }
    if let Some(token) = label(whole) {
        return (token, whole.len());
    }
    let mut letters = whole.chars();
    if let (Some(letter), None) = (letters.next(), letters.next()) {
        return (Token::Letter(letter), whole.len());
    }
    // `CB` may be a move, in a notation that is not read.
    let is_name = |letter: &str| vocabulary.names.find(letter).is_some();
    if let [b'A'..=b'Z', b'A'..=b'Z'] = whole.as_bytes()
        && is_name(&whole[..1])
        && is_name(&whole[1..])
    {
        return (Token::Hedge, whole.len());
    }
    // A word may run into what follows it: `Peg1`, `jugB`, `moveDisk`, `D2`.
    let is_seam = |pair: &[u8]| {
        pair[1].is_ascii_digit() || (pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
    };
    let head = &whole[..whole.as_bytes().windows(2).position(is_seam).map_or(0, |at| at + 1)];
    match (label(head), head) {
        (Some(token), _) => (token, head.len()),
        (None, "d" | "D") if vocabulary.is_hanoi() => (Token::Disk, 1),
        (None, "x") => (Token::Hedge, whole.len()),
        (None, _) => (Token::Unknown, whole.len()),
    }
}

/// `text` starts with so many `digits`.
fn number<'a>(
    text: &'a str,
    digits: usize,
    is_first: bool,
    vocabulary: &Vocabulary,
) -> (Token<'a>, usize) {
    let after_point = text[digits..].strip_prefix('.').unwrap_or_default();
    let after = after_point.trim_start_matches(|c: char| c.is_ascii_digit());
    let fraction = &after_point[..after_point.len() - after.len()];
    let len = digits + 1 + fraction.len();
    if !vocabulary.is_hanoi() && !fraction.is_empty() {
        (Token::Number(&text[..len]), len)
    } else if fraction == "0" && !(is_first && after.starts_with([' ', '-', '→'])) {
        // Spreadsheets put `.0` after a whole number. But `1.0 2` is numbering, and then peg 0.
        (Token::Number(&text[..digits]), len)
    } else {
        (Token::Number(&text[..digits]), digits)
    }
}

/// The sign that `text` starts with, unless it is mere decoration, and its length.
fn sign(first: char, text: &str) -> (Option<Token<'static>>, usize) {
    let command = text.strip_prefix('\\').map_or(0, |name| 1 + word_len(name));
    let is_spelled = |arrow: &&&str| text.starts_with(**arrow) && arrow.len() >= command;
    if let Some(arrow) =
        SPELLED_ARROWS.iter().find(|arrow| arrow.starts_with(first) && is_spelled(arrow))
    {
        return (Some(Token::Arrow), arrow.len());
    }
    let past_shaft = text.trim_start_matches(SHAFTS);
    if past_shaft.len() < text.len() {
        return match past_shaft.trim_start().strip_prefix('>') {
            Some(after) => (Some(Token::Arrow), text.len() - after.trim_start_matches('>').len()),
            None if first == '=' => (Some(Token::Equals), text.len() - past_shaft.len()),
            None => (Some(Token::Dash), text.len() - past_shaft.len()),
        };
    }
    let token = match first {
        // Any other LaTeX command is decoration, and so are `\(` and `\[`.
        '\\' if text[..command].ends_with("dots") => {
            return (Some(Token::Ellipsis), command);
        }
        '\\' if text[1..].starts_with(['(', ')', '[', ']']) => return (None, 2),
        '\\' => return ((&text[..command] == r"\not").then_some(Token::Hedge), command),
        '.' if text.starts_with("..") => {
            return (Some(Token::Ellipsis), text.len() - text.trim_start_matches('.').len());
        }
        '…' | '⋮' | '⋯' => Token::Ellipsis,
        '→' | '⟶' | '⇒' | '⟹' | '⇨' | '↦' | '➔' | '➙' | '➜' | '➝' | '➞' | '➡' => {
            Token::Arrow
        }
        // Arrows that point back, repeats, fractions, and ways to strike out.
        '←' | '⟵' | '↔' | '×' | '%' | '½' | '↛' | '✗' | '✘' | '❌' => Token::Hedge,
        '~' if text.starts_with("~~") => Token::Hedge,
        '<' if text.starts_with("<-") => Token::Hedge,
        char::REPLACEMENT_CHARACTER => Token::Unknown,
        '[' | '(' | '{' => Token::Open,
        ']' | ')' | '}' => Token::Close,
        '\n' if text.trim().is_empty() => return (None, text.len()),
        ',' | ';' | '|' | '\n' => Token::Comma,
        '.' | '!' => Token::Stop,
        '?' => Token::Question,
        '>' => Token::Angle,
        ':' => Token::Colon,
        '/' => Token::Slash,
        '#' => Token::Hash,
        _ => return (None, first.len_utf8()),
    };
    (Some(token), first.len_utf8())
}
