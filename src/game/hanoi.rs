//! The Tower of Hanoi as a game.

use std::convert::Infallible;

use num_bigint::BigUint;

use super::{Foul, Game, Outlook, Solved, Want};
use crate::draw::{Canvas, draw_position};
use crate::hanoi::{self, Disk, EachMove, Illegal, Peg, Position, Puzzle, Window};
use crate::notation::{
    ARROW, Arrow, Names, Place, Scale, rules_meaning, rules_name, spelled, state,
};
use crate::read::Vocabulary;
use crate::search::{Budget, Stopped};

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

    #[inline(always)]
    fn apply(&self, position: &mut Position, arrow: Arrow, load: Option<u64>) -> Result<u64, Foul> {
        let (Place::At(from), Place::At(to)) = (arrow.from, arrow.to) else {
            return Err(Foul::new("unknown_place", "is a move for water, not for a disk"));
        };
        let (from, to) = (Peg(from), Peg(to));
        if let Some(named) = load
            && let Some(top) = position.top(from)
            && named != u64::from(top.0)
            && self.puzzle.rules.allow(from, to, position.pegs())
        {
            return Err(wrong_disk(named, top));
        }
        match position.apply(from, to, self.puzzle.rules) {
            Ok(_) => Ok(0),
            Err(illegal) => Err(self.foul(illegal)),
        }
    }

    fn is_solved(&self, position: &Position) -> bool {
        *position == self.puzzle.target
    }

    fn contents(&self, position: &Position, peg: usize) -> impl Iterator<Item = u64> {
        position.stacks()[peg].iter().map(|disk| disk.0.into())
    }

    fn example(&self) -> String {
        format!("{}{ARROW}{}", self.names.peg(Peg(0)), self.names.peg(Peg(1)))
    }

    fn solve_from(&self, position: &Position, want: Want, budget: Budget) -> Solved {
        let rest = Puzzle { start: position.clone(), ..self.puzzle.clone() };
        let solution = hanoi::solve(&rest, budget)?;
        let wanted =
            Window::new(&solution, &BigUint::ZERO, Some(&want.moves_of(solution.len()).into()));
        let mut moves = Vec::new();
        let Ok(()) = wanted.walk(&mut EachMove(|step| {
            moves.push(Arrow::from(step));
            Ok::<(), Infallible>(())
        }));
        let (len, is_shortest) = (solution.len().clone(), solution.is_shortest);
        Ok(Outlook::Solvable { len, is_shortest, water: None, moves })
    }

    fn is_possible(&self, _budget: Budget) -> Result<bool, Stopped> {
        Ok(self.puzzle.rules.connect_all_positions())
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn goal_in_words(&self) -> String {
        let Puzzle { target, rules, .. } = &self.puzzle;
        let goal = match target.tower_peg() {
            Some(peg) => format!("Move all the disks to {}", self.names.peg(peg)),
            None => {
                let position = spelled(|line| state::push_position(line, target));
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

    fn vocabulary(&self) -> Vocabulary<'_> {
        let Puzzle { start, target, .. } = &self.puzzle;
        let peg = |position: &Position| position.tower_peg().map(|peg| peg.0);
        let (disks, start, target) = (start.disks() as u64, peg(start), peg(target));
        Vocabulary { names: &self.names, scale: Scale(0), caps: &[], disks, start, target }
    }

    fn push_state(&self, line: &mut Vec<u8>, position: &Position) {
        state::push_position(line, position);
    }

    fn draw(&self, position: &Position, canvas: &mut Canvas) {
        draw_position(canvas, position, &self.names);
    }
}

impl HanoiGame {
    #[cold]
    fn foul(&self, illegal: Illegal) -> Foul {
        match illegal {
            Illegal::SamePeg => Foul::new("same_place", "starts and ends on the same peg"),
            Illegal::EmptySource => Foul::new("empty_source", "takes from an empty peg"),
            Illegal::NotAllowed => {
                let (name, goes) =
                    (rules_name(self.puzzle.rules), rules_meaning(self.puzzle.rules));
                let problem = format!("is not allowed: under {name} rules a disk goes {goes}");
                Foul::new("not_allowed", problem)
            }
            Illegal::LargerOnSmaller { disk, under } => {
                Foul::new("larger_on_smaller", format!("puts disk {} on disk {}", disk.0, under.0))
            }
        }
    }
}

#[cold]
fn wrong_disk(named: u64, top: Disk) -> Foul {
    Foul::new("wrong_disk", format!("names disk {named}, but disk {} is on top", top.0))
}
