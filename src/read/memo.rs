//! A long list repeats a few lines millions of times, so each is read once and then remembered.
//! This stands in for [`super::line::read`].

use super::Claim;

const SLOTS: usize = 1 << 12;

/// Enough for `Move disk 10 from Peg 1 to Peg 3.`
const MAX_LINE: usize = 48;

/// A short list is read before the slots would pay for themselves.
const LINES_BEFORE_SLOTS: usize = 200;

/// Each slot keeps the latest line that hashed to it.
#[derive(Default)]
pub struct Memo {
    slots: Vec<Slot>,
    lines: usize,
}

#[derive(Clone)]
struct Slot {
    key: Key,
    claim: Claim,
    line: [u8; MAX_LINE],
}

#[derive(Clone, Copy, PartialEq)]
struct Key {
    /// With the line ending.
    len: usize,
    /// A line of up to eight bytes is its own hash.
    hash: u64,
}

impl Key {
    /// For the line that `text` starts with.
    #[inline(always)]
    fn of(text: &[u8]) -> Option<Self> {
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        let word = u64::from_le_bytes(*text.first_chunk()?);
        // The lowest bit set here is the top bit of the first line feed.
        let zeroed = word ^ (ONES * u64::from(b'\n'));
        let feeds = zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7);
        if feeds != 0 {
            let len = feeds.trailing_zeros() as usize / 8 + 1;
            return Some(Self { len, hash: word & (feeds ^ (feeds - 1)) });
        }
        let line = &text[..=memchr::memchr(b'\n', &text[..text.len().min(MAX_LINE)])?];
        let words = line.as_chunks().0.iter().chain(line.last_chunk());
        let hash =
            words.fold(0, |hash, word| mix(hash).rotate_left(29) ^ u64::from_le_bytes(*word));
        Some(Self { len: line.len(), hash })
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (mix(self.hash) >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

/// How much of `12. a->b` or `{"n":12,…` to leave out, so that such lines repeat too.
fn numbering_len(line: &[u8]) -> usize {
    let (start, follower): (usize, &[u8]) = match line {
        [b'0'..=b'9', ..] => (0, b". "),
        [b'{', b'"', b'n', b'"', b':', b'1'..=b'9', ..] => (5, b","),
        _ => return 0,
    };
    let end = start + line[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if line[end..].starts_with(follower) { end } else { 0 }
}

/// Fibonacci hashing: the top bits of the product depend on every bit of `word`.
fn mix(word: u64) -> u64 {
    word.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Memo {
    /// The move in the line that `text` starts with, and that line's length.
    #[inline(always)]
    pub fn recall(&self, text: &[u8]) -> Option<(&Claim, usize)> {
        match self.look_up(text) {
            None => self.look_up_unnumbered(text),
            found => found,
        }
    }

    /// Kept out of line, so that the loop over short lines stays small.
    #[inline(never)]
    fn look_up_unnumbered(&self, text: &[u8]) -> Option<(&Claim, usize)> {
        let skipped = numbering_len(text);
        self.look_up(&text[skipped..]).map(|(claim, len)| (claim, skipped + len))
    }

    #[inline(always)]
    fn look_up(&self, text: &[u8]) -> Option<(&Claim, usize)> {
        let key @ Key { len, .. } = Key::of(text)?;
        let slot = self.slots.get(key.slot())?;
        (slot.key == key && (len <= 8 || slot.line[..len] == text[..len]))
            .then_some((&slot.claim, len))
    }

    /// Notes that `line` holds `claim` and nothing else.
    pub fn remember(&mut self, line: &[u8], claim: Claim) {
        self.lines += 1;
        if self.lines < LINES_BEFORE_SLOTS {
            return;
        }
        // No line is of length 0, so nothing recalls a vacant slot.
        self.slots.resize(SLOTS, Slot { key: Key { len: 0, hash: 0 }, claim, line: [0; MAX_LINE] });
        let mut padded = [0; MAX_LINE];
        padded
            .iter_mut()
            .zip(&line[numbering_len(line)..])
            .for_each(|(place, &byte)| *place = byte);
        if let Some(key) = Key::of(&padded) {
            self.slots[key.slot()] = Slot { key, claim, line: padded };
        }
    }
}
