//! Reads moves for `--check` with `--template`, where each line must match the template exactly.

use super::statement::{DRAIN, Statement, TAP, WrittenMove, WrittenPlace};
use super::tokens::tokens;
use super::{Vocabulary, words};
use crate::notation::{Field, Template, Templates, word_len};

/// The most digits that are tried for a number. No real one is longer, and trying more wastes time.
const MAX_DIGITS: usize = 40;

/// Returns the move in `line` and the text of its `{state}`, if the line matches what the
/// `templates` would print for move number `n`.
pub fn match_template<'t>(
    templates: &Templates,
    line: &'t str,
    n: u64,
    vocabulary: &Vocabulary,
) -> Option<(WrittenMove, Option<&'t str>)> {
    // A name in another letter case may take more bytes.
    let longest_name =
        vocabulary.names.all().iter().map(|name| 3 * name.len()).fold(words::LONGEST, usize::max);
    let read = |template: &Template, from: Option<WrittenPlace>, to: Option<WrittenPlace>| {
        let matcher = TemplateMatcher { template, vocabulary, n: n.to_string(), longest_name };
        let Fields { from, to, disk_or_amount, state } =
            matcher.rest(0, line, Fields { from, to, ..Fields::default() })?;
        Some((WrittenMove { from: from?, to: to?, disk_or_amount }, state))
    };
    let Templates { usual, fill, empty } = templates;
    if let Some(fill) = fill
        && let Some(found) = read(fill, Some(TAP), None)
    {
        return Some(found);
    }
    if let Some(empty) = empty
        && let Some(found) = read(empty, None, Some(DRAIN))
    {
        return Some(found);
    }
    let (written, state) = read(usual, None, None)?;
    let has_own_line =
        (written.from == TAP && fill.is_some()) || (written.to == DRAIN && empty.is_some());
    if has_own_line { None } else { Some((written, state)) }
}

/// Parses the first line of a programming contest's output: the number of moves, or `impossible`.
pub fn opening(line: &str) -> Option<Statement> {
    match line.parse() {
        Ok(count) => Some(Statement::Count(count)),
        Err(_) => line.eq_ignore_ascii_case("impossible").then_some(Statement::Impossible),
    }
}

#[derive(Clone, Copy, Default)]
struct Fields<'a> {
    from: Option<WrittenPlace>,
    to: Option<WrittenPlace>,
    disk_or_amount: Option<u64>,
    state: Option<&'a str>,
}

struct TemplateMatcher<'a> {
    template: &'a Template,
    vocabulary: &'a Vocabulary<'a>,
    /// What `{n}` has to be.
    n: String,
    longest_name: usize,
}

impl TemplateMatcher<'_> {
    /// Matches the template from its piece `index` on. Fields may touch, as in `{from}{to}`, so
    /// each length that a field could have is tried, the longest first.
    fn rest<'t>(&self, index: usize, text: &'t str, fields: Fields<'t>) -> Option<Fields<'t>> {
        let Some((before, field)) = self.template.pieces().get(index) else {
            return (text.trim_end() == self.template.tail().trim_end()).then_some(fields);
        };
        let text = text.strip_prefix(before)?;
        let digits_and = |signs: &[u8]| {
            text.bytes().take_while(|byte| byte.is_ascii_digit() || signs.contains(byte)).count()
        };
        let longest = match field {
            Field::N => self.n.len(),
            Field::From | Field::To => word_len(text).min(self.longest_name),
            Field::DiskOrAmount => digits_and(b".").min(MAX_DIGITS),
            Field::State => digits_and(b".,/"),
        };
        let shortest = longest.saturating_sub(self.longest_name + MAX_DIGITS).max(1);
        for len in (shortest..=longest).rev() {
            if let Some((value, after)) = text.split_at_checked(len)
                && let Some(fields) = self.with(fields, *field, value)
                && let Some(all) = self.rest(index + 1, after, fields)
            {
                return Some(all);
            }
        }
        None
    }

    /// Returns `fields` with `field` set to `value`, or `None` if `value` does not fit that field.
    fn with<'t>(&self, mut fields: Fields<'t>, field: Field, value: &'t str) -> Option<Fields<'t>> {
        let stated = || self.vocabulary.scale.parse(value).unwrap_or(u64::MAX);
        let fits = match field {
            Field::N => value == self.n,
            Field::From => agrees(&mut fields.from, self.place(value)?),
            Field::To => agrees(&mut fields.to, self.place(value)?),
            Field::DiskOrAmount => {
                !value.ends_with('.') && agrees(&mut fields.disk_or_amount, stated())
            }
            Field::State => agrees(&mut fields.state, value),
        };
        fits.then_some(fields)
    }

    fn place(&self, word: &str) -> Option<WrittenPlace> {
        if let Some(place) = self.vocabulary.names.find_place(word) {
            return Some(WrittenPlace::Known(place));
        }
        let [token] = tokens(word, self.vocabulary)[..] else { return None };
        self.vocabulary.place(token).filter(|&place| self.vocabulary.has(place))
    }
}

/// Stores `value` if `field` is empty. Returns false if the field already holds a different value.
fn agrees<T: PartialEq>(field: &mut Option<T>, value: T) -> bool {
    match field {
        Some(earlier) => *earlier == value,
        None => {
            *field = Some(value);
            true
        }
    }
}
