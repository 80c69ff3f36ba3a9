//! Reads named values: the rows under a table's header, and JSON objects. The values' tokens are
//! arranged into a sentence, which is then read like any other item.

use super::items::Form;
use super::meaning::{Kind, Meaning, meaning};
use super::statement::{Statement, WrittenState, has_move};
use super::tokens::{first_words, has, tokens};
use super::words::Token;
use super::words::Word::*;
use super::{Passage, Vocabulary, explanation, marks, phrases, scan};
use crate::json::Object;

/// What a column or a JSON field holds. Sorting by this puts the values in a sentence's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Step,
    /// The move in words, or only its verb.
    Action,
    /// The pitcher that the action applies to, when the action is only a verb such as `fill`.
    Pitcher,
    From,
    To,
    DiskOrAmount,
    /// What one peg or pitcher holds.
    Place(Option<u8>),
    State,
    Other,
}

fn column(name: &str, vocabulary: &Vocabulary) -> Column {
    let name = tokens(name, vocabulary);
    let ends_in = |spellings: &str| {
        spellings.split(' ').any(|word| name.last().is_some_and(|last| last.is(word)))
    };
    match first_words(&name) {
        [From | Start | Tap, Gap, ..] | [From | Start | Tap, PegOrJug | Tower, Gap, _] => {
            Column::From
        }
        [To | Target, Gap, ..] | [To | Target, PegOrJug | Tower, Gap, _] => Column::To,
        [_, Gap, ..] if ends_in("target destination") => Column::To,
        [Disk | Water, Gap, ..] => Column::DiskOrAmount,
        [Disk, _, Gap, _] if ends_in("# number id size moved") => Column::DiskOrAmount,
        [Step, Gap, ..] | [Not, Stop, Gap, _] | [Step | Move, Not, Stop, Gap] => Column::Step,
        [Step | Move, _, Gap, _] | [_, Gap, ..] if ends_in("# n no number") => Column::Step,
        [Move | List, Gap, ..] => Column::Action,
        [_, Gap, ..] if ends_in("action operation instruction description text") => Column::Action,
        [PegOrJug, Gap, ..] if !vocabulary.is_hanoi() => Column::Pitcher,
        [State | Gap, Gap, ..] => Column::State,
        _ => match phrases::group(&name, 1, vocabulary) {
            Some((place, len)) if len == name.len() => Column::Place(vocabulary.index(place[0])),
            _ => Column::Other,
        },
    }
}

struct NamedValue<'a> {
    column: Column,
    name: &'a str,
    value: &'a str,
}

#[derive(Clone)]
pub struct Header {
    separator: char,
    names: Vec<String>,
    columns: Vec<Column>,
    /// The pitchers' indexes in the order of their columns, if every pitcher has a column.
    order: Option<Vec<usize>>,
    /// Whether the header could also be read as a move, as `source,target` could.
    is_like_move: bool,
}

impl Header {
    pub fn read(text: &str, is_like_move: bool, vocabulary: &Vocabulary) -> Option<Self> {
        let separator =
            ['|', '\t', ';', ','].into_iter().find(|&sign| text.contains(sign)).unwrap_or(' ');
        if is_like_move && separator == ' ' {
            return None;
        }
        let names: Vec<String> = cells(text, separator).into_iter().map(String::from).collect();
        if names.len() < 2 {
            return None;
        }
        let columns: Vec<Column> = names.iter().map(|name| column(name, vocabulary)).collect();
        let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let pitchers = vocabulary.caps().len() as u8;
        let has_pitchers =
            pitchers > 0 && (0..pitchers).all(|index| count(Column::Place(Some(index))) == 1);
        let mut order = Vec::new();
        for column in &columns {
            if let Column::Place(Some(index)) = *column {
                order.push(usize::from(index));
            }
        }

        let has_ends = count(Column::From) == 1 && count(Column::To) == 1;
        let is_header = match separator {
            _ if is_like_move => has_ends && count(Column::Other) == 0,
            ' ' => (has_ends || has_pitchers) && count(Column::Other) == 0,
            '|' if count(Column::Action) > 0 => true,
            _ => has_ends || has_pitchers || count(Column::Step) == 1,
        };
        let has_figure =
            names.iter().any(|name| is_decimal(name) && vocabulary.names.find(name).is_none());
        let order = has_pitchers.then_some(order);
        (is_header && !has_figure).then_some(Self {
            separator,
            names,
            columns,
            order,
            is_like_move,
        })
    }

    pub fn is_understood(&self) -> bool {
        !self.columns.contains(&Column::Other)
    }

    /// The meaning of `text` as a row of this table, or `None` if it is not one.
    pub fn row(&self, text: &str, vocabulary: &Vocabulary) -> Option<Meaning> {
        let cells = cells(text, self.separator);
        let may_be_ragged =
            self.columns.contains(&Column::From) && self.separator != ' ' && !text.contains('>');
        if cells.len() < 2 || (cells.len() != self.columns.len() && !may_be_ragged) {
            return None;
        } else if self.is_like_move && has(&tokens(text, vocabulary), &[Start, Spare, Target]) {
            return Some(Meaning::new(Kind::Doubt));
        }
        let fields = cells.into_iter().enumerate().map(|(at, value)| NamedValue {
            column: self.columns.get(at).copied().unwrap_or(Column::Other),
            name: self.names.get(at).map_or("?", String::as_str),
            value,
        });
        Some(explanation::step(&sentence(fields.collect(), Form::Line, vocabulary), vocabulary))
    }

    /// Puts the amounts of a state such as `(5, 0)` in the puzzle's order. Under a header, they are
    /// written in the order of the header's columns.
    pub fn reorder(&self, meaning: &mut Meaning) {
        for statement in &mut meaning.statements {
            if let (Statement::State(WrittenState::Contents(amounts)), Some(order)) =
                (statement, &self.order)
            {
                for (&index, amount) in order.iter().zip(amounts.clone()) {
                    amounts[index] = amount;
                }
            }
        }
    }
}

/// Whether `text` opens with a table's header that is not known to be about moves.
pub fn is_other_table(text: &str, vocabulary: &Vocabulary) -> bool {
    let Some((_, first)) = Passage::new(text).take_piece(vocabulary) else { return false };
    if !marks::is_row(first) {
        return false;
    }
    let has_move = meaning(&tokens(first, vocabulary), vocabulary).has_move();
    !has_move && Header::read(first, has_move, vocabulary).is_none()
}

fn is_decimal(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(f64::is_finite)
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
    let cells = split(text, separator).map(|cell| cell.trim().trim_matches('"'));
    cells.filter(|cell| separator != ' ' || !cell.is_empty()).collect()
}

/// Reads an object as JSON or Python writes it. The fields of a [`Form::Wrapper`] are not read as
/// moves, since it has its moves in a list.
pub fn object(text: &str, form: Form, vocabulary: &Vocabulary) -> Meaning {
    let unquoted =
        |json: &str| serde_json::from_str(json).unwrap_or_else(|_| json.trim().to_owned());
    let mut members = Vec::new();
    for member in split(&text[1..text.len() - 1], ',').filter(|member| !member.trim().is_empty()) {
        let key = split(member, ':').next().unwrap_or_default();
        let value = member.get(key.len() + 1..).unwrap_or("?");
        if value.trim() != "null" {
            members.push((unquoted(key), unquoted(value)));
        }
    }
    let is_verdict = members.iter().any(|(name, _)| name == "verdict");
    let (mut fields, mut reasons) = (Vec::new(), Vec::new());
    for (name, value) in &members {
        if is_verdict && name == "reason" {
            reasons.push(Statement::Reason(value.clone()));
        } else {
            let column = if form == Form::Wrapper || is_verdict {
                Column::Other
            } else {
                column(name, vocabulary)
            };
            fields.push(NamedValue { column, name, value });
        }
    }
    let mut meaning = meaning(&sentence(fields, form, vocabulary), vocabulary);
    meaning.statements.append(&mut reasons);
    meaning
}

/// Whether the keys of the JSON object `text` say that it is a move, whatever else it has.
pub fn is_object_of_move(text: &str, meaning: &Meaning, vocabulary: &Vocabulary) -> bool {
    let Ok(object) = Object::parse(text) else { return false };
    let has = |wanted| object.keys().any(|key| column(key, vocabulary) == wanted);
    (has(Column::From) && has(Column::To)) || (has(Column::Action) && meaning.moves().count() == 1)
}

fn sentence<'a>(
    mut fields: Vec<NamedValue<'a>>,
    form: Form,
    vocabulary: &Vocabulary,
) -> Vec<Token<'a>> {
    fields.retain(|field| !field.value.trim_matches([' ', '-', '–', '—', ':']).is_empty());
    for field in fields.iter_mut().filter(|field| field.column <= Column::Action) {
        // The value decides: a `move` column may hold step numbers, and a `step` column moves.
        field.column = if is_decimal(field.value) { Column::Step } else { Column::Action };
    }
    fields.sort_by_key(|field| field.column);
    let has_column = |wanted| fields.iter().any(|field| field.column == wanted);
    let has_ends = has_column(Column::From) && has_column(Column::To);
    let others_may_move = form != Form::Wrapper
        && ![Column::Action, Column::From, Column::To].into_iter().any(has_column);

    let mut sentence = Vec::new();
    for field in &fields {
        let value = tokens(field.value, vocabulary);
        let (comma, colon) = (Token::new(",", Comma), Token::new(":", Colon));
        sentence.extend(match field.column {
            Column::Step => [&[Token::new("step", Step)], &value[..], &[colon]].concat(),
            Column::Action if !has_ends || value.len() == 1 => value,
            Column::Pitcher => value,
            Column::From => [vec![Token::new("from", From)], value].concat(),
            Column::To => [vec![Token::new("to", To)], value].concat(),
            Column::DiskOrAmount => [vec![Token::new("shifting", Move)], value].concat(),
            _ => {
                let labelled = [tokens(field.name, vocabulary), vec![colon], value].concat();
                let is_state = scan::exact(&labelled, vocabulary)
                    .is_some_and(|(_, statements)| !has_move(&statements));
                // A note may mention a move without making it, so it becomes an unknown token.
                let kept = if is_state || others_may_move {
                    labelled
                } else {
                    vec![Token::new("?", Unknown)]
                };
                [vec![comma], kept].concat()
            }
        });
    }
    sentence
}
