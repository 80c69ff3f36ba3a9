//! A table of parsed shapes, indexed so that only a few need to be tried at each token.

use super::pattern::{self, Choice, ShapePart};
use super::words::{Dialect, KINDS, Token, Words};

/// A shape's parts, and what it means.
pub struct Shape<Sense> {
    pub sense: Sense,
    pub parts: Vec<ShapePart>,
    /// The shape cannot fit unless the rest of the item has a word from each of these sets.
    needs: [Words; 3],
}

pub struct ShapeTable<Sense> {
    shapes: Vec<Shape<Sense>>,
    /// Indexes into `shapes`. `by_first_word` lists the shapes that can start with each kind of
    /// word, and `all` lists every shape.
    by_first_word: Vec<Vec<usize>>,
    all: Vec<usize>,
}

impl<Sense: Copy> ShapeTable<Sense> {
    /// Panics if a shape is mistyped, which any test that reads a list will show.
    pub fn new(rows: &[(Sense, &'static str)], dialect: Dialect) -> Self {
        let (mut shapes, mut by_first_word) = (Vec::new(), vec![Vec::new(); KINDS]);
        for (index, &(sense, shape)) in rows.iter().enumerate() {
            let parts = pattern::parse(shape, dialect).unwrap_or_else(|error| panic!("{error}"));
            for kind in opens_with(&parts).kinds() {
                by_first_word[kind].push(index);
            }
            shapes.push(Shape { sense, needs: needs(&parts), parts });
        }
        Self { shapes, by_first_word, all: (0..rows.len()).collect() }
    }

    /// The shapes that might fit starting at the token `first`, in the table's order. `to_come` has
    /// the kinds of word from that token to the end of the item.
    pub fn worth_trying(
        &self,
        first: Token,
        to_come: Words,
    ) -> impl Iterator<Item = &Shape<Sense>> {
        let indexes =
            if first.is_one_kind() { &self.by_first_word[first.word as usize] } else { &self.all };
        let shapes = indexes.iter().map(|&index| &self.shapes[index]);
        shapes.filter(move |shape| shape.needs.iter().all(|words| words.overlaps(to_come)))
    }
}

/// For each token, the set of the kinds of word from that token to the end of the item.
pub fn words_to_come(tokens: &[Token]) -> Vec<Words> {
    let (mut to_come, mut words) = (vec![Words::ALL; tokens.len()], Words::default());
    for at in (0..tokens.len()).rev() {
        words.add(tokens[at].words());
        to_come[at] = words;
    }
    to_come
}

fn opens_with(parts: &[ShapePart]) -> Words {
    let mut words = Words::default();
    for part in parts {
        // A condition consumes no token, so the next part decides how the shape starts.
        if let [Choice::Condition(_)] = part.choices[..] {
            continue;
        }
        words.add(part.opens_with);
        if !part.is_optional {
            break;
        }
    }
    words
}

/// The opening words of the three required parts that accept the fewest kinds of word.
fn needs(parts: &[ShapePart]) -> [Words; 3] {
    let mut needs: Vec<Words> =
        parts.iter().filter(|part| !part.is_optional).map(|part| part.opens_with).collect();
    needs.sort_by_cached_key(|words| words.kinds().count());
    std::array::from_fn(|index| needs.get(index).copied().unwrap_or(Words::ALL))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::Outline;
    use crate::grade::read::matcher::Matcher;
    use crate::grade::read::tokens::tokens;
    use crate::grade::read::{Vocabulary, shapes, words};
    use crate::notation::{Names, Scale};

    const HANOI: Outline = Outline::Hanoi { disks: 2, start: Some(0), target: Some(1) };

    #[test]
    #[should_panic(expected = "in the shape `move {form} to {to}`, `{form}` is no slot")]
    fn a_mistyped_shape_fails_when_the_table_is_built() {
        ShapeTable::new(&[((), "move {form} to {to}")], Dialect::Hanoi);
    }

    #[test]
    fn a_word_must_be_listed_or_in_quotes() {
        assert!(pattern::parse("move|'mvoe'? {disk}", Dialect::Hanoi).is_ok());
        for shape in ["mvoe {disk}", "'move {disk}", "move  {disk}", "move| {disk}", "fill {to}"] {
            assert!(pattern::parse(shape, Dialect::Hanoi).is_err(), "{shape}");
        }
    }

    #[test]
    fn the_short_cuts_rule_out_no_shape_that_fits() {
        let lists = include_str!("../../../tests/data/lists.txt");
        let lines: BTreeSet<&str> = lists.split("\\n").flat_map(str::lines).collect();
        for (own, halves, outline) in [
            (shapes::HANOI, shapes::HANOI_HALVES, HANOI),
            (shapes::PITCHERS, shapes::PITCHER_HALVES, Outline::Pitchers { caps: &[3, 5] }),
        ] {
            let mut all: Vec<&str> = shapes::BOTH.iter().chain(own).map(|row| row.1).collect();
            all.extend(halves.iter().map(|row| row.1));
            assert_agree(&all, outline, &lines);
        }
    }

    #[test]
    fn a_slot_knows_every_word_that_its_phrases_open_with() {
        let slots = "{from} {to} {place} {group} {disk} {water} {amount} {size} {stack} {state}";
        let slots: Vec<&str> = slots.split(' ').chain(["{step}", "{count}"]).collect();
        let mut texts = Vec::new();
        for word in words::spellings().chain(["a", "q", "1", "second", "all", "of"]) {
            for rest in ["", "A", "A)", "disk", "jug", "water", "1)", "1 2)", "1/2", "/1/2"] {
                texts.push(format!("{word} {rest}"));
            }
        }
        let [two, three] = [&[3, 5][..], &[3, 5, 8]].map(|caps| Outline::Pitchers { caps });
        for outline in [HANOI, two, three] {
            assert_agree(&slots, outline, &texts.iter().map(String::as_str).collect());
        }
    }

    /// Asserts that the short cuts find the same matches as trying every shape at every token.
    fn assert_agree(shapes: &[&'static str], outline: Outline, texts: &BTreeSet<&str>) {
        let (dialect, places) = match outline {
            Outline::Hanoi { .. } => (Dialect::Hanoi, 3),
            Outline::Pitchers { caps } => (Dialect::Pitchers, caps.len()),
        };
        let numbered: Vec<(usize, &str)> = shapes.iter().copied().enumerate().collect();
        let [quick, mut plain] = [(); 2].map(|()| ShapeTable::new(&numbered, dialect));
        for part in plain.shapes.iter_mut().flat_map(|shape| &mut shape.parts) {
            part.opens_with = Words::ALL;
        }
        let odd_names = Names::chosen(["it", "move", "1"][..places].into()).unwrap();
        for names in [&Names::letters(places), &odd_names] {
            let vocabulary = &Vocabulary { names, scale: Scale(0), outline };
            for text in texts {
                let tokens = &tokens(text, vocabulary);
                let (mut matcher, to_come) =
                    (Matcher::new(tokens, vocabulary), words_to_come(tokens));
                for (at, is_loose) in (0..tokens.len()).flat_map(|at| [(at, false), (at, true)]) {
                    matcher.is_loose = is_loose;
                    let mut fit = |shape: &Shape<usize>| {
                        Some((shapes[shape.sense], matcher.fit(&shape.parts, at, None)?.end))
                    };
                    let all: Vec<_> = plain.shapes.iter().filter_map(&mut fit).collect();
                    let tried = quick.worth_trying(tokens[at], to_come[at]);
                    assert_eq!(tried.filter_map(fit).collect::<Vec<_>>(), all, "{text}");
                }
            }
        }
    }
}
