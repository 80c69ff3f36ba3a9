//! Values that have names: the rows under a header, and JSON objects. Their tokens are put in the
//! order of a sentence, and then read like any other.

use super::meaning::{Kind, Meaning, meaning};
use super::pattern::agreed;
use super::statement::{State, Statement};
use super::tokens::{Token, first_words, tokens};
use super::words::Word::*;
use super::{Vocabulary, phrases};

/// In the order of a sentence.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Step,
    /// The move in words, or only its verb.
    Action,
    /// The pitcher that such a verb is about.
    Pitcher,
    From,
    To,
    DiskOrAmount,
    /// What one peg or pitcher holds.
    Place(Option<u8>),
    Other,
}

fn column(name: &str, vocabulary: &Vocabulary) -> Column {
    let name = tokens(name, vocabulary);
    let is = |spellings: &[&str]| {
        name.last().is_some_and(|last| spellings.iter().any(|spelling| last.is(spelling)))
    };
    let is_number = is(&["#", "n", "no", "number", "id", "size"]);
    match first_words(&name) {
        [From | Start | Tap, Gap, ..] | [From | Start | Tap, Noun | Tower, Gap, _] => Column::From,
        [To | Target, Gap, ..] | [To | Target, Noun | Tower, Gap, _] => Column::To,
        [_, Gap, ..] if is(&["target", "destination"]) => Column::To,
        [Disk | Water, Gap, ..] | [Disk, Move, Gap, _] => Column::DiskOrAmount,
        [Disk, _, Gap, _] if is_number => Column::DiskOrAmount,
        [Step, Gap, ..] | [Not, Stop, Gap, _] => Column::Step,
        [Step | Move, _, Gap, _] | [_, Gap, ..] if is_number => Column::Step,
        [Move | List, Gap, ..] => Column::Action,
        [_, Gap, ..] if is(&["action", "operation", "instruction", "description", "text"]) => {
            Column::Action
        }
        [Noun, Gap, ..] if !vocabulary.is_hanoi() => Column::Pitcher,
        _ => match phrases::place(&name, vocabulary) {
            Some((place, len)) if len == name.len() && name[len - 1].word != Letter => {
                Column::Place(vocabulary.index(place))
            }
            _ => Column::Other,
        },
    }
}

struct Field {
    column: Column,
    name: String,
    value: String,
}

pub struct Header {
    separator: char,
    columns: Vec<(Column, String)>,
    /// It is `source,target` or the like, which could be a move.
    is_like_move: bool,
}

impl Header {
    /// `otherwise` is what `text` means if it is no header.
    pub fn read(text: &str, otherwise: &Meaning, vocabulary: &Vocabulary) -> Option<Self> {
        let separator =
            ['|', '\t', ';', ','].into_iter().find(|&sign| text.contains(sign)).unwrap_or(' ');
        let mut columns = Vec::new();
        for cell in cells(text, separator) {
            if cell.parse::<f64>().is_ok() && vocabulary.names.find(cell).is_none() {
                return None;
            }
            columns.push((column(cell, vocabulary), cell.to_owned()));
        }
        let header = Self { separator, columns, is_like_move: otherwise.has_move() };
        let count = |wanted| header.columns.iter().filter(|(column, _)| *column == wanted).count();
        let has_ends = count(Column::From) == 1 && count(Column::To) == 1;
        let is_header = match separator {
            _ if header.is_like_move => separator != ' ' && has_ends && count(Column::Other) == 0,
            _ if header.order(vocabulary).is_some() => {
                separator != ' ' || count(Column::Other) == 0
            }
            ' ' => has_ends && count(Column::Other) == 0,
            '|' => has_ends || count(Column::Step) + count(Column::Action) > 0,
            _ => has_ends || count(Column::Step) == 1,
        };
        (is_header && header.columns.len() > 1).then_some(header)
    }

    pub fn is_understood(&self, vocabulary: &Vocabulary) -> bool {
        let is_state = |name| matches!(first_words(&tokens(name, vocabulary)), [State, Gap, ..]);
        self.columns
            .iter()
            .all(|(column, name)| *column != Column::Other || name.is_empty() || is_state(name))
    }

    /// The pitchers in the order of their columns, if each has one.
    fn order(&self, vocabulary: &Vocabulary) -> Option<Vec<usize>> {
        let mut order = Vec::new();
        for (column, _) in &self.columns {
            if let Column::Place(Some(index)) = *column
                && !order.contains(&index.into())
            {
                order.push(index.into());
            }
        }
        (order.len() == vocabulary.places() && !vocabulary.is_hanoi()).then_some(order)
    }

    /// `None` if `text` is no row of this table.
    pub fn row(&self, text: &str, vocabulary: &Vocabulary) -> Option<Meaning> {
        let cells = cells(text, self.separator);
        let has_ends = self.columns.iter().any(|(column, _)| *column == Column::From);
        let is_ragged_row =
            has_ends && self.separator != ' ' && cells.len() > 1 && !text.contains('>');
        if cells.len() != self.columns.len() && !is_ragged_row {
            return None;
        }
        let mut fields = Vec::new();
        for (at, cell) in cells.into_iter().enumerate() {
            let (column, name) =
                self.columns.get(at).cloned().unwrap_or((Column::Other, "?".into()));
            fields.push(Field { column, name, value: cell.into() });
        }
        let mut meaning = read(fields, true, vocabulary);
        let has_role = || {
            tokens(text, vocabulary)
                .iter()
                .any(|token| matches!(token.word, Start | Spare | Target))
        };
        if self.is_like_move && has_role() {
            meaning.kind = Kind::Doubt;
        }
        Some(meaning)
    }

    /// Under a header, a state such as `(5, 0)` has its pitchers in the header's order too.
    pub fn reorder(&self, meaning: &mut Meaning, vocabulary: &Vocabulary) {
        for statement in &mut meaning.statements {
            if let Statement::State(State::Contents(amounts)) = statement
                && let Some(order) = self.order(vocabulary)
            {
                for (index, amount) in order.into_iter().zip(amounts.clone()) {
                    amounts[index] = amount;
                }
            }
        }
    }
}

/// Splits at `separator`, but not within quotes or brackets.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote, mut before) = (0, None, ' ');
    text.split(move |c: char| {
        match (c, quote) {
            (_, Some(open)) if c == open && before != '\\' => quote = None,
            ('"' | '\'', None) if !before.is_alphanumeric() => quote = Some(c),
            ('[' | '(' | '{', None) => depth += 1,
            (']' | ')' | '}', None) => depth -= 1,
            _ => {}
        }
        before = c;
        c == separator && depth <= 0 && quote.is_none()
    })
}

fn cells(text: &str, separator: char) -> Vec<&str> {
    let text = text.trim_matches([' ', '\r', '\n']).trim_matches('|');
    let inside = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let text = inside.filter(|inside| !inside.contains(')')).unwrap_or(text);
    split(text, separator)
        .map(str::trim)
        .filter(|cell| separator != ' ' || !cell.is_empty())
        .collect()
}

/// An object, as JSON or Python writes one. Beside a list of moves, it makes none of its own.
pub fn object(text: &str, may_move: bool, vocabulary: &Vocabulary) -> Meaning {
    let unquoted =
        |json: &str| serde_json::from_str(json).unwrap_or_else(|_| json.trim().to_owned());
    let mut fields = Vec::new();
    for member in split(&text[1..text.len() - 1], ',') {
        let key = split(member, ':').next().unwrap_or_default();
        let (name, value) = (unquoted(key), unquoted(member.get(key.len() + 1..).unwrap_or("?")));
        if !member.trim().is_empty() && value != "null" {
            let column = if may_move { column(&name, vocabulary) } else { Column::Other };
            fields.push(Field { column, name, value });
        }
    }
    read(fields, may_move, vocabulary)
}

fn read(mut fields: Vec<Field>, may_move: bool, vocabulary: &Vocabulary) -> Meaning {
    let is_verdict = fields.iter().any(|field| field.name == "verdict");
    for field in &mut fields {
        let is_number = field.value.parse::<f64>().is_ok();
        field.column = match field.column {
            _ if is_verdict => Column::Other,
            Column::Step | Column::Action if is_number => Column::Step,
            Column::Step => Column::Action,
            other => other,
        };
    }
    fields.retain(|field| !field.value.trim_matches([' ', '-', '–', '—', ':']).is_empty());
    fields.sort_by_key(|field| field.column);
    let has = |wanted| fields.iter().any(|field| field.column == wanted);
    let has_ends = has(Column::From) && has(Column::To);

    let (mut sentence, mut others) = (Vec::new(), Vec::new());
    for field in &fields {
        let value = tokens(&field.value, vocabulary);
        let (before, after): (&[Token], &[Token]) = match field.column {
            Column::Step => (&[Token::new("step", Step)], &[Token::new(":", Colon)]),
            Column::Action if !has_ends || value.len() == 1 => (&[], &[]),
            Column::Pitcher => (&[], &[]),
            Column::From => (&[Token::new("from", From)], &[]),
            Column::To => (&[Token::new("to", To)], &[]),
            _ => {
                others.push((field, value));
                continue;
            }
        };
        sentence.extend([before, &value, after].concat());
    }
    let mut whole = meaning(&sentence, vocabulary);
    let may_move = may_move && !has(Column::Action) && !has(Column::From) && !has(Column::To);
    for (field, value) in others {
        if is_verdict && field.name == "reason" {
            whole.statements.push(Statement::Reason(field.value.clone()));
        } else if field.column != Column::DiskOrAmount
            || !add_disk_or_amount(&mut whole, &value, vocabulary)
        {
            let labelled =
                [tokens(&field.name, vocabulary), vec![Token::new(":", Colon)], value].concat();
            add_field(&mut whole, meaning(&labelled, vocabulary), may_move);
        }
    }
    whole
}

/// Gives the one move its disk or amount, if `value` is nothing but that.
fn add_disk_or_amount(whole: &mut Meaning, value: &[Token], vocabulary: &Vocabulary) -> bool {
    let found = phrases::disk(value, vocabulary).or_else(|| phrases::water(value, vocabulary));
    if let Some((stated @ Some(_), len)) = found
        && let Some(Statement::Move(written)) = whole.statements.last_mut()
        && let Some(stated) = agreed(written.disk_or_amount, stated)
    {
        written.disk_or_amount = stated;
        return len == value.len();
    }
    false
}

/// A field that is read by itself. Unless it `may_move`, whatever it says of moves is only text.
fn add_field(whole: &mut Meaning, mut field: Meaning, may_move: bool) {
    if !may_move && (field.has_move() || field.kind == Kind::Doubt) {
        field = Meaning::new(Kind::Text, Vec::new());
    }
    if field.kind == Kind::Text && whole.has_move() {
        field.statements.clear();
    }
    let has_move = whole.has_move() && whole.kind != Kind::Text
        || field.has_move() && field.kind != Kind::Text;
    whole.kind = match whole.kind.max(field.kind) {
        Kind::Text if has_move => Kind::Guess,
        kind => kind,
    };
    whole.statements.append(&mut field.statements);
}
