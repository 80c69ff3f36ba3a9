//! Move lists with their expected verdicts, and how to get a verdict.

use serde_json::Value;

use super::run::feed;

pub const HANOI: &str = "hanoi 2";
pub const PITCHERS: &str = "pitchers --caps 3,5 --goal 4";

pub fn verdict(puzzle: &str, list: impl AsRef<[u8]>) -> Value {
    feed(&format!("{puzzle} --check - --format json"), list).objects().remove(0)
}

/// The verdict, the moves, the code if any, and the code of each warning.
pub fn summary(puzzle: &str, list: &str) -> String {
    let found = verdict(puzzle, list);
    let mut words = vec![found["verdict"].as_str().unwrap().to_owned(), found["moves"].to_string()];
    words.extend(found["code"].as_str().map(String::from));
    for warning in found["warnings"].as_array().unwrap() {
        words.push(warning["code"].as_str().unwrap().into());
    }
    words.join(" ")
}

#[derive(Clone, Debug)]
pub struct Case {
    pub puzzle: &'static str,
    pub expected: &'static str,
    pub list: String,
}

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for line in include_str!("../data/lists.txt").lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let [puzzle, expected, json] = line.splitn(3, " | ").collect::<Vec<_>>()[..] else {
            panic!("a case needs three parts with ' | ' between them: {line}")
        };
        let list = serde_json::from_str(json).unwrap_or_else(|error| panic!("{error}: {line}"));
        cases.push(Case { puzzle, expected, list });
    }
    assert!(cases.len() > 600);
    cases
}
