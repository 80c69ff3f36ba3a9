//! Solves or judges one record.

use anyhow::{Result, bail};

use super::Batch;
use super::cache::Cache;
use crate::check::{Judge, Terms};
use crate::cli::Exit;
use crate::game::{Game, MAX_LISTED, Outlook, Want};
use crate::notation::spelled;
use crate::print::{Object, ending, report};
use crate::search::Budget;
use crate::setup::Given;
use crate::setup::record::Record;
use crate::setup::values::PastLimit;

/// How a record becomes a puzzle.
pub struct Maker<'a, G> {
    pub keys: &'a [&'static str],
    pub flags: Given,
    pub game: &'a dyn Fn(&Given) -> Result<G>,
}

/// What a record comes to.
#[derive(Clone)]
pub struct Finding {
    pub exit: Exit,
    pub verdict: &'static str,
    pub object: Object,
}

pub fn failure(error: &anyhow::Error) -> Finding {
    let (exit, reason) = Exit::explaining(error);
    let object = Object::default().with("verdict", "error").with("reason", reason);
    Finding { exit, verdict: "error", object }
}

pub struct Worker<'a, G: Game> {
    batch: &'a Batch<'a>,
    maker: Maker<'a, G>,
    budget: Budget<'a>,
    cache: Cache<Known<'a, G>>,
    /// How many records had no answer.
    pub unanswered: u64,
}

/// What has been worked out about one puzzle.
struct Known<'a, G: Game> {
    judge: Judge<'a, G>,
    solved: Option<Finding>,
}

impl<G: Game> Known<'_, G> {
    /// About what it takes: a dozen states with a long count for each, its names and its solution.
    fn bytes(&self) -> usize {
        let game = &self.judge.game;
        let state = spelled(|line| game.push_state(line, &game.start())).len();
        let solution = self.solved.as_ref().map_or(0, |solved| solved.object.bytes());
        12 * state + 256 * game.names().all().len() + solution
    }
}

impl<'a, G: Game> Worker<'a, G> {
    pub fn new(batch: &'a Batch, maker: Maker<'a, G>, budget: Budget<'a>) -> Self {
        Self { batch, maker, budget, cache: Cache::default(), unanswered: 0 }
    }

    pub fn work(&mut self, record: &Record) -> Result<Finding> {
        let Batch { terms, only_counts, .. } = self.batch;
        let given = record.given(self.maker.keys, &self.maker.flags)?;
        let answer = record.answer(terms.template.is_some())?;
        self.unanswered += u64::from(answer.is_none());
        let mut known = match self.cache.take(&given) {
            Some(known) => known,
            None => {
                Known { judge: Judge::new((self.maker.game)(&given)?, self.budget), solved: None }
            }
        };
        let finding = match answer {
            Some(answer) => {
                given.ensure_checkable().and_then(|()| judge(&known.judge, &answer, terms))
            }
            None => {
                let solve = || {
                    solve(&known.judge.game, *only_counts, self.budget)
                        .unwrap_or_else(|error| failure(&error))
                };
                Ok(known.solved.get_or_insert_with(solve).clone())
            }
        };
        let bytes = known.bytes();
        self.cache.put(given, known, bytes);
        finding
    }
}

fn judge(judge: &Judge<impl Game>, answer: &str, terms: &Terms) -> Result<Finding> {
    let report = judge.judge(answer.as_bytes(), false, terms)?;
    let (exit, verdict) = (Exit::for_verdict(report.passes()), report::verdict_name(&report));
    Ok(Finding { exit, verdict, object: report::object(&report, judge) })
}

fn solve(game: &impl Game, only_counts: bool, budget: Budget) -> Result<Finding> {
    let want = if only_counts { Want::Hint } else { Want::List };
    Ok(match game.solve_from(&game.start(), want, budget)? {
        Outlook::Impossible { reason } => Finding {
            exit: Exit::Unsolved,
            verdict: "impossible",
            object: ending::impossible_object(&reason),
        },
        Outlook::Solvable { len, .. } if !only_counts && len > MAX_LISTED.into() => {
            bail!(PastLimit(
                "the solution has over a million moves; add --count to leave it out".into()
            ))
        }
        Outlook::Solvable { len, is_shortest, water, moves } => {
            let mut object = ending::solved_object(len, is_shortest, water);
            if !only_counts {
                let moves: Vec<String> =
                    moves.into_iter().map(|arrow| game.names().arrow(arrow)).collect();
                object = object.with("solution", moves);
            }
            Finding { exit: Exit::Solved, verdict: "solved", object }
        }
    })
}
