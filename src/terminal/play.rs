//! `--play`: the picture, a prompt, and the player's own moves.

use std::io::{self, IsTerminal};

use anyhow::Result;

use super::screen::{self, Screen, Typing};
use super::{has_screen, read_line};
use crate::check::{Judge, Numbering, Report};
use crate::game::{Game, Summary};
use crate::output::Output;
use crate::pitchers::Answer;
use crate::read::{Kind, Statement, read_typed};
use crate::text::{Escaped, Quoted, counted, wrapped};

const COMMANDS: &str = "Or type hint, undo, restart, impossible, help or quit.";

const HELP: &str = "hint gives the next move of a shortest solution. undo takes back a move, and \
                    restart all of them. impossible says that there is no solution, and ends the \
                    game, as quit does.";

/// Lets the user play until the puzzle is solved or they give up, and says how it went.
pub fn play<G: Game>(judge: &Judge<G>, out: &mut Output) -> Result<Report<G::State>> {
    let game = &judge.game;
    let mut session = Session { judge, state: game.start(), earlier: Vec::new() };
    let briefing = format!("{}\n{}\n{COMMANDS}", game.goal_in_words(), game.moves_in_words());
    let is_typed = io::stdin().is_terminal();
    let screen = if is_typed && has_screen() {
        let more_rows = briefing.lines().count() + 5;
        let picture = screen::picture(game, &session.state);
        screen::ensure_fits(&picture, more_rows, "--play", "try a smaller puzzle")?;
        Some(Screen::open(Typing::Lines)?)
    } else {
        out.line(format_args!("{briefing}\n"))?;
        None
    };

    let (mut message, mut said_impossible) = (String::new(), false);
    while !game.is_solved(&session.state) {
        let prompt = format!("{} so far> ", counted(session.earlier.len(), "move"));
        let picture = screen::picture(game, &session.state);
        let line = if let Some(screen) = &screen {
            let columns = screen::size().0 - 1;
            let (briefing, message) = (wrapped(&briefing, columns), wrapped(&message, columns));
            screen.show(format!("{briefing}\n\n{picture}\n{message}\n{prompt}"))?;
            screen.read_line()?
        } else {
            out.buffer().extend_from_slice(format!("{picture}{prompt}").as_bytes());
            out.flush()?;
            read_line()?
        };
        let typed = line.as_deref().unwrap_or("quit");
        if screen.is_none() && !(is_typed && line.is_some() && io::stdout().is_terminal()) {
            // No terminal has echoed it here.
            out.line(Escaped(typed))?;
        }
        match session.handle(typed) {
            Next::Say(answer) => message = answer,
            Next::End { is_impossible } => {
                said_impossible = is_impossible;
                break;
            }
        }
        if screen.is_none() {
            out.line(if message.is_empty() { String::new() } else { format!("{message}\n") })?;
        }
    }

    if screen.is_some() || game.is_solved(&session.state) {
        drop(screen);
        out.line(screen::picture(game, &session.state).trim_end())?;
    }
    let verdict = judge.verdict(&session.state, said_impossible)?;
    Ok(judge.report(verdict, session.earlier.len() as u64, session.state, None))
}

struct Session<'a, G: Game> {
    judge: &'a Judge<'a, G>,
    state: G::State,
    /// The state before each move.
    earlier: Vec<G::State>,
}

enum Next {
    Say(String),
    End { is_impossible: bool },
}

impl<G: Game> Session<'_, G> {
    fn handle(&mut self, typed: &str) -> Next {
        Next::Say(match typed.to_lowercase().as_str() {
            "" => String::new(),
            "quit" | "q" | "exit" => return Next::End { is_impossible: false },
            "impossible" => return Next::End { is_impossible: true },
            "help" | "?" => format!("{} {HELP}", self.judge.game.moves_in_words()),
            "hint" => self.hint(),
            "undo" => match self.earlier.pop() {
                Some(state) => {
                    self.state = state;
                    "Took back the last move.".into()
                }
                None => "There is no move to take back.".into(),
            },
            "restart" => {
                (self.state, self.earlier) = (self.judge.game.start(), Vec::new());
                "Back at the start.".into()
            }
            _ => return self.make_moves(typed),
        })
    }

    fn hint(&self) -> String {
        match self.judge.hint(&self.state) {
            Some(Answer::Solved(Summary { len, is_shortest, moves, .. })) => {
                let (next, left) = (self.judge.game.names().arrow(moves[0]), counted(len, "move"));
                format!(
                    "Try {next}. From here it takes {}{left}.",
                    if is_shortest { "" } else { "at most " }
                )
            }
            Some(Answer::Impossible(_)) => "There is no solution from here.".into(),
            None => "There is no hint: the goal is too far for a brief search.".into(),
        }
    }

    /// Makes all the moves on a line, or none.
    fn make_moves(&mut self, typed: &str) -> Next {
        let game = &self.judge.game;
        let meaning = read_typed(typed, &game.vocabulary());
        if meaning.kind < Kind::Doubt && meaning.statements == [Statement::Impossible] {
            return Next::End { is_impossible: true };
        } else if !meaning.makes_moves() {
            return Next::Say(format!(
                "{} is not a move. {}",
                Quoted(typed),
                game.moves_in_words()
            ));
        }
        let (mut state, mut earlier) = (self.state.clone(), Vec::new());
        for written in meaning.moves() {
            earlier.push(state.clone());
            let numbering = Numbering::usual(game, &[written.from, written.to]);
            if let Err(error) = numbering.apply(game, &mut state, &written) {
                return Next::Say(format!(
                    "Illegal move: {}",
                    numbering.explain(&written, &error, game.names())
                ));
            }
        }
        let message =
            if state == self.state { "That counts as a move, but changed nothing." } else { "" };
        self.state = state;
        self.earlier.append(&mut earlier);
        Next::Say(message.into())
    }
}
