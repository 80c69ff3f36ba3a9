//! Whether one shape fits the tokens at one point, and what its slots hold there.

use super::statement::{DRAIN, State, TAP, WrittenMove, WrittenPlace};
use super::tokens::{Token, first_words};
use super::words::Word::{self, *};
use super::words::look_up;
use super::{Vocabulary, phrases};

/// A shape, taken apart as [`super::shapes`] describes.
pub struct Pattern(Vec<Part>);

struct Part {
    choices: Vec<Choice>,
    is_optional: bool,
}

enum Choice {
    Word(Word),
    Spelling(&'static str),
    Slot(&'static str),
}

impl Pattern {
    pub fn new(shape: &'static str, is_hanoi: bool) -> Self {
        let choice = |text: &'static str| match look_up(text, is_hanoi) {
            _ if text.starts_with(['{', '^', '$']) => Choice::Slot(text),
            Some(word) => Choice::Word(word),
            None => Choice::Spelling(text.trim_matches('\'')),
        };
        let mut parts = Vec::new();
        for text in shape.split(' ') {
            let choices = text.strip_suffix('?').filter(|choices| !choices.is_empty());
            let is_optional = choices.is_some();
            let choices = choices.unwrap_or(text).split('|').map(choice).collect();
            parts.push(Part { choices, is_optional });
        }
        Self(parts)
    }
}

/// What a shape's slots hold, and the tokens that it spans.
#[derive(Clone, Default)]
pub struct Found {
    pub start: usize,
    pub end: usize,
    pub from: Option<WrittenPlace>,
    pub to: Option<WrittenPlace>,
    pub disk_or_amount: Option<u64>,
    pub places: Vec<WrittenPlace>,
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
                if let Some(longer) = self.take(choice, at, found)
                    && let Some(whole) = self.fit_parts(later, &longer)
                {
                    return Some(whole);
                }
            }
            let may_pass = self.is_loose && at > found.start && at < found.end + MAX_PASSED;
            match aside(&self.tokens[at..]) {
                Some(len) if may_pass => at += len,
                _ if part.is_optional => return self.fit_parts(later, found),
                _ => return None,
            }
        }
    }

    /// `found` with `choice` added, if that is what stands `at` this token.
    fn take(&self, choice: &Choice, at: usize, found: &Found) -> Option<Found> {
        let is_there = match *choice {
            Choice::Word(word) => self.tokens.get(at)?.word == word,
            Choice::Spelling(spelling) => self.tokens.get(at)?.is(spelling),
            Choice::Slot(slot) => return self.fill(slot, at, found),
        };
        is_there.then(|| Found { end: at + 1, ..found.clone() })
    }

    fn fill(&self, slot: &str, at: usize, found: &Found) -> Option<Found> {
        let (rest, vocabulary) = (&self.tokens[at..], self.vocabulary);
        let taking = |len: usize| Found { end: at + len, ..found.clone() };
        let empty_if = |holds: bool| (holds && at == found.end).then(|| found.clone());
        let shifting = |(stated, len)| {
            Some(Found { disk_or_amount: agreed(found.disk_or_amount, stated)?, ..taking(len) })
        };
        match slot {
            "{from}" => {
                let (place, len) =
                    self.place(at, found, self.last.filter(|last| last.from == TAP))?;
                Some(Found { from: agreed(found.from, Some(place))?, ..taking(len) })
            }
            "{to}" => {
                let (place, len) = self.place(at, found, None)?;
                Some(Found { to: agreed(found.to, Some(place))?, ..taking(len) })
            }
            "{place}" => {
                let (place, len) = self.place(at, found, self.last)?;
                let is_bare =
                    rest[..len].iter().all(|token| token.word == Number || token.is_sign());
                let is_named = !is_bare || rest[0].name.is_some();
                let is_place = !matches!(place, TAP | DRAIN | WrittenPlace::Letter(_));
                (is_named && is_place).then(|| Found { places: vec![place], ..taking(len) })
            }
            "{group}" => phrases::group(rest, vocabulary)
                .map(|(places, len)| Found { places, ..taking(len) }),
            "{disk}" => shifting(phrases::disk(rest, vocabulary)?),
            "{water}" => shifting(phrases::water(rest, vocabulary)?),
            "{size}" => phrases::number(rest, vocabulary)
                .and_then(|(size, len)| shifting((Some(size), len))),
            "{amount}" => phrases::amount(rest, vocabulary)
                .and_then(|(amount, len)| shifting((Some(amount), len))),
            "{stack}" => phrases::stack(rest, vocabulary)
                .map(|(disks, len)| Found { stack: Some(disks), ..taking(len) }),
            "{state}" => phrases::state(rest, vocabulary)
                .map(|(state, len)| Found { state: Some(state), ..taking(len) }),
            "{step}" => phrases::number(rest, vocabulary)
                .map(|(step, len)| Found { step: Some(step), ..taking(len) }),
            "{count}" => {
                let token = rest.first().filter(|token| token.word == Number)?;
                Some(Found { count: Some(vocabulary.number(*token)), ..taking(1) })
            }
            "{gap}" => (rest.first()?.word == Gap).then(|| taking(1)),
            "^" => empty_if(at == 0),
            "$" => empty_if(rest.iter().all(|token| matches!(token.word, Comma | Stop))),
            "{pause}" => {
                let pauses = |token: &Token| {
                    matches!(token.word, Comma | Stop | Colon | Dash | Open | Close | And)
                };
                empty_if(at == 0 || pauses(&self.tokens[at - 1]) || rest.first().is_none_or(pauses))
            }
            "{more}" => empty_if(!rest.is_empty()),
            "{word}" => {
                empty_if(rest.first().is_some_and(|next| next.word != Number && !next.is_sign()))
            }
            _ => panic!("a shape has the slot {slot}, which does not exist"),
        }
    }

    /// `it` is where the move `before` led.
    fn place(
        &self,
        at: usize,
        found: &Found,
        before: Option<WrittenMove>,
    ) -> Option<(WrittenPlace, usize)> {
        let rest = &self.tokens[at..];
        if rest.first()?.is("it") && rest[0].name.is_none() {
            return Some((before?.to, 1));
        }
        let (place, len) = phrases::place(rest, self.vocabulary)?;
        // In `to solve 3`, the number is too far from the link to be a place.
        (at == found.end || len > 1 || rest[0].word != Number).then_some((place, len))
    }
}

/// How many tokens may stand between two parts of a guess.
const MAX_PASSED: usize = 12;

/// The length of what a guess may pass over: a word that is no part of any move, or a few in brackets.
fn aside(tokens: &[Token]) -> Option<usize> {
    let is_aside = |word: Word| {
        matches!(word, Unknown | The | Then | Noun | Water | Is | Prompt)
            || matches!(word, Left | Middle | Right | Start | Spare | Target)
            || matches!(word, Top | Smallest | Largest | Big | Small)
    };
    match first_words(tokens) {
        [Open, first, ..] if is_aside(first) => {
            let inside =
                tokens[1..].iter().take(MAX_PASSED).position(|token| token.word == Close)?;
            let is_plain =
                |token: &Token| is_aside(token.word) || matches!(token.word, Number | Unit);
            tokens[1..=inside].iter().all(is_plain).then_some(inside + 2)
        }
        [Comma, Unknown, ..] | [Unknown, Comma, From | To, _] => Some(2),
        [word, ..] => is_aside(word).then_some(1),
    }
}

/// What is stated twice must be the same both times.
pub fn agreed<T: PartialEq>(before: Option<T>, now: Option<T>) -> Option<Option<T>> {
    match (before, now) {
        (Some(before), Some(now)) if before != now => None,
        (before, now) => Some(now.or(before)),
    }
}
