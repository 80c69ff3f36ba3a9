//! Turns lines into items. An item is usually one line without its comment. JSON can be laid out in
//! many ways, so an object is one item however many lines it takes, and so is a row such as
//! `[1, 0, 2]`. A list of moves inside an object is not buffered with that object: its items are
//! passed on as they arrive.

use std::collections::VecDeque;

use memchr::memrchr2;

use super::Vocabulary;
use super::marks::{ANSWER_END_TAG, strip_prefix_in_any_case};
use super::tokens::tokens;
use super::words::Word::*;
use super::words::{Dialect, look_up};

/// The most bytes that may be buffered for one object (not counting its list), and for one row.
const MAX_OBJECT: usize = 1 << 20;
const MAX_ROW: usize = 1 << 10;

#[derive(Clone, Debug, Default)]
pub struct Item {
    /// The line that it starts on.
    pub line: u64,
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Line,
    /// A line that starts with `#` or `//`, outside any bracket. It may be a Markdown heading.
    Comment,
    Object,
    /// An object whose list of moves has been passed on as separate items, and replaced by `[]`.
    Wrapper,
    /// An object or a row that never ends, or an object with two lists.
    Broken,
}

impl Item {
    pub fn new(line: u64, text: &str) -> Self {
        Self { line, text: text.into(), form: Form::Line }
    }
}

/// An object whose closing brace has not been read yet.
#[derive(Clone, Default)]
struct Object {
    item: Item,
    braces: usize,
    is_in_string: bool,
    is_escaped: bool,
}

#[derive(Clone, Default)]
pub struct Items {
    /// How many square brackets are open, not counting those inside objects.
    pub brackets: usize,
    /// A row that an earlier line left open.
    row: Option<Item>,
    object: Option<Object>,
    /// The object whose list is being read, and how many brackets were open before that list.
    wrapper: Option<(Object, usize)>,
    /// The latest line with a comment, which runs through any further pieces of that line.
    commented_line: u64,
    /// The items that are complete, for the caller to take.
    pub ready: VecDeque<Item>,
}

impl Items {
    /// Whether an unfinished row or object is waiting for the next line.
    pub fn is_holding(&self) -> bool {
        self.row.is_some() || self.object.is_some()
    }

    pub fn feed(&mut self, line: u64, mut text: &str, vocabulary: &Vocabulary) {
        if line == self.commented_line {
            return;
        } else if self.brackets == 0 && !self.is_holding() && starts_comment("", text.trim_start())
        {
            self.commented_line = line;
            return self.ready.push_back(Item { form: Form::Comment, ..Item::new(line, text) });
        }
        while !text.is_empty() {
            text = match self.object.take() {
                Some(object) => self.extend_object(object, text, vocabulary),
                None => self.pass_on(line, text, vocabulary),
            };
        }
    }

    pub fn finish(&mut self) {
        match self.object.take().or(self.wrapper.take().map(|(object, _)| object)) {
            // The object's list has already been passed on, so close it and read its other fields.
            Some(Object { item, .. }) if item.form == Form::Wrapper => {
                self.ready.push_back(Item { text: item.text + "}", ..item });
            }
            Some(Object { item, .. }) => self.ready.push_back(Item { form: Form::Broken, ..item }),
            None => {}
        }
        self.end_row();
    }

    /// Makes items of `text` up to the first comment, `</answer>` tag, object, or end of an
    /// object's list. Returns the text that is still to be read.
    fn pass_on<'t>(&mut self, line: u64, text: &'t str, vocabulary: &Vocabulary) -> &'t str {
        let (mut plain, mut rest) = (text, "");
        let is_sign = |byte| matches!(byte, b'[' | b']' | b'{' | b'#' | b'/' | b'<');
        for (at, sign) in text.bytes().enumerate().filter(|&(_, byte)| is_sign(byte)) {
            let (before, after) = text.split_at(at);
            match sign {
                b'[' => self.brackets += 1,
                b']' => {
                    self.brackets = self.brackets.saturating_sub(1);
                    if let Some((object, _)) =
                        self.wrapper.take_if(|(_, outer)| *outer == self.brackets)
                    {
                        (plain, rest) = text.split_at(at + 1);
                        self.object = Some(object);
                        break;
                    }
                }
                b'{' if starts_object(after) && !before.ends_with(r"\boxed") => {
                    let item = Item { line, text: String::new(), form: Form::Object };
                    (plain, rest) = (before, after);
                    self.object = Some(Object { item, ..Object::default() });
                    break;
                }
                // Drop a stray `</answer>`, whose opening tag may have been in the prompt.
                b'<' if let Some(outside) = strip_prefix_in_any_case(after, ANSWER_END_TAG) => {
                    (plain, rest) = (before, outside);
                    break;
                }
                _ if starts_comment(before, after) => {
                    (plain, self.commented_line) = (before, line);
                    break;
                }
                _ => {}
            }
        }
        self.join_rows(line, plain, vocabulary);
        if self.object.is_some() {
            self.end_row();
        }
        rest
    }

    /// Adds text to `object` until it closes or its list begins, and returns the rest.
    fn extend_object<'t>(
        &mut self,
        mut object: Object,
        text: &'t str,
        vocabulary: &Vocabulary,
    ) -> &'t str {
        for (at, c) in text.char_indices() {
            let is_escaped = std::mem::take(&mut object.is_escaped);
            match c {
                '\\' => object.is_escaped = !is_escaped,
                '"' if !is_escaped => object.is_in_string = !object.is_in_string,
                _ if object.is_in_string => {}
                '{' => object.braces += 1,
                '}' => object.braces -= 1,
                '[' if self.wrapper.is_none()
                    && ends_with_list_key(&object.item.text, vocabulary) =>
                {
                    if object.item.form == Form::Wrapper {
                        self.ready.push_back(Item { form: Form::Broken, ..object.item.clone() });
                    }
                    object.item.form = Form::Wrapper;
                    object.item.text += "[]";
                    self.wrapper = Some((object, self.brackets));
                    return &text[at..];
                }
                _ => {}
            }
            object.item.text.push(c);
            if object.braces == 0 || object.item.text.len() > MAX_OBJECT {
                let form = if object.braces == 0 { object.item.form } else { Form::Broken };
                self.ready.push_back(Item { form, ..object.item });
                return &text[at + c.len_utf8()..];
            }
        }
        self.object = Some(object);
        ""
    }

    /// Makes items of `text`, but buffers a row whose closing bracket has not come yet.
    fn join_rows(&mut self, line: u64, mut text: &str, vocabulary: &Vocabulary) {
        if text.trim().is_empty() {
            return;
        }
        if let Some(row) = &mut self.row {
            let (head, tail) =
                text.split_at(text.find([']', ')']).map_or(text.len(), |end| end + 1));
            // After a bracket alone, a line such as `1 3` starts a list of moves, not a row.
            let is_list = |values| values > 1 && row.text.ends_with(['[', '(']) && tail.is_empty();
            if row.text.len() < MAX_ROW
                && values(head, vocabulary).is_some_and(|values| !is_list(values))
            {
                row.text = format!("{} {}", row.text, head.trim());
                if !row.text.ends_with([']', ')']) {
                    return;
                }
                text = tail;
            }
            self.end_row();
        }
        let after_last = |one, other, text: &str| Some(memrchr2(one, other, text.as_bytes())? + 1);
        let (closed, open) = text.split_at(after_last(b']', b')', text).unwrap_or(0));
        match after_last(b'[', b'(', open) {
            Some(inside)
                if open.len() < MAX_ROW && values(&open[inside..], vocabulary).is_some() =>
            {
                self.ready.push_back(Item::new(line, closed));
                self.row = Some(Item::new(line, open.trim()));
            }
            _ => self.ready.push_back(Item::new(line, text)),
        }
    }

    fn end_row(&mut self) {
        if let Some(row) = self.row.take() {
            let is_whole = row.text.ends_with([']', ')', '[', '(']);
            self.ready
                .push_back(Item { form: if is_whole { Form::Line } else { Form::Broken }, ..row });
        }
    }
}

/// Counts the places and numbers in `text`. Returns `None` if it has anything else, apart from
/// commas and closing brackets.
fn values(text: &str, vocabulary: &Vocabulary) -> Option<usize> {
    let mut tokens = tokens(text, vocabulary);
    tokens.retain(|token| !matches!(token.word, Comma | Close));
    tokens
        .iter()
        .all(|&token| vocabulary.place(token).is_some() || token.word == Number)
        .then_some(tokens.len())
}

/// Whether `text` ends with the key of a list of moves, such as `"moves": ` or
/// `'solution_steps': `.
fn ends_with_list_key(text: &str, vocabulary: &Vocabulary) -> bool {
    let key = text
        .trim_end()
        .strip_suffix(':')
        .and_then(|text| text.trim_end().strip_suffix(['"', '\'']));
    let last_word = key.and_then(|key| key.rsplit(|c: char| !c.is_alphabetic()).next());
    last_word.and_then(|word| look_up(word, vocabulary.dialect())) == Some(List)
}

/// Whether the `{` that starts `text` opens an object. `{0,5}` is not one, because it has no key.
fn starts_object(text: &str) -> bool {
    let inside = text[1..].trim_start();
    inside.is_empty() || inside.starts_with(['"', '\''])
}

/// Whether `text` starts with a `#` or `//` that opens a comment. `before` is the line up to there.
pub fn starts_comment(before: &str, text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    if let Some(after) = text.strip_prefix("//") {
        // `3,2//1` is a Hanoi position, not a comment.
        return !after.starts_with(|c| is_digit(c) || c == ',' || c == '/')
            && !before.ends_with(|c| is_digit(c) || c == '/');
    }
    let Some(after) = text.strip_prefix('#') else { return false };
    // `#2` and `disk # 2` are numbers, and `# | From | To` is a header.
    let takes_number = || {
        let last_word = before.trim_end().rsplit(char::is_whitespace).next().unwrap_or_default();
        let word = look_up(last_word, Dialect::Hanoi).or(look_up(last_word, Dialect::Pitchers));
        matches!(word, Some(Disk | PegOrJug | Tower | Step | Move))
    };
    let is_number =
        after.starts_with(is_digit) || (after.trim_start().starts_with(is_digit) && takes_number());
    !is_number && !after.trim_start().starts_with(['|', ',', ';'])
}
