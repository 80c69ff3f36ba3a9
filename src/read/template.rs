//! `--check` with `--template`: every line that is not blank matches it, and every field is true.

use std::io::Read;

use super::lines::{Lines, ReadError};
use super::run::{Listener, Reading, Remark, Run, Shown};
use super::tokenise::tokens;
use super::{Claim, Spot, Vocabulary, senses};
use crate::notation::{Field, Template, word_len};

/// No number in a list has more digits, and trying longer ones would only take time.
const MAX_DIGITS: usize = 40;

pub fn read_by_template<L: Listener>(
    input: impl Read,
    template: &Template,
    vocabulary: Vocabulary,
    listener: L,
) -> Result<Reading<L>, ReadError> {
    let (mut lines, mut run) = (Lines::new(input)?, Run::new(listener));
    while !run.is_stopped
        && let Some((number, bytes)) = lines.next()?
    {
        let text = String::from_utf8_lossy(bytes);
        if text.trim().is_empty() {
            continue;
        }
        let matcher = Matcher { template, vocabulary, n: (run.len + 1).to_string() };
        match matcher.rest(0, text.trim_end_matches(['\r', '\n']), Fields::default()) {
            Some(Fields { from: Some(from), to: Some(to), load, state }) => {
                run.extend(|listener| {
                    listener.play(&Claim { from, to, load }, number)
                        && state.is_none_or(|state| listener.show(state, Shown::AsField, number))
                })
            }
            _ if template.uses(Field::N) => {
                run.reject(
                    Remark::new(number, &text),
                    "it must match --template, with {n} counting from 1",
                );
            }
            _ => run.reject(Remark::new(number, &text), "it must match --template"),
        }
    }
    Ok(run.finish())
}

#[derive(Clone, Copy, Default)]
struct Fields<'a> {
    from: Option<Spot>,
    to: Option<Spot>,
    load: Option<u64>,
    state: Option<&'a str>,
}

struct Matcher<'a> {
    template: &'a Template,
    vocabulary: Vocabulary<'a>,
    /// What `{n}` has to be.
    n: String,
}

impl Matcher<'_> {
    /// Matches the template from its piece `index` on. Fields may touch, as in `{from}{to}`, so
    /// each length that a field could have is tried, the longest first.
    fn rest<'t>(&self, index: usize, text: &'t str, fields: Fields<'t>) -> Option<Fields<'t>> {
        let Some((before, field)) = self.template.pieces().get(index) else {
            return (text.trim_end() == self.template.tail().trim_end()).then_some(fields);
        };
        let text = text.strip_prefix(before)?;
        let run_of = |signs: &[char]| {
            text.len()
                - text.trim_start_matches(|c: char| c.is_ascii_digit() || signs.contains(&c)).len()
        };
        let longest = match field {
            Field::N => self.n.len(),
            Field::From | Field::To => word_len(text).min(self.vocabulary.longest_name()),
            Field::Load => run_of(&['.']).min(MAX_DIGITS),
            Field::State => run_of(&['.', ',', '/']),
        };
        let lens = (longest.saturating_sub(self.vocabulary.longest_name() + MAX_DIGITS).max(1)
            ..=longest)
            .rev();
        for (value, after) in lens.filter_map(|len| text.split_at_checked(len)) {
            let found = self
                .with(fields, *field, value)
                .and_then(|fields| self.rest(index + 1, after, fields));
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// `fields` with one more, unless `value` cannot be that field.
    fn with<'t>(&self, mut fields: Fields<'t>, field: Field, value: &'t str) -> Option<Fields<'t>> {
        let agrees = match field {
            Field::N => value == self.n,
            Field::From => set(&mut fields.from, self.spot(value)?),
            Field::To => set(&mut fields.to, self.spot(value)?),
            Field::Load => {
                !value.ends_with('.') && set(&mut fields.load, self.vocabulary.load(value))
            }
            Field::State => set(&mut fields.state, value),
        };
        agrees.then_some(fields)
    }

    fn spot(&self, word: &str) -> Option<Spot> {
        if let Some(place) = self.vocabulary.names.find_place(word) {
            return Some(Spot::Known(place));
        }
        let mut tokens = tokens(word, &self.vocabulary);
        senses::settle(&mut tokens, &self.vocabulary);
        match tokens[..] {
            [token] => self.vocabulary.spot(token).filter(|&spot| self.vocabulary.has(spot)),
            _ => None,
        }
    }
}

/// A field that comes twice must be the same both times.
fn set<T: PartialEq + Copy>(field: &mut Option<T>, value: T) -> bool {
    *field.get_or_insert(value) == value
}
