//! Replays a list, and gives the verdict.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::io::Read;

use anyhow::{Context, Result, bail, ensure};

use super::contents::is_json_of_moves;
use super::replay::Replay;
use super::run::Run;
use super::{Report, Show, Verdict, Warning, advice, by_template, input, readings, response};
use crate::game::{Game, Purpose, Summary};
use crate::grade::read::{BYTE_ORDER_MARK, Passage, ReadError};
use crate::json::Value;
use crate::notation::Templates;
use crate::search::{Budget, Stopped};
use crate::setup::{BadValue, joined};
use crate::solving::Conclusion;
use crate::text::Quoted;

/// How many recent hints are cached.
const RECENT: usize = 8;

const NOTHING_TO_COMPARE: &str =
    "the list solves the puzzle, but --optimal has no solution to compare it with";

/// How lists are to be judged.
#[derive(Default)]
pub struct Options {
    /// A list with a warning does not pass.
    pub is_strict: bool,
    /// A list that is worse than this tool's own solution does not pass.
    pub demands_best: bool,
    /// No hints are worked out: the solver runs only when the verdict needs it.
    pub skips_hints: bool,
    /// If there are templates, every line has to match one of them.
    pub templates: Option<Templates>,
    /// The moves are kept, to be shown.
    pub keeps_moves: bool,
}

/// Judges any number of lists for one puzzle, and caches the solutions that it finds on the way.
pub struct Judge<'a, G: Game> {
    pub game: G,
    options: &'a Options,
    budget: Budget<'a>,
    /// The cached results of solving from the start: `from_start` by a brief search, for hints, and
    /// `in_full` with the whole budget, for verdicts that depend on it.
    from_start: OnceCell<Option<Conclusion<Summary, String>>>,
    in_full: OnceCell<Result<Conclusion<Summary, String>, Stopped>>,
    is_possible: OnceCell<Result<bool, Stopped>>,
    /// The latest hints, cached because unfinished lists often stop in the same state.
    recent: RefCell<VecDeque<Hint<G>>>,
    /// Whether the templates have been found readable, which is tested before the first list.
    has_tried_templates: Cell<bool>,
}

struct Hint<G: Game> {
    state: G::State,
    conclusion: Option<Conclusion<Summary, String>>,
}

impl<'a, G: Game> Judge<'a, G> {
    pub fn new(game: G, options: &'a Options, budget: Budget<'a>) -> Self {
        Self {
            game,
            options,
            budget,
            from_start: OnceCell::new(),
            in_full: OnceCell::new(),
            is_possible: OnceCell::new(),
            recent: RefCell::default(),
            has_tried_templates: Cell::new(false),
        }
    }

    pub fn gives_hints(&self) -> bool {
        !self.options.skips_hints
    }

    /// Solves the puzzle from `state`. Returns `None` if hints are turned off, or if neither a
    /// formula nor a brief search gives the answer.
    pub fn hint(&self, state: &G::State) -> Option<Conclusion<Summary, String>> {
        if !self.gives_hints() {
            return None;
        }
        let (start, brief) = (self.game.start(), self.budget.brief());
        let from_start = self.from_start.get_or_init(|| self.solve(&start, brief).ok());
        if *state == start || matches!(from_start, Some(Conclusion::Impossible(_))) {
            return from_start.clone();
        }
        let mut recent = self.recent.borrow_mut();
        if let Some(hint) = recent.iter().find(|hint| hint.state == *state) {
            return hint.conclusion.clone();
        }
        let conclusion = self.solve(state, brief).ok();
        recent.truncate(RECENT - 1);
        recent.push_front(Hint { state: state.clone(), conclusion: conclusion.clone() });
        conclusion
    }

    /// Like [`Self::hint`], but with the moves after the first.
    pub fn way_on(&self, state: &G::State) -> Option<Conclusion<Summary, String>> {
        // Asking for the hint first spares a search that has failed before.
        self.hint(state)?;
        self.game.solve_from(state, Purpose::List, self.budget.brief()).ok()
    }

    /// This tool's own solution, to compare a list with. If the verdict depends on it, finding none
    /// is an error.
    fn best(&self) -> Result<Option<Summary>> {
        let start = self.game.start();
        if !self.options.demands_best {
            return Ok(self.hint(&start).and_then(Conclusion::solution));
        }
        let conclusion = self.in_full.get_or_init(|| self.solve(&start, self.budget)).clone();
        Ok(conclusion.context(NOTHING_TO_COMPARE)?.solution())
    }

    fn solve(
        &self,
        state: &G::State,
        budget: Budget,
    ) -> Result<Conclusion<Summary, String>, Stopped> {
        self.game.solve_from(state, Purpose::Count, budget)
    }

    /// `is_typed` says that the list comes from someone at a terminal. If moves are kept, those of
    /// a very long list go to `show` as it is read, and [`Report::show`] has the rest.
    pub fn judge(
        &self,
        list: &mut dyn Read,
        is_typed: bool,
        show: Show<G::State>,
    ) -> Result<Report<G::State>> {
        let followed = match &self.options.templates {
            Some(templates) => {
                if !self.has_tried_templates.get() {
                    by_template::ensure_readable(&self.game, templates)?;
                    self.has_tried_templates.set(true);
                }
                by_template::follow(self.new_run(), list, templates, show)
            }
            None if is_typed => input::follow_typed(self.new_run(), list),
            None => input::follow(self.new_run(), list, show),
        };
        if let Err(error) = &followed
            && let Some(ReadError::LineTooLong(_) | ReadError::LateMark) = error.downcast_ref()
        {
            bail!(BadValue::PastLimit(error.to_string()));
        }
        self.conclude(followed?)
    }

    /// For a caller that streams nothing. Of a very long list, only the last moves are kept.
    pub fn judge_text(&self, text: &str) -> Result<Report<G::State>> {
        if self.options.templates.is_none() && text.len() <= input::HELD {
            let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
            return self.conclude(response::follow(self.new_run(), text));
        }
        self.judge(&mut text.as_bytes(), false, &mut |_| Ok(()))
    }

    fn new_run(&self) -> Run<'_, G> {
        if self.options.keeps_moves { Run::with_trail(&self.game) } else { Run::new(&self.game) }
    }

    /// Judges a JSON list or object. It is no response, so nothing in its strings marks an answer.
    pub fn judge_json(&self, json: Value) -> Result<Report<G::State>> {
        let (text, has_templates) = (&*self.json_as_text(json)?, self.options.templates.is_some());
        ensure!(
            (has_templates && json.as_list().is_some()) || is_json_of_moves(&self.game, json),
            "{} is neither moves nor a chat API's reply; point to the answer in it with \
             --answer-key, as in /KEY/INNER_KEY",
            Quoted(text)
        );
        if has_templates {
            return self.judge_text(text);
        }
        let run = readings::best(self.new_run(), Passage::new(text)).finish();
        self.conclude(advice::with_names(run, text))
    }

    /// The text that is read. A template is for lines, so it gets a line for each item of a list.
    pub fn json_as_text<'t>(&self, json: Value<'t>) -> Result<Cow<'t, str>> {
        let is_in_lines = self.options.templates.is_some() && json.as_list().is_some();
        Ok(if is_in_lines { joined(json, '\n')?.into() } else { json.as_written().into() })
    }

    pub fn without_answer(&self, why: String) -> Result<Report<G::State>> {
        let replay = Replay::new(&self.game);
        let water = replay.water();
        self.report(Verdict::Withheld(why), 0, replay.state, water)
    }

    fn conclude(&self, run: Run<G>) -> Result<Report<G::State>> {
        let Run { replay, mut warnings, false_state, unreadable, says_impossible, reason, .. } =
            run;
        let (moves, water) = (replay.moves, replay.water());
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
        let mut report = self.report(verdict, moves, replay.state, water)?;
        report.is_doubtful = self.options.is_strict && report.passes() && !warnings.is_empty();
        (report.warnings, report.false_state, report.trail) = (warnings, false_state, replay.trail);
        Ok(report)
    }

    /// Builds a report with no warnings yet. A list that solves the puzzle is compared with the
    /// best solution.
    pub fn report(
        &self,
        verdict: Verdict,
        moves: u64,
        state: G::State,
        water: Option<u128>,
    ) -> Result<Report<G::State>> {
        let best = if let Verdict::Solved = verdict { self.best()? } else { None };
        let mut report = Report {
            verdict,
            moves,
            state,
            water,
            best,
            warnings: BTreeMap::new(),
            false_state: None,
            is_doubtful: false,
            trail: None,
        };
        if self.options.demands_best && report.is_worse_than_best() {
            report.verdict = Verdict::Longer;
        }
        Ok(report)
    }

    /// Whether `text` is exactly the reason that this tool gives for the puzzle being impossible.
    fn is_reason(&self, text: &str) -> bool {
        match self.game.solve_from(&self.game.start(), Purpose::List, self.budget) {
            Ok(Conclusion::Impossible(reason)) => reason == text.trim(),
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
            Verdict::Unfinished { said_impossible }
        })
    }

    fn is_possible(&self) -> Result<bool> {
        let is_possible = self.is_possible.get_or_init(|| self.game.is_possible(self.budget));
        is_possible.context("cannot tell whether the puzzle is impossible, as is claimed")
    }
}
