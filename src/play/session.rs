//! A game in progress, and what each line that the player types does to it.

use crate::game::{Game, Summary};
use crate::grade::check::{Judge, Numbering};
use crate::grade::read::{Kind, Statement, Vocabulary, read_typed};
use crate::solving::Conclusion;
use crate::text::{Quoted, counted};

pub const NO_SOLUTION: &str = "There is no solution from here.";

pub struct Session<'a, G: Game> {
    pub judge: &'a Judge<'a, G>,
    pub state: G::State,
    /// The state before each move.
    pub earlier: Vec<G::State>,
}

pub enum Next {
    Say(String),
    Help,
    End(LastWord),
}

/// The word with which the player ends a game that is not solved.
#[derive(PartialEq)]
pub enum LastWord {
    Quit,
    Impossible,
    Solve,
}

impl<G: Game> Session<'_, G> {
    pub fn handle(&mut self, typed: &str) -> Next {
        Next::Say(match typed.to_lowercase().as_str() {
            "" => String::new(),
            "quit" | "q" | "exit" => return Next::End(LastWord::Quit),
            "impossible" => return Next::End(LastWord::Impossible),
            "solve" => return Next::End(LastWord::Solve),
            "help" | "?" => return Next::Help,
            "hint" | "h" => self.hint(),
            "undo" | "u" => match self.earlier.pop() {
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
            Some(Conclusion::Solved(Summary { len, is_shortest, moves, .. })) => {
                let (next, left) = (self.judge.game.names().arrow(moves[0]), counted(len, "move"));
                format!(
                    "Try {next}. From here it takes {}{left}.",
                    if is_shortest { "" } else { "at most " }
                )
            }
            Some(Conclusion::Impossible(_)) => NO_SOLUTION.into(),
            None => "There is no hint: the goal is too far for a brief search.".into(),
        }
    }

    /// Makes all the moves on a line, or none.
    fn make_moves(&mut self, typed: &str) -> Next {
        let game = &self.judge.game;
        let meaning = read_typed(typed, &Vocabulary::of(game));
        if meaning.kind < Kind::Doubt && meaning.statements == [Statement::Impossible] {
            return Next::End(LastWord::Impossible);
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
                    numbering.explain(&written, &error, game)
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
