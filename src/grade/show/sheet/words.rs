//! The verdict and the warnings for a pupil, who has no flags to change.

use crate::game::Game;
use crate::grade::check::{Advice, FalseState, Judge, Report, Unreadable, Verdict, Warning};
use crate::grade::print::report::{not_a_move, verdict_sentence};
use crate::text::counted;

pub fn verdict<G: Game>(report: &Report<G::State>, judge: &Judge<G>) -> String {
    match &report.verdict {
        _ if report.is_doubtful => {
            format!("{} But it is not accepted as it is written.", verdict_sentence(report, judge))
        }
        Verdict::Unfinished { said_impossible: true } => "The puzzle is not impossible.".into(),
        Verdict::Unfinished { .. } => {
            format!("Unfinished after {}.", counted(report.moves, "move"))
        }
        Verdict::Unreadable(Unreadable { item, advice: Advice::Names(_) }) => {
            not_a_move(&judge.game, item, &Advice::Example)
        }
        _ => verdict_sentence(report, judge),
    }
}

pub fn warnings<State>(report: &Report<State>) -> Vec<String> {
    let mut sentences = Vec::new();
    for (&warning, item) in &report.warnings {
        let what = match (warning, report.false_state.as_deref()) {
            (Warning::SkippedText, _) => "has words that were not read as a move",
            (Warning::FalseCount, _) => "has a number that is not the number of moves",
            (Warning::FalseState, Some(FalseState { claim, truth, .. })) => {
                &format!("says {claim}, but your moves lead to {truth}")
            }
            (Warning::FalseState, None) => "does not agree with your moves",
            (Warning::Contradiction, _) => "says that it is impossible, but you also give moves",
            (Warning::GuessedNumbering, _) => "makes sense only if the first peg is number 0",
            (Warning::GuessedMove, _) => "is not clear, so its move had to be guessed",
        };
        sentences.push(format!("Line {} {what}.", item.line));
    }
    sentences
}
