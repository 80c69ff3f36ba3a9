//! The ends of a move: places, each joined with the link before it.

use super::parts::Part::{self, Bare};
use super::tokens::Act;
use super::tokens::Token::{self, *};
use super::{Spot, Vocabulary};

/// `None` is no place in particular, as in `the big jug`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    At(Option<Spot>),
    From(Option<Spot>),
    To(Option<Spot>),
    /// After an arrow, which makes a move with no verb.
    Tip(Option<Spot>),
    /// After `on` or `in`, which may say where something goes or where it is.
    On(Option<Spot>),
}

/// If `tokens` start with a place, adds it to `parts`, and returns how many of them it takes.
pub fn add_end(parts: &mut Vec<Part>, tokens: &[Token], vocabulary: &Vocabulary) -> Option<usize> {
    let (spot, len) = match sure_place(tokens, vocabulary) {
        Some(place) => place,
        None => possible_place(parts, tokens, vocabulary)?,
    };
    let after = &tokens[len..];
    let has_noun = tokens[..len].iter().any(|token| matches!(token, Noun | Stack));
    let link = link_before(parts, has_noun);
    let end = match (link.map_or(&parts[..], |at| &parts[..=at]), link.is_some()) {
        // As in `fill A with B`, or `with the water in B`.
        ([.., Bare(Verb(Act::Fill) | Inflected(Act::Fill)), Part::End(_), Bare(With)], _)
        | (
            [.., Bare(Verb(Act::Fill) | Inflected(Act::Fill)), Part::End(_), Bare(With), Bare(On)],
            _,
        ) => End::From(spot),
        ([.., Bare(From)], true) => End::From(spot),
        ([.., Bare(To)], true) => End::To(spot),
        ([.., Bare(On)], true) => End::On(spot),
        ([before @ .., Bare(Arrow)], true) if !leads_to_state(before, after) => End::Tip(spot),
        _ => End::At(spot),
    };
    if let Some(at) = link.filter(|_| !matches!(end, End::At(_))) {
        parts.remove(at);
    }
    let ends_move = matches!(end, End::To(_) | End::Tip(_))
        || matches!(parts.last(), Some(Bare(Verb(_) | Inflected(_))));
    parts.push(Part::End(end));
    if let Some((amount, amount_len)) = amount_after(after, spot, vocabulary).filter(|_| ends_move)
    {
        parts.push(Part::Amount(amount));
        return Some(len + amount_len);
    }
    Some(len + aside(after))
}

/// Whether an arrow is that of `Fill B -> B has 5`, from a whole move to a state.
fn leads_to_state(before: &[Part], after: &[Token]) -> bool {
    let follows_move = matches!(
        before,
        [.., Part::End(End::To(_) | End::Tip(_))]
            | [.., Bare(Verb(Act::Fill | Act::Empty)), Part::End(_)]
    );
    matches!(after, [Holds | Equals, Number(_) | Open, ..])
        || (follows_move && matches!(after, [Colon, Number(_), ..]))
}

/// The amount in `Pour B into A (2 litres)`, and its length. One that is that pitcher's size may
/// only describe it, and 0 what is left in it.
fn amount_after(
    tokens: &[Token],
    spot: Option<Spot>,
    vocabulary: &Vocabulary,
) -> Option<(u64, usize)> {
    let [Open | Call | Comma | Colon | Dash, Number(digits), Unit | Units, ref rest @ ..] = *tokens
    else {
        return None;
    };
    let amount = vocabulary.load(digits);
    let is_alone = matches!(rest, [] | [Close] | [Stop, ..] | [Close, Stop | Comma, ..]);
    (is_alone && amount > 0 && !vocabulary.could_hold(spot?, amount)).then_some((amount, 3))
}

/// `A`, `peg 2`, `the left tower`, `the 5-litre jug`.
fn sure_place(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Option<Spot>, usize)> {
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
fn possible_place(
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
        // It numbers the next move.
        (
            [.., Part::End(End::To(_) | End::Tip(_)) | Bare(Comma)],
            [Stop | Colon | Close, _, ..],
        ) => {
            matches!(before, [.., Bare(Call), _, _] | [.., Bare(Call), _, _, _, _])
        }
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
fn link_before(parts: &[Part], has_noun: bool) -> Option<usize> {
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

/// The length of an aside in the middle of a move, as in `Pour B (5L) into A`.
fn aside(tokens: &[Token]) -> usize {
    let is_plain =
        |token: &&Token| !matches!(token, Close | Open | From | To | Arrow | Verb(_) | Disk);
    let inside = tokens.iter().skip(1).take(6).take_while(is_plain).count();
    match (tokens, tokens.get(1 + inside..)) {
        ([Open | Call, ..], Some([Close, From | To, ..])) => inside + 2,
        _ => 0,
    }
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

/// `2,c` is more likely a disk and a peg than a numbered peg and a named one.
pub fn are_alike(one: Spot, other: Spot) -> bool {
    let is_named = |spot| matches!(spot, Spot::Known(crate::notation::Place::At(_)));
    let is_numbered = |spot| matches!(spot, Spot::Numbered { .. });
    !(is_named(one) && is_numbered(other) || is_numbered(one) && is_named(other))
}
