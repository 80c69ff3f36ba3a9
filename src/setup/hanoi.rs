//! The description of a Hanoi puzzle.

use anyhow::{Result, bail, ensure};
use thiserror::Error;

use super::end::End;
use super::values::{DiskCount, PegCount};
use super::{Description, HEADING, Range, Record, Source, names_for};
use crate::game::HanoiGame;
use crate::hanoi::{Peg, Position, Puzzle, Rules};
use crate::notation::Names;
use crate::text::{Quoted, counted, is_number};

#[derive(clap::Args, Clone, PartialEq, Eq, Hash)]
#[command(next_help_heading = HEADING)]
pub struct HanoiDescription {
    /// How many disks; read from standard input if not given
    ///
    /// With --generate, this and PEGS may be ranges, such as 3..6.
    #[arg(display_order = 0)]
    pub disks: Option<DiskCount>,

    /// How many pegs [default: 3]
    #[arg(display_order = 0)]
    pub pegs: Option<PegCount>,

    /// The start: a peg, or a position such as 3,2//1
    ///
    /// A peg is its name or its number from 1. A position lists each peg
    /// from the bottom up, as 3,2//1 or [[3,2],[],[1]]. Disk 1 is the
    /// smallest. [default: the first peg]
    #[arg(long, value_name = "WHERE", verbatim_doc_comment, display_order = 1)]
    pub from: Option<End>,

    /// The target, likewise [default: the last peg]
    #[arg(long, value_name = "WHERE", display_order = 2)]
    pub to: Option<End>,

    /// classic, adjacent or cyclic
    ///
    /// A disk may go to any peg, only to a neighbour, or only to the next
    /// peg, where the first comes after the last.
    #[arg(long, ignore_case = true, hide_possible_values = true, display_order = 3)]
    #[arg(verbatim_doc_comment)]
    pub rules: Option<Rules>,

    /// The same as PEGS
    #[arg(long = "pegs", value_name = "K", hide_short_help = true, display_order = 4)]
    pub pegs_flag: Option<PegCount>,

    /// Other names than a,b,c, in any script, for output and input alike
    #[arg(long, value_name = "A,B,C", hide_short_help = true, display_order = 5)]
    pub names: Option<Names>,

    #[arg(skip)]
    source: Source,
}

/// The error for a description that lacks only the number of disks. It has its own type so that the
/// caller can recognise it, and ask the user for the number.
#[derive(Debug, Error)]
#[error("the number of disks is missing; add disks, or a position in from or to")]
pub struct NoDisks;

impl Description for HanoiDescription {
    type Game = HanoiGame;

    const KEYS: &[&str] = &["disks", "pegs", "from", "to", "rules", "names"];

    fn with_record(&self, record: &Record) -> Result<Self> {
        Ok(Self {
            disks: record.value("disks")?.or(self.disks),
            pegs: record.value("pegs")?.or(self.pegs).or(self.pegs_flag),
            pegs_flag: None,
            from: record.value("from")?.or(self.from.clone()),
            to: record.value("to")?.or(self.to.clone()),
            rules: record.choice("rules")?.or(self.rules),
            names: record.value("names")?.or(self.names.clone()),
            source: Source::of(record, Self::KEYS),
        })
    }

    fn ensure_consistent(&self) -> Result<()> {
        let pegs = self.peg_count()?;
        self.disk_count()?;
        if let Some(names) = &self.names {
            let pegs = pegs.unwrap_or(names.all().len().max(3));
            self.game_with(0, pegs)?;
        }
        Ok(())
    }

    fn ensure_places_exist(&self, first: &Record) -> Result<()> {
        if !["pegs", "names", "from", "to"].iter().any(|key| first.has(key)) {
            self.game_with(0, self.peg_count()?.unwrap_or(3))?;
        }
        Ok(())
    }

    fn game(&self) -> Result<HanoiGame> {
        let pegs = self.peg_count()?.unwrap_or(3);
        let disks = self.disk_count()?;
        let game = self.game_with(disks.unwrap_or(0), pegs)?;
        ensure!(disks.is_some(), NoDisks);
        Ok(game)
    }
}

impl HanoiDescription {
    fn game_with(&self, disks: usize, pegs: usize) -> Result<HanoiGame> {
        let names = names_for(pegs, "peg", &self.names, &self.source)?;
        let position = |flag: &str, end: &Option<End>, usual: Peg| -> Result<Position> {
            Ok(match end {
                Some(End::Position(position)) => position.clone(),
                Some(End::Peg(name)) => Position::tower(disks, self.peg(flag, name, &names)?, pegs),
                None => Position::tower(disks, usual, pegs),
            })
        };
        let puzzle = Puzzle {
            start: position("--from", &self.from, Peg(0))?,
            target: position("--to", &self.to, Peg(pegs as u8 - 1))?,
            rules: self.rules.unwrap_or(Rules::Classic),
        };
        Ok(HanoiGame { puzzle, names })
    }

    /// Finds the peg called `name`. A peg's number, counted from 1, also works, unless some peg has
    /// a number for its name.
    fn peg(&self, flag: &str, name: &str, names: &Names) -> Result<Peg> {
        if let Some(index) = names.find(name) {
            return Ok(Peg(index));
        }
        let mut choices = names.summary();
        if !names.all().iter().any(|name| is_number(name)) {
            let pegs = names.all().len() as u8;
            match name.parse() {
                Ok(number) if (1..=pegs).contains(&number) => return Ok(Peg(number - 1)),
                _ => choices += &format!(", a number from 1 to {pegs}"),
            }
        }
        bail!(
            "{} {}: there is no such peg; use one of {choices}, or a position such as 3,2//1",
            self.source.name(flag),
            Quoted(name)
        )
    }

    fn disk_count(&self) -> Result<Option<usize>> {
        let counts = [
            ("DISKS", self.only("DISKS", self.disks.map(|disks| disks.0))?),
            ("--from", position(&self.from).map(Position::disks)),
            ("--to", position(&self.to).map(Position::disks)),
        ];
        self.agreed(&counts, "disk")
    }

    fn peg_count(&self) -> Result<Option<usize>> {
        let counts = [
            ("PEGS", self.only("PEGS", self.pegs.map(|pegs| pegs.0))?),
            ("--pegs", self.only("--pegs", self.pegs_flag.map(|pegs| pegs.0))?),
            ("--from", position(&self.from).map(Position::pegs)),
            ("--to", position(&self.to).map(Position::pegs)),
        ];
        self.agreed(&counts, "peg")
    }

    fn only(&self, flag: &str, count: Option<Range<usize>>) -> Result<Option<usize>> {
        count.map(|count| count.only(|| self.source.name(flag))).transpose()
    }

    /// Returns the count that the flags give, if any does. Fails if two of them disagree.
    fn agreed(&self, counts: &[(&str, Option<usize>)], noun: &str) -> Result<Option<usize>> {
        let mut first = None;
        for &(flag, count) in counts {
            let Some(count) = count else { continue };
            let (first_flag, first_count) = *first.get_or_insert((flag, count));
            ensure!(
                count == first_count,
                "{} gives {}, but {} gives {count}; make them agree",
                self.source.name(first_flag),
                counted(first_count, noun),
                self.source.name(flag)
            );
        }
        Ok(first.map(|(_, count)| count))
    }
}

fn position(end: &Option<End>) -> Option<&Position> {
    match end {
        Some(End::Position(position)) => Some(position),
        Some(End::Peg(_)) | None => None,
    }
}
