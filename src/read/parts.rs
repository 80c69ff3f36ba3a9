//! From tokens to the parts of a move: its verb, its ends, and its disk or amount.

use super::ends;
use super::part::Part;
use super::token::Token::{self, *};
use super::token::{Act, Role};
use super::{Dialect, Vocabulary, places, states};

pub fn parts<'a>(mut tokens: &[Token<'a>], vocabulary: &Vocabulary) -> Vec<Part<'a>> {
    let mut parts = Vec::with_capacity(tokens.len());
    while !tokens.is_empty() {
        let len = add_part(&mut parts, tokens, vocabulary);
        tokens = &tokens[len..];
    }
    states::join_labelled(parts, vocabulary)
}

/// Adds the part that `tokens` start with, and returns how many of them it takes.
fn add_part<'a>(parts: &mut Vec<Part<'a>>, tokens: &[Token<'a>], vocabulary: &Vocabulary) -> usize {
    let found = states::whole(tokens, parts, vocabulary).or_else(|| match vocabulary.dialect {
        Dialect::Hanoi { disks, .. } => disk(tokens, disks as u64, vocabulary),
        Dialect::Pitchers { .. } => amount(tokens, parts, vocabulary),
    });
    if let Some((part, len)) = found {
        parts.push(part);
        return len;
    }
    if let Some(len) = ends::add_end(parts, tokens, vocabulary) {
        return len;
    }
    match *tokens {
        [Step, Number(_), ..] => return 2,
        [On, Which, Filler, ..] => {
            parts.push(Part::Bare(On));
            return 3;
        }
        [Stack | Many, ..] => parts.push(Part::Disks(None)),
        [The | Filler | Water | Hash | Noun | Step | Unit | Units, ..] => {}
        [Role(_) | Which | Smallest | Largest, ..] | [] => {}
        [token, ..] => parts.push(Part::Bare(token)),
    }
    1
}

/// `disk 2`, `the top disk`, `3 disks`.
fn disk(tokens: &[Token], disks: u64, vocabulary: &Vocabulary) -> Option<(Part<'static>, usize)> {
    let singled = |size| Part::OneDisk { size, is_singled: true };
    let any = Part::OneDisk { size: None, is_singled: false };
    let noun = tokens.iter().take(3).position(|&token| token == Disk);
    if let Some((size, len)) = noun.and_then(|noun| places::number(&tokens[noun + 1..])) {
        // What stands before `disk 2` makes no difference.
        return (noun == Some(0)).then(|| (singled(Some(vocabulary.load(size))), 1 + len));
    }
    Some(match *tokens {
        [Disk, Colon | Equals, Number(size)]
        | [Disk, Colon | Equals, Number(size), Comma | From | Close, ..] => {
            (singled(Some(vocabulary.load(size))), 3)
        }
        [Disk, ..] => (any, 1),
        [Number("1"), Disk, Colon | Equals, ..] => return None,
        [Number("1"), Disk, ..] => (any, 2),
        [Number("1"), Filler, The, Many, ..] => (any, 4),
        [Many, Disk, ..] => (Part::Disks(None), 2),
        [Which, Smallest | Largest, Disk, ..] => (singled(None), 3),
        [Which | Role(Role::Middle), Disk, ..] => (singled(None), 2),
        [Smallest, Disk, ..] => (singled(Some(1)), 2),
        [Largest, Disk, ..] => (singled(Some(disks)), 2),
        [Number(count), Many, ..] => (Part::Disks(Some(vocabulary.load(count))), 2),
        [Number(count), Dash, Disk, ..] => (Part::Disks(Some(vocabulary.load(count))), 3),
        _ => return None,
    })
}

/// `2 litres`, `2L of water`, `pour 2 from`, `with 2`; but `5L` alone may well be a pitcher.
fn amount(
    tokens: &[Token],
    before: &[Part],
    vocabulary: &Vocabulary,
) -> Option<(Part<'static>, usize)> {
    let [Number(digits), ref after @ ..] = *tokens else {
        return None;
    };
    let has_unit = matches!(after, [Unit | Units, ..]);
    let is_amount = match (before, after, &after[usize::from(has_unit)..]) {
        (_, _, [Noun | Dash, ..] | [Water, Noun, ..]) => false,
        (_, [Units, ..], _) | (_, _, [Water, ..]) | ([.., Part::Bare(With)], _, _) => true,
        ([.., Part::Bare(Verb(act) | Inflected(act))], _, [From, ..]) => *act != Act::Fill,
        ([.., Part::Bare(Holds)], _, [From, ..]) => true,
        _ => false,
    };
    is_amount.then(|| (Part::Amount(vocabulary.load(digits)), 1 + usize::from(has_unit)))
}
