//! The pitcher puzzle as a game.

use super::{Code, Game, MoveError, Outline, Purpose, Summary, Target, moves_to_keep, question};
use crate::draw::{Canvas, draw_pitchers};
use crate::notation::{Arrow, Names, Place, Scale, Steps, format_obstacle, state, to_text};
use crate::pitchers::{
    Amount, Goal, Holder, Method, Move, Pattern, Pitcher, Pitchers, Puzzle, Solver,
    allowed_successors,
};
use crate::search::{Budget, Stopped};
use crate::solving::{Conclusion, Least};
use crate::text::listed;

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

    fn apply(
        &self,
        contents: &mut Vec<Amount>,
        arrow: Arrow,
        disk_or_amount: Option<u64>,
    ) -> Result<u64, MoveError> {
        let (pitchers, step) = (&self.puzzle.pitchers, self.move_for(arrow)?);
        let flow = pitchers.flow(contents, step);
        if disk_or_amount.is_some_and(|stated| stated != flow) {
            let problem = format!("shifts {}, not the amount stated", self.scale.format(flow));
            return Err(MoveError::new(Code::WrongAmount, problem));
        }
        if !pitchers.avoid.is_empty() {
            let mut after = contents.clone();
            pitchers.apply(&mut after, step);
            if pitchers.avoid.forbids(&after) {
                let after = self.format_state(&after);
                let problem =
                    format!("is not allowed: it leads to {after}, which is to be avoided");
                return Err(MoveError::new(Code::NotAllowed, problem));
            }
        }
        Ok(pitchers.apply(contents, step))
    }

    fn successors(&self, contents: &Vec<Amount>) -> Vec<Vec<Amount>> {
        let successors = allowed_successors(&self.puzzle.pitchers, &contents[..].into());
        successors.iter().map(|(_, next)| next.to_vec()).collect()
    }

    fn is_solved(&self, contents: &Vec<Amount>) -> bool {
        self.puzzle.goal.is_met(contents)
    }

    fn target(&self) -> Target<Vec<Amount>> {
        if let Goal::Contents(pattern) = &self.puzzle.goal {
            let caps = &self.puzzle.pitchers.caps;
            let contents: Vec<Amount> = pattern.iter().flatten().copied().collect();
            let fits = contents.iter().zip(caps).all(|(amount, cap)| amount <= cap);
            if contents.len() == caps.len() && fits {
                return Target::State(contents);
            }
        }
        Target::Words(self.format_goal())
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

    fn solve_from(
        &self,
        contents: &Vec<Amount>,
        purpose: Purpose,
        budget: Budget,
    ) -> Result<Conclusion<Summary, String>, Stopped> {
        let mut rest = self.puzzle.clone();
        rest.pitchers.start = contents.clone();
        let solution = match self.solver(budget).solve(&rest)? {
            Conclusion::Solved(solution) => solution,
            Conclusion::Impossible(obstacle) => {
                return Ok(Conclusion::Impossible(format_obstacle(
                    obstacle,
                    &self.names,
                    self.scale,
                )));
            }
        };
        let len = solution.len().into();
        let kept = solution.moves(&rest.pitchers).take(moves_to_keep(&len, purpose));
        Ok(Conclusion::Solved(Summary {
            len,
            is_shortest: solution.slack == 0,
            water: solution.water,
            moves: kept.map(Arrow::from).collect(),
        }))
    }

    fn is_possible(&self, budget: Budget) -> Result<bool, Stopped> {
        self.solver(budget).is_possible(&self.puzzle)
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn scale(&self) -> Scale {
        self.scale
    }

    fn least(&self) -> Least {
        self.least
    }

    fn bytes(&self) -> usize {
        let Pitchers { caps, avoid, .. } = &self.puzzle.pitchers;
        (16 + 8 * caps.len()) * (1 + avoid.patterns().len())
    }

    fn question_for_pupil(&self) -> String {
        let goal = self.format_goal();
        question::pitchers(&self.puzzle.pitchers, &goal, self.least, &self.names, self.scale)
    }

    fn step_writer(&self) -> impl Fn(&mut Vec<u8>, Arrow, &Vec<Amount>) {
        let steps = Steps::new(&self.names, self.scale);
        move |line, arrow, contents| steps.push(line, arrow, contents)
    }

    fn format_step(&self, arrow: Arrow, contents: &Vec<Amount>) -> String {
        let step = self.move_for(arrow).expect("solvers make only legal moves");
        let words = to_text(|line| self.names.push_words(line, step));
        format!("{words:9} ({})", self.format_state(contents))
    }

    fn goal_in_words(&self) -> String {
        format!("{}\n{}", self.format_goal(), question::HOW_POURS_END)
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

    fn outline(&self) -> Outline<'_> {
        Outline::Pitchers { caps: &self.puzzle.pitchers.caps }
    }

    fn format_state(&self, contents: &Vec<Amount>) -> String {
        state::format_contents(contents, self.scale)
    }

    fn draw(&self, contents: &Vec<Amount>, canvas: &mut Canvas) {
        draw_pitchers(canvas, &self.puzzle.pitchers.caps, contents, &self.names, self.scale);
    }
}

impl PitchersGame {
    /// The goal in words, followed by any states that must be avoided.
    pub fn format_goal(&self) -> String {
        let mut words = match &self.puzzle.goal {
            Goal::Contents(wanted) => match self.format_pattern(wanted) {
                Some(amounts) => format!("Get exactly {amounts}."),
                None => "Any amount of water will do.".into(),
            },
            Goal::Measure(amount, holder) => {
                let place = match *holder {
                    _ if self.names.all().len() == 1 => "the pitcher".into(),
                    Holder::AnyOne => "any one pitcher".into(),
                    Holder::AnySome => "one pitcher, or several together".into(),
                    Holder::These(group) if group.len() == 1 => {
                        format!("pitcher {}", self.names.group(group))
                    }
                    Holder::These(group) => format!("{} together", self.names.group(group)),
                };
                format!("Get exactly {} into {place}.", self.scale.format(*amount))
            }
        };
        for pattern in self.puzzle.pitchers.avoid.patterns() {
            words += &match self.format_pattern(pattern) {
                Some(amounts) => format!(" Never leave {amounts}."),
                None => " No move is allowed.".into(),
            };
        }
        words
    }

    /// Returns text such as `4 in a and 0 in c`, or `None` if the pattern fixes no amount.
    fn format_pattern(&self, pattern: &Pattern) -> Option<String> {
        let mut each = Vec::new();
        for (amount, name) in pattern.iter().zip(self.names.all()) {
            if let Some(amount) = *amount {
                each.push(format!("{} in {name}", self.scale.format(amount)));
            }
        }
        if each.is_empty() { None } else { Some(listed(each, "and")) }
    }

    fn solver<'a>(&self, budget: Budget<'a>) -> Solver<'a> {
        Solver { method: self.method, least: self.least, budget, trace: None }
    }

    fn move_for(&self, arrow: Arrow) -> Result<Move, MoveError> {
        let not_allowed =
            |why: &str| MoveError::new(Code::NotAllowed, format!("is not allowed: {why}"));
        match (arrow.from, arrow.to) {
            (from, to) if from == to => {
                Err(MoveError::new(Code::SamePlace, "starts and ends in the same place"))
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
