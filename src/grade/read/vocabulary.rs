//! What a name or a number means in one particular puzzle.

use super::statement::{DRAIN, TAP, WrittenMove, WrittenPlace};
use super::words::Word::{self, *};
use super::words::{self, Dialect, NUMBERS, ORDINALS, Token};
use crate::game::{Game, Outline};
use crate::notation::{Names, Place, Scale};

#[derive(Clone, Copy, Debug)]
pub struct Vocabulary<'a> {
    pub names: &'a Names,
    pub scale: Scale,
    pub outline: Outline<'a>,
}

impl<'a> Vocabulary<'a> {
    pub fn of(game: &'a impl Game) -> Self {
        Self { names: game.names(), scale: game.scale(), outline: game.outline() }
    }

    pub(super) fn dialect(&self) -> Dialect {
        match self.outline {
            Outline::Hanoi { .. } => Dialect::Hanoi,
            Outline::Pitchers { .. } => Dialect::Pitchers,
        }
    }

    pub fn is_hanoi(&self) -> bool {
        self.dialect() == Dialect::Hanoi
    }

    pub(super) fn disks(&self) -> u64 {
        match self.outline {
            Outline::Hanoi { disks, .. } => disks,
            Outline::Pitchers { .. } => 0,
        }
    }

    pub fn caps(&self) -> &'a [u64] {
        match self.outline {
            Outline::Hanoi { .. } => &[],
            Outline::Pitchers { caps } => caps,
        }
    }

    /// How many pegs or pitchers there are.
    pub fn places(&self) -> usize {
        self.names.all().len()
    }

    /// Parses a count, or the number of a disk or a step. One that is too large becomes `u64::MAX`.
    pub(super) fn number(&self, token: Token) -> u64 {
        parse(token, Scale(0))
    }

    /// Parses an amount of water, in the puzzle's unit. One that is too large or has too many
    /// decimal places becomes `u64::MAX`, so that it matches no real amount.
    pub(super) fn amount(&self, token: Token) -> u64 {
        parse(token, self.scale)
    }

    /// The place that `token` stands for, when it is found where a place is expected.
    pub(super) fn place(&self, token: Token) -> Option<WrittenPlace> {
        let index = match token.word {
            _ if token.name.is_some() => token.name,
            Number => return self.numbered(token),
            Letter => return token.text.chars().next().map(WrittenPlace::Letter),
            Tap => return Some(TAP),
            Drain => return Some(DRAIN),
            Empty if token.is("drain") => return Some(DRAIN),
            _ if self.names.are_chosen() => None,
            word if self.is_hanoi() => self.peg(word),
            Big | Small
                if let [first, second] = self.caps()
                    && first != second =>
            {
                let bigger = u8::from(second > first);
                Some(if token.word == Big { bigger } else { 1 - bigger })
            }
            _ => words::position(ORDINALS, token.text).map(|index| index as u8),
        };
        index.filter(|&index| usize::from(index) < self.places()).map(known)
    }

    fn numbered(&self, token: Token) -> Option<WrittenPlace> {
        let sized = self.of_size(token);
        match u32::try_from(self.number(token)) {
            Ok(number) => Some(WrittenPlace::Numbered { number, sized }),
            Err(_) => sized.map(known),
        }
    }

    /// The pitcher of this size, if there is just one.
    pub(super) fn of_size(&self, token: Token) -> Option<u8> {
        let size = self.amount(token);
        let first = self.caps().iter().position(|&cap| cap == size)?;
        let is_only = !self.caps()[first + 1..].contains(&size);
        (is_only && !self.names.are_chosen()).then_some(first as u8)
    }

    /// The peg that a word such as `left` or `spare` means. This depends only on the puzzle, and
    /// never on how the list uses the word.
    pub(super) fn peg(&self, role: Word) -> Option<u8> {
        let Outline::Hanoi { start, target, .. } = self.outline else { return None };
        let has_three = self.places() == 3;
        match role {
            Left => Some(0),
            Middle if has_three => Some(1),
            Right => Some(self.places() as u8 - 1),
            Start => start,
            Spare if has_three && start != target => Some(3 - start? - target?),
            Target => target,
            _ => None,
        }
    }

    pub(super) fn takes_xyz(&self) -> bool {
        self.is_hanoi() && self.places() == 3 && !self.names.are_chosen()
    }

    /// The index of the peg or pitcher that `place` usually means. A number counts from 1, unless
    /// it is too large for that, when it is taken for a pitcher's size.
    pub(super) fn index(&self, place: WrittenPlace) -> Option<u8> {
        match place {
            WrittenPlace::Known(Place::At(index)) => Some(index),
            WrittenPlace::Numbered { number, sized } if number as usize > self.places() => sized,
            WrittenPlace::Numbered { number, .. } => (number as u8).checked_sub(1),
            _ => None,
        }
    }

    /// Whether `place` exists in this puzzle, whichever way the list numbers its places.
    pub(super) fn has(&self, place: WrittenPlace) -> bool {
        match place {
            WrittenPlace::Known(_) | WrittenPlace::Unsaid => true,
            WrittenPlace::Numbered { .. } if self.names.are_chosen() => false,
            WrittenPlace::Numbered { number, .. } => number == 0 || self.index(place).is_some(),
            WrittenPlace::Letter(_) => false,
        }
    }

    pub(super) fn is_start_to_target(&self, written: &WrittenMove) -> bool {
        self.could_be(written.from, self.peg(Start)) && self.could_be(written.to, self.peg(Target))
    }

    /// Whether `place` could be `peg`, counting from 0 or from 1.
    pub(super) fn could_be(&self, place: WrittenPlace, peg: Option<u8>) -> bool {
        let from_zero = match place {
            WrittenPlace::Numbered { number, .. } => u8::try_from(number).ok(),
            _ => None,
        };
        peg.is_some() && (self.index(place) == peg || from_zero == peg)
    }
}

pub(super) fn known(index: u8) -> WrittenPlace {
    WrittenPlace::Known(Place::At(index))
}

fn parse(token: Token, scale: Scale) -> u64 {
    match scale.parse(token.text) {
        Some(number) => number,
        None => in_words(token, scale).unwrap_or(u64::MAX),
    }
}

fn in_words(token: Token, scale: Scale) -> Option<u64> {
    scale.parse(&words::position(NUMBERS.split(' '), token.text)?.to_string())
}
