//! From a line to its moves, however many there are and whatever brackets they come in.

use serde_json::{Deserializer, Map, Value};

use super::phrase::{Claim, Vocabulary, numbering};
use super::prose::{self, Prose};
use super::tokens::{Token, Tokens, is_among};

/// The most text that one move or JSON object may spread over.
const MAX_ITEM: usize = 4096;

/// Words that may introduce a list on its own line, as in `Moves: a->c, a->b`.
const LABELS: &[&str] = &["moves", "steps", "solution", "answer"];

#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// Any number of moves, none included, and nothing else.
    Moves,
    /// The same, and then a bracket whose contents go on in the next line.
    Unclosed(&'a str),
    Other(Prose),
}

/// Calls `each` with every move in `text`, and with the text from that move on.
pub fn read<'a>(
    grammar: Vocabulary,
    text: &'a str,
    mut each: impl FnMut(&Claim, &str),
) -> Line<'a> {
    let body = without_bullets(grammar, Tokens::new(text));
    if let Some(lookalike) = prose::lookalike(grammar, body) {
        return Line::Other(lookalike);
    }
    let (mut tokens, mut any_moves) = (body, false);
    // A move is passed on only when what follows it shows that it is not the start of a sentence.
    let mut held: Option<(Claim, &str)> = None;
    loop {
        let here = tokens.rest();
        let claim = grammar.claim(&mut tokens);
        let took_something = claim.is_some() || filler(grammar, &mut tokens).is_some();
        if !took_something && !matches!(tokens.peek(), Token::Open | Token::End) {
            let prose = if any_moves { Prose::Garbled } else { prose::sort(grammar, text, body) };
            return Line::Other(prose);
        }
        if let Some((claim, text)) = std::mem::replace(&mut held, claim.map(|claim| (claim, here)))
        {
            each(&claim, text);
            any_moves = true;
        }
        let line = match tokens.peek() {
            _ if took_something => None,
            Token::Open => bracket(grammar, &mut tokens, &mut each),
            _ => Some(Line::Moves),
        };
        if let Some(line) = line {
            return line;
        }
    }
}

fn without_bullets<'a>(grammar: Vocabulary, mut tokens: Tokens<'a>) -> Tokens<'a> {
    loop {
        let next = tokens.rest().chars().nth(1);
        let is_bullet = match tokens.peek() {
            // Touching a digit, these are a minus and numbering.
            Token::Sign('-' | '−' | '#') => !next.is_some_and(|next| next.is_ascii_digit()),
            Token::Sign('…' | char::REPLACEMENT_CHARACTER) => false,
            Token::Sign(sign) => matches!(sign, '+' | '>') || !sign.is_ascii(),
            // What a word processor's second-level bullet becomes in plain text.
            Token::Word("o") => next == Some('\t') && grammar.names.find("o").is_none(),
            _ => false,
        };
        if !is_bullet {
            return tokens;
        }
        tokens.advance();
    }
}

/// Takes what may stand between moves: punctuation, a list's label, or a bracket's number.
fn filler(grammar: Vocabulary, tokens: &mut Tokens) -> Option<()> {
    // An ellipsis stands for moves left out.
    let is_ellipsis = tokens.rest().starts_with("..");
    let is_punctuation =
        |token| matches!(token, Token::Separator | Token::Close | Token::Sign('.' | '!'));
    let numbers_bracket =
        |tokens: &mut Tokens| numbering(tokens).filter(|_| tokens.peek() == Token::Open);
    (tokens.take_if(|token| is_punctuation(token) && !is_ellipsis).map(drop))
        .or_else(|| tokens.attempt(|tokens| label(grammar, tokens)))
        .or_else(|| tokens.attempt(numbers_bracket))
}

/// `Final answer:` before a move or a list, or anything like `plan =` before a list.
fn label(grammar: Vocabulary, tokens: &mut Tokens) -> Option<()> {
    let words = std::iter::from_fn(|| tokens.word_if(|word| !grammar.could_be_place(word)));
    let is_telling = is_among(words.take(6).last()?, LABELS);
    let sign = tokens.take_if(|token| matches!(token, Token::Sign('=' | ':')))?;
    let mut ahead = *tokens;
    let is_label = if tokens.rest().starts_with('[') {
        is_telling || sign == Token::Sign('=')
    } else {
        is_telling && (grammar.claim(&mut ahead).is_some() || ahead.keyword(LABELS).is_some())
    };
    is_label.then_some(())
}

/// Takes an opening bracket or a whole JSON object, and returns the line if that settles it.
fn bracket<'a>(
    grammar: Vocabulary,
    tokens: &mut Tokens<'a>,
    each: &mut impl FnMut(&Claim, &str),
) -> Option<Line<'a>> {
    let text = tokens.rest();
    let may_go_on = text.len() <= MAX_ITEM;
    tokens.advance();
    if !text.starts_with('{') {
        // JSON that is laid out for people has one value to a line.
        let is_value = |token| match token {
            Token::Word(word) => grammar.could_be_place(word),
            _ => token == Token::Separator,
        };
        let is_row = |line| grammar.claim(&mut Tokens::new(line)).is_some();
        let goes_on = may_go_on && tokens.iter().all(is_value) && !text.lines().skip(1).any(is_row);
        return goes_on.then_some(Line::Unclosed(text));
    }
    if matches!(tokens.peek(), Token::Word(key) if is_among(key, LABELS))
        && label(grammar, tokens).is_some()
    {
        // `{"moves": [` only wraps the list.
        return None;
    }

    let head = &text.as_bytes()[..text.len().min(MAX_ITEM)];
    let mut objects = Deserializer::from_slice(head).into_iter::<Map<String, Value>>();
    let object = match objects.next() {
        Some(Ok(object)) => object,
        Some(Err(error)) if error.is_eof() && may_go_on => return Some(Line::Unclosed(text)),
        _ => return Some(Line::Other(Prose::Garbled)),
    };
    *tokens = Tokens::new(&text[objects.byte_offset()..]);
    if let Some(claim) = grammar.object(&object, &mut Default::default()) {
        each(&claim, text);
        return None;
    }
    match object.get("verdict").and_then(Value::as_str) {
        Some("solved") => None,
        Some("impossible") if tokens.peek() == Token::End => Some(Line::Other(Prose::Impossible)),
        _ => Some(Line::Other(Prose::Garbled)),
    }
}
