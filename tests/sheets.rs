//! Sheets to hand back: `--format html` with `--check`, or with a batch of answers.

use std::fs;

use serde_json::json;

use crate::support::cases::{HANOI, PITCHERS, summary};
use crate::support::run::{
    Ran, between, command, empty_folder, feed, finish, joined, out, unescaped,
};

fn sheets(page: &str) -> Vec<&str> {
    between(page, r#"<section class="marked">"#, "</section>")
}

fn sheet_for(puzzle: &str, list: impl AsRef<[u8]>) -> Ran {
    feed(&format!("{puzzle} --check - --format html"), list)
}

fn marked(sheet: &str) -> Vec<String> {
    between(sheet, r#"<li class="problem">"#, "</li>").into_iter().map(unescaped).collect()
}

/// What a pupil reads from the answer on. A picture is its captions, and a marked line has a sign.
fn words(sheet: &str) -> String {
    let mut words = String::new();
    for line in sheet[sheet.find("<h3>").unwrap()..].lines() {
        let sign = match line.split('>').next().unwrap() {
            r#"<li class="problem""# => "! ",
            r#"<li class="warning""# => "? ",
            r#"<li class="plain""# | "<li" => "  ",
            "<desc" => "picture: ",
            "<h3" | "<p" => "",
            _ => continue,
        };
        words += &format!("{sign}{}\n", unescaped(between(line, ">", "<")[0]));
    }
    words
}

#[test]
fn every_verdict_in_a_pupils_words() {
    let mut all = String::new();
    for (puzzle, list) in [
        (HANOI, "a->b\na->c\nb->c"),
        (HANOI, "a->c\nc->b\na->c\nb->c"),
        ("hanoi 1 --optimal", "a->b\nb->c"),
        ("hanoi 1 --strict", "Here it is\na->c"),
        ("hanoi 1", "a->c\na->c"),
        ("hanoi 1", "a->b"),
        ("hanoi 1 --no-hints", ""),
        ("hanoi 6", "a->b\r\n\r\na->b\r\nb->c"),
        (HANOI, "S -> H\nS -> D\nH -> D"),
        (HANOI, "a->b\nBoldly a->b"),
        (HANOI, "a->b\nNow for the big disk\na->c"),
        (HANOI, "a->b\nB: []"),
        (PITCHERS, "fill b (0,5)\npour b->a (5,0)"),
        (PITCHERS, "impossible"),
        ("pitchers --caps 2,6 --goal 3", "impossible"),
        ("pitchers --caps 2,6 --goal 3", "fill a"),
        ("pitchers --caps 3,5 --from 1,0 --to 0,1 --avoid 3,_ --avoid _,5", "empty a"),
    ] {
        let ran = sheet_for(puzzle, list);
        let [sheet] = sheets(&ran.out)[..] else { panic!("{}", ran.err) };
        assert_eq!(ran.code, feed(&format!("{puzzle} --check -"), list).code);
        assert_eq!(sheet.contains(r#"class="passes""#), ran.code == 0);
        assert!(!sheet.contains("Final answer") && !words(sheet).contains("--"));
        all += &format!("$ puzzles {puzzle}\n{}\n", words(sheet));
    }
    insta::assert_snapshot!(all);
}

#[test]
fn the_way_on_finishes_the_answer() {
    for (puzzle, list) in [("hanoi 4", "a->c\na->b\n"), (PITCHERS, "fill a\npour a->b\n")] {
        let page = sheet_for(puzzle, format!("{list}a->a")).out;
        assert!(page.contains(r#"<ol start="3""#));
        let way = between(&page, "<li>", "</li>");
        let whole = format!("{list}{}", unescaped(&way.join("\n")));
        assert_eq!(summary(puzzle, &whole), format!("solved {}", 2 + way.len()));
    }
}

#[test]
fn a_long_answer_is_cut_around_its_problem_and_says_so() {
    let solution = out("hanoi 13");
    for at in [0, 5, 5000, 8191] {
        let mut moves: Vec<&str> = solution.lines().collect();
        moves.insert(at, "b->b");
        let page = sheet_for("hanoi 13", moves.join("\n")).out;
        let first: usize = between(&page, "only lines ", " to ")[0].parse().unwrap();
        let shown = between(&page, r#"<li class=""#, "</li>");
        assert!(page.contains(&format!("to {} of 8192 are shown", first + shown.len() - 1)));
        assert!((40..100).contains(&shown.len()));
        assert_eq!(shown[at + 1 - first], r#"problem">b-&gt;b"#);

        let page = sheet_for("hanoi 13", moves.join(", ")).out;
        let line = &marked(&page)[0];
        assert!(page.contains("It is long") && line.contains("b->b") && line.len() < 2000, "{at}");
    }
    let detours = "a->b, b->a, ".repeat(500);
    let after_thought = sheet_for(HANOI, format!("<think>{detours}</think>a->b, b->b, {detours}"));
    assert!(marked(&after_thought.out)[0].contains("b->b"));
    let false_state = sheet_for(HANOI, format!("A: [1]\n{}", detours.replace(", ", "\n")));
    assert!(false_state.out.contains(r#""warning">A: [1]<"#));
    let unfinished = sheet_for("hanoi 13", out("hanoi 13 --take 500")).out;
    assert!(unfinished.contains("to 500 of 500 are shown") && marked(&unfinished).is_empty());
}

#[test]
fn the_marked_line_is_the_files_own_however_it_is_saved() {
    let list = "<think>\nb->b\n</think>\n\\boxed{a->b \\\\\n\\text{a->b}}\nBye";
    let utf16 = format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [list.into(), list.replace('\n', "\r").into_bytes(), utf16] {
        assert_eq!(marked(&sheet_for(HANOI, saved).out), [r"\text{a->b}}"]);
    }
    let record = json!({"answer": ["a b", "a b"]}).to_string();
    let batch = |flags: &str| feed(&format!("{HANOI} --batch - --format html {flags}"), &record);
    assert_eq!(marked(&batch("").out), [r#"["a b","a b"]"#]);
    assert_eq!(marked(&batch("--template '{from} {to}'").out), ["a b"]);
}

#[test]
fn one_command_gives_each_pupil_a_sheet() {
    let folder = empty_folder("sheets");
    let class = out("pitchers --generate 3 --caps 3..9,5..15 --in one --moves 4..10");
    let solved = feed("pitchers --batch -", &class).objects();
    let right = joined(solved[1]["solution"].as_array().unwrap(), "\n").replace('"', "");
    let form = format!(
        "Timestamp,Puzzle,Your moves,Your name\n9:15,2,\"{right}\",Bo\n9:16,1,fill a,Ann\n\
         9:17,#2,b->b,Cy\n9:18,9,fill a,Di\n"
    );
    fs::write(folder.join("form.csv"), form).unwrap();
    let args = "pitchers --batch - --answers form.csv --id-key Puzzle --answer-key 'Your moves'";
    let mut command = command(&format!("{args} --format html"));
    let ran = finish(command.current_dir(&folder), class.as_bytes());

    let titles = between(&ran.out, "<h2>", "</h2>");
    assert_eq!(
        titles,
        ["Ann · Puzzle 1", "Bo · Puzzle 2", "Cy · Puzzle 2"].map(|it| format!("Your name: {it}"))
    );
    let details = between(&ran.out, r#""details">"#, "<");
    assert_eq!(details, ["Timestamp: 9:16", "Timestamp: 9:15", "Timestamp: 9:17"]);
    for (sheet, verdict) in sheets(&ran.out).iter().zip(["Unfinished", "Solved", "Illegal"]) {
        assert!(between(sheet, "<h3>", "</h3>")[1].starts_with(verdict), "{sheet}");
    }
    assert!(!ran.out.contains("Final answer") && ran.out.ends_with("</html>\n"));
    assert_eq!(ran.code, 2);
    insta::assert_snapshot!(ran.err);
}

#[test]
fn a_sheet_is_named_after_its_file() {
    let folder = empty_folder("named-sheets");
    fs::create_dir(folder.join("Ann")).unwrap();
    fs::write(folder.join("Ann/7.txt"), "a->c").unwrap();
    let file = std::path::Path::new("Ann").join("7.txt").display().to_string();
    for (args, code, title) in [
        ("--check gone.txt Ann/7.txt", 2, "Ann/7.txt".into()),
        ("--batch - --answers */{id}.txt", 0, format!("{file} · id: 7")),
    ] {
        let mut command = command(&format!("hanoi 1 --format html {args}"));
        let ran = finish(command.current_dir(&folder), br#"{"id":7}"#);
        assert_eq!((ran.code, between(&ran.out, "<h2>", "</h2>")), (code, vec![&*title]));
    }
}

#[test]
fn many_long_cells_are_cut_and_the_name_is_kept() {
    let mut record = json!({"zz name": "Ann", "answer": "a->c"});
    for number in 0..50 {
        record[format!("Why {number}?")] = "Because. ".repeat(50).into();
    }
    let page = feed("hanoi 1 --batch - --format html", record.to_string()).out;
    assert_eq!(between(&page, "<h2>", "</h2>"), ["zz name: Ann"]);
    assert!((400..500).contains(&between(&page, r#""details">"#, "<")[0].len()));
}

#[test]
fn what_people_wrote_stays_text() {
    let nasty = "</li><script>&lt;\x1b[31m\u{202e}";
    let record =
        json!({"id": nasty, "name": nasty, nasty: nasty, "answer": format!("a->b\n{nasty}")});
    let page = feed("hanoi 2 --batch - --format html", record.to_string()).out;
    let as_text = r"&lt;/li&gt;&lt;script&gt;&amp;lt;\u{1b}[31m\u{202e}";
    assert_eq!(page.matches(as_text).count(), 5);
    assert!(!page.contains("<script") && !page.contains(['\x1b', '\u{202e}']));
}

#[test]
fn a_record_with_no_answer_gets_no_sheet() {
    let refusal = json!({"role": "assistant", "refusal": "No."});
    let records = [json!({"answer": "a->c"}), json!({"id": "Bo"}), json!({"answer": refusal})];
    let ran = feed("hanoi 1 --batch - --format html", joined(records, "\n"));
    assert_eq!((ran.code, between(&ran.out, "<h2>", "</h2>")), (2, vec!["Record 1", "Record 3"]));
    assert!(
        ran.err.starts_with("error: record 2 (id: Bo): the record has no 'answer'"),
        "{}",
        ran.err
    );
    for flag in ["--strict", "--no-hints", "--template {from}{to}"] {
        let ran = feed(&format!("hanoi 1 --batch - --format html {flag}"), "{}");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    }
}

#[test]
fn too_many_answers_are_refused_before_any_is_judged() {
    let record = "{\"answer\":\"a->c\"}\n";
    let full = feed("hanoi 1 --batch - --format html", record.repeat(1000));
    assert_eq!((full.code, sheets(&full.out).len()), (0, 1000));
    let ran = feed("hanoi 1 --batch - --format html", record.repeat(1001));
    assert_eq!((ran.code, ran.out.as_str()), (3, ""));
    assert!(ran.err.ends_with("use --format csv\n"), "{}", ran.err);
}
