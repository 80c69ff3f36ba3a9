//! `puzzles pitchers`

use anyhow::{Context, Result, bail, ensure};

use super::amounts::{self, Decimal};
use super::shared::{INSTEAD, PUZZLE, SEARCH, Shared, Task};
use super::{Exit, check, values};
use crate::check::{IMPOSSIBLE, PitchersGame, SOLVED};
use crate::names::Names;
use crate::pitchers::{
    self, Amount, Answer, Goal, Group, Holder, MAX_PITCHERS, Method, Obstacle, Pitcher, Pitchers,
    Puzzle, Solver,
};
use crate::print::ending::Ending;
use crate::print::pitchers::{LOAD, Printer};
use crate::print::{Format, Meter, Output, Scale, note};
use crate::text::{Quoted, counted};

const EXAMPLES: &str = "\
Examples:
  puzzles pitchers --caps 3,5 --goal 4                 4 in either pitcher
  puzzles pitchers --caps 3,7 --goal 10                10 in the two together
  puzzles pitchers --caps 8,5,3 --closed --to 4,4,0    share out, spilling none
  puzzles pitchers --caps 3,5 --amounts                all that can be measured
  puzzles pitchers --caps 3,5 --goal 4 --check a.txt   judge someone's moves";

#[derive(clap::Args)]
#[command(
    before_long_help = EXAMPLES,
    help_template = super::HELP_TEMPLATE,
    after_help = "See --help for examples, --delay, --method, --trace and --max-memory.",
    after_long_help = super::EXIT_CODES,
    disable_help_flag = true
)]
pub struct Args {
    /// The capacities, such as 3,5 or 1.5,4
    #[arg(long, value_name = "LIST", help_heading = PUZZLE)]
    caps: String,

    /// The amount to measure
    #[arg(long, value_name = "X", help_heading = PUZZLE)]
    goal: Option<String>,

    /// Where: one, some, all, or names such as a,c
    ///
    /// In any one pitcher, in any combination, as the total, or in these.
    /// [default: one if the goal fits in a pitcher, otherwise some]
    #[arg(long = "in", value_name = "WHERE", help_heading = PUZZLE, verbatim_doc_comment)]
    holder: Option<String>,

    /// In place of --goal, the contents to reach: 4,4,_
    ///
    /// _ stands for any amount.
    #[arg(long, value_name = "LIST", help_heading = PUZZLE)]
    to: Option<String>,

    /// The contents at the start [default: empty]
    #[arg(long, value_name = "LIST", help_heading = PUZZLE)]
    from: Option<String>,

    /// No tap or drain; by default the largest starts full
    #[arg(long, help_heading = PUZZLE)]
    closed: bool,

    #[command(flatten)]
    shared: Shared,

    /// Each amount that can be measured, and its moves
    #[arg(long, help_heading = INSTEAD)]
    amounts: bool,

    /// Only the verdict
    #[arg(short, long, help_heading = INSTEAD)]
    quiet: bool,

    /// Arithmetic needs an empty start, a tap, and a goal in one pitcher
    #[arg(long, default_value = "auto", help_heading = SEARCH, hide_short_help = true, ignore_case = true)]
    method: MethodFlag,

    /// Follow the search on standard error
    #[arg(long, help_heading = SEARCH, hide_short_help = true)]
    trace: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodFlag {
    Auto,
    Search,
    Arithmetic,
}

enum Own {
    Amounts,
    Quiet,
}

/// The flags that describe the puzzle, parsed.
struct Given {
    pitchers: Pitchers,
    names: Names,
    scale: Scale,
    holder: Option<Holder>,
    /// `None` with `--amounts`.
    goal: Option<Goal>,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let own = [
        args.amounts.then_some(("--amounts", &[][..], Own::Amounts)),
        args.quiet.then_some(("-q", &[][..], Own::Quiet)),
    ];
    let task = args.shared.task(own.into_iter().flatten(), Format::Steps, LOAD)?;
    args.refuse_clashes(&task)?;
    let given = args.given()?;
    let Given { pitchers, names, scale, .. } = &given;
    let printer = Printer::new(pitchers, names, *scale);

    let meter = Meter::new();
    // A trace is progress enough, and the two would draw over each other.
    let watch = |progress: Option<_>| meter.watch(progress.filter(|_| !args.trace));
    let trace = |event: pitchers::Event| printer.trace(event);
    let solver = Solver {
        method: args.method(&given)?,
        budget: args.shared.budget(&watch)?,
        trace: if args.trace { Some(&trace) } else { None },
    };
    let Some(goal) = given.goal.clone() else {
        return list_amounts(&given, solver, out);
    };
    let puzzle = &Puzzle { pitchers: pitchers.clone(), goal };

    match task {
        Task::Check { files, as_json } => {
            check::run(PitchersGame { puzzle, names, solver }, files, as_json, out)
        }
        Task::Own(_) => {
            let is_possible = solver.is_possible(puzzle)?;
            out.line(if is_possible { SOLVED } else { IMPOSSIBLE })?;
            Ok(if is_possible { Exit::Solved } else { Exit::Unsolved })
        }
        _ => answer(&task, solver, &printer, &Ending { puzzle, names, scale: *scale }, out),
    }
}

/// Solves the puzzle, and shows the moves and the ending that `task` calls for.
fn answer(
    task: &Task<Own>,
    solver: Solver,
    printer: &Printer,
    ending: &Ending,
    out: &mut Output,
) -> Result<Exit> {
    let as_json = matches!(task, Task::List(Format::Json));
    let has_ending =
        as_json || matches!(task, Task::List(Format::Steps | Format::Picture) | Task::Animate(_));
    let solution = match solver.solve(ending.puzzle)? {
        Answer::Solved(solution) => solution,
        Answer::Impossible(obstacle) => {
            if solver.trace.is_some() && !matches!(obstacle, Obstacle::Unreached { .. }) {
                note("note: this puzzle needs no search, so there is nothing to trace");
            }
            let text = ending.impossible(obstacle, as_json);
            if has_ending {
                out.line(text)?
            } else {
                note(text)
            }
            return Ok(Exit::Unsolved);
        }
    };
    if !solution.is_shortest {
        note("note: a shorter solution may exist; --method search insists on the shortest");
    }
    match task {
        Task::List(format) => printer.list(&solution, *format, out)?,
        Task::Template(template) => printer.lines(&solution, template, out)?,
        Task::Animate(delay) => printer.animate(&solution, *delay, out)?,
        _ => out.line(solution.len())?,
    }
    if has_ending {
        out.line(ending.solved(&solution, as_json))?;
    }
    Ok(Exit::Solved)
}

fn list_amounts(given: &Given, solver: Solver, out: &mut Output) -> Result<Exit> {
    let amounts = pitchers::amounts(&given.pitchers, given.holder, solver)?;
    out.expect(&amounts.len.into(), "1\t1\n".len())?;
    let mut all_shortest = true;
    for row in amounts.rows {
        let row = row.or_else(|unsolved| {
            out.flush().map_err(anyhow::Error::from).and(Err(unsolved.into()))
        })?;
        if all_shortest && !row.is_shortest {
            all_shortest = false;
            out.flush()?;
            let amount = given.scale.show(row.amount);
            note(format_args!(
                "note: from {amount} on, a shorter solution may exist; --method search insists on the shortest"
            ));
        }
        out.line(format_args!("{}\t{}", given.scale.show(row.amount), row.moves))?;
        out.done(1)?;
    }
    Ok(Exit::Solved)
}

impl Args {
    fn refuse_clashes(&self, task: &Task<Own>) -> Result<()> {
        let goals = [
            ("--goal", self.goal.is_some()),
            ("--to", self.to.is_some()),
            ("--amounts", self.amounts),
        ];
        match goals.iter().filter(|(_, given)| *given).collect::<Vec<_>>()[..] {
            [] => bail!(
                "there is no goal; add --goal 4, or --to with each pitcher's contents, or --amounts"
            ),
            [_] => {}
            [(one, _), (other, _), ..] => {
                bail!("{one} and {other} each say what to reach; choose one")
            }
        }
        ensure!(
            self.holder.is_none() || self.to.is_none(),
            "--in goes with --goal; --to already says where the water must be"
        );
        ensure!(
            !self.trace || !matches!(task, Task::Check { .. }),
            "--trace follows a solver, and --check only judges; drop one"
        );
        Ok(())
    }

    fn given(&self) -> Result<Given> {
        let caps = values::of("--caps", &self.caps, |text| {
            let caps = amounts::list(text, Decimal::parse)?;
            values::within(caps.len(), "pitchers", MAX_PITCHERS).and(Ok(caps))
        })?;
        let names = self.shared.names(caps.len(), "pitcher")?;
        let from = values::maybe("--from", &self.from, |text| {
            one_each(amounts::list(text, Decimal::parse)?, &names)
        })?;
        let to = values::maybe("--to", &self.to, |text| parse_target(text, &names))?;
        let goal = values::maybe("--goal", &self.goal, Decimal::parse_goal)?;

        let all = caps
            .iter()
            .chain(from.iter().flatten())
            .chain(to.iter().flatten().flatten())
            .chain(&goal);
        let scale = Scale(all.map(|amount| amount.places()).max().unwrap_or(0));
        let scaled = |amounts: &[Decimal]| -> Result<Vec<Amount>> {
            amounts.iter().map(|amount| amount.scaled(scale)).collect()
        };
        let caps = scaled(&caps)?;
        let start = match from {
            Some(from) => scaled(&from)?,
            None => usual_start(&caps, self.closed),
        };
        if let Some(index) = (0..caps.len()).find(|&index| start[index] > caps[index]) {
            let (name, held, cap) =
                (&names.all()[index], scale.show(start[index]), scale.show(caps[index]));
            bail!(
                "--from puts {held} in {name}, which holds only {cap}; start it with {cap} or less"
            );
        }
        let pitchers = Pitchers { caps, start, closed: self.closed };

        let holder =
            values::maybe("--in", &self.holder, |text| parse_holder(text, &pitchers, &names))?;
        let goal = match (goal, to) {
            (Some(amount), _) => {
                let amount = amount.scaled(scale)?.into();
                Some(Goal::Measure(
                    amount,
                    holder.unwrap_or_else(|| Holder::usual(amount, &pitchers)),
                ))
            }
            (None, Some(to)) => {
                let wanted =
                    to.iter().map(|want| want.map(|amount| amount.scaled(scale)).transpose());
                Some(Goal::Contents(wanted.collect::<Result<_>>()?))
            }
            (None, None) => None,
        };
        Ok(Given { pitchers, names, scale, holder, goal })
    }

    fn method(&self, given: &Given) -> Result<Method> {
        match self.method {
            MethodFlag::Auto => Ok(Method::Auto),
            MethodFlag::Search => Ok(Method::Search),
            MethodFlag::Arithmetic => {
                ensure!(
                    !self.trace,
                    "--trace follows a search, and --method arithmetic makes none; drop one"
                );
                let holder = match &given.goal {
                    Some(goal) => goal.as_measure().map(|(_, holder)| holder),
                    None => given.holder.or(Some(Holder::AnySome)),
                };
                ensure!(
                    holder
                        .is_some_and(|holder| Method::arithmetic_is_exact(&given.pitchers, holder)),
                    "--method arithmetic needs an empty start, a tap and a drain, and the goal in one \
                     pitcher (--in one, or one name); use --method auto"
                );
                Ok(Method::Arithmetic)
            }
        }
    }
}

/// Empty, but for the first largest pitcher of a closed puzzle.
fn usual_start(caps: &[Amount], closed: bool) -> Vec<Amount> {
    let largest = caps.iter().position(|cap| Some(cap) == caps.iter().max()).filter(|_| closed);
    caps.iter()
        .enumerate()
        .map(|(index, &cap)| if Some(index) == largest { cap } else { 0 })
        .collect()
}

fn one_each<T>(amounts: Vec<T>, names: &Names) -> Result<Vec<T>> {
    let (given, needed) = (counted(amounts.len(), "amount"), counted(names.all().len(), "pitcher"));
    ensure!(amounts.len() == names.all().len(), "{given} for {needed}; give one for each");
    Ok(amounts)
}

fn parse_target<'a>(text: &'a str, names: &Names) -> Result<Vec<Option<Decimal<'a>>>> {
    let wanted =
        amounts::list(text, |item| (item != "_").then(|| Decimal::parse(item)).transpose())?;
    ensure!(
        wanted.iter().any(Option::is_some),
        "this asks for nothing; give an amount for at least one pitcher"
    );
    one_each(wanted, names)
}

fn parse_holder(text: &str, pitchers: &Pitchers, names: &Names) -> Result<Holder> {
    match text.to_ascii_lowercase().as_str() {
        "one" => return Ok(Holder::AnyOne),
        "some" => return Ok(Holder::AnySome),
        "all" => return Ok(Holder::These(pitchers.all())),
        _ => {}
    }
    let mut group = Group::default();
    for name in values::list(text)? {
        let pitcher = names.find(name).map(Pitcher).with_context(|| {
            format!(
                "there is no pitcher {}; use one, some, all, or names among {}",
                Quoted(name),
                names.summary()
            )
        })?;
        ensure!(!group.has(pitcher), "{} appears twice; name each pitcher once", Quoted(name));
        group = group.with(pitcher);
    }
    Ok(Holder::These(group))
}
