//! The verdict on a checked list, as a sentence or as JSON.

use std::cmp::Ordering;

use num_bigint::BigUint;
use serde::Serialize;

use crate::check::{Advice, Illegal, Judge, Report, Unreadable, Verdict, Warning};
use crate::game::{Game, Summary};
use crate::json::Number;
use crate::notation::Names;
use crate::pitchers::Answer;
use crate::read::Item;
use crate::search::Stopped;
use crate::text::{Escaped, Excerpt, counted, listed, shortened};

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
        Verdict::Solved => match summary(judge.own_answer()) {
            Some(own) => format!("Solved in {moves}{}.", comparison(report.moves, own)),
            None => format!("Solved in {moves}; the fewest possible is not known."),
        },
        Verdict::Impossible => "Right: the puzzle is impossible.".into(),
        Verdict::Unfinished { from_here, said_impossible } => {
            let hint = hint(from_here, judge.game.names());
            let correction = if *said_impossible { " The puzzle is not impossible." } else { "" };
            format!("Unfinished after {moves}; {hint}.{correction}")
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

/// How a list of so many `moves` compares with this tool's `own`.
fn comparison(moves: u64, own: &Summary) -> String {
    match BigUint::from(moves).cmp(&own.len) {
        Ordering::Greater => format!("; {} {} enough", own.len, is_or_are(&own.len)),
        Ordering::Equal if own.is_shortest => ", the fewest possible".into(),
        Ordering::Equal => ", as few as the best known".into(),
        Ordering::Less => format!(", fewer than the best known, {}", own.len),
    }
}

/// As in `2 more are needed, starting with b->c`.
fn hint(from_here: &Result<Answer<Summary>, Stopped>, names: &Names) -> String {
    match from_here {
        Ok(Answer::Solved(Summary { len, is_shortest, moves, .. })) => {
            let Some(&first) = moves.first() else {
                return "the start already solves it".into();
            };
            let claim = if *is_shortest { "needed" } else { "enough" };
            format!("{len} more {} {claim}, starting with {}", is_or_are(len), names.arrow(first))
        }
        Ok(Answer::Impossible(_)) => "the goal cannot be reached from there".into(),
        Err(_) => "how many more are needed is not known".into(),
    }
}

fn is_or_are(count: &BigUint) -> &'static str {
    if *count == 1u8.into() { "is" } else { "are" }
}

fn summary(answer: &Result<Answer<Summary>, Stopped>) -> Option<&Summary> {
    match answer {
        Ok(Answer::Solved(summary)) => Some(summary),
        Ok(Answer::Impossible(_)) | Err(_) => None,
    }
}

/// A report as JSON. The help says what each key means.
#[derive(Default, Serialize)]
pub struct Judgement {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub verdict: &'static str,
    moves: u64,
    shortest: Option<Number>,
    optimal: Option<bool>,
    remaining: Option<Number>,
    line: Option<u64>,
    code: Option<&'static str>,
    reason: Option<String>,
    warnings: Vec<JsonWarning>,
}

#[derive(Serialize)]
struct JsonWarning {
    code: &'static str,
    line: u64,
    text: String,
}

pub fn judgement(report: &Report, judge: &Judge<impl Game>) -> Judgement {
    let own = summary(judge.own_answer());
    let shortest = own.map(|own| Number::new(&own.len));
    let mut json = Judgement { moves: report.moves, shortest, ..Judgement::default() };
    match &report.verdict {
        Verdict::Solved => {
            json.verdict = "solved";
            json.remaining = Some(Number::new(0));
            json.optimal = match own {
                Some(own) if BigUint::from(report.moves) > own.len => Some(false),
                Some(own) if own.is_shortest => Some(true),
                _ => None,
            };
        }
        Verdict::Impossible => json.verdict = "impossible",
        Verdict::Unfinished { from_here, .. } => {
            json.verdict = "unfinished";
            json.remaining = summary(from_here).map(|rest| Number::new(&rest.len));
            json.reason = Some(sentence(report, judge));
        }
        Verdict::Illegal(Illegal { line, code, reason }) => {
            json.verdict = "illegal";
            json.line = Some(*line);
            json.code = Some(code);
            json.reason = Some(reason.clone());
        }
        Verdict::Unreadable(unreadable) => {
            json.verdict = "unreadable";
            json.line = Some(unreadable.item.line);
            json.reason = Some(sentence(report, judge));
        }
    }
    for (&warning, item) in &report.warnings {
        let (code, _) = words_for(warning);
        json.warnings.push(JsonWarning {
            code,
            line: item.line,
            text: shortened(item.text.trim()),
        });
    }
    if report.is_doubtful {
        json.verdict = "doubtful";
        json.line = json.warnings.first().map(|first| first.line);
        json.reason = Some(sentence(report, judge));
    }
    json
}
