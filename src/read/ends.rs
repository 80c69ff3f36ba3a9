//! The ends of a move: places, each joined with the link before it.

use super::part::End;
use super::part::Part::{self, Bare};
use super::token::Act;
use super::token::Token::{self, *};
use super::{Spot, Vocabulary, places};

/// If `tokens` start with a place, adds it to `parts`, and returns how many of them it takes.
pub fn add_end(parts: &mut Vec<Part>, tokens: &[Token], vocabulary: &Vocabulary) -> Option<usize> {
    let (spot, len) = match places::sure(tokens, vocabulary) {
        Some(place) => place,
        None => places::possible(parts, tokens, vocabulary)?,
    };
    let after = &tokens[len..];
    let has_noun = tokens[..len].iter().any(|token| matches!(token, Noun | Stack));
    let link = places::link_before(parts, has_noun);
    let end = match link.map_or(&[][..], |at| &parts[..=at]) {
        _ if fills_from(parts) => End::From(spot),
        [.., Bare(From)] => End::From(spot),
        [.., Bare(To)] => End::To(spot),
        [.., Bare(On)] => End::On(spot),
        [before @ .., Bare(Arrow)] if !leads_to_state(before, after) => End::Tip(spot),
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

/// Whether the next place is the source in `fill A with B`, or `with the water in B`.
fn fills_from(before: &[Part]) -> bool {
    let before = before.strip_suffix(&[Bare(On)]).unwrap_or(before);
    matches!(before, [.., Bare(Verb(Act::Fill) | Inflected(Act::Fill)), Part::End(_), Bare(With)])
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
