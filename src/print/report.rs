//! The verdict on a checked list, as a sentence or as JSON.

use std::cmp::Ordering;

use num_bigint::BigUint;

use super::Object;
use crate::check::{Advice, Illegal, Judge, Report, Unreadable, Verdict, Warning};
use crate::game::{Game, Outlook, Solved};
use crate::notation::Names;
use crate::read::Item;
use crate::text::{Escaped, Excerpt, counted, listed};

pub fn sentence(report: &Report, judge: &Judge<impl Game>) -> String {
    let verdict = verdict_sentence(report, judge);
    if !report.is_doubtful {
        return verdict;
    }
    let codes = listed(report.warnings.keys().map(|&warning| words_for(warning).0), "and");
    format!("Doubtful under --strict, for {codes}. Otherwise: {verdict}")
}

fn verdict_sentence(report: &Report, judge: &Judge<impl Game>) -> String {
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
        Verdict::Illegal(Illegal { line, reason, .. }) => {
            format!("Illegal move {} (line {line}): {reason}", report.moves + 1)
        }
        Verdict::Unreadable(Unreadable { item: Item { line, text, .. }, advice }) => {
            let example = format!("write moves as in: {}", judge.game.example());
            let advice = match advice {
                _ if text.contains(char::REPLACEMENT_CHARACTER) => "save the file as UTF-8".into(),
                _ if text.contains("\x1b[") => "save the list without its colour codes".into(),
                Advice::Example => example,
                Advice::TextBetween => format!(
                    "the other moves do not solve the puzzle; put # before a remark, and {example}"
                ),
                Advice::Names(names) => {
                    format!("for its names, give --names {}", Escaped(&names.join(",")))
                }
                Advice::Fixed(advice) => (*advice).into(),
            };
            format!("Line {line} is not a move: {} ({advice})", Excerpt(text.trim()))
        }
    }
}

/// A warning as a note.
pub fn warning(warning: Warning, item: &Item) -> String {
    format!("{} at line {}: {}", words_for(warning).1, item.line, Excerpt(item.text.trim()))
}

/// A warning's code, and what it means.
fn words_for(warning: Warning) -> (&'static str, &'static str) {
    match warning {
        Warning::SkippedText => ("skipped_text", "skipped other text"),
        Warning::FalseCount => ("false_count", "a count that is not the number of moves"),
        Warning::FalseState => ("false_state", "a state that the moves do not lead to"),
        Warning::Contradiction => {
            ("contradiction", "both moves and a claim that there is no solution")
        }
        Warning::GuessedNumbering => {
            ("guessed_numbering", "read pegs as counting from 0, to make sense of the move")
        }
        Warning::GuessedMove => ("guessed_move", "guessed at a move"),
    }
}

/// As in `2 more are needed, starting with b->c`.
fn outlook(from_here: &Solved, names: &Names) -> String {
    match from_here {
        Ok(Outlook::Solvable { len, is_shortest, moves, .. }) => match moves.first() {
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

pub fn verdict_name(report: &Report) -> &'static str {
    match report.verdict {
        _ if report.is_doubtful => "doubtful",
        Verdict::Solved => "solved",
        Verdict::Impossible => "impossible",
        Verdict::Unfinished { .. } => "unfinished",
        Verdict::Illegal(_) => "illegal",
        Verdict::Unreadable(_) => "unreadable",
    }
}

pub fn object(report: &Report, judge: &Judge<impl Game>) -> Object {
    let own_answer = judge.own_answer();
    let in_words = || Some(sentence(report, judge));
    let (line, code, reason) = match &report.verdict {
        _ if report.is_doubtful => {
            (report.warnings.values().next().map(|first| first.line), None, in_words())
        }
        Verdict::Solved | Verdict::Impossible => (None, None, None),
        Verdict::Unfinished { .. } => (None, None, in_words()),
        Verdict::Illegal(Illegal { line, code, reason }) => {
            (Some(*line), Some(*code), Some(reason.clone()))
        }
        Verdict::Unreadable(unreadable) => (Some(unreadable.item.line), None, in_words()),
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
    let mut warnings = Vec::new();
    for (warning, Item { line, text, .. }) in &report.warnings {
        let object = Object::default().with("code", words_for(*warning).0).with("line", *line);
        warnings.push(object.with("text", Excerpt::of(text.trim())).to_string());
    }
    let count = |count: Option<&BigUint>| count.map_or("null".into(), BigUint::to_string);
    Object::default()
        .with("verdict", verdict_name(report))
        .with("moves", report.moves)
        .with_json("shortest", count(len_of(own_answer)))
        .with("optimal", optimal)
        .with_json("remaining", count(remaining))
        .with("line", line)
        .with("code", code)
        .with("reason", reason)
        .with_json("warnings", format_args!("[{}]", warnings.join(",")))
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
