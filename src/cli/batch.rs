//! `--batch`: a puzzle on each line, and a result for each, as soon as it is known.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::answers::{Answers, List};
use super::cache::Cache;
use super::shared::Shared;
use super::tally::Tally;
use super::{Exit, check};
use crate::check::{Judge, Options};
use crate::game::{Game, MAX_LISTED, Summary};
use crate::json::Number;
use crate::notation::format_obstacle;
use crate::output::Output;
use crate::pitchers::{Answer, Purpose};
use crate::print::ending::{Ending, water_as_json};
use crate::print::judgement::Judgement;
use crate::print::record::{self, Copied, Moves, RecordResult};
use crate::print::{Format, csv};
use crate::read::{Lines, ReadError};
use crate::search::{Budget, Stopped};
use crate::setup::{BadValue, Description, ID, Record};
use crate::terminal::ProgressLine;
use crate::text::{Escaped, counted};

const TOO_LONG: &str = "the limit for a record is 64 MiB; judge this list with --check";
const TOO_MANY_MOVES: &str = "the solution has over a million moves; add --count to leave it out";

pub fn run<D: Description>(
    flags: &D,
    file: &Path,
    options: &Options,
    shared: &Shared,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    flags.ensure_consistent()?;
    let answers = Answers::new(shared)?;
    let as_csv = shared.format == Some(Format::Csv);
    let mut known_keys = [D::KEYS, &[answers.key()]].concat();
    if as_csv {
        known_keys.push(ID);
    }
    let name = Escaped(&file.to_string_lossy()).to_string();
    let cannot_read = || format!("cannot read the batch '{name}'");
    let mut input = check::open(file).with_context(cannot_read)?;
    let mut lines = Lines::new(&mut input).with_context(cannot_read)?;
    if as_csv {
        csv::header(out)?;
    }
    let out = RefCell::new(out);
    // A long search must not hold back the results before it.
    let watch = |progress| {
        // If this write fails, so will the next, which is reported.
        let _ = out.borrow_mut().flush_now_and_then();
        (budget.watch)(progress);
    };
    let mut batch = Batch {
        flags,
        options,
        answers: &answers,
        purpose: if shared.count || as_csv { Purpose::Count } else { Purpose::List },
        budget: Budget { watch: &watch, ..budget },
        cache: Cache::new(),
        tally: Tally::default(),
    };
    let mut worst = Exit::Solved;
    let progress_line = ProgressLine::default();
    // On a terminal, the results themselves show the progress.
    let is_watched = io::stdout().is_terminal();
    loop {
        // Results share a write while more input is waiting. Otherwise someone may wait for them.
        let sent = if lines.has_line_ready() && !is_watched {
            out.borrow_mut().flush_now_and_then()
        } else {
            out.borrow_mut().flush()
        };
        if sent.is_err() {
            return worst.unless_failed(sent);
        }
        let (number, record) = match lines.next_whole() {
            Ok(None) => break,
            Ok(Some((_, line))) if line.trim_ascii().is_empty() => continue,
            Ok(Some((_, line))) if batch.tally.records == 0 && opens_array(line) => bail!(
                "'{name}' is one JSON array, but --batch reads one object a line; convert it \
                 with: jq -c '.[]' {name}"
            ),
            Ok(Some((number, line))) => (number, Record::parse(line)),
            Err(ReadError::LineTooLong(number)) => {
                (number, Err(BadValue::PastLimit(TOO_LONG.into()).into()))
            }
            Err(error) => return Err(error).with_context(cannot_read),
        };
        if let (Ok(first), 0) = (&record, batch.tally.records) {
            flags.ensure_places_exist(first)?;
        }
        let (mut copied, mut id) = (Vec::new(), None);
        if let Ok(record) = &record {
            batch.tally.note_misspelt_keys(record, &known_keys);
            if as_csv {
                id = record.id();
            } else {
                copied = record.members.clone();
                copied.retain(|(key, _)| !answers.is_under(key));
            }
        }
        let (exit, result) = record.and_then(|record| batch.work(&record)).unwrap_or_else(failure);
        worst = worst.max(exit);
        batch.tally.add(&result);
        let written = if as_csv {
            csv::row(&id.unwrap_or(number.to_string()), &result, &mut out.borrow_mut())
        } else {
            record::print(Copied(copied), number, &result, &mut out.borrow_mut())
        };
        if let Err(error) = written {
            return worst.unless_failed(Err(error));
        }
        if !is_watched {
            progress_line.show(|_| format!("{} done", counted(batch.tally.records, "record")));
        }
    }
    progress_line.clear();
    batch.tally.print();
    Ok(worst)
}

fn opens_array(line: &[u8]) -> bool {
    let rest = line.trim_ascii().strip_prefix(b"[").map(<[u8]>::trim_ascii);
    matches!(rest, Some([] | [b'{' | b']', ..]))
}

fn failure(error: anyhow::Error) -> (Exit, RecordResult) {
    let (exit, reason) = Exit::explain(&error);
    (exit, RecordResult::failed(reason))
}

struct Batch<'a, D: Description> {
    flags: &'a D,
    options: &'a Options,
    answers: &'a Answers<'a>,
    purpose: Purpose,
    budget: Budget<'a>,
    cache: Cache<D, Cached<'a, D::Game>>,
    tally: Tally,
}

/// What has been worked out about one puzzle.
struct Cached<'a, G: Game> {
    judge: Judge<'a, G>,
    answer: Option<Result<Answer<Summary>, Stopped>>,
}

impl<D: Description> Batch<'_, D> {
    /// Judges the record's answer, or if it has none, solves its puzzle.
    fn work(&mut self, record: &Record) -> Result<(Exit, RecordResult)> {
        let description = self.flags.with_record(record)?;
        let list = self.answers.find(record, self.options.templates.is_some())?;
        if list.is_some() {
            self.flags.ensure_checkable(self.options.demands_best)?;
        }
        let mut cached = match self.cache.take(&description) {
            Some(cached) => cached,
            None => {
                let judge = Judge::new(description.game()?, self.options, self.budget);
                Cached { judge, answer: None }
            }
        };
        if self.tally.note.is_none() {
            self.tally.note = description.note(&cached.judge.game);
        }
        let result = match list {
            Some(list) => judge(&cached.judge, list),
            None => self.solve(&mut cached),
        };
        let bytes = cached.bytes();
        self.cache.put(description, cached, bytes);
        result
    }

    fn solve(&self, cached: &mut Cached<D::Game>) -> Result<(Exit, RecordResult)> {
        let game = &cached.judge.game;
        let solve = || game.solve_from(&game.start(), self.purpose, self.budget);
        let summary = match cached.answer.get_or_insert_with(solve).clone()? {
            Answer::Solved(summary) => summary,
            Answer::Impossible(obstacle) => {
                let reason = format_obstacle(obstacle, game.names(), game.scale());
                let ending = Ending::Impossible { reason };
                return Ok((Exit::Unsolved, RecordResult::Answered { ending, solution: None }));
            }
        };
        let solution = match self.purpose {
            Purpose::List if summary.len > MAX_LISTED.into() => {
                bail!(BadValue::PastLimit(TOO_MANY_MOVES.into()))
            }
            Purpose::List => Some(Moves { arrows: summary.moves, names: game.names().clone() }),
            _ => None,
        };
        let ending = Ending::Solved {
            moves: Number::new(summary.len),
            optimal: summary.is_shortest.then_some(true),
            water: water_as_json(summary.water, game.scale()),
            holders: None,
        };
        Ok((Exit::Solved, RecordResult::Answered { ending, solution }))
    }
}

fn judge(judge: &Judge<impl Game>, list: List) -> Result<(Exit, RecordResult)> {
    let (report, file) = match list {
        List::Text(text) => (judge.judge(&mut text.as_bytes(), false)?, None),
        List::File(path) => (check::judge_file(judge, path)?, Some(path.to_string_lossy().into())),
    };
    let judgement = Judgement::new(&report, judge, file);
    Ok((Exit::for_verdict(report.passes()), RecordResult::Judged(judgement.into())))
}

impl<G: Game> Cached<'_, G> {
    /// About what it takes. The puzzle is held a dozen times over, with the states of its hints.
    fn bytes(&self) -> usize {
        let names: usize = self.judge.game.names().all().iter().map(|name| 64 + name.len()).sum();
        let moves = match &self.answer {
            Some(Ok(Answer::Solved(summary))) => size_of_val(&summary.moves[..]),
            _ => 0,
        };
        12 * self.judge.game.bytes() + 2 * names + moves
    }
}
