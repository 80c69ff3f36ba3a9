//! The names that a list seems to use, for advice on `--names`.

use super::Vocabulary;
use super::scan;
use super::tokens::tokens;
use super::words::Word::{Letter, Name, Unknown};

#[derive(Default)]
pub struct NamesSeen {
    /// In the order in which they came.
    names: Vec<String>,
    latest: String,
    has_unknown: bool,
}

impl NamesSeen {
    /// Whether `--names` could still turn out to help.
    pub fn may_help(&self, vocabulary: &Vocabulary) -> bool {
        self.has_unknown && self.names.len() <= vocabulary.places()
    }

    /// Notes the names in `text`, if it would be exact moves with its unknown words as places.
    pub fn note(&mut self, text: &str, vocabulary: &Vocabulary) {
        let mut tokens = tokens(text, vocabulary);
        for token in tokens.iter_mut().filter(|token| token.word == Unknown && !token.is_sign()) {
            token.word = Letter;
        }
        let Some((_, statements)) = scan::exact(&tokens, vocabulary) else { return };
        let ends = statements.iter().filter_map(|statement| statement.as_move());
        if ends.count() == 0 || self.names.len() > vocabulary.places() {
            return;
        }
        for token in tokens.iter().filter(|token| matches!(token.word, Letter | Name)) {
            self.has_unknown |= token.word == Letter;
            self.latest = token.text.into();
            if !self.names.iter().any(|name| token.is(name)) {
                self.names.push(token.text.into());
            }
        }
    }

    /// One for each place. A tower starts where the first move does, and ends where the last does.
    pub fn in_order(&self, vocabulary: &Vocabulary) -> Option<Vec<String>> {
        let mut names = self.names.clone();
        if !self.has_unknown || names.len() != vocabulary.places() {
            return None;
        }
        names.sort();
        for (name, peg) in [(&self.names[0], vocabulary.start), (&self.latest, vocabulary.target)] {
            if let Some(peg) = peg {
                let at = names.iter().position(|other| other.eq_ignore_ascii_case(name))?;
                names.swap(at, peg.into());
            }
        }
        Some(names)
    }
}
