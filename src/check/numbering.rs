//! What a list's bare numbers mean. Its first move decides that for all the others.

use crate::game::{Foul, Game};
use crate::notation::{ARROW, Arrow, Names, Place};
use crate::read::{Claim, Spot};
use crate::text::Escaped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Numbering {
    /// The number of the first peg or pitcher, and of the smallest disk.
    first_place: u32,
    first_disk: u64,
    /// Pitchers go by their sizes, and not by their positions.
    by_size: bool,
}

impl Numbering {
    /// Everything counts from 1, unless a number is no position but is a pitcher's size.
    pub fn usual(game: &impl Game, claim: &Claim) -> Self {
        let places = game.names().all().len();
        let is_size = |spot| matches!(spot, Spot::Numbered { number, sized: Some(_) } if number as usize > places);
        Self { first_place: 1, first_disk: 1, by_size: is_size(claim.from) || is_size(claim.to) }
    }

    /// The same, but disks count from 0 if the `first` move names disk 0, and pegs if it names
    /// peg 0 or only that makes it legal.
    pub fn of_list(game: &impl Game, first: &Claim) -> Self {
        let mut numbering = Self::usual(game, first);
        if game.vocabulary().is_hanoi() {
            numbering.first_disk = u64::from(first.load != Some(0));
            let from_zero = Self { first_place: 0, ..numbering };
            let is_legal =
                |numbering: Self| numbering.apply(game, &mut game.start(), first).is_ok();
            if names_zero(first) || (!is_legal(numbering) && is_legal(from_zero)) {
                return from_zero;
            }
        }
        numbering
    }

    pub fn counts_from_zero(self) -> bool {
        self.first_place == 0
    }

    /// Makes the move that `claim` means, or refuses it and changes nothing.
    #[inline(always)]
    pub fn apply<G: Game>(self, game: &G, state: &mut G::State, claim: &Claim) -> Result<(), Foul> {
        let arrow = Arrow { from: self.place(game, claim.from)?, to: self.place(game, claim.to)? };
        game.apply(state, arrow, claim.load.map(|load| load.saturating_add(1 - self.first_disk)))
    }

    #[inline(always)]
    fn place(self, game: &impl Game, spot: Spot) -> Result<Place, Foul> {
        match spot {
            Spot::Known(place) => Ok(place),
            Spot::Numbered { sized: Some(index), .. } if self.by_size => Ok(Place::At(index)),
            Spot::Numbered { number, .. } if !self.by_size && !game.names().are_chosen() => {
                let index = number.wrapping_sub(self.first_place) as usize;
                if index < game.names().all().len() {
                    Ok(Place::At(index as u8))
                } else {
                    Err(self.unknown(game, spot))
                }
            }
            _ => Err(self.unknown(game, spot)),
        }
    }

    #[cold]
    fn unknown(self, game: &impl Game, spot: Spot) -> Foul {
        let (names, first) = (game.names(), self.first_place as usize);
        let noun = if game.vocabulary().is_hanoi() { "peg" } else { "pitcher" };
        let numbers = match spot {
            Spot::Numbered { .. } if self.by_size => ", or their sizes".into(),
            Spot::Numbered { .. } if !names.are_chosen() => {
                format!(", or {first} to {}", first + names.all().len() - 1)
            }
            _ => String::new(),
        };
        let (spot, known) = (spell_spot(spot, names), names.summary());
        Foul::new(
            "unknown_place",
            format!("names {spot}, which is no {noun}; the {noun}s are {known}{numbers}"),
        )
    }

    /// Why `claim` is illegal, as a sentence.
    pub fn explain(self, claim: &Claim, foul: &Foul, names: &Names) -> String {
        let is_shifted = self.first_disk == 0 && foul.problem.contains("disk ");
        let aside =
            if is_shifted { " (counting from 1, where the list counts from 0)" } else { "" };
        format!("{} {}{aside}.", spell(claim, names), foul.problem)
    }
}

#[inline(always)]
pub fn names_zero(claim: &Claim) -> bool {
    [claim.from, claim.to].iter().any(|spot| matches!(spot, Spot::Numbered { number: 0, .. }))
}

/// As in `a->b` or `1->4`.
pub fn spell(claim: &Claim, names: &Names) -> String {
    format!("{}{ARROW}{}", spell_spot(claim.from, names), spell_spot(claim.to, names))
}

fn spell_spot(spot: Spot, names: &Names) -> String {
    match spot {
        Spot::Known(place) => names.place(place).into(),
        Spot::Numbered { number, .. } => number.to_string(),
        Spot::Letter(letter) => Escaped(&letter.to_string()).to_string(),
    }
}
