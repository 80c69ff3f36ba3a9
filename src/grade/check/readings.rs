//! Tries the ways to read an answer, and chooses between them.
//!
//! Most answers are read once, as written. A later reading starts the text again, and is tried only
//! if the earlier one met something that the later one might read better.

use super::as_written::Unplayed;
use super::by_states::{self, ByStates};
use super::by_wording::ByWording;
use super::numbering;
use super::pass::{Pass, Reading};
use super::run::Run;
use crate::game::Game;
use crate::grade::read::Passage;

/// Reads `answer` in the way that suits it. The `run` has yet to begin.
pub fn best<'a, G: Game>(run: Run<'a, G>, answer: Passage) -> Pass<'a, G> {
    let game = run.replay.game;
    let mut best = Pass::as_written(run);
    best.read(answer);
    if best.run.is_stopped() && numbering::are_all_sizes(game, answer.text) {
        best = Pass::as_written(best.run.afresh());
        best.run.replay.number_by_size();
        best.read(answer);
    }
    if let Reading::AsWritten(reading) = &mut best.reading
        && let Some(line) = reading.unplayed.take()
    {
        best = by_wording(answer, line, best);
    }
    if states_may_help(&best, answer) { by_states(answer, best) } else { best }
}

/// Reads the answer again, playing the `line` that the `first` pass did not, and returns the better
/// pass. The new one is better if other lines have the same wording, or if a line that looked like
/// a title turns out to be a move that the list needs.
fn by_wording<'a, G: Game>(answer: Passage, line: Unplayed, first: Pass<'a, G>) -> Pass<'a, G> {
    let mut pass = Pass::new(first.run.afresh(), Reading::ByWording(ByWording::new(line.wording)));
    pass.read(answer);
    let needs_title = line.may_be_title && goes_further(&pass.run, &first.run);
    if pass.may_stand() || needs_title { pass } else { first }
}

/// Whether `run` gets past the illegal move in `other`. If `other` has none, whether only `run`
/// solves the puzzle.
fn goes_further<G: Game>(run: &Run<G>, other: &Run<G>) -> bool {
    match &other.replay.illegal {
        Some(illegal) => run.stopping_line().is_none_or(|line| line > illegal.line),
        None => run.is_solved() && !other.is_solved(),
    }
}

/// Whether the pass met no moves or could not read them, in an answer that has states.
fn states_may_help<G: Game>(pass: &Pass<G>, answer: Passage) -> bool {
    (!pass.has_met_move() || pass.finish().has_unread_text())
        && by_states::has_state(pass.run.replay.game, answer.text)
}

/// Reads the answer again by its states. Returns that pass if it may stand, and otherwise `first`.
fn by_states<'a, G: Game>(answer: Passage, first: Pass<'a, G>) -> Pass<'a, G> {
    let reading = ByStates::new(first.finish(), first.has_met_move());
    let mut pass = Pass::new(first.run.afresh(), Reading::ByStates(reading));
    pass.read(answer);
    if pass.may_stand() { pass } else { first }
}
