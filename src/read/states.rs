//! Runs of numbers: a whole state, or a move as bare values in brackets.

use super::part::End;
use super::part::Part::{self, Bare};
use super::token::Act;
use super::token::Token::{self, *};
use super::{Claim, Dialect, Said, Spot, Vocabulary};
use crate::notation::{Place, spelled, state};

/// What `tokens` start with, if it is a state or a row, and its length.
pub fn whole(
    tokens: &[Token],
    before: &[Part],
    vocabulary: &Vocabulary,
) -> Option<(Part<'static>, usize)> {
    if !matches!(tokens[0], Open | Number(_) | Name(_) | Slash) {
        return None;
    }
    let (said, len) = match vocabulary.dialect {
        Dialect::Hanoi { disks, .. } => {
            slashed_position(tokens, before, disks, vocabulary.places())
                .or_else(|| bracketed_position(tokens, vocabulary.places()))
                .or_else(|| bracketed_row(tokens, before, vocabulary))
                .or_else(|| spaced_row(tokens, before, vocabulary))
        }
        Dialect::Pitchers { .. } => contents(tokens, before, vocabulary),
    }?;
    Some((Part::Whole(said), len))
}

/// `3,2//1`
fn slashed_position(
    tokens: &[Token],
    before: &[Part],
    disks: usize,
    pegs: usize,
) -> Option<(Said, usize)> {
    if let [.., Bare(From | To | Arrow | Slash)] | [.., Bare(Number(_)), Bare(Comma)] = before {
        return None;
    }
    let (mut spelled, mut len) = (String::new(), 0);
    while spelled.len() <= 8 * (disks + pegs) {
        match tokens[len..] {
            [Number(_), ..] if len > 0 && matches!(tokens[len - 1], Number(_)) => break,
            [Number(disk), ..] if disk.parse().is_ok_and(|disk: usize| disk <= disks) => {
                spelled += disk
            }
            [Comma, Number(_), ..] => spelled += ",",
            [Slash, ..] => spelled += "/",
            _ => break,
        }
        len += 1;
    }
    let is_position = spelled.matches('/').count() + 1 == pegs && len >= pegs;
    is_position.then_some((Said::State { spelled, is_own_notation: true }, len))
}

/// `[[3, 2], [], [1]]`, with or without the outer brackets. No list of moves looks like that,
/// because it would have to name some peg twice.
fn bracketed_position(tokens: &[Token], pegs: usize) -> Option<(Said, usize)> {
    let is_wrapped = matches!(tokens, [Open, Open, ..]);
    let (mut stacks, mut len) = (Vec::new(), usize::from(is_wrapped));
    while stacks.len() < pegs {
        len += usize::from(!stacks.is_empty() && tokens.get(len) == Some(&Comma));
        let inside = bracketed(tokens.get(len..)?)?;
        let mut stack: Vec<u32> = Vec::new();
        for token in inside {
            match token {
                Number(disk) => stack.push(disk.parse().ok()?),
                Comma => {}
                _ => return None,
            }
        }
        stacks.push(stack);
        len += inside.len() + 2;
    }
    let mut disks = stacks.concat();
    let count = disks.len();
    disks.sort_unstable();
    disks.dedup();
    let is_bottom_up = stacks.iter().all(|stack| stack.iter().rev().is_sorted());
    let is_ordered = is_bottom_up || stacks.iter().all(|stack| stack.is_sorted());
    let has_no_row = stacks.iter().any(|stack| !(2..=3).contains(&stack.len()));
    if !is_ordered
        || !(has_no_row || disks.len() == count)
        || (is_wrapped && tokens.get(len) != Some(&Close))
    {
        return None;
    }
    let spell = |stack: &Vec<u32>| stack.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let spelled = stacks.iter().map(spell).collect::<Vec<_>>().join("/");
    let is_own_notation = is_wrapped && is_bottom_up && disks.first() != Some(&0);
    Some((Said::State { spelled, is_own_notation }, len + usize::from(is_wrapped)))
}

/// `[1, 0, 2]` or `("A", "C")`, but not what a peg holds, as in `A: [2, 1]`.
fn bracketed_row(
    tokens: &[Token],
    before: &[Part],
    vocabulary: &Vocabulary,
) -> Option<(Said, usize)> {
    let is_stack = matches!(
        before,
        [.., Part::End(End::At(_)) | Bare(Holds)]
            | [.., Part::End(End::At(_)) | Bare(Holds), Bare(Colon | Equals)]
    );
    let inside = bracketed(tokens).filter(|_| !is_stack)?;
    Some((Said::Move(row(inside, vocabulary)?), inside.len() + 2))
}

/// One of the rows in `1 3, 1 2, 3 2`.
fn spaced_row(tokens: &[Token], before: &[Part], vocabulary: &Vocabulary) -> Option<(Said, usize)> {
    let is_row = matches!(
        (before, tokens.get(2..)?),
        ([] | [Bare(Open)], [Comma, Number(_) | Name(_), Number(_) | Name(_), ..])
            | ([.., Part::Whole(Said::Move(_)), Bare(Comma)], [] | [Comma | Close | Stop, ..])
    );
    if !is_row {
        return None;
    }
    Some((Said::Move(row(&tokens[..2], vocabulary)?), 2))
}

/// A Hanoi move as bare values, with nothing else in `cells`: from and to, or disk, from and to.
pub fn row(cells: &[Token], vocabulary: &Vocabulary) -> Option<Claim> {
    // Two commas together stand for a missing value, except at the end.
    let cells = &cells[..=cells.iter().rposition(|cell| !matches!(cell, Comma | Stop))?];
    if !vocabulary.is_hanoi()
        || cells.len() > 8
        || cells.windows(2).any(|pair| pair == [Comma, Comma])
    {
        return None;
    }
    let values: Vec<Token> =
        cells.iter().copied().filter(|cell| !matches!(cell, Comma | Noun)).collect();
    let (load, from, to) = match values[..] {
        [Name(_) | Letter(_), Number(_)] => return None,
        [from, to] => (None, from, to),
        [Number(disk), from, to] | [Disk, Number(disk), from, to] => {
            (Some(vocabulary.load(disk)), from, to)
        }
        _ => return None,
    };
    let (from, to) = (vocabulary.spot(from)?, vocabulary.spot(to)?);
    from.is_like(to).then_some(Claim { from, to, load })
}

/// What is in the bracket that `tokens` start with, if no other bracket is.
fn bracketed<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let inside = tokens.strip_prefix(&[Open])?;
    let end = inside.iter().position(|token| matches!(token, Open | Call | Close))?;
    (inside[end] == Close).then_some(&inside[..end])
}

/// `(0, 5)` or `0 5`: an amount for each pitcher, which no verb or link has a claim on.
fn contents(tokens: &[Token], before: &[Part], vocabulary: &Vocabulary) -> Option<(Said, usize)> {
    let is_bracketed = tokens[0] == Open;
    let is_claimed = match before {
        [.., Bare(Verb(_))] | [.., Bare(Verb(_)), Bare(Call | Open)] => true,
        _ if is_bracketed => false,
        [.., Bare(Inflected(_) | From | To)] | [.., Bare(Verb(Act::Pour)), Part::End(_)] => true,
        [.., Part::End(End::At(Some(Spot::Numbered { .. }))), Bare(Arrow)] => true,
        _ => vocabulary.places() == 1,
    };
    let (amounts, mut len) = amounts(&tokens[usize::from(is_bracketed)..], vocabulary)?;
    let ends_well = if is_bracketed {
        len += 2;
        tokens.get(len - 1) == Some(&Close)
    } else {
        match tokens[len..] {
            [Arrow, Number(_), ..] => {
                self::amounts(&tokens[len + 1..], vocabulary).is_some_and(|(_, more)| more > 1)
            }
            [Number(_) | To | Noun | Dash | Colon | Equals | Holds | On, ..]
            | [Comma, Number(_), ..] => false,
            _ => true,
        }
    };
    (ends_well && !is_claimed).then(|| (contents_said(&amounts, false, vocabulary), len))
}

/// As many amounts as there are pitchers, and how many tokens they take.
fn amounts(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(Vec<u64>, usize)> {
    let (mut amounts, mut len) = (Vec::new(), 0);
    while amounts.len() < vocabulary.places() {
        len += usize::from(len > 0 && tokens.get(len) == Some(&Comma));
        let Number(digits) = tokens.get(len)? else { return None };
        amounts.push(vocabulary.load(digits));
        len += 1 + usize::from(matches!(tokens.get(len + 1), Some(Unit | Units)));
    }
    Some((amounts, len))
}

pub fn contents_said(amounts: &[u64], is_own_notation: bool, vocabulary: &Vocabulary) -> Said {
    Said::State { spelled: spell_contents(amounts, vocabulary), is_own_notation }
}

pub fn spell_contents(amounts: &[u64], vocabulary: &Vocabulary) -> String {
    spelled(|line| state::push_contents(line, amounts, vocabulary.scale()))
}

/// Turns `a=0 b=5` or `Jug 1 has 0, Jug 2 has 5` into one state.
pub fn join_labelled<'a>(parts: Vec<Part<'a>>, vocabulary: &Vocabulary) -> Vec<Part<'a>> {
    if vocabulary.is_hanoi() {
        return parts;
    }
    let (mut joined, mut rest) = (Vec::new(), &parts[..]);
    while let [first, ..] = rest {
        let is_claimed = matches!(joined.last(), Some(Bare(Verb(_) | Inflected(_))));
        let (part, len) = match labelled(rest, vocabulary).filter(|_| !is_claimed) {
            Some((state, len)) => (Part::Whole(state), len),
            None => (first.clone(), 1),
        };
        joined.push(part);
        rest = &rest[len..];
    }
    joined
}

fn labelled(parts: &[Part], vocabulary: &Vocabulary) -> Option<(Said, usize)> {
    let (mut held, mut len, mut is_own_notation) = (Vec::new(), 0, true);
    while held.len() < vocabulary.places() {
        len += usize::from(len > 0 && parts.get(len) == Some(&Bare(Comma)));
        let [Part::End(End::At(Some(spot))), Bare(sign @ (Equals | Colon | Holds)), ref value, ..] =
            parts[len..]
        else {
            return None;
        };
        let amount = match *value {
            Bare(Number(digits)) => vocabulary.load(digits),
            Part::Amount(amount) => amount,
            _ => return None,
        };
        is_own_notation &= sign == Equals && matches!(spot, Spot::Known(_));
        held.push((spot, amount));
        len += 3;
    }
    let is_by_size = held.iter().any(
        |(spot, _)| matches!(spot, Spot::Numbered { number, .. } if *number as usize > held.len()),
    );
    let mut amounts = vec![None; held.len()];
    for (spot, amount) in held {
        let index = match spot {
            Spot::Known(Place::At(index)) => index.into(),
            Spot::Numbered { sized, .. } if is_by_size => sized?.into(),
            Spot::Numbered { number, .. } => (number as usize).checked_sub(1)?,
            _ => return None,
        };
        amounts[index] = Some(amount);
    }
    let amounts: Vec<u64> = amounts.into_iter().collect::<Option<_>>()?;
    Some((contents_said(&amounts, is_own_notation, vocabulary), len))
}
