//! One part of a response as it reads by itself, and how it compares with another. Most responses
//! have a single part, so nothing is worked out until it is asked for.

use std::cell::OnceCell;

use super::contents::{holds, is_sure_move, read_alone};
use super::replay::Replay;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::marks::{Mark, Part};
use crate::grade::read::{Kind, Meaning, Vocabulary, WrittenMove, moves_in};

pub struct Attempt<'a, 't, G: Game> {
    game: &'a G,
    pub part: Part<'t>,
    run: OnceCell<Run<'a, G>>,
    moves: OnceCell<Vec<WrittenMove>>,
    has_exact_move: OnceCell<bool>,
}

impl<'a, 't, G: Game> Attempt<'a, 't, G> {
    pub fn new(game: &'a G, part: Part<'t>) -> Self {
        let (run, moves, has_exact_move) = Default::default();
        Self { game, part, run, moves, has_exact_move }
    }

    fn run(&self) -> &Run<'a, G> {
        self.run.get_or_init(|| read_alone(self.game, self.part))
    }

    /// Between marks, a guess beside exact moves is a remark, and is left out.
    fn moves(&self) -> &[WrittenMove] {
        self.moves.get_or_init(|| {
            let is_loose = self.part.mark == Mark::Loose;
            let is_exact_only = is_loose && holds(self.game, self.part, is_sure_move);
            moves_in(self.part.text(), Vocabulary::of(self.game), |meaning| {
                if is_exact_only { is_sure_move(meaning) } else { meaning.kind != Kind::Text }
            })
        })
    }

    /// Whether it solves the puzzle, or says `impossible` and makes no move.
    pub fn is_whole(&self) -> bool {
        self.run().is_solved() || self.says_impossible()
    }

    pub fn is_flawless(&self) -> bool {
        self.is_whole() && self.run().warnings.is_empty()
    }

    fn says_impossible(&self) -> bool {
        self.run().says_impossible.is_some() && self.run().replay.moves == 0
    }

    /// Whether it has moves, and none that is exact.
    pub fn is_guessed(&self) -> bool {
        let is_exact_move = |meaning: &Meaning| meaning.is_exact() && meaning.has_move();
        !self.says_impossible()
            && !self.has_exact_move.get_or_init(|| holds(self.game, self.part, is_exact_move))
    }

    /// Whether it may be the first steps of a list that `next` continues. It is not if it meets a
    /// problem sooner than `next` does, or if it is prose, as a numbered list of the rules is.
    pub fn may_lead_to(&self, next: &Self) -> bool {
        let (own, other) = (self.run(), next.run());
        let stops_sooner = own.is_stopped() && own.replay.moves < other.replay.moves;
        !stops_sooner && (!self.is_guessed() || next.is_guessed())
    }

    /// Whether it says what `earlier` does, or the beginning of that. With the same kind of mark,
    /// it is a second try or a further step, and not a repetition.
    pub fn repeats(&self, earlier: &Self) -> bool {
        if self.part.mark == earlier.part.mark {
            return false;
        } else if self.moves().is_empty() {
            return self.says_impossible() && earlier.says_impossible();
        } else if self.moves().len() > earlier.moves().len() {
            return false;
        }
        // The two may name their pegs in different ways, so compare where their moves lead.
        let [mut one, mut other] = [Replay::new(self.game), Replay::new(self.game)];
        for (own, earlier) in self.moves().iter().zip(earlier.moves()) {
            if one.play(own, 0) != other.play(earlier, 0) || one.state != other.state {
                return false;
            }
        }
        match (earlier.part.mark, self.part.mark, self.moves().len()) {
            (mark, _, len) if mark.is_strong() || len == earlier.moves().len() => true,
            // After a list with no closing mark, a lone move is likelier to be one more step.
            (Mark::Steps | Mark::Label, Mark::Loose, 1) => false,
            // The last steps of an unfinished list may happen to equal its first.
            _ => earlier.is_whole(),
        }
    }
}
