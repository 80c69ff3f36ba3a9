//! One candidate for the answer, read line by line. Lines that repeat are read only once.

use super::context::Context;
use super::fold::{Folder, Piece};
use super::lines::Lines;
use super::memo::Memo;
use super::order::Order;
use super::run::{Listener, Reading, Remark, Run, Shown};
use super::said::Kind;
use super::{Claim, Said, Vocabulary, own};

pub struct List<'a, L> {
    vocabulary: Vocabulary<'a>,
    folder: Folder,
    context: Context,
    order: Order<'a, L>,
    memo: Memo,
}

impl<'a, L: Listener> List<'a, L> {
    pub fn new(vocabulary: Vocabulary<'a>, new_listener: &'a dyn Fn() -> L) -> Self {
        let order = Order::new(vocabulary, new_listener);
        Self {
            vocabulary,
            folder: Folder::default(),
            context: Context::default(),
            order,
            memo: Memo::default(),
        }
    }

    /// Whether it has met a problem.
    pub fn is_stopped(&self) -> bool {
        self.order.moves.is_stopped
    }

    /// Whether any line held a move, even one after a problem.
    pub fn has_met_move(&self) -> bool {
        self.context.has_moves
    }

    pub fn feed(&mut self, number: u64, text: &str) {
        if self.is_stopped() && self.has_met_move() {
            return;
        }
        let Self { vocabulary, folder, context, order, memo } = self;
        let (was_holding, moves_before) = (folder.is_holding(), order.moves.len);
        let mut only_move = None;
        folder.feed(number, text, vocabulary, &mut |piece, number, text| {
            if !text.trim().is_empty() {
                only_move = take(piece, number, text, context, order, vocabulary);
            }
        });
        // Only a line that stands by itself would say the same anywhere.
        if let Some(claim) = only_move
            && order.moves.len == moves_before + 1
            && !was_holding
            && text.matches(['[', '{']).count() == text.matches([']', '}']).count()
        {
            memo.remember(text.as_bytes(), claim);
        }
    }

    /// Plays on through lines that have been read before, or are this tool's own `steps`.
    #[inline(never)]
    pub fn skim(&mut self, lines: &mut Lines) {
        if !self.order.is_ready() || self.folder.is_holding() || self.context.has_hashed_moves {
            return;
        }
        let Run { listener, len, is_stopped, .. } = &mut self.order.moves;
        *len += lines.skim(
            #[inline(always)]
            |number, text| {
                let (claim, len) = self.memo.recall(text)?;
                *is_stopped = !listener.play(claim, number);
                (!*is_stopped).then_some(len)
            },
        );
        *len += lines.skim(|number, text| {
            let (claim, state, len) =
                own::hanoi_step(text, &self.vocabulary).filter(|_| !*is_stopped)?;
            *is_stopped = !listener.play(&claim, number);
            (!*is_stopped && listener.show(state, Shown::InPassing, number)).then_some(len)
        });
    }

    pub fn reject(&mut self, remark: Remark, advice: &'static str) {
        self.order.moves.reject(remark, advice);
    }

    pub fn finish(self) -> Reading<L> {
        let Self { vocabulary, mut folder, mut context, mut order, .. } = self;
        folder.finish(&mut |piece, number, text| {
            take(piece, number, text, &mut context, &mut order, &vocabulary);
        });
        order.finish()
    }
}

/// Reads a piece and passes it on. Returns its move, if that is all it says.
fn take<L: Listener>(
    piece: Piece,
    number: u64,
    text: &str,
    context: &mut Context,
    order: &mut Order<L>,
    vocabulary: &Vocabulary,
) -> Option<Claim> {
    let line = context.read(piece, text, vocabulary);
    let only_move = match (line.kind, &line.said[..]) {
        (Kind::Plain, &[Said::Move(claim)]) => Some(claim),
        _ => None,
    };
    order.follow(line, number, text);
    context.has_moves |= order.moves.len > 0;
    only_move
}
