//! Templates: each move is written as one line, with fields such as `{from}` filled in. Most
//! built-in formats are templates too.

use thiserror::Error;

use super::{Arrow, Place};
use crate::text::{Quoted, listed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    N,
    From,
    To,
    State,
    DiskOrAmount,
}

#[derive(Debug, Error)]
pub enum BadTemplate {
    #[error("{} is not a field; use {}", Quoted(.field), listed(.known, "or"))]
    UnknownField { field: String, known: Vec<String> },
    #[error("a '{0}' has no partner; write '{0}{0}' for the brace itself")]
    LoneBrace(char),
    #[error(
        "{} is not an escape; use \\t for a tab or \\\\ for a backslash (each move gets its \
         own line)",
        Quoted(.0)
    )]
    UnknownEscape(String),
}

/// The templates for one list. Filling and emptying may each have a template of their own.
pub struct Templates {
    pub usual: Template,
    pub fill: Option<Template>,
    pub empty: Option<Template>,
}

impl Templates {
    pub fn only(usual: Template) -> Self {
        Self { usual, fill: None, empty: None }
    }

    pub fn all(&self) -> impl Iterator<Item = &Template> {
        [&self.usual].into_iter().chain(&self.fill).chain(&self.empty)
    }

    pub fn for_move(&self, arrow: Arrow) -> &Template {
        match (arrow.from, &self.fill, arrow.to, &self.empty) {
            (Place::Tap, Some(fill), _, _) => fill,
            (_, _, Place::Drain, Some(empty)) => empty,
            _ => &self.usual,
        }
    }
}

#[derive(Debug)]
pub struct Template {
    /// Each field with the text before it.
    pieces: Vec<(String, Field)>,
    /// The text after the last field, with the line's end.
    tail: String,
}

impl Template {
    /// What each puzzle calls [`Field::DiskOrAmount`].
    pub const DISK: &str = "disk";
    pub const AMOUNT: &str = "amount";

    pub fn parse(mut source: &str, disk_or_amount: &str) -> Result<Self, BadTemplate> {
        let fields = [
            ("n", Field::N),
            ("from", Field::From),
            ("to", Field::To),
            ("state", Field::State),
            (disk_or_amount, Field::DiskOrAmount),
        ];
        let (mut pieces, mut text) = (Vec::new(), String::new());
        while let Some(first) = source.chars().next() {
            let (plain, len) = match (first, source.chars().nth(1)) {
                ('{', Some('{')) | ('}', Some('}')) | ('\\', Some('\\')) => (first, 2),
                ('\\', Some('t')) => ('\t', 2),
                ('\\', _) => {
                    return Err(BadTemplate::UnknownEscape(source.chars().take(2).collect()));
                }
                ('}', _) => return Err(BadTemplate::LoneBrace('}')),
                ('{', _) => {
                    let (name, rest) =
                        source[1..].split_once('}').ok_or(BadTemplate::LoneBrace('{'))?;
                    let Some(&(_, field)) = fields.iter().find(|(known, _)| *known == name) else {
                        let known = fields.iter().map(|(name, _)| format!("{{{name}}}")).collect();
                        return Err(BadTemplate::UnknownField {
                            field: format!("{{{name}}}"),
                            known,
                        });
                    };
                    pieces.push((std::mem::take(&mut text), field));
                    source = rest;
                    continue;
                }
                _ => (first, first.len_utf8()),
            };
            text.push(plain);
            source = &source[len..];
        }
        Ok(Self { pieces, tail: text + "\n" })
    }

    pub fn pieces(&self) -> &[(String, Field)] {
        &self.pieces
    }

    pub fn tail(&self) -> &str {
        &self.tail
    }

    pub fn uses(&self, field: Field) -> bool {
        self.pieces.iter().any(|&(_, used)| used == field)
    }

    // With that of `push_field`, this `inline` prints numbered lines a sixth faster.
    #[inline(always)]
    pub fn render(&self, line: &mut Vec<u8>, mut fill: impl FnMut(&mut Vec<u8>, Field)) {
        for (text, field) in &self.pieces {
            line.extend_from_slice(text.as_bytes());
            fill(line, *field);
        }
        line.extend_from_slice(self.tail.as_bytes());
    }

    /// The length of a line whose fields have these lengths.
    pub fn len(&self, len_of: impl Fn(Field) -> usize) -> usize {
        self.tail.len()
            + self.pieces.iter().map(|(text, field)| text.len() + len_of(*field)).sum::<usize>()
    }
}
