//! The reference, in topics. `puzzles help TOPIC` prints one, and the [`manual`] page has them all.
//!
//! Each topic is a text file in this folder, with its headings in capitals. The tests run every
//! line that opens with `$ `, and compare what it prints with the lines below it.

pub mod manual;

use clap::builder::PossibleValuesParser;

pub struct Topic {
    name: &'static str,
    summary: &'static str,
    pub text: &'static str,
}

const TOPICS: [Topic; 13] = [
    Topic {
        name: "output",
        summary: "Formats, JSON keys and exit codes",
        text: include_str!("output.txt"),
    },
    Topic {
        name: "solutions",
        summary: "Which are shortest, and very large puzzles",
        text: include_str!("solutions.txt"),
    },
    Topic {
        name: "figures",
        summary: "Frames, graphs and pages to print",
        text: include_str!("figures.txt"),
    },
    Topic {
        name: "checking",
        summary: "Judging a list of moves, and how its lines are read",
        text: include_str!("checking.txt"),
    },
    Topic {
        name: "responses",
        summary: "Which part of a model's response is its answer",
        text: include_str!("responses.txt"),
    },
    Topic {
        name: "verdicts",
        summary: "The results of checking, as JSON or CSV",
        text: include_str!("verdicts.txt"),
    },
    Topic {
        name: "showing",
        summary: "An answer's own moves, and sheets to hand back",
        text: include_str!("showing.txt"),
    },
    Topic {
        name: "batches",
        summary: "Many puzzles or answers, as JSON Lines",
        text: include_str!("batches.txt"),
    },
    Topic {
        name: "classes",
        summary: "Worksheets; batches and answers in CSV tables or files",
        text: include_str!("classes.txt"),
    },
    Topic {
        name: "generating",
        summary: "Making puzzles of a chosen length",
        text: include_str!("generating.txt"),
    },
    Topic {
        name: "recipes",
        summary: "Scoring models, and contest problems",
        text: include_str!("recipes.txt"),
    },
    Topic {
        name: "limits",
        summary: "The largest puzzles, files and figures",
        text: include_str!("limits.txt"),
    },
    Topic {
        name: "upgrading",
        summary: "What differs from earlier versions, and what to do",
        text: include_str!("upgrading.txt"),
    },
];

/// A subcommand's help has no summary line, so that `-h` fits a screen of 24 rows.
pub const LAYOUT: &str = "{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

pub fn topic(name: &str) -> Option<&'static Topic> {
    TOPICS.iter().find(|topic| topic.name == name)
}

/// What may follow `puzzles help`: a subcommand, or a topic.
pub fn subjects() -> PossibleValuesParser {
    let topics = TOPICS.iter().map(|topic| topic.name);
    PossibleValuesParser::new(["hanoi", "pitchers", "help"].into_iter().chain(topics))
}

/// The end of `puzzles --help`.
pub fn list_of_topics() -> String {
    let rows = TOPICS.map(|Topic { name, summary, .. }| format!("  {name:10}  {summary}"));
    format!("Topics, for 'puzzles help TOPIC':\n{}", rows.join("\n"))
}
