//! No move is ever skipped, and the short cuts read what the long way does.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::token::{Act, Role, Token};
use super::words::{Puzzles, WORDS, forms};
use super::*;
use crate::notation::{Names, Place, Scale};

const HANOI: Dialect = Dialect::Hanoi { disks: 3, start: Some(0), target: Some(2) };
const PITCHERS: Dialect = Dialect::Pitchers { caps: &[3, 5], start: &[0, 0], scale: Scale(0) };

/// Notes the ends of every move, with pegs and pitchers numbered from 1.
#[derive(Default)]
struct Notes(Vec<(Place, Place)>);

impl Listener for Notes {
    fn play(&mut self, claim: &Claim, _line: u64) -> bool {
        let place = |spot| match spot {
            Spot::Known(place) => place,
            Spot::Numbered { number, .. } => Place::At(number.wrapping_sub(1) as u8),
            Spot::Letter(_) => Place::At(u8::MAX),
        };
        self.0.push((place(claim.from), place(claim.to)));
        true
    }

    fn show(&mut self, _state: &str, _shown: Shown, _line: u64) -> bool {
        true
    }
}

/// `None` if the text is unreadable.
fn moves_in(text: &str, vocabulary: Vocabulary) -> Option<Vec<(Place, Place)>> {
    let reading = read(text.as_bytes(), false, vocabulary, &Notes::default).unwrap();
    reading.unreadable.is_none().then_some(reading.listener.0)
}

/// Any word of the table that has one of these labels, in any of its forms.
fn word(puzzle: Puzzles, labels: &[Token]) -> impl Strategy<Value = String> + use<> {
    let mut words = Vec::new();
    for (puzzles, label, row) in WORDS {
        if labels.contains(label) && [puzzle, Puzzles::Both].contains(puzzles) {
            for word in row.split(' ') {
                words.push(word.to_owned());
                if let Token::Verb(_) = label {
                    words.extend(forms(word));
                }
            }
        }
    }
    select(words)
}

fn peg(index: u8) -> impl Strategy<Value = String> {
    let roles =
        [[Role::Left, Role::Start], [Role::Middle, Role::Spare], [Role::Right, Role::Target]];
    let role = word(Puzzles::Hanoi, &roles[usize::from(index)].map(Token::Role));
    let name =
        select([b'a', b'A', b'1'].map(|first| char::from(first + index).to_string()).to_vec());
    let noun = word(Puzzles::Hanoi, &[Token::Noun, Token::Stack]);
    (role, name, noun, 0..6).prop_map(|(role, name, noun, style)| match style {
        0 => name,
        1 => role,
        2 => format!("{noun} {name}"),
        3 => format!("the {role} {noun}"),
        4 => format!("{role} {name}"),
        _ => format!("the {role} {noun} {name}"),
    })
}

fn hanoi_wording(from: u8, to: u8) -> impl Strategy<Value = String> {
    let word = |labels| word(Puzzles::Hanoi, labels);
    let verb = word(&[Token::Verb(Act::Carry), Token::Inflected(Act::Carry)]);
    let which = word(&[Token::Which, Token::Smallest, Token::Largest, Token::The]);
    let disk = (which, word(&[Token::Disk]), 0..3).prop_map(|(which, disk, style)| match style {
        0 => format!("{disk} 1"),
        1 => format!("{which} {disk}"),
        _ => String::new(),
    });
    let links = (word(&[Token::From]), word(&[Token::To, Token::On]));
    (verb, disk, links, peg(from), peg(to), 0..6).prop_map(
        |(verb, disk, (off, onto), from, to, style)| match style {
            0 => format!("{verb} {disk} {off} {from} {onto} {to}"),
            1 => format!("{disk} {verb} {onto} {to} {off} {from}"),
            2 => format!("{verb} {from} {onto} {to}"),
            3 => format!("{from} -> {to} ({disk})"),
            4 => format!("{disk}: {from} to {to}"),
            _ => format!("{off} {from}, {verb} {disk} {onto} {to}"),
        },
    )
}

fn pitcher(index: u8) -> impl Strategy<Value = String> {
    let word = |labels| word(Puzzles::Pitchers, labels);
    let (name, size) = (char::from(b'A' + index), [3, 5][usize::from(index)]);
    (word(&[Token::Noun]), word(&[Token::Unit]), 0..6).prop_map(move |(noun, unit, style)| {
        match style {
            0 => name.to_string(),
            1 => name.to_ascii_lowercase().to_string(),
            2 => format!("{noun} {name}"),
            3 => format!("{noun} #{}", index + 1),
            4 => format!("the {size}-{unit} {noun}"),
            _ => format!("the {size}{unit}"),
        }
    })
}

fn pitchers_wording(from: u8) -> impl Strategy<Value = (String, (Place, Place))> {
    let word = |labels| word(Puzzles::Pitchers, labels);
    let verbs = (
        word(&[Token::Verb(Act::Fill)]),
        word(&[Token::Verb(Act::Empty)]),
        word(&[Token::Verb(Act::Pour), Token::Verb(Act::Carry)]),
    );
    let others =
        (word(&[Token::To]), word(&[Token::Tap]), word(&[Token::Drain]), word(&[Token::Out]));
    let (source, target) = (Place::At(from), Place::At(1 - from));
    (verbs, others, pitcher(from), pitcher(1 - from), 0..9).prop_map(
        move |((fill, empty, pour), (into, tap, sink, out), from, to, style)| match style {
            0 => (format!("{fill} {to}"), (Place::Tap, target)),
            1 => (format!("{fill} {to} from the {tap}"), (Place::Tap, target)),
            2 => (format!("{fill} {to} from {from}"), (source, target)),
            3 => (format!("{empty} {from}"), (source, Place::Drain)),
            4 => (format!("{empty} {from} {into} the {sink}"), (source, Place::Drain)),
            5 => (format!("{pour} {out} {from}"), (source, Place::Drain)),
            6 => (format!("{empty} {from} {into} {to}"), (source, target)),
            7 => (format!("{pour} {from} {into} {to}"), (source, target)),
            _ => (format!("{pour} water from {from} {into} {to}"), (source, target)),
        },
    )
}

/// Puts `extra` among the lines of `list`, where it must be read as `ends` or be unreadable.
fn assert_never_skipped(
    dialect: Dialect,
    list: &str,
    extra: &str,
    ends: (Place, Place),
    at: Index,
) {
    let names = Names::letters(if let Dialect::Hanoi { .. } = dialect { 3 } else { 2 });
    let vocabulary = Vocabulary { names: &names, dialect };
    let mut lines: Vec<&str> = list.split(' ').collect();
    let mut expected = moves_in(&lines.join("\n"), vocabulary).unwrap();
    let at = *at.get(&[0, lines.len() / 2, lines.len()]);
    lines.insert(at, extra);
    expected.insert(at, ends);
    if let Some(found) = moves_in(&lines.join("\n"), vocabulary) {
        assert_eq!(found, expected, "{extra:?} at line {}", at + 1);
    }
}

const OPENINGS: &[&str] = &["", "8. ", "- ", "Step 8: ", "Then ", "Finally, ", "**", "And now we "];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn one_more_hanoi_move_is_never_skipped(
        (from, to, wording) in (0..3u8, 1..3u8).prop_flat_map(|(from, step)| {
            (Just(from), Just((from + step) % 3), hanoi_wording(from, (from + step) % 3))
        }),
        opening in select(OPENINGS),
        at: Index,
    ) {
        let (list, ends) = ("a->c a->b c->b a->c b->a b->c a->c", (Place::At(from), Place::At(to)));
        assert_never_skipped(HANOI, list, &format!("{opening}{wording}"), ends, at);
    }

    #[test]
    fn one_more_pitcher_move_is_never_skipped(
        (wording, ends) in (0..2u8).prop_flat_map(pitchers_wording),
        opening in select(OPENINGS),
        at: Index,
    ) {
        let list = "tap->b b->a a->drain b->a tap->b b->a";
        assert_never_skipped(PITCHERS, list, &format!("{opening}{wording}"), ends, at);
    }
}

#[test]
fn own_lines_say_the_same_when_read_by_their_parts() {
    let hanoi =
        ["a->c", "c->b  3/2,1/", "b->c  //3,2,1", "a->b  3,2,1//", "Move disk 2 from a to b"];
    let pitchers =
        ["tap->b", "a->drain  a=0 b=2", "b->a      a=3 b=4", "fill a", "empty a", "pour a->b"];
    for (dialect, places, lines) in [(HANOI, 3, &hanoi[..]), (PITCHERS, 2, &pitchers)] {
        let vocabulary = Vocabulary { names: &Names::letters(places), dialect };
        for text in lines {
            let (own, by_parts) = (
                own::read(text, &vocabulary).unwrap(),
                line::read_by_parts(text, &vocabulary, true),
            );
            assert_eq!((own.kind, own.said), (by_parts.kind, by_parts.said), "{text}");
        }
    }
}
