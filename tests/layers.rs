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
fn no_module_imports_from_its_own_layer_or_from_above() {
    let main = include_str!("../src/main.rs");
    let layers = main.split("\n\n").filter(|paragraph| paragraph.starts_with("mod "));
    let mut out_of_reach = Vec::new();
    for layer in layers {
        let modules = between(layer, "mod ", ";");
        out_of_reach.extend(modules.clone());
        for module in modules {
            let source = source_of(&Path::new("src").join(module));
            for other in out_of_reach.iter().filter(|&&other| other != module) {
                assert!(!source.contains(&format!("crate::{other}")), "{module} imports {other}");
            }
        }
    }
    assert!(out_of_reach.contains(&"grade") && out_of_reach.contains(&"hanoi"));
}
