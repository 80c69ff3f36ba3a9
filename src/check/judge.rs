//! Replays a list, and gives the verdict.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::io::Read;

use anyhow::{Context, Result};

use super::list::List;
use super::run::Run;
use super::{Advice, Report, Verdict, Warning};
use crate::game::{Game, Summary};
use crate::notation::{Field, Template, format_obstacle};
use crate::pitchers::{Answer, Purpose};
use crate::read::{Item, Lines, ReadError, match_template, read_answer};
use crate::search::{Budget, Stopped};

/// How many hints are remembered.
const RECENT: usize = 8;

/// How lists are to be judged.
pub struct Options {
    /// A list with a warning does not pass.
    pub is_strict: bool,
    /// The only wording that is read.
    pub template: Option<Template>,
}

/// Judges any number of lists, solving the puzzle at most once.
pub struct Judge<'a, G: Game> {
    pub game: G,
    budget: Budget<'a>,
    from_start: OnceCell<Result<Answer<Summary>, Stopped>>,
    is_possible: OnceCell<Result<bool, Stopped>>,
    /// Unfinished lists often stop in the same place.
    recent: RefCell<VecDeque<Hint<G>>>,
}

struct Hint<G: Game> {
    state: G::State,
    answer: Result<Answer<Summary>, Stopped>,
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
    pub fn own_answer(&self) -> &Result<Answer<Summary>, Stopped> {
        self.from_start.get_or_init(|| self.solve_briefly(&self.game.start()))
    }

    /// The same, from `state` on.
    pub fn answer_from(&self, state: &G::State) -> Result<Answer<Summary>, Stopped> {
        let from_start = self.own_answer();
        if *state == self.game.start() || matches!(from_start, Ok(Answer::Impossible(_))) {
            return from_start.clone();
        }
        let mut recent = self.recent.borrow_mut();
        if let Some(hint) = recent.iter().find(|hint| hint.state == *state) {
            return hint.answer.clone();
        }
        let answer = self.solve_briefly(state);
        recent.truncate(RECENT - 1);
        recent.push_front(Hint { state: state.clone(), answer: answer.clone() });
        answer
    }

    fn solve_briefly(&self, state: &G::State) -> Result<Answer<Summary>, Stopped> {
        self.game.solve_from(state, Purpose::Count, self.budget.brief())
    }

    /// `is_typed` says that the list comes from someone at a terminal.
    pub fn judge(&self, list: &mut dyn Read, is_typed: bool, options: &Options) -> Result<Report> {
        let run = match &options.template {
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
        if let Some(reason) = reason
            && !(matches!(verdict, Verdict::Impossible) && self.is_reason(&reason.text))
        {
            warnings.insert(Warning::SkippedText, reason);
        }
        if let Some(item) = says_impossible
            && moves > 0
        {
            warnings.insert(Warning::Contradiction, item);
        }
        if let Some(item) = replay.guessed_numbering {
            warnings.insert(Warning::GuessedNumbering, item);
        }
        let mut report = Report { verdict, moves, warnings, is_doubtful: false };
        report.is_doubtful = options.is_strict && report.passes() && !report.warnings.is_empty();
        Ok(report)
    }

    /// Every line that is not blank must match the template, and every field must be true.
    fn follow_template(
        &self,
        list: &mut dyn Read,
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
        match self.game.solve_from(&self.game.start(), Purpose::List, self.budget) {
            Ok(Answer::Impossible(obstacle)) => {
                format_obstacle(obstacle, self.game.names(), self.game.scale()) == text.trim()
            }
            _ => false,
        }
    }

    /// The verdict on legal moves that end in `state`.
    pub fn verdict(&self, state: &G::State, said_impossible: bool) -> Result<Verdict> {
        Ok(if said_impossible && !self.is_possible()? {
            Verdict::Impossible
        } else if !said_impossible && self.game.is_solved(state) {
            Verdict::Solved
        } else {
            Verdict::Unfinished { from_here: self.answer_from(state), said_impossible }
        })
    }

    fn is_possible(&self) -> Result<bool> {
        let is_possible = self.is_possible.get_or_init(|| self.game.is_possible(self.budget));
        is_possible.context("cannot tell whether the puzzle is impossible, as is claimed")
    }
}
