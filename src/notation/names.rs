//! What pegs and pitchers are called, in output and input alike.

use thiserror::Error;

use super::{ARROW, Arrow, Place, push_text, to_text};
use crate::hanoi::Peg;
use crate::pitchers::{Group, Move, Pitcher};
use crate::text::{Quoted, listed};

/// Words that mean something else wherever a name can stand.
const RESERVED: [&str; 5] = ["tap", "drain", "one", "some", "all"];

#[derive(Clone, Debug, Error)]
pub enum BadName {
    #[error("{} is not a name; use only letters and digits", Quoted(.0))]
    NotAWord(String),
    #[error("{} is reserved; choose a name other than {}", Quoted(.0), listed(RESERVED, "or"))]
    Reserved(String),
    #[error("{} appears twice; names must differ by more than letter case", Quoted(.0))]
    Twice(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Names {
    names: Vec<String>,
    chosen_by_user: bool,
}

impl Names {
    /// `a` to `z`, then `aa`, `ab` and so on.
    pub fn letters(count: usize) -> Self {
        let letter = |index: usize| char::from(b'a' + index as u8);
        let name = |index: usize| match index / 26 {
            0 => letter(index).to_string(),
            round => String::from_iter([letter(round - 1), letter(index % 26)]),
        };
        Self { names: (0..count).map(name).collect(), chosen_by_user: false }
    }

    pub fn chosen(words: Vec<&str>) -> Result<Self, BadName> {
        let mut names = Self { names: Vec::new(), chosen_by_user: true };
        for word in words {
            if word_len(word) < word.len() {
                return Err(BadName::NotAWord(word.into()));
            } else if RESERVED.iter().any(|reserved| same_word(reserved, word)) {
                return Err(BadName::Reserved(word.into()));
            } else if names.find(word).is_some() {
                return Err(BadName::Twice(word.into()));
            }
            names.names.push(word.into());
        }
        Ok(names)
    }

    pub fn are_chosen(&self) -> bool {
        self.chosen_by_user
    }

    pub fn all(&self) -> &[String] {
        &self.names
    }

    pub fn find(&self, word: &str) -> Option<u8> {
        // This runs for every word of a list, so the default names have fast paths: a letter gives
        // its index directly, and with at most 26 names no longer ASCII word can match.
        match word.as_bytes() {
            _ if self.chosen_by_user => self.search(word),
            [letter] => {
                let index = letter.to_ascii_lowercase().wrapping_sub(b'a');
                (usize::from(index) < self.names.len().min(26)).then_some(index)
            }
            [first, ..] if first.is_ascii() && self.names.len() <= 26 => None,
            _ => self.search(word),
        }
    }

    fn search(&self, word: &str) -> Option<u8> {
        self.names.iter().position(|name| same_word(name, word)).map(|index| index as u8)
    }

    /// Like [`Self::find`], but also accepts `tap` and `drain`.
    pub fn find_place(&self, word: &str) -> Option<Place> {
        let is_called = |&place: &Place| self.place(place).eq_ignore_ascii_case(word);
        self.find(word)
            .map(Place::At)
            .or_else(|| [Place::Tap, Place::Drain].into_iter().find(is_called))
    }

    pub fn peg(&self, peg: Peg) -> &str {
        &self.names[peg.index()]
    }

    pub fn pitcher(&self, pitcher: Pitcher) -> &str {
        &self.names[pitcher.index()]
    }

    pub fn place(&self, place: Place) -> &str {
        match place {
            Place::Tap => "tap",
            Place::Drain => "drain",
            Place::At(index) => &self.names[usize::from(index)],
        }
    }

    /// As in `a, b and c`.
    pub fn group(&self, group: Group) -> String {
        listed(group.iter().map(|pitcher| self.pitcher(pitcher)), "and")
    }

    /// As in `tap->b`.
    pub fn arrow(&self, arrow: Arrow) -> String {
        to_text(|line| self.push_arrow(line, arrow))
    }

    pub fn push_arrow(&self, line: &mut Vec<u8>, arrow: Arrow) {
        push_text(line, self.place(arrow.from));
        push_text(line, ARROW);
        push_text(line, self.place(arrow.to));
    }

    /// As in `fill a`, `empty a` or `pour a->b`.
    pub fn push_words(&self, line: &mut Vec<u8>, step: Move) {
        match step {
            Move::Empty(from) => {
                push_text(line, "empty ");
                push_text(line, self.pitcher(from));
            }
            Move::Fill(to) => {
                push_text(line, "fill ");
                push_text(line, self.pitcher(to));
            }
            Move::Pour(..) => {
                push_text(line, "pour ");
                self.push_arrow(line, step.into());
            }
        }
    }

    /// The names for a message: all of them, or only the first and the last if there are many.
    pub fn summary(&self) -> String {
        match &self.names[..] {
            [first, _, _, _, _, _, .., last] => format!("{first} to {last}"),
            few => listed(few, "and"),
        }
    }
}

/// The length in bytes of the word that `text` starts with: letters and digits of any script,
/// with their combining marks.
pub fn word_len(text: &str) -> usize {
    let is_mark = |at, c: char| at > 0 && !c.is_ascii() && unicode_ident::is_xid_continue(c);
    let end = text.char_indices().find(|&(at, c)| !c.is_alphanumeric() && !is_mark(at, c));
    end.map_or(text.len(), |(at, _)| at)
}

fn same_word(one: &str, other: &str) -> bool {
    // Converting to lower case and then to upper case makes ß match SS, and ς match σ.
    fn folded(word: &str) -> impl Iterator<Item = char> {
        word.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase)
    }
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        folded(one).eq(folded(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii_is_treated_as_any_other_text_is() {
        // U+212A, the Kelvin sign, is a capital `k`, and U+0301 is a combining mark.
        let pieces = ["", "a", "B", "z", "1", " ", "_", "{", "é", "\u{212a}", "\u{301}"];
        for first in pieces {
            for second in pieces {
                let text = &format!("{first}{second}");
                for names in [3, 26, 27, 100].map(Names::letters) {
                    assert_eq!(names.find(text), names.search(text), "{text}");
                }
            }
        }
    }
}
