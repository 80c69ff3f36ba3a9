//! Passes each line of a list through the stages of reading. It also remembers what affects later
//! lines: a table's header, the step that they may explain, and whether moves follow a `#`.

use hashbrown::HashMap;

use super::fields::{self, Header};
use super::items::{Form, Item, Items};
use super::meaning::{Kind, Meaning, meaning};
use super::quoted::QuotedMoves;
use super::statement::{Statement, WrittenMove, WrittenPlace};
use super::tokens::tokens;
use super::{Passage, Vocabulary, explanation, marks};
use crate::notation::ARROW;

/// How many lines [`has_item`] remembers.
const MAX_TESTED: usize = 1 << 12;

#[derive(Clone)]
pub struct Reader<'a> {
    pub vocabulary: Vocabulary<'a>,
    items: Items,
    quoted: QuotedMoves,
    header: Option<Header>,
    /// How far the latest step is indented, while the lines after it may explain its move.
    pub step_indent: Option<usize>,
    /// That step's last move, until another move follows it.
    pub step_move: Option<WrittenMove>,
    /// Whether any item has held a move, even one in doubt.
    pub has_met_move: bool,
    /// Whether the line just read would mean the same anywhere else after the first move, so that
    /// its meaning can be cached.
    pub last_line_stands_alone: bool,
    /// Whether the moves are written as Markdown headings, so that a `#` does not start a comment.
    has_hashed_moves: bool,
    /// Two items that are reported as in doubt if nothing later explains them: a header such as
    /// `a b` with no row under it, and a comment that looks like a move with no move after it.
    unused_header: Option<Item>,
    last_comment: Option<Item>,
}

impl<'a> Reader<'a> {
    pub fn new(vocabulary: Vocabulary<'a>) -> Self {
        Self {
            vocabulary,
            items: Items::default(),
            quoted: QuotedMoves::default(),
            header: None,
            step_indent: None,
            step_move: None,
            has_met_move: false,
            last_line_stands_alone: false,
            has_hashed_moves: false,
            unused_header: None,
            last_comment: None,
        }
    }

    /// Whether the next line will mean the same as it would anywhere else after the first move.
    pub fn is_at_rest(&self) -> bool {
        self.has_met_move
            && !self.has_hashed_moves
            && !self.items.is_holding()
            && self.last_comment.is_none()
    }

    /// Reads one line, and returns the items that it completes, each with its meaning.
    pub fn read(&mut self, line: u64, text: &str) -> Vec<(Item, Meaning)> {
        let (was_at_rest, brackets) = (self.is_at_rest(), self.items.brackets);
        self.items.feed(line, text, &self.vocabulary);
        let read = self.read_ready();
        self.last_line_stands_alone =
            was_at_rest && self.is_at_rest() && brackets == self.items.brackets;
        read
    }

    /// Ends the list, and returns the items that were still waiting for more lines.
    pub fn finish(&mut self) -> Vec<(Item, Meaning)> {
        self.items.finish();
        let mut read = self.read_ready();
        let unexplained = self.unused_header.take().or(self.last_comment.take());
        read.extend(unexplained.map(|item| (item, Meaning::new(Kind::Doubt))));
        read
    }

    fn read_ready(&mut self) -> Vec<(Item, Meaning)> {
        let mut read = Vec::new();
        while let Some(item) = self.items.ready.pop_front() {
            let meaning = match item.form {
                Form::Line => self.line(&item),
                Form::Comment => self.comment(&item),
                Form::Object | Form::Wrapper => {
                    Some(fields::object(&item.text, item.form, &self.vocabulary))
                }
                Form::Broken => Some(Meaning::new(Kind::Doubt)),
            };
            let Some(mut meaning) = meaning else { continue };
            if meaning.has_move() && meaning.kind != Kind::Text {
                self.meet_move(item.form, &mut meaning);
            }
            if !meaning.is_exact() || !meaning.statements.is_empty() || meaning.skipped.is_some() {
                read.push((item, meaning));
            }
        }
        read
    }

    /// The meaning of an ordinary line, or `None` if it is a header whose columns are all known.
    fn line(&mut self, item: &Item) -> Option<Meaning> {
        if self.header.is_none()
            && self.step_indent.is_none()
            && let Some(moves) = self.quoted.read(&item.text, &self.vocabulary)
        {
            return Some(moves);
        }
        let row = self.header.as_ref().and_then(|header| header.row(&item.text, &self.vocabulary));
        if row.is_some() {
            self.unused_header = None;
        }
        let mut meaning = row.unwrap_or_else(|| self.outside_table(&item.text));
        let is_move = || meaning.has_move() && !self.may_be_remark(&meaning);
        if !self.has_met_move
            && let Some(header) = Header::read(&item.text, is_move(), &self.vocabulary)
        {
            let is_like_move = meaning.kind == Kind::Doubt && !self.vocabulary.is_hanoi();
            self.unused_header = is_like_move.then(|| item.clone());
            let is_understood = header.is_understood();
            self.header = Some(header);
            return if is_understood { None } else { Some(Meaning::new(Kind::Text)) };
        }
        if let Some(header) = &self.header {
            header.reorder(&mut meaning);
        }
        Some(meaning)
    }

    fn outside_table(&mut self, text: &str) -> Meaning {
        let (tokens, indent) = (tokens(text, &self.vocabulary), marks::indent(text));
        if marks::step(text).is_some() {
            let mut meaning = explanation::step(&tokens, &self.vocabulary);
            // A title in bold may be spelt out after it: `**A → C**: Move disk 1 from A to C.`
            let steps = meaning.statements.iter().filter(|it| matches!(it, Statement::Step(_)));
            let is_title = text.contains("**") && steps.count() < 2;
            let title = meaning.moves().next().filter(|_| is_title);
            if let Some(title) = title {
                explanation::skip_restated(&mut meaning, 1, title);
            }
            self.step_move = meaning.moves().last();
            self.step_indent = meaning.makes_moves().then_some(indent);
            return meaning;
        }
        self.step_indent = self.step_indent.filter(|&step| indent > step);
        if self.step_indent.is_none() {
            return meaning(&tokens, &self.vocabulary);
        }
        let mut meaning = explanation::under_step(&tokens, &self.vocabulary);
        if let Some(step) = self.step_move.take_if(|_| meaning.makes_moves()) {
            explanation::skip_restated(&mut meaning, 0, step);
        }
        meaning
    }

    /// The meaning of a line that starts with `#` or `//`. It is `None` for a real comment, but the
    /// line may instead be a Markdown heading that states something.
    fn comment(&mut self, item: &Item) -> Option<Meaning> {
        let mut meaning =
            plain(item.text.trim_start().trim_start_matches(['#', '/']), &self.vocabulary);
        if self.may_be_remark(&meaning) {
            meaning = Meaning::new(Kind::Doubt);
        }
        let is_move = meaning.makes_moves() && !meaning.may_be_title;
        if !self.has_met_move {
            return (is_move || meaning.is_exact()).then_some(meaning);
        } else if self.has_hashed_moves && meaning.has_move() {
            return Some(meaning);
        } else if is_move || meaning.kind == Kind::Doubt {
            self.last_comment.get_or_insert_with(|| item.clone());
        }
        // `## Move 2: A -> B` is a heading, so it counts as text, which is skipped with a warning.
        (is_move && item.text.trim_start().starts_with("##")).then(|| Meaning::new(Kind::Text))
    }

    /// Whether the moves all lack a source peg. In a comment or a header, `disk 2 to C` is taken
    /// for a remark, whereas `A to C` is a move.
    fn may_be_remark(&self, meaning: &Meaning) -> bool {
        let has_no_source = meaning.moves().all(|written| written.from == WrittenPlace::Unsaid);
        self.vocabulary.is_hanoi() && meaning.has_move() && has_no_source
    }

    fn meet_move(&mut self, form: Form, meaning: &mut Meaning) {
        let is_hashed = form == Form::Comment;
        // A list whose first move has letters such as S and D uses its own names for the places.
        // Put it in doubt, because replaying it would wrongly report an illegal move.
        let next_letter = char::from(b'a' + self.vocabulary.places() as u8);
        let is_other = |place| match place {
            WrittenPlace::Letter(letter) => !letter.eq_ignore_ascii_case(&next_letter),
            _ => false,
        };
        let has_other = |first: WrittenMove| is_other(first.from) || is_other(first.to);
        let is_in_doubt = if self.has_met_move {
            is_hashed != self.has_hashed_moves
        } else {
            self.has_hashed_moves = is_hashed;
            !self.vocabulary.names.are_chosen() && meaning.moves().next().is_some_and(has_other)
        };
        if is_in_doubt {
            (meaning.kind, meaning.wording) = (Kind::Doubt, None);
        }
        self.has_met_move |= meaning.counts_as_move();
        self.last_comment = None;
    }
}

/// Whether any item in `text` passes `test`. The search stops at the first zero byte, which is
/// taken for the start of binary data.
pub fn has_item(
    text: &str,
    vocabulary: Vocabulary,
    mut test: impl FnMut(&Item, &Meaning) -> bool,
) -> bool {
    let text = text.split_once('\0').map_or(text, |(text, _binary)| text);
    let (mut reader, mut rest) = (Reader::new(vocabulary), Passage::new(text));
    // A language model that is stuck repeats a few lines many times, so test each only twice.
    let mut tested = HashMap::new();
    while let Some((number, line)) = rest.take_piece(&vocabulary) {
        let starts_item = !reader.items.is_holding();
        if starts_item && tested.get(line) == Some(&2) {
            continue;
        }
        let items = reader.read(number, line);
        if items.iter().any(|(item, meaning)| test(item, meaning)) {
            return true;
        }
        if starts_item && !reader.items.is_holding() && tested.len() < MAX_TESTED {
            *tested.entry(line).or_insert(0) += 1;
        }
    }
    reader.finish().iter().any(|(item, meaning)| test(item, meaning))
}

/// The moves of those items in `text` that pass `test`.
pub fn moves_in(
    text: &str,
    vocabulary: Vocabulary,
    test: impl Fn(&Meaning) -> bool,
) -> Vec<WrittenMove> {
    let (mut reader, mut rest, mut moves) =
        (Reader::new(vocabulary), Passage::new(text), Vec::new());
    while let Some((number, line)) = rest.take_piece(&vocabulary) {
        for (_, meaning) in reader.read(number, line) {
            if test(&meaning) {
                moves.extend(meaning.moves());
            }
        }
    }
    moves
}

fn plain(text: &str, vocabulary: &Vocabulary) -> Meaning {
    meaning(&tokens(text, vocabulary), vocabulary)
}

/// Reads a line that a player has typed. Short forms such as `ac`, `a c` and `tap b` are moves too.
pub fn read_typed(text: &str, vocabulary: &Vocabulary) -> Meaning {
    let as_typed = plain(text, vocabulary);
    let mut words: Vec<String> = text.split_whitespace().map(String::from).collect();
    if words.len() == 1 {
        words = words[0].chars().map(String::from).collect();
    }
    let as_pair = (words.len() == 2 && !as_typed.makes_moves())
        .then(|| plain(&words.join(ARROW), vocabulary));
    as_pair.filter(Meaning::makes_moves).unwrap_or(as_typed)
}
