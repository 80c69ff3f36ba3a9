//! What stands before a line's content: bullets, numbering, and a label or a prompt.

use super::token::Act;
use super::token::Token::{self, *};

pub fn without_bullets<'t, 'a>(mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    while let [Dash | Question | Angle | Arrow | Hash | Comma, rest @ ..] = tokens {
        // Before a number, `#` is numbering. Two commas stand for a missing value.
        if matches!(tokens, [Hash, Number(_), ..] | [Comma, Comma, ..]) {
            break;
        }
        tokens = rest;
    }
    tokens
}

/// Takes off `1.`, `1)`, `(1)`, `#1`, `Step 1:` or `Move 1:`, and says whether it was there.
pub fn without_numbering<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], bool) {
    let rest = match tokens {
        [Number(_), Stop, Close, rest @ ..] | [Open, Number(_), Close, rest @ ..]
            if !matches!(rest, [] | [Open, Close, ..] | [Comma, ..]) =>
        {
            rest
        }
        // A count, and a date.
        [Number(_), Stop] | [Number(_), Dash, Number(_), Dash, Number(_), ..] => {
            return (tokens, false);
        }
        [Number(_), Dash, Unit | Units | Disk, ..]
            if !matches!(tokens, [_, _, Disk, Number(_), ..]) =>
        {
            return (tokens, false);
        }
        [Number(_), Stop | Colon | Close | Dash, rest @ ..] => rest,
        [Verb(Act::Carry) | List, Number(_), Stop | Colon | Close | Dash, rest @ ..] => rest,
        [Verb(Act::Carry) | Step, Not, Stop, Number(_), rest @ ..]
        | [Verb(Act::Carry) | Step, Hash, Number(_), rest @ ..]
        | [Step | Hash, Number(_), rest @ ..] => rest,
        _ => return (tokens, false),
    };
    (
        without_bullets(rest.strip_prefix(&[Colon]).or(rest.strip_prefix(&[Stop])).unwrap_or(rest)),
        true,
    )
}

/// Takes off `Moves:`, or a program's prompt such as `Enter n:`, and says whether it was there.
pub fn without_label<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], bool) {
    let Some(end) =
        tokens.iter().position(|token| matches!(token, Colon | Question | Angle | Equals))
    else {
        return (tokens, false);
    };
    let (label, rest) = tokens.split_at(end);
    let has = |wanted: fn(&Token) -> bool| label.iter().any(wanted);
    let has_value = has(|token| matches!(token, Name(_) | Number(_)));
    let could_be_move = has(|token| *token == Arrow)
        || (has_value && has(|token| matches!(token, From | To | Verb(_) | Inflected(_))));
    let is_label = match (label, rest) {
        ([Prompt, ..], _) => !could_be_move,
        _ if has_value || has(|token| matches!(token, Arrow | Open | Not | Hedge)) => false,
        // In `Disks: 3, from A to C`, the number belongs to the word.
        ([Many], [_, Number(_), Comma | From, ..]) => false,
        ([.., List | Solution] | [Many], _) | (_, [Question | Angle, ..]) => true,
        _ => label.contains(&Prompt),
    };
    if is_label {
        (without_numbering(without_bullets(&rest[1..])).0, true)
    } else {
        (tokens, false)
    }
}
