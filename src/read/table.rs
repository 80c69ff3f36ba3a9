//! Moves whose values have names: rows under a header, and JSON objects.

use serde_json::{Map, Value};

use super::line;
use super::said::{Kind, Line};
use super::token::Token::{self, *};
use super::token::{Act, Role};
use super::tokenise::tokens;
use super::{Claim, Said, Spot, Vocabulary, words};
use crate::text::is_number;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Step,
    From,
    To,
    /// The disk or the amount.
    Load,
    /// The move in words, or only its verb.
    Action,
    /// The pitcher that such a verb is about.
    Pitcher,
    Other,
}

impl Column {
    fn called(name: &str, is_hanoi: bool) -> Self {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let labels: Vec<Token> =
            words.take(4).map(|word| words::label(word, is_hanoi).unwrap_or(Unknown)).collect();
        match labels[..] {
            [From | Role(Role::Start) | Tap] | [From | Role(Role::Start) | Tap, Noun | Stack] => {
                Self::From
            }
            [To | Role(Role::Target)] | [To | Role(Role::Target), Noun | Stack] => Self::To,
            [Step | Not] | [Step | Verb(Act::Carry), Not | Prompt] => Self::Step,
            [Disk] | [Disk, _] | [Water] => Self::Load,
            [Verb(Act::Carry) | Action | List] => Self::Action,
            [Noun] if !is_hanoi => Self::Pitcher,
            _ => match name.trim().to_ascii_lowercase().as_str() {
                "#" | "n" => Self::Step,
                "target" | "destination" => Self::To,
                _ => Self::Other,
            },
        }
    }
}

/// Whether the list under this JSON key is the list of moves.
pub fn is_list_key(key: &str, is_hanoi: bool) -> bool {
    let last_word = key.rsplit(['_', ' ']).next().unwrap_or_default();
    matches!(words::label(last_word, is_hanoi), Some(List | Solution | Inflected(Act::Carry)))
}

#[derive(PartialEq, Eq)]
pub struct Header {
    /// `None` if only spaces separate the cells.
    separator: Option<char>,
    columns: Vec<Column>,
    /// It is `source,target` or the like, which could be a move.
    is_like_move: bool,
}

impl Header {
    /// `line` is what `text` says if it is no header.
    pub fn read(text: &str, line: &Line, vocabulary: &Vocabulary) -> Option<Self> {
        let separator = ['|', '\t', ';', ','].into_iter().find(|&sign| text.contains(sign));
        let cells = cells(text, separator);
        let called = |cell: &&str| match vocabulary.names.find(cell) {
            Some(_) => Column::Other,
            None => Column::called(cell, vocabulary.is_hanoi()),
        };
        let columns: Vec<Column> = cells.iter().map(called).collect();
        let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let is_like_move = line.has_move();
        let has_ends = count(Column::From) == 1 && count(Column::To) == 1;
        let is_header = match separator {
            _ if is_like_move => separator.is_some() && has_ends && count(Column::Other) == 0,
            None => has_ends && count(Column::Other) == 0,
            Some('|') => has_ends || count(Column::Step) + count(Column::Action) > 0,
            Some(_) => has_ends || count(Column::Step) == 1,
        };
        (is_header && !cells.iter().any(|cell| is_number(cell))).then_some(Self {
            separator,
            columns,
            is_like_move,
        })
    }

    /// Whether a row with more or fewer cells than the header can still be read by it.
    fn has_ends_in(&self, cells: &[&str]) -> bool {
        self.separator.is_some()
            && self.columns.contains(&Column::From)
            && !cells.concat().contains('>')
    }

    /// `None` if `text` is no row of this table.
    pub fn row(&self, text: &str, vocabulary: &Vocabulary) -> Option<Line> {
        let cells = cells(text, self.separator);
        if cells.len() < 2 || (cells.len() != self.columns.len() && !self.has_ends_in(&cells)) {
            return None;
        }
        if self.is_like_move
            && tokens(text, vocabulary).iter().any(|token| matches!(token, Role(_)))
        {
            return Some(Line::of(Kind::Doubt));
        }
        let named: Vec<(Column, &str)> =
            self.columns.iter().copied().zip(cells.iter().copied()).collect();
        if let Some(line) = read_cells(&named, vocabulary) {
            return Some(line);
        }
        // It has no move, so it should be a state, such as the start.
        let others = named.iter().filter(|(column, _)| *column != Column::Step);
        let others: Vec<&str> = others.map(|&(_, cell)| cell).collect();
        let mut line = line::read(&others.join(" | "), vocabulary, true);
        if self.columns.contains(&Column::From) && line.has_move() {
            // What a peg holds may look like a row, but `A -> C` in the wrong column is a move.
            let is_stack = text.contains('[') && !text.contains('>');
            line = Line::of(if is_stack { Kind::Plain } else { Kind::Doubt });
        }
        Some(line)
    }
}

/// Splits at `separator`, but not within quotes or brackets.
fn cells(text: &str, separator: Option<char>) -> Vec<&str> {
    let Some(separator) = separator else {
        return text.split_whitespace().collect();
    };
    let text = if separator == '|' { text.trim().trim_matches('|') } else { text };
    let (mut depth, mut is_quoted) = (0, false);
    let is_boundary = |c: char| {
        match c {
            '"' => is_quoted = !is_quoted,
            '[' | '(' => depth += 1,
            ']' | ')' => depth -= 1,
            _ => {}
        }
        c == separator && depth <= 0 && !is_quoted
    };
    text.split(is_boundary).map(|cell| cell.trim().trim_matches(['"', '*', '`'])).collect()
}

/// `None` if `text` is no JSON object, or has no keys that say what it is.
pub fn read_object(text: &str, vocabulary: &Vocabulary) -> Option<Line> {
    let object: Map<String, Value> = match serde_json::from_str(text) {
        Ok(object) => object,
        // As Python prints one.
        Err(_) => serde_json::from_str(&text.replace('\'', "\"")).ok()?,
    };
    match object.get("verdict").and_then(Value::as_str) {
        Some("impossible") => return Some(Line::of(Kind::Impossible)),
        Some("solved") => {
            let count = object.get("moves").and_then(Value::as_u64);
            return Some(Line::of(count.map_or(Kind::Plain, Kind::Count)));
        }
        _ => {}
    }
    let spelled = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let values: Vec<String> = object.values().map(spelled).collect();
    let columns = object.keys().map(|key| Column::called(key, vocabulary.is_hanoi()));
    let cells: Vec<(Column, &str)> = columns.zip(values.iter().map(String::as_str)).collect();
    let mut line = read_cells(&cells, vocabulary)?;
    if let Some(state @ Value::Array(_)) = object.get("state").filter(|_| object.contains_key("n"))
        && let [Said::State { spelled, .. }] =
            &line::read(&state.to_string(), vocabulary, true).said[..]
    {
        line.said.push(Said::State { spelled: spelled.clone(), is_own_notation: true });
    }
    Some(line)
}

/// `None` if the cells say nothing of a move.
fn read_cells(cells: &[(Column, &str)], vocabulary: &Vocabulary) -> Option<Line> {
    let has_value = |cell: &str| cell.contains(char::is_alphanumeric);
    let cell = |wanted: Column| {
        let is_wanted = |&&(column, cell): &&(Column, &str)| {
            // A column called `move` may only number the moves.
            column == wanted && has_value(cell) && !(column == Column::Action && is_number(cell))
        };
        cells.iter().find(is_wanted).map(|&(_, cell)| cell)
    };
    let mut line = match (cell(Column::From), cell(Column::To), cell(Column::Action)) {
        (Some(from), Some(to), _) => match (spot(from, vocabulary), spot(to, vocabulary)) {
            (Some(from), Some(to)) => Line::moving(Claim { from, to, load: None }),
            _ => Line::of(Kind::Doubt),
        },
        (from, to, Some(action)) => {
            let mut sentence = action.to_owned();
            for (link, value) in [("", cell(Column::Pitcher)), ("from", from), ("to", to)] {
                sentence.extend(value.map(|value| format!(" {link} {value}")));
            }
            let line = line::read(&sentence, vocabulary, true);
            if line.kind == Kind::Text || (line.kind == Kind::Plain && line.said.is_empty()) {
                return None;
            }
            line
        }
        (None, None, None) => return None,
        _ => Line::of(Kind::Doubt),
    };
    if let ([Said::Move(claim)], Some(load)) = (&mut line.said[..], cell(Column::Load)) {
        match tokens(load, vocabulary)[..] {
            [Number(digits)] | [Disk, Number(digits)] | [Number(digits), Unit | Units] => {
                claim.load = Some(vocabulary.load(digits))
            }
            _ => line.kind = Kind::Doubt,
        }
    }
    Some(line)
}

/// The place that a cell names.
fn spot(cell: &str, vocabulary: &Vocabulary) -> Option<Spot> {
    if let Some(place) = vocabulary.names.find_place(cell) {
        return Some(Spot::Known(place));
    }
    let line = line::read(&format!("from {cell} to {cell}"), vocabulary, true);
    match (line.kind, &line.said[..]) {
        (Kind::Plain, [Said::Move(claim)]) => Some(claim.from),
        _ => None,
    }
}
