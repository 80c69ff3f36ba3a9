//! Reads a step that explains itself, in brackets, in further sentences or in indented lines. An
//! explanation often looks like half a move, so it is taken out before the step is read. What is
//! exact in it stays, and so does an order.

use super::Vocabulary;
use super::meaning::{Kind, Meaning, meaning};
use super::scan::{self, Fit};
use super::statement::{WrittenMove, WrittenPlace};
use super::tokens::{has, tokens};
use super::words::Token;
use super::words::Word::*;

/// This many words are too few to explain anything, as in `Empty it again` and `(twice)`.
const FEW_WORDS: usize = 3;

#[derive(PartialEq)]
enum Line {
    Step,
    /// It is indented under a step, whose move has been made already.
    UnderStep,
}

/// A sentence without its brackets, or one pair of brackets.
#[derive(Default)]
struct Clause<'a> {
    tokens: Vec<Token<'a>>,
    is_in_brackets: bool,
    /// Whether it has a word that no shape accounts for.
    has_other_word: bool,
}

/// The meaning of a numbered line, or of a table's row.
pub fn step(tokens: &[Token], vocabulary: &Vocabulary) -> Meaning {
    let whole = meaning(tokens, vocabulary);
    if whole.is_exact() {
        return whole;
    }
    without_explanation(tokens, Line::Step, vocabulary)
        .filter(Meaning::makes_moves)
        .unwrap_or(whole)
}

/// The meaning of a line that is indented under a step's move.
pub fn under_step(tokens: &[Token], vocabulary: &Vocabulary) -> Meaning {
    let whole = meaning(tokens, vocabulary);
    if whole.is_exact() || whole.kind == Kind::Text {
        return whole;
    }
    let Some(unexplained) = without_explanation(tokens, Line::UnderStep, vocabulary) else {
        return whole;
    };
    let is_nothing = unexplained.is_exact() && unexplained.statements.is_empty();
    if is_nothing { Meaning::new(Kind::Text) } else { unexplained }
}

/// The meaning of what is left, or `None` if the line has no explanation.
fn without_explanation(tokens: &[Token], line: Line, vocabulary: &Vocabulary) -> Option<Meaning> {
    let (clauses, clause_of_token) = clauses(tokens, vocabulary);
    let (mut has_move, mut skipped, mut is_kept) = (line == Line::UnderStep, None, Vec::new());
    for clause in &clauses {
        let alone = meaning(&clause.tokens, vocabulary);
        let explains = (has_move || clause.is_in_brackets)
            && clause.has_other_word
            && !changes_the_step(&clause.tokens, alone.kind);
        if explains {
            let seems_to_move = matches!(alone.kind, Kind::Guess | Kind::Doubt);
            skipped = skipped.max(Some(if seems_to_move { Kind::Doubt } else { Kind::Text }));
        } else {
            has_move |= alone.has_move();
        }
        is_kept.push(!explains);
    }
    let mut kept = Vec::new();
    for (&token, clause) in tokens.iter().zip(clause_of_token) {
        if is_kept[clause] {
            kept.push(token);
        }
    }
    skipped.is_some().then(|| Meaning { skipped, ..meaning(&kept, vocabulary) })
}

/// Skips the move at `index` among an item's moves, if it only says the step's move again.
pub fn skip_restated(meaning: &mut Meaning, index: usize, step: WrittenMove) {
    let mut moves =
        meaning.statements.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_move()?)));
    let Some((at, again)) = moves.nth(index) else { return };
    let numbers = step.disk_or_amount.zip(again.disk_or_amount);
    if again.to == step.to
        && (again.from == step.from || [again.from, step.from].contains(&WrittenPlace::Unsaid))
        && numbers.is_none_or(|(one, other)| one == other)
    {
        meaning.statements.remove(at);
        meaning.skipped = meaning.skipped.or(Some(Kind::Text));
    }
}

/// The clauses of a line, and the index of each token's clause.
fn clauses<'a>(tokens: &[Token<'a>], vocabulary: &Vocabulary) -> (Vec<Clause<'a>>, Vec<usize>) {
    let mut is_left_over = vec![true; tokens.len()];
    for span in scan::scan(tokens, vocabulary, Fit::Tight).spans {
        is_left_over[span.tokens].fill(false);
    }
    let (mut clauses, mut clause_of_token) = (vec![Clause::default()], Vec::new());
    let (mut sentence, mut depth) = (0, 0usize);
    for (&token, is_left_over) in tokens.iter().zip(is_left_over) {
        if token.word == Open && depth == 0 {
            clauses.push(Clause { is_in_brackets: true, ..Clause::default() });
        }
        depth += usize::from(token.word == Open);
        let index = if depth > 0 { clauses.len() - 1 } else { sentence };
        clauses[index].tokens.push(token);
        clauses[index].has_other_word |= is_left_over && !leads_in(token);
        clause_of_token.push(index);
        if token.word == Close {
            depth = depth.saturating_sub(1);
        } else if token.word == Stop && is_left_over && depth == 0 {
            sentence = clauses.len();
            clauses.push(Clause::default());
        }
    }
    (clauses, clause_of_token)
}

/// Whether a clause seems to add a move or to alter one, rather than to explain.
fn changes_the_step(tokens: &[Token], kind: Kind) -> bool {
    let is_short = tokens.iter().filter(|token| !token.is_sign()).count() <= FEW_WORDS;
    let is_sure = is_short || kind == Kind::Guess || tokens.iter().any(|token| token.is("then"));
    (opens_with_verb(tokens) && is_sure) || (is_short && has(tokens, &[Hedge]))
}

/// Whether `text` tells the reader to make a move, as `Now empty it` does.
pub fn is_order(text: &str, vocabulary: &Vocabulary) -> bool {
    opens_with_verb(&tokens(text, vocabulary))
}

fn opens_with_verb(tokens: &[Token]) -> bool {
    tokens.iter().find(|&&token| !leads_in(token)).is_some_and(|first| {
        matches!(first.word, Move | Fill | Empty | Pour) && !first.text.ends_with("ing")
    })
}

/// Whether `token` only joins what follows to what came before.
fn leads_in(token: Token) -> bool {
    token.is_sign() || matches!(token.word, Then | And)
}
