//! The second reading, for Hanoi: lines in one wording are moves, from the first peg that they name
//! to the second. That reads a list in any language, and a first move that looks like a title.

use super::as_written::AsWritten;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::{Item, Meaning, WordSet};

#[derive(Clone)]
pub struct ByWording {
    wording: WordSet,
    /// How many lines have had this wording.
    lines: u64,
    /// True once the run has stopped and a move in another wording has been seen. That ends the
    /// wait for a second line in this wording.
    has_moved_on: bool,
    other_lines: AsWritten,
}

impl ByWording {
    pub fn new(wording: WordSet) -> Self {
        Self { wording, lines: 0, has_moved_on: false, other_lines: AsWritten::default() }
    }

    pub fn follow<G: Game>(&mut self, run: &mut Run<G>, item: &Item, meaning: &Meaning) {
        if self.is_in_wording(meaning) {
            self.lines += 1;
            run.guess(item, meaning);
        } else {
            self.other_lines.follow(run, item, meaning);
            if run.is_stopped() && meaning.has_move() {
                self.has_moved_on = true;
            }
        }
    }

    /// One line alone could be a remark, but two are a list.
    pub fn is_repeated(&self) -> bool {
        self.lines >= 2
    }

    /// Whether to keep reading after the run has stopped. A list whose very first move is illegal
    /// is still a list, if the next move has the same wording.
    pub fn awaits_second_line(&self) -> bool {
        self.lines == 1 && !self.has_moved_on
    }

    pub fn is_in_wording(&self, meaning: &Meaning) -> bool {
        meaning.wording.as_ref() == Some(&self.wording)
    }
}
