//! The last part of a sheet: how to go on from where the answer stops, or how to do better.

use crate::game::Game;
use crate::grade::check::{Judge, Report, Verdict};
use crate::output::{Output, WriteError};
use crate::print::conclusion::with_water;
use crate::print::page::{MoveList, as_html, rows_for};
use crate::solving::Conclusion;
use crate::text::counted;

/// A longer way is only begun, which leaves room for the pupil's own answer.
const MAX_MOVES: usize = 24;
const MAX_ROWS: usize = 6;

pub struct WayOn {
    words: String,
    list: MoveList,
}

impl WayOn {
    /// `None` if the answer cannot be bettered, if hints are off, or if no way is known.
    pub fn new<G: Game>(judge: &Judge<G>, report: &Report<G::State>) -> Option<Self> {
        let game = &judge.game;
        let (state, made) = match report.verdict {
            _ if report.is_worse_than_best() => (game.start(), 0),
            Verdict::Solved | Verdict::Impossible => return None,
            _ => (report.state.clone(), report.moves),
        };
        let summary = match judge.way_on(&state)? {
            Conclusion::Solved(summary) => summary,
            Conclusion::Impossible(_) => return Some(Self::in_words(no_way(judge))),
        };
        if summary.moves.is_empty() {
            return Some(Self::in_words("The goal is reached already, so stop there.".into()));
        }
        let first_moves = &summary.moves[..summary.moves.len().min(MAX_MOVES)];
        let mut list = MoveList::new(game, state, made, first_moves);
        list.cut_to(MAX_ROWS);

        let (from, moves) = match made {
            0 => ("From the start".into(), counted(&summary.len, "move")),
            _ => (format!("After move {made}"), counted(&summary.len, "more move")),
        };
        let water = with_water(summary.water, game.scale());
        let cut = if summary.len > list.len().into() { " Begin like this." } else { "" };
        Some(Self {
            words: format!("{from}, you can reach the goal in {moves}{water}.{cut}"),
            list,
        })
    }

    fn in_words(words: String) -> Self {
        Self { words, list: MoveList::default() }
    }

    pub fn rows(&self) -> usize {
        rows_for(&self.words) + self.list.rows()
    }

    pub fn print(&self, out: &mut Output) -> Result<(), WriteError> {
        out.line(format_args!("<h3>The way on</h3>\n<p>{}</p>", as_html(&self.words)))?;
        self.list.print(out)
    }
}

fn no_way(judge: &Judge<impl Game>) -> String {
    match judge.hint(&judge.game.start()) {
        Some(Conclusion::Impossible(reason)) => {
            format!("There is none, so the right answer is \"impossible\". {reason}")
        }
        _ => "The goal cannot be reached from where your answer stops, so start again.".into(),
    }
}
