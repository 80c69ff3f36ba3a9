//! A pitcher list followed by its states alone, for when it has no moves or they cannot be read.

use super::Warning;
use super::numbering::Numbering;
use super::replay::Replay;
use super::run::Run;
use crate::game::Game;
use crate::read::{Item, Kind, Meaning, State, Statement};

pub struct ByStates<'a, G: Game> {
    run: Run<'a, G>,
    /// How many different states it has had.
    states: u64,
    has_start: bool,
    /// Every state has been in an exact item, from the start on.
    is_plain: bool,
    /// A move or half of one has come since the latest state.
    has_loose_end: bool,
}

impl<'a, G: Game> ByStates<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            run: Run::new(game),
            states: 0,
            has_start: false,
            is_plain: true,
            has_loose_end: false,
        }
    }

    pub fn follow(&mut self, item: &Item, meaning: &Meaning) {
        let game = self.run.replay.game;
        let statements = with_whole_states(game, &meaning.statements);
        let has_state = statements
            .iter()
            .any(|statement| matches!(statement, Statement::State(State::Contents(_))));
        let is_sign_off = meaning.kind == Kind::Text && self.is_plain && self.run.is_solved();
        if meaning.is_exact() && meaning.has_move() {
            // A move that can be read has to agree with the states around it.
            self.states += u64::from(has_state);
            self.has_loose_end &= !has_state;
            self.has_start = true;
            return self.run.apply(item, &statements);
        } else if !meaning.is_exact() && (!has_state || is_sign_off) {
            self.has_loose_end |= meaning.kind != Kind::Text;
            return self.run.skip(item);
        }
        for statement in &statements {
            match statement {
                Statement::State(State::Contents(amounts)) => {
                    self.reach(amounts, item, meaning.is_exact())
                }
                Statement::Move(_) | Statement::Done(_) | Statement::EndsInDoubt => {
                    self.has_loose_end = true
                }
                _ if meaning.is_exact() => self.run.apply(item, std::slice::from_ref(statement)),
                _ => {}
            }
        }
    }

    fn reach(&mut self, amounts: &[u64], item: &Item, is_exact: bool) {
        let (game, state) = (self.run.replay.game, State::Contents(amounts.to_vec()));
        let may_be_start =
            !self.has_start && (is_exact || self.states == 0 || self.run.is_stopped());
        if may_be_start && Replay::new(game).compare(&state) {
            // Any states before the start were about something else.
            if let Some(earlier) = self.run.warnings.remove(&Warning::GuessedMove) {
                *self = Self::new(game);
                self.run.skip(&earlier);
            }
            (self.has_start, self.states) = (true, 1);
        } else if self.states == 0 && amounts == game.vocabulary().caps {
            // It only says how big they are.
            return self.run.skip(item);
        }
        if !is_exact || !self.has_start {
            self.is_plain = false;
            self.run.warn(Warning::GuessedMove, item);
        }
        if !self.run.replay.compare(&state) && self.run.settle_count() {
            self.run.replay.move_to(amounts, item.line);
            self.states += 1;
            self.has_loose_end = false;
        }
    }

    /// Whether it may yet become the list's reading.
    pub fn is_under_way(&self) -> bool {
        self.states > 0 && !self.run.is_stopped()
    }

    /// This run, if it reads the list better than the one `by_moves`.
    pub fn finish(self, by_moves: &Run<G>, has_met_move: bool) -> Option<Run<'a, G>> {
        let is_only_states = self.is_plain && !self.has_loose_end && !has_met_move;
        let is_unreadable =
            by_moves.unreadable.is_some() || (by_moves.at_text.is_some() && !by_moves.is_solved());
        let is_true = !self.has_loose_end && !self.run.warnings.contains_key(&Warning::FalseState);
        let rescues = is_unreadable && is_true && self.run.is_solved();
        (self.states > 1 && (is_only_states || rescues)).then(|| self.run.finish())
    }
}

/// Turns `a=0 b=5` or `Jug 1 has 0, Jug 2 has 5` into one state.
fn with_whole_states(game: &impl Game, mut statements: &[Statement]) -> Vec<Statement> {
    let (pitchers, mut joined) = (game.names().all().len(), Vec::new());
    while let [first, ..] = statements {
        let whole = statements.get(..pitchers).and_then(|each| whole_state(game, each));
        statements = &statements[if whole.is_some() { pitchers } else { 1 }..];
        joined.push(whole.map_or_else(|| first.clone(), Statement::State));
    }
    joined
}

fn whole_state(game: &impl Game, each: &[Statement]) -> Option<State> {
    let (mut places, mut stated) = (Vec::new(), Vec::new());
    for statement in each {
        let Statement::State(State::Holds(group, amount)) = statement else { return None };
        let [place] = group[..] else { return None };
        places.push(place);
        stated.push(*amount);
    }
    let mut amounts = vec![None; each.len()];
    for (index, amount) in
        Numbering::of_state(game, &places, &[]).indexes(game, &places)?.into_iter().zip(stated)
    {
        amounts[index] = Some(amount);
    }
    amounts.into_iter().collect::<Option<_>>().map(State::Contents)
}
