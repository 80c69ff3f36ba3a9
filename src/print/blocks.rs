//! The fast way to print a long Hanoi list: it is the same few towers over and over.
//!
//! Each tower's text is rendered once into a store, and sent from there each time it recurs. A
//! tower that is new is mostly made of smaller ones that are not, so even that is mostly copying.

use std::ops::Range;

use hashbrown::HashMap;

use super::{Output, WriteError};
use crate::hanoi::{Disk, Move, Part, Plan, Tower};

/// The most text in one block. On more pegs there are many more different towers to store.
const BLOCK: usize = 320 << 10;
const BLOCK_ON_MORE_PEGS: usize = 80 << 10;

/// Shorter text is cheaper to copy into the buffer than to send with a system call of its own.
const WORTH_A_CALL: usize = 16 << 10;

/// Shorter text is cheaper to render again than to look up.
const WORTH_STORING: usize = 64;

/// At either of these the store starts afresh.
const MAX_TEXT: usize = 4 << 20;
const MAX_TOWERS: usize = 7_000;

/// How to write one move, whatever moves came before it.
pub struct Renderer<R> {
    pub render: R,
    pub longest_line: usize,
    pub shows_disk: bool,
}

pub fn print<R: Fn(&mut Vec<u8>, Move)>(
    plan: &Plan,
    renderer: Renderer<R>,
    out: &mut Output,
) -> Result<(), WriteError> {
    let block = if plan.start().pegs() == 3 { BLOCK } else { BLOCK_ON_MORE_PEGS };
    let moves_per_block = (block / renderer.longest_line) as u64;
    let mut store =
        Store { plan, renderer, text: Vec::new(), towers: HashMap::new(), stack: Vec::new() };
    let mut sender = Sender::default();
    for (part, moves) in plan.chunks(moves_per_block) {
        if store.text.len() > MAX_TEXT || store.towers.len() > MAX_TOWERS {
            store.text.clear();
            store.towers.clear();
            sender = Sender::default();
        }
        match part {
            Part::Move(step) => (store.renderer.render)(out.buffer(), step),
            _ => {
                let range = store.text_of(&part);
                if range.len() < WORTH_A_CALL {
                    out.buffer().extend_from_slice(&store.text[range]);
                } else {
                    sender.send(&store.text, range, out)?;
                }
            }
        }
        out.done(moves)?;
    }
    Ok(())
}

struct Store<'a, R> {
    plan: &'a Plan,
    renderer: Renderer<R>,
    text: Vec<u8>,
    towers: HashMap<Tower, Range<usize>>,
    stack: Vec<Part>,
}

impl<R: Fn(&mut Vec<u8>, Move)> Store<'_, R> {
    /// Where the text of `part` is: where it was already, or else at the end.
    ///
    /// This recurses no deeper than a block's tower has levels.
    fn text_of(&mut self, part: &Part) -> Range<usize> {
        let start = self.text.len();
        let key = match *part {
            Part::Move(step) => {
                (self.renderer.render)(&mut self.text, step);
                return start..self.text.len();
            }
            Part::Tower(tower) if self.renderer.shows_disk => Some(tower),
            Part::Tower(tower) => Some(tower.topped_by(Disk(1))),
            Part::Listed { .. } => None,
        };
        if let Some(known) = key.and_then(|key| self.towers.get(&key)) {
            return known.clone();
        }
        let outer = self.stack.len();
        self.plan.unfold(part, &mut self.stack);
        while self.stack.len() > outer
            && let Some(piece) = self.stack.pop()
        {
            let end = self.text.len();
            let range = self.text_of(&piece);
            if range.start < end {
                self.text.extend_from_within(range);
            }
        }
        let range = start..self.text.len();
        self.towers
            .extend(key.filter(|_| range.len() >= WORTH_STORING).map(|key| (key, range.clone())));
        range
    }
}

/// Sends ranges of a text that only grows: by `splice` if it can, and otherwise by writing.
#[derive(Default)]
struct Sender {
    /// Set up on first use, so that short lists pay nothing for it.
    #[cfg(all(target_os = "linux", feature = "splice"))]
    splicer: Option<Option<super::splice::Splicer>>,
}

impl Sender {
    fn send(
        &mut self,
        text: &[u8],
        range: Range<usize>,
        out: &mut Output,
    ) -> Result<(), WriteError> {
        #[cfg(all(target_os = "linux", feature = "splice"))]
        let range = {
            let mut range = range;
            out.flush()?;
            let splicer =
                self.splicer.get_or_insert_with(|| super::splice::Splicer::new(out.file()));
            splicer.take_if(|splicer| splicer.send(out.file(), text, &mut range).is_none());
            range
        };
        out.write_through(&text[range])
    }
}
