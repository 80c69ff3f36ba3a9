//! Makes a list's moves, up to the first illegal one, and checks the states that the list claims.

use super::Illegal;
use super::numbering::{self, Numbering};
use super::trail::Trail;
use crate::game::{Code, Game};
use crate::grade::read::WrittenPlace::Known;
use crate::grade::read::{Item, Vocabulary, WrittenMove, WrittenState};
use crate::notation::{Arrow, Place};
use crate::solving::Least;
use crate::text::Excerpt;

#[derive(Clone)]
pub struct Replay<'a, G: Game> {
    pub game: &'a G,
    pub state: G::State,
    pub moves: u64,
    pub illegal: Option<Illegal>,
    /// `None` unless the moves are to be shown.
    pub trail: Option<Trail<G::State>>,
    /// The first move, kept for a warning while pegs are read as counting from 0 but no move has
    /// named peg 0.
    pub guessed_numbering: Option<Item>,
    /// How the moves number pegs and disks. The first move decides this. States have a numbering of
    /// their own, because they may come before the first move.
    numbering: Option<Numbering>,
    state_numbering: Numbering,
    /// The water that has been shifted, and drawn from the tap.
    shifted: u128,
    drawn: u128,
}

impl<'a, G: Game> Replay<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            game,
            state: game.start(),
            moves: 0,
            illegal: None,
            trail: None,
            guessed_numbering: None,
            numbering: None,
            state_numbering: Numbering::default(),
            shifted: 0,
            drawn: 0,
        }
    }

    /// Takes every number in the list for a pitcher's size.
    pub fn number_by_size(&mut self) {
        (self.numbering, self.state_numbering) = (Some(Numbering::BY_SIZE), Numbering::BY_SIZE);
    }

    pub fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.game.is_solved(&self.state)
    }

    /// The water used so far, if the puzzle asks for the least water.
    pub fn water(&self) -> Option<u128> {
        match self.game.least() {
            Least::Moves => None,
            Least::Poured => Some(self.shifted),
            Least::Tap => Some(self.drawn),
        }
    }

    /// Makes the move if it is legal, and returns whether it was.
    // A long list is checked a tenth faster for this `inline`.
    #[inline(always)]
    pub fn play(&mut self, written: &WrittenMove, line: u64) -> bool {
        // The fast path: most moves of a long list are legal, and have no numbers to interpret.
        if let (Known(from), Known(to), None) = (written.from, written.to, written.disk_or_amount)
            && self.moves > 0
            && self.trail.is_none()
            && let Ok(water) = self.game.apply(&mut self.state, Arrow { from, to }, None)
        {
            self.count(from == Place::Tap, water);
            return true;
        }
        self.play_any(written, line)
    }

    fn play_any(&mut self, written: &WrittenMove, line: u64) -> bool {
        let numbering = match self.numbering {
            Some(numbering) => numbering,
            None => self.choose_numbering(written, line),
        };
        if self.guessed_numbering.is_some() && numbering::names_zero(&[written.from, written.to]) {
            self.guessed_numbering = None;
        }
        let arrow = |state: &G::State| numbering.arrow(self.game, state, written).ok();
        let to_keep = if self.trail.is_some() { arrow(&self.state) } else { None };
        match numbering.apply(self.game, &mut self.state, written) {
            Ok(water) => {
                if let Some(arrow) = to_keep {
                    self.keep(line, arrow);
                }
                self.count(written.from == Known(Place::Tap), water);
                true
            }
            Err(error) => {
                let reason = numbering.explain(written, &error, self.game);
                self.illegal =
                    Some(Illegal { line, arrow: arrow(&self.state), code: error.code, reason });
                false
            }
        }
    }

    fn keep(&self, line: u64, arrow: Arrow) {
        if let Some(trail) = &self.trail {
            trail.add(self.moves, line, arrow);
        }
    }

    fn count(&mut self, is_drawn: bool, water: u64) {
        self.moves += 1;
        if water > 0 {
            self.shifted += u128::from(water);
            self.drawn += if is_drawn { water.into() } else { 0 };
        }
    }

    fn choose_numbering(&mut self, first: &WrittenMove, line: u64) -> Numbering {
        let numbering = Numbering::of_list(self.game, first);
        if numbering.counts_from_zero() {
            self.guessed_numbering =
                Some(Item::new(line, &numbering::format_move(first, self.game)));
        }
        self.state_numbering = self.state_numbering.or(numbering);
        *self.numbering.insert(numbering)
    }

    /// Whether a move would change nothing, as `A is filled` does when A is full.
    pub fn is_done(&self, written: &WrittenMove, line: u64) -> bool {
        let mut trial = self.clone();
        trial.play(written, line) && trial.state == self.state
    }

    /// Whether `state` matches the real state. If it names peg 0 or disk 0, later states are read
    /// as counting from 0 too.
    pub fn compare(&mut self, state: &WrittenState) -> bool {
        let (places, has_disk_zero) = match state {
            WrittenState::Position(stacks) => {
                (&[][..], stacks.iter().any(|disks| disks.contains(&0)))
            }
            WrittenState::Stack(place, disks) => (std::slice::from_ref(place), disks.contains(&0)),
            WrittenState::Holds(places, number) => (&places[..], *number == 0),
            WrittenState::Empty(place) | WrittenState::Full(place) => {
                (std::slice::from_ref(place), false)
            }
            _ => (&[][..], false),
        };
        self.state_numbering =
            self.state_numbering.or(Numbering::of_state(self.game, places, has_disk_zero));
        let numbering = self.state_numbering;
        let Some(indexes) = numbering.indexes(self.game, places) else { return false };
        let on = |index: usize| self.game.contents(&self.state, index);
        let is_stack = |index: usize, disks: &[u64]| {
            on(index).eq(disks.iter().map(|&disk| numbering.disk(disk)))
        };
        let vocabulary = Vocabulary::of(self.game);
        match state {
            WrittenState::Position(stacks) => {
                stacks.iter().enumerate().all(|(index, disks)| is_stack(index, disks))
            }
            WrittenState::Stack(_, disks) => is_stack(indexes[0], disks),
            WrittenState::Contents(amounts) => {
                (0..amounts.len()).flat_map(on).eq(amounts.iter().copied())
            }
            WrittenState::Holds(_, disk) if vocabulary.is_hanoi() => {
                on(indexes[0]).any(|each| each == numbering.disk(*disk))
            }
            WrittenState::Holds(_, amount) => {
                indexes.into_iter().flat_map(on).fold(0, u64::saturating_add) == *amount
            }
            WrittenState::Empty(_) => on(indexes[0]).all(|held| held == 0),
            WrittenState::Full(_) => on(indexes[0]).eq([vocabulary.caps()[indexes[0]]]),
            WrittenState::Shifted(amount) => self.shifted == (*amount).into(),
            WrittenState::Drawn(amount) => self.drawn == (*amount).into(),
            WrittenState::Used(amount) => [self.shifted, self.drawn].contains(&(*amount).into()),
            WrittenState::Solved => self.is_solved(),
        }
    }

    /// Makes the move that leads to `wanted`, which must be a whole state. If no legal move does,
    /// the replay stops.
    pub fn move_to(&mut self, wanted: &WrittenState, line: u64) {
        let before = self.state.clone();
        for arrow in Arrow::all(self.game.names().all().len()) {
            if let Ok(water) = self.game.apply(&mut self.state, arrow, None) {
                if self.compare(wanted) {
                    self.keep(line, arrow);
                    return self.count(arrow.from == Place::Tap, water);
                }
                self.state.clone_from(&before);
            }
        }
        let wanted = numbering::format_claim(wanted, self.game);
        let before = self.game.format_state(&before);
        let reason = format!("no one legal move leads from {before} to {wanted}.");
        self.illegal = Some(Illegal { line, arrow: None, code: Code::NotOneMove, reason });
    }

    /// Makes a move that should lead to `state`, the text of a template's `{state}` field. If it
    /// leads elsewhere, the move is undone and the replay stops.
    pub fn play_to(&mut self, written: &WrittenMove, state: &str, line: u64) {
        let before = self.clone();
        if !self.play(written, line) {
            return;
        }
        let truth = self.game.format_state(&self.state);
        if truth != state {
            *self = before;
            let reason = format!("it leads to {}, not to {}.", Excerpt(&truth), Excerpt(state));
            let arrow = Numbering::default().arrow(self.game, &self.state, written).ok();
            self.illegal = Some(Illegal { line, arrow, code: Code::WrongState, reason });
        }
    }
}
