//! Parses *phrases*: a few tokens that make up one place, disk, amount or state. Phrases fill the
//! slots of the shapes. Most functions here look at the start of `tokens`, and return the value
//! that they found there and its length in tokens.

use super::Vocabulary;
use super::statement::{DRAIN, TAP, WrittenPlace, WrittenState};
use super::tokens::first_words;
use super::vocabulary::known;
use super::words::Token;
use super::words::Word::{self, *};

/// Calls `find` on what follows the first `skip` tokens, and adds `skip` to the length it returns.
fn after<T>(
    skip: usize,
    tokens: &[Token],
    find: impl Fn(&[Token]) -> Option<(T, usize)>,
) -> Option<(T, usize)> {
    find(tokens.get(skip..)?).map(|(found, len)| (found, skip + len))
}

/// A place, which may be named twice: `the 5L jug B`, `jug B (5L)`, `tower A (source)`.
pub fn place(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(WrittenPlace, usize)> {
    if tokens.first()?.word == Open {
        return in_brackets(tokens, vocabulary);
    }
    let (place, len) = one_name(tokens, vocabulary)?;
    let rest = &tokens[len..];
    let again = match first_words(rest) {
        [Open, Start | Spare | Target, Close, _] => return Some((place, len + 3)),
        // In `b->a [1] [2] [3]`, the `[1]` is a disk, and not a second name for `a`.
        [Open, Number, Close, _] => None,
        [Open, ..] => in_brackets(rest, vocabulary),
        [Name, Colon | Is, ..] => None,
        [Name, ..] if matches!(tokens[len - 1].word, PegOrJug | Tower) => {
            one_name(rest, vocabulary)
        }
        [Number, ..] if matches!(tokens[len - 1].word, Big | Small) => one_name(rest, vocabulary),
        _ => None,
    };
    match again {
        Some((same, more)) if vocabulary.index(same) == vocabulary.index(place) => {
            Some((place, len + more))
        }
        _ => Some((place, len)),
    }
}

fn in_brackets(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(WrittenPlace, usize)> {
    let (place, len) = after(1, tokens, |rest| one_name(rest, vocabulary))?;
    (tokens.get(len)?.word == Close).then_some((place, len + 1))
}

/// A place that is named once: `A`, `peg #2`, `left tower`, `5-litre jug`, `source A`.
fn one_name(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(WrittenPlace, usize)> {
    let sized = |at: usize| vocabulary.of_size(tokens[at]).map(known);
    let (place, len) = match first_words(tokens) {
        _ if tokens.first()?.name.is_some() => (vocabulary.place(tokens[0]), 1),
        [The, The, ..] => return None,
        [The, ..] => return after(1, tokens, |rest| one_name(rest, vocabulary)),
        [PegOrJug, Number, Unit, _] => (sized(1), 3),
        [PegOrJug, _, Number, Unit] if tokens[1].is("of") => (sized(2), 4),
        [PegOrJug | Tower, Hash | Dash | Prompt, Number, _]
        | [PegOrJug | Tower, Dash | Colon, Name, _] => (vocabulary.place(tokens[2]), 3),
        [PegOrJug | Tower, ..] => (vocabulary.place(*tokens.get(1)?), 2),
        [Number, Dash, Unit, _] => (sized(0), 3),
        // `2 litres` is water and not a pitcher, and `3 disks` is not a peg.
        [Number, Unit, next, _]
            if !matches!(next, PegOrJug | Close) && tokens[1].text.ends_with(['s', 'S']) =>
        {
            (None, 0)
        }
        [Number, Unit, ..] => (sized(0), 2),
        [Number, PegOrJug, next, _] if !vocabulary.is_hanoi() && !matches!(next, Name | Number) => {
            (sized(0), 2)
        }
        [_, Disks | List, ..] | [Number, Dash, Disk, _] | [Left | Middle | Right, Disk, ..] => {
            (None, 0)
        }
        // In `source A`, the role may be A's in this move only, so the name decides the peg.
        [Start | Spare | Target, Name | Number, ..]
        | [Start | Spare | Target, PegOrJug | Tower, Name | Number, _] => {
            return after(1, tokens, |rest| one_name(rest, vocabulary));
        }
        _ => (vocabulary.place(tokens[0]), 1),
    };
    let place = place?;
    let is_described = matches!(tokens[len - 1].word, Unit | Left | Middle | Right | Big | Small);
    let noun = match first_words(&tokens[len..]) {
        _ if tokens.get(len).is_some_and(|next| next.name.is_some()) => 0,
        // This noun belongs to the name after it, as `peg` does in `a->b peg 1: [2]`.
        [PegOrJug | Tower, Name | Number | Hash, ..] if !is_described => 0,
        [PegOrJug | Tower, ..] => 1,
        [Water, PegOrJug, ..] => 2,
        [Number, ..] if tokens[len].is("one") && is_described => 1,
        _ => 0,
    };
    Some((place, len + noun))
}

/// Up to `most` pegs or pitchers, as in `a, b and c`. A bare number is not accepted, because it is
/// too likely to be the number of a step.
pub fn group(
    tokens: &[Token],
    most: usize,
    vocabulary: &Vocabulary,
) -> Option<(Vec<WrittenPlace>, usize)> {
    let (first, len) = place(tokens, vocabulary)?;
    let is_bare = |token: &Token| token.is_sign() || (token.word == Number && token.name.is_none());
    if tokens[..len].iter().all(is_bare) || matches!(first, TAP | DRAIN | WrittenPlace::Letter(_)) {
        return None;
    }
    let has_more = most > 1 && matches!(first_words(&tokens[len..]), [Comma | And, ..]);
    let others = has_more.then(|| after(len + 1, tokens, |rest| group(rest, most - 1, vocabulary)));
    let (others, len) = others.flatten().unwrap_or((Vec::new(), len));
    Some(([vec![first], others].concat(), len))
}

/// A disk: `disk 2`, `the top disk`, `a disk`. The value is `None` if it does not say which disk.
pub fn disk(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Option<u64>, usize)> {
    let number = |at: usize| Some(vocabulary.number(tokens[at]));
    match first_words(tokens) {
        [The, The, ..] => None,
        [The, ..] => after(1, tokens, |rest| disk(rest, vocabulary)),
        [Disk, Number, ..] => Some((number(1), 2)),
        [Disk, Hash | Dash | Prompt, Number, _] => Some((number(2), 3)),
        [Disk, Colon, Number, Comma | From | Close | Gap] => Some((number(2), 3)),
        [Disk, ..] => Some((None, 1)),
        [Top, Disk, Number, _] => Some((number(2), 3)),
        [Top, Disk, ..] => Some((None, 2)),
        [Smallest, Disk, ..] => Some((Some(1), 2)),
        [Largest, Disk, ..] => Some((Some(vocabulary.disks()), 2)),
        [Number, Disk, next, _] if number(0) == Some(1) && next != Colon => Some((None, 2)),
        _ => None,
    }
}

/// Whether the token at index `at` is the number in a phrase such as `disk 2` or `disk #2`.
pub fn is_disk_number(tokens: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let ends_here = |start: usize| match disk(&tokens[start..], vocabulary) {
        Some((_, len)) => start + len == at + 1,
        None => false,
    };
    first_words(&tokens[at..])[0] == Number && (at.saturating_sub(2)..at).any(ends_here)
}

/// The number of a step. It must be written in digits, and must not count disks or litres.
pub fn step(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(u64, usize)> {
    match first_words(tokens) {
        [Number, Disks | Unit, ..] | [Number, Dash, Unit, _] => None,
        [Number, Dash, Disk, next] if next != Number => None,
        [Number, ..] if !tokens[0].text.starts_with(char::is_alphabetic) => {
            Some((vocabulary.number(tokens[0]), 1))
        }
        _ => None,
    }
}

/// An amount: `2` or `2 litres`.
pub fn amount(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(u64, usize)> {
    match tokens {
        [number @ Token { word: Number, .. }, Token { word: Unit, .. }, rest @ ..] => {
            let [noun, next, ..] = first_words(rest);
            let is_size = noun == PegOrJug && !matches!(next, Name | Number);
            (!is_size).then(|| (vocabulary.amount(*number), 2))
        }
        [number @ Token { word: Number, .. }, ..] => Some((vocabulary.amount(*number), 1)),
        _ => None,
    }
}

/// What is poured: `the water`, `all`, `2 litres of water`. The value is the amount, if stated.
pub fn water(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Option<u64>, usize)> {
    let is_filler = |token: &&Token| token.word == The || token.is("all") || token.is("of");
    let start = tokens.iter().take(3).take_while(is_filler).count();
    match (amount(&tokens[start..], vocabulary), first_words(&tokens[start..])) {
        (Some((stated, len)), _) => match tokens[start + len..] {
            [of, Token { word: Water, .. }, ..] if of.is("of") => {
                Some((Some(stated), start + len + 2))
            }
            _ => Some((Some(stated), start + len)),
        },
        (None, [Water, ..]) => Some((None, start + 1)),
        (None, _) => tokens.first()?.is("all").then_some((None, 1)),
    }
}

/// Up to `most` numbers, with or without commas between them.
fn numbers(tokens: &[Token], most: usize, vocabulary: &Vocabulary) -> (Vec<u64>, usize) {
    let (mut found, mut len) = (Vec::new(), 0);
    while found.len() < most {
        let has_comma = len > 0 && tokens.get(len).is_some_and(|token| token.word == Comma);
        let start = len + usize::from(has_comma);
        let Some((number, more)) = amount(&tokens[start..], vocabulary) else { break };
        found.push(number);
        len = start + more;
    }
    (found, len)
}

/// The disks on a peg, from the bottom up: `[2, 1]`, `[]` or `2 1`. A stack in ascending order,
/// such as `[1, 2]`, is reversed.
pub fn stack(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Vec<u64>, usize)> {
    let bracket = usize::from(tokens.first()?.word == Open);
    // Read more disks than the puzzle has, so that too many can be reported as a false state, and
    // so that a row of three numbers, which may be a move, is read whole.
    let (mut disks, len) = numbers(&tokens[bracket..], vocabulary.disks() as usize + 3, vocabulary);
    if disks.is_sorted() {
        disks.reverse();
    }
    let ends_well = if bracket == 1 { tokens.get(1 + len)?.word == Close } else { len > 0 };
    ends_well.then_some((disks, len + 2 * bracket))
}

/// A whole state: the disks on every peg, or the water in every pitcher.
pub fn state(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(WrittenState, usize)> {
    if !vocabulary.is_hanoi() {
        return contents(tokens, vocabulary)
            .map(|(amounts, len)| (WrittenState::Contents(amounts), len));
    }
    let (stacks, len) = match first_words(tokens) {
        [Number | Slash, ..] => slashed_position(tokens, vocabulary)?,
        [Open, Open, ..] => {
            let (stacks, len) = after(1, tokens, |rest| bracketed_position(rest, vocabulary))?;
            (tokens.get(len)?.word == Close).then_some((stacks, len + 1))?
        }
        _ => bracketed_position(tokens, vocabulary)?,
    };
    Some((WrittenState::Position(stacks), len))
}

/// The water in every pitcher: `(0, 5)` or `0 5`.
fn contents(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Vec<u64>, usize)> {
    let bracket = usize::from(tokens.first()?.word == Open);
    let (amounts, len) = numbers(&tokens[bracket..], vocabulary.places(), vocabulary);
    let ends_well = match first_words(&tokens[bracket + len..]) {
        [next, ..] if bracket == 1 => next == Close,
        [Number | To | Colon, ..] | [Comma, Number, ..] => false,
        // One number alone is a count.
        _ => amounts.len() > 1,
    };
    (ends_well && amounts.len() == vocabulary.places()).then_some((amounts, len + 2 * bracket))
}

/// A position such as `3,2//1`. A date such as `12/25/26` is rejected if there are no such disks.
fn slashed_position(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Vec<Vec<u64>>, usize)> {
    let (mut stacks, mut len) = (Vec::new(), 0);
    while stacks.len() < vocabulary.places() {
        if !stacks.is_empty() {
            len += (tokens.get(len)?.word == Slash).then_some(1)?;
        }
        let (disks, more) = numbers(&tokens[len..], vocabulary.disks() as usize, vocabulary);
        if disks.iter().any(|&disk| disk > vocabulary.disks()) {
            return None;
        }
        stacks.push(disks);
        len += more;
    }
    Some((stacks, len))
}

/// A position such as `[3, 2], [], [1]`. Rows of moves such as `[1, 2], [1, 3], [2, 3]` look
/// similar, but must repeat a number, whereas a position has each disk once.
fn bracketed_position(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Vec<Vec<u64>>, usize)> {
    let (mut stacks, mut len) = (Vec::new(), 0);
    while stacks.len() < vocabulary.places() {
        len += usize::from(len > 0 && tokens.get(len)?.word == Comma);
        let (disks, more) =
            stack(&tokens[len..], vocabulary).filter(|_| tokens[len].word == Open)?;
        stacks.push(disks);
        len += more;
    }
    let mut disks = stacks.concat();
    disks.sort_unstable();
    let are_distinct = disks.windows(2).all(|pair| pair[0] != pair[1]);
    (are_distinct || stacks.iter().any(|stack| stack.len() < 2)).then_some((stacks, len))
}

/// How many tokens a loose match may skip here: a word that is not part of a move, or a few such
/// words in brackets.
pub fn aside(tokens: &[Token]) -> Option<usize> {
    let is_aside = |word: Word| {
        matches!(word, Unknown | The | Then | PegOrJug | Water | Is | Prompt | Top | Big | Small)
            || matches!(word, Left | Middle | Right | Start | Spare | Target | Smallest | Largest)
    };
    match first_words(tokens) {
        [Open, first, ..] if is_aside(first) => {
            let is_plain =
                |token: &&Token| is_aside(token.word) || matches!(token.word, Number | Unit);
            let inside = tokens[1..].iter().take_while(is_plain).count();
            (tokens.get(1 + inside)?.word == Close).then_some(inside + 2)
        }
        // Do not skip the third peg of a call, as in `move(2, left, right, middle)`.
        [Left | Middle | Right | Start | Spare | Target, Close, ..] => None,
        [_, Close, ..] if tokens[0].name.is_some() => None,
        // Skip two tokens in `, carefully`, `carefully, from` and `1st disk`.
        [Comma, Unknown, ..] | [Unknown, Comma, From | To, _] | [Number, Unknown, Disk, _] => {
            Some(2)
        }
        [word, ..] => is_aside(word).then_some(1),
    }
}
