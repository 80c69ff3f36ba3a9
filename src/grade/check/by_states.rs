//! The last reading: the moves are inferred from the states in a list, each of which has to be one
//! move from the one before. This reading stands in two cases:
//!
//! - The list is only states, such as `(0,0) (0,5) (3,2)`. Then any verdict stands.
//! - Its moves cannot be read, as in `Llenar (0,5)`, but its states are true and solve the puzzle.

use super::Warning;
use super::numbering::Numbering;
use super::replay::Replay;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::{Item, Kind, Meaning, Statement, Vocabulary, WrittenState, has_item};

#[derive(Clone)]
pub struct ByStates<'a, G: Game> {
    /// The run that followed the list's moves. It is used if this reading does not stand.
    by_moves: Box<Run<'a, G>>,
    has_moves: bool,
    /// How many states have been followed.
    states: u64,
    /// Until the list has begun, a state may be about something else, such as the goal.
    has_begun: bool,
    /// The first state that came before the list began.
    early_state: Option<Item>,
    /// True if a state was found among unknown words, or before the list began.
    has_unsure_state: bool,
    /// True if a move, or something like one, has come since the latest state and was not played,
    /// so that its effect is unknown.
    has_loose_end: bool,
    /// The number of moves made as of the latest item that was not a bare move (an exact move with
    /// no state beside it).
    moves_settled: u64,
}

impl<'a, G: Game> ByStates<'a, G> {
    pub fn new(by_moves: Run<'a, G>, has_moves: bool) -> Self {
        Self {
            by_moves: Box::new(by_moves),
            has_moves,
            states: 0,
            has_begun: false,
            early_state: None,
            has_unsure_state: false,
            has_loose_end: false,
            moves_settled: 0,
        }
    }

    pub fn follow(&mut self, run: &mut Run<'a, G>, item: &Item, meaning: &Meaning) {
        let statements = with_whole_states(run.replay.game, &meaning.statements);
        let has_state = statements.iter().any(Statement::is_whole_state);
        // As in `So we end with (3,4)`, after a list that was complete without it.
        let is_closing_remark =
            meaning.kind == Kind::Text && !self.has_unsure_state && run.is_solved();
        let follows_bare_move = run.replay.moves > self.moves_settled;
        if meaning.is_exact() && (meaning.has_move() || follows_bare_move) {
            // A move that can be read has to agree with the states on its line, or on the next.
            run.apply(item, &statements);
            self.has_begun = true;
            if has_state {
                self.states += 1;
                self.has_loose_end = false;
            }
        } else if meaning.is_exact() || (has_state && !is_closing_remark) {
            self.follow_states(run, item, &statements, meaning.is_exact());
        } else {
            if meaning.kind != Kind::Text {
                self.has_loose_end = true;
            }
            run.skip(item);
        }
        let is_bare_move = meaning.is_exact() && meaning.has_move() && !has_state;
        if !is_bare_move {
            self.moves_settled = run.replay.moves;
        }
    }

    fn follow_states(
        &mut self,
        run: &mut Run<'a, G>,
        item: &Item,
        statements: &[Statement],
        is_exact: bool,
    ) {
        for statement in statements {
            match statement {
                Statement::State(state) if statement.is_whole_state() => {
                    self.reach(run, state, item, is_exact);
                }
                Statement::Move(_) | Statement::Done(_) | Statement::EndsInDoubt => {
                    self.has_loose_end = true;
                }
                _ if is_exact => run.apply(item, std::slice::from_ref(statement)),
                _ => {}
            }
        }
    }

    /// Makes the move that leads to `state`, unless the run is there already.
    fn reach(&mut self, run: &mut Run<'a, G>, state: &WrittenState, item: &Item, is_exact: bool) {
        let game = run.replay.game;
        if self.may_begin_afresh(run, is_exact) && Replay::new(game).compare(state) {
            self.begin_at_start(run);
        } else if self.states == 0
            && *state == WrittenState::Contents(Vocabulary::of(game).caps().into())
        {
            // This lists the pitchers' capacities, and is not a state.
            return run.skip(item);
        }
        if !self.has_begun && self.early_state.is_none() {
            self.early_state = Some(item.clone());
        }
        if !self.has_begun || !is_exact {
            run.warn(Warning::GuessedMove, item);
        }
        if !run.replay.compare(state) && run.settle_count() {
            run.replay.move_to(state, item.line);
            self.states += 1;
            self.has_loose_end = false;
            // A list may leave out the start state. It then begins at an exact state one move from
            // the start, or when its states lead back to the start.
            if !run.is_stopped() && (is_exact || run.replay.state == game.start()) {
                self.has_begun = true;
            }
        }
        if !self.has_begun || !is_exact {
            self.has_unsure_state = true;
        }
    }

    /// Whether the start state, if it came here, would begin the list rather than be a move back to
    /// the start.
    fn may_begin_afresh(&self, run: &Run<G>, is_exact: bool) -> bool {
        let is_first_state = self.states == 0;
        // As after `Goal (4,4)`, which no move leads to.
        let has_gone_wrong = run.is_stopped();
        // An exact start is surer than the states among unknown words that came before it.
        !self.has_begun && (is_first_state || has_gone_wrong || is_exact)
    }

    /// Begins the list at the start state. Any earlier states were about something else, and count
    /// as text.
    fn begin_at_start(&mut self, run: &mut Run<'a, G>) {
        if let Some(early_state) = self.early_state.take() {
            *run = run.afresh();
            run.skip(&early_state);
            (self.has_unsure_state, self.has_loose_end) = (false, false);
        }
        (self.has_begun, self.states) = (true, 1);
    }

    /// Whether the list has yet to begin. Until it does, a problem may still be discarded.
    pub fn awaits_start(&self) -> bool {
        !self.has_begun
    }

    /// Whether this is the right reading of the list so far. Its end has yet to confirm that.
    pub fn may_stand(&self, run: &Run<G>) -> bool {
        let is_true = !run.is_stopped() && !run.warnings.contains_key(&Warning::FalseState);
        self.states >= 2 && (self.is_only_states() || (self.by_moves.has_unread_text() && is_true))
    }

    fn is_only_states(&self) -> bool {
        !self.has_moves && !self.has_unsure_state
    }

    pub fn finish(self, run: Run<'a, G>) -> Run<'a, G> {
        let ends_well = !self.has_loose_end && (self.is_only_states() || run.is_solved());
        if self.may_stand(&run) && ends_well { run.finish() } else { *self.by_moves }
    }
}

pub fn has_state(game: &impl Game, text: &str) -> bool {
    has_item(text, Vocabulary::of(game), |_, meaning| whole_states(game, meaning) > 0)
}

/// How many whole states an item has.
pub fn whole_states(game: &impl Game, meaning: &Meaning) -> usize {
    with_whole_states(game, &meaning.statements).iter().filter(|it| it.is_whole_state()).count()
}

/// Turns `a=0 b=5`, or `A: [2] B: [1] C: []`, into one state.
fn with_whole_states(game: &impl Game, mut statements: &[Statement]) -> Vec<Statement> {
    let (places, mut joined) = (game.names().all().len(), Vec::new());
    while let [first, ..] = statements {
        if let Some(whole) = statements.get(..places).and_then(|each| whole_state(game, each)) {
            joined.push(Statement::State(whole));
            statements = &statements[places..];
        } else {
            joined.push(first.clone());
            statements = &statements[1..];
        }
    }
    joined
}

/// Joins `statements` into one state, if they say what every peg or pitcher holds.
fn whole_state(game: &impl Game, statements: &[Statement]) -> Option<WrittenState> {
    let is_hanoi = Vocabulary::of(game).is_hanoi();
    let (mut places, mut stated) = (Vec::new(), Vec::new());
    for statement in statements {
        let (place, contents) = match statement {
            Statement::State(WrittenState::Stack(peg, disks)) => (*peg, disks.clone()),
            Statement::State(WrittenState::Empty(peg)) if is_hanoi => (*peg, Vec::new()),
            Statement::State(WrittenState::Holds(group, amount))
                if !is_hanoi && group.len() == 1 =>
            {
                (group[0], vec![*amount])
            }
            _ => return None,
        };
        places.push(place);
        stated.push(contents);
    }
    let indexes = Numbering::of_state(game, &places, false).indexes(game, &places)?;
    let mut in_order = vec![None; statements.len()];
    for (index, contents) in indexes.into_iter().zip(stated) {
        in_order[index] = Some(contents);
    }
    let in_order: Vec<Vec<u64>> = in_order.into_iter().collect::<Option<_>>()?;
    Some(if is_hanoi {
        WrittenState::Position(in_order)
    } else {
        WrittenState::Contents(in_order.concat())
    })
}
