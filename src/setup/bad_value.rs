//! The things that can be wrong with a value. Each message also says how to fix it.

use thiserror::Error;

use crate::hanoi::Malformed;
use crate::notation::BadName;
use crate::text::{Excerpt, Quoted};

#[derive(Clone, Debug, Error)]
pub enum BadValue {
    /// The value is well formed, but is past one of this program's limits.
    #[error("{0}")]
    PastLimit(String),

    #[error("it cannot be negative; use a whole number from 0 up")]
    Negative,
    #[error("this is not a whole number; use digits only, such as 3 or 1000000")]
    NotWhole,
    #[error("this is not a size; use a number above 0 with K, M, G or T, such as 512M")]
    NotASize,

    #[error("this is not a range; give both ends with two dots between, as in 3..9")]
    NotARange,
    #[error("the range runs backward; put the low end first, as in {}", Excerpt(.0))]
    Backward(String),
    #[error("this is not a length; use a number of moves, a range such as 4..10, or impossible")]
    NotALength,

    #[error("the list is empty; separate its items with commas")]
    EmptyList,
    #[error("an item is missing; put one comma between items, and none at the ends")]
    MissingItem,
    #[error(
        "this mixes commas and spaces; separate with one or the other (a comma is never a decimal \
         point)"
    )]
    MixedSeparators,
    #[error("{0} names are too many; give one name for each peg or pitcher")]
    TooManyNames(usize),
    #[error(transparent)]
    Name(#[from] BadName),

    #[error("the puzzle needs at least 3 pegs")]
    TooFewPegs,
    #[error("a position needs at least 3 pegs; list the empty ones too, as in 3,2,1//")]
    TooFewStacks,
    #[error("this is not a peg or a position; write it like b, 3,2//1 or [[3,2],[],[1]]")]
    NotAnEnd,
    #[error("{} is not a disk; number the disks from 1, the smallest", Quoted(.0))]
    NotADisk(String),
    #[error(transparent)]
    Position(#[from] Malformed),

    #[error("{} is negative; amounts are 0 or more", Quoted(.0))]
    NegativeAmount(String),
    #[error(
        "{} has a unit; give every amount in the same unit and leave it out, as in {}",
        Quoted(.text),
        Excerpt(.number)
    )]
    Unit { text: String, number: String },
    #[error(
        "{} is not an amount; use digits with or without a decimal point, such as 3 or 1.5",
        Quoted(.0)
    )]
    NotAnAmount(String),
    #[error(
        "a goal is one amount; use --to for the contents of each pitcher, a decimal point for a \
         fraction (4.5), and no separator in thousands"
    )]
    SeveralAmounts,
    #[error(
        "{} has a leading zero, as if it were part of the number before it; commas and spaces \
         always separate, so write 1000 or 1.05",
        Quoted(.0)
    )]
    LeadingZero(String),

    #[error(
        "row {0} has more cells than the header; put quotation marks round any that has a comma or \
         a semicolon"
    )]
    LongRow(u64),
    #[error(
        "row {0} has only one cell; remove it, or if it goes on from a cell above, put quotation \
         marks round both"
    )]
    LoneCell(u64),
}
