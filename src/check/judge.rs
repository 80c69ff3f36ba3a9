//! Replays a list, and gives the verdict.

use std::cell::OnceCell;
use std::io::Read;

use anyhow::{Context, Result};

use crate::game::{Foul, Game, Outlook, Solved, Want};
use crate::notation::{ARROW, Arrow, Names, Place};
use crate::read::{Claim, Dialect, Skipped, Spot, Unreadable, read};
use crate::search::{Budget, Stopped};
use crate::text::Excerpt;

#[derive(Debug)]
pub enum Verdict {
    Solved,
    /// The list says so, and is right.
    Impossible,
    Unfinished {
        from_here: Solved,
        said_impossible: bool,
    },
    Illegal {
        line: u64,
        code: &'static str,
        reason: String,
    },
    Unreadable(Unreadable),
}

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    /// The legal moves made.
    pub moves: u64,
    pub skipped: Vec<Skipped>,
}

impl Report {
    pub fn passes(&self) -> bool {
        matches!(self.verdict, Verdict::Solved | Verdict::Impossible)
    }
}

/// Judges any number of lists, solving the puzzle at most once.
pub struct Judge<'a, G> {
    pub game: G,
    budget: Budget<'a>,
    from_start: OnceCell<Solved>,
    is_possible: OnceCell<Result<bool, Stopped>>,
}

impl<'a, G: Game> Judge<'a, G> {
    pub fn new(game: G, budget: Budget<'a>) -> Self {
        Self { game, budget, from_start: OnceCell::new(), is_possible: OnceCell::new() }
    }

    /// This tool's own answer, if a formula or a brief search gives it.
    pub fn own_answer(&self) -> &Solved {
        let solve = || self.game.solve_from(&self.game.start(), Want::Hint, self.budget.brief());
        self.from_start.get_or_init(solve)
    }

    /// What a formula or a brief search makes of the puzzle from `state` on.
    pub fn outlook(&self, state: &G::State) -> Solved {
        match self.own_answer() {
            impossible @ Ok(Outlook::Impossible { .. }) => impossible.clone(),
            from_start if *state == self.game.start() => from_start.clone(),
            _ => self.game.solve_from(state, Want::Hint, self.budget.brief()),
        }
    }

    pub fn judge(&self, list: impl Read) -> Result<Report> {
        let game = &self.game;
        let (mut state, mut moves, mut illegal, mut first_number) = (game.start(), 0, None, 1);
        let remarks = read(
            list,
            game.vocabulary(),
            #[inline(always)]
            |claim, line| {
                if moves == 0 {
                    first_number = self.first_number(claim);
                }
                match self.play(&mut state, claim, first_number) {
                    Ok(()) => moves += 1,
                    Err(Foul { code, problem }) => {
                        let [from, to] =
                            [claim.from, claim.to].map(|spot| spelled(spot, game.names()));
                        let reason = format!("{from}{ARROW}{to} {problem}.");
                        illegal = Some(Verdict::Illegal { line, code, reason });
                    }
                }
                illegal.is_none()
            },
        )?;

        let said_impossible = remarks.says_impossible && moves == 0;
        let verdict = if let Some(problem) = illegal.or(remarks.unreadable.map(Verdict::Unreadable))
        {
            problem
        } else if said_impossible && !self.is_possible()? {
            Verdict::Impossible
        } else if !said_impossible && game.is_solved(&state) {
            Verdict::Solved
        } else {
            Verdict::Unfinished { from_here: self.outlook(&state), said_impossible }
        };
        let skipped = remarks.before.into_iter().chain(remarks.after).collect();
        Ok(Report { verdict, moves, skipped })
    }

    fn is_possible(&self) -> Result<bool> {
        let is_possible = self.is_possible.get_or_init(|| self.game.is_possible(self.budget));
        is_possible.context("cannot tell whether the puzzle is impossible, as the list says")
    }

    /// Places count from 1, but pegs from 0 if only that makes the first move legal.
    fn first_number(&self, first: &Claim) -> u8 {
        let is_legal = |number| self.play(&mut self.game.start(), first, number).is_ok();
        u8::from(self.game.vocabulary().dialect != Dialect::Hanoi || is_legal(1) || !is_legal(0))
    }

    #[inline(always)]
    fn play(&self, state: &mut G::State, claim: &Claim, first_number: u8) -> Result<(), Foul> {
        let count = self.game.names().all().len();
        let place = |spot: Spot| match spot {
            Spot::Tap => Ok(Place::Tap),
            Spot::Drain => Ok(Place::Drain),
            Spot::Named(index) => Ok(Place::At(index)),
            Spot::Numbered(n) if usize::from(n.wrapping_sub(first_number)) < count => {
                Ok(Place::At(n - first_number))
            }
            _ => Err(self.unknown_place(spot, first_number)),
        };
        self.game.apply(state, Arrow { from: place(claim.from)?, to: place(claim.to)? }, claim.disk)
    }

    #[cold]
    fn unknown_place(&self, spot: Spot, first: u8) -> Foul {
        let names = self.game.names();
        let noun = if self.game.vocabulary().dialect == Dialect::Hanoi { "peg" } else { "pitcher" };
        let mut known = names.summary();
        if let Spot::Numbered(_) = spot {
            known += &format!(", or {first} to {}", names.all().len() + usize::from(first) - 1);
        }
        let spot = spelled(spot, names);
        Foul::new(
            "unknown_place",
            format!("names {spot}, which is no {noun}; the {noun}s are {known}"),
        )
    }
}

fn spelled(spot: Spot, names: &Names) -> String {
    match spot {
        Spot::Named(index) => names.place(Place::At(index)).into(),
        Spot::Numbered(number) => number.to_string(),
        Spot::Tap => names.place(Place::Tap).into(),
        Spot::Drain => names.place(Place::Drain).into(),
        Spot::Unknown(word) => Excerpt(word).to_string(),
    }
}
