//! Replays a list, and gives the verdict.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::io::Read;

use anyhow::{Context, Result};

use super::list::List;
use super::run::Run;
use super::{Advice, Report, Verdict, Warning};
use crate::game::{Game, Outlook, Solved, Want};
use crate::notation::{Field, Template};
use crate::read::{Item, Lines, ReadError, match_template, read_answer};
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
        let run = match &terms.template {
            Some(template) => self.follow_template(list, template)?,
            None => read_answer(list, is_typed, &|| List::new(&self.game))?.finish(),
        };
        let Run { replay, mut warnings, unreadable, says_impossible, reason, .. } = run;
        let moves = replay.moves;
        let verdict = match (replay.illegal, unreadable) {
            (Some(illegal), _) => Verdict::Illegal(illegal),
            (None, Some(unreadable)) => Verdict::Unreadable(unreadable),
            (None, None) => self.verdict(&replay.state, says_impossible.is_some() && moves == 0)?,
        };
        let is_own =
            |reason: &Item| matches!(verdict, Verdict::Impossible) && self.is_reason(&reason.text);
        warnings.extend(
            reason.filter(|reason| !is_own(reason)).map(|item| (Warning::SkippedText, item)),
        );
        warnings.extend(
            says_impossible.filter(|_| moves > 0).map(|item| (Warning::Contradiction, item)),
        );
        warnings.extend(replay.guessed_numbering.map(|item| (Warning::GuessedNumbering, item)));
        let mut report = Report { verdict, moves, warnings, is_doubtful: false };
        report.is_doubtful = terms.is_strict && report.passes() && !report.warnings.is_empty();
        Ok(report)
    }

    /// Every line that is not blank must match the template, and every field must be true.
    fn follow_template(
        &self,
        list: impl Read,
        template: &Template,
    ) -> Result<Run<'_, G>, ReadError> {
        let (mut lines, mut run) = (Lines::new(list)?, Run::new(&self.game));
        let vocabulary = self.game.vocabulary();
        let advice = if template.uses(Field::N) {
            "it must match --template, with {n} counting from 1"
        } else {
            "it must match --template"
        };
        while !run.is_stopped()
            && let Some((line, bytes)) = lines.next()?
        {
            let text = String::from_utf8_lossy(bytes);
            let text = text.trim_end_matches(['\r', '\n']);
            match match_template(template, text, run.replay.moves + 1, &vocabulary) {
                Some((written, state)) => {
                    if run.replay.play(&written, line)
                        && let Some(state) = state
                    {
                        run.replay.expect(state, line);
                    }
                }
                None if text.trim().is_empty() => {}
                None => run.reject(&Item::new(line, text), Advice::Fixed(advice)),
            }
        }
        Ok(run)
    }

    /// Whether `text` is what this tool says of why the puzzle is impossible.
    fn is_reason(&self, text: &str) -> bool {
        let solved = self.game.solve_from(&self.game.start(), Want::List, self.budget);
        matches!(solved, Ok(Outlook::Impossible { reason }) if reason == text.trim())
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
