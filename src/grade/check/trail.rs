//! The moves that a replay has made, kept until they are shown. Which moves count is known only
//! when an answer has been read, so they cannot be shown as they are made.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::Result;

use super::FalseState;
use crate::game::Game;
use crate::notation::Arrow;

/// A move of an answer, as it was read.
pub struct Step<'a, State> {
    /// Counted from 1.
    pub number: u64,
    pub line: u64,
    pub arrow: Arrow,
    /// The true state after the move.
    pub state: &'a State,
    /// What the answer says instead, if this is where it first says something false.
    pub false_state: Option<&'a FalseState>,
}

/// What is done with each step.
pub type Show<'a, State> = &'a mut dyn FnMut(Step<State>) -> Result<()>;

/// A replay is often copied, to try a move or to come back to a point. The copies share one trail,
/// which keeps copying cheap. So each has to say how many of the moves are its own.
#[derive(Clone)]
pub struct Trail<State>(Rc<RefCell<Unshown<State>>>);

struct Unshown<State> {
    /// How many moves have been shown and forgotten, and the state after those.
    shown: u64,
    state: State,
    /// Each of the others, with its line's number.
    moves: Vec<(u64, Arrow)>,
}

impl<State> Trail<State> {
    pub fn new(start: State) -> Self {
        Self(Rc::new(RefCell::new(Unshown { shown: 0, state: start, moves: Vec::new() })))
    }

    /// Adds the move that comes after the first `made` moves.
    pub fn add(&self, made: u64, line: u64, arrow: Arrow) {
        let mut unshown = self.0.borrow_mut();
        unshown.cut_to(made);
        unshown.moves.push((line, arrow));
    }

    pub fn unshown(&self) -> usize {
        self.0.borrow().moves.len()
    }

    /// Shows those of the first `made` moves that have not been shown yet, and forgets them.
    pub fn show<G: Game<State = State>>(
        &self,
        game: &G,
        made: u64,
        false_state: Option<&FalseState>,
        show: Show<State>,
    ) -> Result<()> {
        let mut unshown = self.0.borrow_mut();
        unshown.cut_to(made);
        let Unshown { shown, state, moves } = &mut *unshown;
        for (line, arrow) in moves.drain(..) {
            game.follow(state, arrow);
            *shown += 1;
            let false_state = false_state.filter(|it| it.moves == *shown);
            show(Step { number: *shown, line, arrow, state, false_state })?;
        }
        Ok(())
    }
}

impl<State> Unshown<State> {
    fn cut_to(&mut self, made: u64) {
        self.moves.truncate(made.saturating_sub(self.shown) as usize);
    }
}
