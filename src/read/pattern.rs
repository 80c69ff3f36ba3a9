//! Whether one shape fits the tokens at one point, and what its slots hold there.

use super::statement::{DRAIN, State, TAP, WrittenMove, WrittenPlace};
use super::tokens::{Token, first_words, is_name_of_value};
use super::words::Word::{self, *};
use super::words::look_up;
use super::{Vocabulary, phrases};

/// How many tokens may stand between two parts of a guess.
const MAX_PASSED: usize = 12;

/// A shape, taken apart as [`super::shapes`] describes.
pub struct Pattern(Vec<Part>);

struct Part {
    choices: Vec<Choice>,
    is_optional: bool,
    /// It cannot fit unless the item has one of these words, as [`bits`].
    needs: u64,
}

enum Choice {
    Word(Word),
    Spelling(&'static str),
    Slot(&'static str),
}

/// A set of words, as a bit for each.
pub fn bits(words: impl IntoIterator<Item = Word>) -> u64 {
    const { assert!((Gap as u32) < u64::BITS) };
    words.into_iter().fold(0, |bits, word| bits | 1 << word as u8)
}

impl Pattern {
    pub fn of_table<T: Copy>(table: &[(T, &'static str)], is_hanoi: bool) -> Vec<(T, Self)> {
        table.iter().map(|&(sense, shape)| (sense, Self::new(shape, is_hanoi))).collect()
    }

    fn new(shape: &'static str, is_hanoi: bool) -> Self {
        let mut parts = Vec::new();
        for text in shape.split(' ') {
            let is_optional = text.len() > 1 && text.ends_with('?');
            let mut part = Part { choices: Vec::new(), is_optional, needs: 0 };
            for text in text[..text.len() - usize::from(is_optional)].split('|') {
                let spelling = text.trim_matches('\'');
                let (choice, needs) = match (text, look_up(spelling, is_hanoi)) {
                    ("{step}" | "{count}" | "{size}", _) => (Choice::Slot(text), bits([Number])),
                    ("{disk}", _) => (Choice::Slot(text), bits([Disk])),
                    _ if text.starts_with(['{', '^', '$']) => (Choice::Slot(text), u64::MAX),
                    (_, Some(word)) if spelling == text && word != Number => {
                        (Choice::Word(word), bits([word]))
                    }
                    (_, Some(word)) => (Choice::Spelling(spelling), bits([word, Unknown])),
                    (_, None) => {
                        (Choice::Spelling(spelling), bits([Unknown, Letter, Name, Number, The]))
                    }
                };
                part.choices.push(choice);
                part.needs |= needs;
            }
            parts.push(part);
        }
        Self(parts)
    }

    /// A quick test that rules out most shapes, given the [`bits`] of an item's words.
    pub fn may_fit(&self, words: u64) -> bool {
        self.0.iter().all(|part| part.is_optional || part.needs & words != 0)
    }
}

/// The tokens that a shape spans, and what its slots hold.
#[derive(Clone, Default)]
pub struct Found {
    pub start: usize,
    pub end: usize,
    pub from: Option<WrittenPlace>,
    pub to: Option<WrittenPlace>,
    pub disk_or_amount: Option<u64>,
    pub places: Option<Vec<WrittenPlace>>,
    pub stack: Option<Vec<u64>>,
    pub state: Option<State>,
    pub step: Option<u64>,
    pub count: Option<u64>,
}

impl Found {
    pub fn at(start: usize) -> Self {
        Self { start, end: start, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Matcher<'a> {
    pub tokens: &'a [Token<'a>],
    pub vocabulary: &'a Vocabulary<'a>,
    /// Words may be passed over between the parts of a shape, so what fits is only a guess.
    pub is_loose: bool,
    /// The item's latest move, which `it` refers to.
    pub last: Option<WrittenMove>,
}

impl Matcher<'_> {
    pub fn fit(&self, pattern: &Pattern, found: &Found) -> Option<Found> {
        self.fit_parts(&pattern.0, found)
    }

    /// Tries each way to take the first part, until the later parts fit too.
    fn fit_parts(&self, parts: &[Part], found: &Found) -> Option<Found> {
        let [part, later @ ..] = parts else {
            return Some(found.clone());
        };
        let mut at = found.end;
        loop {
            for choice in &part.choices {
                if let Some(longer) = self.fit_choice(choice, at, found)
                    && let Some(whole) = self.fit_parts(later, &longer)
                {
                    return Some(whole);
                }
            }
            let may_pass = self.is_loose && at > found.start && at < found.end + MAX_PASSED;
            if may_pass && let Some(len) = phrases::aside(&self.tokens[at..]) {
                at += len;
            } else if part.is_optional {
                return self.fit_parts(later, found);
            } else {
                return None;
            }
        }
    }

    /// `found` with `choice` added, if that is what stands `at` this token.
    fn fit_choice(&self, choice: &Choice, at: usize, found: &Found) -> Option<Found> {
        let is_there = match *choice {
            Choice::Word(word) => self.tokens.get(at)?.word == word,
            Choice::Spelling(spelling) => {
                self.tokens.get(at)?.is(spelling) && !is_name_of_value(&self.tokens[at..])
            }
            Choice::Slot(slot) => {
                let mut longer = found.clone();
                longer.end = at + self.fill(slot, at, &mut longer)?;
                return Some(longer);
            }
        };
        is_there.then(|| Found { end: at + 1, ..found.clone() })
    }

    /// Fills a slot, and says how many tokens that took.
    fn fill(&self, slot: &str, at: usize, found: &mut Found) -> Option<usize> {
        let (rest, vocabulary, is_near) = (&self.tokens[at..], self.vocabulary, at == found.end);
        let [next, ..] = first_words(rest);
        let nothing_if = |holds: bool| (holds && is_near).then_some(0);
        let is_pause = |word| matches!(word, Comma | Stop | Dash | Open | Close | And | Gap);
        match slot {
            // In `to solve 3`, the number is too far from the link to be a place.
            "{from}" | "{to}"
                if !is_near && next == Number && phrases::place(rest, vocabulary)?.1 == 1 =>
            {
                None
            }
            "{from}" | "{to}" if phrases::is_disk_number(self.tokens, at, vocabulary) => None,
            "{from}" if is_it(rest) => {
                put(&mut found.from, (self.last.filter(|last| last.from == TAP)?.to, 1))
            }
            "{from}" => put(&mut found.from, phrases::place(rest, vocabulary)?),
            "{to}" => put(&mut found.to, phrases::place(rest, vocabulary)?),
            "{place}" if is_it(rest) => {
                put(&mut found.places, (vec![self.last.filter(|last| last.to != DRAIN)?.to], 1))
            }
            "{place}" => put(&mut found.places, phrases::group(rest, 1, vocabulary)?),
            "{group}" => {
                put(&mut found.places, phrases::group(rest, vocabulary.places(), vocabulary)?)
            }
            "{disk}" => put(&mut found.disk_or_amount, phrases::disk(rest, vocabulary)?),
            // The 2 of `jug 2` is no amount.
            "{water}" if !is_near && self.tokens[at - 1].word == PegOrJug => None,
            "{water}" => put(&mut found.disk_or_amount, phrases::water(rest, vocabulary)?),
            "{amount}" => put(&mut found.disk_or_amount, phrases::amount(rest, vocabulary)?),
            "{size}" if next == Number => {
                put(&mut found.disk_or_amount, (vocabulary.amount(rest[0]), 1))
            }
            "{stack}" => put(&mut found.stack, phrases::stack(rest, vocabulary)?),
            "{state}" => put(&mut found.state, phrases::state(rest, vocabulary)?),
            "{step}" => put(&mut found.step, phrases::step(rest, vocabulary)?),
            "{count}" if next == Number => put(&mut found.count, (vocabulary.number(rest[0]), 1)),
            "{gap}" if next == Gap && !rest.is_empty() => Some(1),
            "{size}" | "{count}" | "{gap}" => None,
            "^" => nothing_if(at == 0),
            "$" => nothing_if(rest.iter().all(|token| matches!(token.word, Comma | Stop))),
            "{start}" => nothing_if(
                at == 0 || is_pause(self.tokens[at - 1].word) || self.tokens[at - 1].word == Colon,
            ),
            "{end}" => nothing_if(is_pause(next)),
            "{more}" => nothing_if(next != Gap),
            "{word}" => nothing_if(next != Number && !rest.first()?.is_sign()),
            _ => panic!("a shape has the slot {slot}, which does not exist"),
        }
    }
}

fn is_it(tokens: &[Token]) -> bool {
    tokens.first().is_some_and(|token| token.is("it") && token.name.is_none())
}

/// Puts a phrase's value in its slot, if it has one, and gives its length.
fn put<T: PartialEq>(
    slot: &mut Option<T>,
    (value, len): (impl Into<Option<T>>, usize),
) -> Option<usize> {
    value.into().is_none_or(|value| agrees(slot, value)).then_some(len)
}

/// Fills an empty slot. What is stated twice must be the same both times.
pub fn agrees<T: PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    match slot {
        Some(earlier) => *earlier == value,
        None => {
            *slot = Some(value);
            true
        }
    }
}
