//! The first reading: exact lines and guesses are played, text is skipped, and doubt stops it.
//!
//! Two kinds of line are not played, though they may be moves. The latest such line is saved, so
//! that [`super::by_wording`] can try it as a move:
//!
//! - one that may be a title, as `Solution (A -> C):` is before the first move or after the last;
//! - one that names two pegs in words that are not known, as `von A nach C` does.

use super::Advice;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::{Item, Kind, Meaning, WordSet};

#[derive(Clone, Default)]
pub struct AsWritten {
    pub unplayed: Option<Unplayed>,
}

#[derive(Clone)]
pub struct Unplayed {
    pub wording: WordSet,
    pub may_be_title: bool,
    /// How many moves came before it.
    moves: u64,
}

impl AsWritten {
    pub fn follow<G: Game>(&mut self, run: &mut Run<G>, item: &Item, meaning: &Meaning) {
        // Only a line with moves that are not exact has a wording.
        let Some(wording) = &meaning.wording else { return run.follow(item, meaning) };
        let moves = run.replay.moves;
        let may_be_title = meaning.may_be_title && (moves == 0 || run.is_solved());
        if meaning.kind == Kind::Guess && !may_be_title {
            if self.unplayed.as_ref().is_some_and(|it| it.may_be_title && it.wording == *wording) {
                // What seemed to be a title was a move like this one.
                run.reject(item, Advice::Example);
            }
            return run.follow(item, meaning);
        }
        // Follow the line without its moves: a possible title as text, any other as its own kind.
        let without_moves = Meaning::new(if may_be_title { Kind::Text } else { meaning.kind });
        run.follow(item, &without_moves);

        // Once a list has begun, bare numbers are more likely data than pegs.
        if moves > 0 && meaning.has_numbered_source() {
            return;
        }
        let is_second_in_a_row = self
            .unplayed
            .as_ref()
            .is_some_and(|last| last.wording == *wording && last.moves == moves);
        if is_second_in_a_row {
            // The whole list seems to use this wording, so stop and let `by_wording` read it.
            run.reject(item, Advice::Example);
        }
        self.unplayed = Some(Unplayed { wording: wording.clone(), may_be_title, moves });
    }
}
