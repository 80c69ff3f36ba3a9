//! `--check`

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use serde_json::json;

use crate::support::cases::{HANOI, PITCHERS, summary, verdict};
use crate::support::oracle::{Oracle, any_hanoi, any_pitchers, index};
use crate::support::run::{between, feed, joined, out, run, scratch, seeded};

#[track_caller]
fn assert_shortest(puzzle: &str, list: impl AsRef<[u8]>) {
    let ran = feed(&format!("{puzzle} --check -"), &list);
    let list = String::from_utf8_lossy(list.as_ref());
    assert!(ran.out.ends_with("the fewest possible.\n") && ran.code == 0, "{list:?}: {ran:?}");
    assert_eq!(ran.err, "", "{list:?}");
}

/// The two-disk solution, one move to an item, with `%` fields filled in.
fn two_disk_list(pattern: &str) -> Vec<String> {
    let moves = [(1, 0u8, 1u8), (2, 0, 2), (1, 1, 2)];
    let format_move = |((disk, from, to), n): ((u8, u8, u8), u8)| {
        let letters = [("%x", from), ("%y", to)]
            .map(|(field, peg)| (field, char::from(b'A' + peg).to_string()));
        let numbers =
            [("%n", n), ("%d", disk), ("%i", from + 1), ("%j", to + 1), ("%p", from), ("%q", to)];
        let fields = numbers.map(|(field, n)| (field, n.to_string())).into_iter().chain(letters);
        fields.fold(pattern.to_owned(), |text, (field, value)| text.replace(field, &value))
    };
    moves.into_iter().zip(1..).map(format_move).collect()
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
            assert_shortest(HANOI, two_disk_list(&decoration.replace('@', notation)).join("\n"));
        }
    }
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("a→b{ending}{ending}a→c{ending}a→c{ending}");
        let marked = format!("\u{feff}{text}");
        let [little, big] = utf16(&marked);
        for bytes in [text.into_bytes(), marked.into_bytes(), little, big] {
            let found = verdict(HANOI, bytes);
            assert_eq!((&found["code"], &found["line"]), (&json!("empty_source"), &json!(4)));
        }
    }
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn utf16_without_its_mark_is_named_as_the_cause() {
    let table = scratch("unmarked.csv");
    for (args, text) in [
        ("--check -", "a->c\n"),
        ("--check - --template {from}->{to}", "a->c\n"),
        ("--batch -", "{\"answer\": \"a->c\", \"name\": \"Zoë\"}\n"),
        (&format!("--batch '{}'", table.display()), "name,answer\nZoë,a->c\n"),
    ] {
        for bytes in utf16(text) {
            std::fs::write(&table, &bytes).unwrap();
            let ran = feed(&format!("hanoi 1 {args}"), bytes);
            assert_ne!(ran.code, 0);
            assert!((ran.out + &ran.err).contains("UTF-16 without a byte-order mark"), "{args}");
        }
    }
}

#[test]
fn lists_that_are_joined_may_each_have_a_byte_order_mark() {
    let list = "\u{feff}a b\r\n\u{feff}a c\r\n\u{feff}\r\n\u{feff}b c\r\n\u{feff}";
    assert_shortest("hanoi 2 --strict", list);
    assert_shortest("hanoi 2 --strict --template '{from} {to}'", list);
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
        (HANOI, b"Move disk 2 to b"),
        (HANOI, b"Move disk 7 to b"),
        (HANOI, b"2,1//\n//2,1"),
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
fn optimal_passes_no_list_that_it_could_not_compare() {
    let puzzle = "pitchers --caps 1009,1601,2003 --goal 777 --method search";
    let list = out(&format!("{puzzle} --format moves"));
    let cramped = format!("{puzzle} --max-memory 100K");
    assert_eq!(feed(&format!("{cramped} --check -"), &list).code, 0);

    let checked = feed(&format!("{cramped} --check - --optimal"), &list);
    assert_eq!((checked.code, checked.out.as_str()), (3, ""));
    assert!(checked.err.contains("--optimal has no solution to compare it with: the search ran"));

    // A list that does not solve the puzzle needs no comparison.
    let records = format!("{}\n{}", json!({"answer": list}), json!({"answer": "fill a"}));
    let batch = feed(&format!("{cramped} --batch - --optimal"), records);
    let verdicts: Vec<_> = batch.objects().iter().map(|record| record["verdict"].clone()).collect();
    assert_eq!((batch.code, verdicts), (3, vec![json!("error"), json!("unfinished")]));
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let ran = run(
        "hanoi 3 --check tests/data/answers/slip.txt nowhere.txt tests tests/data/answers/best.txt",
    );
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("'nowhere.txt'") && ran.err.contains("'tests': it is a directory"));
    let files: Vec<&str> = ran.out.lines().map(|line| line.split_once(": ").unwrap().0).collect();
    assert_eq!(files, ["tests/data/answers/slip.txt", "tests/data/answers/best.txt"]);
}

#[cfg(unix)]
#[test]
fn file_names_stay_text() {
    use crate::support::run::{command, finish};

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

#[test]
fn a_problem_before_a_line_past_the_limit_is_the_verdict() {
    for (first, expected) in [("c->a", "illegal 0 empty_source"), ("Move it", "unreadable 0")] {
        assert_eq!(summary(HANOI, &format!("{first}\n{}", " ".repeat(65 << 20))), expected);
    }
}

#[test]
fn a_zero_byte_in_an_answer_is_named_as_the_cause() {
    let found = verdict(HANOI, "c->a\nFinal answer: a->b, a->c, b->c\0");
    assert!(found["reason"].as_str().unwrap().starts_with("Line 2 is not a move: it is binary"));
}

#[test]
fn a_warning_names_its_line_and_fails_strict() {
    let list = "\n\"Hi\"\x1b\na->b\nthen, boldly, a->c\nb->c";
    let warnings = json!([
        {"code": "skipped_text", "line": 2, "text": "\"Hi\"\x1b"},
        {"code": "guessed_move", "line": 4, "text": "then, boldly, a->c"},
    ]);
    assert_eq!(verdict(HANOI, list)["warnings"], warnings);
    let ran = feed("hanoi 2 --check -", list);
    let notes = "note: skipped other text at line 2: \"Hi\"\\u{1b}\n\
                 note: guessed at a move at line 4: then, boldly, a->c\n";
    assert_eq!((ran.code, ran.err.as_str()), (0, notes));
    assert_eq!(feed("hanoi 2 --strict --check -", list).code, 1);
}

#[test]
fn a_mark_past_16_mebibytes_is_past_a_limit() {
    for first in ["c->a", "a->b a->c b->c", "<think>"] {
        for (mebibytes, code) in [(15, 0), (17, 3)] {
            let rambling = format!("{:1023}\n", "hmm").repeat(mebibytes << 10);
            let list = format!("{first}\n{rambling}</think><answer>{}</answer>", out(HANOI));
            let ran = feed("hanoi 2 --check -", list);
            assert_eq!((ran.code, ran.err.contains("limit of 16 MiB")), (code, code == 3));
        }
    }
}

#[test]
fn a_template_reads_what_it_writes() {
    for (puzzle, template) in [
        ("hanoi 11 --names 1,11,2", "{disk}|{from}-{to}"),
        ("hanoi 3 --names a,ab,b", "{from}{to}{state}"),
        // Only moves that these rules forbid would be written alike.
        ("hanoi 3 --rules adjacent --names 1,2,11", "{from}{to}"),
        (
            "pitchers --caps 8,5,3 --closed --goal 4 --fill-template {to} --empty-template {from}",
            "{from} {to}",
        ),
        ("hanoi 11", "{n}{disk}{from}{to}{state}"),
        ("hanoi 3 --names 左,中,右", r"{{{from}}}から\t{to}へ"),
        ("pitchers --caps 0.3,0.5 --goal 0.4", "{from}{to}{amount}: {state}."),
    ] {
        let args = format!("{puzzle} --template '{template}'");
        let list = out(&args);
        assert_eq!(summary(&args, &list), format!("solved {}", list.lines().count()), "{args}");
    }
}

#[test]
fn templates_that_cannot_be_told_apart_print_but_do_not_check() {
    let pours = "pitchers --caps 3,5 --goal 4 --template '{from} {to}'";
    for args in [
        &format!("{pours} --fill-template {{to}} --empty-template {{from}}"),
        &format!("{pours} --fill-template 'a {{to}}'"),
        &format!("{pours} --names 4,6 --fill-template '{{n}} {{to}}'"),
        "hanoi 3 --names 1,11,2 --template {from}{to}",
    ] {
        let list = out(args);
        assert_eq!(feed(&format!("{args} --batch -"), "{}").code, 0);
        let record = json!({"answer": list}).to_string();
        for ran in
            [feed(&format!("{args} --check -"), list), feed(&format!("{args} --batch -"), record)]
        {
            assert_eq!(ran.code, 2, "{args}");
            assert!((ran.out + &ran.err).contains("does not read back as that move"), "{args}");
        }
    }
}

#[test]
fn a_tower_on_the_wrong_peg_is_told_which_target_it_would_meet() {
    for (puzzle, peg) in
        [("hanoi 10", "b"), ("hanoi 3 4 --from c", "a"), ("hanoi 2 --names 0,1,2", "1")]
    {
        let list = out(&format!("{puzzle} --to {peg}"));
        for hints in ["", "--no-hints"] {
            let said = feed(&format!("{puzzle} {hints} --check -"), &list).out;
            assert!(said.contains(&format!("stands on {peg},")), "{said}");
            let advice = between(&said, "needs ", ")")[0];
            assert_shortest(&format!("{puzzle} {advice}"), &list);
        }
    }
    // A tower that is back at its start, or on the way to a position, is not misplaced.
    for (puzzle, list) in [("hanoi 1", "a->b b->a"), ("hanoi --from 1/2/ --to 2//1", "a->b")] {
        assert!(feed(&format!("{puzzle} --check -"), list).out.contains("more"), "{puzzle}");
    }
}

#[test]
fn only_a_reason_that_numbers_disks_says_how_they_are_counted() {
    for (rules, list, has_remark) in [
        ("adjacent", "Move disk 0 from a to c", false),
        ("classic", "Move disk 0 from a to b\nMove disk 1 from a to b", true),
        ("classic", "Move disk 0 from a to b\nMove disk 0 from a to c", true),
    ] {
        let said = feed(&format!("hanoi 2 --rules {rules} --check -"), list).out;
        assert!(said.starts_with("Illegal"), "{said}");
        assert_eq!(said.contains("counts from 0"), has_remark, "{said}");
    }
}

#[test]
fn a_list_on_one_long_line_or_with_long_gaps_is_read() {
    let list = out("hanoi 16 --names 0,1,2 --template '[{disk}, {from}, {to}]'");
    for separator in [", ", " "] {
        let line = format!("moves = [{}]", list.trim_end().replace('\n', separator));
        assert_eq!(summary("hanoi 16", &line), "solved 65535");
    }
    assert_eq!(summary("hanoi 16", &out("hanoi 16").replace('\n', " ")), "solved 65535");
    let gap = "\n".repeat(1 << 20);
    assert_eq!(summary("hanoi 1", &format!("[{gap}[1,{gap}0,{gap}2]]")), "solved 1");
}

/// A long line is read in pieces. The same items on lines of their own are not.
#[test]
fn the_pieces_of_a_long_line_mean_what_short_lines_do() {
    let pours = "pitchers --caps 4999,5003 --goal 2500";
    for (puzzle, format, separator) in [
        ("hanoi 13", "--template '{n}. {from} -> {to} (disk {disk})'", " "),
        ("hanoi 13", "--template '**Step {n}:** Move disk {disk} to {to} from {from}.'", " "),
        ("hanoi 13", r#"--template '"{from}→{to}"'"#, ","),
        ("hanoi 13", "--template '{from} {to}'", ", "),
        ("hanoi 13", "--template '{from}->{to} {state}'", " and then "),
        ("hanoi 13", "--format json", ","),
        (pours, "--format steps", " "),
        (pours, "--template 'pour {from} into {to} ({state})'", "; "),
    ] {
        let list = out(&format!("{puzzle} {format}"));
        assert!(list.len() > 30_000);
        assert_shortest(puzzle, &list);
        assert_shortest(puzzle, list.trim_end().replace('\n', separator));
    }
    let comment = " c->a".repeat(10_000);
    assert_shortest(HANOI, format!("a->b #{comment}\n#{comment}\na->c\nb->c"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_line_takes_little_memory() {
    let list = out("hanoi 19").replace('\n', " ");
    for (line, verdict) in [(list, "Solved"), ("/".repeat(2 << 20), "Line 1 is not")] {
        let path = scratch("long_line.txt");
        std::fs::write(&path, &line).unwrap();
        // The limit counts the thread's stack of 32 MiB too, though it is hardly used.
        let (kibibytes, path) = ((32 << 10) + 10 * line.len() / 1024, path.display());
        let script = format!("ulimit -d {kibibytes}; puzzles hanoi 19 --check '{path}'");
        assert!(crate::support::run::shell(&script).out.starts_with(verdict));
    }
}

#[test]
fn sentences_on_one_long_line_pass_strictly() {
    for puzzle in ["hanoi 14", "pitchers --caps 99991,100003 --goal 50000"] {
        let list = out(&format!("{puzzle} --format words"));
        assert!(list.len() > 200_000);
        assert_shortest(&format!("{puzzle} --strict"), list.replace('\n', " "));
    }
}

#[test]
fn a_list_is_followed_by_its_states_however_many_moves_come_first() {
    for detours in [0, 150, 100_000] {
        let ending = "fill b\nb->a\nempty a\nb->a\nKippe nach b: (2, 5)\nb->a  (3, 4)\n";
        let list = "fill a\nempty a\n".repeat(detours) + ending;
        assert_eq!(summary(PITCHERS, &list), format!("solved {} guessed_move", 2 * detours + 6));
    }
}

#[test]
fn a_step_may_say_its_move_again_however_many_come_first() {
    for detours in [1, 300] {
        let step = |n: usize| format!("{n}. {}", ["b->a", "a->b"][n % 2]);
        let steps = joined((1..=2 * detours + 1).map(step), "\n");
        let list = format!("{steps}\n   - Move disk 1 from A to B.");
        let expected = format!("solved {} skipped_text", 2 * detours + 1);
        assert_eq!(summary("hanoi 1 --to b", &list), expected);
    }
}

#[test]
fn a_remembered_move_has_to_agree_with_the_state_after_it() {
    for detours in [1, 150] {
        let list = "fill a\nempty a\n".repeat(detours) + "Nada (0,0)\nfill a\n(3,5)\n(0,5)\n(3,2)";
        assert!(summary("pitchers --caps 3,5 --goal 2", &list).starts_with("unreadable"));
    }
}

#[cfg(unix)]
#[test]
fn endless_input_ends_at_its_problem() {
    for (puzzle, line) in [(PITCHERS, "Empty it"), (HANOI, "von A nach B"), (HANOI, "c->a")] {
        let ran = crate::support::run::shell(&format!("yes '{line}' | puzzles {puzzle} --check -"));
        assert!(ran.code == 1 && ran.out.contains(line), "{ran:?}");
    }
}

#[test]
fn an_illegal_guess_is_quoted_with_how_it_was_read() {
    // In the longer list, the line has been remembered by then.
    for detours in [0, 300] {
        let list = "INFO a->b\nINFO b->a\n".repeat(detours) + "INFO a->b\nINFO a->b\nINFO b->c\n";
        let reason = "'INFO a->b' was read as a->b, and a->b puts disk 2 on disk 1.";
        assert_eq!(verdict(HANOI, list)["reason"], reason);
    }
}

/// A comment of its own keeps a line from repeating, so that it is read afresh and not remembered.
#[test]
fn long_lists_are_judged_like_fresh_lines() {
    let formats = [
        ("--format moves", "\r"),
        ("--format moves", "\n"),
        ("--format words", "\r\n"),
        ("--format json", "\n"),
        ("--template '{n}. {from} {to}'", "\r\n"),
        ("--template 'Step {n}: take disk {disk} off rod {from} and put it on rod {to}'", "\r"),
        ("--template 'INFO {from} -> {to}'", "\n"),
    ];
    for (format, ending) in formats {
        let whole = out(&format!("hanoi 11 {format}"));
        let twice = whole.lines().nth(1499).unwrap();
        for changed in
            [None, Some(""), Some("oops"), Some("["), Some("7"), Some("# c->a"), Some(twice)]
        {
            let mut lines: Vec<&str> = whole.lines().collect();
            lines[1500] = changed.unwrap_or(lines[1500]);
            let fresh = lines.iter().enumerate().map(|(n, &line)| {
                if n == 1500 { line.to_owned() } else { format!("{line} # line {n}") }
            });
            let [mut quick, mut fresh] =
                [joined(&lines, ending), joined(fresh, "\n")].map(|list| verdict("hanoi 11", list));
            assert_eq!(quick["verdict"] == "solved", changed.is_none(), "{format} {changed:?}");
            // These quote a line, with or without its comment.
            for found in [&mut quick, &mut fresh] {
                found["warnings"]
                    .as_array_mut()
                    .unwrap()
                    .iter_mut()
                    .for_each(|each| each["text"] = json!(""));
            }
            assert_eq!(quick, fresh, "{format} {changed:?}");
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

/// `args` with `names` for the places, also where `--in` speaks of them.
fn renamed(args: &str, names: &str) -> String {
    let name = |letter: &str| names.split(',').nth(index(letter)).unwrap();
    match args.split_once(" --in ") {
        None | Some((_, "one" | "some")) => format!("{args} --names {names}"),
        Some((before, letters)) => {
            let these: Vec<&str> = letters.split(',').map(name).collect();
            format!("{before} --in {} --names {names}", these.join(","))
        }
    }
}

fn assert_own_output_passes(puzzle: &impl Oracle, names: &str, format: &str) {
    let args = renamed(&puzzle.args(), names);
    let list = run(&format!("{args} --format {format}")).out;
    match puzzle.solve_from(&puzzle.start()) {
        Some(_) => assert_shortest(&args, list),
        // These formats have no ending, so they cannot say that a puzzle is impossible.
        None if ["moves", "words"].contains(&format) => assert_eq!(list, ""),
        None => assert_eq!(summary(&args, &list), "impossible 0", "{args}: {list}"),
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
    let remaining = puzzle.solve_from(&state).map(|moves| moves.len());
    let expected = expected.unwrap_or_else(|| match remaining {
        Some(0) => json!({"verdict": "solved", "moves": list.len(), "optimal": shortest == Some(list.len())}),
        _ => json!({"verdict": "unfinished", "moves": list.len()}),
    });
    let found = verdict(&puzzle.args(), list.join("\n"));
    assert_eq!((&found["shortest"], &found["remaining"]), (&json!(shortest), &json!(remaining)));
    assert_eq!(found["last_state"], puzzle.format_state(&state));
    let next = found["next_move"].as_str().map(|step| puzzle.play(&state, step).unwrap());
    let then = next.map(|next| puzzle.solve_from(&next).unwrap().len());
    assert_eq!(then, remaining.and_then(|moves| moves.checked_sub(1)));
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found[key], *value, "{key} of {list:?}");
    }
}

#[derive(Clone, Debug)]
struct Ingredients {
    puzzle: &'static str,
    /// Pairs of lines that lead nowhere, to be repeated until they are remembered.
    detours: &'static [[&'static str; 2]],
    /// Lines to put among them.
    others: &'static [&'static str],
}

const INGREDIENTS: &[Ingredients] = &[
    Ingredients {
        puzzle: "hanoi 1",
        detours: &[["a->b", "b->a"], ["INFO a->b", "INFO b->a"], ["disk 1 to b", "disk 1 to a"]],
        others: &[
            "a->c",
            "INFO a->c",
            "A nach B",
            "B nach C",
            "/1/",
            "//1",
            "oops",
            "7",
            "Move it",
        ],
    },
    Ingredients {
        puzzle: "pitchers --caps 3,5 --goal 2",
        detours: &[["fill a", "empty a"], ["INFO fill a", "INFO empty a"], ["fill b", "b->drain"]],
        others: &[
            "fill b",
            "b->a",
            "Llenar (0,5)",
            "Verter (3,2)",
            "(3,2)",
            "oops",
            "7",
            "Empty it",
        ],
    },
];

const FORMATS: &[&str] = &["moves", "steps", "words", "json"];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn own_hanoi_output_passes_under_any_names(
        (puzzle, names) in any_hanoi().prop_flat_map(|puzzle| (Just(puzzle.clone()), awkward_names(puzzle.pegs))),
        format in select(FORMATS),
    ) {
        assert_own_output_passes(&puzzle, &names, format);
    }

    #[test]
    fn own_pitchers_output_passes_under_any_names(
        (puzzle, names) in any_pitchers().prop_flat_map(|puzzle| (Just(puzzle.clone()), awkward_names(puzzle.caps.len()))),
        format in select(FORMATS),
    ) {
        assert_own_output_passes(&puzzle, &names, format);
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
    fn the_memo_changes_no_verdict(
        Ingredients { puzzle, detours, others } in select(INGREDIENTS),
        stretches in vec((any::<Index>(), 0..160usize, vec(any::<Index>(), 0..4)), 1..4),
    ) {
        let mut lines = Vec::new();
        for (detour, times, then) in stretches {
            lines.extend(detour.get(detours).repeat(times));
            lines.extend(then.iter().map(|other| other.get(others)));
        }
        let never_repeated = lines.iter().enumerate().map(|(n, line)| format!("{line} # line {n}"));
        let [remembered, fresh] = [lines.join("\n"), joined(never_repeated, "\n")];
        prop_assert_eq!(summary(puzzle, &remembered), summary(puzzle, &fresh), "{:?}", lines);
    }

    #[test]
    fn arbitrary_bytes_get_a_verdict(
        puzzle in select(&["hanoi 9", PITCHERS]),
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            r#"([abc0-3é→ ,.:#/=\[\]{}()"\n\r-]|->|move |disk |fill |pour |from |to |\\boxed\{|\\|```|\*|Final answer:|Answer| is|1\. |\||moves = |</?answer>){0,40}"#.prop_map(String::into_bytes),
        ],
    ) {
        let ran = feed(&format!("{puzzle} --check -"), bytes);
        prop_assert_eq!((ran.code, ran.out.lines().count()), (1, 1), "{:?}", ran);
        prop_assert!(!ran.out.trim_end().contains(char::is_control));
    }
}
