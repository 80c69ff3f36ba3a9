//! From a line to its words and signs. Spacing, quotes and emphasis vanish here.

use crate::notation::word_len;
use crate::text::is_number;

/// `→` and `->`, as some JSON writers put them.
const ESCAPED_ARROWS: [&str; 3] = [r"\u2192", r"-\u003e", r"-\u003E"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    Arrow,
    Open,
    Close,
    /// A comma, a semicolon or a table's bar.
    Separator,
    Sign(char),
    End,
}

/// The rest of a line. It is `Copy`, so looking ahead is keeping a copy.
#[derive(Clone, Copy, Debug)]
pub struct Tokens<'a> {
    token: Token<'a>,
    /// The text from `token` on, and after it.
    here: &'a str,
    after: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let here = text.trim_start_matches(is_decoration);
        let (token, len) = match word_len(here) {
            0 => sign(here),
            len => (Token::Word(&here[..len]), len + point_zero(&here[..len], &here[len..])),
        };
        Self { token, here, after: &here[len..] }
    }

    pub fn peek(&self) -> Token<'a> {
        self.token
    }

    pub fn rest(&self) -> &'a str {
        self.here
    }

    pub fn advance(&mut self) -> Token<'a> {
        std::mem::replace(self, Self::new(self.after)).token
    }

    /// All that are left, but not the end.
    pub fn iter(mut self) -> impl Iterator<Item = Token<'a>> + Clone {
        std::iter::from_fn(move || Some(self.advance()).filter(|&token| token != Token::End))
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.iter()
            .filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None })
    }

    /// Keeps what `read` takes only if it succeeds.
    #[inline]
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    #[inline]
    pub fn take_if(&mut self, wanted: impl FnOnce(Token<'a>) -> bool) -> Option<Token<'a>> {
        wanted(self.token).then(|| self.advance())
    }

    pub fn skip_while(&mut self, unwanted: impl Fn(Token<'a>) -> bool) {
        while self.take_if(&unwanted).is_some() {}
    }

    pub fn take(&mut self, token: Token) -> Option<()> {
        self.take_if(|next| next == token).map(drop)
    }

    #[inline]
    pub fn word_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        let Token::Word(word) = self.token else {
            return None;
        };
        self.take_if(|_| wanted(word)).map(|_| word)
    }

    pub fn keyword(&mut self, keywords: &[&str]) -> Option<&'a str> {
        self.word_if(|word| is_among(word, keywords))
    }

    /// The same, but a number may follow with no space, as in `Peg1`. It is then the next word.
    pub fn keyword_before_number(&mut self, keywords: &[&str]) -> Option<&'a str> {
        let Token::Word(word) = self.token else { return None };
        let keyword = word.trim_end_matches(|c: char| c.is_ascii_digit());
        is_among(keyword, keywords).then(|| {
            *self = Self::new(&self.here[keyword.len()..]);
            keyword
        })
    }

    pub fn number(&mut self) -> Option<&'a str> {
        self.word_if(is_number)
    }
}

pub fn is_among(word: &str, keywords: &[&str]) -> bool {
    keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

fn is_decoration(c: char) -> bool {
    // The last two are DOS's end-of-file mark, and the byte-order mark of a file pasted in.
    c.is_whitespace()
        || matches!(
            c,
            '"' | '\'' | '`' | '*' | '_' | '‘' | '’' | '“' | '”' | '\u{200b}' | '\x1a' | '\u{feff}'
        )
}

/// The length of the `.0` that spreadsheets put after a whole number in a cell, if it is there.
fn point_zero(word: &str, after: &str) -> usize {
    // In `1.0 2`, that is numbering and then peg 0.
    let ends_cell = |rest: &str| {
        !rest.starts_with(|c: char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '→'))
    };
    if after.strip_prefix(".0").is_some_and(ends_cell) && is_number(word) { ".0".len() } else { 0 }
}

/// The token that `text` starts with, if not a word, and its length.
fn sign(text: &str) -> (Token<'static>, usize) {
    let Some(first) = text.chars().next() else {
        return (Token::End, 0);
    };
    let past_shaft = text.trim_start_matches(['-', '=', '–', '—', '−']);
    if past_shaft.len() < text.len()
        && let Some(after) = past_shaft.trim_start().strip_prefix('>')
    {
        return (Token::Arrow, text.len() - after.len());
    }
    if let Some(arrow) = ESCAPED_ARROWS.iter().find(|&arrow| text.starts_with(arrow)) {
        return (Token::Arrow, arrow.len());
    }
    let token = match first {
        '→' | '⟶' | '⇒' | '➔' | '➜' | '➝' => Token::Arrow,
        '[' | '(' | '{' => Token::Open,
        ']' | ')' | '}' => Token::Close,
        ',' | ';' | '|' => Token::Separator,
        _ => Token::Sign(first),
    };
    // A rule such as `-----` is one sign, or a long one would be scanned again and again.
    (token, first.len_utf8().max(text.len() - past_shaft.len()))
}
