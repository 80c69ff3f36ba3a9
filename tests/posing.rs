//! `--question`, and `--format html`.

use serde_json::json;

use crate::support::cases::{PITCHERS, summary};
use crate::support::run::{between, feed, joined, out, run, transcript, unescaped};

const CLASSES: [(&str, &str); 2] = [
    ("hanoi", "3..5 3..4 --moves 4..12"),
    ("pitchers", "--caps 3..9,5..15 --in one --moves 4..10"),
];

#[test]
fn words_and_pictures() {
    insta::assert_snapshot!(transcript(
        "hanoi 2 --question --format json
        hanoi --from 3/2/1 --to b --question --format picture
        pitchers --caps 4,3,1 --closed --to 2,2,0 --question --format picture
        pitchers --caps 2,3 --to _,1 --question --format picture
        pitchers --caps 2,3 --to 9,9 --question --format picture
        pitchers --caps 3,5 --goal 4 --in b --least poured --question
        pitchers --caps 3,5 --to 3,2 --closed --least tap --question
        pitchers --caps 3,5 --to _,_ --avoid _,_ --question
        pitchers --caps 5 --goal 3 --closed --question"
    ));
}

#[test]
fn a_question_is_the_one_that_is_generated() {
    for (puzzle, sizes) in CLASSES {
        let records = out(&format!("{puzzle} {sizes} --generate 10"));
        let posed = feed(&format!("{puzzle} --batch - --question"), records);
        assert_eq!((posed.code, posed.err.as_str()), (0, "note: 10 records: 10 posed\n"));
        for result in posed.objects() {
            assert!(result["question"].is_string() && result.get("solution").is_none());
            assert_eq!(result["question"], result["input_question"]);
        }
    }
    let generated = &run(&format!("{PITCHERS} --generate 1")).objects()[0];
    assert_eq!(out(&format!("{PITCHERS} --question")).trim_end(), generated["question"]);
}

#[test]
fn a_question_keeps_an_answer_and_does_not_judge_it() {
    let ran = feed("hanoi 1 --batch - --question", r#"{"answer":"a->a"}"#);
    let result = &ran.objects()[0];
    assert_eq!((ran.code, &result["answer"], result.get("verdict")), (0, &json!("a->a"), None));
}

#[test]
fn a_question_solves_nothing_and_gives_nothing_away() {
    for format in ["json", "picture", "svg", "html"] {
        let pose = |puzzle: &str| run(&format!("{puzzle} --question --format {format}"));
        let [possible, impossible] =
            [124, 135].map(|goal| pose(&format!("pitchers --caps 2,600 --goal {goal}")));
        assert_eq!((impossible.code, impossible.err.as_str()), (0, ""));
        assert_eq!(impossible.out.replace("135", "124"), possible.out);
        assert_eq!(pose("hanoi 40 5 --rules cyclic --max-memory 6M").code, 0);
    }
}

#[test]
fn the_start_and_the_target_are_side_by_side_however_wide() {
    let figure = out("hanoi 30 5 --to b --question --format svg");
    assert_eq!(between(&figure, r#"font-weight="bold">"#, "<"), ["start", "target"]);
    let cards = between(&figure, "<g transform=\"translate(", ")\">\n<rect x=\"-485\"");
    let heights: Vec<&str> = cards.iter().map(|at| at.rsplit(' ').next().unwrap()).collect();
    assert!(heights.len() == 2 && heights[0] == heights[1], "{heights:?}");

    let figure = out(&format!("{PITCHERS} --question --format svg"));
    let captions = between(&figure, r#"font-weight="bold">"#, "<");
    assert_eq!(captions, ["Get exactly 4 into any one pitcher."]);
}

#[test]
fn every_kind_of_question_reads_as_sentences() {
    let mut puzzles = Vec::new();
    for pitchers in 1..=3 {
        let list =
            |first: &str, rest: &str| [&[first], &vec![rest; pitchers - 1][..]].concat().join(",");
        let mut goals = ["one", "some", "all", "a"].map(|at| json!({"goal": 2, "in": at})).to_vec();
        goals.extend([list("_", "_"), list("2", "_"), list("2", "0")].map(|to| json!({"to": to})));
        for mut puzzle in goals {
            for avoid in [None, Some(list("_", "_")), Some(list("1", "_"))] {
                for (closed, least) in [false, true]
                    .iter()
                    .flat_map(|closed| ["moves", "poured", "tap"].map(|least| (closed, least)))
                {
                    puzzle["caps"] = list("3", "5").into();
                    puzzle["avoid"] = json!(avoid);
                    (puzzle["closed"], puzzle["least"]) = (json!(closed), json!(least));
                    puzzles.push(puzzle.clone());
                }
            }
        }
    }
    let mut results = feed("pitchers --batch - --question", joined(&puzzles, "\n")).objects();
    assert_eq!(results.len(), 378);
    for result in &results {
        let has = |words: &str| result["question"].as_str().unwrap().contains(words);
        let (is_closed, is_alone) = (result["closed"] == true, result["caps"] == "3");
        assert_eq!(has("the tap"), !is_closed, "{result}");
        assert_eq!(has("into another"), !is_alone, "{result}");
        assert_eq!(has("filling and emptying count"), result["least"] == "poured" && !is_closed);
    }
    for rules in ["classic", "adjacent", "cyclic"] {
        let sizes =
            [(0, 3), (1, 3), (2, 4)].map(|(disks, pegs)| json!({"disks": disks, "pegs": pegs}));
        let args = format!("hanoi --rules {rules} --batch - --question");
        results.extend(feed(&args, joined(sizes, "\n")).objects());
    }
    for result in results {
        let question = result["question"].as_str().unwrap();
        for sentence in question.strip_suffix('.').unwrap().split(". ") {
            let words: Vec<&str> = sentence.split(' ').collect();
            let dangles = ["as", "or", "and", "into", "in"].contains(words.last().unwrap());
            let has_gap = words.iter().any(|word| word.trim_matches([',', ';', '.']).is_empty());
            assert!(sentence.starts_with(char::is_uppercase) && words.len() > 2, "{question}");
            assert!(!dangles && !has_gap && !sentence.contains("exactly any"), "{question}");
        }
    }
}

#[test]
fn both_sheets_have_every_puzzle_and_only_one_has_solutions() {
    for (puzzle, sizes) in CLASSES {
        let class = run(&format!("{puzzle} {sizes} --generate 25"));
        let sheet = |flags: &str| {
            let ran = feed(&format!("{puzzle} --batch - --format html {flags}"), &class.out);
            assert_eq!((ran.code, ran.err.as_str()), (0, ""));
            assert!(ran.out.starts_with("<!DOCTYPE html>") && ran.out.ends_with("</html>\n"));
            assert!(["<script", "src=", "href=", "url("].iter().all(|it| !ran.out.contains(it)));
            between(&ran.out, "<section>", "</section>").into_iter().map(String::from).collect()
        };
        let [questions, solutions]: [Vec<String>; 2] = [sheet("--question"), sheet("")];
        assert_eq!((questions.len(), solutions.len()), (25, 25));
        let mut answered = class.objects();
        for (index, record) in answered.iter_mut().enumerate() {
            for section in [&questions[index], &solutions[index]] {
                assert_eq!(between(section, "<h2>", "</h2>"), [format!("Puzzle {}", index + 1)]);
                let (for_pupil, _) = record["question"]
                    .as_str()
                    .unwrap()
                    .split_once(" If you write anything else")
                    .unwrap();
                assert_eq!(unescaped(between(section, "<p>", "</p>")[0]), for_pupil);
                assert_eq!(section.matches("<svg").count(), 1);
            }
            assert_eq!(between(&questions[index], "<li>", "</li>"), [""; 32]);
            record["answer"] =
                unescaped(&between(&solutions[index], "<li>", "</li>").join("\n")).into();
        }
        let graded =
            feed(&format!("{puzzle} --batch - --strict --optimal"), joined(answered, "\n"));
        assert_eq!(graded.err, "note: 25 records: 25 solved\n");
    }
}

#[test]
fn an_answer_sheet_says_what_the_solution_comes_to() {
    for (args, code, heading) in [
        ("hanoi 8", 0, "Solution: 255 moves."),
        ("hanoi 9 5", 0, "Solution: 27 moves, the best known."),
        ("pitchers --caps 3,5 --goal 4 --least tap", 0, "Solution: 8 moves with 9 of water."),
        ("pitchers --caps 2,6 --goal 3", 1, "That's an impossible problem! "),
    ] {
        let ran = run(&format!("{args} --format html"));
        assert!(between(&ran.out, "<h3>", "</h3>")[0].starts_with(heading), "{}", ran.out);
        assert_eq!(ran.code, code);
    }
}

#[test]
fn one_closed_pitcher_takes_the_answers_that_its_question_offers() {
    assert_eq!(summary("pitchers --caps 5 --closed --goal 5 --strict", ""), "solved 0");
    assert_eq!(
        summary("pitchers --caps 5 --closed --goal 3 --strict", "impossible"),
        "impossible 0"
    );
}

#[test]
fn ids_and_names_stay_text_on_a_page() {
    let record = json!({"id": "</h2><script>&lt;\u{202e}", "names": "א,ב,c"});
    let page = feed("hanoi 2 --batch - --format html", record.to_string()).out;
    let title = r"Puzzle &lt;/h2&gt;&lt;script&gt;&amp;lt;\u{202e}";
    assert_eq!(between(&page, "<h2>", "</h2>"), [title]);
    assert_eq!(between(&page, "<li>", "</li>")[0], "א&lrm;-&gt;ב");
}

#[test]
fn a_page_is_whole_or_refused() {
    // Solving this would end at the memory limit, so these refusals come before any solving.
    let hard = r#"{"disks":16,"pegs":5,"rules":"cyclic"}"#;
    for (records, code, error) in [
        (format!("{hard}\n").repeat(1001), 3, "there are over 1000 puzzles"),
        (format!("{hard}\n{}", json!({"disks": 101})), 3, "record 2: this puzzle has over 100"),
        (format!("{hard}\n{}", json!({"id": "x".repeat(2000)})), 3, "record 2: the question would"),
        (format!("{hard}\n{}", json!({"pegs": 2})), 2, "record 2: pegs '2'"),
        (format!("{hard}\n{}", json!({"answer": "a->c"})), 2, "record 2: the record has an"),
        ("{}\n{\"disks\":9}".into(), 3, "record 2: the solution would not fit"),
        ("{}\n{\"disks\":64}".into(), 3, "record 2: the solution would not fit"),
        (String::new(), 2, "the batch has no records"),
    ] {
        let ran = feed("hanoi 1 --batch - --format html --max-memory 6M", records);
        assert_eq!((ran.code, ran.out.as_str()), (code, ""), "{error}");
        assert!(ran.err.starts_with(&format!("error: {error}")), "{}", ran.err);
    }
    let full = feed("hanoi 1 --batch - --format html", "{}\n".repeat(1000));
    assert_eq!((full.code, full.out.matches("<section>").count()), (0, 1000));
}
