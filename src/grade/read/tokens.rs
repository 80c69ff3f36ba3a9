//! Splits an item's text into tokens: words and signs. Only spaces, bullets and the decoration
//! listed in [`words`] are dropped. Anything else that is not recognised becomes [`Unknown`].

use super::Vocabulary;
use super::words::Word::{self, *};
use super::words::{self, Dialect, Token, look_up};
use crate::notation::word_len;
use crate::text::is_number;

/// The kinds of the first four tokens, padded with [`Gap`], for use in a `match`.
pub fn first_words(tokens: &[Token]) -> [Word; 4] {
    std::array::from_fn(|at| tokens.get(at).map_or(Gap, |token| token.word))
}

pub fn has(tokens: &[Token], words: &[Word]) -> bool {
    tokens.iter().any(|token| words.contains(&token.word))
}

/// Whether `tokens` start with a name and `=`. With `--names from,to`, the words in `from=0 to=5`
/// are then only names, and lose their usual meanings.
pub fn is_name_of_value(tokens: &[Token]) -> bool {
    matches!(tokens, [Token { name: Some(_), .. }, Token { text: "=", .. }, ..])
}

/// A word of more bytes than this is not split into parts, because that takes quadratic time.
const MAX_JOINED: usize = 256;

/// The bullets that may start a line. A word processor's second-level bullet is `o` in plain text.
const BULLETS: [&str; 11] = ["- ", "* ", "+ ", "> ", "|", "•", "●", "◦", "▪", "–", "o\t"];

/// A starting capacity that is enough for most lines, yet small enough to be allocated quickly.
const USUAL_TOKENS: usize = 1024 / size_of::<Token>();

/// What the shaft of an arrow such as `-->` may be made of.
const SHAFT: [char; 5] = ['-', '=', '–', '—', '−'];

pub fn tokens<'a>(text: &'a str, vocabulary: &Vocabulary) -> Vec<Token<'a>> {
    let text = text.trim();
    let mut rest = text;
    while let Some(after) = BULLETS.iter().find_map(|bullet| rest.strip_prefix(bullet)) {
        rest = after.trim_start();
    }
    let is_latex = text.contains('\\');
    let (mut tokens, mut open_marks) = (Vec::with_capacity(USUAL_TOKENS), Vec::new());
    while let Some(first) = rest.chars().next() {
        if first.is_whitespace() && first != '\n' {
            rest = &rest[first.len_utf8()..];
            continue;
        }
        let token = match common_token(first, rest, vocabulary) {
            Some(token) => token,
            None => any_token(&text[..text.len() - rest.len()], first, rest, vocabulary),
        };
        match (token.word, first) {
            // Quotes and emphasis come in pairs. A star on its own may mean "times".
            (Mark, '*' | '`' | '$' | '"' | '\'') if open_marks.last() == Some(&token.text) => {
                open_marks.pop();
            }
            (Mark, '*' | '`' | '$' | '"' | '\'') => open_marks.push(token.text),
            (Mark, _) => {}
            (_, '{' | '}') if is_latex => {}
            _ => tokens.push(token),
        }
        rest = &rest[token.text.len()..];
    }
    tokens.extend(open_marks.pop().map(|mark| Token::new(mark, Unknown)));
    choose_senses(&mut tokens, vocabulary);
    tokens
}

/// A fast path for commas, slashes and whole numbers, which states are made of. When it returns a
/// token, [`any_token`] would return the same one.
fn common_token<'a>(first: char, text: &'a str, vocabulary: &Vocabulary) -> Option<Token<'a>> {
    match first {
        ',' => Some(Token::new(&text[..1], Comma)),
        '/' => Some(Token::new(&text[..1], Slash)),
        '0'..='9' => {
            let (text, after) = text.split_at(digits(text));
            let is_whole = matches!(after.as_bytes(), [] | [b',' | b'/' | b' ' | b')', ..]);
            is_whole.then(|| Token { text, word: Number, name: vocabulary.names.find(text) })
        }
        _ => None,
    }
}

/// The token that `text` starts with. `first` is its first character.
fn any_token<'a>(before: &str, first: char, text: &'a str, vocabulary: &Vocabulary) -> Token<'a> {
    match first {
        '0'..='9' => number(before, text, vocabulary),
        _ if first.is_alphanumeric() => word(text, vocabulary),
        _ if SHAFT.contains(&first) => dash_or_arrow(before, first, text),
        _ => sign(before, first, text, vocabulary.dialect()),
    }
}

/// How many digits `text` starts with.
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The number that `text` starts with.
fn number<'a>(before: &str, text: &'a str, vocabulary: &Vocabulary) -> Token<'a> {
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
    // Split words that run together: `Peg1`, `5L`, `bToA`, `从A移到C`, and `D2` for a disk.
    match known(&text[..first_seam(whole.text)], vocabulary) {
        head if head.is("d") && vocabulary.is_hanoi() => Token::new(head.text, Disk),
        // Make the bracket of `solve(3, A, C)` part of the word, so that it does not open a row.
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
    let word = match look_up(text, vocabulary.dialect()) {
        Some(word) => word,
        None if name.is_some() => Name,
        None if text.chars().count() == 1 => Letter,
        None => Unknown,
    };
    Token { text, word, name }
}

/// The offset of the first boundary inside `word`: from lower to upper case, from one script to
/// another, or between a digit and a letter. If there is none, it is the word's length.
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
fn sign<'a>(before: &str, first: char, text: &'a str, dialect: Dialect) -> Token<'a> {
    let ending = || &text[first.len_utf8()..][..word_len(&text[first.len_utf8()..])];
    let len = match first {
        '.' if text.starts_with("..") => {
            return Token::new(&text[..text.len() - text.trim_start_matches('.').len()], Ellipsis);
        }
        // As in `that's` and `don't`.
        '\'' | '’' if before.ends_with(char::is_alphabetic) && ending().len() == 1 => {
            let word = if ending().eq_ignore_ascii_case("s") { Is } else { Not };
            return Token::new(&text[..first.len_utf8() + 1], word);
        }
        '\\' if !ending().is_empty() && !ending().starts_with('u') => 1 + ending().len(),
        '\\' | '<' | '&' | '`' | '~' => {
            let is_listed =
                |len: &usize| text.get(..*len).and_then(|t| look_up(t, dialect)).is_some();
            (2..words::LONGEST).rfind(is_listed).unwrap_or(1)
        }
        _ => first.len_utf8(),
    };
    Token::new(&text[..len], look_up(&text[..len], dialect).unwrap_or(Unknown))
}

/// Like [`sign`], for text whose `first` character could be part of an arrow's shaft.
fn dash_or_arrow<'a>(before: &str, first: char, text: &'a str) -> Token<'a> {
    let past_shaft = text.trim_start_matches(SHAFT);
    let shaft = text.len() - past_shaft.len();
    let heads = [">>", ">", " >", "&gt;", r"\u003e", r"\u003E"];
    if let Some(head) = heads.iter().find(|head| past_shaft.starts_with(**head)) {
        return Token::new(&text[..shaft + head.len()], Arrow);
    }
    let is_before_digit = past_shaft.starts_with(|c: char| c.is_ascii_digit());
    let (len, word) = match first {
        // This is a minus sign, not a hyphen or a bullet. A negative number puts a move in doubt.
        '-' if is_before_digit && before.ends_with([' ', ',', '(', '[']) => (shaft, Hedge),
        '-' => (if shaft > 2 { shaft } else { 1 }, Dash),
        '=' => (if shaft > 2 { shaft } else { 1 }, Colon),
        // Take a long ruled line as one token, as going dash by dash would take quadratic time.
        _ if shaft > words::LONGEST => (shaft, Dash),
        _ => (first.len_utf8(), Dash),
    };
    Token::new(&text[..len], word)
}

/// Corrects the kinds of the few words whose meaning depends on their neighbours.
fn choose_senses(tokens: &mut [Token], vocabulary: &Vocabulary) {
    // X, Y and Z name the three pegs, unless the item also uses A, B or C.
    let is_name = |token: &Token| token.word == Name && token.text != "a";
    let takes_xyz = vocabulary.takes_xyz() && !tokens.iter().any(is_name);
    // `until` is a known word only for pitchers, so skip the search for Hanoi.
    let has_until = !vocabulary.is_hanoi() && has(tokens, &[Until]);
    for at in 0..tokens.len() {
        let token = &tokens[at];
        let before = || if at == 0 { Gap } else { tokens[at - 1].word };
        tokens[at] = match token.word {
            Name if token.text == "a" && is_article(&tokens[at + 1..]) => {
                Token::new(token.text, The)
            }
            Letter if takes_xyz && let Some(peg) = words::position(["x", "y", "z"], token.text) => {
                Token { word: Name, name: Some(peg as u8), ..*token }
            }
            Not if token.is("no") && matches!(before(), Disk | PegOrJug | Step) => {
                Token { word: Hash, ..*token }
            }
            _ if is_name_of_value(&tokens[at..]) => Token { word: Name, ..*token },
            // In `the empty jug`, the word is an adjective and not a verb.
            Empty | Filled if before() == The && !token.is("drain") => {
                Token { word: Unknown, ..*token }
            }
            // `the red one` is a disk, and not disk 1.
            Number
                if token.is("one")
                    && vocabulary.is_hanoi()
                    && let [.., Token { word: The, .. }, adjective] = tokens[..at]
                    && matches!(adjective.word, Unknown | Top | Smallest | Largest) =>
            {
                Token { word: Disk, ..*token }
            }
            // Among more than two disks, `the large disk` may be any but the smallest.
            Unknown
                if vocabulary.disks() == 2
                    && let [.., Token { word: Move, .. }, Token { word: The, .. }] =
                        tokens[..at]
                    && tokens
                        .get(at + 1)
                        .is_some_and(|next| next.word == Disk || next.is("one"))
                    && let Some(size @ (Small | Big)) = look_up(token.text, Dialect::Pitchers) =>
            {
                Token { word: if size == Small { Smallest } else { Largest }, ..*token }
            }
            // `some water` is not a vague amount if `until` says when to stop pouring.
            Hedge if has_until && token.is("some") => Token { word: The, ..*token },
            _ => continue,
        };
    }
}

/// Whether an `a` before these tokens is the article, as in `a disk` or `a 5-litre jug`.
fn is_article(after: &[Token]) -> bool {
    match first_words(after) {
        _ if is_name_of_value(after) => false,
        [Disk, Number | Colon, ..] | [PegOrJug, Name | Number, ..] => false,
        [Disk | Top | PegOrJug | Tower | List | Topic | Prompt | Hedge, ..] => true,
        next => matches!(next, [Number, Dash | Unit, PegOrJug | Unit | Disk, _]),
    }
}

/// Makes an article of each `a` before an unknown word, as in `a demo`, except where a place is
/// expected, as in `from b to a quickly`. This is only for items that are not exact.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Outline;
    use crate::notation::{Names, Scale};

    #[test]
    fn a_common_token_is_what_the_long_way_makes_of_it() {
        let names = &Names::chosen(vec!["1", "12", "1a"]).unwrap();
        let mut compared = 0;
        let hanoi = Outline::Hanoi { disks: 2, start: None, target: None };
        for outline in [hanoi, Outline::Pitchers { caps: &[3, 5, 8] }] {
            let vocabulary = &Vocabulary { names, scale: Scale(1), outline };
            for start in [",", "/", "0", "1", "12", "123"] {
                for next in ('\0'..='\u{400}').map(String::from).chain(["".into(), ".0".into()]) {
                    let text = &format!("{start}{next}");
                    let first = text.chars().next().unwrap();
                    let Some(quick) = common_token(first, text, vocabulary) else { continue };
                    let plain = any_token("", first, text, vocabulary);
                    assert_eq!(format!("{quick:?}"), format!("{plain:?}"));
                    compared += 1;
                }
            }
        }
        assert!(compared > 0);
    }
}
