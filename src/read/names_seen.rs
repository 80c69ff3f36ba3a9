//! For advice on `--names`: the names that an unreadable list seems to use, and its moves.

use super::statement::{Statement, WrittenMove, has_move};
use super::tokens::tokens;
use super::words::Word::{Letter, Name, Unknown};
use super::{Vocabulary, scan};

/// Advice goes by no more moves than this.
const MAX_MOVES: usize = 100_000;

#[derive(Default)]
pub struct NamesSeen {
    /// In the order in which they came, which is also how `moves` number them.
    pub names: Vec<String>,
    pub moves: Vec<WrittenMove>,
    has_unknown: bool,
}

impl NamesSeen {
    /// Whether it has seen names of the list's own, and no more than there are places.
    pub fn may_help(&self, vocabulary: &Vocabulary) -> bool {
        self.has_unknown && self.names.len() <= vocabulary.places()
    }

    /// Notes `text`, if it would be exact moves with its unknown words as names.
    pub fn note(&mut self, text: &str, vocabulary: &Vocabulary) {
        if self.moves.len() > MAX_MOVES || self.names.len() > vocabulary.places() {
            return;
        }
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
