//! Both puzzles once more, sharing no code with the product, and random cases of them.

use pathfinding::prelude::{bfs, dijkstra};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::run::joined;

pub type State = Vec<u64>;

pub trait Oracle {
    /// The command line for this puzzle.
    fn args(&self) -> String;
    fn start(&self) -> State;
    /// Every move that can be written with this puzzle's places, legal or not.
    fn moves(&self) -> Vec<String>;
    /// The state after a move, or the code for what is wrong with it.
    fn play(&self, state: &State, step: &str) -> Result<State, &'static str>;
    fn is_goal(&self, state: &State) -> bool;
    /// As `--from` takes it.
    fn format_state(&self, state: &State) -> String;

    /// The shortest list that a breadth-first search meets first.
    fn solve_from(&self, start: &State) -> Option<Vec<String>> {
        let moves = self.moves();
        let next = |state: &State| {
            moves.iter().filter_map(|step| self.play(state, step).ok()).collect::<Vec<_>>()
        };
        let path = bfs(start, next, |state| self.is_goal(state))?;
        let between = |pair: &[State]| {
            moves.iter().find(|step| self.play(&pair[0], step).as_ref() == Ok(&pair[1]))
        };
        path.windows(2).map(|pair| between(pair).cloned()).collect()
    }

    fn is_solved_by(&self, list: &str) -> bool {
        let end = list.lines().try_fold(self.start(), |state, step| self.play(&state, step));
        end.is_ok_and(|state| self.is_goal(&state))
    }
}

fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

pub fn index(letter: &str) -> usize {
    usize::from(letter.as_bytes()[0] - b'a')
}

fn pairs(places: usize) -> impl Iterator<Item = String> {
    (0..places * places)
        .map(move |pair| format!("{}->{}", letter(pair / places), letter(pair % places)))
}

/// A state is the peg of each disk, smallest first.
#[derive(Clone, Debug)]
pub struct Hanoi {
    pub pegs: usize,
    pub rules: &'static str,
    pub start: State,
    pub target: State,
}

impl Hanoi {
    pub fn position(&self, state: &State) -> String {
        let stack =
            |peg| joined((1..=state.len()).rev().filter(|disk| state[disk - 1] == peg as u64), ",");
        joined((0..self.pegs).map(stack), "/")
    }
}

impl Oracle for Hanoi {
    fn args(&self) -> String {
        let (from, to) = (self.position(&self.start), self.position(&self.target));
        format!("hanoi --rules {} --from {from} --to {to}", self.rules)
    }

    fn start(&self) -> State {
        self.start.clone()
    }

    fn moves(&self) -> Vec<String> {
        pairs(self.pegs).collect()
    }

    fn play(&self, state: &State, step: &str) -> Result<State, &'static str> {
        let (from, to) = step.split_once("->").map(|(from, to)| (index(from), index(to))).unwrap();
        let top = |peg| state.iter().position(|&place| place == peg as u64);
        match (self.rules, top(from), top(to)) {
            _ if from == to => Err("same_place"),
            ("adjacent", ..) if from.abs_diff(to) != 1 => Err("not_allowed"),
            ("cyclic", ..) if (from + 1) % self.pegs != to => Err("not_allowed"),
            (_, None, _) => Err("empty_source"),
            (_, Some(disk), Some(under)) if under < disk => Err("larger_on_smaller"),
            (_, Some(disk), _) => Ok([&state[..disk], &[to as u64], &state[disk + 1..]].concat()),
        }
    }

    fn is_goal(&self, state: &State) -> bool {
        *state == self.target
    }

    fn format_state(&self, state: &State) -> String {
        self.position(state)
    }
}

pub fn any_hanoi() -> impl Strategy<Value = Hanoi> {
    let rules = select(&["classic", "classic", "adjacent", "cyclic"]);
    (3..=4usize, 1..=5usize, rules).prop_flat_map(|(pegs, disks, rules)| {
        let peg = 0..pegs as u64;
        let state = prop_oneof![vec(peg.clone(), disks), peg.prop_map(move |peg| vec![peg; disks])];
        (state.clone(), state).prop_map(move |(start, target)| Hanoi { pegs, rules, start, target })
    })
}

#[derive(Clone, Debug)]
pub enum Goal {
    One(u64),
    Some(u64),
    Together(u64, Vec<usize>),
    Contents(Pattern),
}

type Pattern = Vec<Option<u64>>;

fn fits(pattern: &Pattern, state: &State) -> bool {
    pattern.iter().zip(state).all(|(want, held)| want.is_none_or(|n| n == *held))
}

fn format_pattern(pattern: &Pattern) -> String {
    joined(pattern.iter().map(|want| want.map_or("_".into(), |n| n.to_string())), ",")
}

#[derive(Clone, Debug)]
pub struct Pitchers {
    pub caps: Vec<u64>,
    pub start: State,
    pub closed: bool,
    pub avoid: Vec<Pattern>,
    pub goal: Goal,
}

impl Pitchers {
    pub fn fresh(caps: &[u64], goal: Goal) -> Self {
        Self {
            caps: caps.to_vec(),
            start: vec![0; caps.len()],
            closed: false,
            avoid: Vec::new(),
            goal,
        }
    }

    /// Reads `--caps`, `--from`, and either `--to` or a `--goal` in some or all of the pitchers.
    pub fn from_args(args: &str) -> Self {
        let values = |flag: &str| -> Option<Pattern> {
            let value = args.split(' ').skip_while(|word| *word != flag).nth(1)?;
            Some(value.split(',').map(|amount| amount.parse().ok()).collect())
        };
        let amounts = |flag: &str| -> Option<State> { values(flag)?.into_iter().collect() };
        let caps = amounts("--caps").unwrap();
        let goal = match amounts("--goal") {
            Some(goal) if args.contains("--in all") => {
                Goal::Together(goal[0], (0..caps.len()).collect())
            }
            Some(goal) => Goal::Some(goal[0]),
            None => Goal::Contents(values("--to").unwrap()),
        };
        let empty = Self::fresh(&caps, goal);
        Self { start: amounts("--from").unwrap_or(empty.start), ..empty }
    }

    pub fn args_but_goal(&self) -> String {
        let closed = if self.closed { "--closed" } else { "" };
        let (caps, start) = (joined(&self.caps, ","), joined(&self.start, ","));
        let avoid = joined(
            self.avoid.iter().map(|pattern| format!("--avoid {}", format_pattern(pattern))),
            " ",
        );
        format!("pitchers --caps {caps} --from {start} {closed} {avoid}")
    }

    /// The water that `step` counts for, where the `least` is wanted of what is "poured" or "tap".
    pub fn water(&self, least: &str, state: &State, step: &str) -> Option<u64> {
        let next = self.play(state, step).ok()?;
        let flow = state.iter().zip(next).map(|(before, after)| before.abs_diff(after)).max()?;
        Some(if least == "poured" || step.starts_with("tap") { flow } else { 0 })
    }

    /// The least water that solves it, and the fewest moves with that much.
    pub fn cheapest(&self, least: &str) -> Option<(u64, u64)> {
        const MOVES: u64 = 1 << 32;
        let moves = self.moves();
        let next = |state: &State| {
            let priced = |step: &String| {
                Some((self.play(state, step).ok()?, self.water(least, state, step)? * MOVES + 1))
            };
            moves.iter().filter_map(priced).collect::<Vec<_>>()
        };
        let (_, cost) = dijkstra(&self.start, next, |state| self.is_goal(state))?;
        Some((cost / MOVES, cost % MOVES))
    }
}

impl Oracle for Pitchers {
    fn args(&self) -> String {
        let goal = match &self.goal {
            Goal::One(amount) => format!("--goal {amount} --in one"),
            Goal::Some(amount) => format!("--goal {amount} --in some"),
            Goal::Together(amount, these) => {
                format!("--goal {amount} --in {}", joined(these.iter().map(|&i| letter(i)), ","))
            }
            Goal::Contents(wanted) => format!("--to {}", format_pattern(wanted)),
        };
        format!("{} {goal}", self.args_but_goal())
    }

    fn start(&self) -> State {
        self.start.clone()
    }

    fn moves(&self) -> Vec<String> {
        let letters = (0..self.caps.len()).map(letter);
        let empties = letters.clone().map(|name| format!("{name}->drain"));
        empties
            .chain(letters.map(|name| format!("tap->{name}")))
            .chain(pairs(self.caps.len()))
            .collect()
    }

    fn play(&self, state: &State, step: &str) -> Result<State, &'static str> {
        let mut next = state.clone();
        match step.split_once("->").unwrap() {
            (from, to) if from == to => return Err("same_place"),
            ("tap", _) | (_, "drain") if self.closed => return Err("not_allowed"),
            ("tap", to) => next[index(to)] = self.caps[index(to)],
            (from, "drain") => next[index(from)] = 0,
            (from, to) => {
                let both = state[index(from)] + state[index(to)];
                next[index(to)] = both.min(self.caps[index(to)]);
                next[index(from)] = both - next[index(to)];
            }
        }
        if self.avoid.iter().any(|pattern| fits(pattern, &next)) {
            Err("not_allowed")
        } else {
            Ok(next)
        }
    }

    fn is_goal(&self, state: &State) -> bool {
        let sum = |bits: usize| {
            (0..state.len()).filter(|i| bits >> i & 1 == 1).map(|i| state[i]).sum::<u64>()
        };
        match &self.goal {
            Goal::One(amount) => state.contains(amount),
            Goal::Some(amount) => (1..1 << state.len()).any(|bits| sum(bits) == *amount),
            Goal::Together(amount, these) => {
                these.iter().map(|&i| state[i]).sum::<u64>() == *amount
            }
            Goal::Contents(wanted) => fits(wanted, state),
        }
    }

    fn format_state(&self, state: &State) -> String {
        joined(state, ",")
    }
}

pub fn any_pitchers() -> impl Strategy<Value = Pitchers> {
    vec(0..=12u64, 1..=4).prop_flat_map(|caps| {
        let held: Vec<_> = caps.iter().map(|&cap| 0..=cap).collect();
        let wanted: Vec<_> = held.iter().cloned().map(proptest::option::of).collect();
        let these = proptest::sample::subsequence(Vec::from_iter(0..caps.len()), 1..=caps.len());
        let avoid = prop_oneof![2 => Just(Vec::new()), 1 => vec(wanted.clone(), 1..=3)];
        let goal = prop_oneof![
            (0..=12u64).prop_map(Goal::One),
            (0..=24u64).prop_map(Goal::Some),
            (0..=16u64, these).prop_map(|(amount, these)| Goal::Together(amount, these)),
            wanted.prop_map(Goal::Contents),
        ];
        let setting = prop_oneof![Just((vec![0; caps.len()], false)), (held, any::<bool>())];
        (setting, avoid, goal).prop_map(move |((start, closed), avoid, goal)| Pitchers {
            caps: caps.clone(),
            start,
            closed,
            avoid,
            goal,
        })
    })
}
