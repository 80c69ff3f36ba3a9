//! The verdict on a checked list, in words.

use std::cmp::Ordering;

use num_bigint::BigUint;

use crate::game::{Game, Outline, Summary};
use crate::grade::check::{
    Advice, FalseState, Illegal, Judge, Report, Unreadable, Verdict, Warning,
};
use crate::grade::read::Item;
use crate::notation::Names;
use crate::print::conclusion::with_water;
use crate::print::note;
use crate::solving::Conclusion;
use crate::text::{Escaped, Excerpt, counted, listed};

pub fn sentence<G: Game>(report: &Report<G::State>, judge: &Judge<G>) -> String {
    let verdict = verdict_sentence(report, judge);
    if !report.is_doubtful {
        return verdict;
    }
    let codes = listed(report.warnings.keys().map(Warning::to_string), "and");
    format!("Doubtful under --strict, for {codes}. Otherwise: {verdict}")
}

/// The verdict, whatever `--strict` makes of it.
pub fn verdict_sentence<G: Game>(report: &Report<G::State>, judge: &Judge<G>) -> String {
    let moves = counted(report.moves, "move");
    match &report.verdict {
        Verdict::Solved => format!("Solved in {moves}{}.", comparison(report, judge)),
        Verdict::Longer => {
            let is_wasteful = report.best.as_ref().is_some_and(|best| report.water > best.water);
            let worse = if is_wasteful { "More water" } else { "Longer" };
            format!("{worse} than the best: solved in {moves}{}.", comparison(report, judge))
        }
        Verdict::Impossible => "Right: the puzzle is impossible.".into(),
        Verdict::Unfinished { said_impossible } => {
            let mut words = format!("Unfinished after {moves}");
            if let Some(remark) = misplaced_tower(&judge.game, &report.state) {
                words += &format!("; {remark}");
            } else if judge.gives_hints() {
                words += &format!("; {}", hint(judge.hint(&report.state), judge.game.names()));
            }
            let correction = if *said_impossible { " The puzzle is not impossible." } else { "" };
            format!("{words}.{correction}")
        }
        Verdict::Illegal(Illegal { line, reason, .. }) => {
            format!("Illegal move {} (line {line}): {reason}", report.moves + 1)
        }
        Verdict::Withheld(why) => format!("{why}."),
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
                Advice::Misread(reading) => format!("{reading}; {example}"),
                Advice::Fixed(advice) => (*advice).into(),
            };
            format!("Line {line} is not a move: {} ({advice})", Excerpt(text.trim()))
        }
    }
}

/// Prints a note for each warning, with `prefix` before it.
pub fn note_warnings<State>(report: &Report<State>, prefix: &str) {
    for (&warning, item) in &report.warnings {
        let meaning = match warning {
            Warning::SkippedText => "skipped other text",
            Warning::FalseCount => "a count that is not the number of moves",
            Warning::FalseState => "a state that the moves do not lead to",
            Warning::Contradiction => "both moves and a claim that there is no solution",
            Warning::GuessedNumbering => "read pegs as counting from 0, to make sense of the move",
            Warning::GuessedMove => "guessed at a move",
        };
        let mut words = format!("{meaning} at line {}: {}", item.line, Excerpt(item.text.trim()));
        if let Some(FalseState { claim, truth, .. }) = report.false_state_for(warning) {
            words += &format!(" (it says {claim}, but the true state is {truth})");
        }
        note(format_args!("note: {prefix}{words}"));
    }
}

/// What follows a solution's number of moves: its water, and how it compares with the best.
fn comparison<G: Game>(report: &Report<G::State>, judge: &Judge<G>) -> String {
    let scale = judge.game.scale();
    let mut words = with_water(report.water, scale);
    if let Some(best @ Summary { len, .. }) = &report.best {
        words += &match report.compare(best) {
            Ordering::Greater => {
                format!("; {len}{} {} enough", with_water(best.water, scale), is_or_are(len))
            }
            Ordering::Equal if best.water.is_some() => ", the least possible".into(),
            Ordering::Equal if best.is_shortest => ", the fewest possible".into(),
            Ordering::Equal => ", as few as the best known".into(),
            Ordering::Less => format!(", fewer than the best known, {len}"),
        };
    } else if judge.gives_hints() {
        words += "; the fewest possible is not known";
    }
    words
}

/// A remark for a list that moves the whole tower to the wrong peg. Its author most likely mistook
/// that peg for the target.
fn misplaced_tower<G: Game>(game: &G, state: &G::State) -> Option<String> {
    let Outline::Hanoi { disks, start, target: Some(target) } = game.outline() else {
        return None;
    };
    let names = game.names().all();
    let peg = (0..names.len()).find(|&peg| game.contents(state, peg).count() as u64 == disks)?;
    if disks == 0 || [start, Some(target)].contains(&Some(peg as u8)) {
        return None;
    }
    let (peg, target) = (&names[peg], &names[usize::from(target)]);
    Some(format!(
        "the tower stands on {peg}, but the target is {target} (if {peg} was meant, the \
         puzzle needs --to {peg})"
    ))
}

/// As in `2 more are needed, starting with b->c`.
fn hint(from_here: Option<Conclusion<Summary, String>>, names: &Names) -> String {
    match from_here {
        Some(Conclusion::Solved(Summary { len, is_shortest, moves, .. })) => {
            let Some(&first) = moves.first() else {
                return "the start already solves it".into();
            };
            let claim = if is_shortest { "needed" } else { "enough" };
            format!("{len} more {} {claim}, starting with {}", is_or_are(&len), names.arrow(first))
        }
        Some(Conclusion::Impossible(_)) => "the goal cannot be reached from there".into(),
        None => "how many more are needed is not known".into(),
    }
}

fn is_or_are(count: &BigUint) -> &'static str {
    if *count == 1u8.into() { "is" } else { "are" }
}
