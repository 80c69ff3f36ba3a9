//! Matches one shape against the tokens at one position, and captures the values of its slots.

use std::mem::discriminant;

use super::pattern::{Choice, Condition, ShapePart, Slot};
use super::statement::{DRAIN, TAP, WrittenMove, WrittenPlace, WrittenState};
use super::tokens::{first_words, is_name_of_value};
use super::words::Word::*;
use super::words::{Token, Words};
use super::{Vocabulary, phrases};

/// How many tokens a loose match may skip between two parts of a shape.
const MAX_PASSED: usize = 12;

/// The tokens that a shape spans, and what its slots hold.
#[derive(Default)]
pub struct Found {
    pub start: usize,
    pub end: usize,
    pub from: Option<WrittenPlace>,
    pub to: Option<WrittenPlace>,
    pub disk_or_amount: Option<u64>,
    pub places: Option<Vec<WrittenPlace>>,
    pub stack: Option<Vec<u64>>,
    pub state: Option<WrittenState>,
    pub step: Option<u64>,
    pub count: Option<u64>,
}

/// What one slot holds.
#[derive(PartialEq)]
enum Value {
    From(WrittenPlace),
    To(WrittenPlace),
    DiskOrAmount(u64),
    Places(Vec<WrittenPlace>),
    Stack(Vec<u64>),
    State(WrittenState),
    Step(u64),
    Count(u64),
    /// The phrase gives no number, as with `the top disk`.
    Nothing,
}

pub struct Matcher<'a> {
    pub tokens: &'a [Token<'a>],
    pub vocabulary: &'a Vocabulary<'a>,
    /// Whether words may be skipped between the parts of a shape. Such a match is only a guess.
    pub is_loose: bool,
    /// The item's latest move, which `it` refers to.
    pub last: Option<WrittenMove>,
    /// Where the shape that is being tried starts, and the values of its slots so far.
    start: usize,
    values: Vec<Value>,
}

impl<'a> Matcher<'a> {
    pub fn new(tokens: &'a [Token], vocabulary: &'a Vocabulary) -> Self {
        Self { tokens, vocabulary, is_loose: false, last: None, start: 0, values: Vec::new() }
    }

    /// Tries to match a shape's `parts`, from the token at `start` on. If the shape adds detail to
    /// a move, `about` is that move, and the slots must agree with it.
    pub fn fit(
        &mut self,
        parts: &[ShapePart],
        start: usize,
        about: Option<WrittenMove>,
    ) -> Option<Found> {
        self.start = start;
        self.values.clear();
        if let Some(WrittenMove { from, to, disk_or_amount }) = about {
            self.values.extend([Value::From(from), Value::To(to)]);
            self.values.extend(disk_or_amount.map(Value::DiskOrAmount));
        }
        let end = self.fit_parts(parts, start)?;
        let mut found = Found { start, end, ..Found::default() };
        for value in self.values.drain(..) {
            match value {
                Value::From(place) => found.from = Some(place),
                Value::To(place) => found.to = Some(place),
                Value::DiskOrAmount(number) => found.disk_or_amount = Some(number),
                Value::Places(places) => found.places = Some(places),
                Value::Stack(disks) => found.stack = Some(disks),
                Value::State(state) => found.state = Some(state),
                Value::Step(step) => found.step = Some(step),
                Value::Count(count) => found.count = Some(count),
                Value::Nothing => {}
            }
        }
        Some(found)
    }

    /// The index just past `parts`, if they fit. `next` is the first token not yet consumed.
    fn fit_parts(&mut self, mut parts: &[ShapePart], next: usize) -> Option<usize> {
        // To save time, a part is tried only if it can start with the next token.
        let words = match self.tokens.get(next) {
            Some(token) if !self.is_loose => token.words(),
            _ => Words::ALL,
        };
        while let [part, later @ ..] = parts {
            if part.opens_with.overlaps(words)
                && let Some(end) = self.fit_with(part, later, next)
            {
                return Some(end);
            } else if !part.is_optional {
                return None;
            }
            parts = later;
        }
        Some(next)
    }

    /// Tries each way to match `part`, backtracking until the `later` parts fit too.
    fn fit_with(&mut self, part: &ShapePart, later: &[ShapePart], next: usize) -> Option<usize> {
        let mut at = next;
        loop {
            for &choice in &part.choices {
                if let Some(len) = self.take(choice, at, at == next) {
                    if let Some(end) = self.fit_parts(later, at + len) {
                        return Some(end);
                    } else if let Choice::Slot(_) = choice {
                        self.values.pop();
                    }
                }
            }
            if !self.is_loose || at == self.start || at >= next + MAX_PASSED {
                return None;
            }
            at += phrases::aside(&self.tokens[at..])?;
        }
    }

    /// How many tokens `choice` consumes, if it matches at index `at`. `is_near` is true if no
    /// token has been skipped since the previous part.
    fn take(&mut self, choice: Choice, at: usize, is_near: bool) -> Option<usize> {
        let rest = &self.tokens[at..];
        match choice {
            Choice::Word(word) => (rest.first()?.word == word).then_some(1),
            Choice::Spelling(spelling) => {
                (rest.first()?.is(spelling) && !is_name_of_value(rest)).then_some(1)
            }
            Choice::Condition(condition) => (is_near && self.holds(condition, at)).then_some(0),
            Choice::Slot(slot) => self.fill(slot, at, is_near),
        }
    }

    /// Like [`Self::take`], for a slot. The slot's value is pushed onto `self.values`.
    fn fill(&mut self, slot: Slot, at: usize, is_near: bool) -> Option<usize> {
        let (value, len) = self.phrase(slot, at, is_near)?;
        // A value that is stated twice must be the same both times.
        for earlier in &self.values {
            if discriminant(earlier) == discriminant(&value) && *earlier != value {
                return None;
            }
        }
        self.values.push(value);
        Some(len)
    }

    fn holds(&self, condition: Condition, at: usize) -> bool {
        let (before, rest) = self.tokens.split_at(at);
        let [next, ..] = first_words(rest);
        let is_pause = |word| matches!(word, Comma | Stop | Dash | Open | Close | And | Gap);
        match condition {
            Condition::ItemStarts => before.is_empty(),
            Condition::ItemEnds => rest.iter().all(|token| matches!(token.word, Comma | Stop)),
            Condition::ClauseStarts => {
                before.last().is_none_or(|last| is_pause(last.word) || last.word == Colon)
            }
            Condition::ClauseEnds => is_pause(next),
            Condition::MoreFollows => next != Gap,
            Condition::WordFollows => {
                next != Number && rest.first().is_some_and(|next| !next.is_sign())
            }
        }
    }

    /// The value of the phrase for `slot` that starts at index `at`, and its length in tokens.
    fn phrase(&self, slot: Slot, at: usize, is_near: bool) -> Option<(Value, usize)> {
        let (rest, vocabulary) = (&self.tokens[at..], self.vocabulary);
        let first = *rest.first()?;
        let if_said = |number: Option<u64>| number.map_or(Value::Nothing, Value::DiskOrAmount);
        Some(match slot {
            Slot::From if first.is_it() => {
                (Value::From(self.last.filter(|last| last.from == TAP)?.to), 1)
            }
            Slot::From => held(Value::From, self.end_of_move(at, is_near)?),
            Slot::To => held(Value::To, self.end_of_move(at, is_near)?),
            Slot::Place if first.is_it() => {
                (Value::Places(vec![self.last.filter(|last| last.to != DRAIN)?.to]), 1)
            }
            Slot::Place => held(Value::Places, phrases::group(rest, 1, vocabulary)?),
            Slot::Group => {
                held(Value::Places, phrases::group(rest, vocabulary.places(), vocabulary)?)
            }
            Slot::Disk => held(if_said, phrases::disk(rest, vocabulary)?),
            // The 2 in `jug 2` is not an amount.
            Slot::Water if !is_near && self.tokens[at - 1].word == PegOrJug => return None,
            Slot::Water => held(if_said, phrases::water(rest, vocabulary)?),
            Slot::Amount => held(Value::DiskOrAmount, phrases::amount(rest, vocabulary)?),
            Slot::Stack => held(Value::Stack, phrases::stack(rest, vocabulary)?),
            Slot::State => held(Value::State, phrases::state(rest, vocabulary)?),
            Slot::Step => held(Value::Step, phrases::step(rest, vocabulary)?),
            Slot::Size | Slot::Count if first.word != Number => return None,
            Slot::Size => (Value::DiskOrAmount(vocabulary.amount(first)), 1),
            Slot::Count => (Value::Count(vocabulary.number(first)), 1),
        })
    }

    /// A place that a move may start or end at.
    fn end_of_move(&self, at: usize, is_near: bool) -> Option<(WrittenPlace, usize)> {
        let (place, len) = phrases::place(&self.tokens[at..], self.vocabulary)?;
        // In `to solve 3`, the number is too far from `to` to be a place.
        let is_far_number = !is_near && len == 1 && self.tokens[at].word == Number;
        let is_disk = phrases::is_disk_number(self.tokens, at, self.vocabulary);
        if is_far_number || is_disk { None } else { Some((place, len)) }
    }
}

/// Converts a phrase into a slot's [`Value`], and keeps its length.
fn held<T>(value: impl Fn(T) -> Value, (phrase, len): (T, usize)) -> (Value, usize) {
    (value(phrase), len)
}
