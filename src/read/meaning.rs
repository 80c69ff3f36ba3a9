//! What an item comes to, by what is left over when its shapes are taken out.

use super::scan::{self, NothingLeftOver, Scan};
use super::statement::{Statement, WrittenMove};
use super::tokens::Token;
use super::wording::{self, Wording};
use super::words::Word::*;
use super::{Vocabulary, doubt};

/// From the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Exact(NothingLeftOver),
    /// Moves between real places, with something left over.
    Guess,
    /// Nothing in it moves.
    Text,
    /// It is too like a move to be skipped, and cannot be read as one.
    Doubt,
}

#[derive(Clone, Debug)]
pub struct Meaning {
    pub kind: Kind,
    pub statements: Vec<Statement>,
    /// For a Hanoi item that is not exact: what it is if other items are worded like it.
    pub wording: Option<Wording>,
    /// A guess from the start peg to the target, which may only restate the puzzle.
    pub may_be_title: bool,
}

impl Meaning {
    pub fn new(kind: Kind, statements: Vec<Statement>) -> Self {
        Self { kind, statements, wording: None, may_be_title: false }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.kind, Kind::Exact(_))
    }

    pub fn moves(&self) -> impl Iterator<Item = WrittenMove> {
        self.statements.iter().filter_map(Statement::as_move)
    }

    pub fn has_move(&self) -> bool {
        self.moves().next().is_some()
    }
}

pub fn meaning(tokens: &[Token], vocabulary: &Vocabulary) -> Meaning {
    if let Some((proof, statements)) = scan::exact(tokens, vocabulary) {
        return Meaning::new(Kind::Exact(proof), statements);
    }
    let Scan { statements, left_over } =
        exact_in_part(tokens, vocabulary).unwrap_or_else(|| scan::loose(tokens, vocabulary));
    let mut meaning = Meaning::new(Kind::Text, statements);
    let moves: Vec<WrittenMove> = meaning.moves().collect();

    if !doubt::is_in_doubt(tokens, &left_over, &meaning.statements, vocabulary) {
        meaning.kind = if moves.is_empty() { Kind::Text } else { Kind::Guess };
    } else if !doubt::restates_puzzle(tokens, &moves, vocabulary) {
        meaning.kind = Kind::Doubt;
        let last = left_over.rsplit(|token| token.word == Gap).next().unwrap_or_default();
        if doubt::is_in_doubt(last, last, &[], vocabulary) {
            meaning.statements.push(Statement::EndsInDoubt);
        }
    }
    if doubt::denies_verdict(&left_over) {
        meaning.statements.retain(|statement| *statement != Statement::Impossible);
    }
    if let (Kind::Guess, [only]) = (meaning.kind, &moves[..]) {
        meaning.may_be_title = only.disk_or_amount.is_none() && vocabulary.is_start_to_target(only);
    }
    meaning.wording = wording::of(tokens, &left_over, &meaning, vocabulary);
    meaning
}

/// Moves that would be exact but for some unknown signs, or a program's prompt before them. This
/// is the only way for terse shapes to be in a guess.
fn exact_in_part<'a>(tokens: &[Token], vocabulary: &Vocabulary) -> Option<Scan<'a>> {
    let colon = tokens.iter().position(|token| token.word == Colon).unwrap_or(0);
    let label = &tokens[..colon];
    let is_prompt = label.iter().any(|token| matches!(token.word, Prompt | List))
        && !label.iter().any(|token| matches!(token.word, Name | Arrow | Hedge))
        && label[0].word != Not;
    let mut part = tokens[if is_prompt { colon + 1 } else { 0 }..].to_vec();
    part.retain(|token| token.word != Unknown || !token.is_sign());
    if part.len() == tokens.len() {
        return None;
    }
    let (_, statements) = scan::exact(&part, vocabulary)?;
    let has_move = statements.iter().any(|statement| statement.as_move().is_some());
    has_move.then_some(Scan { statements, left_over: Vec::new() })
}
