//! Every `console` block of the README, run and compared.

use proptest::prelude::*;

use crate::support::oracle::{Goal, Pitchers};
use crate::support::run::{is_installed, seeded, shell};

struct Example {
    script: String,
    shown: String,
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for block in include_str!("../README.md").split("```console").skip(1) {
        let (block, _) = block.split_once("\n```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let mut lines = example.lines();
            let mut script = lines.next().unwrap().to_owned();
            while script.ends_with(['|', ';']) {
                script += lines.next().unwrap();
            }
            examples.push(Example { script, shown: lines.collect::<Vec<_>>().join("\n") });
        }
    }
    examples
}

#[test]
fn the_examples_print_what_the_readme_shows() {
    assert!(examples().len() >= 8);
    for Example { script, shown } in examples() {
        if !script.contains("jq") || is_installed("jq") {
            assert_eq!(shell(&format!("exec 2>&1; {script}")).out.trim_end(), shown, "{script}");
        }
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
