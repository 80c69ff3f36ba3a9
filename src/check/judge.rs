//! Replays a list, and gives the verdict.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::io::Read;

use anyhow::{Context, Result};

use super::replay::Replay;
use super::{Report, Verdict, Warning};
use crate::game::{Game, Outlook, Solved, Want};
use crate::notation::Template;
use crate::read::{Reading, read, read_by_template};
use crate::search::{Budget, Stopped};

/// From how many states the way on is remembered.
const RECENT: usize = 8;

/// How lists are to be judged.
pub struct Terms {
    /// A list with a warning does not pass.
    pub is_strict: bool,
    /// The only wording that is read.
    pub template: Option<Template>,
}

/// Judges any number of lists, solving the puzzle at most once.
pub struct Judge<'a, G: Game> {
    pub game: G,
    budget: Budget<'a>,
    from_start: OnceCell<Solved>,
    is_possible: OnceCell<Result<bool, Stopped>>,
    /// Unfinished lists often stop in the same place.
    recent: RefCell<VecDeque<(G::State, Solved)>>,
}

impl<'a, G: Game> Judge<'a, G> {
    pub fn new(game: G, budget: Budget<'a>) -> Self {
        Self {
            game,
            budget,
            from_start: OnceCell::new(),
            is_possible: OnceCell::new(),
            recent: RefCell::default(),
        }
    }

    /// This tool's own answer, if a formula or a brief search gives it.
    pub fn own_answer(&self) -> &Solved {
        let solve = || self.game.solve_from(&self.game.start(), Want::Hint, self.budget.brief());
        self.from_start.get_or_init(solve)
    }

    /// What a formula or a brief search makes of the puzzle from `state` on.
    pub fn outlook(&self, state: &G::State) -> Solved {
        match self.own_answer() {
            impossible @ Ok(Outlook::Impossible { .. }) => impossible.clone(),
            from_start if *state == self.game.start() => from_start.clone(),
            _ => self.recall_or_solve(state),
        }
    }

    fn recall_or_solve(&self, state: &G::State) -> Solved {
        let mut recent = self.recent.borrow_mut();
        if let Some((_, solved)) = recent.iter().find(|(known, _)| known == state) {
            return solved.clone();
        }
        let solved = self.game.solve_from(state, Want::Hint, self.budget.brief());
        recent.truncate(RECENT - 1);
        recent.push_front((state.clone(), solved.clone()));
        solved
    }

    /// `is_typed` says that the list comes from someone at a terminal.
    pub fn judge(&self, list: impl Read, is_typed: bool, terms: &Terms) -> Result<Report> {
        let (vocabulary, new_replay) = (self.game.vocabulary(), || Replay::new(&self.game));
        let Reading { listener: replay, unreadable, skipped, false_count, says_impossible } =
            match &terms.template {
                Some(template) => read_by_template(list, template, vocabulary, new_replay())?,
                None => read(list, is_typed, vocabulary, &new_replay)?,
            };
        let Replay { state, moves, illegal, false_state, guessed_numbering, .. } = replay;

        let verdict = match (illegal, unreadable) {
            (Some(illegal), _) => Verdict::Illegal(illegal),
            (None, Some(unreadable)) => Verdict::Unreadable(unreadable),
            (None, None) => self.verdict(&state, says_impossible.is_some() && moves == 0)?,
        };
        let warnings = [
            (Warning::SkippedText, skipped),
            (Warning::FalseCount, false_count),
            (Warning::FalseState, false_state),
            (Warning::Contradiction, says_impossible.filter(|_| moves > 0)),
            (Warning::GuessedNumbering, guessed_numbering),
        ];
        let warnings =
            warnings.into_iter().filter_map(|(kind, remark)| Some((kind, remark?))).collect();
        let mut report = Report { verdict, moves, warnings, is_doubtful: false };
        report.is_doubtful = terms.is_strict && report.passes() && !report.warnings.is_empty();
        Ok(report)
    }

    /// The verdict on legal moves that end in `state`.
    pub fn verdict(&self, state: &G::State, said_impossible: bool) -> Result<Verdict> {
        Ok(if said_impossible && !self.is_possible()? {
            Verdict::Impossible
        } else if !said_impossible && self.game.is_solved(state) {
            Verdict::Solved
        } else {
            Verdict::Unfinished { from_here: self.outlook(state), said_impossible }
        })
    }

    fn is_possible(&self) -> Result<bool> {
        let is_possible = self.is_possible.get_or_init(|| self.game.is_possible(self.budget));
        is_possible.context("cannot tell whether the puzzle is impossible, as the list says")
    }
}
