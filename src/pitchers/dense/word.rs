//! A state packed into one number: 64 bits if it fits, and otherwise 128.

use std::hash::Hash;
use std::ops::{Add, Shl, Sub};

pub trait Word:
    Copy + Eq + Hash + From<u64> + Add<Output = Self> + Sub<Output = Self> + Shl<u32, Output = Self>
{
    /// The 64 bits from `shift` up.
    fn bits_from(self, shift: u32) -> u64;
}

impl Word for u64 {
    fn bits_from(self, shift: u32) -> u64 {
        self >> shift
    }
}

impl Word for u128 {
    fn bits_from(self, shift: u32) -> u64 {
        (self >> shift) as u64
    }
}
