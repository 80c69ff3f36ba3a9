//! `--check`

use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use serde_json::{Value, json};

use crate::oracle::{Oracle, any_hanoi, any_pitchers};
use crate::run::{command, feed, finish, joined, out, run, scratch, seeded};

pub const HANOI: &str = "hanoi 2";
pub const PITCHERS: &str = "pitchers --caps 3,5 --goal 4";

pub fn verdict(puzzle: &str, list: impl AsRef<[u8]>) -> Value {
    feed(&format!("{puzzle} --check - --format json"), list).objects().remove(0)
}

#[track_caller]
fn assert_shortest(puzzle: &str, list: impl AsRef<[u8]>) {
    let ran = feed(&format!("{puzzle} --check -"), &list);
    let list = String::from_utf8_lossy(list.as_ref());
    assert!(ran.out.ends_with("the fewest possible.\n") && ran.code == 0, "{list:?}: {ran:?}");
    assert_eq!(ran.err, "", "{list:?}");
}

/// The two-disk solution, one move to an item, with `%` fields filled in.
pub fn spelled(pattern: &str) -> Vec<String> {
    let moves = [(1, 0u8, 1u8), (2, 0, 2), (1, 1, 2)];
    let spell = |((disk, from, to), n): ((u8, u8, u8), u8)| {
        let letters = [("%x", from), ("%y", to)]
            .map(|(field, peg)| (field, char::from(b'A' + peg).to_string()));
        let numbers =
            [("%n", n), ("%d", disk), ("%i", from + 1), ("%j", to + 1), ("%p", from), ("%q", to)];
        let fields = numbers.map(|(field, n)| (field, n.to_string())).into_iter().chain(letters);
        fields.fold(pattern.to_owned(), |text, (field, value)| text.replace(field, &value))
    };
    moves.into_iter().zip(1..).map(spell).collect()
}

#[test]
fn every_hanoi_notation_is_read_under_every_decoration() {
    let notations = [
        "%x -> %y",
        "%x→%y",
        "%x %y",
        "%i %j",
        "%p %q",
        "%i->%j",
        "Move %x to %y",
        "move %d from %x to %y",
        "Move disk %d from Peg %i to Peg %j",
        "disk %d from %p to %q",
        "%x,%y",
        "%d;%i;%j",
        "%d.0,%i.0,%j.0",
        "%d\t%p\t%q",
        "\"%x\",\"%y\",,",
        "(%i, %j)",
        "Move disk%d from Peg%i to Peg%j",
        r"%x-\u003e%y",
        "MOVE  the top disc from rod %x onto rod %y",
    ];
    for notation in notations {
        for decoration in [
            "@",
            "  @.\n",
            "%n. @",
            "%n: @",
            "%n) @",
            "#%n @",
            "Step %n: @",
            "- @",
            "* **@**",
            "• @\r",
            "●@",
            "o\t@",
            "%n.) @",
            "Step%n: @",
        ] {
            assert_shortest(HANOI, spelled(&decoration.replace('@', notation)).join("\n"));
        }
    }
}

#[test]
fn a_list_may_be_on_one_line_or_many() {
    let triples = json!([[1, 0, 1], [2, 0, 2], [1, 1, 2]]);
    let objects = format!("[{}]", spelled(r#"{"to": "%y", "from": "%x", "disk": %d}"#).join(","));
    for list in [
        spelled("%x->%y").join(" "),
        json!(spelled("%i %j")).to_string(),
        spelled("%n. %i->%j").join(", "),
        format!("[{}]", spelled("('%x','%y')").join(", ")),
        format!("moves = {triples}"),
        format!("Final answer: moves = {triples}"),
        format!("Here are the moves: {}", spelled("%x->%y").join(", ")),
        format!("moves = [\n{}]", spelled("  [%d, %p, %q],\n").concat()),
        format!("{triples:#}"),
        format!("{:#}", json!({ "moves": triples })),
        format!("{:#}", objects.parse::<Value>().unwrap()),
        format!("3\n```text\n{}\n```\n", spelled("%i %j").join("\n")),
    ] {
        assert_shortest(HANOI, list);
    }
}

#[test]
fn every_pitcher_notation_is_read() {
    for [fill, pour, empty] in [
        ["fill B", "pour B->A", "empty A"],
        ["Fill b.", "pour B A", "Empty jug a"],
        ["tap -> b", "pour B into A", "a→drain"],
        ["FILL(2)", "POUR(2,1)", "DROP(1)"],
    ] {
        let moves = [fill, pour, empty, pour, fill, pour];
        for list in [moves.join("\n"), json!(moves).to_string(), format!("6\n{:#}", json!(moves))] {
            assert_shortest(PITCHERS, list);
        }
    }
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    for ending in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}a→b{ending}{ending}a→c{ending}a→c{ending}");
            let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in
                [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
            {
                let found = verdict(HANOI, bytes);
                assert_eq!((&found["code"], &found["line"]), (&json!("empty_source"), &json!(4)));
            }
        }
    }
}

#[test]
fn text_around_the_moves_is_skipped_with_a_note_but_not_between_them() {
    for text in [
        "Tower of Hanoi",
        "A 2-disk solution",
        "n = 2",
        "Pegs: A, B, C",
        "Puzzle 1, 2 disks",
        "12/25/26",
        "Q.E.D.",
        "Drop me a line",
        "Here is how to go from A to C.",
        "Move count: 3",
        "Move 2 disks from A to C",
        "Done!",
    ] {
        for list in [format!("{text}\na->b\na->c\nb->c"), format!("a->b\na->c\nb->c\n{text}")] {
            let ran = feed("hanoi 2 --check -", &list);
            assert!(ran.code == 0 && ran.err.contains(text), "{list:?}: {ran:?}");
        }
        for (list, line) in [(format!("a->b\n{text}\na->c\nb->c"), 2), (text.to_owned(), 1)] {
            let found = verdict(HANOI, list);
            assert_eq!((&found["verdict"], &found["line"]), (&json!("unreadable"), &json!(line)));
        }
    }
}

#[test]
fn a_header_or_a_state_is_no_move() {
    assert_shortest(HANOI, "from,to\na->b\na->c\nb->c");
    assert_eq!(feed("hanoi 2 --check -", "a->b\na->c\nb->c\nfrom,to").code, 0);
    for state in ["State: [[2, 1], [], []]", "Disk 2 is now on C."] {
        assert_eq!(
            feed("hanoi 2 --check -", format!("{state}\na->b\n{state}\na->c\nb->c\n{state}")).code,
            0
        );
    }
}

#[test]
fn what_looks_like_one_more_move_is_never_skipped() {
    for extra in [
        "a->d",
        "4 5",
        "c->a->b",
        "c->",
        "c-a",
        "c a b",
        "c a oops",
        "Then c->a",
        "Now C to A",
        "[3, 1",
        "Finally, move disk 1 from C to A",
        "Move disk 1 to A",
        "Move left to right",
        "Disk 1 moved from C to A",
        "Move disc 1 to A",
        "Move disk one from C to A",
        "Put disk 1 on A",
        "And then c to a",
        "Move disk 1 from 3",
        "{\"from\":\"c\"}",
    ] {
        assert_eq!(
            feed("hanoi 2 --check -", format!("a->b\na->c\nb->c\n{extra}")).code,
            1,
            "{extra}"
        );
    }
    for extra in [
        "empty b again",
        "Then empty b",
        "fill z",
        "pour b",
        "b a",
        "7. Pour water from B to A",
        "Empty the jug B",
        "empty out b",
        "b to drain",
        "empty b, which holds 0 after 7 moves",
    ] {
        let list = out(PITCHERS) + extra;
        let found = verdict(PITCHERS, list);
        assert!(found["verdict"] != "solved" || found["moves"] == 7, "{extra}: {found}");
    }
}

#[test]
fn a_title_may_name_the_pegs_but_a_first_move_is_no_title() {
    for (first, code) in [
        ("Solution (A -> C):", 0),
        ("Tower of Hanoi, A -> C", 0),
        ("1. Tower of Hanoi", 0),
        ("First, move disk 2 from A to C.", 1),
        ("1. Start by moving A -> D", 1),
        ("We begin with a->c, c->b,", 1),
    ] {
        assert_eq!(feed("hanoi 1 --check -", format!("{first}\na->c")).code, code, "{first}");
    }
    for text in [
        "Jugs: 3, 5",
        "Pitchers (3,5) goal 5",
        "3 5 5",
        "Result: (0, 5)",
        "Take care!",
        "You may fill, empty and pour.",
    ] {
        let ran = feed("pitchers --caps 3,5 --goal 5 --check -", format!("{text}\nfill b\n{text}"));
        assert_eq!(ran.code, 0, "{text}");
    }
}

#[test]
fn a_row_with_a_cell_missing_is_not_read_as_a_shorter_one() {
    for row in ["1,c", "1,,3"] {
        assert_eq!(verdict("hanoi 1", row)["verdict"], "unreadable", "{row}");
    }
}

#[test]
fn verdicts() {
    let long_line = format!("a->b\n\x1b[2J{}\na->c", "z".repeat(500));
    let cases: [(&str, &[u8]); _] = [
        (HANOI, b"a->b\na->c\nb->a\na->c"),
        (HANOI, b"a->b\na->c"),
        (HANOI, b""),
        (HANOI, b"a->b\n\na->b"),
        (HANOI, b"b->a"),
        (HANOI, b"a->a"),
        (HANOI, b"1 4"),
        (HANOI, b"Move disk 2 from a to b"),
        (HANOI, b"to,from\nb,a"),
        (HANOI, b"[[1,0,1],[2,0"),
        (HANOI, b"\x7fELF\0\0"),
        (HANOI, b"a->b\nd\xe9j\xe0 vu\na->c"),
        (HANOI, long_line.as_bytes()),
        (HANOI, b"impossible"),
        ("hanoi 2 --rules cyclic", b"a->c"),
        ("hanoi 2 --names x,y,z", b"1 2"),
        ("hanoi 1 --from b", b"1 2"),
        ("hanoi 2 5", b"a->b a->e b->e"),
        ("hanoi 100", b"a->b"),
        ("hanoi 40 4 --max-memory 8M", b"a->b"),
        (PITCHERS, b"fill b\nfill b"),
        (PITCHERS, b"drain->a"),
        ("pitchers --caps 3,5 --goal 2 --closed", b"fill a"),
        ("pitchers --caps 5,10 --goal 1", b"Impossible."),
        ("pitchers --caps 5,10 --goal 1", b"fill a\nimpossible"),
    ];
    let mut text = String::new();
    for (puzzle, list) in cases {
        let [words, json] =
            ["", "--format json"].map(|format| feed(&format!("{puzzle} --check - {format}"), list));
        assert_eq!(words.code, json.code);
        let list = list[..list.len().min(40)].escape_ascii();
        writeln!(text, "{puzzle} < {list}\n{}{}[exit {}]\n", words.out, json.out, words.code)
            .unwrap();
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let ran =
        run("hanoi 3 --check tests/answers/slip.txt nowhere.txt tests tests/answers/best.txt");
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("'nowhere.txt'") && ran.err.contains("'tests': it is a directory"));
    let files: Vec<&str> = ran.out.lines().map(|line| line.split_once(": ").unwrap().0).collect();
    assert_eq!(files, ["tests/answers/slip.txt", "tests/answers/best.txt"]);
}

#[cfg(unix)]
#[test]
fn file_names_stay_text() {
    let path = scratch("a \"b\"\n\x1b.txt");
    std::fs::write(&path, "a->c").unwrap();
    let check = |args: &str| finish(command(args).arg(&path).arg(&path), b"");
    assert_eq!(check("hanoi 1 --format json --check").objects()[0]["file"], json!(path));
    assert!(check("hanoi 1 --check").out.contains(r#"a "b"\n\u{1b}.txt: Solved"#));
}

#[test]
fn a_line_past_the_limit_gets_no_verdict() {
    let ran = feed("hanoi 2 --check -", vec![b' '; (64 << 20) + 1]);
    assert_eq!((ran.code, ran.out.as_str()), (3, ""));
    assert!(ran.err.contains("line 1 is longer than the limit of 64 MiB"));
}

/// Lines numbered `1)` never repeat, so they are each read afresh, while the others are
/// remembered or skimmed.
#[test]
fn long_lists_are_judged_like_fresh_lines() {
    let formats = [
        "--format moves",
        "--format words",
        "--format steps",
        "--format json",
        "--template '{n}. {from} {to}'",
    ];
    for format in formats {
        let whole = out(&format!("hanoi 12 {format}"));
        let twice = whole.lines().nth(2999).unwrap();
        for (dropped, added) in [
            (usize::MAX, ""),
            (3000, ""),
            (3000, "oops"),
            (3000, "["),
            (3000, twice),
            (3000, "a->c  1//"),
        ] {
            let lines = || {
                whole.lines().enumerate().map(|(n, line)| if n == dropped { added } else { line })
            };
            let numbered = lines().enumerate().map(|(n, line)| {
                let unnumbered = line.split_once(". ").map_or(line, |(_, rest)| rest);
                if line.len() > 3 && line != "oops" {
                    format!("{n}) {unnumbered}")
                } else {
                    line.into()
                }
            });
            let (quick, fresh) = (joined(lines(), "\r\n"), joined(numbered, "\n"));
            assert_eq!(verdict("hanoi 12", quick), verdict("hanoi 12", fresh), "{format} {added}");
        }
    }
}

/// Names that the reader could take for filler, numbering or each other's letters.
fn awkward_names(count: usize) -> impl Strategy<Value = String> {
    let words = vec![
        "to",
        "from",
        "Move",
        "disk",
        "peg",
        "step",
        "fill",
        "pour",
        "empty",
        "into",
        "the",
        "moves",
        "holds",
        "and",
        "impossible",
        "0",
        "1",
        "2",
        "007",
        "b",
        "A",
        "ß",
        "東",
        "स्तंभ",
        "e\u{301}",
    ];
    subsequence(words, count).prop_shuffle().prop_map(|names| names.join(","))
}

fn assert_own_output_passes(args: &str, names: &str, format: &str) {
    let args = format!("{args} --names {names}");
    let solved = run(&format!("{args} --format {format}"));
    if solved.code == 0 {
        assert_shortest(&args, solved.out);
    } else if !solved.out.is_empty() {
        let checked = feed(&format!("{args} --check -"), &solved.out);
        assert_eq!((checked.code, checked.err.as_str()), (0, ""), "{args}: {}", solved.out);
    }
}

/// Inserts, replaces or deletes one move of a shortest list, and judges it twice.
fn assert_mutation_is_judged(puzzle: &impl Oracle, at: Index, with: Option<Index>, replace: bool) {
    let shortest = puzzle.solve_from(&puzzle.start());
    let mut list = shortest.clone().unwrap_or_default();
    let at = at.index(list.len() + 1);
    let end = list.len().min(at + usize::from(replace));
    list.splice(at..end, with.map(|with| with.get(&puzzle.moves()).clone()));

    let shortest = shortest.map(|moves| moves.len());
    let (mut state, mut expected) = (puzzle.start(), None);
    for (made, step) in list.iter().enumerate() {
        match puzzle.play(&state, step) {
            Ok(next) => state = next,
            Err(code) => {
                expected = Some(
                    json!({"verdict": "illegal", "moves": made, "line": made + 1, "code": code}),
                );
                break;
            }
        }
    }
    let expected = expected.unwrap_or_else(|| match puzzle.solve_from(&state).map(|moves| moves.len()) {
        Some(0) => json!({"verdict": "solved", "moves": list.len(), "optimal": shortest == Some(list.len())}),
        remaining => json!({"verdict": "unfinished", "moves": list.len(), "remaining": remaining}),
    });
    let found = verdict(&puzzle.args(), list.join("\n"));
    assert_eq!(found["shortest"], json!(shortest));
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found[key], *value, "{key} of {list:?}");
    }
}

const FORMATS: &[&str] = &["moves", "steps", "words", "json"];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn own_hanoi_output_passes_under_any_names(
        (puzzle, names) in any_hanoi().prop_flat_map(|puzzle| (Just(puzzle.clone()), awkward_names(puzzle.pegs))),
        format in select(FORMATS),
    ) {
        assert_own_output_passes(&puzzle.args(), &names, format);
    }

    #[test]
    fn own_pitchers_output_passes_under_any_names(
        (puzzle, names) in any_pitchers().prop_flat_map(|puzzle| (Just(puzzle.clone()), awkward_names(puzzle.caps.len()))),
        format in select(FORMATS),
    ) {
        assert_own_output_passes(&puzzle.args(), &names, format);
    }

    #[test]
    fn a_mutated_hanoi_list_gets_the_oracles_verdict(puzzle in any_hanoi(), at: Index, with: Option<Index>, replace: bool) {
        assert_mutation_is_judged(&puzzle, at, with, replace);
    }

    #[test]
    fn a_mutated_pitchers_list_gets_the_oracles_verdict(puzzle in any_pitchers(), at: Index, with: Option<Index>, replace: bool) {
        assert_mutation_is_judged(&puzzle, at, with, replace);
    }

    #[test]
    fn arbitrary_bytes_get_a_verdict(
        puzzle in select(&["hanoi 9", PITCHERS]),
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            r#"([abc0-3é→ ,.:#/=\[\]{}()"\n\r-]|->|move |disk |fill |pour |from |to ){0,40}"#.prop_map(String::into_bytes),
        ],
    ) {
        let ran = feed(&format!("{puzzle} --check -"), bytes);
        prop_assert_eq!((ran.code, ran.out.lines().count()), (1, 1), "{:?}", ran);
        prop_assert!(!ran.out.trim_end().contains(char::is_control));
    }
}
