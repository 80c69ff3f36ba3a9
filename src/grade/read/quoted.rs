//! A fast path for moves in quotes, as in `["fill a", "a->b", "fill a"]`. Models often answer so.
//! Such a list repeats a few moves, and here each of them is read only once. It stands in for
//! [`super::meaning::meaning`].

use hashbrown::HashMap;

use super::Vocabulary;
use super::meaning::{Kind, Meaning};
use super::scan::{self, NothingLeftOver};
use super::statement::{Statement, WrittenMove};
use super::tokens::{first_words, tokens};
use super::words::Token;
use super::words::Word::*;

/// How many moves are remembered.
const MAX_KNOWN: usize = 1 << 10;

type ExactMove = (NothingLeftOver, WrittenMove);

#[derive(Clone, Default)]
pub struct QuotedMoves {
    known: HashMap<String, ExactMove>,
}

impl QuotedMoves {
    /// The meaning of `text`, if it is such a list, or one line of one.
    pub fn read(&mut self, text: &str, vocabulary: &Vocabulary) -> Option<Meaning> {
        let items = text.trim().trim_start_matches('[').trim_end_matches([']', ',']);
        if !items.starts_with('"') {
            return None;
        }
        let mut meaning = Meaning::new(Kind::Text);
        for item in items.split(',') {
            let unquoted = item.trim().strip_prefix('"')?.strip_suffix('"')?;
            let (proof, written) = self.exact_move(unquoted, vocabulary)?;
            meaning.kind = Kind::Exact(proof);
            meaning.statements.push(Statement::Move(written));
        }
        Some(meaning)
    }

    fn exact_move(&mut self, text: &str, vocabulary: &Vocabulary) -> Option<ExactMove> {
        if let Some(&known) = self.known.get(text) {
            return Some(known);
        }
        let tokens = tokens(text, vocabulary);
        if !is_plain(text, &tokens, vocabulary) {
            return None;
        }
        let (proof, statements) = scan::exact(&tokens, vocabulary)?;
        let [Statement::Move(written)] = statements[..] else { return None };
        if self.known.len() < MAX_KNOWN {
            self.known.insert(text.into(), (proof, written));
        }
        Some((proof, written))
    }
}

/// Whether `text` is in one of the wordings that mean the same whatever stands beside them.
fn is_plain(text: &str, tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_known_wording = matches!(
        first_words(tokens),
        [Fill | Empty, Name, Gap, _] | [Name, Arrow, Name, Gap] | [Pour, Name, Arrow | To, Name]
    );
    let has_no_bullet = text.starts_with(char::is_alphabetic);
    // X, Y and Z are pegs only in a line that has no A, B or C.
    let is_alias =
        |token: &Token| token.word == Name && vocabulary.names.find(token.text).is_none();
    is_known_wording && tokens.len() <= 4 && has_no_bullet && !tokens.iter().any(is_alias)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Outline;
    use crate::grade::read::meaning::meaning;
    use crate::notation::{Names, Scale};

    /// Every text of up to four of these words.
    fn texts() -> Vec<String> {
        let words = "a B x 2 left tap it fill Empty pour -> into > *";
        let mut texts = vec![String::new()];
        for _ in 0..4 {
            for text in texts.clone() {
                texts.extend(words.split(' ').map(|word| format!("{text} {word}").trim().into()));
            }
        }
        texts.sort();
        texts.dedup();
        texts
    }

    #[test]
    fn a_list_means_what_it_does_the_long_way() {
        let hanoi = Outline::Hanoi { disks: 3, start: Some(0), target: Some(2) };
        let odd_names = Names::chosen(vec!["x", "it", "left"]).unwrap();
        let mut compared = 0;
        for outline in [hanoi, Outline::Pitchers { caps: &[2, 3, 5] }] {
            for names in [&Names::letters(3), &odd_names] {
                let vocabulary = &Vocabulary { names, scale: Scale(0), outline };
                let (mut quoted, mut moves) = (QuotedMoves::default(), texts());
                moves.retain(|text| quoted.exact_move(text, vocabulary).is_some());
                for one in &moves {
                    for other in &moves {
                        for list in [format!(r#"["{one}", "{other}"]"#), format!(r#" "{one}","#)] {
                            let quick = quoted.read(&list, vocabulary).unwrap();
                            let plain = meaning(&tokens(&list, vocabulary), vocabulary);
                            assert_eq!(format!("{quick:?}"), format!("{plain:?}"), "{list}");
                            compared += 1;
                        }
                    }
                }
            }
        }
        assert!(compared > 1000, "{compared}");
    }
}
