//! The source is in layers, so that a reader can stop after any of them.

use std::fs;
use std::path::Path;

use crate::support::run::between;

/// The text of a module's file, or of all the files in its folder.
fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => {
            fs::read_to_string(path).or(fs::read_to_string(path.with_extension("rs"))).unwrap()
        }
    }
}

#[test]
fn a_module_imports_only_from_the_rows_above_it_in_the_readme() {
    let table = between(include_str!("../README.md"), "| `src/` | |\n|---|---|\n", "\n\n")[0];
    let mut out_of_reach = between(include_str!("../src/main.rs"), "\nmod ", ";");
    assert!(out_of_reach.contains(&"grade") && out_of_reach.contains(&"hanoi"));
    for row in table.lines() {
        let paths = between(between(row, "| ", " |")[0], "`", "`");
        let modules: Vec<&str> =
            paths.iter().map(|path| path.trim_end_matches('/').trim_end_matches(".rs")).collect();
        for &module in &modules {
            let source = source_of(&Path::new("src").join(module));
            for other in out_of_reach.iter().filter(|&&other| other != module) {
                assert!(!source.contains(&format!("crate::{other}")), "{module} imports {other}");
            }
        }
        out_of_reach.retain(|module| !modules.contains(module));
    }
    assert!(out_of_reach.is_empty(), "the README lacks {out_of_reach:?}");
}
