//! One attempt at following a list: its replay, its warnings, and the rules for text and numbers
//! between its moves.

use std::collections::BTreeMap;

use anyhow::Result;

use super::numbering::{format_claim, format_move};
use super::replay::Replay;
use super::trail::{Show, Trail};
use super::{Advice, FalseState, Unreadable, Warning};
use crate::game::Game;
use crate::grade::read::{
    Form, Item, Kind, Meaning, Statement, Vocabulary, WordSet, WrittenMove, WrittenState,
    other_notation,
};
use crate::notation::IMPOSSIBLE;
use crate::text::{NOT_TEXT, Quoted, shortened};

const CLOSE_IT: &str = "close its bracket, and give an object one list only";
const UNCOMMENT_IT: &str = "it looks like one, so remove either the line or its comment mark";

/// How many wordings are remembered. A list that has more is prose.
const MAX_WORDINGS: usize = 100;

/// How many moves may wait to be shown, while a list streams.
const MAX_UNSHOWN: usize = 1 << 16;

#[derive(Clone)]
pub struct Run<'a, G: Game> {
    pub replay: Replay<'a, G>,
    /// The first item that caused each kind of warning.
    pub warnings: BTreeMap<Warning, Item>,
    pub false_state: Option<Box<FalseState>>,
    pub unreadable: Option<Unreadable>,
    pub says_impossible: Option<Item>,
    /// The list's reason why the puzzle is impossible, if it is laid out as in this tool's output.
    pub reason: Option<Item>,
    /// A copy of this run, stopped at the first text that follows a move. If more moves follow that
    /// text and do not solve the puzzle, [`Self::finish`] returns the copy instead.
    pub at_text: Option<Box<Self>>,
    /// Numbers that may state how many moves the list has: one from before the first move, and one
    /// from after the latest move.
    first_count: Option<(u64, Item)>,
    pub last_count: Option<(u64, Item)>,
    first_state: Option<Item>,
    items: u64,
    /// The wordings of the guesses that were legal moves.
    wordings: Vec<WordSet>,
    /// Whether a line had step numbers that may belong to two columns.
    pub may_have_columns: bool,
}

impl<'a, G: Game> Run<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            replay: Replay::new(game),
            warnings: BTreeMap::new(),
            false_state: None,
            unreadable: None,
            says_impossible: None,
            reason: None,
            at_text: None,
            first_count: None,
            last_count: None,
            first_state: None,
            items: 0,
            wordings: Vec::new(),
            may_have_columns: false,
        }
    }

    pub fn with_trail(game: &'a G) -> Self {
        let mut run = Self::new(game);
        run.replay.trail = Some(Trail::new(game.start()));
        run
    }

    /// A new run of the same game, which keeps its moves if this one does.
    pub fn afresh(&self) -> Self {
        let game = self.replay.game;
        if self.replay.trail.is_some() { Self::with_trail(game) } else { Self::new(game) }
    }

    /// Shows the moves so far, if more may follow and they would take too much memory to keep.
    pub fn show_if_many(&self, show: Show<G::State>) -> Result<()> {
        match &self.replay.trail {
            Some(trail) if trail.unshown() > MAX_UNSHOWN && !self.is_stopped() => {
                trail.show(self.replay.game, self.replay.moves, self.false_state.as_deref(), show)
            }
            _ => Ok(()),
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.replay.illegal.is_some() || self.unreadable.is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.unreadable.is_none() && self.replay.is_solved()
    }

    /// The line number of the problem that stopped the run.
    pub fn stopping_line(&self) -> Option<u64> {
        match (&self.replay.illegal, &self.unreadable) {
            (Some(illegal), _) => Some(illegal.line),
            (None, unreadable) => unreadable.as_ref().map(|unreadable| unreadable.item.line),
        }
    }

    /// Whether text that was not understood may be why the list does not solve the puzzle.
    pub fn has_unread_text(&self) -> bool {
        self.unreadable.is_some() || (self.at_text.is_some() && !self.is_solved())
    }

    /// Whether the one item so far may be a reason why the puzzle is impossible. This tool prints
    /// its reason on the line before [`IMPOSSIBLE`], so only the second line can show that the
    /// first was one.
    pub fn may_have_met_reason(&self) -> bool {
        self.items == 1 && self.replay.moves == 0 && self.replay.illegal.is_none()
    }

    pub fn follow(&mut self, item: &Item, meaning: &Meaning) {
        if self.may_have_met_reason() && item.text.trim() == IMPOSSIBLE {
            let unreadable = self.unreadable.take().map(|unreadable| unreadable.item);
            self.reason = self.warnings.remove(&Warning::SkippedText).or(unreadable);
        }
        self.items += 1;
        match meaning.kind {
            Kind::Exact(_) => self.apply(item, &meaning.statements),
            Kind::Guess => self.guess(item, meaning),
            Kind::Text => {
                self.skip(item);
                if meaning.statements.contains(&Statement::Impossible) {
                    self.apply(item, &[Statement::Impossible]);
                }
            }
            Kind::Doubt if item.form == Form::Broken => self.reject(item, Advice::Fixed(CLOSE_IT)),
            Kind::Doubt if item.form == Form::Comment => {
                self.reject(item, Advice::Fixed(UNCOMMENT_IT))
            }
            Kind::Doubt => self.reject(item, Advice::Example),
        }
    }

    pub fn knows_wording(&self, meaning: &Meaning) -> bool {
        meaning.wording.as_ref().is_some_and(|wording| self.wordings.contains(wording))
    }

    /// Plays guessed moves. One that cannot be made is illegal only if its wording has proved
    /// itself in earlier lines.
    pub fn guess(&mut self, item: &Item, meaning: &Meaning) {
        self.warn(Warning::GuessedMove, item);
        let is_known = self.knows_wording(meaning);
        for statement in &meaning.statements {
            if self.is_stopped() {
                return;
            }
            self.apply(item, std::slice::from_ref(statement));
            let Some(written) = statement.as_move() else { continue };
            if !is_known {
                self.acquit(item, &written, "");
            } else if let Some(illegal) = &mut self.replay.illegal {
                let (line, read) =
                    (Quoted(item.text.trim()), format_move(&written, self.replay.game));
                illegal.reason = format!("{line} was read as {read}, and {}", illegal.reason);
            }
        }
        if !is_known && self.wordings.len() < MAX_WORDINGS {
            self.wordings.extend(meaning.wording.clone());
        }
    }

    /// For an illegal move whose notation may mean something else.
    fn doubt_notation(&mut self, item: &Item, written: &WrittenMove) {
        let vocabulary = Vocabulary::of(self.replay.game);
        if self.may_have_columns {
            self.acquit(item, written, ", but the steps may stand in columns");
        } else if let Some(other) =
            other_notation(&item.text, written, self.replay.moves == 0, &vocabulary)
        {
            self.acquit(item, written, &format!(", but it may be {other}"));
        }
    }

    /// If the move `written` was illegal, makes its item unreadable instead.
    fn acquit(&mut self, item: &Item, written: &WrittenMove, but: &str) {
        if let Some(illegal) = self.replay.illegal.take() {
            let read = format_move(written, self.replay.game);
            let problem = illegal.reason.trim_end_matches('.');
            self.reject(
                item,
                Advice::Misread(format!("it was read as {read}, and {problem}{but}")),
            );
        }
    }

    pub fn apply(&mut self, item: &Item, statements: &[Statement]) {
        for statement in statements {
            match statement {
                _ if self.is_stopped() => return,
                Statement::Done(written) if self.replay.is_done(written, item.line) => {}
                Statement::Move(written) | Statement::Done(written) => {
                    if self.settle_count() && !self.replay.play(written, item.line) {
                        self.doubt_notation(item, written);
                    }
                }
                Statement::State(state) => {
                    self.first_state.get_or_insert_with(|| item.clone());
                    if !self.replay.compare(state) {
                        self.warn_of_false_state(item, state);
                    }
                }
                Statement::Count(count) => {
                    let kept = if self.replay.moves == 0 {
                        &mut self.first_count
                    } else {
                        &mut self.last_count
                    };
                    // One long line may have any number of counts, so it is not copied whole.
                    let excerpt = Item::new(item.line, &shortened(item.text.trim()));
                    match kept.replace((*count, excerpt)) {
                        Some((earlier, displaced)) if earlier != *count => self.skip(&displaced),
                        _ => {}
                    }
                }
                Statement::Impossible => {
                    self.says_impossible.get_or_insert_with(|| item.clone());
                }
                Statement::Reason(reason) => self.reason = Some(Item::new(item.line, reason)),
                Statement::Step(_) | Statement::EndsInDoubt => {}
            }
        }
    }

    /// Checks any lone number since the last move, and returns whether the next move may be played.
    /// Between two moves, such a number must be a step number rather than a count of moves. In that
    /// case a 0 or 1 before the first move was a step number too.
    pub fn settle_count(&mut self) -> bool {
        if let Some((number, item)) = self.last_count.take() {
            self.first_count = self.first_count.take().filter(|(first, _)| *first > 1);
            if number != self.replay.moves && number != self.replay.moves + 1 {
                self.reject(&item, Advice::Fixed("a number between moves must be the step's"));
            }
        }
        !self.is_stopped()
    }

    pub fn warn(&mut self, warning: Warning, item: &Item) {
        if !self.is_stopped() {
            self.warnings.entry(warning).or_insert_with(|| item.clone());
        }
    }

    fn warn_of_false_state(&mut self, item: &Item, written: &WrittenState) {
        self.warn(Warning::FalseState, item);
        let Replay { game, state, moves, .. } = &self.replay;
        self.false_state.get_or_insert_with(|| {
            let (claim, truth) = (format_claim(written, *game), game.format_state(state));
            Box::new(FalseState { line: item.line, moves: *moves, claim, truth })
        });
    }

    pub fn skip(&mut self, item: &Item) {
        if self.replay.moves > 0 && self.at_text.is_none() && !self.is_stopped() {
            let mut stopped = self.clone();
            stopped.reject(item, Advice::TextBetween);
            self.at_text = Some(Box::new(stopped));
        }
        self.warn(Warning::SkippedText, item);
    }

    pub fn reject(&mut self, item: &Item, advice: Advice) {
        if !self.is_stopped() {
            self.unreadable = Some(Unreadable { item: item.clone(), advice });
        }
    }

    pub fn reject_zero_byte(&mut self, line: u64) {
        self.reject(&Item::new(line, NOT_TEXT), Advice::Fixed("save the list as text, in UTF-8"));
    }

    /// Makes the checks that have to wait for the end of the list.
    pub fn finish(mut self) -> Self {
        let moves = self.replay.moves;
        let has_gone_on =
            |at_text: &mut Box<Self>| moves > at_text.replay.moves || self.replay.illegal.is_some();
        if !self.is_solved()
            && let Some(at_text) = self.at_text.take_if(has_gone_on)
        {
            return *at_text;
        }
        if moves == 0 && self.says_impossible.is_none() && !self.is_stopped() {
            // A list with no moves is unreadable if it has text, or if it has a state and the
            // puzzle needs moves.
            let state = self.first_state.take().filter(|_| !self.replay.is_solved());
            if let Some(all_there_is) = self.warnings.remove(&Warning::SkippedText).or(state) {
                self.reject(&all_there_is, Advice::Example);
            }
        }
        for (count, item) in [self.first_count.take(), self.last_count.take()].into_iter().flatten()
        {
            if count != moves {
                self.warn(Warning::FalseCount, &item);
            }
        }
        self
    }
}
