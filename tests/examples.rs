//! Every example in the README and in the help's topics, run and compared with what is shown.

use std::path::Path;

use proptest::prelude::*;

use crate::support::oracle::{Goal, Pitchers};
use crate::support::run::{between, empty_folder, is_installed, out, seeded, shell, topics};

const README: &str = include_str!("../README.md");

struct Example {
    script: String,
    shown: String,
}

/// A command opens with `$ `, and goes on in indented lines. Its output follows, up to a blank line.
fn examples_in(text: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    for part in text.split("\n$ ").skip(1) {
        let lines: Vec<&str> =
            part.lines().take_while(|line| !line.is_empty() && *line != "```").collect();
        let len = 1 + lines[1..].iter().take_while(|line| line.starts_with("    ")).count();
        examples.push(Example { script: lines[..len].join("\n"), shown: lines[len..].join("\n") });
    }
    examples
}

/// Runs them in one shell, as a reader would, since some use the files and variables of others.
fn assert_examples_are_true(text: &str, folder: &Path) {
    let mut script = format!("exec 2>&1; cd '{}'\n", folder.display());
    let examples = examples_in(text);
    for example in &examples {
        script += &format!("{}\necho @@\n", example.script);
    }
    let uses = [("jq", "jq -"), ("dot", "dot -"), ("python3", "python3 ")];
    if uses.iter().all(|(tool, sign)| !script.contains(sign) || is_installed(tool)) {
        let printed = shell(&script).out;
        let printed: Vec<&str> = printed.split_terminator("@@\n").collect();
        assert_eq!(printed.len(), examples.len(), "{printed:?}");
        for (printed, Example { script, shown }) in printed.into_iter().zip(examples) {
            assert_eq!(printed.trim_end(), shown, "{script}");
        }
    }
}

#[test]
fn the_examples_print_what_the_readme_shows() {
    assert!(examples_in(README).len() >= 7);
    let folder = empty_folder("readme");
    std::os::unix::fs::symlink(concat!(env!("CARGO_MANIFEST_DIR"), "/tests"), folder.join("tests"))
        .unwrap();
    assert_examples_are_true(README, &folder);
}

#[test]
fn the_examples_of_each_topic_work_in_an_empty_folder() {
    let mut count = 0;
    for topic in topics() {
        let text = out(&format!("help {topic}"));
        assert_examples_are_true(&text, &empty_folder(&format!("topic-{topic}")));
        count += examples_in(&text).len();
    }
    assert!(count > 30, "{count}");
}

#[test]
fn the_readme_links_to_every_topic_and_to_no_missing_file() {
    let links = between(README, "](", ")");
    for topic in topics() {
        assert!(links.contains(&format!("src/cli/help/{topic}.txt").as_str()), "{topic}");
    }
    for link in links {
        assert!(link.starts_with("https://") || Path::new(link).exists(), "{link}");
    }
}

#[test]
fn the_figure_is_the_one_that_its_example_draws() {
    assert!(README.contains("<img src=\"tests/figures/graph.svg\""));
    let example = examples_in(README).into_iter().find(|it| it.script.ends_with("graph.svg"));
    let sum = shell(&example.unwrap().script.replace("dot -Tsvg > graph.svg", "cksum")).out;
    assert!(
        include_str!("figures/graph.svg").contains(&format!(": {} -->", sum.trim())),
        "the figure is stale; run tests/figures/renew"
    );
}

#[test]
fn the_training_loop_gets_its_verdicts() {
    let recipes = out("help recipes");
    let program = between(&recipes, "In Python:", "POJ 3414")[0];
    // Each thread must get its own verdict, and a bad puzzle is no wrong answer.
    let uses = r#"
from concurrent.futures import ThreadPoolExecutor
disks = [1, 2] * 500
found = ThreadPoolExecutor(8).map(lambda n: is_right({"disks": n}, "a->c" + " " * 9000), disks)
assert list(found) == [n == 1 for n in disks]
try:
    is_right({"disks": -1}, "a->c")
except ValueError as error:
    print(error)
"#;
    if is_installed("python3") {
        let ran = shell(&format!("python3 <<'END'{program}{uses}END"));
        let tally = "note: 1003 records: 1 error, 501 solved, 501 unfinished\n";
        assert_eq!((ran.code, ran.err.as_str()), (0, tally));
        assert!(ran.out.starts_with("disks '-1': it cannot be negative"), "{}", ran.out);
    }
}

/// What UVa 10603 expects: the least water, and the nearest amount that is not above `wanted`.
fn judges_answer(caps: [u64; 3], wanted: u64) -> String {
    for amount in (0..=wanted).rev() {
        let fresh = Pitchers::fresh(&caps, Goal::One(amount));
        let puzzle = Pitchers { start: vec![0, 0, caps[2]], closed: true, ..fresh };
        if let Some((water, _)) = puzzle.cheapest("poured") {
            return format!("{water} {amount}\n");
        }
    }
    unreachable!("an empty jug holds 0")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_uva_recipe_gives_the_judges_answer([a, b, c, d] in prop::array::uniform4(1..=30u64)) {
        let recipe = examples_in(&out("help recipes")).pop().unwrap().script;
        let ran = shell(&format!("a={a} b={b} c={c} d={d}; {recipe}"));
        prop_assert_eq!((ran.out, ran.err), (judges_answer([a, b, c], d), String::new()));
    }
}
