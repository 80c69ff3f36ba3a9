//! Tests of a whole line's shape, for the lines that are no plain move.

use super::token::Token::{self, *};
use super::token::{Act, Role};
use super::{Dialect, Vocabulary};

/// A code fence, with its language.
pub fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let language = text.strip_prefix("```").or(text.strip_prefix("~~~"));
    let word = language.map(|language| language.trim_start_matches(['`', '~', ' ']));
    word.is_some_and(|word| word.chars().all(char::is_alphanumeric))
}

/// A program's echo of its call, as in `move(3, a, c, b)`.
pub fn is_call(tokens: &[Token]) -> bool {
    let is_argument =
        |token: &Token| matches!(token, Name(_) | Letter(_) | Role(_) | Unknown | Comma);
    match tokens {
        [_, Call, Number(_), Comma, arguments @ .., Close]
        | [_, Call, Number(_), Comma, arguments @ .., Close, Stop | Comma] => {
            arguments.len() >= 5 && arguments.iter().all(is_argument)
        }
        _ => false,
    }
}

/// Whether a line says more than a move would, as in `Move 3 disks` or `Tower of Hanoi`.
pub fn speaks_of_whole(tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_whole = |at: usize| match (&tokens[..at], &tokens[at..]) {
        ([.., Role(_)], [Stack, ..])
        | (_, [Stack, Name(_) | Letter(_) | Number(_) | Role(_), ..]) => false,
        (_, [Number(_), Dash, Disk, ..] | [Role(Role::Target), Colon | Holds, ..]) => true,
        ([.., Number("1"), Filler, The], [Many, ..]) => false,
        // As in `n=3`.
        (_, [Unknown, Equals, Number(n), ..]) => {
            matches!(vocabulary.dialect, Dialect::Hanoi { disks, .. } if vocabulary.load(n) == disks as u64)
        }
        (_, [token, ..]) => matches!(token, Many | Stack | Topic | Solution | List),
        _ => false,
    };
    (0..tokens.len()).any(is_whole) || tokens.last() == Some(&Colon)
}

/// A negation, a condition, a part measure or a question. The `no` of `disk no. 1` is none.
pub fn is_hedged(tokens: &[Token]) -> bool {
    let hedges = |at: usize| match (&tokens[..at], &tokens[at..]) {
        ([.., Disk | Noun | Stack], [Not, Stop | Number(_), ..]) => false,
        // Some water is a part measure, unless the line says when to stop.
        (_, [Part, rest @ ..]) => !rest.iter().take(30).any(|&token| token == Until),
        ([], [Topic, Colon, Verb(Act::Fill), ..]) => true,
        (_, rest) => matches!(rest, [Not | Hedge | Impossible, ..] | [Question]),
    };
    (0..tokens.len()).any(hedges)
}

/// An ellipsis stands for moves left out, unless it only trails off or leads in to a word.
pub fn has_gap(tokens: &[Token]) -> bool {
    let is_gap = |at: usize| match (&tokens[..at], &tokens[at..]) {
        ([], [Ellipsis, Unknown, ..]) | ([.., Name(_) | Number(_)], [Ellipsis]) => false,
        ([] | [.., Comma | Open | Close | Name(_) | Number(_)], [Ellipsis, ..]) => true,
        _ => false,
    };
    (0..tokens.len()).any(is_gap)
}

/// A step of a PDDL plan, in which the places are what a disk lies on: `(move d1 d2 peg3)`.
pub fn is_foreign(text: &str, tokens: &[Token]) -> bool {
    let is_linked = tokens.iter().any(|token| matches!(token, From | To | Arrow | Comma));
    matches!(tokens, [Open, Verb(Act::Carry), .., Close]) && text.contains('(') && !is_linked
}

/// Places with nothing to join them, as in `c-a`, `c a b` or `[3, 1`; but not a date.
pub fn is_garbled_row(
    text: &str,
    tokens: &[Token],
    is_numbered: bool,
    vocabulary: &Vocabulary,
) -> bool {
    let is_value = |token: &&Token| match token {
        Number(digits) => vocabulary.is_hanoi() && digits.len() < 4,
        _ => matches!(token, Name(_) | Letter(_) | Tap | Drain),
    };
    let is_sign = |token: &&Token| {
        matches!(token, Open | Close | Comma | Stop | Dash | Angle | Hedge | Filler)
    };
    let values = tokens.iter().filter(|token| !is_sign(token)).take_while(is_value).count();
    let is_all = values == tokens.iter().filter(|token| !is_sign(token)).count();
    let is_stack = matches!(tokens, [Name(_), Open | Call | Number(_), ..])
        && !tokens[1..].iter().any(|token| matches!(token, Name(_)));
    let is_pair = text.trim().len() == 2
        && text.trim().matches(|_| true).all(|letter| vocabulary.names.find(letter).is_some());
    let opens_with_names =
        matches!(tokens, [Name(_), Name(_), ..] | [Filler, Name(_), Name(_), ..]);
    is_pair || opens_with_names || (is_all && !is_stack && values + usize::from(is_numbered) >= 2)
}

/// Whether a sentence opens with `impossible`, `no solution` or `not possible`, and means it.
pub fn says_impossible(tokens: &[Token]) -> bool {
    let mut is_opening = true;
    for (at, token) in tokens.iter().enumerate() {
        if is_opening
            && let [Impossible, rest @ ..] | [Not, Possible | Solution, rest @ ..] = &tokens[at..]
        {
            return !rest.iter().any(|token| matches!(token, Hedge | Question));
        }
        is_opening = match token {
            Not | Hedge => return false,
            Stop | Colon | Comma | Dash => true,
            The | Filler | Holds | It | Topic | List | Open => is_opening,
            _ => false,
        };
    }
    false
}

/// Places and numbers, with no other words but a label. `has_whole` says that a whole state was found.
pub fn is_state(tokens: &[Token], has_whole: bool) -> bool {
    let is_figure =
        |token: &Token| matches!(token, Name(_) | Number(_) | Role(_) | Noun | Stack | Open);
    let label =
        tokens.iter().take_while(|token| !is_figure(token)).position(|&token| token == Colon);
    let (label, body) = tokens.split_at(label.unwrap_or(0));
    let is_prose = |token: &Token| {
        matches!(
            token,
            Unknown
                | Topic
                | Prompt
                | Many
                | Not
                | Hedge
                | Solution
                | List
                | Verb(_)
                | Inflected(_)
        )
    };
    let has_place = body
        .iter()
        .any(|token| matches!(token, Name(_) | Letter(_) | Role(_) | Noun | Stack | Unit | Open));
    let has_contents = body.iter().any(|token| matches!(token, Number(_) | Open | Holds | Colon));
    (has_whole || (has_place && has_contents))
        && !body.iter().any(is_prose)
        && !label.contains(&Topic)
}

/// Nothing but brackets and rules, or `moves = [`.
pub fn is_blank(tokens: &[Token]) -> bool {
    let is_sign = |token: &Token| {
        matches!(token, Open | Close | Comma | Stop | Dash | Colon | Equals | Arrow | Hash | Angle)
    };
    let signs = tokens.strip_prefix(&[List, Equals]).or(tokens.strip_prefix(&[List, Colon, Open]));
    signs.unwrap_or(tokens).iter().all(is_sign)
}

/// A number on its own.
pub fn count(tokens: &[Token]) -> Option<u64> {
    let [Number(digits), signs @ ..] = tokens else { return None };
    signs
        .iter()
        .all(|sign| matches!(sign, Comma | Stop))
        .then(|| digits.parse().unwrap_or(u64::MAX))
}
