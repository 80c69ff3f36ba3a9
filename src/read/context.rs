//! What a line says, given the lines before it: a header, open brackets, and how moves are set out.

use super::fold::Piece;
use super::line;
use super::said::{Kind, Line};
use super::table::{self, Header};
use super::{Spot, Vocabulary, comment};

#[derive(Default)]
pub struct Context {
    header: Option<Header>,
    open_brackets: usize,
    /// Whether any line has held a move.
    pub has_moves: bool,
    /// The moves stand after a `#`, as under Markdown headings, so that marks no comment.
    pub has_hashed_moves: bool,
}

impl Context {
    pub fn read(&mut self, piece: Piece, text: &str, vocabulary: &Vocabulary) -> Line {
        let as_object = || {
            let object = table::read_object(text, vocabulary);
            object.unwrap_or_else(|| line::read(text, vocabulary, self.has_moves))
        };
        let mut line = match piece {
            Piece::Object => as_object(),
            // Beside its list, an object may hold anything.
            Piece::Wrapper if as_object().kind == Kind::Impossible => Line::of(Kind::Impossible),
            Piece::Wrapper => Line::of(Kind::Plain),
            Piece::Unclosed => Line::of(Kind::Unclosed),
            Piece::Line => self.read_line(text, vocabulary),
        };

        let (is_hashed, has_move) = (comment::is_whole_line(text), line.has_move());
        if is_hashed && self.has_moves && !(has_move && self.has_hashed_moves) {
            return Line::of(Kind::Comment { is_like_move: has_move || line.kind == Kind::Doubt });
        }
        if has_move && !self.has_moves {
            self.has_hashed_moves = is_hashed;
            // A wordy line may yet turn out to be a title.
            self.has_moves = line.kind != Kind::Wordy;
            if has_other_names(&line, vocabulary) {
                line.kind = Kind::Doubt;
            }
        } else if has_move && is_hashed != self.has_hashed_moves {
            line.kind = Kind::Doubt;
        }
        line
    }

    fn read_line(&mut self, text: &str, vocabulary: &Vocabulary) -> Line {
        let code = comment::strip(text);
        self.open_brackets += code.matches('[').count();
        let is_in_brackets = self.open_brackets > 0;
        self.open_brackets = self.open_brackets.saturating_sub(code.matches(']').count());

        let read = |text| {
            let row = self.header.as_ref().and_then(|header| header.row(text, vocabulary));
            row.unwrap_or_else(|| line::read(text, vocabulary, self.has_moves))
        };
        let mut line = read(code);
        // Outside brackets, only a move can have a comment after it.
        if code.len() < text.len()
            && !is_in_brackets
            && (line.kind == Kind::Doubt || !line.has_move())
        {
            line = read(text);
        }
        if !self.has_moves
            && let Some(header) = Header::read(text, &line, vocabulary)
        {
            self.header = Some(header);
            return Line::of(Kind::Plain);
        }
        line
    }
}

/// A list that opens with letters such as S and D has names of its own. Replaying it would blame
/// a move for that.
fn has_other_names(first: &Line, vocabulary: &Vocabulary) -> bool {
    let next_letter = char::from(b'a' + vocabulary.places() as u8);
    let is_other =
        |spot| matches!(spot, Spot::Letter(letter) if letter.to_ascii_lowercase() != next_letter);
    let claim = first.moves().next();
    !vocabulary.names.are_chosen()
        && claim.is_some_and(|claim| is_other(claim.from) || is_other(claim.to))
}
