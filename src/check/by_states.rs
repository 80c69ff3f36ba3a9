//! A pitcher list followed by its states alone, for when it has no moves or they cannot be read.

use super::Warning;
use super::numbering::Numbering;
use super::run::Run;
use crate::game::Game;
use crate::read::{Item, Kind, Meaning, State, Statement};

pub struct ByStates<'a, G: Game> {
    pub run: Run<'a, G>,
    /// How many different states it has had.
    states: u64,
    has_start: bool,
    /// Every state has been in an exact item, from the start on, and no item had a move.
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
        let is_plain = meaning.is_exact() && !meaning.has_move();
        let has_state = statements
            .iter()
            .any(|statement| matches!(statement, Statement::State(State::Contents(_))));
        let is_sign_off = meaning.kind == Kind::Text && self.is_plain && self.run.is_solved();
        if !is_plain && (!has_state || is_sign_off) {
            self.has_loose_end |= meaning.kind != Kind::Text;
            return self.run.skip(item);
        }
        for statement in &statements {
            match statement {
                Statement::State(State::Contents(amounts)) => self.reach(amounts, item, is_plain),
                Statement::Move(_) | Statement::Done(_) | Statement::EndsInDoubt => {
                    self.has_loose_end = true
                }
                _ if is_plain => self.run.take(item, std::slice::from_ref(statement)),
                _ => {}
            }
        }
    }

    fn reach(&mut self, amounts: &[u64], item: &Item, is_plain: bool) {
        let (game, state) = (self.run.replay.game, State::Contents(amounts.to_vec()));
        let is_start = !self.has_start && (is_plain || self.states == 0 || self.run.is_stopped());
        if is_start && Run::new(game).replay.is_true(&state) {
            // Whatever came before the start was about something else.
            let mut fresh = Self { states: 1, has_start: true, ..Self::new(game) };
            let earlier = self.run.warnings.values().min_by_key(|earlier| earlier.line);
            earlier.inspect(|earlier| fresh.run.skip(earlier));
            if self.run.says_impossible.is_some() {
                fresh.run.says_impossible = self.run.says_impossible.take();
            }
            if self.states == 0 && self.run.warnings.is_empty() {
                fresh.run = self.run.clone();
            }
            *self = fresh;
        } else if self.states == 0 && amounts == game.vocabulary().caps {
            return self.run.skip(item);
        }
        if !is_plain || !self.has_start {
            self.is_plain = false;
            self.run.warn(Warning::GuessedMove, item);
        }
        if !self.run.replay.is_true(&state) && self.run.may_move() {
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
        // Where a move that was read contradicts its state, the states are not to be trusted.
        let stuck =
            by_moves.at_text.as_deref().filter(|_| !by_moves.is_solved()).unwrap_or(by_moves);
        let has_lied = !stuck.warnings.contains_key(&Warning::GuessedMove)
            && stuck.replay.moves > 0
            && stuck.warnings.contains_key(&Warning::FalseState);
        let rescues =
            stuck.unreadable.is_some() && !has_lied && self.run.is_solved() && !self.has_loose_end;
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
