//! The Tower of Hanoi as a game.

use std::convert::Infallible;

use num_bigint::BigUint;

use super::{Code, Game, MoveError, Outline, Purpose, Summary, Target, moves_to_keep, question};
use crate::draw::{Canvas, draw_position};
use crate::hanoi::{self, Disk, EachMove, IllegalMove, Peg, Position, Puzzle, Window};
use crate::notation::{ARROW, Arrow, Names, Place, Scale, name_of, rules_meaning, state};
use crate::search::{Budget, Stopped};
use crate::solving::{Conclusion, Least};

#[derive(Clone)]
pub struct HanoiGame {
    pub puzzle: Puzzle,
    pub names: Names,
}

impl Game for HanoiGame {
    type State = Position;

    fn start(&self) -> Position {
        self.puzzle.start.clone()
    }

    // A long list is checked a sixth faster for this `inline`.
    #[inline(always)]
    fn apply(
        &self,
        position: &mut Position,
        arrow: Arrow,
        disk_or_amount: Option<u64>,
    ) -> Result<u64, MoveError> {
        let (Place::At(from), Place::At(to)) = (arrow.from, arrow.to) else {
            return Err(MoveError::new(Code::UnknownPlace, "is a move for water, not for a disk"));
        };
        let (from, to) = (Peg(from), Peg(to));
        if let Some(named) = disk_or_amount
            && let Some(top) = position.top(from)
            && named != u64::from(top.0)
            && self.puzzle.rules.allow(from, to, position.pegs())
        {
            return Err(wrong_disk(named, top));
        }
        match position.apply(from, to, self.puzzle.rules) {
            Ok(_) => Ok(0),
            Err(illegal) => Err(self.explain(illegal)),
        }
    }

    fn successors(&self, position: &Position) -> Vec<Position> {
        let mut successors = Vec::new();
        for from in Peg::all(position.pegs()).filter(|&peg| position.top(peg).is_some()) {
            for to in Peg::all(position.pegs()) {
                let mut next = position.clone();
                if next.apply(from, to, self.puzzle.rules).is_ok() {
                    successors.push(next);
                }
            }
        }
        successors
    }

    fn is_solved(&self, position: &Position) -> bool {
        *position == self.puzzle.target
    }

    fn target(&self) -> Target<Position> {
        Target::State(self.puzzle.target.clone())
    }

    fn contents(&self, position: &Position, peg: usize) -> impl Iterator<Item = u64> {
        position.stacks()[peg].iter().map(|disk| disk.0.into())
    }

    fn example(&self) -> String {
        format!("{}{ARROW}{}", self.names.peg(Peg(0)), self.names.peg(Peg(1)))
    }

    fn solve_from(
        &self,
        position: &Position,
        purpose: Purpose,
        budget: Budget,
    ) -> Result<Conclusion<Summary, String>, Stopped> {
        let rest = Puzzle { start: position.clone(), ..self.puzzle.clone() };
        let solution = hanoi::solve(&rest, budget)?;
        let len = solution.len().clone();
        let kept =
            Window::new(&solution, &BigUint::ZERO, Some(&moves_to_keep(&len, purpose).into()));
        let mut moves = Vec::new();
        let Ok(()) = kept.walk(&mut EachMove(&mut |step| {
            moves.push(Arrow::from(step));
            Ok::<(), Infallible>(())
        }));
        Ok(Conclusion::Solved(Summary {
            len,
            is_shortest: solution.is_shortest(),
            water: None,
            moves,
        }))
    }

    /// Always true: under each set of rules, every position can be reached from every other.
    fn is_possible(&self, _budget: Budget) -> Result<bool, Stopped> {
        Ok(true)
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn scale(&self) -> Scale {
        Scale(0)
    }

    fn least(&self) -> Least {
        Least::Moves
    }

    fn bytes(&self) -> usize {
        4 * self.puzzle.start.disks() + 32 * self.puzzle.start.pegs()
    }

    fn question_for_pupil(&self) -> String {
        question::hanoi(&self.puzzle, &self.names)
    }

    fn step_writer(&self) -> impl Fn(&mut Vec<u8>, Arrow, &Position) {
        |line, arrow, position| {
            self.names.push_arrow(line, arrow);
            line.extend_from_slice(b"  ");
            state::push_position(line, position);
        }
    }

    fn format_step(&self, arrow: Arrow, _position: &Position) -> String {
        self.names.arrow(arrow)
    }

    fn goal_in_words(&self) -> String {
        let Puzzle { target, rules, .. } = &self.puzzle;
        let goal = match target.tower_peg() {
            Some(peg) => format!("Move all the disks to {}", self.names.peg(peg)),
            None => {
                let position = state::format_position(target);
                format!("Reach {position}: each peg from the bottom up, with disk 1 the smallest")
            }
        };
        format!(
            "{goal}.\nA top disk may go {}, but never onto a smaller one.",
            rules_meaning(*rules)
        )
    }

    fn moves_in_words(&self) -> String {
        let (from, to) = (self.names.peg(Peg(0)), self.names.peg(Peg(1)));
        format!("To move a disk from {from} to {to}, type {from}{ARROW}{to} or {from} {to}.")
    }

    fn outline(&self) -> Outline<'_> {
        let Puzzle { start, target, .. } = &self.puzzle;
        let peg = |position: &Position| position.tower_peg().map(|peg| peg.0);
        Outline::Hanoi { disks: start.disks() as u64, start: peg(start), target: peg(target) }
    }

    fn format_state(&self, position: &Position) -> String {
        state::format_position(position)
    }

    fn draw(&self, position: &Position, canvas: &mut Canvas) {
        draw_position(canvas, position, position.disks(), &self.names);
    }

    fn draw_target(&self, canvas: &mut Canvas) {
        let target = &self.puzzle.target;
        if target.tower_peg().is_none() {
            let tallest = target.stacks().iter().map(|stack| stack.len()).max().unwrap_or(0);
            draw_position(canvas, target, tallest, &self.names);
        }
    }
}

impl HanoiGame {
    fn explain(&self, illegal: IllegalMove) -> MoveError {
        match illegal {
            IllegalMove::SamePeg => {
                MoveError::new(Code::SamePlace, "starts and ends on the same peg")
            }
            IllegalMove::EmptySource => {
                MoveError::new(Code::EmptySource, "takes from an empty peg")
            }
            IllegalMove::NotAllowed => {
                let name = name_of(&self.puzzle.rules);
                let goes = rules_meaning(self.puzzle.rules);
                let problem = format!("is not allowed: under {name} rules a disk goes {goes}");
                MoveError::new(Code::NotAllowed, problem)
            }
            IllegalMove::LargerOnSmaller { disk, under } => MoveError::new(
                Code::LargerOnSmaller,
                format!("puts disk {} on disk {}", disk.0, under.0),
            ),
        }
    }
}

fn wrong_disk(named: u64, top: Disk) -> MoveError {
    MoveError::new(Code::WrongDisk, format!("names disk {named}, but disk {} is on top", top.0))
}
