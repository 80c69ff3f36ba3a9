//! What a name or a number means in one particular puzzle.

use super::Spot;
use super::token::{Role, Token};
use crate::notation::{Names, Place, Scale};
use crate::pitchers::Amount;

#[derive(Clone, Copy, Debug)]
pub struct Vocabulary<'a> {
    pub names: &'a Names,
    pub dialect: Dialect<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Dialect<'a> {
    /// `start` and `target` are the pegs, where those positions are whole towers.
    Hanoi {
        disks: usize,
        start: Option<u8>,
        target: Option<u8>,
    },
    Pitchers {
        caps: &'a [Amount],
        start: &'a [Amount],
        scale: Scale,
    },
}

impl Vocabulary<'_> {
    pub fn is_hanoi(&self) -> bool {
        matches!(self.dialect, Dialect::Hanoi { .. })
    }

    /// How many pegs or pitchers there are.
    pub fn places(&self) -> usize {
        self.names.all().len()
    }

    /// The place that a token would stand for, if it stood where a place belongs.
    pub(super) fn spot(&self, token: Token) -> Option<Spot> {
        match token {
            Token::Name(index) => Some(Spot::Known(Place::At(index))),
            Token::Letter(letter) => Some(Spot::Letter(letter)),
            Token::Number(digits) => self.numbered(digits),
            Token::Role(role) => self.peg_in(role).map(|peg| Spot::Known(Place::At(peg))),
            Token::Tap => Some(Spot::Known(Place::Tap)),
            Token::Drain => Some(Spot::Known(Place::Drain)),
            _ => None,
        }
    }

    fn numbered(&self, digits: &str) -> Option<Spot> {
        if let Some(index) = self.names.find(digits) {
            return Some(Spot::Known(Place::At(index)));
        }
        let Ok(number) = digits.parse::<u32>() else {
            return self.sized(digits);
        };
        let sized = self.of_size(digits);
        match sized[..] {
            [only] => Some(Spot::Numbered { number, sized: Some(only) }),
            [_, _, ..] if number as usize > self.places() => None,
            _ => Some(Spot::Numbered { number, sized: None }),
        }
    }

    /// The pitcher of this size, if there is just one.
    pub(super) fn sized(&self, digits: &str) -> Option<Spot> {
        match self.of_size(digits)[..] {
            [only] => Some(Spot::Known(Place::At(only))),
            _ => None,
        }
    }

    fn of_size(&self, digits: &str) -> Vec<u8> {
        match self.dialect {
            Dialect::Pitchers { caps, .. } if !self.names.are_chosen() => {
                let size = self.load(digits);
                (0..caps.len() as u8).filter(|&index| caps[usize::from(index)] == size).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A disk's size, or an amount in the puzzle's unit. One that is too large or too fine to be
    /// any becomes the largest number there is, which matches nothing.
    pub(super) fn load(&self, digits: &str) -> u64 {
        self.scale().parse(digits).unwrap_or(u64::MAX)
    }

    pub(super) fn scale(&self) -> Scale {
        match self.dialect {
            Dialect::Hanoi { .. } => Scale(0),
            Dialect::Pitchers { scale, .. } => scale,
        }
    }

    pub(super) fn takes_xyz(&self) -> bool {
        self.peg_in(Role::Middle).is_some()
    }

    /// In bytes, among its own names and the usual ones.
    pub(super) fn longest_name(&self) -> usize {
        // A name in another letter case may take more bytes.
        self.names.all().iter().map(|name| 3 * name.len()).fold(super::words::LONGEST, usize::max)
    }

    /// The puzzle decides which peg is which, never the list.
    fn peg_in(&self, role: Role) -> Option<u8> {
        let Dialect::Hanoi { start, target, .. } = self.dialect else {
            return None;
        };
        let has_three = self.places() == 3;
        match role {
            _ if self.names.are_chosen() => None,
            Role::Left => Some(0),
            Role::Middle => has_three.then_some(1),
            Role::Right => Some(self.places() as u8 - 1),
            Role::Start => start,
            Role::Spare if has_three && start != target => Some(3 - start? - target?),
            Role::Spare => None,
            Role::Target => target,
        }
    }

    /// Whether `spot` could be `peg`, whichever number the list counts from.
    pub(super) fn could_be(&self, spot: Spot, peg: Option<u8>) -> bool {
        match (spot, peg) {
            (Spot::Known(place), Some(peg)) => place == Place::At(peg),
            (Spot::Numbered { number, .. }, Some(peg)) => {
                number == u32::from(peg) || number == u32::from(peg) + 1
            }
            _ => false,
        }
    }

    /// Whether `size` could be the size of the pitcher at `spot`.
    pub(super) fn could_hold(&self, spot: Spot, size: u64) -> bool {
        match (self.dialect, spot) {
            (Dialect::Pitchers { caps, .. }, Spot::Known(Place::At(index))) => {
                caps[usize::from(index)] == size
            }
            (Dialect::Pitchers { caps, .. }, Spot::Numbered { .. }) => caps.contains(&size),
            _ => false,
        }
    }

    /// Whether `spot` is some place of this puzzle, however the list counts.
    pub(super) fn has(&self, spot: Spot) -> bool {
        match spot {
            Spot::Known(_) => true,
            Spot::Numbered { .. } if self.names.are_chosen() => false,
            Spot::Numbered { number, sized } => number as usize <= self.places() || sized.is_some(),
            Spot::Letter(_) => false,
        }
    }
}
