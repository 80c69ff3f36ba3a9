//! This tool's own lines, matched exactly. That is quicker than reading them by their parts, and
//! holds under any names: a peg may even be called `to`.

use super::said::{Kind, Line};
use super::{Claim, Dialect, Said, Spot, Vocabulary, states};
use crate::notation::{ARROW, IMPOSSIBLE, LEAST_POURED, LEAST_TAP, Place, SOLVED};

pub fn read(text: &str, vocabulary: &Vocabulary) -> Option<Line> {
    let text = text.trim_end();
    if let Some((claim, state)) = step(text, vocabulary) {
        let mut line = Line::moving(claim);
        if !state.is_empty() {
            line.said.push(self::state(state, vocabulary)?);
        }
        return Some(line);
    }
    match text {
        SOLVED => Some(Line::of(Kind::Plain)),
        IMPOSSIBLE => Some(Line::of(Kind::Impossible)),
        _ => match words(text, vocabulary) {
            Some(claim) => Some(Line::moving(claim)),
            None => Some(Line::of(Kind::Count(ending(text, vocabulary)?))),
        },
    }
}

/// The Hanoi `steps` line that `text` starts with: its move, its position and its length.
#[inline]
pub fn hanoi_step<'a>(text: &'a [u8], vocabulary: &Vocabulary) -> Option<(Claim, &'a str, usize)> {
    let end = memchr::memchr(b'\n', text)?;
    let line = str::from_utf8(&text[..end]).ok()?;
    let (claim, state) = step(line.strip_suffix('\r').unwrap_or(line), vocabulary)?;
    (vocabulary.is_hanoi() && is_position(state)).then_some((claim, state, end + 1))
}

/// As in `3,2//1`. With no early exit, the compiler looks at many bytes at once.
fn is_position(text: &str) -> bool {
    let (mut has_slash, mut has_other) = (false, false);
    for byte in text.bytes() {
        has_slash |= byte == b'/';
        has_other |= !matches!(byte, b'0'..=b'9' | b',' | b'/');
    }
    has_slash && !has_other
}

/// `a->b`, and what follows it.
fn step<'a>(text: &'a str, vocabulary: &Vocabulary) -> Option<(Claim, &'a str)> {
    let space = text.bytes().position(|byte| byte == b' ').unwrap_or(text.len());
    let dash = text.bytes().take(space).position(|byte| byte == ARROW.as_bytes()[0])?;
    let (from, to) = (&text[..dash], text[dash..space].strip_prefix(ARROW)?);
    let claim = Claim { from: place(from, vocabulary)?, to: place(to, vocabulary)?, load: None };
    Some((claim, text[space..].trim_ascii_start()))
}

fn place(word: &str, vocabulary: &Vocabulary) -> Option<Spot> {
    let place = vocabulary.names.find_place(word)?;
    (matches!(place, Place::At(_)) || !vocabulary.is_hanoi()).then_some(Spot::Known(place))
}

/// `3,2//1` or `a=0 b=5`.
fn state(text: &str, vocabulary: &Vocabulary) -> Option<Said> {
    if vocabulary.is_hanoi() {
        return is_position(text)
            .then(|| Said::State { spelled: text.into(), is_own_notation: true });
    }
    let (mut amounts, mut words) = (Vec::new(), text.split(' '));
    for name in vocabulary.names.all() {
        let digits = words.next()?.strip_prefix(name)?.strip_prefix('=')?;
        amounts.push(vocabulary.scale().parse(digits)?);
    }
    words.next().is_none().then(|| states::contents_said(&amounts, true, vocabulary))
}

/// A line of the `words` format.
fn words(text: &str, vocabulary: &Vocabulary) -> Option<Claim> {
    let words: Vec<&str> = text.splitn(8, ' ').collect();
    let place = |word| place(word, vocabulary);
    let (from, to, load) = match (vocabulary.dialect, &words[..]) {
        (Dialect::Hanoi { .. }, &["Move", "disk", disk, "from", from, "to", to]) => {
            (place(from)?, place(to)?, Some(disk.parse().ok()?))
        }
        (Dialect::Pitchers { .. }, &["fill", to]) => (Spot::Known(Place::Tap), place(to)?, None),
        (Dialect::Pitchers { .. }, &["empty", from]) => {
            (place(from)?, Spot::Known(Place::Drain), None)
        }
        (Dialect::Pitchers { .. }, &["pour", arrow]) => return Some(step(arrow, vocabulary)?.0),
        _ => return None,
    };
    Some(Claim { from, to, load })
}

/// The count in `b holds 4 after 6 moves.`
fn ending(text: &str, vocabulary: &Vocabulary) -> Option<u64> {
    let text = text.strip_suffix('.')?;
    let text = match text.split_once(LEAST_POURED).or(text.split_once(LEAST_TAP)) {
        Some((text, water)) => vocabulary.scale().parse(water).map(|_| text)?,
        None => text,
    };
    let text = text.strip_suffix(" moves").or(text.strip_suffix(" move"))?;
    let (holding, count) = text.rsplit_once(" after ")?;
    let is_own = |word: &str| {
        ["holds", "hold", "and", "together"].contains(&word)
            || vocabulary.names.find(word).is_some()
            || vocabulary.scale().parse(word).is_some()
    };
    let words = holding.split(' ').map(|word| word.trim_end_matches(','));
    let is_ending = holding.contains(" hold") && words.clone().all(is_own);
    (is_ending || holding == "The pitchers may hold anything").then_some(count.parse().ok()?)
}
