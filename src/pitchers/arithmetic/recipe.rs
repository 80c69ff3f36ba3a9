//! Turns each pitcher's share into moves, as "Some list is that short" in [`super`] describes.

use std::iter::{from_fn, once, repeat};

use super::aim::Role;
use super::{Ending, Loads};
use crate::pitchers::{Amount, Group, Move, Pitcher, Pitchers};

#[derive(Clone, Debug)]
pub struct Recipe {
    loads: Loads,
    ending: Ending,
    /// The holder, unless every pitcher is to end empty, full or free.
    holder: Group,
    /// True if the holder has to end with less water than it starts with.
    holder_must_lose: bool,
}

/// An amount of water to be poured out of a pitcher, or of room in a pitcher to be filled by pours.
#[derive(Clone, Copy)]
struct Load {
    pitcher: Pitcher,
    amount: Amount,
    /// The fill or emptying that creates this load, or `None` if the load is there at the start.
    made_by: Option<Move>,
}

impl Recipe {
    /// `loads` must be the cheapest for this `ending`, or the moves may be fewer than counted.
    pub(super) fn new(loads: Loads, ending: Ending, pitchers: &Pitchers) -> Self {
        let is_holder = |pitcher: &Pitcher| ending.roles[pitcher.index()] == Role::Holder;
        let holder: Group = pitchers.all().iter().filter(is_holder).collect();
        let mut from_others = ending.kept.without(holder).total(&pitchers.start) as i128;
        for pitcher in pitchers.all().without(holder).iter() {
            from_others += i128::from(loads[pitcher.index()]) * i128::from(pitchers.cap(pitcher));
        }
        Self { loads, ending, holder, holder_must_lose: from_others < 0 }
    }

    pub fn len(&self) -> u64 {
        self.ending.moves(&self.loads)
    }

    pub fn moves<'a>(&'a self, pitchers: &'a Pitchers) -> impl Iterator<Item = Move> + 'a {
        let others = pitchers.all().without(self.holder).iter();
        let in_turn = others.clone().chain(self.holder.iter());
        let mut sources = in_turn.clone().flat_map(|pitcher| self.water(pitcher, pitchers));
        let mut sinks = in_turn.flat_map(|pitcher| self.room(pitcher, pitchers));

        let spent = Load { pitcher: Pitcher(0), amount: 0, made_by: None };
        let (mut source, mut sink) = (spent, spent);
        let measuring = from_fn(move || {
            if source.amount == 0 {
                source = sources.next()?;
                if source.made_by.is_some() {
                    return source.made_by;
                }
            }
            if sink.amount == 0 {
                sink = sinks.next()?;
                if sink.made_by.is_some() {
                    return sink.made_by;
                }
            }
            let flow = source.amount.min(sink.amount);
            source.amount -= flow;
            sink.amount -= flow;
            Some(Move::Pour(source.pitcher, sink.pitcher))
        });
        measuring.chain(others.filter_map(|pitcher| self.final_move(pitcher, pitchers)))
    }

    fn is_source(&self, pitcher: Pitcher) -> bool {
        match self.loads[pitcher.index()] {
            0 if self.holder.has(pitcher) => self.ending.kept.has(pitcher) && self.holder_must_lose,
            loads => loads >= 0,
        }
    }

    /// The loads that a source gives: its starting water, if that is part of its share, and then
    /// its fills from the tap.
    fn water(&self, pitcher: Pitcher, pitchers: &Pitchers) -> impl Iterator<Item = Load> + use<> {
        let (cap, held) = (pitchers.cap(pitcher), pitchers.start[pitcher.index()]);
        let is_kept = self.is_source(pitcher) && self.ending.kept.has(pitcher);
        let loads = self.loads[pitcher.index()].max(0) as usize + usize::from(is_kept);
        let whole = Load { pitcher, amount: cap, made_by: Some(Move::Fill(pitcher)) };
        let is_ready = held == cap || is_kept;
        let first = if is_ready { Load { pitcher, amount: held, made_by: None } } else { whole };
        once(first).chain(repeat(whole)).take(loads)
    }

    /// The loads of room that a sink offers. A holder offers one extra, its last, in which the goal
    /// ends up.
    fn room(&self, pitcher: Pitcher, pitchers: &Pitchers) -> impl Iterator<Item = Load> + use<> {
        let (cap, held) = (pitchers.cap(pitcher), pitchers.start[pitcher.index()]);
        let mut loads = self.loads[pitcher.index()].unsigned_abs() as usize;
        if self.is_source(pitcher) {
            loads = 0;
        } else if self.holder.has(pitcher) {
            loads += 1;
        }
        let whole = Load { pitcher, amount: cap, made_by: Some(Move::Empty(pitcher)) };
        let is_ready = held == 0 || self.ending.kept.has(pitcher);
        let first =
            if is_ready { Load { pitcher, amount: cap - held, made_by: None } } else { whole };
        once(first).chain(repeat(whole)).take(loads)
    }

    /// Returns the fill or emptying, if any, that `pitcher` needs at the end to be empty or full.
    fn final_move(&self, pitcher: Pitcher, pitchers: &Pitchers) -> Option<Move> {
        let held = match self.loads[pitcher.index()] {
            ..0 => pitchers.cap(pitcher),
            0 if !self.ending.kept.has(pitcher) => pitchers.start[pitcher.index()],
            _ => 0,
        };
        match self.ending.roles[pitcher.index()] {
            Role::Empty if held > 0 => Some(Move::Empty(pitcher)),
            Role::Full if held < pitchers.cap(pitcher) => Some(Move::Fill(pitcher)),
            _ => None,
        }
    }
}
