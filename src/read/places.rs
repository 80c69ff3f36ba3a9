//! The ways to name a peg or a pitcher. Each gives the place, and how many tokens it takes.

use super::part::End;
use super::part::Part::{self, Bare};
use super::token::Act;
use super::token::Token::{self, *};
use super::{Spot, Vocabulary};

/// `A`, `peg 2`, `the left tower`, `the 5-litre jug`.
pub fn sure(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Option<Spot>, usize)> {
    if let [Noun | Stack, after @ ..] = tokens
        && let Some((digits, len)) = number(after)
    {
        let has_unit = matches!(after[len..], [Unit | Units, ..]);
        let spot =
            if has_unit { vocabulary.sized(digits) } else { vocabulary.spot(Number(digits)) };
        return Some((spot, 1 + len + usize::from(has_unit)));
    }
    if let Some((digits, len)) = size(tokens) {
        return match tokens[len..] {
            [Noun, name @ Name(_), ..] if !matches!(tokens[len + 2..], [Equals | Holds, ..]) => {
                Some((vocabulary.spot(name), len + 2))
            }
            [Noun, ..] => Some((vocabulary.sized(digits), len + 1)),
            [Water, Noun, ..] => Some((vocabulary.sized(digits), len + 2)),
            _ => None,
        };
    }
    match *tokens {
        [name @ (Name(_) | Letter(_) | Tap | Drain), ..] => Some((vocabulary.spot(name), 1)),
        [Noun | Stack, name @ (Name(_) | Letter(_) | Role(_)), ..] => {
            Some((vocabulary.spot(name), 2))
        }
        // In `source peg A`, the name says which peg it is.
        [Role(_), Noun | Stack, Name(_) | Number(_) | Letter(_), ..] => None,
        [role @ Role(_), Noun | Stack, ..] => Some((vocabulary.spot(role), 2)),
        [Noun, Water, Number(digits), Unit | Units, ..] => Some((vocabulary.sized(digits), 4)),
        [Noun, ..] if !vocabulary.is_hanoi() => Some((None, 1)),
        _ => None,
    }
}

/// A number, a size or a word such as `right`, which is a place only where one belongs.
pub fn possible(
    before: &[Part],
    tokens: &[Token],
    vocabulary: &Vocabulary,
) -> Option<(Option<Spot>, usize)> {
    let link = link_before(before, false).map(|at| &before[at]);
    let (spot, len) = match (size(tokens), tokens) {
        (Some((digits, len)), _) => (vocabulary.sized(digits), len),
        (_, [Role(_), Name(_) | Number(_) | Noun | Stack, ..]) => return None,
        (_, [Role(_), Open, Name(_) | Noun, ..]) => return None,
        (_, &[value @ (Number(_) | Role(_)), ..]) => (vocabulary.spot(value), 1),
        (_, [It, ..] | [The, Unknown, ..]) if !vocabulary.is_hanoi() => {
            let has_noun = tokens.iter().take(5).any(|&token| token == Noun);
            return (matches!(link, Some(Bare(From | To))) && !has_noun).then_some((None, 1));
        }
        _ => return None,
    };
    let is_linked = matches!(link, Some(Bare(From | To | Arrow)));
    let is_number = matches!(tokens[0], Number(_));
    let is_place = match (before, &tokens[len..]) {
        (_, [List | Step, ..]) => false,
        (_, [From | To | Arrow, ..]) => is_linked || !matches!(before, [.., Bare(Holds | Equals)]),
        ([.., Bare(Verb(Act::Fill | Act::Empty | Act::Pour))], _) => true,
        _ if is_linked => true,
        (_, [Unknown | Topic, ..]) => false,
        // It labels what it holds, as in `5L: 2` and `left: [2, 1]`.
        (_, [Holds | Colon | Equals, ..]) if len > 1 || !is_number => true,
        // It is an argument, as in `pour(2, 1)` and `move(1, 1, 3)`.
        (
            [.., Bare(Call), _, Bare(Comma)] | [.., Bare(Call), _, _, _, Bare(Comma)],
            [Close, ..],
        ) => true,
        // It numbers the next move.
        (
            [.., Part::End(End::To(_) | End::Tip(_)) | Bare(Comma)],
            [Stop | Colon | Close, _, ..],
        ) => false,
        // As in `returned 0`.
        ([.., Bare(Inflected(Act::Carry))], after) => {
            matches!(after, [Number(_) | Name(_) | Role(_), ..])
        }
        ([.., Bare(Verb(_) | Inflected(_) | Out | Call | On)], _) => true,
        ([.., Part::End(End::At(_)) | Part::OneDisk { .. }], _) => true,
        // Perhaps half of another move, as in `fill 5 and 3`.
        ([.., Part::End(_)] | [.., Part::End(_), Bare(Comma)], _) => is_number,
        _ => false,
    };
    is_place.then_some((spot, len))
}

/// Where the link is that a place coming next would belong to. Only a place with a noun reaches
/// back over unknown words, as in `to the tall peg C`; in `to reach C` there is no link.
pub fn link_before(parts: &[Part], has_noun: bool) -> Option<usize> {
    for (at, part) in parts.iter().enumerate().rev().take(3) {
        match part {
            Bare(From | To | Arrow | On) => return Some(at),
            Bare(Colon | Equals | Open | Call) => {}
            Bare(Unknown) if has_noun => {}
            _ => return None,
        }
    }
    None
}

/// `2`, `#2`, `no. 2` or `number 2`, and its length.
pub fn number<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, usize)> {
    match *tokens {
        [Number(digits), ..] => Some((digits, 1)),
        [Hash | Prompt | Not | Dash, Number(digits), ..] => Some((digits, 2)),
        [Not, Stop, Number(digits), ..] => Some((digits, 3)),
        _ => None,
    }
}

/// `5L` or `5-litre`, and its length.
fn size<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, usize)> {
    match *tokens {
        [Number(digits), Unit | Units, ..] => Some((digits, 2)),
        [Number(digits), Dash, Unit | Units, ..] => Some((digits, 3)),
        _ => None,
    }
}
