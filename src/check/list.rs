//! One candidate for the answer, followed item by item.
//!
//! Some items can only be told by what comes after them: a title that looks like a move, and the
//! first of several in an unknown wording. Nothing is kept for later. Instead a second run takes
//! the item for a move, and the two go on side by side until it is clear which is right.

use super::advice::names_in_order;
use super::by_states::ByStates;
use super::run::Run;
use super::{Advice, Unreadable};
use crate::game::Game;
use crate::read::{
    Candidate, Item, Kind, Lines, Meaning, Memo, NamesSeen, Reader, Statement, WordSet,
    WrittenMove, WrittenPlace,
};

pub struct List<'a, G: Game> {
    game: &'a G,
    reader: Reader<'a>,
    run: Run<'a, G>,
    rival: Option<Rival<'a, G>>,
    /// The words of the latest move that was not exact.
    wording: Option<WordSet>,
    by_states: Option<ByStates<'a, G>>,
    names: NamesSeen,
    memo: Memo,
}

/// The run in which an item was a move, though the main run has taken it for none.
struct Rival<'a, G: Game> {
    run: Run<'a, G>,
    /// A second item with these words proves it right.
    wording: WordSet,
    /// So does the replay, if the item was a guess.
    was_guess: bool,
}

impl<'a, G: Game> List<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            game,
            reader: Reader::new(game.vocabulary()),
            run: Run::new(game),
            rival: None,
            wording: None,
            by_states: (!game.vocabulary().is_hanoi()).then(|| ByStates::new(game)),
            names: NamesSeen::default(),
            memo: Memo::default(),
        }
    }

    fn follow(&mut self, item: &Item, mut meaning: Meaning) {
        if let Some(by_states) = &mut self.by_states {
            by_states.follow(item, &meaning);
        }
        if matches!(meaning.kind, Kind::Text | Kind::Doubt)
            || self.run.is_stopped()
            || self.names.may_help(&self.game.vocabulary())
        {
            self.names.note(&item.text, &self.game.vocabulary());
        }
        let Some(wording) = meaning.wording.take() else {
            return self.follow_in_both(item, &meaning);
        };
        if let Some(rival) = self.rival.take_if(|rival| rival.wording == wording) {
            (self.run, self.wording) = (rival.run, Some(rival.wording));
        }
        let (is_guess, has_begun) = (meaning.kind == Kind::Guess, self.run.replay.moves > 0);
        let may_be_title = meaning.may_be_title && (!has_begun || self.run.is_solved());
        if (is_guess && !may_be_title) || self.wording.as_ref() == Some(&wording) {
            self.wording = Some(wording);
            return self.follow_in_both(item, &Meaning { kind: Kind::Guess, ..meaning });
        }
        // Once a list has begun, two lines of bare numbers are more likely data than a new wording.
        let is_numbered =
            meaning.moves().any(|written| matches!(written.from, WrittenPlace::Numbered { .. }));
        let mut run = self.run.clone();
        run.guess(item, &meaning.statements);
        self.follow_in_both(item, &Meaning::new(meaning.kind.max(Kind::Text)));
        if !(has_begun && is_numbered) {
            self.rival = Some(Rival { run, wording, was_guess: is_guess });
        }
    }

    fn follow_in_both(&mut self, item: &Item, meaning: &Meaning) {
        self.run.follow(item, meaning);
        let Some(mut rival) = self.rival.take() else { return };
        rival.run.follow(item, meaning);
        let is_alive = !rival.run.is_stopped();
        if rival.was_guess && is_alive && self.run.replay.illegal.is_some() {
            self.run = rival.run;
        } else if is_alive || !meaning.has_move() {
            self.rival = Some(rival);
        }
    }

    pub fn finish(mut self) -> Run<'a, G> {
        for (item, meaning) in self.reader.finish() {
            self.follow(&item, meaning);
        }
        let run = match self.rival {
            Some(rival) if rival.was_guess && rival.run.is_solved() && !self.run.is_solved() => {
                rival.run
            }
            _ => self.run,
        };
        let mut run = run.finish();
        if let Some(by_states) =
            self.by_states.and_then(|states| states.finish(&run, self.reader.has_met_move))
        {
            return by_states;
        }
        if let Some(Unreadable { advice: advice @ Advice::Example, .. }) = &mut run.unreadable
            && let Some(names) = names_in_order(self.game, &self.names)
        {
            *advice = Advice::Names(names);
        }
        run
    }
}

impl<G: Game> Candidate for List<'_, G> {
    fn feed(&mut self, line: u64, text: &str) {
        let may_recover = self.rival.is_some() || self.names.may_help(&self.game.vocabulary());
        let needs_no_more = self.run.replay.illegal.is_some()
            || (self.game.vocabulary().is_hanoi() && !may_recover);
        if self.is_stopped() && self.has_met_move() && needs_no_more {
            return;
        }
        let (was_at_rest, brackets) = (self.reader.is_at_rest(), self.reader.brackets());
        let items = self.reader.read(line, text);
        let only_move = only_move(&items);
        for (item, meaning) in items {
            self.follow(&item, meaning);
        }
        let stands_alone =
            was_at_rest && self.reader.is_at_rest() && brackets == self.reader.brackets();
        if let Some((step, written)) = only_move
            && stands_alone
        {
            self.memo.remember(text, step, written);
        }
    }

    #[inline(never)]
    fn skim(&mut self, lines: &mut Lines) {
        let is_waiting =
            self.run.is_stopped() || self.run.last_count.is_some() || self.rival.is_some();
        if is_waiting || !self.reader.is_at_rest() {
            return;
        }
        let (memo, replay) = (&self.memo, &mut self.run.replay);
        let skimmed = lines.skim(
            #[inline(always)]
            |line, text| {
                let (written, len) = memo.recall(text)?;
                replay.play(written, line).then_some(len)
            },
        );
        if skimmed > 0 {
            // These moves come with no states.
            self.by_states = None;
        }
    }

    fn is_stopped(&self) -> bool {
        let goes_on = self.run.unreadable.is_some()
            && self.by_states.as_ref().is_some_and(ByStates::is_under_way);
        self.run.is_stopped() && !goes_on
    }

    fn has_met_move(&self) -> bool {
        self.reader.has_met_move
    }

    fn reject(&mut self, item: Item, advice: &'static str) {
        (self.rival, self.by_states) = (None, None);
        self.run.reject(&item, Advice::Fixed(advice));
    }
}

/// A line's step number and its move, if it has nothing else and would mean that anywhere.
fn only_move(items: &[(Item, Meaning)]) -> Option<(Option<u64>, WrittenMove)> {
    let [(_, meaning)] = items else { return None };
    match meaning.statements[..] {
        _ if !meaning.makes_moves() || meaning.may_be_title => None,
        [Statement::Move(written)] => Some((None, written)),
        [Statement::Step(step), Statement::Move(written)] => Some((Some(step), written)),
        _ => None,
    }
}
