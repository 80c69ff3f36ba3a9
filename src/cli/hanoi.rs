//! `puzzles hanoi`

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use num_bigint::BigUint;

use super::help::LAYOUT;
use super::shared::{INSTEAD, SHOW, Shared, template, with_details};
use super::task::{Command, Task};
use crate::draw::MAX_PICTURED_DISKS;
use crate::exit::Exit;
use crate::figure::ensure_few_states;
use crate::game::HanoiGame;
use crate::hanoi::{self, EachMove, Solution, Window};
use crate::notation::{Template, Templates};
use crate::output::Output;
use crate::print::hanoi::{LinePrinter, WindowPrinter, template_for};
use crate::print::{self, Format, conclusion, note, trace};
use crate::search::Budget;
use crate::setup::{Description, HanoiDescription, NoDisks, values};
use crate::terminal::{self, animate_solution};
use crate::text::{Excerpt, Quoted};

const EXAMPLES: &str = "\
Examples:
  puzzles hanoi 3                             a->c, a->b, c->b, ...
  puzzles hanoi 4 4 --format picture          four pegs, drawn
  puzzles hanoi --from 3//2,1 --to 2,1//3     between any two positions
  puzzles hanoi 64 --at 1000000000            after a billion moves
  puzzles hanoi 3 --check answers/*           judge other people's moves
  puzzles hanoi 4..7 --generate 30 --moves 9  make puzzles of nine moves";

/// Up to this many disks, printing move by move takes less time than starting the program.
const FEW_DISKS: usize = 10;

/// What the shared flags mean for this puzzle.
const DETAILS: &[(&str, &str)] = &[
    ("format", "The default is moves. See 'puzzles help output' and 'figures'."),
    (
        "template",
        "The fields are {n}, {from}, {to}, {state} and {disk}.\n\
         Write {{ and }} for braces, \\t for a tab and \\\\ for a backslash.\n\
         With --check or --batch, it is the only wording that is read. The\n\
         list may open with its number of moves.",
    ),
    ("trace", "It shows the recursion's calls, so it is not for a puzzle that needs\na search."),
];

#[derive(clap::Args)]
#[command(
    before_long_help = EXAMPLES,
    help_template = LAYOUT,
    after_help = "See --help for examples, --generate, --optimal, --names, --trace and the rest.",
    after_long_help = "'puzzles --help' lists the topics of the reference.",
    mut_args = |arg| with_details(arg, DETAILS),
    disable_help_flag = true,
    allow_negative_numbers = true
)]
pub struct Args {
    #[command(flatten)]
    description: HanoiDescription,

    #[command(flatten)]
    shared: Shared,

    /// Leave out the first K moves, without making them
    ///
    /// With --count, the moves that are left are counted.
    #[arg(long, value_name = "K", value_parser = values::whole, help_heading = SHOW)]
    skip: Option<BigUint>,

    /// Stop after N moves
    #[arg(long, value_name = "N", value_parser = values::whole, help_heading = SHOW)]
    #[arg(hide_short_help = true)]
    take: Option<BigUint>,

    /// Only the position after K moves
    ///
    /// It may also be had as a picture, or as svg.
    #[arg(long, value_name = "K", value_parser = values::whole, help_heading = INSTEAD)]
    at: Option<BigUint>,
}

impl Command for Args {
    type Description = HanoiDescription;

    const USUAL_FORMAT: Format = Format::Moves;

    fn shared(&self) -> &Shared {
        &self.shared
    }

    fn description(&self) -> &HanoiDescription {
        &self.description
    }

    fn templates(&self) -> Result<Option<Templates>> {
        Ok(template("--template", &self.shared.template, Template::DISK)?.map(Templates::only))
    }

    fn own_tasks(&self) -> Vec<Task<'_>> {
        let Some(moves) = &self.at else { return Vec::new() };
        vec![Task::Own {
            flag: "--at",
            formats: &[Format::Picture, Format::Svg, Format::Json],
            run: Box::new(|budget, out| self.at(moves, budget, out)),
        }]
    }

    fn ensure_flags_fit(&self, task: &Task) -> Result<()> {
        ensure!(
            !(self.shared.trace && self.shared.animate),
            "--trace and --animate would draw over each other; drop one"
        );
        for (flag, value) in [("--skip", &self.skip), ("--take", &self.take)] {
            if value.is_some() {
                ensure!(
                    task.has_one_solution(),
                    "{flag} cuts one solution, and does not go with {}; drop one",
                    task.flag()
                );
                ensure!(self.at.is_none(), "--at shows one position, not a window; drop {flag}");
            }
        }
        Ok(())
    }

    /// If only the number of disks is missing, the user is asked for it.
    fn game(&self) -> Result<HanoiGame> {
        let game = match self.description.game() {
            Err(error) if error.is::<NoDisks>() => self.with_disks_asked_for()?.game()?,
            game => game?,
        };
        let (shared, disks) = (&self.shared, game.puzzle.start.disks());
        if shared.format == Some(Format::Dot) {
            // The positions are counted by formula, because exploring even 10,000 very large ones
            // would fill the memory.
            ensure_few_states(game.puzzle.start.pegs().saturating_pow(disks as u32))?;
        }
        let is_drawn = matches!(shared.format, Some(Format::Picture | Format::Svg));
        if shared.animate || shared.play || is_drawn {
            let instead = if shared.play {
                "play with fewer"
            } else if shared.animate {
                "replace --animate with --format steps"
            } else if shared.question || self.at.is_some() {
                "drop --format"
            } else {
                "use --format steps"
            };
            values::within(disks, &format!("disks in a picture; {instead}"), MAX_PICTURED_DISKS)
                .with_context(|| format!("cannot draw {disks} disks"))?;
        }
        Ok(game)
    }

    fn list(&self, format: Format, budget: Budget, out: &mut Output) -> Result<Exit> {
        let (game, solution) = self.solve(budget)?;
        let template = match self.templates()? {
            Some(templates) => Some(templates.usual),
            None => template_for(format),
        };
        match template {
            Some(template) if self.is_short_and_plain(&game) => {
                let start = game.puzzle.start;
                let mut printer =
                    LinePrinter::new(&template, &game.names, start, &BigUint::ZERO, out);
                solution.walk(&mut printer)?;
            }
            _ => self.print_window(&game, &solution, template, format, out)?,
        }
        Ok(Exit::Success)
    }

    fn animate(&self, delay: Duration, budget: Budget, out: &mut Output) -> Result<Exit> {
        let (game, solution) = self.solve(budget)?;
        let window = self.window(&solution);
        if !self.is_empty(&window) {
            let counts = (window.skipped.clone(), solution.len());
            animate_solution(&game, window.start(), counts, delay, out, |play| {
                window.walk(&mut EachMove(&mut |step| play(step.into())))
            })?;
        }
        Ok(Exit::Success)
    }

    fn count(&self, budget: Budget, out: &mut Output) -> Result<Exit> {
        let (game, solution) = self.solve(budget)?;
        let window = self.window(&solution);
        if self.shared.trace {
            trace::calls_alone(&window, &game.names)?;
        }
        conclusion::count(&window.len, None, self.shared.as_json(), out)?;
        Ok(Exit::Success)
    }
}

impl Args {
    /// Whether the list can go straight from the recursion to the printer.
    fn is_short_and_plain(&self, game: &HanoiGame) -> bool {
        let is_whole = self.skip.is_none() && self.take.is_none();
        game.puzzle.start.disks() <= FEW_DISKS && is_whole && !self.shared.trace
    }

    /// Prints a long list, a part of one, a traced one, or with no `template` a drawn one.
    fn print_window(
        &self,
        game: &HanoiGame,
        solution: &Solution,
        template: Option<Template>,
        format: Format,
        out: &mut Output,
    ) -> Result<()> {
        let window = self.window(solution);
        let printer = WindowPrinter::new(game, &window, self.shared.trace, out);
        match template {
            // An empty window still gets its frame, since an empty file is not valid SVG.
            None if format == Format::Svg => printer.frames(out),
            _ if self.is_empty(&window) => Ok(()),
            None => printer.pictures(out),
            Some(template) => printer.lines(&template, out),
        }
    }

    fn at(&self, moves: &BigUint, budget: Budget, out: &mut Output) -> Result<Exit> {
        let (game, solution) = self.solve(budget)?;
        ensure!(
            moves <= solution.len(),
            "--at {} is past the end; use a number from 0 to {}",
            Excerpt(&moves.to_string()),
            Excerpt(&solution.len().to_string())
        );
        if self.shared.trace {
            trace::calls_alone(&Window::new(&solution, &BigUint::ZERO, Some(moves)), &game.names)?;
        }
        let position = Window::new(&solution, moves, None).start();
        print::hanoi::position(&game, position, moves, self.shared.format, out)?;
        Ok(Exit::Success)
    }

    fn solve(&self, budget: Budget) -> Result<(HanoiGame, Solution)> {
        let game = self.game()?;
        ensure!(
            !(self.shared.trace && hanoi::needs_search(&game.puzzle)),
            "--trace shows the recursion's calls, but this puzzle is solved by search; drop \
             --trace, or use three pegs, or a whole tower under the classic rules"
        );
        let solution =
            hanoi::solve(&game.puzzle, budget).context("no formula is known for this puzzle")?;
        if game.puzzle.start == game.puzzle.target && self.at.is_none() {
            note("note: the start is already the target, so there are no moves");
        }
        Ok((game, solution))
    }

    fn window<'a>(&self, solution: &'a Solution) -> Window<'a> {
        Window::new(solution, self.skip.as_ref().unwrap_or(&BigUint::ZERO), self.take.as_ref())
    }

    /// Whether `--skip` or `--take` leaves nothing, so that not even the start is drawn.
    fn is_empty(&self, window: &Window) -> bool {
        window.len == BigUint::ZERO && (self.skip.is_some() || self.take.is_some())
    }

    fn with_disks_asked_for(&self) -> Result<HanoiDescription> {
        ensure!(
            self.shared.check.is_empty(),
            "--check needs the number of disks; put it first, as in 'puzzles hanoi 3 --check FILE'"
        );
        let prompt = |text: &str| {
            if io::stdin().is_terminal() {
                print::to_stderr(text);
            }
        };
        prompt("Number of steps in Hanoi>> ");
        let Some(line) = terminal::read_line()?.filter(|line| !line.is_empty()) else {
            // Ctrl-D leaves the cursor after the prompt.
            prompt("\n");
            bail!("no number of disks was given; try 'puzzles hanoi 3'");
        };
        let mut description = self.description.clone();
        description.disks = Some(line.parse().with_context(|| format!("DISKS {}", Quoted(&line)))?);
        Ok(description)
    }
}
