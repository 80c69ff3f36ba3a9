//! A cache from a line's bytes to its move. A long list repeats a few lines millions of times, and
//! a line that is found here does not have to go through [`super::Reader::read`] again.

use super::WrittenMove;

const SLOTS: usize = 1 << 12;

/// The longest line that is cached, in bytes. It is enough for a move written as a sentence.
const MAX_LINE: usize = 96;

/// The slots are allocated only after this many lines, as they would not speed up a shorter list.
const LINES_BEFORE_SLOTS: usize = 200;

/// A hash table of fixed size, in which each slot keeps the latest line that hashed to it.
#[derive(Default)]
pub struct Memo {
    slots: Vec<Remembered>,
    lines: usize,
    /// In a list with numbered steps, the text before the number, such as `Step `. Only the text
    /// after the number is cached, because that is the part that repeats.
    before_number: Option<Vec<u8>>,
}

#[derive(Clone)]
struct Remembered {
    key: Key,
    written: WrittenMove,
    line: [u8; MAX_LINE],
}

#[derive(Clone, Copy, PartialEq)]
struct Key {
    /// The line's length, including the first byte of its line ending.
    len: usize,
    /// A line of up to eight bytes is its own hash.
    hash: u64,
}

impl Key {
    /// The key of the first line in `text`. It is `None` if `text` has fewer than eight bytes, or
    /// has no line ending in its first [`MAX_LINE`] bytes.
    fn of(text: &[u8]) -> Option<Self> {
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        let word = u64::from_le_bytes(*text.first_chunk()?);
        // Searches eight bytes at once. The lowest bit set in the result is the top bit of the
        // first byte that equals `end`.
        let find = |end: u8| {
            let zeroed = word ^ (ONES * u64::from(end));
            zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7)
        };
        let ends = find(b'\n') | find(b'\r');
        if ends != 0 {
            let len = ends.trailing_zeros() as usize / 8 + 1;
            return Some(Self { len, hash: word & (ends ^ (ends - 1)) });
        }
        let line = &text[..=memchr::memchr2(b'\n', b'\r', &text[..text.len().min(MAX_LINE)])?];
        let words = line.as_chunks().0.iter().chain(line.last_chunk());
        let hash =
            words.fold(0, |hash, word| mix(hash).rotate_left(29) ^ u64::from_le_bytes(*word));
        Some(Self { len: line.len(), hash })
    }

    fn slot(self) -> usize {
        (mix(self.hash) >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

/// Fibonacci hashing: the top bits of the product depend on every bit of `word`.
fn mix(word: u64) -> u64 {
    word.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Memo {
    /// If the first line in `text` is cached, returns its move and the line's length in bytes.
    pub fn recall(&self, text: &[u8]) -> Option<(&WrittenMove, usize)> {
        let start = match &self.before_number {
            None => 0,
            Some(before) => past_number(text, before)?,
        };
        let key = Key::of(&text[start..])?;
        let (slot, end) = (self.slots.get(key.slot())?, start + key.len);
        if slot.key != key || (key.len > 8 && slot.line[..key.len] != text[start..end]) {
            return None;
        }
        let is_crlf = text[end - 1] == b'\r' && *text.get(end)? == b'\n';
        Some((&slot.written, if is_crlf { end + 1 } else { end }))
    }

    /// Caches the move of a `line` that states nothing else, except perhaps its `step` number.
    pub fn remember(&mut self, line: &str, step: Option<u64>, written: WrittenMove) {
        self.lines += 1;
        if self.lines < LINES_BEFORE_SLOTS {
            return;
        }
        let (before_number, rest) = match step.map(|step| step.to_string()) {
            None => (None, line),
            // Do not cache a line that has the number twice, as one of the two may be a disk's.
            Some(number) => match line.split(&number).collect::<Vec<_>>()[..] {
                [before, rest] => (Some(before.into()), rest),
                _ => return,
            },
        };
        if before_number != self.before_number {
            *self = Self { before_number, ..Self::default() };
            return;
        }
        // A vacant slot has length 0, which no line has, so it never matches.
        self.slots.resize(
            SLOTS,
            Remembered { key: Key { len: 0, hash: 0 }, written, line: [0; MAX_LINE] },
        );
        let mut padded = [0; MAX_LINE];
        padded.iter_mut().zip(rest.bytes()).for_each(|(place, byte)| *place = byte);
        if let Some(key) = Key::of(&padded) {
            self.slots[key.slot()] = Remembered { key, written, line: padded };
        }
    }
}

/// The offset just past the step number, if `text` starts with `before` and then digits.
fn past_number(text: &[u8], before: &[u8]) -> Option<usize> {
    let digits = text.strip_prefix(before)?.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (digits > 0).then_some(before.len() + digits)
}
