//! The verdict and the warnings for a pupil, who has no flags to change.

use crate::game::{Game, Outline};
use crate::grade::check::{Advice, FalseState, Judge, Report, Unreadable, Verdict, Warning};
use crate::grade::print::report::verdict_sentence;
use crate::text::counted;

pub fn verdict<G: Game>(report: &Report<G::State>, judge: &Judge<G>) -> String {
    match &report.verdict {
        _ if report.is_doubtful => {
            format!("{} But it is not accepted as it is written.", verdict_sentence(report, judge))
        }
        Verdict::Unfinished { said_impossible: true } => {
            "Unfinished: the puzzle is not impossible.".into()
        }
        Verdict::Unfinished { .. } => {
            format!("Unfinished after {}.", counted(report.moves, "move"))
        }
        Verdict::Unreadable(Unreadable { item, advice }) => {
            let rest = match advice {
                Advice::Misread(why) => format!(": {why}"),
                Advice::Fixed(advice) => format!(": {advice}"),
                Advice::TextBetween => {
                    ", and the other moves do not solve the puzzle. Put # before a remark".into()
                }
                Advice::Example | Advice::Names(_) => {
                    format!(". Write moves like this: {}", judge.game.example())
                }
            };
            format!("Line {} is not a move that can be followed{rest}.", item.line)
        }
        _ => verdict_sentence(report, judge),
    }
}

pub fn warnings<G: Game>(game: &G, report: &Report<G::State>) -> Vec<String> {
    let mut sentences = Vec::new();
    let mut warnings = Vec::from_iter(&report.warnings);
    warnings.sort_by_key(|(_, item)| item.line);
    for (&warning, item) in warnings {
        let what = match warning {
            Warning::SkippedText => "has words that were not read as a move",
            Warning::FalseCount => "has a number that is not the number of moves",
            Warning::FalseState => "does not agree with your moves",
            Warning::Contradiction => "says that it is impossible, but you also give moves",
            Warning::GuessedNumbering => "makes sense only if the first peg is number 0",
            Warning::GuessedMove => "is not clear, so its move had to be guessed",
        };
        let mut sentence = format!("Line {} {what}.", item.line);
        if let Some(FalseState { claim, truth, .. }) = report.false_state_for(warning) {
            sentence += &format!(" It says {claim}, but they lead to {truth}.");
            if let Outline::Hanoi { .. } = game.outline() {
                sentence += " (A / stands between one peg's disks and the next's.)";
            }
        }
        sentences.push(sentence);
    }
    sentences
}
