//! `--batch`: reads a puzzle from each record, and prints each result as soon as it is known.

mod answers;
mod cache;
mod records;
mod settings;
mod table;
mod tables;
mod tally;

use std::cell::RefCell;
use std::io::{self, IsTerminal};

use anyhow::{Result, anyhow, bail};

pub use answers::Answers;
pub use records::{Line, Records};
pub use settings::Settings;

use self::answers::List;
use self::cache::Cache;
use self::tally::Tally;
use crate::exit::Exit;
use crate::game::{Game, MAX_LISTED, Purpose, Summary};
use crate::grade::check::{Judge, Options};
use crate::grade::files;
use crate::grade::print::csv;
use crate::grade::print::judgement::Judgement;
use crate::grade::print::record::{self, Copied, Moves, RecordResult};
use crate::json::{Number, raw};
use crate::output::{Output, WriteError};
use crate::print::Format;
use crate::print::conclusion::{JsonConclusion, water_as_json};
use crate::search::{Budget, Stopped};
use crate::setup::{BadValue, Description, Record};
use crate::solving::Conclusion;
use crate::terminal::ProgressLine;
use crate::text::counted;

const TOO_MANY_MOVES: &str = "the solution has over a million moves; add --count to leave it out";
const NOTHING_JUDGED: &str = "no record had an answer, so the solutions are this tool's own, and \
    no score; say where the answers are with --answer-key or --answers";

pub fn run<D: Description>(
    flags: &D,
    options: &Options,
    settings: &Settings,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let mut answers = Answers::new(settings)?;
    let mut records = Records::open(flags, &answers, settings)?;
    let as_csv = settings.format == Some(Format::Csv);
    if as_csv {
        csv::header(&[records.other_columns(), answers.other_columns().into()].concat(), out)?;
    }
    let out = RefCell::new(out);
    // Flush during a long search, so that it does not hold back the results before it.
    let watch = |progress| {
        // If this write fails, so will the next, which is reported.
        let _ = out.borrow_mut().flush_now_and_then();
        (budget.watch)(progress);
    };
    let mut batch = Batch {
        flags,
        options,
        only_poses: settings.only_poses,
        purpose: if settings.only_counts || as_csv { Purpose::Count } else { Purpose::List },
        budget: Budget { watch: &watch, ..budget },
        cache: Cache::new(),
        tally: Tally::default(),
    };
    let mut worst = Exit::Solved;
    let progress_line = ProgressLine::default();
    // On a terminal, the results themselves show the progress.
    let is_watched = io::stdout().is_terminal();
    loop {
        // While more input is ready, results are buffered to save writes. Otherwise they are
        // flushed at once, since someone may be waiting for them.
        let sent = if records.has_one_ready() && !is_watched {
            out.borrow_mut().flush_now_and_then()
        } else {
            out.borrow_mut().flush()
        };
        if sent.is_err() {
            return worst.unless_failed(sent);
        }
        let Some(line) = records.next()? else { break };
        let (record, list) = match line.record() {
            Ok(record) => {
                records.review(&record)?;
                learn_of_rivals(&record, &mut records, &mut answers)?;
                let list = answers.find(&record, options.templates.is_some());
                (record, list)
            }
            Err(error) => (Record::default(), Err(error)),
        };
        let mut cells = match &list {
            Ok(Some(List::Row { others, .. })) => others.clone(),
            _ => Vec::new(),
        };
        let (exit, result) = batch.work(&record, list).unwrap_or_else(failure);
        worst = worst.max(exit);
        batch.tally.add(&result);
        let written = if as_csv {
            cells.resize(answers.other_columns().len(), String::new());
            let others = [&line.others[..], &cells].concat();
            csv::row(&records.label(&line, &record), &result, &others, &mut out.borrow_mut())
        } else {
            print_json(line.number, record, &cells, &answers, &result, &mut out.borrow_mut())
        };
        if let Err(error) = written {
            return worst.unless_failed(Err(error));
        }
        if !is_watched {
            progress_line.show(|_| format!("{} done", counted(batch.tally.records, "record")));
        }
    }
    progress_line.clear();
    // The results go out first, in case the notes share their stream.
    worst.unless_failed(out.borrow_mut().flush())?;
    batch.tally.print();
    if let Answers::HandedIn(inbox) = &answers {
        inbox.note_unused();
    }
    if settings.expects_answers && batch.tally.is_all_own_work() {
        worst = worst.max(Exit::report(&anyhow!(NOTHING_JUDGED)));
    }
    Ok(worst)
}

/// Tells the inbox this record's id. If the matching answer might belong to a later record instead,
/// reads ahead and tells the inbox all the later ids too.
fn learn_of_rivals(
    record: &Record,
    records: &mut Records<impl Description>,
    answers: &mut Answers,
) -> Result<()> {
    if let Answers::HandedIn(inbox) = answers
        && let Some(id) = record.id()
    {
        inbox.expect(&id);
        if inbox.is_open_to_claims(&id) {
            for id in records.read_ahead()? {
                inbox.expect(&id);
            }
        }
    }
    Ok(())
}

/// Prints one line of JSON: the record's own keys, then the other `cells` of the row that held its
/// answer, then the result.
fn print_json(
    number: u64,
    record: Record,
    cells: &[String],
    answers: &Answers,
    result: &RecordResult,
    out: &mut Output,
) -> Result<(), WriteError> {
    let values: Vec<_> = cells.iter().map(raw).collect();
    let mut copied = Copied(record.members);
    copied.0.retain(|(key, _)| !answers.is_under(key));
    copied.add(answers.other_columns(), &values);
    record::print(copied, number, result, out)
}

fn failure(error: anyhow::Error) -> (Exit, RecordResult) {
    let (exit, reason) = Exit::explain(&error);
    (exit, RecordResult::failed(reason))
}

struct Batch<'a, D: Description> {
    flags: &'a D,
    options: &'a Options,
    only_poses: bool,
    purpose: Purpose,
    budget: Budget<'a>,
    cache: Cache<D, Cached<'a, D::Game>>,
    tally: Tally,
}

/// What has been worked out about one puzzle.
struct Cached<'a, G: Game> {
    judge: Judge<'a, G>,
    conclusion: Option<Result<Conclusion<Summary, String>, Stopped>>,
}

impl<D: Description> Batch<'_, D> {
    /// Judges the record's `list`, or if it has none, solves or poses its puzzle.
    fn work(
        &mut self,
        record: &Record,
        list: Result<Option<List>>,
    ) -> Result<(Exit, RecordResult)> {
        let description = self.flags.with_record(record)?;
        let list = list?;
        if list.is_some() {
            self.flags.ensure_checkable(self.options.demands_best)?;
        }
        let mut cached = match self.cache.take(&description) {
            Some(cached) => cached,
            None => {
                let judge = Judge::new(description.game()?, self.options, self.budget);
                Cached { judge, conclusion: None }
            }
        };
        if self.tally.note.is_none() {
            self.tally.note = description.note(&cached.judge.game);
        }
        let result = match list {
            Some(list) => judge(&cached.judge, list),
            None if self.only_poses => {
                Ok((Exit::Solved, RecordResult::Posed { question: cached.judge.game.question() }))
            }
            None => self.solve(&mut cached),
        };
        let bytes = cached.bytes();
        self.cache.put(description, cached, bytes);
        result
    }

    fn solve(&self, cached: &mut Cached<D::Game>) -> Result<(Exit, RecordResult)> {
        let game = &cached.judge.game;
        let solve = || game.solve_from(&game.start(), self.purpose, self.budget);
        let summary = match cached.conclusion.get_or_insert_with(solve).clone()? {
            Conclusion::Solved(summary) => summary,
            Conclusion::Impossible(reason) => {
                let conclusion = JsonConclusion::Impossible { reason };
                return Ok((
                    Exit::Unsolved,
                    RecordResult::Unanswered { conclusion, solution: None },
                ));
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
        Ok((Exit::Solved, RecordResult::Unanswered { conclusion, solution }))
    }
}

fn judge(judge: &Judge<impl Game>, list: List) -> Result<(Exit, RecordResult)> {
    let (report, file) = match list {
        List::Text(text) | List::Row { answer: text, .. } => {
            (judge.judge(&mut text.as_bytes(), false)?, None)
        }
        List::File(path) => (files::judge_file(judge, &path)?, Some(path.to_string_lossy().into())),
    };
    let judgement = Judgement::new(&report, judge, file);
    Ok((Exit::for_verdict(report.passes()), RecordResult::Judged(judgement.into())))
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
