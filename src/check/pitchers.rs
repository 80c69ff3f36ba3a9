//! The pitcher puzzle, as the judge sees it.

use super::judge::{Foul, Game, Outlook};
use super::phrase::{Claim, Dialect, Grammar, Spot};
use crate::names::Names;
use crate::pitchers::{Amount, Answer, Move, Pitcher, Place, Puzzle, Solver, Unsolved};

pub struct PitchersGame<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub solver: Solver<'a>,
}

impl Game for PitchersGame<'_> {
    type State = Vec<Amount>;

    fn grammar(&self) -> Grammar<'_> {
        Grammar { dialect: Dialect::Pitchers, names: self.names }
    }

    fn start(&self) -> Vec<Amount> {
        self.puzzle.pitchers.start.clone()
    }

    #[inline]
    fn play(&self, contents: &mut Vec<Amount>, claim: &Claim, _made: u64) -> Result<(), Foul> {
        let pitchers = &self.puzzle.pitchers;
        let place = |spot: Spot| match spot {
            Spot::Tap => Ok(Place::Tap),
            Spot::Drain => Ok(Place::Drain),
            Spot::Named(index) => Ok(Place::Pitcher(Pitcher(index))),
            Spot::Numbered(n @ 1..) if usize::from(n) <= contents.len() => {
                Ok(Place::Pitcher(Pitcher(n - 1)))
            }
            _ => {
                let numbers = format!("1 to {}", contents.len());
                Err(Foul::unknown_place(claim, spot, self.names, "pitcher", &numbers))
            }
        };
        let foul = |code, problem| Err(Foul::new(code, claim, self.names, problem));
        let step = match (place(claim.from)?, place(claim.to)?) {
            (from, to) if from == to => {
                return foul("same_place", "starts and ends in the same place");
            }
            (Place::Pitcher(from), Place::Pitcher(to)) => Move::Pour(from, to),
            _ if pitchers.closed => {
                return foul(
                    "not_allowed",
                    "is not allowed: a closed puzzle has no tap and no drain",
                );
            }
            (Place::Tap, Place::Pitcher(to)) => Move::Fill(to),
            (Place::Pitcher(from), Place::Drain) => Move::Empty(from),
            _ => {
                return foul(
                    "not_allowed",
                    "is not allowed: the tap only fills pitchers, and the drain only empties them",
                );
            }
        };
        pitchers.apply(contents, step);
        Ok(())
    }

    fn is_solved(&self, contents: &Vec<Amount>) -> bool {
        self.puzzle.goal.is_met(contents)
    }

    fn outlook(&self, contents: &Vec<Amount>) -> Outlook {
        let mut rest = self.puzzle.clone();
        rest.pitchers.start.clone_from(contents);
        match (Solver { budget: self.solver.budget.brief(), ..self.solver }).solve(&rest) {
            Ok(Answer::Solved(solution)) => Outlook::Solvable {
                moves: solution.len().into(),
                is_shortest: solution.is_shortest,
                first: solution.moves(&rest.pitchers).next().map(|step| self.names.arrow(step)),
            },
            Ok(Answer::Impossible(_)) => Outlook::Impossible,
            Err(_) => Outlook::Unknown,
        }
    }

    fn is_possible(&self) -> Result<bool, Unsolved> {
        self.solver.is_possible(self.puzzle)
    }
}
