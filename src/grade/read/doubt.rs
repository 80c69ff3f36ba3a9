//! Decides whether an item is *in doubt*: what is left over looks too much like a move, or changes
//! a move too much, to be skipped with only a warning.

use std::sync::LazyLock;

use super::matcher::Matcher;
use super::shape_table::{Shape, ShapeTable, words_to_come};
use super::shapes::{HANOI_HALVES, Half, PITCHER_HALVES};
use super::statement::{DRAIN, Statement, WrittenMove};
use super::tokens::{first_words, has, tokens};
use super::words::Word::*;
use super::words::{Dialect, Token};
use super::{Vocabulary, marks, phrases, wording};

static HANOI: LazyLock<ShapeTable<Half>> =
    LazyLock::new(|| ShapeTable::new(HANOI_HALVES, Dialect::Hanoi));
static PITCHERS: LazyLock<ShapeTable<Half>> =
    LazyLock::new(|| ShapeTable::new(PITCHER_HALVES, Dialect::Pitchers));

pub fn is_in_doubt(
    tokens: &[Token],
    left_over: &[Token],
    statements: &[Statement],
    vocabulary: &Vocabulary,
) -> bool {
    let moves: Vec<WrittenMove> = statements.iter().filter_map(Statement::as_move).collect();
    if has_half(left_over, !moves.is_empty(), vocabulary) || leaves_moves_out(tokens) {
        true
    } else if moves.is_empty() {
        let has_state = statements.iter().any(|each| matches!(each, Statement::State(_)));
        !has_state && is_garbled_row(tokens, vocabulary)
    } else {
        let is_real =
            |written: &WrittenMove| vocabulary.has(written.from) && vocabulary.has(written.to);
        is_hedged(left_over)
            || statements.contains(&Statement::Impossible)
            || has_stray_name(left_over, vocabulary)
            || !moves.iter().all(is_real)
    }
}

/// Whether part of a move, such as `to C`, is left over. Any place in it must exist, and any disk
/// must be a particular one, unless a place is named with it.
fn has_half(left_over: &[Token], has_move: bool, vocabulary: &Vocabulary) -> bool {
    let table = match vocabulary.dialect() {
        Dialect::Hanoi => &HANOI,
        Dialect::Pitchers => &PITCHERS,
    };
    let (mut matcher, to_come) = (Matcher::new(left_over, vocabulary), words_to_come(left_over));
    for (at, &token) in left_over.iter().enumerate() {
        for Shape { sense: half, parts, .. } in table.worth_trying(token, to_come[at]) {
            if *half == Half::BesideMove && !has_move {
                continue;
            }
            matcher.is_loose = *half == Half::Verb;
            let Some(found) = matcher.fit(parts, at, None) else { continue };
            let span = &left_over[at..found.end];
            let is_any_disk =
                has(span, &[Disk]) && !has(span, &[Top]) && found.disk_or_amount.is_none();
            let is_real = found.from.or(found.to).is_none_or(|place| vocabulary.has(place));
            if is_real && (!is_any_disk || found.places.is_some()) {
                return true;
            }
        }
    }
    false
}

/// Whether `tokens` have a negation, a condition or a partial amount such as `half`, or end in `?`.
pub fn is_hedged(tokens: &[Token]) -> bool {
    has(tokens, &[Not, Hedge, Impossible]) || matches!(tokens, [.., Token { word: Question, .. }])
}

/// Whether the left-over tokens take back a claim of "impossible", as in `Impossible, unless…` and
/// `impossible: no`. A `not` elsewhere does not count, because it may be part of a reason.
pub fn denies_verdict(left_over: &[Token]) -> bool {
    let says_no = |at| matches!(first_words(&left_over[at..]), [Gap, Colon, Not, _]);
    has(left_over, &[Hedge, Question]) || (0..left_over.len()).any(says_no)
}

/// Whether an ellipsis stands for omitted moves, rather than trailing off or leading in to a word.
fn leaves_moves_out(tokens: &[Token]) -> bool {
    let is_gap = |at: usize| match (&tokens[..at], first_words(&tokens[at..])) {
        ([], [Ellipsis, next, ..]) => next != Unknown,
        ([.., Token { word: Name | Number, .. }], [Ellipsis, next, ..]) => next != Gap,
        ([.., before], [Ellipsis, ..]) => before.is_sign(),
        _ => false,
    };
    (0..tokens.len()).any(is_gap)
}

/// Whether the item is only places joined by signs, as in `c-a`, `c a b`, `1,,3` or `4,1,c,a`.
fn is_garbled_row(tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_peg = |token: Token| {
        vocabulary.is_hanoi() && vocabulary.place(token).is_some_and(|peg| vocabulary.has(peg))
    };
    let words: Vec<Token> = tokens.iter().copied().filter(|token| !token.is_sign()).collect();
    let has_names = words.iter().filter(|word| word.name.is_some()).count() > 1;
    let is_value =
        |&word: &Token| word.name.is_some() || (word.word == Number && (has_names || is_peg(word)));
    words.len() > 1 && words.iter().all(is_value)
}

/// Whether a place's name is left over with nothing said about it, as B is in `Fill A and B` or
/// `Use B to fill A`.
fn has_stray_name(left_over: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_stray = |at: usize| {
        let (before, after) = (&left_over[at.saturating_sub(3)..at], &left_over[at..]);
        let is_name = after[0].word != The && !wording::names_in(after[0], vocabulary).is_empty();
        is_name
            && !has(before, &[On, With])
            && !has(&after[..after.len().min(6)], &[Is, Colon, Number])
    };
    (0..left_over.len()).any(is_stray)
}

/// Whether an item speaks of the whole puzzle, as `Move all 3 disks from A to C` does.
pub fn restates_puzzle(tokens: &[Token], moves: &[WrittenMove], vocabulary: &Vocabulary) -> bool {
    let mut is_whole = false;
    for at in 0..tokens.len() {
        let leads_to = |peg| {
            let next = phrases::place(&tokens[at + 1..], vocabulary);
            next.is_none_or(|(place, _)| vocabulary.could_be(place, peg))
        };
        match first_words(&tokens[at..]) {
            [From, ..] if !leads_to(vocabulary.peg(Start)) => return false,
            [To | Arrow, ..] if !leads_to(vocabulary.peg(Target)) => return false,
            [Number, Disks, ..] if vocabulary.number(tokens[at]) != vocabulary.disks() => {
                return false;
            }
            [Disk, Number, ..] | [Top | Smallest | Largest, Disk, ..] => return false,
            [Disks | Topic | List, ..] | [Tower, From | To, ..] => is_whole = true,
            _ => {}
        }
    }
    is_whole
        && moves.len() <= 1
        && moves.iter().all(|written| vocabulary.is_start_to_target(written))
}

/// What else the item `text` could mean, if its notation for the move `written` is ambiguous.
pub fn other_notation(
    text: &str,
    written: &WrittenMove,
    is_first_move: bool,
    vocabulary: &Vocabulary,
) -> Option<&'static str> {
    let tokens = tokens(text, vocabulary);
    let is_mixed = written.from.is_number_only() && !written.to.is_number_only();
    if is_mixed && !has(&tokens, &[From, PegOrJug, Tower]) {
        let is_hanoi = vocabulary.is_hanoi();
        let other = if is_hanoi { "a disk and its peg" } else { "an amount and its pitcher" };
        return (written.disk_or_amount.is_none() && written.to != DRAIN).then_some(other);
    }
    if tokens.windows(2).any(|pair| pair[0].word == Middle && pair[1].is("one"))
        && !has(&tokens, &[From, Disk])
    {
        return Some("the middle disk");
    }
    let (disks, len) = phrases::stack(&tokens, vocabulary)?;
    let is_stack = disks.is_sorted_by(|below, above| below > above)
        && disks.iter().all(|disk| (1..=vocabulary.disks()).contains(disk));
    (is_first_move && is_stack && tokens[0].text == "[" && len == tokens.len())
        .then_some("a peg's disks")
}

/// Whether the step numbers in the item `text` leave a gap, as they do across a page's columns.
pub fn skips_steps(text: &str, vocabulary: &Vocabulary) -> bool {
    if marks::step(text).is_none() && !marks::is_row(text) {
        return false;
    }
    let mut steps = Vec::new();
    for pair in tokens(text, vocabulary).windows(2) {
        if pair[0].word == Number && [".", ")", ":", "|"].contains(&pair[1].text) {
            steps.push(vocabulary.number(pair[0]));
        }
    }
    steps.windows(2).any(|pair| pair[1].saturating_sub(pair[0]) > 1)
}
