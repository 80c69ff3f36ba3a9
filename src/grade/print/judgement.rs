//! The verdict on a checked list, as data for JSON and CSV.

use std::fmt::{self, Display};

use serde::Serialize;

use super::report::sentence;
use crate::game::{Code, Game};
use crate::grade::check::{Judge, Report, Verdict, Warning};
use crate::json::Number;
use crate::print::conclusion::water_as_json;
use crate::text::shortened;

/// The one word that a result has under `verdict`. A tally lists them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Doubtful,
    Error,
    Illegal,
    Impossible,
    Longer,
    Posed,
    Solved,
    Unfinished,
    Unreadable,
}

impl Grade {
    pub fn of<State>(report: &Report<State>) -> Self {
        match report.verdict {
            _ if report.is_doubtful => Self::Doubtful,
            Verdict::Solved => Self::Solved,
            Verdict::Impossible => Self::Impossible,
            Verdict::Longer => Self::Longer,
            Verdict::Unfinished { .. } => Self::Unfinished,
            Verdict::Illegal(_) => Self::Illegal,
            Verdict::Unreadable(_) | Verdict::Withheld(_) => Self::Unreadable,
        }
    }
}

impl Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// `puzzles help verdicts` says what each key means.
#[derive(Serialize)]
pub struct Judgement {
    pub verdict: Grade,
    pub moves: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    water: Option<Number>,
    pub shortest: Option<Number>,
    pub optimal: Option<bool>,
    last_state: String,
    next_move: Option<String>,
    remaining: Option<Number>,
    pub line: Option<u64>,
    code: Option<Code>,
    pub reason: Option<String>,
    pub warnings: Vec<JsonWarning>,
}

/// The keys that every judgement has.
const KEYS: [&str; 11] = [
    "verdict",
    "moves",
    "shortest",
    "optimal",
    "last_state",
    "next_move",
    "remaining",
    "line",
    "code",
    "reason",
    "warnings",
];

#[derive(Serialize)]
pub struct JsonWarning {
    pub code: Warning,
    line: u64,
    text: String,
    /// The true state, for a false one.
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<String>,
}

impl Judgement {
    pub fn new<G: Game>(report: &Report<G::State>, judge: &Judge<G>) -> Self {
        let (code, reason) = match &report.verdict {
            Verdict::Illegal(illegal) => (Some(illegal.code), Some(illegal.reason.clone())),
            _ if report.passes() => (None, None),
            _ => (None, Some(sentence(report, judge))),
        };
        let warnings = report.warnings.iter().map(|(&code, item)| JsonWarning {
            code,
            line: item.line,
            text: shortened(item.text.trim()),
            state: report.false_state_for(code).map(|it| it.truth.clone()),
        });
        let mut judgement = Self {
            verdict: Grade::of(report),
            moves: report.moves,
            water: water_as_json(report.water, judge.game.scale()),
            shortest: None,
            optimal: None,
            last_state: judge.game.format_state(&report.state),
            next_move: None,
            remaining: None,
            line: report.line(),
            code,
            reason,
            warnings: warnings.collect(),
        };
        judgement.add_solutions(report, judge);
        judgement
    }

    /// The keys that it has in JSON.
    pub fn keys(&self) -> Vec<&'static str> {
        let mut keys = KEYS.to_vec();
        keys.extend(self.water.is_some().then_some("water"));
        keys
    }

    /// Fills in the fields that come from this tool's own solutions: one from the start, and one
    /// from where the list stops.
    fn add_solutions<G: Game>(&mut self, report: &Report<G::State>, judge: &Judge<G>) {
        let game = &judge.game;
        let hint = |state: &G::State| judge.hint(state)?.solution();
        if let Some(best) = &report.best {
            self.shortest = Some(Number::new(&best.len));
            if report.compare(best).is_gt() {
                self.optimal = Some(false);
            } else if best.is_shortest {
                self.optimal = Some(true);
            }
        } else if let Some(whole) = hint(&game.start()) {
            self.shortest = Some(Number::new(whole.len));
        }
        if game.is_solved(&report.state) {
            self.remaining = Some(Number::new(0));
        } else if let Some(rest) = hint(&report.state) {
            self.next_move = rest.moves.first().map(|&first| game.names().arrow(first));
            self.remaining = Some(Number::new(rest.len));
        }
    }
}
