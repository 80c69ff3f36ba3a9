//! The verdict on a checked list, as a sentence or as JSON.

use std::cmp::Ordering;

use num_bigint::BigUint;
use serde_json::json;

use crate::check::{Outlook, Report, Verdict};
use crate::text::counted;

/// `own_answer` may have to search, so it is called only if the sentence needs it.
pub fn sentence<'a>(report: &Report, own_answer: impl FnOnce() -> &'a Outlook) -> String {
    let moves = counted(report.moves, "move");
    match &report.verdict {
        Verdict::Solved => match own_answer() {
            Outlook::Solvable { moves: own, is_shortest, .. } => match BigUint::from(report.moves)
                .cmp(own)
            {
                Ordering::Greater => format!("Solved in {moves}; {own} {} enough.", is_or_are(own)),
                Ordering::Equal if *is_shortest => {
                    format!("Solved in {moves}, the fewest possible.")
                }
                Ordering::Equal => format!("Solved in {moves}, as few as the best known."),
                Ordering::Less => format!("Solved in {moves}, fewer than the best known, {own}."),
            },
            _ => format!("Solved in {moves}; the fewest possible is not known."),
        },
        Verdict::Impossible => "Right: the puzzle is impossible.".into(),
        Verdict::Unfinished { from_here, said_impossible } => {
            let outlook = match from_here {
                Outlook::Solvable { moves, is_shortest, first: Some(first) } => {
                    let claim = if *is_shortest { "needed" } else { "enough" };
                    format!("{moves} more {} {claim}, starting with {first}", is_or_are(moves))
                }
                Outlook::Solvable { .. } => "the start already solves it".into(),
                Outlook::Impossible => "the goal cannot be reached from there".into(),
                Outlook::Unknown => "how many more are needed is not known".into(),
            };
            let wrongly =
                if *said_impossible { " The list says impossible, but it is not." } else { "" };
            format!("Unfinished after {moves}; {outlook}.{wrongly}")
        }
        Verdict::Illegal { line, foul } => {
            format!("Illegal move {} (line {line}): {}", report.moves + 1, foul.reason)
        }
        Verdict::Unreadable(text) => format!("Line {} is not a move: {}", text.line, text.what),
    }
}

pub fn object(file: &str, report: &Report, own_answer: &Outlook) -> String {
    let in_words = || Some(sentence(report, || own_answer));
    let (verdict, line, code, reason) = match &report.verdict {
        Verdict::Solved => ("solved", None, None, None),
        Verdict::Impossible => ("impossible", None, None, None),
        Verdict::Unfinished { .. } => ("unfinished", None, None, in_words()),
        Verdict::Illegal { line, foul } => {
            ("illegal", Some(*line), Some(foul.code), Some(foul.reason.clone()))
        }
        Verdict::Unreadable(text) => ("unreadable", Some(text.line), None, in_words()),
    };
    let (optimal, remaining) = match (&report.verdict, own_answer) {
        (Verdict::Solved, Outlook::Solvable { moves, is_shortest, .. }) => {
            let is_longer = BigUint::from(report.moves) > *moves;
            ((is_longer || *is_shortest).then_some(!is_longer), Some(&BigUint::ZERO))
        }
        (Verdict::Solved, _) => (None, Some(&BigUint::ZERO)),
        (Verdict::Unfinished { from_here, .. }, _) => (None, from_here.moves()),
        _ => (None, None),
    };
    // Counts can be too large for serde_json's numbers.
    let count = |count: Option<&BigUint>| count.map_or("null".into(), BigUint::to_string);
    let fields = [
        ("file", json!(file).to_string()),
        ("verdict", json!(verdict).to_string()),
        ("moves", report.moves.to_string()),
        ("shortest", count(own_answer.moves())),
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
