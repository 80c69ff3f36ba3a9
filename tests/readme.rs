//! Every `console` and `python` block of the README, run and compared, and its figures.

use proptest::prelude::*;

use crate::support::oracle::{Goal, Pitchers};
use crate::support::run::{empty_folder, is_installed, seeded, shell};

const README: &str = include_str!("../README.md");

struct Example {
    script: String,
    shown: String,
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for block in README.split("```console").skip(1) {
        let (block, _) = block.split_once("\n```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let mut lines = example.lines();
            let mut script = lines.next().unwrap().to_owned();
            while script.ends_with(['|', ';', '\\']) {
                script += &format!("\n{}", lines.next().unwrap());
            }
            examples.push(Example { script, shown: lines.collect::<Vec<_>>().join("\n") });
        }
    }
    examples
}

#[test]
fn the_examples_print_what_the_readme_shows() {
    assert!(examples().len() >= 8);
    // Some examples write files, which later ones read.
    let folder = empty_folder("readme");
    std::os::unix::fs::symlink(concat!(env!("CARGO_MANIFEST_DIR"), "/tests"), folder.join("tests"))
        .unwrap();
    for Example { script, shown } in examples() {
        let needs_jq = script.contains("jq") || script.contains("responses.jsonl");
        let needs_dot = script.contains("| dot");
        if (!needs_jq || is_installed("jq")) && (!needs_dot || is_installed("dot")) {
            let ran = shell(&format!("exec 2>&1; cd '{}'; {script}", folder.display()));
            assert_eq!(ran.out.trim_end(), shown, "{script}");
        }
    }
}

#[test]
fn the_figures_are_those_that_the_examples_draw() {
    let command_for = |file: &str| {
        assert!(README.contains(&format!("<img src=\"tests/figures/{file}\"")));
        let script = examples().into_iter().find(|it| it.script.ends_with(file)).unwrap().script;
        script.split(['|', '>']).next().unwrap().to_owned()
    };
    let stale = "a figure is stale; run tests/figures/renew";
    assert!(shell(&command_for("frames.svg")).out == include_str!("figures/frames.svg"), "{stale}");
    let sum = shell(&format!("{} | cksum", command_for("graph.svg"))).out;
    assert!(
        include_str!("figures/graph.svg").contains(&format!(": {} -->", sum.trim())),
        "{stale}"
    );
}

#[test]
fn the_training_loop_gets_its_verdicts() {
    let (_, block) = README.split_once("```python").unwrap();
    let (program, _) = block.split_once("```").unwrap();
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
        let recipe = examples().into_iter().find(|example| example.script.starts_with("a="));
        let script = recipe.unwrap().script;
        let (_, commands) = script.split_once(';').unwrap();
        let ran = shell(&format!("a={a} b={b} c={c} d={d}; {commands}"));
        prop_assert_eq!((ran.out, ran.err), (judges_answer([a, b, c], d), String::new()));
    }
}
