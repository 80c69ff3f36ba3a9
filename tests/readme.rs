//! Every `console` block of the README, run and compared.

use crate::support::run::shell;

#[test]
fn the_examples_print_what_the_readme_shows() {
    let blocks = include_str!("../README.md").split("```console").skip(1);
    let blocks = blocks.map(|block| block.split_once("\n```").unwrap().0);
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 8);
    for example in examples {
        // A command goes on to the next line after a pipe.
        let example = example.replace("|\n  jq", "| jq");
        let (script, shown) = example.split_once('\n').unwrap_or((&example, ""));
        if script.contains("jq") && shell("command -v jq").code != 0 {
            // `.ci/run` installs it, so that there the recipe is always tested.
            assert!(std::env::var_os("CI").is_none(), "jq is missing");
            continue;
        }
        assert_eq!(shell(&format!("exec 2>&1; {script}")).out.trim_end(), shown, "{script}");
    }
}
