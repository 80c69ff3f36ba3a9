//! Decides what an item means, and how sure that is, from the tokens that no shape accounts for.

use super::scan::{self, Fit, NothingLeftOver, Scan};
use super::statement::{Statement, WrittenMove, WrittenPlace, WrittenState, has_move};
use super::tokens::{has, with_articles};
use super::wording::{self, Inferred, WordSet};
use super::words::Token;
use super::words::Word::*;
use super::{Vocabulary, doubt};

/// How well an item was understood, from the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Exact(NothingLeftOver),
    /// The item has moves between real places, but some tokens are left over.
    Guess,
    /// The item is not exact, and is not taken for a move.
    Text,
    /// The item looks too much like a move to be skipped, but cannot be read as one.
    Doubt,
}

#[derive(Clone, Debug)]
pub struct Meaning {
    pub kind: Kind,
    pub statements: Vec<Statement>,
    /// The item's wording, if it has moves that are not exact. The moves of a `Text` or `Doubt`
    /// item are played only if another item has the same wording.
    pub wording: Option<WordSet>,
    /// Whether the item is a guessed move from the start peg to the target. That may only be a
    /// title that restates the puzzle.
    pub may_be_title: bool,
    /// The kind of the explanation that was taken out of a step, if any: `Doubt` if it seemed to
    /// move, and otherwise `Text`.
    pub skipped: Option<Kind>,
}

impl Meaning {
    pub fn new(kind: Kind) -> Self {
        Self { kind, statements: Vec::new(), wording: None, may_be_title: false, skipped: None }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.kind, Kind::Exact(_))
    }

    pub fn moves(&self) -> impl Iterator<Item = WrittenMove> {
        self.statements.iter().filter_map(Statement::as_move)
    }

    /// Whether the item has moves that are certain enough to be played.
    pub fn makes_moves(&self) -> bool {
        matches!(self.kind, Kind::Exact(_) | Kind::Guess) && self.has_move()
    }

    pub fn has_move(&self) -> bool {
        has_move(&self.statements)
    }

    /// Whether the item has a move, even one in doubt, and is not taken for a title or for text.
    pub fn counts_as_move(&self) -> bool {
        self.has_move() && self.kind != Kind::Text && !self.may_be_title
    }

    pub fn has_numbered_source(&self) -> bool {
        self.moves().any(|written| matches!(written.from, WrittenPlace::Numbered { .. }))
    }
}

pub fn meaning(tokens: &[Token], vocabulary: &Vocabulary) -> Meaning {
    if let Some((proof, statements)) = scan::exact(tokens, vocabulary) {
        return Meaning { statements, ..Meaning::new(Kind::Exact(proof)) };
    }
    let tokens = &with_articles(tokens);
    let Scan { statements, left_over, .. } = exact_in_part(tokens, vocabulary)
        .unwrap_or_else(|| scan::scan(tokens, vocabulary, Fit::Loose));
    let mut meaning = Meaning { statements, ..Meaning::new(Kind::Text) };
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
    if meaning.statements.is_empty() {
        meaning.statements.extend(labelled_state(tokens, vocabulary));
    }
    if doubt::denies_verdict(&left_over) {
        meaning.statements.retain(|statement| *statement != Statement::Impossible);
    }
    if let (Kind::Guess, [only]) = (meaning.kind, &moves[..]) {
        meaning.may_be_title = only.disk_or_amount.is_none() && vocabulary.is_start_to_target(only);
    }
    if meaning.kind == Kind::Guess || in_other_wording(&mut meaning, tokens, &left_over, vocabulary)
    {
        meaning.wording = Some(wording::of(tokens, vocabulary));
    }
    meaning
}

/// For a Hanoi item that no shape can read, infers moves from the pegs that it names and stores
/// them in `meaning`. Returns whether there were any.
fn in_other_wording(
    meaning: &mut Meaning,
    tokens: &[Token],
    left_over: &[Token],
    vocabulary: &Vocabulary,
) -> bool {
    let states = meaning.statements.iter().filter(|each| matches!(each, Statement::State(_)));
    let moves_several = has(left_over, &[Move]) && has(left_over, &[Disks, Tower]);
    if !vocabulary.is_hanoi() || states.count() > 1 || moves_several || doubt::is_hedged(left_over)
    {
        return false;
    }
    let Some(Inferred { moves, is_like_move }) = wording::moves(tokens, vocabulary) else {
        return false;
    };
    // The numbers in `Paso 2/1/` are the disks of a position, not pegs.
    let is_numbered = matches!(moves[0].from, WrittenPlace::Numbered { .. });
    if is_numbered && meaning.statements.iter().any(Statement::is_whole_state) {
        return false;
    }
    // `AC AB CB` is several items on one line, but `A B C D` only names the pegs.
    let is_several = moves.iter().skip(1).any(|later| {
        [later.from, later.to].iter().any(|&peg| peg == moves[0].from || peg == moves[0].to)
    });
    if is_several {
        meaning.kind = Kind::Guess;
    } else if is_like_move && !doubt::restates_puzzle(tokens, &moves, vocabulary) {
        meaning.kind = Kind::Doubt;
    }
    meaning.statements = moves.into_iter().map(Statement::Move).collect();
    true
}

/// Reads a state such as `x=0, y=5`, which has an amount for each pitcher. The labels are ignored.
fn labelled_state(tokens: &[Token], vocabulary: &Vocabulary) -> Option<Statement> {
    let labelled = tokens.windows(2).filter(|pair| pair[0].word == Colon && pair[1].word == Number);
    let amounts: Vec<u64> = labelled.map(|pair| vocabulary.amount(pair[1])).collect();
    (amounts.len() > 1 && amounts.len() == vocabulary.caps().len())
        .then_some(Statement::State(WrittenState::Contents(amounts)))
}

/// Finds moves that would be exact without the item's unknown signs, or without a program's prompt
/// before them. This lets a guess hold a move as terse as `1 3`.
fn exact_in_part<'a>(tokens: &[Token], vocabulary: &Vocabulary) -> Option<Scan<'a>> {
    let colon = tokens.iter().position(|token| token.word == Colon).unwrap_or(0);
    let label = &tokens[..colon];
    let is_prompt =
        has(label, &[Prompt, List]) && !has(label, &[Name, Arrow, Hedge]) && label[0].word != Not;
    let mut part = tokens[if is_prompt { colon + 1 } else { 0 }..].to_vec();
    part.retain(|token| token.word != Unknown || !token.is_sign());
    if part.len() == tokens.len() {
        return None;
    }
    let (_, statements) = scan::exact(&part, vocabulary)?;
    has_move(&statements).then_some(Scan { statements, ..Scan::default() })
}
