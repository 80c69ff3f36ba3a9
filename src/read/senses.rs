//! Words with two senses, told apart by their neighbours: `a` is a peg or an article, and `empty`,
//! `drain`, `top` and `moves` are often no verbs.

use super::Vocabulary;
use super::token::Act;
use super::token::Token::{self, *};

pub fn settle(tokens: &mut [Token], vocabulary: &Vocabulary) {
    for at in 0..tokens.len() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        tokens[at] = match tokens[at] {
            SmallA if is_article(before, after) => The,
            SmallA => Name(vocabulary.names.find("a").unwrap_or_default()),
            Letter(_) if !stands_as_place(before, after) => Unknown,
            verb @ (Verb(Act::Carry) | Inflected(Act::Carry)) if is_noun(verb, before, after) => {
                List
            }
            Verb(Act::Empty) if is_drain(before, after) => Drain,
            Verb(Act::Empty | Act::Fill) if before.last() == Some(&The) => Filler,
            Verb(Act::Empty) if is_adjective(before, after) => Holds,
            // As in `B is filled with 2 litres`, which may only say what it holds.
            Inflected(Act::Fill)
                if before.iter().rev().take(2).any(|&token| token == Holds)
                    && matches!(after, [With, Number(_), ..]) =>
            {
                Unknown
            }
            // As in `you may fill, empty and pour`.
            Verb(_) if is_listed(before, after) => Unknown,
            // As in `Tip: be patient`.
            Verb(_) if matches!(after, [Colon, Unknown | Holds, ..]) => Unknown,
            Back => match after {
                [] | [Stop | Filler, ..] if matches!(before, [.., Filler]) => Hedge,
                [On, ..] => Inflected(Act::Carry),
                _ => Filler,
            },
            token => token,
        };
    }
    // X, Y and Z are the three pegs, but not on a line that also has A, B or C.
    if vocabulary.takes_xyz() && !tokens.iter().any(|token| matches!(token, Name(_))) {
        for token in tokens {
            if let Letter(letter) = *token
                && let Some(index) = "xyz".find(letter.to_ascii_lowercase())
            {
                *token = Name(index as u8);
            }
        }
    }
}

fn is_article(before: &[Token], after: &[Token]) -> bool {
    match (before, after) {
        (_, [Disk | Which | Noun | Stack | List | Solution | Topic | Prompt, ..]) => true,
        (_, [Number(_), Dash | Unit | Disk, ..]) => true,
        // As in `Welcome to a demo`.
        ([.., Unknown, To], [Unknown, ..]) if before.len() <= 2 => true,
        (
            [.., Arrow | From | To | Noun | Name(_) | Verb(Act::Fill | Act::Empty | Act::Pour)],
            _,
        ) => false,
        (_, [Unknown, ..]) => true,
        _ => false,
    }
}

/// As in `A -> D` or `A,D`, but not `n = 3`.
fn stands_as_place(before: &[Token], after: &[Token]) -> bool {
    let is_value = |token: &Token| {
        matches!(token, Name(_) | SmallA | Letter(_) | Number(_) | Comma | Open | Close)
    };
    matches!(before, [.., Arrow | From | To | Noun | Stack | Verb(_) | Inflected(_)])
        || matches!(after, [Arrow | To | Colon | Noun | Stack, ..])
        || (before.last().is_none_or(is_value)
            && !matches!(before, [_, .., Number(_)])
            && after.first().is_none_or(is_value))
}

/// As in `7 moves`, `Moves:` and `the last move`, but not `disk 1 moves`.
fn is_noun(verb: Token, before: &[Token], after: &[Token]) -> bool {
    match (before, after) {
        (_, [From | The | Disk | Which, ..]) | ([.., Disk | Noun, Number(_)], _) => false,
        (
            [.., The | Topic | Prompt | Number(_)],
            [] | [Stop | Close | Comma | Holds | Unknown, ..],
        ) => true,
        ([.., The | Number(_)], _) | (_, [] | [Colon | Equals | Stop, ..]) => {
            verb == Inflected(Act::Carry)
        }
        _ => false,
    }
}

/// As in `a->drain` and `down the drain`.
fn is_drain(before: &[Token], after: &[Token]) -> bool {
    match (before, after) {
        ([.., The], [Noun | Name(_) | Number(_), ..]) => false,
        ([.., The], _) | ([] | [.., Comma], [Arrow, ..]) | ([.., Arrow], [_, Equals, ..]) => true,
        ([.., Arrow | To], [Name(_) | SmallA | The | It | Noun | Number(_), ..]) => false,
        _ => matches!(before, [.., Arrow | To]),
    }
}

/// As in `A is empty` and `leaving A empty`.
fn is_adjective(before: &[Token], after: &[Token]) -> bool {
    let has_no_object = matches!(after, [] | [Comma | Stop | Close, ..]);
    matches!(before, [.., Holds] | [.., Holds, Filler]) || (has_no_object && !before.is_empty())
}

/// Whether a verb has no object, in a short sentence that is about no place.
fn is_listed(before: &[Token], after: &[Token]) -> bool {
    let is_prose = |token: &Token| {
        matches!(token, Unknown | The | Filler | Holds | List | Comma | Stop | Colon | Verb(_))
    };
    matches!(after, [] | [Comma | Stop | Filler, ..])
        && before.len() + after.len() < 30
        && before.contains(&Unknown)
        && before.iter().chain(after).all(is_prose)
}
