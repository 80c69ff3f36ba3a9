//! What the bare numbers in a list mean. As a rule, the first move decides for the whole list.

use crate::game::{Code, Game, MoveError};
use crate::grade::read::{Vocabulary, WrittenMove, WrittenPlace, WrittenState, has_item};
use crate::notation::state::format_contents;
use crate::notation::{ARROW, Arrow, Names, Place};
use crate::text::{Escaped, listed, shortened};

/// By default, everything counts from 1.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Numbering {
    pegs_from_zero: bool,
    disks_from_zero: bool,
    /// A number names a pitcher by its size, and not by its position.
    by_size: bool,
}

impl Numbering {
    pub const BY_SIZE: Self = Self { pegs_from_zero: false, disks_from_zero: false, by_size: true };

    /// The default numbering, or numbering by size if one of `places` is too large to be a position
    /// and is a pitcher's size.
    pub fn usual(game: &impl Game, places: &[WrittenPlace]) -> Self {
        let count = game.names().all().len();
        let is_size = |place: &WrittenPlace| match *place {
            WrittenPlace::Numbered { number, sized } => sized.is_some() && number as usize > count,
            _ => false,
        };
        Self { by_size: places.iter().any(is_size), ..Self::default() }
    }

    /// Like [`Self::usual`], but pegs count from 0 if one of `places` is peg 0, and disks count
    /// from 0 if `has_disk_zero`.
    pub fn of_state(game: &impl Game, places: &[WrittenPlace], has_disk_zero: bool) -> Self {
        if Vocabulary::of(game).is_hanoi() {
            Self {
                pegs_from_zero: names_zero(places),
                disks_from_zero: has_disk_zero,
                by_size: false,
            }
        } else {
            Self::usual(game, places)
        }
    }

    /// Like [`Self::of_state`], but pegs also count from 0 if `first` is legal only that way.
    pub fn of_list(game: &impl Game, first: &WrittenMove) -> Self {
        let numbering =
            Self::of_state(game, &[first.from, first.to], first.disk_or_amount == Some(0));
        let from_zero = Self { pegs_from_zero: Vocabulary::of(game).is_hanoi(), ..numbering };
        let is_legal = |numbering: Self| numbering.apply(game, &mut game.start(), first).is_ok();
        if !is_legal(numbering) && is_legal(from_zero) { from_zero } else { numbering }
    }

    /// Combines two numberings: each flag is set if it is set in either.
    pub fn or(self, other: Self) -> Self {
        Self {
            pegs_from_zero: self.pegs_from_zero || other.pegs_from_zero,
            disks_from_zero: self.disks_from_zero || other.disks_from_zero,
            by_size: self.by_size || other.by_size,
        }
    }

    pub fn counts_from_zero(self) -> bool {
        self.pegs_from_zero
    }

    pub fn disk(self, number: u64) -> u64 {
        number.saturating_add(self.disks_from_zero.into())
    }

    /// Makes the move that `written` means under this numbering, with [`Game::apply`].
    pub fn apply<G: Game>(
        self,
        game: &G,
        state: &mut G::State,
        written: &WrittenMove,
    ) -> Result<u64, MoveError> {
        let arrow = self.arrow(game, state, written)?;
        game.apply(state, arrow, written.disk_or_amount.map(|number| self.disk(number)))
    }

    /// The move that `written` means in `state`, whether or not it is legal.
    pub fn arrow<G: Game>(
        self,
        game: &G,
        state: &G::State,
        written: &WrittenMove,
    ) -> Result<Arrow, MoveError> {
        let place = |place| self.place(game, place).ok_or_else(|| self.unknown(game, place));
        Ok(match (written.from, written.disk_or_amount) {
            (WrittenPlace::Unsaid, Some(disk)) if Vocabulary::of(game).is_hanoi() => {
                Arrow { from: peg_under(game, state, self.disk(disk))?, to: place(written.to)? }
            }
            (WrittenPlace::Unsaid, _) => {
                let to = place(written.to)?;
                Arrow { from: Place::At(u8::from(to == Place::At(0))), to }
            }
            (from, _) => Arrow { from: place(from)?, to: place(written.to)? },
        })
    }

    /// The index of each of `places`, or `None` if any of them is not a peg or a pitcher.
    pub fn indexes(self, game: &impl Game, places: &[WrittenPlace]) -> Option<Vec<usize>> {
        let index = |&place| match self.place(game, place)? {
            Place::At(index) => Some(index.into()),
            Place::Tap | Place::Drain => None,
        };
        places.iter().map(index).collect()
    }

    fn place(self, game: &impl Game, place: WrittenPlace) -> Option<Place> {
        match place {
            WrittenPlace::Known(place) => Some(place),
            WrittenPlace::Numbered { sized, .. } if self.by_size => sized.map(Place::At),
            WrittenPlace::Numbered { number, .. } if !game.names().are_chosen() => {
                let index = number.checked_sub((!self.pegs_from_zero).into())? as usize;
                (index < game.names().all().len()).then_some(Place::At(index as u8))
            }
            _ => None,
        }
    }

    fn unknown(self, game: &impl Game, place: WrittenPlace) -> MoveError {
        let (names, first) = (game.names(), usize::from(!self.pegs_from_zero));
        let (count, is_hanoi) = (names.all().len(), Vocabulary::of(game).is_hanoi());
        let mut numbers = match place {
            WrittenPlace::Numbered { .. } if self.by_size => ", or their sizes".into(),
            WrittenPlace::Numbered { .. } if !names.are_chosen() => {
                format!(", or {first} to {}", first + count - 1)
            }
            _ => String::new(),
        };
        if names_zero(&[place]) && !self.by_size && !names.are_chosen() {
            let from_zero: Vec<String> = (0..count).map(|number| number.to_string()).collect();
            numbers +=
                &format!(" (if the list counts from 0, give --names {})", from_zero.join(","));
        }
        let noun = if is_hanoi { "peg" } else { "pitcher" };
        let (place, known) = (format_place(place, names), names.summary());
        MoveError::new(
            Code::UnknownPlace,
            format!("names {place}, which is no {noun}; the {noun}s are {known}{numbers}"),
        )
    }

    /// Why a move is illegal, as a sentence.
    pub fn explain(self, written: &WrittenMove, error: &MoveError, game: &impl Game) -> String {
        let names_disks = matches!(error.code, Code::LargerOnSmaller | Code::WrongDisk);
        let is_shifted = self.disks_from_zero && names_disks;
        let aside =
            if is_shifted { " (counting from 1, where the list counts from 0)" } else { "" };
        format!("{} {}{aside}.", format_move(written, game), error.problem)
    }
}

/// Whether each number that the moves in `text` have for a place is a pitcher's size, and some
/// cannot be a pitcher's number.
pub fn are_all_sizes(game: &impl Game, text: &str) -> bool {
    let (vocabulary, mut has_sure_size) = (Vocabulary::of(game), false);
    let has_other_number = vocabulary.is_hanoi()
        || has_item(text, vocabulary, |_, meaning| {
            let places: Vec<_> = meaning.moves().flat_map(|it| [it.from, it.to]).collect();
            has_sure_size |= Numbering::usual(game, &places).by_size;
            places.into_iter().any(WrittenPlace::is_number_only)
        });
    has_sure_size && !has_other_number
}

fn peg_under<G: Game>(game: &G, position: &G::State, disk: u64) -> Result<Place, MoveError> {
    for peg in 0..game.names().all().len() {
        if game.contents(position, peg).any(|each| each == disk) {
            return Ok(Place::At(peg as u8));
        }
    }
    Err(MoveError::new(Code::WrongDisk, format!("names disk {disk}, but there is no such disk")))
}

pub fn names_zero(places: &[WrittenPlace]) -> bool {
    places.iter().any(|place| matches!(place, WrittenPlace::Numbered { number: 0, .. }))
}

/// As in `a->b`, `1->4` or `disk 2->c`.
pub fn format_move(written: &WrittenMove, game: &impl Game) -> String {
    let from = match (written.from, written.disk_or_amount) {
        (WrittenPlace::Unsaid, Some(disk)) if Vocabulary::of(game).is_hanoi() => {
            format!("disk {disk}")
        }
        (from, _) => format_place(from, game.names()),
    };
    format!("{from}{ARROW}{}", format_place(written.to, game.names()))
}

/// As in `3,2//1`, `0,5` or `5 in a`.
pub fn format_claim(written: &WrittenState, game: &impl Game) -> String {
    let name = |place: &WrittenPlace| format_place(*place, game.names());
    let numbers = |numbers: &[u64]| format_contents(numbers, game.scale());
    shortened(&match written {
        WrittenState::Position(stacks) => {
            stacks.iter().map(|disks| numbers(disks)).collect::<Vec<_>>().join("/")
        }
        WrittenState::Contents(amounts) => numbers(amounts),
        WrittenState::Stack(peg, disks) if disks.is_empty() => format!("{} is empty", name(peg)),
        WrittenState::Stack(peg, disks) => format!("[{}] on {}", numbers(disks), name(peg)),
        WrittenState::Holds(places, number) => {
            let places = listed(places.iter().map(name), "and");
            if Vocabulary::of(game).is_hanoi() {
                format!("disk {number} on {places}")
            } else {
                format!("{} in {places}", numbers(&[*number]))
            }
        }
        WrittenState::Empty(place) => format!("{} is empty", name(place)),
        WrittenState::Full(place) => format!("{} is full", name(place)),
        WrittenState::Shifted(total) | WrittenState::Drawn(total) | WrittenState::Used(total) => {
            format!("{} of water in all", numbers(&[*total]))
        }
        WrittenState::Solved => "it is solved".into(),
    })
}

fn format_place(place: WrittenPlace, names: &Names) -> String {
    match place {
        WrittenPlace::Known(place) => names.place(place).into(),
        WrittenPlace::Numbered { number, .. } => number.to_string(),
        WrittenPlace::Letter(letter) => Escaped(&letter.to_string()).to_string(),
        WrittenPlace::Unsaid => "the other".into(),
    }
}
