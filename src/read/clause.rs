//! Which parts make a move. A move is known by its parts, whatever other words surround them.

use super::part::End::{self, At, From, On, Tip, To};
use super::token::Act::{self, Carry, Empty, Fill, Pour};
use super::{Claim, Dialect, Spot, Vocabulary};
use crate::notation::Place;

pub const TAP: Spot = Spot::Known(Place::Tap);
pub const DRAIN: Spot = Spot::Known(Place::Drain);

/// The parts of a line that belong together: at most one move.
#[derive(Clone, Default)]
pub struct Clause {
    pub act: Option<Act>,
    pub ends: Vec<End>,
    /// Each disk or amount, with its size if that is given.
    pub loads: Vec<Option<u64>>,
    pub has_singled_disk: bool,
    pub has_many_disks: bool,
    /// As in `pour out`.
    pub has_out: bool,
    pub has_it: bool,
    pub has_until: bool,
    /// It says what something holds.
    pub has_holds: bool,
    /// An arrow or a `from` that leads to no place.
    pub has_loose_link: bool,
    /// Numbers that are no places, and words that are no parts.
    pub numbers: usize,
    pub words: usize,
    pub is_inflected: bool,
    /// It opens with its verb, as a command does.
    pub is_order: bool,
    /// It only comments on the move before, as in `Pour B into A, filling A`.
    pub is_remark: bool,
}

impl Clause {
    /// The move that it makes as it stands.
    pub fn claim(&self, vocabulary: &Vocabulary) -> Option<Claim> {
        let load = match self.loads[..] {
            [] => None,
            [load] => load,
            _ => return None,
        };
        if vocabulary.is_hanoi() { self.hanoi_claim(load) } else { self.pitchers_claim(load) }
    }

    fn hanoi_claim(&self, load: Option<u64>) -> Option<Claim> {
        let is_action = (self.act.is_some() || !self.loads.is_empty()) && !self.has_holds;
        let is_terse = is_action && self.words == 0;
        let claim =
            |from: Option<Spot>, to: Option<Spot>, load| Some(Claim { from: from?, to: to?, load });
        match self.ends[..] {
            [From(from), To(to) | Tip(to) | On(to)] | [To(to) | On(to), From(from)] => {
                claim(from, to, load)
            }
            [At(from), Tip(to)] => claim(from, to, load),
            [At(from) | On(from), To(to)] if from?.is_like(to?) => claim(from, to, load),
            [At(from), At(to) | On(to)] if is_terse && from?.is_like(to?) => claim(from, to, load),
            // A number comes first. In `1 A -> C` it is the step's, and otherwise the disk's.
            [At(Some(Spot::Numbered { number, .. })), one, other] => match [one, other] {
                [At(from), To(to) | Tip(to)] => claim(from, to, load),
                _ if load.is_some() => None,
                [From(from), To(to) | Tip(to) | On(to)] | [To(to), From(from)] => {
                    claim(from, to, Some(number.into()))
                }
                [At(from), At(to)] if is_terse => claim(from, to, Some(number.into())),
                _ => None,
            },
            _ => None,
        }
    }

    fn pitchers_claim(&self, load: Option<u64>) -> Option<Claim> {
        let (from, to) = match (self.act, &self.ends[..]) {
            (_, &[From(from), To(to) | Tip(to) | On(to)] | &[To(to), From(from)]) => (from?, to?),
            (Some(Fill), &[At(to) | To(to) | On(to)]) => (TAP, to?),
            (Some(Fill), &[At(to), From(from)]) => (from?, to?),
            (Some(Empty), &[At(from) | From(from) | On(from)]) => (from?, DRAIN),
            (Some(Pour), &[At(from) | From(from) | On(from)]) if self.has_out => (from?, DRAIN),
            (Some(Empty | Pour), &[At(from), At(Some(DRAIN))]) => (from?, DRAIN),
            (None | Some(Carry | Empty | Pour), &[At(from), Tip(to)]) => (from?, to?),
            (Some(Carry | Empty | Pour), &[At(from) | On(from), To(to)] | &[At(from), On(to)])
                if from?.is_like(to?) =>
            {
                (from?, to?)
            }
            (Some(Carry | Pour), &[At(from), At(to)]) if self.words == 0 && from?.is_like(to?) => {
                (from?, to?)
            }
            _ => return None,
        };
        Some(Claim { from, to, load })
    }

    /// Whether a clause that is no move is too like one to be skipped. `last` is the move before
    /// it on its line.
    pub fn resembles_move(&self, last: Option<Claim>, vocabulary: &Vocabulary) -> bool {
        if self.act.is_some() {
            let has_numbered_disk = self.has_singled_disk && self.loads.iter().any(Option::is_some);
            let has_object = self.has_it
                || self.has_singled_disk
                || last.is_some()
                || (self.words <= 1 && self.act != Some(Carry));
            return !self.ends.is_empty() || has_numbered_disk || (self.is_order && has_object);
        }
        let is_state = self.is_state();
        for &end in &self.ends {
            let is_suspect = match (end, last) {
                (Tip(_), _) => true,
                (To(Some(spot)), _) => {
                    !matches!(spot, Spot::Numbered { .. }) || vocabulary.has(spot)
                }
                _ if self.has_loose_link => !is_state,
                (_, None) | (At(None), _) | (On(_), _) => false,
                // As in `Pour the 5L jug into the 3L jug (A)`.
                (At(Some(spot)), Some(last))
                    if self.ends.len() == 1
                        && self.words == 0
                        && (spot == last.from || spot == last.to) =>
                {
                    false
                }
                // As in `Fill A and B`.
                (_, Some(_)) => !is_state,
            };
            if is_suspect {
                return true;
            }
        }
        // Pouring until there is so much may stop short.
        last.is_some() && self.has_until && self.has_figures()
    }

    /// Whether it names a place and says nothing of it. Before a move, that place may belong to
    /// the move, as in `Use B to fill A`.
    pub fn has_stray_place(&self) -> bool {
        !self.is_state()
            && self.ends.iter().any(|end| matches!(end, At(Some(Spot::Known(Place::At(_))))))
    }

    fn is_state(&self) -> bool {
        self.has_holds || self.has_figures()
    }

    fn has_figures(&self) -> bool {
        self.numbers > 0 || !self.loads.is_empty()
    }

    /// Whether it names no single disk, and goes from the start peg to the target if anywhere.
    pub fn could_restate_puzzle(&self, vocabulary: &Vocabulary) -> bool {
        let Dialect::Hanoi { start, target, .. } = vocabulary.dialect else {
            return false;
        };
        let could_be =
            |spot: Option<Spot>, peg| spot.is_some_and(|spot| vocabulary.could_be(spot, peg));
        let mut has_direction = false;
        for (at, &end) in self.ends.iter().enumerate() {
            let leads_on = matches!(self.ends[at + 1..], [To(_) | Tip(_), ..]);
            let fits = match end {
                At(spot) | On(spot) if leads_on => could_be(spot, start),
                At(_) | On(_) => self.act.is_none() || self.has_many_disks || self.ends.len() > 2,
                From(spot) => could_be(spot, start),
                To(spot) | Tip(spot) => could_be(spot, target),
            };
            if !fits {
                return false;
            }
            has_direction |= !matches!(end, At(_) | On(_));
        }
        if self.has_singled_disk {
            self.act.is_none() && !has_direction
        } else {
            self.loads.is_empty() || self.has_many_disks || self.ends.is_empty()
        }
    }
}
