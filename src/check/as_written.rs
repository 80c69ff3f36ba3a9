//! The first reading: exact lines and guesses are played, text is skipped, and doubt stops it.
//!
//! It skips two kinds of line that may yet be moves, and notes the latest for a second reading:
//!
//! - one that may be a title, as `Solution (A -> C):` is before the first move or after the last;
//! - one that names two pegs in words that are not known, as `von A nach C` does.

use super::Advice;
use super::run::Run;
use crate::game::Game;
use crate::read::{Item, Kind, Meaning, WordSet, WrittenPlace};

#[derive(Clone, Default)]
pub struct AsWritten {
    pub skipped: Option<Skipped>,
}

#[derive(Clone, PartialEq)]
pub struct Skipped {
    pub wording: WordSet,
    pub may_be_title: bool,
    /// How many moves came before it.
    moves: u64,
}

impl AsWritten {
    pub fn follow<G: Game>(&mut self, run: &mut Run<G>, item: &Item, meaning: &Meaning) {
        let moves = run.replay.moves;
        let may_be_title = meaning.may_be_title && (moves == 0 || run.is_solved());
        let wording = match &meaning.wording {
            Some(wording) if meaning.kind != Kind::Guess || may_be_title => wording.clone(),
            _ => return run.follow(item, meaning),
        };
        let kind = if may_be_title { Kind::Text } else { meaning.kind };
        run.follow(item, &Meaning::new(kind));

        // Once a list has begun, bare numbers are more likely data than pegs.
        let is_numbered =
            meaning.moves().any(|written| matches!(written.from, WrittenPlace::Numbered { .. }));
        if moves > 0 && is_numbered {
            return;
        }
        let skipped = Some(Skipped { wording, may_be_title, moves });
        if skipped == self.skipped {
            // Two in a row are a list in that wording, which this reading cannot follow.
            run.reject(item, Advice::Example);
        }
        self.skipped = skipped;
    }
}
