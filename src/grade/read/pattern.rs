//! Parses a shape into its parts. [`super::shapes`] describes the syntax.

use thiserror::Error;

use super::words::Word::{self, *};
use super::words::{Dialect, Words, look_up};

pub struct ShapePart {
    pub choices: Vec<Choice>,
    pub is_optional: bool,
    /// The part can fit only where the next token is of one of these kinds.
    pub opens_with: Words,
}

#[derive(Clone, Copy)]
pub enum Choice {
    /// Any word of this kind.
    Word(Word),
    Spelling(&'static str),
    Slot(Slot),
    Condition(Condition),
}

/// A placeholder such as `{from}`, which matches a phrase and captures its value.
#[derive(Clone, Copy)]
pub enum Slot {
    From,
    To,
    Place,
    Group,
    Disk,
    Water,
    Amount,
    Size,
    Stack,
    State,
    Step,
    Count,
}

/// A test such as `^`, which consumes no token but must be true at its position in the shape.
#[derive(Clone, Copy)]
pub enum Condition {
    ItemStarts,
    ItemEnds,
    ClauseStarts,
    ClauseEnds,
    MoreFollows,
    WordFollows,
}

#[derive(Debug, Error)]
#[error("in the shape `{shape}`, `{choice}` is no slot, listed word or spelling in quotes")]
pub struct Mistyped {
    shape: &'static str,
    choice: &'static str,
}

pub fn parse(shape: &'static str, dialect: Dialect) -> Result<Vec<ShapePart>, Mistyped> {
    let mut parts = Vec::new();
    for text in shape.split(' ') {
        let (text, is_optional) = match text.strip_suffix('?') {
            Some(rest) => (rest, true),
            None => (text, false),
        };
        let mut part = ShapePart { choices: Vec::new(), is_optional, opens_with: Words::default() };
        for choice in text.split('|') {
            let choice = parse_choice(choice, dialect).ok_or(Mistyped { shape, choice })?;
            part.choices.push(choice);
            part.opens_with.add(choice.opens_with(dialect));
        }
        parts.push(part);
    }
    Ok(parts)
}

fn parse_choice(text: &'static str, dialect: Dialect) -> Option<Choice> {
    Some(match text {
        "{from}" => Choice::Slot(Slot::From),
        "{to}" => Choice::Slot(Slot::To),
        "{place}" => Choice::Slot(Slot::Place),
        "{group}" => Choice::Slot(Slot::Group),
        "{disk}" => Choice::Slot(Slot::Disk),
        "{water}" => Choice::Slot(Slot::Water),
        "{amount}" => Choice::Slot(Slot::Amount),
        "{size}" => Choice::Slot(Slot::Size),
        "{stack}" => Choice::Slot(Slot::Stack),
        "{state}" => Choice::Slot(Slot::State),
        "{step}" => Choice::Slot(Slot::Step),
        "{count}" => Choice::Slot(Slot::Count),
        "^" => Choice::Condition(Condition::ItemStarts),
        "$" => Choice::Condition(Condition::ItemEnds),
        "{start}" => Choice::Condition(Condition::ClauseStarts),
        "{end}" => Choice::Condition(Condition::ClauseEnds),
        "{more}" => Choice::Condition(Condition::MoreFollows),
        "{word}" => Choice::Condition(Condition::WordFollows),
        "{gap}" => Choice::Word(Gap),
        _ => match text.strip_prefix('\'') {
            Some(quoted) => Choice::Spelling(quoted.strip_suffix('\'')?),
            None => Choice::Word(look_up(text, dialect)?),
        },
    })
}

impl Choice {
    /// The kinds of word that the next token can be if this choice fits.
    fn opens_with(self, dialect: Dialect) -> Words {
        match self {
            Self::Word(word) => Words::of(&[word]),
            Self::Spelling(spelling) => match look_up(spelling, dialect) {
                // A word's neighbours can give it another sense than the listed one.
                Some(word) => Words::of(&[word, Unknown, Hash]),
                None if spelling.len() == 1 => Words::of(&[Unknown, Letter, Name, Number]),
                None => Words::of(&[Unknown]),
            },
            Self::Slot(slot) => Words::of(slot.opens_with()),
            Self::Condition(_) => Words::ALL,
        }
    }
}

impl Slot {
    /// The kinds of word that can start this slot's phrase. They must agree with
    /// [`super::phrases`], and a test in [`super::shape_table`] checks that they do.
    fn opens_with(self) -> &'static [Word] {
        match self {
            // The last four are for `drain`, `first`, `second` and `third`.
            Self::From | Self::To | Self::Place | Self::Group => &[
                Name, Letter, Number, Open, The, PegOrJug, Tower, Left, Middle, Right, Start,
                Spare, Target, Tap, Drain, Big, Small, Empty, Then, Unknown, Hedge,
            ],
            Self::Disk => &[Disk, The, Top, Smallest, Largest, Number],
            // The last two are for `of` and `all`.
            Self::Water => &[Water, The, Number, Unknown, Disks],
            Self::Stack | Self::State => &[Number, Open, Slash],
            Self::Amount | Self::Size | Self::Step | Self::Count => &[Number],
        }
    }
}
