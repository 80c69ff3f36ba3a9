//! Works out one result: judges an answer, or solves or poses the puzzle.

use anyhow::{Result, bail};

use super::Settings;
use super::cache::Cache;
use super::kind::Kind;
use crate::game::{Game, MAX_LISTED, Purpose, Summary};
use crate::grade::answer::Answer;
use crate::grade::check::{Judge, Options};
use crate::grade::print::judgement::Judgement;
use crate::grade::print::record::{Moves, RecordResult};
use crate::json::Number;
use crate::print::Format;
use crate::print::conclusion::{JsonConclusion, water_as_json};
use crate::search::{Budget, Stopped};
use crate::setup::{BadValue, Description, Record};
use crate::solving::Conclusion;

const TOO_MANY_MOVES: &str = "the solution has over a million moves; add --count to leave it out";

pub struct Worker<'a, D: Description> {
    /// The first [`Description::note`].
    pub note: Option<&'static str>,
    kind: Kind,
    flags: &'a D,
    options: &'a Options,
    only_poses: bool,
    purpose: Purpose,
    budget: Budget<'a>,
    cache: Cache<D, Cached<'a, D::Game>>,
}

/// What has been worked out about one puzzle.
struct Cached<'a, G: Game> {
    judge: Judge<'a, G>,
    conclusion: Option<Result<Conclusion<Summary, String>, Stopped>>,
}

impl<'a, D: Description> Worker<'a, D> {
    pub fn new(
        flags: &'a D,
        options: &'a Options,
        settings: &Settings,
        budget: Budget<'a>,
    ) -> Self {
        let shows_moves = !settings.only_counts && settings.format != Some(Format::Csv);
        Self {
            note: None,
            kind: Kind::new(settings),
            flags,
            options,
            only_poses: settings.only_poses,
            purpose: if shows_moves { Purpose::List } else { Purpose::Count },
            budget,
            cache: Cache::new(),
        }
    }

    pub fn work(
        &mut self,
        record: &Record,
        answer: Result<Option<Answer>>,
    ) -> Result<RecordResult> {
        let description = self.flags.with_record(record)?;
        let mut cached = match self.cache.take(&description) {
            Some(cached) => cached,
            None => {
                let judge = Judge::new(description.game()?, self.options, self.budget);
                Cached { judge, conclusion: None }
            }
        };
        if self.note.is_none() {
            self.note = description.note(&cached.judge.game);
        }
        let result = self.work_on(&mut cached, answer);
        let bytes = cached.bytes();
        self.cache.put(description, cached, bytes);
        result
    }

    fn work_on(
        &mut self,
        cached: &mut Cached<D::Game>,
        answer: Result<Option<Answer>>,
    ) -> Result<RecordResult> {
        match self.kind.admit(answer)? {
            Some(answer) => self.judge(&cached.judge, answer),
            None if self.only_poses => {
                Ok(RecordResult::Posed { question: cached.judge.game.question() })
            }
            None => self.solve(cached),
        }
    }

    fn judge(&self, judge: &Judge<D::Game>, answer: Answer) -> Result<RecordResult> {
        self.flags.ensure_checkable(self.options.demands_best)?;
        let report = answer.judge(judge)?;
        Ok(RecordResult::Judged(Judgement::new(&report, judge).into()))
    }

    fn solve(&self, cached: &mut Cached<D::Game>) -> Result<RecordResult> {
        let game = &cached.judge.game;
        let solve = || game.solve_from(&game.start(), self.purpose, self.budget);
        let summary = match cached.conclusion.get_or_insert_with(solve).clone()? {
            Conclusion::Solved(summary) => summary,
            Conclusion::Impossible(reason) => {
                let conclusion = JsonConclusion::Impossible { reason };
                return Ok(RecordResult::Unanswered { conclusion, solution: None });
            }
        };
        let solution = match self.purpose {
            Purpose::List if summary.len > MAX_LISTED.into() => {
                bail!(BadValue::PastLimit(TOO_MANY_MOVES.into()))
            }
            Purpose::List => Some(Moves { arrows: summary.moves, names: game.names().clone() }),
            Purpose::Count => None,
        };
        let conclusion = JsonConclusion::Solved {
            moves: Number::new(summary.len),
            optimal: summary.is_shortest.then_some(true),
            water: water_as_json(summary.water, game.scale()),
            holders: None,
        };
        Ok(RecordResult::Unanswered { conclusion, solution })
    }
}

impl<G: Game> Cached<'_, G> {
    /// Roughly how many bytes this entry takes. The game and the states in its cached hints are
    /// counted as twelve times the size of the puzzle.
    fn bytes(&self) -> usize {
        let names: usize = self.judge.game.names().all().iter().map(|name| 64 + name.len()).sum();
        let moves = match &self.conclusion {
            Some(Ok(Conclusion::Solved(summary))) => size_of_val(&summary.moves[..]),
            _ => 0,
        };
        12 * self.judge.game.bytes() + 2 * names + moves
    }
}
