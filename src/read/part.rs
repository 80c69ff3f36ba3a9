//! What the parts of a move can be.

use super::token::Token;
use super::{Said, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    End(End),
    /// One disk, with its size if that is given. `is_singled` tells `the top disk` from `a disk`.
    OneDisk {
        size: Option<u64>,
        is_singled: bool,
    },
    /// Several disks, with their number if that is given.
    Disks(Option<u64>),
    /// Water that is shifted, or held.
    Amount(u64),
    /// A state, or a move as bare values in brackets.
    Whole(Said),
    /// A verb, a sign, or any other token that is a part by itself.
    Bare(Token<'a>),
}

/// `None` is no place in particular, as in `the big jug`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    At(Option<Spot>),
    From(Option<Spot>),
    To(Option<Spot>),
    /// After an arrow, which makes a move with no verb.
    Tip(Option<Spot>),
    /// After `on` or `in`, which may say where something goes or where it is.
    On(Option<Spot>),
}
