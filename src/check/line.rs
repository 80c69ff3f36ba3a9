//! What one line of a move list is: moves, nothing that matters, or other text.

use serde_json::{Deserializer, Map, Value};

use super::phrase::{Claim, Grammar, numbering};
use super::tokens::{Token, Tokens, is_among};
use super::{IMPOSSIBLE, SOLVED};
use crate::text::is_number;

/// The most text that one move or JSON object may spread over.
const MAX_ITEM: usize = 4096;

const BULLETS: &str = "-+•◦▪‣·–—>#";

/// Words that may introduce a list on its own line, as in `Moves: a->c, a->b`.
const LABELS: &[&str] = &["moves", "steps", "solution", "answer"];

#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// Any number of moves, none included, and nothing else.
    Moves,
    /// The same, and then a bracket whose contents go on in the next line.
    Unclosed(&'a str),
    /// A claim that the puzzle is impossible.
    Impossible,
    /// Text with no move in it.
    Prose,
    /// Text that speaks of a move, as a title may.
    Mention,
    /// A move that cannot be read. It must not be skipped.
    Garbled,
}

/// Calls `each` with every move in `text`, and with the text from that move on.
pub fn read<'a>(grammar: Grammar, text: &'a str, mut each: impl FnMut(&Claim, &str)) -> Line<'a> {
    let body = without_bullets(Tokens::new(text));
    if is_reason(body) {
        return Line::Moves;
    }
    let mut tokens = body;
    // A move is passed on only when what follows it shows that it is not the start of a sentence.
    let mut held: Option<(Claim, &str)> = None;
    let mut any_moves = false;
    loop {
        let before = tokens;
        let claim = grammar.claim(&mut tokens);
        let is_filler = claim.is_none() && filler(grammar, &mut tokens).is_some();
        if claim.is_none() && !is_filler && !matches!(tokens.peek(), Token::Open | Token::End) {
            return if any_moves { Line::Garbled } else { other(grammar, text, body) };
        }
        if let Some((claim, text)) =
            std::mem::replace(&mut held, claim.map(|claim| (claim, before.rest())))
        {
            each(&claim, text);
            any_moves = true;
        }
        if claim.is_some() || is_filler {
            continue;
        }
        if tokens.peek() == Token::End {
            return Line::Moves;
        }
        match bracket(grammar, &mut tokens, &mut each) {
            Some(Line::Moves) => {}
            Some(line) => return line,
            None => {
                return if any_moves { Line::Garbled } else { other(grammar, text, body) };
            }
        }
    }
}

fn without_bullets(mut tokens: Tokens) -> Tokens {
    // A sign that touches a digit is a minus or numbering, not a bullet.
    while matches!(tokens.peek(), Token::Sign(sign) if BULLETS.contains(sign))
        && !tokens.rest().chars().nth(1).is_some_and(|next| next.is_ascii_digit())
    {
        tokens.advance();
    }
    tokens
}

/// Takes what may stand between moves: separators, closing brackets and periods, or a list's label.
fn filler(grammar: Grammar, tokens: &mut Tokens) -> Option<()> {
    let punctuation = |token| matches!(token, Token::Separator | Token::Close | Token::Sign('.'));
    if tokens.rest().starts_with("..") {
        // An ellipsis stands for moves left out.
        return None;
    }
    tokens
        .take_if(punctuation)
        .map(drop)
        .or_else(|| tokens.attempt(|tokens| label(grammar, tokens)))
}

/// `moves =`, `Answer:`, or any word and sign before a bracket.
fn label(grammar: Grammar, tokens: &mut Tokens) -> Option<()> {
    let word = tokens.word_if(|word| !grammar.could_be_place(word))?;
    tokens.take_if(|token| matches!(token, Token::Sign('=' | ':')))?;
    let opens_list = tokens.rest().starts_with('[');
    (opens_list || (is_among(word, LABELS) && grammar.claim(&mut { *tokens }).is_some()))
        .then_some(())
}

/// Takes an opening bracket, or the whole of a JSON object. `None` if it cannot be read.
fn bracket<'a>(
    grammar: Grammar,
    tokens: &mut Tokens<'a>,
    each: &mut impl FnMut(&Claim, &str),
) -> Option<Line<'a>> {
    let text = tokens.rest();
    tokens.advance();
    let is_short = text.len() <= MAX_ITEM;
    let mut inside = tokens.iter();
    if !text.starts_with('{') {
        // Printed for people, JSON has one value to a line.
        let is_value = |token| match token {
            Token::Word(word) => grammar.could_be_place(word),
            _ => token == Token::Separator,
        };
        let is_row = |line| grammar.claim(&mut Tokens::new(line)).is_some();
        let goes_on = is_short && inside.all(is_value) && !text.lines().skip(1).any(is_row);
        return Some(if goes_on { Line::Unclosed(text) } else { Line::Moves });
    }
    if label(grammar, &mut { *tokens }).is_some()
        && inside.next().is_some_and(|key| matches!(key, Token::Word(key) if is_among(key, LABELS)))
    {
        return Some(Line::Moves);
    }

    let head = &text.as_bytes()[..text.len().min(MAX_ITEM)];
    let mut objects = Deserializer::from_slice(head).into_iter::<Map<String, Value>>();
    let object = match objects.next()? {
        Ok(object) => object,
        Err(error) if error.is_eof() && is_short => return Some(Line::Unclosed(text)),
        Err(_) => return Some(Line::Garbled),
    };
    *tokens = Tokens::new(&text[objects.byte_offset()..]);
    match (grammar.object(&object, &mut Default::default()), object.get("verdict")) {
        (Some(claim), _) => each(&claim, text),
        (None, Some(verdict)) if verdict == "impossible" && tokens.peek() == Token::End => {
            return Some(Line::Impossible);
        }
        (None, Some(_)) => {}
        (None, None) => return Some(Line::Garbled),
    }
    Some(Line::Moves)
}

/// Sorts out a line in which no move could be read.
fn other(grammar: Grammar, text: &str, body: Tokens) -> Line<'static> {
    let words = || {
        body.iter().filter_map(
            |token| {
                if let Token::Word(word) = token { Some(word) } else { None }
            },
        )
    };
    let says = |sentence: &str| {
        let expected =
            sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words().map(str::to_lowercase).eq(expected.map(str::to_lowercase))
    };
    if says(IMPOSSIBLE) || says("impossible") {
        return Line::Impossible;
    }
    let mut unnumbered = body;
    let is_numbered = unnumbered.attempt(numbering).is_some();
    if says(SOLVED)
        || is_fence(text)
        || is_count(body)
        || (is_numbered && unnumbered.peek() == Token::End)
    {
        return Line::Moves;
    }

    let is_bare_row = words().nth(1).is_some() && words().all(|word| grammar.could_be_place(word));
    let (mut rest, mut words_before) = (unnumbered, 0);
    while !is_bare_row && !grammar.hints_at_move(rest) {
        match rest.advance() {
            Token::End => return Line::Prose,
            Token::Word(_) => words_before += 1,
            _ => {}
        }
    }
    let is_heading = text.trim_end().trim_end_matches('*').ends_with(':');
    if !is_bare_row && (words_before >= 2 || is_heading) { Line::Mention } else { Line::Garbled }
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
