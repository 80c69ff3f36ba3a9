//! Which part of a transcript is the answer.
//!
//! - Nothing before the last `</think>` is. After a `<think>` that never closes there is none.
//! - The last `<answer>…</answer>` is, whatever it holds.
//! - Otherwise, the last `moves = [ … ]` that holds a move.
//! - Otherwise, all of it.
//!
//! Each mark starts a replay afresh, so nothing has to be kept but a few positions.

use std::io::Read;

use super::items::{Item, starts_comment};
use super::lines::{Lines, ReadError};

/// Lines that may turn out to be the answer. The checker's `List` is one.
pub trait Candidate {
    fn feed(&mut self, line: u64, text: &str);

    /// Takes as many lines as it has read before, straight from the buffer.
    fn skim(&mut self, lines: &mut Lines);

    /// Whether it has met a problem.
    fn is_stopped(&self) -> bool;

    /// Whether any line held a move, even one after a problem.
    fn has_met_move(&self) -> bool;

    fn reject(&mut self, item: Item, advice: &'static str);
}

/// How far past a problem to look for a mark that would set it aside.
const LOOK_AHEAD: usize = 16 << 20;

/// A longer line is read in pieces, so that its tokens take little memory.
const MAX_PIECE: usize = 128 << 10;

#[derive(Clone, Copy)]
enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

const TAGS: [(&str, Tag); 6] = [
    ("<think>", Tag::Think),
    ("</think>", Tag::EndThink),
    ("<thinking>", Tag::Think),
    ("</thinking>", Tag::EndThink),
    ("<answer>", Tag::Answer),
    ("</answer>", Tag::EndAnswer),
];

/// The candidate that is the answer. If `is_typed`, reading stops at the first problem.
pub fn read_answer<L: Candidate>(
    input: &mut dyn Read,
    is_typed: bool,
    new_list: &dyn Fn() -> L,
) -> Result<L, ReadError> {
    let mut transcript = Transcript::new(new_list);
    let mut lines = Lines::new(input)?;
    let mut past_problem = 0;
    loop {
        let (number, bytes) = match lines.next() {
            Ok(Some(line)) => line,
            Err(error) if past_problem == 0 => return Err(error),
            _ => break,
        };
        if bytes.ends_with(&[0]) {
            let advice = "save the list as plain text, in UTF-8 or UTF-16";
            transcript.answer().reject(Item::new(number, "it is binary data"), advice);
            break;
        }
        let len = bytes.len();
        transcript.feed(number, &String::from_utf8_lossy(bytes));
        if transcript.is_in_answer() {
            transcript.answer().skim(&mut lines);
        }
        let has_problem = transcript.thought.is_none() && transcript.answer().is_stopped();
        past_problem = if has_problem { past_problem + len } else { 0 };
        if past_problem > LOOK_AHEAD || (has_problem && is_typed) {
            break;
        }
    }
    Ok(transcript.finish())
}

/// What marks a list as the answer, from the weakest claim to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mark {
    None,
    Name,
    Tags,
}

struct Transcript<'a, L> {
    new_list: &'a dyn Fn() -> L,
    /// The best of the lists that have closed, or else all that has been read.
    best: L,
    mark: Mark,
    /// The `moves = [` that may be going on, and the `<answer>` that is open, with its line.
    named: Option<Named<L>>,
    tagged: Option<(u64, L)>,
    /// The line of a `<think>` that is open.
    thought: Option<u64>,
}

struct Named<L> {
    list: L,
    /// Its open brackets. With none, a list that follows with no text between belongs to it.
    depth: usize,
    /// Its opening bracket is still to come.
    is_due: bool,
}

impl<'a, L: Candidate> Transcript<'a, L> {
    fn new(new_list: &'a dyn Fn() -> L) -> Self {
        Self {
            new_list,
            best: new_list(),
            mark: Mark::None,
            named: None,
            tagged: None,
            thought: None,
        }
    }

    fn feed(&mut self, line: u64, mut text: &str) {
        while let Some((start, end, tag)) = find_tag(text) {
            self.feed_untagged(line, &text[..start]);
            match tag {
                Tag::Think => _ = self.thought.get_or_insert(line),
                Tag::EndThink => *self = Self::new(self.new_list),
                _ if self.thought.is_some() => {}
                Tag::Answer => (self.tagged, self.named) = (Some((line, (self.new_list)())), None),
                Tag::EndAnswer => {
                    if let Some((_, list)) = self.tagged.take() {
                        (self.best, self.mark) = (list, Mark::Tags);
                    }
                }
            }
            text = &text[end..];
        }
        self.feed_untagged(line, text);
    }

    fn feed_untagged(&mut self, line: u64, mut text: &str) {
        while !text.is_empty() && self.thought.is_none() {
            let piece = first_piece(text);
            if let Some((_, list)) = &mut self.tagged {
                list.feed(line, piece);
            } else if self.mark < Mark::Tags {
                if self.mark == Mark::None && !self.named.as_ref().is_some_and(Named::has_move) {
                    self.best.feed(line, piece);
                }
                self.feed_named(line, piece);
            }
            text = &text[piece.len()..];
        }
    }

    /// Follows the lists that `text` opens, goes on with and closes.
    fn feed_named(&mut self, line: u64, mut text: &str) {
        loop {
            let mark = find_named(text);
            let before = &text[..mark.map_or(text.len(), |(start, _)| start)];
            if let Some(mut named) = self.named.take() {
                let outside = named.feed(line, before);
                let has_text =
                    outside.contains(char::is_alphanumeric) && !outside.trim().starts_with("```");
                let is_cut_short = mark.is_some() && named.depth > 0;
                if !has_text && !is_cut_short {
                    self.named = Some(named);
                } else if named.has_move() {
                    (self.best, self.mark) = (named.list, Mark::Name);
                }
            }
            let Some((_, end)) = mark else { return };
            let list = self.named.take().map_or_else(self.new_list, |named| named.list);
            self.named = Some(Named { list, depth: 0, is_due: true });
            text = &text[end..];
        }
    }

    /// Whether the next line goes to the answer, and nowhere else.
    fn is_in_answer(&self) -> bool {
        match (&self.tagged, &self.named) {
            _ if self.thought.is_some() => false,
            (Some(_), _) => self.mark < Mark::Tags,
            (None, Some(named)) => named.depth > 0 && named.has_move(),
            (None, None) => self.mark == Mark::None,
        }
    }

    /// The answer, were the transcript to end here.
    fn answer(&mut self) -> &mut L {
        match (&mut self.tagged, &mut self.named) {
            (Some((_, list)), _) if self.mark < Mark::Tags => list,
            (_, Some(named)) if named.has_move() => &mut named.list,
            _ => &mut self.best,
        }
    }

    fn finish(mut self) -> L {
        let mut result = (self.new_list)();
        match (self.thought, &self.tagged) {
            (Some(line), _) => {
                result.reject(Item::new(line, "<think>"), "it never closes, so there is no answer")
            }
            (_, Some((line, list))) if self.mark == Mark::Tags && list.has_met_move() => {
                result.reject(Item::new(*line, "<answer>"), "this second answer never closes");
            }
            _ => std::mem::swap(&mut result, self.answer()),
        }
        result
    }
}

impl<L: Candidate> Named<L> {
    fn has_move(&self) -> bool {
        self.list.has_met_move()
    }

    /// Reads as much of `text` as belongs to the list, and returns the rest.
    fn feed<'t>(&mut self, line: u64, text: &'t str) -> &'t str {
        if self.depth == 0
            && !(self.is_due && text.trim_start_matches([' ', '\t', '\\']).starts_with('['))
        {
            return text;
        }
        self.is_due = false;
        let mut end = text.len();
        for (at, sign) in text.match_indices(['[', ']', '#', '/']) {
            match sign {
                "[" => self.depth += 1,
                "]" => self.depth -= 1,
                _ if starts_comment(&text[..at], &text[at..]) => break,
                _ => continue,
            }
            // Python joins lists with a plus.
            let joined = text[at + 1..].trim_start().strip_prefix('+');
            if self.depth == 0 && !joined.is_some_and(|rest| rest.trim_start().starts_with('[')) {
                end = at + 1;
                break;
            }
        }
        self.list.feed(line, &text[..end]);
        &text[end..]
    }
}

/// Where the first tag starts and ends.
fn find_tag(text: &str) -> Option<(usize, usize, Tag)> {
    for start in memchr::memchr_iter(b'<', text.as_bytes()) {
        for (spelling, tag) in TAGS {
            let end = start + spelling.len();
            if text.get(start..end).is_some_and(|found| found.eq_ignore_ascii_case(spelling)) {
                return Some((start, end, tag));
            }
        }
    }
    None
}

/// Where the first `moves =` starts and ends, if a list or the end of the line follows it.
fn find_named(text: &str) -> Option<(usize, usize)> {
    for equals in memchr::memchr_iter(b'=', text.as_bytes()) {
        let name = text[..equals].trim_end_matches([' ', '*', '`', '}', '+']);
        let start = name.len().saturating_sub("moves".len());
        let after = text[equals + 1..].trim_start().trim_start_matches('\\');
        if name.get(start..).is_some_and(|word| word.eq_ignore_ascii_case("moves"))
            && !name[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && (after.is_empty() || after.starts_with('['))
        {
            return Some((start, equals + 1));
        }
    }
    None
}

/// All of `text`, or if it is very long as much as ends where a move is likely to.
fn first_piece(text: &str) -> &str {
    let Some(head) = text.as_bytes().get(..MAX_PIECE) else {
        return text;
    };
    let ends_move: [fn(&[u8]) -> bool; 3] = [
        |bytes| matches!(bytes, [b']' | b')' | b'}', b',' | b' ', _]),
        |bytes| matches!(bytes[1], b',' | b';'),
        |bytes| {
            bytes[1] == b' ' && bytes[0].is_ascii_alphanumeric() && bytes[2].is_ascii_alphanumeric()
        },
    ];
    let half = MAX_PIECE / 2;
    match ends_move.into_iter().find_map(|test| head[half..].windows(3).rposition(test)) {
        Some(at) => &text[..half + at + 2],
        None => &text[..(MAX_PIECE..).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())],
    }
}
