//! Splits a line's parts into clauses. A clause ends at a sign or a new verb, or as soon as it
//! makes a move that the next part adds nothing to.

use super::clause::{Clause, DRAIN, TAP};
use super::part::End;
use super::part::Part::{self, Bare};
use super::token::Act;
use super::token::Token::{self, *};
use super::{Claim, Dialect, Said, Vocabulary};

/// What all the clauses of a line come to.
#[derive(Default)]
pub struct Clauses {
    pub said: Vec<Said>,
    /// Something resembles a move, and cannot be read as one.
    pub is_in_doubt: bool,
    /// Something rules out that the line only restates the puzzle.
    pub is_no_title: bool,
}

pub fn split(parts: &[Part], vocabulary: &Vocabulary) -> Clauses {
    let mut splitter = Splitter {
        vocabulary,
        clauses: Clauses::default(),
        clause: Clause::default(),
        last: None,
        has_stray_place: false,
    };
    for (at, part) in parts.iter().enumerate() {
        if splitter.clause.claim(vocabulary).is_some() && !splitter.goes_on(&parts[at..]) {
            splitter.close();
        }
        splitter.add(part, &parts[..at]);
    }
    splitter.close();
    splitter.clauses
}

struct Splitter<'a> {
    vocabulary: &'a Vocabulary<'a>,
    clauses: Clauses,
    clause: Clause,
    last: Option<LastMove>,
    has_stray_place: bool,
}

/// The line's latest move.
#[derive(Clone, Copy)]
struct LastMove {
    claim: Claim,
    is_inflected: bool,
    /// The first sign after it.
    sign: Option<Token<'static>>,
}

impl Splitter<'_> {
    /// Whether the clause, though it makes a move already, takes in what comes next.
    fn goes_on(&self, rest: &[Part]) -> bool {
        let clause = &self.clause;
        let is_skipped = |part: &&Part| match part {
            Bare(Open | Comma | Colon | Dash) => self.vocabulary.is_hanoi(),
            _ => matches!(part, Bare(Unknown | Out | With)),
        };
        match rest[rest.iter().take(3).take_while(is_skipped).count()..] {
            // As in `A -> C (disk 1)`.
            [Part::OneDisk { .. }] | [Part::OneDisk { .. }, Bare(Close | Comma | Stop), ..] => {
                clause.loads.is_empty()
            }
            [Part::Amount(_), Part::End(End::On(_)) | Bare(Holds), ..] => false,
            [Part::Amount(_), ..] | [Bare(From), ..] | [Bare(To), Part::Amount(_), ..] => {
                !self.vocabulary.is_hanoi()
            }
            // As in `fill A from B`, which must not pass for `fill A`.
            [Part::End(End::From(_) | End::To(_) | End::Tip(_)), ..] if clause.ends.len() == 1 => {
                true
            }
            [Part::End(end), ..] => {
                let mut longer = clause.clone();
                longer.ends.push(end);
                longer.claim(self.vocabulary).is_some()
                    && (clause.act.is_some() || matches!(end, End::Tip(_)))
            }
            _ => false,
        }
    }

    fn add(&mut self, part: &Part, before: &[Part]) {
        let clause = &mut self.clause;
        match *part {
            // As in `from A to C via B`.
            Part::End(End::At(_))
                if self.vocabulary.is_hanoi() && before.last() == Some(&Bare(With)) => {}
            Part::End(end) => clause.ends.push(end),
            // What a disk lands on is no part of the move, but `disk 1 onto disk 2` is one.
            Part::OneDisk { .. } if matches!(before, [.., Bare(To | On)]) => {
                self.clauses.is_in_doubt |= clause.has_singled_disk && !clause.has_holds;
            }
            Part::OneDisk { size, is_singled } => {
                // As in `the smallest disk (disk 1)`.
                clause.loads.retain(|&earlier| earlier.is_some() && earlier != size);
                clause.loads.push(size);
                clause.has_singled_disk |= is_singled;
            }
            Part::Disks(count) => {
                clause.has_many_disks = true;
                if let Dialect::Hanoi { disks, .. } = self.vocabulary.dialect {
                    self.clauses.is_no_title |= count.is_some_and(|count| count != disks as u64);
                }
            }
            // As in `fill B to 4 litres`.
            Part::Amount(_) if before.last() == Some(&Bare(To)) => clause.ends.push(End::To(None)),
            Part::Amount(amount) => clause.loads.push(Some(amount)),
            Part::Whole(Said::Move(claim)) => {
                self.close();
                self.clauses.is_no_title = true;
                self.push(claim, false);
            }
            Part::Whole(ref state) => {
                self.close();
                self.clauses.said.push(state.clone());
            }
            Bare(Verb(act)) => self.add_verb(act, false, before),
            Bare(Inflected(act)) => self.add_verb(act, true, before),
            Bare(token) => self.add_token(token),
        }
    }

    fn add_verb(&mut self, act: Act, is_inflected: bool, before: &[Part]) {
        let is_same_clause = match (self.clause.act, &self.clause.ends[..]) {
            // As in `take disk 1 from A and put it on C`.
            (None | Some(Act::Carry), [] | [End::From(_)]) | (Some(Act::Carry), [End::At(_)]) => {
                true
            }
            // As in `B is poured into A`.
            (None, [End::At(_)]) => is_inflected && !self.vocabulary.is_hanoi(),
            _ => false,
        };
        let is_dependent = self.clause.has_until || before.last() == Some(&Bare(To));
        if !is_same_clause {
            self.close();
        }
        let clause = &mut self.clause;
        clause.is_remark =
            self.last.is_some_and(|last| is_dependent || (is_inflected && !last.is_inflected));
        clause.is_order = !is_inflected && !is_dependent && clause.words == 0;
        (clause.act, clause.is_inflected) = (Some(act), is_inflected);
        (clause.has_holds, clause.has_loose_link) = (false, false);
    }

    fn add_token(&mut self, token: Token) {
        let clause = &mut self.clause;
        let is_under_way = clause.act.is_some()
            || clause.has_singled_disk
            || matches!(clause.ends[..], [End::From(_) | End::To(_)]);
        match token {
            Colon | Equals | Open | Call if !is_under_way && !clause.ends.is_empty() => {
                clause.has_holds = true
            }
            Colon | Equals | Open | Call | Close | Comma | Dash | Slash if is_under_way => {}
            Colon | Equals | Open | Call | Dash => self.close_at(Colon),
            Close | Comma | Slash | Stop | Question | Angle | Ellipsis => self.close_at(Stop),
            Arrow | From => clause.has_loose_link = true,
            Out => clause.has_out = true,
            Until => clause.has_until = true,
            Holds => clause.has_holds = true,
            Number(_) => clause.numbers += 1,
            It => match self.last {
                // As in `fill B and pour it into A`.
                Some(last)
                    if last.claim.from == TAP && clause.is_order && clause.ends.is_empty() =>
                {
                    clause.ends.push(End::At(Some(last.claim.to)));
                }
                _ => clause.has_it = true,
            },
            To | On | With => {}
            _ => clause.words += 1,
        }
    }

    fn close_at(&mut self, sign: Token<'static>) {
        self.close();
        if let Some(last) = &mut self.last {
            last.sign.get_or_insert(sign);
        }
    }

    /// Ends the clause: it is a move, or harmless, or a reason for doubt.
    fn close(&mut self) {
        let clause = std::mem::take(&mut self.clause);
        let last = self.last.map(|last| last.claim);
        self.clauses.is_no_title |= !clause.could_restate_puzzle(self.vocabulary);
        self.clauses.is_in_doubt |= match (clause.claim(self.vocabulary), last) {
            (Some(Claim { from, to, .. }), Some(last)) if clause.is_remark => {
                (from, to) != (TAP, last.to) && (from, to) != (last.from, DRAIN)
            }
            (Some(claim), _) => {
                self.push(claim, clause.is_inflected);
                self.has_stray_place
                    || clause.has_many_disks
                    || (clause.has_loose_link && clause.ends.len() == 1)
            }
            (None, _) => {
                self.has_stray_place |= last.is_none() && clause.has_stray_place();
                clause.resembles_move(last, self.vocabulary)
            }
        };
    }

    fn push(&mut self, claim: Claim, is_inflected: bool) {
        // As in `Move disk 1 from 0 to 2: [1, 0, 2]`.
        let is_restated = self.last.is_some_and(|last| {
            last.sign == Some(Colon) && (last.claim.from, last.claim.to) == (claim.from, claim.to)
        });
        if !is_restated {
            self.clauses.said.push(Said::Move(claim));
        }
        self.last = Some(LastMove { claim, is_inflected, sign: is_restated.then_some(Stop) });
    }
}
