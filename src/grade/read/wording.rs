//! Reads Hanoi moves in any language. Items that differ only in their pegs and numbers share a
//! *wording*, and each is taken for a move from the first peg that it names to the second. This
//! module finds an item's pegs and its wording.

use super::statement::{WrittenMove, WrittenPlace};
use super::tokens::has;
use super::vocabulary::known;
use super::words::Token;
use super::words::Word::*;
use super::{Vocabulary, phrases};

/// An item's wording: its words, arrows and unknown signs, sorted, without its pegs and numbers.
pub type WordSet = Vec<String>;

/// The index of a peg's token, and the peg.
type NamedPeg = (usize, WrittenPlace);

pub fn of(tokens: &[Token], vocabulary: &Vocabulary) -> WordSet {
    let mut words = Vec::new();
    for &token in tokens {
        let is_punctuation = token.is_sign() && !matches!(token.word, Unknown | Arrow);
        if !is_punctuation && token.word != Number && names_in(token, vocabulary).is_empty() {
            words.push(token.text.to_lowercase());
        }
    }
    words.sort_unstable();
    words.dedup();
    words
}

/// What an item does, if its wording turns out to describe moves.
pub struct Inferred {
    pub moves: Vec<WrittenMove>,
    /// Whether it looks like a move even on its own, as `C - A` and `Scheibe 1 von C nach A` do.
    pub is_like_move: bool,
}

pub fn moves(tokens: &[Token], vocabulary: &Vocabulary) -> Option<Inferred> {
    let named = named_pegs(tokens, vocabulary);
    let is_named = named.len() > 1;
    let pegs = if is_named { named } else { numbered_pegs(tokens, vocabulary)? };
    let (pairs, []) = pegs.as_chunks() else { return None };
    let link = |[(from, _), (to, _)]: [NamedPeg; 2]| &tokens[to.min(from + 1)..to];
    let first_link = link(pairs[0]);

    // `a->b->a->c` is a path through the pegs, not two moves.
    if let [_, second, third, ..] = pegs[..]
        && let ([sign], [next]) = (first_link, link([second, third]))
        && sign.text == next.text
    {
        return None;
    }
    let link_words = of(first_link, vocabulary);
    // `Pegs: A, C` only lists pegs, but `4,1,A,C` has no words, so it may be a move.
    let may_be_list = !is_named || !of(tokens, vocabulary).is_empty();
    let mut moves = Vec::new();
    for &pair in pairs {
        let [(_, from), (_, to)] = pair;
        let is_alike = of(link(pair), vocabulary) == link_words;
        let is_list = may_be_list && has(link(pair), &[And, Comma]);
        if from == to || !is_alike || is_list || has(link(pair), &[Ellipsis]) {
            return None;
        }
        moves.push(WrittenMove { from, to, disk_or_amount: None });
    }
    // The only number in a title is the number of disks. Any other suggests a step or a disk.
    let is_step_or_disk =
        |token: &Token| token.word == Number && vocabulary.number(*token) != vocabulary.disks();
    let has_no_word = first_link.iter().all(|token| token.is_sign() || token.word == Number);
    let is_like_move = is_named && (has_no_word || tokens[..pegs[0].0].iter().any(is_step_or_disk));
    Some(Inferred { moves, is_like_move })
}

/// The places that a token may name: one, or two pegs that run together as in `AC`.
pub fn names_in(token: Token, vocabulary: &Vocabulary) -> Vec<WrittenPlace> {
    let find = |text| vocabulary.names.find(text).map(known);
    match (token.word, token.text.split_at_checked(1)) {
        (Name, _) => Vec::from_iter(token.name.map(known)),
        (The, _) => Vec::from_iter(find(token.text)),
        (Unknown, Some((from, to))) if to.len() == 1 && vocabulary.is_hanoi() => {
            match (find(from), find(to)) {
                (Some(from), Some(to)) if from != to => vec![from, to],
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

fn named_pegs(tokens: &[Token], vocabulary: &Vocabulary) -> Vec<NamedPeg> {
    let mut pegs = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        pegs.extend(names_in(token, vocabulary).into_iter().map(|peg| (at, peg)));
    }
    // In many languages `a` is a word, as in `da A a C` and `da b a c`.
    let is_a = |&(at, _): &NamedPeg| tokens[at].text == "a";
    if pegs.iter().any(|&(at, _)| tokens[at].text.starts_with(char::is_uppercase)) {
        pegs.retain(|peg| !is_a(peg));
    } else if pegs.len() == 3 && is_a(&pegs[1]) && pegs[0].0 > 0 {
        pegs.remove(1);
    }
    pegs
}

/// The last two numbers as pegs, if both could be pegs and more than a colon, an opening bracket or
/// a full stop stands between them.
fn numbered_pegs(tokens: &[Token], vocabulary: &Vocabulary) -> Option<Vec<NamedPeg>> {
    let mut numbers = (0..tokens.len()).rev().filter(|&at| tokens[at].word == Number);
    let (to, from) = (numbers.next()?, numbers.next()?);
    let peg = |at: usize| vocabulary.place(tokens[at]).filter(|&peg| vocabulary.has(peg));
    let is_linked =
        tokens[from + 1..to].iter().any(|token| !matches!(token.word, Colon | Open | Stop));
    let is_disk = [from, to].into_iter().any(|at| phrases::is_disk_number(tokens, at, vocabulary));
    (is_linked && !is_disk).then_some(vec![(from, peg(from)?), (to, peg(to)?)])
}
