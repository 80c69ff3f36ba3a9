//! When what is left over is too like a move to let it pass with a warning.

use std::sync::LazyLock;

use super::pattern::{Found, Matcher, Pattern};
use super::statement::{Statement, WrittenMove};
use super::tokens::{Token, first_words};
use super::words::Word::{self, *};
use super::{Vocabulary, phrases, wording};

/// Halves of moves, written as shapes are. A `{gap}` is where a whole shape was taken out.
struct Halves {
    /// These have to fit as they stand, or any `to` in a sentence would find a place.
    links: Vec<Pattern>,
    verbs: Vec<Pattern>,
    /// These count only in an item that has a move.
    beside_move: Vec<Pattern>,
}

static HANOI: LazyLock<Halves> = LazyLock::new(|| Halves {
    links: patterns(&["from|to|-> {to}", "{from} ->", "move it|back"], true),
    verbs: patterns(
        &["move {place}", "move {disk} on {place}", "move {disk}", "{disk} from|to|on|back"],
        true,
    ),
    beside_move: patterns(
        &["disks move|'moves'? {gap}", "move the? {amount}? disks|tower :? {gap}", "and back"],
        true,
    ),
});

static PITCHERS: LazyLock<Halves> = LazyLock::new(|| Halves {
    links: patterns(&["from|to|-> {to}", "{from} ->", "^ {gap}? fill|empty|pour {word}|$"], false),
    verbs: patterns(
        &["fill|filled|empty|emptied|pour {to}|jug|water|it|out|up|both", "move {water}? {place}"],
        false,
    ),
    beside_move: patterns(
        &[
            "{gap} ,|and {to}",
            "{gap} from|to the|it|jug",
            "{gap} with|to? -? {amount}|jug",
            "until {amount}|{gap}",
        ],
        false,
    ),
});

fn patterns(shapes: &[&'static str], is_hanoi: bool) -> Vec<Pattern> {
    shapes.iter().map(|shape| Pattern::new(shape, is_hanoi)).collect()
}

pub fn is_in_doubt(
    tokens: &[Token],
    left_over: &[Token],
    statements: &[Statement],
    vocabulary: &Vocabulary,
) -> bool {
    let halves = if vocabulary.is_hanoi() { &HANOI } else { &PITCHERS };
    let fits = |patterns, is_loose| {
        any_fits(patterns, Matcher { tokens: left_over, vocabulary, is_loose, last: None })
    };
    let moves: Vec<WrittenMove> = statements.iter().filter_map(Statement::as_move).collect();
    if fits(&halves.links, false) || fits(&halves.verbs, true) || leaves_moves_out(tokens) {
        true
    } else if moves.is_empty() {
        let has_state = statements.iter().any(|statement| matches!(statement, Statement::State(_)));
        !has_state && is_garbled_row(tokens, vocabulary)
    } else {
        is_hedged(left_over)
            || statements.contains(&Statement::Impossible)
            || fits(&halves.beside_move, false)
            || has_stray_name(left_over, vocabulary)
            || moves
                .iter()
                .any(|written| !vocabulary.has(written.from) || !vocabulary.has(written.to))
    }
}

/// Whether a half is there that names a real place or a particular disk, if it names any.
fn any_fits(patterns: &[Pattern], matcher: Matcher) -> bool {
    let is_particular = |found: Found| {
        let has = |word| has(&matcher.tokens[found.start..found.end], &[word]);
        let is_any_disk = has(Disk) && !has(Top) && found.disk_or_amount.is_none();
        let is_real = found.from.or(found.to).is_none_or(|place| matcher.vocabulary.has(place));
        is_real && (!is_any_disk || !found.places.is_empty())
    };
    let fits_at = |at| {
        patterns
            .iter()
            .any(|pattern| matcher.fit(pattern, &Found::at(at)).is_some_and(is_particular))
    };
    (0..matcher.tokens.len()).any(fits_at)
}

pub fn has(tokens: &[Token], words: &[Word]) -> bool {
    tokens.iter().any(|token| words.contains(&token.word))
}

/// A negation, a condition, a part measure or a question.
pub fn is_hedged(tokens: &[Token]) -> bool {
    has(tokens, &[Not, Hedge, Impossible])
        || tokens.last().is_some_and(|last| last.word == Question)
}

/// As in `Impossible, unless…` and `impossible: no`. A reason may well say `not`.
pub fn denies_verdict(left_over: &[Token]) -> bool {
    has(left_over, &[Hedge, Question])
        || matches!(first_words(left_over), [_, Colon, Not, _] | [Open, Gap, Colon, Not])
}

/// An ellipsis, unless it only trails off or leads in to a word.
fn leaves_moves_out(tokens: &[Token]) -> bool {
    let is_gap = |at: usize| match (&tokens[..at], first_words(&tokens[at..])) {
        ([], [Ellipsis, next, ..]) => next != Unknown,
        ([.., before], [Ellipsis, next, ..]) if matches!(before.word, Name | Number) => next != Gap,
        ([.., before], [Ellipsis, ..]) => before.is_sign(),
        _ => false,
    };
    (0..tokens.len()).any(is_gap)
}

/// Places with only signs to join them, as in `c-a`, `c a b` or `1,,3`.
fn is_garbled_row(tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_place = |token: &&Token| {
        let is_real = vocabulary.place(**token).is_some_and(|place| vocabulary.has(place));
        is_real && (token.name.is_some() || vocabulary.is_hanoi() && token.word == Number)
    };
    let words: Vec<&Token> = tokens.iter().filter(|token| !token.is_sign()).collect();
    words.len() > 1 && words.iter().all(is_place)
}

/// A name that nothing is said of, as in `Fill A and B` or `Use B to fill A`.
fn has_stray_name(left_over: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_stray = |at: usize| {
        let before = &left_over[at.saturating_sub(3)..at];
        let is_described = has(before, &[On, With]) || has(&left_over[at..], &[Is, Colon, Number]);
        !is_described && !wording::pegs_in(left_over[at], vocabulary).is_empty()
    };
    (0..left_over.len()).any(is_stray)
}

/// Whether an item speaks of the whole puzzle, as `Move all 3 disks from A to C` does.
pub fn restates_puzzle(tokens: &[Token], moves: &[WrittenMove], vocabulary: &Vocabulary) -> bool {
    let agrees = |at: usize| {
        let rest = &tokens[at..];
        let leads_to = |peg| {
            phrases::place(&rest[1..], vocabulary)
                .is_none_or(|(place, _)| vocabulary.could_be(place, peg))
        };
        match first_words(rest) {
            [From, ..] => leads_to(vocabulary.start),
            [To | Arrow, ..] => leads_to(vocabulary.target),
            [Number, Disks, ..] => vocabulary.number(rest[0]) == vocabulary.disks,
            [Disk, Number, ..] | [Top | Smallest | Largest, Disk, ..] => false,
            _ => true,
        }
    };
    let is_named =
        |at: usize| phrases::place(&tokens[at..], vocabulary).is_some_and(|(_, len)| len > 1);
    let is_whole = |at: usize| match tokens[at].word {
        Tower => !is_named(at) && (at == 0 || !is_named(at - 1)),
        word => matches!(word, Disks | Topic | List),
    };
    vocabulary.is_hanoi()
        && moves.len() <= 1
        && moves.iter().all(|written| vocabulary.is_start_to_target(written))
        && (0..tokens.len()).any(is_whole)
        && (0..tokens.len()).all(agrees)
}
