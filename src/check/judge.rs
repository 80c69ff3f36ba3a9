//! Replays a list, and gives the verdict.

use std::cell::OnceCell;
use std::io::Read;

use num_bigint::BigUint;
use thiserror::Error;

use super::decode::ReadError;
use super::phrase::{Claim, Grammar, Spot};
use super::read::{Skipped, Unreadable, read};
use crate::names::Names;
use crate::pitchers::Unsolved;
use crate::text::Excerpt;

/// What the judge needs of a puzzle.
pub trait Game {
    type State: PartialEq;

    fn grammar(&self) -> Grammar<'_>;

    fn start(&self) -> Self::State;

    /// `made` is the number of moves before this one.
    fn play(&self, state: &mut Self::State, claim: &Claim, made: u64) -> Result<(), Foul>;

    fn is_solved(&self, state: &Self::State) -> bool;

    /// What a formula or a brief search makes of the puzzle from `state` on.
    fn outlook(&self, state: &Self::State) -> Outlook;

    fn is_possible(&self) -> Result<bool, Unsolved>;
}

#[derive(Clone, Debug)]
pub enum Outlook {
    Solvable { moves: BigUint, is_shortest: bool, first: Option<String> },
    Impossible,
    Unknown,
}

impl Outlook {
    pub fn moves(&self) -> Option<&BigUint> {
        match self {
            Self::Solvable { moves, .. } => Some(moves),
            _ => None,
        }
    }
}

/// An illegal move.
#[derive(Debug)]
pub struct Foul {
    /// For programs to tell the kinds apart.
    pub code: &'static str,
    pub reason: String,
}

impl Foul {
    /// `problem` goes on from the move, as in `a->b` "puts disk 2 on disk 1".
    #[cold]
    pub(super) fn new(code: &'static str, claim: &Claim, names: &Names, problem: &str) -> Self {
        let (from, to) = (spelled(claim.from, names), spelled(claim.to, names));
        Self { code, reason: format!("{from}->{to} {problem}.") }
    }

    /// `numbers` are those that the puzzle would have taken, as in "1 to 3".
    #[cold]
    pub(super) fn unknown_place(
        claim: &Claim,
        spot: Spot,
        names: &Names,
        noun: &str,
        numbers: &str,
    ) -> Self {
        let mut known = names.summary();
        if let Spot::Numbered(_) = spot {
            known += &format!(", or {numbers}");
        }
        let problem =
            format!("names {}, which is no {noun}; the {noun}s are {known}", spelled(spot, names));
        Self::new("unknown_place", claim, names, &problem)
    }
}

fn spelled(spot: Spot, names: &Names) -> String {
    match spot {
        Spot::Named(index) => names.all()[usize::from(index)].clone(),
        Spot::Numbered(number) => number.to_string(),
        Spot::Tap => "tap".into(),
        Spot::Drain => "drain".into(),
        Spot::Unknown(word) => Excerpt(word).to_string(),
    }
}

#[derive(Debug)]
pub enum Verdict {
    Solved,
    /// The list says so, and is right.
    Impossible,
    Unfinished {
        from_here: Outlook,
        said_impossible: bool,
    },
    Illegal {
        line: u64,
        foul: Foul,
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

/// Why a list got no verdict.
#[derive(Debug, Error)]
pub enum Unjudged {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot tell whether the puzzle is impossible, as the list says")]
    Unsolved(#[from] Unsolved),
}

/// Judges any number of lists, solving the puzzle at most once.
pub struct Judge<G> {
    game: G,
    from_start: OnceCell<Outlook>,
    is_possible: OnceCell<Result<bool, Unsolved>>,
}

impl<G: Game> Judge<G> {
    pub fn new(game: G) -> Self {
        Self { game, from_start: OnceCell::new(), is_possible: OnceCell::new() }
    }

    /// This tool's own answer.
    pub fn own_answer(&self) -> &Outlook {
        self.from_start.get_or_init(|| self.game.outlook(&self.game.start()))
    }

    pub fn judge(&self, list: impl Read) -> Result<Report, Unjudged> {
        let game = &self.game;
        let (mut state, mut moves, mut illegal) = (game.start(), 0, None);
        let remarks = read(
            list,
            game.grammar(),
            #[inline(always)]
            |claim, line| match game.play(&mut state, claim, moves) {
                Ok(()) => {
                    moves += 1;
                    true
                }
                Err(foul) => {
                    illegal = Some(Verdict::Illegal { line, foul });
                    false
                }
            },
        )?;

        let said_impossible = remarks.says_impossible && moves == 0;
        let verdict = if let Some(problem) = illegal.or(remarks.unreadable.map(Verdict::Unreadable))
        {
            problem
        } else if said_impossible && !(*self.is_possible.get_or_init(|| game.is_possible()))? {
            Verdict::Impossible
        } else if !said_impossible && game.is_solved(&state) {
            Verdict::Solved
        } else {
            let from_here = match self.own_answer() {
                Outlook::Impossible => Outlook::Impossible,
                from_start if state == game.start() => from_start.clone(),
                _ => game.outlook(&state),
            };
            Verdict::Unfinished { from_here, said_impossible }
        };
        let skipped = remarks.before.into_iter().chain(remarks.after).collect();
        Ok(Report { verdict, moves, skipped })
    }
}
