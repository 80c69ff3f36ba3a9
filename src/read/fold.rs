//! JSON is laid out in many ways. This puts each object, and each row such as `[1, 0, 2]`, on one
//! line of its own, and lets the list inside an object pass through as it comes.

use super::token::Token::{self, *};
use super::tokenise::tokens;
use super::{Vocabulary, table};

/// The most text that one object, without its list, or one row may take.
const MAX_OBJECT: usize = 1 << 20;
const MAX_ROW: usize = 1 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Line,
    Object,
    /// What is left of an object whose list has been passed on.
    Wrapper,
    /// An object or a row that never ends.
    Unclosed,
}

/// Takes a piece, the number of the line that it began on, and its text.
type Take<'a> = &'a mut dyn FnMut(Piece, u64, &str);

/// Text that waits for its closing bracket.
struct Open {
    line: u64,
    text: String,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    has_had_list: bool,
}

#[derive(Default)]
pub struct Folder {
    row: Option<(u64, String)>,
    object: Option<Open>,
    /// The object around the list that is passing through, and that list's open brackets.
    wrapper: Option<(Open, usize)>,
}

impl Folder {
    pub fn is_holding(&self) -> bool {
        self.row.is_some() || self.object.is_some()
    }

    pub fn feed(&mut self, line: u64, mut text: &str, vocabulary: &Vocabulary, take: Take) {
        let has_brackets = memchr::memchr3(b'[', b'(', b'{', text.as_bytes()).is_some();
        if !has_brackets && !self.is_holding() && self.wrapper.is_none() {
            return take(Piece::Line, line, text);
        }
        while !text.is_empty() {
            let used = match self.object.take() {
                Some(object) => self.extend_object(object, text, vocabulary, take),
                None => self.pass_on(line, text, vocabulary, take),
            };
            text = &text[used..];
        }
    }

    pub fn finish(&mut self, take: Take) {
        if let Some(object) = self.object.take().filter(|object| !object.has_had_list) {
            take(Piece::Unclosed, object.line, &object.text);
        }
        self.release_row(take);
    }

    /// Passes on text up to the start of an object or the end of a wrapped list, and returns how much.
    fn pass_on(&mut self, line: u64, text: &str, vocabulary: &Vocabulary, take: Take) -> usize {
        let (mut end, mut list_has_ended) = (text.len(), false);
        for (at, byte) in text.bytes().enumerate() {
            match (byte, &mut self.wrapper) {
                (b'{', _)
                    if text[at + 1..]
                        .trim_start()
                        .chars()
                        .next()
                        .is_none_or(|next| matches!(next, '"' | '\'')) =>
                {
                    let text = String::new();
                    self.object = Some(Open {
                        line,
                        text,
                        depth: 0,
                        is_in_string: false,
                        is_escaped: false,
                        has_had_list: false,
                    });
                    end = at;
                    break;
                }
                (b'[', Some((_, depth))) => *depth += 1,
                (b']', Some((_, 1))) => {
                    (end, list_has_ended) = (at + 1, true);
                    break;
                }
                (b']', Some((_, depth))) => *depth -= 1,
                _ => {}
            }
        }
        self.join_rows(line, &text[..end], vocabulary, take);
        if list_has_ended {
            self.object = self.wrapper.take().map(|(object, _)| object);
        }
        if self.object.is_some() {
            self.release_row(take);
        }
        end
    }

    /// Adds text to `object` until it closes or its list begins, and returns how much.
    fn extend_object(
        &mut self,
        mut object: Open,
        text: &str,
        vocabulary: &Vocabulary,
        take: Take,
    ) -> usize {
        for (at, c) in text.char_indices() {
            let is_escaped = std::mem::take(&mut object.is_escaped);
            match c {
                '\\' => object.is_escaped = !is_escaped,
                '"' if !is_escaped => object.is_in_string = !object.is_in_string,
                _ if object.is_in_string => {}
                '[' if self.wrapper.is_none() && ends_with_list_key(&object.text, vocabulary) => {
                    if std::mem::replace(&mut object.has_had_list, true) {
                        take(Piece::Unclosed, object.line, &object.text);
                    }
                    object.text += "[]";
                    self.wrapper = Some((object, 0));
                    return at;
                }
                '{' => object.depth += 1,
                '}' => object.depth -= 1,
                _ => {}
            }
            object.text.push(c);
            if object.depth == 0 || object.text.len() > MAX_OBJECT {
                let piece = match (object.depth, object.has_had_list) {
                    (0, false) => Piece::Object,
                    (0, true) => Piece::Wrapper,
                    _ => Piece::Unclosed,
                };
                take(piece, object.line, &object.text);
                return at + c.len_utf8();
            }
        }
        self.object = Some(object);
        text.len()
    }

    /// Passes on `text`, but holds back a row that it leaves open.
    fn join_rows(&mut self, line: u64, mut text: &str, vocabulary: &Vocabulary, take: Take) {
        if text.trim().is_empty() {
            return;
        }
        if let Some((_, row)) = &mut self.row {
            let end = text.find([']', ')']).map_or(text.len(), |end| end + 1);
            let is_bare_start = row.trim_end().ends_with(['[', '(']);
            let goes_on = values(&text[..end], vocabulary).is_some_and(|values| {
                values <= 1 || !is_bare_start || end < text.len() && text.contains(',')
            });
            if goes_on && row.len() < MAX_ROW {
                row.push(' ');
                row.push_str(text[..end].trim());
                if !row.ends_with([']', ')']) {
                    return;
                }
                text = &text[end..];
            }
            self.release_row(take);
        }
        let start = text.rfind([']', ')']).map_or(0, |end| end + 1);
        match text[start..].rfind(['[', '(']) {
            Some(open)
                if text.len() - start < MAX_ROW
                    && values(&text[start + open + 1..], vocabulary).is_some() =>
            {
                take(Piece::Line, line, &text[..start]);
                self.row = Some((line, text[start..].trim().into()));
            }
            _ => take(Piece::Line, line, text),
        }
    }

    fn release_row(&mut self, take: Take) {
        if let Some((line, row)) = self.row.take() {
            let is_whole = row.ends_with([']', ')', '[', '(']);
            take(if is_whole { Piece::Line } else { Piece::Unclosed }, line, &row);
        }
    }
}

/// How many values `text` has, if it has nothing else but commas and a closing bracket.
fn values(text: &str, vocabulary: &Vocabulary) -> Option<usize> {
    let mut count = 0;
    for token in tokens(text.trim(), vocabulary) {
        match token {
            Token::Number(_) | Name(_) | SmallA | Letter(_) | Role(_) => count += 1,
            Comma | Close => {}
            _ => return None,
        }
    }
    Some(count)
}

/// As in `"moves": `.
fn ends_with_list_key(text: &str, vocabulary: &Vocabulary) -> bool {
    let key = text.trim_end().strip_suffix(':').and_then(|text| text.trim_end().strip_suffix('"'));
    key.and_then(|key| key.rsplit('"').next())
        .is_some_and(|key| table::is_list_key(key, vocabulary.is_hanoi()))
}
