//! One wording, in any language: Hanoi items that differ only in their pegs and numbers are moves,
//! from the first peg to the second. This finds an item's pegs, and what is left of it without them.

use super::Vocabulary;
use super::doubt::{has, is_hedged};
use super::meaning::{Kind, Meaning};
use super::statement::{Statement, WrittenMove, WrittenPlace};
use super::tokens::Token;
use super::vocabulary::known;
use super::words::Word::*;

#[derive(Clone, Debug)]
pub struct Wording {
    /// Its words, less its pegs and numbers.
    pub words: Vec<String>,
    /// What it states, if it is one of several.
    pub statements: Vec<Statement>,
    /// It is several by itself, as `AC AB CB` is.
    pub is_repeated: bool,
    /// Its pegs are numbers, which any two lines of figures might have.
    pub is_numbered: bool,
    /// Even on its own it would be taken for a move, as `C - A` or `Scheibe 1 von C nach A` would.
    pub is_like_move: bool,
}

/// A peg, and the token that it is in.
type Peg = (usize, WrittenPlace);

pub fn of(
    tokens: &[Token],
    left_over: &[Token],
    meaning: &Meaning,
    vocabulary: &Vocabulary,
) -> Option<Wording> {
    let mut words = Vec::new();
    for &token in tokens {
        let is_fixed = token.word == Unknown || token.word == Arrow || !token.is_sign();
        if is_fixed && token.word != Number && names_in(token, vocabulary).is_empty() {
            words.push(token.text.to_lowercase());
        }
    }
    words.sort_unstable();
    words.dedup();
    if meaning.kind == Kind::Guess {
        let statements = meaning.statements.clone();
        return Some(Wording {
            words,
            statements,
            is_repeated: false,
            is_numbered: false,
            is_like_move: false,
        });
    }

    let states =
        meaning.statements.iter().filter(|statement| matches!(statement, Statement::State(_)));
    let moves_several = has(left_over, &[Move]) && has(left_over, &[Disks, Tower]);
    if !vocabulary.is_hanoi() || states.count() > 1 || moves_several || is_hedged(left_over) {
        return None;
    }
    let named = named_pegs(tokens, vocabulary);
    let is_numbered = named.len() < 2;
    let pegs = if is_numbered { numbered_pegs(tokens, vocabulary)? } else { named };
    let (pairs, []) = pegs.as_chunks() else { return None };
    let between = |[from, to]: &[Peg; 2]| &tokens[to.0.min(from.0 + 1)..to.0];
    let link = |pair| between(pair).iter().map(|token| token.word).collect::<Vec<_>>();
    let mut statements = Vec::new();
    for pair @ &[(_, from), (_, to)] in pairs {
        if from == to
            || link(pair) != link(&pairs[0])
            || has(between(pair), &[And, Comma, Ellipsis])
        {
            return None;
        }
        statements.push(Statement::Move(WrittenMove { from, to, disk_or_amount: None }));
    }

    // A title's one number is that of the disks, where a move's is a step's or a disk's.
    let is_step_or_disk =
        |token: &Token| token.word == Number && vocabulary.number(*token) != vocabulary.disks;
    let is_like_move =
        between(&pairs[0]).iter().all(|token| token.is_sign() || token.word == Number)
            || tokens[..pegs[0].0].iter().any(is_step_or_disk);
    let is_repeated =
        pegs.iter().skip(2).any(|later| pegs[..2].iter().any(|first| first.1 == later.1));
    Some(Wording {
        words,
        statements,
        is_repeated,
        is_numbered,
        is_like_move: is_like_move && !is_numbered,
    })
}

/// The places that a token names: one, or two pegs that run together as in `AC`.
pub fn pegs_in(token: Token, vocabulary: &Vocabulary) -> Vec<WrittenPlace> {
    if token.word == The { Vec::new() } else { names_in(token, vocabulary) }
}

/// The same, but the article `a` counts too.
fn names_in(token: Token, vocabulary: &Vocabulary) -> Vec<WrittenPlace> {
    let find = |text| vocabulary.names.find(text).map(known);
    let pair = match token.text.split_at_checked(1) {
        Some((from, to)) if token.word == Unknown && to.len() == 1 && vocabulary.is_hanoi() => {
            [find(from), find(to)]
        }
        _ => [None; 2],
    };
    match (token.word, pair) {
        (Name, _) => token.name.map(known).into_iter().collect(),
        (The, _) => find(token.text).into_iter().collect(),
        (_, [Some(from), Some(to)]) if from != to => vec![from, to],
        _ => Vec::new(),
    }
}

fn named_pegs(tokens: &[Token], vocabulary: &Vocabulary) -> Vec<Peg> {
    let mut pegs = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        pegs.extend(names_in(token, vocabulary).into_iter().map(|peg| (at, peg)));
    }
    // In many languages `a` is a word, as in `da A a C` and `da b a c`.
    let is_a = |&(at, _): &Peg| tokens[at].text == "a";
    if pegs.iter().any(|&(at, _)| tokens[at].text.starts_with(char::is_uppercase)) {
        pegs.retain(|peg| !is_a(peg));
    } else if pegs.len() == 3 && is_a(&pegs[1]) && pegs[0].0 > 0 {
        pegs.remove(1);
    }
    pegs
}

/// The last two numbers, if they could be pegs and more than a colon is between them.
fn numbered_pegs(tokens: &[Token], vocabulary: &Vocabulary) -> Option<Vec<Peg>> {
    let mut pegs = Vec::new();
    for (at, &token) in tokens.iter().enumerate().filter(|(_, token)| token.word == Number) {
        let is_disk = at > 0 && tokens[at - 1].word == Disk;
        pegs.push((at, vocabulary.place(token).filter(|&peg| vocabulary.has(peg) && !is_disk)));
    }
    let [.., (first, Some(from)), (second, Some(to))] = pegs[..] else { return None };
    let is_linked =
        tokens[first + 1..second].iter().any(|token| !matches!(token.word, Colon | Open | Stop));
    is_linked.then(|| vec![(first, from), (second, to)])
}
