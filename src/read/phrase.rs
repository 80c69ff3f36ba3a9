//! From tokens to one move.
//!
//! Every notation is the same sentence with more or less of its filler left out:
//! `[move] [disk N] [from] [peg] X [to] [peg] Y`, or `fill X`, `empty X`, `[pour] X into Y`.
//! Filler is known by its place in the sentence, so a peg may even be named `to`.

use serde_json::{Map, Value};

use super::tokens::{Token, Tokens, is_among};
use crate::notation::Names;
use crate::text::is_number;

const NOUNS: &[&str] = &["peg", "rod", "tower", "pole", "pitcher", "jug", "bucket", "pot"];
pub const DISK: &[&str] = &["disk", "disc", "ring"];
pub const TOWARD: &[&str] = &["to", "into", "onto"];
const FILL: &[&str] = &["fill"];
const EMPTY: &[&str] = &["empty", "drop"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Hanoi,
    Pitchers,
}

/// One end of a move, as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot<'a> {
    Named(u8),
    /// Whether it counts from 0 or from 1 is for the judge to say.
    Numbered(u8),
    Tap,
    Drain,
    Unknown(&'a str),
}

impl Spot<'_> {
    /// A place, or what someone might take for one: a number or a single letter.
    pub fn is_plausible(&self) -> bool {
        match self {
            Self::Unknown(word) => is_number(word) || word.chars().nth(1).is_none(),
            _ => true,
        }
    }

    /// `2,c` is more likely a disk and a peg than a numbered peg and a named one.
    pub fn is_unlike(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Numbered(_), Self::Named(_)) | (Self::Named(_), Self::Numbered(_))
        )
    }
}

/// A move that a list claims to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim<'a> {
    pub disk: Option<u64>,
    pub from: Spot<'a>,
    pub to: Spot<'a>,
}

impl Claim<'_> {
    /// A copy that outlives its line, unless it names an unknown place.
    pub fn known(&self) -> Option<Claim<'static>> {
        let known = |spot: Spot| match spot {
            Spot::Named(index) => Some(Spot::Named(index)),
            Spot::Numbered(number) => Some(Spot::Numbered(number)),
            Spot::Tap => Some(Spot::Tap),
            Spot::Drain => Some(Spot::Drain),
            Spot::Unknown(_) => None,
        };
        Some(Claim { disk: self.disk, from: known(self.from)?, to: known(self.to)? })
    }
}

#[derive(Clone, Copy)]
pub struct Vocabulary<'n> {
    pub dialect: Dialect,
    pub names: &'n Names,
}

impl Vocabulary<'_> {
    /// Takes one move off the front of `tokens`, with its numbering.
    pub fn claim<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Claim<'a>> {
        tokens.attempt(|tokens| {
            tokens.attempt(numbering);
            let claim = self.worded(tokens).or_else(|| tokens.attempt(|tokens| self.row(tokens)));
            let claim = claim.or_else(|| {
                // A bare line number, as `cat -n` and tables have them.
                tokens.number()?;
                tokens.take(Token::Separator);
                self.worded(tokens)
            })?;
            // A chain, `a->b->c`, is not two moves.
            (tokens.peek() != Token::Arrow).then_some(claim)
        })
    }

    fn worded<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Claim<'a>> {
        let sentence = match self.dialect {
            Dialect::Hanoi => Self::hanoi_sentence,
            Dialect::Pitchers => Self::pitchers_sentence,
        };
        let arrow = tokens.attempt(|tokens| self.arrow(tokens));
        arrow.or_else(|| tokens.attempt(|tokens| sentence(self, tokens)))
    }

    /// `a->c`, with the state that the `steps` format puts after it.
    fn arrow<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Claim<'a>> {
        let from = self.spot(tokens)?;
        tokens.take(Token::Arrow)?;
        let to = self.spot(tokens)?;
        tokens.attempt(|tokens| self.state(tokens));
        Some(Claim { disk: None, from, to })
    }

    /// `3,2//1` or `a=0 b=1.5`, up to the end of the line.
    fn state(&self, tokens: &mut Tokens) -> Option<()> {
        match self.dialect {
            Dialect::Hanoi => {
                let mut skip_disks = || {
                    while tokens
                        .attempt(|tokens| {
                            tokens.take(Token::Separator);
                            tokens.number()
                        })
                        .is_some()
                    {}
                    tokens.take(Token::Sign('/'))
                };
                skip_disks()?;
                while skip_disks().is_some() {}
            }
            Dialect::Pitchers => {
                while tokens.word_if(|_| true).is_some() {
                    tokens.take(Token::Sign('='))?;
                    tokens.number()?;
                    tokens.attempt(|tokens| tokens.take(Token::Sign('.')).and(tokens.number()));
                    tokens.take(Token::Separator);
                }
            }
        }
        tokens.take(Token::Sign('.'));
        tokens.take(Token::Separator);
        tokens.take(Token::End)
    }

    fn hanoi_sentence<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Claim<'a>> {
        let verb = tokens.keyword(&["move"]);
        if verb.is_some() {
            tokens.skip_while(
                |token| matches!(token, Token::Word(word) if self.is_filler(word, &["the", "top"])),
            );
        }
        let disk = tokens.attempt(|tokens| {
            let noun = tokens.keyword_before_number(DISK);
            tokens.take(Token::Sign('#'));
            let disk = tokens.number()?;
            // In `move 1 to 3`, the number is a peg.
            let mut ahead = *tokens;
            let is_disk = noun.is_some() || ahead.keyword(&["from"]).is_some();
            tokens.take(Token::Sign(':'));
            is_disk.then(|| size(disk))
        });
        if disk.is_none() {
            tokens.attempt(|tokens| verb.and(tokens.keyword(DISK)));
        }
        tokens.keyword(&["from"]);
        let from = self.spot(tokens)?;
        let link = link(tokens);
        let to = self.spot(tokens)?;
        // Places must be plausible unless a verb and a link say that this is a move. Otherwise
        // "Welcome to Hanoi" would be one.
        let (opened, linked) = (verb.is_some() || disk.is_some(), link.is_some());
        let is_move = (opened && linked) || ((opened || linked) && self.are_plausible(from, to));
        is_move.then_some(Claim { disk, from, to })
    }

    fn pitchers_sentence<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Claim<'a>> {
        let verb =
            tokens.word_if(|word| [FILL, EMPTY, &["pour"]].iter().any(|v| is_among(word, v)))?;
        let bracket = tokens.take(Token::Open);
        let (from, to) = if is_among(verb, FILL) {
            (Spot::Tap, self.spot(tokens)?)
        } else if is_among(verb, EMPTY) {
            (self.spot(tokens)?, Spot::Drain)
        } else {
            tokens.word_if(|word| self.is_filler(word, &["from"]));
            let from = self.spot(tokens)?;
            link(tokens).or_else(|| tokens.take(Token::Separator));
            (from, self.spot(tokens)?)
        };
        if bracket.is_some() {
            tokens.take(Token::Close)?;
        }
        Some(Claim { disk: None, from, to })
    }

    /// Bare values up to a bracket or the line's end: from and to, or disk, from and to.
    fn row<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Claim<'a>> {
        let mut cell = || {
            let spot = tokens.attempt(|tokens| Some((*tokens, self.spot(tokens)?)));
            tokens.take(Token::Separator);
            spot
        };
        let (disk, from, to) = match (cell()?, cell()?, cell()) {
            ((_, from), (_, to), None) => (None, from, to),
            ((mut first, _), (_, from), Some((_, to))) => (Some(size(first.number()?)), from, to),
        };
        tokens.skip_while(|token| matches!(token, Token::Separator | Token::Sign('.')));
        let is_whole = matches!(tokens.peek(), Token::Close | Token::End) && !from.is_unlike(to);
        let is_move = self.dialect == Dialect::Hanoi && is_whole && self.are_plausible(from, to);
        is_move.then_some(Claim { disk, from, to })
    }

    /// The move in one of this tool's JSON objects.
    pub fn object<'a>(
        &self,
        object: &Map<String, Value>,
        ends: &'a mut [String; 2],
    ) -> Option<Claim<'a>> {
        let field = |key: &str| {
            let (_, value) = object.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
            match value {
                Value::Null => None,
                Value::String(text) => Some(text.trim().to_owned()),
                other => Some(other.to_string().trim_end_matches(".0").to_owned()),
            }
        };
        *ends = [field("from")?, field("to")?];
        let disk = match field("disk") {
            Some(disk) if !is_number(&disk) => return None,
            disk => disk.as_deref().map(size),
        };
        Some(Claim { disk, from: self.resolve(&ends[0]), to: self.resolve(&ends[1]) })
    }

    pub fn could_be_place(&self, word: &str) -> bool {
        self.resolve(word).is_plausible()
    }

    fn are_plausible(&self, from: Spot, to: Spot) -> bool {
        // One whole name is evidence enough, but the article "a" is not.
        let is_telling = |spot| match spot {
            Spot::Named(index) => self.names.all()[usize::from(index)].len() > 2,
            _ => false,
        };
        (from.is_plausible() && to.is_plausible()) || is_telling(from) || is_telling(to)
    }

    pub fn spot<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Spot<'a>> {
        if matches!(tokens.peek(), Token::Word(word) if self.names.find(word).is_none()) {
            tokens.keyword_before_number(NOUNS);
        }
        tokens.word_if(|_| true).map(|word| self.resolve(word))
    }

    fn is_filler(&self, word: &str, fillers: &[&str]) -> bool {
        is_among(word, fillers) && self.names.find(word).is_none()
    }

    pub fn resolve<'a>(&self, word: &'a str) -> Spot<'a> {
        let has_tap = self.dialect == Dialect::Pitchers;
        match (self.names.find(word), word.parse()) {
            (Some(index), _) => Spot::Named(index),
            (_, Ok(number)) if !self.names.are_chosen() => Spot::Numbered(number),
            _ if has_tap && word.eq_ignore_ascii_case("tap") => Spot::Tap,
            _ if has_tap && word.eq_ignore_ascii_case("drain") => Spot::Drain,
            _ => Spot::Unknown(word),
        }
    }
}

/// `1.`, `1:`, `1)`, `1.)`, `#1`, `Step 1:` or `Move 1:`.
pub fn numbering(tokens: &mut Tokens) -> Option<()> {
    let label = tokens.keyword_before_number(&["step", "move"]);
    let hash = tokens.take(Token::Sign('#'));
    tokens.number()?;
    let closing = tokens
        .take_if(|token| matches!(token, Token::Sign('.' | ':' | '-' | '–' | '—') | Token::Close));
    if closing == Some(Token::Sign('.')) {
        tokens.take(Token::Close);
    }
    let is_step = label.is_some_and(|label| is_among(label, &["step"]));
    let is_last = tokens.peek() == Token::Arrow;
    (!is_last && (closing.is_some() || hash.is_some() || is_step)).then_some(())
}

/// The arrow or word between two places, unless it is all that is left and so must be a place.
fn link(tokens: &mut Tokens) -> Option<()> {
    tokens.attempt(|tokens| {
        tokens.take(Token::Arrow).or_else(|| tokens.keyword(TOWARD).map(drop))?;
        matches!(tokens.peek(), Token::Word(_)).then_some(())
    })
}

/// A number too large to hold is no disk of any puzzle, and neither is the largest that fits.
fn size(digits: &str) -> u64 {
    digits.parse().unwrap_or(u64::MAX)
}
