//! The pitcher puzzle as a game.

use super::{Foul, Game, Outlook, Solved, Want};
use crate::draw::{Canvas, draw_pitchers};
use crate::notation::{Arrow, Names, Place, Scale, spelled, state};
use crate::pitchers::{Amount, Answer, Least, Method, Move, Pitcher, Puzzle, Solution, Solver};
use crate::read::Vocabulary;
use crate::search::{Budget, Stopped};

#[derive(Clone)]
pub struct PitchersGame {
    pub puzzle: Puzzle,
    pub names: Names,
    pub scale: Scale,
    pub method: Method,
    pub least: Least,
}

impl Game for PitchersGame {
    type State = Vec<Amount>;

    fn start(&self) -> Vec<Amount> {
        self.puzzle.pitchers.start.clone()
    }

    #[inline]
    fn apply(
        &self,
        contents: &mut Vec<Amount>,
        arrow: Arrow,
        load: Option<u64>,
    ) -> Result<u64, Foul> {
        let (pitchers, step) = (&self.puzzle.pitchers, self.move_for(arrow)?);
        let flow = pitchers.flow(contents, step);
        if load.is_some_and(|stated| stated != flow) {
            let problem = format!("shifts {}, not the amount stated", self.scale.show(flow));
            return Err(Foul::new("wrong_amount", problem));
        }
        if !pitchers.avoid.is_empty() {
            let mut after = contents.clone();
            pitchers.apply(&mut after, step);
            if pitchers.avoids(&after) {
                let after = spelled(|line| self.push_state(line, &after));
                let problem =
                    format!("is not allowed: it leads to {after}, which is to be avoided");
                return Err(Foul::new("not_allowed", problem));
            }
        }
        Ok(pitchers.apply(contents, step))
    }

    fn is_solved(&self, contents: &Vec<Amount>) -> bool {
        self.puzzle.goal.is_met(contents)
    }

    fn contents(&self, contents: &Vec<Amount>, pitcher: usize) -> impl Iterator<Item = u64> {
        std::iter::once(contents[pitcher])
    }

    fn example(&self) -> String {
        match (self.names.all(), self.puzzle.pitchers.closed) {
            ([a, b, ..], false) => format!("fill {a}, pour {a} into {b}, empty {b}"),
            ([a, b, ..], true) => format!("pour {a} into {b}"),
            (names, _) => format!("fill {0}, empty {0}", names[0]),
        }
    }

    fn solve_from(&self, contents: &Vec<Amount>, want: Want, budget: Budget) -> Solved {
        let mut rest = self.puzzle.clone();
        rest.pitchers.start.clone_from(contents);
        let answer = match want {
            Want::Hint => self.solver(budget).solve_quickly(&rest)?,
            Want::List => self.solver(budget).solve(&rest)?,
        };
        Ok(match answer {
            Answer::Solved(solution) => {
                let wanted =
                    solution.moves(&rest.pitchers).take(want.moves_of(&solution.len().into()));
                Outlook::Solvable {
                    len: solution.len().into(),
                    is_shortest: solution.slack == 0,
                    water: self.water(&solution),
                    moves: wanted.map(Arrow::from).collect(),
                }
            }
            Answer::Impossible(obstacle) => Outlook::Impossible { reason: self.reason(obstacle) },
        })
    }

    fn is_possible(&self, budget: Budget) -> Result<bool, Stopped> {
        self.solver(budget).is_possible(&self.puzzle)
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn goal_in_words(&self) -> String {
        let mut words = format!("{}.", self.goal());
        for pattern in &self.puzzle.pitchers.avoid {
            words += &format!(" Never leave {}.", self.pattern(pattern));
        }
        words + "\nA pour goes on until one pitcher is empty or the other is full."
    }

    fn moves_in_words(&self) -> String {
        match (self.names.all(), self.puzzle.pitchers.closed) {
            ([a, b, ..], false) => format!("To move, type fill {a}, empty {a}, or pour {a} {b}."),
            ([a, b, ..], true) => {
                format!("To move, type pour {a} {b}. There is no tap and no drain.")
            }
            ([a], false) => format!("To move, type fill {a} or empty {a}."),
            _ => "There is no tap, no drain, and nowhere to pour.".into(),
        }
    }

    fn vocabulary(&self) -> Vocabulary<'_> {
        let (names, caps) = (&self.names, &self.puzzle.pitchers.caps);
        Vocabulary { names, scale: self.scale, caps, disks: 0, start: None, target: None }
    }

    fn push_state(&self, line: &mut Vec<u8>, contents: &Vec<Amount>) {
        state::push_contents(line, contents, self.scale);
    }

    fn draw(&self, contents: &Vec<Amount>, canvas: &mut Canvas) {
        draw_pitchers(canvas, &self.puzzle.pitchers.caps, contents, &self.names, self.scale);
    }
}

impl PitchersGame {
    /// The total of a solution that uses the least water.
    pub fn water(&self, solution: &Solution) -> Option<String> {
        solution.water.map(|water| self.scale.show(water))
    }

    fn solver<'a>(&self, budget: Budget<'a>) -> Solver<'a> {
        Solver { method: self.method, least: self.least, budget, trace: None }
    }

    #[inline]
    fn move_for(&self, arrow: Arrow) -> Result<Move, Foul> {
        let not_allowed = |why: &str| Foul::new("not_allowed", format!("is not allowed: {why}"));
        match (arrow.from, arrow.to) {
            (from, to) if from == to => {
                Err(Foul::new("same_place", "starts and ends in the same place"))
            }
            (Place::At(from), Place::At(to)) => Ok(Move::Pour(Pitcher(from), Pitcher(to))),
            _ if self.puzzle.pitchers.closed => {
                Err(not_allowed("a closed puzzle has no tap and no drain"))
            }
            (Place::Tap, Place::At(to)) => Ok(Move::Fill(Pitcher(to))),
            (Place::At(from), Place::Drain) => Ok(Move::Empty(Pitcher(from))),
            _ => Err(not_allowed("the tap only fills pitchers, and the drain only empties them")),
        }
    }
}
