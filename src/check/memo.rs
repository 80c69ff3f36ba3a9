//! A long list repeats a few lines millions of times, so each is read once and then remembered.

use super::phrase::Claim;

const SLOTS: usize = 1 << 12;

/// Enough for `Move disk 10 from Peg 1 to Peg 3.`
const MAX_LINE: usize = 48;

/// A slot keeps the latest line that hashed to it.
pub struct Memo {
    slots: Vec<Option<Slot>>,
}

#[derive(Clone)]
struct Slot {
    key: Key,
    line: [u8; MAX_LINE],
    claim: Claim<'static>,
}

/// A line's length and its bytes folded into a word. Up to eight bytes, that is the whole line.
#[derive(Clone, Copy, PartialEq)]
struct Key(usize, u64);

impl Key {
    #[inline]
    fn of(line: &[u8]) -> Option<Self> {
        let word = match *line {
            [a, b, c] => u32::from_le_bytes([a, b, c, 0]).into(),
            _ if line.len() <= 8 => {
                let (head, tail) = (line.first_chunk()?, line.last_chunk()?);
                u64::from(u32::from_le_bytes(*head)) << 32 | u64::from(u32::from_le_bytes(*tail))
            }
            _ if line.len() <= MAX_LINE => {
                let words = line.as_chunks().0.iter().chain(line.last_chunk());
                words.fold(0, |hash, word| mix(hash).rotate_left(29) ^ u64::from_le_bytes(*word))
            }
            _ => return None,
        };
        Some(Self(line.len(), word))
    }

    #[inline]
    fn slot(self) -> usize {
        (mix(self.1) >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

/// Fibonacci hashing: the top bits of the product depend on every bit of `word`.
fn mix(word: u64) -> u64 {
    word.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Memo {
    pub fn new() -> Self {
        Self { slots: vec![None; SLOTS] }
    }

    #[inline]
    pub fn recall(&self, line: &[u8]) -> Option<&Claim<'static>> {
        let key = Key::of(line)?;
        let slot = self.slots[key.slot()].as_ref()?;
        (slot.key == key && (line.len() <= 8 || slot.line[..line.len()] == *line))
            .then_some(&slot.claim)
    }

    /// Notes that `line` holds `claim` and nothing else.
    pub fn remember(&mut self, line: &[u8], claim: Claim<'static>) {
        if let Some(key) = Key::of(line) {
            let slot = self.slots[key.slot()].insert(Slot { key, line: [0; MAX_LINE], claim });
            slot.line[..line.len()].copy_from_slice(line);
        }
    }
}
