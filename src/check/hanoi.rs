//! The Tower of Hanoi, as the judge sees it.

use super::judge::{Foul, Game, Outlook};
use super::phrase::{Claim, Dialect, Grammar, Spot};
use crate::hanoi::{self, Illegal, Peg, Position, Puzzle, Rules};
use crate::names::Names;
use crate::pitchers::Unsolved;
use crate::search::Budget;

pub struct HanoiGame<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub budget: Budget<'a>,
}

#[derive(PartialEq)]
pub struct State {
    position: Position,
    /// What the list calls the first peg, if it numbers them.
    first_number: u8,
}

impl Game for HanoiGame<'_> {
    type State = State;

    fn grammar(&self) -> Grammar<'_> {
        Grammar { dialect: Dialect::Hanoi, names: self.names }
    }

    fn start(&self) -> State {
        State { position: self.puzzle.start.clone(), first_number: 1 }
    }

    #[inline(always)]
    fn play(&self, state: &mut State, claim: &Claim, made: u64) -> Result<(), Foul> {
        if made == 0 {
            state.first_number = self.first_number(claim);
        }
        self.replay(state, claim)
    }

    fn is_solved(&self, state: &State) -> bool {
        state.position == self.puzzle.target
    }

    fn outlook(&self, state: &State) -> Outlook {
        let rest = Puzzle { start: state.position.clone(), ..self.puzzle.clone() };
        hanoi::solve(&rest, self.budget.brief()).map_or(Outlook::Unknown, |solution| {
            let first = solution.plan.moves().next();
            Outlook::Solvable {
                moves: solution.plan.len(),
                is_shortest: solution.proven_shortest,
                first: first
                    .map(|m| format!("{}->{}", self.names.peg(m.from), self.names.peg(m.to))),
            }
        })
    }

    fn is_possible(&self) -> Result<bool, Unsolved> {
        // Under each of the rules, every position leads to every other.
        Ok(true)
    }
}

impl HanoiGame<'_> {
    /// Pegs count from 1, unless only counting from 0 makes the first move legal.
    #[cold]
    fn first_number(&self, first: &Claim) -> u8 {
        let is_legal = |&first_number: &u8| {
            self.replay(&mut State { first_number, ..self.start() }, first).is_ok()
        };
        [1, 0].into_iter().find(is_legal).unwrap_or(1)
    }

    #[inline(always)]
    fn replay(&self, state: &mut State, claim: &Claim) -> Result<(), Foul> {
        let State { position, first_number } = state;
        let peg = |spot: &Spot| match *spot {
            Spot::Named(index) => Ok(Peg(index)),
            Spot::Numbered(n) if usize::from(n.wrapping_sub(*first_number)) < position.pegs() => {
                Ok(Peg(n - *first_number))
            }
            _ => Err(self.unknown_peg(claim, *spot, *first_number)),
        };
        let (from, to) = (peg(&claim.from)?, peg(&claim.to)?);
        let is_named =
            |disk: hanoi::Disk| claim.disk.is_none_or(|named| named == u64::from(disk.0));
        match position.apply(from, to, self.puzzle.rules) {
            Ok(step) if is_named(step.disk) => Ok(()),
            Ok(hanoi::Move { disk, .. }) => Err(self.wrong_disk(claim, disk)),
            Err(Illegal::LargerOnSmaller { disk, .. }) if !is_named(disk) => {
                Err(self.wrong_disk(claim, disk))
            }
            Err(illegal) => Err(self.foul(claim, illegal)),
        }
    }

    #[cold]
    fn unknown_peg(&self, claim: &Claim, spot: Spot, first: u8) -> Foul {
        let mut numbers =
            format!("{first} to {}", self.puzzle.start.pegs() + usize::from(first) - 1);
        if spot == Spot::Numbered(0) {
            numbers += " (from 0 only if that makes the first move legal)";
        }
        Foul::unknown_place(claim, spot, self.names, "peg", &numbers)
    }

    #[cold]
    fn wrong_disk(&self, claim: &Claim, top: hanoi::Disk) -> Foul {
        let problem =
            format!("names disk {}, but disk {} is on top", claim.disk.unwrap_or_default(), top.0);
        Foul::new("wrong_disk", claim, self.names, &problem)
    }

    #[cold]
    fn foul(&self, claim: &Claim, illegal: Illegal) -> Foul {
        let (code, problem) = match illegal {
            Illegal::SamePeg => ("same_place", "starts and ends on the same peg".into()),
            Illegal::EmptySource => ("empty_source", "takes from an empty peg".into()),
            Illegal::NotAllowed if self.puzzle.rules == Rules::Cyclic => {
                ("not_allowed", "is not allowed: under cyclic rules a disk goes one peg on".into())
            }
            Illegal::NotAllowed => (
                "not_allowed",
                "is not allowed: under adjacent rules a disk goes to a neighbour".into(),
            ),
            Illegal::LargerOnSmaller { disk, under } => {
                ("larger_on_smaller", format!("puts disk {} on disk {}", disk.0, under.0))
            }
        };
        Foul::new(code, claim, self.names, &problem)
    }
}
