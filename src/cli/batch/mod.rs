//! `--batch`: a different puzzle on each line, and one JSON object for each, as soon as it is known.

mod cache;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};

use self::cache::Cache;
use super::{Exit, check};
use crate::check::{Judge, Terms};
use crate::game::{Game, MAX_LISTED, Outlook, Want};
use crate::notation::spelled;
use crate::output::Output;
use crate::print::{Object, ending, note, report};
use crate::read::{Lines, ReadError};
use crate::search::Budget;
use crate::setup::Given;
use crate::setup::record::{ANSWER, Record};
use crate::setup::values::PastLimit;
use crate::terminal::Meter;
use crate::text::{Escaped, counted};

pub struct Batch<'a> {
    pub file: &'a Path,
    /// Solutions are left out.
    pub only_counts: bool,
    pub terms: Terms,
}

/// How a record becomes a puzzle.
pub struct Maker<'a, G> {
    pub keys: &'a [&'static str],
    pub flags: Given,
    pub game: &'a dyn Fn(&Given) -> Result<G>,
}

/// What a record comes to.
#[derive(Clone)]
struct Finding {
    exit: Exit,
    verdict: &'static str,
    object: Object,
}

pub fn run<G: Game>(
    batch: &Batch,
    maker: Maker<G>,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let name = Escaped(&batch.file.to_string_lossy()).to_string();
    let cannot_read = || format!("cannot read the batch '{name}'");
    let mut lines =
        check::open(batch.file).and_then(|file| Ok(Lines::new(file)?)).with_context(cannot_read)?;
    let mut worker = Worker { batch, maker, budget, cache: Cache::default(), unanswered: 0 };
    let (mut worst, mut tally, mut records) = (Exit::Solved, BTreeMap::new(), 0u64);
    // On a terminal, the results themselves show the progress.
    let meter = (!io::stdout().is_terminal()).then(Meter::default);
    loop {
        let (number, record) = match lines.next_whole() {
            Ok(None) => break,
            Ok(Some((_, line))) if line.trim_ascii().is_empty() => continue,
            Ok(Some((_, line))) if records == 0 && opens_array(line) => bail!(
                "'{name}' is one JSON array, but --batch reads one object a line; convert it \
                 with: jq -c '.[]' {name}"
            ),
            Ok(Some((number, line))) => (number, Record::parse(line)),
            Err(ReadError::LineTooLong(number)) => (
                number,
                Err(PastLimit(
                    "the limit for a record is 64 MiB; judge this list with --check".into(),
                )
                .into()),
            ),
            Err(error) => return Err(error).with_context(cannot_read),
        };
        let (copied, finding) = match record {
            Ok(record) => {
                (copied(&record), worker.work(&record).unwrap_or_else(|error| failure(&error)))
            }
            Err(error) => (Object::default(), failure(&error)),
        };
        worst = worst.max(finding.exit);
        *tally.entry(finding.verdict).or_insert(0u64) += 1;
        records += 1;

        let result = copied.and(Object::default().with("record", number).and(finding.object));
        if let Err(error) = out.line(result).and_then(|()| out.flush()) {
            return worst.unless_failed(Err(error));
        }
        if let Some(meter) = &meter {
            meter.show(|_| format!("{} done", counted(records, "record")));
        }
    }
    drop(meter);
    // A grader who has misnamed the key would see nothing but success.
    let is_grading = batch.terms.is_strict || batch.terms.template.is_some();
    if is_grading && worker.unanswered > 0 {
        let records = counted(worker.unanswered, "record");
        note(format_args!(
            "note: {records} had no \"{ANSWER}\" to judge, and got this tool's own solution"
        ));
    }
    let counts: Vec<String> =
        tally.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    let colon = if counts.is_empty() { "" } else { ": " };
    note(format_args!("note: {}{colon}{}", counted(records, "record"), counts.join(", ")));
    Ok(worst)
}

fn opens_array(line: &[u8]) -> bool {
    let rest = line.trim_ascii().strip_prefix(b"[").map(<[u8]>::trim_ascii);
    matches!(rest, Some([] | [b'{' | b']', ..]))
}

fn copied(record: &Record) -> Object {
    let mut object = Object::default();
    for (key, value) in record.members.iter().filter(|(key, _)| key != ANSWER) {
        object = object.with_json(key, value);
    }
    object
}

fn failure(error: &anyhow::Error) -> Finding {
    let (exit, reason) = Exit::explaining(error);
    let object = Object::default().with("verdict", "error").with("reason", reason);
    Finding { exit, verdict: "error", object }
}

struct Worker<'a, G: Game> {
    batch: &'a Batch<'a>,
    maker: Maker<'a, G>,
    budget: Budget<'a>,
    cache: Cache<Known<'a, G>>,
    /// How many records had no answer.
    unanswered: u64,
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

impl<G: Game> Worker<'_, G> {
    fn work(&mut self, record: &Record) -> Result<Finding> {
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
