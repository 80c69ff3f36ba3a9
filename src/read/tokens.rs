//! From an item's text to its words and signs. Only spaces, bullets and listed decoration are
//! dropped; whatever else the table lacks becomes [`Unknown`].

use super::Vocabulary;
use super::words::Word::{self, *};
use super::words::{self, look_up};
use crate::notation::word_len;
use crate::text::is_number;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub word: Word,
    /// The peg or pitcher of this name. With `--names`, any word or number can be one.
    pub name: Option<u8>,
}

impl<'a> Token<'a> {
    pub fn new(text: &'a str, word: Word) -> Self {
        Self { text, word, name: None }
    }

    pub fn is(self, spelling: &str) -> bool {
        self.text.eq_ignore_ascii_case(spelling)
    }

    pub fn is_sign(self) -> bool {
        !self.text.starts_with(char::is_alphanumeric)
    }
}

/// The words that `tokens` start with, to be matched against patterns.
pub fn first_words(tokens: &[Token]) -> [Word; 4] {
    std::array::from_fn(|at| tokens.get(at).map_or(Gap, |token| token.word))
}

pub fn has(tokens: &[Token], words: &[Word]) -> bool {
    tokens.iter().any(|token| words.contains(&token.word))
}

/// With `--names from,to`, the words in `from=0 to=5` are names and nothing else.
pub fn is_name_of_value(tokens: &[Token]) -> bool {
    matches!(tokens, [Token { name: Some(_), .. }, Token { text: "=", .. }, ..])
}

/// A longer word is not taken apart, as that would take a time that grows with its square.
const MAX_JOINED: usize = 256;

/// A word processor's second-level bullet becomes an `o` in plain text.
const BULLETS: [&str; 11] = ["- ", "* ", "+ ", "> ", "|", "•", "●", "◦", "▪", "–", "o\t"];

pub fn tokens<'a>(text: &'a str, vocabulary: &Vocabulary) -> Vec<Token<'a>> {
    let text = text.trim();
    let mut rest = text;
    while let Some(after) = BULLETS.iter().find_map(|bullet| rest.strip_prefix(bullet)) {
        rest = after.trim_start();
    }
    let is_latex = text.contains('\\');
    let (mut tokens, mut open_marks) = (Vec::with_capacity(16), Vec::new());
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let token = match first {
            '0'..='9' => number(before, rest, vocabulary),
            _ if first.is_alphanumeric() => word(rest, vocabulary),
            _ => sign(before, rest, vocabulary.is_hanoi()),
        };
        match token.text {
            // Quotes and emphasis come in pairs. A star on its own may mean "times".
            "*" | "`" | "$" | "\"" | "'" if open_marks.last() == Some(&token.text) => {
                open_marks.pop();
            }
            "*" | "`" | "$" | "\"" | "'" => open_marks.push(token.text),
            "{" | "}" if is_latex => {}
            _ if token.word == Mark => {}
            _ => tokens.push(token),
        }
        rest =
            rest[token.text.len()..].trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
    }
    tokens.extend(open_marks.pop().map(|mark| Token::new(mark, Unknown)));
    choose_senses(&mut tokens, vocabulary);
    tokens
}

/// The number that `text` starts with.
fn number<'a>(before: &str, text: &'a str, vocabulary: &Vocabulary) -> Token<'a> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    let fraction = text[whole..].strip_prefix('.').map_or("", |after| &after[..digits(after)]);
    // A spreadsheet writes disk 1 as `1.0`, but `1.0 2` is step 1, from peg 0.
    let is_spreadsheet = fraction == "0"
        && (!before.is_empty() || !text.contains(' ') || text[whole + 2..].contains(".0"));
    if is_spreadsheet || (!fraction.is_empty() && !vocabulary.is_hanoi()) {
        return Token::new(&text[..whole + 1 + fraction.len()], Number);
    }
    word(text, vocabulary)
}

/// The word that `text` starts with.
fn word<'a>(text: &'a str, vocabulary: &Vocabulary) -> Token<'a> {
    let mut len = word_len(text);
    if text[..len].eq_ignore_ascii_case("no") && is_dot_and_number(&text[len..]) {
        len += 1;
    }
    let whole = known(&text[..len], vocabulary);
    if !matches!(whole.word, Unknown | Topic) || len > MAX_JOINED {
        return whole;
    }
    // It may be several that run together: `Peg1`, `5L`, `bToA`, `从A移到C`, and `D2` for a disk.
    match known(&text[..first_seam(whole.text)], vocabulary) {
        head if head.is("d") && vocabulary.is_hanoi() => Token::new(head.text, Disk),
        // The bracket of `solve(3, A, C)` opens no row.
        head if matches!(head.word, Unknown | Topic)
            && text[head.text.len()..].starts_with('(') =>
        {
            Token::new(&text[..head.text.len() + 1], Unknown)
        }
        head => head,
    }
}

fn is_dot_and_number(text: &str) -> bool {
    let after = text.strip_prefix('.').unwrap_or_default();
    after.trim_start().starts_with(|c: char| c.is_ascii_digit())
}

fn known<'a>(text: &'a str, vocabulary: &Vocabulary) -> Token<'a> {
    let name = vocabulary.names.find(text);
    if is_number(text) {
        return Token { text, word: Number, name };
    }
    let word = match look_up(text, vocabulary.is_hanoi()) {
        Some(word) => word,
        None if name.is_some() => Name,
        None if text.chars().count() == 1 => Letter,
        None => Unknown,
    };
    Token { text, word, name }
}

/// Where the letter case, the script, or being a digit first changes.
fn first_seam(word: &str) -> usize {
    for ((at, c), before) in word.char_indices().skip(1).zip(word.chars()) {
        let has_case = |c: char| c.is_lowercase() || c.is_uppercase();
        let is_new_script = has_case(c) != has_case(before) && c.is_alphanumeric();
        let is_new_case = before.is_lowercase() && c.is_uppercase();
        if is_new_script || is_new_case || c.is_ascii_digit() != before.is_ascii_digit() {
            return at;
        }
    }
    word.len()
}

/// The sign that `text` starts with.
fn sign<'a>(before: &str, text: &'a str, is_hanoi: bool) -> Token<'a> {
    let first = text.chars().next().unwrap_or_default();
    let past_shaft = text.trim_start_matches(['-', '=', '–', '—', '−']);
    let shaft = text.len() - past_shaft.len();
    let heads = [">>", ">", " >", "&gt;", r"\u003e", r"\u003E"];
    if shaft > 0
        && let Some(head) = heads.iter().find(|head| past_shaft.starts_with(**head))
    {
        return Token::new(&text[..shaft + head.len()], Arrow);
    }
    let is_before_digit = past_shaft.starts_with(|c: char| c.is_ascii_digit());
    let ending = &text[first.len_utf8()..][..word_len(&text[first.len_utf8()..])];
    let len = match first {
        // A minus, and not a hyphen or a bullet.
        '-' if is_before_digit && before.ends_with([' ', ',', '(', '[']) => {
            return Token::new(&text[..shaft], Hedge);
        }
        '.' if text.starts_with("..") => {
            return Token::new(&text[..text.len() - text.trim_start_matches('.').len()], Ellipsis);
        }
        // As in `that's` and `don't`.
        '\'' | '’' if before.ends_with(char::is_alphabetic) && ending.len() == 1 => {
            let word = if ending.eq_ignore_ascii_case("s") { Is } else { Not };
            return Token::new(&text[..first.len_utf8() + 1], word);
        }
        '-' | '=' => {
            let word = if first == '-' { Dash } else { Colon };
            return Token::new(&text[..if shaft > 2 { shaft } else { 1 }], word);
        }
        // Taking a long rule dash by dash would take a time that grows with its square.
        _ if shaft > words::LONGEST => return Token::new(&text[..shaft], Dash),
        '\\' if !ending.is_empty() && !ending.starts_with('u') => 1 + ending.len(),
        '\\' | '<' | '&' | '`' | '~' => {
            let is_listed =
                |len: &usize| text.get(..*len).and_then(|t| look_up(t, is_hanoi)).is_some();
            (2..words::LONGEST).rfind(is_listed).unwrap_or(1)
        }
        _ => first.len_utf8(),
    };
    Token::new(&text[..len], look_up(&text[..len], is_hanoi).unwrap_or(Unknown))
}

/// The few words that have to be told apart by their neighbours.
fn choose_senses(tokens: &mut [Token], vocabulary: &Vocabulary) {
    // X, Y and Z are the three pegs, but not beside A, B or C.
    let is_name = |token: &Token| token.word == Name && token.text != "a";
    let takes_xyz = vocabulary.takes_xyz() && !tokens.iter().any(is_name);
    let has_until = has(tokens, &[Until]);
    let mut before = Gap;
    for at in 0..tokens.len() {
        let token = tokens[at];
        tokens[at] = match token.word {
            Name if token.text == "a" && is_article(&tokens[at + 1..]) => {
                Token::new(token.text, The)
            }
            Letter if takes_xyz => match words::position("x y z", token.text) {
                Some(index) => Token { word: Name, name: Some(index as u8), ..token },
                None => token,
            },
            Not if token.is("no") && matches!(before, Disk | PegOrJug | Step) => {
                Token { word: Hash, ..token }
            }
            _ if is_name_of_value(&tokens[at..]) => Token { word: Name, ..token },
            // As in `the empty jug`.
            Empty | Filled if before == The && !token.is("drain") => {
                Token { word: Unknown, ..token }
            }
            // Some water is no part measure if the line says when to stop.
            Hedge if has_until && token.is("some") => Token { word: The, ..token },
            _ => token,
        };
        before = tokens[at].word;
    }
}

/// Whether an `a` before these tokens is the one in `a disk` or `a 5-litre jug`.
fn is_article(after: &[Token]) -> bool {
    match first_words(after) {
        _ if is_name_of_value(after) => false,
        [Disk, Number | Colon, ..] | [PegOrJug, Name | Number, ..] => false,
        [Disk | Top | PegOrJug | Tower | List | Topic | Prompt | Hedge, ..] => true,
        next => matches!(next, [Number, Dash | Unit, PegOrJug | Unit | Disk, _]),
    }
}

/// In an item that is not exact, an `a` before an unknown word is the article too, as in `a demo`;
/// but not where a place is due, as in `from b to a quickly`.
pub fn with_articles<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut tokens, mut before, mut follows_name) = (tokens.to_vec(), Gap, false);
    for at in 1..tokens.len() {
        let is_place_due = matches!(before, Arrow | From | PegOrJug | Name | Fill | Empty | Pour)
            || (before == To && follows_name);
        if tokens[at - 1].text == "a"
            && tokens[at].word == Unknown
            && !tokens[at].is_sign()
            && !is_place_due
        {
            tokens[at - 1] = Token::new("a", The);
        }
        before = tokens[at - 1].word;
        follows_name |= before == Name;
    }
    tokens
}
