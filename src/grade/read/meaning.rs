//! What an item comes to, by what is left over when its shapes are taken out.

use super::scan::{self, NothingLeftOver, Scan};
use super::statement::{Statement, WrittenMove, WrittenPlace, WrittenState, has_move};
use super::tokens::{has, with_articles};
use super::wording::{self, WordSet};
use super::words::Token;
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
    /// Its wording, if it has moves that are not exact. Text or an item in doubt makes its moves
    /// only if another item has that wording too.
    pub wording: Option<WordSet>,
    /// A guess from the start peg to the target, which may only restate the puzzle.
    pub may_be_title: bool,
}

impl Meaning {
    pub fn new(kind: Kind) -> Self {
        Self { kind, statements: Vec::new(), wording: None, may_be_title: false }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.kind, Kind::Exact(_))
    }

    pub fn moves(&self) -> impl Iterator<Item = WrittenMove> {
        self.statements.iter().filter_map(Statement::as_move)
    }

    /// Whether it has moves, and is sure enough of them to play them.
    pub fn makes_moves(&self) -> bool {
        matches!(self.kind, Kind::Exact(_) | Kind::Guess) && self.has_move()
    }

    pub fn has_move(&self) -> bool {
        has_move(&self.statements)
    }

    /// Whether it has a move of any kind, even one in doubt, that is not taken for a title or text.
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
    let Scan { statements, left_over } =
        exact_in_part(tokens, vocabulary).unwrap_or_else(|| scan::scan(tokens, vocabulary, true));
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

/// Gives a Hanoi item that no shape can read the moves that its pegs suggest, if they suggest any.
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
    let Some((moves, is_like_move)) = wording::moves(tokens, vocabulary) else { return false };
    // The numbers in `Paso 2/1/` are disks.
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

/// As in `x=0, y=5`: an amount for each pitcher, under labels that mean nothing here.
fn labelled_state(tokens: &[Token], vocabulary: &Vocabulary) -> Option<Statement> {
    let labelled = tokens.windows(2).filter(|pair| pair[0].word == Colon && pair[1].word == Number);
    let amounts: Vec<u64> = labelled.map(|pair| vocabulary.amount(pair[1])).collect();
    (amounts.len() > 1 && amounts.len() == vocabulary.caps().len())
        .then_some(Statement::State(WrittenState::Contents(amounts)))
}

/// Moves that would be exact but for some unknown signs, or a program's prompt before them.
/// That is how a guess can hold a move as terse as `1 3`.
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
    has_move(&statements).then_some(Scan { statements, left_over: Vec::new() })
}
