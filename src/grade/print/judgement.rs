//! The verdict on a checked list, as data for JSON and CSV.

use serde::Serialize;

use super::report::{sentence, words_for};
use crate::game::Game;
use crate::grade::check::{Illegal, Judge, Report, Verdict};
use crate::json::Number;
use crate::print::ending::water_as_json;
use crate::text::shortened;

/// The help says what each key means.
#[derive(Default, Serialize)]
pub struct Judgement {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub verdict: &'static str,
    pub moves: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    water: Option<Number>,
    pub shortest: Option<Number>,
    pub optimal: Option<bool>,
    last_state: String,
    next_move: Option<String>,
    remaining: Option<Number>,
    pub line: Option<u64>,
    code: Option<&'static str>,
    pub reason: Option<String>,
    pub warnings: Vec<JsonWarning>,
}

#[derive(Serialize)]
pub struct JsonWarning {
    pub code: &'static str,
    line: u64,
    text: String,
}

impl Judgement {
    pub fn new<G: Game>(report: &Report<G::State>, judge: &Judge<G>, file: Option<String>) -> Self {
        let mut json = Self {
            file,
            moves: report.moves,
            water: water_as_json(report.water, judge.game.scale()),
            last_state: judge.game.format_state(&report.state),
            ..Self::default()
        };
        json.add_solutions(report, judge);
        match &report.verdict {
            Verdict::Solved => json.verdict = "solved",
            Verdict::Impossible => json.verdict = "impossible",
            Verdict::Longer => json.verdict = "longer",
            Verdict::Unfinished { .. } => json.verdict = "unfinished",
            Verdict::Illegal(Illegal { line, code, reason }) => {
                json.verdict = "illegal";
                json.line = Some(*line);
                json.code = Some(code);
                json.reason = Some(reason.clone());
            }
            Verdict::Unreadable(unreadable) => {
                json.verdict = "unreadable";
                json.line = Some(unreadable.item.line);
            }
        }
        for (&warning, item) in &report.warnings {
            let (code, _) = words_for(warning);
            let text = shortened(item.text.trim());
            json.warnings.push(JsonWarning { code, line: item.line, text });
        }
        if report.is_doubtful {
            json.verdict = "doubtful";
            json.line = json.warnings.first().map(|first| first.line);
        }
        if !report.passes() {
            json.reason.get_or_insert_with(|| sentence(report, judge));
        }
        json
    }

    /// What this tool would do: from the start, and from where the list stops.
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
