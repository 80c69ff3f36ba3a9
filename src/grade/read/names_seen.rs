//! Works out which names an unreadable list seems to use, so that `--names` can be suggested.

use super::items::Items;
use super::statement::{Statement, WrittenMove, has_move};
use super::tokens::tokens;
use super::words::Word::{Letter, Name, Unknown};
use super::{Passage, Vocabulary, scan};

/// The most bytes that are searched for names.
const MAX_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct NamesSeen {
    /// The names in order of first appearance. The places in `moves` are indexes into this list.
    pub names: Vec<String>,
    pub moves: Vec<WrittenMove>,
    has_unknown: bool,
}

impl NamesSeen {
    /// Returns `None` unless `text` uses exactly one name for each peg or pitcher, and at least one
    /// of those names is not the puzzle's.
    pub fn of(text: &str, vocabulary: &Vocabulary) -> Option<Self> {
        let (mut seen, mut items, mut rest) =
            (Self::default(), Items::default(), Passage::new(text));
        while let Some((number, line)) = rest.take_piece(vocabulary)
            && text.len() - rest.text.len() <= MAX_BYTES
            && seen.names.len() <= vocabulary.places()
        {
            items.feed(number, line, vocabulary);
            for item in items.ready.drain(..) {
                seen.note(&item.text, vocabulary);
            }
        }
        (seen.has_unknown && seen.names.len() == vocabulary.places()).then_some(seen)
    }

    /// Records the names and moves in `text`, if taking its unknown words for names makes it exact.
    fn note(&mut self, text: &str, vocabulary: &Vocabulary) {
        let (mut tokens, mut names, mut has_unknown) =
            (tokens(text, vocabulary), self.names.clone(), false);
        for token in &mut tokens {
            if matches!(token.word, Letter | Name | Unknown)
                && !token.is_sign()
                && names.len() <= vocabulary.places()
            {
                let index = names.iter().position(|name| token.is(name)).unwrap_or(names.len());
                if index == names.len() {
                    names.push(token.text.into());
                }
                has_unknown |= token.word != Name;
                token.name = Some(index as u8);
                token.word = Name;
            }
        }
        if let Some((_, statements)) = scan::exact(&tokens, vocabulary)
            && has_move(&statements)
        {
            self.moves.extend(statements.iter().filter_map(Statement::as_move));
            self.has_unknown |= has_unknown;
            self.names = names;
        }
    }
}
