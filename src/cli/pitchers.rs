//! `puzzles pitchers`

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use num_bigint::BigUint;

use super::help::LAYOUT;
use super::shared::{INSTEAD, SHOW, Shared, template, with_details};
use super::task::{Command, Run, Task};
use crate::exit::Exit;
use crate::game::{Game, PitchersGame};
use crate::notation::{Template, Templates};
use crate::output::Output;
use crate::pitchers::{self, Holder, Method, Obstacle, Solution, Solver};
use crate::print::pitchers::Printer;
use crate::print::trace::SearchTracer;
use crate::print::{AmountsPrinter, Format, conclusion, note};
use crate::search::Budget;
use crate::setup::{BadValue, Description, PitchersDescription};
use crate::solving::{Conclusion, Least};
use crate::terminal::animate_solution;

const EXAMPLES: &str = "\
Examples:
  puzzles pitchers --caps 3,5 --goal 4                4 in either one
  puzzles pitchers --caps 3,7 --goal 10               10 in both together
  puzzles pitchers --caps 8,5,3 --closed --to 4,4,0   share, spilling none
  puzzles pitchers --caps 3,5 --amounts               all they can measure
  puzzles pitchers --caps 3,5 --goal 4 --check a.txt  judge those moves
  puzzles pitchers --caps 3..9,5..15 --generate 30 --in one --moves 4..10
                                                      make puzzles to set";

/// What the shared flags mean for this puzzle.
const DETAILS: &[(&str, &str)] = &[
    ("format", "The default is steps. See 'puzzles help output' and 'figures'."),
    (
        "template",
        "The fields are {n}, {from}, {to}, {state} and {amount}.\n\
         Write {{ and }} for braces, \\t for a tab and \\\\ for a backslash.\n\
         With --check or --batch, it is the only wording that is read. The\n\
         list may open with its number of moves, or be just impossible.",
    ),
    (
        "trace",
        "It shows breadth-first search, which is then used however large the\n\
         pitchers are. It is not for --least poured or --least tap.",
    ),
    ("optimal", "With --least, the water counts first."),
    ("moves", "impossible asks for goals that fit in one pitcher, and yet cannot be\nreached."),
];

#[derive(clap::Args)]
#[command(
    before_long_help = EXAMPLES,
    help_template = LAYOUT,
    after_help = "See --help for examples, --generate, --optimal, --least, --trace and the rest.",
    after_long_help = "'puzzles --help' lists the topics of the reference.",
    mut_args = |arg| with_details(arg, DETAILS),
    disable_help_flag = true
)]
pub struct Args {
    #[command(flatten)]
    description: PitchersDescription,

    #[command(flatten)]
    shared: Shared,

    /// Another line than --template for filling, such as 'FILL({to})'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help_heading = SHOW, hide_short_help = true)]
    fill_template: Option<String>,

    /// Another line than --template for emptying, such as 'DROP({from})'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help_heading = SHOW, hide_short_help = true)]
    empty_template: Option<String>,

    /// Each amount that can be measured, and its moves
    ///
    /// It takes the place of --goal. Each amount above 0 that would be solved
    /// as a goal gets a line: the amount, a tab, and its number of moves.
    /// Without --in, several pitchers may hold one that fits in none.
    #[arg(long, help_heading = INSTEAD, verbatim_doc_comment)]
    amounts: bool,

    /// Only the verdict
    #[arg(short, long, help_heading = INSTEAD, hide_short_help = true)]
    quiet: bool,
}

impl Command for Args {
    type Description = PitchersDescription;

    const USUAL_FORMAT: Format = Format::Steps;

    fn shared(&self) -> &Shared {
        &self.shared
    }

    fn description(&self) -> &PitchersDescription {
        &self.description
    }

    fn templates(&self) -> Result<Option<Templates>> {
        let usual = template("--template", &self.shared.template, Template::AMOUNT)?;
        let fill = template("--fill-template", &self.fill_template, Template::AMOUNT)?;
        let empty = template("--empty-template", &self.empty_template, Template::AMOUNT)?;
        Ok(usual.map(|usual| Templates { usual, fill, empty }))
    }

    fn own_tasks(&self) -> Vec<Task<'_>> {
        let (mut tasks, formats) = (Vec::new(), &[Format::Json]);
        if self.amounts {
            let run: Run = Box::new(|budget, out| self.amounts(budget, out));
            tasks.push(Task::Own { flag: "--amounts", formats, run });
        }
        if self.quiet {
            let run: Run = Box::new(|budget, out| self.quiet(budget, out));
            tasks.push(Task::Own { flag: "-q", formats, run });
        }
        tasks
    }

    fn ensure_flags_fit(&self, task: &Task) -> Result<()> {
        let PitchersDescription { goal, to, method, .. } = &self.description;
        let saves_water = self.description.least() != Least::Moves;
        if self.amounts {
            ensure!(goal.is_none(), "--goal and --amounts each say what to reach; choose one");
            ensure!(to.is_none(), "--to and --amounts each say what to reach; choose one");
        }
        self.ensure_pours_have_template(task)?;
        if self.shared.trace {
            ensure!(
                !saves_water,
                "--trace follows breadth-first search, and --least makes none; drop one"
            );
            ensure!(
                *method != Method::Arithmetic,
                "--trace follows a search, and --method arithmetic makes none; drop one"
            );
        }
        match task {
            Task::Check(_) | Task::Watch(..) => {
                self.description.ensure_checkable(self.shared.optimal)?
            }
            Task::Play => ensure!(!saves_water, "--play counts moves, and not water; drop --least"),
            _ => {}
        }
        Ok(())
    }

    fn game(&self) -> Result<PitchersGame> {
        let game = self.description.game()?;
        if let Some(text) = self.description.note(&game) {
            note(format_args!("note: {text}"));
        }
        Ok(game)
    }

    fn list(&self, format: Format, budget: Budget, out: &mut Output) -> Result<Exit> {
        let game = &self.game()?;
        let Some(solution) = &self.solve(game, format, budget, out)? else {
            return Ok(Exit::Unsolved);
        };
        conclusion::note_if_unproven(solution);
        Printer { game, solution }.list(format, self.templates()?.as_ref(), out)?;
        if format.has_conclusion() {
            conclusion::solved(game, solution, self.shared.as_json(), out)?;
        }
        Ok(Exit::Success)
    }

    fn animate(&self, delay: Duration, budget: Budget, out: &mut Output) -> Result<Exit> {
        let game = &self.game()?;
        let Some(solution) = self.solve(game, Format::Picture, budget, out)? else {
            return Ok(Exit::Unsolved);
        };
        conclusion::note_if_unproven(&solution);
        let counts = (BigUint::ZERO, &solution.len().into());
        animate_solution(game, game.start(), counts, delay, out, |play| {
            solution.moves(&game.puzzle.pitchers).try_for_each(|step| play(step.into()))
        })?;
        conclusion::solved(game, &solution, false, out)?;
        Ok(Exit::Success)
    }

    fn count(&self, budget: Budget, out: &mut Output) -> Result<Exit> {
        let game = &self.game()?;
        let Some(solution) = self.solve(game, Format::Moves, budget, out)? else {
            return Ok(Exit::Unsolved);
        };
        if solution.slack > 0 {
            bail!(BadValue::PastLimit(conclusion::count_unproven(&solution)));
        }
        let water = conclusion::water_as_json(solution.water, game.scale);
        conclusion::count(solution.len(), water, self.shared.as_json(), out)?;
        Ok(Exit::Success)
    }
}

impl Args {
    fn ensure_pours_have_template(&self, task: &Task) -> Result<()> {
        let flag = match (&self.shared.template, &self.fill_template, &self.empty_template) {
            (None, Some(_), _) => "--fill-template",
            (None, _, Some(_)) => "--empty-template",
            _ => return Ok(()),
        };
        let takes_template = match task {
            Task::List(_) => self.shared.format.is_none(),
            Task::Check(_) | Task::Watch(..) | Task::Batch(..) => true,
            _ => false,
        };
        if takes_template {
            bail!(
                "{flag} goes with --template, which words the pours; add that, as in --template \
                 'POUR({{from}},{{to}})'"
            );
        }
        bail!("{flag} goes with --template, and does nothing here; drop {flag}")
    }

    fn amounts(&self, budget: Budget, out: &mut Output) -> Result<Exit> {
        let description = &self.description;
        description.ensure_consistent()?;
        let pitchers = description.pitchers()?;
        let holder = description.holder(&pitchers)?;
        description.ensure_method_applies(!holder.unwrap_or(Holder::AnySome).spreads(&pitchers))?;

        let names = description.names()?;
        let tracer = SearchTracer::new(&pitchers, &names, description.scale(), false);
        let mut rows = AmountsPrinter::new(description.scale(), self.shared.as_json(), out);
        let listed = pitchers::amounts(&pitchers, holder, self.solver(&tracer, budget), &mut rows);
        // Even if the search failed, the rows before that are right, so they are printed.
        out.flush()?;
        listed?;
        Ok(Exit::Success)
    }

    fn quiet(&self, budget: Budget, out: &mut Output) -> Result<Exit> {
        let game = self.game()?;
        let tracer = SearchTracer::new(&game.puzzle.pitchers, &game.names, game.scale, true);
        let is_possible = self.solver(&tracer, budget).is_possible(&game.puzzle)?;
        conclusion::verdict(is_possible, self.shared.as_json(), out)?;
        Ok(Exit::for_verdict(is_possible))
    }

    /// Finds the solution. If there is none, this prints why, in the way that suits `format`.
    fn solve(
        &self,
        game: &PitchersGame,
        format: Format,
        budget: Budget,
        out: &mut Output,
    ) -> Result<Option<Solution>> {
        let pitchers = &game.puzzle.pitchers;
        let tracer = SearchTracer::new(pitchers, &game.names, game.scale, true);
        match self.solver(&tracer, budget).solve(&game.puzzle)? {
            Conclusion::Solved(solution) => Ok(Some(solution)),
            Conclusion::Impossible(obstacle) => {
                let was_searched =
                    pitchers.are_small() || matches!(obstacle, Obstacle::Unreached { .. });
                if self.shared.trace && !was_searched {
                    note("note: this puzzle needs no search, so there is nothing to trace");
                }
                conclusion::impossible(game, obstacle, self.shared.as_json(), format, out)?;
                Ok(None)
            }
        }
    }

    fn solver<'a>(&self, tracer: &'a SearchTracer, budget: Budget<'a>) -> Solver<'a> {
        Solver {
            method: self.description.method,
            least: self.description.least(),
            budget,
            trace: if self.shared.trace { Some(tracer) } else { None },
        }
    }
}
