//! Tells a remark after a solution from more of the list. Once the goal is reached and a blank line
//! has passed, a line that only seems to move is not played.

use super::run::Run;
use crate::game::Game;
use crate::grade::read::{Item, Kind, Meaning, Vocabulary, is_order, marks};

/// How many moves had been made when each of these last came. If that is still the number of moves,
/// it came after the latest one.
#[derive(Clone, Copy, Default)]
pub struct Remarks {
    blank_line: u64,
    first_step: u64,
    other_words: u64,
}

impl Remarks {
    pub fn note_line(&mut self, line: &str, moves: u64) {
        if line.trim_start().is_empty() {
            self.blank_line = moves;
        } else if marks::step(line).is_some_and(|step| step.number <= 1) {
            (self.first_step, self.other_words) = (moves, moves);
        }
    }

    pub fn is_remark<G: Game>(&mut self, run: &Run<G>, item: &Item, meaning: &Meaning) -> bool {
        let moves = run.replay.moves;
        if meaning.is_exact() || moves == 0 || self.blank_line != moves || !run.is_solved() {
            return false;
        }
        let is_next_step = marks::step(&item.text).is_some() && self.first_step != moves;
        // As in `Empty the big jug onto the lawn`, from someone who leaves a line between moves.
        let is_next_order =
            self.other_words != moves && is_order(&item.text, &Vocabulary::of(run.replay.game));
        self.other_words = moves;
        let seems_to_move = meaning.kind != Kind::Text || meaning.has_move();
        seems_to_move && !is_next_step && !is_next_order && !run.knows_wording(meaning)
    }
}
