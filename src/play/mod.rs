//! `--play`: the picture, a prompt, and the player's own moves.

mod session;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};

use self::session::{LastWord, NO_SOLUTION, Next, Session};
use crate::draw::Canvas;
use crate::exit::Exit;
use crate::game::{Game, MAX_LISTED, Purpose, Summary};
use crate::grade::check::{Judge, Options, Report};
use crate::grade::print::report;
use crate::notation::to_text;
use crate::output::{Output, wants_colour};
use crate::print::picture_as_text;
use crate::search::Budget;
use crate::solving::Conclusion;
use crate::terminal::{Prompt, has_screen, read_line, screen};
use crate::text::{Escaped, counted, wrapped};

const COMMANDS: &str = "Or type hint (h), undo (u), restart, solve, impossible, help or quit.";

const HELP: &str = "hint gives the next move of a shortest solution. undo takes back a move, and \
                    restart all of them. impossible says that there is no solution, and ends the \
                    game, as quit does.";

const HELP_FOR_SOLVE: &str = " solve ends it too, and shows the rest of a shortest solution.";

/// Used when input or output is not a terminal. Scripts compare that output, so its wording is
/// fixed, and no target is drawn.
const PIPED_COMMANDS: &str = "Or type hint, undo, restart, impossible, help or quit.";

/// A game ends with the verdict that `--check` would give its moves.
pub fn run(game: impl Game, budget: Budget, out: &mut Output) -> Result<Exit> {
    let options = Options::default();
    let judge = Judge::new(game, &options, budget);
    let report = play(&judge, budget, out)?;
    out.line(report::sentence(&report, &judge))?;
    Ok(Exit::for_verdict(report.passes()))
}

/// Lets the user play until the puzzle is solved or they give up, and returns the report.
fn play<G: Game>(judge: &Judge<G>, budget: Budget, out: &mut Output) -> Result<Report<G::State>> {
    let game = &judge.game;
    let is_piped = !(io::stdin().is_terminal() && io::stdout().is_terminal());
    let (commands, more_help, target) = if is_piped {
        (PIPED_COMMANDS, "", String::new())
    } else {
        (COMMANDS, HELP_FOR_SOLVE, target_picture(game))
    };
    let briefing = format!("{}\n{}\n{commands}", game.goal_in_words(), game.moves_in_words());
    let mut session = Session { judge, state: game.start(), earlier: Vec::new() };
    let mut on_screen = if !is_piped && has_screen() {
        let more_rows = briefing.lines().count() + 5;
        let picture = picture_as_text(game, &session.state);
        screen::ensure_fits(&picture, more_rows, "--play", "try a smaller puzzle")?;
        Some(Prompt::open()?)
    } else {
        out.line(format_args!("{briefing}\n{target}"))?;
        None
    };

    let (mut message, mut last_word) = (String::new(), None);
    while last_word.is_none() && !game.is_solved(&session.state) {
        let prompt = format!("{} so far> ", counted(session.earlier.len(), "move"));
        let picture = picture_as_text(game, &session.state);
        let line = if let Some(on_screen) = &mut on_screen {
            on_screen.read_line(&frame(&briefing, &target, &picture, &message), &prompt)?
        } else {
            out.buffer().extend_from_slice(format!("{picture}{prompt}").as_bytes());
            out.flush()?;
            read_line()?
        };
        let typed = line.as_deref().unwrap_or("quit");
        if on_screen.is_none() && (is_piped || line.is_none()) {
            // No terminal has echoed the input into this output, so print it.
            out.line(Escaped(typed))?;
        }
        match session.handle(typed) {
            Next::Say(text) => message = text,
            Next::Help => message = format!("{} {HELP}{more_help}", game.moves_in_words()),
            Next::End(how) => last_word = Some(how),
        }
        if on_screen.is_none() && last_word.is_none() {
            out.line(if message.is_empty() { String::new() } else { format!("{message}\n") })?;
        }
    }

    if on_screen.is_some() || game.is_solved(&session.state) {
        drop(on_screen);
        out.line(picture_as_text(game, &session.state).trim_end())?;
    }
    if last_word == Some(LastWord::Solve) {
        print_rest(game, &session.state, budget, out)?;
    }
    let verdict = judge.verdict(&session.state, last_word == Some(LastWord::Impossible))?;
    judge.report(verdict, session.earlier.len() as u64, session.state, None)
}

/// A picture of the target, or an empty string if the goal is clear enough in words.
fn target_picture(game: &impl Game) -> String {
    let picture = to_text(|text| game.draw_target(&mut Canvas { text, in_colour: wants_colour() }));
    if picture.is_empty() { picture } else { format!("\nThe target:\n{picture}\nNow:") }
}

/// Everything shown above the prompt. The briefing already describes the target, so the target's
/// picture is included only if there is room.
fn frame(briefing: &str, target: &str, picture: &str, message: &str) -> String {
    let (columns, rows) = screen::size();
    let (briefing, message) = (wrapped(briefing, columns - 1), wrapped(message, columns - 1));
    let whole = format!("{briefing}\n{target}\n{picture}\n{message}");
    if whole.split('\n').count() < rows {
        whole
    } else {
        format!("{briefing}\n\n{picture}\n{message}")
    }
}

fn print_rest<G: Game>(game: &G, state: &G::State, budget: Budget, out: &mut Output) -> Result<()> {
    // The search may be long, and the picture should not wait for it.
    out.flush()?;
    let conclusion =
        game.solve_from(state, Purpose::List, budget).context("cannot show the rest")?;
    match conclusion {
        Conclusion::Impossible(_) => out.line(NO_SOLUTION)?,
        Conclusion::Solved(Summary { len, .. }) if len > MAX_LISTED.into() => {
            out.line(format_args!(
                "The rest is too long to show; to list it, drop --play and start --from {}.",
                game.format_state(state)
            ))?
        }
        Conclusion::Solved(Summary { is_shortest, moves, .. }) => {
            let kind = if is_shortest { "a shortest" } else { "the best known" };
            out.line(format_args!("The rest of {kind} solution:"))?;
            for arrow in moves {
                out.line(game.names().arrow(arrow))?;
            }
        }
    }
    Ok(())
}
