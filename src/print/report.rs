//! The verdict on a checked list, as a sentence or as JSON.

use std::cmp::Ordering;

use num_bigint::BigUint;
use serde_json::json;

use crate::check::{Judge, Report, Verdict};
use crate::game::{Game, Outlook, Solved};
use crate::notation::Names;
use crate::text::counted;

pub fn sentence(report: &Report, judge: &Judge<impl Game>) -> String {
    let moves = counted(report.moves, "move");
    match &report.verdict {
        Verdict::Solved => match judge.own_answer() {
            Ok(Outlook::Solvable { len: own, is_shortest, .. }) => {
                match BigUint::from(report.moves).cmp(own) {
                    Ordering::Greater => {
                        format!("Solved in {moves}; {own} {} enough.", is_or_are(own))
                    }
                    Ordering::Equal if *is_shortest => {
                        format!("Solved in {moves}, the fewest possible.")
                    }
                    Ordering::Equal => format!("Solved in {moves}, as few as the best known."),
                    Ordering::Less => {
                        format!("Solved in {moves}, fewer than the best known, {own}.")
                    }
                }
            }
            _ => format!("Solved in {moves}; the fewest possible is not known."),
        },
        Verdict::Impossible => "Right: the puzzle is impossible.".into(),
        Verdict::Unfinished { from_here, said_impossible } => {
            let outlook = outlook(from_here, judge.game.names());
            let wrongly =
                if *said_impossible { " The list says impossible, but it is not." } else { "" };
            format!("Unfinished after {moves}; {outlook}.{wrongly}")
        }
        Verdict::Illegal { line, reason, .. } => {
            format!("Illegal move {} (line {line}): {reason}", report.moves + 1)
        }
        Verdict::Unreadable(text) => format!("Line {} is not a move: {}", text.line, text.what),
    }
}

/// As in `2 more are needed, starting with b->c`.
pub fn outlook(from_here: &Solved, names: &Names) -> String {
    match from_here {
        Ok(Outlook::Solvable { len, is_shortest, moves }) => match moves.first() {
            Some(&first) => {
                let claim = if *is_shortest { "needed" } else { "enough" };
                format!(
                    "{len} more {} {claim}, starting with {}",
                    is_or_are(len),
                    names.arrow(first)
                )
            }
            None => "the start already solves it".into(),
        },
        Ok(Outlook::Impossible { .. }) => "the goal cannot be reached from there".into(),
        Err(_) => "how many more are needed is not known".into(),
    }
}

pub fn object(file: &str, report: &Report, judge: &Judge<impl Game>) -> String {
    let own_answer = judge.own_answer();
    let in_words = || Some(sentence(report, judge));
    let (verdict, line, code, reason) = match &report.verdict {
        Verdict::Solved => ("solved", None, None, None),
        Verdict::Impossible => ("impossible", None, None, None),
        Verdict::Unfinished { .. } => ("unfinished", None, None, in_words()),
        Verdict::Illegal { line, code, reason } => {
            ("illegal", Some(*line), Some(code), Some(reason.clone()))
        }
        Verdict::Unreadable(text) => ("unreadable", Some(text.line), None, in_words()),
    };
    let (optimal, remaining) = match (&report.verdict, own_answer) {
        (Verdict::Solved, Ok(Outlook::Solvable { len, is_shortest, .. })) => {
            let is_longer = BigUint::from(report.moves) > *len;
            ((is_longer || *is_shortest).then_some(!is_longer), Some(&BigUint::ZERO))
        }
        (Verdict::Solved, _) => (None, Some(&BigUint::ZERO)),
        (Verdict::Unfinished { from_here, .. }, _) => (None, len_of(from_here)),
        _ => (None, None),
    };
    // Counts can be too large for serde_json's numbers.
    let count = |count: Option<&BigUint>| count.map_or("null".into(), BigUint::to_string);
    let fields = [
        ("file", json!(file).to_string()),
        ("verdict", json!(verdict).to_string()),
        ("moves", report.moves.to_string()),
        ("shortest", count(len_of(own_answer))),
        ("optimal", json!(optimal).to_string()),
        ("remaining", count(remaining)),
        ("line", json!(line).to_string()),
        ("code", json!(code).to_string()),
        ("reason", json!(reason).to_string()),
    ];
    format!("{{{}}}", fields.map(|(key, value)| format!(r#""{key}":{value}"#)).join(","))
}

fn is_or_are(count: &BigUint) -> &'static str {
    if *count == 1u8.into() { "is" } else { "are" }
}

fn len_of(solved: &Solved) -> Option<&BigUint> {
    match solved {
        Ok(Outlook::Solvable { len, .. }) => Some(len),
        _ => None,
    }
}
