//! The ways to read an answer, and which of them stands.
//!
//! Most answers are read once, as written. A later reading is tried only if the one before met
//! something that it could change, and it reads the text afresh.

use super::as_written::AsWritten;
use super::by_states::{self, ByStates};
use super::by_wording::ByWording;
use super::pass::Pass;
use super::run::Run;
use crate::game::Game;
use crate::read::Passage;

#[derive(Clone)]
pub enum Reading<'a, G: Game> {
    AsWritten(AsWritten),
    ByWording(ByWording),
    ByStates(ByStates<'a, G>),
}

/// Reads `answer` in the way that suits it. `start` is a new pass, unless the answer is so long
/// that some of it has been read already.
pub fn best<'a, G: Game>(start: &Pass<'a, G>, answer: Passage) -> Pass<'a, G> {
    let mut best = start.clone();
    best.read(answer);
    if let Some(better) = with_skipped_line_as_move(start, answer, &mut best) {
        best = better;
    }
    if !best.has_tried_states && states_may_help(&best, answer) {
        best = by_states(start, answer, &best).unwrap_or(best);
        best.has_tried_states = true;
    }
    best
}

/// If the `first` pass skipped a line that may have been a move, this one plays it. It stands if
/// other lines have the same wording, or if the line looked like a title but the list needs it.
fn with_skipped_line_as_move<'a, G: Game>(
    start: &Pass<'a, G>,
    answer: Passage,
    first: &mut Pass<'a, G>,
) -> Option<Pass<'a, G>> {
    let Reading::AsWritten(as_written) = &mut first.reading else { return None };
    let skipped = as_written.skipped.take()?;
    let mut pass = start.with(Reading::ByWording(ByWording::new(skipped.wording)));
    pass.read(answer);
    let is_repeated = matches!(&pass.reading, Reading::ByWording(reading) if reading.is_repeated());
    let is_needed = skipped.may_be_title && goes_further(&pass.run, &first.run);
    (is_repeated || is_needed).then_some(pass)
}

/// Whether `run` gets past the illegal move of the `other`, or else solves what that does not.
fn goes_further<G: Game>(run: &Run<G>, other: &Run<G>) -> bool {
    match &other.replay.illegal {
        Some(illegal) => run.stopping_line().is_none_or(|line| line > illegal.line),
        None => run.is_solved() && !other.is_solved(),
    }
}

/// Whether the pass met no moves or could not read them, in an answer that has states.
fn states_may_help<G: Game>(by_moves: &Pass<G>, answer: Passage) -> bool {
    (!by_moves.has_met_move() || by_moves.finish().has_unread_text())
        && by_states::has_state(by_moves.run.replay.game, answer.text)
}

fn by_states<'a, G: Game>(
    start: &Pass<'a, G>,
    answer: Passage,
    by_moves: &Pass<'a, G>,
) -> Option<Pass<'a, G>> {
    let reading = ByStates::new(&start.run, by_moves.finish(), by_moves.has_met_move());
    let mut pass = start.with(Reading::ByStates(reading));
    pass.read(answer);
    let Reading::ByStates(reading) = &pass.reading else { return None };
    reading.stands(&pass.run, answer.goes_on).then_some(pass)
}
