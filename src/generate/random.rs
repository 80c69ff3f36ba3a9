//! Random numbers that are the same for a given seed in every release. PCG's stream is fixed by its
//! specification, but the way a library maps a stream onto a range can change between versions, so
//! the mapping is done here.

use num_bigint::BigUint;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::setup::Range;

pub struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// A number from `low` to `high`, inclusive. Some values are slightly likelier than others, but
    /// no range used here is wide enough for that to show.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        let choices = u128::from(high - low) + 1;
        low + ((u128::from(self.0.next_u64()) * choices) >> 64) as u64
    }

    /// A random index into a list of `len` items.
    pub fn below(&mut self, len: usize) -> usize {
        self.between(0, len as u64 - 1) as usize
    }

    pub fn within(&mut self, range: &Range<BigUint>) -> BigUint {
        let choices = &range.high - &range.low + 1u8;
        let mut number = BigUint::ZERO;
        for _ in 0..choices.bits() / 64 + 2 {
            number = (number << 64) + self.0.next_u64();
        }
        &range.low + number % choices
    }
}
