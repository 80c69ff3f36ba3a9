//! Finds the *marks*, such as tags and code fences, with which a response may set its answer apart.
//! Each kind of mark has a function that returns the parts it encloses, in order. This module does
//! not decide which part is the answer.

mod close;
mod label;
mod latex;
mod steps;
mod thought;

use std::ops::Range;

pub use label::labels;
pub use latex::without_layout_in_boxes;
pub use steps::{indent, is_row, lists_of_steps, step};
pub use thought::after_thoughts;

use super::Passage;

pub const ANSWER_END_TAG: &str = "</answer>";
const BOX: &str = r"\boxed{";

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// No mark at all.
    Loose,
    /// The opening of a thought, such as `<think>`.
    Thought,
    /// `<answer>…</answer>`
    Tags,
    /// `Final answer: …`
    Label,
    /// `moves = […]`
    List { open_brackets: usize },
    /// `\boxed{…}`
    Box { open_braces: usize },
    /// Markdown's code fence.
    Fence,
    /// A numbered list, or a table.
    Steps,
}

impl Mark {
    /// Whether it is used for answers only, unlike a fence or a numbered list.
    pub fn is_strong(self) -> bool {
        matches!(self, Self::List { .. } | Self::Box { .. })
    }
}

/// A part of a response: the bytes from `start` to `end`.
#[derive(Clone, Copy)]
pub struct Part<'t> {
    response: &'t str,
    pub start: usize,
    pub end: usize,
    pub mark: Mark,
    /// Where the mark's opening begins, such as the words of a label.
    pub mark_start: usize,
    /// Whether the mark's close was found. If not, the part runs to the next mark of its kind, or
    /// to the end of the text.
    pub is_closed: bool,
}

impl<'t> Part<'t> {
    pub fn whole(response: &'t str) -> Self {
        let end = response.len();
        Self { response, start: 0, end, mark: Mark::Loose, mark_start: 0, is_closed: false }
    }

    /// Another part of the same response.
    pub fn within(self, mark: Mark, Range { start, end }: Range<usize>) -> Self {
        Self { start, end, mark, mark_start: start, is_closed: false, ..self }
    }

    pub fn starting_at(self, start: usize) -> Self {
        Self { start, ..self }
    }

    pub fn text(self) -> &'t str {
        &self.response[self.start..self.end]
    }

    pub fn opening(self) -> &'t str {
        &self.response[self.mark_start..self.start]
    }

    /// The part's text, with the number of the line that it starts on.
    pub fn passage(self) -> Passage<'t> {
        Passage { text: self.text(), ..Passage::new(self.response).skip(self.start) }
    }

    /// The part that `mark` encloses, from the start of `range` to the mark's close. If the mark
    /// does not close within `range`, the part is the whole range.
    fn enclosed(self, mut mark: Mark, range: Range<usize>) -> Self {
        let close = mark.advance_to_close(&self.text()[range.clone()]);
        let start = self.start + range.start;
        let end = start + close.as_ref().map_or(range.len(), |close| close.start);
        Self { start, end, mark, is_closed: close.is_some(), ..self }
    }

    /// The part that `mark` encloses after each of its `openings`, ending by the next opening.
    fn each_enclosed(self, mark: Mark, openings: &[Range<usize>]) -> Vec<Self> {
        let part = |(index, opening): (usize, &Range<usize>)| {
            let limit = openings.get(index + 1).map_or(self.text().len(), |next| next.start);
            let mark_start = self.start + opening.start;
            Self { mark_start, ..self.enclosed(mark, opening.end..limit) }
        };
        openings.iter().enumerate().map(part).collect()
    }
}

/// Strips the tokens with which language models end their output, such as `</s>` and `<|im_end|>`.
pub fn without_end_marks(mut text: &str) -> &str {
    while let Some(rest) = text.trim_end().strip_suffix('>')
        && let Some((before, name)) = rest.rsplit_once('<')
    {
        let is_in_bars = name.starts_with(['|', '｜']) && name.ends_with(['|', '｜']);
        let is_named = ["/s", "eos", "end_of_turn"].contains(&name);
        if name.contains(char::is_whitespace) || !(is_in_bars || is_named) {
            break;
        }
        text = before;
    }
    text
}

pub fn tagged(part: Part) -> Vec<Part> {
    let openings: Vec<_> = find_tag(part.text(), "<answer>").collect();
    part.each_enclosed(Mark::Tags, &openings)
}

pub fn boxes(part: Part) -> Vec<Part> {
    let starts = memchr::memmem::find_iter(part.text().as_bytes(), BOX);
    let openings: Vec<_> = starts.map(|start| start..start + BOX.len()).collect();
    part.each_enclosed(Mark::Box { open_braces: 1 }, &openings)
}

/// Finds each `moves = […]`. Lists with no words between them are joined into one.
pub fn lists(part: Part) -> Vec<Part> {
    let text = part.text();
    let signs = memchr::memchr_iter(b'=', text.as_bytes());
    let openings: Vec<_> = signs.filter_map(|equals| list_opening(text, equals)).collect();
    // A list's first bracket lies inside the part, so the count of open brackets starts at 0.
    let each = part.each_enclosed(Mark::List { open_brackets: 0 }, &openings);
    let mut lists: Vec<Part> = Vec::new();
    for (list, opening) in each.into_iter().zip(openings) {
        let text_since = |last: Part| &text[last.end - part.start..opening.start];
        match lists.last_mut() {
            Some(last) if last.is_closed && !has_words(text_since(*last)) => {
                *last = list.starting_at(last.start);
            }
            _ => lists.push(list),
        }
    }
    lists
}

/// The range from `moves` up to the `[`, if the `=` at byte `equals` is the one in `moves = [`.
fn list_opening(text: &str, equals: usize) -> Option<Range<usize>> {
    let before =
        strip_last_word(text[..equals].trim_end_matches([' ', '*', '`', '}', '+']), "moves")?;
    let mut after = text[equals + 1..].trim_start();
    if after.starts_with("```") {
        after = without_language(after.trim_start_matches('`')).trim_start();
    }
    let list = after.trim_start_matches('\\');
    let is_list = list.starts_with('[') && !before.ends_with('_');
    is_list.then_some(before.len()..text.len() - list.len())
}

/// Whether `text` has any letters or digits. A fence's line is ignored, as it may name a language.
fn has_words(text: &str) -> bool {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    text.split(['\n', '\r']).any(|line| line.contains(char::is_alphanumeric) && !is_fence(line))
}

pub fn fences(part: Part) -> Vec<Part> {
    let (text, mut at, mut fences) = (part.text(), 0, Vec::new());
    while let Some(opening) = find_fence(&text[at..]) {
        let code = without_language(&text[at + opening.end..]);
        let start = text.len() - code.len();
        fences.push(part.enclosed(Mark::Fence, start..text.len()));
        at = find_fence(code).map_or(text.len(), |close| start + close.end);
    }
    fences
}

/// Whether `text` has a mark of any kind. A step on its first line is taken to continue a list.
pub fn has_mark(text: &str) -> bool {
    let part = Part::whole(text);
    let rest = after_thoughts(part);
    (rest.start > 0 || rest.mark == Mark::Thought)
        || [tagged, labels, lists, boxes, fences].iter().any(|find| !find(part).is_empty())
        || lists_of_steps(part).iter().any(|list| list.start > 0)
}

/// Whether `text` has closed a thought, or its `<answer>`.
pub fn has_closed(text: &str) -> bool {
    let rest = after_thoughts(Part::whole(text));
    rest.mark != Mark::Thought && (rest.start > 0 || tagged(rest).iter().any(|it| it.is_closed))
}

/// The byte range of each occurrence of `tag`, in any letter case.
fn find_tag<'a>(text: &'a str, tag: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let starts = memchr::memchr_iter(b'<', text.as_bytes());
    let is_tag = move |&start: &usize| strip_prefix_in_any_case(&text[start..], tag).is_some();
    starts.filter(is_tag).map(|start| start..start + tag.len())
}

/// The first three or more backticks or tildes in a row.
fn find_fence(text: &str) -> Option<Range<usize>> {
    let is_fence = |&at: &usize| text[at..].starts_with("```") || text[at..].starts_with("~~~");
    let start = memchr::memchr2_iter(b'`', b'~', text.as_bytes()).find(is_fence)?;
    Some(start..text.len() - text[start..].trim_start_matches(['`', '~']).len())
}

/// Strips a language name such as `json` or `c++` from the text after an opening fence, if the name
/// is all that follows on that line.
fn without_language(code: &str) -> &str {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '#');
    let rest = code.trim_start_matches(' ').trim_start_matches(is_in_name).trim_start_matches(' ');
    if rest.starts_with(['\n', '\r']) { rest } else { code }
}

pub fn strip_prefix_in_any_case<'t>(text: &'t str, prefix: &str) -> Option<&'t str> {
    let (first, rest) = text.split_at_checked(prefix.len())?;
    first.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The text before `word`, if `word` is the last word of `text`, in any letter case.
fn strip_last_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let (rest, last) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
    (last.eq_ignore_ascii_case(word) && !rest.ends_with(char::is_alphanumeric)).then_some(rest)
}
