//! The arguments of `puzzles pitchers`, and the puzzle they describe.

use anyhow::{Context, Result, bail, ensure};

use super::decimal::{self, Decimal};
use crate::cli::shared::{Shared, Task};
use crate::cli::{help, values};
use crate::names::Names;
use crate::pitchers::{Amount, Goal, Group, Holder, MAX_PITCHERS, Method, Pitcher, Pitchers};
use crate::print::pitchers::LOAD;
use crate::print::{Format, Scale};
use crate::text::{Quoted, counted};

#[derive(clap::Args)]
#[command(
    before_long_help = help::PITCHERS_EXAMPLES,
    help_template = help::LAYOUT,
    after_help = "See --help for examples, --delay, --method, --trace and --max-memory.",
    after_long_help = help::EXIT_CODES,
    disable_help_flag = true
)]
pub struct Args {
    /// The capacities, such as 3,5 or 1.5,4
    #[arg(long, value_name = "LIST", help_heading = help::PUZZLE)]
    caps: String,

    /// The amount to measure
    #[arg(long, value_name = "X", help_heading = help::PUZZLE)]
    goal: Option<String>,

    /// Where: one, some, all, or names such as a,c
    ///
    /// In any one pitcher, in any combination, as the total, or in these.
    /// [default: one if the goal fits in a pitcher, otherwise some]
    #[arg(long = "in", value_name = "WHERE", help_heading = help::PUZZLE, verbatim_doc_comment)]
    holder: Option<String>,

    /// In place of --goal, the contents to reach: 4,4,_
    ///
    /// _ stands for any amount.
    #[arg(long, value_name = "LIST", help_heading = help::PUZZLE)]
    to: Option<String>,

    /// The contents at the start [default: empty]
    #[arg(long, value_name = "LIST", help_heading = help::PUZZLE)]
    from: Option<String>,

    /// No tap or drain; by default the largest starts full
    #[arg(long, help_heading = help::PUZZLE)]
    closed: bool,

    #[command(flatten)]
    pub shared: Shared,

    /// Each amount that can be measured, and its moves
    #[arg(long, help_heading = help::INSTEAD)]
    amounts: bool,

    /// Only the verdict
    #[arg(short, long, help_heading = help::INSTEAD)]
    quiet: bool,

    /// Arithmetic needs an empty start, a tap, and a goal in one pitcher
    #[arg(long, default_value = "auto", help_heading = help::SEARCH)]
    #[arg(hide_short_help = true, ignore_case = true)]
    method: MethodFlag,

    /// Follow the search on standard error
    #[arg(long, help_heading = help::SEARCH, hide_short_help = true)]
    pub trace: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodFlag {
    Auto,
    Search,
    Arithmetic,
}

/// The tasks that only pitchers have.
pub enum Own {
    Amounts,
    Quiet,
}

/// The flags that describe the puzzle, parsed.
pub struct Given {
    pub pitchers: Pitchers,
    pub names: Names,
    pub scale: Scale,
    pub holder: Option<Holder>,
    /// `None` with `--amounts`.
    pub goal: Option<Goal>,
}

impl Args {
    pub fn task(&self) -> Result<Task<'_, Own>> {
        let own = [
            self.amounts.then_some(("--amounts", &[][..], Own::Amounts)),
            self.quiet.then_some(("-q", &[][..], Own::Quiet)),
        ];
        let task = self.shared.task(own.into_iter().flatten(), Format::Steps, LOAD)?;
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
        Ok(task)
    }

    pub fn given(&self) -> Result<Given> {
        let caps = values::of("--caps", &self.caps, |text| {
            let caps = decimal::list(text, Decimal::parse)?;
            values::within(caps.len(), "pitchers", MAX_PITCHERS).and(Ok(caps))
        })?;
        let names = self.shared.names(caps.len(), "pitcher")?;
        let from = values::maybe("--from", &self.from, |text| {
            one_each(decimal::list(text, Decimal::parse)?, &names)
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

    pub fn method(&self, given: &Given) -> Result<Method> {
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
                    "--method arithmetic needs an empty start, a tap and a drain, and the goal \
                     in one pitcher (--in one, or one name); use --method auto"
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
        decimal::list(text, |item| (item != "_").then(|| Decimal::parse(item)).transpose())?;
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
