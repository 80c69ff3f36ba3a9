//! Makes a list's moves as the reader finds them, up to the first that is illegal.

use super::Illegal;
use super::numbering::{self, Numbering};
use crate::game::Game;
use crate::notation::{Arrow, Place, spelled};
use crate::read::{Claim, Listener, Remark, Shown, Spot};
use crate::text::Excerpt;

pub struct Replay<'a, G: Game> {
    game: &'a G,
    pub state: G::State,
    pub moves: u64,
    pub illegal: Option<Illegal>,
    pub false_state: Option<Remark>,
    /// The first move, while pegs are read as counting from 0 and peg 0 has not been named.
    pub guessed_numbering: Option<Remark>,
    numbering: Option<Numbering>,
    /// Reused to spell states in.
    spelling: Vec<u8>,
}

impl<'a, G: Game> Replay<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            game,
            state: game.start(),
            moves: 0,
            illegal: None,
            false_state: None,
            guessed_numbering: None,
            numbering: None,
            spelling: Vec::new(),
        }
    }

    #[inline(never)]
    fn play_any(&mut self, claim: &Claim, line: u64) -> bool {
        let numbering = match self.numbering {
            Some(numbering) => numbering,
            None => self.choose_numbering(claim, line),
        };
        if self.guessed_numbering.is_some() && numbering::names_zero(claim) {
            self.guessed_numbering = None;
        }
        if let Err(foul) = numbering.apply(self.game, &mut self.state, claim) {
            return self.stop(line, foul.code, numbering.explain(claim, &foul, self.game.names()));
        }
        self.moves += 1;
        true
    }

    #[cold]
    fn choose_numbering(&mut self, first: &Claim, line: u64) -> Numbering {
        let numbering = Numbering::of_list(self.game, first);
        if numbering.counts_from_zero() {
            self.guessed_numbering =
                Some(Remark::new(line, &numbering::spell(first, self.game.names())));
        }
        *self.numbering.insert(numbering)
    }

    fn is_at(&mut self, state: &str) -> bool {
        self.spelling.clear();
        self.game.push_state(&mut self.spelling, &self.state);
        self.spelling == state.as_bytes()
    }

    /// Makes whichever move leads to `state`, and says whether one does.
    fn move_to(&mut self, state: &str) -> bool {
        let before = self.state.clone();
        let pitchers = (0..self.game.names().all().len() as u8).map(Place::At);
        for from in pitchers.clone().chain([Place::Tap]) {
            for to in pitchers.clone().chain([Place::Drain]) {
                if self.game.apply(&mut self.state, Arrow { from, to }, None).is_ok()
                    && self.is_at(state)
                {
                    self.moves += 1;
                    return true;
                }
                self.state.clone_from(&before);
            }
        }
        false
    }

    #[cold]
    fn stop(&mut self, line: u64, code: &'static str, reason: String) -> bool {
        self.illegal = Some(Illegal { line, code, reason });
        false
    }
}

impl<G: Game> Listener for Replay<'_, G> {
    #[inline(always)]
    fn play(&mut self, claim: &Claim, line: u64) -> bool {
        // Most moves of a long list are legal, and have no number to be made sense of.
        if let Claim { from: Spot::Known(from), to: Spot::Known(to), load: None } = *claim
            && self.moves > 0
            && self.game.apply(&mut self.state, Arrow { from, to }, None).is_ok()
        {
            self.moves += 1;
            return true;
        }
        self.play_any(claim, line)
    }

    fn show(&mut self, state: &str, shown: Shown, line: u64) -> bool {
        let is_true = if shown == Shown::AsMove { self.move_to(state) } else { self.is_at(state) };
        if is_true {
            return true;
        }
        let truth = || spelled(|line| self.game.push_state(line, &self.state));
        match shown {
            Shown::InPassing => {
                self.false_state.get_or_insert_with(|| Remark::new(line, state));
                true
            }
            Shown::AsField => {
                let reason =
                    format!("it leads to {}, not to {}.", Excerpt(&truth()), Excerpt(state));
                self.moves -= 1;
                self.stop(line, "wrong_state", reason)
            }
            Shown::AsMove => {
                let reason =
                    format!("no one legal move leads from {} to {}.", truth(), Excerpt(state));
                self.stop(line, "not_one_move", reason)
            }
        }
    }
}
