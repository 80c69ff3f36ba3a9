//! Matches shapes against an item from left to right, and collects the tokens that are left over.

use std::ops::Range;
use std::sync::LazyLock;

use super::Vocabulary;
use super::matcher::{Found, Matcher};
use super::shape_table::{Shape, ShapeTable, words_to_come};
use super::shapes::{self, Sense};
use super::statement::{DRAIN, Statement, TAP, WrittenMove, WrittenPlace, WrittenState};
use super::tokens::{first_words, has};
use super::vocabulary::known;
use super::words::Word::*;
use super::words::{Dialect, Token};

static HANOI: LazyLock<ShapeTable<Sense>> =
    LazyLock::new(|| ShapeTable::new(&[shapes::BOTH, shapes::HANOI].concat(), Dialect::Hanoi));
static PITCHERS: LazyLock<ShapeTable<Sense>> = LazyLock::new(|| {
    ShapeTable::new(&[shapes::BOTH, shapes::PITCHERS].concat(), Dialect::Pitchers)
});

/// Proof that shapes account for every token of an item. Only [`exact`] can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NothingLeftOver(());

/// How closely the tokens have to follow a shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Tight,
    /// A move may have other words among its parts.
    Loose,
}

#[derive(Default)]
pub struct Scan<'a> {
    pub statements: Vec<Statement>,
    /// The tokens that no shape matched. Each matched shape is replaced by a [`Gap`], or by a comma
    /// if it is only a label.
    pub left_over: Vec<Token<'a>>,
    pub spans: Vec<Span>,
}

/// A shape that was matched.
pub struct Span {
    pub sense: Sense,
    pub tokens: Range<usize>,
}

/// What `tokens` state, if nothing is left over but the punctuation that joins shapes.
pub fn exact(
    tokens: &[Token],
    vocabulary: &Vocabulary,
) -> Option<(NothingLeftOver, Vec<Statement>)> {
    let Scan { statements, left_over, .. } = scan(tokens, vocabulary, Fit::Tight);
    let is_ruled_line = tokens.iter().all(|token| matches!(token.word, Dash | Colon | Comma))
        && tokens.iter().map(|token| token.text.len()).sum::<usize>() > 1;
    for (at, token) in left_over.iter().enumerate() {
        let (is_first, is_last) = (at == 0, at + 1 == left_over.len());
        let joins = match token.word {
            Gap | Comma | Open | Close | Fence => true,
            Then | And | Arrow => !is_last,
            Stop => !is_first,
            Colon | Dash => !is_first && !is_last,
            _ => false,
        };
        if !joins && !is_ruled_line {
            return None;
        }
    }
    Some((NothingLeftOver(()), statements))
}

/// Finds the shapes in `tokens`.
pub fn scan<'a>(tokens: &'a [Token], vocabulary: &'a Vocabulary, fit: Fit) -> Scan<'a> {
    let table = match vocabulary.dialect() {
        Dialect::Hanoi => &HANOI,
        Dialect::Pitchers => &PITCHERS,
    };
    let (mut matcher, to_come) = (Matcher::new(tokens, vocabulary), words_to_come(tokens));
    let mut scan = Scan::default();
    let mut at = 0;
    // The indexes in `scan.statements` of the states that come after an arrow.
    let mut after_arrows = Vec::new();
    while at < tokens.len() {
        let follows_shape = scan.left_over.last().is_some_and(|token| token.word == Gap);
        let just_before =
            scan.statements.last().and_then(Statement::as_move).filter(|_| follows_shape);
        let shapes = table.worth_trying(tokens[at], to_come[at]);
        match longest(shapes, &mut matcher, at, fit, just_before) {
            Some((sense, found)) => {
                let span = &tokens[at..found.end];
                scan.spans.push(Span { sense, tokens: at..found.end });
                at = found.end;
                if let (Sense::State, [.., before, arrow]) = (sense, &mut scan.left_over[..])
                    && arrow.word == Arrow
                {
                    if before.word == Gap {
                        after_arrows.push(scan.statements.len());
                    } else if vocabulary.is_hanoi()
                        && found.state.is_some()
                        && matcher.last.is_some()
                    {
                        // In `A -> B via C -> 2/1/`, the last arrow does not start a move from C.
                        arrow.word = Comma;
                    }
                }
                add(&mut scan.statements, sense, found);
                if sense != Sense::Label
                    && let Some(written) = scan.statements.last().and_then(Statement::as_move)
                {
                    matcher.last = Some(written);
                    scan.statements.extend(promised(sense, span, written).map(Statement::State));
                }
                scan.left_over
                    .push(Token::new("", if sense == Sense::Label { Comma } else { Gap }));
            }
            None => {
                scan.left_over.push(tokens[at]);
                at += 1;
            }
        }
    }
    for after in after_arrows {
        put_move_between(&mut scan.statements, after, vocabulary.places());
    }
    scan
}

/// Reorders a move and the two states beside it, as in `(0,0) -> (0,5)`, so that the move comes
/// between them. `after` is the index of the second state.
fn put_move_between(statements: &mut [Statement], after: usize, places: usize) {
    // A state is either one statement, or one for each place, as in `a=0 b=5`.
    let is_whole = statements.get(after).is_some_and(Statement::is_whole_state);
    let len = if is_whole { 1 } else { places };
    let is_of_state = |each: &Statement| match each {
        Statement::State(WrittenState::Holds(..) | WrittenState::Stack(..)) => !is_whole,
        _ => is_whole && each.is_whole_state(),
    };
    let Some(before) = after.checked_sub(len) else { return };
    if !statements.get(before..after + len).is_some_and(|both| both.iter().all(is_of_state)) {
        return;
    }
    // A `Full` or `Empty` that a move implies (see `promised`) stays next to that move.
    let is_promise = |each: &Statement| {
        matches!(each, Statement::State(WrittenState::Full(_) | WrittenState::Empty(_)))
    };
    let earlier = statements[..before].iter().rposition(|each| !is_promise(each));
    let is_move = |at: usize| statements.get(at).is_some_and(|each| each.as_move().is_some());
    match earlier {
        Some(at) if is_move(at) => statements[at..after].rotate_right(len),
        _ if is_move(after + len) => statements[after..=after + len].rotate_right(1),
        _ => {}
    }
}

/// The longest of the `shapes` that fits at token index `at`.
fn longest<'p>(
    shapes: impl Iterator<Item = &'p Shape<Sense>>,
    matcher: &mut Matcher,
    at: usize,
    fit: Fit,
    just_before: Option<WrittenMove>,
) -> Option<(Sense, Found)> {
    let Matcher { tokens, vocabulary, .. } = *matcher;
    let (mut best, mut end) = (None, at);
    let is_loose = fit == Fit::Loose;
    for &Shape { sense, ref parts, .. } in shapes {
        let about = match sense {
            Sense::FromOther if !is_loose || vocabulary.places() != 2 => continue,
            Sense::FillBoth if vocabulary.places() != 2 => continue,
            Sense::FromAnywhere if is_loose => continue,
            Sense::Detail if just_before.is_none() => continue,
            Sense::Detail => just_before,
            _ => None,
        };
        matcher.is_loose =
            is_loose && matches!(sense, Sense::Move | Sense::Done | Sense::FromOther);
        if let Some(found) = matcher.fit(parts, at, about)
            && found.end > end
            && !is_misread(sense, &found, tokens, vocabulary, fit)
        {
            end = found.end;
            best = Some((sense, found));
            if end == tokens.len() {
                break;
            }
        }
    }
    best
}

/// Whether this is one of the few cases in which a shape fits but is not what the writer meant.
fn is_misread(
    sense: Sense,
    found: &Found,
    tokens: &[Token],
    vocabulary: &Vocabulary,
    fit: Fit,
) -> bool {
    let (before, span) = (&tokens[..found.start], &tokens[found.start..found.end]);
    let is_number = |place| matches!(place, WrittenPlace::Numbered { .. });
    match (sense, found.from, found.to) {
        (Sense::TerseMove, ..) if fit == Fit::Loose && !has(span, &[Move, Pour, Disk]) => true,
        (Sense::Move | Sense::TerseMove, Some(from), Some(to)) => {
            // `2 to C` and `2 to peg C` are more likely a disk and a peg than two pegs.
            let is_mixed = is_number(from) != is_number(to) && from != TAP && to != DRAIN;
            let is_bare =
                matches!(first_words(span), [Number, To, ..] | [Move, Number, To | On, _]);
            let has_noun = has(span, &[PegOrJug, Unit]) && !(is_bare && vocabulary.is_hanoi());
            let is_marked = has_noun || has(span, &[From, Arrow]) || vocabulary.names.are_chosen();
            // `a->b->c->a` is a path, not two moves.
            let is_chained =
                matches!(before, [_, .., Token { word: Arrow, .. }]) && span[0].word != Pour;
            (is_mixed && !is_marked) || (is_chained && has(span, &[Arrow]))
        }
        (Sense::FromOther, _, Some(DRAIN)) => true,
        (Sense::FromAnywhere, ..) => found.disk_or_amount.is_none(),
        // `(A, B) (A, B)` is two moves, not one move and a restatement of it.
        (Sense::Detail, ..) if vocabulary.is_hanoi() && !has(span, &[Disk, Colon, Dash]) => {
            matches!(before, [.., Token { word: Close, .. }]) && !has(span, &[Arrow, To])
        }
        // `it` usually means the pitcher that was poured into, but not in `until it is empty`.
        (Sense::Empty, ..) => span.iter().any(|token| token.is_it()),
        // `A disk is on C` does not say which disk, so it cannot be checked.
        (Sense::State, ..) => {
            found.places.is_some()
                && found.disk_or_amount.is_none()
                && found.stack.is_none()
                && has(span, &[Disk])
        }
        _ => false,
    }
}

/// Appends the statements that a matched shape makes.
fn add(statements: &mut Vec<Statement>, sense: Sense, found: Found) {
    let (from, to) = (found.from.unwrap_or(TAP), found.to.unwrap_or(DRAIN));
    let written = WrittenMove { from, to, disk_or_amount: found.disk_or_amount };
    statements.extend(found.step.map(Statement::Step));
    statements.extend(found.count.map(Statement::Count));
    match (sense, statements.last_mut()) {
        (Sense::Move | Sense::TerseMove, _) => statements.push(Statement::Move(written)),
        (Sense::FromOther | Sense::FromAnywhere, _) => {
            statements.push(Statement::Move(WrittenMove { from: WrittenPlace::Unsaid, ..written }))
        }
        (Sense::FillBoth, _) => statements.extend(
            [0, 1].map(|index| Statement::Move(WrittenMove { to: known(index), ..written })),
        ),
        (Sense::Detail, Some(Statement::Move(last) | Statement::Done(last))) => *last = written,
        // As in `Pour B into A, filling A`.
        (Sense::Done, Some(Statement::Move(last))) if (from, to) == (TAP, last.to) => {
            statements.push(Statement::State(WrittenState::Full(to)));
        }
        (Sense::Done, Some(Statement::Move(last))) if (from, to) == (last.from, DRAIN) => {
            statements.push(Statement::State(WrittenState::Empty(from)));
        }
        (Sense::Done, _) => statements.push(Statement::Done(written)),
        (Sense::Impossible, _) => statements.push(Statement::Impossible),
        _ => statements.extend(state(sense, found).map(Statement::State)),
    }
}

/// The state that a move's wording promises: `all the water` means that the source ends up empty,
/// and `to the brim` that the target ends up full.
fn promised(sense: Sense, span: &[Token], written: WrittenMove) -> Option<WrittenState> {
    let says = |word| span.iter().any(|token| token.is(word) && token.name.is_none());
    match (sense, written.from, written.to) {
        (_, TAP | WrittenPlace::Unsaid, _) | (_, _, DRAIN) => None,
        (Sense::Detail, _, to) if says("brim") || has(span, &[Fill]) => {
            Some(WrittenState::Full(to))
        }
        (_, from, _) => says("all").then_some(WrittenState::Empty(from)),
    }
}

fn state(sense: Sense, found: Found) -> Option<WrittenState> {
    Some(match (sense, found.state, found.stack) {
        (Sense::State, Some(whole), _) => whole,
        (Sense::State, _, Some(disks)) => WrittenState::Stack(found.places?[0], disks),
        (Sense::State, ..) => WrittenState::Holds(found.places?, found.disk_or_amount?),
        (Sense::Empty, ..) => WrittenState::Empty(found.places?[0]),
        (Sense::Full, ..) => WrittenState::Full(found.places?[0]),
        (Sense::Shifted, ..) => WrittenState::Shifted(found.disk_or_amount?),
        (Sense::Drawn, ..) => WrittenState::Drawn(found.disk_or_amount?),
        (Sense::Used, ..) => WrittenState::Used(found.disk_or_amount?),
        (Sense::Solved, ..) => WrittenState::Solved,
        _ => return None,
    })
}
